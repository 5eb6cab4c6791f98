#include "server/ops/admin/people.hpp"

#include <set>

#include "server/names/lookalike.hpp"
#include "server/ops/admin/arguments.hpp"

namespace scrump::server {

void RecentLeavers::note(net::Time now, const PlayerLeft& left) {
    std::erase_if(newest_first_, [&](const auto& entry) { return entry.second.player.key == left.player.key; });
    newest_first_.emplace_front(now, left);
    if (newest_first_.size() > most) newest_first_.pop_back();
}

std::vector<Leaver> RecentLeavers::list(net::Time now) const {
    std::vector<Leaver> leavers;
    for (const auto& [time, left] : newest_first_) {
        const auto ago = std::chrono::floor<std::chrono::seconds>(now - time);
        if (ago < memory) leavers.push_back({left.room, left.player, static_cast<int>(ago.count())});
    }
    return leavers;
}

std::vector<Person> people_in(const Overview& overview, std::span<const Leaver> leavers) {
    std::vector<Person> people;
    std::set<net::PublicKey> keys;
    const auto add = [&](const Player& player, Person::Presence presence) {
        if (!player.fill_bot && keys.insert(player.key).second) people.push_back({player, presence});
    };
    for (const RoomStatus& room : overview.game.rooms) {
        for (const PlayerStatus& player : room.players) add(player, Person::Presence::here);
    }
    for (const HeldPlace& place : overview.game.held) add(place.player, Person::Presence::cut_off);
    for (const Leaver& leaver : leavers) add(leaver.player, Person::Presence::left);
    return people;
}

bool answers_to(const Player& player, const std::string& wanted) {
    return abbreviates(wanted, net::to_hex(player.key.bytes)) || look_alike(player.name, wanted);
}

Person find_person(std::vector<Person> people, const std::string& wanted) {
    std::erase_if(people, [&](const Person& person) { return !answers_to(person, wanted); });
    if (people.empty()) throw std::runtime_error("no player here has the name or key " + quote(wanted));
    if (people.size() == 1) return people.front();
    std::string choices;
    for (const Person& person : people) {
        choices += "\n  " + net::to_hex(person.key.bytes) + ' ' + quote(person.name);
        if (person.presence == Person::Presence::left) choices += ", who has left";
    }
    throw std::runtime_error(quote(wanted) +
                             " matches several players; give the start of one of these keys:" + choices);
}

std::string label_of(const Person& person) {
    constexpr std::size_t key_digits = 8;
    const bool is_here = person.presence == Person::Presence::here;
    return quote(person.name) + ' ' + net::to_hex(person.key.bytes).substr(0, key_digits) + (is_here ? "" : " (gone)");
}

}  // namespace scrump::server
