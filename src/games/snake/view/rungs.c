#include "rungs.h"

#include <stdio.h>

#include "body.h"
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

DuelRival rival_in_waiting(const SnakeGame *game)
{
    int next = snake_level_reached(&game->progress, RUNGS);
    bool moves_on =
        game->phase == PHASE_OVER && game->rival && game->chosen && next != snake_level(game);
    return (DuelRival)(moves_on ? next + 1 : 0);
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

static void paint_next_rival(Canvas *card, const SnakeGame *game)
{
    DuelRival next = rival_in_waiting(game);
    if (!next) {
        canvas_centre(card, 2, GOLD | BOLD, "\"You win this time.\"");
        return;
    }
    const DuelManner *manner = &duel_manners[next];
    SnakeSkin skin = rival_skin(manner->hue, manner->name, false);
    Canvas words = canvas_view(card, 0, 0, card->width - BUST_COLUMNS, card->height);
    Canvas bust = canvas_view(card, words.width + 1, 0, BUST_COLUMNS - 1, card->height);
    canvas_print(&words, 2, 1, skin_colour(&skin) | BOLD, "Next: %s  >>", manner->name);
    canvas_wrap(&words, 2, 2, PLAIN, manner->habit);
    paint_bust(&bust, next, &skin, OUTCOME_PLAYING);
}

/* It keeps off the last crash if it can. */
void paint_result_card(const BoardPainter *painter, const SnakeGame *game)
{
    const DuelManner *manner = &duel_manners[game->rival];
    SnakeSkin skin = rival_skin(manner->hue, manner->name, false);
    bool won = game->wins[0] == ROUNDS_TO_WIN;
    int height = RESULT_HEIGHT - (won ? 0 : 2); /* a loss has no row of stars */
    CellBox board = painter->layout.board;
    int low = board.y + board.height - height;
    bool hides = layout_cell(&painter->layout, painter->world->snakes[won].head).y >= low;
    char title[32];
    snprintf(title, sizeof title, won ? "%s is beaten" : "%s wins", manner->name);
    Canvas card = panel_at(painter->canvas, board.x + (board.width - CARD_WIDTH) / 2,
                           hides ? max_int(board.y, RESULT_TOP) : low, CARD_WIDTH, height,
                           won ? GOLD : ALARM, title);
    paint_bust(&card, game->rival, &skin, won ? OUTCOME_LOST : OUTCOME_WON);
    Canvas rest = canvas_view(&card, BUST_COLUMNS, 0, card.width - BUST_COLUMNS, card.height);
    if (won) {
        paint_next_rival(&rest, game);
        paint_duel_stars(&card, card.height - 1, game);
    } else {
        char gloat[CARD_WIDTH + 3];
        snprintf(gloat, sizeof gloat, "\"%s\"", manner->gloat);
        canvas_wrap(&rest, 0, 2, skin_colour(&skin) | BOLD, gloat);
    }
}
