/* The order of tables, and of the scores in one. Each is negative if `a` comes first. */
#ifndef ENGINE_RANKING_ORDER_H
#define ENGINE_RANKING_ORDER_H

#include <string.h>

#include "ttyarcade/store.h"

static inline int order_of_scores(int a, const char *a_date, int b, const char *b_date)
{
    return a != b ? (a < b) - (a > b) : strcmp(a_date, b_date);
}

/* Of one mode. */
static inline int order_of_tables(const char *a, const char *b)
{
    int order = strcmp(a, b);
    if (!order)
        return 0;
    if (!strcmp(a, "standard") || !strcmp(b, "standard"))
        return strcmp(a, "standard") ? 1 : -1;
    const char *a_day = table_day(a), *b_day = table_day(b);
    if (!a_day || !b_day)
        return a_day || b_day ? (a_day ? 1 : -1) : order;
    int newer = strncmp(b_day, a_day, strlen("YYYY-MM-DD"));
    return newer ? newer : order;
}

#endif
