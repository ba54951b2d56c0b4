/* Loads the library, lets many threads make their first call at once, unloads it, and repeats. */
#define _POSIX_C_SOURCE 200809L
#include "boardray.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { LOADINGS = 20, THREADS = 16 };

static boardray_status (*legal_moves)(const char[8][8], char, uint64_t *);
static pthread_rwlock_t gate = PTHREAD_RWLOCK_INITIALIZER;

static void *first_call(void *moves) {
    static const char start[] = "...........................WB......BW...........................";
    pthread_rwlock_rdlock(&gate);
    legal_moves(BOARDRAY_BOARD(start), 'B', moves);
    pthread_rwlock_unlock(&gate);
    return NULL;
}

int main(int argc, char **argv) {
    const uint64_t d3_c4_f5_e6 = 1ull << 19 | 1ull << 26 | 1ull << 37 | 1ull << 44;
    int right = 0;
    for (int loading = 0; argc == 2 && loading < LOADINGS; loading++) {
        /* Unless the library was really unloaded, these would not be first calls. */
        if (dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD)) return 2;
        void *library = dlopen(argv[1], RTLD_NOW);
        if (!library) return 3;
        void *symbol = dlsym(library, "boardray_othello_legal_moves");
        memcpy(&legal_moves, &symbol, sizeof symbol);

        pthread_t threads[THREADS];
        uint64_t moves[THREADS] = {0};
        pthread_rwlock_wrlock(&gate);
        for (int i = 0; i < THREADS; i++)
            if (pthread_create(&threads[i], NULL, first_call, &moves[i])) return 4;
        pthread_rwlock_unlock(&gate);
        for (int i = 0; i < THREADS; i++) {
            pthread_join(threads[i], NULL);
            right += moves[i] == d3_c4_f5_e6;
        }
        if (dlclose(library)) return 5;
    }
    printf("%d right answers\n", right);
    return 0;
}
