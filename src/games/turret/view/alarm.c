#include "alarm.h"

#include <stdio.h>

#include "../rules/course.h"
#include "../rules/raid.h"
#include "advice.h"
#include "toll.h"

#define OPENING_TICKS (3 * TICK_RATE)
#define RETRY_ROWS 9

/* It keeps to the half of the picture that the boss is not in. */
static void draw_boss_news(Canvas *battle, const Breed *boss, Vec3 place, const char *news)
{
    int y = place.z > SITE_DEPTH / 2.0 ? 1 : battle->height - 2;
    canvas_fill(battle, 0, y - 1, battle->width, 3, RGB(5, 3, 0) | PAPER(RGB(1, 0, 0)), '/');
    canvas_fill(battle, 0, y, battle->width, 1, ALARM_STYLE, ' ');
    canvas_centre(battle, y, ALARM_STYLE | BOLD, "The %s %s", boss->name, news);
}

/* It stands clear of the base, so that the wreck can be seen. */
static void draw_retry(Canvas *battle, const Defend *defend, int seat, bool rescue)
{
    int top = battle->height - RETRY_ROWS;
    Canvas card = canvas_view(battle, 0, top, battle->width, RETRY_ROWS);
    canvas_fill(&card, 0, 0, card.width, card.height, ALARM_STYLE, ' ');
    canvas_centre(&card, 0, ALARM_STYLE | BOLD, "The %s has fallen!",
                  defend_site(defend)->base_name);
    char words[TOLL_SIZE];
    if (toll_list(words, defend))
        canvas_centre(&card, 1, ALARM_STYLE | BOLD, "%s", words);
    Counsel counsel;
    if (toll_counsel(&counsel, defend, defend->leaks)) {
        canvas_centre(&card, 2, ALARM_STYLE, "%s", counsel.cause);
        canvas_centre(&card, 3, ALARM_STYLE, "%s",
                      rescue ? "One free tilt would hold it: try again, and tilt the marked gun."
                             : counsel.remedy);
    }
    canvas_fill(&card, 4, 4, card.width - 8, 3, BANNER_STYLE, ' ');
    canvas_centre(&card, 5, BANNER_STYLE, "{enter} or {r} tries wave %d again",
                  defend->before.wave + 1);
    if (defend->crew_count > 1)
        canvas_centre(&card, 6, BANNER_STYLE, "%2d s",
                      (RETRY_TICKS - 1 - defend->clock) / TICK_RATE + 1);
    char relief[32] = "";
    if (course_retry_scrap(defend))
        snprintf(relief, sizeof relief, " and %d extra scrap", course_retry_scrap(defend));
    canvas_centre(&card, 7, ALARM_STYLE | BOLD,
                  "You restart with hull %d%s; guns sell at full price.", course_retry_hull(defend),
                  relief);
    canvas_centre(&card, 8, ALARM_STYLE, "Your score goes back to %d, %s.",
                  course_retry_score(defend, seat),
                  defend->retried ? "as at the last try" : "half what it was before that wave");
}

void alarm_shout(Canvas *battle, Style style, const char *hint)
{
    canvas_fill(battle, 0, battle->height - 1, battle->width, 1, style, ' ');
    canvas_centre(battle, battle->height - 1, style, "%s", hint);
}

/* The Baron teaches what the bosses then ask for unprompted. */
static const char *opening_keys(const Defend *defend, int seat, const Raider *boss)
{
    if (boss->breed != BREED_BARON || defend->site)
        return "";
    if (defend->crews[seat].lock != boss->serial)
        return " {tab} locks it.";
    return raider_is_open(boss) && !defend->reloading ? " {b} fires the rockets!" : "";
}

/* Tells of the moment to strike at a boss, as it nears and while it lasts. False at other times. */
static bool draw_opening(Canvas *battle, const Defend *defend, int seat, const Raider *boss)
{
    const char *spot = raider_breed(boss)->weak_spot;
    int ticks = raider_ticks_to_change(boss);
    char words[ADVICE_SIZE];
    const char *keys = opening_keys(defend, seat, boss);
    if (raider_is_open(boss))
        snprintf(words, sizeof words, "Its %s is OPEN!%s", spot, keys);
    else if (boss->shielded)
        snprintf(words, sizeof words, "A saucer shields it!");
    else if (spot && ticks <= OPENING_TICKS)
        snprintf(words, sizeof words, "Its %s opens in %d...%s", spot, (ticks - 1) / TICK_RATE + 1,
                 keys);
    else
        return false;
    alarm_shout(battle, raider_is_open(boss) || boss->shielded ? BANNER_STYLE : ALARM_STYLE, words);
    return true;
}

bool alarm_draw(Canvas *battle, const View *view, const Desk *desk, const Defend *defend,
                bool rescue)
{
    const Breed *leader = &turret_breeds[defend_current_wave(defend)->flights->breed];
    const Raider *boss = raid_boss(defend);
    const Blast *wreck = defend_find_blast(defend, BLAST_WRECK);
    bool raid = defend->phase == DEFEND_RAID;
    bool danger = !view->watching && raid_threatens(defend) &&
                  (desk->slip || !desk_wave_is_safe(desk, defend));
    if (course_may_retry(defend) && !view->watching) {
        draw_retry(battle, defend, view->seat, rescue);
    } else if (boss && boss->breed == BREED_BARON && raider_is_entering(boss)) {
        alarm_shout(battle, ALARM_STYLE | BOLD,
                    "Here comes the Baron! Hit it when its bomb bay opens.");
    } else if (boss && raider_is_entering(boss)) {
        draw_boss_news(battle, raider_breed(boss), boss->place,
                       "is coming. If it gets through, you lose!");
    } else if (raid && wreck && leader->boss) {
        draw_boss_news(battle, leader, wreck->from, "is destroyed!");
    } else if (raid && wreck) {
        alarm_shout(battle, BANNER_STYLE, "The Baron is down! Its bombs reload your rockets.");
    } else if (boss && defend_find_blast(defend, BLAST_FURY)) {
        char words[ADVICE_SIZE]; /* one row, since the fight goes on */
        snprintf(words, sizeof words, "The %s %s", raider_breed(boss)->name,
                 raider_breed(boss)->fury);
        alarm_shout(battle, ALARM_STYLE | BOLD, words);
    } else if (danger && !defend->reloading && !defend->site && defend->wave <= TAUGHT_WAVES) {
        alarm_shout(battle, ALARM_STYLE,
                    "Breaking through! {tab} locks one, {b} fires rockets at it.");
    } else if (danger && !course_may_call(defend) && advice_is_hoarding(defend, view->seat)) {
        alarm_shout(battle, ALARM_STYLE, "They are breaking through! Spend your scrap now.");
    } else {
        return boss && draw_opening(battle, defend, view->seat, boss);
    }
    return true;
}
