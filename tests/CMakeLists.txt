find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L)
target_link_libraries(test_support PUBLIC fourfold_static ${CMOCKA_LIBRARY})

# Builds what `ctest -L unit` runs, and nothing else.
add_custom_target(unit_tests)

# Makes FOLDER/test_NAME.c the program FOLDER_NAME, and the tests FOLDER/NAME and
# FOLDER/NAME/portable. The folder's other C files are linked into each program.
function(fourfold_add_unit_tests folder)
  cmake_path(GET folder FILENAME group)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  set(library test_support)
  if(programs AND helpers)
    set(library ${group}_test_helpers)
    add_library(${library} STATIC ${helpers})
    target_link_libraries(${library} PUBLIC test_support)
  endif()

  foreach(source ${programs})
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name ${source})
    add_executable(${group}_${name} ${source})
    target_link_libraries(${group}_${name} PRIVATE ${library})
    add_dependencies(unit_tests ${group}_${name})
    set(test ${group}/${name})
    add_test(NAME ${test} COMMAND ${group}_${name})
    add_test(NAME ${test}/portable COMMAND ${group}_${name})
    set_tests_properties(${test} ${test}/portable PROPERTIES LABELS unit TIMEOUT 600)
    set_tests_properties(${test}/portable PROPERTIES LABELS "unit;portable"
                         ENVIRONMENT FOURFOLD_CPU=portable)
  endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true *)
foreach(folder ${folders})
  if(EXISTS ${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  elseif(IS_DIRECTORY ${folder})
    fourfold_add_unit_tests(${folder})
  endif()
endforeach()
