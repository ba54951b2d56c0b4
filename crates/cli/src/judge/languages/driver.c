/* Calls a C or C++ solution on each case; ../program.rs has the protocol. This is a unit of its
 * own, in either language, so that its headers and names cannot meet the solution's. */
#include <stdio.h>

long long boardray_call(const char *line);

static FILE *open_in(const char *folder, const char *name, const char *mode) {
    char path[8192];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, mode);
}

int main(int argc, char **argv) {
    FILE *cases = open_in(argv[argc - 1], "cases", "r");
    FILE *answers = open_in(argv[argc - 1], "answers", "a");
    if (!cases || !answers) return 1;
    char line[68];
    fseek(cases, 0, SEEK_END);
    if (ftell(cases) < 16 * (long)sizeof line) setvbuf(stdout, NULL, _IONBF, 0);
    rewind(cases);

    setvbuf(answers, NULL, _IOLBF, BUFSIZ);
    fputs("ready\n", answers);
    while (fread(line, sizeof line, 1, cases)) {
        long long answer = boardray_call(line);
        if (line[66] == '-')
            fprintf(answers, "%lld\n", answer);
        else
            fputs(answer ? "true\n" : "false\n", answers);
    }
    return 0;
}
