#pragma once

#include <functional>
#include <map>

#include "server/admission/directory_config.hpp"
#include "shared/directory/link.hpp"

namespace scrump::server {

/// A server's dealings with its directory. It registers from the game's socket, which shows the directory where that is
/// and holds the router open. It learns who is behind each of the relay's tickets, and punches a hole toward them.
class Registrar {
public:
    using Describe = std::function<directory::Description()>;

    Registrar(const net::KeyPair& key, const net::Secret& seed, Describe describe, net::DatagramSink& out);

    /// With another directory than before, follow it with `locate`.
    void configure(net::Time now, DirectoryConfig config);
    /// Gives what a shell must look up: the directory's addresses, which may be none, and this machine's own.
    void locate(net::Time now, directory::Endpoints directory, std::vector<net::Endpoint> own_addresses);

    /// False if the datagram is neither the directory's nor a probe.
    bool receive(net::Time now, const net::Route& route, net::ByteView datagram);
    void update(net::Time now);
    net::Time next_update() const;

    /// The description has changed, and goes out within a second.
    void note_change();
    /// Takes a server that admits nobody more off the list. Its guests keep the relay.
    void unlist();
    void unregister();

    /// A relayed peer's own address or tag. Unset unless the directory has introduced them.
    std::optional<net::Endpoint> origin_of(const net::Endpoint& relayed) const;
    const DirectoryConfig& config() const { return config_; }
    const directory::Code& code() const { return code_.code; }
    const Registration& registration() const { return registration_; }

private:
    struct Guest {
        net::Endpoint origin;
        net::Time introduced_at;
    };

    void send_registration(net::Time now);
    void on_message(net::Time now, const directory::Message& message);
    void on_introduction(net::Time now, const directory::Introduction& introduction);
    net::Time refresh_at() const;

    net::KeyPair key_;
    net::SecretSource secrets_;
    Describe describe_;
    net::DatagramSink& out_;
    DirectoryConfig config_;
    directory::HostCode code_;
    directory::Endpoints directory_;
    std::vector<net::Endpoint> own_addresses_;
    std::optional<directory::Link> link_;
    Registration registration_;
    net::Time sent_at_;
    bool refresh_soon_ = false;
    bool unlisted_ = false;
    std::map<net::Ticket, Guest> guests_;
};

}  // namespace scrump::server
