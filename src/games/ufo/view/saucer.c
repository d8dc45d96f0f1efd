#include "saucer.h"

#include <string.h>

#include "ttyarcade/solids.h"

#define SOLID_WIDTH 35           /* columns from which a solid looks better than a sprite */
#define GLAZED_WIDTH 6           /* a narrower dome is not worth the bytes of a paper */
#define LIGHT_TICKS 20           /* in a large pane, the lights chase round at this pace */
#define CAMERA_DISTANCE 40.0     /* in radii: so far that there is next to no perspective */
#define GREEN_PAINT RGB(1, 5, 0) /* the lightest */
#define HOSTILE_PAINT GREY(2)
#define ENVOY_PAINT GREY(23)

/* A row of a sprite, which stretches to its share of the saucer's width. */
typedef struct {
    int row;
    double share;
    const char *first;
    char filling;
    const char *last;
} SaucerBand;

typedef struct {
    int width, above; /* the least that it needs */
    int eyes;         /* the row that the pilot looks out of, or 0 */
    SaucerBand bands[5];
} SaucerSprite;

/* An ink, three papers, any of which may be none, and the style of the rim. */
typedef struct {
    Style ink, glass, hull, belly, rim;
} SaucerLivery;

/*        .-----.
 *       / (o.o) \
 *   _.-'---------'-._        .---.
 * <===================>    _/ o.o \_      _/o.o\_
 *   `-. o  o  o  .-'      <=========>    <=======>     /o.o\       /o\
 *      `-._____.-'         `---o---'      `-...-'     <=====>     <===>
 */
static const SaucerSprite sprites[] = {
    {21,
     3,
     -2,
     {{-3, 0.32, ".", '-', "."},
      {-2, 0.42, "/", ' ', "\\"},
      {-1, 0.82, "_.-'", '-', "'-._"},
      {1, 0.8, "`-.", ' ', ".-'"},
      {2, 0.4, "`-.", '_', ".-'"}}},
    {13,
     2,
     -1,
     {{-2, 0.4, ".", '-', "."}, {-1, 0.84, "__/", ' ', "\\__"}, {1, 0.7, "`-", '-', "-'"}}},
    {11,
     2,
     -1,
     {{-2, 0.45, ".", '-', "."}, {-1, 0.84, "_/", ' ', "\\_"}, {1, 0.7, "`-", '-', "-'"}}},
    {8, 1, -1, {{-1, 0.72, "_/", ' ', "\\_"}, {1, 0.7, "`-", '.', "-'"}}},
    {7, 1, -1, {{-1, 0.68, "/", ' ', "\\"}}},
    {5, 1, 0, {{-1, 0.6, "/", 'o', "\\"}}},
    {4, 0, 0, {{-1, 0.5, "/", ' ', "\\"}}},
    {0, 0, 0, {{-1, 0.4, "", '^', ""}}}};

const Colour ufo_saucer_paints[DISC_COLOURS] = {GREEN_PAINT, RGB(5, 1, 1), RGB(5, 1, 5)};

static char rim_glyph(const Disc *disc)
{
    static const char rims[] = {[ROLE_SPLITTER] = '%', [ROLE_DODGER] = '~',   [ROLE_GUNNER] = 'T',
                                [ROLE_RAIDER] = 'V',   [ROLE_ABDUCTOR] = 'H', [ROLE_PRIZE] = '*'};
    if (ufo_disc_is_envoy(disc))
        return '+';
    if (ufo_disc_number(disc))
        return (char)('0' + ufo_disc_number(disc));
    return (char)(disc->armour ? '#' : disc->role ? rims[disc->role] : "o=$"[disc->colour]);
}

static Colour paint_of(const Disc *disc)
{
    return disc->armour                ? GREY(17)
           : ufo_disc_is_hostile(disc) ? NIGHT_INK
           : ufo_disc_is_envoy(disc)   ? ENVOY_PAINT
           : disc->role == ROLE_PRIZE  ? RGB(5, 5, 0)
                                       : ufo_saucer_paints[disc->colour];
}

/* Whether it is black all over, as one that means harm is unless it has armour. */
static bool is_black(const Disc *disc)
{
    return paint_of(disc) == NIGHT_INK;
}

/* The dome is a tint of the hull, or black if the pilot means harm. At night, papers are deeper
 * under the white ink, but every rim is lit. */
