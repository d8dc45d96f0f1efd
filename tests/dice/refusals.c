/* What the notation refuses, and what it says. */
#include <string.h>

#include "dice/parsed.h"
#include "support/test.h"
#include "ttyarcade/text.h"

static void expect_refusal(const char *text, int column, const char *cause)
{
    Expression expression;
    ExpressionError error;
    ck_assert_msg(!expression_parse(&expression, text, &error), "%s was accepted", text);
    ck_assert_msg(error.column == column && strstr(error.cause.text, cause), "%s: at %d, %s", text,
                  error.column, error.cause.text);
}

static const struct {
    const char *text;
    int column;
    const char *cause;
} refusals[] = {
    {"", 0, "expected dice"},
    {"foo", 0, "such as @foo"},
    {"3d", 2, "sides"},
    {"d-6", 1, "sides"},
    {"2d6+", 4, "at the end"},
    {"2d6 1d4", 4, "write + between"},
    {"1 0d6", 2, "x to repeat"},
    {"2(d6)", 1, "write * to"},
    {"(2)d6", 3, "a plain number"},
    {"(d6", 3, "')'"},
    {"d6)", 2, "not ')'"},
    {"1.5*d6", 1, "numbers are whole"},
    {"2\xc3\x97"
     "d6",
     1, "write * to"},
    {"d6+\xc3\xa9", 3, "ASCII"},
    {"2d6x3", 3, "* multiplies"},
    {"6x", 2, "expected dice"},
    {"4d6k3", 3, "kh3 to keep the highest, or kl3"},
    {"4d6d1", 3, "dl1 to drop the lowest, dh1 the highest, or +d1"},
    {"4d6s", 4, "how many"},
    {"d6!!!", 4, "already"},
    {"d6!5", 2, "write !>=5"},
    {"d6!>4", 2, "!>=5 to explode above 4, or !>=4"},
    {"d6! >= 4", 2, "(d6!)>=4"},
    {"2d6!>=8", 3, "to test the total"},
    {"d6r", 2, "ro1 rerolls a 1 once, and rr1"},
    {"d6r<3", 2, "ro<=2 to reroll once or rr<=2"},
    {"d6r<=2", 2, "ro<=2 to reroll once, or rr<=2"},
    {"d6ro<3", 2, "ro<=2 to leave a 3 alone, or ro<=3"},
    {"8d10cs>=8", 4, "t8"},
    {"8d10>7", 4, "t8 to count the dice above 7, t7 from 7 up, or (8d10)>7"},
    {"8d10 >= 8", 5, "8d10t8 to count the dice of 8 or more, or (8d10)>=8"},
    {"5+d20>=15", 5, "(5+d20)>=15"},
    {"d100<45", 4, "(d100)<45"},
    {"d20+1>2>3", 7, "one test"},
    {"1d8 + 3 slashing", 8, "[slashing]"},
    {"2d6 fire", 4, "[fire]"},
    {"d20+3 damage", 6, "# damage"},
    {"d20 to hit", 4, "[to hit]"},
    {"d20 adv", 4, "2d20kh"},
    {"{d8,d6}kh", 0, "max(d8,d6)"},
    {"4d6mi2", 3, "min2"},
    {"d6e6", 2, "write !"},
    {"3#2d6", 1, "3x2d6"},
    {"d6!<2", 2, "from a face up"},
    {"8d10t>=8", 4, "t8 counts"},
    {"d20+5 vs 15", 6, "d20+5>=15"},
    {"5k3", 1, "5d10!!kh3"},
    {"(4d6)kh3", 5, "straight after dice"},
    {"max(4d6)", 0, "kh keeps"},
    {"d6[fire", 7, "']'"},
    {"d6[]", 2, "from 1 to 40"},
    {"d6[\033]", 3, "cannot be printed"},
    {"d6 # \xc2\x9b", 5, "cannot be printed"},
    {"8d10f1", 0, "t10f1"},
    {"8d10t5f5", 0, "both"},
    {"3d6t10", 0, "at most 6"},
    {"d6min4max3", 0, "above"},
    {"d6min2min3", 6, "already"},
    {"d6!>=1", 2, "never end"},
    {"d6rr<=6", 2, "never end"},
    {"d100!>=2", 0, "luck"},
    {"d6r7", 3, "1 to 6"},
    {"d6r1r1", 4, "already"},
    {"2d6+2d4+1s1", 9, "straight after"},
    {"5s1", 1, "straight after"},
    {"4d6+1s1+2", 7, "nothing more"},
    {"10d0", 3, "sides"},
    {"0d6kh", 3, "only 0 dice"},
    {"4d6s5", 3, "only 4 dice"},
    {"4d6kh5", 3, "only 4 dice"},
    {"4d6kh2dl3", 6, "only 2 dice"},
    {"4d6dl4", 3, "no dice"},
    {"4d6kh0", 3, "no dice"},
    {"d1!", 2, "never end"},
    {"d2r1r2", 4, "never end"},
    {"d2!r1", 3, "never end"},
    {"1/0", 1, "division by zero"},
    {"d6/(3-3)", 2, "division by zero"},
    {"6/(d2-1)", 1, "spans 0 to 1"},
    {"6/dF", 1, "spans -1 to 1"},
};

