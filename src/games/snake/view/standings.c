#include "standings.h"

#include <stdio.h>
#include <string.h>

#include "../rules/house.h"
#include "body.h"
#include "sparks.h"

#define NEWS_STEPS 18   /* for which the player's own crash or cut is announced */
#define TIP_STEPS 60    /* at the start */
#define REPORT_STEPS 50 /* for which a rival's trap is listed */
#define SCORE_COLUMNS 5
#define ROOMY_WIDTH 24 /* a sidebar with space to say what each bot is like */

static const struct {
    const char *done, *suffered;
} deeds[] = {
    [DEED_TRAP] = {"trapped", "You were cut off by "},
    [DEED_CRUSH] = {"crushed", "You were crushed by "},
    [DEED_SNIP] = {"snipped", "Your tail was snipped by the coil of "},
    [DEED_BUMP] = {"were bumped by", "You ran into "},
};

static const char *name_of(const View *view, const Melee *melee, int who)
{
    if (!melee->contenders[who].person)
        return house_bots[who].name;
    return *view->names[who] ? view->names[who] : who == view->seat ? "You" : "Stand-in";
}

SnakeSkin arena_skin(const View *view, const Melee *melee, int who)
{
    if (who == view->seat)
        return own_skin();
    return rival_skin(who, melee->contenders[who].person ? name_of(view, melee, who) : "");
}

static void paint_clock(Canvas *side, const Melee *melee)
{
    int seconds = melee_seconds_left(melee);
    if (!seconds)
        canvas_text(side, 0, 0, CHALK | BOLD, "Time is up");
    else
        canvas_print(side, 0, 0, (melee_is_finale(melee) ? GOLD : CHALK) | BOLD, "%d:%02d left",
                     seconds / 60, seconds % 60);
}

/* The viewer's own is always up to date. */
static int shown_score(const View *view, const Melee *melee, int who)
{
    return who == view->seat ? melee->contenders[who].score : melee->contenders[who].posted;
}

static Colour colour_of_seat(const View *view, const Melee *melee, int who)
{
    SnakeSkin skin = arena_skin(view, melee, who);
    return skin_colour(&skin);
}

static void paint_entry(Canvas *side, int y, bool roomy, const View *view, const Melee *melee,
                        int who)
{
    const Contender *contender = &melee->contenders[who];
    SnakeSkin skin = arena_skin(view, melee, who);
    Style style = skin_colour(&skin) | BOLD | (who == view->seat ? PAPER(SOOT) | REVERSE : 0);
    int x = roomy ? paint_swatch(side, 0, y, &skin) : 0, right = side->width - 1 - SCORE_COLUMNS;
    canvas_fill(side, x, y, side->width - 1 - x, 1, style, ' ');
    paint_name(side, x + 1, y, right - x - 1, style, name_of(view, melee, who));
    canvas_print(side, right, y, style, "%*d", SCORE_COLUMNS, shown_score(view, melee, who));
    if (roomy && contender->person)
        canvas_print(side, x + 1, y + 1, FAINT, "snakes trapped: %d", contender->cuts);
    else if (roomy)
        canvas_text(side, x + 1, y + 1, FAINT, house_bots[who].about);
}

/* Returns the row after the last. */
static int paint_table(Canvas *side, int y, const View *view, const Melee *melee)
{
    bool roomy = side->width >= ROOMY_WIDTH && side->height >= SIDEBAR_TALL - 1;
    int pitch = roomy ? 3 : 1, snakes = 0;
    for (int who = 0; who < SNAKE_MAX; who++) {
        if (!melee_is_in(melee, who))
            continue;
        int above = 0;
        for (int other = 0; other < SNAKE_MAX; other++) {
            int lead = shown_score(view, melee, other) - shown_score(view, melee, who);
            above += melee_is_in(melee, other) && (lead > 0 || (lead == 0 && other < who));
        }
        paint_entry(side, y + pitch * above, roomy, view, melee, who);
        snakes++;
    }
    return y + pitch * snakes;
}

/* Before the start. */
static void paint_rules(Canvas *side, int y, const Melee *melee)
{
    const Contest *contest = &contests[melee->twist];
    y = canvas_wrap(side, 0, y, PLAIN,
                    contest->terms.creep ? "The longer you are, the more each step pays."
                                         : "COIL: close a ring round food.");
    y = canvas_wrap(side, 0, y + 1, PLAIN,
                    contest->snakes > 1 ? "The shock cuts rivals." : "It pays far more.");
    if (memchr(melee->world.board.tiles, TILE_EDGE, (size_t)melee->world.board.width))
        canvas_wrap(side, 0, y + 1, PLAIN, "Dotted edges wrap round.");
}

