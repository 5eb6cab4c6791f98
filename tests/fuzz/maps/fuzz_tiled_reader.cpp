// Any bytes, as a TMX or JSON map with its tilesets and templates, give an arena that clients accept or a refusal.
// Whatever is said about them is one clean line.
#include <cstdint>
#include <cstdlib>

#include "shared/map/arena_codec.hpp"
#include "shared/text/user_text.hpp"
#include "tests/shared/map/map_bundle.hpp"

namespace {

void require_clean_line(std::string_view message) {
    constexpr std::size_t max_characters = 4000;
    if (scrump::line_problem(message, max_characters)) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    scrump::LoadedMap map;
    try {
        map = scrump::test::read_bundle({reinterpret_cast<const char*>(data), size});
    } catch (const scrump::MapError& error) {
        require_clean_line(error.what());
        return 0;
    }
    for (const std::string& warning : map.warnings) require_clean_line(warning);
    if (scrump::decode_arena(scrump::encode_arena(map.arena)) != map.arena) std::abort();
    return 0;
}
