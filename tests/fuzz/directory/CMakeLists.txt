foreach(target fuzz_directory fuzz_directory_answers fuzz_invites)
  scrump_fuzzer(${target} SOURCES ${target}.cpp LINK scrump_directory_core scrump_client_core scrump_text)
endforeach()
