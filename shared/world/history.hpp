#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "shared/game/entity.hpp"
#include "shared/game/input.hpp"

namespace scrump {

/// How every character looked after each of the last few ticks. A client shows others in the past, so hits
/// are judged against these frames: what a player saw is what counts.
class History {
public:
    explicit History(std::size_t characters) : characters_(characters), entities_(characters * frame_count) {}

    /// Makes room for a new tick, whose frame the caller must then fill.
    void advance() { newest_ = (newest_ + 1) % frame_count; }

    std::span<Entity> now() { return {entities_.data() + newest_ * characters_, characters_}; }
    /// `ticks_ago` is from 0 to `max_rewind_ticks`.
    std::span<const Entity> frame(std::size_t ticks_ago) const {
        const std::size_t index = newest_ >= ticks_ago ? newest_ - ticks_ago : newest_ + frame_count - ticks_ago;
        return {entities_.data() + index * characters_, characters_};
    }

private:
    static constexpr std::size_t frame_count = max_rewind_ticks + 1;

    std::size_t characters_;
    std::vector<Entity> entities_;
    std::size_t newest_ = 0;
};

}  // namespace scrump
