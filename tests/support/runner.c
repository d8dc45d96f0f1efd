/* Runs the suites whose paths contain any of the arguments, or all of them, a few at a time. */
#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"
#include "ttyarcade/game.h"

#define WORKERS 8 /* many suites spend their time waiting for a terminal */
#define UNPREPARED "tests/games/dice/solver.c" /* the suite that tests the preparing */
#define HEAVIEST "tests/games/contract.c" /* which has the cores while the screens' suites wait */
#define STRAGGLER_MS 5000
#define HANG_SECONDS 90

static struct {
    const char *path;
    TCase *tests;
} suites[256];
static int suite_count;
static char suite_folder[] = "/tmp/ttyarcade-XXXXXX", own_folder[64];

const char *test_folder(void)
{
    return own_folder;
}

/* Keeps each test, and any program that it starts, away from the real player's files. */
static void isolate(void)
{
    static const char *const unset[] = {
        "XDG_DATA_HOME", "XDG_CONFIG_HOME", "TTYARCADE_BOARD", "NO_COLOR", "TMUX", "COLUMNS",
        "LINES"};
    snprintf(own_folder, sizeof own_folder, "%s/XXXXXX", suite_folder);
    ck_assert_ptr_nonnull(mkdtemp(own_folder));
    setenv("HOME", own_folder, 1);
    for (int i = 0; i < COUNT(unset); i++)
        unsetenv(unset[i]);
}

bool test_is_thorough(void)
{
    return getenv("THOROUGH") != NULL;
}

void test_register(const TTest *test, int count)
{
    if (!count)
        return;
    if (!suite_count || strcmp(suites[suite_count - 1].path, test->file) != 0) {
        TCase *tests = tcase_create("all");
        tcase_set_timeout(tests, HANG_SECONDS);
        tcase_add_checked_fixture(tests, isolate, NULL);
        suites[suite_count].path = test->file;
        suites[suite_count++].tests = tests;
    }
    tcase_add_loop_test(suites[suite_count - 1].tests, test, 0, count);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    (void)about, (void)kind, (void)walk;
    return remove(path);
}

/* In a child: reports the tests run and failed through the pipe. */
static void run_suite(int index, int report)
{
    if (!mkdtemp(suite_folder))
        _exit(1);
    Suite *suite = suite_create(suites[index].path);
    suite_add_tcase(suite, suites[index].tests);
    SRunner *runner = srunner_create(suite);
    /* Whatever the tests start inherits this pipe, so its end of file means that all have gone. */
    int alive[2];
    if (pipe(alive))
        _exit(1);
    srunner_run_all(runner, CK_SILENT);
    close(alive[1]);
    poll(&(struct pollfd){alive[0], POLLIN, 0}, 1, STRAGGLER_MS);
    int counts[] = {srunner_ntests_run(runner), srunner_ntests_failed(runner)};
    printf("%-44s ", suites[index].path);
    srunner_print(runner, CK_NORMAL);
    fflush(stdout);
    nftw(suite_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    _exit(write(report, counts, sizeof counts) != sizeof counts);
}

static bool wanted(const char *path, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strstr(path, argv[i]))
            return true;
    return argc == 1;
}

/* Tables such as Yacht's are worked out once here, and every test's process inherits them. */
static void prepare_rules(void)
{
    for (const Game *const *game = games; *game; game++)
        for (const Mode *mode = (*game)->modes; mode->name; mode++)
            while (mode->rules->prepare && mode->rules->prepare() < 100)
                continue;
}

typedef enum { BATCH_UNPREPARED, BATCH_HEAVIEST, BATCH_REST } Batch;

static Batch batch_of(const char *path)
{
    return !strcmp(path, UNPREPARED) ? BATCH_UNPREPARED
           : !strcmp(path, HEAVIEST) ? BATCH_HEAVIEST
                                     : BATCH_REST;
}

static int start_suites(Batch batch, int started, int report, int argc, char **argv)
{
    /* Backwards, so that the screens' suites, which wait longest, start early. */
    for (int i = suite_count - 1; i >= 0; i--) {
        if (!wanted(suites[i].path, argc, argv) || batch_of(suites[i].path) != batch)
            continue;
        if (++started > WORKERS)
            wait(NULL);
        if (fork() == 0)
            run_suite(i, report);
    }
    return started;
}

int main(int argc, char **argv)
{
    int report[2], run = 0, failed = 0;
    if (pipe(report))
        return 1;
    int started = start_suites(BATCH_UNPREPARED, 0, report[1], argc, argv);
    prepare_rules();
    started = start_suites(BATCH_HEAVIEST, started, report[1], argc, argv);
    started = start_suites(BATCH_REST, started, report[1], argc, argv);
    close(report[1]);
    while (wait(NULL) > 0)
        continue;
    for (int counts[2]; started && read(report[0], counts, sizeof counts) > 0; started--) {
        run += counts[0];
        failed += counts[1];
    }
    failed += started; /* suites that never reported */
    printf("%d passed, %d failed\n", run + started - failed, failed);
    return failed || !run;
}
