/* A game that is played alone: this process has its clock, and it can be paused and saved. */
#include "solo.h"

#include <string.h>

#include "ttyarcade/today.h"

#define COUNT_FROM 3
#define COUNT_TIME (500 * MILLISECOND)
#define AUTOSAVE (3 * SECOND)
#define DEMO_REST (3 * SECOND)
#define SIGN_OF_LIFE (15 * SECOND)     /* with no key for this long after the end, nobody saw it */
#define FIRST_FRAME (10 * MILLISECOND) /* goes out before any long preparation starts */

static Match *match_of(Solo *solo)
{
    return &solo->session.now.match;
}

static bool is_demo(const Solo *solo)
{
    return solo->session.now.request.demo;
}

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

static void enter(Solo *solo, SoloState state, Micros alarm_in)
{
    solo->play.ended_at = 0;
    if (state == SOLO_OVER && solo->state < SOLO_OVER && !is_demo(solo))
        play_mark_end(&solo->play);
    solo->state = state;
    solo->alarm = alarm_in == NEVER ? NEVER : term_now() + alarm_in;
    solo->play.stale = true;
}

static void hold(Solo *solo, Pause why)
{
    if (solo->state != SOLO_RUNNING && solo->state != SOLO_COUNTING)
        return;
    solo->pause = why;
    enter(solo, SOLO_PAUSED, NEVER);
}

/* Only a game that moves needs counting into. */
static void resume(Solo *solo, bool count_in)
{
    solo->count = COUNT_FROM;
    if (count_in && match_of(solo)->status.wait && !is_demo(solo))
        enter(solo, SOLO_COUNTING, COUNT_TIME);
    else
        enter(solo, SOLO_RUNNING, NEVER);
}

static void restart(Solo *solo)
{
    session_restart(&solo->session, day_now());
    solo->play.bells = match_of(solo)->status.bells;
    solo->ticker = ticker_start(term_now());
    solo->feed.round++;
    resume(solo, false);
}

/* Brings the state into line with what has become of the game. */
static void follow_session(Solo *solo)
{
    if (solo->play.leaving || solo->state == SOLO_MOVED)
        return;
    bool over = match_of(solo)->status.outcome;
    if (solo->session.stage == SESSION_MOVED)
        enter(solo, SOLO_MOVED, NEVER);
    else if (over && solo->state < SOLO_OVER)
        enter(solo, SOLO_OVER, is_demo(solo) ? DEMO_REST : SIGN_OF_LIFE);
    else if (!over && solo->state >= SOLO_OVER)
        enter(solo, SOLO_RUNNING, NEVER); /* an end that was never seen has been undone */
    if (*solo->session.notice.text) {
        arcade_notify(solo->play.arcade, &solo->session.notice);
        *solo->session.notice.text = '\0';
        solo->play.stale = true;
    }
}

static void prepare(Solo *solo)
{
    int before = solo->prepared;
    solo->prepared = match_prepare(match_of(solo));
    solo->play.stale |= solo->prepared / 5 != before / 5 || !match_of(solo)->status.busy;
}

static void on_game_input(Solo *solo, Input input)
{
    while (match_of(solo)->status.busy)
        prepare(solo);
    input.y--; /* the game's canvas starts below the status line */
    session_input(&solo->session, input, term_link());
}

static void go_on_to(Solo *solo, Request request)
{
    solo->onward = request;
    solo->play.leaving = true;
}

static void take_offer(Solo *solo)
{
    const Game *game = solo->play.game;
    int mode = game_mode(game, solo->play.chrome.offer);
    go_on_to(solo, (Request){.game = game, .setup = setup_usual(game, mode, store_entropy())});
}

static void on_paused_key(Solo *solo, int key)
{
    if (!session_is_ours(&solo->session))
        return;
    if (key == K_PAUSE || key == K_ACT || key == K_ENTER)
        resume(solo, solo->pause != PAUSE_ASKED);
    else if (key == 'n' && solo->session.touched)
        enter(solo, SOLO_CONFIRMING, NEVER);
    else if (key == 'n')
        restart(solo);
}

/* Pasted text has no pause before its y, and more after it. The old save stands even then, until
 * the new game has begun. */
static void on_confirming_key(Solo *solo, int key, Micros now)
{
    if (key == 'y' && now > solo->play.any_key.last + READING && !term_pending())
        restart(solo);
    else if (key != 'y')
        enter(solo, SOLO_PAUSED, NEVER);
}

/* Someone still hammering the fire key has not yet read the result. */
static void on_over_key(Solo *solo, int key, Micros now)
{
    session_accept(&solo->session);
    bool deliberate = key == 'n' ||
                      (key == K_ACT && !rhythm_is_drumming(solo->play.act_key, now)) ||
                      (key == K_ENTER && !rhythm_is_drumming(solo->play.enter_key, now));
    bool again =
        deliberate && solo->session.stage == SESSION_FINISHED && play_result_age(&solo->play) >= 0;
    if (again && key != 'n' && solo_next_challenge(solo))
        go_on_to(solo, today_request(solo_next_challenge(solo), day_now()));
    else if (again)
        restart(solo);
    else if (key == K_ESCAPE)
        solo->state = solo->state == SOLO_OVER ? SOLO_LOOKING : SOLO_OVER;
}

