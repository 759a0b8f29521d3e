find_package(Python3 COMPONENTS Interpreter)
if(NOT Python3_FOUND OR NOT FOURFOLD_PYTHON OR NOT FOURFOLD_CLI)
  return()
endif()
add_test(NAME structure/layers COMMAND ${Python3_EXECUTABLE} -m pytest -q -p no:cacheprovider
                                       ${CMAKE_CURRENT_SOURCE_DIR}/test_layers.py)
set_tests_properties(structure/layers PROPERTIES ENVIRONMENT FOURFOLD_BUILD=${PROJECT_BINARY_DIR})
