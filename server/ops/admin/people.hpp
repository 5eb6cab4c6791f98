#pragma once

#include <deque>

#include "server/ops/status/overview.hpp"

namespace scrump::server {

/// Someone whom a command can name.
struct Person : Player {
    enum class Presence : std::uint8_t { here, cut_off, left };
    Presence presence = Presence::here;
};

/// Those who have left lately, since a nuisance is often gone before anyone can act.
class RecentLeavers {
public:
    static constexpr std::chrono::minutes memory{15};
    static constexpr std::size_t most = 1024;

    void note(net::Time now, const PlayerLeft& left);
    /// Newest first, and each key once.
    std::vector<Leaver> list(net::Time now) const;

private:
    std::deque<std::pair<net::Time, PlayerLeft>> newest_first_;
};

/// Each key once: those who are here, those whose places are held, and then `leavers`.
std::vector<Person> people_in(const Overview& overview, std::span<const Leaver> leavers = {});

/// Whether `wanted` is like their name, or is the start of their key.
bool answers_to(const Player& player, const std::string& wanted);

/// Anyone can take a leaver's name, or the start of a key as a name, so a double match is never guessed at.
/// Throws std::runtime_error.
Person find_person(std::vector<Person> people, const std::string& wanted);

/// The name, and enough of the key to name them by.
std::string label_of(const Person& person);

}  // namespace scrump::server
