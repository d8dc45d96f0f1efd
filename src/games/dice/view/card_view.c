/* A printed card: open boxes are blank, filled ones are shaded, and offers are green. */
#include "card_view.h"

#include <stdio.h>
#include <string.h>

#include "card_note.h"

#define CARD_PAPER RGB(5, 5, 4)
#define FILLED_PAPER RGB(4, 4, 3)
#define PRINT GREY(2)
#define FAINT GREY(10)
#define RULING RGB(3, 3, 2)
#define PEN RGB(0, 0, 2)
#define OFFER RGB(0, 1, 0)
#define GOOD_OFFER (CHALK | BOLD | PAPER(RGB(0, 2, 0)))

/* The card's lines. In a tall window each is two rows or more. */
enum {
    UPPER_LINE = 2,
    SUM_LINE = UPPER_LINE + CARD_UPPER_BOXES,
    BONUS_LINE,
    LOWER_LINE = BONUS_LINE + 2,
    TOTAL_LINE = LOWER_LINE + CARD_BOXES - CARD_UPPER_BOXES + 1,
    NOTE_LINE,
    CARD_LINES = NOTE_LINE + 2,
    RULE_LINES = 3,
    RESULT_ROWS = 5, /* of the panel that ends a game */
};
/* A column that is at least RULED_WIDTH wide has a line to its left and a margin to its right. */
enum { LABEL_END = 16, RULED_WIDTH = 6, WIDEST_COLUMN = 8, CELL_SIZE = 16 };
enum { PATTERN_END = LABEL_END + (int)sizeof "4 in a row" };

typedef struct {
    const View *view;
    const Yacht *game;
    Canvas canvas;
    int column_width;
} CardSheet;

static int line_of(int box)
{
    return box + (box < CARD_UPPER_BOXES ? UPPER_LINE : LOWER_LINE - CARD_UPPER_BOXES);
}

static int rows_a_line(const View *view)
{
    return max_int(view->height / (CARD_LINES - 1 - RULE_LINES), 1);
}

/* Under the result, a card may have no room for its sum, its inner rules or its note. */
static bool is_packed(const View *view)
{
    return view->height < CARD_LINES;
}

/* A tall card has a rule under every box, so it can do without the lines that part its sections. */
static int row_of(const View *view, int line)
{
    int pitch = rows_a_line(view), lines = CARD_LINES - 1;
    if (is_packed(view))
        return line - (line >= BONUS_LINE) - (line >= LOWER_LINE) - (line >= TOTAL_LINE);
    if (pitch > 1 && lines * pitch > view->height) {
        line -= (line >= UPPER_LINE) + (line >= LOWER_LINE) + (line >= TOTAL_LINE);
        lines -= RULE_LINES;
    }
    return (view->height - lines * pitch) / 2 + line * pitch;
}

static int row_above(const View *view, int line)
{
    return row_of(view, line) - (rows_a_line(view) + 1) / 2;
}

int card_box_at(const View *view, int x, int y)
{
    for (int box = 0; box < CARD_BOXES && area_holds(yacht_layout(view).side, x, y); box++) {
        int top = row_of(view, line_of(box));
        if (y >= top && y < top + rows_a_line(view))
            return box;
    }
    return YACHT_NO_BOX;
}

static int column_start(const CardSheet *sheet, int seat)
{
    return sheet->canvas.width - (sheet->game->seat_count - seat) * sheet->column_width;
}

static bool is_ruled(const CardSheet *sheet)
{
    return sheet->column_width >= RULED_WIDTH;
}

/* The mark goes in the margin, if there is one. */
static void write_cell(CardSheet *sheet, int seat, int line, Style style, const char *text,
                       char mark)
{
    int y = row_of(sheet->view, line), ruled = is_ruled(sheet);
    int left = column_start(sheet, seat) + ruled, end = column_start(sheet, seat + 1) - ruled;
    canvas_fill(&sheet->canvas, left, y, end - left + ruled, 1, style, ' ');
    canvas_text(&sheet->canvas, end - (int)strlen(text), y, style, text);
    if (ruled)
        canvas_put(&sheet->canvas, end, y, style, mark);
}

