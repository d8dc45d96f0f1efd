#include "poster.h"

#include <string.h>

/* A game's picture in two sizes. Its ink goes by the glyph, as `bright` says. */
typedef struct {
    const char *game;
    Colour paper;
    const char *bright, *small, *large;
} Poster;

static const Poster posters[] = {
    {"snake", RGB(0, 1, 0), "*:>",
     " ooo    * \n"
     " o ooo:>  \n"
     "oo        ",
     "                *   \n"
     "   oooooo           \n"
     "   o    o    ooo:>  \n"
     "   o    o    o      \n"
     "-ooo    oooooo      \n"
     "                    \n"
     "      *             "},
    {"ufo", RGB(0, 0, 1), "+|o",
     ".  .-.   .\n"
     " <=====>  \n"
     "  .    -+-",
     " .      .---.     . \n"
     "      _/ o o \\_     \n"
     "    <===========>   \n"
     "  .    '-----'      \n"
     "  _            |    \n"
     "<===>   .    --+--  \n"
     "               |   ."},
    {"waypoint", RGB(0, 1, 1), "HD12>",
     " 1....D ##\n"
     " : ##  :  \n"
     " H..<..2  ",
     "   1.......D    ### \n"
     "  .         .    ## \n"
     " .   #####   .      \n"
     " .   #####    2     \n"
     " .           .   ~~ \n"
     "  H....<....D   ~~~ \n"
     "                    "},
    {"turret", RGB(1, 0, 0), "*.",
     "     . *  \n"
     "  _//    v\n"
     "_/__\\_____",
     "             \\|/   v\n"
     "          .  -*-    \n"
     "       //    /|\\  v \n"
     "    __//            \n"
     "   / () \\           \n"
     "  /______\\      /\\  \n"
     "__|______|_____/  \\_"},
    {"dice", RGB(0, 1, 0), "o20",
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

void poster_draw(Canvas *screen, const Game *game)
{
    const Poster *poster = posters;
    while (poster < posters + COUNT(posters) && strcmp(poster->game, game->name) != 0)
        poster++;
    if (poster == posters + COUNT(posters)) {
        canvas_wrap(screen, 0, 0, game->colour, game->about);
        return;
    }
    bool large = screen->width >= LARGE_POSTER_WIDTH && screen->height >= LARGE_POSTER_HEIGHT;
    int width = large ? LARGE_POSTER_WIDTH : POSTER_WIDTH,
        height = large ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT;
    int left = (screen->width - width) / 2, top = (screen->height - height + 1) / 2;
    canvas_fill(screen, 0, 0, screen->width, screen->height, PAPER(poster->paper), ' ');
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            char glyph = (large ? poster->large : poster->small)[y * (width + 1) + x];
            Colour ink = colour_lit(style_ink(game->colour), 1.35);
            canvas_put(screen, left + x, top + y,
                       strchr(poster->bright, glyph) ? RGB(5, 5, 3) | BOLD : ink, glyph);
        }
}

Canvas poster_beside(Canvas *card, const Game *game)
{
    bool large = card->height >= LARGE_POSTER_HEIGHT;
    Canvas screen = canvas_view(card, 0, 0, large ? LARGE_POSTER_WIDTH : POSTER_WIDTH,
                                large ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT);
    poster_draw(&screen, game);
    return canvas_view(card, screen.width + 1 + large, 0, card->width, card->height);
}
