#include "crowd.h"

#define SEAT_WIDTH 3
#define SEAT_HEIGHT 2

static void paint_fan(Canvas *canvas, int x, int y, Colour shirt, Colour face, bool cheers)
{
    canvas_sprite(canvas, x, y, face, cheers ? "\\o/" : " o\n/ \\");
    canvas_put(canvas, x + 1, y + 1, face | PAPER(shirt), ':');
}

void paint_fans(const BoardPainter *painter, int who, const SnakeSkin *skin, Cheer cheer)
{
    static const Colour faces[] = {RGB(4, 3, 2), RGB(3, 2, 1)};
    const Colour shirts[] = {colour_lit(skin->tones[TONE_MIDDLE], 0.7),
                             colour_lit(skin->tones[TONE_DEEP], 0.8)};
    Canvas *canvas = painter->canvas;
    CellBox board = painter->layout.board;
    int middle = board.x + board.width / 2;
    for (int y = (board.y + 1) % SEAT_HEIGHT, tier = 0; y < canvas->height;
         y += SEAT_HEIGHT, tier++) {
        /* Rows above and below the court keep clear of the captions. */
        bool beside = y + SEAT_HEIGHT >= board.y && y <= board.y + board.height;
        int inner = beside ? board.width / 2 : 0;
        Rng rng = rng_seeded(2 * (uint64_t)tier + (uint64_t)who);
        for (int out = inner; out < canvas->width; out += SEAT_WIDTH) {
            int x = who ? middle + out : middle - out - SEAT_WIDTH;
            Colour shirt = shirts[rng_int(&rng, 0, 1)];
            Colour face = faces[rng_int(&rng, 0, COUNT(faces) - 1)];
            bool keen = rng_int(&rng, 0, 2) == 0, absent = rng_int(&rng, 0, 6) == 0;
            canvas_wash(canvas, x, y, SEAT_WIDTH, SEAT_HEIGHT, tier % 2 ? GREY(2) : GREY(4));
            if (!absent)
                paint_fan(canvas, x, y, shirt, face, cheer == CHEER_ALL || (cheer && keen));
        }
    }
}
