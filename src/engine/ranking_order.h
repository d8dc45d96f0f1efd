/* The order of tables, and of the scores in one. Each is negative if `a` comes first. */
#ifndef ENGINE_RANKING_ORDER_H
#define ENGINE_RANKING_ORDER_H

#include <string.h>

#include "ttyarcade/store.h"

static inline int order_of_scores(int a, const char *a_date, int b, const char *b_date)
{
    return a != b ? (a < b) - (a > b) : strcmp(a_date, b_date);
}

/* Those of today's rules come before those that older rules left. */
static inline int table_tier(const char *table)
{
    if (table_day(table))
        return 3;
    if (!strncmp(table, "rules=", strlen("rules=")))
        return 0;
    return strcmp(table, "standard") != 0 ? 2 : 1;
}

/* Of one mode. */
static inline int order_of_tables(const char *a, const char *b)
{
    int order = strcmp(a, b);
    if (!order || table_tier(a) != table_tier(b))
        return order ? table_tier(a) - table_tier(b) : 0;
    int newer = table_day(a) ? strncmp(table_day(b), table_day(a), strlen("YYYY-MM-DD")) : 0;
    return newer ? newer : order;
}

#endif
