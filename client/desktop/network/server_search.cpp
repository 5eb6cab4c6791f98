#include "client/desktop/network/server_search.hpp"

#include <algorithm>
#include <compare>
#include <iterator>
#include <sstream>

#include "shared/text/search_text.hpp"

namespace scrump::desktop {
namespace {

/// A server that has just died takes seconds to fail, so this bounds the player's wait.
constexpr std::size_t max_quick_play_choices = 8;

bool passes(const PublicServer& server, const ServerFilters& filters) {
    const directory::Description& about = server.description();
    if (!filters.mode.empty() && about.mode != filters.mode) return false;
    if (filters.hide_empty && about.people == 0) return false;
    if (filters.hide_full && server.is_full()) return false;
    if (filters.hide_passworded && about.needs_password) return false;
    if (filters.hide_other_versions && !server.is_this_version()) return false;
    return !filters.hide_unverified || server.listing.verified;
}

std::strong_ordering compare_by(ServerOrder order, const PublicServer& left, const PublicServer& right) {
    switch (order) {
        case ServerOrder::ping: return left.ping_ms <=> right.ping_ms;
        case ServerOrder::name: return left.search_text <=> right.search_text;
        case ServerOrder::mode: return left.description().mode <=> right.description().mode;
        case ServerOrder::map: return left.description().map <=> right.description().map;
        case ServerOrder::people: break;
    }
    return right.description().people <=> left.description().people;
}

bool comes_before(ServerOrder order, const PublicServer& left, const PublicServer& right) {
    if (left.is_this_version() != right.is_this_version()) return left.is_this_version();
    for (const ServerOrder each : {order, ServerOrder::people, ServerOrder::ping}) {
        if (const auto result = compare_by(each, left, right); std::is_neq(result)) return std::is_lt(result);
    }
    return false;
}

}  // namespace

std::vector<std::size_t> search_servers(std::span<const PublicServer> servers, const ServerSearch& search) {
    std::istringstream typed{folded(search.words)};
    const std::vector<std::string> words{std::istream_iterator<std::string>{typed}, {}};

    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < servers.size(); ++index) {
        const PublicServer& server = servers[index];
        const auto is_there = [&](const std::string& word) {
            return server.search_text.find(word) != std::string::npos;
        };
        if (search.only_keys && !search.only_keys->contains(server.listing.key)) continue;
        if (passes(server, search.filters) && std::ranges::all_of(words, is_there)) found.push_back(index);
    }
    // Stable, so that equals keep their places as more of the list arrives.
    std::ranges::stable_sort(found, [&](std::size_t left, std::size_t right) {
        return comes_before(search.order, servers[left], servers[right]);
    });
    return found;
}

std::vector<PublicServer> quick_play_choices(std::span<const PublicServer> servers) {
    const ServerSearch open{.filters = {.hide_full = true, .hide_passworded = true, .hide_other_versions = true}};
    std::vector<PublicServer> choices;
    for (const std::size_t index : search_servers(servers, open)) {
        if (choices.size() == max_quick_play_choices) break;
        choices.push_back(servers[index]);
    }
    return choices;
}

}  // namespace scrump::desktop
