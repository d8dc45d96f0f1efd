#include "yacht_input.h"

#include "card_view.h"
#include "harbour.h"
#include "yacht_dice.h"
#include "yacht_view.h"

/* The cursor first appears on the box that suits the dice best, and then goes round the boxes
 * allowed. */
static void move_cursor(YachtUi *ui, const Yacht *game, int by)
{
    if (!ui->pointing) {
        *ui = (YachtUi){.pointing = true, .box = (int)card_fittest(yacht_card(game), game->dice)};
        return;
    }
    do
        ui->box = (ui->box + by + CARD_BOXES) % CARD_BOXES;
    while (!yacht_may_score(game, ui->box));
}

static bool press(YachtUi *ui, const Yacht *game, int key, Move *move)
{
    if ((key == K_ACT && yacht_may_throw(game)) || (key == K_ENTER && yacht_may_invite(game))) {
        ui->pointing = false;
        return make_move(move, YACHT_THROW, 0);
    }
    if (!game->throws)
        return false;
    if (key >= '1' && key < '1' + YACHT_DICE)
        return make_move(move, YACHT_HOLD, key - '1');
    /* Enter also skips a throw. Pressed a moment too late, it must not fill a box unasked. */
    if (key == K_ENTER && ui->pointing) {
        ui->pointing = false;
        return make_move(move, YACHT_SCORE, ui->box);
    }
    if (key == K_UP || key == K_DOWN || key == K_ENTER || key == K_ACT)
        move_cursor(ui, game, key_downward(key));
    return false;
}

/* It takes a second press, while the game still has a place in a score table to lose. */
static bool ask_coach(YachtUi *ui, const Yacht *game, bool warned, Move *move)
{
    ui->warned = !warned && !game->hinted && yacht_is_one_players(game);
    ui->asked = !ui->warned;
    return ui->asked && make_move(move, YACHT_ASK, 0);
}

/* A throw cannot be taken back, so within a turn only the button makes one. */
static bool click(const View *view, const Yacht *game, int x, int y, Move *move)
{
    YachtUi *ui = view->ui;
    Rack rack = yacht_rack(view, game);
    int die = rack_die_at(view, &rack, x, y), box = card_box_at(view, x, y);
    if ((yacht_button_at(view, x, y) && !dice_all_alike(game->dice)) ||
        (!game->throws && x < yacht_layout(view).side.x))
        return press(ui, game, K_ACT, move);
    if (die >= 0)
        return press(ui, game, '1' + die, move);
    if (box >= 0 && box == yacht_cursor(view))
        return press(ui, game, K_ENTER, move);
    if (yacht_may_score(game, box))
        *ui = (YachtUi){.pointing = true, .box = box};
    return false;
}

bool yacht_interpret(View *view, const void *state, const Input *input, Move *move)
{
    const Yacht *game = state;
    int key = input->kind != INPUT_KEY ? 0
              : input->key != K_TAB    ? input->key
              : input->shift           ? K_UP
                                       : K_DOWN;
    YachtUi *ui = view->ui;
    bool warned = ui->warned;
    ui->warned &= input->kind != INPUT_KEY && input->kind != INPUT_CLICK;
    if (game->shared && view->seat != game->turn)
        return false;
    if (harbour_is_due(view, game) && harbour_interpret(view, game, input, move))
        return true;
    if (yacht_opponents_turn(game))
        return (key == K_ENTER || key == K_ACT || input->kind == INPUT_CLICK) &&
               make_move(move, YACHT_SKIP, 0);
    if (scene_rolling(&game->scene))
        return key == K_ENTER && make_move(move, YACHT_SKIP, 0);
    if (key == 'c' && game->throws && yacht_may_ask(game))
        return ask_coach(ui, game, warned, move);
    return input->kind == INPUT_CLICK ? click(view, game, input->x, input->y, move)
                                      : press(ui, game, key, move);
}
