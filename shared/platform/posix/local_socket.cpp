#include "shared/platform/local_socket.hpp"

#include <unistd.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "shared/platform/posix/descriptor.hpp"

namespace scrump::platform {
namespace {

namespace asio = boost::asio;
using Local = asio::local::stream_protocol;
using boost::system::error_code;

/// A socket's address holds only about 100 bytes, so one in a deep folder is reached through the open folder.
class SocketAddress {
public:
    explicit SocketAddress(const std::filesystem::path& file) : path_(file.string()) {
        if (path_.size() < sizeof(sockaddr_un::sun_path)) return;
        folder_ = open_folder(file.parent_path());
        path_ = "/proc/self/fd/" + std::to_string(descriptor_of(folder_)) + '/' + file.filename().string();
    }

    Local::endpoint endpoint() const { return path_; }

private:
    File folder_;
    std::string path_;
};

struct Conversation {
    Local::socket socket;
    std::string bytes;
};

}  // namespace

struct LocalListener::Asio {
    Asio(asio::io_context& context, std::filesystem::path socket_file, std::size_t max_bytes, Handler on_request)
        : acceptor(context),
          pause(context),
          file(std::move(socket_file)),
          max_request_bytes(max_bytes),
          handler(std::move(on_request)) {}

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
            const bool whole = error == asio::error::eof;
            talk->bytes = handler(whole ? std::optional{talk->bytes} : std::nullopt);
            asio::async_write(talk->socket, asio::buffer(talk->bytes), [talk](const error_code&, std::size_t) {});
        };
        asio::async_read(talk->socket, asio::dynamic_buffer(talk->bytes, max_request_bytes + 1), reply);
    }

    Local::acceptor acceptor;
    asio::steady_timer pause;
    std::filesystem::path file;
    std::size_t max_request_bytes;
    Handler handler;
};

LocalListener::LocalListener(EventLoop& loop, const std::filesystem::path& file, std::size_t max_request_bytes,
                             Handler handler)
    : asio_(std::make_unique<Asio>(loop.context(), file, max_request_bytes, std::move(handler))) {
    using std::filesystem::perms;
    ::unlink(asio_->file.c_str());  // Left by a process that was killed.
    asio_->acceptor.open();
    if (error_code error; asio_->acceptor.bind(SocketAddress(file).endpoint(), error)) {
        throw std::runtime_error(asio_->file.string() + ": " + error.message());
    }
    // Nobody can connect until it listens, so it is never open to others.
    std::filesystem::permissions(asio_->file, perms::owner_read | perms::owner_write);
    asio_->acceptor.listen();
    asio_->accept();
}

LocalListener::~LocalListener() { ::unlink(asio_->file.c_str()); }

std::optional<std::string> ask_listener(const std::filesystem::path& file, const std::string& request,
                                        std::chrono::milliseconds timeout) {
    asio::io_context context;
    Local::socket socket(context);
    if (error_code error; socket.connect(SocketAddress(file).endpoint(), error))
        throw ListenerUnreachable(error.message());
    asio::write(socket, asio::buffer(request));
    socket.shutdown(Local::socket::shutdown_send);

    std::string reply;
    bool ended = false;
    asio::async_read(socket, asio::dynamic_buffer(reply), [&](const error_code&, std::size_t) { ended = true; });
    context.run_for(timeout);
    if (!ended) return std::nullopt;
    return reply;
}

}  // namespace scrump::platform
