#pragma once

#include "server/ops/admin/admin_message.hpp"

/// Reading a command's words. Each function throws std::invalid_argument for bad usage.
namespace scrump::server {

/// The words from `first` on, as one line for players to read.
std::string line_from(const AdminRequest& request, std::size_t first);

/// Unset if there is no such word. `name` is the one in the command's usage.
std::optional<int> number_at(const AdminRequest& request, std::size_t index, std::string_view name, int most);

/// Whether `text` is the start of this key, and long enough not to be so by chance.
bool abbreviates(std::string_view text, std::string_view key);

}  // namespace scrump::server
