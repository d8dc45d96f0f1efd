/* The one play loop. It sleeps until an event or the next tick that shows, and applies each key
 * the moment that it comes. */
#include "play.h"

#define COUNT_FROM 3
#define COUNT_TIME (500 * MILLISECOND)
#define AUTOSAVE (3 * SECOND)
#define DEMO_REST (3 * SECOND)
#define SIGN_OF_LIFE (15 * SECOND)     /* with no key for this long after the end, nobody saw it */
#define FIRST_FRAME (10 * MILLISECOND) /* goes out before any long preparation starts */
#define READING (300 * MILLISECOND)    /* a key that comes sooner was not an answer to the screen */
#define DRUMMING (2 * SECOND)          /* keys this close together are still firing */

static Match *match_of(Play *play)
{
    return &play->session.now.match;
}

static bool is_demo(const Play *play)
{
    return play->session.now.request.demo;
}

static bool fits(const Play *play)
{
    return arcade_fits(play->chrome.least_width, play->chrome.least_height + 2);
}

static bool has_keys(const Play *play)
{
    return play->state == PLAY_RUNNING && !play->help;
}

static bool clock_runs(Play *play)
{
    return has_keys(play) && !match_of(play)->status.busy && !match_of(play)->status.outcome &&
           !term_link().silent;
}

static void enter(Play *play, PlayState state, Micros alarm_in)
{
    play->state = state;
    play->alarm = alarm_in == NEVER ? NEVER : term_now() + alarm_in;
    play->stale = true;
}

static void hold(Play *play, Pause why)
{
    if (play->state != PLAY_RUNNING && play->state != PLAY_COUNTING)
        return;
    play->pause = why;
    enter(play, PLAY_PAUSED, NEVER);
}

/* Only a game that moves needs counting into. */
static void resume(Play *play, bool count_in)
{
    play->count = COUNT_FROM;
    if (count_in && match_of(play)->status.wait && !is_demo(play))
        enter(play, PLAY_COUNTING, COUNT_TIME);
    else
        enter(play, PLAY_RUNNING, NEVER);
}

static void restart(Play *play)
{
    session_restart(&play->session, day_now());
    play->bells = match_of(play)->status.bells;
    play->ticker = ticker_start(term_now());
    resume(play, false);
}

/* Brings the state into line with what has become of the game. */
static void follow_session(Play *play)
{
    if (play->state == PLAY_LEAVING || play->state == PLAY_MOVED)
        return;
    bool over = match_of(play)->status.outcome;
    if (play->session.stage == SESSION_MOVED)
        enter(play, PLAY_MOVED, NEVER);
    else if (over && play->state < PLAY_OVER)
        enter(play, PLAY_OVER, is_demo(play) ? DEMO_REST : SIGN_OF_LIFE);
    else if (!over && play->state >= PLAY_OVER)
        enter(play, PLAY_RUNNING, NEVER); /* an end that was never seen has been undone */
    if (*play->session.notice.text) {
        arcade_notify(play->arcade, &play->session.notice);
        *play->session.notice.text = '\0';
        play->stale = true;
    }
}

static void prepare(Play *play)
{
    int before = play->prepared;
    play->prepared = match_prepare(match_of(play));
    play->stale |= play->prepared / 5 != before / 5 || !match_of(play)->status.busy;
}

static void on_game_input(Play *play, Input input)
{
    while (match_of(play)->status.busy)
        prepare(play);
    input.y--; /* the game's canvas starts below the status line */
    session_input(&play->session, input, term_link());
}

static void on_paused_key(Play *play, int key)
{
    if (!session_is_ours(&play->session))
        return;
    if (key == K_PAUSE || key == K_ACT || key == K_ENTER)
        resume(play, play->pause != PAUSE_ASKED);
    else if (key == 'n' && play->session.touched)
        enter(play, PLAY_CONFIRMING, NEVER);
    else if (key == 'n')
        restart(play);
}

/* Pasted text has no pause before its y, and more after it. The old save stands even then, until
 * the new game has begun. */
