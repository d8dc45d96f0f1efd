/* A game that is played alone: this process has its clock, and it can be paused and saved. */
#include "solo.h"

#include <string.h>

#define AUTOSAVE (3 * SECOND)
#define FIRST_FRAME (10 * MILLISECOND) /* goes out before any long preparation starts */

static bool has_keys(const Solo *solo)
{
    return solo->state == SOLO_RUNNING && !solo->play.help;
}

static bool clock_runs(Solo *solo)
{
    return has_keys(solo) && !match_of(solo)->status.busy && !match_of(solo)->status.outcome &&
           !term_link().silent;
}

static bool is_preparing(Solo *solo)
{
    return has_keys(solo) && match_of(solo)->status.busy;
}

static void on_event(Solo *solo, const Event *event)
{
    switch (event->kind) {
    case EVENT_SUSPENDED: solo_hold(solo, PAUSE_AWAY); break;
    case EVENT_END: session_rewind(&solo->session, term_link()); break;
    case EVENT_SILENCE:
        session_rewind(&solo->session, term_link());
        solo_follow_session(solo);
        if (!solo_is_demo(solo))
            solo_hold(solo, PAUSE_SILENCE);
        break;
    case EVENT_READY: feed_read(&solo->feed, &solo->play); break;
    case EVENT_RESIZE:
    case EVENT_INPUT:
    case EVENT_NONE: break;
    }
}

static void run_ticks(Solo *solo, Micros now)
{
    for (int due = ticker_take(&solo->ticker, match_wait(match_of(solo)), now);
         due > 0 && clock_runs(solo); due--) {
        feed_tick(&solo->feed, session_lag(&solo->session, term_link()));
        session_tick(&solo->session, term_link());
        solo->play.stale = true;
    }
}

/* The disk comes after the frame, so that no key waits for it. */
static void solo_settle(Play *play)
{
    Solo *solo = (Solo *)play;
    Micros now = term_now();
    feed_send(&solo->feed, match_of(solo));
    Session *session = &solo->session;
    SessionStage stage = session->stage;
    bool save_fails = session->save_fails;
    int par = session->par;
    Score key = session->top.key;
    session_settle(session, term_link());
    if (!clock_runs(solo) || !match_of(solo)->status.wait || now > solo->saved_at + AUTOSAVE) {
        session_save(session, false);
        solo->saved_at = now;
    }
    solo->play.stale |= stage != session->stage || save_fails != session->save_fails ||
                        par != session->par || strcmp(key.table, session->top.key.table) != 0;
    solo_follow_session(solo);
}

static Match *solo_match(Play *play)
{
    return match_of((Solo *)play);
}

static void solo_draw(Play *play, Canvas *stage)
{
    Solo *solo = (Solo *)play;
    if (!play_fits(play))
        solo_hold(solo, PAUSE_AWAY);
    solo_draw_stage(solo, stage);
    bool clickable = has_keys(solo) || (solo->state == SOLO_OVER && !play->help);
    term_mouse(clickable && !solo_is_demo(solo) ? play->chrome.mouse : MOUSE_OFF);
    play->arcade->clock = solo->session.clock;
}

static PlayWait solo_plan(Play *play)
{
    Solo *solo = (Solo *)play;
    bool runs = clock_runs(solo);
    solo->ticking = runs;
    solo->tick_at = runs ? ticker_deadline(&solo->ticker, match_wait(match_of(solo))) : NEVER;
    Micros alarm = play->help ? NEVER : solo->alarm;
    return (PlayWait){is_preparing(solo) ? solo->prepare_at : earlier(solo->tick_at, alarm),
                      runs && !solo_is_demo(solo) && match_chrome(match_of(solo)).typing};
}

static void solo_advance(Play *play, const Event *event, Micros now)
{
    Solo *solo = (Solo *)play;
    bool preparing = is_preparing(solo);
    if (!solo->ticking)
        solo->ticker = ticker_start(now);
    else if (event->kind == EVENT_INPUT || (event->kind == EVENT_NONE && now >= solo->tick_at))
        run_ticks(solo, now);
    solo_follow_session(solo);
    if (now >= solo->alarm && !play->help)
        solo_on_alarm(solo);
    if (preparing && now >= solo->prepare_at)
        solo_prepare(solo);
    solo->feed.jumped |= event->kind != EVENT_NONE;
    on_event(solo, event);
    solo_follow_session(solo);
}

/* A saved game waits behind a pause if its clock would run, or if another was asked for. */
static bool needs_a_pause(Solo *solo)
{
    Match *match = match_of(solo);
    return solo->session.not_as_asked || (match->status.wait && !match_chrome(match).typing);
}

/* Returns what is to follow, with no game if nothing is. */
static Request play_one(Arcade *arcade, const Request *request)
{
    static const PlaySource source = {solo_match, solo_draw,    solo_settle,
                                      solo_plan,  solo_advance, solo_input};
    Solo solo = {.play = {.arcade = arcade, .source = &source}, .alarm = NEVER};
    if (session_open(&solo.session, &arcade->places, &arcade->settings, request, arcade->clock) &&
        needs_a_pause(&solo))
        solo_hold(&solo, PAUSE_SAVED);
    solo_follow_session(&solo);
    solo.saved_at = term_now();
    solo.ticker = ticker_start(solo.saved_at);
    solo.prepare_at = solo.saved_at + FIRST_FRAME;
    if (arcade->settings.watchable && !request->demo)
        feed_open(&solo.feed, arcade, request);
    term_relax(request->demo);
    play_loop(&solo.play);
    feed_close(&solo.feed);
    arcade->tried_today |= request->setup.challenge && !request->demo;
    session_close(&solo.session);
    if (*solo.session.notice.text)
        arcade_notify(arcade, &solo.session.notice);
    return solo.onward;
}

void play_run(Arcade *arcade, const Request *request)
{
    for (Request next = *request; next.game;)
        next = play_one(arcade, &next);
}
