#include "locks.h"

#include <string.h>

#define IDLE_MAX (LETTER_REST + LAG_MAX)
#define PEAK_TICKS 15 /* to each side of the very top */

const char ufo_letters[] = "BCEFGIMRUXYZ";

void ufo_rack_fill(LetterRack *rack)
{
    memset(rack->idle, IDLE_MAX, sizeof rack->idle);
}

static bool climbing(const Disc *disc, int age)
{
    return ufo_disc_silhouette(disc, age + 1).at.up > ufo_disc_silhouette(disc, age).at.up;
}

/* A saucer is left to clear the skyline, so that the shooting is done in open sky. A balloon is
 * only ever in the way. */
static bool wants_letter(const Sky *sky, const Disc *disc)
{
    bool envoy = ufo_disc_is_envoy(disc);
    if (disc->letter || !(ufo_disc_is_target(disc) || envoy) || !ufo_sky_visibility(sky, disc, 0) ||
        ufo_disc_shuffling(disc, disc->age))
        return false;
    return (disc->role > ROLE_RAIDER && !envoy) || !climbing(disc, disc->age) ||
           ufo_disc_silhouette(disc, disc->age).at.up >= SKYLINE_UP;
}

/* Any of those that have been idle for longest; or 0 if all are worn. */
static int draw_letter(const LetterRack *rack, Rng *rng)
{
    int letter = 0, longest = 1, ties = 0;
    for (int i = 0; i < LETTER_COUNT; i++) {
        if (rack->idle[i] > longest) {
            longest = rack->idle[i];
            ties = 0;
        }
        if (rack->idle[i] == longest && !rng_int(rng, 0, ties++))
            letter = i + 1;
    }
    return letter;
}

void ufo_rack_tick(LetterRack *rack, Sky *sky, Rng rng)
{
    Disc *discs = sky->pool.discs;
    if (!ufo_pool_in_use(&sky->pool))
        return;
    rng = rng_seeded(rng.state + (uint64_t)sky->drift);
    for (int i = 0; i < LETTER_COUNT; i++)
        rack->idle[i] = (uint8_t)min_int(rack->idle[i] + 1, IDLE_MAX);
    for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (disc->letter)
            rack->idle[disc->letter - 1] = 0;
    for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (wants_letter(sky, disc) && (disc->letter = draw_letter(rack, &rng)))
            rack->idle[disc->letter - 1] = 0;
}

void ufo_rack_fields(LetterRack *rack, Fields *fields)
{
    if (fields_since(fields, 4))
        field_bytes(fields, "letters_idle", rack->idle, LETTER_COUNT, IDLE_MAX);
    else
        ufo_rack_fill(rack);
}

int ufo_letter_wearer(const Sky *sky, int letter)
{
    for (int i = 0; i < POOL_SIZE; i++)
        if (sky->pool.discs[i].letter == letter)
            return i;
    return -1;
}

int ufo_lock_after(const Sky *sky, int lock)
{
    const Disc *discs = sky->pool.discs;
    int next = -1;
    for (int i = 0; i < POOL_SIZE; i++)
        if (discs[i].lock > lock && (next < 0 || discs[i].lock < discs[next].lock))
            next = i;
    return next;
}

int ufo_lock_count(const Sky *sky)
{
    int count = 0;
    for (int i = 0; i < POOL_SIZE; i++)
        count += sky->pool.discs[i].lock > 0;
    return count;
}

/* Those before it close up, so that no lock's number passes the size of the pool. */
void ufo_lock_on(Sky *sky, Disc *disc)
{
    int count = 0;
    for (int next; (next = ufo_lock_after(sky, count)) >= 0;)
        sky->pool.discs[next].lock = ++count;
    if (!disc->lock)
        disc->lock = count + 1;
}

void ufo_locks_drop(Sky *sky)
{
    for (int i = 0; i < POOL_SIZE; i++)
        sky->pool.discs[i].lock = 0;
}

bool ufo_disc_short_of_peak(const Disc *disc, int age)
{
    return climbing(disc, age + PEAK_TICKS);
}

bool ufo_disc_at_peak(const Disc *disc, int age)
{
    return disc->role <= ROLE_GUNNER && climbing(disc, age - PEAK_TICKS) &&
           !ufo_disc_short_of_peak(disc, age);
}

ShotResult ufo_lock_judge(const Sky *sky, int disc, int ago)
{
    const Disc *own = &sky->pool.discs[disc];
    int age = own->age - ago;
    Silhouette seen = ufo_disc_silhouette(own, age);
    for (int part = 0; part < DISC_PARTS; part++) {
        Bearing at = ufo_silhouette_part(seen, part);
        int first = ufo_sky_judge(sky, at, 0, ago).disc;
        bool shielded = first >= 0 && first != disc && sky->pool.discs[first].role == ROLE_FRIEND;
        if (!shielded && !(ufo_scene_rock(sky->scene, at) && ufo_disc_passes_behind(own, seen)))
            return (ShotResult){disc, ago, at, ufo_disc_at_peak(own, age)};
    }
    return ufo_sky_judge(sky, seen.at, 0, ago);
}
