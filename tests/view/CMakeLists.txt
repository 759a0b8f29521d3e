if(NOT TARGET fourfold_cli)
  return()
endif()

find_program(NODE node REQUIRED)
foreach(name command page)
  add_test(NAME view/${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.mjs)
  set_tests_properties(view/${name} PROPERTIES ENVIRONMENT FOURFOLD=$<TARGET_FILE:fourfold_cli>
                                               TIMEOUT 600)
endforeach()
set_tests_properties(view/page PROPERTIES LABELS browser)
