/* What a save holds of a game of Yacht. */
#include "yacht.h"

Handful yacht_loose_dice(const Yacht *game)
{
    Handful handful = {0};
    for (int die = 0; die < YACHT_DICE; die++)
        if (!yacht_is_held(game, die))
            handful.kinds[handful.count++] = SOLID_D6;
    return handful;
}

static bool drill_fits(const Yacht *game)
{
    const Drill *drill = drill_of(game->day);
    int open = CARD_BOXES - card_turns(yacht_card(game));
    return game->seat_count == 1 && !game->shared && game->round <= drill->rounds &&
           open >= (drill->position ? 1 : drill->rounds - game->round);
}

static bool consistent(const Yacht *game)
{
    Handful loose = yacht_loose_dice(game);
    if ((game->versus && (game->seat_count != 2 || game->shared)) ||
        (game->invited && !game->versus) || (game->day && !drill_fits(game)) ||
        (game->entry.seat == YACHT_NO_SEAT) != (game->entry.box == YACHT_NO_BOX))
        return false;
    /* Seats before the present one have had one turn more. */
    for (int seat = 0; seat < game->seat_count; seat++)
        if (card_turns(&game->seats[seat].card) !=
            card_turns(yacht_card(game)) + (seat < game->turn))
            return false;
    if (scene_rolling(&game->scene))
        return game->throws && scene_holds(&game->scene, &loose);
    return game->throws ? !card_is_full(yacht_card(game)) : !game->held;
}

static void slip_fields(YachtSlip *slip, Fields *fields)
{
    field_int(fields, "turn", &slip->turn, 0, max_int(CARD_BOXES, DRILL_ROUNDS_MAX));
    if (!slip->turn)
        return;
    field_int(fields, "throws", &slip->throws, 1, YACHT_THROWS);
    field_ints(fields, "dice", slip->dice, YACHT_DICE, 1, YACHT_FACES);
    field_real(fields, "cost", &slip->cost, 0, YACHT_LOST_MAX);
    field_text(fields, "best", slip->best, sizeof slip->best);
}

static void format_2_fields(Yacht *game, Fields *fields)
{
    static const char *const remark_kinds[] = {"advice", "praise", "slip", "blunder", NULL};
    static const char *const rivals[] = {"perfect", "mate", "cook", NULL};
    game->rival = field_enum(fields, "rival", game->rival, rivals);
    field_bool(fields, "invited", &game->invited);
    field_bool(fields, "shared", &game->shared);
    field_int(fields, "news_seat", &game->entry.seat, YACHT_NO_SEAT, game->seat_count - 1);
    field_int(fields, "news_box", &game->entry.box, YACHT_NO_BOX, CARD_BOXES - 1);
    game->remark.kind = field_enum(fields, "coach_kind", game->remark.kind, remark_kinds);
    field_int(fields, "coach_box", &game->remark.box, YACHT_NO_BOX, CARD_BOXES - 1);
    for (int i = 0; i < YACHT_SLIPS; i++) {
        fields_enter(fields, "slip", i);
        slip_fields(&game->slips[i], fields);
        fields_leave(fields);
    }
    int honour = (int)game->honour;
    field_int(fields, "honour", &honour, HONOUR_NONE, HONOURS - 1);
    game->honour = (YachtHonour)honour;
    field_int(fields, "day", &game->day, 0, INT32_MAX);
    field_int(fields, "round", &game->round, 0, DRILL_ROUNDS_MAX);
    for (int i = 0; game->day && i < drill_of(game->day)->rounds; i++) {
        fields_enter(fields, "rounds", i);
        field_real(fields, "cost", &game->costs[i], 0, YACHT_LOST_MAX);
        fields_leave(fields);
    }
}

void yacht_fields(void *state, Fields *fields)
{
    Yacht *game = state;
    field_rng(fields, "rng", &game->rng);
    scene_fields(&game->scene, fields);
    field_int(fields, "seat_count", &game->seat_count, 1, YACHT_SEATS);
    for (int seat = 0; seat < game->seat_count; seat++) {
        fields_enter(fields, "seat", seat);
        card_fields(&game->seats[seat].card, fields);
        field_real(fields, "lost", &game->seats[seat].lost, 0, YACHT_LOST_MAX);
        if (fields_since(fields, 2)) {
            field_int(fields, "streak", &game->seats[seat].streak, 0, YACHT_CHOICES_MAX);
            field_bool(fields, "away", &game->seats[seat].away);
        }
        fields_leave(fields);
    }
    if (fields_since(fields, 2)) {
        format_2_fields(game, fields);
    } else {
        game->entry = NO_ENTRY;
        game->remark = NO_REMARK;
    }
    field_bool(fields, "versus", &game->versus);
    field_bool(fields, "reviews", &game->reviews);
    field_bool(fields, "hinted", &game->hinted);
    field_int(fields, "turn", &game->turn, 0, game->seat_count - 1);
    field_int(fields, "throws", &game->throws, 0, YACHT_THROWS);
    field_ints(fields, "dice", game->dice, YACHT_DICE, 1, YACHT_FACES);
    field_int(fields, "held", &game->held, 0, SOLVER_HOLD_ALL);
    field_int(fields, "aside", &game->aside, 0, SOLVER_HOLD_ALL);
    field_int(fields, "thinking", &game->thinking, 0, YACHT_CLOCK);
    field_text(fields, "news", game->entry.text, sizeof game->entry.text);
    field_text(fields, "coach", game->remark.text, sizeof game->remark.text);
    fields_require(fields, consistent(game), "the turn does not fit the cards and the tray");
}
