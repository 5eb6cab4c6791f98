#include "client/desktop/screens/host_screen.hpp"

#include <cctype>

#include "client/desktop/screens/connection_screen.hpp"
#include "shared/config/password.hpp"
#include "shared/map/tiled/load_map.hpp"

namespace scrump::desktop {
namespace {

constexpr int most_bots = 15;
constexpr int longest_round_minutes = 10;

/// Short enough to read out, with no letters or digits that look alike. At a few guesses a second it lasts years.
std::string made_up_password() {
    constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz23456789";
    net::SecretSource random(net::random_secret());
    std::string password(6, ' ');
    for (char& letter : password) letter = letters[random.next_number() % letters.size()];
    return password;
}

std::string map_label(std::string name) {
    if (name.empty()) return "Each in turn";
    name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
    return name;
}

}  // namespace

HostScreen::HostScreen(Services& shared, bool for_friends)
    : MenuScreen(shared),
      hosting_{.for_friends = for_friends},
      maps_(bundled_map_names()),
      password_(max_password_bytes + 1, for_friends ? made_up_password() : "") {
    maps_.insert(maps_.begin(), "");
}

MenuPage HostScreen::page() {
    const int minutes = hosting_.round_seconds / 60;
    MenuPage page{.title = hosting_.for_friends ? "Host for friends" : "Play against bots", .back = closer()};
    page.rows = {
        button("Start", [this] { start(); }),
        choice("Map", map_label(maps_[map_]),
               [this](int step) { map_ = cycled(map_, step, static_cast<int>(maps_.size())); }),
        choice("Mode", std::string(traits_of(hosting_.mode).label),
               [this](int step) {
                   hosting_.mode =
                       static_cast<Mode>(cycled(static_cast<int>(hosting_.mode), step, std::ssize(mode_traits)));
               }),
        choice(
            "Bots", std::to_string(hosting_.bots),
            [this](int step) { hosting_.bots = cycled(hosting_.bots, step, most_bots + 1); },
            hosting_.for_friends ? "A bot gives up its place when a friend joins" : ""),
        choice("Round", std::to_string(minutes) + " min",
               [this, minutes](int step) {
                   hosting_.round_seconds = 60 * (1 + cycled(minutes - 1, step, longest_round_minutes));
               }),
    };
    if (hosting_.for_friends) {
        page.message = "Friends on your network will find you under Join a game. Others need UDP port " +
                       std::to_string(net::default_port) + " forwarded to this computer.";
        if (password_is_too_long()) page.message = "That is longer than any password can be.";
        page.rows.push_back({.kind = MenuRow::Kind::field,
                             .label = "Password",
                             .value = "None",
                             .help = "Tell your friends. With none, anyone who can reach you can join",
                             .field = &password_});
    }
    page.rows.push_back(button("Back", closer()));
    return page;
}

bool HostScreen::password_is_too_long() const { return password_.text().size() > max_password_bytes; }

void HostScreen::start() {
    if (password_is_too_long()) return;
    hosting_.map = maps_[map_];
    hosting_.password = password_.text();
    hosting_.password.erase(hosting_.password.find_last_not_of(' ') + 1);
    hosting_.password.erase(0, hosting_.password.find_first_not_of(' '));
    services.open<ConnectionScreen>(Destination{.password = hosting_.password, .hosting = hosting_});
}

}  // namespace scrump::desktop
