#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>

#include "server/ops/admin/admin_message.hpp"
#include "shared/platform/local_socket.hpp"

namespace scrump::server {

inline constexpr auto admin_socket_name = "admin.sock";

/// Serves `name` in the data folder: a local socket that only the server's user, and root, can open.
/// The caller holds the folder's lock. Destroy it when its loop has stopped.
class AdminSocket {
public:
    using Handler = std::function<void(const AdminRequest&, AdminRespond)>;

    /// Throws std::runtime_error with the cause.
    AdminSocket(platform::EventLoop& loop, const std::filesystem::path& data_folder, Handler handler,
                const char* name = admin_socket_name);

private:
    platform::LocalListener listener_;
};

/// No server has the socket open, or this user may not connect.
class AdminUnreachable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws AdminUnreachable, or std::runtime_error if the server does not answer.
AdminReply ask_server(const std::filesystem::path& data_folder, const AdminRequest& request,
                      std::chrono::milliseconds timeout, const char* socket_name = admin_socket_name);

}  // namespace scrump::server
