#include "freshness.h"

/* It falls by notches, so that it is seldom sent. */
#define NOTCHES 4
#define NOTCH_STEPS 7
#define NOTCH_COLUMNS 3
#define BAR_COLUMNS (NOTCHES * NOTCH_COLUMNS)

void paint_freshness(const BoardPainter *painter, bool top)
{
    const SnakeWorld *world = painter->world;
    bool mice = world->terms.mice;
    int fresh = 0;
    for (int i = 0; i < world->fruit_count; i++)
        fresh = max_int(fresh, world->fruits[i].fresh);
    if (fresh) {
        int notches = min_int((fresh + NOTCH_STEPS - 1) / NOTCH_STEPS, NOTCHES);
        int end = paint_caption(painter, top, PLAIN, "%s [%*s]", mice ? "Be quick!" : "Freshness",
                                BAR_COLUMNS, "");
        canvas_fill(painter->canvas, end - 1 - BAR_COLUMNS, caption_row(painter, top),
                    notches * NOTCH_COLUMNS, 1, SOOT | PAPER(notches > 1 ? LIME : ALARM) | BOLD,
                    '#');
    } else if (world->fruit_count && world->multiplier > 1) {
        paint_caption(painter, top, ALARM | BOLD, "%s: x%d drops to x1",
                      mice ? "Slow chase" : "Stale fruit", world->multiplier);
    } else if (world->fruit_count) {
        paint_caption(painter, top, ALARM | BOLD, "  %s: it pays x1  ",
                      mice ? "Slow chase" : "Gone stale");
    }
}
