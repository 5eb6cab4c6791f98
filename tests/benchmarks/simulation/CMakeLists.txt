scrump_benchmark(simulation_benchmarks
  SOURCES simulation_benchmarks.cpp
  LINK scrump_world scrump_tiled benchmark::benchmark_main)
