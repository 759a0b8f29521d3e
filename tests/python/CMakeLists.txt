if(NOT FOURFOLD_PYTHON OR NOT FOURFOLD_CLI)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python FOURFOLD=$<TARGET_FILE:fourfold_cli>
                ENGINE=$<TARGET_FILE:engine>)
file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file ${files})
  string(REGEX REPLACE ".*/test_(.*)\\.py$" "python/\\1" name ${file})
  add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -m pytest -q -p no:cacheprovider ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" LABELS python TIMEOUT 600)
endforeach()
