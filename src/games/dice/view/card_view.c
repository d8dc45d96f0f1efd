#include "card_view.h"

#include <stdio.h>
#include <string.h>

#include "../rules/coach.h"
#include "../rules/standing.h"

#define CARD_PAPER RGB(5, 5, 4)
#define PRINT GREY(2)
#define FAINT GREY(9)
#define RULING RGB(4, 3, 2)
#define PEN RGB(0, 0, 3)
#define TITLE RGB(2, 0, 0)
#define OFFER (RGB(0, 1, 0) | BOLD)
#define CHANCES RGB(2, 0, 3)
#define CURSOR_PAPER RGB(5, 4, 0)
#define FRESH_PAPER RGB(4, 5, 5)

/* The card's lines. In a tall window each is two rows or more. */
enum {
    UPPER_LINE = 2,
    BONUS_LINE = UPPER_LINE + CARD_UPPER_BOXES,
    LOWER_LINE = BONUS_LINE + 2,
    EXTRAS_LINE = LOWER_LINE + CARD_BOXES - CARD_UPPER_BOXES,
    TOTAL_LINE = EXTRAS_LINE + 2,
    COST_LINE,
    COURSE_LINE,
    CARD_LINES,
};
enum { LONG_LABEL = 15, SHORT_LABEL = 10, WIDEST_COLUMN = 10, PAR_DICE = 3 };

typedef struct {
    const View *view;
    const Yacht *game;
    Canvas canvas; /* inside the margins */
    int column_width;
    bool terse;
} CardSheet;

static int line_of(int box)
{
    return box + (box < CARD_UPPER_BOXES ? UPPER_LINE : LOWER_LINE - CARD_UPPER_BOXES);
}

static int rows_a_line(const View *view)
{
    return max_int(view->height / CARD_LINES, 1);
}

static int row_of(const View *view, int line)
{
    int pitch = rows_a_line(view);
    return (view->height - (CARD_LINES - 1) * pitch) / 2 + line * pitch;
}

int card_box_at(const View *view, int x, int y)
{
    for (int box = 0; box < CARD_BOXES && area_holds(dice_layout(view).side, x, y); box++) {
        int top = row_of(view, line_of(box));
        if (y >= top && y < top + rows_a_line(view))
            return box;
    }
    return YACHT_NO_BOX;
}

static int column_end(const CardSheet *sheet, int seat)
{
    return sheet->canvas.width - (sheet->game->seat_count - 1 - seat) * sheet->column_width;
}

static void write_number(CardSheet *sheet, int seat, int line, Style style, const char *before,
                         int number, const char *after)
{
    int width = snprintf(NULL, 0, "%s%d%s", before, number, after);
    canvas_print(&sheet->canvas, column_end(sheet, seat) - width, row_of(sheet->view, line), style,
                 "%s%d%s", before, number, after);
}

static void write_label(CardSheet *sheet, int line, Style style, const char *label,
                        const char *terse)
{
    canvas_text(&sheet->canvas, 0, row_of(sheet->view, line), style, sheet->terse ? terse : label);
}

/* An open box shows what the dice would make there, to the player who threw them. */
static void draw_box(CardSheet *sheet, int seat, Box box)
{
    const Yacht *game = sheet->game;
    const Card *card = &game->seats[seat].card;
    int line = line_of((int)box), points = card_points(card, game->dice, box);
    if (!card_is_open(card, box))
        write_number(sheet, seat, line, PEN, "", card->points[box], "");
    else if (seat == game->turn && yacht_may_score(game, (int)box))
        write_number(sheet, seat, line, points ? OFFER | PAPER(RGB(3, 5, 3)) : FAINT, "+", points,
                     "");
    else
        canvas_put(&sheet->canvas, column_end(sheet, seat) - 1, row_of(sheet->view, line), FAINT,
                   '.');
}

