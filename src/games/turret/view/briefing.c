#include "briefing.h"

#include <stdio.h>

#include "../rules/course.h"
#include "../rules/raid.h"
#include "../rules/stakes.h"
#include "advice.h"
#include "alarm.h"
#include "emplacement.h"
#include "livery.h"
#include "toll.h"
#include "triumph.h"

#define TITLE_TICKS (2 * TICK_RATE)
#define INTRODUCTION_TICKS (9 * TICK_RATE)

/* The breed that the wave in hand is the first to bring, or BREED_COUNT. */
static BreedId newcomer(const Defend *defend)
{
    int met = 0; /* a bit for each */
    for (int number = 0; number < defend->site * WAVE_COUNT + defend_wave_in_hand(defend);
         number++) {
        int site = number / WAVE_COUNT;
        const Wave *waves =
            site == defend->site ? defend->invasion.waves : turret_sites[site].waves;
        const Wave *past = &waves[number % WAVE_COUNT];
        for (int i = 0; i < wave_flights(past); i++)
            met |= 1 << past->flights[i].breed;
    }
    const Wave *wave = defend_current_wave(defend);
    for (int i = 0; i < wave_flights(wave); i++)
        if (!(met >> wave->flights[i].breed & 1))
            return wave->flights[i].breed;
    return BREED_COUNT;
}

/* There is only the one, so that it covers no route. */
static Canvas news_line(Canvas *battle)
{
    Canvas line = canvas_view(battle, 0, battle->height - 1, battle->width, 1);
    canvas_fill(&line, 0, 0, line.width, 1, PAPER(SLATE), ' ');
    return line;
}

static void say(Canvas *battle, Style style, const char *hint)
{
    Canvas line = news_line(battle);
    canvas_hint(&line, 1, 0, style, hint);
}

static void describe(Canvas *battle, Style style, const char *name, const char *does)
{
    Canvas line = news_line(battle);
    canvas_print(&line, canvas_text(&line, 1, 0, style, name), 0, PLAIN, ": %s", does);
}

static void describe_breed(Canvas *battle, const Defend *defend, BreedId id)
{
    const Breed *breed = &turret_breeds[id];
    describe(battle, livery_text(id), site_breed_name(defend_site(defend), id),
             breed->boss ? breed->tactic : breed->habit);
}

/* Who is attacking, while there is time to build for it. */
static void draw_army(Canvas *battle, const Defend *defend)
{
    const Army *army = &turret_armies[defend->invasion.army];
    Canvas line = news_line(battle);
    int x = canvas_print(&line, 1, 0, livery_text(army->breed), "The %s attacks", army->name);
    canvas_print(&line, x, 0, PLAIN, ": %ss in most waves.",
                 site_breed_name(defend_site(defend), army->breed));
}

/* What is new in the wave in hand. False if nothing is. */
static bool draw_novelty(Canvas *battle, const Defend *defend)
{
    const Flight *boss = wave_boss(defend_current_wave(defend));
    BreedId breed = newcomer(defend);
    if (boss && (defend->phase == DEFEND_LULL || breed == BREED_COUNT))
        breed = boss->breed;
    const Forecast *forecast = &turret_forecasts[defend_weather(defend)];
    bool lull = defend->phase == DEFEND_LULL, weather = defend_weather(defend) != SKY_CLEAR;
    if (lull && !defend->wave && defend->invasion.army != NO_ARMY)
        draw_army(battle, defend);
    else if (breed != BREED_COUNT && (lull || !weather)) /* the raid has the weather's turn */
        describe_breed(battle, defend, breed);
    else if (weather)
        describe(battle, CYAN | BOLD, forecast->name, forecast->does);
    else
        return false;
    return true;
}

/* What the lock is; or else a balloon, which would otherwise drift by. False with neither. */
static bool draw_quarry(Canvas *battle, const Defend *defend, int seat)
{
    int index = defend_raider(defend, defend->crews[seat].lock);
    for (int i = 0; index < 0 && i < defend->raider_count; i++)
        if (defend->raiders[i].breed == BREED_BALLOON)
            index = i;
    if (index >= 0)
        describe_breed(battle, defend, defend->raiders[index].breed);
    return index >= 0;
}

