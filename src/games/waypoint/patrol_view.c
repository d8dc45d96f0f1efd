#include "patrol.h"
#include "plot.h"

static const Cell trail_looks[] = {
    [STEERING_SMOOTH] = {'o', CYAN}, [STEERING_SNAP] = {'x', MAGENTA}};

static void draw_path(const Route *route, Canvas *grid)
{
    for (int i = 0; i < route->count; i++) {
        Spot from = route->points[i].spot, to = route->points[(i + 1) % route->count].spot;
        canvas_line(grid, from.x * 2 + 1, from.y, to.x * 2 + 1, to.y, PLAIN, '.');
    }
}

static void draw_trail(const Trail *trail, Canvas *grid)
{
    for (int i = 0; i < trail->count; i++) {
        Cell look = trail_looks[trail->snapped[i]];
        canvas_put(grid, trail->x[i], trail->y[i], look.style, look.glyph);
    }
}

static void draw_waypoints(const Patrol *patrol, Canvas *grid)
{
    const Draft *draft = &patrol->editor.now;
    for (int i = 0; i < draft->route.count; i++) {
        Spot spot = draft->route.points[i].spot;
        bool target = i == patrol->drone.target;
        Style style = (target ? GREEN : PLAIN) | (i == draft->chosen ? REVERSE : BOLD);
        canvas_print(grid, spot.x * 2 - 1, spot.y, style, target ? "[%02d]" : "(%02d)", i + 1);
    }
}

static void draw_dials(const Patrol *patrol, Canvas *canvas)
{
    int y = GRID_TOP + GRID_HEIGHT;
    int compass = (nearest_int(patrol->drone.heading / DEGREE) + 90 + 360) % 360;
    int x = canvas_hint(canvas, 1, y, PLAIN, "{m} steering:");
    for (int way = 0; way < COUNT(trail_looks); way++) {
        Cell look = trail_looks[way];
        x = canvas_print(canvas, x + 1, y,
                         look.style | (way == (int)patrol->steering ? REVERSE : 0), " %c %s ",
                         look.glyph, patrol_steering_names[way]);
    }
    x = canvas_hint(canvas, x + 2, y, PLAIN, "{-} {+} speed ");
    x = canvas_print(canvas, x, y, BOLD, "%-2d", patrol->speed);
    x = canvas_hint(canvas, x + 2, y, PLAIN, "{[} {]} rate ");
    x = canvas_print(canvas, x, y, BOLD, "%-2d", patrol->rate);
    canvas_print(canvas, x + 2, y, PLAIN, "heading %03d", compass);
}

void patrol_draw(const void *state, Canvas *canvas)
{
    const Patrol *patrol = state;
    const char *refusal = plot_refusal(&patrol->editor);
    canvas_centre(
        canvas, 0, refusal ? RED | BOLD : PLAIN, "%s",
        refusal ? refusal
                : "Lay and drag waypoints as it flies. More speed or less rate swings it wide.");
    Canvas grid = plot_grid(canvas);
    canvas_box(&grid, 0, 0, grid.width, grid.height, BLUE);
    draw_path(&patrol->editor.now.route, &grid);
    draw_trail(&patrol->trail, &grid);
    draw_waypoints(patrol, &grid);
    plot_cursor(&grid, &patrol->editor);
    plot_drone(&grid, &patrol->drone);
    draw_dials(patrol, canvas);
}
