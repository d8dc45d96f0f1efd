/* The folder of rooms, which anyone may have written in. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/shell.h"
#include "support/test.h"
#include "ttyarcade/connection.h"

static Places places;
static Listings listings;

static Posting post(const char *text)
{
    Posting posting;
    text_copy(places.rooms, sizeof places.rooms, test_folder());
    EXPECT(posting_open(&posting, places.rooms, &(Error){""}));
    posting_write(&posting, text);
    return posting;
}

static Posting post_room(const char *name, uint64_t opened)
{
    static Room room;
    Setup setup = setup_usual(*games, 0, 1);
    room_init(&room, name, *games, &setup);
    Posting posting = post("");
    listing_post_room(&posting, &room, opened);
    return posting;
}

TEST(a_posting_is_listed_for_as_long_as_its_process_holds_it)
{
    Posting posting = post_room("Fox", 1);
    listings_read(&listings, &places);
    ck_assert(listings_find(&listings, "fOX", false) && listing_check(listings.all, &(Error){""}));
    shell("touch %s", posting.id);
    posting_release(&posting);
    listings_read(&listings, &places);
    ck_assert_int_eq(listings.count, 0);
    ck_assert_str_eq(shell("find . -name 'room-*'").out, "");
}

TEST(a_room_that_was_taken_up_again_hides_the_one_before)
{
    post_room("fox", 5);
    Posting later = post_room("fox", 9);
    post_room("fox", 7);
    listings_read(&listings, &places);
    ck_assert(listings.count == 1 && !strcmp(listings.all->id, later.id));
}

TEST(odd_files_are_passed_over_and_odd_text_is_made_safe)
{
    post("name = a\xc2\x9bz\ngame = snake\nmode = none\nseats = 99\nplayer = \xff\nkind = ?\n");
    shell("mkfifo room-0000000000000001.txt; mkdir room-0000000000000002.txt;"
          "echo kept >letter; ln -s letter room-0000000000000003.txt");
    listings_read(&listings, &places);
    ck_assert_int_eq(listings.count, 1);
    ck_assert_str_eq(listings.all->name, "a?z");
    ck_assert(!listings.all->game && !listings.all->seats);
    ck_assert(!listing_check(listings.all, &(Error){""}));
    ck_assert_str_eq(shell("cat room-0000000000000003.txt").out, "kept\n");
}

TEST(a_link_in_place_of_a_socket_is_not_followed)
{
    Posting posting = post_room("fox", 1);
    shell("ln -s elsewhere %s", posting.id);
    listings_read(&listings, &places);
    Connection *connection = connection_new(&places, "ann", true);
    Error error;
    ck_assert(!connection_join(connection, listings.all, &error));
    ck_assert_msg(strstr(error.text, "socket"), "%s", error.text);
    connection_free(connection);
}

TEST(an_account_has_only_so_many_rooms)
{
    for (int i = 0; i < ACCOUNT_ROOMS + 1; i++) {
        char name[16];
        snprintf(name, sizeof name, "r%d", i);
        post_room(name, 1);
    }
    listings_read(&listings, &places);
    ck_assert_int_eq(listings.count, ACCOUNT_ROOMS);
    Connection *connection = connection_new(&places, "ann", true);
    Request request = {.game = *games, .setup = setup_usual(*games, 0, 1)};
    Error error;
    ck_assert(!connection_open(connection, "fox", &request, &error));
    ck_assert(strstr(error.text, "no more rooms"));
    connection_free(connection);
}

TEST(a_name_is_listed_whole_though_it_looks_like_a_comment_or_a_quotation)
{
    post_room("team #a", 1);
    post_room("'fox'", 1);
    listings_read(&listings, &places);
    ck_assert(listings_find(&listings, "team #a", false));
    ck_assert(listings_find(&listings, "'fox'", false));
}
