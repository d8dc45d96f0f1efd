#include <stdlib.h>
#include <string.h>

#include "dice/parsed.h"
#include "support/test.h"
#include "ttyarcade/dice/art.h"

/* Lands the solids on these faces, which end with a 0 and must all be needed. */
static void roll_faces(Roll *roll, const char *text, const int *faces)
{
    Expression expression = parsed(text);
    Rng rng = rng_seeded(1);
    roll_start(roll, &expression, &rng);
    while (!roll_done(roll)) {
        int count = roll_handful(roll).count;
        for (int i = 0; i < count; i++)
            EXPECT(faces[i]);
        roll_land(roll, faces, &rng);
        faces += count;
    }
    EXPECT(!*faces);
}

static const char *words_of(const Roll *roll)
{
    static Buffer words;
    words.size = 0;
    buffer_add(&words, "", 0);
    for (int i = 0; i < roll->count; i++) {
        char word[ART_WORD_SIZE];
        art_word(word, &roll->dice[i]);
        buffer_print(&words, "%s%s", i ? " " : "", word);
    }
    return words.data;
}

TEST(arithmetic_has_the_usual_order_and_division_rounds_down)
{
    static const struct {
        const char *text;
        int total;
    } sums[] = {
        {"2+3*4", 14},
        {"(2+3)*4", 20},
        {"10-3-2", 5},
        {"100/10/5", 2},
        {"7/2*2", 6},
        {"7/2", 3},
        {"-7/2", -4},
        {"7/-2", -4},
        {"-7/-2", 3},
        {"-(7/2)", -3},
        {"0-7/2", -3},
        {"-8/2", -4},
        {"--3", 3},
        {"2*-+3", -6},
        {"010", 10},
        {" 1 +\t2 ", 3},
        {"-2000000000", -2000000000},
    };
    for (int i = 0; i < COUNT(sums); i++) {
        Roll roll;
        roll_faces(&roll, sums[i].text, (int[]){0});
        ck_assert_msg(roll.total == sums[i].total, "%s gave %d", sums[i].text, roll.total);
    }
}

TEST(dice_mean_what_they_say)
{
    static const struct {
        const char *text;
        int faces[12];
        const char *words;
        int total;
    } rolls[] = {
        {"d20", {17}, "17", 17},
        {"2d6+1d4", {3, 5, 2}, "3 5 2", 10},
        {"2 D 6 - d 8", {1, 1, 8}, "1 1 8", -6},
        {"3D100", {4, 2, 10, 7, 10, 10}, "42 7 100", 149},
        {"d%", {9, 10}, "90", 90},
        {"6dF", {1, 2, 3, 4, 5, 6}, "-1 -1 0 0 1 1", 0},
        {"4d6kh3", {2, 6, 1, 4}, "2 6 (1) 4", 12},
        {"2d20KL", {15, 3}, "(15) 3", 3},
        {"4d6dh2", {2, 6, 1, 4}, "2 (6) 1 (4)", 3},
        {"3d6 dl", {2, 2, 5}, "2 (2) 5", 7},
        {"3d20dl1dh1", {20, 4, 9}, "(20) (4) 9", 9},
        {"2d6kh+2d8kl", {1, 2, 7, 8}, "(1) 2 7 (8)", 9},
        {"2d6!", {6, 3, 6, 1}, "6! 6! 1 3", 16},
        {"2d6r1r2", {1, 5, 2, 4}, "(1r) (2r) 4 5", 9},
        {"dFr-1", {1, 6}, "(-1r) 1", 1},
        {"d6r6!", {6, 2}, "(6r) 2", 2},
        {"2d6!kh2", {6, 3, 5}, "6! 5 (3)", 11},
        {"2d6kh2!", {6, 3, 5}, "6! 5 (3)", 11},
        {"2d6!kl1", {6, 3, 5}, "(6!) (5) 3", 3},
        {"3d6r1dl", {1, 3, 4, 2}, "(1r) (2) 3 4", 7},
        {"4d6s1+d4", {3, 1, 4, 5, 1}, "3 (1) 4 5 1", 13},
        {"3x4d6*5+1s2", {3, 1, 4, 5}, "(3) (1) 4 5", 46},
        {"(1-d6)/2", {4}, "4", -2},
        {"2d6ro1ro2", {1, 5, 2}, "(1r) 2 5", 7},
        {"2d6ro<=2", {2, 1, 1, 6}, "(2r) 1 (1r) 6", 7},
        {"d6rr<=2", {2, 1, 3}, "(2r) (1r) 3", 3},
        {"d6ro1rr2", {2, 1, 2, 1}, "(2r) (1r) (2r) 1", 1},
        {"d6ro1!", {1, 6, 1, 4}, "(1r) 6! (1r) 4", 10},
        {"d10!>=9", {9, 10, 8}, "9! 10! 8", 27},
        {"2d6!!kh", {6, 5, 1}, "6! 1=7 (5)", 7},
        {"2d6!!r1kl", {6, 5, 1, 2}, "(6!) (1r) (2=8) 5", 5},
        {"4d10t8f1", {8, 1, 7, 10}, "8* 1f 7 10*", 1},
        {"2d10!t8", {10, 3, 9}, "10!* 9* 3", 2},
        {"d6!!t8", {6, 2}, "6! 2=8*", 1},
        {"3d6min3max5", {1, 4, 6}, "1=3 4 6=5", 12},
        {"max(d8!,d6!)", {7, 6, 3}, "7 6! 3", 9},
        {"min(d8,d6,3)", {7, 6}, "7 6", 3},
        {"2d20kh+5>=15", {10, 3}, "10 (3)", 1},
        {"(2d10)>=8", {4, 3}, "4 3", 0},
        {"d100<=45", {4, 5}, "45", 1},
        {"3d6t5>=2", {5, 6, 1}, "5* 6* 1", 1},
        {"(d20+5>=15)*2d6", {9, 3, 4}, "9 3 4", 0},
        {"0d6+2 # d4", {0}, "", 2},
    };
    for (int i = 0; i < COUNT(rolls); i++) {
        Roll roll;
        roll_faces(&roll, rolls[i].text, rolls[i].faces);
        ck_assert_str_eq(words_of(&roll), rolls[i].words);
        ck_assert_msg(roll.total == rolls[i].total, "%s gave %d", rolls[i].text, roll.total);
    }
}

