#include "shared/directory/messages.hpp"

#include "schemas/directory_generated.h"
#include "shared/net/byte_stream.hpp"
#include "shared/net/flatbuffer.hpp"
#include "shared/protocol/status.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::directory {
namespace {

namespace table = wire::directory;
using Builder = flatbuffers::FlatBufferBuilder;

constexpr std::size_t max_word_characters = 16;

std::uint16_t as_short(int number) { return static_cast<std::uint16_t>(std::clamp(number, 0, 0xFFFF)); }

table::Endpoint to_wire(const net::Endpoint& endpoint) {
    return {flatbuffers::span<const std::uint8_t, 16>{endpoint.ip.bytes}, endpoint.port};
}

template <std::size_t size>
auto store(Builder& builder, const std::array<std::uint8_t, size>& bytes) {
    return builder.CreateVector(bytes.data(), size);
}

auto store(Builder& builder, const std::vector<net::Endpoint>& addresses) {
    std::vector<table::Endpoint> stored;
    for (const net::Endpoint& address : addresses) {
        if (stored.size() < max_addresses) stored.push_back(to_wire(address));
    }
    return stored.empty() ? 0 : builder.CreateVectorOfStructs(stored);
}

auto store(Builder& builder, const Description& server) {
    const auto name = builder.CreateString(clean_line(server.name, protocol::max_server_name_characters));
    const auto release = builder.CreateSharedString(clean_line(server.release, max_word_characters));
    const auto mode = builder.CreateSharedString(clean_line(server.mode, max_word_characters));
    const auto map = builder.CreateSharedString(clean_line(server.map, max_word_characters));
    return table::CreateDescription(builder, name, server.protocol, release, mode, map, as_short(server.people),
                                    as_short(server.bots), as_short(server.capacity), server.needs_password);
}

auto store(Builder& builder, const Register& request) {
    const auto salt = store(builder, request.masked_salt);
    const auto addresses = store(builder, request.addresses);
    const auto code = request.code ? store(builder, request.code->bytes) : 0;
    const auto description = request.code ? store(builder, request.description) : 0;
    return table::CreateRegister(builder, request.lookup, salt, addresses, request.relay_only, code, description,
                                 as_short(request.round_trip_ms));
}

auto store(Builder& builder, const Registered& reply) {
    const table::Endpoint address = to_wire(reply.address);
    return table::CreateRegistered(builder, &address, reply.guests, reply.verified);
}

auto store(Builder& builder, const Unregister& /*request*/) { return table::CreateUnregister(builder); }

auto store(Builder& builder, const Meet& request) {
    const auto addresses = store(builder, request.addresses);
    const auto host = request.host ? store(builder, request.host->bytes) : 0;
    return table::CreateMeet(builder, request.lookup, addresses, request.relay_only, request.introduce, host);
}

auto store(Builder& builder, const Met& reply) {
    const auto key = store(builder, reply.key.bytes);
    const auto salt = store(builder, reply.masked_salt);
    const auto addresses = store(builder, reply.addresses);
    return table::CreateMet(builder, reply.ticket, key, salt, addresses, reply.may_relay);
}

auto store(Builder& builder, const Introduction& news) {
    const table::Endpoint origin = to_wire(news.origin);
    const auto addresses = store(builder, news.addresses);
    return table::CreateIntroduction(builder, news.ticket, &origin, addresses);
}

auto store(Builder& builder, const ListRequest& request) { return table::CreateListRequest(builder, request.first); }

auto store(Builder& builder, const Listing& listing) {
    const auto key = store(builder, listing.key.bytes);
    const auto code = store(builder, listing.code.bytes);
    const auto description = store(builder, listing.description);
    const table::Endpoint address = to_wire(listing.address.value_or(net::Endpoint{}));
    return table::CreateListing(builder, key, code, description, listing.address ? &address : nullptr,
                                as_short(listing.round_trip_ms), listing.verified);
}

auto store(Builder& builder, const Page& page) {
    std::vector<flatbuffers::Offset<table::Listing>> listings;
    listings.reserve(page.listings.size());
    for (const Listing& listing : page.listings) listings.push_back(store(builder, listing));
    const auto stored = builder.CreateVector(listings);
    return table::CreatePage(builder, page.first, page.next, page.total, page.ends_answer, stored);
}

auto store(Builder& builder, const Refused& reply) {
    return table::CreateRefused(builder, static_cast<std::uint8_t>(reply.problem));
}

template <typename Body>
net::Bytes finish_envelope(Builder& builder, flatbuffers::Offset<Body> body) {
    const auto root = table::CreateEnvelope(builder, table::BodyTraits<Body>::enum_value, body.Union());
    const net::ByteView bytes = net::finish(builder, root);
    return {bytes.begin(), bytes.end()};
}

/// Turns verified tables into values. A field that is out of bounds clears `ok`, which is checked once at the end.
struct TableReader {
    template <typename Value>
    Value exactly(const flatbuffers::Vector<std::uint8_t>* bytes) {
        require(net::span_of(bytes).size() == sizeof(Value));
        return net::ByteReader(net::span_of(bytes)).take<Value>();
    }

