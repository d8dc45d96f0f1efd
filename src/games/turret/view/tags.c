#include "tags.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "emplacement.h"
#include "livery.h"
#include "routes.h"

#define NEWS_ROWS 1 /* at the bottom, which may be written over */

/* What it costs to cover a cell, against a column further from the route's entrance. */
enum {
    COST_ROW = 4,
    COST_ROAD = 3,
    COST_PLOT = 8,
    COST_GUN = 200,
    COST_TAG = 255,
    COST_CURSOR = UINT16_MAX
};
#define SEARCH_ROWS 8
#define TAG_GAP 5 /* columns, so that two never read as one */
#define ENTRANCE_STEPS 16

typedef struct {
    Canvas *canvas;
    const Chart *chart;
    uint16_t costs[FIELD_HEIGHT_MAX][FIELD_WIDTH_MAX];
} Board;

static void reserve(Board *board, int left, int top, int width, int height, uint16_t cost)
{
    for (int y = max_int(top, 0); y < min_int(top + height, board->canvas->height); y++)
        for (int x = max_int(left, 0); x < min_int(left + width, board->canvas->width); x++)
            board->costs[y][x] = (uint16_t)max_int(board->costs[y][x], cost);
}

static void reserve_gun(Board *board, int plot, uint16_t cost)
{
    int large = board->chart->large;
    ChartCell at = chart_ground(board->chart, board->chart->land->plots[plot].place);
    reserve(board, at.x - 4 - 2 * large, at.y - 1 - 2 * large, 9 + 4 * large, 2 + 3 * large, cost);
}

static void reserve_field(Board *board, const Defend *defend, int cursor)
{
    int large = board->chart->large;
    for (int route = 0; route < ROUTE_COUNT; route++) {
        const Track *track = &defend->land.tracks[route];
        for (int i = 0; routes_is_surveyed(defend, route) && i < track->count; i++) {
            ChartCell at = chart_ground(board->chart, track->steps[i]);
            reserve(board, at.x - 1 - large, at.y - large, 3 + 2 * large, 1 + large, COST_ROAD);
        }
    }
    for (const Plot *plot = defend->land.plots; plot < defend->land.plots + PLOT_COUNT; plot++) {
        ChartCell at = chart_ground(board->chart, plot->place);
        if (plot_takes_gun(plot))
            reserve(board, at.x - 1, at.y, 3, 1, COST_PLOT);
    }
    for (int i = 0; i < defend->tower_count; i++)
        reserve_gun(board, defend->towers[i].plot, COST_GUN);
    reserve_gun(board, cursor, COST_CURSOR);
}

/* From one end of a tag, to the nearest of its route's first steps. True if that is its
 * left end. */
static bool point_at_route(Board *board, int route, ChartCell tag, int length)
{
    ChartCell way = {0};
    int least = INT_MAX;
    for (int i = 0; i < ENTRANCE_STEPS; i++) {
        ChartCell at = chart_ground(board->chart, board->chart->land->tracks[route].steps[i]);
        ChartCell gap = {at.x - clamp_int(at.x, tag.x, tag.x + length), at.y - tag.y};
        if (at.y >= board->chart->sky_rows && abs(gap.x) + 2 * abs(gap.y) < least) {
            least = abs(gap.x) + 2 * abs(gap.y);
            way = gap;
        }
    }
    bool level = abs(way.x) > 2 * abs(way.y);
    canvas_put(board->canvas, way.x > 0 ? tag.x + length : tag.x - 1, tag.y,
               RGB(0, 0, 0) | PAPER(GREY(20)) | BOLD, level ? "<>"[way.x > 0] : "^v"[way.y > 0]);
    return way.x <= 0;
}