static void write_number(CardSheet *sheet, int seat, int line, Style style, int number, char mark)
{
    char text[CELL_SIZE];
    snprintf(text, sizeof text, "%d", number);
    write_cell(sheet, seat, line, style, text, mark);
}

static void write_label(CardSheet *sheet, int line, Style style, const char *label)
{
    canvas_text(&sheet->canvas, 1, row_of(sheet->view, line), style, label);
}

/* What the dice would make in an open box. A box that they would waste is left blank, or has the
 * chance that the next throw fills it. */
static void draw_offer(CardSheet *sheet, Box box)
{
    const Yacht *game = sheet->game;
    const Card *card = yacht_card(game);
    int points = card_points(card, game->dice, box);
    bool good = points >= card_par(box);
    char text[CELL_SIZE] = "";
    if (points || (int)box == yacht_cursor(sheet->view)) {
        snprintf(text, sizeof text, "+%d", points);
    } else if (card_shows_chances(game) && box > BOX_SIXES) {
        int percent = nearest_int(100 * card_chance(card, game->dice, game->held, box));
        if (percent)
            snprintf(text, sizeof text, "%d%%", percent);
    }
    Style style = good ? GOOD_OFFER : points ? OFFER : FAINT;
    write_cell(sheet, game->turn, line_of((int)box), style, text, good ? '!' : ' ');
}

/* The bonus is filled in once it is won, or out of reach. */
static void draw_bonus(CardSheet *sheet, int seat)
{
    const Card *card = &sheet->game->seats[seat].card;
    int most = card_upper(card);
    for (Box box = BOX_ONES; box <= BOX_SIXES; box++)
        most += card_is_open(card, box) ? YACHT_DICE * ((int)box - BOX_ONES + 1) : 0;
    if (!is_packed(sheet->view))
        write_number(sheet, seat, SUM_LINE, FAINT, card_upper(card), ' ');
    if (card_bonus(card) || most < CARD_BONUS_AT)
        write_number(sheet, seat, BONUS_LINE, PEN | BOLD | PAPER(FILLED_PAPER), card_bonus(card),
                     ' ');
}

/* Extra Yachts are added to the first. */
static void draw_column(CardSheet *sheet, int seat)
{
    const Yacht *game = sheet->game;
    const Card *card = &game->seats[seat].card;
    int top = row_of(sheet->view, UPPER_LINE), bottom = row_above(sheet->view, TOTAL_LINE);
    if (is_ruled(sheet))
        canvas_fill(&sheet->canvas, column_start(sheet, seat), top, 1,
                    bottom - top + is_packed(sheet->view), RULING, '|');
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        int extras = box == BOX_YACHT ? card->extras * CARD_EXTRA_POINTS : 0;
        bool fresh = !game->throws && seat == game->entry.seat && (int)box == game->entry.box;
        if (!card_is_open(card, box))
            write_number(sheet, seat, line_of((int)box),
                         PEN | BOLD | PAPER(fresh ? GOLD : FILLED_PAPER),
                         card->points[box] + extras, ' ');
        else if (seat == game->turn && yacht_may_score(game, (int)box))
            draw_offer(sheet, box);
    }
    draw_bonus(sheet, seat);
    bool leads = game->seat_count > 1 && card_lead(game, seat) > 0;
    write_number(sheet, seat, TOTAL_LINE, (leads ? BUTTON : yacht_seat_colour(seat)) | BOLD,
                 card_total(card), leads ? '*' : ' ');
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
        write_label(sheet, 0, GOLD | BOLD, "Y A C H T");
    for (int seat = 0; seat < game->seat_count; seat++) {
        const char *name = yacht_seat_name(sheet->view, game, seat);
        int end = column_start(sheet, seat + 1) - is_ruled(sheet);
        int y = row_of(sheet->view, 0) + (staggered ? seat % 2 : 0);
        int room = seat < 2 ? end : 2 * sheet->column_width - 1;
        int width = min_int(canvas_name_width(&sheet->canvas, name), room);
        bool up = seat == game->turn && game->seat_count > 1;
        Style style = yacht_seat_colour(seat) | BOLD | PAPER(SIDE_PAPER);
        canvas_name(&sheet->canvas, end - width, y, width, style | (up ? REVERSE : 0), name);
    }
}

