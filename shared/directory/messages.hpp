#pragma once

#include <variant>
#include <vector>

#include "shared/directory/listing.hpp"
#include "shared/directory/problem.hpp"
#include "shared/net/relay.hpp"

/// The tables of schemas/directory.fbs, which says what each field is, as checked values.
namespace scrump::directory {

/// In one message. Any more are dropped.
inline constexpr std::size_t max_addresses = 8;

struct Register {
    Lookup lookup = 0;
    Salt masked_salt{};
    std::vector<net::Endpoint> addresses;
    bool relay_only = false;
    std::optional<Code> code;  ///< Set to be listed.
    Description description;
    int round_trip_ms = 0;
};

struct Registered {
    net::Endpoint address;
    std::uint32_t guests = 0;
    bool verified = false;
};

struct Unregister {};

struct Meet {
    Lookup lookup = 0;
    std::vector<net::Endpoint> addresses;
    bool relay_only = false;
    bool introduce = false;
    std::optional<net::PublicKey> host;  ///< From a guest who has met it. That outlasts a renewal of the invite.
};

struct Met {
    net::Ticket ticket = 0;
    net::PublicKey key;
    Salt masked_salt{};
    std::vector<net::Endpoint> addresses;
    bool may_relay = false;
};

struct Introduction {
    net::Ticket ticket = 0;
    net::Endpoint origin;
    std::vector<net::Endpoint> addresses;
};

struct ListRequest {
    std::uint32_t first = 0;
};

struct Page {
    std::uint32_t first = 0;
    std::uint32_t next = 0;
    std::uint32_t total = 0;
    bool ends_answer = false;
    std::vector<Listing> listings;
};

struct Refused {
    Problem problem = Problem::none;
};

using Message = std::variant<Register, Registered, Unregister, Meet, Met, Introduction, ListRequest, Page, Refused>;

net::Bytes encode(const Message& message);
/// `plain` must start on an 8-byte boundary.
std::optional<Message> decode_message(net::ByteView plain);

/// A page fits in a datagram if its listings take no more than this. Any one listing does.
inline constexpr std::size_t page_listing_bytes = 1100;
std::size_t most_bytes_in_page(const Listing& listing);

}  // namespace scrump::directory
