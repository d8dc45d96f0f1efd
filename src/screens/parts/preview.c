#include "preview.h"

#include <string.h>

#include "ttyarcade/term.h"

#define SHOW_TIME (12 * SECOND)

void preview_start(Preview *preview, const Game *game, int mode, uint64_t seed)
{
    Setup setup = setup_usual(game, mode, seed);
    setup.level = game->modes[mode].preview.level;
    if (game->modes[mode].preview.options)
        memcpy(setup.options, game->modes[mode].preview.options, sizeof setup.options);
    Error never;
    match_free(&preview->match);
    match_start(&preview->match, game, &setup, &never);
    preview->match.view.preview = preview->match.view.watching = true;
    preview->match.bot = preview->match.mode->rules->bots;
    for (int i = 0; i < preview->match.mode->preview.ticks && !preview->match.status.busy; i++)
        match_run(&preview->match, 1);
    preview->ticker = ticker_start(term_now());
    preview->until = preview->ticker.origin + SHOW_TIME;
}

Micros preview_deadline(const Preview *preview)
{
    if (preview->match.status.busy)
        return 0;
    Micros next = ticker_deadline(&preview->ticker, match_wait(&preview->match));
    return next < preview->until ? next : NEVER;
}

void preview_advance(Preview *preview, Micros now)
{
    Match *match = &preview->match;
    if (match->status.busy) {
        match_prepare(match);
        preview->ticker = ticker_start(now);
    }
    for (int due = ticker_take(&preview->ticker, match_wait(match), now);
         due > 0 && !match->status.busy; due--)
        match_run(match, 1);
}

void preview_draw_still(Canvas *window, const Game *game, int mode)
{
    Preview preview = {0};
    preview_start(&preview, game, mode, 1);
    match_draw(&preview.match, window);
    match_free(&preview.match);
}

void preview_draw_opening(Canvas *window, const Game *game, const Setup *setup)
{
    Match match;
    Error never;
    match_start(&match, game, setup, &never);
    match.view.preview = match.view.watching = true;
    match_draw(&match, window);
    match_free(&match);
}
