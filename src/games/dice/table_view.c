#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "table.h"

enum {
    ART_PITCH = ART_WIDTH + 1,
    ART_MOST = SCENE_WIDTH / ART_PITCH,
    BOX_HEIGHT = 3,
    DIGIT_WIDTH = 4,
    DIGIT_HEIGHT = 3,
    TOTAL_Y = 1,
    HISTORY_Y = 5,
    HISTOGRAM_Y = HISTORY_Y + RECORD_LINES + 1,
};

static Style style_of(const RolledDie *die)
{
    return die->fate == DIE_COUNTS ? PLAIN : RED;
}

static int count_landed(const Roll *roll)
{
    int count = 0;
    for (int i = 0; i < roll->count; i++)
        count += roll->dice[i].landed;
    return count;
}

static void draw_art(Canvas *banner, const Roll *roll)
{
    int x = (banner->width - count_landed(roll) * ART_PITCH + 1) / 2;
    for (int i = 0; i < roll->count; i++) {
        if (roll->dice[i].landed) {
            art_die(banner, x, 0, style_of(&roll->dice[i]), roll, i);
            x += ART_PITCH;
        }
    }
}

/* The dice as numbers, in boxes or bare, in as many lines as they need. False if they overflow. */
static bool draw_words(Canvas *banner, const Roll *roll, bool boxed)
{
    int x = 1, y = 0, edge = boxed, height = boxed ? BOX_HEIGHT : 1;
    canvas_fill(banner, 0, 0, banner->width, banner->height, PLAIN, ' ');
    for (int i = 0; i < roll->count && y < banner->height; i++) {
        char word[ART_WORD_SIZE];
        if (!roll->dice[i].landed)
            continue;
        art_word(word, &roll->dice[i]);
        int width = max_int((int)strlen(word), 1 + edge) + 2 * edge;
        if (x + width > banner->width) {
            x = 1;
            y += height;
        }
        if (boxed)
            canvas_box(banner, x, y, width, height, style_of(&roll->dice[i]));
        canvas_print(banner, x + edge, y + edge, style_of(&roll->dice[i]), "%*s", 1 + edge, word);
        x += width + 1;
    }
    return y < banner->height;
}

static void draw_result(Canvas *banner, const Roll *roll)
{
    if (count_landed(roll) <= ART_MOST)
        draw_art(banner, roll);
    else if (!draw_words(banner, roll, true) && !draw_words(banner, roll, false))
        canvas_text(banner, banner->width - 10, banner->height - 1, BOLD, "  and more");
}

static void draw_invitation(Canvas *banner, const Table *table)
{
    canvas_centre(banner, 1, PLAIN, "Press {act} to throw %.28s", table->chosen);
    canvas_centre(banner, 3, PLAIN, "{left} {right}  other dice     {up} {down}  more or fewer");
}

static void draw_prompt(Canvas *banner, const Table *table)
{
    int left = canvas_text(banner, 1, 1, BOLD, "> ");
    canvas_text(banner, 1, 0, PLAIN, "Roll what?");
    canvas_put(banner, canvas_text(banner, left, 1, BOLD, table->typed), 1, REVERSE, ' ');
    Expression expression;
    ExpressionError error;
    if (table->refused && !table_parse(&expression, table->typed, &error)) {
        canvas_put(banner, left + error.column, 2, RED | BOLD, '^');
        canvas_wrap(banner, left, 3, RED, error.cause.text);
    } else {
        canvas_text(banner, left, 3, PLAIN, "2d6+3     add        4d6kh3  keep the highest 3");
        canvas_text(banner, left, 4, PLAIN, "d20+d4-1  mix        3d6!    sixes explode");
        canvas_text(banner, left, 5, PLAIN, "6x3d6     six times  2d8r1   reroll ones");
    }
}

static void draw_banner(const Table *table, Canvas *canvas)
{
    Canvas banner = scene_banner(canvas);
    if (table->typing)
        draw_prompt(&banner, table);
    else if (table->fresh)
        draw_invitation(&banner, table);
    else
        draw_result(&banner, &table->roll);
}

static void draw_shapes(const Table *table, Canvas *side)
{
    const char *chosen = table->chosen + strspn(table->chosen, "0123456789");
    for (int i = 0, x = 0; i < TABLE_SHAPES; i++) {
        Style style = strcasecmp(chosen, table_shapes[i]) ? PLAIN : REVERSE;
        x = canvas_text(side, x, 0, style, table_shapes[i]) + 1;
    }
}

static void draw_total(Canvas *side, int total)
{
    static const char glyphs[] = "0123456789-";
    static const char *const rows[DIGIT_HEIGHT] = {"  _       _   _       _   _   __  _   _     ",
                                                   " | |  /|  _|  _| |_| |_  |_    / |_| |_|  __",
                                                   " |_|   | |_   _|   |  _| |_|  /  |_|  _|    "};
    char text[16];
    int length = snprintf(text, sizeof text, "%d", total);
    int left = canvas_text(side, 1, TOTAL_Y + 2, PLAIN, "Total ");
    int x = side->width - 1 - length * DIGIT_WIDTH;
    if (x < left) {
        canvas_text(side, side->width - 1 - length, TOTAL_Y + 2, BOLD, text);
        return;
    }
    for (const char *digit = text; *digit; digit++, x += DIGIT_WIDTH)
        for (int y = 0; y < DIGIT_HEIGHT; y++)
            canvas_print(side, x, TOTAL_Y + y, BOLD, "%.*s", DIGIT_WIDTH,
                         rows[y] + (strchr(glyphs, *digit) - glyphs) * DIGIT_WIDTH);
}

static void draw_side(const Table *table, Canvas *canvas)
{
    Canvas side = canvas_view(canvas, SIDE_X, 0, SIDE_WIDTH, FIELD_HEIGHT);
    Canvas history = canvas_view(&side, 0, HISTORY_Y, SIDE_WIDTH, HISTOGRAM_Y - HISTORY_Y);
    Canvas histogram = canvas_view(&side, 0, HISTOGRAM_Y, SIDE_WIDTH, FIELD_HEIGHT);
    draw_shapes(table, &side);
    if (!table->fresh && roll_done(&table->roll))
        draw_total(&side, table->roll.total);
    record_draw_history(&table->record, &history);
    record_draw_histogram(&table->record, &histogram);
}

void table_draw(const void *state, Canvas *canvas)
{
    const Table *table = state;
    Canvas pane = canvas_view(canvas, 0, 0, SCENE_WIDTH, SCENE_HEIGHT);
    scene_draw(&table->scene, canvas);
    if (!scene_rolling(&table->scene))
        draw_banner(table, canvas);
    if (!table->scene.tray.count)
        canvas_centre(&pane, SCENE_HEIGHT / 2, PLAIN, " No solids to throw for this roll ");
    draw_side(table, canvas);
}