TEST(an_outcome_says_what_matters_and_labels_have_subtotals)
{
    static const struct {
        const char *text;
        int faces[6];
        const char *outcome, *subtotals;
    } rolls[] = {
        {"2d20kh+5", {20, 1}, "25, a natural 20", ""},
        {"d20+5>=15", {1}, "failure, 6 against 15, a natural 1", ""},
        {"2d20", {20, 1}, "21", ""},
        {"3d10t8", {8, 9, 2}, "2 successes", ""},
        {"d6[fire]+d8[cold]+d4[FIRE]+2", {3, 5, 1}, "11", "fire 4, cold 5, other 2"},
        {"2*(d6[a b]-3[c])", {5}, "4", "a b 10, c -6"},
        {"(d8+3)[slashing]/2", {6}, "4", "slashing 4"},
        {"max(d8[trait],d6[wild])>=4", {2, 5}, "success, 5 against 4", "trait 0, wild 5"},
    };
    for (int i = 0; i < COUNT(rolls); i++) {
        Roll roll;
        roll_faces(&roll, rolls[i].text, rolls[i].faces);
        char outcome[ART_OUTCOME_SIZE];
        art_outcome(outcome, &roll);
        ck_assert_str_eq(outcome, rolls[i].outcome);
        Buffer list = {0};
        art_subtotals(&list, &roll);
        ck_assert_str_eq(list.data ? list.data : "", rolls[i].subtotals);
        free(list.data);
    }
}

