#include "editor.h"

#include <string.h>

#define EDITS_MAX 1000000

Move edit_at(int kind, int index, Spot spot)
{
    return (Move){.kind = kind, .args = {index, spot.x, spot.y}};
}

static void take(Editor *editor, Draft draft, bool replaced)
{
    editor->now = draft;
    editor->edits = editor->edits % EDITS_MAX + 1;
    editor->replaced = replaced;
}

static void remember(Editor *editor)
{
    if (editor->undo_count == UNDO_MAX) {
        editor->undo_count--;
        memmove(editor->history, editor->history + 1, (UNDO_MAX - 1) * sizeof *editor->history);
    }
    editor->history[editor->undo_count++] = editor->now;
}

void editor_open(Editor *editor, const Route *route)
{
    editor->undo_count = 0;
    take(editor, (Draft){*route, route->count - 1}, true);
}

void editor_replace(Editor *editor, const Route *route)
{
    remember(editor);
    take(editor, (Draft){*route, route->count - 1}, true);
}

/* The loop as the move leaves it: the same, if the move makes no sense. */
static Draft edited(const Editor *editor, const Move *move)
{
    Draft draft = editor->now;
    Route *route = &draft.route;
    int index = move->args[0], gear = move->args[1];
    Spot spot = {move->args[1], move->args[2]};
    bool exists = index >= 0 && index < route->count;
    bool loose = exists && (index || !editor->has_home);
    bool vacant = spot_on_grid(spot) && route_find(route, spot) < 0;
    if (move->kind == EDIT_LAY && exists && vacant && route->count < editor->capacity) {
        draft.edited = index + 1;
        route_insert(route, draft.edited, (Waypoint){spot, route->points[index].gear});
    } else if (move->kind == EDIT_CARRY && loose && vacant) {
        draft.edited = index;
        route->points[index].spot = spot;
    } else if (move->kind == EDIT_REMOVE && loose && route->count > 1) {
        draft.edited = max_int(index - 1, 0);
        route_remove(route, index);
    } else if (move->kind == EDIT_GEAR && editor->has_home && gear >= 0 && gear < GEAR_COUNT) {
        draft.edited = exists ? index : draft.edited;
        for (int i = 0; i < route->count; i++)
            if (i == index || index == EVERY_WAYPOINT)
                route->points[i].gear = (Gear)gear;
    } else if (move->kind == EDIT_CLEAR) {
        draft.edited = 0;
        route->count = 1;
    }
    return draft;
}

bool editor_move(Editor *editor, const Move *move)
{
    if (move->kind == EDIT_UNDO && editor->undo_count) {
        editor->undo_count--;
        take(editor, editor->history[editor->undo_count], true);
        return true;
    }
    Draft draft = edited(editor, move);
    if (route_equal(&draft.route, &editor->now.route))
        return false;
    if (move->kind != EDIT_CARRY || !move->args[3])
        remember(editor);
    take(editor, draft, false);
    return true;
}

static void draft_fields(Draft *draft, const char *name, int index, Fields *fields)
{
    fields_enter(fields, name, index);
    route_fields(&draft->route, 1, fields);
    field_int(fields, "chosen", &draft->edited, 0, draft->route.count - 1);
    fields_leave(fields);
}

void editor_fields(Editor *editor, Fields *fields)
{
    draft_fields(&editor->now, "route", -1, fields);
    if (fields_since(fields, 2)) {
        field_int(fields, "edits", &editor->edits, 1, EDITS_MAX);
        field_bool(fields, "replaced", &editor->replaced);
    } else {
        editor->edits = 1;
    }
    field_int(fields, "undos", &editor->undo_count, 0, UNDO_MAX);
    for (int i = 0; i < editor->undo_count; i++)
        draft_fields(&editor->history[i], "undo", i, fields);
}
