#include "card_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../rules/coach.h"
#include "../rules/honours.h"
#include "../rules/standing.h"

#define PRINT GREY(20)
#define FAINT GREY(12)
#define RULING RGB(2, 1, 0)
#define TITLE RGB(4, 3, 1)
#define OFFER (RGB(2, 5, 2) | BOLD)
#define CHANCES RGB(3, 3, 5)
#define FRESH_PAPER GREY(5)

/* The card's lines. In a tall window each is two rows or more. */
enum {
    UPPER_LINE = 2,
    SUM_LINE = UPPER_LINE + CARD_UPPER_BOXES,
    BONUS_LINE,
    LOWER_LINE = BONUS_LINE + 2,
    TOTAL_LINE = LOWER_LINE + CARD_BOXES - CARD_UPPER_BOXES + 1,
    NOTE_LINE,
    CARD_LINES = NOTE_LINE + 2,
};
enum { LABEL_WIDTH = 15, NAME_WIDTH = 16, NUMBER_WIDTH = 4, WIDEST_SHARE = 5 /* of a column */ };
enum { TERSE_END = LABEL_WIDTH + (int)sizeof "add the 1s" };
enum { PAR_DICE = 3, TURNS_TO_RANK = 3 };

/* What a box asks for: in a word or two, on a row of its own, and in full. */
typedef struct {
    const char *terse, *brief, *full;
} BoxNote;

static const BoxNote box_notes[CARD_BOXES] = {
    {"add the 1s", "add up the 1s", "Scores 1 for each 1."},
    {"add the 2s", "add up the 2s", "Scores 2 for each 2."},
    {"add the 3s", "add up the 3s", "Scores 3 for each 3."},
    {"add the 4s", "add up the 4s", "Scores 4 for each 4."},
    {"add the 5s", "add up the 5s", "Scores 5 for each 5."},
    {"add the 6s", "add up the 6s", "Scores 6 for each 6."},
    {"add all", "3 alike: add up all five",
     "Three alike, as in 4 4 4 2 6, score the sum of all five."},
    {"add all", "4 alike: add up all five",
     "Four alike, as in 5 5 5 5 2, score the sum of all five."},
    {"3 and 2", "3 alike and a pair: 25", "Three alike and a pair, as in 2 2 2 6 6, score 25."},
    {"4 in a row", "4 in a row: 30", "Four in a row, as in 2 3 4 5, score 30."},
    {"5 in a row", "5 in a row: 40", "Five in a row, for example the dice 1 2 3 4 5, score 40."},
    {"5 alike", "5 alike: 50", "Five alike score 50, and each Yacht after that 100 more."},
    {"any dice", "any dice: add them up", "Any dice score their sum."}};

