#include "poster.h"

#include <string.h>

#define ICON_WIDTH 5

#define LAWN RGB(0, 1, 0)
#define DUSK RGB(1, 0, 2)
#define SEA RGB(0, 1, 2)
#define SKY RGB(0, 1, 3)
#define WINE RGB(1, 0, 0)

/* Each glyph has the letter of a paint under it. */
typedef struct {
    const char *glyphs, *paints;
} PosterRow;

/* A game's picture in three sizes. */
typedef struct {
    const char *game;
    Colour backdrop, ground; /* papers; the ground is the last row */
    PosterRow icon, small[POSTER_HEIGHT], large[LARGE_POSTER_HEIGHT];
} Poster;

/* A capital is a line on the backdrop, and a small letter is solid. */
static const PaintBox paints = {
    ['C'] = RGB(2, 5, 5) | BOLD,
    ['G'] = RGB(2, 4, 1),
    ['P'] = RGB(5, 3, 5) | BOLD,
    ['R'] = RGB(5, 2, 1) | BOLD,
    ['W'] = RGB(5, 5, 5) | BOLD,
    ['Y'] = RGB(5, 5, 1) | BOLD,
    ['c'] = RGB(0, 1, 1) | PAPER(RGB(2, 5, 5)),
    ['g'] = RGB(2, 4, 1) | PAPER(RGB(0, 2, 0)),
    ['l'] = RGB(4, 5, 5) | PAPER(RGB(1, 2, 3)),
    ['o'] = RGB(1, 0, 0) | PAPER(RGB(4, 3, 0)),
    ['p'] = RGB(1, 0, 1) | PAPER(RGB(5, 3, 5)),
    ['r'] = RGB(5, 4, 4) | PAPER(RGB(5, 0, 0)),
    ['s'] = GREY(2) | PAPER(GREY(16)),
    ['w'] = GREY(2) | PAPER(RGB(5, 5, 5)),
    ['y'] = RGB(1, 0, 0) | PAPER(RGB(5, 4, 0)),
};

// clang-format off
static const Poster posters[] = {
    {"snake", LAWN, LAWN, {"~==:>", "Yyyyy"},
     {{" .==. .=:>", " yyyy yyyy"},
      {" |  | |   ", " y  y y   "},
      {"~'  '=' ()", "Yy  yyy rr"}},
     {{"                    ",  "                    "},
      {"   /======\\  /==:)-<", "   yyyyyyyy  yyyyyRR"},
      {"   ||    ||  ||     ",  "   yy    yy  yy     "},
      {"   ||    ||  ||  _/ ",  "   yy    yy  yy  GG "},
      {"   ||    ||  || (__)",  "   yy    yy  yy rrrr"},
      {"~===/    \\====/     ", "YYyyy    yyyyyy     "},
      {"     ,,          ,, ",  "     GG          GG "}}},
    {"ufo", DUSK, LAWN, {"<=O=>", "PpcpP"},
     {{" * (oo)  .", "   CccC   "},
      {" <=o==o=> ",  " PppppppP "},
      {"   /::\\  *", "   llll   "}},
     {{" *      .--.      . ",   "        CCCC        "},
      {"     __( oo )__     ",   "     PPCccccCPP     "},
      {"    <=o==o==o==>   *",   "    PppppppppppP    "},
      {"  .    /::::\\       ",  "       llllll       "},
      {"      /:(__):\\   .  ",  "      llwwwwll      "},
      {"     /::(oo)::\\     ",  "     lllwwwwlll     "},
      {" ,, /::::\\/::::\\ ,, ", " GG llllllllllll GG "}}},
    {"waypoint", SEA, SEA, {"1-->2", "yYYYy"},
     {{"|1>. -+-+-", "WyyY WWWWW"},
      {"|     (o) ", "W     www "},
      {" ' - - '  ", " Y Y Y Y  "}},
     {{" |1>      -+- -+-   ",   " Wyy      WWWWWWW   "},
      {" | . - - -  (o) .   ",   " W Y Y Y Y  www Y   "},
      {"  /    __        \\  ",  "  Y    GG        Y  "},
      {" |   _/  \\__     |2>",  " Y   GgggggG     Wyy"},
      {" _/\\_\\_____/     |  ", " RRRRggggggg     W  "},
      {" |[]|. _ _ _ _ .'   ",   " wwwwY Y Y Y Y YY   "},
      {" ~~       ~~     ~~ ",   "                    "}}},
    {"turret", SKY, LAWN, {"(o)==", "wwwWW"},
     {{"  __   \\|/", "  WW   YYY"},
      {" (o )==-*-",  " wwwwWWYyY"},
      {" /__\\     ", " ssss     "}},
     {{"  .--.        \\ | / ",  "              Y Y Y "},
      {" (____)     ' -(*)- ",   "            Y YyyyY "},
      {"         //   / | \\ ",  "         WW   Y Y Y "},
      {"     .--//          ",   "     WWWWW          "},
      {"    ( () )       _  ",   "    wwwwww       G  "},
      {"   /______\\    _/ \\_", "   ssssssss    GgggG"},
      {"  [_o_o_o_o]  /     ",   "  ssssssssss  G     "}}},
    {"dice", WINE, WINE, {"[:.:]", "WwwwW"},
     {{"|o o| /\\  ", "wwwww YY  "},
      {"| o |/20\\ ", "wwwwwYyyY "},
      {"|o o|\\__/ ", "wwwwwYYYY "}},
     {{"   ______           ",   "   WWWWWW           "},
      {"  /  o  /|    /\\    ",  "  wwwwwwws    YY    "},
      {" /_____/ |   /  \\   ",  " wwwwwwwss   yyyy   "},
      {" |o   o|o|  / 20 \\  ",  " wwwwwwwss  yyyyyy  "},
      {" |  o  | | /______\\ ",  " wwwwwwwss yyyyyyyy "},
      {" |o___o|/  \\  /\\  / ", " wwwwwwwW  oooooooo "},
      {"            \\/__\\/  ", "            oooooo  "}}},
};
// clang-format on

static const Poster *poster_of(const Game *game)
{
    for (int i = 0; i < COUNT(posters); i++)
        if (!strcmp(posters[i].game, game->name))
            return &posters[i];
    return NULL;
}

static void draw_row(Canvas *canvas, int x, int y, const PosterRow *row, Colour paper)
{
    canvas_wash(canvas, x, y, (int)strlen(row->glyphs), 1, paper);
    canvas_painted(canvas, x, y, row->glyphs, row->paints, paints, RGB(3, 4, 5));
}

int poster_draw_icon(Canvas *row, const Game *game)
{
    const Poster *poster = poster_of(game);
    if (poster)
        draw_row(row, 0, 0, &poster->icon, poster->backdrop);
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
        draw_row(screen, left, top + y, large ? &poster->large[y] : &poster->small[y],
                 y < height - 1 ? poster->backdrop : poster->ground);
}

Canvas poster_beside(Canvas *card, const Game *game)
{
    bool large = card->height >= LARGE_POSTER_HEIGHT;
    Canvas screen = canvas_view(card, 0, 0, large ? LARGE_POSTER_WIDTH : POSTER_WIDTH,
                                large ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT);
    poster_draw(&screen, game);
    return canvas_view(card, screen.width + 2 + large, 0, card->width, card->height);
}
