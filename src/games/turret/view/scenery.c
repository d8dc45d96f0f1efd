/* The ground is painted a column at a time, from near to far, so that a hill hides what is behind
 * it. Papers carry the light on each slope; for terminals without them, every hill also gets the
 * line of its crest and, given room, hatching on its dark side, as on an old map. */
#include "scenery.h"

#include "sprites.h"
#include "ttyarcade/solids.h"

#define SHADES 3
#define TREE_ROWS 42  /* with fewer, trees would crowd the guns */
#define DEPTH_GRAIN 4 /* samples of the ground to a unit of z */
#define DECK RGB(2, 1, 0)
#define BEACH 0.45

typedef struct {
    Colour sky[3];         /* from the top down */
    Colour far;            /* the hills on the horizon */
    Colour ground[SHADES]; /* from level ground to a slope in full light */
    Colour line, road, sea, foam;
} Landscape;

static Landscape landscape_of(const Defend *defend)
{
    // clang-format off
    static const Landscape sites[SITE_COUNT] = {
        {.sky = {GREY(1), RGB(0, 0, 1), RGB(0, 1, 2)}, .far = RGB(0, 1, 1), .road = GREY(6),
         .ground = {RGB(0, 1, 0), RGB(0, 2, 0), RGB(1, 2, 0)}, .line = RGB(3, 4, 1)},
        {.sky = {RGB(0, 0, 1), RGB(1, 0, 2), RGB(3, 1, 1)}, .far = RGB(1, 0, 1), .road = GREY(6),
         .ground = {RGB(1, 1, 0), RGB(2, 1, 0), RGB(3, 2, 1)}, .line = RGB(5, 4, 3)},
        {.sky = {GREY(2), RGB(0, 1, 2), RGB(1, 1, 2)}, .far = RGB(0, 1, 1), .road = RGB(0, 1, 2),
         .ground = {RGB(0, 1, 0), RGB(0, 2, 0), RGB(1, 2, 0)}, .line = RGB(3, 4, 1),
         .sea = RGB(0, 0, 1), .foam = RGB(0, 2, 3)},
    };
    static const Landscape skies[SKY_COUNT] = {
        [SKY_NIGHT] = {.sky = {RGB(0, 0, 0), RGB(0, 0, 0), RGB(0, 0, 1)}, .far = GREY(0),
            .road = RGB(0, 0, 1), .ground = {GREY(2), GREY(4), GREY(6)}, .line = RGB(2, 2, 4),
            .sea = GREY(0), .foam = RGB(0, 1, 2)},
        [SKY_STORM] = {.sky = {GREY(1), GREY(3), GREY(6)}, .far = GREY(2), .road = RGB(0, 1, 2),
            .ground = {GREY(4), RGB(0, 1, 0), RGB(1, 2, 1)}, .line = RGB(3, 4, 3),
            .sea = RGB(0, 0, 1), .foam = RGB(1, 2, 2)},
        [SKY_FROST] = {.sky = {GREY(2), RGB(0, 1, 2), RGB(1, 2, 3)}, .far = RGB(2, 2, 3),
            .road = GREY(4), .ground = {RGB(1, 1, 2), RGB(1, 2, 3), RGB(2, 3, 4)}, .line = GREY(23),
            .sea = RGB(0, 1, 1), .foam = RGB(3, 4, 4)},
    };
    // clang-format on
    const Landscape *sky = &skies[defend_weather(defend)];
    return sky->far ? *sky : sites[defend->site];
}

/* The same scatter for a cell every time: from 0 to 999. */
static int scatter(int x, int y)
{
    Rng rng = rng_seeded((uint64_t)y * FIELD_WIDTH_MAX + (uint64_t)x);
    return rng_int(&rng, 0, 999);
}

static void paint_sky(Canvas *canvas, const Chart *chart, const Landscape *look, Weather weather)
{
    int rows = nearest_int(chart->horizon) + 1;
    for (int y = 0; y < rows; y++)
        canvas_fill(canvas, 0, y, canvas->width, 1,
                    PAPER(look->sky[min_int(y * 3 / (rows - 1), 2)]), ' ');
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < canvas->width; x++) {
            if (weather == SKY_NIGHT && scatter(x, y) < 50)
                canvas_put(canvas, x, y, GREY(14), '.');
            else if (weather == SKY_STORM && scatter(x, y) < 110)
                canvas_put(canvas, x, y, GREY(11), '/');
            else if (weather == SKY_GALE && scatter(x / 5, y) < 90)
                canvas_put(canvas, x, y, GREY(15), '~');
        }
    scenery_skyline(canvas, rows, chart->horizon / 2, look->far);
}

