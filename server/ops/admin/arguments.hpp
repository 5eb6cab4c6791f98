#pragma once

#include "server/ops/admin/admin_message.hpp"
#include "shared/net/ip_range.hpp"

/// Reading a command's words. Each function throws std::invalid_argument for bad usage.
namespace scrump::server {

/// The words from `first` on, as one line for players to read.
std::string line_from(const AdminRequest& request, std::size_t first);

/// Unset if there is no such word. `name` is the one in the command's usage.
std::optional<int> number_at(const AdminRequest& request, std::size_t index, std::string_view name, int most);

/// When the requested ban ends, in Unix time. Unset for never.
std::optional<std::int64_t> end_of_ban(const AdminRequest& request, std::int64_t banned_at, const std::string& reason);

/// Throws std::runtime_error for a range so wide that it is more likely a slip than a provider's whole.
void refuse_vast_range(const net::IpRange& range);

/// The command as the log shows it.
std::string command_text(const AdminRequest& request);

/// Whether `text` is the start of this key, and long enough not to be so by chance.
bool abbreviates(std::string_view text, std::string_view key);

}  // namespace scrump::server
