scrump_library(scrump_server_http
  SOURCES html.cpp http.cpp leaderboard_page.cpp results_routes.cpp routes.cpp
  PUBLIC scrump_net scrump_platform scrump_server_status
  PRIVATE scrump_text Boost::headers fmt::fmt)
