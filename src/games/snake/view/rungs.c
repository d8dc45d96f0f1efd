#include "rungs.h"

#include "body.h"
#include "stars.h"
#include "ttyarcade/widgets.h"

#define CARD_WIDTH 62
#define CARD_RUNGS (RUNGS / 2) /* in each column */
#define CARD_HEIGHT (CARD_RUNGS + 3)
#define RUNG_COLUMNS 21
#define BUST_COLUMNS 17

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

/* The rival with its hood spread, and a face to suit its habit. */
static void paint_bust(Canvas *card, DuelRival rival, const SnakeSkin *skin)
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
    canvas_sprite(card, 4, 1, SOOT | PAPER(CHALK) | BOLD, faces[rival].eyes);
    canvas_sprite(card, 5, 3, face, faces[rival].mouth);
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
    paint_bust(&card, game->rival, &skin);
    paint_rungs(&card, BUST_COLUMNS, 0, CARD_RUNGS, game);
    canvas_print(&card, BUST_COLUMNS, CARD_RUNGS, skin_colour(&skin) | BOLD, "%s %s", manner->name,
                 manner->habit);
}
