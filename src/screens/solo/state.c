/* The states of a solo game, and the keys and alarms that lead from one to another. */
#include "solo.h"

#include "ttyarcade/today.h"

#define COUNT_FROM 3
#define COUNT_TIME (500 * MILLISECOND)
#define DEMO_REST (3 * SECOND)
#define SIGN_OF_LIFE (15 * SECOND) /* with no key for this long after the end, nobody saw it */

static void enter(Solo *solo, SoloState state, Micros alarm_in)
{
    solo->play.ended_at = 0;
    if (state == SOLO_OVER && solo->state < SOLO_OVER && !solo_is_demo(solo))
        play_mark_end(&solo->play);
    solo->state = state;
    solo->alarm = alarm_in == NEVER ? NEVER : term_now() + alarm_in;
    solo->play.stale = true;
}

void solo_hold(Solo *solo, Pause why)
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
    const Status *status = &match_of(solo)->status;
    if (count_in && status->wait && !status->idle && !solo_is_demo(solo))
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

void solo_follow_session(Solo *solo)
{
    if (solo->play.leaving || solo->state == SOLO_MOVED)
        return;
    bool over = match_of(solo)->status.outcome;
    if (solo->session.stage == SESSION_MOVED)
        enter(solo, SOLO_MOVED, NEVER);
    else if (over && solo->state < SOLO_OVER)
        enter(solo, SOLO_OVER, solo_is_demo(solo) ? DEMO_REST : SIGN_OF_LIFE);
    else if (!over && solo->state >= SOLO_OVER)
        enter(solo, SOLO_RUNNING, NEVER); /* an end that was never seen has been undone */
    if (*solo->session.notice.text) {
        arcade_notify(solo->play.arcade, &solo->session.notice);
        *solo->session.notice.text = '\0';
        solo->play.stale = true;
    }
}

void solo_prepare(Solo *solo)
{
    int before = solo->prepared;
    solo->prepared = match_prepare(match_of(solo));
    solo->play.stale |= solo->prepared / 5 != before / 5 || !match_of(solo)->status.busy;
}

static void on_game_input(Solo *solo, Input input)
{
    while (match_of(solo)->status.busy)
        solo_prepare(solo);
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
    int mode = game_mode(game, solo_offer(solo));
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
static void on_over_input(Solo *solo, const Input *input, int key, Micros now)
{
    session_accept(&solo->session);
    bool deliberate =
        key == 'n' ||
        (input->kind == INPUT_CLICK && !rhythm_is_drumming(solo->play.any_key, now)) ||
        (key == K_ACT && !rhythm_is_drumming(solo->play.act_key, now)) ||
        (key == K_ENTER && !rhythm_is_drumming(solo->play.enter_key, now));
    bool again =
        deliberate && solo->session.stage == SESSION_FINISHED && play_result_age(&solo->play) >= 0;
    if (again && key != 'n' && solo_next_challenge(solo))
        go_on_to(solo, today_request(solo_next_challenge(solo), day_now()));
    else if (again)
        restart(solo);
    else if (key == K_TAB && solo_offer(solo))
        take_offer(solo);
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
            solo_hold(solo, PAUSE_ASKED);
        else if (key == K_TAB && solo_offer(solo))
            take_offer(solo);
        else if (!solo_is_demo(solo) && (solo->state == SOLO_RUNNING || key_is_direction(key)))
            on_game_input(solo, *input);
        break;
    case SOLO_PAUSED: on_paused_key(solo, key); break;
    case SOLO_CONFIRMING: on_confirming_key(solo, key, now); break;
    case SOLO_OVER:
    case SOLO_LOOKING: on_over_input(solo, input, key, now); break;
    case SOLO_UNSEEN: on_unseen_key(solo, key); break;
    case SOLO_MOVED: break;
    }
}

void solo_input(Play *play, const Input *input, int key, Micros now)
{
    Solo *solo = (Solo *)play;
    if (key == K_QUIT && solo->state != SOLO_UNSEEN)
        session_accept(&solo->session);
    else if (key == K_HELP && solo->state <= SOLO_COUNTING)
        resume(solo, true);
    else if (key != K_QUIT && key != K_HELP)
        on_state_input(solo, input, key, now);
    solo_follow_session(solo);
}

void solo_on_alarm(Solo *solo)
{
    if (solo->state == SOLO_COUNTING && --solo->count)
        enter(solo, SOLO_COUNTING, COUNT_TIME);
    else if (solo->state == SOLO_COUNTING)
        enter(solo, SOLO_RUNNING, NEVER);
    else if (solo_is_demo(solo))
        restart(solo);
    else if (solo->session.stage == SESSION_DOUBTED)
        enter(solo, SOLO_UNSEEN, NEVER);
    else
        solo->alarm = NEVER;
}
