find_package(Threads REQUIRED)

add_executable(fourfold_make_tables tables/make_tables.c)
set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables.c)
add_custom_command(OUTPUT ${tables} COMMAND fourfold_make_tables ${tables}
                   DEPENDS fourfold_make_tables COMMENT "Writing the boards' tables" VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/tables/make_tables\\.c$")

# These are compiled a second time for AVX2 and BMI2; cpu/avx2_names.h lists what they define.
file(GLOB variants CONFIGURE_DEPENDS board8/variants/*.c board14/variants/*.c)
set(hot_sources
    ${variants} variants/list.c board8/variant8.c board8/moves8.c
    board14/attacks14.c board14/judge_move14.c board14/key14.c board14/masked_moves14.c
    board14/move_pieces14.c board14/pieces14.c board14/plies14.c board14/tested_moves14.c
    board14/steps14.c board14/turns14.c board14/match14.c
    board8/engine8.c board8/exchange8.c board14/engine14.c board14/exchange14.c
    notation/fen_write.c pgn/count_lines.c pgn/header.c
    pgn/splitter.c pgn/split/moves.c pgn/split/tags.c
    cpu/kernel.c board8/resolve8.c board14/resolve14.c board8/perft8.c board14/perft14.c
    board8/replay8.c board8/variant_replay8.c board14/replay14.c)

# GCC's own way to copy or clear a few hundred bytes is slow to start on AMD's processors.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mstringop-strategy=libcall FOURFOLD_HAS_STRINGOP_STRATEGY)

function(fourfold_add_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}
                             ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(${name} PRIVATE _POSIX_C_SOURCE=200809L)
  # Only inline functions pass 256-bit sets by value, so the note about their ABI does not apply.
  target_compile_options(${name} PRIVATE -Wno-psabi)
  # The hot loops spell out their vectors; packing scalar stores as well only slows them.
  target_compile_options(${name} PRIVATE -fno-tree-slp-vectorize)
  if(FOURFOLD_HAS_STRINGOP_STRATEGY)
    target_compile_options(${name} PRIVATE -mstringop-strategy=libcall)
  endif()
endfunction()

fourfold_add_objects(fourfold_portable ${sources} ${tables})
set(objects $<TARGET_OBJECTS:fourfold_portable>)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  fourfold_add_objects(fourfold_avx2 ${hot_sources})
  target_compile_options(fourfold_avx2 PRIVATE -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt
                         -include ${CMAKE_CURRENT_SOURCE_DIR}/cpu/avx2_names.h)
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # GCC spills vectors with aligned moves, but cannot align the stack of Windows for them.
    target_compile_options(fourfold_avx2 PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  target_compile_definitions(fourfold_portable PRIVATE FOURFOLD_HAS_AVX2_PATH)
  list(APPEND objects $<TARGET_OBJECTS:fourfold_avx2>)
endif()

add_library(fourfold_static STATIC ${objects})
add_library(fourfold_shared SHARED ${objects})
foreach(library fourfold_static fourfold_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME fourfold LINKER_LANGUAGE C)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE Threads::Threads)
endforeach()
