#include "server/rooms/roster.hpp"

#include <algorithm>
#include <array>

#include "shared/game/input.hpp"

namespace scrump::server {
namespace {

constexpr std::array bot_names{"Pippin",  "Russet",  "Bramley", "Quince", "Damson", "Medlar", "Sloe",  "Cobnut",
                               "Filbert", "Morello", "Bullace", "Codlin", "Perry",  "Rowan",  "Hazel", "Mirabelle"};

std::string bot_name(Slot slot) {
    const std::size_t lap = slot / bot_names.size();
    return bot_names[slot % bot_names.size()] + (lap == 0 ? "" : " " + std::to_string(lap + 1));
}

}  // namespace

Slot Roster::seat_person(const Visitor& visitor, std::uint8_t colour) {
    Seat seat{.key = visitor.key, .name = visitor.name, .colour = colour, .ranked = visitor.ranked};
    if (mode_ == Mode::teams) {
        // People are spread first; the bots then make up the numbers.
        seat.team = std::pair{count(false, 1), team_size(1)} < std::pair{count(false, 0), team_size(0)} ? 1 : 0;
    }
    if (const auto before = std::ranges::find(leavers_, seat.key, &Seat::key); before != leavers_.end()) {
        seat.team = before->team;
        seat.score = before->score;
        seat.ticks_played = before->ticks_played;
        leavers_.erase(before);
    }
    return put_in_free_slot(std::move(seat));
}

Slot Roster::seat_bot() {
    const bool second_team = mode_ == Mode::teams && team_size(1) < team_size(0);
    std::uint8_t colour = 0;
    const auto wears_it = [&](const std::optional<Seat>& seat) { return seat && seat->colour == colour; };
    while (std::ranges::any_of(seats_, wears_it)) ++colour;
    const Slot slot = put_in_free_slot({.colour = colour, .team = static_cast<std::uint8_t>(second_team), .bot = true});
    seats_[slot]->name = bot_name(slot);
    return slot;
}

Slot Roster::put_in_free_slot(Seat seat) {
    const auto slot =
        static_cast<Slot>(std::ranges::find(seats_, false, &std::optional<Seat>::has_value) - seats_.begin());
    seats_.at(slot) = std::move(seat);
    changed_in_[slot] = ++revision_;
    return slot;
}

void Roster::unseat(Slot slot) {
    // Taking part takes long enough to bound this list.
    if (!seats_[slot]->bot && took_part(*seats_[slot])) leavers_.push_back(*seats_[slot]);
    seats_[slot].reset();
    changed_in_[slot] = ++revision_;
}

bool Roster::took_part(const Seat& seat) const {
    constexpr int enough_ticks = 5 * ticks_per_second;
    const int half_the_round = round_seconds_ * ticks_per_second / 2;
    return seat.score > 0 || seat.ticks_played >= std::min(enough_ticks, half_the_round);
}

bool Roster::keeps_scores() const {
    return std::ranges::any_of(leavers_, [](const Seat& seat) { return seat.score > 0; });
}

void Roster::reset_scores() {
    leavers_.clear();
    for (auto& seat : seats_) {
        if (!seat) continue;
        seat->score = 0;
        seat->ticks_played = 0;
    }
}

std::optional<Slot> Roster::move_someone_to_even_the_teams() {
    const int lead = count(false, 1) - count(false, 0);
    if (mode_ != Mode::teams || std::abs(lead) < 2) return std::nullopt;
    const int larger_team = lead > 0 ? 1 : 0;
    Slot last = no_slot;
    for_each([&](Slot slot, const Seat& seat) {
        if (!seat.bot && seat.team == larger_team) last = slot;
    });
    seats_[last]->team = static_cast<std::uint8_t>(1 - larger_team);
    return last;
}

std::optional<Slot> Roster::spare_bot() const {
    const int larger_team = team_size(1) > team_size(0) ? 1 : 0;
    std::optional<Slot> spare;
    for_each([&](Slot slot, const Seat& seat) {
        if (seat.bot && (!spare || seat.team == larger_team)) spare = slot;
    });
    return spare;
}

bool Roster::bot_tips_the_teams() const {
    const int lead = team_size(1) - team_size(0);
    return mode_ == Mode::teams && std::abs(lead) > 1 && count(true, lead > 0 ? 1 : 0) > 0;
}

int Roster::count(bool bots, std::optional<int> team) const {
    return static_cast<int>(std::ranges::count_if(seats_, [&](const auto& seat) {
        return seat && seat->bot == bots && team.value_or(seat->team) == seat->team;
    }));
}

}  // namespace scrump::server