static void on_confirming_key(Play *play, int key, Micros now)
{
    if (key == 'y' && now > play->any_key.last + READING && !term_pending())
        restart(play);
    else if (key != 'y')
        enter(play, PLAY_PAUSED, NEVER);
}

static bool is_drumming(Rhythm rhythm, Micros now)
{
    return now < rhythm.last + (rhythm.last < rhythm.before + DRUMMING ? DRUMMING : READING);
}

/* Someone still hammering the fire key has not yet read the result. */
static void on_over_key(Play *play, int key, Micros now)
{
    session_accept(&play->session);
    bool deliberate = key == 'n' || (key == K_ACT && !is_drumming(play->act_key, now)) ||
                      (key == K_ENTER && !is_drumming(play->enter_key, now));
    if (deliberate && play->session.stage == SESSION_FINISHED)
        restart(play);
    else if (key == K_ESCAPE)
        play->state = play->state == PLAY_OVER ? PLAY_LOOKING : PLAY_OVER;
}

static void on_unseen_key(Play *play, int key)
{
    if (!session_is_ours(&play->session))
        return;
    if (key == K_ACT || key == K_ENTER) {
        session_go_back(&play->session);
        resume(play, true);
    } else if (key == K_ESCAPE || key == 'n') {
        session_accept(&play->session);
        enter(play, PLAY_OVER, NEVER);
    }
}

static void on_help_key(Play *play, int key)
{
    play->help = key != K_HELP && key != K_ESCAPE && key != K_ACT && key != K_ENTER;
    if (!play->help && play->state <= PLAY_COUNTING)
        resume(play, true);
}

static void on_state_input(Play *play, const Input *input, int key, Micros now)
{
    switch (play->state) {
    case PLAY_RUNNING:
    case PLAY_COUNTING:
        if (key == K_PAUSE)
            hold(play, PAUSE_ASKED);
        else if (!is_demo(play) && (play->state == PLAY_RUNNING || key_is_direction(key)))
            on_game_input(play, *input);
        break;
    case PLAY_PAUSED: on_paused_key(play, key); break;
    case PLAY_CONFIRMING: on_confirming_key(play, key, now); break;
    case PLAY_OVER:
    case PLAY_LOOKING: on_over_key(play, key, now); break;
    case PLAY_UNSEEN: on_unseen_key(play, key); break;
    case PLAY_MOVED:
    case PLAY_LEAVING: break;
    }
}

static void beat(Rhythm *rhythm, Micros now)
{
    *rhythm = (Rhythm){now, rhythm->last};
}

static void on_input(Play *play, const Input *input, Micros now)
{
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (key == K_QUIT) {
        if (play->state != PLAY_UNSEEN)
            session_accept(&play->session);
        play->state = PLAY_LEAVING;
    } else if (!fits(play)) {
        return;
    } else if (play->help) {
        on_help_key(play, key);
    } else if (key == K_HELP) {
        play->help = true;
    } else {
        on_state_input(play, input, key, now);
    }
    beat(&play->any_key, now);
    if (key == K_ACT || key == K_ENTER)
        beat(key == K_ACT ? &play->act_key : &play->enter_key, now);
}

static void on_event(Play *play, const Event *event, Micros now)
{
    play->stale |= event->kind != EVENT_NONE;
    switch (event->kind) {
    case EVENT_INPUT: on_input(play, &event->input, now); break;
    case EVENT_SUSPENDED: hold(play, PAUSE_AWAY); break;
    case EVENT_END:
        session_rewind(&play->session, term_link());
        play->state = PLAY_LEAVING;
        break;
    case EVENT_SILENCE:
        session_rewind(&play->session, term_link());
        follow_session(play);
        if (!is_demo(play))
            hold(play, PAUSE_SILENCE);
        break;
    case EVENT_RESIZE:
    case EVENT_READY:
    case EVENT_NONE: break;
    }
}

static void run_ticks(Play *play, Micros now)
{
    for (int due = ticker_take(&play->ticker, match_of(play), now); due > 0 && clock_runs(play);
         due--) {
        session_tick(&play->session, term_link());
        play->stale = true;
    }
}

