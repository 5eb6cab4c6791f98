#pragma once

#include <stdexcept>

namespace scrump::server {

/// A stored file that this server must neither use nor replace, such as a damaged one or one from a newer version.
/// It stops the start, and so does one that this user may not use. A disk that is merely full does not.
class RefusedFile : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace scrump::server
