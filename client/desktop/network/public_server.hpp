#pragma once

#include <string>

#include "shared/directory/invite.hpp"
#include "shared/directory/listing.hpp"

namespace scrump::desktop {

/// One server from a directory's list.
struct PublicServer {
    PublicServer(directory::Listing from_list, net::Address its_directory, int directory_round_trip_ms);

    const directory::Description& description() const { return listing.description; }
    directory::Invite invite() const { return {listed_at, listing.code}; }
    bool is_this_version() const;
    /// Bots give way to people, so they do not fill a server.
    bool is_full() const { return description().people >= description().capacity; }

    directory::Listing listing;
    net::Address listed_at;
    int ping_ms;  ///< By way of the directory, which takes no datagram to the server, until it is measured.
    bool ping_is_measured = false;
    std::string search_text;  ///< The name, mode and map, folded once so that each search need not.
};

}  // namespace scrump::desktop