static void on_unseen_key(Solo *solo, int key)
{
    if (!session_is_ours(&solo->session))
        return;
    if (key == K_ACT || key == K_ENTER) {
        session_go_back(&solo->session);
        resume(solo, true);
    } else if (key == K_ESCAPE || key == 'n') {
        session_accept(&solo->session);
        enter(solo, SOLO_OVER, NEVER);
    }
}

static void on_state_input(Solo *solo, const Input *input, int key, Micros now)
{
    switch (solo->state) {
    case SOLO_RUNNING:
    case SOLO_COUNTING:
        if (key == K_PAUSE)
            hold(solo, PAUSE_ASKED);
        else if (key == K_TAB && solo->play.chrome.offer)
            take_offer(solo);
        else if (!is_demo(solo) && (solo->state == SOLO_RUNNING || key_is_direction(key)))
            on_game_input(solo, *input);
        break;
    case SOLO_PAUSED: on_paused_key(solo, key); break;
    case SOLO_CONFIRMING: on_confirming_key(solo, key, now); break;
    case SOLO_OVER:
    case SOLO_LOOKING: on_over_key(solo, key, now); break;
    case SOLO_UNSEEN: on_unseen_key(solo, key); break;
    case SOLO_MOVED: break;
    }
}

static void on_event(Solo *solo, const Event *event)
{
    switch (event->kind) {
    case EVENT_SUSPENDED: hold(solo, PAUSE_AWAY); break;
    case EVENT_END: session_rewind(&solo->session, term_link()); break;
    case EVENT_SILENCE:
        session_rewind(&solo->session, term_link());
        follow_session(solo);
        if (!is_demo(solo))
            hold(solo, PAUSE_SILENCE);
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

static void on_alarm(Solo *solo)
{
    if (solo->state == SOLO_COUNTING && --solo->count)
        enter(solo, SOLO_COUNTING, COUNT_TIME);
    else if (solo->state == SOLO_COUNTING)
        enter(solo, SOLO_RUNNING, NEVER);
    else if (is_demo(solo))
        restart(solo);
    else if (solo->session.stage == SESSION_DOUBTED)
        enter(solo, SOLO_UNSEEN, NEVER);
    else
        solo->alarm = NEVER;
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
    int posts = session->posts, par = session->par;
    Score key = session->top.key;
    session_settle(session, term_link());
    if (!clock_runs(solo) || !match_of(solo)->status.wait || now > solo->saved_at + AUTOSAVE) {
        session_save(session, false);
        solo->saved_at = now;
    }
    solo->play.stale |= stage != session->stage || save_fails != session->save_fails ||
                        posts != session->posts || par != session->par ||
                        strcmp(key.table, session->top.key.table) != 0;
    follow_session(solo);
}

static Match *solo_match(Play *play)
{
    return match_of((Solo *)play);
}

static void solo_draw(Play *play, Canvas *stage)
{
    Solo *solo = (Solo *)play;
    if (!play_fits(play))
        hold(solo, PAUSE_AWAY);
    solo_draw_stage(solo, stage);
    term_mouse(has_keys(solo) && !is_demo(solo) ? play->chrome.mouse : MOUSE_OFF);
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
                      runs && !is_demo(solo) && match_chrome(match_of(solo)).typing};
}

static void solo_advance(Play *play, const Event *event, Micros now)
{
    Solo *solo = (Solo *)play;
    bool preparing = is_preparing(solo);
    if (!solo->ticking)
        solo->ticker = ticker_start(now);
    else if (event->kind == EVENT_INPUT || (event->kind == EVENT_NONE && now >= solo->tick_at))
        run_ticks(solo, now);
    follow_session(solo);
    if (now >= solo->alarm && !play->help)
        on_alarm(solo);
    if (preparing && now >= solo->prepare_at)
        prepare(solo);
    solo->feed.jumped |= event->kind != EVENT_NONE;
    on_event(solo, event);
    follow_session(solo);
}

static void solo_input(Play *play, const Input *input, int key, Micros now)
{
    Solo *solo = (Solo *)play;
    if (key == K_QUIT && solo->state != SOLO_UNSEEN)
        session_accept(&solo->session);
    else if (key == K_HELP && solo->state <= SOLO_COUNTING)
        resume(solo, true);
    else if (key != K_QUIT && key != K_HELP)
        on_state_input(solo, input, key, now);
    follow_session(solo);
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
        hold(&solo, PAUSE_SAVED);
    follow_session(&solo);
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
