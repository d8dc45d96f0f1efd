#include "harbour.h"

#include "../rules/honours.h"
#include "../rules/rival.h"
#include "crew.h"
#include "layout.h"
#include "sea.h"
#include "ttyarcade/widgets.h"

enum { CHOICES = 4, LIST_WIDTH = 40, TALL_FELT = 24 };

/* From the easiest. */
static const struct {
    int rival;
    const char *about;
} choices[CHOICES] = {{YACHT_NO_RIVAL, "play for a high score"},
                      {RIVAL_COOK, "easy: holds dice alike"},
                      {RIVAL_MATE, "hard: knows the odds"},
                      {RIVAL_PERFECT, "never makes a mistake"}};

bool harbour_is_due(const View *view, const Yacht *game)
{
    return yacht_may_invite(game) && yacht_is_mine(view, game);
}

static int chosen(const Yacht *game)
{
    int choice = 0;
    while (game->versus && choices[choice].rival != (int)game->rival)
        choice++;
    return choice;
}

/* On a felt of that size. */
static DiceArea list_area(int width, int height)
{
    int rows = CHOICES * (height >= TALL_FELT ? 2 : 1);
    return (DiceArea){(width - LIST_WIDTH) / 2, (height - rows) / 3 + 1, LIST_WIDTH, rows};
}

static void draw_choice(const void *context, int choice, Canvas *row)
{
    const Progress *progress = context;
    canvas_text(row, 0, 0, BOLD, choice ? yacht_rivals[choices[choice].rival].name : "Nobody");
    canvas_text(row, row->height > 1 ? 2 : (int)sizeof "Nobody ", row->height - 1, PLAIN,
                choices[choice].about);
    if (choice && progress->marks[honour_for_beating((YachtRivalKind)choices[choice].rival)])
        canvas_text(row, row->width - (int)sizeof "beaten", 0, GOLD, "beaten");
}

void harbour_draw(Canvas *felt, const Yacht *game)
{
    DiceArea area = list_area(felt->width, felt->height);
    Canvas list = area_view(felt, area);
    int rows = felt->height - area.y - area.height - 2;
    Canvas sea = canvas_view(felt, 0, area.y + area.height + 1, felt->width, rows);
    canvas_centre(felt, area.y - 2, GOLD | BOLD, "Who will you play against?");
    list_draw_tall(&list, chosen(game), CHOICES, area.height / CHOICES, GOLD, draw_choice,
                   &game->progress);
    if (game->versus) {
        crew_draw_face(&sea, area.x - 1, 0, game, yacht_seat_colour(1) | BOLD);
        canvas_print(&sea, area.x + CREW_FACE_WIDTH - 1, 2, yacht_seat_colour(1), "\"%s\"",
                     crew_saying(game));
    }
    if (game->versus && felt->height < TALL_FELT)
        return;
    sea_draw_waves(&sea, 1, SEA_CALM);
    sea_draw_boat(&sea, game->versus ? 0.05 : 0.5, yacht_seat_colour(0));
    if (game->versus)
        sea_draw_boat(&sea, 0.95, yacht_seat_colour(1));
}

bool harbour_interpret(const View *view, const Yacht *game, const Input *input, Move *move)
{
    DiceArea felt = yacht_layout(view).felt, list = list_area(felt.width, felt.height);
    int choice = list_move(chosen(game), CHOICES, input);
    bool clicked =
        input->kind == INPUT_CLICK && area_holds(list, input->x - felt.x, input->y - felt.y);
    if (clicked)
        choice = (input->y - felt.y - list.y) * CHOICES / list.height;
    *move = (Move){.kind = YACHT_INVITE, .args = {choices[choice].rival}};
    return choice != chosen(game);
}
