find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS extension/*.c)
add_library(fourfold_python MODULE ${sources})
target_compile_definitions(fourfold_python PRIVATE Py_LIMITED_API=0x030A0000
                                                   _POSIX_C_SOURCE=200809L)
target_link_libraries(fourfold_python PRIVATE fourfold_archive Python3::Module)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Export the entry point alone, so that this copy of the core cannot meet another.
  target_link_options(fourfold_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

set(package ${PROJECT_BINARY_DIR}/python/fourfold)
set_target_properties(fourfold_python PROPERTIES OUTPUT_NAME _core PREFIX "" SUFFIX .abi3.so
                                                 LIBRARY_OUTPUT_DIRECTORY ${package})

if(SKBUILD)
  install(TARGETS fourfold_python DESTINATION fourfold)
else()
  # With PYTHONPATH=build/python, the package runs from the checkout.
  file(MAKE_DIRECTORY ${package})
  file(GLOB modules CONFIGURE_DEPENDS fourfold/*.py)
  foreach(module ${modules})
    cmake_path(GET module FILENAME name)
    file(CREATE_LINK ${module} ${package}/${name} SYMBOLIC)
  endforeach()
endif()
