#include "client/desktop/network/host_invite.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace scrump::desktop {

std::optional<HostInvite> read_host_invite(std::string_view json) try {
    const auto file = nlohmann::json::parse(json);
    const auto text_at = [&](const char* name) { return file.at(name).get<std::string>(); };
    const directory::Invite local = directory::parse_invite(text_at("local_invite"));
    const std::string text = text_at("invite");
    const std::string reach = text_at("reach");
    const std::string message = text_at("message");
    return HostInvite{text, local, reach, message};
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

std::string without_invites(std::string text) {
    constexpr std::string_view scheme = "scrump://";
    for (auto start = text.find(scheme); start != std::string::npos; start = text.find(scheme, start)) {
        start += scheme.size();
        const auto end = text.find_first_of(" \"", start);
        text.replace(start, end == std::string::npos ? end : end - start, "…");
    }
    return text;
}

}  // namespace scrump::desktop
