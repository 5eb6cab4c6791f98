#include "server/ops/http/routes.hpp"

#include <gmock/gmock.h>

namespace scrump::server {
namespace {

using testing::HasSubstr;

class HttpRoutes : public testing::Test {
protected:
    std::optional<Overview> overview = Overview{.game = {.rooms = {{}}}};
    int overviews_taken = 0;
    net::Time now;
    Routes routes{[this] {
                      ++overviews_taken;
                      return overview;
                  },
                  ResultsRoutes({[] { return std::make_shared<Results>(Results{{{.name = "\"Ash\""}}}); },
                                 [] { return "Farm"; }})};
};

TEST_F(HttpRoutes, AFloodOfRequestsAsksTheRoomsOnlyOnceInAWhile) {
    for (int request = 0; request < 1000; ++request) {
        routes.get(request % 2 == 0 ? "/status" : "/metrics", now + std::chrono::milliseconds{request});
    }
    EXPECT_EQ(overviews_taken, 4);
}

TEST_F(HttpRoutes, AServerThatCannotTickIsNeitherHealthyNorReady) {
    EXPECT_EQ(routes.get("/healthz", now).status, 200);
    overview.reset();
    now += Routes::shelf_life;
    for (const char* path : {"/healthz", "/readyz", "/status", "/metrics"})
        EXPECT_EQ(routes.get(path, now).status, 503);
    EXPECT_THAT(routes.get("/leaderboard", now).body, HasSubstr(R"("name":"\"Ash\"")"));
}

TEST_F(HttpRoutes, UptimeIgnoresAClockThatWasSetBack) {
    overview->info.started_at = unix_time() + 3600;
    overview->uptime = std::chrono::seconds{5};
    EXPECT_THAT(routes.get("/status", now).body, HasSubstr(R"("uptime_seconds":5,)"));
}

TEST(PublicRoutes, UsersTextStaysTextOnThePage) {
    const std::string text = "<i a='\">&\xff";
    auto results = std::make_shared<Results>(
        Results{{{.key = "<i", .name = text}},
                {{.ended_at = INT64_MAX, .map = text, .mode = text, .standings = {{.name = text}}}}});
    ResultsRoutes routes({[&] { return results; }, [&] { return std::string(text); }});
    const std::string page = routes.get("/").body;
    EXPECT_THAT(page, HasSubstr("<bdi>&#60;i a=&#39;&#34;&#62;&#38;\uFFFD</bdi>"));
    EXPECT_THAT(page, testing::Not(HasSubstr("<i")));
}

TEST(PublicRoutes, FollowTheResultsAndTheServersName) {
    auto results = std::make_shared<Results>();
    std::string name = "Farm";
    ResultsRoutes routes({[&] { return results; }, [&] { return name; }});
    EXPECT_THAT(routes.get("/").body, HasSubstr("<h1>Farm</h1>"));
    name = "Grove";
    EXPECT_THAT(routes.get("/").body, HasSubstr("<h1>Grove</h1>"));
    EXPECT_EQ(routes.get("/results").body, "{\"rounds\":[]}\n");
    results = std::make_shared<Results>(Results{{}, {{.id = 7, .standings = {{.name = "Bot"}}}}});
    EXPECT_THAT(routes.get("/results").body,
                HasSubstr(R"({"place":1,"key":null,"name":"Bot","team":0,"score":0,"won":null})"));
}

TEST_F(HttpRoutes, HistogramBucketsAreCumulative) {
    Histogram& ticks = overview->game.counters.tick_seconds;
    for (const double seconds : {0.25, 0.25, 0.01, 8.0}) ticks.observe(tick_bounds_seconds, seconds);
    const std::string text = routes.get("/metrics", now).body;
    EXPECT_THAT(text, HasSubstr("scrump_tick_duration_seconds_bucket{le=\"0.25\"} 3\n"));
    EXPECT_THAT(text, HasSubstr("scrump_tick_duration_seconds_bucket{le=\"+Inf\"} 4\n"));
    EXPECT_THAT(text, HasSubstr("scrump_tick_duration_seconds_count 4\n"));
}

}  // namespace
}  // namespace scrump::server
