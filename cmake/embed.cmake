# scrump_embed(TARGET FUNCTION BASE folder FILES ...) compiles the files into TARGET, and defines
#   std::span<const scrump::EmbeddedFile> scrump::FUNCTION();
# for the target to declare. Files are given, and named, relative to BASE.
function(scrump_embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "BASE" "FILES")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  list(TRANSFORM arg_FILES PREPEND "${arg_BASE}/" OUTPUT_VARIABLE paths)
  set(writer "${PROJECT_SOURCE_DIR}/cmake/write_embedded.cmake")
  add_custom_command(OUTPUT "${output}" DEPENDS ${paths} "${writer}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DBASE=${arg_BASE}"
            "-DFILES=${arg_FILES}" -P "${writer}")
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -w)
endfunction()
