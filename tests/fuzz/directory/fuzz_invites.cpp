// Whatever a player pastes is refused with a cause, or has a spelling that reads back as the same.

#include <cstdlib>
#include <stdexcept>

#include "shared/directory/invite.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scrump::directory;
    const std::string text(data, data + size);
    for (const bool has_directory : {false, true}) {
        std::optional<Destination> destination;
        try {
            destination = parse_destination(text, has_directory);
        } catch (const std::invalid_argument& refusal) {
            if (*refusal.what() == '\0') std::abort();
            continue;
        }
        const auto* invite = std::get_if<Invite>(&*destination);
        if (invite != nullptr && parse_destination(to_string(*invite)) != *destination) std::abort();
    }
    return 0;
}
