#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "client/desktop/world/asset_files.hpp"

namespace scrump::desktop {

/// An empty folder for `--assets`, removed after the test.
class ReplacementFolder : public testing::Test {
protected:
    void SetUp() override {
        std::string pattern = testing::TempDir() + "scrump-assets-XXXXXX";
        ASSERT_NE(::mkdtemp(pattern.data()), nullptr);
        folder = pattern;
    }
    void TearDown() override { std::filesystem::remove_all(folder); }

    void write(const std::string& name, std::string_view bytes) {
        std::ofstream(folder / name, std::ios::binary) << bytes;
    }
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

    std::filesystem::path folder;
};

}  // namespace scrump::desktop
