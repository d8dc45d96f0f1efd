/* The one play loop. It sleeps until an event or the next tick that shows, and applies each key
 * the moment that it comes. */
#include "play.h"

#include "../parts/prizes.h"

#define FLOURISH_FRAME (50 * MILLISECOND)
#define LAST_LOOK (400 * MILLISECOND)
#define DRUMMING (2 * SECOND) /* keys this close together are still firing */

bool play_fits(const Play *play)
{
    return arcade_fits(play->chrome.least_width, play->chrome.least_height + 2);
}

void play_mark_end(Play *play)
{
    play->ended_at = term_now() + LAST_LOOK;
}

Micros play_result_age(const Play *play)
{
    bool moves = play->ended_at && !term_link().slow;
    return moves ? earlier(term_now() - play->ended_at, CONFETTI_TIME) : CONFETTI_TIME;
}

bool rhythm_is_drumming(Rhythm rhythm, Micros now)
{
    return now < rhythm.last + (rhythm.last < rhythm.before + DRUMMING ? DRUMMING : READING);
}

static void beat(Rhythm *rhythm, Micros now)
{
    *rhythm = (Rhythm){now, rhythm->last};
}

static void on_input(Play *play, const Input *input, Micros now)
{
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (key == K_QUIT) {
        play->leaving = true;
        play->source->input(play, input, key, now);
    } else if (!play_fits(play)) {
        return;
    } else if (play->help) {
        play->help = key != K_HELP && key != K_ESCAPE && key != K_ACT && key != K_ENTER;
        if (!play->help)
            play->source->input(play, input, K_HELP, now);
    } else if (key == K_HELP) {
        play->help = true;
    } else {
        play->source->input(play, input, key, now);
    }
    beat(&play->any_key, now);
    if (key == K_ACT || key == K_ENTER)
        beat(key == K_ACT ? &play->act_key : &play->enter_key, now);
}

static void show(Play *play)
{
    Arcade *arcade = play->arcade;
    Match *match = play->source->match(play);
    match->view.slow = term_link().slow;
    play->game = match->game;
    play->chrome = match_chrome(match);
    if (match->status.bells > play->bells && arcade->settings.sound)
        term_bell();
    play->bells = match->status.bells;
    Canvas *stage = arcade_stage(arcade, play->chrome.least_width, play->chrome.least_height + 2);
    play->source->draw(play, stage);
    if (play->help)
        draw_help(stage, match->game, match->mode, play->brief, play->in_room);
    arcade_show(arcade);
    play->stale = false;
}

static void show_and_settle(Play *play)
{
    if (play->stale)
        show(play);
    play->source->settle(play);
    if (play->stale)
        show(play);
}

/* One turn of the loop: show, sleep, and answer whatever woke it. */
static void run_once(Play *play)
{
    bool flourish = play_result_age(play) < CONFETTI_TIME;
    if (!term_pending())
        show_and_settle(play);
    PlayWait wait = play->source->plan(play);
    if (flourish)
        wait.deadline = earlier(wait.deadline, term_now() + FLOURISH_FRAME);
    Event event = arcade_wait(play->arcade, wait.deadline, wait.typing);
    Micros now = term_now();
    play->stale |= flourish || (event.kind != EVENT_NONE && event.kind != EVENT_READY);
    play->source->advance(play, &event, now);
    if (event.kind == EVENT_INPUT)
        on_input(play, &event.input, now);
    play->leaving |= event.kind == EVENT_END;
}

void play_loop(Play *play)
{
    Match *match = play->source->match(play);
    play->bells = match->status.bells;
    play->chrome = match_chrome(match);
    play->stale = true;
    while (!play->leaving)
        run_once(play);
    term_relax(false);
    term_watch(-1);
}
