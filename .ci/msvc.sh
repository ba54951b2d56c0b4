# A toolchain that CMake takes for MSVC's: clang-cl and lld-link. Microsoft's SDK cannot be had
# here, so a few lines stand in for its C runtime. Source it after .ci/common.sh.
# shellcheck shell=bash disable=SC2154

# Makes it in a folder, whose toolchain.cmake is then CMake's toolchain file.
make_msvc_toolchain() (
    mkdir "$1" && cd "$1" || exit
    ln -s "$(type -P clang)" clang-cl

    cat >stdio.h <<'C'
typedef struct { char state[48]; } FILE;
FILE *__iob_func(void);
#define stderr (__iob_func() + 2)
int printf(const char *format, ...), fprintf(FILE *file, const char *format, ...);
C
    ./clang-cl /c /GS- /Zl /Foprogram.obj /Tc - <<'C'
int main(void);
void exit(int code);
void mainCRTStartup(void) { exit(main()); }
C
    ./clang-cl /c /GS- /Zl /Fodll.obj /Tc - <<<'int _DllMainCRTStartup(void) { return 1; }'
    ./clang-cl /c /GS- /Zl /Fofloat.obj /Tc - <<<'int _fltused;'

    # The libraries must link with nothing more than that marker, and the first five of these.
    printf '%s\n' EXPORTS __chkstk >ntdll.def
    printf '%s\n' EXPORTS memcmp memcpy memmove memset __iob_func exit fprintf printf >msvcrt.def
    for dll in ntdll msvcrt; do llvm-dlltool -m i386:x86-64 -D $dll.dll -d $dll.def -l $dll.a; done
    llvm-lib /out:msvcrt.lib program.obj dll.obj float.obj ntdll.a msvcrt.a
    for runtime in msvcrtd libcmt libcmtd oldnames; do ln -s msvcrt.lib $runtime.lib; done

    cat >toolchain.cmake <<'CMAKE'
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER "${CMAKE_CURRENT_LIST_DIR}/clang-cl")
set(CMAKE_C_FLAGS_INIT "/GS- /W4 /WX /imsvc${CMAKE_CURRENT_LIST_DIR}")
set(CMAKE_C_STANDARD_LIBRARIES "" CACHE STRING "")
foreach(kind EXE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "/manifest:no /libpath:${CMAKE_CURRENT_LIST_DIR}")
endforeach()
CMAKE
)
