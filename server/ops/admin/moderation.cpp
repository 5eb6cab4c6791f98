#include "server/ops/admin/moderation.hpp"

#include <fmt/format.h>

#include "server/names/lookalike.hpp"
#include "server/ops/admin/arguments.hpp"
#include "server/ops/status/json_reports.hpp"
#include "server/ops/status/text_reports.hpp"
#include "shared/game/names.hpp"

namespace scrump::server {
namespace {

Person subject_of(const AdminRequest& request, std::vector<Person> people) {
    Person person = find_person(std::move(people), request.words[1]);
    if (person.role < request.issuer.role) return person;
    throw std::runtime_error(fmt::format("{} is a {} too", quote(person.name), name_in(role_names, person.role)));
}

/// The admin may give a key, an address or a range as well as a person.
Target target_of(const AdminRequest& request, const std::vector<Person>& people) {
    const auto given = request.issuer.role == Role::admin ? parse_target(request.words[1]) : std::nullopt;
    return given ? *given : subject_of(request, people).key;
}

std::string name_behind(const Target& target, const std::vector<Person>& people) {
    const auto found = std::ranges::find_if(people, [&](const Person& person) { return covers(target, person); });
    return found == people.end() ? "" : found->name;
}

/// The target of the one ban, or entry of the allow-list, that the request names.
template <typename Entry>
std::string find_entry(const std::vector<Entry>& entries, const std::vector<Entry>& from_file,
                       const AdminRequest& request, std::string_view kind) {
    const std::string& wanted = request.words[1];
    const auto target = parse_target(wanted);
    const auto matches = [&](const Entry& entry) {
        if (target) return parse_target(entry.target) == target || (entry.name == wanted && !request.confirmed);
        return (!entry.name.empty() && look_alike(entry.name, wanted)) || abbreviates(wanted, entry.target);
    };
    const auto found = std::ranges::find_if(entries, matches);
    if (found == entries.end()) {
        throw std::runtime_error(std::ranges::any_of(from_file, matches)
                                     ? fmt::format("that {} comes from a file; remove it there, and reload", kind)
                                     : fmt::format("no {} matches {}", kind, quote(wanted)));
    }
    // Release 1 banned IPv6 addresses one by one, so several may now mean one network.
    const auto differs = [&](const Entry& entry) {
        return matches(entry) && parse_target(entry.target) != parse_target(found->target);
    };
    if (std::ranges::any_of(entries, differs)) {
        throw std::runtime_error(quote(wanted) +
                                 " matches several; give a key from the list, or an address with --yes");
    }
    return found->target;
}

/// Removes the entries for a target, however they spell it, and returns the changes that store that.
template <typename Removal, typename Entry>
std::vector<Change> remove_entries(std::vector<Entry>& entries, const std::string& target) {
    std::vector<Change> changes;
    const auto meant = parse_target(target);
    std::erase_if(entries, [&](const Entry& entry) {
        if (parse_target(entry.target) != meant) return false;
        changes.emplace_back(Removal{entry.target});
        return true;
    });
    return changes;
}

}  // namespace

void Moderation::note(const PlayerLeft& left) { leavers_.note(platform::now(), left); }

std::vector<Person> Moderation::everyone() const {
    return people_in(controls_.overview(), leavers_.list(platform::now()));
}

std::string Moderation::kick(const AdminRequest& request) {
    const Person person = subject_of(request, people_in(controls_.overview()));
    controls_.command(Kick{person.key, {protocol::Reason::kicked, line_from(request, 2)}});
    return (person.presence == Person::Presence::here ? "Kicked " : "Freed the place held for ") + quote(person.name) +
           '.';
}

std::string Moderation::mute(const AdminRequest& request) {
    const bool muted = request.words[0] == "mute";
    const Person person = subject_of(request, everyone());
    controls_.command(Mute{person.key, muted});
    return (muted ? "Muted " : "Unmuted ") + quote(person.name) + '.';
}

void Moderation::refuse_doubtful_ban(const std::vector<Person>& people, const std::string& typed) const {
    const auto target = parse_target(typed);
    const auto* range = target ? std::get_if<net::IpRange>(&*target) : nullptr;
    if (range == nullptr) return;
    int playing = 0;
    for (const Person& person : people) {
        if (person.presence == Person::Presence::here && range->contains(person.address.ip)) ++playing;
        if (person.name != typed) continue;
        throw std::runtime_error(quote(typed) + " is also a player's name. To ban that player, give their key, " +
                                 net::to_hex(person.key.bytes) + ". To ban the address, add --yes");
    }
    const std::string name = to_string(*range);
    constexpr auto choices = ". Ban one player by name or key, or add --yes to ban the address";
    if (playing > 1) {
        throw std::runtime_error(
            fmt::format("{} people are playing from {}, as all do behind Docker's proxy{}", playing, name, choices));
    }
    if (std::ranges::any_of(controls_.gateways(), [&](const net::Ip& gateway) { return range->contains(gateway); })) {
        throw std::runtime_error(
            name + " covers this machine's gateway, and behind Docker's proxy every player comes from it" + choices);
    }
    refuse_vast_range(*range);
}

std::string Moderation::ban(const AdminRequest& request) {
    Ban entry{.reason = line_from(request, 2), .banned_at = unix_time()};
    entry.ends_at = end_of_ban(request, entry.banned_at, entry.reason);
    const std::vector<Person> people = everyone();
    const bool by_admin = request.issuer.role == Role::admin;
    if (by_admin && !request.confirmed) refuse_doubtful_ban(people, request.words[1]);
    const Target target = target_of(request, people);
    entry.target = to_string(target);
    entry.name = name_behind(target, people);

    // Otherwise a ban of one second would be a way to lift one.
    const auto old = std::ranges::find(lists_.bans, entry.target, &Ban::target);
    if (!by_admin && old != lists_.bans.end() &&
        old->ends_at.value_or(INT64_MAX) >= entry.ends_at.value_or(INT64_MAX)) {
        throw std::runtime_error(quote(entry.name) + " is banned for at least that long already");
    }
    forget_ended_bans();
    std::vector<Change> changes = remove_entries<Unban>(lists_.bans, entry.target);
    std::erase_if(changes, [&](const Change& change) { return std::get<Unban>(change).target == entry.target; });
    changes.insert(changes.begin(), entry);
    lists_.bans.push_back(entry);
    const std::string warning = enforce(std::move(changes));

    const int sent_away = send_away([&](const Player& player) { return covers(target, player); }, entry.reason);
    return fmt::format("Banned {} for {}, and sent {} away.{}", by_admin ? entry.target : quote(entry.name),
                       request.ban_length.value_or("ever"), sent_away, warning);
}

std::string Moderation::unban(const AdminRequest& request) {
    forget_ended_bans();
    const std::string target = find_entry(lists_.bans, lists_.files.bans, request, "ban");
    const std::string warning = enforce(remove_entries<Unban>(lists_.bans, target));
    const bool is_in_file = std::ranges::count(lists_.files.bans, target, &Ban::target) > 0;
    return "Lifted the ban on " + target + (is_in_file ? ", but the ban file has it too." : ".") + warning;
}

std::string Moderation::allow(const AdminRequest& request) {
    const std::vector<Person> people = everyone();
    const std::string& typed = request.words[1];
    if (parse_target(typed) && !request.confirmed && std::ranges::count(people, typed, &Person::name) > 0) {
        throw std::runtime_error(quote(typed) +
                                 " is also a player's name. Give their key, or add --yes for the address");
    }
    const Target target = target_of(request, people);
    const std::string name = line_from(request, 2);
    const Allow entry{to_string(target), name.empty() ? name_behind(target, people) : name, unix_time()};
    std::erase_if(lists_.allowed, [&](const Allow& old) { return old.target == entry.target; });
    lists_.allowed.push_back(entry);
    const char* const state = lists_.files.allow_list_is_on ? "" : " The list is off until allow_list is set.";
    return "Added " + entry.target + " to the allow-list." + state + enforce({entry});
}

std::string Moderation::disallow(const AdminRequest& request) {
    const std::string target = find_entry(lists_.allowed, lists_.files.allowed, request, "entry");
    const std::string warning = enforce(remove_entries<Disallow>(lists_.allowed, target));
    const bool is_in_file = std::ranges::count(lists_.files.allowed, target, &Allow::target) > 0;
    return "Took " + target + " off the allow-list" + (is_in_file ? ", but the allow file has it too." : ".") + warning;
}

int Moderation::take_files(AccessFiles files) {
    lists_.files = std::move(files);
    const Access access = lists_.in_force();
    controls_.set_access(access);
    if (lists_.files.bans.empty()) return 0;
    return send_away(
        [&](const Player& player) { return access.bans.covers_until(platform::now(), player).has_value(); }, "");
}

void Moderation::forget_ended_bans() {
    std::erase_if(lists_.bans, [](const Ban& ban) { return ban.ends_at && *ban.ends_at <= unix_time(); });
}

std::string Moderation::enforce(std::vector<Change> changes) {
    controls_.set_access(lists_.in_force());
    for (Change& change : changes) database_.save(std::move(change));
    if (database_.wait_until_saved(std::chrono::seconds{1})) return "";
    return " This is in force, but not saved yet: " + database_.condition().fault.value_or("the disk is slow") + '.';
}

int Moderation::send_away(const std::function<bool(const Player&)>& is_banned, const std::string& reason) {
    // Looking again now that joins are refused catches whoever came in meanwhile.
    int count = 0;
    for (const Person& person : people_in(controls_.observe().value_or(Overview{}))) {
        if (!is_banned(person)) continue;
        controls_.command(Kick{person.key, {protocol::Reason::banned, reason}});
        ++count;
    }
    return count;
}

std::string Moderation::bans(const AdminRequest& request) {
    forget_ended_bans();
    return request.json ? bans_json(lists_.all_bans()) : bans_text(lists_.all_bans());
}

std::string Moderation::allowed(const AdminRequest& request) {
    return (request.json ? allowed_json : allowed_text)(lists_.all_allowed(), lists_.files.allow_list_is_on);
}

std::string Moderation::recent(const AdminRequest& request) {
    return (request.json ? leavers_json : leavers_text)(leavers_.list(platform::now()));
}

std::string Moderation::who(const AdminRequest& request) {
    constexpr std::size_t leavers_shown = 8;
    const auto is_elsewhere = [&](int room) { return request.issuer.room.value_or(room) != room; };
    Overview overview = controls_.overview();
    std::erase_if(overview.game.rooms, [&](const RoomStatus& room) { return is_elsewhere(room.index); });
    std::erase_if(overview.game.held, [&](const HeldPlace& place) { return is_elsewhere(place.room); });
    std::vector<Leaver> leavers = leavers_.list(platform::now());
    std::erase_if(leavers, [&](const Leaver& leaver) { return is_elsewhere(leaver.room); });
    leavers.resize(std::min(leavers.size(), leavers_shown));

    std::string text;
    for (const Person& person : people_in(overview, leavers)) text += label_of(person) + '\n';
    return request.json ? message_json(text) : text;
}

}  // namespace scrump::server
