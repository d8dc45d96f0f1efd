#include "captions.h"

#include <stdio.h>
#include <string.h>

#include "../rules/boss.h"
#include "../rules/food.h"
#include "../rules/pilot.h"
#include "../rules/siege.h"
#include "beasts.h"
#include "chase.h"
#include "freshness.h"
#include "rungs.h"
#include "sparks.h"
#include "stars.h"
#include "ttyarcade/widgets.h"

#define DUELLIST_NAME 12 /* columns */
#define EASY_RING 26     /* segments that go round the poles with a little to spare */
#define FURY_NOTICE 30   /* steps */
#define BEGIN "Press {act} or steer to begin"

const char *duellist_name(const View *view, const SnakeGame *game, int who)
{
    bool watched =
        view->watching && !snake_shares_keyboard(game) && who == snake_of_seat(game, view->seat);
    if ((game->shared || watched) && *view->names[who])
        return view->names[who];
    return watched ? "Player" : snake_name(game, view->seat, who);
}

/* Without growth that is still to come, this would flicker as the two take turns to catch up. */
int duel_lead(const SnakeWorld *world, int who)
{
    const Snake *one = &world->snakes[who], *other = &world->snakes[!who];
    return one->length + one->growth - other->length - other->growth;
}

SnakeSkin game_skin(const View *view, const SnakeGame *game, int who)
{
    if (game->mode == MODE_CLASSIC)
        return rank_at_length(game->timeline.now.snakes[0].length)->skin;
    if (who == snake_of_seat(game, view->seat))
        return own_skin();
    return rival_skin(duel_manners[game->rival].hue,
                      snake_shares_keyboard(game) ? "" : duellist_name(view, game, who),
                      !game->rival);
}

/* Two lines, in the half of the board that the head is not in. */
static void paint_card(const BoardPainter *painter, Style style, const char *title,
                       const char *text)
{
    const SnakeWorld *world = painter->world;
    CellBox board = painter->layout.board;
    int head = world->snakes[world->snakes[1].crash && !world->snakes[0].crash].head;
    int title_width = canvas_name_width(painter->canvas, title);
    int quarter = cell_y(head) >= world->board.height / 2 ? 1 : 3;
    int width = max_int(title_width, (int)strlen(text)) + 10;
    Canvas card =
        panel_at(painter->canvas, max_int(board.x + (board.width - width) / 2, 0),
                 max_int(board.y + quarter * board.height / 4 - 2, 0), width, 4, style, NULL);
    paint_name(&card, (card.width - title_width) / 2, 0, title_width, style | BOLD, title);
    canvas_centre(&card, 1, PLAIN, "%s", text);
}

static void paint_interlude(const BoardPainter *painter, const View *view, const SnakeGame *game)
{
    int own = snake_of_seat(game, view->seat);
    char title[ENDING_SIZE], text[48];
    const char *names[DUELLISTS];
    for (int who = 0; who < DUELLISTS; who++)
        names[who] = who == own && !view->watching ? snake_name(game, view->seat, who)
                                                   : duellist_name(view, game, who);
    snake_describe_ending(game, names[0], names[1], title, sizeof title);
    if (game->mode == MODE_DUEL)
        snprintf(text, sizeof text, "Rounds %d-%d", game->wins[own], game->wins[!own]);
    else if (snake_crashes_are_free(game))
        text_copy(text, sizeof text, "No life lost: the first maze is for practice");
    else
        snprintf(text, sizeof text, "%d %s left%s", game->lives,
                 game->lives == 1 ? "life" : "lives",
                 painter->world->eaten && !game->in_lair ? ". What you ate still counts" : "");
    paint_card(painter, painter->world->snakes[own].crash ? ALARM : GOLD, title, text);
}

static void caption_classic(const BoardPainter *painter, const SnakeGame *game)
{
    CellBox board = painter->layout.board;
    if (game->phase != PHASE_WAITING) {
        if (game->from_file && board.y <= 0) /* the words could hide gaps in its wall */
            return;
        if (game->phase == PHASE_RUNNING)
            paint_freshness(painter);
        paint_chase(painter, game);
        return;
    }
    char name[LEVEL_NAME_SIZE + 2];
    int length = snprintf(name, sizeof name, " %s ", game->name);
    if (*game->name) /* not as a caption, since braces in a name are not keys */
        paint_name(painter->canvas,
                   max_int(board.x, 0) +
                       (min_int(board.width, painter->canvas->width) - length) / 2,
                   caption_row(painter, true), length, BOLD | PAPER(SLATE), name);
    else if (snake_record(game))
        paint_caption(painter, true, GOLD | BOLD, "Length to beat: %d (%s)", snake_record(game),
                      rank_at_length(snake_record(game))->name);
    else
        paint_caption(painter, true, PLAIN, "Eat fruit while it is fresh: up to x5");
    paint_caption(painter, false, PLAIN, BEGIN);
}

