// A directory against three callers who have sessions, and a stranger who has none.

#include "server/directory/core/directory.hpp"
#include "shared/directory/link.hpp"
#include "shared/text/user_text.hpp"
#include "tests/fuzz/directory/script.hpp"

namespace scrump::test {
namespace {

using namespace directory;

constexpr net::Endpoint hub{net::Ip::v4(198, 51, 100, 1), 7470};
constexpr net::Endpoint stranger{net::Ip::v4(192, 0, 2, 1), 1};

struct Caller {
    explicit Caller(std::uint8_t number)
        : address{net::Ip::v4(203, 0, 113, number / 2), number},
          key(net::KeyPair::from_secret({0, number})),
          code(make_code(key, 0)),
          link({hub}, key, {number}, out) {}

    net::Endpoint address;
    net::KeyPair key;
    HostCode code;
    Outbox out;
    Link link;
    net::Ticket ticket = 1;
};

class Run {
public:
    Run() {
        for (std::uint8_t number = 1; number <= 3; ++number) callers_.emplace_back(number);
    }

    void take(const Step& step) {
        now_ += step.after;
        core_.update(now_);
        Caller& caller = callers_[step.who % callers_.size()];
        const Caller& other = callers_[step.who / 4 % callers_.size()];
        Register registration{lookup_of(caller.code.code), caller.code.masked_salt, {stranger}};
        switch (step.what % 8) {
            case 0: return from_stranger(step.data);
            case 1: caller.out.send({hub}, step.data); break;
            case 2: net::send_to(caller.out, {{hub.ip, hub.port, 0, other.ticket}}, step.data); break;
            case 3: ask(caller, mutated(Meet{lookup_of(other.code.code), {stranger}, false, true}, step)); break;
            case 4: ask(caller, mutated(ListRequest{1}, step)); break;
            case 5: ask(caller, mutated(Unregister{}, step)); break;
            case 6: ask(caller, mutated(registration, step)); break;
            default:
                registration.code = caller.code.code;
                registration.description = {"name", 2, "2.0.0", "teams", "farm", 1, 2, 16, true};
                ask(caller, mutated(registration, step));
        }
        exchange(caller);
        for (const ServerRecord& record : core_.servers()) {
            if (line_problem(record.listing.description.name, 48)) std::abort();
        }
    }

private:
    void ask(Caller& caller, const std::optional<Message>& message) {
        if (message && encode(*message).size() <= net::max_plain_bytes) caller.link.ask(now_, *message);
        caller.link.update(now_);
    }

    void from_stranger(net::ByteView datagram) {
        core_.receive(now_, {stranger}, datagram);
        if (out_.sent.empty()) return;
        const auto& [to, answer] = out_.sent.front();
        if (out_.sent.size() > 1 || to != stranger || answer.size() >= datagram.size()) std::abort();
        out_.sent.clear();
    }

    void exchange(Caller& caller) {
        while (!caller.out.sent.empty()) {
            for (const auto& [to, datagram] : std::exchange(caller.out.sent, {})) {
                core_.receive(now_, {caller.address}, datagram);
            }
            for (const auto& [to, datagram] : std::exchange(out_.sent, {})) {
                const auto receiver = std::ranges::find(callers_, to, &Caller::address);
                if (receiver == callers_.end()) std::abort();  // Whatever address was named, nothing goes there.
                const auto answer = receiver->link.receive(now_, hub, datagram);
                if (const auto* met = answer ? std::get_if<Met>(&*answer) : nullptr) receiver->ticket = met->ticket;
            }
        }
    }

    net::Time now_{std::chrono::hours{1}};
    Outbox out_;
    Directory core_{net::KeyPair::from_secret({9}), {{.servers_per_address = 1, .guests = 2}}, {}, out_, now_};
    std::deque<Caller> callers_;
};

}  // namespace
}  // namespace scrump::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto run = std::make_unique<scrump::test::Run>();
    for (const auto& step : scrump::test::read_steps({data, size})) run->take(step);
    return 0;
}
