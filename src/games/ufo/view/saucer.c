#include "saucer.h"

#include <stdio.h>

#include "ttyarcade/solids.h"

#define SOLID_WIDTH 21 /* columns from which a solid looks better than the sprite */
#define LIGHT_TICKS 20 /* in a large pane, the lights chase round at this pace */
#define DARK_INK GREY(0)
#define CAMERA_DISTANCE 40.0 /* in radii: so far that there is next to no perspective */

typedef struct {
    char rim;
    Colour glass;
    const char *eyes; /* of the pilot */
} SaucerLook;

static const SaucerLook looks[ROLE_MOTHERSHIP + 1] = {
    [ROLE_PLAIN] = {0, RGB(3, 5, 5), "oo"},       [ROLE_SPLITTER] = {'%', RGB(5, 5, 5), "88"},
    [ROLE_DODGER] = {'~', RGB(3, 5, 5), "^^"},    [ROLE_GUNNER] = {'T', RGB(5, 5, 1), "oO"},
    [ROLE_RAIDER] = {'V', RGB(5, 3, 0), "\\/"},   [ROLE_ABDUCTOR] = {'H', RGB(5, 5, 3), "OO"},
    [ROLE_MOTHERSHIP] = {'@', RGB(2, 1, 4), "oo"}};

Colour ufo_disc_colour(DiscColour colour)
{
    static const Colour colours[DISC_COLOURS] = {RGB(2, 5, 1), RGB(5, 1, 1), RGB(5, 2, 5)};
    return colours[colour];
}

static bool is_plated(const Disc *disc)
{
    return disc->armour && disc->role != ROLE_MOTHERSHIP;
}

char ufo_saucer_glyph(const Disc *disc)
{
    char own = looks[disc->role].rim;
    return (char)(is_plated(disc) ? '#' : own ? own : "o=$"[disc->colour]);
}

static Colour paint_of(const Disc *disc)
{
    return is_plated(disc)                 ? GREY(19)
           : disc->role == ROLE_MOTHERSHIP ? RGB(3, 2, 4)
                                           : ufo_disc_colour(disc->colour);
}

/* A row of the saucer, `inset` columns short of each end. */
static void draw_band(Pane *pane, Footprint place, int row, int inset, Style style,
                      const char *glyphs)
{
    int x = place.left + inset, y = place.row + row, width = place.width - 2 * inset;
    canvas_fill(&pane->canvas, x, y, width, 1, style, glyphs[1]);
    canvas_put(&pane->canvas, x, y, style, glyphs[0]);
    canvas_put(&pane->canvas, x + width - 1, y, style, glyphs[2]);
}

static void draw_lights(Pane *pane, const Disc *disc, Footprint place, int row, int inset,
                        Style style)
{
    int pitch = place.width < SOLID_WIDTH ? 2 : 4,
        count = (place.width - 2 * inset - 1) / pitch + 1;
    int x = place.left + (place.width - (count - 1) * pitch - 1) / 2;
    int lit = pane->plain || !pane->large ? 0 : disc->age / LIGHT_TICKS;
    for (int i = 0; i < count; i++)
        canvas_put(&pane->canvas, x + i * pitch, place.row + row, style, (i + lit) % 3 ? 'o' : '*');
}

static void draw_sprite(Pane *pane, const Disc *disc, Footprint place)
{
    const SaucerLook *look = &looks[disc->role];
    Colour paint = paint_of(disc);
    int inset = place.width < 6 ? 1 : (place.width - 4) * 2 / 5 + (place.width == 7);
    int dome = place.width - 2 * inset;
    if (place.above) {
        Style glass = DARK_INK | PAPER(look->glass);
        if (place.width > 8)
            draw_band(pane, place, -1, 1 + place.width / 12, look->glass, "___");
        draw_band(pane, place, -1, inset, glass, dome > 2 ? "/ \\" : "nnn");
        int pilot = dome % 2 ? (dome > 3 ? 3 : 1) : 2, x = place.left + (place.width - pilot) / 2;
        if (dome > 2) {
            canvas_put(&pane->canvas, x + pilot - 1, place.row - 1, glass, look->eyes[1]);
            canvas_put(&pane->canvas, x, place.row - 1, glass, pilot > 1 ? look->eyes[0] : 'o');
        }
    }
    if (place.above > 1 && dome > 3)
        draw_band(pane, place, -2, inset + 1, look->glass, "___");
    if (place.below && place.width > 6) {
        Style belly = RGB(5, 5, 3) | PAPER(colour_shade(paint, 3));
        int tuck = (place.width + 2) / 5;
        draw_band(pane, place, 1, tuck, belly, "\\_/");
        draw_lights(pane, disc, place, 1, tuck + 1 + (place.width > 10), belly);
    }
}

/* The hull rises so many rows above the rim, and the dome stands on that. */
static int deck_rows(Footprint place)
{
    return place.above / 3;
}

/* Each is drawn level and centred on whole cells, by a camera of its own. So its rim is one row,
 * and it keeps its look as it moves, which costs few bytes. */
