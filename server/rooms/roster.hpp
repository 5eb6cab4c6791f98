#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/reports/player.hpp"
#include "shared/game/match_rules.hpp"

namespace scrump::server {

/// Who has which slot and team in a room, and what those who have left did in this round.
class Roster {
public:
    explicit Roster(const MatchRules& rules);
    Roster(Roster&&) = default;
    Roster& operator=(Roster&&) = default;

    /// Gives them a slot, of which one must be free, and a team. Someone who left in this round gets their score and
    /// team back. The record stays the caller's, and must last until it is removed.
    void add_person(Player& person);
    const Player& add_bot();
    void remove(Slot slot);
    /// Clears the scores. If the mode gains or loses teams, this deals them afresh and returns true, but does not
    /// change the revision.
    bool begin_round(const MatchRules& rules);
    /// Unset once the teams' people differ by no more than one. This does not change the revision.
    std::optional<Slot> move_someone_to_even_the_teams();

    std::optional<Slot> bot_named_like(const std::string& name) const;
    /// The bot that the teams would miss least.
    std::optional<Slot> spare_bot() const;
    /// Whether moving a bot to the other team would make the teams more even.
    bool bot_tips_the_teams() const;
    int people(std::optional<int> team = std::nullopt) const { return count(false, team); }
    int bots(std::optional<int> team = std::nullopt) const { return count(true, team); }
    bool is_full() const { return people() + bots() == static_cast<int>(size()); }

    /// Whether they banked, or played for long enough that the round counts for them.
    bool took_part(const Player& player) const;
    /// The people who took part in this round, and are not here now.
    std::span<const Player> leavers() const { return leavers_; }
    bool keeps_scores() const;

    /// Goes up whenever a slot changes hands.
    std::uint64_t revision() const { return revision_; }
    bool changed_since(std::uint64_t seen, Slot slot) const { return changed_in_[slot] > seen; }

    bool is_taken(Slot slot) const { return by_slot_[slot] != nullptr; }
    const Player& operator[](Slot slot) const { return *by_slot_[slot]; }
    std::size_t size() const { return by_slot_.size(); }

    /// In slot order.
    void for_each(const auto& function) const {
        for (Player* player : by_slot_) {
            if (player != nullptr) function(*player);
        }
    }

private:
    Slot free_slot() const;
    std::string name_for_bot(Slot slot) const;
    void put(Slot slot, Player* player);
    int count(bool fill_bots, std::optional<int> team) const;
    int team_size(int team) const { return people(team) + bots(team); }

    MatchRules rules_;
    std::vector<Player*> by_slot_;
    std::vector<Player> fill_bots_;  ///< By slot.
    std::vector<Player> leavers_;
    std::vector<std::uint64_t> changed_in_;
    std::uint64_t revision_ = 0;
};

}  // namespace scrump::server
