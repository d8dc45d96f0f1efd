#include "ttyarcade/match.h"

#include <limits.h>
#include <stdlib.h>
#include <strings.h>

int mode_option_count(const Mode *mode)
{
    int count = 0;
    while (mode->options && mode->options[count].name)
        count++;
    return count;
}

int game_mode(const Game *game, const char *name)
{
    for (int i = 0; game->modes[i].name; i++)
        if (!strcasecmp(name, game->modes[i].name))
            return i;
    return -1;
}

Setup setup_usual(const Game *game, int mode, uint64_t seed)
{
    Setup setup = {.seed = seed, .mode = mode};
    for (int i = 0; i < mode_option_count(&game->modes[mode]); i++)
        setup.options[i] = game->modes[mode].options[i].usual;
    return setup;
}

static void refresh_status(Match *match)
{
    match->status = (Status){.keys = "",
                             .width = FIELD_WIDTH,
                             .height = FIELD_HEIGHT,
                             .focus_x = FIELD_WIDTH / 2,
                             .focus_y = FIELD_HEIGHT / 2};
    match->mode->rules->status(match->state, &match->status);
}

void match_init(Match *match, const Game *game, int mode)
{
    const Rules *rules = game->modes[mode].rules;
    *match = (Match){.game = game, .mode = &game->modes[mode]};
    match->state = allocate(rules->size);
    match->mind = allocate(rules->mind_size);
}

bool match_start(Match *match, const Game *game, const Setup *setup, Error *error)
{
    match_init(match, game, setup->mode);
    if (match->mode->rules->progress)
        *match->mode->rules->progress(match->state) = setup->progress;
    if (!match->mode->rules->start(match->state, setup, error))
        return false;
    refresh_status(match);
    return true;
}

void match_free(Match *match)
{
    free(match->state);
    free(match->mind);
    match->state = match->mind = NULL;
}

void match_fields(void *match, Fields *fields)
{
    Match *self = match;
    const Rules *rules = self->mode->rules;
    field_int(fields, "ticks", &self->ticks, 0, INT_MAX);
    if (rules->progress)
        field_bytes(fields, "progress", rules->progress(self->state)->marks, LEVEL_MAX, UINT8_MAX);
    fields_enter(fields, self->game->name, -1);
    rules->fields(self->state, fields);
    fields_leave(fields);
    if (fields_loaded(fields))
        refresh_status(self);
}

static void apply(Match *match, const Input *input)
{
    if (match->status.outcome != OUTCOME_PLAYING)
        return;
    match->mode->rules->step(match->state, input);
    match->ticks += input->kind == INPUT_TICK && match->ticks < INT_MAX;
    refresh_status(match);
}

void match_step(Match *match, const Input *input)
{
    Input move = {0};
    if (match->bot && input->kind == INPUT_TICK && match->status.outcome == OUTCOME_PLAYING &&
        match->bot->play(match->state, match->mind, &move))
        apply(match, &move);
    apply(match, input);
}

void match_run(Match *match, int ticks)
{
    while (ticks-- > 0 && match->status.outcome == OUTCOME_PLAYING)
        match_step(match, &(Input){.kind = INPUT_TICK});
}

int match_prepare(Match *match)
{
    int percent = match->mode->rules->prepare();
    refresh_status(match);
    return percent;
}

bool match_share_progress(Match *match, Progress *kept)
{
    if (!match->mode->rules->progress)
        return false;
    Progress *own = match->mode->rules->progress(match->state);
    bool rose = false;
    for (int i = 0; i < LEVEL_MAX; i++) {
        rose |= own->marks[i] > kept->marks[i];
        own->marks[i] = kept->marks[i] = (uint8_t)max_int(own->marks[i], kept->marks[i]);
    }
    refresh_status(match);
    return rose;
}
