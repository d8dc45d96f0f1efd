#include "preview.h"

#define SHOW_TIME (12 * SECOND)
#define HEAD_START (2 * TICK_RATE) /* ticks, to get past a game's title card */

/* The window jumps when the focus nears its edge: gliding would resend all of it every frame. */
static int follow(int at, int focus, int window, int whole, int margin)
{
    if (focus < at + margin || focus >= at + window - margin)
        at = focus - window / 2;
    return clamp_int(at, 0, whole - window);
}

/* On an even column, so as to cut no two-column cell in half. */
static void aim(Preview *preview)
{
    const Status *status = &preview->match.status;
    preview->x = follow(preview->x, status->focus_x, PREVIEW_WIDTH, status->width, 4) / 2 * 2;
    preview->y = follow(preview->y, status->focus_y, PREVIEW_HEIGHT, status->height, 1);
}

void preview_start(Preview *preview, const Game *game, int mode, uint64_t seed)
{
    Setup setup = setup_usual(game, mode, seed);
    Error never;
    match_free(&preview->match);
    match_start(&preview->match, game, &setup, &never);
    preview->match.bot = preview->match.mode->rules->bots;
    for (int i = 0; i < HEAD_START && !preview->match.status.busy; i++)
        match_run(&preview->match, 1);
    preview->ticker = ticker_start(term_now());
    preview->until = preview->ticker.origin + SHOW_TIME;
    preview->x = preview->y = -FIELD_WIDTH_MAX;
    aim(preview);
}

Micros preview_deadline(const Preview *preview)
{
    if (preview->match.status.busy)
        return 0;
    Micros next = ticker_deadline(&preview->ticker, &preview->match);
    return next < preview->until ? next : NEVER;
}

void preview_advance(Preview *preview, Micros now)
{
    Match *match = &preview->match;
    if (match->status.busy) {
        match_prepare(match);
        preview->ticker = ticker_start(now);
    }
    for (int due = ticker_take(&preview->ticker, match, now); due > 0 && !match->status.busy; due--)
        match_run(match, 1);
    aim(preview);
}

void preview_draw(const Preview *preview, Canvas *window)
{
    Cell cells[FIELD_WIDTH * FIELD_HEIGHT];
    Canvas field = canvas_over(cells, FIELD_WIDTH, FIELD_HEIGHT);
    field.keymap = window->keymap;
    preview->match.mode->rules->draw(preview->match.state, &field);
    canvas_fill(&field, 0, 0, preview->match.status.preview_left, FIELD_HEIGHT, PLAIN, ' ');
    canvas_paste(window, -preview->x, -preview->y, &field);
}
