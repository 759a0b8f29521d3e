# The two libraries as other projects see them, whether installed or added as a subdirectory.
add_library(fourfold::fourfold ALIAS fourfold_shared)
add_library(fourfold::static ALIAS fourfold_static)
set_target_properties(fourfold_shared PROPERTIES EXPORT_NAME fourfold VERSION ${PROJECT_VERSION}
                                                 SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(fourfold_static PROPERTIES EXPORT_NAME static)
if(MINGW)
  # A DLL knows no hidden symbols, so its exports are named by a pattern.
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: fourfold_*; local: *; };")
  target_link_options(fourfold_shared PRIVATE
                      LINKER:--version-script=${PROJECT_BINARY_DIR}/exports.map)
endif()
