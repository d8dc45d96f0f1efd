#include "standings.h"

#include <stdio.h>
#include <string.h>

#include "../rules/clinch.h"
#include "../rules/coil.h"
#include "../rules/food.h"
#include "../rules/house.h"
#include "sparks.h"
#include "ttyarcade/widgets.h"

#define NEWS_STEPS 18 /* for which the player's own crash or cut is announced */
#define TIP_STEPS 60  /* at the start */
#define FEED_NAME 6   /* columns */
#define SCORE_COLUMNS 5
#define FOOT_ROWS 7    /* that the table leaves, if it can */
#define RACE_LEAST 200 /* points that fill a meter, until someone has more */
#define SLIM_WIDTH 11  /* what a room's result leaves of the sidebar in the smallest window */
#define ROOMY_WIDTH 24 /* a sidebar with space to say what each bot is like */

static const char *const deeds[] = {[DEED_TRAP] = "trapped",
                                    [DEED_CRUSH] = "crushed",
                                    [DEED_SNIP] = "snipped",
                                    [DEED_COIL] = "closed a coil"};

const char *arena_name(const View *view, const Melee *melee, int who)
{
    if (!melee->contenders[who].person)
        return house_bots[who].name;
    return *view->names[who]                      ? view->names[who]
           : who == view->seat && !view->watching ? "You"
                                                  : "Stand-in";
}