TEST(names_stand_for_their_rolls)
{
    static const char rolls[] = "attack=1d20 + 5 # sword\nfire=2d6\nfire-bolt=@fire+1\n"
                                "stats=6x4d6s1\nself=@self\na=1+@b\nb=@a\nbad=4d6k3\n"
                                "big=@attack+@attack+@attack+@attack+@attack+@attack\n";
    static const char *const cases[][2] = {
        {" @Attack", " 1d20 + 5 # sword"},
        {"@attack>=15 # @fire", "(1d20+5)>=15 # @fire"},
        {"@fire-1[@x]", "(2d6)-1[@x]"},
        {"2*@fire-bolt", "2*((2d6)+1)"},
        {"@stats", "6x4d6s1"},
        {"1+@stats", "@stats repeats a roll, so it must stand alone"},
        {"@fires", "no roll is named @fires: the settings have @attack, @fire, "},
        {"@self", "@self uses itself"},
        {"@a", "@a goes round in a circle: it needs @b, which needs it"},
        {"@bad", "in @bad: write kh3"},
        {"@big+@big+@big+@big", "longer than the limit of 200 characters, with its names"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char out[EXPRESSION_MAX_LENGTH + 1];
        ExpressionError error;
        bool good = expression_expand(out, cases[i][0], rolls, &error);
        const char *got = good ? out : error.cause.text;
        ck_assert_msg(good == (i < 5) &&
                          !strncmp(got, cases[i][1], good ? sizeof out : strlen(cases[i][1])),
                      "%s: %s", cases[i][0], got);
    }
}

TEST(an_expression_knows_its_text_repeats_and_range)
{
    Expression expression = parsed(" 3 X 4d6 * 5 + 1 s2");
    ck_assert_str_eq(expression.text, "3X4d6*5+1s2");
    ck_assert_int_eq(expression.repeats, 3);
    ck_assert_int_eq(expression.dice, 4);
    ck_assert_int_eq(expression.low, 11);
    ck_assert_int_eq(expression.high, 61);
}

TEST(a_handful_is_at_most_ten_solids_and_never_half_a_percentile_die)
{
    Expression expression = parsed("8d4+d7+dF+d%");
    Rng rng = rng_seeded(1);
    Roll roll;
    roll_start(&roll, &expression, &rng);
    ck_assert(roll.dice[8].landed);
    Handful handful = roll_handful(&roll);
    ck_assert_int_eq(handful.count, 9);
    ck_assert(handful.kinds[0] == SOLID_D4 && handful.markings[0] == MARKING_USUAL);
    ck_assert(handful.kinds[8] == SOLID_D6 && handful.markings[8] == MARKING_FUDGE);
    roll_land(&roll, (int[]){1, 1, 1, 1, 1, 1, 1, 1, 1}, &rng);
    handful = roll_handful(&roll);
    ck_assert_int_eq(handful.count, 2);
    ck_assert(handful.kinds[0] == SOLID_D10 && handful.markings[0] == MARKING_TENS);
    ck_assert(handful.kinds[1] == SOLID_D10 && handful.markings[1] == MARKING_UNITS);
}

TEST(a_solid_takes_its_number_from_the_simulation_alone)
{
    for (uint64_t seed = 0; seed < 10 * SOLID_KINDS; seed++) {
        SolidKind kind = seed % SOLID_KINDS;
        Rng rng = rng_seeded(seed), twin = rng;
        Tray tray;
        tray_lay(&tray, &kind, 1);
        tray_throw(&tray, &twin);
        tray_finish(&tray);

        Expression expression = parsed(solid_names[kind]);
        Roll roll;
        roll_start(&roll, &expression, &rng);
        roll_finish(&roll, &rng);
        EXPECT(roll.total == tray_face(&tray, 0) && rng.state == twin.state);
    }
}

TEST(a_die_that_no_solid_has_gives_each_number_equally)
{
    Expression expression = parsed("d7");
    Rng rng = rng_seeded(1);
    int counts[8] = {0};
    for (int i = 0; i < 7000; i++) {
        Roll roll;
        roll_start(&roll, &expression, &rng);
        EXPECT(roll_done(&roll) && roll.total >= 1 && roll.total <= 7);
        counts[roll.total]++;
    }
    for (int number = 1; number <= 7; number++)
        ck_assert_int_lt(abs(counts[number] - 1000), 120);
}

TEST(endless_luck_stops_at_the_limit)
{
    Expression expression = parsed("d6!");
    Rng rng = rng_seeded(1);
    Roll roll;
    roll_start(&roll, &expression, &rng);
    while (!roll_done(&roll))
        roll_land(&roll, (int[]){6}, &rng);
    ck_assert_int_eq(roll.count, ROLL_MAX_DICE);
    ck_assert_int_eq(roll.total, expression.high);
}

static void describe(void *roll, Fields *fields)
{
    roll_fields(roll, fields);
}

static void reload(Roll *roll)
{
    Buffer text = {0};
    Error error;
    EXPECT(fields_write(describe, roll, &text, &error));
    memset(roll, 0, sizeof *roll);
    EXPECT(fields_read(describe, roll, text.data, text.size, &error));
    free(text.data);
}

TEST(a_roll_saved_after_any_throw_goes_on_the_same)
{
    Expression expression = parsed("12d4!r1dl2 - 3d3!!*2 + 7d%kh2[a b] + 4dFr0 + 9d6ro<=3t5 # c");
    Rng rng = rng_seeded(5);
    Roll roll, saved = {0};
    reload(&saved);
    ck_assert(roll_done(&saved) && !saved.count);
    roll_start(&roll, &expression, &rng);
    saved = roll;
    while (!roll_done(&roll)) {
        Handful handful = roll_handful(&roll);
        int faces[TRAY_MAX_DICE];
        for (int i = 0; i < handful.count; i++)
            faces[i] = rng_int(&rng, 1, solid_of(handful.kinds[i])->face_count);
        roll_land(&roll, faces, &rng);
        roll_land(&saved, faces, &rng);
        reload(&saved);
    }
    ck_assert_int_eq(saved.total, roll.total);
    ck_assert_int_eq(saved.count, roll.count);
    ck_assert_str_eq(saved.expression.comment, "c");
    for (int i = 0; i < roll.count; i++) {
        const RolledDie *a = &saved.dice[i], *b = &roll.dice[i];
        EXPECT(a->value == b->value && a->worth == b->worth && a->pool == b->pool);
        EXPECT(a->landed == b->landed && a->exploded == b->exploded && a->second == b->second);
        EXPECT(a->fate == b->fate && a->mark == b->mark);
    }
}

TEST(saved_dice_that_do_not_fit_their_expression_are_refused)
{
    static const char *const saves[] = {
        "expression = \"d0\"\ncount = 1\nvalues = 1\nlanded = 1\nend",
        "expression = \"d6\"\ncount = 1\nvalues = 7\nlanded = 1\nend",
        "expression = \"2d6\"\ncount = 1\nvalues = 3\nlanded = 1\nend",
        "expression = \"d6!\"\ncount = 1\nvalues = 6\nlanded = 1\nend",
        "expression = \"d7\"\ncount = 1\nvalues = 0\nlanded = 0\nend",
    };
    for (int i = 0; i < COUNT(saves); i++) {
        Roll roll = {0};
        Error error;
        ck_assert(!fields_read(describe, &roll, saves[i], strlen(saves[i]), &error));
        ck_assert_str_eq(error.text, "the dice do not fit their expression");
    }
}

static const char *picture_of(const Roll *roll, int die)
{
    static char text[ART_WIDTH * ART_CAPTIONED_HEIGHT + 1];
    Cell cells[sizeof text - 1];
    Canvas canvas = canvas_over(cells, ART_WIDTH, ART_CAPTIONED_HEIGHT);
    art_die(&canvas, 0, 0, PLAIN, roll, die);
    for (int i = 0; i < COUNT(cells); i++)
        text[i] = (char)cells[i].glyph;
    return text;
}

TEST(a_d6_has_as_many_pips_as_its_number_laid_out_evenly)
{
    Roll roll;
    roll_faces(&roll, "6d6", (int[]){1, 2, 3, 4, 5, 6, 0});
    for (int die = 0; die < 6; die++) {
        const char *picture = picture_of(&roll, die);
        int pips = 0, last = ART_WIDTH * ART_HEIGHT - 1;
        for (int i = 0; i <= last; i++) {
            pips += picture[i] == 'o';
            EXPECT(picture[i] == picture[last - i]);
        }
        ck_assert_int_eq(pips, die + 1);
    }
}

TEST(other_dice_show_their_numbers_and_dropped_ones_are_marked)
{
    Roll roll;
    roll_faces(&roll, "2d20kh", (int[]){17, 4, 0});
    ck_assert_str_eq(picture_of(&roll, 0), " _.-^-._ "
                                           "|  / \\  |"
                                           "| /17 \\ |"
                                           "|/_____\\|"
                                           " '-._.-' "
                                           "   d20   ");
    ck_assert_str_eq(picture_of(&roll, 1), "X_.-^-._X"
                                           "|  / \\  |"
                                           "| / 4 \\ |"
                                           "|/_____\\|"
                                           "X'-._.-'X"
                                           " dropped ");
}
