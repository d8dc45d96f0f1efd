#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench.h"
#include "dice.h"

static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {{"snake", bench_snake}, {"demos", bench_demos}, {"link", bench_link},
             {"crowd", bench_crowd}, {"rooms", bench_rooms}, {"commands", bench_commands},
             {"dice", bench_dice},   {"odds", bench_odds}};

int main(int argc, char **argv)
{
    bool known = argc == 1;
    for (int i = 0; i < COUNT(parts) && !known; i++)
        known = !strcmp(argv[1], parts[i].name);
    for (int i = 0; i < COUNT(parts) && !known; i++)
        fprintf(stderr, "%s %s%s", i ? "" : "The parts are:", parts[i].name,
                i + 1 < COUNT(parts) ? "" : "\n");
    if (!known)
        return 2;
    char home[] = "/tmp/ttyarcade-bench-XXXXXX";
    if (!mkdtemp(home) || chdir(home))
        return 1;
    setenv("HOME", home, 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("TTYARCADE_BOARD");
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT(parts); i++)
        if (argc == 1 || !strcmp(argv[1], parts[i].name)) {
            printf("\n== %s\n", parts[i].name);
            parts[i].run();
        }
    execlp("rm", "rm", "-r", home, (char *)NULL);
    return 1;
}
