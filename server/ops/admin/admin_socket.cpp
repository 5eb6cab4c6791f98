#include "server/ops/admin/admin_socket.hpp"

namespace scrump::server {
namespace {

constexpr auto socket_name = "admin.sock";

std::string reply_to(const std::optional<std::string>& bytes, const AdminSocket::Handler& handler) {
    const auto request = bytes ? decode_admin_request(*bytes) : std::nullopt;
    return encode(request ? handler(*request) : AdminReply{2, "the server cannot read this request"});
}

}  // namespace

AdminSocket::AdminSocket(platform::EventLoop& loop, const std::filesystem::path& data_folder, Handler handler)
    : listener_(loop, data_folder / socket_name, max_admin_request_bytes,
                [handler = std::move(handler)](const auto& bytes) { return reply_to(bytes, handler); }) {}

AdminReply ask_server(const std::filesystem::path& data_folder, const AdminRequest& request,
                      std::chrono::milliseconds timeout) {
    const std::string question = encode(request);
    if (question.size() > max_admin_request_bytes) {
        return {2, "the command is longer than " + std::to_string(max_admin_request_bytes) + " bytes"};
    }
    const std::filesystem::path file = data_folder / socket_name;
    std::optional<std::string> answer;
    try {
        answer = platform::ask_listener(file, question, timeout);
    } catch (const platform::ListenerUnreachable& error) {
        throw AdminUnreachable("cannot reach a server at " + file.string() + ": " + error.what() +
                               ". Run this as the server's user, with the server's settings");
    }
    const auto reply = answer ? decode_admin_reply(*answer) : std::nullopt;
    if (!reply) throw std::runtime_error("the server did not answer");
    return *reply;
}

}  // namespace scrump::server
