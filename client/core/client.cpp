#include "client/core/client.hpp"

#include "client/core/client_game.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::client {
namespace {

void put_in_slot(std::vector<Entity>& by_slot, Slot slot, const Entity& entity) {
    if (slot >= by_slot.size()) by_slot.resize(slot + 1);
    by_slot[slot] = entity;
}

}  // namespace

/// Counts what is sent on its way out.
struct Client::Parts final : net::DatagramSink {
    Parts(ClientOptions options, const net::Secret& seed, LevelLibrary& library, net::DatagramSink& sink, net::Time now)
        : levels(library),
          out(sink),
          first_sequence(static_cast<std::uint16_t>(options.first_counter)),
          began(now),
          handshake(std::move(options), seed, *this, now) {}

    void send(const net::Route& route, net::ByteView datagram) override {
        stats.bytes_sent += datagram.size();
        out.send(route, datagram);
    }

    const protocol::Ending* ending() {
        const auto& found = game ? game->connection().ending() : gave_up ? gave_up : handshake.failure();
        return found ? &*found : nullptr;
    }

    LevelLibrary& levels;
    net::DatagramSink& out;
    std::uint16_t first_sequence;
    net::Time began;
    ClientStats stats;
    ClientObserver nobody;
    ClientObserver* observer = &nobody;
    std::optional<ClientGame> game;
    Handshake handshake;
    std::optional<protocol::Ending> gave_up;
    std::vector<SlottedEntity> sight;  ///< Kept only for its memory.

    // What callers see before there is a game.
    protocol::Ending no_ending;
    std::shared_ptr<const Level> no_level;
    MatchView no_match;
    Scene no_scene;
};

Client::Client(ClientOptions options, const net::Secret& seed, LevelLibrary& levels, net::DatagramSink& out,
               net::Time now)
    : parts_(std::make_unique<Parts>(std::move(options), seed, levels, out, now)) {}

Client::~Client() = default;

void Client::receive(net::Time now, net::ByteView datagram) {
    Parts& parts = *parts_;
    if (parts.ending() != nullptr) return;
    parts.stats.bytes_received += datagram.size();
    if (parts.game) return parts.game->receive(now, datagram, *parts.observer);

    parts.handshake.receive(now, datagram);
    if (const auto& admitted = parts.handshake.admitted()) {
        parts.game.emplace(*admitted, parts.first_sequence, parts.levels, parts, parts.stats, now);
    } else {
        parts.handshake.update(now);
    }
}

void Client::update(net::Time now, const ButtonSource& buttons) {
    if (parts_->ending() != nullptr) return;
    if (parts_->game) return parts_->game->update(now, buttons, *parts_->observer);
    parts_->handshake.update(now);
}

net::Time Client::next_update() const {
    if (parts_->ending() != nullptr) return net::Time::max();
    // A hair late, so that rounding never wakes a caller just before the tick.
    constexpr std::chrono::microseconds hair{1};
    return parts_->game ? parts_->game->next_update() + hair : parts_->handshake.next_update();
}

void Client::say(std::string_view text) {
    if (!parts_->game || parts_->ending() != nullptr) return;
    const std::string line = clean_line(text, max_chat_characters);
    parts_->game->connection().send_message(
        [&](auto& builder) { return wire::CreateChatDirect(builder, line.c_str()); });
}

void Client::leave() {
    if (parts_->ending() != nullptr) return;
    if (parts_->game) return parts_->game->connection().end({protocol::Reason::left});
    parts_->gave_up = {protocol::Reason::left};
}

void Client::set_observer(ClientObserver* observer) {
    parts_->observer = observer != nullptr ? observer : &parts_->nobody;
}

ClientState Client::state() const {
    if (parts_->ending() != nullptr) return ClientState::ended;
    if (!parts_->game) return ClientState::connecting;
    return parts_->game->newest_frame() != nullptr ? ClientState::playing : ClientState::loading;
}

const protocol::Ending& Client::ending() const {
    return parts_->ending() != nullptr ? *parts_->ending() : parts_->no_ending;
}
std::optional<net::PublicKey> Client::server_key() const { return parts_->handshake.server_key(); }
bool Client::answered() const { return parts_->handshake.answered(); }
const ClientStats& Client::stats() const { return parts_->stats; }

net::Duration Client::silence(net::Time now) const {
    return now - (parts_->game ? parts_->game->connection().last_heard() : parts_->began);
}

std::optional<double> Client::download_progress() const {
    return parts_->game ? parts_->game->loader().download_progress() : std::nullopt;
}

const std::shared_ptr<const Level>& Client::level() const {
    return parts_->game ? parts_->game->loader().level() : parts_->no_level;
}

const MatchView& Client::match() const { return parts_->game ? parts_->game->match().view() : parts_->no_match; }
Slot Client::own_slot() const { return parts_->game ? parts_->game->match().own_slot() : no_slot; }
const PlayerState* Client::own_player() const { return parts_->game ? parts_->game->own_player() : nullptr; }

void Client::latest_entities(std::vector<Entity>& by_slot) const {
    by_slot.clear();
    const auto* frame = parts_->game ? parts_->game->newest_frame() : nullptr;
    if (frame == nullptr) return;
    for (const auto& [slot, entity] : frame->entities()) put_in_slot(by_slot, slot, entity);
    if (const auto& report = parts_->game->own_report()) put_in_slot(by_slot, own_slot(), describe(report->player));
}

void Client::entities_in_sight(std::vector<Entity>& by_slot) const {
    by_slot.clear();
    if (!parts_->game) return;
    parts_->game->entities_in_sight(parts_->sight);
    for (const auto& [slot, entity] : parts_->sight) put_in_slot(by_slot, slot, entity);
    if (own_player() != nullptr && own_slot() != no_slot) put_in_slot(by_slot, own_slot(), describe(*own_player()));
}

const Scene& Client::scene(net::Time now) { return parts_->game ? parts_->game->scene(now) : parts_->no_scene; }
Events Client::take_events() { return parts_->game ? parts_->game->scene_builder().take_events() : Events{}; }

std::vector<Notice> Client::take_notices() {
    return parts_->game ? parts_->game->match().take_notices() : std::vector<Notice>{};
}

}  // namespace scrump::client
