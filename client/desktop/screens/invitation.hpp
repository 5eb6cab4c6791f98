#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/desktop/network/local_server.hpp"

namespace scrump::desktop {

/// What a host is told about letting friends in, as the match and its menu show it.
class Invitation {
public:
    /// `server` must outlive this.
    Invitation(LocalServer& server, const Hosting& hosting);

    void update(net::Time now);
    /// Lines for the chat, each once.
    std::vector<std::string> take_news();

    /// What a friend pastes: the invite, or for an open game on the LAN just its address.
    std::string text() const;
    /// How far the invite reaches and why, the invite itself, and any other way in.
    std::string summary() const;

    void copy();
    /// "Copy invite", except just after that was done.
    std::string button_label() const;
    /// Whether renewing would keep anyone out.
    bool is_renewable() const { return is_renewable_; }
    void renew() { server_.renew_invite(now_); }

private:
    void note_change(const HostInvite& latest);

    LocalServer& server_;
    bool is_renewable_;
    std::optional<net::Ip> lan_address_;
    std::string other_way_in_;
    std::optional<HostInvite> shown_;
    std::optional<std::string> renewal_failure_;
    std::vector<std::string> news_;
    net::Time now_;
    std::optional<net::Time> copied_at_;
};

}  // namespace scrump::desktop
