#include "client/desktop/hud/feed.hpp"

#include <utility>

#include "client/desktop/profile/log.hpp"
#include "client/desktop/render/appearance.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::desktop {
namespace {

std::string knock_out_text(const Event& knock_out, const RenderState& state) {
    if (knock_out.other == no_slot || knock_out.other == knock_out.subject) return " fell out of the orchard";
    if (const auto* rival = state.player_in(knock_out.other)) return " was knocked out by " + rival->name;
    const auto* guard = state.scene.find(knock_out.other);
    const NpcAppearance* npc = guard != nullptr ? find_npc_appearance(guard->look.kind) : nullptr;
    if (npc != nullptr) return " was caught by " + std::string(npc->in_feed);
    return " was knocked out";
}

}  // namespace

void Feed::advance(const RenderState& state, double elapsed_ms) {
    for (auto& line : chat_) line.age_ms += elapsed_ms;
    for (auto& line : events_) line.age_ms += elapsed_ms;
    for (const auto& notice : state.notices) note(notice, state.match);
    for (const auto& event : state.events) note(event, state);
}

void Feed::note(const client::Notice& notice, const client::MatchView& match) {
    using enum client::Notice::Kind;
    const auto colour = notice.player ? std::optional<int>{worn_colour(*notice.player, match.mode)} : std::nullopt;
    switch (notice.kind) {
        case chat: add_chat({notice.name, colour, ": " + notice.text}); break;
        case server:
            add_chat({.name = '[' + std::string(server_speaker) + ']', .text = ' ' + notice.text, .from_server = true});
            break;
        case joined: add_event({notice.name, colour, " joined"}); break;
        case left: add_event({notice.name, colour, " left"}); break;
    }
}

void Feed::note(const Event& event, const RenderState& state) {
    const auto* player = state.player_in(event.subject);
    if (player == nullptr) return;
    const int colour = worn_colour(*player, state.match.mode);
    if (event.kind == EventKind::bank) add_event({player->name, colour, " banked " + std::to_string(event.amount)});
    if (event.kind == EventKind::knock_out) add_event({player->name, colour, knock_out_text(event, state)});
}

void Feed::add_chat(FeedLine line) {
    log_shown("chat", line.name + line.text);
    chat_.push_back(std::move(line));
    if (chat_.size() > max_chat_lines) chat_.pop_front();
}

void Feed::add_event(FeedLine line) {
    log_shown("feed", line.name + line.text);
    events_.push_back(std::move(line));
    if (events_.size() > max_events) events_.pop_front();
}

}  // namespace scrump::desktop
