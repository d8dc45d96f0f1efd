#include "result.h"

#include <stdio.h>
#include <string.h>

#include "../parts/numerals.h"
#include "../parts/standings.h"

#define TABLE_WIDTH 23
#define GOLD RGB(5, 4, 0)

static int score_of(const Session *session)
{
    return max_int(session->now.match.status.score, session->now.match.status.peak);
}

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
    char best[24], brief[24], full[NAME_SIZE + 64];
    snprintf(best, sizeof best, "Best %d", top->best->score);
    if (!next) {
        draw_if_room(row, YELLOW | BOLD, score_of(session) > top->best->score ? "New best!" : best);
        return;
    }
    int gap = next->score - score_of(session) + 1;
    snprintf(brief, sizeof brief, "%d to go", gap);
    if (!is_own(top, next))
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

static void draw_verdict(const Session *session, const Top *top, int place, Canvas *row)
{
    const Saved *now = &session->now;
    bool attempt = now->request.setup.challenge && !now->request.demo;
    if (now->practice)
        canvas_centre(row, 0, DIM, "That was practice: your first attempt stands.");
    else if (attempt && now->match.status.outcome == OUTCOME_WON)
        canvas_centre(row, 0, GREEN | BOLD, "[x] Today's challenge is done.");
    else if (attempt)
        canvas_centre(row, 0, PLAIN, "That is your result for today.");
    else if (place == 0 && session->had_scores)
        canvas_centre(row, 0, YELLOW | BOLD, "\\o/  A new best score!  \\o/");
    else if (place >= 0 && top->own_place == place && top->total > 1)
        canvas_centre(row, 0, GREEN | BOLD, "Your best yet!");
    else if (top->count && top->own.score > score_of(session) && score_of(session))
        canvas_centre(row, 0, PLAIN, "%d short of your best.", top->own.score - score_of(session));
    else if (now->match.status.peak > now->match.status.score)
        canvas_centre(row, 0, DIM, "Your score counts at its peak.");
}

/* The score in tall figures, beside its table if there is anything to compare it with. */
static void draw_score(const Session *session, Canvas *area)
{
    int place;
    Top top = table_to_show(session, &place);
    Canvas verdict = canvas_view(area, 0, NUMERAL_ROWS + 1, area->width, 1);
    draw_verdict(session, &top, place, &verdict);
    if (place >= 0) {
        top.own_place = place;
        top.own = top.best[place];
    }
    int left = area->width - (top.count > (place >= 0) ? TABLE_WIDTH : 0);
    Canvas figures = canvas_view(area, 0, 0, left - (left < area->width), NUMERAL_ROWS);
    Canvas table = canvas_view(area, left, 0, TABLE_WIDTH, NUMERAL_ROWS);
    numerals_draw(&figures, place == 0 ? GOLD : style_ink(session->now.match.game->colour),
                  score_of(session));
    standings_draw(&table, &top);
}

void result_draw(const Play *play, const Session *session, Canvas *stage, const char *keys,
                 const char *offer)
{
    const Match *match = &session->now.match;
    const Status *status = &match->status;
    bool scored = match->mode->scored && score_of(session);
    Style colour = status->outcome == OUTCOME_LOST  ? RED
                   : status->outcome == OUTCOME_WON ? GREEN
                                                    : match->game->colour;
    int height =
        play_sentence_rows(status->reason) + 4 + (*offer != '\0') + (scored ? NUMERAL_ROWS + 2 : 0);
    Canvas inside =
        play_panel(play, stage, RESULT_WIDTH, height, colour,
                   status->outcome == OUTCOME_WON ? "Game over: you win!" : "Game over");
    int y = play_draw_sentence(&inside, 0, BOLD, status->reason);
    Canvas rest = canvas_view(&inside, 0, y + scored, inside.width, inside.height);
    if (scored)
        draw_score(session, &rest);
    else
        draw_verdict(session, &session->top, -1, &rest);
    if (*offer)
        canvas_centre(&inside, inside.height - 2, DIM, "%s", offer);
    canvas_centre(&inside, inside.height - 1, PLAIN, "%s", keys);
}
