/* Exact odds: five cases beside icepool's recorded times, and a survey of random large expressions,
 * which shows how well their cost is foreseen. */
#include <stdio.h>
#include <time.h>

#include "bench.h"
#include "dice/inventor.h"
#include "ttyarcade/dice/odds.h"
#include "ttyarcade/maths.h"

#define TIMEABLE 0.005 /* seconds */
enum { RUNS = 51, SURVEYED = 500, SURVEY_SEED = 2027 };

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* From the text to the chances. */
static double time_odds(const char *text)
{
    double before = cpu_seconds();
    Expression expression;
    ExpressionError error;
    if (!expression_parse(&expression, text, &error) || isinf(odds_seconds(&expression)))
        return NAN;
    Odds odds = odds_of(&expression);
    odds_free(&odds);
    return cpu_seconds() - before;
}

static void compare(void)
{
    static const struct {
        const char *text;
        double icepool; /* version 2.2.2, in milliseconds of CPU */
    } cases[] = {
        {"4d6kh3", 1.2}, {"100d6", 54}, {"20d20kh10", 25}, {"100d20kh50", 1476}, {"1000d6", 9041},
    };
    printf("%-12s %10s %11s %8s %18s\n", "", "ms of CPU", "icepool's", "times",
           "whole command, ms");
    double product = 1;
    for (int i = 0; i < COUNT(cases); i++) {
        double times[RUNS];
        for (int run = 0; run < RUNS; run++)
            times[run] = 1000 * time_odds(cases[i].text);
        double ours = median(times, RUNS);
        product *= cases[i].icepool / ours;
        char command[64];
        snprintf(command, sizeof command, "roll --odds #x%s", cases[i].text);
        printf("%-12s %10.4f %11.1f %8.0f %18.2f\n", cases[i].text, ours, cases[i].icepool,
               cases[i].icepool / ours, command_milliseconds(command, 1));
    }
    printf("geometric mean: %.0f times\n", pow(product, 1.0 / COUNT(cases)));
}

static void survey(void)
{
    static const int sides[] = {0, 2, 4, 6, 8, 10, 12, 20, 100, 1000, 10000, 1000000, -1};
    double times[SURVEYED], slowest = 0, least_share = INFINITY, most_share = 0;
    char slowest_text[EXPRESSION_MAX_LENGTH + 1] = "";
    int count = 0;
    Rng rng = rng_seeded(SURVEY_SEED);
    for (int tried = 0; tried < SURVEYED;) {
        Expression expression;
        if (!invent(&expression, &rng, (InventorLimits){3, EXPRESSION_MAX_DICE, sides}))
            continue;
        tried++;
        double foreseen = odds_seconds(&expression);
        if (isinf(foreseen))
            continue;
        double taken = times[count++] = time_odds(expression.text);
        if (taken > slowest)
            text_copy(slowest_text, sizeof slowest_text, expression.text);
        slowest = fmax(slowest, taken);
        if (taken > TIMEABLE) {
            least_share = fmin(least_share, taken / foreseen);
            most_share = fmax(most_share, taken / foreseen);
        }
    }
    printf("of %d random expressions, %d are refused; the median takes %.2f ms\n"
           "the slowest takes %.2f s: %s\n"
           "those over %.0f ms take from %.2f to %.2f times what was foreseen\n",
           SURVEYED, SURVEYED - count, 1000 * median(times, count), slowest, slowest_text,
           1000 * TIMEABLE, least_share, most_share);
}

void bench_odds(void)
{
    compare();
    survey();
}
