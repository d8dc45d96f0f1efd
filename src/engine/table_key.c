/* Which score table a game belongs in, if any. */
#include <stdlib.h>

#include "ttyarcade/session.h"

Score ranking_key(const Request *request, const char *way)
{
    const Mode *mode = &request->game->modes[request->setup.mode];
    Buffer parts = {0};
    if (request->daily)
        buffer_print(&parts, "+daily-%d-%02d-%02d", request->daily / 10000,
                     request->daily / 100 % 100, request->daily % 100);
    if (request->setup.level > 1)
        buffer_print(&parts, "+level=%d", request->setup.level);
    for (int i = 0; i < mode_option_count(mode); i++) {
        const Option *option = &mode->options[i];
        int value = request->setup.options[i];
        if (option->cosmetic || value == option->usual)
            continue;
        buffer_print(&parts, "+%s", option->name);
        if (option->choices)
            buffer_print(&parts, "=%s", option->choices[value]);
        else if (!option_is_switch(option))
            buffer_print(&parts, "=%d", value);
    }
    if (way && *way)
        buffer_print(&parts, "+%s", way);

    Score key = {0};
    text_copy(key.mode, sizeof key.mode, mode->name);
    text_copy(key.table, sizeof key.table, parts.data ? parts.data + 1 : "standard");
    free(parts.data);
    return key;
}

bool ranking_counts(const Request *request, const Match *match)
{
    return match->mode->scored && !match->mode->endless && !match->status.unranked &&
           !request->demo && !request->seeded && !request->custom;
}
