#include "ttyarcade/request.h"

#include <stdio.h>
#include <time.h>

#define DAY_SECONDS 86400

Day day_now(void)
{
    return (Day)(time(NULL) / DAY_SECONDS);
}

int day_date(Day day)
{
    struct tm utc;
    gmtime_r(&(time_t){(time_t)day * DAY_SECONDS}, &utc);
    return (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
}

DateText date_text(int date)
{
    DateText spelt;
    unsigned digits = (unsigned)date;
    snprintf(spelt.text, sizeof spelt.text, "%04u-%02u-%02u", digits / 10000 % 10000,
             digits / 100 % 100, digits % 100);
    return spelt;
}

void request_make_daily(Request *request, Day day, bool challenge)
{
    request->daily = day_date(day);
    request->setup =
        challenge ? game_challenge(request->game, day).setup
                  : setup_usual(request->game, request->setup.mode, (uint64_t)request->daily);
}

const Mode *request_mode(const Request *request)
{
    return &request->game->modes[request->setup.mode];
}
