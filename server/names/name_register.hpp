#pragma once

#include <set>
#include <string>

namespace scrump::server {

/// The names in use on a server, of which no two look alike.
class NameRegister {
public:
    /// The name itself, or if that is like another, one with a suffix, as in "Ash (2)".
    std::string claim(const std::string& wanted);
    /// Takes a name that `claim` gave.
    void release(const std::string& name);

private:
    bool try_to_claim(const std::string& name);

    std::set<std::string> skeletons_;
};

}  // namespace scrump::server
