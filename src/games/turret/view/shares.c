#include "shares.h"

#include "emplacement.h"

#define PERCENT_STEP 5 /* or the figures would be sent again with every shot */
#define BAR_PAPER GREY(8)

static int total_of(const Defend *defend)
{
    int total = 0;
    for (int i = 0; i < defend->tower_count; i++)
        total += defend->towers[i].dealt;
    return total;
}

bool shares_has_news(const Defend *defend)
{
    return defend->phase == DEFEND_RAID || total_of(defend);
}

static int percent_of(const Tower *tower, int total)
{
    if (!tower->dealt)
        return 0;
    return PERCENT_STEP * max_int(nearest_int(100.0 / PERCENT_STEP * tower->dealt / total), 1);
}

int shares_draw(Canvas *text, int y, const Defend *defend, int seat, int plot)
{
    const Tower *end = defend->towers + defend->tower_count;
    int total = total_of(defend), most = 1;
    for (const Tower *tower = defend->towers; tower < end; tower++)
        most = max_int(most, percent_of(tower, total));
    canvas_text(text, 0, y++, DIM,
                defend->phase == DEFEND_LULL ? "Damage last wave" : "Damage this wave");
    for (int turn = 0; turn < defend->crew_count; turn++)
        for (const Tower *tower = defend->towers; tower < end; tower++) {
            if (tower->seat != (seat + turn) % defend->crew_count)
                continue;
            int percent = percent_of(tower, total);
            int x = emplacement_draw_badge(text, 1, y, tower->weapon, tower_knack(tower));
            Style style = turn ? seat_colour(tower->seat) : percent ? PLAIN : DIM;
            canvas_wash(text, x, y, (text->width - x) * percent / most, 1, BAR_PAPER);
            canvas_put(text, 0, y, YELLOW | BOLD, tower->plot == plot ? '>' : ' ');
            canvas_text(text, x, y, style, tower_name(tower));
            canvas_print(text, text->width - 4, y++, style, "%3d%%", percent);
        }
    return y;
}
