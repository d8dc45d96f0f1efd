#include "triumph.h"

#include "../rules/course.h"
#include "emplacement.h"
#include "ttyarcade/widgets.h"

#define STAR_PITCH 10
#define STAR_TICKS 35 /* from one star to the next */
#define GOLD RGB(5, 4, 0)

/* They come out one by one, during the fireworks. */
static int stars_out(const Defend *defend)
{
    int earned = course_stars(defend);
    const Blast *fireworks = defend_find_blast(defend, BLAST_FIREWORKS);
    return fireworks ? min_int(earned, fireworks->age / STAR_TICKS) : earned;
}

void triumph_draw(Canvas *battle, const Defend *defend)
{
    const Site *next = &turret_sites[defend->site + 1];
    Canvas card = panel(battle, battle->height / 2 - 2, 50, 12, GOLD, NULL);
    canvas_centre(&card, 0, GOLD | BOLD, "The %s is saved!", defend_site(defend)->base_name);
    for (int star = 0; star < SITE_STARS; star++) {
        bool out = star < stars_out(defend);
        canvas_sprite(&card, card.width / 2 - 3 + (star - 1) * STAR_PITCH, 2,
                      out ? GOLD | BOLD : GREY(8),
                      out ? "__/\\__\n\\    /\n/_/\\_\\" : "  ..\n:    :\n  ..");
    }
    canvas_centre(&card, 6, PLAIN, "Hull %d of %d earns %d points.", defend->hull, HULL_MAX,
                  defend->hull * HULL_POINTS);
    canvas_centre(&card, 8, GOLD, "{act} goes on to the %s:", next->name);
    canvas_centre(&card, 9, DIM, "%s.", next->about);
}

void triumph_draw_kills(Canvas *side, int y, const Defend *defend)
{
    canvas_text(side, 0, y++, BOLD, "Kills");
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++, y++) {
        emplacement_draw_badge(side, 0, y, tower->weapon);
        canvas_text(side, 5, y, PLAIN, tower_name(tower));
        canvas_print(side, side->width - 4, y, GOLD, "%4d", tower->kills);
    }
}
