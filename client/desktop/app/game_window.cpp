#include "client/desktop/app/game_window.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/desktop/ui/geometry.hpp"

namespace scrump::desktop {
namespace {

/// A backstop for drivers that ignore vertical sync.
constexpr int fastest_frame_rate = 300;
/// A hidden window can wait a second for each vertical sync, which would starve the connection.
constexpr int unfocused_frame_rate = 60;

/// The largest multiple of 640 x 360 that leaves room for the desktop's own bars, but at least 720p if that fits.
ScreenSize size_to_suit_desktop() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned scale = std::max(std::min(desktop.width / 640, desktop.height * 9 / 10 / 360), 2U);
    return {std::min(640 * scale, desktop.width), std::min(360 * scale, desktop.height)};
}

/// SFML 2.5 centres a window's height on the desktop's width, and only a window manager corrects that.
void keep_on_desktop(sf::Window& window) {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    const sf::Vector2i spare = sf::Vector2i{sf::Vector2u{mode.width, mode.height}} - sf::Vector2i{window.getSize()};
    if (window.getPosition().y > spare.y) window.setPosition({std::max(spare.x / 2, 0), std::max(spare.y / 2, 0)});
}

}  // namespace

GameWindow::GameWindow(const CommandLine& options, const Image& icon, bool fullscreen)
    : window_(std::make_unique<sf::RenderWindow>()),
      target_(*window_),
      icon_(icon),
      windowed_size_(options.window_width != 0 ? ScreenSize{options.window_width, options.window_height}
                                               : size_to_suit_desktop()),
      frames_per_second_(options.frames_per_second),
      fullscreen_(fullscreen) {
    open();
}

GameWindow::~GameWindow() = default;

void GameWindow::open() {
    if (fullscreen_) {
        window_->create(sf::VideoMode::getDesktopMode(), "Scrump", sf::Style::Fullscreen);
    } else {
        window_->create({windowed_size_.width, windowed_size_.height}, "Scrump");
        keep_on_desktop(*window_);
    }
    if (!window_->isOpen()) throw std::runtime_error("cannot open a window");
    window_->setIcon(static_cast<unsigned>(icon_.width), static_cast<unsigned>(icon_.height), icon_.bytes());
    if (follows_display()) window_->setVerticalSyncEnabled(true);
    pointer_shown_ = true;
}

std::optional<WindowEvent> GameWindow::poll(Devices& devices) {
    sf::Event event{};
    if (!window_->pollEvent(event)) return std::nullopt;
    const sf::Vector2i size{window_->getSize()};
    return WindowEvent{.close_requested = event.type == sf::Event::Closed,
                       .input = devices.translate(event, interface_scale(size.x, size.y))};
}

bool GameWindow::set_fullscreen(bool fullscreen) {
    if (std::exchange(fullscreen_, fullscreen) == fullscreen) return false;
    if (fullscreen) windowed_size_ = target_.size();
    open();
    return true;
}

void GameWindow::set_focused(bool focused) {
    if (std::exchange(focused_, focused) != focused) window_->setVerticalSyncEnabled(follows_display());
}

void GameWindow::show_pointer(bool shown) {
    if (std::exchange(pointer_shown_, shown) != shown) window_->setMouseCursorVisible(shown);
}

void GameWindow::present(net::Time started) {
    window_->display();
    const int unasked = focused_ ? fastest_frame_rate : unfocused_frame_rate;
    const auto period =
        net::Duration{std::chrono::seconds{1}} / (frames_per_second_ != 0 ? frames_per_second_ : unasked);
    next_frame_ = std::max(next_frame_ + period, started);
}

}  // namespace scrump::desktop
