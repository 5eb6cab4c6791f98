#include "server/admission/registrar.hpp"

#include <algorithm>

#include "shared/directory/datagrams.hpp"
#include "shared/net/address_scope.hpp"

namespace scrump::server {
namespace {

/// Also how long an invite can be unknown to a directory that has restarted.
constexpr std::chrono::seconds refresh_interval{4};
/// With guests, who are stalled from the moment that the directory or the router forgets this server.
constexpr std::chrono::seconds quick_refresh_interval{1};
/// Only a guest's handshake needs its origin.
constexpr std::chrono::seconds introduction_lifetime{30};
constexpr std::size_t max_introductions = 8192;
constexpr std::size_t max_punches = 4;

}  // namespace

Registrar::Registrar(const net::KeyPair& key, const net::Secret& seed, Describe describe, net::DatagramSink& out)
    : key_(key), secrets_(seed), describe_(std::move(describe)), out_(out), code_(directory::make_code(key, 0)) {}

void Registrar::configure(net::Time now, DirectoryConfig config) {
    if (config.address != config_.address) {
        unregister();
        if (config.address) registration_.state = Registration::State::registering;
    }
    config_ = std::move(config);
    code_ = code_for(config_, key_);
    if (link_) send_registration(now);
}

void Registrar::locate(net::Time now, directory::Endpoints directory, std::vector<net::Endpoint> own_addresses) {
    own_addresses_ = std::move(own_addresses);
    std::ranges::sort(directory);
    // A look-up that fails is no reason to drop addresses that worked.
    if (!config_.address || (link_ && (directory == directory_ || directory.empty()))) return;
    directory_ = std::move(directory);
    link_.emplace(directory_, key_, secrets_.next(), out_);
    send_registration(now);
}

void Registrar::unregister() {
    for (int copy = 0; link_ && copy < net::goodbye_copies; ++copy) link_->tell(directory::Unregister{});
    link_.reset();
    guests_.clear();
    registration_ = {};
}

void Registrar::note_change() { refresh_soon_ = refresh_soon_ || config_.listed; }

void Registrar::unlist() {
    unlisted_ = true;
    note_change();
}

net::Time Registrar::refresh_at() const {
    return sent_at_ + (refresh_soon_ ? quick_refresh_interval : refresh_interval);
}

net::Time Registrar::next_update() const {
    return link_ ? std::min(link_->next_update(), refresh_at()) : net::Time::max();
}

void Registrar::update(net::Time now) {
    if (!link_) return;
    if (now >= refresh_at()) send_registration(now);
    link_->update(now);
    if (const auto problem = link_->problem(now); problem != directory::Problem::none) {
        registration_ = {Registration::State::failing, problem};
    }
}

void Registrar::send_registration(net::Time now) {
    directory::Register request{directory::lookup_of(code_.code), code_.masked_salt};
    request.relay_only = config_.relay_only;
    request.round_trip_ms = static_cast<int>(link_->round_trip() / std::chrono::milliseconds{1});
    if (!config_.relay_only) {
        request.addresses = config_.public_addresses;
        request.addresses.insert(request.addresses.end(), own_addresses_.begin(), own_addresses_.end());
    }
    if (config_.listed && !config_.invite_only && !unlisted_) {
        request.code = code_.code;
        request.description = describe_();
    }
    link_->ask(now, request);
    sent_at_ = now;
    refresh_soon_ = false;
    std::erase_if(guests_, [&](const auto& guest) { return now - guest.second.introduced_at > introduction_lifetime; });
}

bool Registrar::receive(net::Time now, const net::Route& route, net::ByteView datagram) {
    if (!link_) return false;
    if (const auto probe = directory::decode_probe(datagram)) {
        const bool is_for_us = probe->host == directory::probe_name_of(key_.public_key) && !config_.relay_only;
        if (is_for_us) out_.send(route, encode(directory::ProbeReply{probe->nonce}));
        return true;
    }
    if (!link_->is_directory(route.peer)) return false;
    if (const auto message = link_->receive(now, route.peer, datagram)) on_message(now, *message);
    return true;
}

void Registrar::on_message(net::Time now, const directory::Message& message) {
    if (const auto* registered = std::get_if<directory::Registered>(&message)) {
        registration_ = {Registration::State::registered, {}, registered->address, registered->verified};
        refresh_soon_ = refresh_soon_ || registered->guests > 0;
    } else if (const auto* refused = std::get_if<directory::Refused>(&message)) {
        registration_ = {Registration::State::failing, refused->problem};
    } else if (const auto* introduction = std::get_if<directory::Introduction>(&message)) {
        on_introduction(now, *introduction);
    }
}

void Registrar::on_introduction(net::Time now, const directory::Introduction& introduction) {
    // Tickets are random, so the first in order is as good as any to forget. Its guest will be introduced again.
    if (guests_.size() >= max_introductions) guests_.erase(guests_.begin());
    guests_[introduction.ticket] = {introduction.origin, now};
    refresh_soon_ = true;
    if (config_.relay_only) return;

    // A directory on the internet has no business with addresses on this machine or its LAN.
    const net::AddressScope narrowest = net::scope_of(link_->endpoint().ip);
    const net::Bytes punch = encode(directory::ProbeReply{introduction.ticket});
    const std::span addresses{introduction.addresses};
    for (const net::Endpoint& address : addresses.first(std::min(addresses.size(), max_punches))) {
        if (net::scope_of(address.ip) >= narrowest && address.port != 0) out_.send({address}, punch);
    }
}

std::optional<net::Endpoint> Registrar::origin_of(const net::Endpoint& relayed) const {
    const auto found = guests_.find(relayed.ticket);
    if (found == guests_.end() || !link_->is_directory({relayed.ip, relayed.port, relayed.scope})) return std::nullopt;
    return found->second.origin;
}

}  // namespace scrump::server
