#pragma once

#include <cstdint>

namespace scrump::net {

/// Remembers which of the last 64 counters have been seen, so that a datagram counts only once.
class ReplayWindow {
public:
    static constexpr std::uint64_t size = 64;

    explicit ReplayWindow(std::uint64_t first_counter) : next_(first_counter) {}

    /// The wire carries a counter's low 16 bits; the true counter is the one nearest the next expected.
    std::uint64_t expand(std::uint16_t low_bits) const {
        return next_ + static_cast<std::uint64_t>(static_cast<std::int16_t>(low_bits - next_));
    }

    bool is_newest(std::uint64_t counter) const { return static_cast<std::int64_t>(counter - next_) >= 0; }

    bool is_fresh(std::uint64_t counter) const {
        return is_newest(counter) || (age(counter) < size && (seen_ >> age(counter) & 1) == 0);
    }

    /// Only for a fresh counter, and only after authentication, or a forger could push the window away.
    void accept(std::uint64_t counter) {
        if (is_newest(counter)) {
            const std::uint64_t advance = counter + 1 - next_;
            seen_ = advance < size ? seen_ << advance : 0;
            next_ = counter + 1;
        }
        seen_ |= std::uint64_t{1} << age(counter);
    }

private:
    std::uint64_t age(std::uint64_t counter) const { return next_ - 1 - counter; }

    std::uint64_t next_;
    std::uint64_t seen_ = ~std::uint64_t{0};  ///< Nothing before the first counter was ever sent.
};

}  // namespace scrump::net
