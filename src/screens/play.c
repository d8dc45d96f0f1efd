/* The one play loop. It sleeps until an event or the next tick that shows, and applies each key
 * the moment that it comes. */
#include "play.h"

#define COUNT_TIME (500 * MILLISECOND)
#define AUTOSAVE (3 * SECOND)
#define DEMO_REST (3 * SECOND)
#define FIRST_FRAME (10 * MILLISECOND) /* goes out before any long preparation starts */
#define MASHING (400 * MILLISECOND)

static const Status *status_of(const Play *play)
{
    return &play->session.now.match.status;
}

static bool is_demo(const Play *play)
{
    return play->session.now.request.demo;
}

static bool fits(const Play *play)
{
    return arcade_fits(play->chrome.least_width, play->chrome.least_height + 2);
}

/* Whether the game has the screen and the keys. */
static bool in_front(const Play *play)
{
    return !play->pause && !play->help && !status_of(play)->outcome;
}

static bool running(const Play *play)
{
    return in_front(play) && !play->countdown && !status_of(play)->busy && !term_link().silent;
}

static void hold(Play *play, Pause why)
{
    if (!play->pause && !status_of(play)->outcome)
        play->pause = why;
    play->countdown = 0;
    play->alarm = NEVER;
}

/* Only a game that moves needs counting into. */
static void resume(Play *play, bool count_in)
{
    play->pause = PAUSE_NONE;
    play->countdown = count_in && status_of(play)->wait && in_front(play) && !is_demo(play) ? 3 : 0;
    play->alarm = play->countdown ? term_now() + COUNT_TIME : NEVER;
}

static void restart(Play *play)
{
    session_restart(&play->session);
    play->result_hidden = false;
    play->bells = status_of(play)->bells;
    play->ticker = ticker_start(term_now());
    resume(play, false);
}

static void prepare(Play *play)
{
    int before = play->prepared;
    play->prepared = match_prepare(&play->session.now.match);
    play->stale |= play->prepared / 5 != before / 5 || !status_of(play)->busy;
}

static void on_game_input(Play *play, Input input)
{
    while (status_of(play)->busy)
        prepare(play);
    input.y--; /* the game's canvas starts below the status line */
    /* In a countdown, only to set a direction. */
    if (!play->countdown || key_is_direction(input.key))
        session_step(&play->session, input);
}

static void on_game_over_key(Play *play, int key, Micros now)
{
    /* Someone still hammering the fire key has not yet read the result. */
    bool deliberate =
        key == K_ENTER || key == 'n' || (key == K_ACT && now > play->acted_at + MASHING);
    if (deliberate && play->session.finished)
        restart(play);
    else if (key == K_ESCAPE)
        play->result_hidden = !play->result_hidden;
}

static void on_paused_key(Play *play, int key)
{
    if (key == K_PAUSE || key == K_ACT || key == K_ENTER) {
        resume(play, play->pause != PAUSE_ASKED);
    } else if (key == 'n') {
        restart(play); /* the old save stands until the new game has begun */
    }
}

static void on_input(Play *play, const Input *input, Micros now)
{
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (key == K_QUIT) {
        play->leaving = true;
    } else if (!fits(play)) {
        return;
    } else if (play->help) {
        play->help = key != K_HELP && key != K_ESCAPE && key != K_ACT && key != K_ENTER;
        if (!play->help && !play->pause)
            resume(play, true);
    } else if (key == K_HELP) {
        play->help = true;
        play->countdown = 0;
    } else if (status_of(play)->outcome) {
        on_game_over_key(play, key, now);
    } else if (play->pause) {
        on_paused_key(play, key);
    } else if (key == K_PAUSE) {
        hold(play, PAUSE_ASKED);
    } else if (!is_demo(play)) {
        on_game_input(play, *input);
    }
    if (key == K_ACT)
        play->acted_at = now;
}

