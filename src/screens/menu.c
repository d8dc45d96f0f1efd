/* The menu: games down the side, the chosen game's modes across the top of its preview. */
#include <stdlib.h>
#include <string.h>

#include "preview.h"
#include "ttyarcade/arcade.h"
#include "ttyarcade/ranking.h"
#include "ttyarcade/session.h"

#define SIDE (STAGE_WIDTH - PREVIEW_WIDTH - 2)
#define BOX_TOP 3

enum { SCORES_ROW, SETTINGS_ROW, EXTRA_ROWS };

typedef struct {
    Arcade *arcade;
    int row;  /* a game, or one of the extra rows after them */
    int game; /* the last game chosen, which stays in the preview */
    Request request;
    Preview preview;
    Top top;
    bool has_save;
} Menu;

static const Mode *mode_of(const Menu *menu)
{
    return &menu->request.game->modes[menu->request.setup.mode];
}

/* Damaged files are reported when their game is played, not while browsing. */
static void look_up(Menu *menu)
{
    const Places *places = &menu->arcade->places;
    Error ignored;
    Score key = table_key(&(Saved){.request = menu->request});
    ranking_top(&menu->top, places, menu->request.game, &key, &ignored);
    Saved saved = {.request = menu->request};
    Slot slot;
    menu->has_save = saved_open(&saved, &slot, places, NULL);
    match_free(&saved.match);
    preview_start(&menu->preview, menu->request.game, menu->request.setup.mode, store_entropy());
}

static void choose(Menu *menu, int game, int mode)
{
    menu->row = menu->game = game;
    menu->request = (Request){.game = games[game], .setup = setup_usual(games[game], mode, 0)};
    look_up(menu);
}

static void draw_side(const Menu *menu, Canvas *stage)
{
    static const char *const extras[] = {"Scores", "Settings"};
    int y = BOX_TOP + 1;
    for (int row = 0; row < game_count + EXTRA_ROWS; row++) {
        bool is_game = row < game_count, chosen = row == menu->row;
        Style style = (is_game ? games[row]->colour : PLAIN) | (chosen ? REVERSE : BOLD);
        y += row == game_count;
        canvas_print(stage, 1, y++, style, "%c %-*s", chosen ? '>' : ' ', SIDE - 5,
                     is_game ? games[row]->title : extras[row - game_count]);
        if (is_game)
            canvas_text(stage, 5, y++, DIM, games[row]->about);
    }
    if (menu->top.count) {
        char name[NAME_LENGTH + 1];
        text_ascii(name, sizeof name, menu->top.best[0].name);
        canvas_print(stage, 3, STAGE_HEIGHT - 4, BOLD, "Best %d", menu->top.best[0].score);
        canvas_text(stage, 3, STAGE_HEIGHT - 3, PLAIN, name);
    }
}

static void draw_cabinet(Menu *menu, Canvas *stage)
{
    const Game *game = menu->request.game;
    int bottom = stage->height - 3, x = SIDE + 2;
    for (const Mode *mode = game->modes; mode->name; mode++)
        x = 1 + canvas_print(stage, x, 0, mode == mode_of(menu) ? game->colour | REVERSE : PLAIN,
                             mode == mode_of(menu) ? "[%s]" : " %s ", mode->name);
    Canvas window = canvas_view(stage, SIDE + 2, 1, stage->width, stage->height - 2);
    preview_draw(&menu->preview, &window);
    if (menu->has_save)
        canvas_text(stage, STAGE_WIDTH - 24, bottom, BOLD, " A saved game waits ");
    Canvas below = canvas_view(stage, SIDE, bottom + 1, PREVIEW_WIDTH + 2, 1);
    canvas_centre(&below, 0, PLAIN, "%s", mode_of(menu)->about);
}

