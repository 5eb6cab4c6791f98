#include "shared/platform/socket_driver.hpp"

namespace scrump::platform {

std::unique_ptr<SocketDriver> make_native_driver(boost::asio::ip::udp::socket& socket, bool v6) {
    return make_portable_driver(socket, v6);
}

}  // namespace scrump::platform
