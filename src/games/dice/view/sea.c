#include "sea.h"

#include <string.h>

#include "layout.h"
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
static const BoatArt wrecks[] = {
    {26, 8,
        "     <\\\n"
        "       \\'--._\n"
        "        \\   _>\n"
        "         \\ <_\n"
        "          \\/\\>\n"
        "           \\",
        "\n"
        "                    _.-/\n"
        "                 _.'  /\n"
        "              _.' o  /\n"
        "            .' o   .'\n"
        "          .' o   .'\n"
        "        <^v^>  .'"},
    {12, 4,
        "<\\'>\n"
        "  \\",
        "       _./\n"
        "    _.'o/\n"
        "  <^> .'"},
};
/* clang-format on */

void sea_draw_waves(Canvas *canvas, double share, Colour ink)
{
    static const char swell[] = "~~^~~~-~~^~-~";
    for (int x = 0; x < nearest_int(share * canvas->width); x++)
        canvas_put(canvas, x, canvas->height - 1, ink, swell[x % (int)strlen(swell)]);
}

void sea_draw_boat(Canvas *canvas, double share, Colour sail)
{
    const BoatArt *boat = boats;
    while (boat < boats + COUNT(boats) - 1 &&
           (boat->height > canvas->height || boat->width > canvas->width))
        boat++;
    int x = nearest_int(share * (canvas->width - boat->width));
    solid_sprite_draw(canvas, x, canvas->height - boat->height, RIGGING | PAPER(sail), boat->rig);
    solid_sprite_draw(canvas, x, canvas->height - 1, HULL, boat->hull);
}

void sea_draw_wreck(Canvas *canvas)
{
    const BoatArt *wreck = &wrecks[wrecks->height > canvas->height];
    int x = (canvas->width - wreck->width) / 2, y = canvas->height - wreck->height;
    solid_sprite_draw(canvas, x, y, RIGGING | PAPER(CHALK), wreck->rig);
    solid_sprite_draw(canvas, x, y, HULL, wreck->hull);
    canvas_text(canvas, x, canvas->height - 1, CHALK | BOLD,
                wreck == wrecks ? "    .oO*oOo*Oo*oO." : ".oO*oO*o.");
    canvas_text(canvas, x - 5, canvas->height - 1, HULL, "==");
    canvas_text(canvas, x + wreck->width, canvas->height - 1, HULL, "(_)");
}