/* Par is three of each number, which just makes the bonus. */
static void draw_bonus(CardSheet *sheet, int seat, bool wide)
{
    const Card *card = &sheet->game->seats[seat].card;
    int upper = card_upper(card), open_faces = 0;
    for (Box box = BOX_ONES; box <= BOX_SIXES; box++)
        open_faces += card_is_open(card, box) ? (int)box - BOX_ONES + 1 : 0;
    bool on_par = upper + PAR_DICE * open_faces >= CARD_BONUS_AT;
    if (card_bonus(card))
        write_number(sheet, seat, BONUS_LINE, PEN | BOLD, "+", card_bonus(card), "");
    else if (upper + YACHT_DICE * open_faces < CARD_BONUS_AT)
        write_number(sheet, seat, BONUS_LINE, FAINT, "", 0, "");
    else
        write_number(sheet, seat, BONUS_LINE, on_par ? PRINT : TITLE, "", upper, wide ? "/63" : "");
}

static void draw_column(CardSheet *sheet, int seat)
{
    const Yacht *game = sheet->game;
    const Card *card = &game->seats[seat].card;
    bool wide = sheet->column_width > 5;
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        draw_box(sheet, seat, box);
    draw_bonus(sheet, seat, wide);
    write_number(sheet, seat, EXTRAS_LINE, card->extras ? PEN | BOLD : FAINT, "",
                 card->extras * CARD_EXTRA_POINTS, "");
    write_number(sheet, seat, TOTAL_LINE, PEN | BOLD, "", card_total(card), "");
    if (!game->reviews)
        return;
    double lost = game->seats[seat].lost;
    canvas_print(&sheet->canvas, column_end(sheet, seat) - sheet->column_width,
                 row_of(sheet->view, COST_LINE), TITLE, "%*.*f", sheet->column_width,
                 lost < (wide ? 99.95 : 9.95), lost);
    if (coach_forecasts(game))
        write_number(sheet, seat, COURSE_LINE, PRINT, "", nearest_int(coach_course(game, seat)),
                     "");
}

static void draw_box_label(CardSheet *sheet, Box box)
{
    static const char *const terse[CARD_BOXES] = {
        "Ones",    "Twos",       "Threes",    "Fours",     "Fives", "Sixes", "3 alike",
        "4 alike", "Full house", "Small str", "Large str", "Yacht", "Chance"};
    static const char *const notes[CARD_BOXES] = {
        "add the 1s",        "add the 2s",     "add the 3s",     "add the 4s",
        "add the 5s",        "add the 6s",     "add all five",   "add all five",
        "3 and 2 alike: 25", "4 in a row: 30", "5 in a row: 40", "5 alike: 50",
        "any dice: add them"};
    const Yacht *game = sheet->game;
    int y = row_of(sheet->view, line_of((int)box));
    bool open = card_is_open(yacht_card(game), box);
    write_label(sheet, line_of((int)box), open ? PRINT | BOLD : FAINT, card_box_names[box],
                terse[box]);
    if (rows_a_line(sheet->view) > 1 && open)
        canvas_text(&sheet->canvas, 2, y + 1, FAINT, notes[box]);
}

/* If one is too long for its column, they take two rows by turns, and so two columns each. */
static void draw_names(CardSheet *sheet)
{
    const Yacht *game = sheet->game;
    bool staggered = false;
    for (int seat = 0; seat < game->seat_count; seat++)
        staggered |= canvas_name_width(&sheet->canvas, yacht_seat_name(sheet->view, game, seat)) >=
                     sheet->column_width;
    if (!staggered)
        write_label(sheet, 0, TITLE | BOLD, "Y A C H T", "YACHT");
    for (int seat = 0; seat < game->seat_count; seat++) {
        const char *name = yacht_seat_name(sheet->view, game, seat);
        int end = column_end(sheet, seat), y = row_of(sheet->view, 0) + (staggered ? seat % 2 : 0);
        int room = seat < 2 ? end : 2 * sheet->column_width - 1;
        int width = min_int(canvas_name_width(&sheet->canvas, name), room);
        bool up = seat == game->turn && game->seat_count > 1;
        canvas_name(&sheet->canvas, end - width, y, width, TITLE | BOLD | (up ? REVERSE : 0), name);
    }
}

/* A mark for each round, in the glyphs of the result that is shared, and spaced if there is room.
 */
