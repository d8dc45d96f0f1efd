#include "poster.h"

#include <string.h>

#define ICON_WIDTH 5

/* A game's picture in three sizes. Its ink goes by the glyph, as `bright` and `faint` say. */
typedef struct {
    const char *game, *bright, *faint, *icon, *small, *large;
} Poster;

static const Poster posters[] = {
    {"snake", ":>o<", ",", "~~~:>",
     " .-.  .-:>\n"
     " | |  |   \n"
     "~' '--' o ",
     "              ___   \n"
     "     ___     / o \\-<\n"
     "    / _ \\   / ___/  \n"
     "   / / \\ \\ / /      \n"
     "  / /   \\ V /     o \n"
     " /_/     \\_/        \n"
     " ,,   ,    ,,   ,,  "},
    {"ufo", "o", ":*", "<=O=>",
     " * .--.   \n"
     " <=o==o=> \n"
     "   /::\\  *",
     " *      .--.      * \n"
     "     __/    \\__     \n"
     "    <=o==o==o==>    \n"
     "  *    /::::\\    *  \n"
     "      /:(__):\\      \n"
     "     /::(oo)::\\     \n"
     "____/::::\\/::::\\____"},
    {"waypoint", ">(@)[]", ".~", "A-->B",
     "|> . -+-+-\n"
     "|     (@) \n"
     " . . . .  ",
     "  |>     -+- -+-    \n"
     "  | . . .  (@)  .   \n"
     " .      /\\       .  \n"
     " .     /  \\/\\     |>\n"
     "_/\\_  /    \\ \\    | \n"
     "|[]| . . . . . . .  \n"
     "      ~~~  ~~~~     "},
    {"turret", "*", "'", "(o)==",
     " .--.     \n"
     "( () )== *\n"
     "/____\\    ",
     "              \\|/   \n"
     "          '  - * -  \n"
     "        //    /|\\   \n"
     "    .--//           \n"
     "   / () \\           \n"
     "  /______\\     /\\   \n"
     "__|_|__|_|____/  \\__"},
    {"dice", "o20:", "", "[:.:]",
     ".---. /\\  \n"
     "|o o|/20\\ \n"
     "'---'\\__/ ",
     "   ______           \n"
     "  /  o  /|    /\\    \n"
     " /_____/ |   /  \\   \n"
     " |o   o|o|  / 20 \\  \n"
     " |  o  | | /______\\ \n"
     " |o   o|/  \\  /\\  / \n"
     " '-----'    \\/__\\/  "},
};

static const Poster *poster_of(const Game *game)
{
    for (int i = 0; i < COUNT(posters); i++)
        if (!strcmp(posters[i].game, game->name))
            return &posters[i];
    return NULL;
}

int poster_draw_icon(Canvas *row, const Game *game)
{
    if (poster_of(game))
        canvas_text(row, 0, 0, game->colour, poster_of(game)->icon);
    return ICON_WIDTH;
}

void poster_draw(Canvas *screen, const Game *game)
{
    const Poster *poster = poster_of(game);
    if (!poster) {
        canvas_wrap(screen, 0, 0, game->colour, game->about);
        return;
    }
    bool large = screen->width >= LARGE_POSTER_WIDTH && screen->height >= LARGE_POSTER_HEIGHT;
    int width = large ? LARGE_POSTER_WIDTH : POSTER_WIDTH,
        height = large ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT;
    int left = (screen->width - width) / 2, top = (screen->height - height + 1) / 2;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            char glyph = (large ? poster->large : poster->small)[y * (width + 1) + x];
            canvas_put(screen, left + x, top + y,
                       strchr(poster->bright, glyph)  ? RGB(5, 5, 4) | BOLD
                       : strchr(poster->faint, glyph) ? game->colour | DIM
                                                      : game->colour | BOLD,
                       glyph);
        }
}

Canvas poster_beside(Canvas *card, const Game *game)
{
    bool large = card->height >= LARGE_POSTER_HEIGHT;
    Canvas screen = canvas_view(card, 0, 0, large ? LARGE_POSTER_WIDTH : POSTER_WIDTH,
                                large ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT);
    poster_draw(&screen, game);
    return canvas_view(card, screen.width + 2 + large, 0, card->width, card->height);
}
