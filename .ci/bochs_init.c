/* The first process of the emulated machine: runs /program with the arguments that follow that
 * name, reports its status, and powers off. Before it, the kernel puts options that it left over. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <string.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int status = -1;
    puts("program starts");
    fflush(stdout);
    while (argc > 0 && strcmp(*argv, "/program")) argc--, argv++;
    pid_t child = fork();
    if (child == 0) _exit(argc > 0 ? execv("/program", argv) : 1);
    waitpid(child, &status, 0);
    printf("program ends with %d\n", status);
    fflush(stdout);
    tcdrain(STDOUT_FILENO);
    return reboot(RB_POWER_OFF);
}
