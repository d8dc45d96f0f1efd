#include "ttyarcade/saved.h"

#include <limits.h>
#include <stdio.h>

static void option_fields(const Mode *mode, Setup *setup, Fields *fields)
{
    fields_enter(fields, "option", -1);
    for (int i = 0; i < mode_option_count(mode); i++) {
        const Option *option = &mode->options[i];
        int *value = &setup->options[i];
        if (!fields_since(fields, option->since))
            *value = option->usual;
        else if (option->choices)
            *value = (int)field_enum(fields, option->name, (unsigned)*value, option->choices);
        else
            field_int(fields, option->name, value, option->low, option->high);
    }
    fields_leave(fields);
}

static bool mode_field(Request *request, Fields *fields)
{
    const char *names[MODE_MAX + 1] = {0};
    for (int i = 0; i < game_mode_count(request->game); i++)
        names[i] = request->game->modes[i].name;
    int asked = request->setup.mode;
    request->setup.mode = (int)field_enum(fields, "mode", (unsigned)asked, names);
    return fields_require(fields, request->daily || request->setup.mode == asked,
                          "it is of another mode");
}

static void saved_fields(void *context, Fields *fields)
{
    Saved *saved = context;
    Request *request = &saved->request;
    if (!field_format(fields) || !mode_field(request, fields))
        return;
    field_u64(fields, "seed", &request->setup.seed);
    field_bool(fields, "seeded", &request->seeded);
    field_bool(fields, "custom", &request->custom);
    field_int(fields, "daily", &request->daily, 0, 99991231);
    field_int(fields, "level", &request->setup.level, 0, request_mode(request)->levels);
    if (fields_since(fields, 2)) {
        field_int(fields, "challenge", &request->setup.challenge, 0, DAY_MAX);
        field_bool(fields, "practice", &saved->practice);
        field_int(fields, "lag", &saved->lag, 0, LAG_SETTING_MAX);
        field_int(fields, "returns", &saved->returns, 0, INT_MAX - 1);
    }
    option_fields(request_mode(request), &request->setup, fields);
    if (!saved->match.state)
        match_init(&saved->match, request->game, request->setup.mode);
    match_fields(&saved->match, fields);
}

bool saved_write(Saved *saved, Buffer *out, Error *error)
{
    return fields_write(saved_fields, saved, out, error);
}

bool saved_read(void *saved, const char *text, size_t size, Error *error)
{
    const Request *asked = &((Saved *)saved)->request;
    Saved read = {
        .request = {.game = asked->game, .setup.mode = asked->setup.mode, .daily = asked->daily}};
    if (!fields_read(saved_fields, &read, text, size, error)) {
        match_free(&read.match);
        return false;
    }
    *(Saved *)saved = read;
    return true;
}

bool saved_open(Saved *saved, Slot *slot, const Places *places, Error *warning)
{
    Request asked = saved->request;
    /* The challenge's mode changes from day to day, and its slot must not. */
    const Mode *mode = asked.setup.challenge ? asked.game->modes : request_mode(&asked);
    char name[64];
    snprintf(name, sizeof name, "%s-%s%s.save", asked.game->name, mode->name,
             asked.daily ? "-daily" : "");
    if (!slot_open(slot, places->data, name, saved_read, saved, warning))
        return false;
    if (!receipt_exists(places->board, slot->owner))
        return true;
    match_free(&saved->match);
    *saved = (Saved){.request = asked};
    return false;
}

/* Where a save cannot be removed, a receipt on the board shows that its game is over. */
bool saved_strike(Slot *slot, const Places *places)
{
    SlotResult result = slot_clear(slot);
    slot->self++; /* the receipt must not fit the next game */
    return result == SLOT_FAILED ? receipt_take(places->board, slot->owner) : result == SLOT_DONE;
}

bool progress_read(void *progress, const char *text, size_t size, Error *error)
{
    Progress read = {0};
    if (!fields_read(progress_fields, &read, text, size, error))
        return false;
    *(Progress *)progress = read;
    return true;
}

typedef struct {
    char text[64];
} ProgressName;

static ProgressName progress_name(const Game *game, const Mode *mode)
{
    ProgressName name;
    snprintf(name.text, sizeof name.text, "%s-%s.progress", game->name, mode->name);
    return name;
}

Progress progress_load(const Game *game, const Mode *mode, const Places *places, Error *warning)
{
    Progress progress = {0};
    Slot slot;
    if (mode->rules->progress)
        slot_open(&slot, places->data, progress_name(game, mode).text, progress_read, &progress,
                  warning);
    return progress;
}

/* The file's comes first, so that progress_read can fill it. */
typedef struct {
    Progress filed, *kept;
} ProgressMerge;

static bool merge(void *context, Buffer *out)
{
    ProgressMerge *both = context;
    Error never;
    progress_merge(both->kept, &both->filed);
    return progress_merge(&both->filed, both->kept) &&
           fields_write(progress_fields, &both->filed, out, &never);
}

void progress_sync(const Game *game, const Mode *mode, Progress *kept, const Places *places,
                   Error *warning)
{
    slot_update(places->data, progress_name(game, mode).text, progress_read, merge,
                &(ProgressMerge){.kept = kept}, warning);
}
