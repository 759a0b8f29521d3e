foreach(program game_length instant_engine public_perft)
  add_executable(${program} ${program}.c)
  target_link_libraries(${program} PRIVATE fourfold_static)
endforeach()
