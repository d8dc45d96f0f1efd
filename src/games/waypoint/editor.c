#include "editor.h"

#include <stdlib.h>
#include <string.h>

static Waypoint *chosen(Editor *editor)
{
    return &editor->now.route.points[editor->now.chosen];
}

static bool home_is_chosen(const Editor *editor)
{
    return editor->has_home && editor->now.chosen == 0;
}

static bool refuse(Editor *editor, Refusal why)
{
    editor->refusal = why;
    return false;
}

void editor_open(Editor *editor, const Route *route)
{
    editor->now = (Draft){*route, route->count - 1};
    editor->cursor = chosen(editor)->spot;
    editor->grip = GRIP_NONE;
    editor->refusal = REFUSAL_NONE;
    editor->undo_count = 0;
}

static void remember(Editor *editor)
{
    if (editor->undo_count == UNDO_MAX) {
        editor->undo_count--;
        memmove(editor->history, editor->history + 1, (UNDO_MAX - 1) * sizeof *editor->history);
    }
    editor->history[editor->undo_count++] = editor->now;
}

static bool undo(Editor *editor)
{
    if (!editor->undo_count)
        return refuse(editor, REFUSAL_NO_UNDO);
    editor->now = editor->history[--editor->undo_count];
    editor->cursor = chosen(editor)->spot;
    return true;
}

/* Returns whether there is a waypoint under the cursor to choose. */
static bool choose_under_cursor(Editor *editor)
{
    int found = route_find(&editor->now.route, editor->cursor);
    if (found >= 0)
        editor->now.chosen = found;
    return found >= 0;
}

static bool lay(Editor *editor)
{
    if (editor->now.route.count >= editor->capacity)
        return refuse(editor, REFUSAL_FULL);
    remember(editor);
    Waypoint waypoint = {editor->cursor, chosen(editor)->gear};
    route_insert(&editor->now.route, ++editor->now.chosen, waypoint);
    return true;
}

static bool remove_chosen(Editor *editor)
{
    if (home_is_chosen(editor))
        return refuse(editor, REFUSAL_HOME);
    if (editor->now.route.count == 1)
        return refuse(editor, REFUSAL_LAST);
    remember(editor);
    route_remove(&editor->now.route, editor->now.chosen);
    editor->now.chosen = max_int(editor->now.chosen - 1, 0);
    return true;
}

static bool clear(Editor *editor)
{
    if (editor->now.route.count == 1)
        return false;
    remember(editor);
    editor->now.route.count = 1;
    editor->now.chosen = 0;
    return true;
}

static bool set_gear(Editor *editor, Gear gear)
{
    if (!editor->has_home || chosen(editor)->gear == gear)
        return false;
    remember(editor);
    chosen(editor)->gear = gear;
    return true;
}

/* A carried waypoint waits while the cursor crosses another, so no two ever share a square. */
static bool move_cursor(Editor *editor, int x, int y)
{
    editor->cursor = (Spot){clamp_int(x, 0, GRID_WIDTH - 1), clamp_int(y, 0, GRID_HEIGHT - 1)};
    if (!editor->grip || route_find(&editor->now.route, editor->cursor) >= 0)
        return false;
    if (home_is_chosen(editor)) {
        editor->grip = GRIP_NONE;
        return refuse(editor, REFUSAL_HOME);
    }
    if (editor->grip != GRIP_MOVED)
        remember(editor);
    editor->grip = GRIP_MOVED;
    chosen(editor)->spot = editor->cursor;
    return true;
}

static void choose_next(Editor *editor, bool backwards)
{
    int count = editor->now.route.count;
    editor->now.chosen = (editor->now.chosen + (backwards ? count - 1 : 1)) % count;
    editor->cursor = chosen(editor)->spot;
}

static bool on_act(Editor *editor)
{
    if (!choose_under_cursor(editor))
        return lay(editor);
    if (home_is_chosen(editor))
        return refuse(editor, REFUSAL_HOME);
    editor->grip = GRIP_HELD;
    return false;
}

