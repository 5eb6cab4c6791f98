#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>

#include "client/desktop/profile/command_line.hpp"
#include "shared/net/time.hpp"

namespace scrump::desktop {

/// Throws std::runtime_error if there is no display. Call it before anything of SFML's, which would abort.
void require_display();

/// The window, and when to draw in it.
class GameWindow {
public:
    GameWindow(const CommandLine& options, const sf::Image& icon, bool fullscreen);

    sf::RenderWindow& target() { return window_; }
    int interface_scale() const;

    // These do nothing unless the value changes. The first returns whether it did.
    bool set_fullscreen(bool fullscreen);
    void set_focused(bool focused);
    void show_pointer(bool shown);

    net::Time next_frame() const { return next_frame_; }
    /// Shows the frame that was started at `started`.
    void present(net::Time started);

private:
    void open();
    bool follows_display() const { return frames_per_second_ == 0 && focused_; }

    sf::RenderWindow window_;
    const sf::Image& icon_;
    sf::Vector2u windowed_size_;
    int frames_per_second_;
    bool fullscreen_;
    bool focused_ = true;
    bool pointer_shown_ = true;
    net::Time next_frame_;
};

}  // namespace scrump::desktop