SnakeSkin arena_skin(const View *view, const Melee *melee, int who)
{
    if (who == view->seat)
        return own_skin();
    return rival_skin(who, arena_name(view, melee, who), melee->contenders[who].person);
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

static int top_score(const View *view, const Melee *melee)
{
    int top = RACE_LEAST;
    for (int who = 0; who < SNAKE_MAX; who++)
        top = max_int(top, shown_score(view, melee, who));
    return top;
}

/* Under its name, if there is room, a meter shows its share of the leader's score. */
static void paint_entry(Canvas *side, int y, int rows, const View *view, const Melee *melee,
                        int who)
{
    SnakeSkin skin = arena_skin(view, melee, who);
    bool marked = rows == 1 && who == view->seat;
    Style style = skin_colour(&skin) | BOLD | (marked ? PAPER(SOOT) | REVERSE : 0);
    canvas_fill(side, 0, y, side->width - 1, 1, style, ' ');
    int right = side->width - 1 - SCORE_COLUMNS, score = shown_score(view, melee, who);
    bool stacked = rows > 1 && side->width <= SLIM_WIDTH;
    paint_name(side, 0, y, stacked ? side->width : right, style, arena_name(view, melee, who));
    canvas_print(side, right, y + stacked, style, "%*d", SCORE_COLUMNS, score);
    if (rows == 1 || stacked)
        return;
    meter(side, 0, y + 1, side->width - 1, skin_colour(&skin),
          (double)score / top_score(view, melee));
    if (rows > 3 && !melee->contenders[who].person)
        canvas_text(side, 0, y + 2, FAINT, house_bots[who].about);
}

/* Returns the row after the last. */
static int paint_table(Canvas *side, int y, const View *view, const Melee *melee)
{
    int most = side->width >= ROOMY_WIDTH ? 4 : melee_ticks_left(melee) ? 3 : 2;
    int pitch = clamp_int((side->height - y - FOOT_ROWS) / melee_snakes(melee), 1, most);
    for (int who = 0; who < SNAKE_MAX; who++) {
        if (!melee_is_in(melee, who))
            continue;
        int above = 0;
        for (int other = 0; other < SNAKE_MAX; other++) {
            int lead = shown_score(view, melee, other) - shown_score(view, melee, who);
            above += melee_is_in(melee, other) && (lead > 0 || (lead == 0 && other < who));
        }
        paint_entry(side, y + pitch * above, pitch, view, melee, who);
    }
    return y + pitch * melee_snakes(melee);
}

static void paint_figure(Canvas *side, int y, Style style, const char *name, int points)
{
    canvas_print(side, side->width - 1 - SCORE_COLUMNS, y, style, "%*d", SCORE_COLUMNS, points);
    canvas_text(side, side->width > SLIM_WIDTH, y, style, name);
}

static void paint_price(Canvas *side, int y, Style style, const char *picture, const char *deed,
                        int points)
{
    paint_figure(side, y, CHALK, "", points);
    canvas_text(side, 0, y, style | BOLD, picture);
    canvas_text(side, 6, y, FAINT, deed);
}

/* What each deed would pay that snake now. Returns the row after the last. */
static int paint_prices(Canvas *side, int y, const Melee *melee, int who)
{
    const Contest *contest = &contests[melee->twist];
    int factor = (1 + melee_is_finale(melee)) * melee_multiplier(melee, who);
    if (contest->terms.fruits) {
        paint_price(side, y++, ALARM, " ()", "bite", factor * FRUIT_POINTS);
        paint_price(side, y++, ALARM, "(())", "coil", factor * COIL_FACTOR * FRUIT_POINTS);
        paint_price(side, y++, RGB(5, 4, 3), "(MM'>", "coil", factor * PRIZE_HEDGEHOG_POINTS);
    } else if (contest->bonus_every) {
        paint_price(side, y++, GOLD, "($9)", "bite", factor * BONUS_POINTS * BONUS_STAGES);
    }
    if (contest->snakes > 1)
        paint_price(side, y++, CHALK, "~))x>", "trap", factor * CUT_POINTS);
    return y;
}

/* Returns the row after the last. */
static int paint_earnings(Canvas *side, int y, const View *view, const Melee *melee, int who)
{
    static const char *const names[EARNINGS] = {"Bites", "Coils", "Fights", "Length"};
    Style style = colour_of_seat(view, melee, who);
    if (who == view->seat && !view->watching)
        canvas_text(side, 0, y++, style, "Your points");
    else
        paint_name(side, 0, y++, side->width - 1, style, arena_name(view, melee, who));
    for (int earning = 0; earning < EARNINGS; earning++)
        if (melee->contenders[who].earned[earning] || earning != EARNED_LASTING)
            paint_figure(side, y++, FAINT, names[earning], melee->contenders[who].earned[earning]);
    return y;
}

static void paint_report(Canvas *side, int y, const View *view, const Melee *melee,
                         const MeleeReport *report)
{
    Style style = colour_of_seat(view, melee, report->culprit);
    int x = paint_name(side, 0, y, FEED_NAME, style, arena_name(view, melee, report->culprit));
    x = canvas_print(side, x, y, FAINT, " %s ", deeds[report->deed]);
    if (report->victim != report->culprit)
        paint_name(side, x, y, FEED_NAME, colour_of_seat(view, melee, report->victim),
                   arena_name(view, melee, report->victim));
    paint_figure(side, y, style, "", report->points);
}

/* Who scored what, the latest first. */
static void paint_feed(Canvas *side, int y, const View *view, const Melee *melee)
{
    for (int i = 0; i < melee->report_count; i++)
        if (melee->reports[i].culprit != NOBODY && melee->reports[i].deed != DEED_BUMP)
            paint_report(side, y++, view, melee, &melee->reports[i]);
}

/* A banner on the bottom wall that ends in a name. */
static void announce(const BoardPainter *painter, Colour colour, const char *text, const char *name)
{
    Canvas *canvas = painter->canvas;
    CellBox board = painter->layout.board;
    Style style = colour | PAPER(SOOT) | REVERSE | BOLD;
    int name_width = min_int(canvas_name_width(canvas, name), NAME_LENGTH);
    int text_width = canvas_name_width(canvas, text), width = text_width + name_width;
    int x = board.x + (board.width - width) / 2, y = caption_row(painter, false);
    canvas_fill(canvas, x - 2, y, width + 4, 1, style, ' ');
    paint_name(canvas, paint_name(canvas, x, y, text_width, style, text), y, name_width, style,
               name);
}

/* NOBODY for a tie. */
static int winner_of(const Melee *melee)
{
    int winner = NOBODY, firsts = 0;
    for (int who = 0; who < SNAKE_MAX; who++)
        if (melee_is_in(melee, who) && melee_place(melee, who) == 1) {
            winner = who;
            firsts++;
        }
    return firsts == 1 ? winner : NOBODY;
}

static void paint_winner(const BoardPainter *painter, const View *view, const Melee *melee)
{
    int winner = winner_of(melee);
    if (winner == NOBODY)
        announce(painter, GOLD, "A tie!", "");
    else if (melee_snakes(melee) > 1)
        announce(painter, GOLD, "The winner: ", arena_name(view, melee, winner));
}

/* What the viewer's snake did or suffered, as the words between its name and the other's. */
static const char *news_of(const MeleeReport *report, bool culprit)
{
    if (culprit)
        return report->deed == DEED_BUMP ? "got bumped by" : deeds[report->deed];
    if (report->culprit == NOBODY)
        return report->crash == CRASH_WALL   ? "hit the wall"
               : report->crash == CRASH_SELF ? "tied a knot"
                                             : "ran into a snake";
    if (report->crash == CRASH_HEAD_ON)
        return "lost head on to the longer";
    static const char *const suffered[] = {[DEED_TRAP] = "got cut off by",
                                           [DEED_CRUSH] = "got crushed by",
                                           [DEED_SNIP] = "got snipped by the coil of",
                                           [DEED_BUMP] = "ran into"};
    return suffered[report->deed];
}

static void paint_own_news(const BoardPainter *painter, const View *view, const Melee *melee)
{
    for (int i = 0; i < melee->report_count; i++) {
        const MeleeReport *report = &melee->reports[i];
        bool cut = report->culprit == view->seat;
        if (report->deed == DEED_COIL || melee->step - report->step > NEWS_STEPS ||
            (!cut && report->victim != view->seat))
            continue;
        int other = cut ? report->victim : report->culprit;
        bool bitten = !view->watching && other == NOBODY && report->crash == CRASH_SELF;
        char prize[16] = "", text[NAME_SIZE + 48];
        if (cut)
            snprintf(prize, sizeof prize, "+%d  ", report->points);
        snprintf(text, sizeof text, "%s%s %s%s", prize,
                 view->watching ? arena_name(view, melee, view->seat) : "You",
                 bitten ? "bit yourself" : news_of(report, cut), other == NOBODY ? "" : " ");
        announce(painter,
                 !cut                        ? ALARM
                 : report->deed == DEED_BUMP ? FAINT
                                             : GOLD,
                 text, other == NOBODY ? "" : arena_name(view, melee, other));
        return;
    }
}

static void paint_side(Canvas *side, const View *view, const Melee *melee)
{
    paint_clock(side, melee);
    int y = paint_table(side, 2, view, melee), seconds = melee_seconds_left(melee);
    int winner = winner_of(melee);
    if (!seconds) {
        y = paint_earnings(side, y + 1, view, melee, view->seat) + 1;
        if (winner != NOBODY && winner != view->seat)
            paint_earnings(side, y, view, melee, winner);
    } else if (seconds <= COUNTDOWN_MAX) {
        paint_countdown(side, side->width / 2, y, seconds);
    } else {
        y = paint_prices(side, y, melee, view->seat) + 1;
        if (side->width >= ROOMY_WIDTH)
            paint_feed(side, y, view, melee);
    }
}

void paint_standings(const BoardPainter *painter, const View *view, const SnakeArena *arena,
                     const CoilLesson *lesson)
{
    const Melee *melee = &arena->now;
    const Contest *contest = &contests[melee->twist];
    Canvas side = paint_sidebar(painter);
    if ((arena->shared || view->watching) && !melee_ticks_left(melee) && side.width < ROOMY_WIDTH)
        side = canvas_view(&side, side.width - SLIM_WIDTH, 0, SLIM_WIDTH, side.height);
    paint_side(&side, view, melee);
    if (melee_is_finale(melee) && melee_ticks_left(melee))
        paint_caption(painter, true, GOLD | REVERSE | BOLD,
                      " To the finish, all points count double ");
    else if (melee_ticks_left(melee) && !paint_advice(painter, melee, view->seat, lesson) &&
             melee->step < TIP_STEPS)
        paint_caption(painter, true, BOLD, "%s", contest->about);
    if (!arena->begun && arena->open_choice) {
        static const char *const skills[] = {[SKILL_EASY] = "[easy] normal  hard ",
                                             [SKILL_NORMAL] = " easy [normal] hard ",
                                             [SKILL_HARD] = " easy  normal [hard]"};
        paint_caption(painter, false, PLAIN, "{act} begins    {tab} sets the bots: %s",
                      skills[max_int((int)arena->rivals, SKILL_EASY)]);
    } else if (!arena->begun) {
        paint_caption(painter, false, PLAIN, "Press {act} or steer to begin");
    } else if (arena->countdown) {
        CellBox board = painter->layout.board;
        paint_countdown(painter->canvas, board.x + board.width / 2, board.y + board.height / 2 - 3,
                        seconds_in(arena->countdown));
    } else if (!melee_ticks_left(melee)) {
        paint_winner(painter, view, melee);
    } else {
        paint_own_news(painter, view, melee);
    }
}
