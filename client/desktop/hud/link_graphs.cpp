
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "client/desktop/hud/hud.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace scrump::desktop {
namespace {

using namespace palette;

struct Graph {
    const char* format;
    double LinkSample::* metric;
    double least_top;  ///< So that noise in a small metric does not fill the graph.
    Colour colour;
};

void draw_graph(Canvas& canvas, Box box, const LinkHistory& history, const Graph& graph) {
    const auto& samples = history.samples();
    double top = graph.least_top;
    for (const auto& sample : samples) top = std::max(top, sample.*graph.metric);
    const double latest = samples.empty() ? 0 : samples.back().*graph.metric;
    canvas.text(fmt::format(fmt::runtime(graph.format), latest), {box.x, box.y}, {.colour = graph.colour});
    canvas.text(fmt::format("{:.0f}", top), {box.right(), box.y}, {.colour = muted, .align = Align::right});

    const Box plot{box.x, box.y + 10, box.width, box.height - 10};
    canvas.fill(plot, faded(ink, 0.6));
    const int bar_width = plot.width / static_cast<int>(LinkHistory::length);
    int x = plot.right() - bar_width * static_cast<int>(samples.size());
    for (const auto& sample : samples) {
        const auto height = static_cast<int>(std::ceil(sample.*graph.metric / top * plot.height));
        canvas.fill({x, plot.bottom() - height, bar_width, height}, graph.colour);
        x += bar_width;
    }
}

}  // namespace

void draw_link_graphs(Canvas& canvas, const LinkHistory& history, std::string_view caption) {
    const std::array graphs{
        Graph{"Round trip {:.0f} ms", &LinkSample::round_trip_ms, 50, sky},
        Graph{"Loss {:.0f}%", &LinkSample::loss_percent, 20, red},
        Graph{"Corrections {:.0f}/s", &LinkSample::corrections_per_s, 10, gold},
        Graph{"Down {:.1f} kB/s", &LinkSample::down_kb_per_s, 5, leaf},
        Graph{"Up {:.1f} kB/s", &LinkSample::up_kb_per_s, 5, muted},
    };
    constexpr int pitch = 27;
    const auto lines = canvas.font().wrapped(caption, 120);
    const Box plate{6, 46, 128, static_cast<int>(graphs.size()) * pitch + static_cast<int>(lines.size()) * 11 + 6};
    draw_plate(canvas, plate);
    Box box{plate.x + 4, plate.y + 4, 120, pitch - 4};
    for (const Graph& graph : graphs) {
        draw_graph(canvas, box, history, graph);
        box.y += pitch;
    }
    for (const auto& line : lines) {
        canvas.text(line, {box.x, box.y});
        box.y += 11;
    }
}

}  // namespace scrump::desktop
