#include "gauges.h"

#include <stdio.h>
#include <string.h>

#include "cards.h"
#include "herds.h"
#include "saucer.h"
#include "tags.h"
#include "ttyarcade/widgets.h"

#define SHELLS_SHOWN 10
#define SHIELDS_INDENT 9 /* columns left of the middle, to stand under the gun */
#define SHIP_WARNING_TICKS (15 * TICK_RATE)
#define HEALTH_WIDTH 12
#define FEW_ESCAPES 2
#define ESCAPE_PIPS_MAX 12
#define ALARM_TICKS 15
#define BAR GREY(0)

static const char *const orders[TRICK_COUNT] = {
    [TRICK_NONE] = "",
    [TRICK_LASSO] = "Shoot the rising knots (888)",
    [TRICK_ORDER] = "Hit the numbers in order, 1 first",
    [TRICK_BALL] = "Bat it back once it turns blue (00)",
    [TRICK_MASK] = "Keep your eye on the real one",
    [TRICK_HATCH] = "Shoot the outlaw, not the cows!",
    [TRICK_SPUR] = "Shoot the spurs before they fire!",
    [TRICK_CLAW] = "Hit each claw while it is open!",
    [TRICK_STING] = "Hit the sting three times, fast!",
    [TRICK_RAY] = "Stop the death rays: two hits each!"};

Canvas ufo_open_bar(Canvas *row)
{
    canvas_fill(row, 0, 0, row->width, 1, PAPER(BAR), ' ');
    int margin = max_int(row->width - FIELD_WIDTH, 0) / 4;
    return canvas_view(row, margin + 1, 0, row->width - 2 * margin - 2, 1);
}

static void draw_right(Canvas *bar, Style style, const char *text)
{
    canvas_text(bar, bar->width - (int)strlen(text), 0, style, text);
}

static void draw_shells(Canvas *bar, const Trials *trials)
{
    bool wide = trials->gallery.wide;
    if (!ufo_round_under_way(trials))
        return;
    if (trials->shells || ufo_sky_settled(&trials->gallery.sky)) {
        int x = canvas_text(bar, 0, 0, wide ? CYAN | BOLD : PLAIN, wide ? "Shotgun " : "Shells ");
        for (int i = 0; i < min_int(trials->shells, SHELLS_SHOWN); i++)
            canvas_put(bar, x + 2 * i, 0, GREY(0) | PAPER(PLAYER_GOLD) | BOLD, '!');
    } else if (trials->reloading) {
        meter(bar, canvas_text(bar, 0, 0, RED | BOLD, "Reloading "), 0, 12, PLAYER_GOLD,
              (double)trials->reloading / RELOAD_TICKS);
    } else {
        canvas_text(bar, 0, 0, RED | BOLD | REVERSE, " Out of shells ");
    }
}

static void draw_shields(Canvas *bar, const Trials *trials)
{
    bool struck = trials->grace && ufo_round_under_way(trials);
    Style style = (struck || trials->shield <= 1 ? RED : CYAN) | BOLD;
    int x = canvas_text(bar, bar->width / 2 - SHIELDS_INDENT, 0, struck ? style | REVERSE : PLAIN,
                        "Shields");
    for (int i = 0; i < max_int(trials->shield, SHIELD_START); i++)
        canvas_text(bar, x + 1 + 3 * i, 0, i < trials->shield ? style : DIM,
                    i < trials->shield ? "(#)" : "( )");
}

/* A slot for each escape that the round allows. */
static void draw_escape_slots(Canvas *bar, int lost, int limit)
{
    Style style = limit - lost <= FEW_ESCAPES && lost ? RED | BOLD : PLAIN;
    int x = canvas_text(bar, bar->width - limit - (int)strlen("Escaped []"), 0, style, "Escaped [");
    for (int i = 0; i < limit; i++)
        canvas_put(bar, x + i, 0, i < lost ? RED | BOLD | REVERSE : PLAIN, i < lost ? 'X' : '.');
    canvas_put(bar, x + limit, 0, style, ']');
}