static void on_alarm(Play *play)
{
    if (play->state == PLAY_COUNTING && --play->count)
        enter(play, PLAY_COUNTING, COUNT_TIME);
    else if (play->state == PLAY_COUNTING)
        enter(play, PLAY_RUNNING, NEVER);
    else if (is_demo(play))
        restart(play);
    else if (play->session.stage == SESSION_DOUBTED)
        enter(play, PLAY_UNSEEN, NEVER);
    else
        play->alarm = NEVER;
}

static void show(Play *play)
{
    Arcade *arcade = play->arcade;
    Match *match = match_of(play);
    match->view.slow = term_link().slow;
    play->chrome = match_chrome(match);
    if (!fits(play))
        hold(play, PAUSE_AWAY);
    if (match->status.bells > play->bells && arcade->settings.sound)
        term_bell();
    play->bells = match->status.bells;
    play_draw_stage(play,
                    arcade_stage(arcade, play->chrome.least_width, play->chrome.least_height + 2));
    term_mouse(has_keys(play) && !is_demo(play) ? play->chrome.mouse : MOUSE_OFF);
    arcade->clock = play->session.clock;
    arcade_show(arcade);
    play->stale = false;
}

/* The disk comes after the frame, so that no key waits for it. */
static void settle_and_save(Play *play, Micros now)
{
    Session *session = &play->session;
    SessionStage stage = session->stage;
    bool save_fails = session->save_fails;
    int posts = session->posts;
    session_settle(session, term_link());
    if (!clock_runs(play) || !match_of(play)->status.wait || now > play->saved_at + AUTOSAVE) {
        session_save(session, false);
        play->saved_at = now;
    }
    play->stale |=
        stage != session->stage || save_fails != session->save_fails || posts != session->posts;
    follow_session(play);
}

static void show_and_settle(Play *play)
{
    if (play->stale)
        show(play);
    settle_and_save(play, term_now());
    if (play->stale)
        show(play);
}

/* One turn of the loop: show, sleep, and answer whatever woke it. */
static void run_once(Play *play)
{
    if (!term_pending())
        show_and_settle(play);
    bool ran = clock_runs(play), busy = match_of(play)->status.busy && has_keys(play);
    Micros tick_at = ran ? ticker_deadline(&play->ticker, match_of(play)) : NEVER;
    Micros alarm = play->help ? NEVER : play->alarm;
    Micros deadline = busy ? play->prepare_at : tick_at < alarm ? tick_at : alarm;
    bool typing = ran && !is_demo(play) && match_chrome(match_of(play)).typing;
    Event event = arcade_wait(play->arcade, deadline, typing);

    Micros now = term_now();
    if (!ran)
        play->ticker = ticker_start(now);
    else if (event.kind == EVENT_INPUT || (event.kind == EVENT_NONE && now >= tick_at))
        run_ticks(play, now);
    follow_session(play);
    if (now >= play->alarm && !play->help)
        on_alarm(play);
    if (busy && now >= play->prepare_at)
        prepare(play);
    on_event(play, &event, now);
    follow_session(play);
}

void play_run(Arcade *arcade, const Request *request)
{
    Play play = {.arcade = arcade, .alarm = NEVER, .stale = true};
    if (session_open(&play.session, &arcade->places, &arcade->settings, request, arcade->clock))
        hold(&play, PAUSE_SAVED);
    follow_session(&play);
    play.saved_at = term_now();
    play.ticker = ticker_start(play.saved_at);
    play.prepare_at = play.saved_at + FIRST_FRAME;
    play.bells = match_of(&play)->status.bells;
    play.chrome = match_chrome(match_of(&play));
    term_relax(request->demo);
    while (play.state != PLAY_LEAVING)
        run_once(&play);
    term_relax(false);
    arcade->tried_today |= request->setup.challenge && !request->demo;
    session_close(&play.session);
    if (*play.session.notice.text)
        arcade_notify(arcade, &play.session.notice);
}
