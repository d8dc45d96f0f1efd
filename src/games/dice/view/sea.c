#include "sea.h"

#include <string.h>

#include "ttyarcade/maths.h"

#define RIGGING GREY(6)
#define HULL (RGB(1, 0, 0) | PAPER(RGB(4, 2, 0)))

typedef struct {
    int width, height; /* that it needs */
    const char *rig, *hull;
} BoatArt;

/* clang-format off */
static const BoatArt boats[] = {
    {16, 7,
        "        |>\n"
        "      .'|\\\n"
        "    .'  | \\\n"
        "  .'    |  \\\n"
        " /______|___\\\n"
        "        |",
        "\\__o__o__o___.-'"},
    {10, 4,
        "    .|\\\n"
        "  .' | \\\n"
        " /___|__\\",
        "\\_______.-'"},
    {8, 3,
        "   /|\\\n"
        "  /_|_\\",
        " \\_____/"},
    {5, 2,
        " /|\\",
        "\\___/"},
};
/* clang-format on */

void sea_draw_waves(Canvas *canvas, double share, Colour ink)
{
    static const char swell[] = "~~^~~~-~~^~-~";
    for (int x = 0; x < nearest_int(share * canvas->width); x++)
        canvas_put(canvas, x, canvas->height - 1, ink, swell[x % (int)strlen(swell)]);
}

/* Each row is painted from its first glyph to its last. */
static void draw_solid(Canvas *canvas, int x, int y, Style style, const char *rows)
{
    for (; *rows; y++, rows += *rows == '\n') {
        int length = (int)strcspn(rows, "\n");
        for (int i = (int)strspn(rows, " "); i < length; i++)
            canvas_put(canvas, x + i, y, style, rows[i]);
        rows += length;
    }
}

void sea_draw_boat(Canvas *canvas, double share, Colour sail)
{
    const BoatArt *boat = boats;
    while (boat < boats + COUNT(boats) - 1 &&
           (boat->height > canvas->height || boat->width > canvas->width))
        boat++;
    int x = nearest_int(share * (canvas->width - boat->width));
    draw_solid(canvas, x, canvas->height - boat->height, RIGGING | PAPER(sail), boat->rig);
    draw_solid(canvas, x, canvas->height - 1, HULL, boat->hull);
}
