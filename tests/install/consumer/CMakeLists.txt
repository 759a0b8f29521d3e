# A project that uses Fourfold in the way that ROUTE names.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

cmake_path(SET checkout NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
if(ROUTE STREQUAL "package")
  find_package(fourfold 0.1 REQUIRED)
elseif(ROUTE STREQUAL "subdirectory")
  add_subdirectory(${checkout} fourfold)
elseif(ROUTE STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(fourfold GIT_REPOSITORY file://${checkout} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(fourfold)
endif()

add_executable(referee_shared ${checkout}/examples/referee.c)
target_link_libraries(referee_shared PRIVATE fourfold::fourfold)
add_executable(referee_static ${checkout}/examples/referee.c)
target_link_libraries(referee_static PRIVATE fourfold::static)
