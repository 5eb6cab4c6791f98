#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <utility>

/// The one mechanism behind every state machine. A machine is a constant: a list of states and an ordered
/// table of transitions. What it is doing now is an enum in its owner's plain data, so it can be copied and
/// rolled back. `Context` is whatever the states act on.
namespace scrump::fsm {

template <class Id>
class Set {
public:
    constexpr Set(std::initializer_list<Id> states) {
        for (const Id state : states) bits_ |= bit(state);
    }
    /// Every state but the row's own target and those given.
    static constexpr Set any(std::initializer_list<Id> except = {}) {
        Set set(except);
        set.is_any_ = true;
        return set;
    }

    constexpr bool is_any() const { return is_any_; }
    constexpr bool includes(Id state, Id target) const {
        return ((is_any_ ? ~(bits_ | bit(target)) : bits_) & bit(state)) != 0;
    }

private:
    static constexpr std::uint32_t bit(Id state) { return 1U << static_cast<unsigned>(state); }

    std::uint32_t bits_ = 0;
    bool is_any_ = false;
};

template <class Context>
void do_nothing(Context& /*context*/) {}

template <class Id, class Context>
struct State {
    Id id;
    std::string_view name;
    void (*enter)(Context&) = do_nothing<Context>;
    void (*update)(Context&) = do_nothing<Context>;
    void (*exit)(Context&) = do_nothing<Context>;
};

template <class Id, class Context>
struct Transition {
    Set<Id> from;
    std::string_view when;  ///< The condition in words, for diagrams.
    bool (*condition)(const Context&);
    Id to;
};

template <class Id, class Context, std::size_t state_count, std::size_t transition_count>
struct Machine {
    consteval Machine(std::string_view machine_name, const std::array<State<Id, Context>, state_count>& all_states,
                      const std::array<Transition<Id, Context>, transition_count>& table)
        : name(machine_name), states(all_states), transitions(table) {
        for (std::size_t index = 0; index < state_count; ++index) {
            if (static_cast<std::size_t>(states[index].id) != index) throw "list the states in their enum's order";
        }
    }

    std::string_view name;
    std::array<State<Id, Context>, state_count> states;  ///< The first is where diagrams start.
    std::array<Transition<Id, Context>, transition_count> transitions;
};

/// Takes the first row that matches, if any: exit, change, enter. Nothing else changes a state.
/// The table is unrolled, so that its conditions are inlined and it costs what a switch would.
/// `stored` is the machine's enum, or a byte where one field serves several machines.
template <const auto& machine, class Stored, class Context>
bool transition(Stored& stored, Context& context) {
    using Id = decltype(machine.states[0].id);
    static_assert(std::is_same_v<Stored, Id> || std::is_same_v<Stored, std::uint8_t>);
    const auto state = static_cast<Id>(stored);
    Id target = state;
    const auto matches = [&]<std::size_t index>() {
        constexpr auto row = machine.transitions[index];
        if (!row.from.includes(state, row.to) || !row.condition(context)) return false;
        target = row.to;
        return true;
    };
    const bool found = [&]<std::size_t... index>(std::index_sequence<index...>) {
        return (matches.template operator()<index>() || ...);
    }(std::make_index_sequence<machine.transitions.size()>());
    if (!found) return false;

    machine.states[static_cast<std::size_t>(state)].exit(context);
    stored = static_cast<Stored>(target);
    machine.states[static_cast<std::size_t>(target)].enter(context);
    return true;
}

/// One tick: at most one transition, then the update of the state that results.
template <const auto& machine, class Stored, class Context>
void step(Stored& state, Context& context) {
    transition<machine>(state, context);
    machine.states[static_cast<std::size_t>(state)].update(context);
}

}  // namespace scrump::fsm