/* Along the bottom, in the colours of their guns' plinths. */
static void draw_crew(Canvas *battle, const View *view, const Defend *defend)
{
    int room = battle->width / defend->crew_count, y = battle->height - 1;
    canvas_fill(battle, 0, y, battle->width, 1, PAPER(SLATE), ' ');
    for (int seat = 0; seat < defend->crew_count; seat++) {
        Style style = seat_colour(seat) | (seat == view->seat ? BOLD : 0U);
        int x = canvas_name(battle, seat * room + 1, y, room - 7, style,
                            *view->names[seat] ? view->names[seat] : "bot");
        if (defend->crews[seat].ready)
            canvas_text(battle, x, y, style, " ready");
        else
            canvas_print(battle, x, y, style, " %d", defend->crews[seat].scrap);
    }
}

/* How a wave went, while its pay is in the air. */
static void draw_verdict(Canvas *battle, const Defend *defend)
{
    char words[FIELD_WIDTH];
    char pot[32] = "";
    if (defend->pot)
        snprintf(pot, sizeof pot, ", %d scrap prize", defend_share(defend, defend->pot));
    if (!toll_list(words, defend) && !defend->strikes)
        snprintf(words, sizeof words, "None got through: %d points%s%s", CLEAN_POINTS, pot,
                 defend->repaired ? ", +1 hull" : "");
    alarm_shout(battle, defend->strikes ? ALARM_STYLE : BANNER_STYLE, words);
}

/* To what would get through; or else to what the gun at the cursor misses. */
static void draw_counter(Canvas *battle, const Desk *desk, const Defend *defend,
                         const WaveOutlook *outlook)
{
    char words[ADVICE_SIZE];
    const Counsel *counsel = &outlook->counsel;
    if (counsel->remedy)
        say(battle, YELLOW, *counsel->cause ? counsel->cause : counsel->remedy);
    else if (advice_on_height(words, defend, desk, outlook->coverage))
        say(battle, PLAIN, words);
}

static void draw_lull_news(Canvas *battle, const Desk *desk, const Defend *defend, int seat,
                           const WaveOutlook *outlook)
{
    char words[ADVICE_SIZE];
    bool full = defend_guns_of(defend, seat) >= defend_gun_limit(defend) - 1;
    if (full && defend_route_is_new(defend) && !defend->challenge)
        say(battle, YELLOW, "A new route! {x} sells guns at full price, to move them.");
    else if (outlook->tip.plot == desk->cursor && advice_on_tilt(words, desk, outlook->tip))
        say(battle, YELLOW, words);
    else if (advice_on_slope(words, defend, desk))
        say(battle, PLAIN, words);
    else if (!draw_novelty(battle, defend))
        draw_counter(battle, desk, defend, outlook);
}

static void draw_doom(Canvas *battle, const Defend *defend, const Counsel *counsel)
{
    char words[2 * ADVICE_SIZE];
    snprintf(words, sizeof words, "The %s will fall! %s", defend_site(defend)->base_name,
             counsel->cause);
    alarm_shout(battle, ALARM_STYLE | BOLD, words);
}

/* What the card of the defeat advised. */
static void draw_second_try(Canvas *battle, const Counsel *counsel)
{
    char words[ADVICE_SIZE];
    if (counsel->route)
        snprintf(words, sizeof words, "%s route: %s", counsel->route, counsel->remedy);
    else
        text_copy(words, sizeof words, counsel->remedy);
    say(battle, YELLOW, words);
}

static void draw_terms(Canvas *battle, const Defend *defend)
{
    char words[ADVICE_SIZE];
    snprintf(words, sizeof words, "Raiders are %d%% tougher and score x%d.%s",
             defend->raises * RAISE_PERCENT, defend->raises + 1,
             stakes_prize(defend, defend->raises) ? " Stop them all to win scrap." : "");
    alarm_shout(battle, BANNER_STYLE, words);
}

