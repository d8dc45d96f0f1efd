#include "target.h"

#include <stdio.h>
#include <string.h>

#include "../parts/prizes.h"
#include "ttyarcade/arcade.h"

static bool is_own(const Top *top, const Score *score)
{
    return !strcmp(score->name, top->key.name);
}

/* The lowest score that has not been passed, or NULL. Nobody has to pass their own equal. */
static const Score *next_above(const Top *top, int score)
{
    for (int place = top->count - 1; place >= 0; place--) {
        const Score *entry = &top->best[place];
        if (entry->score > score || (entry->score == score && !is_own(top, entry)))
            return entry;
    }
    return NULL;
}

static void draw_next_score(const Session *session, Canvas *row)
{
    const Top *top = &session->top;
    int score = session_score(session).score;
    if (!table_counts(&session->now) || !top->count)
        return;
    const Score *next = next_above(top, score);
    char best[24], full[NAME_SIZE + 64];
    snprintf(best, sizeof best, "Best %d", top->best->score);
    if (!next) {
        draw_if_room(row, YELLOW | BOLD, score > top->best->score ? "New best!" : best);
        return;
    }
    int gap = next->score - score + 1;
    if (!is_own(top, next))
        snprintf(full, sizeof full, "%d to pass %s  %s", gap, next->name, best);
    else if (next == top->best)
        snprintf(full, sizeof full, "%d to beat your best", gap);
    else
        snprintf(full, sizeof full, "%d to rank %d  %s", gap, (int)(next - top->best) + 1, best);
    /* The game's own part of the line comes first, so say as much as is left room for. */
    if (!score || session->now.match.status.outcome || !draw_if_room(row, DIM, full))
        draw_if_room(row, DIM, best);
}

void target_draw(const Session *session, Canvas *row)
{
    int score = session_score(session).score;
    Medal medal = medal_for(score, session->par);
    if (session->par && session->now.match.status.outcome)
        return;
    if (!session->par || medal == MEDAL_GOLD) {
        draw_next_score(session, row);
        return;
    }
    char text[32];
    medal++;
    snprintf(text, sizeof text, "%d to %s", medal_score(medal, session->par) - score,
             medal_names[medal]);
    draw_if_room(row, medal_colour(medal), text);
}
