#include "server/ops/admin/console.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

#include "server/ops/admin/ban_list.hpp"
#include "server/ops/admin/storage_commands.hpp"
#include "server/ops/status/json_reports.hpp"
#include "server/ops/status/text_reports.hpp"
#include "shared/map/map_error.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

constexpr std::size_t any_number = max_admin_request_bytes;
constexpr int max_drain_seconds = 86'400;

/// The words from `first` on, as one line for players to read.
std::string line_from(const AdminRequest& request, std::size_t first) {
    auto line = fmt::to_string(fmt::join(std::span(request.words).subspan(first), " "));
    if (const auto problem = line_problem(line, max_chat_characters))
        throw std::invalid_argument("the text " + *problem);
    return line;
}

std::optional<int> number_at(const AdminRequest& request, std::size_t index, std::string_view name, int most) {
    if (index >= request.words.size()) return std::nullopt;
    const std::string& word = request.words[index];
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc{} || end != word.data() + word.size() || number < 0 || number > most) {
        throw std::invalid_argument(fmt::format("{} must be from 0 to {}, not {}", name, most, quote(word)));
    }
    return number;
}

std::vector<Player> people(const Overview& overview) {
    std::vector<Player> found;
    for (const RoomStatus& room : overview.game.rooms) {
        for (const PlayerStatus& player : room.players) {
            if (!player.fill_bot) found.push_back(player);
        }
    }
    return found;
}

/// Anyone can take another's name, or the start of their key as a name, so a double match is never guessed at.
Player find_person(const Overview& overview, const std::string& wanted) {
    auto found = people(overview);
    std::erase_if(found, [&](const Player& player) {
        return player.name != wanted && !abbreviates(wanted, net::to_hex(player.key.bytes));
    });
    if (found.empty()) throw std::runtime_error("no player here has the name or key " + quote(wanted));
    if (found.size() == 1) return found.front();
    std::string choices;
    for (const Player& player : found) choices += "\n  " + net::to_hex(player.key.bytes) + ' ' + quote(player.name);
    throw std::runtime_error(quote(wanted) + " matches several players; give one of these keys:" + choices);
}

AdminReply reply_or_failure(const std::function<AdminReply()>& attempt) {
    try {
        return attempt();
    } catch (const std::invalid_argument& error) {
        return {2, error.what()};
    } catch (const MapError& error) {
        return {2, error.what()};
    } catch (const std::exception& error) {
        return {1, error.what()};
    }
}

}  // namespace

struct Console::Entry {
    using Quick = std::string (Console::*)(const AdminRequest&);
    /// For a command that reads files, or whose work has no small bound.
    using Slow = SlowCommands::Work (Console::*)(const AdminRequest&);

    std::string_view name;
    std::string_view arguments;
    std::size_t fewest;
    std::size_t most;
    std::variant<Quick, Slow> perform;
    bool is_report;  ///< It changes nothing, and makes its own JSON.
    std::string_view summary;
};

std::span<const Console::Entry> Console::entries() {
    static constexpr Entry table[]{
        {"status", "", 0, 0, &Console::status, true, "Show the server and its rooms"},
        {"players", "", 0, 0, &Console::players, true, "List who is here"},
        {"bans", "", 0, 0, &Console::bans, true, "List the bans"},
        {"health", "", 0, 0, &Console::health, true, "Fail unless the server is able to tick"},
        {"say", "TEXT", 1, any_number, &Console::say, false, "Announce something in every room"},
        {"kick", "PLAYER [REASON]", 1, any_number, &Console::kick, false, "Send a player away"},
        {"ban", "PLAYER|KEY|IP [REASON]", 1, any_number, &Console::ban, false,
         "Send away, and refuse for ever or --for a time"},
        {"unban", "NAME|KEY|IP", 1, 1, &Console::unban, false, "Lift a ban"},
        {"mute", "PLAYER", 1, 1, &Console::mute, false, "Drop a player's chat until the server stops"},
        {"unmute", "PLAYER", 1, 1, &Console::mute, false, "Let a player chat again"},
        {"map", "MAP [ROOM]", 1, 2, &Console::change_map, false, "Cut the round short and play a map or Tiled file"},
        {"drain", "[SECONDS]", 0, 1, &Console::drain, false, "Refuse joins, let the rounds finish, and exit"},
        {"backup", "[FILE]", 0, 1, &Console::back_up, false,
         "Save the database and the key in FILE, or the database in backup.db"},
        {"forget", "NAME|KEY", 1, 1, &Console::forget, false, "Remove a player from the leaderboard and past rounds"},
    };
    return table;
}

