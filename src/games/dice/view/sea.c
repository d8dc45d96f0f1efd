#include "sea.h"

#include <string.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"

#define STARLIGHT RGB(2, 2, 3)
#define MOONLIGHT RGB(5, 5, 3)

enum { MOON_FROM_RIGHT = 8 };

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
        "________|_______",
        "\\__o__o__o___.-'"},
    {10, 4,
        "    .|\\\n"
        "  .' | \\\n"
        " /___|__\\",
        "\\_______.-'"},
    {8, 3,
        "   /|\\\n"
        " _/_|_\\_",
        " \\_____/"},
    {5, 2,
        " /|\\",
        "\\___/"},
};
/* clang-format on */

void sea_draw_sky(Canvas *canvas)
{
    Rng rng = rng_seeded(3);
    for (int x = 2; x < canvas->width - MOON_FROM_RIGHT; x += rng_int(&rng, 5, 11))
        canvas_put(canvas, x, rng_int(&rng, 0, max_int(canvas->height - 3, 0)), STARLIGHT, '.');
    canvas_sprite(canvas, canvas->width - MOON_FROM_RIGHT + 2, 0, MOONLIGHT, " .-.\n( (\n `-'");
}

void sea_draw_waves(Canvas *canvas, double share, Colour ink)
{
    static const char swell[] = "~~^~~~-~~^~-~";
    for (int x = 0; x < nearest_int(share * canvas->width); x++)
        canvas_put(canvas, x, canvas->height - 1, ink, swell[x % (int)strlen(swell)]);
}

void sea_draw_boat(Canvas *canvas, double share, Style style)
{
    const BoatArt *boat = boats;
    while (boat < boats + COUNT(boats) - 1 &&
           (boat->height > canvas->height || boat->width > canvas->width))
        boat++;
    int x = nearest_int(share * (canvas->width - boat->width));
    canvas_fill(canvas, x, 0, boat->width, canvas->height - 1, PLAIN, ' ');
    canvas_sprite(canvas, x, canvas->height - boat->height, style, boat->rig);
    canvas_sprite(canvas, x, canvas->height - 1, style, boat->hull);
}
