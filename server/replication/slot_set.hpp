#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "shared/game/entity.hpp"

namespace scrump::server {

/// A set of slots, one bit each, in memory that someone else owns.
class SlotSet {
public:
    static constexpr std::size_t words_for(std::size_t slots) { return (slots + 63) / 64; }

    SlotSet() = default;
    explicit SlotSet(std::span<std::uint64_t> words) : words_(words) {}

    bool has(Slot slot) const { return (words_[slot / 64] >> slot % 64 & 1) != 0; }
    void add_if(Slot slot, bool wanted) { words_[slot / 64] |= std::uint64_t{wanted} << slot % 64; }
    void remove(Slot slot) { words_[slot / 64] &= ~(std::uint64_t{1} << slot % 64); }
    void clear() { std::ranges::fill(words_, 0); }
    void assign(SlotSet other) { std::ranges::copy(other.words_, words_.begin()); }

    /// In slot order.
    template <typename Function>
    void for_each(Function function) const {
        for (std::size_t index = 0; index < words_.size(); ++index) {
            for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
                function(static_cast<Slot>(index * 64 + std::countr_zero(word)));
            }
        }
    }

private:
    std::span<std::uint64_t> words_;
};

}  // namespace scrump::server