static void draw_solid(Pane *pane, Footprint place, Colour paint, Colour glass)
{
    int left = max_int(place.left, 0), top = max_int(place.row - place.above, 0);
    Canvas own = canvas_view(&pane->canvas, left, top, place.left + place.width - left,
                             place.row + place.below + 1 - top);
    double radius = (place.width - 2) / 4.0, row = 1 / radius;
    Camera camera =
        camera_look(vec3(0, 0, CAMERA_DISTANCE), vec3(0, 0, 0), radius * CAMERA_DISTANCE,
                    place.left + (place.width - 1) / 2.0 - left, place.row - top);
    double crown = (place.above + 0.3) * row, deck = (deck_rows(place) + 0.45) * row;
    double keel = -(place.below + 0.4) * row, dome = crown - deck;
    const LathePoint hull[] = {{keel, 0},         {keel, 0.4}, {-0.4 * row, 0.95},
                               {0.4 * row, 0.97}, {deck, 0.5}, {deck, 0}};
    const LathePoint cabin[] = {
        {deck, 0.45}, {deck + 0.55 * dome, 0.4}, {deck + 0.92 * dome, 0.25}, {crown, 0}};
    Mesh hull_mesh = mesh_lathe(12, hull, COUNT(hull)),
         cabin_mesh = mesh_lathe(12, cabin, COUNT(cabin));
    Stage stage;
    stage_begin(&stage, &own, &camera);
    stage.sun = vec_unit(vec3(-0.5, 0.5, 0.8));
    stage_solid(&stage,
                &(Figure){.mesh = &cabin_mesh, .colour = glass, .ink = colour_shade(glass, -2)});
    stage_solid(&stage,
                &(Figure){.mesh = &hull_mesh, .colour = paint, .ink = colour_shade(paint, -2)});
}

static void draw_pilot(Pane *pane, const Disc *disc, Footprint place)
{
    const char *eyes = looks[disc->role].eyes;
    char face[8];
    int length =
        snprintf(face, sizeof face, "(%c%s%c)", eyes[0], place.width % 2 ? "_" : "", eyes[1]);
    canvas_sprite(&pane->canvas, place.left + (place.width - length) / 2,
                  place.row - deck_rows(place) - 1, DARK_INK | PAPER(RGB(2, 4, 1)), face);
}

/* A row of windows on the deck, and the shut hatches under the hull. */
static void draw_ship_trim(Pane *pane, Footprint place)
{
    int middle = place.left + place.width / 2, pitch = 2 + place.width / 16;
    int reach = place.width * 3 / 10 / pitch * pitch;
    const Style glass = RGB(3, 5, 5) | PAPER(RGB(0, 1, 2));
    canvas_fill(&pane->canvas, middle - reach - 1, place.row - 1, 2 * reach + 2, 1, glass, ' ');
    for (int x = -reach; x <= reach; x += pitch)
        canvas_sprite(&pane->canvas, middle + x - 1, place.row - 1, glass, "[]");
    for (int i = -2; i <= 2 && place.below > 2; i++)
        canvas_sprite(&pane->canvas, middle + i * place.width / 9 - 1,
                      place.row + place.below * 2 / 3, RGB(3, 1, 4), "(-)");
}

void ufo_draw_saucer(Pane *pane, const Disc *disc, Footprint place)
{
    if (place.width >= SOLID_WIDTH && place.above > 2) {
        draw_solid(pane, place, paint_of(disc), looks[disc->role].glass);
        if (disc->role == ROLE_MOTHERSHIP)
            draw_ship_trim(pane, place);
        else
            draw_pilot(pane, disc, place);
        if (place.below)
            draw_lights(pane, disc, place, 1, place.width / (place.below > 1 ? 6 : 4) + 1,
                        RGB(5, 5, 3) | BOLD);
    } else {
        draw_sprite(pane, disc, place);
    }
    const char rim[] = {'<', ufo_saucer_glyph(disc), '>'};
    Colour paper = ufo_disc_attacking(disc, disc->age) ? RGB(5, 5, 1) : paint_of(disc);
    if (disc->role == ROLE_MOTHERSHIP)
        draw_band(pane, place, 0, 0, RGB(4, 3, 5) | PAPER(RGB(1, 0, 2)), rim);
    else
        draw_band(pane, place, 0, 0, DARK_INK | PAPER(paper), rim);
}

void ufo_draw_saucer_lights(Pane *pane, const Disc *disc, Footprint place)
{
    Style style = ufo_disc_colour(disc->colour) | BOLD;
    int inset = place.width > 4;
    canvas_put(&pane->canvas, place.left + inset, place.row, style, '*');
    canvas_put(&pane->canvas, place.left + place.width / 2, place.row, style, 'o');
    canvas_put(&pane->canvas, place.left + place.width - 1 - inset, place.row, style, '*');
}

/* Its rim has round ends, as only a disc to shoot has pointed ones. */
static void draw_showpiece(Pane *pane, const Disc *disc, Silhouette seen)
{
    Footprint place = ufo_pane_footprint(pane, seen);
    ufo_draw_saucer(pane, disc, place);
    Style rim = canvas_at(&pane->canvas, place.left + place.width / 2, place.row).style;
    draw_band(pane, place, 0, 0, rim, (const char[]){'(', ufo_saucer_glyph(disc), ')'});
}

void ufo_draw_fleet(Pane *pane, bool mothership)
{
    draw_showpiece(pane, &(Disc){.colour = DISC_GREEN},
                   (Silhouette){{-0.49, 0.33}, 0.09, 0.05, 0.035, 0});
    draw_showpiece(pane, &(Disc){.colour = DISC_MAGENTA},
                   (Silhouette){{0.49, 0.36}, 0.09, 0.05, 0.035, 0});
    if (mothership)
        draw_showpiece(pane, &(Disc){.role = ROLE_MOTHERSHIP},
                       (Silhouette){{0, 0.32}, 0.3, 0.11, 0.07, 0});
}

void ufo_draw_hulk(Pane *pane, Footprint place)
{
    draw_solid(pane, place, GREY(12), RGB(4, 1, 0));
}
