#include "shared/ai/bot_errands.hpp"

#include <algorithm>

#include "shared/game/pickup.hpp"

namespace scrump {
namespace {

using Kind = Errand::Kind;

// Gains are in tenths of a cashew, and costs are a path's.
constexpr int cashew = 10;
constexpr int fixed_cost = 6 * tile_cost;  ///< So that a rich errand beats a poor one that is a step nearer.
constexpr int guard_cost = 10 * tile_cost;
constexpr Fixed guarded_range = 90_fx;
constexpr Fixed robbing_range = 130_fx;

bool is_threat(std::size_t slot, const BotView& view) {
    const Entity& entity = view.by_slot[slot];
    if (const NpcTraits* npc = find_npc(entity.kind)) {
        const bool would_flee = (entity.flags & Entity::timid) != 0 && view.own.has_stick;
        return npc->attack != Attack::none && !would_flee;
    }
    // A rival with empty hands is out to fill them.
    return view.own.carried > 0 && entity.fruit == 0 && view.is_rival(slot);
}

/// 0 unless it is a pickup that the bot could take.
int pickup_worth(const Entity& entity, const BotView& view) {
    const PickupTraits* pickup = find_pickup(entity.kind);
    if (pickup == nullptr) return 0;
    const PickupRules& rules = rules_of(pickup->kind);
    return rules.can_take(view.own, view.level.tuning) ? rules.bot_worth : 0;
}

int danger_at(Vec2 place, const BotView& view) {
    int cost = 0;
    for (std::size_t slot = 0; slot < view.by_slot.size(); ++slot) {
        const Entity& entity = view.by_slot[slot];
        if (!entity.is_character() || !nearer_than(entity.feet(), place, guarded_range)) continue;
        if (is_threat(slot, view)) cost += guard_cost;
    }
    return cost * (1 + view.own.carried / 2);
}

/// Players with room in their arms who are well ahead on the way there.
int players_ahead(Vec2 place, const BotView& view) {
    const std::int64_t own_distance = length_squared(place - view.own.position);
    return static_cast<int>(std::ranges::count_if(view.by_slot, [&](const Entity& entity) {
        return entity.kind == EntityKind::player && entity.fruit < view.level.tuning.max_carried &&
               length_squared(place - entity.feet()) <
                   std::min(own_distance / 4, length_squared({guarded_range, 0_fx}));
    }));
}

}  // namespace

bool BotView::is_rival(std::size_t slot) const {
    const Entity& entity = by_slot[slot];
    if (entity.kind != EntityKind::player || slot == self) return false;
    return !has_teams(mode) || ((entity.flags & Entity::second_team) != 0) != (own.team != 0);
}

bool BotView::is_prey(std::size_t slot) const {
    const Entity& entity = by_slot[slot];
    if (!is_rival(slot) || (entity.flags & Entity::immune) != 0) return false;
    const auto movement = static_cast<Movement>(entity.state);
    return movement != Movement::stunned && movement != Movement::knocked_out && !level.is_sheltered(entity.feet());
}

/// Keeps the best errand offered so far.
struct ErrandChooser::BestErrand {
    const BotView& view;
    const Errand& present;
    std::span<const Shunned> shunned;
    Node here = view.graph.locate(view.own.position);
    Errand best{};
    int best_worth = 0;

    int cost_to(Vec2 place) const { return view.graph.estimate(here, view.graph.locate(place), Traveller::player); }

