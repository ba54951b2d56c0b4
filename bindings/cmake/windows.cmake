# What the build does differently for Windows, with MSVC, Clang or MinGW.

# Sets `result` to the Rust target that matches the C compiler, which need not be cargo's `host`.
function(boardray_windows_target result host)
  string(REGEX MATCH "^[^-]+" cpu "${host}")
  if(CMAKE_C_COMPILER_ARCHITECTURE_ID STREQUAL "ARM64")
    set(cpu aarch64)
  elseif(CMAKE_C_COMPILER_ARCHITECTURE_ID STREQUAL "x64")
    set(cpu x86_64)
  elseif(CMAKE_SIZEOF_VOID_P EQUAL 4)
    set(cpu i686)
  endif()
  # MinGW links an object of either kind, so it takes the one that is installed.
  if(NOT MINGW)
    set(abi msvc)
  elseif(host MATCHES "-windows-([a-z]+)$")
    set(abi ${CMAKE_MATCH_1})
  else()
    set(abi gnu)
  endif()
  set(${result} ${cpu}-pc-windows-${abi} PARENT_SCOPE)
endfunction()

# Has the DLL export the functions that the headers declare, and names the libraries.
function(boardray_windows_libraries headers)
  set(exports "")
  list(FILTER headers INCLUDE REGEX "\\.h$")
  foreach(header IN LISTS headers)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(READ "${PROJECT_SOURCE_DIR}/${header}" text)
    string(REGEX MATCHALL "\n[a-z][a-z0-9_ ]+ \\*?[A-Za-z0-9_]+\\(" declarations "${text}")
    list(TRANSFORM declarations REPLACE ".*[ *]([A-Za-z0-9_]+)\\($" "  \\1\n")
    string(APPEND exports ${declarations})
  endforeach()
  file(CONFIGURE OUTPUT boardray.def CONTENT "EXPORTS\n${exports}")
  target_sources(boardray PRIVATE "${PROJECT_BINARY_DIR}/boardray.def" bindings/cmake/c_runtime.c)

  if(MINGW)
    # boardray.dll, as with MSVC, is the name that other languages look for.
    set_target_properties(boardray PROPERTIES PREFIX "")
    target_sources(boardray_static PRIVATE bindings/cmake/c_runtime.c)
  else()
    # The DLL keeps no state in the C runtime, so it can hold its own, and need none installed.
    set_target_properties(boardray PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded)
    # boardray.lib is the DLL's import library.
    set_target_properties(boardray_static PROPERTIES OUTPUT_NAME boardray_static)
  endif()
endfunction()
