#include "harbour.h"

#include "../rules/honours.h"
#include "../rules/rival.h"
#include "crew.h"
#include "layout.h"
#include "sea.h"
#include "ttyarcade/widgets.h"

#define UNWON RGB(3, 4, 5)
#define PICKED RGB(0, 0, 1)

enum { CHOICES = 4, FRAME_ROWS = 4 /* besides the picture */, LARGE_PITCH = 20, LARGE_FELT = 20 };
enum { HONOUR_COLUMNS = 3, HONOUR_ROWS = (HONOURS - 1) / HONOUR_COLUMNS, HONOUR_PITCH = 29 };

/* From the easiest. */
static const struct {
    int rival;
    const char *level, *about;
} choices[CHOICES] = {{YACHT_NO_RIVAL, "solo", "Sail alone, for a high score."},
                      {RIVAL_COOK, "easy", "The cook just holds dice that are alike."},
                      {RIVAL_MATE, "hard", "The mate knows the odds."},
                      {RIVAL_PERFECT, "perfect", "The coach never makes a mistake."}};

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

/* The frames stand in a row, on a felt of that size. */
static DiceArea frame_area(int width, int height, int choice)
{
    bool large = height >= LARGE_FELT && width >= CHOICES * LARGE_PITCH;
    int pitch = large ? LARGE_PITCH : CREW_WIDTH + 2;
    int rows = FRAME_ROWS + (large ? CREW_LARGE_HEIGHT + 1 : CREW_HEIGHT);
    return (DiceArea){(width - CHOICES * pitch) / 2 + choice * pitch,
                      (height - rows) / (large ? 3 : 2), pitch, rows};
}

static void draw_choice(Canvas *frame, const Yacht *game, int choice)
{
    int rival = choices[choice].rival, foot = frame->height - 3;
    bool picked = choice == chosen(game);
    bool beaten = choice && game->progress.marks[honour_for_beating((YachtRivalKind)rival)];
    Canvas picture = canvas_view(frame, 1, 1, frame->width - 2, foot - 1);
    if (picked)
        canvas_box(frame, 0, 0, frame->width, frame->height, GOLD | BOLD | PAPER(PICKED));
    if (choice) {
        crew_draw_face(&picture, (YachtRivalKind)rival, picked ? CREW_GLAD : CREW_CALM);
    } else {
        sea_draw_waves(&picture, 1, SEA_CALM);
        sea_draw_boat(&picture, 0.5, yacht_seat_colour(0));
    }
    canvas_centre(frame, foot, (picked ? GOLD : CHALK) | BOLD, "%s",
                  choice ? yacht_rivals[rival].name : "Nobody");
    canvas_centre(frame, foot + 1, beaten ? GOLD : CHALK, "%s",
                  beaten ? "*beaten*" : choices[choice].level);
}

/* From row y down, if they fit. */
static void draw_honours(Canvas *felt, int y, const Progress *progress)
{
    int x = (felt->width - HONOUR_COLUMNS * HONOUR_PITCH) / 2;
    if (x < 0 || y + 1 + HONOUR_ROWS >= felt->height)
        return;
    canvas_text(felt, x, y, GOLD | BOLD, "Honours");
    for (int i = 0; i < HONOURS - 1; i++) {
        YachtHonour honour = (YachtHonour)(i + 1);
        bool won = progress->marks[honour];
        canvas_print(felt, x + i / HONOUR_ROWS * HONOUR_PITCH, y + 1 + i % HONOUR_ROWS,
                     won ? GOLD | BOLD : UNWON, "[%c] %s", won ? '*' : ' ', honour_title(honour));
    }
}

void harbour_draw(Canvas *felt, const Yacht *game)
{
    canvas_wash(felt, 0, 0, felt->width, felt->height, SEA_WATER);
    for (int choice = 0; choice < CHOICES; choice++) {
        Canvas frame = area_view(felt, frame_area(felt->width, felt->height, choice));
        draw_choice(&frame, game, choice);
    }
    DiceArea row = frame_area(felt->width, felt->height, 0);
    int below = row.y + row.height + (felt->height >= LARGE_FELT);
    canvas_centre(felt, row.y - 2, GOLD | BOLD, "Who will you play against?");
    canvas_centre(felt, below, CHALK, "%s", choices[chosen(game)].about);
    if (game->versus)
        canvas_centre(felt, below + 1, yacht_seat_colour(1) | BOLD, "\"%s\"", crew_saying(game));
    draw_honours(felt, below + 3, &game->progress);
}

bool harbour_interpret(const View *view, const Yacht *game, const Input *input, Move *move)
{
    DiceArea felt = yacht_layout(view).felt;
    int choice = list_move(chosen(game), CHOICES, input);
    if (input->kind == INPUT_KEY)
        choice = (choice + key_rightward(input->key) + CHOICES) % CHOICES;
    for (int i = 0; i < CHOICES && input->kind == INPUT_CLICK; i++)
        if (area_holds(frame_area(felt.width, felt.height, i), input->x - felt.x,
                       input->y - felt.y))
            choice = i;
    *move = (Move){.kind = YACHT_INVITE, .args = {choices[choice].rival}};
    return choice != chosen(game);
}
