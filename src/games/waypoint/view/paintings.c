#include "paintings.h"

#include "marks.h"

#define ARC_STEPS 48
#define INK_BLACK GREY(0)
#define SPRAY RGB(3, 5, 5)
#define BAND(colours, at) (colours)[clamp_int((int)(at), 0, COUNT(colours) - 1)]

/* From one place to another, with its middle pushed that far to the left. */
static void arc(const Easel *easel, Colour ink, Point from, Point to, double bow)
{
    Vec3 start = vec3(from.x, from.y, 0), way = vec3(to.x - from.x, to.y - from.y, 0);
    Vec3 aside = vec_unit(vec3(way.y, -way.x, 0));
    Quill quill = quill_down(easel->scene, easel->sheet, start);
    for (int i = 1; i <= ARC_STEPS; i++) {
        double share = (double)i / ARC_STEPS;
        quill_draw(&quill,
                   vec_along(vec_along(start, way, share), aside, 4 * bow * share * (1 - share)),
                   ink | BOLD);
    }
}

/* Centred on a place: the one sprite in a small window, and the other in a large. */
static void stamp(const Easel *easel, Style ink, double x, double y, const char *small,
                  const char *large)
{
    const char *rows = easel->sheet->large ? large : small;
    Spot cell = sheet_cell(easel->sheet, vec3(x, y, 0));
    Area area = area_of_sprite(rows);
    canvas_sprite(easel->scene, cell.x - area.width / 2, cell.y - area.height / 2, ink | BOLD,
                  rows);
}

static void eye(const Easel *easel, Colour ink, double x, double y)
{
    if (easel->beat % 10 == 9)
        stamp(easel, ink, x, y, "---", "'-----'");
    else
        stamp(easel, ink, x, y, "(O)", " .---. \n( (@) )\n '---' ");
}

static void waves(const Easel *easel, double y)
{
    for (int i = 0; i < 6; i++)
        stamp(easel, SPRAY, 6 + 5.5 * i + 0.5 * ((easel->beat / 2 + i) % 2), y, "~~-~~",
              "_.-~~-._.-~~-._");
}

static double from_place(double x, double y, double centre_x, double centre_y)
{
    return vec_length(vec3(x - centre_x, y - centre_y, 0));
}

static Colour kite_stain(double x, double y)
{
    static const Colour panels[] = {RGB(4, 0, 1), RGB(4, 2, 0), RGB(0, 2, 3), RGB(2, 0, 3)};
    return panels[(x > 20.2) + 2 * (y > 6.4)];
}

static void kite_trim(const Easel *easel)
{
    double flutter = easel->beat / 2 % 2 ? 0.8 : -0.8;
    arc(easel, CHALK, (Point){20.2, 1}, (Point){20.2, 15}, 0);
    arc(easel, CHALK, (Point){14, 6.3}, (Point){27, 6.3}, 0);
    arc(easel, CHALK, (Point){21, 15.5}, (Point){28, 14}, flutter);
    arc(easel, CHALK, (Point){28, 14}, (Point){35, 11}, -flutter);
    for (int i = 0; i < 3; i++)
        stamp(easel, i % 2 ? HINTED : GOLD, 24.5 + 3.5 * i, 15 - 1.2 * i + (i - 1) * flutter,
              "|><|", "|\\/|\n|/\\|");
}

static Colour balloon_stain(double x, double y)
{
    static const Colour gores[] = {RGB(3, 0, 0), RGB(4, 2, 0), RGB(4, 0, 0), RGB(4, 3, 0),
                                   RGB(4, 0, 0), RGB(4, 2, 0), RGB(3, 0, 0)};
    double width = sqrt(fmax(1 - (y - 6.5) * (y - 6.5) / 80, 0.05));
    return BAND(gores, 3.5 + (x - 20) / (2.1 * width));
}

static void balloon_trim(const Easel *easel)
{
    stamp(easel, GOLD, 20, 15.6,
          easel->beat % 2 ? "\\ ( /\n_\\o/_\n\\###/" : "\\ ) /\n_\\o_|\n\\###/",
          easel->beat % 2 ? "\\   (   /\n \\ (_) /\n |\\o/  |\n[=======]\n \\#####/"
                          : "\\   )   /\n \\ (_) /\n |_o/  |\n[=======]\n \\#####/");
    stamp(easel, GREY(18), 9, 9, "  .--.\n(_____)", "    .--.\n .-(    )-.\n(__________)");
    stamp(easel, GREY(18), 32, 12, " .-.\n(___)", "   .--.\n .(    ).\n(________)");
}

static Colour star_stain(double x, double y)
{
    static const Colour rings[] = {RGB(5, 4, 1), RGB(5, 3, 0), RGB(4, 2, 0), RGB(4, 1, 0)};
    return BAND(rings, from_place(x, y, 20, 9.7) / 2.4);
}