void scenery_skyline(Canvas *canvas, int horizon, double height, Colour colour)
{
    for (int x = 0; x < canvas->width; x++) {
        double east = (double)x * SITE_WIDTH / canvas->width;
        double ridge =
            horizon - 1 - height * (0.35 + 0.4 * sine(east / 3.1) + 0.28 * sine(east / 1.7 + 1));
        int y = nearest_int(ridge);
        /* A low skyline is left to the papers: its line would tangle with the raiders. */
        if (y < horizon - 1 && height > 2.2)
            canvas_put(canvas, x, y, colour_shade(colour, -1),
                       "\"-._"[(int)((ridge - y + 0.5) * 3.99)]);
        canvas_fill(canvas, x, y + 1, 1, horizon - y - 1, PAPER(colour), ' ');
    }
}

static Cell ground_cell(const Site *site, const Landscape *look, double x, double z, int luck,
                        bool detailed)
{
    double height = site_height(site, x, z);
    if (height < 0)
        return (Cell){luck < 35 ? '~' : ' ', look->foam | PAPER(look->sea)};
    if (site->floor < 0 && height < BEACH)
        return (Cell){detailed ? '.' : ' ', look->line | PAPER(look->ground[SHADES - 1])};
    /* Any hill is lighter than the flat, and more so toward the sun in the west. */
    double east = site_height(site, x + 0.5, z) - site_height(site, x - 0.5, z);
    double rise = height - fmax(site_floor(site, x), 0);
    int shade = (rise + 1.6 * east > 1) + (rise + 4.5 * east > 4.8);
    if (east < -0.35 && luck < 700 && detailed) /* in a small picture, they look like barrels */
        return (Cell){'\\', (shade ? look->ground[0] : GREY(1)) | PAPER(look->ground[shade])};
    return (Cell){detailed && !shade && luck < 16 ? '"' : ' ',
                  look->ground[2] | PAPER(look->ground[shade])};
}

static void paint_ground(Canvas *canvas, const Chart *chart, const Site *site,
                         const Landscape *look)
{
    for (int column = 0; column < canvas->width; column++) {
        double x = (column + 0.5) / chart->across;
        int row = canvas->height - 1;
        for (int depth = (SITE_DEPTH + 6) * DEPTH_GRAIN; depth >= 0; depth--) {
            double z = (double)depth / DEPTH_GRAIN;
            double top = chart_point(chart, vec3(x, fmax(site_height(site, x, z), 0), z)).y;
            for (; row >= 0 && row >= top; row--)
                *canvas_cell(canvas, column, row) =
                    ground_cell(site, look, x, z, scatter(column, row), chart->large);
        }
    }
}

static void draw_crest(Canvas *canvas, const Chart *chart, const Site *site, const Hill *hill,
                       Style ink)
{
    enum { LEGS = 14 };
    Point last = {0};
    for (int i = 0; i <= LEGS; i++) {
        double x = hill->x + hill->radius_x * lerp(-0.8, 0.68, (double)i / LEGS);
        double z = hill->z - hill->radius_z * 0.3;
        bool ashore =
            site_height(site, x, z) > 0 && site_height(site, x - hill->radius_x / LEGS, z) > 0;
        Point point = chart_point(chart, vec3(x, fmax(site_height(site, x, z), 0), z));
        for (Stroke s = stroke_begin(canvas, last, point); i && ashore && stroke_next(&s);)
            canvas_put(canvas, s.x, s.y, ink, s.glyph);
        last = point;
    }
}

Colour scenery_road(const Defend *defend)
{
    return landscape_of(defend).road;
}

Surroundings scenery_around(const Defend *defend, int plot)
{
    Landscape look = landscape_of(defend);
    bool afloat = defend->land.plots[plot].ground == GROUND_DECK;
    return (Surroundings){look.sky[1], look.sky[2], afloat ? DECK : look.ground[0]};
}

