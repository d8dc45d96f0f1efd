#include "scenery.h"

#include "climate.h"
#include "sprites.h"
#include "ttyarcade/solids.h"

#define IRON GREY(5)

static void fill_sun(Canvas *canvas, int x, int y, bool large, Colour colour)
{
    for (int row = -large; row <= large; row++) {
        int half = !large ? 1 : row ? 2 : 3;
        for (int column = x - half; column <= x + half; column++)
            canvas_put(canvas, column, y + row, RGB(5, 3, 0) | PAPER(colour),
                       canvas_at(canvas, column, y + row).glyph);
    }
}

/* The sun, the moon, or the weather. */
static Sprite sign_of(Weather weather, bool large)
{
    // clang-format off
    static const char *const signs[SKY_COUNT][2] = {
        [SKY_CLEAR] = {
            "  \\ | /\n"
            "-- (O) --\n"
            "  / | \\",

            "   \\  |  /\n"
            "    .---.\n"
            "-- (     ) --\n"
            "    `---'\n"
            "   /  |  \\"},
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
            "~~~~~~~~@\n"
            "  ~~~@",

            "   ~~~~~~~~@\n"
            "~~~~~~~~~~~~~~@\n"
            "  ~~~~~~~~@\n"
            "     ~~~~~~~@"},
        [SKY_STORM] = {
            "  .--.-.\n"
            "(________)\n"
            " ' /_ ' '",

            "     .--.\n"
            "  .-(    )--.\n"
            " (___________)\n"
            "  ' ' /_ ' '\n"
            " ' '   /' '"},
        [SKY_FROST] = {
            "  .--.-.\n"
            "(________)\n"
            " *  *  *",

            "     .--.\n"
            "  .-(    )--.\n"
            " (___________)\n"
            "  *   *   *\n"
            "    *   *"},
    };
    // clang-format on
    return sprite_of(signs[weather][large]);
}

static void paint_sky(Canvas *canvas, const Chart *chart, const Climate *climate)
{
    int rows = chart->sky_rows;
    Weather weather = climate->weather;
    canvas_fill(canvas, 0, 0, canvas->width, rows, PAPER(climate->sky), ' ');
    canvas_fill(canvas, 0, rows - 1, canvas->width, 1, climate->ground | PAPER(climate->haze), '_');
    /* Clouds keep to the east, since the next wave stands in the west. */
    Sprite cloud =
        sprite_of(chart->large ? "   .--.__\n _(      )_\n(__________)" : " .--._\n(_____)");
    for (int x = canvas->width - cloud.width; weather == SKY_CLEAR && 3 * x > 2 * canvas->width;
         x -= 5 * cloud.width / 2)
        sprite_draw(canvas, &cloud, x, rows - 2, GREY(16), false);
    for (int y = 0; weather == SKY_NIGHT && y < rows - 1; y++)
        for (int x = 0; x < canvas->width; x++)
            if (relief_scatter(x, y) < 50)
                canvas_put(canvas, x, y, GREY(14), '.');
    Sprite sign = sign_of(weather, chart->large);
    sprite_draw(canvas, &sign, sign.width / 2 + 1, rows - 1, climate->sun, false);
    if (weather == SKY_CLEAR)
        fill_sun(canvas, sign.width / 2 + 1, rows - 1 - sign.height / 2, chart->large,
                 climate->sun);
}

static bool is_by_a_route(const Land *land, Vec3 place)
{
    for (const Track *track = land->tracks; track < land->tracks + ROUTE_COUNT; track++)
        for (int i = 0; i < track->count; i++)
            if (fabs(track->steps[i].x - place.x) < 3 && fabs(track->steps[i].z - place.z) < 4)
                return true;
    return false;
}

/* Trees or waves, between some of the level plots. */
static void draw_growth(Canvas *canvas, const Chart *chart, const Defend *defend, Colour colour)
{
    static const char *const drawings[SITE_COUNT][2] = {
        {"", "  /\\\n /  \\\n/____\\\n  II"}, {"", "\\\\|//"}, {"", "~~ ~~~"}};
    const Site *site = defend_site(defend);
    Sprite sprite = sprite_of(drawings[defend->site][chart->large]);
    int between = nearest_int(chart->across * PLOT_WIDTH / 2);
    if (sprite.height > 1)
        sprite.body = colour_shade(colour, -1) | PAPER(colour);
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        const Plot *near = &defend->land.plots[plot];
        int luck = relief_scatter(plot, defend->site);
        ChartCell at = chart_ground(chart, near->place);
        bool level =
            site_height(site, near->place.x, near->place.z) < site_floor(site, near->place.x) + 0.4;
        Vec3 middle = vec_add(near->place, vec3(PLOT_WIDTH / 2.0, 0, -3));
        if (level && luck < 450 && !is_by_a_route(&defend->land, middle) &&
            (near->ground == GROUND_SEA || near->ground == GROUND_FIRM))
            sprite_draw(canvas, &sprite, at.x + between, at.y - 1, colour, false);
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
                      const Climate *climate)
{
    ReliefLook plain = climate->hills;
    plain.top = 0;
    /* On a small round hill the top would be a bright box behind the guns. */
    const ReliefLook *look = chart->large || plain.craggy ? &climate->hills : &plain;
    Peak peak = peak_of(chart, site, hill, look->craggy);
    relief_draw(canvas, peak, look);
    if (!climate->beach)
        relief_draw_foot(canvas, peak, look, chart->large ? 3 : !look->craggy);
    if (chart->large && climate->beach)
        relief_draw(canvas, spur_of(peak, -1, 50), &plain);
    if (climate->beach)
        canvas_fill(canvas, peak.x - peak.half_width, peak.bottom, 2 * peak.half_width + 2, 1,
                    GREY(17) | PAPER(climate->beach), '~');
}

static void draw_barge(Canvas *canvas, const Chart *chart, const Land *land, const Barge *barge)
{
    ChartCell bow = chart_ground(chart, land->plots[barge->plot].place);
    int half = nearest_int(chart->across * PLOT_WIDTH / 2 - 0.1), left = bow.x - half;
    int right = chart_ground(chart, land->plots[barge->plot + barge->length - 1].place).x + half;
    Style hull = GREY(16) | PAPER(IRON);
    canvas_fill(canvas, left, bow.y, right - left + 1, 1, IRON | PAPER(GREY(11)), '_');
    canvas_fill(canvas, left, bow.y + 1, right - left, 1, hull, '_');
    canvas_put(canvas, left, bow.y + 1, hull, '\\');
    canvas_put(canvas, right, bow.y + 1, hull, '/');
}

void scenery_paint(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    const Site *site = defend_site(defend);
    Climate climate = climate_of(defend);
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, PAPER(climate.ground), ' ');
    paint_sky(canvas, chart, &climate);
    draw_growth(canvas, chart, defend, climate.growth);
    for (const Hill *hill = site->hills; hill->height > 0; hill++)
        draw_hill(canvas, chart, site, hill, &climate);
    for (const Barge *barge = site->barges; barge->length; barge++)
        draw_barge(canvas, chart, &defend->land, barge);
}
