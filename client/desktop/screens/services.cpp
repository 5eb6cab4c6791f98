#include "client/desktop/screens/services.hpp"

#include <iostream>

namespace scrump::desktop {

Services::Services(CommandLine command_line, const AssetFiles& files)
    : options(std::move(command_line)),
      folders(UserFolders::find(options.profile)),
      assets(files),
      sounds(files, std::cerr),
      profile(folders.profile),
      canvas(font),
      map_cache(folders.maps, {}),
      levels(&map_cache) {}

}  // namespace scrump::desktop
