#include "server/rooms/room_chat.hpp"

#include "server/rooms/room_messages.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

constexpr Rate chat_rate{std::chrono::seconds{1}, 5};
/// Joining again brings a new allowance, so for as long as one takes to fill, newcomers also share this.
constexpr Rate newcomers_chat_rate{std::chrono::milliseconds{500}, max_room_players};
constexpr net::Duration newcomer_time = chat_rate.interval * chat_rate.burst;
/// Chat is left out for a client that is this far behind, so that others cannot fill its channel.
constexpr std::size_t chat_backlog_bytes = 128 * 1024;

}  // namespace

void RoomChat::handle(net::Time now, Member& speaker, std::string_view text, std::span<Member* const> members,
                      const Roster& roster) {
    const bool is_command = text.starts_with('/');
    std::optional<std::string> refusal = line_problem(text, max_chat_characters);
    if (speaker.player.muted && !is_command) refusal = "was not sent, because you are muted";
    if (is_too_fast(now, speaker)) refusal = "was not sent, because you are writing too fast";
    if (refusal) return speaker.tell("Your message " + *refusal + ".");
    if (text.empty()) return;

    speaker.idle_limit.note_activity();
    if (is_command) {
        output_.events.emplace_back(CommandTyped{speaker.room, speaker.describe(), std::string{text.substr(1)}});
        return;
    }
    for (Member* listener : members) {
        if (listener->connection.backlog_bytes() >= chat_backlog_bytes) continue;
        if (!speaker.player.spectator) listener->introduce(roster, speaker.player.slot);
        listener->connection.send_message(message::chat(output_.builder, speaker.player, text));
    }
    output_.events.emplace_back(ChatSaid{speaker.room, speaker.describe(), std::string{text}});
}

bool RoomChat::is_too_fast(net::Time now, Member& speaker) {
    if (!speaker.chat_allowance.take(now, chat_rate)) return true;
    // Strangers who join to use the shared allowance up must not keep a moderator from stopping them.
    const bool shares = now - speaker.joined_at < newcomer_time && speaker.player.role == Role::player;
    return shares && !newcomers_allowance_.take(now, newcomers_chat_rate);
}

}  // namespace scrump::server
