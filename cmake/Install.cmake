# What `cmake --install` installs. It finds itself from where it is, so the prefix can be moved.
set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "Where the libraries are installed, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_custom_target(installable)
add_dependencies(installable fourfold_shared fourfold_static)

install(TARGETS fourfold_shared fourfold_static EXPORT fourfold
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/fourfold.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  configure_file(cmake/SealArchive.cmake.in SealArchive.cmake @ONLY)
  install(SCRIPT ${PROJECT_BINARY_DIR}/SealArchive.cmake)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/fourfold)
write_basic_package_version_file(fourfold-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT fourfold NAMESPACE fourfold:: FILE fourfold-targets.cmake DESTINATION ${package_dir})
install(FILES cmake/fourfold-config.cmake ${PROJECT_BINARY_DIR}/fourfold-config-version.cmake
        DESTINATION ${package_dir})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/fourfold.pc.in fourfold.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/fourfold.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(FOURFOLD_CLI)
  add_dependencies(installable fourfold_cli completions)
  install(TARGETS fourfold_cli)

  set(share ${CMAKE_INSTALL_DATADIR})
  set(script ${PROJECT_BINARY_DIR}/fourfold)
  install(FILES ${script}.bash DESTINATION ${share}/bash-completion/completions RENAME fourfold)
  install(FILES ${script}.zsh DESTINATION ${share}/zsh/site-functions RENAME _fourfold)
  install(FILES ${script}.fish DESTINATION ${share}/fish/vendor_completions.d)

  find_program(SCDOC scdoc)
  if(SCDOC)
    set(man_source ${PROJECT_SOURCE_DIR}/cli/fourfold.1.scd)
    add_custom_command(OUTPUT fourfold.1 COMMAND ${SCDOC} < ${man_source} > fourfold.1
                       DEPENDS ${man_source})
    add_custom_target(man_page ALL DEPENDS fourfold.1)
    add_dependencies(installable man_page)
    install(FILES ${PROJECT_BINARY_DIR}/fourfold.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  else()
    install(CODE "message(WARNING \"scdoc is missing, so the man page is not installed\")")
  endif()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Fourfold project")
set(CPACK_PACKAGE_DESCRIPTION
    "A C library and a command that judge, clean and convert FEN, PGN, FEN4 and PGN4.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# It is loaded only when a zip or tar file is met, so dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libarchive13 | libarchive13t64")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)
