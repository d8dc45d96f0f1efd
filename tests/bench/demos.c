/* Every mode's demo: at three sizes, on a slow link, and two hundred at once. */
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

static const struct {
    int width, height;
} sizes[] = {{80, 24}, {160, 48}, {240, 70}};

void bench_demos(void)
{
    Batch batches[COUNT(sizes)];
    printf("%-22s", "");
    for (int size = 0; size < COUNT(sizes); size++) {
        batches[size] = watch(mode_total(), sizes[size].width, sizes[size].height, (Wire){0});
        printf(" %18dx%-3d", sizes[size].width, sizes[size].height);
    }
    printf("\n%-16s %5s", "", "start");
    for (int size = 0; size < COUNT(sizes); size++)
        printf(" %7s %3s %5s %4s", "bytes/s", "fps", "CPU %", "KiB");
    for (int i = 0; i < mode_total(); i++) {
        printf("\n%-16s %5.1f", demo_name(i), first_frame(i));
        for (int size = 0; size < COUNT(sizes); size++) {
            Cost from = batches[size].from[i], to = batches[size].to[i];
            printf(" %7.0f %3.0f %5.2f %4ld", per_second(to.bytes - from.bytes, from, to),
                   frame_rate(&batches[size], i), cpu_percent(from, to), to.private_kib);
        }
    }
    putchar('\n');
    for (int size = 0; size < COUNT(sizes); size++)
        batch_free(&batches[size]);
}

static double share_on_time(const Batch *batch, int i)
{
    const Wire *wire = &batch->ptys[i].wire;
    return 100 - 100.0 * (double)wire->late_bytes / (double)wire->bytes;
}

void bench_link(void)
{
    Wire slow = {.round_trip = 200 * MILLISECOND, .bytes_a_second = 960};
    Batch small = watch(mode_total(), 80, 24, slow), large = watch(mode_total(), 160, 48, slow);
    Batch far = watch(mode_total(), 80, 24, (Wire){.round_trip = 200 * MILLISECOND});
    printf("%-17s %36s %18s\n", "200 ms:", "9600 bit/s, % shown within 0.6 s:", "fast, frames/s:");
    printf("%-17s %27s %8s %18s\n", "", "80x24", "160x48", "80x24");
    for (int i = 0; i < mode_total(); i++)
        printf("%-17s %27.1f %8.1f %18.1f\n", demo_name(i), share_on_time(&small, i),
               share_on_time(&large, i), frame_rate(&far, i));
    batch_free(&small);
    batch_free(&large);
    batch_free(&far);
}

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