/* A raid shows none of the next wave's routes, so an early call would be blind without a warning.
 */
static void draw_raid_news(Canvas *battle, const View *view, const Desk *desk, const Defend *defend)
{
    char words[ADVICE_SIZE];
    if ((defend->clock < INTRODUCTION_TICKS && draw_novelty(battle, defend)) ||
        draw_quarry(battle, defend, view->seat))
        return;
    if (view->watching || !course_may_call(defend))
        return;
    if (advice_on_gap(words, defend))
        say(battle, YELLOW, words);
    else if (desk_wave_is_safe(desk, defend) && !desk->slip)
        say(battle, PLAIN,
            "This wave is in hand. {act} calls the next one early, for extra scrap.");
}

static void draw_counsel(Canvas *battle, const View *view, const Desk *desk, const Defend *defend,
                         const WaveOutlook *outlook)
{
    char words[ADVICE_SIZE];
    bool lull = defend->phase == DEFEND_LULL;
    if (lull && desk->reminded && advice_is_hoarding(defend, view->seat)) {
        snprintf(words, sizeof words, "You have %d scrap unspent! {act} again starts anyway.",
                 defend->crews[view->seat].scrap);
        alarm_shout(battle, BANNER_STYLE, words);
    } else if (*desk->note) {
        say(battle, desk->refused ? RED | BOLD : CYAN | BOLD, desk->note);
    } else if (lull && defend->raises) {
        draw_terms(battle, defend);
    } else if (lull && defend_find_blast(defend, BLAST_PAY)) {
        draw_verdict(battle, defend);
    } else if (!view->watching && (advice_on_threat(words, defend, &outlook->rest) ||
                                   advice_lesson(words, defend, desk, view->seat, outlook))) {
        say(battle, YELLOW, words);
    } else if (desk->armed && !desk_tower(desk, defend)) {
        const Weapon *weapon = &turret_weapons[desk->weapon];
        describe(battle, gun_colour((WeaponId)desk->weapon, KNACK_NONE) | BOLD, weapon->name,
                 weapon->does);
    } else if (outlook->forecast && defend->retried && outlook->counsel.remedy) {
        draw_second_try(battle, &outlook->counsel);
    } else if (outlook->forecast && outlook->standing.harm >= defend->hull) {
        draw_doom(battle, defend, &outlook->counsel);
    } else if (lull) {
        draw_lull_news(battle, desk, defend, view->seat, outlook);
    } else {
        draw_raid_news(battle, view, desk, defend);
    }
}

void briefing_draw(Canvas *battle, const View *view, const Desk *desk, const Defend *defend,
                   const WaveOutlook *outlook)
{
    bool room = defend->crew_count > 1, raid = defend->phase == DEFEND_RAID;
    Canvas above = canvas_view(battle, 0, 0, battle->width, battle->height - room);
    if (room)
        draw_crew(battle, view, defend);
    if (raid && defend->crews[view->seat].hurry)
        canvas_hint(battle, battle->width - 12, 0,
                    (course_pace(defend) > 1 ? CYAN : DIM) | PAPER(NIGHT), " {f} >>> fast ");
    if (raid && defend->clock < TITLE_TICKS && !raid_boss(defend)) {
        canvas_centre(battle, 1, BANNER_STYLE, "  Wave %d: %s  ", defend->wave,
                      defend_current_wave(defend)->name);
        if (defend->owed)
            canvas_centre(battle, 2, BANNER_STYLE, "  Clear the sky to win %d points  ",
                          defend->owed);
    }
    if (defend->phase == DEFEND_HELD) {
        const Site *next = &turret_sites[defend->site + 1];
        Chart chart = chart_of(view, &defend->land);
        triumph_draw(&above, &chart, defend);
        describe(&above, BOLD, next->name, next->about);
    } else if (!alarm_draw(&above, view, desk, defend, outlook->rescue) &&
               defend->phase <= DEFEND_RAID) {
        draw_counsel(&above, view, desk, defend, outlook);
    }
}
