file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(fourfold_archive STATIC ${sources})
target_include_directories(fourfold_archive PUBLIC include PRIVATE . ${PROJECT_SOURCE_DIR})
target_compile_definitions(fourfold_archive PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(fourfold_archive PUBLIC fourfold_table PRIVATE ${CMAKE_DL_LIBS})

foreach(name zstd z bz2 lzma xxhash)
  find_library(FOURFOLD_LIBRARY_${name} ${name} REQUIRED)
  target_link_libraries(fourfold_archive PRIVATE ${FOURFOLD_LIBRARY_${name}})
endforeach()

# libarchive is loaded when a file that needs it is met, so only its header is needed here.
foreach(name zstd zlib bzlib lzma xxhash archive)
  find_path(FOURFOLD_HEADER_${name} ${name}.h REQUIRED)
  target_include_directories(fourfold_archive SYSTEM PRIVATE ${FOURFOLD_HEADER_${name}})
endforeach()
