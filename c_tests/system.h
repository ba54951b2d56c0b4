/* All that the harnesses ask of the operating system: Unix, Windows or WebAssembly's WASI. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

size_t page_size(void);

/* Whole pages that can be read and written, between two that cannot be touched. WebAssembly cannot
 * protect a page, so there they are plain memory. */
char *guarded_pages(size_t size);
void make_read_only(char *pages, size_t size);
void release_pages(char *pages, size_t size);

/* Returns work(NULL), which is given only `size` bytes of stack. */
void *on_small_stack(size_t size, void *(*work)(void *));

#if !defined _WIN32 && !defined __wasm__
#define HAS_FORK
/* Whether work(NULL) returns NULL in a child process. */
bool succeeds_after_fork(void *(*work)(void *));
#endif

#endif