std::string Console::help() {
    std::string text;
    for (const Entry& entry : entries()) {
        text += fmt::format("  {:<28}{}\n", fmt::format("{} {}", entry.name, entry.arguments), entry.summary);
    }
    return text + "A PLAYER is a name, or at least 8 digits of a key. Put -- before text that starts with a dash.";
}

const Console::Entry& Console::entry_for(const AdminRequest& request) {
    if (request.words.empty()) throw std::invalid_argument("admin needs a command:\n" + help());
    const auto entry = std::ranges::find(entries(), request.words.front(), &Entry::name);
    if (entry == entries().end()) {
        throw std::invalid_argument(quote(request.words.front()) + " is not an admin command. These are:\n" + help());
    }
    const std::size_t count = request.words.size() - 1;
    if (count < entry->fewest || count > entry->most) {
        throw std::invalid_argument(fmt::format("usage: scrump-server admin {} {}", entry->name, entry->arguments));
    }
    if (request.ban_length && entry->name != "ban") throw std::invalid_argument("only ban takes --for");
    return *entry;
}

void Console::run(const AdminRequest& request, const AdminRespond& respond) {
    bool is_under_way = false;
    const AdminReply reply = reply_or_failure([&] {
        const Entry& entry = entry_for(request);
        std::erase_if(bans_, [](const Ban& ban) { return ban.ends_at && *ban.ends_at <= unix_time(); });
        if (const auto* quick = std::get_if<Entry::Quick>(&entry.perform)) {
            return conclude(entry, request, {0, (this->**quick)(request)});
        }
        const auto start = [this, &entry, request] { return (this->*std::get<Entry::Slow>(entry.perform))(request); };
        const auto on_end = [this, &entry, request, respond](const SlowCommands::Finish& finish) {
            respond(reply_or_failure([&] { return conclude(entry, request, finish()); }));
        };
        slow_commands_.add(std::string(entry.name), start, on_end);
        is_under_way = true;
        return AdminReply{};
    });
    if (!is_under_way) respond(reply);
}

AdminReply Console::conclude(const Entry& entry, const AdminRequest& request, AdminReply reply) {
    if (entry.is_report) {
        log_.debug("admin report", {{"command", entry.name}});
        return reply;
    }
    log_.info("admin command", {{"command", fmt::to_string(fmt::join(request.words, " "))}, {"outcome", reply.text}});
    reply.text = request.json ? message_json(reply.text) : reply.text + '\n';
    return reply;
}

Overview Console::overview() const {
    auto seen = controls_.observe();
    if (!seen) throw std::runtime_error("the server is unable to tick");
    return std::move(*seen);
}

std::string Console::health(const AdminRequest& request) {
    overview();
    return request.json ? message_json("ok") : "ok\n";
}

std::string Console::status(const AdminRequest& request) {
    return request.json ? status_json(overview()) : status_text(overview());
}

std::string Console::players(const AdminRequest& request) {
    return request.json ? players_json(overview()) : players_text(overview());
}

std::string Console::bans(const AdminRequest& request) { return request.json ? bans_json(bans_) : bans_text(bans_); }

std::string Console::say(const AdminRequest& request) {
    const std::string text = line_from(request, 1);
    if (text.empty()) throw std::invalid_argument("the text is empty");
    controls_.command(Announce{text});
    return "Announced.";
}

std::string Console::kick(const AdminRequest& request) {
    const Player player = find_person(overview(), request.words[1]);
    controls_.command(Kick{player.key, {protocol::Reason::kicked, line_from(request, 2)}});
    return "Kicked " + quote(player.name) + '.';
}

void Console::refuse_doubtful_ban(const Overview& overview, const std::string& typed) const {
    const auto target = ban_target(typed);
    if (!target) return;
    const auto address = net::parse_ip(typed);
    std::vector<Player> at_address;
    for (const Player& player : people(overview)) {
        if (player.address.ip == address) at_address.push_back(player);
        if (player.name != typed) continue;
        throw std::runtime_error(quote(typed) + " is also a player's name. To ban that player, give their key, " +
                                 net::to_hex(player.key.bytes) + ". To ban the address, add --yes");
    }
    constexpr auto choices = ". Ban one player by name or key, or add --yes to ban the address";
    if (at_address.size() > 1) {
        throw std::runtime_error(fmt::format("{} people are playing from {}, as all do behind Docker's proxy{}",
                                             at_address.size(), *target, choices));
    }
    if (address && std::ranges::count(controls_.gateways(), *address) > 0) {
        throw std::runtime_error(
            *target + " is this machine's gateway, and behind Docker's proxy every player comes from it" + choices);
    }
}

