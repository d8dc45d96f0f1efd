#include "standings.h"

#include "../rules/house.h"
#include "captions.h"
#include "ttyarcade/widgets.h"

#define NEWS_STEPS 18 /* for which the player's own crash or cut is announced */
#define TIP_STEPS 60  /* at the start */
#define SCORE_COLUMNS 6
#define RULES_ROWS 6
#define ROOMY_WIDTH 24 /* a sidebar with space to say what each bot is like */

static const char *name_of(const View *view, const Melee *melee, int who)
{
    if (!melee->contenders[who].person)
        return house_bots[who].name;
    return *view->names[who] ? view->names[who] : who == view->seat ? "You" : "Stand-in";
}

SnakeSkin arena_skin(const View *view, const Melee *melee, int who)
{
    return who == view->seat ? own_skin : rival_skin(who, name_of(view, melee, who));
}

static void paint_clock(Canvas *side, const Melee *melee)
{
    int seconds = (melee_ticks_left(melee) + TICK_RATE - 1) / TICK_RATE;
    bool finale = melee_is_finale(melee);
    int x = canvas_print(side, 0, 0, (finale ? GOLD : CHALK) | BOLD, "%d:%02d", seconds / 60,
                         seconds % 60);
    canvas_text(side, x + 1, 0, finale ? GOLD : FAINT, finale ? "points x2" : "left");
}

static void paint_entry(Canvas *side, int y, bool roomy, const View *view, const Melee *melee,
                        int who)
{
    const Contender *contender = &melee->contenders[who];
    Colour colour = arena_skin(view, melee, who).body;
    Style style = who == view->seat ? colour | PAPER(SOOT) | REVERSE | BOLD : colour;
    int width = side->width - 1;
    canvas_fill(side, 0, y, width, 1, style, ' ');
    int x = roomy ? canvas_print(side, 0, y, style, "%d ", melee_place(melee, who)) : 0;
    paint_name(side, x, y, width - SCORE_COLUMNS - x, style, name_of(view, melee, who));
    canvas_print(side, width - SCORE_COLUMNS, y, style, "%*d", SCORE_COLUMNS,
                 who == view->seat ? contender->score : contender->posted);
    if (roomy && contender->person)
        canvas_print(side, x, y + 1, FAINT, "%d cut off, %d crashed", contender->cuts,
                     contender->crashes);
    else if (roomy)
        canvas_text(side, x, y + 1, FAINT, house_bots[who].about);
}

/* Returns the row after the last. */
static int paint_table(Canvas *side, int y, const View *view, const Melee *melee)
{
    bool roomy = side->width >= ROOMY_WIDTH && side->height >= SIDEBAR_TALL - 1;
    int places[SNAKE_MAX];
    for (int who = 0; who < SNAKE_MAX; who++)
        places[who] = melee_is_in(melee, who) ? melee_place(melee, who) : 0;
    for (int place = 1; place <= SNAKE_MAX; place++)
        for (int who = 0; who < SNAKE_MAX; who++)
            if (places[who] == place) {
                paint_entry(side, y, roomy, view, melee, who);
                y += roomy ? 3 : 1;
            }
    return y;
}

/* At the foot of the sidebar. */
static void paint_rules(Canvas *side, const Melee *melee)
{
    const Contest *contest = &contests[melee->twist];
    const char *growing = contest->terms.creep ? "Every step pays." : "Long snakes earn more.";
    int y = canvas_wrap(side, 0, side->height - RULES_ROWS, GREY(11), growing);
    if (contest->snakes > 1)
        canvas_wrap(side, 0, y + 1, GREY(11), "Cut them off! Leaders pay double.");
}

