#include "ttyarcade/palette.h"

#include "ttyarcade/maths.h"

#define LEGIBLE 4.5
#define BLACK RGB(0, 0, 0)
#define WHITE RGB(5, 5, 5)

/* What the named inks are on 256 colours, bright and dim. Red and green differ in lightness too. */
static const Colour named[CYAN + 1][2] = {
    [PLAIN] = {GREY(20), GREY(14)},         [RED] = {RGB(5, 1, 1), RGB(4, 1, 1)},
    [GREEN] = {RGB(2, 5, 2), RGB(1, 3, 1)}, [YELLOW] = {RGB(5, 4, 1), RGB(3, 3, 1)},
    [BLUE] = {RGB(1, 3, 5), RGB(1, 2, 4)},  [MAGENTA] = {RGB(5, 2, 5), RGB(3, 2, 4)},
    [CYAN] = {RGB(1, 5, 5), RGB(1, 3, 3)},
};

static double step_light(int step)
{
    return step ? (55 + 40 * step) / 255.0 : 0;
}

static int nearest_step(double light)
{
    return light < 48 / 255.0 ? 0 : clamp_int(nearest_int((light * 255 - 55) / 40), 1, 5);
}

Tint colour_tint(Colour colour)
{
    double grey = (8 + 10 * (colour - GREY(0))) / 255.0;
    int cube = max_int(colour - BLACK, 0);
    return colour >= GREY(0)
               ? (Tint){grey, grey, grey}
               : (Tint){step_light(cube / 36), step_light(cube / 6 % 6), step_light(cube % 6)};
}

static double distance(Tint a, Tint b)
{
    double red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

Colour colour_of(Tint tint)
{
    double mean = (3 * tint.red + 4 * tint.green + 2 * tint.blue) / 9;
    Colour grey = (Colour)GREY(clamp_int(nearest_int((mean * 255 - 8) / 10), 0, 23));
    Colour cube =
        (Colour)RGB(nearest_step(tint.red), nearest_step(tint.green), nearest_step(tint.blue));
    return distance(tint, colour_tint(grey)) < distance(tint, colour_tint(cube)) ? grey : cube;
}

/* That share of the way from one to the other. */
static Colour colour_mix(Colour from, Colour to, double share)
{
    Tint a = colour_tint(from), b = colour_tint(to);
    return colour_of((Tint){lerp(a.red, b.red, share), lerp(a.green, b.green, share),
                            lerp(a.blue, b.blue, share)});
}

Colour colour_lit(Colour colour, double light)
{
    return colour_mix(colour, light < 1 ? BLACK : WHITE, fmin(fabs(light - 1), 1));
}

/* sRGB's curve, to within 0.001, without pow(). */
static double linear(double light)
{
    return light * (light * (light * 0.305306011 + 0.682171111) + 0.012522878);
}

static double luminance(Colour colour)
{
    Tint tint = colour_tint(colour);
    return 0.2126 * linear(tint.red) + 0.7152 * linear(tint.green) + 0.0722 * linear(tint.blue);
}

double colour_contrast(Colour a, Colour b)
{
    double first = luminance(a) + 0.05, second = luminance(b) + 0.05;
    return first > second ? first / second : second / first;
}

Colour style_ink(Style style)
{
    Colour ink = (Colour)(style & INK_MASK);
    if (ink >= BLACK)
        return style & DIM ? colour_mix(ink, style_paper(style), 0.35) : ink;
    return ink == PLAIN && style & BOLD ? WHITE : named[min_int(ink, CYAN)][(style & DIM) != 0];
}

Colour style_paper(Style style)
{
    return style & PAPER_MASK ? (Colour)(style >> 8) : NIGHT;
}

Style style_legible(Style style)
{
    Colour ink = style_ink(style), paper = style_paper(style), tried = ink;
    if (colour_contrast(ink, paper) >= LEGIBLE)
        return style;
    Colour extreme = colour_contrast(BLACK, paper) > colour_contrast(WHITE, paper) ? BLACK : WHITE;
    for (int step = 1; step <= 5 && colour_contrast(tried, paper) < LEGIBLE; step++)
        tried = colour_mix(ink, extreme, step / 5.0);
    return (style & ~(Style)(INK_MASK | DIM)) | tried;
}

/* The named ink of the same hue. The names are in the terminal's order: a bit for each light. */
static Style hue(Colour colour)
{
    Tint tint = colour_tint(colour);
    double high = fmax(tint.red, fmax(tint.green, tint.blue));
    double low = fmin(tint.red, fmin(tint.green, tint.blue)), middle = (high + low) / 2 + 0.01;
    if (high - low < 0.2)
        return PLAIN;
    return (tint.red > middle ? RED : 0U) | (tint.green > middle ? GREEN : 0U) |
           (tint.blue > middle ? BLUE : 0U);
}

Style style_for(Style style, Depth depth)
{
    Colour ink = style_ink(style), paper = style_paper(style);
    if (depth == DEPTH_256)
        return (style & BOLD) | (style & REVERSE ? paper | PAPER(ink) : ink | PAPER(paper));
    Style attributes = style & (BOLD | DIM | REVERSE);
    if (depth == DEPTH_NONE)
        return attributes;
    if ((style & INK_MASK) < BLACK)
        return attributes | (style & INK_MASK);
    /* A dark mark on a bright thing, such as a pip on a die, takes the thing's colour. */
    return attributes | hue(luminance(paper) > luminance(ink) ? paper : ink);
}
