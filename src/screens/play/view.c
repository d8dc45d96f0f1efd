/* What surrounds every game: the status line and the panels. */
#include <stdio.h>

#include "play.h"
#include "ttyarcade/maths.h"

#define SLOW_ROUND_TRIP (150 * MILLISECOND)

void play_draw_game(Play *play, Canvas *stage)
{
    Match *match = play->source->match(play);
    Canvas field = canvas_view(stage, 0, 1, stage->width, stage->height - 2);
    match_draw(match, &field);
    play->chrome = match_chrome(match);
}

int play_draw_status(const Play *play, const Match *match, Canvas *stage, const char *label)
{
    int x = draw_plate(stage, match->game->colour, match->game->title);
    x = canvas_name(stage, x + 1, 0, NAME_LENGTH, PLAIN, label);
    if (match->mode->scored)
        x = canvas_print(stage, x, 0, BOLD, "  Score %d", match->status.score);
    return canvas_text(stage, x + 2, 0, PLAIN, play->chrome.line);
}

void play_link_warning(char *out, size_t size)
{
    Micros trip = term_link().round_trip;
    *out = '\0';
    if (trip >= SLOW_ROUND_TRIP)
        snprintf(out, size, "  %d ms", (int)((trip / MILLISECOND + 10) / 20 * 20));
}

void play_draw_right(Canvas *stage, int y, Style style, const char *hint)
{
    canvas_hint(stage, stage->width - canvas_hint_width(stage, hint) - 1, y, style, hint);
}

Canvas play_panel(const Play *play, Canvas *stage, int width, int height, Style style,
                  const char *title)
{
    int rows = stage->height - 2, focus = play->chrome.focus_y, top = (rows - height) / 2;
    if (focus >= top - 1 && focus <= top + height)
        top = clamp_int(focus >= rows / 2 ? focus - height - 1 : focus + 2, 0, rows - height);
    return panel(stage, top + 1, width, height, style, title);
}

void play_draw_message(const Play *play, Canvas *stage, const char *title, const char *first,
                       const char *second, const char *keys)
{
    Canvas inside = play_panel(play, stage, 48, 5, play->game->colour, title);
    canvas_centre(&inside, 0, PLAIN, "%s", first);
    canvas_centre(&inside, 1, BOLD, "%s", second);
    canvas_centre(&inside, 2, PLAIN, "%s", keys);
}

void play_draw_count(const Play *play, Canvas *stage, int count)
{
    Canvas inside = play_panel(play, stage, 15, 3, play->game->colour, "Ready");
    canvas_centre(&inside, 0, BOLD, "%d", count);
}
