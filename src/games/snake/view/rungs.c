#include "rungs.h"

#include "body.h"
#include "stars.h"
#include "ttyarcade/widgets.h"

#define CARD_WIDTH 40
#define CARD_HEIGHT (RUNGS + 5)
#define RUNG_COLUMNS 19

void paint_rungs(Canvas *canvas, int x, int y, const SnakeGame *game)
{
    for (int rung = RUNGS - 1; rung >= 0; rung--, y++) {
        const DuelManner *manner = &duel_manners[rung + 1];
        SnakeSkin skin = rival_skin(manner->hue, manner->name, false);
        bool met = rung + 1 == (int)game->rival;
        if (!met && !snake_level_is_unlocked(&game->progress, rung)) {
            canvas_print(canvas, x, y, FAINT, "  ~---> %s", manner->name);
            continue;
        }
        canvas_put(canvas, x, y, CHALK | BOLD, met ? '>' : ' ');
        int after = canvas_print(canvas, paint_swatch(canvas, x + 2, y, &skin), y,
                                 met ? CHALK | BOLD : PLAIN, " %-6s", manner->name);
        paint_stars(canvas, after, y, game->progress.marks[rung]);
    }
}

void paint_ladder_card(const BoardPainter *painter, const SnakeGame *game)
{
    const DuelManner *manner = &duel_manners[game->rival];
    SnakeSkin skin = rival_skin(manner->hue, manner->name, false);
    CellBox board = painter->layout.board;
    Canvas card = panel_at(painter->canvas, board.x + (board.width - CARD_WIDTH) / 2,
                           board.y + (board.height - CARD_HEIGHT) / 2, CARD_WIDTH, CARD_HEIGHT,
                           skin_colour(&skin), "The ladder");
    paint_rungs(&card, (card.width - RUNG_COLUMNS) / 2, 0, game);
    canvas_centre(&card, RUNGS + 1, skin_colour(&skin) | BOLD, "%s", manner->name);
    canvas_centre(&card, RUNGS + 2, PLAIN, "%s", manner->habit);
}