    void offer(const Errand& errand, int gain) {
        int cost = cost_to(errand.place);
        // The present errand gets a head start, or the bot would dither between two that are alike.
        const auto worth = [&] { return gain * (errand.same_as(present) ? 130'000 : 100'000) / (cost + fixed_cost); };
        const auto forbids = [&](const Shunned& entry) {
            return entry.until_tick > view.tick && entry.errand.same_as(errand);
        };
        if (cost >= Landmarks::unreachable || worth() <= best_worth || std::ranges::any_of(shunned, forbids)) return;

        cost += danger_at(errand.place, view);
        if (errand.kind == Kind::pick || errand.kind == Kind::gather)
            gain = std::max(1, gain / (1 + players_ahead(errand.place, view)));
        if (worth() <= best_worth) return;
        best_worth = worth();
        best = errand;
    }
};

ErrandChooser::ErrandChooser(const Level& level, int greed)
    : most_greed_(std::min(greed, level.tuning.max_carried)),
      trees_(level.arena.trees.size(), {0, level.tuning.tree_fruit}) {}

Errand ErrandChooser::choose(const BotView& view, const Errand& present) {
    if (view.graph.size() == 0) return {};
    remember_trees(view);
    const Arena& arena = view.level.arena;
    const int carried = view.own.carried;

    BestErrand baskets{view, present, shunned_};
    for (std::size_t index = 0; index < arena.baskets.size() && carried > 0; ++index) {
        baskets.offer({Kind::bank, index, arena.baskets[index]}, carried * cashew);
    }
    const bool can_bank = baskets.best.kind != Kind::none;
    if (can_bank && (carried >= greed_ || view.own.hearts == 1)) return baskets.best;

    BestErrand fruit{view, present, shunned_};
    weigh_fruit(fruit, view);
    return baskets.best_worth > fruit.best_worth ? baskets.best : fruit.best;
}

void ErrandChooser::weigh_fruit(BestErrand& choice, const BotView& view) const {
    const Arena& arena = view.level.arena;
    const int room = (view.level.tuning.max_carried - view.own.carried) * cashew;
    for (std::size_t index = 0; index < arena.trees.size(); ++index) {
        const int expected = expected_fruit(view, index, choice.cost_to(arena.trees[index]));
        choice.offer({Kind::pick, index, arena.trees[index]}, std::min(room, expected));
    }
    for (std::size_t slot = 0; slot < view.by_slot.size(); ++slot) {
        const Entity& entity = view.by_slot[slot];
        if (entity.kind == EntityKind::loose_fruit) {
            choice.offer({Kind::gather, slot, entity.feet()}, std::min(room, cashew * 3 / 2));  // It seldom lies alone.
        } else if (const int worth = pickup_worth(entity, view); worth > 0) {
            choice.offer({Kind::fetch, slot, entity.feet()}, worth);
        } else if (entity.fruit > view.own.carried && nearer_than(view.own.position, entity.feet(), robbing_range) &&
                   view.is_prey(slot)) {
            choice.offer({Kind::rob, slot, entity.feet()}, std::min(room, entity.fruit * cashew / 2));
        }
    }
}

/// What will have grown by the time the bot gets there. Never nothing, so that it always has somewhere to look.
int ErrandChooser::expected_fruit(const BotView& view, std::size_t tree, int cost) const {
    const Tuning& tuning = view.level.tuning;
    const int regrow_ticks = ticks_in(tuning.regrow_seconds);
    const int unseen_ticks = std::min(view.tick - trees_[tree].seen_tick, regrow_ticks * tuning.tree_fruit);
    const int grown = (unseen_ticks + cost * ticks_per_tile / tile_cost) * cashew / regrow_ticks;
    return std::clamp(trees_[tree].fruit * cashew + grown / 2, 1, tuning.tree_fruit * cashew);
}

void ErrandChooser::remember_trees(const BotView& view) {
    for (const Entity& entity : view.by_slot) {
        if (entity.kind != EntityKind::tree) continue;
        view.level.trees.for_each_at(entity.feet(), [&](std::size_t index) {
            if (nearer_than(view.level.arena.trees[index], entity.feet(), 1_fx))
                trees_[index] = {view.tick, entity.fruit};
        });
    }
}

void ErrandChooser::learn_from_load(bool was_banked) {
    greed_ = std::clamp(greed_ + (was_banked ? 1 : -1), 1, most_greed_);
}

void ErrandChooser::shun(const Errand& errand, int until_tick) {
    Shunned& soonest_over = *std::ranges::min_element(shunned_, {}, &Shunned::until_tick);
    soonest_over = {errand, until_tick};
}

}  // namespace scrump
