#include "ttyarcade/match.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

Status match_status(const Match *match, int seat)
{
    assert(seat >= 0 && seat < SEAT_MAX);
    Status status = {0};
    match->mode->rules->status(match->state, seat, &status);
    assert(status.wait >= 0);
    return status;
}

void match_refresh(Match *match)
{
    match->status = match_status(match, match->view.seat);
}

void match_init(Match *match, const Game *game, int mode)
{
    assert(mode >= 0 && mode < game_mode_count(game));
    *match = (Match){.game = game, .mode = &game->modes[mode]};
    match->state = allocate(match->mode->rules->size);
    match->mind = allocate(match->mode->rules->mind_size);
    match->view = (View){.width = FIELD_WIDTH, .height = FIELD_HEIGHT};
    match->view.ui = allocate(match->mode->display->size);
}

bool match_start_from(Match *match, const Game *game, const Setup *setup, const Progress *progress,
                      Error *error)
{
    match_init(match, game, setup->mode);
    assert(setup->seats <= match->mode->seats && setup->level <= match->mode->levels);
    if (progress && match_progress(match))
        *match_progress(match) = *progress;
    if (match->mode->rules->start && !match->mode->rules->start(match->state, setup, error))
        return false;
    match_refresh(match);
    return true;
}

bool match_start(Match *match, const Game *game, const Setup *setup, Error *error)
{
    return match_start_from(match, game, setup, NULL, error);
}

void match_free(Match *match)
{
    free(match->state);
    free(match->mind);
    free(match->view.ui);
    match->state = match->mind = match->view.ui = NULL;
}

static void marks_fields(Progress *progress, const char *name, Fields *fields)
{
    enum { FIRST_MARKS = 48 }; /* all that formats 1 and 2 had */
    field_bytes(fields, name, progress->marks, FIRST_MARKS, UINT8_MAX);
    if (fields_since(fields, 3))
        field_bytes(fields, "more_marks", progress->marks + FIRST_MARKS, LEVEL_MAX - FIRST_MARKS,
                    UINT8_MAX);
}

static void feats_fields(Progress *progress, Fields *fields)
{
    int count = LEVEL_MAX;
    while (count && !progress->feats[count - 1].score)
        count--;
    if (!fields_since(fields, 2))
        return;
    field_int(fields, "feats", &count, 0, LEVEL_MAX);
    for (int i = 0; i < count; i++) {
        Feat *feat = &progress->feats[i];
        fields_enter(fields, "feat", i);
        field_int(fields, "score", &feat->score, 0, INT_MAX);
        field_int(fields, "size", &feat->size, 0, FEAT_NOTES);
        field_bytes(fields, "notes", feat->notes, feat->size, UINT8_MAX);
        fields_leave(fields);
    }
}

void progress_fields(void *progress, Fields *fields)
{
    if (!field_format(fields))
        return;
    marks_fields(progress, "marks", fields);
    feats_fields(progress, fields);
}

void match_shared_fields(void *match, Fields *fields)
{
    Match *self = match;
    field_int(fields, "ticks", &self->ticks, 0, INT_MAX);
    /* Some modes kept no progress in earlier formats. */
    if (match_progress(self) && fields_has(fields, "progress")) {
        marks_fields(match_progress(self), "progress", fields);
        feats_fields(match_progress(self), fields);
    }
    fields_enter(fields, self->game->name, -1);
    self->mode->rules->fields(self->state, fields);
    fields_leave(fields);
    if (fields_loaded(fields))
        match_refresh(self);
}

void match_fields(void *match, Fields *fields)
{
    Match *self = match;
    match_shared_fields(self, fields);
    if (!self->mode->display->fields)
        return;
    fields_enter(fields, self->game->name, -1);
    self->mode->display->fields(self->view.ui, fields);
    fields_leave(fields);
}

static bool lag_is_sound(Lag lag)
{
    return lag.ticks >= 0 && lag.slack >= 0 && lag.ticks + lag.slack <= LAG_MAX;
}

void match_move(Match *match, const Move *move)
{
    assert(move->seat >= 0 && move->seat < SEAT_MAX && lag_is_sound(move->lag));
    if (match->status.outcome)
        return;
    match->mode->rules->move(match->state, move);
    match_refresh(match);
}

void match_tick(Match *match, Lag lag)
{
    assert(lag_is_sound(lag));
    if (match->bot && !match->status.outcome) {
        Move move = {0};
        if (match->bot->play(match->state, match->view.seat, match->mind, &move)) {
            move.seat = match->view.seat;
            match_move(match, &move);
        }
    }
    if (match->status.outcome)
        return;
    if (match->mode->rules->tick)
        match->mode->rules->tick(match->state, lag);
    match->ticks += match->ticks < INT_MAX;
    match_refresh(match);
}

void match_sit(Match *match, int seat, bool taken)
{
    assert(seat >= 0 && seat < match->mode->seats);
    if (match->status.outcome || !match->mode->rules->sit)
        return;
    match->mode->rules->sit(match->state, seat, taken);
    match_refresh(match);
}

void match_run(Match *match, int ticks)
{
    while (ticks-- > 0 && !match->status.outcome)
        match_tick(match, (Lag){0});
}

int match_prepare(Match *match)
{
    int percent = match->mode->rules->prepare();
    match_refresh(match);
    return percent;
}

static const Display *follow(Match *match)
{
    const Display *display = match->mode->display;
    if (display->follow)
        display->follow(&match->view, match->state);
    return display;
}

bool match_interpret(Match *match, const Input *input, Move *move)
{
    *move = (Move){0};
    if (match->status.outcome || !follow(match)->interpret(&match->view, match->state, input, move))
        return false;
    move->seat = match->view.seat;
    move->lag = (Lag){input->lag, input->slack};
    return true;
}

Chrome match_chrome(Match *match)
{
    Chrome chrome = {.keys = "",
                     .least_width = FIELD_WIDTH,
                     .least_height = FIELD_HEIGHT,
                     .focus_x = match->view.width / 2,
                     .focus_y = match->view.height / 2};
    follow(match)->chrome(&match->view, match->state, &chrome);
    return chrome;
}

void match_draw(Match *match, Canvas *canvas)
{
    match->view.width = canvas->width;
    match->view.height = canvas->height;
    follow(match)->draw(&match->view, match->state, canvas);
}

bool progress_merge(Progress *kept, const Progress *other)
{
    bool rose = false;
    for (int i = 0; i < LEVEL_MAX; i++) {
        if (other->marks[i] > kept->marks[i]) {
            kept->marks[i] = other->marks[i];
            rose = true;
        }
        if (other->feats[i].score > kept->feats[i].score) {
            kept->feats[i] = other->feats[i];
            rose = true;
        }
    }
    return rose;
}

Progress *match_progress(const Match *match)
{
    return match->mode->rules->progress ? match->mode->rules->progress(match->state) : NULL;
}

bool match_share_progress(Match *match, Progress *kept)
{
    if (!match_progress(match))
        return false;
    if (progress_merge(match_progress(match), kept))
        match_refresh(match);
    return progress_merge(kept, match_progress(match));
}
