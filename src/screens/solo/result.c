#include "result.h"

#include <stdio.h>
#include <string.h>

#include "../parts/standings.h"

#define RESULT_ROWS 5
#define RESULT_WIDTH 54

static int score_of(const Session *session)
{
    return max_int(session->now.match.status.score, session->now.match.status.peak);
}

/* The lowest score that has not been passed, or NULL. */
static const Score *next_above(const Top *top, int score)
{
    int place = top->count;
    while (place > 0 && top->best[place - 1].score < score)
        place--;
    return place ? &top->best[place - 1] : NULL;
}

static bool draw_if_room(Canvas *row, Style style, const char *text)
{
    int width = canvas_name_width(row, text);
    if (width <= row->width)
        canvas_name(row, row->width - width, 0, width, style, text);
    return width <= row->width;
}

void result_draw_target(const Session *session, Canvas *row)
{
    const Top *top = &session->top;
    if (!table_counts(&session->now) || !top->count)
        return;
    const Score *next = next_above(top, score_of(session));
    if (!next) {
        draw_if_room(row, YELLOW | BOLD, "New best!");
        return;
    }
    int gap = next->score - score_of(session) + 1;
    char best[24], brief[24], full[NAME_SIZE + 64];
    snprintf(best, sizeof best, "Best %d", top->best->score);
    snprintf(brief, sizeof brief, "%d to go", gap);
    if (strcmp(next->name, top->key.name) != 0)
        snprintf(full, sizeof full, "%d to pass %s  %s", gap, next->name, best);
    else
        snprintf(full, sizeof full, "%d to %s  %s", gap, next == top->best ? "go" : "the next",
                 best);
    /* The game's own part of the line comes first, so say as much as is left room for. */
    if (!score_of(session) || session->now.match.status.outcome)
        draw_if_room(row, DIM, best);
    else if (!draw_if_room(row, DIM, full))
        draw_if_room(row, DIM, brief);
}

/* A score that is not in yet is shown where it will go. */
static Top table_to_show(const Session *session, int *place)
{
    Top top = session->top;
    *place = session->place;
    if (!table_counts(&session->now))
        top.count = 0;
    else if (session->stage != SESSION_FINISHED && score_of(session) > 0) {
        Score score = session_score(session);
        *place = top_add(&top, &score);
    }
    return top;
}

ResultFrame result_frame(const Session *session)
{
    const Status *status = &session->now.match.status;
    int place, rows = min_int(table_to_show(session, &place).count, RESULT_ROWS);
    return (ResultFrame){max_int(RESULT_WIDTH, (int)strlen(status->reason) + 6),
                         7 + (rows ? rows + 1 : 0), status->outcome == OUTCOME_LOST ? RED : GREEN,
                         status->outcome == OUTCOME_WON ? "Game over: you win!" : "Game over"};
}

static void draw_verdict(const Session *session, const Top *top, int place, Canvas *inside)
{
    const Saved *now = &session->now;
    if (now->practice)
        canvas_centre(inside, 2, DIM, "That was practice: your first attempt stands.");
    else if (now->request.setup.challenge && !now->request.demo)
        canvas_centre(inside, 2, GREEN | BOLD, "Today's challenge is done.");
    else if (place == 0 && session->had_scores)
        canvas_centre(inside, 2, YELLOW | BOLD, "* A new best score! *");
    else if (place >= 0 && top->own_place == place && top->total > 1)
        canvas_centre(inside, 2, GREEN | BOLD, "Your best yet!");
    else if (top->count && top->own.score > score_of(session) && score_of(session))
        canvas_centre(inside, 2, DIM, "%d short of your best.", top->own.score - score_of(session));
}

void result_draw(const Session *session, Canvas *inside)
{
    const Match *match = &session->now.match;
    canvas_centre(inside, 0, BOLD, "%s", match->status.reason);
    if (match->mode->scored)
        canvas_centre(inside, 1, PLAIN,
                      match->status.peak > match->status.score ? "Score %d at its peak"
                                                               : "Score %d",
                      score_of(session));
    int place;
    Top top = table_to_show(session, &place);
    draw_verdict(session, &top, place, inside);
    if (place >= 0) {
        top.own_place = place;
        top.own = top.best[place];
    }
    Canvas rows = canvas_view(inside, (inside->width - RESULT_WIDTH + 4) / 2, 4, RESULT_WIDTH - 4,
                              min_int(top.count, RESULT_ROWS));
    standings_draw(&rows, &top);
}