std::string Console::ban(const AdminRequest& request) {
    Ban entry{.reason = line_from(request, 2), .banned_at = unix_time()};
    if (request.ban_length) {
        if (const auto length = parse_ban_length(*request.ban_length))
            entry.ends_at = entry.banned_at + length->count();
    } else if (const std::string length = length_within(entry.reason); !length.empty()) {
        throw std::invalid_argument(quote(length) + " would only be part of the reason, and the ban would never end. " +
                                    "Say how long it lasts, as in --for 1h, or --for ever");
    }
    const Overview before = overview();
    if (!request.confirmed) refuse_doubtful_ban(before, request.words[1]);
    const auto target = ban_target(request.words[1]);
    entry.target = target ? *target : net::to_hex(find_person(before, request.words[1]).key.bytes);
    const auto covers = [&](const Player& player) {
        return entry.target == net::to_hex(player.key.bytes) || entry.target == to_string(player.address.ip);
    };
    for (const Player& player : people(before)) {
        if (covers(player)) entry.name = player.name;
    }
    std::erase_if(bans_, [&](const Ban& old) { return old.target == entry.target; });
    bans_.push_back(entry);
    const std::string warning = enforce(entry);

    // Looking again now that the door is shut catches whoever came in meanwhile.
    int sent_away = 0;
    for (const Player& player : people(overview())) {
        if (!covers(player)) continue;
        controls_.command(Kick{player.key, {protocol::Reason::banned, entry.reason}});
        ++sent_away;
    }
    return fmt::format("Banned {} for {}, and sent {} away.{}", entry.target, request.ban_length.value_or("ever"),
                       sent_away, warning);
}

std::string Console::unban(const AdminRequest& request) {
    const std::string& wanted = request.words[1];
    const auto target = ban_target(wanted);
    const auto matches = [&](const Ban& entry) {
        if (target) return entry.target == *target || (entry.name == wanted && !request.confirmed);
        return (!wanted.empty() && entry.name == wanted) || abbreviates(wanted, entry.target);
    };
    const auto count = std::ranges::count_if(bans_, matches);
    if (count == 0) throw std::runtime_error("no ban matches " + quote(wanted));
    if (count > 1)
        throw std::runtime_error(quote(wanted) +
                                 " matches several bans; give a key from `bans`, or an address with --yes");
    const Unban lifted{std::ranges::find_if(bans_, matches)->target};
    std::erase_if(bans_, matches);
    return "Lifted the ban on " + lifted.target + '.' + enforce(lifted);
}

std::string Console::enforce(Change change) {
    controls_.set_bans(in_force(bans_));
    database_.save(std::move(change));
    if (database_.wait_until_saved(std::chrono::seconds{1})) return "";
    return " This is in force, but not saved yet: " + database_.condition().fault.value_or("the disk is slow") + '.';
}

std::string Console::mute(const AdminRequest& request) {
    const bool muted = request.words[0] == "mute";
    const Player player = find_person(overview(), request.words[1]);
    controls_.command(Mute{player.key, muted});
    return (muted ? "Muted " : "Unmuted ") + quote(player.name) + '.';
}

SlowCommands::Work Console::change_map(const AdminRequest& request) {
    const auto room = number_at(request, 2, "ROOM", static_cast<int>(overview().game.rooms.size()) - 1);
    const std::string name = request.words[1];
    const auto play = [this, name, room](const ReadyMap& map) {
        for (const std::string& flaw : map.flaws) log_.warning("map has a flaw", {{"map", name}, {"flaw", flaw}});
        controls_.command(ChangeMap{map.prepared, room});
        return AdminReply{
            0, "Changed " + (room ? fmt::format("room {}", *room) : "every room") + " to " + quote(name) + '.'};
    };
    return [load = controls_.map, name, folder = request.working_folder, play] {
        return std::bind_front(play, load(name, folder));
    };
}

std::string Console::drain(const AdminRequest& request) {
    const auto seconds = number_at(request, 1, "SECONDS", max_drain_seconds);
    controls_.drain(seconds ? std::optional(std::chrono::seconds{*seconds}) : std::nullopt);
    return "Draining: the server will exit when its rounds have finished" +
           (seconds ? fmt::format(", or in {} s.", *seconds) : ".");
}

SlowCommands::Work Console::back_up(const AdminRequest& request) {
    return request.words.size() > 1 ? back_up_for_operator(database_, folder_) : back_up_in_place(database_, folder_);
}

SlowCommands::Work Console::forget(const AdminRequest& request) { return forget_row(database_, request.words[1]); }

}  // namespace scrump::server
