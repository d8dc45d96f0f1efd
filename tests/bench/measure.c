#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench.h"

static long proc_value(pid_t pid, const char *file, const char *name)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/%s", pid, file);
    FILE *stream = fopen(line, "r");
    long value = -1;
    while (stream && fgets(line, sizeof line, stream))
        if (!strncmp(line, name, strlen(name)))
            value = strtol(line + strlen(name), NULL, 10);
    if (stream)
        fclose(stream);
    return value;
}

Cost cost_of(const Pty *pty)
{
    clockid_t clock;
    struct timespec cpu = {0};
    if (!clock_getcpuclockid(pty->pid, &clock))
        clock_gettime(clock, &cpu);
    return (Cost){term_now(),
                  cpu.tv_sec * SECOND + cpu.tv_nsec / 1000,
                  proc_value(pty->pid, "status", "voluntary_ctxt_switches:"),
                  pty->wire.bytes,
                  proc_value(pty->pid, "io", "syscw:"), /* each frame is one write */
                  proc_value(pty->pid, "smaps_rollup", "Anonymous:")};
}

double per_second(long count, Cost from, Cost to)
{
    return (double)count * SECOND / (double)(to.at - from.at);
}

double cpu_percent(Cost from, Cost to)
{
    return 100 * (double)(to.cpu - from.cpu) / (double)(to.at - from.at);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

Pty demo_start(int number, int width, int height)
{
    int mode;
    const Game *game = mode_at(number, &mode);
    return pty_exec((const char *const[]){PROGRAM, game->name, "--mode", game->modes[mode].name,
                                          "--demo", "--seed", "11", NULL},
                    width, height);
}

const char *demo_name(int number)
{
    static char name[40];
    int mode;
    const Game *game = mode_at(number, &mode);
    snprintf(name, sizeof name, "%s %s", game->name, game->modes[mode].name);
    return name;
}

void serve_all(Pty *ptys, int count, Micros time)
{
    struct pollfd *lines = allocate((size_t)count * sizeof *lines);
    for (int i = 0; i < count; i++)
        lines[i] = (struct pollfd){ptys[i].master, POLLIN, 0};
    for (Micros end = term_now() + time; term_now() < end;) {
        poll(lines, (nfds_t)count, 2);
        Micros now = term_now();
        for (int i = 0; i < count; i++)
            if (lines[i].revents || wire_next(&ptys[i].wire) <= now) {
                pty_serve(&ptys[i], now);
                pty_forget(&ptys[i]);
            }
    }
    free(lines);
}

void stop(Pty *pty)
{
    kill(pty->pid, SIGKILL);
    pty_hang_up(pty);
}
