#include "glows.h"

#include <string.h>

#include "bosses.h"
#include "saucer.h"

#define FLASH_TICKS 8
#define READY_PAINT RGB(1, 5, 5)
#define WAITING_PAINT GREY(16)

// clang-format off
/* In two sizes. Each row is centred. */
static const char *const faces[][8] = {
    {  ".-\"\"\"\"-.",
      "( (@)(@) )",
        "|HHHH|"},
    {    "_.--\"\"\"\"--._",
       ".'            `.",
      "/  .--.    .--.  \\",
      "| ( @@ )  ( @@ ) |",
      "\\  `--' /\\ `--'  /",
        "`-|H|H||H|H|-'",
          "`--------'"}};
// clang-format on

/* A ball of fire, or the glow of an open port: a middle between a row of `crown` glyphs and
 * a row of `foot` glyphs, each of which has a first, a filling and a last, or is empty. */
static void draw_orb(Pane *pane, Footprint place, Colour colour, const char *crown, char glyph,
                     const char *foot)
{
    Style style = DAY_INK | PAPER(colour) | BOLD;
    for (int row = -place.above; row <= place.above; row++) {
        double height = row / (place.above + 0.4);
        int inset = nearest_int(place.width / 2.0 * (1 - sqrt(1 - height * height)));
        int x = place.left + inset, y = place.row + row, width = place.width - 2 * inset;
        const char *rind = row == -place.above ? crown : row == place.above ? foot : NULL;
        if (!row || !rind)
            ufo_paint_span(pane, x, y, width, style, "(", glyph, ")");
        else if (*rind)
            ufo_paint_span(pane, x, y, width, style, (const char[]){rind[0], '\0'}, rind[1],
                           rind + 2);
    }
}

/* It flashes through its last second. */
static Colour port_paint(const Disc *port, Colour usual)
{
    return port->life - port->age <= TICK_RATE && port->age / FLASH_TICKS % 2 ? RGB(5, 0, 0)
                                                                              : usual;
}

/* The real one glares at first. From then on, all are alike: outlines until they can be shot. */
static void draw_mask(Pane *pane, const Disc *mask, Footprint place)
{
    bool shown = !mask->rank && mask->age < MASK_SHOWN_TICKS;
    bool solid = shown || !ufo_disc_shuffling(mask, mask->age);
    Style style =
        solid ? DAY_INK | PAPER(port_paint(mask, shown ? READY_PAINT : WAITING_PAINT)) : pane->ink;
    int foot = place.row + 1 + 2 * pane->large, y = place.row - 1 - 2 * pane->large;
    for (const char *const *row = faces[pane->large]; *row; row++, y++) {
        int width = (int)strlen(*row);
        canvas_text(&pane->canvas, place.left + (place.width - width) / 2, y, style | BOLD, *row);
    }
    if (shown)
        ufo_paint_sprite(pane, (Point){place.left + (place.width - 1) / 2.0, foot + 2},
                         READY_PAINT | PAPER(DAY_INK) | BOLD, "^^^^\nREAL");
}

/* What a port says in its middle. */
static const char *port_face(const Disc *port, bool due)
{
    static const char *const numbers[] = {"1", "2", "3", "4"};
    static const char *const stings[] = {"V", "V V", "V V V"}; /* one for each hit that it needs */
    switch (port->trick) {
    case TRICK_ORDER: return numbers[port->cargo];
    case TRICK_HATCH: return due ? "$v.v$" : "MOO!";
    case TRICK_SPUR: return "-X-";
    case TRICK_RAY: return port->armour ? "#V#" : "V";
    case TRICK_STING: return stings[min_int(port->armour, COUNT(stings) - 1)];
    default: return "";
    }
}

static void draw_port(Pane *pane, const Disc *port, Footprint place)
{
    bool knot = port->trick == TRICK_LASSO, due = ufo_disc_is_due(port, port->age);
    bool hostage = port->trick == TRICK_HATCH && !due;
    Colour paint = hostage ? GREY(23) : port_paint(port, due ? READY_PAINT : WAITING_PAINT);
    const char *face = port_face(port, due);
    if (!pane->large && (knot || port->trick == TRICK_SPUR || port->trick == TRICK_RAY))
        place.above = 0;
    place.above = min_int(place.above, 1);
    draw_orb(pane, place, paint, hostage ? "^_^" : ".-.", knot ? '8' : ' ', "\\_/");
    canvas_text(&pane->canvas, place.left + (place.width + 1 - (int)strlen(face)) / 2, place.row,
                DAY_INK | PAPER(paint) | BOLD, face);
}

void ufo_draw_glow(Pane *pane, const Disc *disc, Footprint place)
{
    if (disc->role == ROLE_BOLT && place.width <= NARROWEST + 1)
        place.above = 0; /* or it would be a post, and no ball */
    if (disc->role == ROLE_BOLT && disc->trick && !ufo_disc_is_bait(disc, disc->age))
        draw_orb(pane, place, READY_PAINT, ".-.", '0', "\\_/");
    else if (disc->role == ROLE_BOLT)
        draw_orb(pane, place, DANGER_ORANGE, ",^,", '*', "`-'");
    else if (disc->trick == TRICK_CLAW)
        ufo_draw_claw(pane, place, ufo_disc_is_due(disc, disc->age));
    else if (disc->trick == TRICK_MASK)
        draw_mask(pane, disc, place);
    else
        draw_port(pane, disc, place);
}
