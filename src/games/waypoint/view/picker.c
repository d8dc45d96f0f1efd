/* The page of maps: a card for each, and a picture of the one that is picked. */
#include <string.h>

#include "dispatch.h"
#include "marks.h"

#define COLUMNS 6
#define ROWS (MAP_COUNT / COLUMNS + 1) /* the last is for generated maps, whose cards are wider */
#define CHOICES (MAP_COUNT + GRADE_COUNT)
#define TOP 2
#define NAMED_CARD_WIDTH 10 /* the smallest that has room for a name */
#define NAMED_CARD_HEIGHT 6

static int zoom_of(const View *view)
{
    return max_int(min_int(view->width / FIELD_WIDTH, view->height / FIELD_HEIGHT), 1);
}

static int list_width(const View *view)
{
    return view->width / 2 / COLUMNS * COLUMNS + 2;
}

static Area card_area(const View *view, int choice)
{
    int width = list_width(view) / COLUMNS, height = (view->height - TOP) / ROWS;
    if (choice >= MAP_COUNT)
        return (Area){1 + (choice - MAP_COUNT) * 2 * width, TOP + (ROWS - 1) * height,
                      2 * width - 1, height - 1};
    return (Area){1 + choice % COLUMNS * width, TOP + choice / COLUMNS * height, width - 1,
                  height - 1};
}

void picker_open(Dispatch *dispatch, const Courier *courier)
{
    dispatch->picking = true;
    dispatch->picked = courier->source == SOURCE_TOUR ? tour_stop(courier->index)
                                                      : MAP_COUNT + (int)courier->grade;
}

static int moved(int picked, int key)
{
    int row = picked / COLUMNS,
        column = picked < MAP_COUNT ? picked % COLUMNS : 2 * (picked - MAP_COUNT);
    if (!key_downward(key))
        return (picked + CHOICES + key_rightward(key) + (key == K_TAB)) % CHOICES;
    row = (row + ROWS + key_downward(key)) % ROWS;
    return row == ROWS - 1 ? MAP_COUNT + column / 2 : row * COLUMNS + column;
}

Move picker_interpret(View *view, const Input *input)
{
    Dispatch *dispatch = view->ui;
    int key = input->kind == INPUT_KEY ? input->key : 0;
    bool open = key == K_ENTER || key == K_ACT ||
                (input->kind == INPUT_CLICK && input->x >= list_width(view));
    for (int choice = 0; choice < CHOICES && input->kind == INPUT_CLICK; choice++)
        if (area_has(card_area(view, choice), input->x, input->y)) {
            open = choice == dispatch->picked;
            dispatch->picked = choice;
        }
    dispatch->picked = moved(dispatch->picked, key);
    dispatch->picking = !open && key != K_ESCAPE && key != 'm';
    return (Move){
        .kind = open ? COURIER_OPEN : 0,
        .args = {dispatch->picked < MAP_COUNT ? tour_id(dispatch->picked) : dispatch->picked}};
}

static void draw_thumbnail(Canvas *canvas, const Map *map, const Route *loop)
{
    Sheet sheet = sheet_filling(canvas->width, canvas->height);
    landform_paint(canvas, &sheet, map);
    if (loop->count) {
        Curve curve = {0};
        curve_update(&curve, map, loop);
        curve_draw(&curve, canvas, &sheet, curve.count);
    }
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            Spot cell = sheet_cell(&sheet, vec3(x, y, 0));
            char tile = map->tiles[y][x];
            if (map_is_gate(tile))
                canvas_put(canvas, cell.x, cell.y, RED, 'X');
            else if (tile == TILE_HOME || tile == TILE_DEPOT)
                canvas_put(canvas, cell.x, cell.y, lit(tile == TILE_HOME ? RGB(5, 5, 5) : PARCEL),
                           tile);
        }
    for (int i = 0; i < map->guard_count; i++) {
        Spot cell = sheet_cell(&sheet, map_guard_place(&map->guards[i], 0));
        canvas_put(canvas, cell.x, cell.y, lit(RED), 'G');
    }
}

/* On two rows, broken at its last space. */
static void draw_name(Canvas *card, int y, Style style, const char *name)
{
    const char *space = strrchr(name, ' ');
    canvas_centre(card, y, style, "%.*s", space ? (int)(space - name) : MAP_NAME_MAX, name);
    canvas_centre(card, y + 1, style, "%s", space ? space + 1 : "");
}

static bool is_crowned(const Courier *courier, int id)
{
    if (!courier->progress.feats[id].score)
        return false;
    Map map;
    tour_map(&map, id);
    Route best = best_loop(&courier->progress.feats[id], &map);
    if (!best.count)
        return false;
    Trip trip = trip_whole(&map, &best);
    return awards_crown(&trip, &map, &best);
}

