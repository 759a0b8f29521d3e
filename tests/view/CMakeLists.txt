if(NOT TARGET fourfold_cli)
  return()
endif()

find_program(NODE node REQUIRED)
# `make web` writes the analysis board. `make test` does that first.
set(environment FOURFOLD=$<TARGET_FILE:fourfold_cli>
                FOURFOLD_WEB=${PROJECT_BINARY_DIR}/web/index.html)
file(GLOB scripts CONFIGURE_DEPENDS *.test.mjs)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  add_test(NAME view/${name} COMMAND ${NODE} ${script})
  set_tests_properties(view/${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
  if(NOT name STREQUAL "command")
    set_tests_properties(view/${name} PROPERTIES LABELS browser)
  endif()
endforeach()
