scrump_fuzzer(fuzz_tiled_reader SOURCES fuzz_tiled_reader.cpp LINK scrump_tiled scrump_text)
scrump_fuzzer(fuzz_decode_arena SOURCES fuzz_decode_arena.cpp LINK scrump_map PkgConfig::zstd)
