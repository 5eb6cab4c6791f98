#include "client/desktop/network/public_server.hpp"

#include <utility>

#include "shared/protocol/version.hpp"
#include "shared/text/search_text.hpp"

namespace scrump::desktop {

PublicServer::PublicServer(directory::Listing from_list, net::Address its_directory, int directory_round_trip_ms)
    : listing(std::move(from_list)),
      listed_at(std::move(its_directory)),
      ping_ms(directory_round_trip_ms + listing.round_trip_ms),
      search_text(folded(description().name + '\n' + description().mode + '\n' + description().map)) {}

bool PublicServer::is_this_version() const { return description().protocol == protocol::protocol_version; }

}  // namespace scrump::desktop
