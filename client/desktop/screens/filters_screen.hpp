#pragma once

#include "client/desktop/network/server_search.hpp"
#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// Changes the filters of the browser under it.
class FiltersScreen final : public MenuScreen {
public:
    FiltersScreen(Services& shared, ServerFilters& filters) : MenuScreen(shared), filters_(filters) {}

    std::string name() const override { return "filters"; }

private:
    MenuPage page() override;
    MenuRow mode_row();

    ServerFilters& filters_;
};

}  // namespace scrump::desktop
