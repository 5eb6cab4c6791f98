#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "shared/platform/event_loop.hpp"
#include "shared/platform/file.hpp"

namespace scrump::platform {

/// Open files that go with a reply. The other program can read them whoever owns them, and if they have no name.
using SharedFiles = std::vector<std::shared_ptr<const File>>;

struct LocalReply {
    static constexpr std::size_t max_files = 4;

    std::string bytes;  ///< Not empty.
    SharedFiles files;
};

/// Answers programs on this machine, one request to a connection. Only this user, and root, can connect.
/// Destroy it when its loop has stopped.
class LocalListener {
public:
    /// Call it once, on the loop, at any time. Dropping it closes the connection.
    using Respond = std::function<void(LocalReply)>;
    /// The request is unset if it was too long, or was cut off.
    using Handler = std::function<void(const std::optional<std::string>& request, Respond respond)>;

    /// Takes `file` over, so the caller must know that no other listener has it. Throws std::runtime_error with the
    /// cause.
    LocalListener(EventLoop& loop, const std::filesystem::path& file, std::size_t max_request_bytes, Handler handler);
    ~LocalListener();

private:
    struct Asio;
    std::unique_ptr<Asio> asio_;
};

/// Nobody listens there, or this user may not connect. The text is the system's.
class ListenerUnreachable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The reply, which is empty if the listener gave none, or unset if it has not ended in time.
/// Throws ListenerUnreachable, or another std::runtime_error.
std::optional<LocalReply> ask_listener(const std::filesystem::path& file, const std::string& request,
                                       std::chrono::milliseconds timeout);

}  // namespace scrump::platform
