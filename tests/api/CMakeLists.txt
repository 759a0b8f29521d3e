fourfold_add_unit_tests(${CMAKE_CURRENT_SOURCE_DIR})

target_link_options(api_no_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# What ThreadSanitizer runs.
add_custom_target(thread_tests DEPENDS api_threads)
set_property(TEST api/threads APPEND PROPERTY LABELS threads)

foreach(example referee engine)
  add_executable(${example} ${PROJECT_SOURCE_DIR}/examples/${example}.c)
  target_link_libraries(${example} PRIVATE fourfold_static)
endforeach()

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT CMAKE_CROSSCOMPILING AND NOT FOURFOLD_SANITIZE AND NOT FOURFOLD_FUZZ)
  add_test(NAME api/examples
           COMMAND ${Python3_EXECUTABLE} -m pytest -q -p no:cacheprovider
                   ${CMAKE_CURRENT_SOURCE_DIR}/test_examples.py)
  set_tests_properties(api/examples PROPERTIES LABELS docs ENVIRONMENT
    "CC=${CMAKE_C_COMPILER};LIBRARY=$<TARGET_FILE:fourfold_static>;REFEREE=$<TARGET_FILE:referee>")
endif()