/* Between a dark band at the head and another at the foot. */
static void draw_paper(CardSheet *sheet)
{
    const View *view = sheet->view;
    Canvas *canvas = &sheet->canvas;
    int top = row_above(view, UPPER_LINE), bottom = row_above(view, TOTAL_LINE);
    canvas_wash(canvas, 0, top, canvas->width, bottom + 1 - top, CARD_PAPER);
    for (int line = UPPER_LINE; line <= TOTAL_LINE; line++) {
        bool first =
            line == UPPER_LINE || (!is_packed(view) && (line == LOWER_LINE || line == TOTAL_LINE));
        if (first || rows_a_line(view) > 1)
            canvas_fill(canvas, 0, row_above(view, line), canvas->width, 1, RULING, '-');
    }
}

static void draw_labels(CardSheet *sheet)
{
    static const char *const patterns[CARD_BOXES] = {[BOX_FULL_HOUSE] = "3 and 2",
                                                     [BOX_SMALL_STRAIGHT] = "4 in a row",
                                                     [BOX_LARGE_STRAIGHT] = "5 in a row",
                                                     [BOX_YACHT] = "5 alike",
                                                     [BOX_CHANCE] = "any dice"};
    const Card *card = sheet->game->versus ? &sheet->game->seats[0].card : yacht_card(sheet->game);
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        bool open = card_is_open(card, box);
        int line = line_of((int)box);
        write_label(sheet, line, open ? PRINT | BOLD : FAINT, card_box_names[box]);
        if (open && patterns[box] && column_start(sheet, 0) >= PATTERN_END)
            canvas_text(&sheet->canvas, LABEL_END + 1, row_of(sheet->view, line), FAINT,
                        patterns[box]);
    }
    if (!is_packed(sheet->view))
        write_label(sheet, SUM_LINE, FAINT, "  Sum so far");
    write_label(sheet, BONUS_LINE, FAINT, "  Bonus at 63");
    write_label(sheet, TOTAL_LINE, CHALK | BOLD, sheet->game->day ? "On the card" : "Total");
}

/* From the left edge to the end of the player's own column. */
static void draw_cursor(CardSheet *sheet, int box)
{
    int y = row_of(sheet->view, line_of(box)), seat = sheet->game->turn;
    for (int x = 0; x < column_start(sheet, seat + 1); x++)
        if (x < column_start(sheet, 0) || x >= column_start(sheet, seat))
            canvas_put(&sheet->canvas, x, y, GOLD | PAPER(GREY(0)) | REVERSE | BOLD,
                       x ? canvas_at(&sheet->canvas, x, y).glyph : '>');
}

/* In a narrow window the result would lie over the card's head, so the card moves down. */
void card_draw(const View *view, const Yacht *game, Canvas *canvas)
{
    DiceArea area = yacht_layout(view).side;
    Canvas side = area_view(canvas, area);
    int top = yacht_is_over(game) && !game->shared && area.x < FIELD_WIDTH ? RESULT_ROWS : 0;
    View below = *view;
    below.height -= top;
    int column = min_int((area.width - LABEL_END) / game->seat_count, WIDEST_COLUMN);
    CardSheet sheet = {&below, game, canvas_view(&side, 0, top, area.width, below.height), column};
    Canvas note = canvas_view(&side, 1, is_packed(&below) ? 1 : top + row_of(&below, NOTE_LINE),
                              area.width - 2, 2);
    canvas_wash(&side, 0, 0, side.width, side.height, SIDE_PAPER);
    draw_paper(&sheet);
    draw_labels(&sheet);
    draw_names(&sheet);
    for (int seat = 0; seat < game->seat_count; seat++)
        draw_column(&sheet, seat);
    card_note_draw(&note, view, game);
    if (yacht_cursor(view) != YACHT_NO_BOX)
        draw_cursor(&sheet, yacht_cursor(view));
}
