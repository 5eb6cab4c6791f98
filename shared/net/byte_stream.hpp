#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <type_traits>

#include "shared/net/datagram.hpp"

namespace scrump::net {

static_assert(std::endian::native == std::endian::little, "numbers are copied to the wire as they lie in memory");

/// Appends a number, an enum or an array of bytes.
template <typename Value>
    requires std::has_unique_object_representations_v<Value>
void put(Bytes& out, const Value& value) {
    const std::size_t at = out.size();
    out.resize(at + sizeof value);
    std::memcpy(&out[at], &value, sizeof value);
}

inline void put_bytes(Bytes& out, ByteView bytes) { out.insert(out.end(), bytes.begin(), bytes.end()); }

/// Reading past the end gives zeros and clears `ok`, so a parser checks once, when it is done.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : rest_(bytes) {}

    ByteView take_bytes(std::size_t count) {
        ok_ = ok_ && count <= rest_.size();
        if (!ok_) return {};
        const ByteView taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    template <typename Value>
        requires std::has_unique_object_representations_v<Value>
    Value take() {
        Value value{};
        if (const ByteView bytes = take_bytes(sizeof value); ok_) std::memcpy(&value, bytes.data(), sizeof value);
        return value;
    }

    ByteView rest() const { return rest_; }
    bool ok() const { return ok_; }

private:
    ByteView rest_;
    bool ok_ = true;
};

}  // namespace scrump::net
