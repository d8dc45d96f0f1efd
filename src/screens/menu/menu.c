/* The menu's keys, and the screens that they lead to. */
#include "menu.h"

#include <stdlib.h>
#include <string.h>

#include "ttyarcade/lobby.h"
#include "ttyarcade/saved.h"

#define LOOK_TIME SECOND            /* between looks for rooms */
#define LOOKOUT_TIME (300 * SECOND) /* after the last key; then a still menu sleeps */

/* The first mode with the most seats shows best what a room is. */
static void preview_a_crowd(Preview *preview)
{
    const Game *best = games[0];
    int mode = 0;
    for (const Game *const *game = games; *game; game++)
        for (int i = 0; (*game)->modes[i].name; i++)
            if ((*game)->modes[i].seats > best->modes[mode].seats) {
                best = *game;
                mode = i;
            }
    preview_start(preview, best, mode, store_entropy());
}

/* True if there is anything new to show. */
static bool look_for_company(Menu *menu)
{
    Listings listings = {0};
    listings_read(&listings, &menu->arcade->places);
    const Listing *room = lobby_inviting(&listings);
    Listing before = menu->inviting;
    int others = menu->others;
    menu->others = listings_headcount(&listings);
    menu->inviting = room ? *room : (Listing){0};
    menu->look_at = term_now() + LOOK_TIME;
    free(listings.all);
    return menu->others != others || menu->inviting.phase != before.phase ||
           strcmp(menu->inviting.id, before.id) != 0;
}

/* Damaged files are reported when their game is played, not while browsing. */
static bool has_save(const Menu *menu, const Game *game, int mode)
{
    Saved saved = {.request = {.game = game, .setup = setup_usual(game, mode, 0)}};
    Slot slot;
    bool found = saved_open(&saved, &slot, &menu->arcade->places, NULL);
    match_free(&saved.match);
    return found;
}

/* A game in progress comes before the featured mode, and that before the default. */
static int mode_to_open(const Menu *menu, const Game *game)
{
    int best = 0, most = 0;
    for (int i = 0; game->modes[i].name; i++) {
        const Mode *mode = &game->modes[i];
        int claim = 2 * (!mode->endless && has_save(menu, game, i)) + mode->featured;
        if (claim > most) {
            most = claim;
            best = i;
        }
    }
    return best;
}

static void look_at_row(Menu *menu)
{
    const Arcade *arcade = menu->arcade;
    look_for_company(menu);
    if (menu->row == game_count + PAGE_TODAY && !menu->today) {
        menu->today = today_load(&arcade->places, day_now(), arcade->settings.name);
    } else if (menu->row == game_count + PAGE_LOBBY) {
        preview_a_crowd(&menu->preview);
    } else if (menu_has_preview(menu)) {
        menu->has_save = has_save(menu, menu->request.game, menu->request.setup.mode);
        preview_start(&menu->preview, menu->request.game, menu->request.setup.mode,
                      store_entropy());
    }
}

static void look_at_records(Menu *menu)
{
    const Arcade *arcade = menu->arcade;
    free(menu->today);
    menu->today = NULL;
    menu->careers = careers_load(arcade);
}

static void choose_mode(Menu *menu, int mode)
{
    const Game *game = games[menu->game];
    menu->modes[menu->game] = mode + 1;
    menu->request = (Request){.game = game, .setup = setup_usual(game, mode, 0)};
    look_at_row(menu);
}

static void choose(Menu *menu, int row)
{
    menu->row = row;
    if (row >= game_count) {
        look_at_row(menu);
        return;
    }
    menu->game = row;
    choose_mode(menu, menu->modes[row] ? menu->modes[row] - 1 : mode_to_open(menu, games[row]));
}

static void play(Menu *menu)
{
    Request request = menu->request;
    request.setup.seed = store_entropy();
    play_run(menu->arcade, &request);
}

static void show_help(Menu *menu)
{
    do {
        Canvas *stage = arcade_stage(menu->arcade, STAGE_WIDTH, STAGE_HEIGHT);
        menu_draw(menu, stage);
        if (menu->row < game_count)
            draw_help(stage, menu->request.game, request_mode(&menu->request), "", false);
        else
            guide_draw(stage);
        draw_keys(stage, "{escape} close");
    } while (!arcade_ask(menu->arcade, false).key);
}

