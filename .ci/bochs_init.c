/* The first process of the emulated machine: runs /program, reports its status, and powers off. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(void) {
    int status = -1;
    puts("program starts");
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) _exit(execl("/program", "/program", (char *)NULL));
    waitpid(child, &status, 0);
    printf("program ends with %d\n", status);
    fflush(stdout);
    tcdrain(STDOUT_FILENO);
    return reboot(RB_POWER_OFF);
}
