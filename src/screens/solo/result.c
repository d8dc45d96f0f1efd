#include "result.h"

#include <stdio.h>
#include <string.h>

#include "../parts/numerals.h"
#include "../parts/prizes.h"
#include "../parts/standings.h"
#include "ttyarcade/maths.h"

#define TABLE_ROWS 3
#define BRIEF_ROWS 5
#define PRIZE_GAP 3
#define TRACK_ROWS 2
#define COUNT_TIME (700 * MILLISECOND) /* for the score to roll up */

/* What the score amounts to. */
typedef struct {
    char text[80];
    Colour banner; /* behind the text, if it is good news; or 0 */
    bool record;
    Medal medal;
} Verdict;

/* A score that is not in yet is shown where it will go. Returns this game's row, or -1. */
static int table_to_show(const Session *session, Top *top)
{
    Score score = session_score(session);
    int place = session->place;
    *top = session->top;
    if (!table_counts(&session->now))
        top->count = 0;
    else if (session->stage != SESSION_FINISHED && score.score > 0)
        place = top_add(top, &score);
    return place;
}

static Verdict judge_challenge(const Session *session, int score)
{
    Verdict verdict = {.medal = medal_for(score, session->par)};
    const char *metal = medal_names[verdict.medal];
    if (session->now.practice) {
        snprintf(verdict.text, sizeof verdict.text,
                 "Practice, worth %s. Your first attempt stands.", metal);
        verdict.medal = MEDAL_NONE;
    } else if (verdict.medal && verdict.medal < MEDAL_GOLD) {
        Medal next = (Medal)(verdict.medal + 1);
        verdict.banner = medal_colour(verdict.medal);
        snprintf(verdict.text, sizeof verdict.text, "You win %s, %d short of %s!", metal,
                 medal_score(next, session->par) - score, medal_names[next]);
    } else if (verdict.medal) {
        verdict.banner = medal_colour(verdict.medal);
        snprintf(verdict.text, sizeof verdict.text,
                 score > session->par ? "You win %s, and beat the par of %d!"
                                      : "You win %s! Par is %d.",
                 metal, session->par);
    } else {
        snprintf(verdict.text, sizeof verdict.text, "No medal this time: bronze was at %d.",
                 medal_score(MEDAL_BRONZE, session->par));
    }
    return verdict;
}

/* The player may have scores in the mode's other tables. */
static Verdict judge_first(const Status *status, const Top *top)
{
    Verdict verdict = {.text = "Your first score is in. Now beat it!"};
    if (strstr(top->key.table, "level="))
        text_copy(verdict.text, sizeof verdict.text, "Your first score from this start is in.");
    else if (*status->table && !strchr(status->table, '='))
        snprintf(verdict.text, sizeof verdict.text, "Your first score in the %s table is in.",
                 status->table);
    return verdict;
}

static Verdict judge(const Session *session, const Top *top, int place)
{
    const Status *status = &session->now.match.status;
    int score = session_score(session).score;
    if (session->par)
        return judge_challenge(session, score);
    if (status->beaten && place >= 0 && top->own_place == place && session->had_scores)
        return (Verdict){.text = "Still, that is your best score."};
    if (place == 0 && session->had_scores)
        return (Verdict){"A new best score!", medal_colour(MEDAL_GOLD), .record = true};
    if (place == 0)
        return judge_first(status, top);
    if (place > 0 && top->own_place == place && !status->beaten)
        return (Verdict){.text = "Your best yet!", .banner = RGB(2, 5, 2)};
    Verdict verdict = {0};
    if (top->count && top->own.score > score)
        snprintf(verdict.text, sizeof verdict.text,
                 score ? "%d short of your best." : "Your best is %d.", top->own.score - score);
    else if (!score && session->now.match.mode->scored && !session->now.request.demo)
        text_copy(verdict.text, sizeof verdict.text, "No points yet: {help} tells how to score.");
    else if (status->peak > status->score)
        text_copy(verdict.text, sizeof verdict.text, "Your score counts at its peak.");
    return verdict;
}

static int rolled_up(const Session *session, Micros age)
{
    return nearest_int(session_score(session).score * fmin((double)age / COUNT_TIME, 1));
}

/* The tall figures, with any prize beside them. They roll up within the room that they end in. */
static void draw_score(const Session *session, const Verdict *verdict, Micros age, Canvas *area)
{
    int score = session_score(session).score;
    int prize = verdict->record || verdict->medal ? PRIZE_WIDTH + PRIZE_GAP : 0;
    int width = numerals_width(score, area->width - prize), x = (area->width - prize - width) / 2;
    Canvas shelf = canvas_view(area, x, 0, prize, PRIZE_ROWS);
    if (verdict->medal)
        prize_draw_medal(&shelf, verdict->medal);
    else
        prize_draw_cup(&shelf);
    Canvas figures = canvas_view(area, x + prize, 0, width, NUMERAL_ROWS);
    Colour colour = prize ? verdict->banner : style_ink(session->now.match.game->colour);
    numerals_draw(&figures, colour, rolled_up(session, age));
}

