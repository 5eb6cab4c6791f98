#include "tests/simulator/witness.hpp"

#include <utility>

#include "shared/world/world.hpp"

namespace scrump::test {

class Witness::Recorder final : public server::RoundRecorder {
public:
    Recorder(Witness& witness, int room) : witness_(witness), room_(room) {}

    void began(const Level&, std::span<const std::uint8_t>, const MatchRules&, std::uint64_t) override {}
    void player_added(const replay::Player&) override {}
    void player_removed(Slot) override {}

    void stepped(const World& world, std::span<const Input> inputs, std::span<const Event> events) override {
        const std::scoped_lock lock(witness_.mutex_);
        for (const Event& event : events) ++witness_.counts_[{room_, event.subject, event.kind}];
        if (!witness_.keeps_steps_) return;
        Step step{std::vector<Entity>(world.entity_count()), {inputs.begin(), inputs.end()}};
        world.describe(step.entities);
        witness_.steps_[room_].push_back(std::move(step));
    }

private:
    Witness& witness_;
    int room_;
};

void Witness::attach(server::ServerConfig& config) {
    config.make_recorder = [this](int room) { return std::make_unique<Recorder>(*this, room); };
}

int Witness::count(int room, Slot subject, EventKind kind) const {
    const std::scoped_lock lock(mutex_);
    const auto found = counts_.find({room, subject, kind});
    return found == counts_.end() ? 0 : found->second;
}

std::vector<Witness::Step> Witness::take_steps(int room) {
    const std::scoped_lock lock(mutex_);
    return std::exchange(steps_[room], {});
}

}  // namespace scrump::test