/* Each report costs two rows, and all are sent again when one is added: a small window gets one. */
static void paint_reports(Canvas *side, int y, const View *view, const Melee *melee)
{
    int last_row = side->height >= SIDEBAR_TALL - 1 ? side->height - 2 : y;
    for (int i = 0; i < melee->report_count && y <= last_row; i++) {
        const CrashReport *report = &melee->reports[i];
        if (report->culprit == NOBODY || report->deed == DEED_BUMP ||
            (report->deed == DEED_SNIP && last_row == y) || report->culprit == view->seat ||
            report->victim == view->seat || melee->step - report->step > REPORT_STEPS)
            continue;
        int x =
            paint_name(side, 0, y, side->width - 9, colour_of_seat(view, melee, report->culprit),
                       name_of(view, melee, report->culprit));
        canvas_text(side, x + 1, y, FAINT, deeds[report->deed].done);
        paint_name(side, 0, y + 1, side->width - 1, colour_of_seat(view, melee, report->victim),
                   name_of(view, melee, report->victim));
        y += 3;
    }
}

/* A banner on the bottom wall that ends in a name. */
static void announce(const BoardPainter *painter, Colour colour, const char *text, const char *name)
{
    Canvas *canvas = painter->canvas;
    CellBox board = painter->layout.board;
    Style style = colour | PAPER(SOOT) | REVERSE | BOLD;
    int name_width = min_int(canvas_name_width(canvas, name), NAME_LENGTH);
    int width = canvas_hint_width(canvas, text) + name_width;
    int x = board.x + (board.width - width) / 2, y = caption_row(painter, false);
    canvas_fill(canvas, x - 2, y, width + 4, 1, style, ' ');
    paint_name(canvas, canvas_text(canvas, x, y, style, text), y, name_width, style, name);
}

static void paint_winner(const BoardPainter *painter, const View *view, const Melee *melee)
{
    int winner = 0, firsts = 0, snakes = 0;
    for (int who = 0; who < SNAKE_MAX; who++) {
        snakes += melee_is_in(melee, who);
        if (melee_is_in(melee, who) && melee_place(melee, who) == 1) {
            winner = who;
            firsts++;
        }
    }
    if (snakes > 1)
        announce(painter, GOLD, firsts > 1 ? "A tie!" : "The winner: ",
                 firsts > 1 ? "" : name_of(view, melee, winner));
}

static void paint_own_news(const BoardPainter *painter, const View *view, const Melee *melee)
{
    for (int i = 0; i < melee->report_count; i++) {
        const CrashReport *report = &melee->reports[i];
        bool cut = report->culprit == view->seat;
        if (melee->step - report->step > NEWS_STEPS || (!cut && report->victim != view->seat))
            continue;
        char prize[32];
        snprintf(prize, sizeof prize, "+%d  You %s ", report->points, deeds[report->deed].done);
        if (cut)
            announce(painter, report->deed == DEED_BUMP ? FAINT : GOLD, prize,
                     name_of(view, melee, report->victim));
        else if (report->culprit != NOBODY)
            announce(painter, ALARM, deeds[report->deed].suffered,
                     name_of(view, melee, report->culprit));
        else
            announce(painter, ALARM, "You crashed", "");
        return;
    }
}

void paint_standings(const BoardPainter *painter, const View *view, const SnakeArena *arena)
{
    const Melee *melee = &arena->now;
    const Contest *contest = &contests[melee->twist];
    Canvas side = paint_sidebar(painter);
    paint_clock(&side, melee);
    int y = paint_table(&side, 2, view, melee) + 1, seconds = melee_seconds_left(melee);
    if (melee->step < TIP_STEPS / 2)
        paint_rules(&side, y, melee);
    else if (seconds >= 1 && seconds <= COUNTDOWN_MAX)
        paint_countdown(&side, side.width / 2, y + 1, seconds);
    else
        paint_reports(&side, y, view, melee);

    if (melee->step < TIP_STEPS)
        paint_caption(painter, true, BOLD, "%s", contest->about);
    else if (melee_is_finale(melee) && melee_ticks_left(melee))
        paint_caption(painter, true, GOLD | REVERSE | BOLD,
                      " To the finish, all points count double ");
    if (!arena->begun) {
        paint_caption(painter, false, PLAIN, "Press {act} or steer to begin");
    } else if (arena->countdown) {
        CellBox board = painter->layout.board;
        paint_countdown(painter->canvas, board.x + board.width / 2, board.y + board.height / 2 - 3,
                        (arena->countdown - 1) / TICK_RATE + 1);
    } else if (!melee_ticks_left(melee)) {
        paint_winner(painter, view, melee);
    } else {
        paint_own_news(painter, view, melee);
    }
}