static void draw_escapes(Canvas *bar, const Trials *trials, int limit)
{
    char text[40];
    int lost = ufo_tally_lost(&trials->tally), spare = limit - lost;
    if (spare > 0 && limit <= ESCAPE_PIPS_MAX) {
        draw_escape_slots(bar, lost, limit);
        return;
    }
    if (limit == NO_LIMIT || spare < 0 || trials->tally.over)
        snprintf(text, sizeof text, "%d escaped", lost);
    else if (!spare)
        snprintf(text, sizeof text, " Let no more escape! ");
    else
        snprintf(text, sizeof text, "Escaped %d of %d", lost, limit);
    draw_right(bar,
               spare <= 0             ? RED | BOLD | REVERSE
               : spare <= FEW_ESCAPES ? RED | BOLD
                                      : PLAIN,
               text);
}

static void draw_herd_count(Canvas *bar, const Trials *trials, Style style)
{
    char text[40];
    int left = ufo_round_herd(trials);
    snprintf(text, sizeof text, "%d of %d %s left", left, HERD_SIZE,
             ufo_herd_looks[trials->gallery.sky.scene].name);
    draw_right(bar, left > 1 ? style : style | RED | BOLD, text);
}

void ufo_draw_trials_gauges(Canvas *row, const Trials *trials, int round)
{
    Canvas bar = ufo_open_bar(row);
    draw_shells(&bar, trials);
    draw_shields(&bar, trials);
    /* Nothing of a boss's can escape, though a friend that is shot would still count. */
    const DiscPool *pool = &trials->gallery.sky.pool;
    if (ufo_pool_find(pool, ROLE_MOTHERSHIP) && !ufo_pool_find(pool, ROLE_FRIEND))
        draw_herd_count(&bar, trials, PLAIN);
    else
        draw_escapes(&bar, trials, ufo_round_limit(trials, round));
}

bool ufo_draw_streak(Canvas *row, const Trials *trials)
{
    const UfoEffects *effects = &trials->gallery.sky.effects;
    int multiplier = ufo_round_multiplier(trials);
    bool risen = multiplier > 1 && trials->streak == (multiplier - 1) * STREAK_STEP &&
                 ufo_effects_recent(effects, EFFECT_BURST, 0, EFFECT_TICKS);
    if (multiplier == MULTIPLIER_MAX &&
        ufo_effects_recent(effects, EFFECT_BULLSEYE, 0, EFFECT_TICKS))
        canvas_centre(row, 0, PROMPT_STYLE | BOLD, "  BULLSEYE! Points x%d  ", multiplier);
    else if (multiplier == STREAK_MULTIPLIER && !trials->tally.bullseyes &&
             trials->round == trials->first_round)
        canvas_centre(row, 0, PROMPT_STYLE, " %s for x%d ",
                      trials->gallery.clicks ? "Click the very middle" : "Fire on *gold*",
                      MULTIPLIER_MAX);
    else if (risen)
        canvas_centre(row, 0, PROMPT_STYLE | BOLD, "  %d IN A ROW! Points x%d  ", trials->streak,
                      multiplier);
    else
        return false;
    return true;
}

void ufo_draw_salvo(Pane *pane, const Trials *trials)
{
    const Sky *sky = &trials->gallery.sky;
    const UfoEffect *fired = ufo_effects_latest(&sky->effects, EFFECT_SALVO);
    int locks = ufo_lock_count(sky), size = fired ? clamp_int(fired->number, 0, POOL_SIZE) : 0;
    if (ufo_pool_find(&sky->pool, ROLE_PORT))
        return; /* they hang low enough to be hidden by it */
    const Disc *ship = ufo_pool_find(&sky->pool, ROLE_MOTHERSHIP);
    if (ship && ship->turn)
        canvas_centre(&pane->canvas, pane->foreground - 1, LOCK_STYLE, "  NEXT: %s  ",
                      orders[ship->trick]);
    else if (locks > 1 && ufo_round_salvo_bonus(trials, locks))
        canvas_centre(&pane->canvas, pane->foreground - 1, LOCK_STYLE, " {act} fires %d: +%d ",
                      locks, ufo_round_salvo_bonus(trials, locks));
    else if (fired)
        canvas_centre(&pane->canvas, pane->foreground - 1, PROMPT_STYLE | BOLD,
                      " SALVO OF %d! +%d ", size, ufo_round_salvo_bonus(trials, size));
}

