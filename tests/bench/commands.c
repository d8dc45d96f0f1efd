/* The commands that scripts use, on a usual input and on ten times that. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

#define RUNS 21
#define ENOUGH (2 * SECOND)

static double run_once(const char *format, int size)
{
    char line[128], *rest = line, *argv[16] = {line};
    size_t at = strcspn(format, "#");
    snprintf(line, sizeof line, "ttyarcade %.*s%d%s", (int)at, format, size, format + at + 1);
    for (int i = 0; (argv[i] = text_word(&rest)); i++)
        continue;
    Micros before = term_now();
    pid_t pid = fork();
    if (pid == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(PROGRAM, argv);
        _exit(127);
    }
    int status;
    waitpid(pid, &status, 0);
    return status ? NAN : (double)(term_now() - before) / MILLISECOND;
}

double command_milliseconds(const char *format, int size)
{
    double times[RUNS];
    int count = 0;
    for (Micros end = term_now() + ENOUGH; count < RUNS && term_now() < end;)
        times[count++] = run_once(format, size);
    return median(times, count);
}

/* In a folder named after the count. */
static void write_board(int count)
{
    char path[64];
    snprintf(path, sizeof path, "%d", count);
    mkdir(path, 0700);
    snprintf(path, sizeof path, "%d/snake.0.scores", count);
    FILE *file = fopen(path, "w");
    Rng rng = rng_seeded(1);
    for (int i = 0; file && i < count; i++)
        fprintf(file, "classic speed=%d %d 2027-01-02 \"player %d\"\n", i % 10 + 1,
                rng_int(&rng, 0, 9999), i % 97);
    if (file)
        fclose(file);
}

void bench_commands(void)
{
    static const struct {
        const char *format; /* # is the size */
        int size;
    } commands[] = {
        {"roll #d6", 1},
        {"roll #d20kh3+2", 4},
        {"roll d6 --stats #", 1000},
        {"roll 4d6kh3 --stats #", 1000},
        {"scores --board #", 1000},
        {"scores --json --board #", 10000},
        {"sim snake --seed 1 --games #", 1},
        {"sim ufo --seed 1 --games #", 1},
        {"sim waypoint --seed 1 --games #", 1},
        {"sim turret --seed 1 --games #", 1},
        {"sim dice --mode yacht --seed 1 --games #", 1},
    };
    for (int count = 1000; count <= 100000; count *= 10)
        write_board(count);
    printf("%-42s %6s %9s %11s\n", "", "#", "ms", "ms at 10 x");
    for (int i = 0; i < COUNT(commands); i++) {
        double usual = command_milliseconds(commands[i].format, commands[i].size);
        printf("%-42s %6d %9.1f %11.1f\n", commands[i].format, commands[i].size, usual,
               command_milliseconds(commands[i].format, 10 * commands[i].size));
    }
}
