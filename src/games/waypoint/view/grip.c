#include "grip.h"

#include <limits.h>

#define NO_MOVE ((Move){0})

void gripper_follow(Gripper *gripper, const Editor *editor, bool watching)
{
    const Route *route = &editor->now.route;
    if (gripper->seen != editor->edits) {
        gripper->seen = editor->edits;
        gripper->chosen = editor->now.edited;
        if (watching || editor->replaced)
            *gripper = (Gripper){route->points[gripper->chosen].spot, gripper->chosen,
                                 .seen = editor->edits};
    }
    gripper->chosen = min_int(gripper->chosen, route->count - 1);
}

static bool home_is_chosen(const Gripper *gripper, const Editor *editor)
{
    return editor->has_home && gripper->chosen == 0;
}

static Move refuse(Gripper *gripper, EditRefusal why)
{
    gripper->refusal = why;
    gripper->grip = GRIP_NONE;
    return NO_MOVE;
}

/* Returns whether there is a waypoint under the cursor to choose. */
static bool choose_under_cursor(Gripper *gripper, const Editor *editor)
{
    int found = route_find(&editor->now.route, gripper->cursor);
    if (found >= 0)
        gripper->chosen = found;
    return found >= 0;
}

static Move lay(Gripper *gripper, const Editor *editor)
{
    if (editor->now.route.count >= editor->capacity)
        return refuse(gripper, REFUSAL_FULL);
    return edit_at(EDIT_LAY, gripper->chosen, gripper->cursor);
}

static Move remove_chosen(Gripper *gripper, const Editor *editor)
{
    if (home_is_chosen(gripper, editor))
        return refuse(gripper, REFUSAL_HOME);
    if (editor->now.route.count == 1)
        return refuse(gripper, REFUSAL_LAST);
    return (Move){.kind = EDIT_REMOVE, .args = {gripper->chosen}};
}

static Move set_gear(const Gripper *gripper, int gear)
{
    return (Move){.kind = EDIT_GEAR, .args = {gripper->chosen, gear}};
}

/* A carried waypoint waits while the cursor crosses another. */
static Move move_cursor(Gripper *gripper, const Editor *editor, Spot to)
{
    gripper->cursor = spot_clamped(to);
    if (!gripper->grip || route_find(&editor->now.route, gripper->cursor) >= 0)
        return NO_MOVE;
    if (home_is_chosen(gripper, editor))
        return refuse(gripper, REFUSAL_HOME);
    Move move = edit_at(EDIT_CARRY, gripper->chosen, gripper->cursor);
    move.args[3] = gripper->grip == GRIP_MOVED;
    gripper->grip = GRIP_MOVED;
    return move;
}

/* A hand that held one waypoint takes hold of the next, so that a loop is tuned with few keys.
 * Home cannot be carried, so only an empty hand that goes backwards stops there. */
static Move choose_next(Gripper *gripper, const Editor *editor, bool backwards, bool holding)
{
    const Route *route = &editor->now.route;
    int stride = backwards ? route->count - 1 : 1;
    gripper->chosen = (gripper->chosen + stride) % route->count;
    if ((holding || !backwards) && home_is_chosen(gripper, editor))
        gripper->chosen = stride % route->count;
    gripper->cursor = route->points[gripper->chosen].spot;
    gripper->grip = holding ? GRIP_HELD : GRIP_NONE;
    return NO_MOVE;
}

static Move on_act(Gripper *gripper, const Editor *editor)
{
    if (!choose_under_cursor(gripper, editor))
        return lay(gripper, editor);
    gripper->grip = GRIP_HELD;
    return home_is_chosen(gripper, editor) ? refuse(gripper, REFUSAL_HOME) : NO_MOVE;
}

/* Each of these keys first puts down whatever is being carried. */
static Move on_command(Gripper *gripper, const Editor *editor, const Input *input)
{
    Grip grip = gripper->grip;
    gripper->grip = GRIP_NONE;
    switch (input->key) {
    case K_ACT: return grip ? NO_MOVE : on_act(gripper, editor);
    case K_ESCAPE: return (Move){.kind = grip == GRIP_MOVED ? EDIT_UNDO : 0};
    case K_TAB: return choose_next(gripper, editor, input->shift, grip);
    case K_ERASE:
    case 'x': choose_under_cursor(gripper, editor); return remove_chosen(gripper, editor);
    case '1':
    case '2':
    case '3': choose_under_cursor(gripper, editor); return set_gear(gripper, input->key - '1');
    case 'c': return (Move){.kind = EDIT_CLEAR};
    case 'u':
        return editor->undo_count ? (Move){.kind = EDIT_UNDO} : refuse(gripper, REFUSAL_NO_UNDO);
    default: gripper->grip = grip; return NO_MOVE;
    }
}

/* Where a direction key takes the cursor. */
static Spot gripper_stepped(const Gripper *gripper, const Input *input)
{
    int stride = input->shift ? CURSOR_LEAP : 1;
    return spot_clamped((Spot){gripper->cursor.x + key_rightward(input->key) * stride,
                               gripper->cursor.y + key_downward(input->key) * stride});
}

