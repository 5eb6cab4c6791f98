#pragma once

#include <optional>
#include <string>

#include "shared/net/time.hpp"

namespace scrump::server {

/// An allocation adds its party to Agones' count of players before any of them has connected.
/// This keeps those places counted until the party has arrived, or has had time to.
class Reservation {
public:
    static constexpr std::chrono::seconds time_to_arrive{30};

    /// Takes the GameServer's `agones.dev/last-allocated`, which is empty at first and changes with each allocation.
    void observe(const std::string& last_allocated, net::Time now);

    /// What Agones' `count` should become. Read the count before the annotation, so that no increment goes unexplained.
    int correct_count(int count, int players, net::Time now);

    /// When the latest party should be here. Nothing if the server has never been allocated.
    std::optional<net::Time> party_due() const { return party_due_; }

private:
    std::string last_allocated_;
    std::optional<net::Time> party_due_;
    bool just_allocated_ = false;
    bool arrived_ = false;
};

}  // namespace scrump::server
