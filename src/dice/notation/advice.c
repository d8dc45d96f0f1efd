#include "advice.h"

#include <ctype.h>
#include <string.h>

#include "ttyarcade/text.h"

typedef struct {
    const char *forms; /* parted by spaces; one that is all letters must be a whole word */
    const char *advice;
} ForeignForms;

static const ForeignForms anywhere[] = {
    {"adv advantage", "write 2d20kh for advantage"},
    {"dis disadv disadvantage", "write 2d20kl for disadvantage"},
    {"{ }", "write max(d8,d6) or min(d8,d6) to choose among rolls, and ( ) to group them"},
    {"\xc3\x97 \xc2\xb7", "write * to multiply"},
    {"\xc3\xb7", "write / to divide"},
    {"\xe2\x88\x92 \xe2\x80\x93 \xe2\x80\x94", "write a plain - to subtract"},
    {"\xe2\x89\xa5 \xe2\x89\xa4", "write >= or <="},
    {NULL},
};

static const ForeignForms before_operand[] = {
    {"@", "named rolls cannot be used here"},
    {"floor", "every division rounds down already: write 7/2"},
    {"ceil round", "division rounds down: write (d6+1)/2 to halve and round up"},
    {"abs", "write max(d6,0) to stop at 0; there is no abs"},
    {"roll /r ! r", "leave out the command, and write the dice alone, as in 2d6+3"},
    {"[[", "leave out the double brackets, and write the dice alone, as in 2d6+3"},
    {"[", "a label comes after what it names, as in 2d6[fire]"},
    {"*", "* goes between two things, as in 2*d6; there are no powers"},
    {"/", "one / divides, rounding down, and # begins a comment"},
    {NULL},
};

static const ForeignForms after_sum[] = {
    {"x", "x repeats a whole roll, as in 6x4d6; * multiplies; and ! explodes, as in d6!"},
    {"cs", "write t8 to count the dice of 8 or more; a natural 20 is marked without asking"},
    {"cf", "write t8f1 to take the ones from the successes; a natural 1 is always marked"},
    {"e ie ex", "write ! to explode, or !>=9 to explode on 9 or more"},
    {"ir", "write rr1 to reroll ones until they are gone"},
    {"mi ma", "write min2 or max5 to hold each die to a limit"},
    {"b h", "write kh3 to keep the highest three"},
    {"l", "write kl3 to keep the lowest three, or dl to drop the lowest"},
    {"w", "write kl3 to keep the worst three; a die is written with d, as in 2d6"},
    {"p", "write !! to add up explosions, which take nothing off; or dl or dh to drop dice"},
    {"ph pl", "write dh or dl to drop the highest or the lowest"},
    {"k", "write the dice in full: 5d10!!kh3 rolls five and keeps three"},
    {"vs dc ac against", "write >= to test the total, as in d20+5>=15"},
    {"o", "an explosion may always explode again: write ! or !!, or ro1 to reroll once"},
    {"u uo", "dice may show the same face: there is no rule that makes them differ"},
    {"sa sd", "leave it out: dice are shown as they fell, and sorting changes no total"},
    {"d", "a number of dice is a plain number, as in 2d6; write + to add more dice"},
    {"kh kl dh dl ro rr r t f min max !",
     "this goes straight after dice, as in 4d6kh3[fire]+2; max(d8,d6) chooses among rolls"},
    {".", "numbers are whole: write *3/2 for one and a half times"},
    {"(", "write * to multiply, as in 2*(d6+1), or put a note in square brackets"},
    {", ;", "roll one expression at a time, or repeat one, as in 6x4d6"},
    {"^ %", "the arithmetic is + - * and /; the die of 100 sides is d%"},
    {"< > =",
     "one test is all that fits here: multiply tests to need both, as in (d6+1>2)*(d8+1>2)"},
    {NULL},
};

static const char *look_up(const Scanner *scanner, const ForeignForms *list)
{
    int letters = scanner_letters(scanner);
    for (; list->forms; list++) {
        char forms[EXPRESSION_MAX_LENGTH], *rest = forms;
        text_copy(forms, sizeof forms, list->forms);
        for (char *form = rest; *form; form = rest) {
            size_t length = strcspn(form, " ");
            rest += length + (form[length] == ' ');
            form[length] = '\0';
            if (scanner_sees(scanner, form) && (!letters || letters == (int)length))
                return list->advice;
        }
    }
    return NULL;
}

static bool advise_from(const Scanner *scanner, const ForeignForms *list)
{
    const char *advice = look_up(scanner, anywhere);
    advice = advice ? advice : look_up(scanner, list);
    return advice && !scanner_fail(scanner, scanner->at, "%s", advice);
}

bool advise_on_operand(const Scanner *scanner)
{
    if (advise_from(scanner, before_operand))
        return false;
    if (scanner_at_prose(scanner))
        return scanner_fail(scanner, scanner->at,
                            "expected dice such as 2d6, a number, or a named roll such as @%.*s",
                            scanner_letters(scanner), scanner->text + scanner->at);
    return scanner_expected(scanner, "dice such as 2d6, a number or '('");
}

bool advise_after_sum(const Scanner *scanner, const char *expected)
{
    if (advise_from(scanner, after_sum))
        return false;
    if (scanner_at_number(scanner))
        return scanner_fail(scanner, scanner->at,
                            "write + between rolls to add them, or x to repeat one, as in 6x4d6");
    const char *words = scanner->text + scanner->at;
    int length = 0;
    for (Scanner rest = *scanner; scanner_letters(&rest); rest.at += words[length] == ' ') {
        rest.at += scanner_letters(&rest);
        length = rest.at - scanner->at;
    }
    if (scanner_at_prose(scanner))
        return scanner_fail(scanner, scanner->at,
                            "write [%.*s] for a label, or # %.*s for a comment", length, words,
                            length, words);
    return scanner_expected(scanner, expected);
}

bool advise_on_test(const Scanner *scanner, int start, const char *sign)
{
    Scanner after = *scanner;
    scanner_take(&after, sign);
    if (!scanner_at_number(&after))
        return scanner_fail(scanner, scanner->at,
                            "to test the total, put the dice in brackets, as in (2d6)%s7", sign);
    long long n = scanner_number(&after);
    char sum[EXPRESSION_MAX_LENGTH + 1];
    int length = 0;
    for (int i = start; i < scanner->at; i++)
        if (!isspace((unsigned char)scanner->text[i]))
            sum[length++] = scanner->text[i];
    if (!strcmp(sign, ">"))
        return scanner_fail(scanner, scanner->at,
                            "write t%lld to count the dice above %lld, t%lld from %lld up, or "
                            "(%.*s)>%lld to test the total",
                            n + 1, n, n, n, length, sum, n);
    if (*sign == '>')
        return scanner_fail(scanner, scanner->at,
                            "write %.*st%lld to count the dice of %lld or more, or (%.*s)>=%lld to "
                            "test the total",
                            length, sum, n, n, length, sum, n);
    return scanner_fail(scanner, scanner->at,
                        "write (%.*s)%s%lld to test the total; to count dice, t%lld counts those "
                        "above %lld",
                        length, sum, sign, n, n + 1, n);
}
