# Sets `result` to the command with which the C compiler runs the linker for the target machine.
function(boardray_link_driver result)
  # With CC="ccache gcc", CMAKE_C_COMPILER is only ccache.
  separate_arguments(cc UNIX_COMMAND "${CMAKE_C_COMPILER_ARG1}")
  list(PREPEND cc "${CMAKE_C_COMPILER}")
  foreach(setting TARGET EXTERNAL_TOOLCHAIN)
    if(CMAKE_C_COMPILER_${setting} AND CMAKE_C_COMPILE_OPTIONS_${setting})
      list(APPEND cc "${CMAKE_C_COMPILE_OPTIONS_${setting}}${CMAKE_C_COMPILER_${setting}}")
    endif()
  endforeach()
  if(CMAKE_SYSROOT AND CMAKE_C_COMPILE_OPTIONS_SYSROOT)
    list(APPEND cc "${CMAKE_C_COMPILE_OPTIONS_SYSROOT}${CMAKE_SYSROOT}")
  endif()

  # Only the flags that choose the machine or the linker. Others spoil a partial link: with
  # -Wl,--gc-sections it drops the exports, and with Clang's -fsanitize it takes in a runtime.
  set(with_value "-target|-arch|-isysroot|--sysroot|-B|--config")
  set(whole "-m.+|-E[BL]|-B.+|-fuse-ld=.+|--(target|sysroot|gcc-[a-z-]+|ld-path|config)=.+")
  separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_SHARED_LINKER_FLAGS}")
  while(NOT "${flags}" STREQUAL "")
    list(POP_FRONT flags flag)
    if(flag MATCHES "^(-mllvm|-X[a-z]+)$")
      list(POP_FRONT flags) # The next word is for another tool.
    elseif(flag MATCHES "^(${with_value})$")
      list(POP_FRONT flags value)
      list(APPEND cc "${flag}" "${value}")
    elseif(flag MATCHES "^(${whole})$")
      list(APPEND cc "${flag}")
    endif()
  endwhile()
  set(${result} "${cc}" PARENT_SCOPE)
endfunction()
