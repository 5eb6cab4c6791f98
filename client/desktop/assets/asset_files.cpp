#include "client/desktop/assets/asset_files.hpp"

#include <cstdint>
#include <fstream>
#include <span>

#include "shared/text/embedded_file.hpp"

namespace scrump {
std::span<const EmbeddedFile> built_in_assets();
}

namespace scrump::desktop {
namespace {

constexpr std::uintmax_t max_file_bytes = 16 << 20;

std::string read_file(const std::filesystem::path& path) {
    std::error_code failure;
    const auto size = std::filesystem::file_size(path, failure);
    if (failure) throw AssetError(path.string() + ": " + failure.message());
    if (size > max_file_bytes) throw AssetError(path.string() + ": is larger than the limit of 16 MiB");
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw AssetError(path.string() + ": cannot be read");
    }
    return bytes;
}

}  // namespace

AssetFiles::AssetFiles(const std::filesystem::path& folder) : folder_(folder) {
    std::error_code failure;
    if (!std::filesystem::is_directory(folder, failure)) {
        throw AssetError(folder.string() + ": " + (failure ? failure.message() : "is not a folder"));
    }
    for (const auto& file : built_in_assets()) {
        const auto path = folder / file.name;
        if (std::filesystem::exists(path, failure) || failure) replacements_.emplace(file.name, read_file(path));
    }
    if (replacements_.empty()) {
        throw AssetError(folder.string() + ": holds no file with the name of an asset, such as player.png or bark.wav");
    }
}

std::string_view AssetFiles::contents(std::string_view name) const {
    if (const auto found = replacements_.find(name); found != replacements_.end()) return found->second;
    for (const auto& file : built_in_assets()) {
        if (file.name == name) return file.contents;
    }
    throw error(name, "there is no such asset");
}

AssetError AssetFiles::error(std::string_view name, std::string_view cause) const {
    const auto source = replacements_.contains(name) ? (folder_ / name).string() : "built-in " + std::string(name);
    return AssetError{source + ": " + std::string(cause)};
}

}  // namespace scrump::desktop
