#include "yacht_ui.h"

#include "../rules/rival.h"

int yacht_cursor(const View *view)
{
    const YachtUi *ui = view->ui;
    return ui->pointing ? ui->box : YACHT_NO_BOX;
}

bool yacht_is_mine(const View *view, const Yacht *game)
{
    return !view->watching && !view->preview && yacht_may_move(game, view->seat);
}

const char *yacht_seat_name(const View *view, const Yacht *game, int seat)
{
    static const char *const numbered[YACHT_SEATS] = {"P1", "P2", "P3", "P4"};
    if (game->shared)
        return *view->names[seat] ? view->names[seat] : "Bot";
    if (!yacht_is_one_players(game))
        return numbered[seat];
    if (seat)
        return yacht_rivals[game->rival].name;
    return !view->watching ? "You" : *view->names[0] ? view->names[0] : "Bot";
}

Colour yacht_seat_colour(int seat)
{
    static const Colour colours[YACHT_SEATS] = {RGB(5, 5, 4), RGB(5, 3, 2), RGB(2, 4, 5),
                                                RGB(4, 3, 5)};
    return colours[seat % YACHT_SEATS];
}

void yacht_follow(View *view, const void *state)
{
    const Yacht *game = state;
    YachtUi *ui = view->ui;
    if (ui->asked)
        *ui = (YachtUi){.pointing = game->remark.box != YACHT_NO_BOX, .box = game->remark.box};
    ui->pointing =
        ui->pointing && yacht_may_move(game, view->seat) && yacht_may_score(game, ui->box);
}

void yacht_ui_fields(void *state, Fields *fields)
{
    YachtUi *ui = state;
    int cursor = ui->pointing ? ui->box : YACHT_NO_BOX;
    field_int(fields, "cursor", &cursor, YACHT_NO_BOX, CARD_BOXES - 1);
    if (fields_since(fields, 2))
        field_bool(fields, "asked", &ui->asked);
    if (fields_since(fields, 3))
        field_bool(fields, "warned", &ui->warned);
    ui->pointing = cursor != YACHT_NO_BOX;
    ui->box = cursor;
}
