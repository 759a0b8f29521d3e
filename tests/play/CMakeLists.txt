if(NOT TARGET fourfold_cli)
  return()
endif()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME play COMMAND ${Python3_EXECUTABLE} -m pytest -q -p no:cacheprovider
                           ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(play PROPERTIES ENVIRONMENT FOURFOLD=$<TARGET_FILE:fourfold_cli> TIMEOUT 600)
