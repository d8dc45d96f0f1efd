#include "voyage_input.h"

#include "fork.h"
#include "helm.h"
#include "quay.h"
#include "voyage_dice.h"
#include "voyage_view.h"

/* The key that a click stands for, or 0. While there is a choice, only a button makes it. */
static int key_clicked(const View *view, const Voyage *voyage, int x, int y)
{
    DiceLayout layout = yacht_layout(view);
    if (area_holds(layout.side, x, y))
        return helm_tricks_at(layout.side.height, y) ? 't' : 'c';
    if (voyage_is_new(voyage) && y == layout.wall.y)
        return x < layout.tray.width / 2 ? K_LEFT : K_RIGHT;
    int way = fork_way_at(tray_inside(&layout).height, y - layout.wall.y);
    if (voyage_may_steer(voyage) && way >= 0)
        return way ? K_DOWN : K_UP;
    if (!voyage_choosing(voyage) || area_holds(voyage_button(view, VOYAGE_THROW_BUTTON), x, y))
        return K_ACT;
    if (area_holds(voyage_button(view, VOYAGE_SAIL_BUTTON), x, y))
        return K_ENTER;
    ShownHand hand = shown_hand(voyage);
    Rack rack = voyage_rack(view, voyage, &hand);
    int die = rack_die_at(view, &rack, x, y);
    return die < 0 ? 0 : '1' + die;
}

/* Sinking takes a second press while a rethrow or a trick might yet save the ship. */
static bool score(VoyageUi *ui, const Voyage *voyage, bool asked, Move *move)
{
    ui->asked = !asked && voyage_would_fail(voyage, voyage_reckon(voyage).miles) &&
                (voyage->leg.rethrows || trick_from(&voyage->ship, 0) >= 0);
    return !ui->asked && make_move(move, VOYAGE_SCORE, 0);
}

/* So does throwing away the whole of a hand that is already enough, or sailing into a hazard
 * without having picked it. */
static bool throw_dice(VoyageUi *ui, const Voyage *voyage, bool asked, Move *move)
{
    ui->asked = !asked && (voyage_may_steer(voyage)
                               ? !ui->browsed && !voyage->detour
                               : voyage_choosing(voyage) && !voyage->held &&
                                     voyage_would_arrive(voyage, voyage_reckon(voyage).miles));
    return !ui->asked && make_move(move, VOYAGE_THROW, 0);
}

static bool pick_die(VoyageUi *ui, int die, Move *move)
{
    if (ui->trick < 0)
        return make_move(move, VOYAGE_HOLD, die);
    *move = (Move){.kind = VOYAGE_TRICK, .args = {ui->trick, die}};
    ui->trick = -1;
    return true;
}

bool voyage_interpret(View *view, const void *state, const Input *input, Move *move)
{
    const Voyage *voyage = state;
    VoyageUi *ui = view->ui;
    if (input->kind != INPUT_KEY && input->kind != INPUT_CLICK)
        return false;
    if (voyage->phase == VOYAGE_IN_PORT)
        return quay_interpret(view, voyage, input, move);
    int key = input->kind == INPUT_KEY ? input->key : key_clicked(view, voyage, input->x, input->y);
    bool asked = ui->asked;
    ui->asked = false;
    if (key == 't' && voyage_choosing(voyage))
        ui->trick = trick_from(&voyage->ship, ui->trick + 1);
    if (key == K_ESCAPE)
        ui->trick = -1;
    ui->patterns ^= key == 'c';
    if (key_downward(key) && voyage_may_steer(voyage)) {
        ui->browsed = true;
        return make_move(move, VOYAGE_STEER, key == K_DOWN);
    }
    if (key_rightward(key) && voyage_is_new(voyage))
        return make_move(move, VOYAGE_PICK_SEA, voyage->sea + key_rightward(key));
    if (key >= '1' && key < '1' + SHIP_DICE && voyage_choosing(voyage))
        return pick_die(ui, key - '1', move);
    if (key == 'e' && voyage_choosing(voyage))
        return make_move(move, VOYAGE_HOLD_SCORING, 0);
    if (key != K_ACT && key != K_ENTER)
        return false;
    if (ui->trick >= 0) { /* neither key spends the hand while a trick is out */
        ui->trick = -1;
        return false;
    }
    if (voyage->phase != VOYAGE_AT_SEA)
        return make_move(move, VOYAGE_GO_ON, 0);
    if (key == K_ENTER && voyage_choosing(voyage))
        return score(ui, voyage, asked, move);
    return voyage_may_throw(voyage) && throw_dice(ui, voyage, asked, move);
}
