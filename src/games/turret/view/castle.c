#include "castle.h"

#include "sprites.h"

#define BRICK (GREY(5) | PAPER(GREY(8)))
#define SUNLIT (GREY(6) | PAPER(GREY(10)))
#define SCORCHED (RGB(2, 0, 0) | PAPER(GREY(2)))

static void stand(Canvas *canvas, int x, int y, Style style, const char *rows)
{
    Sprite sprite = sprite_of(rows);
    sprite_draw_solid(canvas, &sprite, x, y, style, false);
}

/* The top row is of battlements, which a fallen wall has lost to the flames. */
static void draw_wall(Canvas *canvas, CellCorner top, int half, bool large, Style stone,
                      bool fallen)
{
    for (int y = top.y + 1; y < canvas->height; y++)
        for (int i = -half; i <= half; i++)
            canvas_put(canvas, top.x + i, y, fallen ? SCORCHED : stone,
                       (i + half + 2 * (y - top.y)) % 4 ? '_' : '|');
    if (!fallen) {
        for (int x = -half; x<half; x += half> 2 ? 4 : 3)
            canvas_sprite(canvas, top.x + x, top.y, stone, half > 2 ? "[_]" : "[]");
        stand(canvas, top.x, top.y + 1 + 2 * large, RGB(3, 1, 0) | PAPER(RGB(5, 5, 2)),
              large ? "/^\\\n|_|" : "+");
        return;
    }
    stand(canvas, top.x, top.y, RGB(5, 3, 0) | BOLD,
          large ? "    (  ,\n ,  )\\ )\n )\\/  (( ,\n(  (  ) \\)\\" : " ( ,\n()\\)(");
    stand(canvas, top.x, top.y + 1 + large, RGB(5, 5, 1) | PAPER(RGB(5, 1, 0)) | BOLD,
          large ? "\\)(/\\)(/\\(/\n  \\(/\\)/   " : "\\)(/ ");
}

static void draw_rack(Canvas *canvas, int x, int y, bool large, int shells)
{
    int pitch = large ? 6 : 3, rows = 2 + large, width = FORT_SHELLS * pitch + 1;
    canvas_fill(canvas, x - width / 2, y - rows + 1, width, rows, PAPER(GREY(1)), ' ');
    for (int i = 0; i < FORT_SHELLS; i++) {
        int column = x - width / 2 + i * pitch + pitch / 2 + 1;
        if (i >= shells) {
            stand(canvas, column, y, GREY(8), large ? "...." : "..");
            continue;
        }
        stand(canvas, column, y - 1 - large, RGB(5, 5, 5) | BOLD, large ? " /\\ " : "/\\");
        stand(canvas, column, y, RGB(2, 1, 0) | PAPER(RGB(5, 4, 0)), large ? "|;;|\n|__|" : "[]");
    }
}

void castle_draw(Canvas *canvas, CellCorner roof, double scale, const Fort *fort)
{
    static const int stands_from[FORT_HULL] = {5, 3, 1, 2, 4}; /* the hull, from west to east */
    int reach = scale < 2.7 ? 2 : (int)(1.2 * scale) | 1;      /* odd, to fit whole battlements */
    int pitch = 2 * reach + 1, foot = canvas->height - 1;
    bool large = reach >= 5 && foot - roof.y > 6;
    for (int i = 0; i < FORT_HULL; i++) {
        int along = i - FORT_HULL / 2;
        bool tower = i == 0 || i == FORT_HULL - 1;
        CellCorner top = {roof.x + along * pitch, roof.y - tower * (1 + large)};
        draw_wall(canvas, top, reach, large, tower ? SUNLIT : BRICK, fort->hull < stands_from[i]);
        if (tower && fort->hull && fort->refits[REFIT_SENTRY] > (along < 0)) {
            Sprite sentry = sprite_of(large ? "  __  //\n (oo)//\n[______]" : "   //\n (o) ");
            sentry.body = RGB(0, 0, 0) | PAPER(fort->sentry ? RGB(1, 3, 1) : RGB(2, 5, 2));
            sprite_draw(canvas, &sentry, top.x, top.y - 1, GREY(23), along < 0);
        }
    }
    for (int row = 0; row <= large; row++) /* the rock, and the surf on it */
        for (int half = 5 * pitch / 2 + 4 + 3 * (large - row), i = -half; i <= half; i++) {
            bool surf = i < 2 - half || i > half - 2;
            canvas_put(canvas, roof.x + i, foot - row,
                       surf ? RGB(5, 5, 5) : GREY(11) | PAPER(GREY(3)),
                       surf ? '~' : "_/\\__/^\\_.-"[(i + half + 4 * row) % 11]);
        }
    draw_rack(canvas, roof.x, foot - large, large, fort->shells);
}
