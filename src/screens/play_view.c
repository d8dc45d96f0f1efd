/* What surrounds every game: the status line, the key hints and the panels. */
#include <stdio.h>
#include <string.h>

#include "play.h"
#include "result.h"

#define SLOW_ROUND_TRIP (150 * MILLISECOND)

static void draw_right(Canvas *stage, int y, Style style, const char *hint)
{
    canvas_hint(stage, stage->width - canvas_hint_width(stage, hint) - 1, y, style, hint);
}

static void draw_status(const Play *play, Canvas *stage)
{
    const Session *session = &play->session;
    const Request *request = &session->now.request;
    const Match *match = &session->now.match;
    int x = draw_plate(stage, match->game->colour, match->game->title);
    x = canvas_print(stage, x, 0, PLAIN, " %s",
                     session->now.practice      ? "practice"
                     : request->setup.challenge ? "Today"
                     : request->daily           ? "daily"
                                                : match->mode->name);
    if (match->mode->scored)
        x = canvas_print(stage, x, 0, BOLD, "  Score %d", match->status.score);
    x = canvas_text(stage, x + 2, 0, PLAIN, play->chrome.line);

    Micros trip = term_link().round_trip;
    char warning[32] = "";
    if (session->save_fails)
        text_copy(warning, sizeof warning, "  cannot save");
    else if (trip >= SLOW_ROUND_TRIP)
        snprintf(warning, sizeof warning, "  %d ms", (int)((trip / MILLISECOND + 10) / 20 * 20));
    draw_right(stage, 0, session->save_fails ? RED | BOLD : MAGENTA, warning);
    Canvas rest = canvas_view(stage, x + 1, 0, stage->width - x - 2 - (int)strlen(warning), 1);
    result_draw_target(session, &rest);
}

static const char *own_keys(const Play *play)
{
    if (play->help)
        return "{escape} close";
    if (play->state == PLAY_PAUSED)
        return "{act} go on  {n} new game";
    if (play->session.now.request.demo)
        return "Demo: the bot is playing";
    switch (play->state) {
    case PLAY_CONFIRMING: return "{y} new game  {escape} keep this one";
    case PLAY_OVER: return "{act} or {enter} play again  {escape} see the board";
    case PLAY_LOOKING: return "Game over  {act} play again  {escape} result";
    case PLAY_UNSEEN: return "{act} go back  {escape} let it stand";
    case PLAY_MOVED: return "";
    default: return play->chrome.keys;
    }
}

static void draw_hints(const Play *play, Canvas *stage)
{
    draw_keys(stage, own_keys(play));
    if (play->help || play->state > PLAY_COUNTING)
        draw_right(stage, stage->height - 1, PLAIN, "{help} help  {quit} quit");
    else if (!play->chrome.typing || play->session.now.request.demo)
        draw_right(stage, stage->height - 1, PLAIN, "{pause} pause  {help} help  {quit} quit");
}

/* A panel goes in the half of the stage that the action is not in. */
static Canvas open_panel(const Play *play, Canvas *stage, int width, int height, Style style,
                         const char *title)
{
    int rows = stage->height - 2, focus = play->chrome.focus_y, top = (rows - height) / 2;
    if (focus >= top - 1 && focus <= top + height)
        top = clamp_int(focus >= rows / 2 ? focus - height - 1 : focus + 2, 0, rows - height);
    return panel(stage, top + 1, width, height, style, title);
}

static void draw_message(const Play *play, Canvas *stage, const char *title, const char *first,
                         const char *second, const char *keys)
{
    Canvas inside = open_panel(play, stage, 48, 5, play->session.now.match.game->colour, title);
    canvas_centre(&inside, 0, PLAIN, "%s", first);
    canvas_centre(&inside, 1, BOLD, "%s", second);
    canvas_centre(&inside, 2, PLAIN, "%s", keys);
}

static void draw_pause(const Play *play, Canvas *stage)
{
    static const char *const reasons[] = {
        [PAUSE_ASKED] = "Your game is saved if you quit.",
        [PAUSE_SAVED] = "Here is your saved game.",
        [PAUSE_AWAY] = "The game waited for you.",
        [PAUSE_SILENCE] = "The link went quiet.",
    };
    const Session *session = &play->session;
    const char *reason = session->now.request.demo ? "This is a demo."
                         : session->save_fails     ? "This game cannot be saved."
                                                   : reasons[play->pause];
    const char *remark = play->pause != PAUSE_SAVED || !session->not_as_asked ? ""
                         : session->next.daily ? "It is not today's: {n} starts that."
                                               : "Your options apply to a new one.";
    draw_message(play, stage, "Paused", reason, remark, "{act} go on    {n} new game");
}

static void draw_question(const Play *play, Canvas *stage)
{
    const Saved *now = &play->session.now;
    draw_message(play, stage, "Paused", "Give this game up for a new one?",
                 now->request.setup.challenge && !now->practice ? "It counts as it stands." : "",
                 "{y} yes, new game    {escape} no");
}

static void draw_countdown(const Play *play, Canvas *stage)
{
    Canvas inside = open_panel(play, stage, 15, 3, play->session.now.match.game->colour, "Ready");
    canvas_centre(&inside, 0, BOLD, "%d", play->count);
}

static void draw_preparing(const Play *play, Canvas *stage)
{
    Style colour = play->session.now.match.game->colour;
    Canvas inside = panel(stage, stage->height / 2 - 2, 49, 3, colour, "Getting ready");
    meter(&inside, 0, 0, 40, colour, play->prepared / 100.0);
    canvas_print(&inside, 41, 0, PLAIN, "%3d%%", play->prepared);
}

static void draw_result(const Play *play, Canvas *stage)
{
    ResultFrame frame = result_frame(&play->session);
    Canvas inside = open_panel(play, stage, frame.width, frame.height, frame.style, frame.title);
    result_draw(&play->session, &inside);
    /* Whichever key was being hammered is not the one to offer. */
    if (!play->session.now.request.demo)
        canvas_centre(&inside, inside.height - 1, PLAIN, "%s play again    {quit} quit",
                      play->act_key.before > play->enter_key.before ? "{enter}" : "{act}");
}

static void draw_state(const Play *play, Canvas *stage)
{
    switch (play->state) {
    case PLAY_RUNNING:
        if (play->session.now.match.status.busy)
            draw_preparing(play, stage);
        break;
    case PLAY_COUNTING: draw_countdown(play, stage); break;
    case PLAY_PAUSED: draw_pause(play, stage); break;
    case PLAY_CONFIRMING: draw_question(play, stage); break;
    case PLAY_OVER: draw_result(play, stage); break;
    case PLAY_UNSEEN:
        draw_message(play, stage, "Game over", "No key came, so your link may have dropped.",
                     "Nothing is scored yet.", "{act} go back to your last key    {escape} no");
        break;
    case PLAY_MOVED:
        draw_message(play, stage, "Stopped", "This game has moved to another terminal.",
                     "Go on with it there.", "{quit} quit");
        break;
    case PLAY_LOOKING:
    case PLAY_LEAVING: break;
    }
}

void play_draw_stage(Play *play, Canvas *stage)
{
    Match *match = &play->session.now.match;
    Canvas field = canvas_view(stage, 0, 1, stage->width, stage->height - 2);
    match_draw(match, &field);
    play->chrome = match_chrome(match);
    draw_status(play, stage);
    draw_hints(play, stage);
    if (play->help)
        draw_help(stage, match->game, match->mode);
    else
        draw_state(play, stage);
}
