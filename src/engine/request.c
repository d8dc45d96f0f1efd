#include "ttyarcade/request.h"

#include <time.h>

int today(void)
{
    time_t now = time(NULL);
    struct tm utc;
    gmtime_r(&now, &utc);
    return (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
}

void request_make_daily(Request *request)
{
    request->daily = today();
    request->setup = setup_usual(request->game, request->setup.mode, (uint64_t)request->daily);
}
