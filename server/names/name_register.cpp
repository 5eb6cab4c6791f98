#include "server/names/name_register.hpp"

#include <algorithm>

#include "server/names/lookalike.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

/// Past this the numbers jump, so that a crowd with one name does not make each newcomer try them all.
constexpr std::size_t last_number_in_order = 16;

}  // namespace

std::string NameRegister::claim(const std::string& wanted) {
    if (try_to_claim(wanted)) return wanted;
    for (std::size_t number = 2;; ++number) {
        if (number > last_number_in_order) number = std::max(number, skeletons_.size());
        const std::string suffix = " (" + std::to_string(number) + ')';
        std::string name = clean_line(wanted, max_name_characters - suffix.size()) + suffix;
        if (try_to_claim(name)) return name;
    }
}

void NameRegister::release(const std::string& name) {
    for (const std::string& skeleton : skeletons_of(name)) skeletons_.erase(skeleton);
}

bool NameRegister::try_to_claim(const std::string& name) {
    const Skeletons skeletons = skeletons_of(name);
    if (std::ranges::any_of(skeletons, [&](const std::string& each) { return skeletons_.contains(each); }))
        return false;
    skeletons_.insert(skeletons.begin(), skeletons.end());
    return true;
}

}  // namespace scrump::server
