#include "table_dice.h"

#include <stdio.h>
#include <string.h>

#include "ttyarcade/dice/art.h"

enum { NAMED_MAX_DICE = 8 /* more leave no room for names in a small tray */ };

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
    static const int by_kind[SOLID_KINDS] = {[SOLID_D4] = 4,  [SOLID_D6] = 0,  [SOLID_D8] = 5,
                                             [SOLID_D10] = 8, [SOLID_D12] = 3, [SOLID_D20] = 1};
    SolidKind kind = table->scene.tray.kinds[0];
    if (!table->fresh && table->roll.count &&
        !solid_with_sides(roll_pool(&table->roll, 0)->high, &kind))
        kind = roll_pool(&table->roll, 0)->high == POOL_PERCENTILE ? SOLID_D10 : SOLID_D6;
    return by_kind[kind];
}

static const Gem *gem_by_fate(const RolledDie *die, const Gem *own)
{
    return die->fate != DIE_COUNTS       ? &gem_discarded
           : die->mark == DIE_NATURAL_20 ? &gem_golden
                                         : own;
}

/* Anyone knows a d6. */
static DieLook named_look(const Scene *scene, int solid, const Gem *gem)
{
    static const char *const marked[] = {
        [MARKING_TENS] = "tens", [MARKING_UNITS] = "units", [MARKING_FUDGE] = "dF"};
    DieLook look = {gem, "", CHALK};
    const char *name = marked[scene->markings[solid]];
    if (scene->tray.count <= NAMED_MAX_DICE && (name || scene->tray.kinds[solid] != SOLID_D6))
        text_copy(look.caption, sizeof look.caption,
                  name ? name : solid_names[scene->tray.kinds[solid]]);
    return look;
}

/* What became of a die, if anything did, in the words that `roll` prints under it. */
static void caption_fate(DieLook *look, const Roll *roll, int die)
{
    const RolledDie *rolled = &roll->dice[die];
    if (!rolled->mark && !rolled->fate && !rolled->exploded &&
        (!roll_done(roll) || rolled->worth == rolled->value))
        return;
    char caption[ART_WORD_SIZE];
    art_caption(caption, roll_pool(roll, die), rolled);
    text_copy(look->caption, sizeof look->caption, caption);
    look->caption_style = rolled->fate ? CHALK : CHALK | BOLD;
}

/* The tray holds only the last handful, whose colours go on from those of the dice before it. The
 * roll does not say which its dice were, but any of the same kind and value will do. */
void roll_looks(RollLooks *looks, const Table *table)
{
    const Scene *scene = &table->scene;
    const Roll *roll = &table->roll;
    *looks = (RollLooks){0};
    int first = first_colour(table);
    bool lying = !table->fresh && !scene_rolling(scene);
    int count = min_int(roll->count, LISTED_MAX_DICE), next = table->fresh ? 0 : count_landed(roll);
    for (int solid = 0; lying && solid < scene->tray.count; solid += solids_in_die(scene, solid))
        next = max_int(next - 1, 0);
    for (int solid = 0; solid < scene->tray.count; solid += solids_in_die(scene, solid)) {
        const Gem *gem = gem_of(first + next++);
        looks->lying += lying;
        int die = lying ? 0 : count;
        while (die < count && (looks->dice[die] || !shows_die(scene, solid, roll, die)))
            die++;
        if (die < count)
            looks->dice[die] = gem = gem_by_fate(&roll->dice[die], gem);
        for (int part = solid; part < solid + solids_in_die(scene, solid); part++)
            looks->solids[part] = named_look(scene, part, gem);
        if (die < count)
            caption_fate(&looks->solids[solid], roll, die);
    }
    for (int die = 0, earlier = 0; die < count; die++)
        if (!looks->dice[die] && roll->dice[die].landed)
            looks->dice[die] = gem_by_fate(&roll->dice[die], gem_of(first + earlier++));
}

static int widest_word(const Roll *roll)
{
    int widest = 1;
    for (int i = 0; i < min_int(roll->count, LISTED_MAX_DICE); i++) {
        char word[ART_WORD_SIZE] = "";
        if (roll->dice[i].landed)
            art_word(word, &roll->dice[i]);
        widest = max_int(widest, (int)strlen(word));
    }
    return widest;
}

/* The cells of a die in the list, with the gap to its right, and how many go on a line. */
typedef struct {
    int width, height, columns;
    bool fits;
} ListGrid;

/* Boxed if there is room, or else with a margin, or else bare. */
static ListGrid grid_for(int width, int height, const Roll *roll)
{
    int word = widest_word(roll);
    ListGrid grids[] = {{max_int(word, 3) + 3, 3, 0, 0}, {word + 3, 1, 0, 0}, {word + 1, 1, 0, 0}};
    for (ListGrid *grid = grids;; grid++) {
        grid->columns = clamp_int((width + 1) / grid->width, 1, max_int(roll->count, 1));
        grid->fits =
            roll->count <= min_int(grid->columns * (height / grid->height), LISTED_MAX_DICE);
        if (grid->fits || grid == grids + COUNT(grids) - 1)
            return *grid;
    }
}

bool roll_list_fits(DiceArea area, const Roll *roll)
{
    return grid_for(area.width, area.height, roll).fits;
}

void roll_list_draw(Canvas *canvas, const Roll *roll, const RollLooks *looks)
{
    ListGrid grid = grid_for(canvas->width, canvas->height, roll);
    int count = min_int(roll->count, LISTED_MAX_DICE), lines = (count - 1) / grid.columns + 1;
    int left = (canvas->width + 1 - grid.columns * grid.width) / 2;
    int top = max_int(canvas->height - lines * grid.height, 0) / 2;
    for (int i = 0; i < count; i++) {
        const Gem *gem = looks->dice[i];
        if (!gem)
            continue;
        char word[ART_WORD_SIZE];
        art_word(word, &roll->dice[i]);
        int x = left + i % grid.columns * grid.width, y = top + i / grid.columns * grid.height;
        canvas_fill(canvas, x + grid.width - 1, y, 1, grid.height, PLAIN, ' ');
        canvas_fill(canvas, x, y, grid.width - 1, grid.height, PAPER(gem->papers[0]), ' ');
        if (grid.height > 1)
            canvas_box(canvas, x, y, grid.width - 1, grid.height, gem->papers[2]);
        canvas_text(canvas, x + (grid.width - (int)strlen(word)) / 2, y + grid.height / 2,
                    gem->mark | BOLD, word);
    }
    if (!grid.fits)
        canvas_text(canvas, canvas->width - 10, canvas->height - 1, NOTICE, "  and more");
}