void ufo_draw_nova_charge(Pane *pane, const Armoury *armoury)
{
    if (!armoury->levels[UPGRADE_NOVA])
        return;
    Canvas row = canvas_view(&pane->canvas, 0, pane->foreground - 1, pane->canvas.width, 1);
    Colour colour = ufo_upgrade_colour(UPGRADE_NOVA);
    int kills = ufo_armoury_nova_kills(armoury);
    if (armoury->charge < kills)
        canvas_print(&row, 0, 0, colour | PAPER(BAR) | BOLD, " Nova %2d/%d ", armoury->charge,
                     kills);
    else
        canvas_text(&row, 0, 0, DAY_INK | PAPER(colour), " Nova ready ");
}

void ufo_draw_run(Canvas *row, const Trials *trials)
{
    if (ufo_armoury_slowed(&trials->gallery.armoury))
        canvas_text(row, 1, 0, DAY_INK | PAPER(ufo_upgrade_colour(UPGRADE_SLOW)),
                    " T I M E   W A R P ");
    else if (ufo_round_run_bonus(trials))
        canvas_print(row, 1, 0, DAY_INK | PAPER(ufo_saucer_paints[trials->run_colour]),
                     " Next %s: +%d ", ufo_colour_names[trials->run_colour],
                     ufo_round_run_bonus(trials));
}

/* What the player should do about the boss just now. */
static void draw_orders(Canvas *bar, int x, const Trials *trials, const Disc *ship)
{
    const DiscPool *pool = &trials->gallery.sky.pool;
    BossTrick trick = ship->trick;
    const Disc *port = ufo_pool_find(pool, ROLE_PORT);
    const Style style = CYAN | BOLD;
    if (port && trick == TRICK_ORDER)
        canvas_print(bar, x, 0, style, "Hit them in order: %d is next",
                     port->cargo - port->rank + 1);
    else if (port && trick == TRICK_MASK && !ufo_disc_shuffling(port, port->age))
        canvas_text(bar, x, 0, style, "Now shoot the real one!");
    else if (port || ship->turn || trick == TRICK_BALL)
        canvas_text(bar, x, 0, style, orders[trick]);
    else if (ufo_pool_find(pool, ROLE_BOLT))
        canvas_text(bar, x, 0, DANGER_ORANGE | BOLD, "Shoot the fireball!");
    else if (ufo_pool_find(pool, ROLE_RAIDER))
        canvas_text(bar, x, 0, DANGER_ORANGE | BOLD, "Shoot the raider!");
}

bool ufo_draw_ship_gauge(Canvas *row, const Trials *trials)
{
    static const char *const names[BOSS_COUNT] = {"MOTHERSHIP", "RUSTLER", "SCORPION", "KRAKEN",
                                                  "PHANTOM"};
    static const char *const rages[RAGE_MAX] = {" ANGRY! ", " FURIOUS!! ", " BERSERK!!! "};
    const Disc *ship = ufo_pool_find(&trials->gallery.sky.pool, ROLE_MOTHERSHIP);
    if (!ship)
        return false;
    Canvas bar = ufo_open_bar(row);
    if (ship->age < ARRIVAL_TICKS) {
        Style alarm = GREY(23) | PAPER(ship->age / ALARM_TICKS % 2 ? RGB(1, 0, 0) : RGB(4, 0, 0));
        canvas_fill(row, 0, 0, row->width, 1, alarm, '/');
        canvas_centre(row, 0, alarm | BOLD, "   HERE COMES THE %s   ", names[ship->boss]);
        return true;
    }
    int strength = max_int(ufo_round_ship_strength(trials), 1), left = ship->life - ship->age;
    int x = canvas_print(&bar, 0, 0, BOLD, "%s ", names[ship->boss]);
    /* It is never empty while the boss still fights. */
    meter(&bar, x, 0, HEALTH_WIDTH, MAGENTA | BOLD,
          fmax((ship->armour + 1.0) / strength, 1.0 / (HEALTH_WIDTH - 2)));
    draw_orders(&bar, x + HEALTH_WIDTH + 2, trials, ship);
    char text[32];
    snprintf(text, sizeof text, "Lands in %d s", seconds_in(max_int(left, 0)));
    if (ship->cargo && left >= SHIP_WARNING_TICKS)
        draw_right(&bar, RED | BOLD | REVERSE, rages[ship->cargo - 1]);
    else if (ship->trick == TRICK_LASSO && left >= SHIP_WARNING_TICKS)
        draw_herd_count(&bar, trials, BOLD | REVERSE);
    else
        draw_right(&bar, left < SHIP_WARNING_TICKS ? RED | BOLD : PLAIN, text);
    return true;
}
