#include "gear.h"

#include "../rack.h"
#include "muster.h"
#include "pictures.h"

enum { NAME_PITCH_MOST = 7, LISTED_ROWS = 2 };

static int die_pitch(int width, bool pictured)
{
    return clamp_int(width / SHIP_DICE, 1, pictured ? width : NAME_PITCH_MOST);
}

int gear_die_at(int width, bool pictured, int x)
{
    return min_int(x / die_pitch(width, pictured), SHIP_DICE - 1);
}

int gear_listed_rows(int height)
{
    return LISTED_ROWS + (height >= LISTED_ROWS + PATTERN_LIST_ROWS ? PATTERN_LIST_ROWS : 0);
}

void gear_draw_listed(Canvas *gear, const Voyage *voyage, int changing, int charted)
{
    const Ship *ship = &voyage->ship;
    int pitch = die_pitch(gear->width, false);
    char tricks[VOYAGE_WORDS];
    trick_words(tricks, sizeof tricks, ship);
    canvas_text(gear, 0, 1, TRICK_INK, changing ? "" : tricks);
    for (int die = 0; die < SHIP_DICE; die++) {
        const Gem *gem = ship_gem(ship, die);
        canvas_print(gear, die * pitch, 0, gem->mark | PAPER(gem->papers[0]) | BOLD, " %-3s",
                     solid_names[ship->kinds[die]]);
        canvas_text(gear, die * pitch, 0, BUTTON, gem->gilt ? "*" : "");
        canvas_text(gear, die * pitch, 1, GOLD | BOLD, changing >> die & 1 ? "^^^^" : "");
    }
    if (gear_listed_rows(gear->height) > LISTED_ROWS) {
        Canvas list =
            canvas_view(gear, 0, LISTED_ROWS, min_int(gear->width, SHIP_DICE * NAME_PITCH_MOST),
                        PATTERN_LIST_ROWS);
        muster_draw_patterns(&list, voyage, charted);
    }
}

static void draw_tricks(Canvas *gear, int y, const Ship *ship)
{
    int pitch = gear->width / SHIP_TRICKS, x = 0;
    canvas_print(gear, 0, y, QUIET_INK | BOLD, "Your tricks: %d of %d", tricks_aboard(ship),
                 SHIP_TRICKS);
    for (int trick = 0; trick < TRICKS; trick++)
        for (int i = 0; i < ship->tricks[trick]; i++, x += pitch) {
            canvas_sprite(gear, x, y + 1, TRICK_INK, trick_pictures[trick]);
            canvas_text(gear, x + 2, y + 1 + SMALL_PICTURE_HEIGHT, TRICK_INK | BOLD,
                        trick_rules[trick].name);
        }
}

/* Each die shows its highest face. */
void gear_draw_pictured(Canvas *gear, const Ship *ship, int changing)
{
    int pitch = die_pitch(gear->width, true);
    bool large = pitch > LARGE_FLAT_WIDTH;
    DiceArea slot = {0, 0, large ? LARGE_FLAT_WIDTH : FLAT_WIDTH,
                     large ? LARGE_FLAT_HEIGHT : FLAT_HEIGHT};
    for (int die = 0; die < SHIP_DICE; die++, slot.x += pitch) {
        const Gem *gem = ship_gem(ship, die);
        SolidKind kind = ship->kinds[die];
        Canvas label = canvas_view(gear, slot.x, slot.height, slot.width, 2);
        rack_draw_die(gear, slot, kind, gem, solid_of(kind)->face_count);
        canvas_centre(&label, 0, gem->gilt ? GOLD : CHALK, gem->gilt && large ? "gilt %s" : "%s",
                      solid_names[kind]);
        canvas_centre(&label, 1, GOLD | BOLD, changing >> die & 1 ? "^^^^" : " ");
    }
    draw_tricks(gear, slot.height + 3, ship);
}