static void draw_verdict(const Verdict *verdict, Canvas *inside, int y)
{
    if (verdict->banner)
        canvas_fill(inside, 0, y, inside->width, 1, verdict->banner | REVERSE, ' ');
    canvas_centre(inside, y, verdict->banner ? verdict->banner | REVERSE | BOLD : PLAIN, "%s",
                  verdict->text);
}

static void draw_offer(const ResultFoot *foot, Canvas *inside, int y)
{
    canvas_centre(inside, y, foot->asks ? YELLOW | BOLD : DIM, "%s", foot->offer);
}

/* Where the player stands in a mode with a ladder, or in the day's challenges. */
static void describe_progress(const Session *session, char *text, size_t size)
{
    const Mode *mode = session->now.match.mode;
    Summary summary = {0};
    if (session->par) {
        if (diary_done(&session->diary) == game_count)
            snprintf(text, size, "That is all for today. Your streak is %d.",
                     session->diary.streak);
    } else if (mode->summarise && !session->now.request.demo) {
        mode->summarise(&session->progress, &summary);
        snprintf(text, size, "%d/%d %s%s%s", summary.done, summary.total, summary.unit,
                 *summary.next ? ". Goal: " : "", summary.next);
    }
}

static const char *title_of(const Status *status)
{
    return status->outcome == OUTCOME_WON ? "Game over: you win!" : "Game over";
}

/* For a game whose own picture is the result. */
static void draw_brief(const Play *play, const Status *status, const Verdict *verdict,
                       const ResultFoot *foot, Canvas *stage)
{
    int x = clamp_int(play->chrome.focus_x - FIELD_WIDTH / 2, 0, stage->width - FIELD_WIDTH);
    Canvas inside =
        panel_at(stage, x, 1, FIELD_WIDTH, BRIEF_ROWS,
                 verdict->banner ? verdict->banner : play->game->colour, title_of(status));
    canvas_centre(&inside, 0, BOLD, "%s", status->reason);
    if (*verdict->text && !foot->asks)
        draw_verdict(verdict, &inside, 1);
    else
        draw_offer(foot, &inside, 1);
    canvas_centre(&inside, 2, PLAIN, "%s", foot->keys);
}

static void draw_full(const Play *play, const Session *session, const Verdict *verdict,
                      const Top *top, const ResultFoot *foot, Canvas *stage)
{
    const Match *match = &session->now.match;
    const char *reason = match->status.reason;
    Micros age = play_result_age(play);
    int figures = match->mode->scored && session_score(session).score ? NUMERAL_ROWS + 2 : 0;
    int rows = top->count > 1 && figures ? min_int(top->count, TABLE_ROWS) : 0;
    int track_rows = session->par ? TRACK_ROWS : 0;
    int height = play_sentence_rows(reason) + figures + track_rows + (*verdict->text != '\0') +
                 rows + (*foot->offer != '\0') + 4;
    Canvas inside = play_panel(play, stage, RESULT_WIDTH, height,
                               verdict->banner ? verdict->banner : match->game->colour,
                               title_of(&match->status));
    int y = play_draw_sentence(&inside, 0, BOLD, reason);
    Canvas area = canvas_view(&inside, 0, y + 1, inside.width, figures);
    draw_score(session, verdict, age, &area);
    Canvas track = canvas_view(&inside, 0, y + figures, inside.width, track_rows);
    prize_draw_track(&track, rolled_up(session, age), session->par);
    y += figures + track_rows;
    draw_verdict(verdict, &inside, y);
    Canvas table = canvas_view(&inside, 0, y + (*verdict->text != '\0'), inside.width, rows);
    standings_draw(&table, top);
    draw_offer(foot, &inside, inside.height - 2);
    canvas_centre(&inside, inside.height - 1, PLAIN, "%s", foot->keys);
}

void result_draw(const Play *play, const Session *session, Canvas *stage, const ResultFoot *foot)
{
    Micros age = play_result_age(play);
    if (age < 0)
        return;
    const Status *status = &session->now.match.status;
    Top top;
    int place = table_to_show(session, &top);
    Verdict verdict = judge(session, &top, place);
    if (place >= 0) {
        top.own_place = place;
        top.own = top.best[place];
    }
    ResultFoot filled = *foot;
    if (!*filled.offer)
        describe_progress(session, filled.offer, sizeof filled.offer);
    if (play->chrome.shows_ending && !session->par)
        draw_brief(play, status, &verdict, &filled, stage);
    else
        draw_full(play, session, &verdict, &top, &filled, stage);
    if (status->outcome == OUTCOME_WON || verdict.banner)
        prize_draw_confetti(stage, age);
}
