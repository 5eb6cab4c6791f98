#include "shared/directory/invite_code.hpp"

#include <sodium.h>

#include "shared/net/byte_stream.hpp"

namespace scrump::directory {
namespace {

/// The start of BLAKE2b-256 over the purpose, a zero byte and the parts.
template <typename Result, typename... Parts>
Result hash_for(std::string_view purpose, const Parts&... parts) {
    net::Bytes input(purpose.begin(), purpose.end());
    input.push_back(0);
    (net::put(input, parts), ...);
    std::array<std::uint8_t, 32> hash{};
    crypto_generichash(hash.data(), hash.size(), input.data(), input.size(), nullptr, 0);
    return net::ByteReader(hash).take<Result>();
}

Code code_of(const net::PublicKey& key, const Salt& salt) { return hash_for<Code>("scrump code", key, salt); }

/// Masks a salt, or unmasks one.
Salt toggle_mask(Salt salt, const Code& code) {
    const auto mask = hash_for<Salt>("scrump mask", code);
    for (std::size_t index = 0; index < salt.size(); ++index) salt[index] ^= mask[index];
    return salt;
}

}  // namespace

HostCode make_code(const net::KeyPair& host, std::uint32_t renewal) {
    const auto salt = hash_for<Salt>("scrump salt", host.secret, renewal);
    const Code code = code_of(host.public_key, salt);
    return {code, toggle_mask(salt, code)};
}

Lookup lookup_of(const Code& code) { return hash_for<Lookup>("scrump lookup", code); }

bool commits_to(const Code& code, const net::PublicKey& key, const Salt& masked_salt) {
    return code_of(key, toggle_mask(masked_salt, code)) == code;
}

InviteProof prove_invite(const Code& code, const net::Sha256& handshake_hash) {
    return hash_for<InviteProof>("scrump proof", code, handshake_hash);
}

}  // namespace scrump::directory
