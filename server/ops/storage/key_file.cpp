#include "server/ops/storage/key_file.hpp"

#include <fstream>
#include <sstream>

#include "server/ops/storage/refused_file.hpp"
#include "shared/platform/file.hpp"

namespace scrump::server {
namespace {

/// The file is this word, a space, and the secret in hexadecimal.
constexpr std::string_view format_tag = "scrump-server-key-1";
constexpr int longest_key_file = 1024;

net::Secret read_secret(const std::filesystem::path& file) {
    std::ifstream stream(file);
    if (!stream) throw RefusedFile(file.string() + ": cannot be read: " + std::generic_category().message(errno));
    std::string text(longest_key_file, '\0');
    text.resize(static_cast<std::size_t>(stream.read(text.data(), longest_key_file).gcount()));
    const auto secret = parse_key_text(text);
    if (!secret) {
        throw RefusedFile(file.string() + ": is damaged, or from a newer version. Restore it from a backup, " +
                          "or remove it to get a new key, which returning players will be asked to accept");
    }
    return *secret;
}

void write_secret(const std::filesystem::path& file, const net::Secret& secret) {
    const std::string text = key_text(secret);
    const std::string draft = file.string() + ".new";
    if (const std::error_code error = platform::create_private_file(draft).write(text).error) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw std::system_error(error);
    }
    platform::replace_durably(draft, file);
}

}  // namespace

std::string key_text(const net::Secret& secret) { return std::string(format_tag) + ' ' + net::to_hex(secret) + '\n'; }

std::optional<net::Secret> parse_key_text(const std::string& text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::istringstream words(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    std::string tag;
    std::string digits;
    words >> tag >> digits;
    if (tag != format_tag) return std::nullopt;
    return net::key_from_hex(digits);
}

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