static void on_event(Play *play, const Event *event, Micros now)
{
    play->stale |= event->kind != EVENT_NONE;
    switch (event->kind) {
    case EVENT_INPUT: on_input(play, &event->input, now); break;
    case EVENT_SUSPENDED: hold(play, PAUSE_AWAY); break;
    case EVENT_END: play->leaving = true; break;
    case EVENT_SILENCE:
        session_rewind(&play->session);
        if (!is_demo(play))
            hold(play, PAUSE_SILENCE);
        break;
    case EVENT_RESIZE:
    case EVENT_NONE: break;
    }
}

static void run_ticks(Play *play, Micros now)
{
    const Match *match = &play->session.now.match;
    for (int due = ticker_take(&play->ticker, match, now); due > 0 && running(play); due--) {
        session_step(&play->session, (Input){.kind = INPUT_TICK});
        play->stale = true;
    }
}

static void on_alarm(Play *play, Micros now)
{
    play->alarm = NEVER;
    play->stale = true;
    if (play->countdown && --play->countdown)
        play->alarm = now + COUNT_TIME;
    else if (is_demo(play) && status_of(play)->outcome && !play->help)
        restart(play);
}

static void show(Play *play)
{
    Arcade *arcade = play->session.arcade;
    const Status *status = status_of(play);
    Chrome *chrome = &play->chrome;
    *chrome = match_chrome(&play->session.now.match);
    if (!fits(play))
        hold(play, PAUSE_AWAY);
    if (status->bells > play->bells && arcade->settings.sound)
        term_bell();
    play->bells = status->bells;
    term_mouse(in_front(play) && !is_demo(play) ? chrome->mouse : MOUSE_OFF);
    play_draw_stage(play, arcade_stage(arcade, chrome->least_width, chrome->least_height + 2));
    arcade_show(arcade);
    play->stale = false;
}

/* The disk comes after the frame, so that no key waits for it. */
static void keep_house(Play *play, Micros now)
{
    Session *session = &play->session;
    bool finished = session->finished, save_fails = session->save_fails;
    session_settle(session);
    bool still = !running(play) || !status_of(play)->wait;
    if (still || now > play->saved_at + AUTOSAVE) {
        session_save(session, false);
        play->saved_at = now;
    }
    if (is_demo(play) && session->finished && !play->help && play->alarm == NEVER)
        play->alarm = now + DEMO_REST;
    if (finished != session->finished || save_fails != session->save_fails)
        show(play);
}

static void turn(Play *play)
{
    if (!term_pending()) {
        if (play->stale)
            show(play);
        keep_house(play, term_now());
    }
    bool was_running = running(play), busy = status_of(play)->busy && in_front(play);
    Micros tick_at = was_running ? ticker_deadline(&play->ticker, &play->session.now.match) : NEVER;
    Micros deadline = busy ? play->prepare_at : tick_at < play->alarm ? tick_at : play->alarm;
    Event event =
        arcade_wait(play->session.arcade, deadline,
                    was_running && match_chrome(&play->session.now.match).typing && !is_demo(play));

    Micros now = term_now();
    if (!was_running)
        play->ticker = ticker_start(now);
    else if (event.kind == EVENT_INPUT || (event.kind == EVENT_NONE && now >= tick_at))
        run_ticks(play, now);
    if (now >= play->alarm)
        on_alarm(play, now);
    if (busy && now >= play->prepare_at)
        prepare(play);
    on_event(play, &event, now);
}

void play_run(Arcade *arcade, const Request *request)
{
    Play play = {.alarm = NEVER, .stale = true};
    if (session_open(&play.session, arcade, request))
        play.pause = PAUSE_SAVED;
    play.saved_at = term_now();
    play.ticker = ticker_start(play.saved_at);
    play.prepare_at = play.saved_at + FIRST_FRAME;
    play.bells = status_of(&play)->bells;
    while (!play.leaving)
        turn(&play);
    session_close(&play.session);
}
