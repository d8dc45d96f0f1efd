/* The courier's map, with the loop, its track and the drone. */
#include "courier.h"
#include "plot.h"

#define SPARKLE_TICKS 24

int courier_probed_tick(const Courier *courier)
{
    const Editor *editor = &courier->editor;
    bool timed = courier->map.guard_count || courier->map.has_gates;
    if (!timed || courier->phase != PHASE_EDITING ||
        route_find(&editor->now.route, editor->cursor) >= 0)
        return 0;
    return courier->trip.entered_at[editor->cursor.y][editor->cursor.x];
}

/* Gates and guards are shown at the moment that the player most needs to see. */
static int tick_shown(const Courier *courier)
{
    int probed = courier_probed_tick(courier);
    if (probed)
        return probed;
    return courier->phase == PHASE_FLYING || trip_crashed(&courier->trip) ? courier->trip.ticks : 0;
}

/* Each cell shows two dots of the track, one above the other. */
static void draw_track(const Courier *courier, Canvas *grid)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH * 2; x++) {
            int upper = courier->trip.dots[2 * y][x], lower = courier->trip.dots[2 * y + 1][x];
            int dot = upper ? upper : lower;
            if (!dot || (dot == DOT_GHOST && map_blocks(&courier->map, (Spot){x / 2, y}, 0)))
                continue;
            Style style = dot == DOT_GHOST ? RED : plot_gear_styles[dot - 1];
            canvas_put(grid, x, y, style, upper && lower ? ':' : upper ? '\'' : '.');
        }
}

static void draw_depots(const Courier *courier, Canvas *grid)
{
    for (int i = 0; i < courier->map.depot_count; i++) {
        int x = courier->map.depots[i].x * 2 - 1, y = courier->map.depots[i].y;
        int touched_at = courier->trip.touched_at[i];
        if (courier->phase == PHASE_FLYING && touched_at &&
            courier->clock < touched_at + SPARKLE_TICKS)
            canvas_sprite(grid, x - 1, y - 1, GREEN, "\\    /\n\n/    \\");
        canvas_text(grid, x, y, touched_at ? GREEN | REVERSE : YELLOW | REVERSE,
                    touched_at ? "[ok]" : "[DD]");
    }
}

static void draw_loop(const Courier *courier, Canvas *grid)
{
    const Draft *draft = &courier->editor.now;
    int marked = courier->phase == PHASE_FLYING ? courier->trip.drone.target : draft->chosen;
    for (int i = 0; i < draft->route.count; i++) {
        Waypoint point = draft->route.points[i];
        Style style = plot_gear_styles[point.gear] | (i == marked ? REVERSE : BOLD);
        int x = point.spot.x * 2;
        char gear = *route_gear_names[point.gear];
        if (i == 0)
            canvas_print(grid, x - 1, point.spot.y, style, "(H%c)", gear);
        else
            canvas_print(grid, x - (i > 9), point.spot.y, style, "%d%c", i, gear);
    }
}

static void draw_crash(const Courier *courier, Canvas *grid)
{
    static const char *const bursts[] = {"\n   \\|/\n   -*-\n   /|\\",
                                         "  . ' .\n . \\ / .\n'-  *  -'\n ' / \\ '\n  ' . '"};
    Spot cell = plot_cell(courier->trip.drone.place);
    int x = clamp_int(cell.x, 0, grid->width - 1), y = clamp_int(cell.y, 0, grid->height - 1);
    if (courier->phase == PHASE_FLYING) {
        bool late = courier->clock - courier->trip.ticks > LINGER_TICKS / 3;
        canvas_sprite(grid, x - 4, y - 2, RED | BOLD, bursts[late]);
    }
    /* The opposite of what it hit, so that it shows without colour. */
    canvas_put(grid, x, y, RED | BOLD | (canvas_at(grid, x, y).style & REVERSE ? 0 : REVERSE), '*');
}

static void draw_scene(const Courier *courier, Canvas *grid)
{
    int tick = tick_shown(courier);
    plot_terrain(grid, &courier->map, tick);
    draw_track(courier, grid);
    draw_depots(courier, grid);
    draw_loop(courier, grid);
    plot_guards(grid, &courier->map, tick);
    if (courier->phase == PHASE_EDITING)
        plot_cursor(grid, &courier->editor);
    if (trip_crashed(&courier->trip))
        draw_crash(courier, grid);
    else if (courier->phase == PHASE_FLYING)
        plot_drone(grid, &courier->trip.drone);
}

void courier_draw(const void *state, Canvas *canvas)
{
    const Courier *courier = state;
    if (courier->phase == PHASE_PICKING) {
        courier_draw_picker(courier, canvas);
        return;
    }
    Canvas grid = plot_grid(canvas);
    draw_scene(courier, &grid);
    courier_draw_panels(courier, canvas);
}
