#include "server/ops/admin/admin_socket.hpp"

namespace scrump::server {
namespace {

void reply_to(const std::optional<std::string>& bytes, const AdminSocket::Handler& handler,
              platform::LocalListener::Respond send) {
    const AdminRespond respond = [send = std::move(send)](const AdminReply& reply) {
        send({encode(reply), reply.files});
    };
    const auto request = bytes ? decode_admin_request(*bytes) : std::nullopt;
    if (!request) return respond({2, "the server cannot read this request"});
    handler(*request, respond);
}

}  // namespace

AdminSocket::AdminSocket(platform::EventLoop& loop, const std::filesystem::path& data_folder, Handler handler,
                         const char* name)
    : listener_(
          loop, data_folder / name, max_admin_request_bytes,
          [handler = std::move(handler)](const auto& bytes, auto send) { reply_to(bytes, handler, std::move(send)); }) {
}

AdminReply ask_server(const std::filesystem::path& data_folder, const AdminRequest& request,
                      std::chrono::milliseconds timeout, const char* socket_name) {
    const std::string question = encode(request);
    if (question.size() > max_admin_request_bytes) {
        return {2, "the command is longer than " + std::to_string(max_admin_request_bytes) + " bytes"};
    }
    const std::filesystem::path file = data_folder / socket_name;
    std::optional<platform::LocalReply> answer;
    try {
        answer = platform::ask_listener(file, question, timeout);
    } catch (const platform::ListenerUnreachable& error) {
        throw AdminUnreachable(
            "cannot reach a server at " + file.string() + ": " + error.what() +
            ". Run this as the server's user, with the settings that it started with, or give its --data-dir");
    }
    if (!answer) throw std::runtime_error("the server did not answer");
    auto reply = decode_admin_reply(answer->bytes);
    if (!reply) throw std::runtime_error("the server stopped before it had carried out the command");
    reply->files = std::move(answer->files);
    return *reply;
}

}  // namespace scrump::server