static void draw(Menu *menu)
{
    Canvas *stage = arcade_stage(menu->arcade, STAGE_WIDTH, STAGE_HEIGHT);
    draw_cabinet(menu, stage);
    canvas_sprite(stage, 2, 0, CYAN | BOLD,
                  "_|_ _|_\n"
                  " |_  |_ \\_/\n"
                  "        _/");
    canvas_sprite(stage, 14, 0, MAGENTA | BOLD,
                  " _   _  _  _   _|  _\n"
                  "(_| |  (_ (_| (_| (/_");
    char name[NAME_LENGTH + 1];
    text_ascii(name, sizeof name, menu->arcade->settings.name);
    canvas_text(stage, STAGE_WIDTH - 16, 0, PLAIN, "ttyarcade " VERSION);
    canvas_print(stage, STAGE_WIDTH - 12 - (int)strlen(name), 1, PLAIN, "playing as %s", name);
    draw_side(menu, stage);
    draw_keys(stage, menu->row < game_count
                         ? "{up}/{down} game  {left}/{right} mode  {act} play  {o} options  "
                           "{help} help  {quit} quit"
                         : "{up}/{down} choose  {act} open  {quit} quit");
    term_mouse(MOUSE_OFF);
    arcade_show(menu->arcade);
}

static void move(Menu *menu, int step)
{
    int rows = game_count + EXTRA_ROWS;
    menu->row = (menu->row + rows + step) % rows;
    if (menu->row < game_count)
        choose(menu, menu->row, 0);
}

static void change_mode(Menu *menu, int step)
{
    int count = 1;
    while (menu->request.game->modes[count].name)
        count++;
    choose(menu, menu->game, (menu->request.setup.mode + count + step) % count);
}

static void play(Menu *menu, bool fresh)
{
    Request request = menu->request;
    if (!request.daily)
        request.setup.seed = store_entropy();
    request.fresh = fresh;
    play_run(menu->arcade, &request);
}

static void show_help(Menu *menu)
{
    Input input;
    do {
        Canvas *stage = arcade_stage(menu->arcade, STAGE_WIDTH, STAGE_HEIGHT);
        draw_plate(stage, menu->request.game->colour, menu->request.game->title);
        draw_help(stage, menu->request.game, mode_of(menu));
        draw_keys(stage, "{escape} close");
        input = arcade_ask(menu->arcade, false);
    } while (!input.key);
}

static void open_row(Menu *menu, int key)
{
    if (key == K_HELP) {
        show_help(menu);
    } else if (key == 'o') {
        /* Starting from the options asks for a new game; but a daily one goes on where it was. */
        if (options_screen(menu->arcade, &menu->request))
            play(menu, !menu->request.daily);
        if (menu->request.daily)
            choose(menu, menu->game, menu->request.setup.mode);
    } else if (menu->row < game_count) {
        play(menu, false);
    } else if (menu->row - game_count == SCORES_ROW) {
        scores_screen(menu->arcade, menu->game);
    } else {
        settings_screen(menu->arcade);
    }
    look_up(menu);
}

static void on_key(Menu *menu, int key)
{
    if (key == K_UP || key == K_DOWN)
        move(menu, key == K_UP ? -1 : 1);
    else if (key == K_LEFT || key == K_RIGHT || key == K_TAB)
        change_mode(menu, key == K_LEFT ? -1 : 1);
    else if (key >= '1' && key < '1' + game_count)
        choose(menu, key - '1', 0);
    else if (key == K_ACT || key == K_ENTER || key == K_HELP || key == 'o')
        open_row(menu, key);
}

void menu_run(Arcade *arcade)
{
    Menu menu = {.arcade = arcade};
    choose(&menu, 0, 0);
    for (bool stale = true; !arcade->ended;) {
        if (stale)
            draw(&menu);
        bool fits = arcade_fits(STAGE_WIDTH, STAGE_HEIGHT);
        Micros deadline = fits && !term_link().silent ? preview_deadline(&menu.preview) : NEVER;
        Event event = arcade_wait(arcade, deadline, false);
        stale = event.kind != EVENT_NONE;
        if (event.input.key == K_QUIT)
            break;
        if (event.kind == EVENT_INPUT && fits) {
            on_key(&menu, event.input.key);
        } else if (term_now() >= deadline) {
            preview_advance(&menu.preview, term_now());
            stale = true;
        }
    }
    match_free(&menu.preview.match);
}
