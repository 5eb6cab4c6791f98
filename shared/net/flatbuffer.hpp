#pragma once

#include <flatbuffers/flatbuffers.h>

#include <string_view>

#include "shared/net/datagram.hpp"

namespace scrump::net {

/// The root table, or null unless every offset in it stays inside `bytes`. FlatBuffers reads in place, so
/// `bytes` must start on an 8-byte boundary, as a vector's do.
template <typename Table>
const Table* verified(ByteView bytes) {
    flatbuffers::Verifier verifier(bytes.data(), bytes.size());
    return verifier.VerifyBuffer<Table>(nullptr) ? flatbuffers::GetRoot<Table>(bytes.data()) : nullptr;
}

/// The bytes last until the builder is next used.
template <typename Table>
ByteView finish(flatbuffers::FlatBufferBuilder& builder, flatbuffers::Offset<Table> root) {
    builder.Finish(root);
    return {builder.GetBufferPointer(), builder.GetSize()};
}

/// An absent field reads as empty.
template <typename Element>
std::span<const Element> span_of(const flatbuffers::Vector<Element>* vector) {
    return vector == nullptr ? std::span<const Element>{} : std::span{vector->data(), vector->size()};
}

inline std::string_view text_of(const flatbuffers::String* text) {
    return text == nullptr ? std::string_view{} : std::string_view{text->c_str(), text->size()};
}

}  // namespace scrump::net
