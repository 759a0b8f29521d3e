file(GLOB sources CONFIGURE_DEPENDS *.c)
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
set(template ${CMAKE_CURRENT_BINARY_DIR}/template.c)

add_custom_command(
  OUTPUT ${template}
  COMMAND ${CMAKE_COMMAND} -DPAGE=${PROJECT_SOURCE_DIR}/web -DOUTPUT=${template}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${page_files}
  COMMENT "Embedding the viewer page"
  VERBATIM)
add_library(fourfold_page OBJECT ${template})
target_include_directories(fourfold_page PRIVATE ..)

target_sources(fourfold_cli PRIVATE ${sources})
target_link_libraries(fourfold_cli PRIVATE fourfold_page)
