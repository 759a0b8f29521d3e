file(GLOB sources CONFIGURE_DEPENDS main.c commands/*.c support/*.c)
add_executable(fourfold_cli ${sources})
set_target_properties(fourfold_cli PROPERTIES OUTPUT_NAME fourfold
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(fourfold_cli PRIVATE .)
target_compile_definitions(fourfold_cli PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(fourfold_cli PRIVATE fourfold_archive)

foreach(command view play)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${command}/CMakeLists.txt)
    add_subdirectory(${command})
    target_compile_definitions(fourfold_cli PRIVATE HAS_${command})
  endif()
endforeach()
