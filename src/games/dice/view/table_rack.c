#include "table_rack.h"

#include <string.h>

#include "die_view.h"
#include "ttyarcade/dice/art.h"

#define DISCARDED GREY(14)
#define CRITICAL RGB(5, 4, 0)
#define WAITING GREY(8) /* the outline of a die that has yet to land */

enum { ART_PITCH = ART_WIDTH + 1 };

/* A d% is two solids, and one die. */
static int solids_in_die(const Scene *scene, int solid)
{
    return scene->markings[solid] == MARKING_TENS && solid + 1 < scene->tray.count ? 2 : 1;
}

static bool shows_die(const Scene *scene, int solid, const Roll *roll, int die)
{
    int value = marking_value(scene->markings[solid], tray_face(&scene->tray, solid));
    int sides = solid_of(scene->tray.kinds[solid])->face_count;
    if (solids_in_die(scene, solid) == 2) {
        value += marking_value(MARKING_UNITS, tray_face(&scene->tray, solid + 1));
        value = value ? value : POOL_PERCENTILE;
        sides = POOL_PERCENTILE;
    }
    const Pool *pool = roll_pool(roll, die);
    return roll->dice[die].landed && roll->dice[die].value == value &&
           (pool_is_fudge(pool) ? scene->markings[solid] == MARKING_FUDGE : pool->high == sides);
}

static int count_landed(const Roll *roll)
{
    int count = 0;
    for (int i = 0; i < roll->count; i++)
        count += roll->dice[i].landed;
    return count;
}

/* Each kind of die leads with a colour of its own. */
static int first_colour(const Table *table)
{
    static const int by_kind[SOLID_KINDS] = {[SOLID_D4] = 7,  [SOLID_D6] = 0,  [SOLID_D8] = 2,
                                             [SOLID_D10] = 3, [SOLID_D12] = 4, [SOLID_D20] = 1};
    SolidKind kind = table->scene.tray.kinds[0];
    if (!table->fresh && table->roll.count &&
        !solid_with_sides(roll_pool(&table->roll, 0)->high, &kind))
        kind = roll_pool(&table->roll, 0)->high == POOL_PERCENTILE ? SOLID_D10 : SOLID_D6;
    return by_kind[kind];
}

static Colour colour_by_fate(const RolledDie *die, Colour own)
{
    return die->fate != DIE_COUNTS ? DISCARDED : die->mark == DIE_NATURAL_20 ? CRITICAL : own;
}

/* The tray holds only the last handful, whose colours go on from those of the dice before it. The
 * roll does not say which its dice were, but any of the same kind and value will do. */
RollColours roll_colours(const Table *table)
{
    const Scene *scene = &table->scene;
    const Roll *roll = &table->roll;
    RollColours colours = {0};
    int first = first_colour(table);
    bool lying = !table->fresh && !scene_rolling(scene);
    int count = min_int(roll->count, RACK_MAX_DICE), next = table->fresh ? 0 : count_landed(roll);
    for (int solid = 0; lying && solid < scene->tray.count; solid += solids_in_die(scene, solid))
        next = max_int(next - 1, 0);
    for (int solid = 0; solid < scene->tray.count; solid += solids_in_die(scene, solid)) {
        Colour colour = die_colour(first + next++);
        int die = lying ? 0 : count;
        while (die < count && (colours.dice[die] || !shows_die(scene, solid, roll, die)))
            die++;
        if (die < count)
            colours.dice[die] = colour = colour_by_fate(&roll->dice[die], colour);
        memset(colours.solids + solid, colour, (size_t)solids_in_die(scene, solid));
    }
    for (int die = 0, earlier = 0; die < count; die++)
        if (!colours.dice[die] && roll->dice[die].landed)
            colours.dice[die] = colour_by_fate(&roll->dice[die], die_colour(first + earlier++));
    return colours;
}

static Style mark_style(const RolledDie *die)
{
    if (die->mark == DIE_SUCCESS || die->mark == DIE_NATURAL_20)
        return GREEN | BOLD | REVERSE;
    return die->mark ? RED | BOLD | REVERSE : PLAIN;
}

