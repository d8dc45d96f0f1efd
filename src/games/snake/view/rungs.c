#include "rungs.h"

#include "body.h"
#include "stars.h"
#include "ttyarcade/widgets.h"

#define CARD_WIDTH 48
#define CARD_RUNGS (RUNGS / 2) /* in each column */
#define CARD_HEIGHT (CARD_RUNGS + 3)
#define RUNG_COLUMNS 22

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

/* It lies low, clear of the rows along which the snakes set off. */
void paint_ladder_card(const BoardPainter *painter, const SnakeGame *game)
{
    const DuelManner *manner = &duel_manners[game->rival];
    SnakeSkin skin = rival_skin(manner->hue, manner->name, false);
    CellBox board = painter->layout.board;
    Canvas card = panel_at(painter->canvas, board.x + (board.width - CARD_WIDTH) / 2,
                           board.y + board.height - CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT,
                           skin_colour(&skin), "The ladder");
    paint_rungs(&card, 1, 0, CARD_RUNGS, game);
    canvas_centre(&card, CARD_RUNGS, skin_colour(&skin) | BOLD, "%s %s", manner->name,
                  manner->habit);
}
