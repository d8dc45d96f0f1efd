#include "turn.h"

#include <stdio.h>

#include "coach.h"
#include "view.h"

Handful yacht_loose_dice(const Yacht *game)
{
    Handful handful = {0};
    for (int die = 0; die < YACHT_DICE; die++)
        if (!yacht_is_held(game, die))
            handful.kinds[handful.count++] = SOLID_D6;
    return handful;
}

static void read_dice(Yacht *game)
{
    for (int die = 0, thrown = 0; die < YACHT_DICE; die++)
        if (!yacht_is_held(game, die))
            game->dice[die] = tray_face(&game->scene.tray, thrown++);
}

void yacht_lay(Yacht *game)
{
    Handful handful = yacht_loose_dice(game);
    scene_lay(&game->scene, &handful);
    read_dice(game);
}

static bool under_review(const Yacht *game)
{
    return game->reviews && !yacht_opponents_turn(game);
}

static bool allowed(const Yacht *game, int box)
{
    return card_allows(yacht_card(game), game->dice, (Box)box);
}

static int richest_box(const Yacht *game)
{
    int best = YACHT_NO_BOX, most = -1;
    for (int box = 0; box < CARD_BOXES; box++) {
        int points = card_points(yacht_card(game), game->dice, (Box)box);
        if (allowed(game, box) && points > most) {
            best = box;
            most = points;
        }
    }
    return best;
}

/* The cursor first appears on the box worth most, and then goes round the boxes allowed. */
static void move_cursor(Yacht *game, int by)
{
    if (game->cursor == YACHT_NO_BOX) {
        game->cursor = richest_box(game);
        return;
    }
    do
        game->cursor = (game->cursor + by + CARD_BOXES) % CARD_BOXES;
    while (!allowed(game, game->cursor));
}

static void throw_dice(Yacht *game)
{
    if (!yacht_may_throw(game)) {
        move_cursor(game, 0);
        return;
    }
    if (!yacht_opponents_turn(game))
        *game->coach = '\0';
    if (game->throws && under_review(game))
        coach_review_hold(game);
    game->throws++;
    game->cursor = YACHT_NO_BOX;
    game->aside = game->held;
    Handful handful = yacht_loose_dice(game);
    scene_throw(&game->scene, &handful, &game->rng);
}

static void fill_box(Yacht *game, Box box)
{
    if (under_review(game))
        coach_review_box(game, box);
    else if (!yacht_opponents_turn(game))
        *game->coach = '\0';
    Card *card = &game->seats[game->turn].card;
    int before = card_total(card);
    card_score(card, game->dice, box);
    int points = card->points[box], bonus = card_total(card) - before - points;
    snprintf(game->news, sizeof game->news,
             bonus ? "%s: %d in %s, and a bonus of %d!" : "%s: %d in %s",
             yacht_seat_name(game, game->turn), points, card_box_names[box], bonus);
    game->turn = (game->turn + 1) % game->seat_count;
    game->throws = game->held = 0;
    game->cursor = YACHT_NO_BOX;
    game->thinking = coach_pace(K_ENTER);
}

/* Enter also skips a throw. Pressed a moment too late, it must not fill a box unasked. */
static void confirm(Yacht *game)
{
    if (game->cursor == YACHT_NO_BOX)
        move_cursor(game, 0);
    else
        fill_box(game, (Box)game->cursor);
}

static void press(Yacht *game, int key)
{
    if (key == K_ACT)
        throw_dice(game);
    else if (!game->throws)
        return;
    else if (key >= '1' && key < '1' + YACHT_DICE && game->throws < YACHT_THROWS)
        game->held ^= 1 << (key - '1');
    else if (key == K_UP || key == K_DOWN || key == K_TAB)
        move_cursor(game, key == K_UP ? -1 : 1);
    else if (key == K_ENTER)
        confirm(game);
    else if (key == 'c')
        coach_advise(game);
}

/* A throw cannot be taken back, so within a turn only the button makes one. */
static void click(Yacht *game, int x, int y)
{
    int die = yacht_die_at(game, x, y), box = yacht_box_at(x, y);
    if (game->throws ? yacht_button_at(x, y) : x < SCENE_WIDTH)
        press(game, K_ACT);
    else if (die >= 0)
        press(game, '1' + die);
    else if (box >= 0 && box == game->cursor)
        press(game, K_ENTER);
    else if (box >= 0 && game->throws && allowed(game, box))
        game->cursor = box;
}

static void opponent_moves(Yacht *game)
{
    int key = coach_next_key(game);
    game->thinking = coach_pace(key);
    press(game, key);
}

static void skip_throw(Yacht *game)
{
    scene_skip(&game->scene);
    read_dice(game);
}

static void skip_opponent(Yacht *game)
{
    while (yacht_opponents_turn(game)) {
        if (scene_rolling(&game->scene))
            skip_throw(game);
        opponent_moves(game);
    }
}

static void tick(Yacht *game)
{
    if (scene_tick(&game->scene))
        read_dice(game);
    else if (yacht_opponents_turn(game) && !scene_rolling(&game->scene) && --game->thinking <= 0)
        opponent_moves(game);
}

void yacht_step(void *state, const Input *input)
{
    Yacht *game = state;
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (input->kind == INPUT_TICK) {
        tick(game);
    } else if (scene_rolling(&game->scene)) {
        if (key == K_ENTER)
            skip_throw(game);
    } else if (yacht_opponents_turn(game)) {
        if (key == K_ENTER)
            skip_opponent(game);
    } else if (input->kind == INPUT_CLICK) {
        click(game, input->x, input->y);
    } else {
        press(game, key == K_TAB && input->shift ? K_UP : key);
    }
}