/* While the weak spot is to hand, how to use it matters more than the next attack. */
static bool is_time_to_warn(const SnakeBoss *boss)
{
    CellSet threat;
    if (lairs[boss->kind].weakness == WEAK_ICE)
        return set_count(&boss->hole);
    return boss_threat(boss, &threat) && !boss->hurt && !boss->fuse;
}

static void advise_in_lair(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    const Snake *snake = &painter->world->snakes[0];
    const Lair *lair = &lairs[boss->kind];
    if (snake->smarts)
        paint_caption(painter, false, ALARM | BOLD,
                      "Your tail was cut off! Give it time to grow back");
    else if (boss_fury(boss) == 1 && boss->temper < FURY_STEPS + FURY_NOTICE)
        paint_caption(painter, false, ALARM | BOLD,
                      "Furious! It throws %s in your way until you hurt it", lair->missiles);
    else if (lair->weakness == WEAK_ICE && boss->fuse)
        paint_caption(painter, false, GOLD | BOLD, "The ice is cut: let go of it, and it sinks");
    else if (is_time_to_warn(boss))
        paint_caption(painter, false, ALARM | BOLD, "%s", lair->warning);
    else if (lair->weakness == WEAK_POLES && snake->length + snake->growth < EASY_RING)
        paint_caption(painter, false, GOLD,
                      "Eat to grow: it takes a long snake to ring both ++ and --");
    else if (boss_has_path(boss))
        paint_caption(painter, false, PLAIN, "Follow the path all the way round, to your own body");
    else
        paint_caption(painter, false, PLAIN, "%s", lair->advice);
}

static void caption_lair(const BoardPainter *painter, const SnakeGame *game)
{
    paint_boss_health(painter);
    if (game->phase == PHASE_WAITING) {
        paint_card(painter, ALARM, snake_maze(game)->name, snake_maze(game)->tip);
        paint_caption(painter, false, PLAIN, BEGIN);
    } else if (painter->world->boss.health) {
        advise_in_lair(painter);
    }
}

/* After a crash, what is left to do may be other than at the start. */
static const char *tip_of(const SnakeGame *game)
{
    const SnakeWorld *world = &game->timeline.now;
    if (world_exit_is_open(world))
        return "the exit is open, so just get out";
    return world_is_at_guard(world) ? "coil round the hedgehog for the key" : snake_maze(game)->tip;
}

static const char *boss_name(const SnakeGame *game)
{
    return lairs[snake_boss_after(game->maze)].maze.name;
}

static void caption_campaign(const BoardPainter *painter, const SnakeGame *game)
{
    const SnakeWorld *world = painter->world;
    const Maze *maze = maze_at(game->maze);
    CellPatch bunch;
    if (game->phase == PHASE_WAITING) {
        paint_caption(painter, true, BOLD, "%d. %s: %s", game->maze + 1, maze->name, tip_of(game));
        if (game->choosing && (game->maze || game->progress.marks[0]))
            paint_maze_picker(painter, game);
        else
            paint_caption(painter, false, PLAIN, BEGIN);
        return;
    }
    canvas_print(painter->canvas, painter->layout.board.x + 2, caption_row(painter, true),
                 PAPER(SLATE), " %d. %s ", game->maze + 1, maze->name);
    if (game->phase != PHASE_RUNNING)
        return;
    if (world_is_at_guard(world))
        paint_caption(painter, true, GOLD | BOLD, "The hedgehog has the key to the exit");
    else if (world_exit_is_open(world) && snake_boss_after(game->maze))
        paint_caption(painter, true, ALARM | BOLD, "%s waits beyond the exit", boss_name(game));
    else if (!world->guard_caught)
        paint_freshness(painter);
    if (world_is_at_guard(world) && world_hedgehogs_stroll(world))
        paint_caption(painter, false, GOLD | BOLD,
                      "Head it off: it stops at your body. Then close a wide ring");
    else if (world_is_at_guard(world) && world->terms.strolls)
        paint_caption(painter, false, GOLD | BOLD,
                      "It has tired, and sits still. Follow the path all the way round it");
    else if (world_is_at_guard(world))
        paint_caption(painter, false, GOLD | BOLD,
                      "Too prickly to bite! Follow the path all the way round it: a COIL");
    else if (game->maze < MAZES_A_BOSS && food_bunch(world, &bunch) && !world->bonus_steps)
        paint_caption(painter, false, GOLD | BOLD,
                      "A bunch! A bite takes one; a COIL takes all three, for triple points");
    else if (world->snakes[0].smarts)
        paint_caption(painter, false, GOLD | BOLD,
                      "Too prickly to bite! COIL: circle it until you are beside your body");
    else
        paint_star_goals(painter, game);
}

