#include "scenery.h"

#include "../rules/raid.h"
#include "relief.h"
#include "sprites.h"

#define BOSS_SKY RGB(1, 0, 0)
#define SURF_INK RGB(1, 3, 4)
#define DECK_INK RGB(4, 3, 2)

typedef struct {
    Colour sky, ground, road, lit_road; /* papers */
    Colour sun, growth;                 /* inks: of what is in the sky, and of trees or waves */
    ReliefLook hills;
} SiteLook;

static SiteLook landscape_of(const Defend *defend)
{
    // clang-format off
    static const SiteLook sites[SITE_COUNT] = {
        {RGB(0, 0, 1), GREY(1), GREY(4), GREY(6), RGB(5, 4, 1), RGB(0, 2, 0),
         {RGB(1, 3, 1), RGB(0, 2, 0), RGB(3, 4, 1), SUNLIT_GRASS, GREY(2), false}},
        {RGB(0, 0, 1), GREY(1), GREY(4), GREY(6), RGB(5, 3, 3), RGB(0, 1, 1),
         {RGB(2, 1, 3), RGB(1, 1, 2), RGB(4, 2, 4), GREY(4), GREY(2), true}},
        {GREY(1), RGB(0, 0, 1), RGB(0, 0, 2), RGB(0, 0, 3), RGB(5, 3, 1), RGB(0, 1, 3),
         {RGB(1, 3, 1), RGB(0, 2, 0), RGB(2, 4, 2), SUNLIT_GRASS, GREY(2), true}},
    };
    // clang-format on
    SiteLook look = sites[defend->site];
    switch (defend_weather(defend)) {
    case SKY_NIGHT:
        look.sky = look.ground = look.hills.shade = GREY(0);
        look.road = GREY(3);
        look.lit_road = GREY(5);
        look.sun = RGB(5, 5, 4);
        look.growth = look.hills.hatch = RGB(0, 1, 2);
        look.hills.line = look.hills.cap = RGB(1, 2, 3);
        look.hills.lit = GREY(2);
        break;
    case SKY_STORM:
        look.sky = GREY(2);
        look.sun = GREY(18);
        break;
    case SKY_FROST:
        look.sky = GREY(4);
        look.sun = look.hills.cap = GREY(22);
        look.growth = look.hills.hatch = RGB(1, 2, 3);
        look.hills.line = RGB(3, 4, 4);
        look.hills.lit = GREY(6);
        break;
    case SKY_GALE: look.sun = RGB(3, 4, 4); break;
    default: break;
    }
    if (raid_boss(defend))
        look.sky = BOSS_SKY;
    return look;
}

static void paint_sky(Canvas *canvas, const Chart *chart, const SiteLook *look, Weather weather)
{
    // clang-format off
    static const char *const signs[SKY_COUNT][2] = {
        [SKY_CLEAR] = {
            "  \\ | /\n"
            "-  .-.  -\n"
            "  (:::)",

            "   \\   |   /\n"
            " `.  .---.  .'\n"
            "--  /:::::\\  --\n"
            "   |:::::::|"},
        [SKY_NIGHT] = {
            " ,-,\n"
            "( (\n"
            " `-`",

            "  .--,\n"
            " / .'\n"
            "|  |\n"
            " \\ `.\n"
            "  `--'"},
        [SKY_GALE] = {
            " ~~~~~@\n"
            "~~gale~~@\n"
            "  ~~~@",

            "   ~~~~~~~~@\n"
            "~~~~ gale ~~~~@\n"
            "  ~~~~~~~~@\n"
            "     ~~~~~~~@"},
        [SKY_STORM] = {
            "  .--.-.\n"
            "(_storm__)\n"
            " ' /_ ' '",

            "     .--.\n"
            "  .-(    )--.\n"
            " (___storm___)\n"
            "  ' ' /_ ' '\n"
            " ' '   /' '"},
        [SKY_FROST] = {
            "  .--.-.\n"
            "(_frost__)\n"
            " *  *  *",

            "     .--.\n"
            "  .-(    )--.\n"
            " (___frost___)\n"
            "  *   *   *\n"
            "    *   *"},
    };
    // clang-format on
    int rows = chart->sky_rows;
    canvas_fill(canvas, 0, 0, canvas->width, rows, PAPER(look->sky), ' ');
    canvas_fill(canvas, 0, rows - 1, canvas->width, 1, look->growth, '_');
    for (int x = 0; weather == SKY_CLEAR && x < canvas->width; x++) /* lit from the sun's end */
        canvas_put(canvas, x, rows - 1,
                   colour_mix(look->sun, RGB(2, 1, 3), (double)x / canvas->width), '_');
    /* Clouds keep to the east, since the next wave stands in the west. */
    for (int x = canvas->width - 16; chart->large && weather == SKY_CLEAR && x > 70; x -= 29)
        canvas_sprite(canvas, x, relief_scatter(x, 0) % (rows - 3), RGB(1, 1, 2),
                      "   .--.__\n.-(      )-.\n`----------'");
    for (int y = 0; weather == SKY_NIGHT && y < rows - 1; y++)
        for (int x = 0; x < canvas->width; x++)
            if (relief_scatter(x, y) < 50)
                canvas_put(canvas, x, y, GREY(14), '.');
    Sprite sign = sprite_of(signs[weather][chart->large]);
    sprite_draw(canvas, &sign, sign.width / 2 + 1, rows - 1,
                look->sun | (weather == SKY_CLEAR ? BOLD : 0U), false);
}

