#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/reports/server_event.hpp"
#include "shared/game/entity.hpp"
#include "shared/game/match_rules.hpp"
#include "shared/net/keys.hpp"

namespace scrump::server {

struct Seat {
    net::PublicKey key;
    std::string name;
    std::uint8_t colour = 0;
    std::uint8_t team = 0;
    bool bot = false;
    int score = 0;
    int ticks_played = 0;  ///< In the world, while this round was being played.
    bool ranked = false;
};

/// Who has which slot and team in a room, and what those who have left did in this round.
class Roster {
public:
    explicit Roster(const MatchRules& rules)
        : mode_(rules.mode),
          round_seconds_(rules.round_seconds),
          seats_(rules.max_players),
          changed_in_(rules.max_players) {}

    /// There must be a free slot. Someone who left in this round gets their score and team back.
    Slot seat_person(const Visitor& visitor, std::uint8_t colour);
    Slot seat_bot();
    void unseat(Slot slot);
    void reset_scores();
    /// Unset once the teams' people differ by no more than one. This does not change the revision.
    std::optional<Slot> move_someone_to_even_the_teams();

    /// The bot that the teams would miss least.
    std::optional<Slot> spare_bot() const;
    /// Whether moving a bot to the other team would make the teams more even.
    bool bot_tips_the_teams() const;
    int count(bool bots, std::optional<int> team = std::nullopt) const;
    bool is_full() const { return count(true) + count(false) == static_cast<int>(seats_.size()); }
    /// Whether they banked, or played for long enough that the round counts for them.
    bool took_part(const Seat& seat) const;
    /// The people who took part in this round, and are not here now.
    std::span<const Seat> leavers() const { return leavers_; }
    bool keeps_scores() const;

    /// Goes up whenever a slot changes hands.
    std::uint64_t revision() const { return revision_; }
    bool changed_since(std::uint64_t seen, Slot slot) const { return changed_in_[slot] > seen; }
    bool is_taken(Slot slot) const { return seats_[slot].has_value(); }

    Seat& operator[](Slot slot) { return *seats_[slot]; }
    const Seat& operator[](Slot slot) const { return *seats_[slot]; }
    std::size_t size() const { return seats_.size(); }

    template <typename Visit>
    void for_each(Visit visit) const {
        for (std::size_t slot = 0; slot < seats_.size(); ++slot) {
            if (seats_[slot]) visit(static_cast<Slot>(slot), *seats_[slot]);
        }
    }

private:
    Slot put_in_free_slot(Seat seat);
    int team_size(int team) const { return count(true, team) + count(false, team); }

    Mode mode_;
    int round_seconds_;
    std::vector<std::optional<Seat>> seats_;
    std::vector<std::uint64_t> changed_in_;
    std::uint64_t revision_ = 0;
    std::vector<Seat> leavers_;
};

}  // namespace scrump::server
