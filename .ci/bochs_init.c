/* The first process of the emulated machine: runs /program with its own arguments, reports its
 * status, and powers off. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int status = -1;
    puts("program starts");
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) _exit(argc > 0 ? execv("/program", argv) : 1);
    waitpid(child, &status, 0);
    printf("program ends with %d\n", status);
    fflush(stdout);
    tcdrain(STDOUT_FILENO);
    return reboot(RB_POWER_OFF);
}