static void open_page(Menu *menu, Page page)
{
    switch (page) {
    case PAGE_TODAY: today_screen(menu->arcade); break;
    case PAGE_LOBBY: lobby_screen(menu->arcade, NULL); break;
    case PAGE_PROGRESS: progress_screen(menu->arcade); break;
    case PAGE_SCORES: scores_screen(menu->arcade, menu->game); break;
    case PAGE_SETTINGS: settings_screen(menu->arcade); break;
    case PAGE_COUNT: break;
    }
}

static void open_row(Menu *menu, int key)
{
    if (key == JOIN_KEY)
        lobby_join(menu->arcade, &menu->inviting);
    else if (menu->row >= game_count)
        open_page(menu, (Page)(menu->row - game_count));
    else if (key == 'r')
        lobby_screen(menu->arcade, &menu->request);
    else if (key != 'o' || options_screen(menu->arcade, &menu->request))
        play(menu);
    if (menu->arcade->ended)
        return;
    look_at_records(menu);
    look_at_row(menu);
}

static void join_in(Menu *menu)
{
    look_for_company(menu); /* the menu may have been asleep */
    if (menu->inviting.game)
        open_row(menu, JOIN_KEY);
}

/* A first click chooses a row, and one more, on it or on its picture, opens it. */
static void on_click(Menu *menu, int x, int y)
{
    int last = menu->arcade->stage.height - 1;
    if (y < 0 || y >= last)
        return;
    int row = x < menu->side_width ? menu->row_at[y] : menu->row;
    if (row < 0)
        return;
    if (row != menu->row)
        choose(menu, row);
    else if (x >= menu->side_width && y == last - 1 && menu->inviting.game)
        join_in(menu);
    else if (x < menu->side_width || y > 0)
        open_row(menu, K_ENTER);
    else if (menu_mode_at(menu, x) >= 0)
        choose_mode(menu, menu_mode_at(menu, x));
}

static void on_input(Menu *menu, const Input *input)
{
    int key = input->key, modes = game_mode_count(menu->request.game);
    bool on_game = menu->row < game_count;
    bool has_options = mode_option_count(request_mode(&menu->request));
    if (input->kind == INPUT_CLICK)
        on_click(menu, input->x, input->y);
    else if (key_downward(key))
        choose(menu, list_move(menu->row, game_count + PAGE_COUNT, input));
    else if (key >= '1' && key < '1' + game_count)
        choose(menu, key - '1');
    else if (key == 't')
        choose(menu, game_count + PAGE_TODAY);
    else if (key == JOIN_KEY)
        join_in(menu);
    else if (key == K_ACT || key == K_ENTER ||
             (on_game && (key == 'r' || (key == 'o' && has_options))))
        open_row(menu, key);
    else if (on_game && (key_rightward(key) || key == K_TAB))
        choose_mode(menu, (menu->request.setup.mode + modes + (key == K_LEFT ? -1 : 1)) % modes);
    else if (key == K_HELP)
        show_help(menu);
}

static void show(Menu *menu)
{
    menu->preview.match.view.slow = term_link().slow;
    menu_draw(menu, arcade_stage(menu->arcade, STAGE_WIDTH, STAGE_HEIGHT));
    term_mouse(MOUSE_CLICKS);
    arcade_show(menu->arcade);
}

void menu_run(Arcade *arcade)
{
    Menu menu = {.arcade = arcade};
    look_at_records(&menu);
    choose(&menu, 0);
    for (bool stale = true; !arcade->ended;) {
        term_relax(true);
        if (stale && !term_pending()) {
            show(&menu);
            stale = false;
        }
        bool fits = arcade_fits(STAGE_WIDTH, STAGE_HEIGHT);
        bool moving = fits && menu_has_preview(&menu) && !term_link().silent;
        Micros deadline = moving ? preview_deadline(&menu.preview) : NEVER;
        bool looking = !arcade->keyed_at || menu.look_at < arcade->keyed_at + LOOKOUT_TIME;
        Event event = arcade_wait(arcade, earlier(deadline, looking ? menu.look_at : NEVER), false);
        term_relax(false);
        stale |= event.kind != EVENT_NONE;
        if (event.input.key == K_QUIT)
            break;
        if (event.kind == EVENT_INPUT && fits) {
            on_input(&menu, &event.input);
        } else if (term_now() >= deadline) {
            preview_advance(&menu.preview, term_now());
            stale = true;
        }
        if (term_now() >= menu.look_at)
            stale |= look_for_company(&menu);
    }
    match_free(&menu.preview.match);
    free(menu.today);
}
