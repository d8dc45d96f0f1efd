#include "freshness.h"

#define LAMP_COLUMNS 3

void paint_freshness(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    bool fresh = !world->fruit_count;
    for (int i = 0; i < world->fruit_count; i++)
        fresh |= world->fruits[i].fresh > 0;
    if (!fresh && world->multiplier > 1) {
        paint_caption(painter, true, ALARM | BOLD, "%s: x%d drops to x1",
                      world->terms.mice ? "Slow chase" : "Stale fruit", world->multiplier);
    } else if (world->multiplier > 1) {
        int width = LAMP_COLUMNS * MULTIPLIER_MAX;
        int x = paint_caption(painter, true, GOLD | BOLD, "Fresh%*s", width, "") - width + 1;
        for (int i = 1; i <= MULTIPLIER_MAX; i++, x += LAMP_COLUMNS)
            canvas_print(painter->canvas, x, caption_row(painter, true),
                         i <= world->multiplier ? SOOT | PAPER(GOLD) | BOLD : FAINT, "x%d", i);
    }
}
