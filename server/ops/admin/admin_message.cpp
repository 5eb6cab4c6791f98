#include "server/ops/admin/admin_message.hpp"

namespace scrump::server {
namespace {

constexpr std::string_view tag = "scrump-admin-2";

}  // namespace

std::string encode(const AdminRequest& request) {
    std::string bytes = std::string(tag) + '\0' + (request.json ? "json" : "text") + '\0';
    bytes += request.working_folder.string() + '\0';
    bytes += (request.ban_length ? '=' + *request.ban_length : "") + '\0';
    bytes += std::string(request.confirmed ? "yes" : "no") + '\0';
    for (const std::string& word : request.words) bytes += word + '\0';
    return bytes;
}

std::string encode(const AdminReply& reply) { return std::to_string(reply.exit_status) + reply.text; }

std::optional<AdminRequest> decode_admin_request(std::string_view bytes) {
    if (!bytes.ends_with('\0')) return std::nullopt;
    std::vector<std::string> parts;
    while (!bytes.empty()) {
        parts.emplace_back(bytes.substr(0, bytes.find('\0')));
        bytes.remove_prefix(parts.back().size() + 1);
    }
    if (parts.size() < 5 || parts[0] != tag) return std::nullopt;
    return AdminRequest{.words = {parts.begin() + 5, parts.end()},
                        .json = parts[1] == "json",
                        .working_folder = parts[2],
                        .ban_length = parts[3].empty() ? std::nullopt : std::optional{parts[3].substr(1)},
                        .confirmed = parts[4] == "yes"};
}

std::optional<AdminReply> decode_admin_reply(std::string_view bytes) {
    if (bytes.empty() || bytes[0] < '0' || bytes[0] > '2') return std::nullopt;
    return AdminReply{bytes[0] - '0', std::string(bytes.substr(1))};
}

}  // namespace scrump::server
