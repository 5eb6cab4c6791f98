#pragma once

#include "schemas/messages_generated.h"
#include "shared/net/flatbuffer.hpp"

namespace scrump::protocol {

/// Wraps `body` for the reliable channel. The bytes last until the builder is next used.
template <typename Body>
net::ByteView finish_message(flatbuffers::FlatBufferBuilder& builder, flatbuffers::Offset<Body> body) {
    return net::finish(builder, wire::CreateMessage(builder, wire::BodyTraits<Body>::enum_value, body.Union()));
}

}  // namespace scrump::protocol
