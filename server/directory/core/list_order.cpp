#include "server/directory/core/list_order.hpp"

#include <algorithm>
#include <tuple>

namespace scrump::directory {
namespace {

constexpr std::chrono::seconds order_lifetime{120};
/// An order serves new readers this long for each registered server, which bounds both the sorting and the memory.
constexpr std::chrono::microseconds reuse_per_server{500};
constexpr std::chrono::milliseconds least_reuse{10};

auto rank_of(const Server& server) {
    const Description& description = server.registration.description;
    const bool has_company = description.people > 0 && description.people < description.capacity;
    return std::tuple{has_company && !description.needs_password, server.verified, description.people};
}

}  // namespace

bool lists_before(const Server& a, const Server& b) { return rank_of(a) > rank_of(b); }

Page page_of(const ListOrder& order, Registry& registry, std::uint32_t first) {
    const auto total = static_cast<std::uint32_t>(order.lookups.size());
    Page page{.first = std::min(first, total), .next = std::min(first, total), .total = total};
    for (std::size_t bytes = 0; page.next < total; ++page.next) {
        const Server* server = registry.find(order.lookups[page.next]);
        if (server == nullptr || !server->is_listed()) continue;
        Listing listing = server->listing();
        bytes += most_bytes_in_page(listing);
        if (bytes > page_listing_bytes) break;
        page.listings.push_back(std::move(listing));
    }
    return page;
}

std::shared_ptr<const ListOrder> ListOrders::newest(net::Time now, const Registry& registry) {
    const auto reuse = std::max<net::Duration>(reuse_per_server * std::ssize(registry.servers()), least_reuse);
    if (!orders_.empty() && now - orders_.back()->made_at < reuse) return orders_.back();

    std::vector<const Server*> listed;
    for (const auto& [key, server] : registry.servers()) {
        if (server.is_listed()) listed.push_back(&server);
    }
    std::ranges::stable_sort(listed, [](const Server* a, const Server* b) { return lists_before(*a, *b); });
    ListOrder order{now};
    order.lookups.reserve(listed.size());
    for (const Server* server : listed) order.lookups.push_back(server->registration.lookup);
    return orders_.emplace_back(std::make_shared<const ListOrder>(std::move(order)));
}

void ListOrders::forget_old(net::Time now) {
    while (!orders_.empty() && now - orders_.front()->made_at > order_lifetime) orders_.pop_front();
}

}  // namespace scrump::directory
