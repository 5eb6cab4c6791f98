#include <gtest/gtest.h>

#include <fstream>

#include "tests/fuzz/network/transcript.hpp"

namespace scrump::test {
namespace {

net::Bytes sample(const std::string& name) {
    std::ifstream file("tests/fuzz/network/seeds/" + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

TEST(ProtocolVersion1, WhatAServerSentIsStillUnderstood) {
    ClientEnd client;
    client.play(sample("fuzz_messages_to_client/version-1"));

    const client::MatchView& match = client.visit.match().view();
    EXPECT_EQ(match.server_name, "Sample");
    EXPECT_EQ(match.mode, Mode::teams);
    EXPECT_EQ(match.phase, Phase::playing);
    ASSERT_EQ(match.roster.size(), 2U);
    EXPECT_EQ(match.roster.at(0).name, "Zoë");
    EXPECT_EQ(match.roster.at(0).colour, 5);
    EXPECT_TRUE(match.roster.at(1).bot);
    EXPECT_EQ(client.visit.match().take_notices().at(0).text, "Привет");
    ASSERT_NE(client.visit.stage().level(), nullptr);
    EXPECT_EQ(client.visit.stage().level()->arena, transcript_setup().rotation[0]->level->arena);

    ASSERT_NE(client.visit.newest_frame(), nullptr);
    EXPECT_EQ(client.visit.newest_frame()->tick, net::Tick{124});
    const auto& entities = client.visit.newest_frame()->world.entities;
    const auto tree =
        std::ranges::find_if(entities, [](const auto& each) { return each.entity.kind == EntityKind::tree; });
    ASSERT_NE(tree, entities.end());
    EXPECT_EQ(tree->entity.feet(), Vec2::from_ints(72, 64));
    EXPECT_NE(client.visit.own_player(), nullptr);
    EXPECT_EQ(explain(client.visit.link().ending().value()), "You were kicked from the server: bye.");
}

TEST(ProtocolVersion1, WhatAClientSentIsStillUnderstood) {
    ServerEnd server;
    server.play(sample("fuzz_messages_to_server/version-1"));

    EXPECT_EQ(std::get<server::ChatSaid>(server.worker.take_events().back()).text, "Привет");
    const auto body = server.worker.status().at(0).players.at(0).body;
    ASSERT_TRUE(body);
    EXPECT_LT(body->x, transcript_setup().rotation[0]->level->arena.spawns[0].x.floor() - 32);
    EXPECT_GT(server.worker.counters().inputs, 120U);
    EXPECT_EQ(server.worker.counters().drops, decltype(server::Counters::drops){});
}

TEST(LaterProtocols, AClientSkipsDatagramsMessagesAndEntitiesThatItDoesNotKnow) {
    flatbuffers::FlatBufferBuilder builder;
    net::ReliableChannel channel(0, 0);
    channel.send(
        net::finish(builder, wire::CreateMessage(builder, wire::Body{200}, wire::CreateReady(builder).Union())));
    builder.Clear();
    channel.send(net::finish_message(builder, wire::CreateChatDirect(builder, nullptr, "still here")));
    builder.Clear();
    const net::ByteView control = net::finish(builder, wire::CreateControl(builder, channel.pack(builder, {}, {})));
    net::Bytes transcript;
    append_record(transcript, {net::DatagramType{99}, {}, control});
    append_record(transcript, {net::DatagramType::control, {}, control});
    ClientEnd client;
    client.play(transcript);
    EXPECT_FALSE(client.visit.link().ending());
    EXPECT_EQ(client.visit.match().take_notices().at(0).text, "still here");

    net::BitWriter bits;
    bits.put(0, 3);  // No own player, no events, not partial.
    for (const auto& [slot, kind] : {std::pair{1, EntityKind{31}}, {2, EntityKind::dog}}) {
        bits.put(net::BitCode{1, 1}.then(slot, net::slot_bits));
        net::write_entity(bits, {.kind = kind});
    }
    bits.put(0, 1);
    bits.put(0xABCD, 16);  // Something that a later version appends.
    client::SnapshotHistory history;
    ASSERT_NE(history.add({}, 0, bits.bytes()), nullptr);
    client::Picture picture({});
    const client::Scene& scene = picture.compose({}, 0, history, {}, {});
    ASSERT_EQ(scene.entities.size(), 1U);
    EXPECT_EQ(scene.entities[0].look.kind, EntityKind::dog);
}

}  // namespace
}  // namespace scrump::test
