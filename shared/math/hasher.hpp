#pragma once

#include <cstdint>
#include <type_traits>

#include "shared/math/random.hpp"
#include "shared/math/vec2.hpp"

namespace scrump {

/// A fingerprint of values rather than of their bytes, so padding and byte order cannot change it.
/// It shows accidents, not forgeries.
class Hasher {
public:
    template <class... Values>
    constexpr void add(const Values&... values) {
        (add_one(values), ...);
    }
    constexpr std::uint64_t value() const { return value_; }

private:
    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    constexpr void add_one(Whole whole) {
        value_ = Random{value_ ^ static_cast<std::uint64_t>(whole)}.next();
    }
    constexpr void add_one(Fixed number) { add_one(number.raw); }
    constexpr void add_one(Vec2 vector) { add(vector.x, vector.y); }

    std::uint64_t value_ = 0;
};

}  // namespace scrump
