/* A link can die at any moment, and the game runs on for a while before that is known. So nothing
 * is final until the player can be taken to have seen it:
 *
 * - Where the terminal answers from the far end, its report says which frame was last shown, and a
 *   silence takes the game back to a checkpoint from before then.
 * - Where tmux or mosh answers for it, only keys show that someone is there. A game lost long after
 *   the last key is held in doubt, with that key's moment in its save, until another key comes. */
#include "ttyarcade/session.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define CHECKPOINT_TICKS (TICK_RATE / 4)
#define LOCAL_ROUND_TRIP (25 * MILLISECOND) /* tmux on a busy host may take this long */
#define WITNESS_TICKS (TICK_RATE * 2 / 5)   /* a key this near the end shows that it was seen */

static bool is_demo(const Session *session)
{
    return session->now.request.demo;
}

static void keep(Checkpoint *checkpoint, const Session *session)
{
    const Match *match = &session->now.match;
    if (is_demo(session))
        return;
    size_t size = match->mode->rules->size; /* a daily game's mode may differ from the last's */
    checkpoint->state = memcpy(reallocate(checkpoint->state, size), match->state, size);
    checkpoint->ticks = match->ticks;
    checkpoint->clock = session->clock;
}

static void keep_all(Session *session)
{
    keep(&session->seen, session);
    keep(&session->sent, session);
    keep(&session->keyed, session);
}

static void restore(Match *match, const Checkpoint *checkpoint)
{
    memcpy(match->state, checkpoint->state, match->mode->rules->size);
    match->ticks = checkpoint->ticks;
    match_refresh(match);
}

/* These games are the same for everyone, whatever they have done before. */
static bool ignores_progress(const Request *request)
{
    return request->demo || request->daily || request->seeded;
}

static void sync_progress(Session *session)
{
    Match *match = &session->now.match;
    if (!match_progress(match) || is_demo(session) || session->now.request.setup.challenge)
        return;
    bool rose = ignores_progress(&session->now.request)
                    ? progress_merge(&session->progress, match_progress(match))
                    : match_share_progress(match, &session->progress);
    if (rose)
        progress_sync(match->game, match->mode, &session->progress, session->places,
                      &session->notice);
}

/* The table can change in mid-game, with the level or the way that it is played. */
static void read_table(Session *session, bool even_if_same)
{
    if (!table_counts(&session->now))
        return;
    Score key = table_key(&session->now);
    text_copy(key.name, sizeof key.name, session->settings->name);
    bool first = !*session->top.key.mode;
    Error warning;
    if ((even_if_same || !score_same_table(&key, &session->top.key)) &&
        !ranking_top(&session->top, session->places, session->now.request.game, &key, &warning) &&
        first)
        session->notice = warning;
    session->had_scores = session->top.count;
}

static void begin(Session *session)
{
    Match *match = &session->now.match;
    session->stage = SESSION_OPEN;
    session->posts = match->status.posts;
    session->place = -1;
    session->par = 0;
    if (session->now.request.setup.challenge && !is_demo(session))
        session->diary = diary_load(session->places, session->now.request.setup.challenge);
    match->view.watching = is_demo(session);
    match->view.rolls = session->settings->rolls;
    if (!is_demo(session))
        text_copy(match->view.names[0], NAME_SIZE, session->settings->name);
    sync_progress(session);
    read_table(session, false);
    keep_all(session);
}

static void load_progress(Session *session)
{
    const Request *request = &session->now.request;
    if (!request->demo)
        session->progress =
            progress_load(request->game, request_mode(request), session->places, &session->notice);
}

static void start(Session *session)
{
    Request *next = &session->next;
    Match *match = &session->now.match;
    match_free(match);
    session->now = (Saved){.request = *next};
    load_progress(session);
    /* A file was tried when it was named, but only with the first seed. */
    while (!match_start_from(match, next->game, &session->now.request.setup,
                             ignores_progress(next) ? NULL : &session->progress,
                             &session->notice)) {
        match_free(match);
        session->now.request.setup.file = NULL;
    }
    match->bot = next->demo ? match->mode->rules->bots : NULL;
    session->unsaved = session->filed = session->touched = session->not_as_asked = false;
    begin(session);
    session->now.practice = next->setup.challenge && diary_attempt(&session->diary, next->game);

    if (!next->daily && (!next->seeded || next->demo))
        next->setup.seed = next->seeded ? next->setup.seed + 1 : store_entropy();
}

