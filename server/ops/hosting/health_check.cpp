#include "server/ops/hosting/health_check.hpp"

#include "server/ops/admin/admin_socket.hpp"
#include "server/ops/http/routes.hpp"

namespace scrump::server {
namespace {

constexpr auto timeout = observer_patience + std::chrono::seconds{1};

bool healthy_over_http(const Settings& settings) {
    if (settings.http_port == 0 || settings.port == 0) return false;
    const net::Ip bind = settings.http_bind.value_or(net::Ip{});
    const bool every_address = bind == net::Ip{} || bind == net::Ip::v4(0, 0, 0, 0);
    const net::Endpoint server{every_address ? net::Ip::v4(127, 0, 0, 1) : bind,
                               static_cast<std::uint16_t>(settings.http_port)};
    platform::EventLoop loop;
    bool healthy = false;
    fetch(loop, {server, "GET", "/healthz", "", timeout}, [&](const HttpResponse& response) {
        healthy = response.status == 200 && response.body == healthy_body(static_cast<std::uint16_t>(settings.port));
        loop.stop();
    });
    loop.run();
    return healthy;
}

}  // namespace

AdminReply check_health(const Settings& settings) {
    try {
        return ask_server(settings.data_dir, {.words = {"health"}}, timeout);
    } catch (const std::runtime_error&) {
        // The socket may be missing on a read-only disk.
        if (!healthy_over_http(settings)) throw;
        return {0, "ok\n"};
    }
}

}  // namespace scrump::server
