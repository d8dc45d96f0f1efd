/* What surrounds a solo game: the status line, the key hints and the panels. */
#include <stdio.h>
#include <string.h>

#include "result.h"
#include "solo.h"
#include "target.h"

static void draw_status(const Solo *solo, Canvas *stage)
{
    const Session *session = &solo->session;
    const Request *request = &session->now.request;
    const Match *match = &session->now.match;
    int x = play_draw_status(&solo->play, match, stage,
                             session->now.practice      ? "practice"
                             : request->setup.challenge ? "Today"
                             : request->daily           ? "daily"
                                                        : match->mode->name);
    char warning[32] = "  cannot save";
    if (!session->save_fails)
        play_link_warning(warning, sizeof warning);
    if (!*warning && feed_watchers(&solo->feed))
        snprintf(warning, sizeof warning, "  %d watching", feed_watchers(&solo->feed));
    draw_right(stage, 0, session->save_fails ? RED | BOLD : MAGENTA, warning);
    Canvas rest = canvas_view(stage, x + 1, 0, stage->width - x - 2 - (int)strlen(warning), 1);
    target_draw(session, &rest);
}

/* A panel names its own keys. */
static const char *own_keys(const Solo *solo)
{
    if (solo->play.help)
        return "{escape} close";
    if (solo_is_demo(solo))
        return "Demo: the bot is playing";
    switch (solo->state) {
    case SOLO_RUNNING:
    case SOLO_COUNTING: return solo->play.chrome.keys;
    case SOLO_OVER: return "{escape} see the board";
    case SOLO_LOOKING: return "Game over  {escape} see the result";
    default: return "";
    }
}

static void draw_hints(const Solo *solo, Canvas *stage)
{
    draw_keys(stage, own_keys(solo));
    if (solo->play.help || solo->state > SOLO_COUNTING)
        draw_right(stage, stage->height - 1, PLAIN, "{help} help  {quit} quit");
    else if (!solo->play.chrome.typing || solo_is_demo(solo))
        draw_right(stage, stage->height - 1, PLAIN, "{pause} pause  {help} help  {quit} quit");
}

static void draw_pause(const Solo *solo, Canvas *stage)
{
    static const char *const reasons[] = {
        [PAUSE_ASKED] = "Your game is saved if you quit.",
        [PAUSE_SAVED] = "Here is your saved game.",
        [PAUSE_AWAY] = "The game waited for you.",
        [PAUSE_SILENCE] = "The link went quiet.",
    };
    const Session *session = &solo->session;
    const char *reason = session->now.request.demo ? "This is a demo."
                         : session->save_fails     ? "This game cannot be saved."
                                                   : reasons[solo->pause];
    const char *remark = solo->pause != PAUSE_SAVED || !session->not_as_asked ? ""
                         : session->next.daily ? "It is not today's: {n} starts that."
                                               : "Your options apply to a new one.";
    play_draw_message(&solo->play, stage, "Paused", reason, remark, "{act} go on    {n} new game");
}

static void draw_question(const Solo *solo, Canvas *stage)
{
    const Saved *now = &solo->session.now;
    play_draw_message(&solo->play, stage, "Paused", "Give this game up for a new one?",
                      now->request.setup.challenge && !now->practice ? "It counts as it stands."
                                                                     : "",
                      "{y} yes, new game    {escape} no");
}

static void draw_preparing(const Solo *solo, Canvas *stage)
{
    Style colour = solo->session.now.match.game->colour;
    Canvas inside = panel(stage, stage->height / 2 - 2, 49, 3, colour, "Getting ready");
    meter(&inside, 0, 0, 40, colour, solo->prepared / 100.0);
    canvas_print(&inside, 41, 0, PLAIN, "%3d%%", solo->prepared);
}

static void draw_result(const Solo *solo, Canvas *stage)
{
    const Request *request = &solo->session.now.request;
    const Game *next = solo_next_challenge(solo);
    /* Whichever key was being hammered is not the one to offer. */
    const char *key = solo->play.act_key.before > solo->play.enter_key.before ? "{enter}" : "{act}";
    const char *again = *solo->play.chrome.again ? solo->play.chrome.again : "play again";
    ResultFoot foot = {0};
    if (solo->state == SOLO_UNSEEN) {
        foot = (ResultFoot){.offer = "This ended with no key from you. Did your link drop?",
                            .keys = "{act} yes, go back    {escape} no, keep this result",
                            .asks = true};
    } else if (next) {
        snprintf(foot.offer, sizeof foot.offer, "Next: %s, %s", next->title,
                 game_challenge(next, request->setup.challenge).title);
        snprintf(foot.keys, sizeof foot.keys, "%s next challenge    {n} practise this one", key);
    } else if (solo_offer(solo)) {
        snprintf(foot.keys, sizeof foot.keys, "%s %s    {tab} try %s", key, again,
                 solo_offer(solo));
    } else if (!request->demo) {
        snprintf(foot.keys, sizeof foot.keys, "%s %s", key,
                 request->setup.challenge ? "practise" : again);
    }
    result_draw(&solo->play, &solo->session, stage, &foot);
}

static void draw_state(const Solo *solo, Canvas *stage)
{
    switch (solo->state) {
    case SOLO_RUNNING:
        if (solo->session.now.match.status.busy)
            draw_preparing(solo, stage);
        break;
    case SOLO_COUNTING: play_draw_count(&solo->play, stage, solo->count); break;
    case SOLO_PAUSED: draw_pause(solo, stage); break;
    case SOLO_CONFIRMING: draw_question(solo, stage); break;
    case SOLO_OVER:
    case SOLO_UNSEEN: draw_result(solo, stage); break;
    case SOLO_MOVED:
        play_draw_message(&solo->play, stage, "Stopped", "This game has moved to another terminal.",
                          "Go on with it there.", "{quit} quit");
        break;
    case SOLO_LOOKING: break;
    }
}

static void write_brief(Solo *solo)
{
    const Request *request = &solo->session.now.request;
    int par = solo->session.par;
    *solo->play.brief = '\0';
    if (!par)
        return;
    Challenge challenge = game_challenge(request->game, request->setup.challenge);
    snprintf(solo->play.brief, sizeof solo->play.brief, "Today: %s (bronze %d, silver %d, gold %d)",
             challenge.about, medal_score(MEDAL_BRONZE, par), medal_score(MEDAL_SILVER, par),
             medal_score(MEDAL_GOLD, par));
}

void solo_draw_stage(Solo *solo, Canvas *stage)
{
    play_draw_game(&solo->play, stage);
    draw_status(solo, stage);
    draw_hints(solo, stage);
    if (solo->play.help)
        write_brief(solo);
    else
        draw_state(solo, stage);
}