static void paint_duellist(const BoardPainter *painter, const View *view, const SnakeGame *game,
                           int who)
{
    Canvas *canvas = painter->canvas;
    CellBox board = painter->layout.board;
    const char *keys = who ? "2: arrows" : "1: letters";
    const char *name = snake_shares_keyboard(game) ? keys : duellist_name(view, game, who);
    SnakeSkin skin = game_skin(view, game, who);
    int width = min_int(canvas_name_width(canvas, name), DUELLIST_NAME) + 3 * ROUNDS_TO_WIN + 3;
    int x = who ? board.x + board.width - width : board.x, y = caption_row(painter, true);
    Style style = SOOT | PAPER(skin_colour(&skin)) | BOLD;
    canvas_fill(canvas, x, y, width, 1, style, ' ');
    x = paint_name(canvas, x + 1, y, DUELLIST_NAME, style, name) + 1;
    for (int round = 0; round < ROUNDS_TO_WIN; round++)
        x = canvas_text(canvas, x, y, style, round < game->wins[who] ? "[*]" : "[ ]");
}

static void caption_duel(const BoardPainter *painter, const View *view, const SnakeGame *game)
{
    const Snake *snakes = painter->world->snakes;
    const Maze *court = &duel_courts[game->court];
    CellBox board = painter->layout.board;
    int lead = duel_lead(painter->world, 0);
    if (game->phase == PHASE_WAITING) {
        paint_caption(painter, false, PLAIN, "%s: %s", court->name, court->tip);
        if (game->countdown)
            paint_countdown(painter->canvas, board.x + board.width / 2,
                            board.y + board.height / 2 - 3, seconds_in(game->countdown));
        paint_caption(painter, true, PLAIN, game->countdown ? "Get ready" : "Press {act} to begin");
        if (game->choosing && !view->watching)
            paint_ladder_card(painter, game);
        if (!snake_shares_keyboard(game) && !view->watching)
            paint_label(painter, snakes[snake_of_seat(game, view->seat)].head,
                        GOLD | PAPER(SLATE) | BOLD, "YOU");
    } else if (lead) {
        SnakeSkin skin = game_skin(view, game, lead < 0);
        paint_caption(painter, true, skin_colour(&skin),
                      lead > 0 ? "<< longer: wins head-on" : "longer: wins head-on >>");
    }
    if (game->phase == PHASE_RUNNING && siege_is_near(painter->world))
        paint_caption(painter, false, ALARM | BOLD, "The walls are closing in!");
    if (game->phase == PHASE_RUNNING && pilot_drowsiness(painter->world, game->rival) > 0)
        paint_label(painter, snakes[1].head, CHALK | BOLD, "zZ");
    for (int who = 0; who < DUELLISTS; who++)
        paint_duellist(painter, view, game, who);
}

void paint_captions(const BoardPainter *painter, const View *view, const SnakeGame *game)
{
    if (game->mode == MODE_CLASSIC)
        caption_classic(painter, game);
    else if (game->in_lair)
        caption_lair(painter, game);
    else if (game->mode == MODE_CAMPAIGN)
        caption_campaign(painter, game);
    else
        caption_duel(painter, view, game);
    if (snake_is_bound_for_lair(game))
        paint_card(painter, ALARM, boss_name(game), "Beat this boss to clear the maze");
    else if (game->phase == PHASE_INTERLUDE && painter->world->ending == ENDING_EXIT)
        paint_star_card(painter, game);
    else if (game->phase == PHASE_INTERLUDE)
        paint_interlude(painter, view, game);
}
