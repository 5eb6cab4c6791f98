#include "server/directory/ops/public_list.hpp"

#include <fmt/format.h>

#include <ranges>

#include "server/ops/http/html.hpp"
#include "server/ops/logging/log_line.hpp"
#include "shared/directory/invite.hpp"

namespace scrump::directory {
namespace {

auto listed_among(std::span<const ServerRecord> servers) {
    return servers | std::views::filter(&ServerRecord::listed) | std::views::transform(&ServerRecord::listing);
}

std::string invite_with_gap(const Listing& listing) { return AddressedText::gap + to_string(listing.code); }

std::string list_json(std::span<const ServerRecord> servers) {
    std::string text = R"({"servers":[)";
    for (const Listing& listing : listed_among(servers)) {
        const Description& about = listing.description;
        if (!text.ends_with('[')) text += ',';
        fmt::format_to(std::back_inserter(text),
                       R"({{"name":{},"key":"{}","invite":"{}","players":{},"bots":{},"capacity":{},"version":{},)"
                       R"("protocol":{},"verified":{}}})",
                       server::quote(about.name), net::to_hex(listing.key.bytes), invite_with_gap(listing),
                       about.people, about.bots, about.capacity, server::quote(about.release), about.protocol,
                       listing.verified);
    }
    text += "]}\n";
    return text;
}

/// The mark has a cell of its own, so that no name can imitate it.
std::string row_for(const Listing& listing) {
    using server::html_name;
    const Description& about = listing.description;
    return fmt::format(
        "<tr><td>{0}<td>{1}<br><small>{2} on {3}, version {4}{5}</small><td class=number>{6}/{7}<td class=number>{8}"
        "<td><a href=\"{9}\"><code>{9}</code></a>\n",
        listing.verified ? "<strong>Yes</strong>" : "", html_name(about.name), html_name(about.mode),
        html_name(about.map), html_name(about.release), about.needs_password ? ", needs a password" : "", about.people,
        about.capacity, about.bots, invite_with_gap(listing));
}

std::string list_page(std::span<const ServerRecord> servers) {
    std::string rows;
    std::size_t count = 0;
    std::int64_t people = 0;
    for (const Listing& listing : listed_among(servers)) {
        if (++count <= PublicList::most_on_the_page) rows += row_for(listing);
        people += listing.description.people;
    }
    const std::string table =
        server::html_table("<th>Verified<th>Server<th class=number>People<th class=number>Bots<th>Invite", rows,
                           "No public server is running.");
    const std::string shown = count > PublicList::most_on_the_page
                                  ? fmt::format(" These are the first {}.", PublicList::most_on_the_page)
                                  : "";
    // The link is relative, so that a proxy can serve the page under any path.
    return server::html_page("Scrump servers", fmt::format(R"html(<h1>Scrump servers</h1>
<p>Servers: {}. People playing: {}.{} To join, follow an invite, or paste it into the game.</p>
{}<footer>A Scrump directory. Each server gives its own name and numbers. As JSON: <a href="servers">every server</a>.</footer>
)html",
                                                           count, people, shown, table));
}

}  // namespace

PublicList::PublicList(std::span<const ServerRecord> servers) : page(list_page(servers)), json(list_json(servers)) {}

std::string invite_start(const net::Address& directory) {
    const std::string invite = to_string(Invite{directory});
    return invite.substr(0, invite.rfind('/') + 1);
}

}  // namespace scrump::directory
