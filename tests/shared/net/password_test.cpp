#include <gtest/gtest.h>

#include "shared/net/password_proof.hpp"

namespace scrump::net {
namespace {

// From appendix B.3 of draft-irtf-cfrg-cpace-21, by Abdalla, Haase and Hesse.
TEST(Cpace, GivesTheDraftsTestVectors) {
    const Bytes session{0x7e, 0x4b, 0x47, 0x91, 0xd6, 0xa8, 0xef, 0x01, 0x9b, 0x93, 0x6c, 0x79, 0xfb, 0x7f, 0x2c, 0x57};
    const Cpace::Inputs inputs{bytes_of("Password"), bytes_of("\013A_initiator\013B_responder"), session};
    EXPECT_EQ(to_hex(Cpace(inputs, {1}).share()), "222b6b195fe84b1652badb6f6a3ae3d24341e7306967f0b8115b40d5698c7e56");

    const Cpace a(inputs, *key_from_hex("da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08"));
    const Cpace b(inputs, *key_from_hex("d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d"));
    EXPECT_EQ(to_hex(a.share()), "d6bac480f2c386c394efc7c47adb9925dcd2630b64f240c50f8d0eec482b9157");
    EXPECT_EQ(to_hex(b.share()), "3ea7e0b19560d7c0b0f5734f63b955286dfa8232b5ebe63324e2d9e7433f7258");

    const Cpace::Message from_a{a.share(), bytes_of("ADa")};
    const Cpace::Message from_b{b.share(), bytes_of("ADb")};
    const std::string key =
        "b69effbf61b51d56401c0f65601abe428de8206feaaf0e32198896dcae7b35cd"
        "2b38950a39dfd5d4a79164614c2984f7daa460b588c1e80c3fa2068af7900447";
    EXPECT_EQ(to_hex(a.key(Cpace::Role::initiator, from_a, from_b).value()), key);
    EXPECT_EQ(to_hex(b.key(Cpace::Role::responder, from_a, from_b).value()), key);
}

struct Party {
    std::string_view password = "sésame";
    Sha256 first_hash{1};
    Sha256 second_hash{2};
};

bool convince_each_other(const Party& client, const Party& server) {
    const PasswordProof at_client(PasswordProof::Side::client, client.password, client.first_hash, {3});
    const PasswordProof at_server(PasswordProof::Side::server, server.password, server.first_hash, {4});
    const auto clients = at_client.proofs(at_server.share(), client.second_hash).value();
    const auto servers = at_server.proofs(at_client.share(), server.second_hash).value();
    EXPECT_NE(clients.client, clients.server) << "one could be sent back as the other";
    EXPECT_EQ(matches(clients.client, servers.client), matches(servers.server, clients.server));
    return matches(clients.client, servers.client);
}

TEST(PasswordProofs, HoldOnlyForTheSamePasswordInTheSameHandshake) {
    EXPECT_TRUE(convince_each_other({}, {}));
    EXPECT_FALSE(convince_each_other({.password = "sesame"}, {}));
    EXPECT_FALSE(convince_each_other({.first_hash = {9}}, {}));
    EXPECT_FALSE(convince_each_other({.second_hash = {9}}, {}));
}

TEST(PasswordProofs, DoNotDependOnHowAnAccentWasTyped) {
    EXPECT_TRUE(convince_each_other({.password = "se\u0301same"}, {}));
}

TEST(PasswordProofs, RefuseAShareThatIsTheIdentityOrNoPoint) {
    const PasswordProof proof(PasswordProof::Side::server, "x", {}, {4});
    for (const Bytes& share : {Bytes(32, 0), Bytes(32, 0xFF), Bytes(31, 1), Bytes{}})
        EXPECT_FALSE(proof.proofs(share, {}));
}

}  // namespace
}  // namespace scrump::net
