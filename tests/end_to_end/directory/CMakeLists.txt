foreach(topic admin list settings)
  scrump_pytest(directory.${topic} test_directory_${topic}.py)
endforeach()
