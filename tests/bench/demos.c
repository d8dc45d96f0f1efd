/* Every mode's demo: at two sizes, on a slow link, and two hundred at once. */
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

#define WARM_UP (3 * SECOND)
#define WATCH (30 * SECOND)
#define STARTS 15
#define CROWD 200

typedef struct {
    Pty *ptys;
    Cost *from, *to;
    int count;
} Batch;

static Batch watch(int count, int width, int height, Wire wire)
{
    size_t n = (size_t)count;
    Batch batch = {allocate(n * sizeof(Pty)), allocate(n * sizeof(Cost)),
                   allocate(n * sizeof(Cost)), count};
    for (int i = 0; i < count; i++) {
        batch.ptys[i] = demo_start(i % mode_total(), width, height);
        batch.ptys[i].wire = wire;
        batch.from[i].at = term_now();
        serve_all(batch.ptys, i + 1, 5 * MILLISECOND);
    }
    /* Each is watched over the same part of its own game. */
    for (int i = 0; i < count; i++) {
        serve_all(batch.ptys, count, batch.from[i].at + WARM_UP - term_now());
        batch.from[i] = cost_of(&batch.ptys[i]);
    }
    for (int i = 0; i < count; i++) {
        serve_all(batch.ptys, count, batch.from[i].at + WATCH - term_now());
        batch.to[i] = cost_of(&batch.ptys[i]);
    }
    for (int i = 0; i < count; i++)
        stop(&batch.ptys[i]);
    return batch;
}

static void batch_free(Batch *batch)
{
    free(batch->ptys);
    free(batch->from);
    free(batch->to);
}

static double frame_rate(const Batch *batch, int i)
{
    return per_second(batch->to[i].frames - batch->from[i].frames, batch->from[i], batch->to[i]);
}

static double first_frame(int number)
{
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        Micros before = term_now();
        Pty pty = demo_start(number, 80, 24);
        pty_await(&pty, "quit");
        times[i] = (double)(term_now() - before) / MILLISECOND;
        stop(&pty);
    }
    return median(times, STARTS);
}

void bench_demos(void)
{
    Batch sizes[] = {watch(mode_total(), 80, 24, (Wire){0}),
                     watch(mode_total(), 300, 80, (Wire){0})};
    printf("%-17s %8s %22s %22s\n", "", "", "80x24", "300x80");
    printf("%-17s %8s %8s %6s %6s %8s %6s %6s\n", "", "start ms", "bytes/s", "CPU %", "KiB",
           "bytes/s", "CPU %", "KiB");
    for (int i = 0; i < mode_total(); i++) {
        printf("%-17s %8.1f", demo_name(i), first_frame(i));
        for (int size = 0; size < COUNT(sizes); size++) {
            Cost from = sizes[size].from[i], to = sizes[size].to[i];
            printf(" %8.0f %6.2f %6ld", per_second(to.bytes - from.bytes, from, to),
                   cpu_percent(from, to), to.private_kib);
        }
        putchar('\n');
    }
    batch_free(&sizes[0]);
    batch_free(&sizes[1]);
}

void bench_link(void)
{
    Batch slow =
        watch(mode_total(), 80, 24, (Wire){.round_trip = 200 * MILLISECOND, .bytes_a_second = 960});
    Batch far = watch(mode_total(), 80, 24, (Wire){.round_trip = 200 * MILLISECOND});
    Batch near = watch(mode_total(), 80, 24, (Wire){0});
    printf("%-17s %24s %20s\n", "", "9600 bit/s, 200 ms:", "frames/s, fast link:");
    printf("%-17s %24s %9s %10s\n", "", "% shown within 0.6 s", "200 ms", "0 ms");
    for (int i = 0; i < mode_total(); i++) {
        const Wire *wire = &slow.ptys[i].wire;
        printf("%-17s %24.1f %9.1f %10.1f\n", demo_name(i),
               100 - 100.0 * (double)wire->late_bytes / (double)wire->bytes, frame_rate(&far, i),
               frame_rate(&near, i));
    }
    batch_free(&slow);
    batch_free(&far);
    batch_free(&near);
}

/* A demo sends a query for each frame, so one that lost ticks or frames would send fewer. */
void bench_crowd(void)
{
    Batch few = watch(mode_total(), 80, 24, (Wire){0}), crowd = watch(CROWD, 80, 24, (Wire){0});
    double cpu = 0, least = 1e9;
    for (int i = 0; i < CROWD; i++) {
        cpu += cpu_percent(crowd.from[i], crowd.to[i]);
        least = fmin(least, frame_rate(&crowd, i) / frame_rate(&few, i % mode_total()));
    }
    printf(
        "%d demos at once: %.0f%% of a core in all; the slowest has %.1f%% of its usual frames\n",
        CROWD, cpu, 100 * least);
    batch_free(&few);
    batch_free(&crowd);
}
