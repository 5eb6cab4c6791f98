#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "shared/net/byte_stream.hpp"

namespace scrump::net {

/// A few bits, ready to be written. The first to go on the wire is the lowest.
struct BitCode {
    static constexpr int max_length = 56;

    std::uint64_t bits = 0;
    int length = 0;

    /// `value` must fit in `count` bits. A code longer than `max_length` has only its length.
    constexpr BitCode& then(std::uint64_t value, int count) {
        if (length + count <= max_length) bits |= value << length;
        length += count;
        return *this;
    }
    constexpr BitCode& then(BitCode more) { return then(more.bits, more.length); }
    /// These bits, and then those.
    constexpr BitCode operator+(BitCode more) const { return BitCode{*this}.then(more); }
    constexpr bool operator==(const BitCode&) const = default;
};

/// Packs up to a datagram of bits. It counts what does not fit, so a caller can write first and check once.
class BitWriter {
public:
    void put(BitCode code) {
        // One unaligned 8-byte store for each code is several times faster than a loop over bytes.
        const std::size_t at = std::min(size_bits_ / 8, max_datagram_bytes);
        const std::size_t spare = size_bits_ % 8;
        pending_ |= code.bits << spare;
        std::memcpy(&bytes_[at], &pending_, sizeof pending_);
        pending_ >>= (spare + code.length) / 8 * 8;
        size_bits_ += code.length;
    }
    void put(std::uint64_t value, int count) { put({value, count}); }

    std::size_t size_bits() const { return size_bits_; }
    /// Forgets all but the first `size_bits`, which must have fitted.
    void truncate(std::size_t size_bits) {
        size_bits_ = size_bits;
        pending_ = bytes_[size_bits / 8] & ((1U << size_bits % 8) - 1);
    }
    ByteView bytes() const { return ByteView{bytes_}.first(std::min((size_bits_ + 7) / 8, max_datagram_bytes)); }

private:
    std::array<std::uint8_t, max_datagram_bytes + 8> bytes_{};
    std::size_t size_bits_ = 0;
    std::uint64_t pending_ = 0;  ///< The bits of the byte that is not yet full.
};

/// Reading past the end gives zeros and clears `ok`.
class BitReader {
public:
    explicit BitReader(ByteView bytes) : bytes_(bytes) {}

    /// Up to 32 bits.
    std::uint32_t take(int count) {
        const std::size_t at = position_ / 8;
        std::uint64_t word = 0;
        if (at + sizeof word <= bytes_.size()) {
            std::memcpy(&word, &bytes_[at], sizeof word);
        } else if (at < bytes_.size()) {
            std::memcpy(&word, &bytes_[at], bytes_.size() - at);
        }
        word >>= position_ % 8;
        position_ += count;
        return static_cast<std::uint32_t>(word & ((std::uint64_t{1} << count) - 1));
    }
    template <typename Value>
    Value take_as(int count) {
        return static_cast<Value>(take(count));
    }
    bool take_flag() { return take(1) != 0; }

    bool ok() const { return position_ <= bytes_.size() * 8; }
    /// Whether all has been read, but for what fills the last byte.
    bool is_at_end() const { return (position_ + 7) / 8 == bytes_.size(); }

private:
    ByteView bytes_;
    std::size_t position_ = 0;
};

}  // namespace scrump::net