TEST(what_is_not_understood_is_refused_with_the_place_and_the_cause)
{
    for (int i = 0; i < COUNT(refusals); i++)
        expect_refusal(refusals[i].text, refusals[i].column, refusals[i].cause);
}

TEST(each_limit_can_be_reached_and_not_passed)
{
    static const struct {
        const char *good, *bad;
        int column;
        const char *cause;
    } limits[] = {
        {"500d6+500d4", "500d6+501d4", 6, "1000 dice"},
        {"500d2!", "501d2!", 0, "1000 dice"},
        {"1000d6", "99999999999999999999999d6", 0, "1000 dice"},
        {"d1000000!", "d1000001", 1, "1000000 sides"},
        {"1000xd6", "1001xd6", 0, "1000 times"},
        {"1xd6", "0xd6", 0, "from 1"},
        {"10x1000d6", "11x1000d6", 3, "10000 dice"},
        {"2000000000", "2000000001", 0, "2000000000"},
        {"0", "4294967296", 0, "2000000000"},
        {"-2000*d1000000", "-2001*d1000000/9", 5, "2000000000"},
        {"9d6dldh", "9d6dldhdl", 7, "at most 2"},
        {"d20r1r2r3r4r5r6r7r8r9r10", "d20r1r2r3r4r5r6r7r8r9r10r11", 24, "at most 10"},
    };
    for (int i = 0; i < COUNT(limits); i++) {
        parsed(limits[i].good);
        expect_refusal(limits[i].bad, limits[i].column, limits[i].cause);
    }
}

static const char *wrapped(const char *before, const char *middle, const char *after, int times)
{
    static Buffer text;
    text.size = 0;
    for (int i = 0; i <= 2 * times; i++)
        buffer_print(&text, "%s", i < times ? before : i == times ? middle : after);
    return text.data;
}

TEST(nesting_groups_and_length_are_limited)
{
    parsed(wrapped("(", "d6", ")", EXPRESSION_MAX_NESTING));
    expect_refusal(wrapped("(", "d6", ")", EXPRESSION_MAX_NESTING + 1), 20, "limit of 20");
    parsed(wrapped("+d6", "", "", EXPRESSION_MAX_POOLS));
    expect_refusal(wrapped("+d6", "", "", EXPRESSION_MAX_POOLS + 1), 91, "limit of 30");
    ck_assert_int_eq(parsed(wrapped("-1", "", "", 100)).low, -100);
    expect_refusal(wrapped("-1", "0", "", 100), 200, "limit of 200");
}
