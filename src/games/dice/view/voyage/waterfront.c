#include "waterfront.h"

#include "../layout.h"
#include "pictures.h"

#define STONE (GREY(7) | PAPER(GREY(13)))
#define WINDOW (RGB(2, 1, 0) | PAPER(RGB(5, 5, 2)))

enum { ROOF_ROWS = 2 };

typedef struct {
    int width, rows; /* of its walls */
    const char *roof, *walls;
} HouseArt;

/* clang-format off */
static const HouseArt houses[] = {
    {11, 3,
        "  _____n_\n"
        "/_/_/_/_/_\\",
        "| []   [] |\n"
        "|    _    |\n"
        "|___|_|___|"},
    {8, 5,
        "   /\\\n"
        " /_/\\_\\",
        "| [][] |\n"
        "|      |\n"
        "| [][] |\n"
        "|  __  |\n"
        "|_|  |_|"},
    {14, 2,
        "  __________\n"
        "/_/_/_/\\_\\_\\_\\",
        "| [] .--. [] |\n"
        "|____|XX|____|"},
    {12, 4,
        " _n________\n"
        "/_|_|_|_|_|\\",
        "| [] [] [] |\n"
        "|   INN    |\n"
        "| []  _ [] |\n"
        "|____|_|___|"},
    {9, 3,
        "   .^.\n"
        " /_(o)_\\",
        "| [] [] |\n"
        "|  .-.  |\n"
        "|__|_|__|"},
};
/* clang-format on */

/* Each port has them in an order and in colours of its own. */
static const HouseArt *house_of(int port, int number)
{
    return &houses[(port + number * (1 + port % 4)) % COUNT(houses)];
}

static void draw_house(Canvas *town, int x, int port, int number)
{
    static const Colour walls[] = {RGB(5, 5, 4), RGB(5, 4, 3), RGB(4, 4, 4), RGB(5, 3, 3),
                                   RGB(3, 4, 3), RGB(3, 3, 4), RGB(4, 3, 2)};
    static const Colour roofs[] = {RGB(3, 1, 0), GREY(8), RGB(3, 0, 0)};
    const HouseArt *house = house_of(port, number);
    int eaves = town->height - house->rows;
    solid_sprite_draw(town, x, eaves - ROOF_ROWS,
                      GREY(2) | PAPER(roofs[(port + number) % COUNT(roofs)]), house->roof);
    canvas_fill(town, x, eaves, house->width, house->rows,
                PAPER(walls[(3 * port + number) % COUNT(walls)]), ' ');
    canvas_sprite(town, x, eaves, GREY(6), house->walls);
    for (int y = eaves; y < town->height; y++)
        for (int column = x; column < x + house->width; column++)
            if (canvas_at(town, column, y).glyph == '[')
                canvas_text(town, column, y, WINDOW, "[]");
}

void waterfront_draw(Canvas *canvas, int port)
{
    Canvas town = canvas_view(canvas, 0, 0, canvas->width, canvas->height - 1);
    int middle = (town.width - LARGE_PICTURE_WIDTH) / 2, number = 0;
    for (int x = middle; x > house_of(port, number)->width; number++) {
        x -= house_of(port, number)->width + 1;
        draw_house(&town, x, port, number);
    }
    for (int x = middle + LARGE_PICTURE_WIDTH + 1; x < town.width; number++) {
        draw_house(&town, x, port, number);
        x += house_of(port, number)->width + 1;
    }
    sea_picture_draw(&town, middle, town.height - 1, &port_pictures[port], true);
    for (int x = 0; x < canvas->width; x++)
        canvas_put(canvas, x, town.height, STONE, x % 4 ? '_' : '|');
}
