/* Snake beside nsnake, each driven by the same keys through the same kind of terminal. */
#include <stdio.h>

#include "bench.h"

#define STARTS 31
#define PRESSES 200
#define LAPS 8

typedef struct {
    const char *const *argv;
    const char *first_frame; /* the last text of its first screen */
    const char *to_game;     /* the keys from there into play */
} Program;

enum { START, KEY, WAKES, CPU, BYTES, MEMORY, FIGURES };

static double start_time(const Program *program)
{
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        Micros before = term_now();
        Pty pty = pty_exec(program->argv, 80, 24);
        pty_await(&pty, program->first_frame);
        times[i] = (double)(term_now() - before) / MILLISECOND;
        stop(&pty);
    }
    return median(times, STARTS);
}

/* The pause key, at uneven moments so as not to keep step with any timer. */
static double key_time(Pty *pty)
{
    double times[PRESSES];
    Rng rng = rng_seeded(1);
    for (int i = 0; i < PRESSES; i++) {
        pty_run(pty, rng_int(&rng, 15, 40) * MILLISECOND);
        pty_forget(pty);
        Micros before = term_now();
        pty_type(pty, "p");
        pty_await(pty, "\033");
        times[i] = (double)(term_now() - before) / MILLISECOND;
        if (i % 2)
            pty_type(pty, (const char *[]){"\033OC", "\033OB", "\033OD", "\033OA"}[i / 10 % 4]);
    }
    return median(times, PRESSES);
}

static void measure(const Program *program, double *figures)
{
    figures[START] = start_time(program);
    Pty pty = pty_exec(program->argv, 80, 24);
    for (const char *key = program->to_game; *key; key++) {
        pty_run(&pty, 300 * MILLISECOND);
        pty_type(&pty, (const char[]){*key, '\0'});
    }
    pty_run(&pty, 100 * MILLISECOND);

    Cost from = cost_of(&pty);
    for (int side = 0; side < 4 * LAPS; side++) {
        pty_type(&pty, (const char *[]){"\033OC", "\033OB", "\033OD", "\033OA"}[side % 4]);
        pty_run(&pty, 500 * MILLISECOND);
    }
    Cost to = cost_of(&pty);
    figures[CPU] = cpu_percent(from, to);
    figures[BYTES] = per_second(to.bytes - from.bytes, from, to);
    figures[MEMORY] = (double)to.private_kib;
    figures[KEY] = key_time(&pty);

    pty_type(&pty, "p");
    pty_run(&pty, SECOND);
    from = cost_of(&pty);
    pty_run(&pty, 3 * SECOND);
    to = cost_of(&pty);
    figures[WAKES] = per_second(to.wakes - from.wakes, from, to);
    stop(&pty);
}

void bench_snake(void)
{
    static const char *const labels[FIGURES] = {
        "start to first frame, ms", "key to screen, median ms", "wake-ups a second, paused",
        "CPU in play, % of a core", "bytes a second in play",   "private memory, KiB"};
    const Program ours = {(const char *const[]){PROGRAM, "snake", "--new", "--wrap", NULL}, "quit",
                          " "};
    const Program peer = {(const char *const[]){"/usr/games/nsnake", NULL}, "Quit", "\r\r"};
    double mine[FIGURES], theirs[FIGURES];
    measure(&ours, mine);
    measure(&peer, theirs);
    printf("%-28s %10s %10s\n", "", "ttyarcade", "nsnake");
    for (int i = 0; i < FIGURES; i++)
        printf("%-28s %10.2f %10.2f\n", labels[i], mine[i], theirs[i]);
}
