#include "shared/text/search_text.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace scrump {

std::string folded(std::string_view text) {
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the library takes its flags as one enum.
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    utf8proc_uint8_t* bytes = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{bytes, std::free};
    return length < 0 ? std::string{text} : std::string{bytes, bytes + length};
}

}  // namespace scrump
