#include "server/ops/admin/admin_socket.hpp"

#include <fcntl.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "server/ops/storage/descriptor.hpp"

namespace scrump::server {
namespace {

namespace asio = boost::asio;
using Local = asio::local::stream_protocol;
using boost::system::error_code;

constexpr auto socket_name = "admin.sock";

/// A socket's address holds only about 100 bytes, so one in a deep folder is reached through the open folder.
class SocketAddress {
public:
    explicit SocketAddress(const std::filesystem::path& folder) : path_((folder / socket_name).string()) {
        if (path_.size() < sizeof(sockaddr_un::sun_path)) return;
        folder_ = Descriptor{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
        path_ = "/proc/self/fd/" + std::to_string(folder_.number()) + '/' + socket_name;
    }

    Local::endpoint endpoint() const { return path_; }

private:
    Descriptor folder_;
    std::string path_;
};

struct Conversation {
    Local::socket socket;
    std::string bytes;
};

}  // namespace

struct AdminSocket::Listener {
    Listener(asio::io_context& context, std::filesystem::path socket_file, Handler on_request)
        : acceptor(context), pause(context), file(std::move(socket_file)), handler(std::move(on_request)) {}

    void accept() {
        acceptor.async_accept([this](const error_code& error, Local::socket socket) {
            if (error == asio::error::operation_aborted) return;
            if (!error) serve(std::make_shared<Conversation>(Conversation{std::move(socket), {}}));
            // With no descriptors left, accepting fails at once and would spin.
            pause.expires_after(std::chrono::milliseconds{error ? 100 : 0});
            pause.async_wait([this](const error_code& cancelled) {
                if (!cancelled) accept();
            });
        });
    }

    void serve(const std::shared_ptr<Conversation>& talk) {
        const auto reply = [this, talk](const error_code& error, std::size_t) {
            const auto request = error == asio::error::eof ? decode_admin_request(talk->bytes) : std::nullopt;
            talk->bytes = encode(request ? handler(*request) : AdminReply{2, "the server cannot read this request"});
            asio::async_write(talk->socket, asio::buffer(talk->bytes), [talk](const error_code&, std::size_t) {});
        };
        asio::async_read(talk->socket, asio::dynamic_buffer(talk->bytes, max_admin_request_bytes + 1), reply);
    }

    Local::acceptor acceptor;
    asio::steady_timer pause;
    std::filesystem::path file;
    Handler handler;
};

AdminSocket::AdminSocket(platform::EventLoop& loop, const std::filesystem::path& data_folder, Handler handler)
    : listener_(std::make_unique<Listener>(loop.context(), data_folder / socket_name, std::move(handler))) {
    using std::filesystem::perms;
    ::unlink(listener_->file.c_str());  // Left by a server that was killed.
    listener_->acceptor.open();
    if (error_code error; listener_->acceptor.bind(SocketAddress(data_folder).endpoint(), error)) {
        throw std::runtime_error(listener_->file.string() + ": " + error.message());
    }
    // Nobody can connect until it listens, so it is never open to others.
    std::filesystem::permissions(listener_->file, perms::owner_read | perms::owner_write);
    listener_->acceptor.listen();
    listener_->accept();
}

AdminSocket::~AdminSocket() { ::unlink(listener_->file.c_str()); }

AdminReply ask_server(const std::filesystem::path& data_folder, const AdminRequest& request,
                      std::chrono::milliseconds timeout) {
    const std::string question = encode(request);
    if (question.size() > max_admin_request_bytes) {
        return {2, "the command is longer than " + std::to_string(max_admin_request_bytes) + " bytes"};
    }
    asio::io_context context;
    Local::socket socket(context);
    if (error_code error; socket.connect(SocketAddress(data_folder).endpoint(), error)) {
        throw AdminUnreachable("cannot reach a server at " + (data_folder / socket_name).string() + ": " +
                               error.message() + ". Run this as the server's user, with the server's settings");
    }
    asio::write(socket, asio::buffer(question));
    socket.shutdown(Local::socket::shutdown_send);

    std::string answer;
    std::optional<AdminReply> reply;
    asio::async_read(socket, asio::dynamic_buffer(answer),
                     [&](const error_code&, std::size_t) { reply = decode_admin_reply(answer); });
    context.run_for(timeout);
    if (!reply) throw std::runtime_error("the server did not answer");
    return *reply;
}

}  // namespace scrump::server
