#pragma once

#include "client/bots/report/report.hpp"

/// A report in words, for the terminal and for the HTML page.
namespace scrump::bots {

struct Figure {
    std::string label;
    std::string text;
};

/// As in "16 play bots against 127.0.0.1:7460".
std::string headline(const Results& results);
std::vector<Figure> figures(const Report& report);
std::string conclusion(const Search& search);
std::string outcome(const Trial& trial);

std::string to_text(const Report& report);
/// One line on how a run is going.
std::string progress_line(const Results& so_far, const Sample& latest);

}  // namespace scrump::bots
