#include "client/desktop/input/devices.hpp"

#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/Joystick.hpp>
#include <array>
#include <utility>

#include "shared/text/unicode.hpp"

namespace scrump::desktop {
namespace {

using Key = sf::Keyboard;
using Kind = InputEvent::Kind;

// clang-format off
constexpr auto named_keys = std::to_array<std::pair<Key::Key, const char*>>({
    {Key::Escape, "Escape"}, {Key::Space, "Space"}, {Key::Enter, "Enter"}, {Key::Tab, "Tab"}, {Key::Pause, "Pause"},
    {Key::Left, "Left"}, {Key::Right, "Right"}, {Key::Up, "Up"}, {Key::Down, "Down"},
    {Key::LShift, "Shift"}, {Key::LControl, "Ctrl"}, {Key::LAlt, "Alt"}, {Key::Menu, "Menu"},
    {Key::RShift, "Right Shift"}, {Key::RControl, "Right Ctrl"}, {Key::RAlt, "Right Alt"},
    {Key::Backspace, "Backspace"}, {Key::Delete, "Delete"}, {Key::Insert, "Insert"},
    {Key::Home, "Home"}, {Key::End, "End"}, {Key::PageUp, "Page Up"}, {Key::PageDown, "Page Down"},
    {Key::LBracket, "["}, {Key::RBracket, "]"}, {Key::Semicolon, ";"}, {Key::Comma, ","}, {Key::Period, "."},
    {Key::Quote, "'"}, {Key::Slash, "/"}, {Key::Backslash, "\\"}, {Key::Tilde, "`"}, {Key::Equal, "="},
    {Key::Hyphen, "-"}, {Key::Add, "Num +"}, {Key::Subtract, "Num -"}, {Key::Multiply, "Num *"}, {Key::Divide, "Num /"},
});
// clang-format on

/// Empty for a key that has no name.
std::string name_of(Key::Key key) {
    if (key >= Key::A && key <= Key::Z) return {static_cast<char>('A' + (key - Key::A))};
    if (key >= Key::Num0 && key <= Key::Num9) return std::to_string(key - Key::Num0);
    if (key >= Key::Numpad0 && key <= Key::Numpad9) return "Num " + std::to_string(key - Key::Numpad0);
    if (key >= Key::F1 && key <= Key::F15) return "F" + std::to_string(key - Key::F1 + 1);
    for (const auto& [code, name] : named_keys) {
        if (code == key) return name;
    }
    return {};
}

std::optional<InputEvent> typed(char32_t character) {
    constexpr char32_t control_v = 0x16;
    if (character == control_v) return InputEvent{.kind = Kind::text, .text = read_clipboard()};
    if (character < U' ') return std::nullopt;
    return InputEvent{.kind = Kind::text, .text = to_utf8({&character, 1})};
}

GamepadState read_gamepad(unsigned index) {
    const auto axis = [&](sf::Joystick::Axis which) { return sf::Joystick::getAxisPosition(index, which) / 100; };
    GamepadState pad{axis(sf::Joystick::X), axis(sf::Joystick::Y), axis(sf::Joystick::PovX), axis(sf::Joystick::PovY)};
    for (unsigned button = 0; button < sf::Joystick::getButtonCount(index); ++button) {
        if (sf::Joystick::isButtonPressed(index, button)) pad.buttons |= 1U << button;
    }
    return pad;
}

}  // namespace

bool is_key_name(std::string_view name) {
    for (int key = 0; key < Key::KeyCount; ++key) {
        if (name_of(static_cast<Key::Key>(key)) == name) return true;
    }
    return gamepads_have_key(name);
}

std::string read_clipboard() {
    const sf::String text = sf::Clipboard::getString();
    return to_utf8(std::u32string{text.begin(), text.end()});
}

void write_clipboard(std::string_view text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

std::optional<InputEvent> Devices::translate(const sf::Event& event, int scale) {
    switch (event.type) {
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased: return key_event(event);
        case sf::Event::TextEntered: return typed(event.text.unicode);
        case sf::Event::GainedFocus: focused_ = true; return std::nullopt;
        case sf::Event::LostFocus: focused_ = false; return release_all();
        default: return mouse_event(event, scale);
    }
}

InputEvent Devices::release_all() {
    dragging_ = false;
    keys_down_.clear();
    return {.kind = Kind::focus_lost};
}

std::optional<InputEvent> Devices::key_event(const sf::Event& event) {
    const std::string key = name_of(event.key.code);
    if (key.empty()) return std::nullopt;
    if (event.type == sf::Event::KeyReleased) {
        keys_down_.erase(key);
        return InputEvent{.kind = Kind::release, .key = key};
    }
    on_gamepad_ = false;
    return InputEvent{.kind = Kind::press, .key = key, .repeat = !keys_down_.insert(key).second};
}

std::optional<InputEvent> Devices::mouse_event(const sf::Event& event, int scale) {
    const auto spot = [&](const auto& where) { return Spot{where.x / scale, where.y / scale}; };
    switch (event.type) {
        case sf::Event::MouseMoved:
            return InputEvent{.kind = dragging_ ? Kind::drag : Kind::point, .at = spot(event.mouseMove)};
        case sf::Event::MouseButtonPressed:
            if (event.mouseButton.button != sf::Mouse::Left) return std::nullopt;
            dragging_ = true;
            return InputEvent{.kind = Kind::click, .at = spot(event.mouseButton)};
        case sf::Event::MouseButtonReleased: dragging_ = false; return std::nullopt;
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
            return InputEvent{.kind = Kind::scroll, .steps = event.mouseWheelScroll.delta < 0 ? 1 : -1};
        default: return std::nullopt;
    }
}

std::vector<InputEvent> Devices::poll_gamepads(net::Time now) {
    std::vector<GamepadState> connected;
    for (unsigned index = 0; focused_ && index < sf::Joystick::Count; ++index) {
        // Some mice and accelerometers pose as joysticks, with an axis stuck at one end.
        const bool is_gamepad = sf::Joystick::isConnected(index) && sf::Joystick::getButtonCount(index) >= 6;
        if (is_gamepad) connected.push_back(read_gamepad(index));
    }
    auto events = gamepads_.update(connected, now);
    for (const auto& event : events) on_gamepad_ = on_gamepad_ || event.is_fresh_press();
    return events;
}

}  // namespace scrump::desktop