Score session_score(const Session *session)
{
    Score score = session->top.key;
    score.score = status_best(&session->now.match.status);
    text_copy(score.date, sizeof score.date, date_text(day_date(day_now())).text);
    return score;
}

static void enter_score(Session *session)
{
    read_table(session, true);
    Score score = session_score(session);
    int to_beat = session->stage == SESSION_OPEN ? session->top.own.score : 0; /* for a post */
    if (!table_counts(&session->now) || score.score <= to_beat)
        return;
    session->place = top_add(&session->top, &score);
    scores_add(session->places, session->now.request.game->name, &score, &session->notice);
}

static void enter_post(Session *session)
{
    const Match *match = &session->now.match;
    if (match->status.posts > session->posts && !session->now.request.setup.challenge)
        enter_score(session);
    session->posts = match->status.posts;
}

static bool is_first_attempt(const Session *session)
{
    return session->now.request.setup.challenge && !session->now.practice && !is_demo(session);
}

static void find_par(Session *session)
{
    const Request *request = &session->now.request;
    if (request->setup.challenge && !request->demo && !session->par)
        session->par = challenge_par(request->game, request->setup.challenge);
}

static void enter_attempt(Session *session)
{
    const Match *match = &session->now.match;
    Day day = session->now.request.setup.challenge;
    find_par(session);
    Attempt end = {.score = session_score(session).score, .par = session->par};
    text_copy(end.result, sizeof end.result,
              match->status.outcome ? match->status.result : "given up");
    text_copy(end.player, sizeof end.player, session->settings->name);
    diary_finish(session->places, day, match->game, &end, &session->notice);
    session->diary = diary_load(session->places, day);
}

static void finish(Session *session)
{
    const Match *match = &session->now.match;
    Day challenge = session->now.request.setup.challenge;
    bool ours =
        is_demo(session) || saved_strike(&session->slot, session->places) || !session->filed;
    session->stage = ours ? SESSION_FINISHED : SESSION_MOVED;
    if (ours && (challenge || !match->mode->posts))
        enter_score(session);
    if (ours && is_first_attempt(session))
        enter_attempt(session);
}

/* A first attempt at a challenge counts as it stands, or one could start again until lucky. */
static void abandon(Session *session)
{
    if (session->stage == SESSION_DOUBTED ||
        (session->stage == SESSION_OPEN && session->touched && is_first_attempt(session)))
        finish(session);
}

void session_restart(Session *session, Day day)
{
    abandon(session);
    if (session->stage == SESSION_MOVED)
        session->slot.owner = 0; /* the new game must not take that one's place */
    if (session->next.daily)
        request_make_daily(&session->next, day, session->next.setup.challenge);
    start(session);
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
                            next->setup.challenge != saved->setup.challenge ||
                            (asked && memcmp(next->setup.options, saved->setup.options, size) != 0);
}

bool session_open(Session *session, const Places *places, const Settings *settings,
                  const Request *request, int64_t clock)
{
    *session = (Session){.places = places,
                         .settings = settings,
                         .next = *request,
                         .now.request = *request,
                         .clock = clock};
    bool found =
        !request->demo && saved_open(&session->now, &session->slot, places, &session->notice);
    session->touched = session->filed = found;
    if (!found || request->fresh) {
        abandon(session);
        start(session);
        session->unsaved = request->fresh;
        return false;
    }
    compare_options(session);
    load_progress(session);
    begin(session);
    session->unsaved = true; /* writing it is what takes it from any other terminal */
    session_save(session, false);
    return true;
}

static void write_save(Session *session, Saved *saved, bool durable)
{
    Buffer text = {0};
    Error error;
    SlotResult result = saved_write(saved, &text, &error)
                            ? slot_write(&session->slot, &text, durable, &error)
                            : SLOT_FAILED;
    free(text.data);
    if (result == SLOT_TAKEN)
        session->stage = SESSION_MOVED;
    /* Said once, and then only marked on the status line, so as not to cover the game again. */
    if (result == SLOT_FAILED && !session->save_fails)
        session->notice = error;
    session->filed |= result == SLOT_DONE;
    session->save_fails = result == SLOT_FAILED;
    session->unsaved = false;
    session->unsynced = !durable || session->save_fails;
}

