#include "shared/replay/header_codec.hpp"

#include "shared/game/entity.hpp"
#include "shared/net/flatbuffer.hpp"
#include "shared/protocol/status.hpp"
#include "shared/replay/numbers.hpp"
#include "shared/replay/replay_error.hpp"
#include "shared/replay/tuning_codec.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::replay {
namespace {

constexpr std::size_t max_release_characters = 32;
constexpr std::int64_t year_10000_ms = 253'402'300'800'000;

MatchRules read_rules(const wire::ReplayHeader& stored) {
    const MatchRules rules{
        .mode = require_known(value_for(numbers::modes, stored.mode()), "its mode"),
        .max_players = stored.max_players(),
        .round_seconds = stored.round_seconds(),
        .first_phase = require_known(value_for(numbers::phases, stored.first_phase()), "its first phase")};
    require(rules.max_players >= 1 && rules.max_players <= max_room_players, "its room's size is out of range");
    require(rules.round_seconds >= 1 && rules.round_seconds <= max_ticks / ticks_per_second,
            "its round's length is out of range");
    return rules;
}

}  // namespace

flatbuffers::Offset<wire::ReplayHeader> write_header(flatbuffers::FlatBufferBuilder& builder, const Header& header) {
    const auto release = builder.CreateString(header.release);
    const auto server_name = builder.CreateString(header.server_name);
    const auto arena = builder.CreateVector(header.encoded_arena);
    const auto tuning = write_tuning(builder, header.tuning);
    const MatchRules& rules = header.rules;
    return wire::CreateReplayHeader(builder, release, header.rules_version, header.started_at_ms, server_name,
                                    static_cast<std::uint16_t>(header.room), arena, /*tuning_by_position=*/0,
                                    number_for(numbers::modes, rules.mode),
                                    number_for(numbers::phases, rules.first_phase), rules.round_seconds, header.seed,
                                    static_cast<std::uint16_t>(rules.max_players),
                                    static_cast<std::uint16_t>(header.entity_count), tuning);
}

Header read_header(const wire::ReplayHeader& stored) {
    require(stored.started_at_ms() >= 0 && stored.started_at_ms() < year_10000_ms, "its date is out of range");
    require(stored.entity_count() >= stored.max_players() && stored.entity_count() <= max_entities,
            "its number of entities is out of range");
    return {.release = clean_line(net::text_of(stored.release()), max_release_characters),
            .rules_version = stored.rules_version(),
            .started_at_ms = stored.started_at_ms(),
            .server_name = clean_line(net::text_of(stored.server_name()), protocol::max_server_name_characters),
            .room = stored.room(),
            .encoded_arena = {stored.arena()->begin(), stored.arena()->end()},
            .tuning = read_tuning(stored),
            .rules = read_rules(stored),
            .seed = stored.seed(),
            .entity_count = stored.entity_count()};
}

}  // namespace scrump::replay
