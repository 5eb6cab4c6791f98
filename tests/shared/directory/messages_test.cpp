#include "shared/directory/messages.hpp"

#include <gtest/gtest.h>

#include "shared/directory/datagrams.hpp"
#include "shared/net/secure_link.hpp"

namespace scrump::directory {
namespace {

/// With texts that differ from every other listing's, so that none is shared, and fields present as `shape` says.
Listing listing_of(std::size_t name_bytes, int shape) {
    const auto text = [&](char first) { return first + std::to_string(shape); };
    Listing listing{.description = {std::string(name_bytes, 'n'), 2, text('r'), text('m'), text('p'), 1, 1, 16, true},
                    .address = net::Endpoint{},
                    .round_trip_ms = 1,
                    .verified = true};
    if (shape % 4 == 1) listing.verified = listing.description.needs_password = false;
    if (shape % 4 == 2) listing.round_trip_ms = listing.description.bots = 0;
    return listing;
}

TEST(DirectoryMessages, AFullPageFitsInADatagramAndReadsBack) {
    for (std::size_t name_bytes = 0; name_bytes <= 48; ++name_bytes) {
        Page page{1, 100, 100, true};
        std::size_t bytes = 0;
        for (int shape = 0; (bytes += most_bytes_in_page(listing_of(name_bytes, shape))) <= page_listing_bytes;
             ++shape) {
            page.listings.push_back(listing_of(name_bytes, shape));
        }
        const net::Bytes encoded = encode(page);
        EXPECT_LE(encoded.size(), net::max_plain_bytes);
        EXPECT_EQ(std::get<Page>(decode_message(encoded).value()).listings, page.listings);
    }
}

TEST(DirectoryMessages, ValuesOutOfBoundsAreMalformed) {
    for (const Message& message : std::vector<Message>{Met{}, Introduction{}, Refused{}, Refused{Problem::false_key},
                                                       Page{2, 1, 5}, Page{0, 6, 5}, Page{0, 0, 5, false, {{}}}}) {
        EXPECT_FALSE(decode_message(encode(message))) << message.index();
    }
}

TEST(DirectoryMessages, TheVersionIsApartFromTheGames) {
    EXPECT_EQ(read_asker_version(write_asker_version(7)), 7);
    EXPECT_EQ(read_directory_version(write_directory_version(7)), 7);
    EXPECT_FALSE(read_asker_version(net::Bytes{2, 0, 2, 0, 3, '2', '.', '0'}));
}

}  // namespace
}  // namespace scrump::directory
