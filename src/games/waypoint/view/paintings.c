#include "paintings.h"

#include <stdlib.h>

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

static double from_hub(double x, double y)
{
    return from_place(x, y, HUB_X, HUB_Y);
}

/* That far from the hub, and that share of a turn clockwise from its right. */
static Point round_hub(double out, double turn)
{
    return (Point){HUB_X + out * cosine(2 * PI * turn), HUB_Y + out * sine(2 * PI * turn)};
}

static Colour flower_stain(double x, double y)
{
    static const Colour rings[] = {RGB(5, 3, 0), RGB(3, 0, 2), RGB(4, 0, 2), RGB(5, 1, 3),
                                   RGB(5, 2, 4)};
    return BAND(rings, from_hub(x, y) / 1.8);
}

static void flower_trim(const Easel *easel)
{
    for (int i = 0; i < 5; i++) {
        Point tip = round_hub(5, i / 5.0 - 0.25);
        stamp(easel, GOLD, tip.x, tip.y, "o", "()");
    }
    stamp(easel, INK_BLACK | PAPER(GOLD), HUB_X, HUB_Y, " .::. \n::::::\n '::' ",
          "  .::::.  \n.::::::::.\n::::::::::\n'::::::::'\n  '::::'  ");
    arc(easel, SERVED, (Point){HUB_X, 16}, (Point){HUB_X, 19.5}, 0);
    for (int side = -1; side < 2; side += 2)
        stamp(easel, GOLD, HUB_X + side * 12 + easel->beat / 2 % 2, 8 + 3 * side,
              easel->beat % 2 ? " oo\n(||:>" : " OO\n(||:>",
              easel->beat % 2 ? "   _ _\n .(_)_).\n-(|||| :)\n '-----'"
                              : "  ( ) )\n .-\\|/-.\n-(|||| :)\n '-----'");
}

/* Each vane has a bright face and a fold in shade, which curl with it. */
static Colour pinwheel_stain(double x, double y)
{
    static const Colour folds[] = {RGB(0, 2, 4), RGB(0, 1, 3), RGB(0, 3, 1), RGB(0, 2, 1),
                                   RGB(4, 0, 1), RGB(3, 0, 1), RGB(5, 3, 0), RGB(4, 2, 0)};
    double eighths = 4 / PI * arctan2(y - HUB_Y, x - HUB_X) - 0.19 * from_hub(x, y);
    return BAND(folds, fmod(eighths + 19.8, 8));
}

static void pinwheel_trim(const Easel *easel)
{
    arc(easel, TIMBER, (Point){HUB_X, 13}, (Point){HUB_X, 19.5}, 0);
    for (int side = 0; side < 2; side++) {
        double turn = side / 2.0 + easel->beat / 2 % 3 * 0.025 - 0.08;
        arc(easel, SPRAY, round_hub(13, turn), round_hub(13, turn + 0.1), 0.6);
    }
    stamp(easel, CHALK | PAPER(RGB(4, 0, 1)), HUB_X, HUB_Y, "(())", " .--. \n( () )\n '--' ");
}

static Colour crown_stain(double x, double y)
{
    static const Colour golds[] = {RGB(5, 4, 1), RGB(5, 3, 0), RGB(4, 3, 0), RGB(4, 2, 0)};
    return y > 12.5 ? RGB(3, 0, 1) : BAND(golds, (y - 0.12 * fabs(x - HUB_X) - 1) / 2.8);
}

static void crown_trim(const Easel *easel)
{
    static const Colour gems[] = {RGB(0, 1, 4), RGB(0, 3, 1), RGB(3, 0, 4)};
    for (int i = -2; i <= 2; i++)
        stamp(easel, CHALK | PAPER(gems[abs(i)]), HUB_X + 3.8 * i, 14, "<##>",
              " /\\/\\ \n<    >\n \\/\\/ ");
    for (int i = -1; i <= 1; i++) {
        stamp(easel, CHALK, HUB_X + 13.8 * i, i ? 3 : 1,
              (easel->beat / 2 + i) % 3 ? "()" : "\\  /\n-()-\n/  \\",
              (easel->beat / 2 + i) % 3
                  ? " .--. \n(    )\n '--' "
                  : " \\      / \n   .--.   \n--(    )--\n   '--'   \n /      \\ ");
        stamp(easel, CHALK | PAPER(RGB(4, 0, 0)), HUB_X + 9.8 * i, i ? 10 : 8, "/\\\n\\/",
              " /\\ \n/  \\\n\\  /\n \\/ ");
    }
}

static Colour snowflake_stain(double x, double y)
{
    static const Colour rings[] = {RGB(3, 4, 5), RGB(1, 3, 5), RGB(0, 2, 4), RGB(0, 1, 4),
                                   RGB(1, 1, 4)};
    return BAND(rings, from_hub(x, y) / 2.1);
}

static void snowflake_trim(const Easel *easel)
{
    for (int i = 0; i < 6; i++) {
        Point bud = round_hub(8.5, (i + 0.5) / 6),
              flake = {i % 2 ? 5.5 + 0.6 * i : 35 - 0.6 * i, 1 + (easel->beat / 2 + 5 * i) % 15};
        arc(easel, SPRAY, round_hub(1, i / 6.0), round_hub(9, i / 6.0), 0);
        stamp(easel, SPRAY, bud.x, bud.y, "*", "\\ /\n-*-\n/ \\");
        stamp(easel, CHALK, flake.x, flake.y, "*", "*");
    }
    stamp(easel, INK_BLACK | PAPER(RGB(4, 5, 5)), HUB_X, HUB_Y, "_\\/_\n>()<\n'/\\'",
          "._\\  /_.\n__ \\/ __\n  >()<  \n'- /\\ -'\n '/  \\' ");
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
    [BUTTERFLY] = {RGB(4, 3, 5), ".-\\ /-.\n\\ o8o /\n(_/ \\_)", butterfly_stain, butterfly_trim},
    [FISH] = {WAITING, "   .-.\n|><  o>\n   '-'", fish_stain, fish_trim},
    [CAT] = {RGB(5, 4, 2), " |\\_/|\n=(o o)=\n  '^'", cat_stain, cat_trim},
    [FLOWER] = {RGB(5, 2, 4), " _(_)_\n(_)@(_)\n (_|_)", flower_stain, flower_trim},
    [PINWHEEL] = {SERVED, " __|\\\n \\_o_\n  \\|_\\", pinwheel_stain, pinwheel_trim},
    [CROWN] = {GOLD, "o  o  o\n|\\/ \\/|\n|_____|", crown_stain, crown_trim},
    [SNOWFLAKE] = {SPRAY, " _\\ /_\n>--*--<\n '/ \\'", snowflake_stain, snowflake_trim},
    [WHALE] = {RGB(2, 4, 5), " \\|/\n.---._V\n(o___/", whale_stain, whale_trim},
};