/* The first and the last column of a row that has a glyph. */
static void find_ends(const Canvas *art, int y, int *first, int *last)
{
    for (*first = 0; *first < art->width && canvas_at(art, *first, y).glyph == ' ';)
        ++*first;
    for (*last = art->width - 1; *last >= 0 && canvas_at(art, *last, y).glyph == ' ';)
        --*last;
}

/* The picture that `roll` prints, with colour inside its outline. With no row to spare for it, a
 * caption that says more than the die's name goes over the bottom edge. */
static void draw_picture(Canvas *rack, int x, int y, const Roll *roll, int die, Colour colour)
{
    Cell cells[ART_WIDTH * ART_CAPTIONED_HEIGHT];
    Canvas art = canvas_over(cells, ART_WIDTH, ART_CAPTIONED_HEIGHT);
    const RolledDie *rolled = &roll->dice[die];
    art_die(&art, 0, 0, PLAIN, roll, die);
    bool notable = rolled->mark || rolled->fate || rolled->exploded ||
                   (roll_done(roll) && rolled->worth != rolled->value);
    for (int row = 0; row < ART_CAPTIONED_HEIGHT; row++) {
        bool caption = row == ART_HEIGHT;
        int first, last, at = min_int(y + row, rack->height - 1);
        find_ends(&art, row, &first, &last);
        if (at < y + row && notable)
            canvas_fill(rack, x, at, ART_WIDTH, 1, PAPER(NIGHT), ' ');
        for (int column = first; column <= last && (at == y + row || notable); column++) {
            int glyph = canvas_at(&art, column, row).glyph;
            Style style = colour ? DIE_INK | BOLD | PAPER(colour) : WAITING;
            if (caption)
                style = (notable ? mark_style(rolled) : DIM) | PAPER(NIGHT);
            canvas_put(rack, x + column, at, style, glyph == 'o' && !caption ? '@' : glyph);
        }
    }
}

/* Moves the first columns of the rack to its middle. */
static void centre_columns(Canvas *rack, int columns)
{
    int shift = (rack->width - columns) / 2;
    for (int y = 0; shift > 0 && y < rack->height; y++)
        for (int x = rack->width - 1; x >= 0; x--)
            *canvas_cell(rack, x, y) = canvas_at(rack, x - shift, y);
}

/* The dice as words, boxed or not, in as many lines as they need. False if they overflow. */
static bool draw_words(Canvas *rack, const Roll *roll, const RollColours *colours, bool boxed)
{
    int height = boxed ? 3 : 1, least = boxed && roll->count * 6 <= rack->width ? 3 : 1;
    int x = 0, y = boxed, widest = 0;
    canvas_fill(rack, 0, 0, rack->width, rack->height, PAPER(NIGHT), ' ');
    for (int i = 0; i < min_int(roll->count, RACK_MAX_DICE) && y + height <= rack->height; i++) {
        char word[ART_WORD_SIZE] = "";
        if (roll->dice[i].landed)
            art_word(word, &roll->dice[i]);
        int length = (int)strlen(word), width = max_int(length, least) + 2 * boxed;
        if (x + width > rack->width) {
            x = 0;
            y += height;
        }
        Style style = colours->dice[i] ? DIE_INK | PAPER(colours->dice[i]) : WAITING;
        if (boxed)
            canvas_box(rack, x, y, width, height, style);
        canvas_text(rack, x + (width - length + 1) / 2, y + boxed, style | BOLD, word);
        widest = max_int(widest, x + width);
        x += width + 1;
    }
    centre_columns(rack, widest);
    return y + height <= rack->height;
}

void rack_draw_roll(Canvas *rack, const Roll *roll, const RollColours *colours)
{
    int x = (rack->width - roll->count * ART_PITCH + 1) / 2;
    int y = max_int(rack->height - ART_CAPTIONED_HEIGHT, 0) / 2;
    if (roll->count * ART_PITCH <= rack->width + 1)
        for (int i = 0; i < roll->count; i++)
            draw_picture(rack, x + i * ART_PITCH, y, roll, i, colours->dice[i]);
    else if (!draw_words(rack, roll, colours, true) && !draw_words(rack, roll, colours, false))
        canvas_text(rack, rack->width - 10, rack->height - 1, BOLD | PAPER(NIGHT), "  and more");
}