/* Clears the cheapest place by a route's entrance for so long a tag, and keeps others off it. */
static ChartCell clear_tag(Board *board, int route, int length)
{
    const Chart *chart = board->chart;
    length++; /* for a space by its pointer */
    ChartCell gate = chart_ground(chart, chart->land->tracks[route].steps[GATE_STEPS]), best = gate;
    int least = INT_MAX, lowest = min_int(gate.y + SEARCH_ROWS, chart->height - 1 - NEWS_ROWS);
    for (int y = max_int(gate.y - SEARCH_ROWS, chart->sky_rows); y <= lowest; y++)
        for (int x = max_int(min_int(gate.x, chart->width - 1) - length, 1);
             x + length < chart->width; x++) {
            int cost = COST_ROW * abs(y - gate.y) + (y > gate.y) +
                       max_int(max_int(x - gate.x, gate.x - x - length), 0);
            for (int i = -1; i <= length && cost < least; i++)
                cost += board->costs[y][x + i];
            if (cost < least) {
                least = cost;
                best = (ChartCell){x, y};
            }
        }
    reserve(board, best.x - TAG_GAP, best.y, length + 2 * TAG_GAP, 1, COST_TAG);
    canvas_fill(board->canvas, best.x - 1, best.y, length + 2, 1, PAPER(SLATE), ' ');
    best.x += point_at_route(board, route, best, length);
    return best;
}

static void draw_openings(Board *board, const Defend *defend)
{
    for (int route = 0; route < ROUTE_COUNT; route++) {
        int opens = defend_route_opens(defend, route);
        if (opens <= defend->wave || opens >= WAVE_COUNT || !routes_is_surveyed(defend, route))
            continue;
        char text[32];
        int length = snprintf(text, sizeof text, "new route in wave %d", opens + 1);
        ChartCell at = clear_tag(board, route, length);
        canvas_text(board->canvas, at.x, at.y, DIM, text);
    }
}

static int cost_of_row(const Board *board, int left, int y, int width)
{
    const Chart *chart = board->chart;
    if (left < 0 || left + width > chart->width || y < chart->sky_rows ||
        y >= chart->height - NEWS_ROWS)
        return INT_MAX;
    int cost = 0;
    for (int x = left; x < left + width; x++)
        cost += board->costs[y][x];
    return cost;
}

/* Beside, under or over its gun, wherever it covers least. */
static void draw_tip(Board *board, TiltTip tip)
{
    const Chart *chart = board->chart;
    ChartCell at = chart_ground(chart, chart->land->plots[tip.plot].place);
    char text[32];
    int length = snprintf(text, sizeof text, " tilt saves %d hull ", tip.saves);
    int aside = 5 + 2 * chart->large, under = 1 + chart->large, over = -2 - 2 * chart->large;
    const struct {
        int x, y; /* of its pointer, from the gun's foot */
        char pointer;
        bool leftward;
    } spots[] = {{aside, -1, '<', false}, {-aside, -1, '>', true}, {aside, 0, '<', false},
                 {-aside, 0, '>', true},  {0, under, '^', false},  {0, under, '^', true},
                 {0, over, 'v', false},   {0, over, 'v', true}};
    int best = 0, least = INT_MAX;
    for (int i = 0; i < COUNT(spots); i++) {
        int cost = cost_of_row(board, at.x + spots[i].x - spots[i].leftward * length,
                               at.y + spots[i].y, length + 1);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    int x = at.x + spots[best].x, y = at.y + spots[best].y;
    int left = spots[best].leftward ? x - length : x + 1;
    Style style = RGB(0, 0, 0) | PAPER(style_ink(JACK_INK)) | BOLD;
    canvas_put(board->canvas, x, y, style, spots[best].pointer);
    canvas_text(board->canvas, left, y, style, text);
    reserve(board, left - 2, y, length + 4, 1, COST_TAG);
}

void tags_draw(Canvas *canvas, const Chart *chart, const Defend *defend, int cursor, TiltTip tip)
{
    const Wave *wave = defend_next_wave(defend);
    int used = defend_routes_in_use(defend), named[ROUTE_COUNT] = {0}; /* a bit for each breed */
    bool several = used & (used - 1); /* on one route, the horizon has named them all */
    for (int i = 0; several && i < wave_flights(wave); i++)
        named[defend_route(defend, defend->wave, i)] |= 1 << wave->flights[i].breed;
    Board board = {.canvas = canvas, .chart = chart};
    Canvas nowhere = canvas_view(canvas, 0, 0, 0, 0); /* only measures */
    reserve_field(&board, defend, cursor);
    if (tip.saves)
        draw_tip(&board, tip);
    for (int route = 0; route < ROUTE_COUNT; route++) {
        if (!named[route])
            continue;
        int length = livery_name_all(&nowhere, 0, 0, defend_site(defend), named[route]) - 1;
        ChartCell at = clear_tag(&board, route, length);
        livery_name_all(canvas, at.x, at.y, defend_site(defend), named[route]);
    }
    draw_openings(&board, defend);
}
