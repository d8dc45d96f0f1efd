#include "plot.h"

const Style plot_gear_styles[] = {GREEN, CYAN, MAGENTA};

Canvas plot_grid(const Canvas *canvas)
{
    return canvas_view(canvas, 0, GRID_TOP, GRID_WIDTH * 2, GRID_HEIGHT);
}

Spot plot_cell(Vec3 place)
{
    return (Spot){nearest_int(2 * place.x + 0.5), nearest_int(place.y)};
}

/* A drone that has swung off the grid shows at the edge. */
void plot_drone(Canvas *grid, const Drone *drone)
{
    static const struct {
        int x, y;
        char glyph;
    } noses[] = {{1, 0, '>'},  {1, 1, '\\'},   {0, 1, 'v'},  {-1, 1, '/'},
                 {-1, 0, '<'}, {-1, -1, '\\'}, {0, -1, '^'}, {1, -1, '/'}};
    int eighth = (nearest_int(drone->heading / (PI / 4)) + COUNT(noses)) % COUNT(noses);
    Spot cell = plot_cell(drone->place);
    int x = clamp_int(cell.x, 0, grid->width - 1), y = clamp_int(cell.y, 0, grid->height - 1);
    canvas_put(grid, x + noses[eighth].x, y + noses[eighth].y, PLAIN, noses[eighth].glyph);
    canvas_put(grid, x, y, REVERSE, '@');
}

void plot_cursor(Canvas *grid, const Editor *editor)
{
    int x = editor->cursor.x * 2, y = editor->cursor.y;
    canvas_put(grid, x - 1, y, REVERSE, editor->grip ? '<' : '>');
    canvas_put(grid, x + 2, y, REVERSE, editor->grip ? '>' : '<');
}

const char *plot_editor_keys(const Editor *editor, const char *on_ground, const char *on_waypoint)
{
    if (editor->grip)
        return "{move} carry it  {act} put it down  {escape} put it back";
    int found = route_find(&editor->now.route, editor->cursor);
    return found >= (editor->has_home ? 1 : 0) ? on_waypoint : on_ground;
}

const char *plot_refusal(const Editor *editor)
{
    static const char *const words[] = {
        [REFUSAL_FULL] = "No waypoints left. Move one, or delete one with {x} or a right click.",
        [REFUSAL_HOME] = "Home stays where it is, but {1} {2} {3} set the speed from it.",
        [REFUSAL_LAST] = "The last waypoint has to stay.",
        [REFUSAL_NO_UNDO] = "There is nothing to undo.",
    };
    /* The cursor starts at home, so this is what a newcomer's first key meets. */
    if (editor->refusal == REFUSAL_HOME && editor->now.route.count == 1)
        return "Home stays where it is. Move off it with {move}, then lay a waypoint.";
    return words[editor->refusal];
}