    static net::Endpoint endpoint(const table::Endpoint* stored) {
        // The verifier does not check a struct's alignment.
        net::ByteReader reader({reinterpret_cast<const std::uint8_t*>(stored), sizeof(table::Endpoint)});
        return {reader.take<net::Ip>(), reader.take<std::uint16_t>()};
    }

    static std::vector<net::Endpoint> endpoints(const flatbuffers::Vector<const table::Endpoint*>* stored) {
        std::vector<net::Endpoint> addresses;
        for (std::uint32_t index = 0; stored != nullptr && index < stored->size() && index < max_addresses; ++index) {
            addresses.push_back(endpoint(stored->Get(index)));
        }
        return addresses;
    }

    static Description read(const table::Description& server) {
        const int people = std::min(server.people(), server.capacity());
        return {clean_line(net::text_of(server.name()), protocol::max_server_name_characters),
                server.protocol(),
                clean_line(net::text_of(server.release()), max_word_characters),
                clean_line(net::text_of(server.mode()), max_word_characters),
                clean_line(net::text_of(server.map()), max_word_characters),
                people,
                std::min<int>(server.bots(), server.capacity() - people),
                server.capacity(),
                server.needs_password()};
    }

    Register read(const table::Register& stored) {
        Register request{.lookup = stored.lookup(),
                         .masked_salt = exactly<Salt>(stored.masked_salt()),
                         .addresses = endpoints(stored.addresses()),
                         .relay_only = stored.relay_only(),
                         .round_trip_ms = stored.round_trip_ms()};
        if (stored.description() != nullptr) {
            request.code = exactly<Code>(stored.code());
            request.description = read(*stored.description());
        }
        return request;
    }

    Listing read(const table::Listing& stored) {
        return {exactly<net::PublicKey>(stored.key()),
                exactly<Code>(stored.code()),
                read(*stored.description()),
                stored.address() != nullptr ? std::optional{endpoint(stored.address())} : std::nullopt,
                stored.round_trip_ms(),
                stored.verified()};
    }

    Page read(const table::Page& stored) {
        Page page{stored.first(), stored.next(), stored.total(), stored.ends_answer()};
        if (stored.listings() != nullptr) {
            for (const table::Listing* listing : *stored.listings()) page.listings.push_back(read(*listing));
        }
        require(page.first <= page.next && page.next <= page.total && page.listings.size() <= page.next - page.first);
        return page;
    }

    Message read(const table::Envelope& envelope) {
        if (const auto* body = envelope.body_as_Register()) return read(*body);
        if (const auto* body = envelope.body_as_Registered()) {
            return Registered{endpoint(body->address()), body->guests(), body->verified()};
        }
        if (envelope.body_as_Unregister() != nullptr) return Unregister{};
        if (const auto* body = envelope.body_as_Meet()) {
            Meet meet{body->lookup(), endpoints(body->addresses()), body->relay_only(), body->introduce()};
            if (body->host() != nullptr) meet.host = exactly<net::PublicKey>(body->host());
            return meet;
        }
        if (const auto* body = envelope.body_as_Met()) {
            require(body->ticket() != 0);
            return Met{body->ticket(), exactly<net::PublicKey>(body->key()), exactly<Salt>(body->masked_salt()),
                       endpoints(body->addresses()), body->may_relay()};
        }
        if (const auto* body = envelope.body_as_Introduction()) {
            require(body->ticket() != 0);
            return Introduction{body->ticket(), endpoint(body->origin()), endpoints(body->addresses())};
        }
        if (const auto* body = envelope.body_as_ListRequest()) return ListRequest{body->first()};
        if (const auto* body = envelope.body_as_Page()) return read(*body);

        const auto* refused = envelope.body_as_Refused();
        const Problem problem = refused != nullptr ? Problem{refused->problem()} : Problem::none;
        require(problem != Problem::none && problem < Problem::unreachable);
        return Refused{problem};
    }

    void require(bool condition) { ok = ok && condition; }

    bool ok = true;
};

}  // namespace

net::Bytes encode(const Message& message) {
    Builder builder;
    return std::visit([&](const auto& body) { return finish_envelope(builder, store(builder, body)); }, message);
}

std::optional<Message> decode_message(net::ByteView plain) {
    const auto* envelope = net::verified<table::Envelope>(plain);
    if (envelope == nullptr) return std::nullopt;
    TableReader reader;
    Message message = reader.read(*envelope);
    return reader.ok ? std::optional{std::move(message)} : std::nullopt;
}

std::size_t most_bytes_in_page(const Listing& listing) {
    // Two tables with their offsets and vtables, the key, the code, the address, and each text's length and padding.
    constexpr std::size_t packing_bytes = 208;
    const Description& server = listing.description;
    return packing_bytes + server.name.size() + server.release.size() + server.mode.size() + server.map.size();
}

}  // namespace scrump::directory
