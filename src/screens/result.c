#include "result.h"

#include <stdio.h>
#include <string.h>

#define RESULT_ROWS 5

static int score_of(const Session *session)
{
    return max_int(session->now.match.status.score, session->now.match.status.peak);
}

void result_draw_target(const Session *session, Canvas *row)
{
    const Top *top = &session->top;
    if (!table_counts(&session->now) || !top->count)
        return;
    char best[24];
    snprintf(best, sizeof best, "Best %d", top->best[0].score);
    if ((int)strlen(best) < row->width)
        canvas_text(row, row->width - (int)strlen(best), 0, DIM, best);
}

static int table_rows(const Session *session)
{
    bool coming = session->stage != SESSION_FINISHED && score_of(session) > 0;
    return table_counts(&session->now) ? min_int(session->top.count + coming, RESULT_ROWS) : 0;
}

ResultFrame result_frame(const Session *session)
{
    const Status *status = &session->now.match.status;
    int rows = table_rows(session);
    return (ResultFrame){max_int(52, (int)strlen(status->reason) + 6), 6 + (rows ? rows + 1 : 0),
                         status->outcome == OUTCOME_LOST ? RED : GREEN,
                         status->outcome == OUTCOME_WON ? "Game over: you win!" : "Game over"};
}

void result_draw(const Session *session, Canvas *inside)
{
    const Match *match = &session->now.match;
    canvas_centre(inside, 0, BOLD, "%s", match->status.reason);
    if (match->mode->scored)
        canvas_centre(inside, 1, PLAIN, "Score %d", match->status.score);
    int rows = min_int(table_rows(session), session->top.count);
    for (int row = 0; row < rows; row++) {
        int place = row == rows - 1 ? max_int(row, session->place) : row;
        score_draw(inside, (inside->width - 44) / 2, 3 + row,
                   place == session->place ? REVERSE : PLAIN, place, &session->top.best[place]);
    }
}
