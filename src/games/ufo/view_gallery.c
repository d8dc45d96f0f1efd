/* The discs, their shadows and the sight. */
#include "view.h"

typedef struct {
    const Disc *disc;
    Spot spot;
} Shown;

Style ufo_colour_style(DiscColour colour)
{
    static const Style styles[DISC_COLOURS] = {GREEN, RED, MAGENTA};
    return styles[colour];
}

static Cell look_of(const Disc *disc)
{
    static const char plain[DISC_COLOURS] = {'o', '=', '$'};
    Style style = ufo_colour_style(disc->colour);
    switch (disc->role) {
    case ROLE_SPLITTER: return (Cell){'%', style};
    case ROLE_ARMOURED: return (Cell){'#', PLAIN};
    case ROLE_FRIEND: return (Cell){'+', CYAN};
    case ROLE_MOTHERSHIP: return (Cell){'@', style};
    case ROLE_PLAIN: break;
    }
    return (Cell){plain[disc->colour], style};
}

static int width_of(Box box)
{
    return box.right - box.left + 1;
}

/* The discs on the screen, the farthest first. At equal depths, the one that a shot would hit comes
 * last. */
static int gather(const Pool *pool, Shown *shown)
{
    int count = 0;
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++) {
        if (!ufo_disc_shown(disc, 0))
            continue;
        Shown next = {disc, ufo_disc_spot(disc, disc->age)};
        int at = count++;
        for (; at > 0 && shown[at - 1].spot.depth <= next.spot.depth; at--)
            shown[at] = shown[at - 1];
        shown[at] = next;
    }
    return count;
}

/* The gap at each end lets a disc stand out from the mountains. */
static void draw_beneath(Canvas *canvas, const Shown *shown)
{
    Box shadow = ufo_disc_shadow(shown->disc).box, box = shown->spot.box;
    canvas_fill(canvas, shadow.left, shadow.top, width_of(shadow), 1, PLAIN, '_');
    canvas_fill(canvas, box.left - 1, shown->spot.y, width_of(box) + 2, 1, PLAIN, ' ');
}

static void draw_hull(Canvas *canvas, Box box, Style style)
{
    int inner = width_of(box) - 2;
    canvas_fill(canvas, box.left + 1, box.top, inner, 1, style, '_');
    canvas_text(canvas, box.left + width_of(box) / 2 - 3, box.top, style, "/^^^^^\\");
    for (int i = 0; i < inner; i++)
        canvas_put(canvas, box.left + 1 + i, box.bottom, style, i % 2 ? 'v' : '"');
}

static void draw_disc(Canvas *canvas, const Shown *shown)
{
    Cell look = look_of(shown->disc);
    Box box = shown->spot.box;
    canvas_fill(canvas, box.left, shown->spot.y, width_of(box), 1, look.style, look.glyph);
    canvas_put(canvas, box.left, shown->spot.y, look.style, '<');
    canvas_put(canvas, box.right, shown->spot.y, look.style, '>');
}

/* It changes its shape, and not just its colour, when a shot would hit. */
static void draw_sight(Canvas *canvas, const Gallery *gallery)
{
    Sight sight = gallery->sight;
    bool on_disc = ufo_aim_judge(&gallery->pool, ufo_sight_shot(sight, 0, 0)).disc >= 0;
    canvas_sprite(canvas, sight.x - SIGHT_COLUMNS, sight.y - SIGHT_ROWS, on_disc ? RED : PLAIN,
                  on_disc ? "[[--v--]]\n"
                            "[       ]\n"
                            "[[--^--]]"
                          : ".-     -.\n"
                            "|   +   |\n"
                            "'-     -'");
}

void ufo_draw_gallery(Canvas *canvas, const Gallery *gallery)
{
    Canvas world = canvas_view(canvas, 0, 0, FIELD_WIDTH, PANEL_ROW);
    Shown shown[POOL_SIZE];
    int count = gather(&gallery->pool, shown);
    for (int i = 0; i < count; i++) {
        draw_beneath(&world, &shown[i]);
        if (shown[i].disc->role == ROLE_MOTHERSHIP)
            draw_hull(&world, shown[i].spot.box, look_of(shown[i].disc).style);
    }
    if (gallery->sight.raised)
        draw_sight(&world, gallery);
    ufo_draw_effects(&world, &gallery->effects);
    for (int i = 0; i < count; i++)
        draw_disc(&world, &shown[i]);
}