static SaucerLivery livery_of(const Pane *pane, const Disc *disc, Footprint place)
{
    bool night = pane->ink == NIGHT_INK;
    Colour black = HOSTILE_PAINT, paint = paint_of(disc);
    Colour hull =
        colour_shade(paint, night + (night && (paint == GREEN_PAINT || disc->role == ROLE_PRIZE)));
    Colour own = disc->armour ? ufo_saucer_paints[disc->colour] : paint;
    Colour glass = night ? colour_shade(own, 2) : colour_lit(own, DOME_LIGHT);
    if (ufo_disc_is_envoy(disc) && night)
        hull = glass = GREY(12);
    SaucerLivery livery = {pane->ink | BOLD, PAPER(ufo_disc_is_hostile(disc) ? black : glass),
                           PAPER(hull), PAPER(colour_shade(hull, 2 - night))};
    if (night && !pane->large && !disc->armour)
        livery.glass = 0;
    if (is_black(disc))
        livery.hull = PAPER(black);
    livery.rim = night || ufo_disc_attacking(disc, disc->age)
                     ? DAY_INK | BOLD | PAPER(is_black(disc) ? DANGER_ORANGE : paint)
                     : livery.ink | livery.hull;
    if (ufo_disc_is_hostile(disc))
        livery.belly = PAPER(black);
    bool tagged = pane->lettered && disc->letter && !pane->large;
    if (tagged || ((pane->plain || place.width < GLAZED_WIDTH) && !ufo_disc_is_hostile(disc)))
        livery.glass = 0;
    if (pane->plain || !pane->large)
        livery.belly = 0;
    return livery;
}

static void draw_lights(Pane *pane, const Disc *disc, Footprint place, int inset, Style style)
{
    int pitch = 3 + (place.width >= SOLID_WIDTH), count = (place.width - 2 * inset - 1) / pitch + 1;
    int x = place.left + (place.width - (count - 1) * pitch - 1) / 2;
    int lit = pane->plain || !pane->large ? -1 : disc->age / LIGHT_TICKS % 3;
    for (int i = 0; i < count; i++)
        canvas_put(&pane->canvas, x + i * pitch, place.row + 1, style, i % 3 == lit ? '*' : 'o');
}

static void draw_pilot(Pane *pane, const Disc *disc, Footprint place, int row, Style style)
{
    static const char *const faces[][2][2] = {{{"oo", "o.o"}, {"(oo)", "(o.o)"}},
                                              {{"vv", "v.v"}, {"(vv)", "(v.v)"}}};
    ufo_paint_sprite(pane, (Point){place.left + (place.width - 1) / 2.0, place.row + row}, style,
                     faces[ufo_disc_is_hostile(disc)][row < -1][place.width % 2]);
}

/* Each band but the crown has a paper between its ends. */
static void draw_sprite(Pane *pane, const Disc *disc, Footprint place, SaucerLivery livery)
{
    const SaucerSprite *sprite = sprites;
    while (place.width < sprite->width || place.above < sprite->above)
        sprite++;
    for (int i = 0; i < COUNT(sprite->bands) && sprite->bands[i].row; i++) {
        const SaucerBand *band = &sprite->bands[i];
        if (band->row < -place.above || band->row > place.below)
            continue;
        int inset = nearest_int(place.width * (1 - band->share) / 2);
        int x = place.left + inset, y = place.row + band->row, width = place.width - 2 * inset;
        bool dome = band->row == sprite->eyes || !sprite->eyes;
        int wall = dome ? max_int((int)strlen(band->first) - 1, 0) : band->row < 0 ? 2 : inset < 2;
        Style paper = dome ? livery.glass : band->row > 0 ? livery.belly : livery.hull;
        if (paper && (dome || band->row > sprite->eyes))
            canvas_wash(&pane->canvas, x + wall, y, width - 2 * wall, 1, style_paper(paper));
        ufo_paint_span(pane, x, y, width, livery.ink, band->first, band->filling, band->last);
        if (band->row == sprite->eyes)
            draw_pilot(pane, disc, place, band->row, livery.ink);
    }
    if (sprite->above > 1 && place.below)
        draw_lights(pane, disc, place, place.width / 10 + 1 + sprite->above, livery.ink);
}

/* The hull rises so many rows above the rim, and the dome stands on that. */
static int deck_rows(Footprint place)
{
    return place.above / 3;
}

/* Each is drawn level and centred on whole cells, by a camera of its own. So its rim is one row,
 * and it keeps its look as it moves, which costs few bytes. */
static void draw_solid(Pane *pane, Footprint place, Colour paint, Colour glass, Style ink)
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
    stage_solid(&stage, &(Figure){.mesh = &cabin_mesh, .colour = glass, .ink = ink});
    stage_solid(&stage, &(Figure){.mesh = &hull_mesh, .colour = paint, .ink = ink});
}

/* Whatever is drawn on its black glows like an ember. Black would be lost in a night sky, so there
 * the two change places. */
