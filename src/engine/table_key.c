/* Which score table a game belongs in, if any. Whatever makes a game easier gives it its own. */
#include <stdlib.h>

#include "ttyarcade/session.h"

#define LAG_STEP 100 /* milliseconds to a table */
#define FREE_RETURNS 1

static void add_options(Buffer *parts, const Request *request)
{
    const Mode *mode = request_mode(request);
    for (int i = 0; i < mode_option_count(mode); i++) {
        const Option *option = &mode->options[i];
        int value = request->setup.options[i];
        if (option->cosmetic || value == option->usual)
            continue;
        buffer_print(parts, "+%s", option->name);
        if (option->choices)
            buffer_print(parts, "=%s", option->choices[value]);
        else if (!option_is_switch(option))
            buffer_print(parts, "=%d", value);
    }
}

static void add_parts(Buffer *parts, const Saved *saved)
{
    const Request *request = &saved->request;
    const Mode *mode = request_mode(request);
    const Status *status = &saved->match.status;
    if (mode->edition > 1)
        buffer_print(parts, "+rules=%d", mode->edition);
    if (request->daily)
        buffer_print(parts, "+daily-%s", date_text(request->daily).text);
    /* A game that posts as it goes names each table itself, wherever it began. */
    int start = status->first_level ? status->first_level : request->setup.level;
    if (start > 1 && !mode->posts)
        buffer_print(parts, "+level=%d", start);
    add_options(parts, request);
    if (*status->table)
        buffer_print(parts, "+%s", status->table);
    if (saved->lag > USUAL_LAG_MS)
        buffer_print(parts, "+lag=%d", (saved->lag + LAG_STEP - 1) / LAG_STEP * LAG_STEP);
}

Score table_key(const Saved *saved)
{
    Buffer parts = {0};
    if (saved->request.setup.challenge)
        buffer_print(&parts, "+today-%s", date_text(saved->request.daily).text);
    else
        add_parts(&parts, saved);
    if (saved->returns > FREE_RETURNS)
        buffer_print(&parts, "+went-back");

    Score key = {0};
    text_copy(key.mode, sizeof key.mode, request_mode(&saved->request)->name);
    text_copy(key.table, sizeof key.table, parts.data ? parts.data + 1 : "standard");
    free(parts.data);
    return key;
}

bool table_counts(const Saved *saved)
{
    const Request *request = &saved->request;
    const Mode *mode = request_mode(request);
    return mode->scored && (!mode->endless || mode->posts) && !saved->match.status.unranked &&
           !saved->practice && !request->demo && !request->seeded && !request->custom;
}