static void draw_rounds(CardSheet *sheet)
{
    static const Colour papers[] = {['*'] = RGB(2, 5, 2),
                                    ['+'] = RGB(4, 5, 2),
                                    ['-'] = RGB(5, 4, 1),
                                    ['x'] = RGB(5, 2, 2),
                                    ['.'] = CARD_PAPER};
    const Yacht *game = sheet->game;
    int rounds = drill_of(game->day)->rounds, y = row_of(sheet->view, COURSE_LINE);
    int pitch = 2 * rounds + SHORT_LABEL <= sheet->canvas.width ? 2 : 1;
    write_label(sheet, COURSE_LINE, PRINT, "Rounds", "Rounds");
    for (int round = 0; round < rounds; round++) {
        int glyph = round < game->round ? yacht_round_glyph(game, round) : '.';
        canvas_put(&sheet->canvas, sheet->canvas.width - 1 - (rounds - 1 - round) * pitch, y,
                   PRINT | BOLD | PAPER(papers[glyph]), glyph);
    }
}

static void draw_labels(CardSheet *sheet)
{
    const int rules[] = {UPPER_LINE - 1, LOWER_LINE - 1, TOTAL_LINE - 1};
    for (int i = 0; i < COUNT(rules); i++)
        canvas_fill(&sheet->canvas, 0, row_of(sheet->view, rules[i]), sheet->canvas.width, 1,
                    RULING, i == 1 ? '-' : '=');
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        draw_box_label(sheet, box);
    draw_names(sheet);
    write_label(sheet, BONUS_LINE, PRINT, "Bonus, 35 at 63", "Bonus (63)");
    write_label(sheet, EXTRAS_LINE, PRINT, "Extra Yachts", "Extras");
    write_label(sheet, TOTAL_LINE, PRINT | BOLD, sheet->game->day ? "On the card" : "Total",
                "Total");
    if (sheet->game->reviews)
        write_label(sheet, COST_LINE, TITLE, "Choices cost", "Cost");
    if (sheet->game->day)
        draw_rounds(sheet);
    else if (sheet->game->reviews)
        write_label(sheet, COURSE_LINE, PRINT, "On course for", "Course");
}

/* While dice are held, how likely the next throw is to make each pattern. They go between the
 * labels and the numbers, where only a card for one has room. */
static void draw_chances(CardSheet *sheet)
{
    const Yacht *game = sheet->game;
    if (game->seat_count > 1 || game->day || !game->reviews || !game->held ||
        !yacht_choosing(game) || !yacht_may_throw(game))
        return;
    int end = sheet->canvas.width - (int)sizeof " +50";
    const char *heading = " next throw ";
    canvas_text(&sheet->canvas, end + 1 - (int)strlen(heading), row_of(sheet->view, LOWER_LINE - 1),
                CHANCES, heading);
    for (Box box = BOX_THREE_OF_A_KIND; box <= BOX_YACHT; box++) {
        double percent = 100 * card_chance(yacht_card(game), game->dice, game->held, box);
        if (percent > 0)
            canvas_print(&sheet->canvas, end - 4, row_of(sheet->view, line_of((int)box)), CHANCES,
                         percent < 1 ? "%.1f%%" : "%3.0f%%", percent);
    }
}

void card_draw(const View *view, const Yacht *game, Canvas *canvas)
{
    DiceArea area = dice_layout(view).side;
    Canvas side = area_view(canvas, area);
    int margin = area.width >= 40 ? 3 : 1, width = area.width - 2 * margin;
    int beside_long = (width - LONG_LABEL) / game->seat_count, cursor = yacht_cursor(view);
    bool terse = beside_long < 5;
    int column = terse ? (width - SHORT_LABEL) / game->seat_count : beside_long;
    CardSheet sheet = {view, game, canvas_view(&side, margin, 0, width, side.height),
                       min_int(column, WIDEST_COLUMN), terse};
    canvas_wash(&side, 0, 0, side.width, side.height, CARD_PAPER);
    if (game->entry.box != YACHT_NO_BOX && !game->throws)
        canvas_wash(&side, 0, row_of(view, line_of(game->entry.box)), side.width, 1, FRESH_PAPER);
    draw_labels(&sheet);
    for (int seat = 0; seat < game->seat_count; seat++)
        draw_column(&sheet, seat);
    draw_chances(&sheet);
    if (cursor == YACHT_NO_BOX)
        return;
    int y = row_of(view, line_of(cursor));
    for (int x = 0; x < side.width; x++)
        canvas_put(&side, x, y, CURSOR_PAPER | PAPER(PRINT) | REVERSE | BOLD,
                   x == margin - 1 ? '>' : canvas_at(&side, x, y).glyph);
}