static void light_embers(Pane *pane, Footprint place)
{
    Style ember = pane->ink == NIGHT_INK ? DAY_INK | PAPER(DANGER_ORANGE)
                                         : DANGER_ORANGE | PAPER(HOSTILE_PAINT);
    for (int y = place.row - place.above; y <= place.row + place.below; y++)
        for (int x = place.left; x < place.left + place.width; x++) {
            Cell *cell = canvas_cell(&pane->canvas, x, y);
            if (cell && (cell->style & PAPER_MASK) == PAPER(HOSTILE_PAINT))
                cell->style = ember | BOLD;
        }
}

/* It is solid between its two ends, which keep their points unless that costs a change of ink. */
static void draw_rim(Pane *pane, const Disc *disc, Footprint place, SaucerLivery livery)
{
    canvas_fill(&pane->canvas, place.left + 1, place.row, place.width - 2, 1, livery.rim,
                rim_glyph(disc));
    Style ends = pane->large || pane->ink == DAY_INK ? livery.ink : livery.rim;
    canvas_put(&pane->canvas, place.left, place.row, ends, '<');
    canvas_put(&pane->canvas, place.left + place.width - 1, place.row, ends, '>');
}

/* Only a disc to shoot has pointed ends. */
static void round_off(Pane *pane, Footprint place)
{
    canvas_put(&pane->canvas, place.left, place.row, pane->ink | BOLD, '(');
    canvas_put(&pane->canvas, place.left + place.width - 1, place.row, pane->ink | BOLD, ')');
}

/* However far off it is, it says so. */
static void name_friend(Pane *pane, Footprint place, Style style)
{
    static const char name[] = "FRIEND";
    int length = (int)strlen(name), width = max_int(place.width, length + 2);
    int left = place.left - (width - place.width) / 2;
    ufo_paint_span(pane, left, place.row, width, style, "(", '+', ")");
    canvas_text(&pane->canvas, left + (width - length) / 2, place.row, style, name);
}

void ufo_draw_saucer(Pane *pane, const Disc *disc, Footprint place)
{
    SaucerLivery livery = livery_of(pane, disc, place);
    if (place.width >= SOLID_WIDTH && place.above > 3 && !pane->plain &&
        !ufo_disc_is_hostile(disc)) {
        draw_solid(pane, place, style_paper(livery.hull), style_paper(livery.glass), livery.ink);
        draw_pilot(pane, disc, place, -deck_rows(place) - 1, livery.ink);
        draw_lights(pane, disc, place, place.width / 6 + 1, livery.ink);
    } else {
        draw_sprite(pane, disc, place, livery);
    }
    draw_rim(pane, disc, place, livery);
    if (ufo_disc_is_hostile(disc))
        light_embers(pane, place);
    if (ufo_disc_is_envoy(disc))
        name_friend(pane, place, livery.rim);
}

void ufo_draw_saucer_lights(Pane *pane, const Disc *disc, Footprint place)
{
    SaucerLivery livery = {.ink = paint_of(disc) | BOLD, .rim = paint_of(disc) | BOLD};
    if (ufo_disc_is_hostile(disc)) {
        livery.ink = DANGER_ORANGE | BOLD;
        livery.rim = DAY_INK | PAPER(DANGER_ORANGE) | BOLD;
    }
    draw_sprite(pane, disc, place, livery);
    draw_rim(pane, disc, place, livery);
    if (ufo_disc_is_envoy(disc))
        name_friend(pane, place, livery.rim);
}

/* A small pane has the bytes for its two ends alone. */
void ufo_draw_ward(Pane *pane, Footprint place)
{
    int reach = pane->large ? place.above + 1 : 0;
    for (int row = -reach; row <= min_int(reach, place.below + 1); row++) {
        double height = row / (0.3 + (row < 0 ? reach : place.below + 1));
        int inset = nearest_int((place.width / 2.0 + 2) * (1 - sqrt(1 - height * height)));
        int x = place.left - 2 + inset, y = place.row + row, width = place.width + 4 - 2 * inset;
        if (row && (row == -reach || row > place.below))
            canvas_fill(&pane->canvas, x, y, width, 1, WARD_STYLE, '~');
        canvas_text(&pane->canvas, x, y, WARD_STYLE, "((");
        canvas_text(&pane->canvas, x + width - 2, y, WARD_STYLE, "))");
    }
}

static void draw_showpiece(Pane *pane, const Disc *disc, Silhouette seen)
{
    Footprint place = ufo_pane_footprint(pane, seen);
    ufo_draw_saucer(pane, disc, place);
    round_off(pane, place);
}

void ufo_draw_fleet(Pane *pane)
{
    draw_showpiece(pane, &(Disc){.colour = DISC_GREEN},
                   (Silhouette){{-0.49, 0.36}, 0.095, 0.065, 0.04, 0});
    draw_showpiece(pane, &(Disc){.colour = DISC_MAGENTA},
                   (Silhouette){{0.49, 0.38}, 0.095, 0.065, 0.04, 0});
}
