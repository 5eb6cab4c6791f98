#include "shared/directory/problem.hpp"

#include <array>

namespace scrump::directory {
namespace {

struct Wording {
    std::string_view name;
    std::string_view clause;
};

constexpr std::array wordings{
    Wording{"none", "all is well"},
    Wording{"no_such_invite", "the directory knows no such invite"},
    Wording{"host_gone", "the host has gone"},
    Wording{"starting", "the directory has only just started"},
    Wording{"too_many_guesses", "too many wrong invites are coming from this address; try again in a moment"},
    Wording{"banned", "the directory has banned this address or key"},
    Wording{"full", "the directory is full"},
    Wording{"too_many_servers", "the directory takes no more servers from this address"},
    Wording{"invite_taken", "another server is registered with this invite; renew it"},
    Wording{"bad_request", "the directory could not use the request"},
    Wording{"unreachable", "the directory does not answer"},
    Wording{"udp_blocked", "UDP seems to be blocked between here and the directory"},
    Wording{"not_a_directory", "that address is a game server's, not a directory's"},
    Wording{"too_old", "the directory is too old for this release"},
    Wording{"too_new", "the directory needs a newer release"},
    Wording{"false_key", "the directory gave a key that is not the invite's"},
};
static_assert(wordings.size() == static_cast<std::size_t>(Problem::false_key) + 1);

}  // namespace

std::string_view name_of(Problem problem) { return wordings.at(static_cast<std::size_t>(problem)).name; }
std::string_view explain(Problem problem) { return wordings.at(static_cast<std::size_t>(problem)).clause; }

}  // namespace scrump::directory
