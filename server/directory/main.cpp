#include <CLI/CLI.hpp>
#include <iostream>

#include "server/directory/runtime/directory_server.hpp"
#include "shared/net/keys.hpp"
#include "shared/platform/event_loop.hpp"

int main(int argc, char** argv) {
    using namespace scrump;
    directory::NetworkConfig network;
    const auto set_bind = [&](const std::string& text) {
        network.bind = net::parse_ip(text);
        if (!network.bind) throw CLI::ValidationError("--bind", "must be an IPv4 or IPv6 address");
    };
    CLI::App app{"Lists Scrump servers, and connects players to them by invite.", "scrump-directory"};
    app.set_version_flag("--version", "scrump-directory " SCRUMP_VERSION);
    app.add_option_function<std::string>("--bind", set_bind, "The address to listen on; all of them by default");
    app.add_option("--port", network.port, "The UDP port")->capture_default_str();
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    try {
        platform::EventLoop loop;
        loop.on_termination([&] { loop.stop(); });
        const directory::DirectoryServer server(net::KeyPair::from_secret(net::random_secret()), {}, network,
                                                [](const directory::Event&) {});
        std::cout << "listening on " << net::to_string(server.endpoint()) << '\n' << std::flush;
        loop.run();
    } catch (const std::runtime_error& error) {
        std::cerr << "scrump-directory: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
