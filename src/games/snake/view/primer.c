#include "primer.h"

#include <limits.h>
#include <string.h>

#include "skin.h"
#include "ttyarcade/widgets.h"

#define LESSON_COLUMNS 19
#define PICTURE_ROWS 3
#define CARD_WIDTH (COUNT(lessons) * LESSON_COLUMNS + 4)
#define CARD_HEIGHT 9
#define RING_LENGTH 8 /* that goes round one fruit */

enum { WORTH_RIVAL = 4, WORTH_PORTAL = 20, WORTH_OWN = 1000 };

/* clang-format off */
static const struct {
    const char *title, *picture[PICTURE_ROWS], *text[2];
} lessons[] = {
    {"COIL: triple",
     {"   .========.",
      "   :  (##)  :",
      "~=='<8======'"},
     {"Circle food, back", "to your own body"}},
    {"SNIP: 50 and up",
     {".====. *",
      ":(##): * o o --F>",
      "'==8>  *"},
     {"A coil's shock", "cuts near tails"}},
    {"TRAP: 100 and up",
     {"         88",
      " ------F>::",
      "         ::"},
     {"Cut in, so that", "it hits your neck"}},
};
/* clang-format on */

/* In the pictures '8' is the player's head. */
static void paint_picture_row(Canvas *card, int x, int y, const char *row)
{
    SnakeSkin own = own_skin(), rival = rival_skin(1, "F", false);
    for (int i = 0; row[i]; i++) {
        bool head = row[i] == '8' || (row[i] == '>' && row[i - 1] == '8') || row[i] == '<';
        Style style = head                     ? SOOT | PAPER(own.face)
                      : strchr(".=:'", row[i]) ? SOOT | PAPER(own.tones[TONE_LIGHT])
                      : strchr("F>", row[i])   ? SOOT | PAPER(rival.face)
                      : row[i] == '-'          ? rival.face | PAPER(rival.tones[TONE_LIGHT])
                      : strchr("(#)o", row[i]) ? ALARM
                                               : GOLD;
        canvas_put(card, x + i, y, style | BOLD,
                   row[i] == '8'   ? 'o'
                   : row[i] == ':' ? '|'
                                   : row[i]);
    }
}

static bool has_coils_and_rivals(const Melee *melee)
{
    return melee->world.terms.fruits && melee_snakes(melee) > 1;
}

/* What it costs to hide a cell. A new snake is drawn behind its head, in cells that are free. */
static int worth_seeing(const SnakeWorld *world, int seat, int cell)
{
    int worth = world->holds[cell] != HOLDS_NOTHING;
    if (tile_is_portal(world->board.tiles[cell]))
        worth += WORTH_PORTAL;
    else if (board_is_rim(&world->board, cell) && world->board.tiles[cell] != TILE_WALL)
        worth++;
    for (int who = 0; who < SNAKE_MAX; who++) {
        const Snake *snake = &world->snakes[who];
        if (snake->length && cell_is_within(cell, snake->head, who == seat ? 3 : 1))
            worth += who == seat ? WORTH_OWN : WORTH_RIVAL;
    }
    return worth;
}

static int worth_hidden(const BoardPainter *painter, int seat, CellBox card)
{
    int first = layout_cell_at(&painter->layout, card.x, card.y);
    int last = layout_cell_at(&painter->layout, card.x + card.width - 1, card.y + card.height - 1);
    int worth = 0;
    for (int y = cell_y(first); y <= cell_y(last); y++)
        for (int x = cell_x(first); x <= cell_x(last); x++)
            worth += worth_seeing(painter->world, seat, cell_at(x, y));
    return worth;
}

/* Where on the board the card hides least. */
static CellBox place_card(const BoardPainter *painter, int seat)
{
    const BoardLayout *layout = &painter->layout;
    CellBox card = {0, 0, min_int(CARD_WIDTH, layout->board.width), CARD_HEIGHT}, best = card;
    int least = INT_MAX;
    for (card.y = 0; card.y + CARD_HEIGHT <= layout->board.height; card.y += layout->cell_height)
        for (card.x = 0; card.x + card.width <= layout->board.width; card.x += layout->cell_width) {
            int worth = worth_hidden(painter, seat, card);
            if (worth < least) {
                least = worth;
                best = card;
            }
        }
    return best;
}

void paint_primer(const BoardPainter *painter, const SnakeArena *arena, int seat)
{
    if (!has_coils_and_rivals(&arena->now))
        return;
    CellBox board = painter->layout.board, place = place_card(painter, seat);
    Canvas card = panel_at(painter->canvas, board.x + place.x + (place.width - CARD_WIDTH) / 2,
                           board.y + place.y, CARD_WIDTH, CARD_HEIGHT, LIME, "How to score");
    for (int i = 0; i < COUNT(lessons); i++) {
        int x = i * LESSON_COLUMNS + 1;
        canvas_text(&card, x, 0, CHALK | BOLD, lessons[i].title);
        for (int row = 0; row < PICTURE_ROWS; row++)
            paint_picture_row(&card, x, 1 + row, lessons[i].picture[row]);
        for (int row = 0; row < 2; row++)
            canvas_text(&card, x, 1 + PICTURE_ROWS + row, PLAIN, lessons[i].text[row]);
    }
    canvas_centre(&card, CARD_HEIGHT - 3, GOLD,
                  "Bites only feed you: length multiplies these, to x5");
}

void paint_advice(const BoardPainter *painter, const Melee *melee, int seat)
{
    const Contender *own = &melee->contenders[seat];
    const Snake *snake = &melee->world.snakes[seat];
    if (!has_coils_and_rivals(melee) || !own->person)
        return;
    if (own->earned[EARNED_COILING]) {
        if (own->earned[EARNED_FIGHTING] < CUT_POINTS)
            paint_caption(painter, true, GOLD, "Now coil near a rival: the shock SNIPS its tail");
    } else if (snake->length + snake->growth < RING_LENGTH && !own->crashes) {
        paint_caption(painter, true, GOLD, "Eat until you are long enough to coil");
    } else {
        paint_caption(painter, true, GOLD, "COIL: go right round a fruit, back to your body");
    }
}
