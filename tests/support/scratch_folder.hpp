#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace scrump {

/// A new, empty folder that is removed with its contents.
class ScratchFolder {
public:
    ScratchFolder() {
        if (::mkdtemp(path_.data()) == nullptr) throw std::system_error(errno, std::generic_category());
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path_); }

    std::filesystem::path path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path() / name; }

    std::string write(const std::string& name, std::string_view contents) const {
        std::filesystem::create_directories((*this / name).parent_path());
        std::ofstream(*this / name, std::ios::binary) << contents;
        return (*this / name).string();
    }

    std::string read(const std::string& name) const {
        std::ostringstream contents;
        contents << std::ifstream(*this / name, std::ios::binary).rdbuf();
        return contents.str();
    }

private:
    std::string path_ = (std::filesystem::temp_directory_path() / "scrump-test-XXXXXX").string();
};

}  // namespace scrump