typedef struct {
    const View *view;
    const Yacht *game;
    Canvas canvas; /* inside the margins */
    int column_width;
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
    for (int box = 0; box < CARD_BOXES && area_holds(yacht_layout(view).side, x, y); box++) {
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
                         int number)
{
    int width = snprintf(NULL, 0, "%s%d", before, number);
    canvas_print(&sheet->canvas, column_end(sheet, seat) - width, row_of(sheet->view, line), style,
                 "%s%d", before, number);
}

static void write_label(CardSheet *sheet, int line, Style style, const char *label)
{
    canvas_text(&sheet->canvas, 0, row_of(sheet->view, line), style, label);
}

/* An open box shows what the dice would make there, to the player who threw them. Extra Yachts
 * are added to the first. */
static void draw_box(CardSheet *sheet, int seat, Box box)
{
    const Yacht *game = sheet->game;
    const Card *card = &game->seats[seat].card;
    int line = line_of((int)box), points = card_points(card, game->dice, box);
    int extras = box == BOX_YACHT ? card->extras * CARD_EXTRA_POINTS : 0;
    if (!card_is_open(card, box))
        write_number(sheet, seat, line, yacht_seat_colour(seat), "", card->points[box] + extras);
    else if (seat == game->turn && yacht_may_score(game, (int)box))
        write_number(sheet, seat, line, points ? OFFER : FAINT, "+", points);
    else
        canvas_put(&sheet->canvas, column_end(sheet, seat) - 1, row_of(sheet->view, line), FAINT,
                   '.');
}

/* Par is three of each number, which just makes the bonus. */
static void draw_bonus(CardSheet *sheet, int seat)
{
    const Card *card = &sheet->game->seats[seat].card;
    int upper = card_upper(card), open_faces = 0;
    for (Box box = BOX_ONES; box <= BOX_SIXES; box++)
        open_faces += card_is_open(card, box) ? (int)box - BOX_ONES + 1 : 0;
    bool on_par = upper + PAR_DICE * open_faces >= CARD_BONUS_AT;
    write_number(sheet, seat, SUM_LINE, on_par ? TITLE : RGB(5, 2, 2), "", upper);
    if (card_bonus(card))
        write_number(sheet, seat, BONUS_LINE, GOLD | BOLD, "", card_bonus(card));
    else if (upper + YACHT_DICE * open_faces < CARD_BONUS_AT)
        write_number(sheet, seat, BONUS_LINE, FAINT, "", 0);
    else
        canvas_put(&sheet->canvas, column_end(sheet, seat) - 1, row_of(sheet->view, BONUS_LINE),
                   FAINT, '.');
}

static void draw_column(CardSheet *sheet, int seat)
{
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        draw_box(sheet, seat, box);
    draw_bonus(sheet, seat);
    write_number(sheet, seat, TOTAL_LINE, yacht_seat_colour(seat) | BOLD, "",
                 card_total(&sheet->game->seats[seat].card));
}

/* The columns that are free left of the numbers. */
static int room_for_words(const CardSheet *sheet)
{
    return column_end(sheet, 0) - NUMBER_WIDTH;
}

/* While a lone player holds dice, the card gives the next throw's chance of each pattern. */
static bool shows_chances(const Yacht *game)
{
    return yacht_is_one_players(game) && !game->turn && !game->day && game->reviews && game->held &&
           yacht_choosing(game) && yacht_may_throw(game);
}

static void draw_box_label(CardSheet *sheet, Box box)
{
    const Yacht *game = sheet->game;
    const BoxNote *note = &box_notes[box];
    int y = row_of(sheet->view, line_of((int)box));
    bool open = card_is_open(yacht_card(game), box), tall = rows_a_line(sheet->view) > 1;
    canvas_text(&sheet->canvas, 0, y, open ? PRINT | BOLD : FAINT, card_box_names[box]);
    if (!open)
        return;
    if (tall)
        canvas_text(&sheet->canvas, 2, y + 1, FAINT, note->brief);
    if (shows_chances(game) && box > BOX_SIXES && box < BOX_CHANCE) {
        double percent = 100 * card_chance(yacht_card(game), game->dice, game->held, box);
        canvas_print(&sheet->canvas, LABEL_WIDTH + 1, y, CHANCES,
                     percent > 0 && percent < 1 ? "%.1f%%" : "%3.0f%%", percent);
    } else if (!tall && room_for_words(sheet) >= TERSE_END) {
        canvas_text(&sheet->canvas, LABEL_WIDTH + 1, y, FAINT, note->terse);
    }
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
        write_label(sheet, 0, TITLE | BOLD, "Score card");
    for (int seat = 0; seat < game->seat_count; seat++) {
        const char *name = yacht_seat_name(sheet->view, game, seat);
        int end = column_end(sheet, seat), y = row_of(sheet->view, 0) + (staggered ? seat % 2 : 0);
        int room = seat < 2 ? end : 2 * sheet->column_width - 1;
        int width = min_int(canvas_name_width(&sheet->canvas, name), room);
        bool up = seat == game->turn && game->seat_count > 1;
        canvas_name(&sheet->canvas, end - width, y, width,
                    yacht_seat_colour(seat) | BOLD | (up ? REVERSE : 0), name);
    }
}

static void draw_labels(CardSheet *sheet)
{
    const int rules[] = {UPPER_LINE - 1, LOWER_LINE - 1, TOTAL_LINE - 1};
    for (int i = 0; i < COUNT(rules); i++)
        canvas_fill(&sheet->canvas, 0, row_of(sheet->view, rules[i]), sheet->canvas.width, 1,
                    RULING, '-');
    if (shows_chances(sheet->game))
        canvas_text(&sheet->canvas, 4, row_of(sheet->view, LOWER_LINE - 1), CHANCES,
                    " chance on next throw ");
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        draw_box_label(sheet, box);
    draw_names(sheet);
    const char *bonus = "Bonus of 35 at 63";
    write_label(sheet, SUM_LINE, TITLE, "Ones to Sixes");
    write_label(sheet, BONUS_LINE, TITLE,
                room_for_words(sheet) >= (int)strlen(bonus) ? bonus : "Bonus at 63");
    write_label(sheet, TOTAL_LINE, PRINT | BOLD, sheet->game->day ? "On the card" : "Total");
}

/* Of the player to move, over the best of the others. */
static int lead_of(const Yacht *game)
{
    int best = 0;
    for (int seat = 0; seat < game->seat_count; seat++)
        best = max_int(best, seat == game->turn ? 0 : yacht_score(game, seat));
    return yacht_score(game, game->turn) - best;
}

static void draw_form(Canvas *note, const Yacht *game, const YachtSeat *seat)
{
    if (seat->lost > 0)
        canvas_print(note, 0, 1, FAINT, "Mistakes cost %.1f points", fmax(seat->lost, 0.1));
    else if (seat->streak)
        canvas_text(note, 0, 1, FAINT, "No mistakes");
    if (!game->day && card_turns(&seat->card) >= TURNS_TO_RANK)
        canvas_print(note, 0, 0, CHANCES, "Playing like %s", coach_rank(seat)->name);
}

/* The rule of the box that is picked; or else honours, the last turn, or the player's form. */
static void draw_note(CardSheet *sheet)
{
    const Yacht *game = sheet->game;
    const View *view = sheet->view;
    Canvas note = canvas_view(&sheet->canvas, 0, row_of(view, NOTE_LINE), sheet->canvas.width, 2);
    if (yacht_cursor(view) != YACHT_NO_BOX) {
        canvas_wrap(&note, 0, 0, CHALK, box_notes[yacht_cursor(view)].full);
    } else if (game->honour) {
        canvas_print(&note, 0, 0, GOLD | BOLD, "New honour! You have %d of %d",
                     honours_count(&game->progress), HONOURS - 1);
        canvas_text(&note, 0, 1, GOLD | BOLD, honour_title(game->honour));
    } else if (yacht_may_invite(game) && honours_next(&game->progress)) {
        canvas_print(&note, 0, 0, FAINT,
                     "Honours won: %d of %d. Next:", honours_count(&game->progress), HONOURS - 1);
        canvas_text(&note, 0, 1, CHANCES, honour_title(honours_next(&game->progress)));
    } else if (game->seat_count > 1 && card_turns(yacht_card(game)) == CARD_BOXES - 1) {
        int x = canvas_name(&note, 0, 1, NAME_WIDTH, GOLD | BOLD,
                            yacht_seat_name(view, game, game->turn));
        canvas_text(&note, 0, 0, GOLD | BOLD, "The last turn!");
        canvas_print(&note, x, 1, GOLD | BOLD, ": %d %s", abs(lead_of(game)),
                     lead_of(game) < 0 ? "behind" : "ahead");
    } else if (game->reviews && !game->hinted) {
        int seat = game->shared   ? min_int(view->seat, game->seat_count - 1)
                   : game->versus ? 0
                                  : game->turn;
        draw_form(&note, game, &game->seats[seat]);
    }
}

void card_draw(const View *view, const Yacht *game, Canvas *canvas)
{
    DiceArea area = yacht_layout(view).side;
    Canvas side = area_view(canvas, area);
    int margin = area.width >= 40 ? 3 : 1, cursor = yacht_cursor(view);
    int width = max_int(area.width - 2 * margin, LABEL_WIDTH + game->seat_count * NUMBER_WIDTH);
    int column = min_int((width - LABEL_WIDTH) / game->seat_count, area.width / WIDEST_SHARE);
    CardSheet sheet = {view, game, canvas_view(&side, margin, 0, width, side.height), column};
    canvas_wash(&side, 0, 0, side.width, side.height, SIDE_PAPER);
    if (game->entry.box != YACHT_NO_BOX && !game->throws)
        canvas_wash(&side, 0, row_of(view, line_of(game->entry.box)), side.width, 1, FRESH_PAPER);
    draw_labels(&sheet);
    for (int seat = 0; seat < game->seat_count; seat++)
        draw_column(&sheet, seat);
    draw_note(&sheet);
    if (cursor == YACHT_NO_BOX)
        return;
    int y = row_of(view, line_of(cursor));
    for (int x = 0; x < side.width; x++)
        canvas_put(&side, x, y, GOLD | PAPER(GREY(0)) | REVERSE | BOLD,
                   x == margin - 1 ? '>' : canvas_at(&side, x, y).glyph);
}
