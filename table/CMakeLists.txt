# Standard C on the core alone, so that it builds wherever the core does.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(fourfold_table STATIC ${sources})
target_include_directories(fourfold_table PUBLIC include PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(fourfold_table PUBLIC fourfold_static)
