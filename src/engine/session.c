#include "ttyarcade/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECKPOINT_TICKS (TICK_RATE / 4)

static void copy_match(Match *to, const Match *from)
{
    memcpy(to->state, from->state, from->mode->rules->size);
    to->mode = from->mode;
    to->status = from->status;
    to->ticks = from->ticks;
}

static void keep(Checkpoint *checkpoint, const Session *session)
{
    if (session->now.request.demo)
        return;
    copy_match(&checkpoint->match, &session->now.match);
    checkpoint->clock = session->arcade->clock;
}

static void keep_both(Session *session)
{
    keep(&session->seen, session);
    keep(&session->sent, session);
}

static void sync_progress(Session *session)
{
    Error warning = {""};
    if (!session->now.request.demo)
        progress_sync(&session->now, &session->progress, &session->arcade->places, &warning);
    if (*warning.text)
        arcade_notify(session->arcade, &warning);
}

/* The table can change in mid-game, with the way that it is played. */
static void read_table(Session *session, bool even_if_same)
{
    const Request *request = &session->now.request;
    if (!ranking_counts(request, &session->now.match))
        return;
    text_copy(session->table, sizeof session->table, session->now.match.status.table);
    Score key = ranking_key(request, session->table);
    Error warning;
    if ((even_if_same || !ranking_same_table(&key, &session->top.key)) &&
        !ranking_top(&session->top, &session->arcade->places, request->game, &key, &warning) &&
        !even_if_same)
        arcade_notify(session->arcade, &warning);
}

static void begin(Session *session)
{
    session->finished = false;
    session->place = -1;
    View *view = &session->now.match.view;
    view->rolls = session->arcade->settings.rolls;
    view->watching = session->now.request.demo;
    if (!view->watching)
        text_copy(view->names[0], NAME_SIZE, session->arcade->settings.name);
    sync_progress(session);
    read_table(session, false);
    keep_both(session);
}

void session_restart(Session *session)
{
    Request *next = &session->next;
    Match *match = &session->now.match;
    Error error;
    match_free(match);
    session->now.request = *next;
    /* These games are the same for everyone, whatever they have done before. */
    Progress progress = {0};
    if (!next->demo && !next->daily && !next->seeded)
        progress = progress_load(next, &session->arcade->places);
    /* A file was tried when it was named, but only with the first seed. */
    while (!match_start_from(match, next->game, &session->now.request.setup, &progress, &error)) {
        match_free(match);
        arcade_notify(session->arcade, &error);
        session->now.request.setup.file = NULL;
    }
    match->bot = next->demo ? match->mode->rules->bots : NULL;
    session->unsaved = false;
    begin(session);

    if (next->daily)
        request_make_daily(next);
    else if (!next->seeded || next->demo)
        next->setup.seed = next->seeded ? next->setup.seed + 1 : store_entropy();
}

/* "Play again" keeps a saved game's options, unless others have been asked for since. */
static void compare_options(Session *session)
{
    Request *next = &session->next;
    const Request *saved = &session->now.request;
    Setup usual = setup_usual(next->game, next->setup.mode, 0);
    size_t size = sizeof usual.options;
    bool asked = next->custom || memcmp(next->setup.options, usual.options, size) != 0;
    if (!asked && !next->daily && !saved->custom)
        memcpy(next->setup.options, saved->setup.options, size);
    session->not_as_asked = next->custom || next->daily != saved->daily ||
                            (asked && memcmp(next->setup.options, saved->setup.options, size) != 0);
}

bool session_open(Session *session, Arcade *arcade, const Request *request)
{
    *session = (Session){.arcade = arcade, .next = *request, .now.request = *request};
    size_t size = request->game->modes[request->setup.mode].rules->size;
    session->seen.match.state = allocate(size);
    session->sent.match.state = allocate(size);

    Error warning = {""};
    bool found =
        !request->demo && saved_open(&session->now, &session->slot, &arcade->places, &warning);
    if (*warning.text)
        arcade_notify(arcade, &warning);
    if (!found || request->fresh) {
        session_restart(session);
        session->unsaved = request->fresh;
        return false;
    }
    compare_options(session);
    begin(session);
    return true;
}

void session_save(Session *session, bool durable)
{
    if (!session->unsaved || session->now.request.demo || session->now.match.status.outcome)
        return;
    Buffer text = {0};
    Error error;
    bool saved = saved_write(&session->now, &text, &error) &&
                 slot_write(&session->slot, &text, durable, &error);
    free(text.data);
    /* Said once, and then only marked on the status line, so as not to cover the game again. */
    if (!saved && !session->save_fails)
        arcade_notify(session->arcade, &error);
    session->save_fails = !saved;
    session->unsaved = false;
}

static void record_score(Session *session)
{
    Arcade *arcade = session->arcade;
    const Status *status = &session->now.match.status;
    read_table(session, true);
    Score score = session->top.key;
    unsigned date = (unsigned)today();
    score.score = max_int(status->score, status->peak);
    text_copy(score.name, sizeof score.name, arcade->settings.name);
    snprintf(score.date, sizeof score.date, "%04u-%02u-%02u", date / 10000 % 10000,
             date / 100 % 100, date % 100);
    session->place = top_add(&session->top, &score);
    Error error;
    if (!scores_add(&arcade->places, session->now.request.game->name, &score, &error))
        arcade_notify(arcade, &error);
}

static void finish(Session *session)
{
    if (session->finished || !session->now.match.status.outcome)
        return;
    session->finished = true;
    if (ranking_counts(&session->now.request, &session->now.match))
        record_score(session);
    if (!session->now.request.demo)
        slot_clear(&session->slot);
}

void session_settle(Session *session)
{
    int64_t seen = term_link().seen;
    if (seen >= session->sent.clock &&
        session->sent.clock + CHECKPOINT_TICKS <= session->arcade->clock) {
        Checkpoint spare = session->seen;
        session->seen = session->sent;
        session->sent = spare;
        keep(&session->sent, session);
    }
    if (match_share_progress(&session->now.match, &session->progress))
        sync_progress(session);
    if (strcmp(session->table, session->now.match.status.table) != 0)
        read_table(session, false);
    /* A game is not over until the player has seen it end: the link may have died first. */
    if (seen >= session->arcade->clock)
        finish(session);
}

void session_step(Session *session, Input input)
{
    Arcade *arcade = session->arcade;
    if (!session->now.request.demo) {
        LinkReport link = term_link();
        int64_t behind = arcade->clock - link.seen;
        Micros hidden = arcade->settings.lag * MILLISECOND - link.round_trip;
        input.lag = behind < LAG_MAX ? (int)behind : LAG_MAX;
        input.slack =
            clamp_int((int)((hidden * TICK_RATE + SECOND - 1) / SECOND), 0, LAG_MAX - input.lag);
    }
    match_step(&session->now.match, &input);
    session->unsaved = true;
    if (input.kind == INPUT_TICK)
        arcade->clock++;
    else
        keep_both(session); /* what the player did is never undone */
}

void session_rewind(Session *session)
{
    if (session->finished || session->now.request.demo)
        return;
    bool sent_was_seen = term_link().seen >= session->sent.clock;
    const Match *back = sent_was_seen ? &session->sent.match : &session->seen.match;
    session->unsaved |= back->ticks != session->now.match.ticks;
    copy_match(&session->now.match, back);
    keep_both(session);
}

void session_close(Session *session)
{
    session_settle(session);
    finish(session);
    session->unsaved |= session->save_fails;
    session_save(session, true);
    match_free(&session->now.match);
    free(session->seen.match.state);
    free(session->sent.match.state);
}
