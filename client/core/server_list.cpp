#include "client/core/server_list.hpp"

#include <algorithm>

namespace scrump::client {
namespace {

/// A directory that claims more cannot fill this machine's memory.
constexpr std::uint32_t max_listings = 65'536;
constexpr std::size_t max_early_pages = 64;
constexpr std::chrono::milliseconds wait_for_next_page{250};

directory::Link link_with_new_key(directory::Endpoints endpoints, const net::Secret& seed, net::DatagramSink& out) {
    net::SecretSource secrets(seed);
    const auto key = net::KeyPair::from_secret(secrets.next());
    return {std::move(endpoints), key, secrets.next(), out};
}

}  // namespace

ServerList::ServerList(directory::Endpoints directory, const net::Secret& seed, net::DatagramSink& out, net::Time now)
    : link_(link_with_new_key(std::move(directory), seed, out)), advanced_at_(now), ask_again_at_(now) {}

void ServerList::ask(net::Time now) {
    link_.ask(now, directory::ListRequest{next_});
    asked_for_ = next_;
    ask_again_at_ = net::Time::max();
}

void ServerList::update(net::Time now) {
    if (is_done()) return;
    if (now >= ask_again_at_) ask(now);
    link_.update(now);
    problem_ = link_.problem(now);
    if (!is_done() && now - advanced_at_ > 2 * directory::Link::patience) problem_ = directory::Problem::unreachable;
}

net::Time ServerList::next_update() const {
    return is_done() ? net::Time::max() : std::min(link_.next_update(), ask_again_at_);
}

void ServerList::receive(net::Time now, const net::Endpoint& from, net::ByteView datagram) {
    if (is_done()) return;
    auto message = link_.receive(now, from, datagram);
    problem_ = link_.problem(now);
    if (!message) return;
    if (auto* page = std::get_if<directory::Page>(&*message)) return on_page(now, std::move(*page));
    const auto* refused = std::get_if<directory::Refused>(&*message);
    problem_ = refused != nullptr ? refused->problem : directory::Problem::bad_request;
}

void ServerList::on_page(net::Time now, directory::Page page) {
    total_ = std::min(page.total, max_listings);
    const bool ends_answer = page.ends_answer;
    if (page.first <= next_ || early_pages_.size() < max_early_pages) early_pages_[page.first] = std::move(page);

    while (!early_pages_.empty() && early_pages_.begin()->first <= next_) {
        auto node = early_pages_.extract(early_pages_.begin());
        if (node.mapped().next <= next_) continue;
        next_ = node.mapped().next;
        advanced_at_ = now;
        for (directory::Listing& listing : node.mapped().listings) {
            const bool is_wanted = listings_.size() < max_listings && keys_.insert(listing.key).second;
            if (is_wanted) listings_.push_back(std::move(listing));
        }
    }
    ask_again_at_ = now + wait_for_next_page;
    // A repeated answer brings nothing new, and asking for that too would double the traffic from then on.
    if (ends_answer && next_ > asked_for_ && !is_done()) ask(now);
}

}  // namespace scrump::client
