#include "scenery.h"

#include "climate.h"
#include "sprites.h"
#include "ttyarcade/solids.h"

#define IRON RGB(2, 1, 1)
#define PLANKS RGB(3, 2, 1)
#define SHORE (-0.7) /* a height: low enough that the whole of a gun stands on land */

/* It is rising, so the horizon cuts it. */
static void draw_sun(Canvas *canvas, const Chart *chart, Colour colour)
{
    Sprite sun = sprite_of(chart->large ? "    _.---._\n  /         \\\n |           |"
                                        : "  \\ _ /\n-- (_) --");
    if (chart->large)
        sun.body = colour_shade(colour, 1) | PAPER(colour);
    sprite_draw(canvas, &sun, sun.width / 2 + 2, chart->sky_rows - 1, colour, false);
}

/* A line of far peaks. */
static void draw_skyline(Canvas *canvas, const Chart *chart, Colour colour)
{
    static const char *const peaks[2][3] = {
        {"/\\", ".-.", "/\\/\\"},
        {"  /\\\n /  \\/\\\n/    \\ \\", "  _.-._\n.'     '.", " /\\_\n/   \\"}};
    int y = chart->sky_rows - 1;
    canvas_fill(canvas, 0, y, canvas->width, 1, colour, '_');
    for (int x = canvas->width / 4; x < canvas->width;) {
        Sprite peak = sprite_of(peaks[chart->large][relief_scatter(x, 0) % COUNT(*peaks)]);
        sprite_draw(canvas, &peak, x, y, colour, false);
        x += (chart->large ? 10 : 5) + relief_scatter(x, 1) % 7;
    }
}

