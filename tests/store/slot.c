#include <string.h>

#include "support/shell.h"
#include "support/test.h"
#include "ttyarcade/slot.h"

static char last_read[256];

static bool read_text(void *context, const char *text, size_t size, Error *error)
{
    (void)context, (void)size;
    text_copy(last_read, sizeof last_read, text);
    return strstr(text, "good") || fail(error, "it is noise");
}

static bool open_slot(Slot *slot, Error *warning)
{
    return slot_open(slot, test_folder(), "game.save", read_text, NULL, warning);
}

static bool write_text(Slot *slot, const char *text)
{
    char copy[64];
    Error error;
    text_copy(copy, sizeof copy, text);
    return slot_write(slot, &(Buffer){copy, strlen(copy), sizeof copy}, false, &error) == SLOT_DONE;
}

TEST(an_overtaken_process_neither_writes_nor_clears)
{
    Slot old, new;
    Error warning;
    ck_assert(!open_slot(&old, &warning) && write_text(&old, "good 1"));
    ck_assert(open_slot(&new, &warning));
    ck_assert(write_text(&old, "good 2")); /* only looking takes nothing over */
    ck_assert(write_text(&new, "good 3"));
    ck_assert(!write_text(&old, "good 4"));
    slot_clear(&old);
    ck_assert(open_slot(&new, &warning) && strstr(last_read, "good 3"));
}

TEST(an_old_process_does_not_bring_back_a_finished_game)
{
    Slot old, new;
    Error warning;
    ck_assert(!open_slot(&old, &warning) && write_text(&old, "good 1"));
    ck_assert(open_slot(&new, &warning));
    slot_clear(&new);
    ck_assert(!write_text(&old, "good 2") && !open_slot(&new, &warning));
}

TEST(a_damaged_file_is_named_and_kept_and_saving_goes_on_beside_it)
{
    Slot slot;
    Error warning;
    shell_write("game.save", "noise");
    ck_assert(!open_slot(&slot, &warning));
    ck_assert(strstr(warning.text, "/game.save") && strstr(warning.text, "it is noise"));
    ck_assert(write_text(&slot, "good") && open_slot(&slot, &warning));
    slot_clear(&slot);
    ck_assert_str_eq(shell("cat game.save; ls").out, "noisegame.save\n");
}

TEST(an_empty_file_is_absent_and_a_damaged_one_is_told_of_once)
{
    Slot slot;
    Error warning = {""};
    shell_write("game.save", "");
    ck_assert(!open_slot(&slot, &warning) && !*warning.text && write_text(&slot, "good"));
    ck_assert_str_eq(shell("ls").out, "game.save\n");
    shell_write("game.save", "noise");
    ck_assert(!slot_open(&slot, test_folder(), "game.save", read_text, NULL, NULL));
    ck_assert(!open_slot(&slot, &warning) && strstr(warning.text, "delete it"));
    *warning.text = '\0';
    ck_assert(!open_slot(&slot, &warning) && !*warning.text);
}

TEST(saving_goes_on_past_many_damaged_files)
{
    Slot slot;
    Error warning;
    shell("for n in '' $(seq -f .%%g 2 20); do echo noise >game.save$n; done");
    ck_assert(!open_slot(&slot, &warning) && write_text(&slot, "good 1"));
    ck_assert(open_slot(&slot, &warning) && write_text(&slot, "good 2"));
    ck_assert_str_eq(shell("grep -l noise * | wc -l").out, "20\n");
}

TEST(a_failed_write_leaves_the_old_save_whole)
{
    Slot slot;
    Error warning;
    ck_assert(!open_slot(&slot, &warning) && write_text(&slot, "good 1"));
    shell("mkdir game.save.new");
    ck_assert(!write_text(&slot, "good 2"));
    ck_assert(open_slot(&slot, &warning) && strstr(last_read, "good 1"));
}
