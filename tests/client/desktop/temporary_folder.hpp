#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "shared/net/keys.hpp"

namespace scrump::desktop {

class TemporaryFolder {
public:
    TemporaryFolder() { std::filesystem::create_directories(path_); }
    ~TemporaryFolder() { std::filesystem::remove_all(path_); }

    const std::filesystem::path& path() const { return path_; }
    void write(const std::string& name, const std::string& contents) const { std::ofstream{path_ / name} << contents; }
    std::string read(const std::string& name) const {
        std::ostringstream contents;
        contents << std::ifstream{path_ / name}.rdbuf();
        return contents.str();
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("scrump-" + net::to_hex(net::random_secret()));
};

}  // namespace scrump::desktop
