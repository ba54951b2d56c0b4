enable_language(CXX)
# Too old for boardray.hpp, as Clang 14's default is. The targets must raise it.
set(CMAKE_CXX_STANDARD 14)

foreach(library boardray static)
  add_executable(cpp-${library} "${PROGRAMS}/main.cpp")
  target_link_libraries(cpp-${library} PRIVATE boardray::${library})
endforeach()
