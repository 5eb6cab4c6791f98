#pragma once

#include <compare>
#include <cstdint>

namespace scrump {

/// A number with 16 whole and 16 fractional bits, so about ±32,767 in steps of 0.000015.
/// Integers give the same result on every compiler and processor, which floats do not.
/// Products and quotients round toward zero, so that moving left mirrors moving right.
struct Fixed {
    static constexpr int fraction_bits = 16;
    static constexpr std::int32_t one = 1 << fraction_bits;

    std::int32_t raw = 0;

    static constexpr Fixed from_int(int whole) { return {whole * one}; }
    /// For constants and for reading files. The caller checks the range.
    static constexpr Fixed from_double(double value) {
        return {static_cast<std::int32_t>(value * one + (value < 0 ? -0.5 : 0.5))};
    }

    constexpr int floor() const { return raw >> fraction_bits; }
    constexpr int round() const { return static_cast<int>((std::int64_t{raw} + one / 2) >> fraction_bits); }
    /// For drawing and reports, never for the rules.
    constexpr double to_double() const { return static_cast<double>(raw) / one; }

    constexpr auto operator<=>(const Fixed&) const = default;
    constexpr Fixed operator-() const { return {-raw}; }
    constexpr Fixed operator+(Fixed other) const { return {raw + other.raw}; }
    constexpr Fixed operator-(Fixed other) const { return {raw - other.raw}; }
    constexpr Fixed operator*(Fixed other) const {
        return {static_cast<std::int32_t>(std::int64_t{raw} * other.raw / one)};
    }
    constexpr Fixed operator/(Fixed other) const {
        return {static_cast<std::int32_t>(std::int64_t{raw} * one / other.raw)};
    }
    constexpr Fixed operator*(int factor) const { return {raw * factor}; }
    constexpr Fixed operator/(int divisor) const { return {raw / divisor}; }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
};

constexpr Fixed abs(Fixed value) { return value.raw < 0 ? -value : value; }
constexpr int sign(Fixed value) { return (value.raw > 0) - (value.raw < 0); }

consteval Fixed operator""_fx(unsigned long long whole) { return Fixed::from_int(static_cast<int>(whole)); }
consteval Fixed operator""_fx(long double value) { return Fixed::from_double(static_cast<double>(value)); }

}  // namespace scrump
