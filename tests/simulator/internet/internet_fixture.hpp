#pragma once

#include <gtest/gtest.h>

#include "tests/simulator/internet/machines.hpp"

namespace scrump::test {

/// An internet with one directory, which is further from each home than the homes are from one another.
struct OneDirectory {
    explicit OneDirectory(std::uint64_t seed = 1) : internet(seed), hub(internet.add<DirectoryMachine>(nullptr)) {
        hub.delay = 20ms;
    }

    /// It has registered by the time that this returns.
    HostMachine& add_host(Router& home, server::DirectoryConfig config = {}) {
        auto& host = internet.add<HostMachine>(&home, hub, std::move(config));
        EXPECT_TRUE(internet.run_until([&] { return host.is_registered(); }));
        return host;
    }
    HostMachine& add_host(server::DirectoryConfig config = {}) {
        return add_host(internet.add_home(), std::move(config));
    }

    GuestMachine& add_guest(Router& home, const HostMachine& host) {
        return internet.add<GuestMachine>(&home, hub, host.code());
    }
    GuestMachine& add_guest(const HostMachine& host) { return add_guest(internet.add_home(), host); }
    CallerMachine& add_caller(Router* home = nullptr) { return internet.add<CallerMachine>(home, hub); }

    bool goes(GuestMachine& guest, client::Path path, net::Duration limit = 3s) {
        return internet.run_until([&] { return guest.client().path() == path; }, limit);
    }

    /// What a new browser is sent.
    std::vector<directory::Listing> list() {
        const auto& browser = internet.add<BrowserMachine>(nullptr, hub);
        EXPECT_TRUE(internet.run_until([&] { return browser.list.is_done(); }));
        EXPECT_EQ(browser.list.problem(), directory::Problem::none);
        return browser.list.listings();
    }

    Internet internet;
    DirectoryMachine& hub;
};

class InternetFixture : public testing::Test, protected OneDirectory {};

}  // namespace scrump::test
