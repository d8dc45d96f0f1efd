#include "ttyarcade/saved.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define SYNC_TRIES 3

static void saved_fields(void *context, Fields *fields)
{
    Saved *saved = context;
    Request *request = &saved->request;
    const Mode *mode = saved->match.mode;
    if (!field_format(fields))
        return;
    field_enum(fields, "mode", 0, (const char *const[]){mode->name, NULL});
    field_u64(fields, "seed", &request->setup.seed);
    field_bool(fields, "seeded", &request->seeded);
    field_bool(fields, "custom", &request->custom);
    field_int(fields, "daily", &request->daily, 0, 99991231);
    field_int(fields, "level", &request->setup.level, 0, mode->levels);
    fields_enter(fields, "option", -1);
    for (int i = 0; i < mode_option_count(mode); i++) {
        const Option *option = &mode->options[i];
        int *value = &request->setup.options[i];
        if (!fields_since(fields, option->since))
            *value = option->usual;
        else if (option->choices)
            *value = (int)field_enum(fields, option->name, (unsigned)*value, option->choices);
        else
            field_int(fields, option->name, value, option->low, option->high);
    }
    fields_leave(fields);
    match_fields(&saved->match, fields);
}

bool saved_write(Saved *saved, Buffer *out, Error *error)
{
    return fields_write(saved_fields, saved, out, error);
}

bool saved_read(void *saved, const char *text, size_t size, Error *error)
{
    Request *asked = &((Saved *)saved)->request;
    Saved read = {.request = {.game = asked->game, .setup.mode = asked->setup.mode}};
    match_init(&read.match, asked->game, asked->setup.mode);
    if (!fields_read(saved_fields, &read, text, size, error)) {
        match_free(&read.match);
        return false;
    }
    *(Saved *)saved = read;
    return true;
}

bool saved_open(Saved *saved, Slot *slot, const Places *places, Error *warning)
{
    const Request *request = &saved->request;
    char name[64];
    snprintf(name, sizeof name, "%s-%s%s.save", request->game->name,
             request->game->modes[request->setup.mode].name, request->daily ? "-daily" : "");
    return slot_open(slot, places->data, name, saved_read, saved, warning);
}

bool progress_read(void *progress, const char *text, size_t size, Error *error)
{
    Progress read = {0};
    if (!fields_read(progress_fields, &read, text, size, error))
        return false;
    *(Progress *)progress = read;
    return true;
}

static Progress progress_open(Slot *slot, const Request *request, const Places *places,
                              Error *warning)
{
    char name[64];
    snprintf(name, sizeof name, "%s-%s.progress", request->game->name,
             request->game->modes[request->setup.mode].name);
    Progress progress = {0};
    slot_open(slot, places->data, name, progress_read, &progress, warning);
    return progress;
}

Progress progress_load(const Request *request, const Places *places)
{
    if (!request->game->modes[request->setup.mode].rules->progress)
        return (Progress){0};
    Slot slot;
    Error ignored; /* progress_sync reports it */
    return progress_open(&slot, request, places, &ignored);
}

void progress_sync(Saved *saved, Progress *kept, const Places *places, Error *warning)
{
    Match *match = &saved->match;
    if (!match->mode->rules->progress)
        return;
    Error error;
    /* A write fails if another terminal got in after our read; then merge with theirs. */
    for (int tries = 0; tries < SYNC_TRIES; tries++) {
        Slot slot;
        *kept = progress_open(&slot, &saved->request, places, warning);
        Buffer text = {0};
        bool done = !match_share_progress(match, kept) ||
                    (fields_write(progress_fields, kept, &text, &error) &&
                     slot_write(&slot, &text, true, &error));
        free(text.data);
        if (done)
            return;
    }
    *warning = error;
}
