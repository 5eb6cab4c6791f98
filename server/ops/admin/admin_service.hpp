#pragma once

#include "server/ops/admin/admin_socket.hpp"
#include "server/ops/admin/console.hpp"

namespace scrump::server {

/// The console, and the socket that leads to it. If the socket cannot be opened, that is only logged.
class AdminService {
public:
    AdminService(platform::EventLoop& loop, const DataFolder& folder, Controls controls, AccessLists lists,
                 DatabaseWriter& database, Log& log)
        : console_(loop, std::move(controls), std::move(lists), folder, database, log) {
        try {
            socket_.emplace(loop, folder.path(), std::bind_front(&Console::run, &console_));
        } catch (const std::runtime_error& error) {
            log.error("cannot open the admin socket; play goes on without it", {{"cause", error.what()}});
        }
    }

    /// Use it only on the loop.
    Console& console() { return console_; }

private:
    Console console_;
    std::optional<AdminSocket> socket_;
};

}  // namespace scrump::server
