#include "shared/protocol/reason.hpp"

#include <array>

namespace scrump::protocol {
namespace {

struct Wording {
    std::string_view name;
    std::string_view sentence;
};

constexpr std::array wordings{
    Wording{"none", "The server ended the connection"},
    Wording{"left", "You left the game"},
    Wording{"timed_out", "The connection timed out"},
    Wording{"server_full", "The server is full"},
    Wording{"wrong_password", "The password is wrong or missing"},
    Wording{"bad_name", "The server cannot use that name"},
    Wording{"banned", "You are banned from this server"},
    Wording{"kicked", "You were kicked from the server"},
    Wording{"replaced", "You joined again from somewhere else with the same key"},
    Wording{"shutting_down", "The server is shutting down"},
    Wording{"no_such_room", "The server has no such room"},
    Wording{"incompatible_version", "This version of Scrump and the server's cannot play together"},
    Wording{"protocol_error", "The other side sent something that makes no sense"},
    Wording{"too_slow", "The connection could not keep up with the game"},
    Wording{"too_many_guesses", "Too many wrong passwords are coming from your address; try again in a moment"},
    Wording{"not_allowed", "This server admits only those on its list"},
    Wording{"idle", "You pressed nothing for too long, and the server gave your place up"},
    Wording{"never_ready", "The map took too long to load, and the server gave your place up"},
    Wording{"not_invited", "This game admits only those who have its current invite"},
    Wording{"no_answer", "No Scrump server answered; check the address, and that UDP reaches the port"},
    Wording{"server_key_changed", "The server's key is not the one that it had before"},
    Wording{"server_is_open",
            "You gave a password, but this server asks for none, so it may not be the one that you meant"},
    Wording{"password_not_proven", "The server does not know the password, so it is not the one that you meant"},
    Wording{"bad_map", "The server's map cannot be used"},
    Wording{"no_such_invite", "There is no such invite; it may be mistyped, renewed, or for a game that is over"},
    Wording{"host_gone", "The host of that invite has gone"},
    Wording{"directory_unreachable", "The directory does not answer; it may be down, or you may be offline"},
    Wording{"udp_blocked",
            "UDP seems to be blocked by a firewall between you and the directory, and the game needs it"},
    Wording{"directory_refused", "The invite could not be looked up"},
    Wording{"false_host", "What answered is not the host who made the invite, so you were not connected"},
    Wording{"no_path", "There is no direct path to the host, and the directory is not relaying now"},
};
static_assert(wordings.size() == static_cast<std::size_t>(Reason::no_path) + 1);

const Wording& wording_of(Reason reason) { return wordings.at(static_cast<std::size_t>(reason)); }

}  // namespace

std::string_view name_of(Reason reason) { return wording_of(reason).name; }

std::string explain(const Ending& ending) {
    return std::string{wording_of(ending.reason).sentence} + (ending.detail.empty() ? "" : ": " + ending.detail) + ".";
}

}  // namespace scrump::protocol
