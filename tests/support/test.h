/* libcheck, with tests that register themselves. Each file is a suite, named after its path. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include <check.h>
#undef fail /* deprecated there, and a function of ours */

#include "ttyarcade/base.h"

void test_register(const TTest *test, int count);

/* A test that runs once for each `_i` below `count`, each time in a process of its own. */
#define TEST_EACH(name, count)                                       \
    static void name(int _i);                                        \
    __attribute__((constructor)) static void register_##name(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, count);                                 \
    }                                                                \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

/* For a question of balance, which takes bots many whole games. THOROUGH=1 runs these too. */
#define TEST_BALANCE(name, count) TEST_EACH(name, test_is_thorough() ? (count) : 0)
bool test_is_thorough(void);

/* For hot loops: ck_assert costs a system call even when it holds. */
#define EXPECT(condition)                            \
    do {                                             \
        if (!(condition))                            \
            ck_abort_msg("expected %s", #condition); \
    } while (0)

/* A folder of this test's own, removed when the suite ends. HOME and the XDG folders are in it. */
const char *test_folder(void);

#endif
