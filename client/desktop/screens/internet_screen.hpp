#pragma once

#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// The settings for play beyond the LAN: the directories, and relay only.
class InternetScreen final : public MenuScreen {
public:
    explicit InternetScreen(Services& shared);

    std::string name() const override { return "internet"; }

private:
    MenuPage page() override;
    void add(std::string_view text);
    void remove(const net::Address& address);
    void choose(std::vector<net::Address> directories);

    TextField address_;
    std::string problem_;
};

/// Stands in for a screen that needs a directory, until there is one.
MenuPage no_directory_page(std::string title, Services& services, const std::function<void()>& back);

}  // namespace scrump::desktop
