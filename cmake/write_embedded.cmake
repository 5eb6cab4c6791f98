# The build step behind scrump_embed.
file(WRITE "${OUTPUT}" "#include <span>\n#include \"shared/text/embedded_file.hpp\"\n"
  "namespace scrump {\nstd::span<const EmbeddedFile> ${FUNCTION}() {\nstatic const EmbeddedFile files[] = {\n")
foreach(name IN LISTS FILES)
  file(READ "${BASE}/${name}" hex HEX)
  file(SIZE "${BASE}/${name}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(APPEND "${OUTPUT}" "{\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(APPEND "${OUTPUT}" "};\nreturn files;\n}\n}\n")
