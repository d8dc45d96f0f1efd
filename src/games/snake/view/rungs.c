#include "rungs.h"

#include <stdio.h>

#include "body.h"
#include "sparks.h"
#include "stars.h"
#include "ttyarcade/widgets.h"

#define CARD_WIDTH 62
#define CARD_RUNGS (RUNGS / 2) /* in each column */
#define CARD_HEIGHT (CARD_RUNGS + 3)
#define RUNG_COLUMNS 21
#define BUST_COLUMNS 17
#define RESULT_HEIGHT 9
#define RESULT_TOP 5 /* rows that the screen keeps for its own words */

void paint_rungs(Canvas *canvas, int left, int top, int rows, const SnakeGame *game)
{
    for (int rung = 0; rung < RUNGS; rung++) {
        int x = left + rung / rows * RUNG_COLUMNS, y = top + rows - 1 - rung % rows;
        const DuelManner *manner = &duel_manners[rung + 1];
        SnakeSkin skin = rival_skin(manner->hue, manner->name, false);
        bool met = rung + 1 == (int)game->rival;
        if (!met && !snake_level_is_unlocked(&game->progress, rung)) {
            canvas_print(canvas, x, y, FAINT, "  ~---> %s", manner->name);
            continue;
        }
        canvas_put(canvas, x, y, CHALK | BOLD, met ? '>' : ' ');
        int after = canvas_print(canvas, paint_swatch(canvas, x + 2, y, 5, &skin), y,
                                 met ? CHALK | BOLD : PLAIN, " %-6s", manner->name);
        paint_stars(canvas, after, y, game->progress.marks[rung]);
    }
}

/* The rival with its hood spread, and a face to suit its habit or its fortune. */
static void paint_bust(Canvas *card, DuelRival rival, const SnakeSkin *skin, Outcome outcome)
{
    /* clang-format off */
    static const struct {
        const char *eyes, *mouth;
    } faces[RUNGS + 1] = {
        [RIVAL_DOZY]  = {"(-) (-)", "  o  "},   [RIVAL_ECHO]  = {"(o) (o)", "\\___/"},
        [RIVAL_GULP]  = {"(O) (O)", "(___)"},   [RIVAL_WISP]  = {"(.) (.)", "~~~~~"},
        [RIVAL_FANG]  = {"(o) (-)", "V---V"},   [RIVAL_BRUTE] = {"(#) (o)", "A===A"},
        [RIVAL_VIPER] = {"\\|) (|/", "V\\_/V"}, [RIVAL_HYDRA] = {"\\*) (*/", "VVVVV"},
    };
    static const char rows[] =   "   _.-----._\n"
                                 " /:         :\\\n"
                                 "(::   . .   ::)\n"
                                 " \\::       ::/\n"
                                 "   \\:= Y =:/",
                      papers[] = "   ..fffff..\n"
                                 " .hfffffffffh.\n"
                                 ".hhfffffffffhh.\n"
                                 " .hhfffffffhh.\n"
                                 "   .hfftffh.";
    /* clang-format on */
    Style face = SOOT | PAPER(skin->tones[TONE_LIGHT]) | BOLD;
    const PaintBox box = {['f'] = face,
                          ['h'] = SOOT | PAPER(skin->tones[TONE_DEEP]),
                          ['t'] = RGB(4, 0, 0) | PAPER(skin->tones[TONE_LIGHT]) | BOLD};
    canvas_painted(card, 0, 0, rows, papers, box, skin_colour(skin) | BOLD);
    canvas_sprite(card, 4, 1, SOOT | PAPER(CHALK) | BOLD,
                  outcome == OUTCOME_WON    ? "(^) (^)"
                  : outcome == OUTCOME_LOST ? "(x) (x)"
                                            : faces[rival].eyes);
    canvas_sprite(card, 5, 3, face,
                  outcome == OUTCOME_WON    ? "\\VVV/"
                  : outcome == OUTCOME_LOST ? ".---."
                                            : faces[rival].mouth);
}

/* It lies low, clear of the rows along which the snakes set off. */
void paint_ladder_card(const BoardPainter *painter, const SnakeGame *game)
{
    const DuelManner *manner = &duel_manners[game->rival];
    SnakeSkin skin = rival_skin(manner->hue, manner->name, false);
    CellBox board = painter->layout.board;
    Canvas card = panel_at(painter->canvas, board.x + (board.width - CARD_WIDTH) / 2,
                           board.y + board.height - CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT,
                           skin_colour(&skin), "The ladder");
    paint_bust(&card, game->rival, &skin, OUTCOME_PLAYING);
    paint_rungs(&card, BUST_COLUMNS, 0, CARD_RUNGS, game);
    canvas_print(&card, BUST_COLUMNS, CARD_RUNGS, skin_colour(&skin) | BOLD, "%s %s", manner->name,
                 manner->habit);
}

static void paint_duel_stars(Canvas *card, int y, const SnakeGame *game)
{
    char fruit[24];
    snprintf(fruit, sizeof fruit, "Eat %d fruit", DUEL_STAR_FRUIT);
    const char *const goals[MAZE_STARS] = {"Win the duel", "Lose no round", fruit};
    for (int star = 0, x = 3; star < MAZE_STARS; star++) {
        bool met = snake_duel_has_star(game, star);
        x = canvas_print(card, x, y, met ? GOLD | BOLD : FAINT, "[%c] %s   ", met ? '*' : ' ',
                         goals[star]);
    }
}

/* It keeps off the last crash if it can. */
void paint_result_card(const BoardPainter *painter, const SnakeGame *game)
{
    const DuelManner *manner = &duel_manners[game->rival];
    SnakeSkin skin = rival_skin(manner->hue, manner->name, false);
    bool won = game->wins[0] == ROUNDS_TO_WIN;
    CellBox board = painter->layout.board;
    int low = board.y + board.height - RESULT_HEIGHT;
    bool hides = layout_cell(&painter->layout, painter->world->snakes[won].head).y >= low;
    char title[32];
    snprintf(title, sizeof title, won ? "%s is beaten" : "%s wins", manner->name);
    Canvas card = panel_at(painter->canvas, board.x + (board.width - CARD_WIDTH) / 2,
                           hides ? max_int(board.y, RESULT_TOP) : low, CARD_WIDTH, RESULT_HEIGHT,
                           won ? GOLD : ALARM, title);
    Canvas bust = canvas_view(&card, card.width - BUST_COLUMNS, 0, BUST_COLUMNS, card.height);
    paint_bust(&bust, game->rival, &skin, won ? OUTCOME_LOST : OUTCOME_WON);
    Colour colours[DUELLISTS] = {won ? GOLD : GREY(10), won ? GREY(10) : skin_colour(&skin)};
    for (int who = 0; who < DUELLISTS; who++)
        paint_digit(&card, 13 + 16 * who, 0, colours[who] | PAPER(colours[who]), game->wins[who]);
    canvas_text(&card, 4, 2, won ? GOLD | BOLD : FAINT, "You");
    canvas_text(&card, 19, 2, FAINT | PAPER(FAINT), "----");
    if (won)
        paint_duel_stars(&card, card.height - 1, game);
    else
        canvas_centre(&card, card.height - 1, skin_colour(&skin) | BOLD, "\"%s\"", manner->gloat);
}
