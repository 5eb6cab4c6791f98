# Measuring, judging and reporting, with no I/O.
scrump_library(scrump_load_report
  SOURCES chart.cpp histogram.cpp html_report.cpp json_report.cpp meter.cpp search.cpp summary.cpp tally.cpp
          thresholds.cpp time_series.cpp verdict.cpp
  PUBLIC scrump_client_core scrump_directory scrump_net
  PRIVATE scrump_game fmt::fmt nlohmann_json::nlohmann_json)
