#define _DEFAULT_SOURCE
#include "system.h"

#include <stdint.h>
#include <stdlib.h>

#if defined _WIN32
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0602
#include <malloc.h>
#include <windows.h>

size_t page_size(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwPageSize;
}

char *guarded_pages(size_t size) {
    char *guard = VirtualAlloc(NULL, size + 2 * page_size(), MEM_RESERVE, PAGE_NOACCESS);
    if (!guard || !VirtualAlloc(guard + page_size(), size, MEM_COMMIT, PAGE_READWRITE)) abort();
    return guard + page_size();
}

void make_read_only(char *pages, size_t size) {
    DWORD before;
    if (!VirtualProtect(pages, size, PAGE_READONLY, &before)) abort();
}

void release_pages(char *pages, size_t size) {
    (void)size;
    VirtualFree(pages - page_size(), 0, MEM_RELEASE);
}

static uintptr_t end_of_stack(void) {
    ULONG_PTR low, high;
    GetCurrentThreadStackLimits(&low, &high);
    return low;
}

#elif defined __wasm__
#include <alloca.h>

size_t page_size(void) { return 4096; }

char *guarded_pages(size_t size) {
    char *pages = aligned_alloc(page_size(), size);
    if (!pages) abort();
    return pages;
}

void make_read_only(char *pages, size_t size) { (void)pages, (void)size; }

void release_pages(char *pages, size_t size) { (void)size, free(pages); }

/* Linked with --stack-first, the stack grows down to address 0, and traps beyond it. */
static uintptr_t end_of_stack(void) { return 0; }

#else
#include <pthread.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

size_t page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

char *guarded_pages(size_t size) {
    char *guard = mmap(NULL, size + 2 * page_size(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (guard == MAP_FAILED || mprotect(guard + page_size(), size, PROT_READ | PROT_WRITE)) abort();
    return guard + page_size();
}

void make_read_only(char *pages, size_t size) {
    if (mprotect(pages, size, PROT_READ)) abort();
}

void release_pages(char *pages, size_t size) {
    munmap(pages - page_size(), size + 2 * page_size());
}

void *on_small_stack(size_t size, void *(*work)(void *)) {
    pthread_attr_t attributes;
    pthread_t thread;
    void *result;
    if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, size) ||
        pthread_create(&thread, &attributes, work, NULL) || pthread_join(thread, &result))
        abort();
    pthread_attr_destroy(&attributes);
    return result;
}

bool succeeds_after_fork(void *(*work)(void *)) {
    int status = -1;
    pid_t child = fork();
    if (child == 0) _exit(work(NULL) != NULL);
    return waitpid(child, &status, 0) == child && status == 0;
}
#endif

#if defined _WIN32 || defined __wasm__
/* WASI has no threads, and Wine gives each at least 1 MB, so this uses up the rest of its own. */
void *on_small_stack(size_t size, void *(*work)(void *)) {
    void *volatile used = NULL;
    used = alloca((uintptr_t)&used - end_of_stack() - size);
    void *result = work(NULL);
    return used ? result : NULL; /* Reading it keeps the block until the work is done. */
}
#endif
