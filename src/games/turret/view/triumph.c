#include "triumph.h"

#include "../rules/course.h"
#include "emplacement.h"
#include "sprites.h"
#include "ttyarcade/widgets.h"

#define CARD_WIDTH 34
#define CARD_ROWS 12
#define STAR_PITCH 10
#define STAR_TICKS 35 /* from one star to the next */
#define KILLS_PITCH 18
#define GOLD RGB(5, 4, 0)

/* They come out one by one, during the fireworks. */
static int stars_out(const Defend *defend)
{
    int earned = course_stars(defend);
    const Blast *fireworks = defend_find_blast(defend, BLAST_FIREWORKS);
    return fireworks ? min_int(earned, fireworks->age / STAR_TICKS) : earned;
}

static void draw_stars(Canvas *card, int y, const Defend *defend)
{
    static const char *const terms[SITE_STARS] = {"Site held", " Hull 6+", "Full hull"};
    Sprite earned = sprite_of("__/\\__\n\\####/\n/#/\\#\\"),
           missed = sprite_of("__/\\__\n\\    /\n/_/\\_\\");
    for (int star = 0; star < SITE_STARS; star++) {
        bool out = star < stars_out(defend);
        int x = card->width / 2 + (star - 1) * STAR_PITCH;
        sprite_draw(card, out ? &earned : &missed, x, y + earned.height - 1,
                    out ? GOLD | BOLD : GREY(10), false);
        canvas_text(card, x - 4, y + earned.height, out ? GOLD : DIM, terms[star]);
    }
}

/* It stands on the wider side of the base, so that what was saved can be seen. */
void triumph_draw(Canvas *battle, const Chart *chart, const Defend *defend)
{
    int base = chart_ground(chart, land_base(&defend->land)).x, clear = chart->large ? 11 : 5;
    int middle = 2 * base > battle->width + clear ? (base - clear) / 2
                                                  : (base + clear + 1 + battle->width) / 2;
    Canvas card = panel_at(battle, middle - CARD_WIDTH / 2, (battle->height - CARD_ROWS) / 2,
                           CARD_WIDTH, CARD_ROWS, GOLD | BOLD, NULL);
    Style banner = RGB(0, 0, 0) | PAPER(GOLD) | BOLD;
    canvas_fill(&card, 0, 0, card.width, 1, banner, ' ');
    canvas_centre(&card, 0, banner, "The %s is saved!", defend_site(defend)->base_name);
    draw_stars(&card, 2, defend);
    canvas_centre(&card, 7, BOLD, "Hull %d of %d: +%d points", defend->hull, HULL_MAX,
                  defend->hull * HULL_POINTS);
    canvas_centre(&card, 9, PLAIN, "{act} goes on to the %s", turret_sites[defend->site + 1].name);
}

/* By kills, and then by age. */
static int guns_ahead(const Defend *defend, const Tower *tower)
{
    int ahead = 0;
    for (const Tower *other = defend->towers; other < defend->towers + defend->tower_count; other++)
        ahead += other->kills > tower->kills || (other->kills == tower->kills && other < tower);
    return ahead;
}

void triumph_draw_kills(Canvas *dock, const Defend *defend)
{
    int left = canvas_text(dock, 1, 0, BOLD, "Kills  "),
        across = (dock->width - left) / KILLS_PITCH;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        int place = guns_ahead(defend, tower), y = place / across;
        int x = emplacement_draw_badge(dock, left + place % across * KILLS_PITCH, y, tower->weapon,
                                       tower_knack(tower));
        x = canvas_text(dock, x, y, PLAIN, tower_name(tower));
        canvas_print(dock, x + 1, y, GOLD, "%d", tower->kills);
    }
}