static Move on_key(Gripper *gripper, const Editor *editor, const Input *input)
{
    return key_is_direction(input->key)
               ? move_cursor(gripper, editor, gripper_stepped(gripper, input))
               : on_command(gripper, editor, input);
}

static Move on_click(Gripper *gripper, const Editor *editor, Spot spot, bool right_button)
{
    int was_chosen = gripper->chosen;
    gripper->grip = GRIP_NONE;
    gripper->cursor = spot;
    bool on_waypoint = choose_under_cursor(gripper, editor);
    if (right_button)
        return on_waypoint ? remove_chosen(gripper, editor) : NO_MOVE;
    /* Laying a waypoint and dragging it into place is one step to undo. */
    gripper->grip = !on_waypoint                    ? GRIP_MOVED
                    : gripper->chosen == was_chosen ? GRIP_TAPPED
                                                    : GRIP_HELD;
    return on_waypoint ? NO_MOVE : lay(gripper, editor);
}

static Move on_release(Gripper *gripper, const Editor *editor)
{
    bool tapped = gripper->grip == GRIP_TAPPED;
    int gear = (int)editor->now.route.points[gripper->chosen].gear;
    gripper->grip = GRIP_NONE;
    if (!tapped)
        return NO_MOVE;
    gripper->slowing = gear == GEAR_FAST || (gear == GEAR_MEDIUM && gripper->slowing);
    return set_gear(gripper, gear + (gripper->slowing ? -1 : 1));
}

Move gripper_interpret(Gripper *gripper, const Editor *editor, const Sheet *sheet,
                       const Input *input)
{
    Spot mouse = sheet_square_at(sheet, input->x, input->y);
    if (input->kind == INPUT_KEY || input->kind == INPUT_CLICK)
        gripper->refusal = REFUSAL_NONE;
    switch (input->kind) {
    case INPUT_KEY: return on_key(gripper, editor, input);
    case INPUT_CLICK:
        return spot_on_grid(mouse) ? on_click(gripper, editor, mouse, input->shift) : NO_MOVE;
    case INPUT_DRAG: return gripper->grip ? move_cursor(gripper, editor, mouse) : NO_MOVE;
    case INPUT_RELEASE: return on_release(gripper, editor);
    default: return NO_MOVE;
    }
}

void gripper_fields(Gripper *gripper, Fields *fields)
{
    static const char *const grips[] = {"none", "held", "tapped", "moved", NULL};
    static const char *const refusals[] = {"none",    "full",      "home",      "last", "no-undo",
                                           "no-loop", "hint-cost", "no-errand", NULL};
    field_int(fields, "cursor.x", &gripper->cursor.x, 0, GRID_WIDTH - 1);
    field_int(fields, "cursor.y", &gripper->cursor.y, 0, GRID_HEIGHT - 1);
    gripper->grip = field_enum(fields, "grip", gripper->grip, grips);
    gripper->refusal = field_enum(fields, "refusal", gripper->refusal, refusals);
    if (fields_since(fields, 2)) {
        field_int(fields, "cursor.chosen", &gripper->chosen, 0, ROUTE_MAX - 1);
        field_int(fields, "cursor.seen", &gripper->seen, 0, INT_MAX);
    }
    if (fields_since(fields, 4))
        field_bool(fields, "cursor.slowing", &gripper->slowing);
}

const char *gripper_keys(const Gripper *gripper, const Editor *editor, const char *on_ground,
                         const char *on_waypoint)
{
    if (gripper->grip)
        return "{move} carry  {tab} next  {act} put down  {escape} put back";
    int found = route_find(&editor->now.route, gripper->cursor);
    return found >= (editor->has_home ? 1 : 0) ? on_waypoint : on_ground;
}

const char *gripper_refusal(const Gripper *gripper, const Editor *editor)
{
    static const char *const words[] = {
        [REFUSAL_FULL] = "No waypoints left. Move one, or delete one with {x} or a right click.",
        [REFUSAL_HOME] = "Home stays where it is, but {1} {2} {3} set the speed from it.",
        [REFUSAL_LAST] = "The last waypoint has to stay.",
        [REFUSAL_NO_UNDO] = "There is nothing to undo.",
        [REFUSAL_NO_LOOP] = "It has nowhere to fly yet. Click a house, or press {g} and {act}.",
        [REFUSAL_HINT_COST] =
            "Hints cost 200 each, the third star and this map's crown. {i} again takes one.",
        [REFUSAL_NO_ERRAND] = "The loop goes to every depot already. {tab} goes to its waypoints.",
    };
    /* The cursor starts at home, so this is what a newcomer's first key meets. */
    if (gripper->refusal == REFUSAL_HOME && editor->now.route.count == 1)
        return "Home stays where it is. Move off it with {move}, then lay a waypoint.";
    return words[gripper->refusal];
}