static void star_trim(const Easel *easel)
{
    static const Point glints[] = {{13, 2}, {27, 2}, {30, 11}, {20, 16}, {10, 11}};
    for (int i = 0; i < COUNT(glints); i++)
        if ((i + easel->beat / 2) % 2)
            stamp(easel, HIGHLIGHT, glints[i].x, glints[i].y, " | \n-+-\n | ",
                  "   |\n \\ | /\n---+---\n / | \\\n   |");
    stamp(easel, INK_BLACK, 20, 9.5, "o   o\n \\_/", "()     ()\n\n \\_____/");
}

static Colour planet_stain(double x, double y)
{
    static const Colour belts[] = {RGB(4, 3, 1), RGB(4, 2, 1), RGB(3, 1, 1), RGB(4, 2, 0),
                                   RGB(3, 1, 0), RGB(2, 0, 1), RGB(1, 0, 1)};
    return BAND(belts, (y - 1.5 + 0.2 * (x - 20) + 0.02 * (x - 20) * (x - 20)) / 2.1);
}

/* Its ring is a tilted ellipse, whose far side goes behind it. */
static void planet_trim(const Easel *easel)
{
    for (int y = 0; y < easel->scene->height; y++)
        for (int x = 0; x < easel->scene->width; x++) {
            Vec3 place = vec_sub(sheet_place(easel->sheet, x, y), vec3(20, 8.7, 0));
            double below = place.y + 0.2 * place.x;
            double out = from_place(place.x / 14, below / 3.4, 0, 0);
            if (out > 0.68 && out < 1 && (below > 0 || vec_length(place) > 7.4))
                canvas_put(easel->scene, x, y,
                           SPRAY | PAPER(out < 0.85 ? RGB(1, 2, 3) : RGB(1, 1, 2)),
                           out < 0.85 ? '=' : '-');
        }
    stamp(easel, GREY(20), 32, 13, "()", " .-.\n(  .)\n '-'");
}

static Colour butterfly_stain(double x, double y)
{
    static const Colour rings[] = {RGB(4, 1, 2), RGB(3, 0, 3), RGB(2, 0, 4),
                                   RGB(1, 1, 4), RGB(0, 2, 4), RGB(0, 3, 3)};
    return BAND(rings, from_place(x, y, 20, 10) / 2.4);
}

static void butterfly_trim(const Easel *easel)
{
    for (int side = -1; side < 2; side += 2) {
        double tip = 19.8 + side * (2.5 + 0.5 * (easel->beat / 2 % 2));
        arc(easel, GOLD, (Point){19.8, 7}, (Point){tip, 2}, 0.4 * side);
        stamp(easel, GOLD, tip, 2, "o", "@");
        stamp(easel, GOLD, 19.8 + side * 8.5, 6, " .-.\n( @ )\n '-'",
              "  .---.\n / .-. \\\n| ( @ ) |\n \\ '-' /\n  '---'");
        stamp(easel, GOLD, 19.8 + side * 5.5, 12.5, "(o)", " .-.\n( o )\n '-'");
    }
    stamp(easel, GOLD, 19.8, 10.5, "(\")\n(=)\n(=)\n(=)\n(=)\n(=)\n V",
          " .-.\n(o o)\n )=(\n(===)\n(===)\n(===)\n(===)\n(===)\n(===)\n(===)\n \\=/\n \\=/\n  V");
}

static Colour fish_stain(double x, double y)
{
    static const Colour stripes[] = {RGB(4, 0, 0), RGB(4, 1, 0), RGB(4, 2, 0), RGB(4, 1, 0),
                                     RGB(4, 2, 0), RGB(4, 1, 0), RGB(4, 3, 0)};
    return BAND(stripes, (x - 6 - 0.05 * (y - 9) * (y - 9)) / 3.4);
}

static void fish_trim(const Easel *easel)
{
    arc(easel, INK_BLACK, (Point){27.5, 5}, (Point){27.5, 13}, -2);
    eye(easel, INK_BLACK, 29.5, 8);
    stamp(easel, HIGHLIGHT, 20.5, 9, "  (  (  (\n\n(  (  (  (\n\n  (  (  (",
          "      (     (     (\n\n   (     (     (     (\n\n(     (     (     (\n\n"
          "   (     (     (     (\n\n      (     (     (");
    for (int i = 0; i < 3; i++) {
        int height = (easel->beat + 3 * i) % 8;
        stamp(easel, SPRAY, 35 + height % 2 * 0.5, 8 - height, height < 4 ? "o" : "O",
              height < 4 ? "o" : "( )");
    }
}

static Colour cat_stain(double x, double y)
{
    if (from_place(x / 1.4, y, 20 / 1.4, 13.5) < 2.7)
        return RGB(4, 3, 2);
    return y < 5                                               ? RGB(4, 1, 2)
           : y < 8 && (int)(x + 0.5) % 2 && fabs(x - 20) < 3.5 ? RGB(2, 1, 0)
                                                               : RGB(4, 2, 0);
}

