#include "server/storage/key_file.hpp"

#include <fcntl.h>

#include <fstream>
#include <iomanip>

#include "server/storage/data_folder.hpp"
#include "server/storage/refused_file.hpp"

namespace scrump::server {
namespace {

/// The file is this word, a space, and the secret in hexadecimal.
constexpr std::string_view format_tag = "scrump-server-key-1";

net::Secret read_secret(const std::filesystem::path& file) {
    std::ifstream stream(file);
    if (!stream) throw RefusedFile(file.string() + ": cannot be read: " + std::generic_category().message(errno));
    std::string tag;
    std::string digits;
    stream >> std::setw(128) >> tag >> std::setw(128) >> digits;
    const auto secret = net::key_from_hex(digits);
    if (tag != format_tag || !secret) {
        throw RefusedFile(file.string() + ": is damaged, or from a newer version. Restore it from a backup, " +
                          "or remove it to get a new key, which returning players will be asked to accept");
    }
    return *secret;
}

void write_secret(const std::filesystem::path& file, const net::Secret& secret) {
    const std::string text = std::string(format_tag) + ' ' + net::to_hex(secret) + '\n';
    const std::string draft = file.string() + ".new";
    ::unlink(draft.c_str());
    const Descriptor out{::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR)};
    if (!out || ::write(out.number(), text.data(), text.size()) != std::ssize(text)) {
        const int cause = errno;
        ::unlink(draft.c_str());
        throw std::system_error(cause, std::generic_category());
    }
    replace_durably(draft, file);
}

}  // namespace

net::KeyPair load_or_create_key(const std::filesystem::path& file, Log& log) {
    std::error_code unreachable;
    if (std::filesystem::exists(file, unreachable)) return net::KeyPair::from_secret(read_secret(file));

    const net::Secret secret = net::random_secret();
    try {
        write_secret(file, secret);
    } catch (const std::system_error& error) {
        log.error("cannot save the key, so it will change at the next start",
                  {{"path", file.string()}, {"cause", error.code().message()}});
    }
    return net::KeyPair::from_secret(secret);
}

}  // namespace scrump::server
