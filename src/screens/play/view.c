/* What surrounds every game: the status line and the panels. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../parts/numerals.h"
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

Canvas play_panel(const Play *play, Canvas *stage, int width, int height, Style style,
                  const char *title)
{
    int rows = stage->height - 2, focus = play->chrome.focus_y, top = (rows - height) / 2;
    /* Action near a side is taken to reach that side, and as far the other way. */
    int across = play->chrome.focus_x, clear = abs(2 * across - stage->width);
    bool in_the_way = focus >= top - 1 && focus <= top + height;
    if (in_the_way && clear >= width)
        return panel_at(stage, (2 * across < stage->width ? 2 * across : 0) + (clear - width) / 2,
                        top + 1, width, height, style, title);
    if (in_the_way)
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
    /* A solo game is taken up in the thick of things, so its count hides as little as it can. */
    int rows = play->in_room ? NUMERAL_ROWS : 1;
    Canvas inside = play_panel(play, stage, 16, rows + 2, play->game->colour, "Ready");
    numerals_draw(&inside, style_ink(play->game->colour), count);
}

int play_draw_sentence(Canvas *inside, int y, Style style, const char *sentence)
{
    int cut = (int)strlen(sentence);
    if (play_sentence_rows(sentence) > 1) {
        const char *space = strchr(sentence + cut / 2, ' ');
        cut = space ? (int)(space - sentence) : cut;
        canvas_centre(inside, y + 1, style, "%s", sentence + cut + (space != NULL));
    }
    canvas_centre(inside, y, style, "%.*s", cut, sentence);
    return y + play_sentence_rows(sentence);
}

int play_sentence_rows(const char *sentence)
{
    return strlen(sentence) > RESULT_WIDTH - 4 ? 2 : 1;
}
