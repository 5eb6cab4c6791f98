#include "client/core/connector.hpp"

#include "schemas/handshake_generated.h"
#include "shared/net/byte_stream.hpp"
#include "shared/net/flatbuffer.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::client {
namespace {

using namespace std::chrono_literals;

constexpr auto patience_unanswered = 5s;
constexpr auto patience_answered = 20s;
/// The server may have forgotten us, or a damaged cookie got through: only a new start helps.
constexpr auto restart_after = 3s;

std::string version_mismatch(net::VersionRange server) {
    return server.oldest > net::supported_versions.newest ? "the server needs a newer client" : "the server is too old";
}

}  // namespace

net::Ending ending_from_wire(std::uint8_t reason, std::string_view detail) {
    const bool clients_own = reason >= static_cast<std::uint8_t>(net::Reason::no_answer);
    return {clients_own ? net::Reason::none : net::Reason{reason}, clean_line(detail, max_chat_characters)};
}

Connector::Connector(ClientOptions options, const net::Secret& seed, net::DatagramSink& out, net::Time now)
    : options_(std::move(options)), secrets_(seed), out_(out), began_(now) {
    if (const auto problem = name_problem(options_.name)) failure_ = {net::Reason::bad_name, "it " + *problem};
    if (options_.password.size() > net::max_password_bytes) {
        failure_ = {net::Reason::wrong_password,
                    "it is longer than " + std::to_string(net::max_password_bytes) + " bytes"};
    }
    start(now);
}

void Connector::start(net::Time now) {
    nonce_ = secrets_.next_number();
    ask(now, Awaiting::cookie, encode(net::Hello{nonce_}));
}

void Connector::ask(net::Time now, Awaiting awaiting, net::Bytes request) {
    awaiting_ = awaiting;
    request_ = std::move(request);
    asked_at_ = resend_at_ = now;
}

void Connector::update(net::Time now) {
    if (admitted_ || failure_ || now < resend_at_) return;
    if (now - began_ >= (answered_ ? patience_answered : patience_unanswered)) {
        failure_ = {answered_ ? net::Reason::timed_out : net::Reason::no_answer};
        return;
    }
    if (now - asked_at_ >= restart_after && awaiting_ != Awaiting::cookie) start(now);
    out_.send({}, request_);
    // The spread keeps a crowd that arrived together from retrying together.
    resend_at_ = now + 200ms + std::chrono::milliseconds{secrets_.next_number() % 100};
}

void Connector::receive(net::Time now, net::ByteView datagram) {
    if (admitted_ || failure_) return;
    switch (awaiting_) {
        case Awaiting::cookie: on_cookie(now, datagram); break;
        case Awaiting::response: on_response(now, datagram); break;
        case Awaiting::verdict: on_verdict(now, datagram); break;
    }
}

void Connector::on_cookie(net::Time now, net::ByteView datagram) {
    const auto offer = net::decode_cookie_offer(datagram);
    if (!offer || offer->nonce != nonce_) return;
    answered_ = true;
    round_trip_ = std::min(round_trip_, now - asked_at_);
    cookie_ = offer->cookie;
    noise_.emplace(net::NoiseHandshake::Role::initiator, options_.key, secrets_.next());
    net::Bytes versions;
    net::put(versions, net::supported_versions);
    ask(now, Awaiting::response, encode(net::Initiate{cookie_, noise_->write(versions).value()}));
}

void Connector::on_response(net::Time now, net::ByteView datagram) {
    const auto respond = net::decode_noise_datagram<net::DatagramType::respond>(datagram);
    const auto payload = respond && respond->cookie == cookie_ ? noise_->read(respond->message) : std::nullopt;
    if (!payload) return;
    round_trip_ = std::min(round_trip_, now - asked_at_);
    server_key_ = noise_->remote_identity();

    net::ByteReader reader(*payload);
    const auto version = reader.take<std::uint16_t>();
    if (!agree_version(net::supported_versions, {version, version})) {
        failure_ = {net::Reason::incompatible_version, version_mismatch(reader.take<net::VersionRange>())};
    } else if (options_.expected_server_key.value_or(*server_key_) != *server_key_) {
        failure_ = {net::Reason::server_key_changed};
    } else if (const auto message = noise_->write(join_request())) {
        link_.emplace(net::SecureLink::Side::client, noise_->split(), options_.first_counter);
        ask(now, Awaiting::verdict, encode(net::Finish{cookie_, *message}));
    } else {
        failure_ = {net::Reason::protocol_error, "its key is not usable"};
    }
}

net::Bytes Connector::join_request() const {
    flatbuffers::FlatBufferBuilder builder;
    const auto name = builder.CreateString(options_.name);
    const auto password = builder.CreateString(options_.password);
    const auto room = static_cast<std::int16_t>(std::clamp(options_.room.value_or(-1), -1, 32767));
    const net::ByteView bytes = net::finish(
        builder, wire::CreateJoinRequest(builder, name, options_.colour, password, options_.spectate, room));
    return {bytes.begin(), bytes.end()};
}

void Connector::on_verdict(net::Time now, net::ByteView datagram) {
    if (datagram.empty() || net::DatagramType{datagram[0]} != net::DatagramType::verdict) return;
    net::DatagramBuffer buffer;
    const auto opened = link_->open(datagram, buffer);
    if (!opened.ok()) return;
    const auto* verdict = net::verified<wire::Verdict>(opened.plain);
    if (verdict == nullptr) {
        failure_ = {net::Reason::protocol_error, "its answer is malformed"};
    } else if (verdict->refusal() != 0) {
        failure_ = ending_from_wire(verdict->refusal(), net::text_of(verdict->detail()));
    } else {
        link_->set_connection_id(verdict->connection_id());
        admitted_ = {*link_, {verdict->tick()}, std::min(round_trip_, now - asked_at_)};
    }
}

}  // namespace scrump::client
