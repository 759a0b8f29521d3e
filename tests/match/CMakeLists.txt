if(NOT TARGET fourfold_cli)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(scoring schedule.c standings.c statistics.c)
list(TRANSFORM scoring PREPEND ${PROJECT_SOURCE_DIR}/cli/match/)
add_executable(match_simulated simulated.c ${scoring})
target_include_directories(match_simulated PRIVATE ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(match_simulated PRIVATE test_support m)
add_dependencies(unit_tests match_simulated)
add_test(NAME match/simulated COMMAND match_simulated)
set_tests_properties(match/simulated PROPERTIES LABELS unit)

add_executable(mock_engine mock_engine.c)
target_compile_definitions(mock_engine PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(mock_engine PRIVATE fourfold_static)
add_dependencies(thread_tests mock_engine engine)

set(environment FOURFOLD=$<TARGET_FILE:fourfold_cli> MOCK_ENGINE=$<TARGET_FILE:mock_engine>
    EXAMPLE_ENGINE=$<TARGET_FILE:engine> PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli)
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script ${scripts})
  string(REGEX REPLACE ".*/test_(.*)\\.py$" "match/\\1" name ${script})
  add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -m pytest -q -p no:cacheprovider ${script})
  set_tests_properties(${name} PROPERTIES LABELS "cli;sanitize" TIMEOUT 600
                       ENVIRONMENT "${environment}")
endforeach()
set_property(TEST match/schedules APPEND PROPERTY LABELS threads)
