# Measuring, judging and reporting, with no I/O.
scrump_library(scrump_load_report
  SOURCES chart.cpp histogram.cpp html_report.cpp json_report.cpp meter.cpp search.cpp summary.cpp tally.cpp
          thresholds.cpp time_series.cpp verdict.cpp
  PUBLIC scrump_net
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

scrump_program(scrump-bots COMPONENT server
  SOURCES bot.cpp command_line.cpp file_limit.cpp load_generator.cpp main.cpp pilot.cpp swarm.cpp
  LINK scrump_load_report scrump_online scrump_ai scrump_config Boost::headers CLI11::CLI11 fmt::fmt)
