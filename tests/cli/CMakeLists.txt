if(NOT TARGET fourfold_cli)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_executable(cli_ranges ranges.c)
target_link_libraries(cli_ranges PRIVATE test_support fourfold_archive)
add_dependencies(unit_tests cli_ranges)
add_test(NAME cli/ranges COMMAND cli_ranges)
set_tests_properties(cli/ranges PROPERTIES LABELS unit)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script ${scripts})
  string(REGEX REPLACE ".*/test_(.*)\\.py$" "cli/\\1" name ${script})
  add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -m pytest -q -p no:cacheprovider ${script})
  set_tests_properties(${name} PROPERTIES LABELS "cli;sanitize" TIMEOUT 600
                       ENVIRONMENT FOURFOLD=$<TARGET_FILE:fourfold_cli>)
endforeach()
add_dependencies(thread_tests fourfold_cli)
set_property(TEST cli/same_output APPEND PROPERTY LABELS threads)
# A sanitizer's own memory would be measured.
set_tests_properties(cli/memory PROPERTIES LABELS cli)

# A sanitizer has an allocator of its own.
add_library(fail_allocation MODULE fail_allocation.c)
target_compile_definitions(fail_allocation PRIVATE _POSIX_C_SOURCE=200809L)
set_tests_properties(cli/no_memory PROPERTIES LABELS cli)
set_property(TEST cli/no_memory APPEND PROPERTY
             ENVIRONMENT FAIL_ALLOCATION_LIBRARY=$<TARGET_FILE:fail_allocation>)