void session_save(Session *session, bool durable)
{
    bool needed = session->unsaved || (durable && session->unsynced);
    if (needed && !is_demo(session) && session->stage == SESSION_OPEN &&
        !session->now.match.status.outcome)
        write_save(session, &session->now, durable);
}

bool session_is_ours(Session *session)
{
    if (session->stage != SESSION_FINISHED && !is_demo(session) && slot_is_taken(&session->slot))
        session->stage = SESSION_MOVED;
    return session->stage != SESSION_MOVED;
}

static void conclude(Session *session, LinkReport link)
{
    const Match *match = &session->now.match;
    bool answered_from_afar = link.round_trip > LOCAL_ROUND_TRIP;
    bool no_clock = match->mode->untimed && !session->now.request.setup.challenge;
    if (match->status.outcome != OUTCOME_LOST || is_demo(session) || answered_from_afar ||
        no_clock || match->ticks - session->keyed.ticks <= WITNESS_TICKS) {
        finish(session);
        return;
    }
    Saved back = session->now;
    back.match.state = session->keyed.state;
    back.match.ticks = session->keyed.ticks;
    back.returns++;
    session->stage = SESSION_DOUBTED;
    write_save(session, &back, true);
}

void session_accept(Session *session)
{
    if (session->stage == SESSION_DOUBTED)
        finish(session);
}

void session_go_back(Session *session)
{
    assert(session->stage == SESSION_DOUBTED);
    restore(&session->now.match, &session->keyed);
    session->now.returns++;
    session->stage = SESSION_OPEN;
    keep_all(session);
}

void session_settle(Session *session, LinkReport link)
{
    const Match *match = &session->now.match;
    if (session->stage != SESSION_OPEN)
        return;
    if (link.seen >= session->sent.clock &&
        session->sent.clock + CHECKPOINT_TICKS <= session->clock) {
        Checkpoint spare = session->seen;
        session->seen = session->sent;
        session->sent = spare;
        keep(&session->sent, session);
    }
    sync_progress(session);
    read_table(session, false);
    if (!match->status.busy)
        find_par(session);
    if (match->status.outcome && link.seen >= session->clock)
        conclude(session, link);
}

Lag session_lag(Session *session, LinkReport link)
{
    if (is_demo(session))
        return (Lag){0};
    Saved *now = &session->now;
    /* A challenge has one table for everyone, so it allows everyone the same. */
    int allowed = session->settings->lag;
    if (now->request.setup.challenge || now->match.mode->untimed)
        allowed = min_int(allowed, USUAL_LAG_MS);
    Micros hidden = allowed * MILLISECOND - link.round_trip;
    if (session->touched)
        now->lag = max_int(now->lag, (int)(hidden / MILLISECOND));
    return lag_allowing(session->clock - link.seen, hidden);
}

void session_tick(Session *session, LinkReport link)
{
    match_tick(&session->now.match, session_lag(session, link));
    enter_post(session);
    session->unsaved = true;
    session->clock++;
}

void session_input(Session *session, Input input, LinkReport link)
{
    Match *match = &session->now.match;
    if (!session_is_ours(session))
        return;
    Lag lag = session_lag(session, link);
    input.lag = lag.ticks;
    input.slack = lag.slack;
    Move move;
    if (match_interpret(match, &input, &move)) {
        if (!session->touched && is_first_attempt(session))
            session->now.practice =
                !diary_begin(session->places, session->now.request.setup.challenge, match->game,
                             &session->notice);
        session->touched = true;
        match_move(match, &move);
        enter_post(session); /* the next move may be to another table */
    }
    session->unsaved = true;
    keep_all(session); /* what the player did is never undone */
}

void session_rewind(Session *session, LinkReport link)
{
    if (session->stage != SESSION_OPEN || is_demo(session))
        return;
    const Checkpoint *back = link.seen >= session->sent.clock ? &session->sent : &session->seen;
    session->unsaved |= back->ticks != session->now.match.ticks;
    restore(&session->now.match, back);
    keep(&session->seen, session);
    keep(&session->sent, session);
}

void session_close(Session *session)
{
    session_settle(session, (LinkReport){.seen = session->clock});
    session_save(session, true);
    match_free(&session->now.match);
    free(session->seen.state);
    free(session->sent.state);
    free(session->keyed.state);
}
