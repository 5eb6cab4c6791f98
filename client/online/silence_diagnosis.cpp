#include "client/online/silence_diagnosis.hpp"

#include <algorithm>

namespace scrump::client {
namespace {

constexpr std::chrono::seconds usual_answer_time{1};
constexpr std::chrono::milliseconds try_interval{20};

}  // namespace

SilenceDiagnosis::SilenceDiagnosis(const directory::Endpoints& directory, net::Time now) : began_(now), try_at_(now) {
    const auto v4 = std::ranges::find_if(directory, &net::Ip::is_v4, &net::Endpoint::ip);
    if (!directory.empty()) silent_ = v4 != directory.end() ? *v4 : directory.front();
}

void SilenceDiagnosis::stop() {
    silent_.reset();
    check_.reset();
}

bool SilenceDiagnosis::udp_seems_blocked(net::Time now) {
    if (!silent_) return false;
    try {
        if (!check_) check_.emplace(*silent_);
    } catch (const std::runtime_error&) {  // Out of descriptors: the cause stays unknown.
        silent_.reset();
        return false;
    }
    if (now >= try_at_) {
        check_->try_udp(encode(net::Hello{}));
        if (now - began_ >= usual_answer_time) check_->try_tcp();
        try_at_ = std::max(began_ + usual_answer_time, now + try_interval);
    }
    return check_->seems_blocked();
}

}  // namespace scrump::client
