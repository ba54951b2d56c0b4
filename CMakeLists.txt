# Builds and installs the C libraries and the command; docs/install.md shows how to use them.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)
project(boardray VERSION ${version} LANGUAGES C
  DESCRIPTION "Othello and chess rule questions, answered straight from a char[8][8]")

option(BOARDRAY_INSTALL "Generate boardray's install rules" ${PROJECT_IS_TOP_LEVEL})

# `cmake --install` and cpack choose Release, so `cmake --build` must too.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_GENERATOR STREQUAL "Ninja Multi-Config"
    AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_DEFAULT_BUILD_TYPE)
  set(CMAKE_DEFAULT_BUILD_TYPE Release)
endif()

file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS include/*.h include/*.hpp)

find_program(BOARDRAY_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
  REQUIRED)
execute_process(COMMAND "${BOARDRAY_CARGO}" -vV OUTPUT_VARIABLE about COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ".*host: ([^\n]+).*" "\\1" host "${about}")
set(rust_target "${host}")
if(WIN32)
  include(bindings/cmake/windows.cmake)
  boardray_windows_target(rust_target "${host}")
endif()
set(BOARDRAY_RUST_TARGET "${rust_target}" CACHE STRING "The Rust target that matches the C compiler")

# Both libraries are made from the objects that crates/c-library takes out of cargo's build.
set(cargo_folder "${PROJECT_BINARY_DIR}/cargo")
set(objects "${PROJECT_BINARY_DIR}/objects")
set(members "${objects}/boardray.o")
if(WIN32)
  list(APPEND members "${objects}/checkMove.o" "${objects}/numRookCaptures.o")
endif()
# make does not lend its job slots to a command, and cargo would warn of that.
set(env "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.rs crates/core/*.rs crates/core/*.toml
  crates/c-library/*.rs)
add_custom_command(OUTPUT "${objects}/shared.o" ${members}
  # This is `cargo c-library`, but it writes nothing in the source folder, and RUSTFLAGS that are
  # meant for another machine do not reach the program that runs on this one.
  COMMAND ${env} --unset=RUSTFLAGS "${BOARDRAY_CARGO}" build --package boardray-c-library
    --locked --target ${host} --target-dir "${cargo_folder}"
  COMMAND ${env} "CARGO=${BOARDRAY_CARGO}" "${cargo_folder}/${host}/debug/boardray-c-library"
    --objects "${objects}" --locked --target ${BOARDRAY_RUST_TARGET} --target-dir "${cargo_folder}"
  DEPENDS ${sources} Cargo.toml Cargo.lock .cargo/config.toml
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
# Without a target of its own, a parallel build would run the command once for each library.
add_custom_target(boardray_object DEPENDS "${objects}/shared.o" ${members})

# A project that only links the library should not wait for the command, and for another machine
# cargo needs a linker that CMake cannot give it.
set(is_wanted OFF)
if(PROJECT_IS_TOP_LEVEL AND BOARDRAY_RUST_TARGET STREQUAL host AND NOT CMAKE_CROSSCOMPILING)
  set(is_wanted ON)
endif()
option(BOARDRAY_COMMAND "Build the boardray command" ${is_wanted})
if(BOARDRAY_COMMAND)
  set(built "${cargo_folder}/${BOARDRAY_RUST_TARGET}/release")
  set(command "${PROJECT_BINARY_DIR}/bin/boardray${CMAKE_EXECUTABLE_SUFFIX}")
  file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS crates/cli/src/* crates/cli/*.toml)
  add_custom_command(OUTPUT "${command}"
    COMMAND ${env} "${BOARDRAY_CARGO}" rustc --package boardray-cli --release --bin boardray --locked
      --target ${BOARDRAY_RUST_TARGET} --target-dir "${cargo_folder}" -- -Cstrip=symbols
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/bin"
    COMMAND "${CMAKE_COMMAND}" -E copy "${built}/boardray${CMAKE_EXECUTABLE_SUFFIX}" "${command}"
    DEPENDS ${sources} ${command_sources} Cargo.toml Cargo.lock
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)
  add_custom_target(boardray_command ALL DEPENDS "${command}")
  add_dependencies(boardray_command boardray_object)
endif()

include(GNUInstallDirs)

# Neither needs a native library other than the C runtime.
add_library(boardray SHARED "${objects}/shared.o")
add_library(boardray_static STATIC ${members})
foreach(target boardray boardray_static)
  add_dependencies(${target} boardray_object)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME boardray LINKER_LANGUAGE C)
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  # Only where the user has a C++ compiler: CMake refuses the feature in a folder that has none.
  target_compile_features(${target} INTERFACE "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>")
endforeach()
set_target_properties(boardray PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_options(boardray PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--gc-sections,-z,relro,-z,now>")
# The archive is one object, so without this a program takes in all of it.
target_link_options(boardray_static INTERFACE
  "$<$<PLATFORM_ID:Linux>:LINKER:--gc-sections>" "$<$<PLATFORM_ID:Darwin>:LINKER:-dead_strip>")
set_target_properties(boardray_static PROPERTIES EXPORT_NAME static)
if(WIN32)
  boardray_windows_libraries("${headers}")
endif()
add_library(boardray::boardray ALIAS boardray)
add_library(boardray::static ALIAS boardray_static)

if(BOARDRAY_INSTALL)
  install(TARGETS boardray boardray_static EXPORT boardray)
  install(FILES ${headers} TYPE INCLUDE)
  if(BOARDRAY_COMMAND)
    install(PROGRAMS "${command}" TYPE BIN)
  endif()
  install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/boardray")

  include(CMakePackageConfigHelpers)
  set(package "${CMAKE_INSTALL_LIBDIR}/cmake/boardray")
  write_basic_package_version_file(boardray-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(EXPORT boardray NAMESPACE boardray:: FILE boardray-targets.cmake DESTINATION "${package}")
  install(FILES bindings/cmake/boardray-config.cmake
    "${PROJECT_BINARY_DIR}/boardray-config-version.cmake" DESTINATION "${package}")

  set(prefix "${CMAKE_INSTALL_PREFIX}/")
  file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${prefix}")
  string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
  file(RELATIVE_PATH prefix_to_lib "${prefix}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  file(RELATIVE_PATH prefix_to_include "${prefix}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  configure_file(bindings/cmake/boardray.pc.in boardray.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/boardray.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  endif()
  set(CPACK_STRIP_FILES ON)
  set(CPACK_SYSTEM_NAME ${BOARDRAY_RUST_TARGET})
  include(CPack)
endif()