/* The moon, or the weather. */
static Sprite sign_of(Weather weather, bool large)
{
    // clang-format off
    static const char *const signs[SKY_COUNT][2] = {
        [SKY_NIGHT] = {
            " .-.\n"
            " `-'",

            "  .--,\n"
            " / .'\n"
            "|  |\n"
            " \\ `.\n"
            "  `--'"},
        [SKY_GALE] = {
            "~~~~~~~~@\n"
            "  ~~~@",

            "   ~~~~~~~~@\n"
            "~~~~~~~~~~~~~~@\n"
            "  ~~~~~~~~@\n"
            "     ~~~~~~~@"},
        [SKY_STORM] = {
            "(_.--.-._)\n"
            " ' /_ ' '",

            "     .--.\n"
            "  .-(    )--.\n"
            " (___________)\n"
            "  ' ' /_ ' '\n"
            " ' '   /' '"},
        [SKY_FROST] = {
            "(_.--.-._)\n"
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
    for (int y = 0; y < rows; y++)
        canvas_fill(canvas, 0, y, canvas->width, 1, PAPER(climate_sky(climate, y + 1, rows + 1)),
                    ' ');
    for (int y = 0; weather == SKY_NIGHT && y < rows - 1; y++)
        for (int x = 0; x < canvas->width; x++)
            if (relief_scatter(x, y) < 50)
                canvas_put(canvas, x, y, GREY(14), '.');
    if (!climate->beach)
        draw_skyline(canvas, chart, colour_shade(climate->sky[SKY_BANDS - 1], -1));
    if (weather == SKY_CLEAR) {
        draw_sun(canvas, chart, climate->sun);
        return;
    }
    Sprite sign = sign_of(weather, chart->large);
    sprite_draw(canvas, &sign, sign.width / 2 + 1, rows - 1, climate->sun, false);
}

static bool is_by_a_route(const Land *land, Vec3 place)
{
    for (const Track *track = land->tracks; track < land->tracks + ROUTE_COUNT; track++)
        for (int i = 0; i < track->count; i++)
            if (fabs(track->steps[i].x - place.x) < 3 && fabs(track->steps[i].z - place.z) < 4)
                return true;
    return false;
}

static bool is_open_ground(const Defend *defend, Vec3 place)
{
    const Site *site = defend_site(defend);
    return site_height(site, place.x, place.z) < fmax(site_floor(site, place.x) + 0.4, -0.2) &&
           !is_by_a_route(&defend->land, place);
}

/* Woods and grass, or waves. They keep between the plots, and clear of the routes. Small ones have
 * no strokes, which would pass for barrels. */
static void draw_growth(Canvas *canvas, const Chart *chart, const Defend *defend, Colour colour)
{
    enum { KINDS = 4 };
    // clang-format off
    static const char *const drawings[SITE_COUNT][2][KINDS] = {
        {{" ^\n^^^", " ^\n^^^", "\"", ",,"},
         {"  /\\\n //\\\\\n///\\\\\\\n  ||", " /\\\n//\\\\\n ||", "\\|/", ",,"}},
        {{"Y", "\"", "..", ",,"},
         {"| | \n|_| |\n  |_|\n  |", "\\\\|//", "(_|_)\n  |", ",,"}},
        {{"~~", "~", "~~~", "~"}, {"~~ ~~~", "~~", "_.-~-._", "~~~"}}};
    // clang-format on
    int down = chart->large ? 3 : 2;
    for (int y = chart->sky_rows + down; y < canvas->height; y += down)
        for (int column = 0; column <= PLOT_COLUMNS; column++) {
            Vec3 place = {column * PLOT_WIDTH, 0, (y - chart->sky_rows) / chart->down};
            int x = chart_ground(chart, place).x, luck = relief_scatter(column, y);
            Sprite sprite = sprite_of(drawings[defend->site][chart->large][luck % KINDS]);
            if (luck < (chart->large ? 550 : 400) && is_open_ground(defend, place))
                sprite_draw(canvas, &sprite, x + luck % 3 - 1, y, colour, false);
        }
}

/* It rises from the hill's south foot to behind its summit, so that its plots lie on its face. */
static Peak peak_of(const Chart *chart, const Site *site, const Hill *hill)
{
    bool island = site_is_sea(site);
    double girth = island ? 0.66 : 1, back = island ? 0.7 : 0.6;
    ChartCell top =
        chart_ground(chart, vec3(hill->x, hill->height, hill->z - back * hill->radius_z));
    ChartCell foot = chart_ground(chart, vec3(hill->x, 0, hill->z + (1 - back) * hill->radius_z));
    Peak peak = {top.x, max_int(top.y, chart->sky_rows), foot.y,
                 nearest_int(girth * hill->radius_x * chart->across), chart->large};
    /* A hill that is long from north to south would otherwise be drawn as a spire. */
    int tallest = (int)(peak.half_width * 0.5);
    int excess = max_int(peak.bottom - peak.top - tallest, 0);
    peak.bottom -= excess - excess / 3;
    peak.top += excess / 3;
    return peak;
}

static bool is_ashore(const Chart *chart, const Site *site, int x, int y)
{
    return site_height(site, (x + 0.5) / chart->across, (y - chart->sky_rows) / chart->down) >
           SHORE;
}

/* Each island's true extent, as sand in surf, which a small picture has only in front. */
static void draw_beaches(Canvas *canvas, const Chart *chart, const Site *site,
                         const Climate *climate)
{
    for (int y = chart->sky_rows; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (is_ashore(chart, site, x, y))
                canvas_put(canvas, x, y, colour_shade(climate->beach, 1) | PAPER(climate->beach),
                           chart->large && relief_scatter(x, y) < 150 ? '.' : ' ');
            else if (is_ashore(chart, site, x, y - 1) ||
                     (chart->large &&
                      (is_ashore(chart, site, x - 2, y) || is_ashore(chart, site, x + 2, y))))
                canvas_put(canvas, x, y, climate->rut, '~');
}

static void draw_barge(Canvas *canvas, const Chart *chart, const Land *land, const Barge *barge)
{
    ChartCell bow = chart_ground(chart, land->plots[barge->plot].place);
    int half = nearest_int(chart->across * PLOT_WIDTH / 2 - 0.1), left = bow.x - half;
    int right = chart_ground(chart, land->plots[barge->plot + barge->length - 1].place).x + half;
    Style hull = GREY(4) | PAPER(IRON);
    canvas_fill(canvas, left, bow.y, right - left + 1, 1, IRON | PAPER(PLANKS), '_');
    canvas_fill(canvas, left, bow.y + 1, right - left, 1, hull, '_');
    for (int x = left + 3; chart->large && x < right - 1; x += 4) /* its fenders */
        canvas_put(canvas, x, bow.y + 1, hull, 'o');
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
    if (site_is_sea(site))
        draw_beaches(canvas, chart, site, &climate);
    for (const Hill *hill = site->hills; hill->height > 0; hill++)
        relief_draw(canvas, peak_of(chart, site, hill), &climate.hills);
    for (const Barge *barge = site->barges; barge->length; barge++)
        draw_barge(canvas, chart, &defend->land, barge);
}
