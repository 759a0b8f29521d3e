find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBEDIT REQUIRED libedit)

file(GLOB sources CONFIGURE_DEPENDS *.c)
target_sources(fourfold_cli PRIVATE ${sources})
target_include_directories(fourfold_cli SYSTEM PRIVATE ${LIBEDIT_INCLUDE_DIRS})
target_link_libraries(fourfold_cli PRIVATE ${LIBEDIT_LINK_LIBRARIES})
