# These need build/npm, which `make javascript` writes. `make test` does that first.
if(NOT TARGET fourfold_cli)
  return()
endif()

find_program(NODE node REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  add_test(NAME javascript/${name} COMMAND ${NODE} ${script})
  set_tests_properties(javascript/${name} PROPERTIES ENVIRONMENT FOURFOLD=$<TARGET_FILE:fourfold_cli>
                                                     LABELS javascript TIMEOUT 600)
endforeach()
