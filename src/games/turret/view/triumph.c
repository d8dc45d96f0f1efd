#include "triumph.h"

#include "../rules/course.h"
#include "emplacement.h"
#include "sprites.h"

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

void triumph_draw(Canvas *battle, const Defend *defend)
{
    static const char *const terms[SITE_STARS] = {"held", "hull 6", "hull 10"};
    Sprite earned = sprite_of("__/\\__\n\\####/\n/#/\\#\\"),
           missed = sprite_of("  ..\n:    :\n  ..");
    for (int star = 0; star < SITE_STARS; star++) {
        bool out = star < stars_out(defend);
        int x = battle->width / 2 + (star - 1) * STAR_PITCH;
        sprite_draw(battle, out ? &earned : &missed, x, earned.height - 1,
                    out ? GOLD | BOLD : GREY(12), false);
        if (star >= course_stars(defend))
            canvas_text(battle, x - 3, 1, PLAIN, terms[star]);
    }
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
