/* What surrounds every game: the status line, the key hints and the panels. */
#include <stdio.h>
#include <string.h>

#include "play.h"

#define SLOW_ROUND_TRIP (150 * MILLISECOND)
#define RESULT_ROWS 5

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
    x = canvas_print(stage, x, 0, PLAIN, " %s", request->daily ? "daily" : match->mode->name);
    if (match->mode->scored)
        x = canvas_print(stage, x, 0, BOLD, "  Score %d", match->status.score);
    if (ranking_counts(request, match) && session->top.count)
        x = canvas_print(stage, x, 0, PLAIN, "  Best %d", session->top.best[0].score);
    canvas_text(stage, x + 2, 0, PLAIN, play->chrome.line);

    Micros trip = term_link().round_trip;
    char text[32];
    snprintf(text, sizeof text, " %d ms", (int)((trip / MILLISECOND + 10) / 20 * 20));
    if (session->save_fails)
        draw_right(stage, 0, RED | BOLD, " cannot save");
    else if (trip >= SLOW_ROUND_TRIP)
        draw_right(stage, 0, MAGENTA, text);
}

static void draw_hints(const Play *play, Canvas *stage)
{
    const Status *status = &play->session.now.match.status;
    const char *own = play->chrome.keys, *common = "{pause} pause  {help} help  {quit} quit";
    if (play->help || play->pause || status->outcome)
        common = "{help} help  {quit} quit";
    if (play->help)
        own = "{escape} close";
    else if (play->pause)
        own = "{act} go on  {n} new game";
    else if (play->session.now.request.demo)
        own = "Demo: the bot is playing";
    else if (status->outcome)
        own = play->result_hidden ? "Game over  {act} play again  {escape} result"
                                  : "{act} play again  {escape} see the board";
    else if (play->chrome.typing)
        common = "";
    draw_keys(stage, own);
    draw_right(stage, stage->height - 1, PLAIN, common);
}

/* A panel goes in the half of the stage that the action is not in. */
static int clear_of_focus(const Play *play, int height)
{
    int rows = play->session.now.match.view.height, focus = play->chrome.focus_y;
    int middle = (rows - height) / 2;
    if (focus < middle - 1 || focus > middle + height)
        return middle + 1;
    return clamp_int(focus >= rows / 2 ? focus - height - 1 : focus + 2, 0, rows - height) + 1;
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
    const Match *match = &session->now.match;
    Canvas inside = panel(stage, clear_of_focus(play, 5), 38, 5, match->game->colour, "Paused");
    canvas_centre(&inside, 0, PLAIN, "%s",
                  session->now.request.demo ? "This is a demo."
                  : session->save_fails     ? "This game cannot be saved."
                                            : reasons[play->pause]);
    if (play->pause == PAUSE_SAVED && session->not_as_asked)
        canvas_centre(&inside, 1, BOLD,
                      session->next.daily ? "It is not today's: {n} starts that."
                                          : "Your options apply to a new one.");
    canvas_centre(&inside, 2, PLAIN, "{act} go on    {n} new game");
}

static void draw_countdown(const Play *play, Canvas *stage)
{
    const Match *match = &play->session.now.match;
    Canvas inside = panel(stage, clear_of_focus(play, 3), 15, 3, match->game->colour, "Ready");
    canvas_centre(&inside, 0, BOLD, "%d", play->countdown);
}

static void draw_preparing(const Play *play, Canvas *stage)
{
    Style colour = play->session.now.match.game->colour;
    Canvas inside = panel(stage, stage->height / 2 - 2, 49, 3, colour, "Getting ready");
    canvas_fill(&inside, 0, 0, 40, 1, PLAIN, '.');
    canvas_fill(&inside, 0, 0, play->prepared * 40 / 100, 1, colour, '#');
    canvas_print(&inside, 41, 0, PLAIN, "%3d%%", play->prepared);
}

/* The first few places, with the player's own in the last row if it is lower. */
static void draw_table(const Session *session, Canvas *inside, int y, int rows)
{
    const Top *top = &session->top;
    if (session->place == 0 && top->total > 1)
        canvas_centre(inside, y, GREEN | BOLD, "A new best score!");
    else if (strcmp(top->key.table, "standard") != 0)
        canvas_centre(inside, y, PLAIN, "%s", top->key.table);
    for (int row = 0; row < rows; row++) {
        int place = row == rows - 1 ? max_int(row, session->place) : row;
        score_draw(inside, (inside->width - 44) / 2, y + 1 + row,
                   place == session->place ? REVERSE : PLAIN, place, &top->best[place]);
    }
}

static void draw_result(const Play *play, Canvas *stage)
{
    const Session *session = &play->session;
    const Match *match = &session->now.match;
    const Status *status = &match->status;
    bool ranked = ranking_counts(&session->now.request, match),
         won = status->outcome == OUTCOME_WON;
    /* Room is kept for a score that is not in yet, so that the panel does not jump. */
    int rows = ranked ? min_int(session->top.count + !session->finished, RESULT_ROWS) : 0;
    int height = 6 + (rows ? rows + 1 : 0), width = max_int(52, (int)strlen(status->reason) + 6);
    Canvas inside = panel(stage, clear_of_focus(play, height), width, height, won ? GREEN : RED,
                          won ? "Game over: you win!" : "Game over");
    canvas_centre(&inside, 0, BOLD, "%s", status->reason);
    if (match->mode->scored)
        canvas_centre(&inside, 1, PLAIN, "Score %d", status->score);
    if (rows && session->finished)
        draw_table(session, &inside, 2, rows);
    if (!session->now.request.demo)
        canvas_centre(&inside, height - 3, PLAIN, "{act} play again    {quit} quit");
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
    else if (play->pause)
        draw_pause(play, stage);
    else if (match->status.outcome && !play->result_hidden)
        draw_result(play, stage);
    else if (play->countdown)
        draw_countdown(play, stage);
    else if (match->status.busy)
        draw_preparing(play, stage);
}
