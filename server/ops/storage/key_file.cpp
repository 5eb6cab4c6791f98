#include "server/ops/storage/key_file.hpp"

#include <fstream>
#include <iomanip>

#include "server/ops/storage/refused_file.hpp"
#include "shared/platform/file.hpp"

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
    if (const std::error_code error = platform::create_private_file(draft).write(text).error) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw std::system_error(error);
    }
    platform::replace_durably(draft, file);
}

}  // namespace

net::KeyPair load_or_create_key(const std::filesystem::path& file) {
    std::error_code unreachable;
    // A link to nowhere is a key that has gone missing.
    if (exists(symlink_status(file, unreachable))) return net::KeyPair::from_secret(read_secret(file));

    const net::Secret secret = net::random_secret();
    try {
        write_secret(file, secret);
    } catch (const std::system_error& error) {
        throw RefusedFile("cannot save the server's new key in " + file.string() + ": " + error.code().message());
    }
    return net::KeyPair::from_secret(secret);
}

}  // namespace scrump::server
