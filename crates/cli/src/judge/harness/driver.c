/* Calls a C or C++ solution on each case; ../program.rs describes the files. This is a unit of its
 * own, in either language, so that its headers and names cannot meet the solution's. */
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

long long boardray_call(const char *cells, int row, int col, char color);

static FILE *open_in(const char *folder, const char *name, const char *mode) {
    char path[8192];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, mode);
}

/* A small leak, which LeetCode lets pass, adds up over so many more calls than it makes. */
static bool is_full(void) {
    long limit = 256 * 1024;
#ifdef __APPLE__
    limit *= 1024;
#endif
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 && usage.ru_maxrss > limit;
}

int main(int argc, char **argv) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    const char *folder = argv[argc - 1];
    FILE *cases = open_in(folder, "cases", "rb");
    FILE *counter = open_in(folder, "begun", "r+b");
    FILE *verdict = open_in(folder, "verdict", "w");
    if (!cases || !counter || !verdict) return 1;
    void *shared = mmap(NULL, 4, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(counter), 0);
    if (shared == MAP_FAILED) return 1;
    volatile uint32_t *begun = (volatile uint32_t *)shared;

    /* What a short run prints may be shown, and must not be lost in a crash. */
    fseek(cases, 0, SEEK_END);
    if (ftell(cases) < 1000) setvbuf(stdout, NULL, _IONBF, 0);

    char item[68];
    fseek(cases, (long)(*begun * sizeof item), SEEK_SET);
    for (uint32_t count = *begun + 1; fread(item, sizeof item, 1, cases); count++) {
        *begun = count;
        long long answer = boardray_call(item, item[64], item[65], item[66]);
        bool is_right = answer == item[67];
        if (is_right && (count % 256 != 0 || !is_full())) continue;
        if (is_right)
            fputs("full\n", verdict);
        else if (item[66])
            fprintf(verdict, "wrong\n%s", answer ? "true" : "false");
        else
            fprintf(verdict, "wrong\n%lld", answer);
        return fclose(verdict);
    }
    fputs("accepted\n", verdict);
    return fclose(verdict);
}
