#include "client/desktop/profile/stored_file.hpp"

#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include "shared/platform/file.hpp"

namespace scrump::desktop {
namespace fs = std::filesystem;

std::optional<std::string> read_stored(const fs::path& file, std::size_t max_bytes) {
    std::error_code error;
    const auto size = fs::file_size(file, error);
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) return std::nullopt;
    if (error) throw std::system_error(error, "cannot read " + file.string());
    if (size > max_bytes) throw std::runtime_error(file.string() + " is over " + std::to_string(max_bytes) + " bytes");
    std::string contents(size, '\0');
    if (!std::ifstream{file, std::ios::binary}.read(contents.data(), std::ssize(contents))) {
        throw std::system_error(errno, std::generic_category(), "cannot read " + file.string());
    }
    return contents;
}

void write_stored(const fs::path& file, std::string_view contents) {
    // Through a symbolic link, so that a file kept among someone's dotfiles stays there.
    const fs::path target = fs::weakly_canonical(file);
    try {
        platform::write_atomically(target, contents);
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write " + file.string());
    }
}

fs::path set_aside(const fs::path& file) {
    fs::path aside = file.string() + ".damaged";
    for (int number = 2; fs::exists(aside); ++number) aside = file.string() + ".damaged-" + std::to_string(number);
    fs::rename(file, aside);
    return aside;
}

}  // namespace scrump::desktop
