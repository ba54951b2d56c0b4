# A C project with one folder of C++. PROGRAMS holds main.c and main.cpp of docs/install.md.
cmake_minimum_required(VERSION 3.21)
project(mixed C)

set(PACKAGE_VERSION 7.7.7)
if(BOARDRAY_SOURCE)
  add_subdirectory("${BOARDRAY_SOURCE}" boardray)
else()
  find_package(boardray 1 REQUIRED)
endif()
if(NOT PACKAGE_VERSION STREQUAL 7.7.7)
  message(SEND_ERROR "PACKAGE_VERSION has become ${PACKAGE_VERSION}")
endif()

add_executable(c-static "${PROGRAMS}/main.c")
target_link_libraries(c-static PRIVATE boardray::static)

add_subdirectory(cpp)