/* Each report costs two rows, and all are sent again when one is added: a small window gets few. */
static void paint_reports(Canvas *side, int y, const View *view, const Melee *melee)
{
    int count = min_int(melee->report_count, side->height >= SIDEBAR_TALL - 1 ? CRASHES_KEPT : 1);
    for (int i = 0; i < count && y + 2 < side->height - RULES_ROWS; i++, y += 2) {
        const CrashReport *report = &melee->reports[i];
        bool cut = report->culprit != NOBODY;
        int first = cut ? report->culprit : report->victim;
        int x = paint_name(side, 0, y, side->width - SCORE_COLUMNS,
                           arena_skin(view, melee, first).body, name_of(view, melee, first));
        canvas_text(side, 1, y + 1, FAINT, cut ? "cut" : "crashed");
        if (!cut)
            continue;
        canvas_print(side, x + 1, y, GOLD, "+%d", report->points);
        paint_name(side, 5, y + 1, side->width - 5, FAINT, name_of(view, melee, report->victim));
    }
}

/* A caption that ends in a name. */
static void announce(const BoardPainter *painter, Style style, const char *text, const char *name)
{
    Canvas *canvas = painter->canvas;
    CellBox board = painter->layout.board;
    int name_width = min_int(canvas_name_width(canvas, name), NAME_LENGTH);
    int width = canvas_hint_width(canvas, text) + name_width;
    int x = board.x + (board.width - width) / 2, y = caption_row(painter, false);
    canvas_fill(canvas, x - 1, y, width + 2, 1, PAPER(NIGHT), ' ');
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
        announce(painter, GOLD | BOLD, firsts > 1 ? "A tie!" : "The winner: ",
                 firsts > 1 ? "" : name_of(view, melee, winner));
}

static void paint_own_news(const BoardPainter *painter, const View *view, const Melee *melee)
{
    for (int i = 0; i < melee->report_count; i++) {
        const CrashReport *report = &melee->reports[i];
        bool cut = report->culprit == view->seat;
        if (melee->step - report->step > NEWS_STEPS || (!cut && report->victim != view->seat))
            continue;
        if (cut)
            announce(painter, GOLD | BOLD, "You cut off ", name_of(view, melee, report->victim));
        else if (report->culprit != NOBODY)
            announce(painter, ALARM | BOLD, "Cut off by ", name_of(view, melee, report->culprit));
        else
            announce(painter, ALARM | BOLD, "You crashed", "");
        return;
    }
}

/* In the middle of the first gap in the left wall, if there is one. */
static void label_edge(const BoardPainter *painter)
{
    const SnakeBoard *board = &painter->world->board;
    int run = 0, y = 1;
    for (; y < board->height - 1; y++)
        if (board->tiles[cell_at(0, y)] == TILE_EDGE)
            run++;
        else if (run)
            break;
    if (run)
        paint_label(painter, cell_at(0, y - 1 - run / 2), EDGE_INK, "< to the far side");
}

void paint_standings(const BoardPainter *painter, const View *view, const SnakeArena *arena)
{
    const Melee *melee = &arena->now;
    const Contest *contest = &contests[melee->twist];
    Canvas side = paint_sidebar(painter);
    paint_clock(&side, melee);
    int y = paint_table(&side, 2, view, melee) + 1;
    paint_reports(&side, y, view, melee);
    paint_rules(&side, melee);

    int into_finale = FINALE_SECONDS * TICK_RATE - melee_ticks_left(melee);
    if (melee->step < TIP_STEPS)
        paint_caption(painter, true, BOLD, "%s", contest->about);
    else if (into_finale >= 0 && into_finale < NEWS_STEPS * contest->terms.period)
        paint_caption(painter, true, GOLD | REVERSE | BOLD, " %d seconds left: double points! ",
                      FINALE_SECONDS);
    if (!arena->begun) {
        paint_caption(painter, false, PLAIN, "Press {act} or steer to begin");
        label_edge(painter);
        label_fixtures(painter);
    } else if (!melee_ticks_left(melee)) {
        paint_winner(painter, view, melee);
    } else {
        paint_own_news(painter, view, melee);
    }
}
