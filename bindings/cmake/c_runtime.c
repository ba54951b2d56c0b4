/* Joins Rust's object to the C runtime on Windows. MSVC's linker learns which runtime to use from
 * the objects that its compiler made, so the DLL needs one, even with nothing in it. */
typedef int boardray_c_runtime;

/* An object for the MSVC ABI calls the stack probe by a name that MinGW does not have. */
#if defined __MINGW64__ && defined __x86_64__
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");
#endif

/* It also names this marker if it has floating point. */
#ifdef __MINGW32__
int _fltused;
#endif
