find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBEDIT REQUIRED libedit)

file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
set(template ${CMAKE_CURRENT_BINARY_DIR}/template.c)
add_custom_command(
  OUTPUT ${template}
  COMMAND ${CMAKE_COMMAND} -DPAGE=${PROJECT_SOURCE_DIR}/web -DOUTPUT=${template}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/view/embed.cmake
  DEPENDS view/embed.cmake ${page_files}
  COMMENT "Embedding the viewer page"
  VERBATIM)

# All but main(), as the program that writes the completions needs the commands too.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
list(FILTER sources EXCLUDE REGEX "/completions/[^/]*$")
add_library(fourfold_commands OBJECT ${sources} ${template})
target_include_directories(fourfold_commands PUBLIC .)
target_include_directories(fourfold_commands SYSTEM PRIVATE ${LIBEDIT_INCLUDE_DIRS})
target_compile_definitions(fourfold_commands PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(fourfold_commands PUBLIC fourfold_archive ${LIBEDIT_LINK_LIBRARIES}
                      Threads::Threads m)

add_executable(fourfold_cli main.c)
set_target_properties(fourfold_cli PROPERTIES OUTPUT_NAME fourfold
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(fourfold_cli PRIVATE fourfold_commands)

# A cross build runs this through CMAKE_CROSSCOMPILING_EMULATOR.
file(GLOB sources CONFIGURE_DEPENDS completions/*.c)
add_executable(fourfold_make_completions ${sources})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS completions/start.bash)
file(READ completions/start.bash bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
file(CONFIGURE OUTPUT bash_start.h CONTENT "static const char BASH_START[] = {${bytes}0};\n")
target_include_directories(fourfold_make_completions PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fourfold_make_completions PRIVATE fourfold_commands)
set(scripts fourfold.bash fourfold.zsh fourfold.fish)
list(TRANSFORM scripts PREPEND ${PROJECT_BINARY_DIR}/)
add_custom_command(OUTPUT ${scripts} COMMAND fourfold_make_completions ${scripts}
                   DEPENDS fourfold_make_completions COMMENT "Writing the shell completions" VERBATIM)
add_custom_target(completions ALL DEPENDS ${scripts})