/* Each of these keys first puts down whatever is being carried. */
static bool on_command(Editor *editor, const Input *input)
{
    Grip grip = editor->grip;
    editor->grip = GRIP_NONE;
    switch (input->key) {
    case K_ACT: return !grip && on_act(editor);
    case K_ESCAPE: return grip == GRIP_MOVED && undo(editor);
    case K_TAB: choose_next(editor, input->shift); return false;
    case K_ERASE:
    case 'x': choose_under_cursor(editor); return remove_chosen(editor);
    case '1':
    case '2':
    case '3': choose_under_cursor(editor); return set_gear(editor, (Gear)(input->key - '1'));
    case 'c': return clear(editor);
    case 'u': return undo(editor);
    default: editor->grip = grip; return false;
    }
}

static bool on_key(Editor *editor, const Input *input)
{
    int stride = input->shift ? CURSOR_LEAP : 1;
    int across = key_rightward(input->key);
    int down = key_downward(input->key);
    if (!across && !down)
        return on_command(editor, input);
    return move_cursor(editor, editor->cursor.x + across * stride,
                       editor->cursor.y + down * stride);
}

static bool on_click(Editor *editor, Spot spot, bool right_button)
{
    int was_chosen = editor->now.chosen;
    editor->grip = GRIP_NONE;
    editor->cursor = spot;
    if (right_button)
        return choose_under_cursor(editor) && remove_chosen(editor);
    if (choose_under_cursor(editor)) {
        editor->grip = editor->now.chosen == was_chosen ? GRIP_TAPPED : GRIP_HELD;
        return false;
    }
    /* Laying a waypoint and dragging it into place is one step to undo. */
    if (lay(editor))
        editor->grip = GRIP_MOVED;
    return editor->grip == GRIP_MOVED;
}

static bool on_release(Editor *editor)
{
    bool tapped = editor->grip == GRIP_TAPPED;
    editor->grip = GRIP_NONE;
    return tapped && set_gear(editor, (chosen(editor)->gear + 1) % GEAR_COUNT);
}

bool editor_step(Editor *editor, const Input *input)
{
    Spot mouse = {input->x < 0 ? -1 : input->x / 2, input->y - GRID_TOP};
    if (input->kind == INPUT_KEY || input->kind == INPUT_CLICK)
        editor->refusal = REFUSAL_NONE;
    switch (input->kind) {
    case INPUT_KEY: return on_key(editor, input);
    case INPUT_CLICK: return spot_on_grid(mouse) && on_click(editor, mouse, input->shift);
    case INPUT_DRAG: return editor->grip && move_cursor(editor, mouse.x, mouse.y);
    case INPUT_RELEASE: return on_release(editor);
    case INPUT_TICK: break;
    }
    return false;
}

bool editor_key_towards(const Editor *editor, Spot spot, Input *input)
{
    int across = spot.x - editor->cursor.x, down = spot.y - editor->cursor.y;
    if (abs(across) > abs(down))
        *input = input_key(across > 0 ? K_RIGHT : K_LEFT);
    else
        *input = input_key(down > 0 ? K_DOWN : K_UP);
    input->shift = max_int(abs(across), abs(down)) >= CURSOR_LEAP - 1;
    return across || down;
}

static void draft_fields(Draft *draft, const char *name, int index, Fields *fields)
{
    fields_enter(fields, name, index);
    route_fields(&draft->route, 1, fields);
    field_int(fields, "chosen", &draft->chosen, 0, draft->route.count - 1);
    fields_leave(fields);
}

void editor_fields(Editor *editor, Fields *fields)
{
    static const char *const grips[] = {"none", "held", "tapped", "moved", NULL};
    static const char *const refusals[] = {"none", "full", "home", "last", "no-undo", NULL};
    draft_fields(&editor->now, "route", -1, fields);
    field_int(fields, "cursor.x", &editor->cursor.x, 0, GRID_WIDTH - 1);
    field_int(fields, "cursor.y", &editor->cursor.y, 0, GRID_HEIGHT - 1);
    editor->grip = field_enum(fields, "grip", editor->grip, grips);
    editor->refusal = field_enum(fields, "refusal", editor->refusal, refusals);
    field_int(fields, "undos", &editor->undo_count, 0, UNDO_MAX);
    for (int i = 0; i < editor->undo_count; i++)
        draft_fields(&editor->history[i], "undo", i, fields);
}
