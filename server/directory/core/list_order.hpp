#pragma once

#include <deque>
#include <memory>

#include "server/directory/core/registry.hpp"

namespace scrump::directory {

/// Whether `a` belongs before `b` in the list: servers with people and room for more, then the verified, then by
/// people.
bool lists_before(const Server& a, const Server& b);

/// The listed servers' order at one moment. A reader keeps to one from page to page, so that no server is skipped or
/// repeated when another overtakes it.
struct ListOrder {
    net::Time made_at;
    std::vector<Lookup> lookups;
};

/// The page that starts at the place `first`, with each server as it is now.
Page page_of(const ListOrder& order, Registry& registry, std::uint32_t first);

/// Makes orders no more often than their size allows, and keeps each for as long as a reader may need it.
class ListOrders {
public:
    std::shared_ptr<const ListOrder> newest(net::Time now, const Registry& registry);
    void forget_old(net::Time now);

private:
    std::deque<std::shared_ptr<const ListOrder>> orders_;
};

}  // namespace scrump::directory
