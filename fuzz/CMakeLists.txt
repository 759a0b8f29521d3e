# Each target has a folder of seeds and a dictionary. The tests are a short seeded pass; for a long
# run, give the same arguments as `ctest -V -R fuzz/NAME` shows, with -max_total_time for -runs.
function(add_fuzz_target name source board runs)
  add_executable(fuzz_${name} ${source} checks.c)
  target_compile_definitions(fuzz_${name} PRIVATE FUZZ_BOARD=${board})
  target_link_libraries(fuzz_${name} PRIVATE fourfold_static)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)

  # libFuzzer adds to its first folder, so a pass that is to be repeatable gets the seeds as a list.
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  list(JOIN seeds "," seeds)
  add_test(NAME fuzz/${name}
           COMMAND fuzz_${name} -seed=1 -runs=${runs} -max_len=4096 -timeout=20 -verbosity=0 -print_funcs=0
                   -dict=${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict -seed_inputs=${seeds})
  set_tests_properties(fuzz/${name} PROPERTIES LABELS fuzz)
endfunction()

add_fuzz_target(fen positions.c FOURFOLD_BOARD_8 20000)
add_fuzz_target(fen4 positions.c FOURFOLD_BOARD_14 10000)
add_fuzz_target(pgn games.c FOURFOLD_BOARD_8 5000)
add_fuzz_target(pgn4 games.c FOURFOLD_BOARD_14 3000)
add_fuzz_target(moves moves.c 0 2000)
