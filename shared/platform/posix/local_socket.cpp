#include "shared/platform/local_socket.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <cstring>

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

/// Bytes, and room for descriptors, in the form that `sendmsg` and `recvmsg` take. Asio has no call for descriptors.
struct FileMessage {
    explicit FileMessage(std::span<char> bytes) : part{bytes.data(), bytes.size()} {
        header.msg_iov = &part;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
        header.msg_controllen = control.size();
    }

    iovec part;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(LocalReply::max_files * sizeof(int))> control{};
    msghdr header{};
};

/// Nothing has been sent on the socket yet, so this cannot block.
bool send_with_files(Local::socket& socket, char byte, const SharedFiles& files) {
    if (files.size() > LocalReply::max_files) return false;
    FileMessage message({&byte, 1});
    message.header.msg_controllen = CMSG_SPACE(files.size() * sizeof(int));
    cmsghdr* const rights = CMSG_FIRSTHDR(&message.header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(files.size() * sizeof(int));
    for (std::size_t index = 0; index < files.size(); ++index) {
        const int descriptor = descriptor_of(*files[index]);
        std::memcpy(CMSG_DATA(rights) + (index * sizeof(int)), &descriptor, sizeof(int));
    }
    return ::sendmsg(socket.native_handle(), &message.header, MSG_NOSIGNAL) == 1;
}

void send_reply(const std::shared_ptr<Conversation>& talk, LocalReply reply) {
    talk->bytes = std::move(reply.bytes);
    if (!reply.files.empty()) {
        if (!send_with_files(talk->socket, talk->bytes.front(), reply.files)) return;
        talk->bytes.erase(0, 1);
    }
    asio::async_write(talk->socket, asio::buffer(talk->bytes), [talk](const error_code&, std::size_t) {});
}

/// Adds what has arrived to `reply`. False at its end.
bool receive_part(Local::socket& socket, LocalReply& reply) {
    std::array<char, 16384> bytes{};
    FileMessage message(bytes);
    const ssize_t count = ::recvmsg(socket.native_handle(), &message.header, 0);
    if (count <= 0) return count < 0 && errno == EINTR;
    reply.bytes.append(bytes.data(), static_cast<std::size_t>(count));

    const cmsghdr* const rights = CMSG_FIRSTHDR(&message.header);
    if (rights == nullptr || rights->cmsg_type != SCM_RIGHTS) return true;
    for (std::size_t offset = 0; CMSG_LEN(offset) < rights->cmsg_len; offset += sizeof(int)) {
        int descriptor = -1;
        std::memcpy(&descriptor, CMSG_DATA(rights) + offset, sizeof(int));
        reply.files.push_back(std::make_shared<File>(Handle{descriptor}));
    }
    return true;
}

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
            handler(whole ? std::optional{talk->bytes} : std::nullopt,
                    [talk](LocalReply answer) { send_reply(talk, std::move(answer)); });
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

std::optional<LocalReply> ask_listener(const std::filesystem::path& file, const std::string& request,
                                       std::chrono::milliseconds timeout) {
    asio::io_context context;
    Local::socket socket(context);
    if (error_code error; socket.connect(SocketAddress(file).endpoint(), error))
        throw ListenerUnreachable(error.message());
    asio::write(socket, asio::buffer(request));
    socket.shutdown(Local::socket::shutdown_send);

    LocalReply reply;
    for (const net::Time deadline = now() + timeout; now() < deadline;) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - now());
        pollfd watched{socket.native_handle(), POLLIN, 0};
        const bool has_news = ::poll(&watched, 1, std::max(0, static_cast<int>(left.count()))) > 0;
        if (has_news && !receive_part(socket, reply)) return reply;
    }
    return std::nullopt;
}

}  // namespace scrump::platform