/* Pines on the corners between plots, where they are in nobody's way. */
static void plant_trees(Canvas *canvas, const Chart *chart, const Defend *defend,
                        const Landscape *look)
{
    for (int plot = 0; plot + PLOT_COLUMNS + 1 < PLOT_COUNT; plot++) {
        const Plot *near = &defend->land.plots[plot];
        int firm = (near[0].ground == GROUND_FIRM) + (near[1].ground == GROUND_FIRM) +
                   (near[PLOT_COLUMNS].ground == GROUND_FIRM) +
                   (near[PLOT_COLUMNS + 1].ground == GROUND_FIRM);
        Vec3 place = vec_add(near->place, vec3(PLOT_WIDTH / 2.0, 0, PLOT_DEPTH / 2.0));
        place.y = land_height(&defend->land, place);
        ChartCell at = chart_cell(chart, place);
        if (firm >= 2 && place.y > 0 && place.y < 2.5 && scatter(plot, defend->site) < 400)
            canvas_sprite(canvas, at.x - 2, at.y - 2, look->line | DIM, "  ^\n /^\\\n/^|^\\");
    }
}

static void draw_barge(Canvas *canvas, const Chart *chart, const Land *land, const Barge *barge)
{
    ChartCell bow = chart_cell(chart, land->plots[barge->plot].place);
    int half = nearest_int(chart->across * PLOT_WIDTH / 2 - 0.1), left = bow.x - half;
    int right = chart_cell(chart, land->plots[barge->plot + barge->length - 1].place).x + half;
    int deck = chart->large ? 2 : 1;
    canvas_fill(canvas, left, bow.y - deck + 1, right - left + 1, deck, RGB(1, 0, 0) | PAPER(DECK),
                '_');
    canvas_fill(canvas, left + 1, bow.y + 1, right - left - 1, 1, GREY(13) | PAPER(GREY(4)), '_');
    canvas_put(canvas, left, bow.y + 1, GREY(15), '\\');
    canvas_put(canvas, right, bow.y + 1, GREY(15), '/');
}

void scenery_paint(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    const Site *site = defend_site(defend);
    Landscape look = landscape_of(defend);
    paint_sky(canvas, chart, &look, defend_weather(defend));
    paint_ground(canvas, chart, site, &look);
    for (const Hill *hill = site->hills; hill->height > 0; hill++)
        draw_crest(canvas, chart, site, hill, look.line);
    if (chart->height >= TREE_ROWS)
        plant_trees(canvas, chart, defend, &look);
    for (const Barge *barge = site->barges; barge->length; barge++)
        draw_barge(canvas, chart, &defend->land, barge);
}

void scenery_base(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    ChartCell at = chart_cell(chart, land_base(&defend->land));
    Style style = defend->hull ? GREY(23) | PAPER(GREY(8)) | BOLD : GREY(9) | PAPER(GREY(1));
    Sprite sprite = sprite_of_base(defend->site, chart->large);
    sprite_draw(canvas, &sprite, at.x, at.y + 1, style, false);
    /* Fires, more of them as the hull goes. */
    for (int puff = 0; puff < (HULL_MAX + 1 - defend->hull) / 3; puff++) {
        int x = at.x - 3 + 3 * puff, y = at.y + 3 - sprite.height,
            sway = (defend->time / 40 + puff) % 2;
        canvas_put(canvas, x, y, RGB(5, 5, 0) | PAPER(RGB(4, 0, 0)) | BOLD, 'W');
        canvas_put(canvas, x, y - 1, RGB(5, 5, 3) | PAPER(RGB(5, 2, 0)) | BOLD, "()"[sway]);
        canvas_put(canvas, x + sway, y - 2, GREY(17), ")("[sway]);
    }
    char hull[HULL_MAX + 1] = "";
    for (int i = 0; i < HULL_MAX; i++)
        hull[i] = i < defend->hull ? '+' : '.';
    canvas_text(canvas, at.x - HULL_MAX / 2, at.y + 2,
                (defend->hull > 4 ? GREEN : RED) | PAPER(NIGHT) | BOLD, hull);
}