static void draw_card(const View *view, const Courier *courier, Canvas *canvas, int choice)
{
    const Dispatch *dispatch = view->ui;
    Canvas card = area_canvas(canvas, card_area(view, choice));
    bool picked = choice == dispatch->picked;
    int y = (card.height - 2) / 2;
    Colour paper = choice < MAP_COUNT ? landform_paper(tour_district(tour_id(choice))) : SLATE;
    canvas_wash(&card, 0, 0, card.width, card.height, picked ? GREY(8) : paper);
    if (choice >= MAP_COUNT) {
        canvas_centre(&card, y, picked ? REVERSE : BOLD, picked ? ">%s<" : "%s",
                      grade_names[choice - MAP_COUNT]);
        canvas_centre(&card, y + 1, DIM, "new map");
        return;
    }
    int id = tour_id(choice), stars = min_int(courier->progress.marks[id], STARS_MAX);
    Style accent = landform_accent(tour_district(id));
    if (card.height >= NAMED_CARD_HEIGHT && card.width >= NAMED_CARD_WIDTH) {
        Map map;
        tour_map(&map, id);
        y = (card.height - NAMED_CARD_HEIGHT) / 2;
        draw_name(&card, y + 4, accent, map.name);
    }
    canvas_centre(&card, y, picked ? lit(accent) : accent | BOLD, picked ? ">%2d <" : "%2d ",
                  choice + 1);
    canvas_centre(&card, y + 1, stars ? YELLOW | BOLD : DIM,
                  is_crowned(courier, id) ? "\\%.*s%.*s/" : "%.*s%.*s", stars, "***",
                  STARS_MAX - stars, "...");
    if (courier->progress.feats[id].score)
        canvas_centre(&card, y + 2, DIM, "%d", courier->progress.feats[id].score);
}

static void draw_map_page(const Courier *courier, Canvas *side, int stop, int height)
{
    Map map;
    tour_map(&map, tour_id(stop));
    Route best = best_loop(&courier->progress.feats[tour_id(stop)], &map);
    int y = max_int((side->height - height - 6) / 2, 0);
    Canvas picture = canvas_view(side, 0, y + TOP, side->width, height);
    canvas_centre(side, y, landform_accent(map.district) | BOLD, "%d. %s", stop + 1, map.name);
    draw_thumbnail(&picture, &map, &best);
    y += TOP + height + 1;
    canvas_centre(side, y, PLAIN, "Par: %.1f s, %d waypoints", map.par_tenths / 10.0,
                  map.par_waypoints);
    canvas_centre(side, y + 1, PLAIN, "Crown \\***/: %.2f s",
                  awards_crown_ticks(&map) * TICK_SECONDS);
    if (best.count)
        canvas_centre(side, y + 2, BOLD, "Your best: %.2f s, %d waypoints",
                      trip_whole(&map, &best).ticks * TICK_SECONDS, best.count - 1);
}

static void draw_grade_page(const Courier *courier, Canvas *side, int grade)
{
    static const char *const words[GRADE_COUNT] = {
        "Four depots, room to turn, and a waypoint to spare.",
        "Five depots, closer walls, and a par that asks for a good line.",
        "Six depots, the tightest turns, the worst weather, and a par with nothing to spare."};
    Canvas text = canvas_view(side, side->width / 2 - 17, side->height / 2 - 5, 34, 10);
    canvas_print(&text, 0, 0, BOLD, "A new %s map, every time", grade_names[grade]);
    int y = canvas_wrap(&text, 0, 2, PLAIN, words[grade]);
    y = canvas_wrap(&text, 0, y + 1, DIM, "Each can be flown for three stars.");
    canvas_print(&text, 0, y + 1, YELLOW, "Delivered so far: %d",
                 courier->progress.feats[OTHER_MAP + grade].score);
}

void picker_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    const Dispatch *dispatch = view->ui;
    int stars = 0, crowns = 0;
    for (int id = 0; id < MAP_COUNT; id++) {
        stars += min_int(courier->progress.marks[id], STARS_MAX);
        crowns += is_crowned(courier, id);
    }
    int x =
        canvas_print(canvas, 1, 0, YELLOW | BOLD, "%d of %d stars", stars, MAP_COUNT * STARS_MAX);
    canvas_print(canvas, x + 2, 0, crowns ? YELLOW | BOLD : DIM, "%d of %d crowns", crowns,
                 MAP_COUNT);
    for (int choice = 0; choice < CHOICES; choice++)
        draw_card(view, courier, canvas, choice);

    int zoom = zoom_of(view), width = zoom * GRID_WIDTH;
    int left = min_int((list_width(view) + view->width - width) / 2, view->width - width);
    Canvas side = canvas_view(canvas, max_int(left, 0), 0, width, view->height);
    if (dispatch->picked < MAP_COUNT)
        draw_map_page(courier, &side, dispatch->picked, zoom == 1 ? 15 : zoom * GRID_HEIGHT / 2);
    else
        draw_grade_page(courier, &side, dispatch->picked - MAP_COUNT);
}
