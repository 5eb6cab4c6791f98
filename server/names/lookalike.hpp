#pragma once

#include <array>
#include <string>
#include <string_view>

namespace scrump::server {

/// What is left of a name without all that a reader can miss: case, spaces, accents, invisible characters, and which
/// of several like letters was used (the skeleton of Unicode's UTS #39, from ICU).
///
/// It takes two, because case and likeness do not commute: "Ian" is like "lan" as written, and like "ian" once folded.
using Skeletons = std::array<std::string, 2>;
Skeletons skeletons_of(std::string_view name);

bool look_alike(std::string_view one, std::string_view other);

/// Whether it, or its first words, read as the mark on the server's own lines, with any punctuation round it.
bool poses_as_the_server(std::string_view name);

}  // namespace scrump::server
