find_program(NODE node)

add_executable(differential_describe describe.c)
target_link_libraries(differential_describe PRIVATE test_support)

foreach(variant standard chess960 crazyhouse atomic antichess horde racingkings kingofthehill 3check)
  add_test(NAME differential/${variant}
           COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/chessops.mjs
                   $<TARGET_FILE:differential_describe> ${variant})
  set_tests_properties(differential/${variant} PROPERTIES LABELS differential)
endforeach()
