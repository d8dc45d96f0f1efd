#include "tags.h"

#include "../rules/wards.h"
#include "saucer.h"

#define WIDE_TAG_WIDTH 7   /* of a disc whose dome has room for one */
#define SMALL_DISC_WIDTH 9 /* a large pane has the room to leave the dome of a narrower one */
#define PEAK_STYLE (DAY_INK | PAPER(RGB(5, 5, 0)) | BOLD)
#define BLOCKED_STYLE (NIGHT_INK | PAPER(RGB(4, 0, 0)) | BOLD)
#define JAMMED_STYLE (GREY(16) | PAPER(GREY(8)))

/* The rims that show, and then the tags as they are placed. */
typedef struct {
    Footprint list[2 * POOL_SIZE];
    int count;
} Taken;

/* `own` is a rim that it may cover, or NULL. */
static bool is_free(const Pane *pane, const Taken *taken, Footprint tag, const Footprint *own)
{
    for (const Footprint *other = taken->list; other < taken->list + taken->count; other++)
        if (other->row == tag.row && other->left < tag.left + tag.width &&
            tag.left < other->left + other->width &&
            !(own && own->left == other->left && own->width == other->width))
            return false;
    return tag.row >= 1 && tag.row < pane->canvas.height;
}

/* In the dome if it can be, or else on its own rim, so that there is no doubt whose it is. Failing
 * both, in the nearest place that hides no rim and no other tag. */
static Footprint place_tag(const Pane *pane, const Taken *taken, const Flyer *flyer, int width)
{
    static const int rows[] = {-1, 0, 1, -2, 2, -3, 3};
    Footprint disc = flyer->place, tag = {.width = width};
    tag.left = clamp_int(disc.left + (disc.width - width + 1) / 2, 0, pane->canvas.width - width);
    int lift = flyer->disc->trick == TRICK_MASK ? 1 + 2 * pane->large : disc.above / 3;
    lift += pane->large && disc.width < SMALL_DISC_WIDTH && !lift;
    if (flyer->disc->trick == TRICK_CLAW)
        lift = -2 - pane->large; /* on its palm, which leaves the pincers in sight */
    for (int i = 0; i < COUNT(rows); i++) {
        tag.row = disc.row + rows[i] + (rows[i] < 0 ? -lift : 0);
        if (is_free(pane, taken, tag, rows[i] ? NULL : &disc))
            break;
    }
    return tag;
}

/* Dark by day and light by night, to stand out from the sky and its clouds. Armour shows its colour
 * only here. */
static Style letter_style(const Pane *pane, const Disc *disc)
{
    Colour light = disc->armour && ufo_disc_shows_colour(disc)
                       ? colour_lit(ufo_saucer_paints[disc->colour], DOME_LIGHT)
                       : NIGHT_INK;
    return (pane->ink == DAY_INK ? light | PAPER(DAY_INK) : DAY_INK | PAPER(light)) | BOLD;
}

static void draw_tag(Pane *pane, const Gallery *gallery, Taken *taken, const Flyer *flyer,
                     bool peaks)
{
    const Disc *disc = flyer->disc;
    int index = (int)(disc - gallery->sky.pool.discs);
    bool friendly = disc->role == ROLE_FRIEND, peak = peaks && ufo_disc_at_peak(disc, disc->age);
    /* No lock gives a decoy away, and a numbered port may yet come in its turn. */
    bool bait = ufo_disc_is_bait(disc, disc->age) && disc->trick != TRICK_MASK &&
                disc->trick != TRICK_ORDER;
    bool blocked = disc->lock && (friendly || bait || ufo_ward_blocks(&gallery->sky, disc) ||
                                  ufo_lock_judge(&gallery->sky, index, 0).disc != index);
    bool warded = ufo_ward_holds(&gallery->sky, disc, 0);
    Footprint tag = place_tag(pane, taken, flyer, flyer->place.width >= WIDE_TAG_WIDTH ? 5 : 3);
    Style style = blocked                       ? BLOCKED_STYLE
                  : gallery->jam && !disc->lock ? JAMMED_STYLE
                  : warded && !disc->lock       ? WARD_STYLE
                  : peak                        ? PEAK_STYLE
                  : disc->lock                  ? LOCK_STYLE
                                                : letter_style(pane, disc);
    const char *ends = disc->lock ? "()" : warded ? "{}" : peak ? "**" : "[]";
    taken->list[taken->count++] = tag;
    ufo_paint_span(pane, tag.left, tag.row, tag.width, style, (const char[]){ends[0], '\0'},
                   disc->lock ? '-' : ' ', ends + 1);
    canvas_put(&pane->canvas, tag.left + tag.width / 2, tag.row, style,
               !disc->lock ? ufo_letters[disc->letter - 1]
               : blocked   ? '!'
               : peak      ? '*'
                           : '+');
}

/* They stand outside the rim, and leave any other rim whole. */
static void draw_brackets(Pane *pane, const Taken *taken, Footprint place)
{
    int width = 1 + pane->large;
    for (int side = 0; side < 2; side++) {
        Footprint end = {side ? place.left + place.width : place.left - width, width, place.row};
        if (is_free(pane, taken, end, NULL))
            canvas_fill(&pane->canvas, end.left, end.row, width, 1,
                        pane->large ? LOCK_STYLE : pane->ink | BOLD, "[]"[side]);
    }
}

/* A lock shows through cloud and darkness. The nearest disc has first choice of place. */
void ufo_draw_tags(Pane *pane, const Gallery *gallery, const Flock *flock, bool peaks)
{
    Taken taken = {.count = 0};
    for (int i = 0; i < flock->count; i++)
        if (flock->list[i].visibility)
            taken.list[taken.count++] = flock->list[i].place;
    for (int i = flock->count - 1; i >= 0; i--) {
        const Flyer *flyer = &flock->list[i];
        if (flyer->disc->lock && !ufo_ward_holds(&gallery->sky, flyer->disc, 0))
            draw_brackets(pane, &taken, flyer->place);
        if (flyer->disc->lock || (flyer->disc->letter && flyer->visibility))
            draw_tag(pane, gallery, &taken, flyer, peaks);
    }
}
