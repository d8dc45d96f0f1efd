#include "tip.h"

#include "../rules/course.h"
#include "../rules/cover.h"

/* Whether the tilt would reach more of a flight that gets through. */
static bool may_help(const Defend *defend, const Rehearsal *standing, const Tower *tower, Jack jack)
{
    const Wave *wave = defend_next_wave(defend);
    Tower now = tower_tilted(tower, &defend->land, tower->jack);
    Tower tilted = tower_tilted(tower, &defend->land, jack);
    for (int i = 0; i < wave_flights(wave); i++)
        if (standing->leaks[defend_route(defend, defend->wave, i)][wave->flights[i].breed] &&
            turret_breeds[wave->flights[i].breed].harm &&
            cover_steps(defend, &tilted, defend->wave, i) >
                cover_steps(defend, &now, defend->wave, i))
            return true;
    return false;
}

TiltTip tip_against(const Defend *defend, int seat, const Rehearsal *standing)
{
    static const Jack jacks[] = {JACK_LEVEL, JACK_BACK, JACK_FORWARD};
    TiltTip best = {0};
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        for (int i = 0; i < COUNT(jacks) && best.saves < standing->harm; i++) {
            if (tower->seat != seat || !may_help(defend, standing, tower, jacks[i]))
                continue;
            int saves = standing->harm - rehearse_tilt(defend, tower->plot, jacks[i]).harm;
            if (saves > best.saves)
                best = (TiltTip){tower->plot, jacks[i], saves};
        }
    return best;
}

TiltTip tip_find(const Defend *defend, int seat)
{
    if (defend->phase != DEFEND_LULL)
        return (TiltTip){0};
    Rehearsal standing = rehearse(defend);
    return tip_against(defend, seat, &standing);
}

bool tip_holds(TiltTip tip, const Defend *defend, const Rehearsal *standing)
{
    return tip.saves && standing->harm - tip.saves < defend->hull;
}

TiltTip tip_to_hold(const Defend *defend, int seat)
{
    Rehearsal standing = rehearse(defend);
    TiltTip tip = tip_against(defend, seat, &standing);
    return tip_holds(tip, defend, &standing) ? tip : (TiltTip){0};
}

bool tip_would_rescue(const Defend *defend, int seat)
{
    Defend again = *defend;
    course_retry(&again);
    return again.wave + 1 == defend->wave && tip_to_hold(&again, seat).saves;
}