static void cat_trim(const Easel *easel)
{
    for (int side = -1; side < 2; side += 2) {
        eye(easel, INK_BLACK, 20 + side * 4.5, 9);
        for (int i = 0; i < 2; i++)
            arc(easel, CHALK, (Point){20 + side * 4.5, 12.3 + i},
                (Point){20 + side * 14, 11 + 3.5 * i}, 0.4 * side);
    }
    stamp(easel, INK_BLACK, 20, 13, "  \\_/\n\\__|__/",
          "    ._____.\n     \\___/\n\\      |      /\n '.___/ \\___.'");
}

static Colour heart_stain(double x, double y)
{
    static const Colour shades[] = {RGB(5, 2, 3), RGB(5, 1, 2), RGB(5, 0, 1),
                                    RGB(4, 0, 1), RGB(3, 0, 1), RGB(2, 0, 1)};
    return BAND(shades, from_place(x, y, 15, 5) / 2.6);
}

static void heart_trim(const Easel *easel)
{
    for (int i = 0; i < 4; i++)
        stamp(easel, HINTED, 20 + (i % 2 ? 1 : -1) * (11.5 + 0.8 * i),
              14 - (easel->beat / 2 + 3 * i) % 13, "(\\/)\n \\/", ".-. .-.\n\\  '  /\n '._.'");
    for (int side = -1; side < 2; side += 2)
        eye(easel, CHALK, 20 + 3.5 * side, 8.5);
    stamp(easel, CHALK, 20, 11, "\\___/", "\\       /\n '-___-'");
}

static Colour duck_stain(double x, double y)
{
    static const Colour shades[] = {RGB(5, 4, 0), RGB(5, 4, 0), RGB(5, 3, 0), RGB(4, 2, 0)};
    return BAND(shades, (y - 8 + 0.1 * (x - 20)) / 2.4);
}

static void duck_trim(const Easel *easel)
{
    stamp(easel, CHALK | PAPER(RGB(5, 1, 0)), 8.8, 3.6, "<==", " .----\n<=====");
    eye(easel, INK_BLACK, 12.7, 3.6);
    stamp(easel, CHALK | PAPER(RGB(4, 0, 1)), 13, 7.6, "|>=@=<|", "|\\_._/|\n|=(@)=|\n|/-'-\\|");
    for (int i = 0; i < 2; i++)
        arc(easel, INK_BLACK, (Point){16.0 + 2 * i, 12}, (Point){27.0 - i, 11}, -2.2 + 1.5 * i);
    waves(easel, 17.2);
}

static Colour whale_stain(double x, double y)
{
    static const Colour shades[] = {RGB(0, 1, 3), RGB(0, 1, 3), RGB(0, 2, 4), RGB(1, 3, 4),
                                    RGB(3, 4, 5)};
    return BAND(shades, (y - 3 + 0.008 * (x - 14) * (x - 14)) / 2.7);
}

static void whale_trim(const Easel *easel)
{
    eye(easel, CHALK, 12, 9.5);
    arc(easel, INK_BLACK, (Point){7, 12}, (Point){15, 12}, -1.2);
    stamp(easel, INK_BLACK, 20, 13, "\\   \\\n \\__ \\\n    \\|",
          "\\      \\\n \\      \\\n  \\_     \\\n    \\__   |\n       \\__|");
    for (int side = -1; side < 2; side += 2) {
        arc(easel, SPRAY, (Point){13, 4.5}, (Point){13.0 + side * 3.5, 1.5}, 1.3 * side);
        stamp(easel, SPRAY, 13.0 + side * 4.3, 2 + easel->beat % 2, ":", "' .\n. '");
    }
    waves(easel, 17.2);
}

const Painting paintings[] = {
    [KITE] = {RGB(5, 2, 3), "  /|\\\n  \\|/\n   '~x", kite_stain, kite_trim},
    [BALLOON] = {RGB(5, 2, 1), " .-^-.\n ( | )\n  \\#/", balloon_stain, balloon_trim},
    [STAR] = {GOLD, " __A__\n '. .'\n /.^.\\", star_stain, star_trim},
    [PLANET] = {RGB(5, 3, 1), "  .-. _\n_(_.-'\n  '-'", planet_stain, planet_trim},
    [BUTTERFLY] = {RGB(4, 3, 5), ".-\\ /-.\n\\ o8o /\n(_/ \\_)", butterfly_stain, butterfly_trim},
    [FISH] = {WAITING, "   .-.\n|><  o>\n   '-'", fish_stain, fish_trim},
    [CAT] = {RGB(5, 4, 2), " |\\_/|\n=(o o)=\n  '^'", cat_stain, cat_trim},
    [HEART] = {RGB(5, 1, 2), ".-. .-.\n\\  '  /\n '._.'", heart_stain, heart_trim},
    [DUCK] = {HIGHLIGHT, " _\n<o)__/)\n~(___/~", duck_stain, duck_trim},
    [WHALE] = {RGB(2, 4, 5), " \\|/\n.---._V\n(o___/", whale_stain, whale_trim},
};
