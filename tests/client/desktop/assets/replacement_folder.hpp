#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "client/desktop/assets/asset_files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace scrump::desktop {

/// An empty folder for `--assets`, removed after the test.
class ReplacementFolder : public testing::Test {
protected:
    void write(const std::string& name, std::string_view bytes) { scratch.write(name, bytes); }
    static std::string built_in(const std::string& name) { return std::string(AssetFiles().contents(name)); }

    /// What AssetError says when `load` is given the folder, without the folder's path.
    template <typename Load>
    std::string complaint(Load load) {
        try {
            load(AssetFiles(folder));
        } catch (const AssetError& error) {
            const std::string message = error.what();
            return message.starts_with(folder.string()) ? message.substr(folder.string().size()) : message;
        }
        return "no complaint";
    }

    ScratchFolder scratch;
    std::filesystem::path folder = scratch.path();
};

}  // namespace scrump::desktop