/* Grass, trees or waves, on some of the level plots. A gun that is built there covers them. */
static void draw_growth(Canvas *canvas, const Chart *chart, const Defend *defend, Colour ink)
{
    static const char *const drawings[SITE_COUNT][2] = {
        {"\"", " .--.\n(    )\n `||'"}, {"", "  /\\\n //\\\\\n///\\\\\\\n  ||"}, {"~~", "~^~~^~"}};
    const Site *site = defend_site(defend);
    Sprite sprite = sprite_of(drawings[defend->site][chart->large]);
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        const Plot *near = &defend->land.plots[plot];
        int luck = relief_scatter(plot, defend->site);
        Vec3 place = vec_add(near->place, vec3(luck % 4 - 1, 0, luck % 3));
        ChartCell at = chart_ground(chart, place);
        bool level = site_height(site, place.x, place.z) < site_floor(site, place.x) + 0.4;
        if (level && (near->ground == GROUND_SEA || (plot_takes_gun(near) && luck < 600)))
            sprite_draw(canvas, &sprite, at.x, at.y, ink, false);
    }
}

/* It rises from the hill's south foot to behind its summit, so that its plots lie on its face. */
static Peak peak_of(const Chart *chart, const Site *site, const Hill *hill, bool craggy)
{
    bool island = site_is_sea(site);
    double girth = island ? 0.8 : craggy ? 0.95 : 1.2, back = island ? 0.6 : 0.4;
    ChartCell top =
        chart_ground(chart, vec3(hill->x, hill->height, hill->z - back * hill->radius_z));
    ChartCell foot = chart_ground(chart, vec3(hill->x, 0, hill->z + (1 - back) * hill->radius_z));
    Peak peak = {top.x, max_int(top.y, chart->sky_rows - 1), foot.y,
                 nearest_int(girth * hill->radius_x * chart->across)};
    /* A hill that is long from north to south would otherwise be drawn as a spire. */
    int tallest = (int)(peak.half_width * (craggy ? 0.62 : 0.4));
    int excess = max_int(peak.bottom - peak.top - tallest, 0);
    peak.bottom -= excess * 2 / 3;
    peak.top += excess / 3;
    return peak;
}

/* A smaller hill in front of the west (-1) or east (1) end of a peak, in percent of its size. */
static Peak spur_of(Peak peak, int side, int percent)
{
    int half = peak.half_width * percent / 100;
    return (Peak){peak.x + side * (peak.half_width - half),
                  peak.bottom - (peak.bottom - peak.top) * percent / 100, peak.bottom, half};
}

static void draw_hill(Canvas *canvas, const Chart *chart, const Site *site, const Hill *hill,
                      const ReliefLook *look)
{
    Peak peak = peak_of(chart, site, hill, look->craggy);
    relief_draw(canvas, peak, look);
    if (chart->large && look->craggy)
        relief_draw(canvas, spur_of(peak, 1, 33), look);
    if (chart->large)
        relief_draw(canvas, spur_of(peak, -1, 50), look);
    if (site_is_sea(site))
        canvas_fill(canvas, peak.x - peak.half_width, peak.bottom + 1, 2 * peak.half_width + 2, 1,
                    SURF_INK, '~');
}

static void draw_barge(Canvas *canvas, const Chart *chart, const Land *land, const Barge *barge)
{
    ChartCell bow = chart_ground(chart, land->plots[barge->plot].place);
    int half = nearest_int(chart->across * PLOT_WIDTH / 2 - 0.1), left = bow.x - half;
    int right = chart_ground(chart, land->plots[barge->plot + barge->length - 1].place).x + half;
    canvas_fill(canvas, left, bow.y, right - left + 1, 1, DECK_INK, '_');
    canvas_fill(canvas, left + 1, bow.y + 1, right - left - 1, 1, DECK_INK | PAPER(GREY(3)), '_');
    canvas_put(canvas, left, bow.y + 1, DECK_INK, '\\');
    canvas_put(canvas, right, bow.y + 1, DECK_INK, '/');
    canvas_text(canvas, (left + right) / 2 - 2, bow.y + 1, RGB(3, 2, 1), "barge");
}

void scenery_paint(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    const Site *site = defend_site(defend);
    SiteLook look = landscape_of(defend);
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, PAPER(look.ground), ' ');
    paint_sky(canvas, chart, &look, defend_weather(defend));
    draw_growth(canvas, chart, defend, look.growth);
    for (const Hill *hill = site->hills; hill->height > 0; hill++)
        draw_hill(canvas, chart, site, hill, &look.hills);
    for (const Barge *barge = site->barges; barge->length; barge++)
        draw_barge(canvas, chart, &defend->land, barge);
}

Colour scenery_road(const Defend *defend, bool lit)
{
    SiteLook look = landscape_of(defend);
    return lit ? look.lit_road : look.road;
}
