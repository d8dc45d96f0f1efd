/* The page of maps: a gallery with a picture of each, and its best loop drawn in. */
#include <assert.h>

#include "dispatch.h"
#include "marks.h"
#include "theme.h"

#define CHOICES (MAP_COUNT + GRADE_COUNT)
#define WIDE_GALLERY 150 /* columns, from which a row has twice as many maps */
#define FRAME_HEIGHT_MIN 8

typedef struct {
    int columns, rows; /* of a page */
    int all_rows, pages;
    int width, height; /* of a frame, with its caption */
} MapGallery;

/* A row of the window goes to the totals, and one to the picked map's figures. */
static MapGallery gallery_for(const View *view)
{
    MapGallery gallery = {.columns = view->width < WIDE_GALLERY ? GRADE_COUNT : 2 * GRADE_COUNT};
    gallery.all_rows = (CHOICES + gallery.columns - 1) / gallery.columns;
    gallery.width = view->width / gallery.columns;
    int least = max_int(gallery.width / 4 + 2, FRAME_HEIGHT_MIN);
    gallery.rows = clamp_int((view->height - 2) / least, 1, gallery.all_rows);
    gallery.height = (view->height - 2) / gallery.rows;
    gallery.pages = (gallery.all_rows + gallery.rows - 1) / gallery.rows;
    return gallery;
}

static int page_of(MapGallery gallery, const View *view)
{
    return ((const Dispatch *)view->ui)->picked / gallery.columns / gallery.rows;
}

/* Empty unless it is on the page that has the picked map. The last page is filled from the one
 * before. */
static Area frame_area(const View *view, int choice)
{
    MapGallery gallery = gallery_for(view);
    int first = min_int(page_of(gallery, view) * gallery.rows, gallery.all_rows - gallery.rows);
    int row = choice / gallery.columns - first;
    if (row < 0 || row >= gallery.rows)
        return (Area){0};
    return (Area){view->width % gallery.columns / 2 + choice % gallery.columns * gallery.width,
                  (view->height - gallery.rows * gallery.height) / 2 + row * gallery.height,
                  gallery.width, gallery.height};
}

void picker_open(Dispatch *dispatch, const Courier *courier)
{
    dispatch->picking = true;
    dispatch->picked = courier->source == SOURCE_TOUR ? tour_stop(courier->index)
                                                      : MAP_COUNT + (int)courier->grade;
}

static int moved(const View *view, int picked, int key)
{
    MapGallery gallery = gallery_for(view);
    if (key == 'n')
        return max_int(picked, MAP_COUNT);
    if (!key_downward(key))
        return (picked + CHOICES + key_rightward(key) + (key == K_TAB)) % CHOICES;
    int row = (picked / gallery.columns + gallery.all_rows + key_downward(key)) % gallery.all_rows;
    return min_int(row * gallery.columns + picked % gallery.columns, CHOICES - 1);
}

/* A click on the top row turns the page: back on its left half, and forward on its right. */
static int turned(const View *view, int x)
{
    MapGallery gallery = gallery_for(view);
    int page = page_of(gallery, view) + (x < view->width / 2 ? gallery.pages - 1 : 1);
    return page % gallery.pages * gallery.rows * gallery.columns;
}

static int frame_at(const View *view, int x, int y)
{
    for (int choice = 0; choice < CHOICES; choice++)
        if (area_has(frame_area(view, choice), x, y))
            return choice;
    return -1;
}

Move picker_interpret(View *view, const Input *input)
{
    Dispatch *dispatch = view->ui;
    int key = input->kind == INPUT_KEY ? input->key : 0,
        picked = moved(view, dispatch->picked, key);
    int clicked = input->kind == INPUT_CLICK ? frame_at(view, input->x, input->y) : -1;
    bool fresh = key == 'n' && dispatch->picked >= MAP_COUNT;
    bool open = key == K_ENTER || key == K_ACT || fresh || clicked >= 0;
    if (clicked >= 0)
        picked = clicked;
    else if (input->kind == INPUT_CLICK && input->y == 0)
        picked = turned(view, input->x);
    dispatch->picked = picked;
    dispatch->picking = !open && key != K_ESCAPE && key != 'm';
    return (Move){
        .kind = open ? COURIER_OPEN : 0,
        .args = {picked < MAP_COUNT ? tour_id(picked) : OTHER_MAP + picked - MAP_COUNT, fresh}};
}

/* A map as the gallery shows it. */
typedef struct {
    Map map; /* with no name, for a generated map that has yet to be opened */
    Route best;
    int ticks, crown_ticks, stars;
    bool crowned;
} Exhibit;

static void fetch(Exhibit *exhibit, Dispatch *dispatch, const Courier *courier, int choice)
{
    Feat best = {0};
    *exhibit = (Exhibit){0};
    if (choice < MAP_COUNT) {
        tour_map(&exhibit->map, tour_id(choice));
        best = courier->progress.feats[tour_id(choice)];
        exhibit->stars = min_int(courier->progress.marks[tour_id(choice)], STARS_MAX);
    } else if (courier->seeds[choice - MAP_COUNT]) {
        Grade grade = (Grade)(choice - MAP_COUNT);
        if (dispatch->generated[grade].seed != courier->seeds[grade])
            generate_graded(&dispatch->generated[grade].map, grade,
                            (uint64_t)courier->seeds[grade]);
        dispatch->generated[grade].seed = courier->seeds[grade];
        exhibit->map = dispatch->generated[grade].map;
        best = album_find(&courier->progress, grade, courier->seeds[grade]);
    }
    exhibit->best = best_loop(&best, &exhibit->map);
    exhibit->crown_ticks =
        best_crown_ticks(&exhibit->map, trip_delivery_ticks(&exhibit->map, &exhibit->map.solution));
    if (!exhibit->best.count)
        return;
    exhibit->ticks = trip_whole(&exhibit->map, &exhibit->best).ticks;
    /* A generated map has no mark, so its stars are those of its best flight. */
    if (choice >= MAP_COUNT)
        exhibit->stars = best_stars(&best, &exhibit->map);
    exhibit->crowned = best_is_crowned(&best, &exhibit->map);
}

static void draw_unopened(Canvas *picture, Grade grade)
{
    static const char *const words[GRADE_COUNT][2] = {{"Room to turn, and", "a waypoint to spare"},
                                                      {"Closer walls, and", "less time"},
                                                      {"Many depots, few", "waypoints, no mercy"}};
    assert(grade < GRADE_COUNT);
    int y = picture->height / 2 - 2;
    canvas_wash(picture, 0, 0, picture->width, picture->height, GREY(2));
    canvas_centre(picture, y, BOLD, "New maps without end");
    canvas_centre(picture, y + 2, DIM, "%s", words[grade][0]);
    canvas_centre(picture, y + 3, DIM, "%s", words[grade][1]);
}

static void draw_frame(Canvas *frame, const Exhibit *exhibit, int choice, bool picked)
{
    Canvas picture = canvas_view(frame, 1, 1, frame->width - 2, frame->height - 2);
    Style ink = picked ? lit(RGB(5, 5, 5)) : theme_of(exhibit->map.district)->accent;
    int y = frame->height - 1;
    if (picked)
        canvas_box(frame, 0, 0, frame->width, frame->height, RGB(5, 5, 5) | BOLD);
    if (choice < MAP_COUNT || *exhibit->map.name)
        thumbnail_draw(&picture, &exhibit->map, &exhibit->best);
    else
        draw_unopened(&picture, (Grade)(choice - MAP_COUNT));
    if (choice < MAP_COUNT)
        canvas_print(frame, 1, y, ink, "%d %s", choice + 1, exhibit->map.name);
    else
        canvas_print(frame, 1, y, ink, "Endless: %s", grade_names[choice - MAP_COUNT]);
    if (exhibit->crowned)
        canvas_text(frame, frame->width - 6, y, lit(GOLD), "crown");
    else if (exhibit->stars)
        canvas_print(frame, frame->width - 4, y, GOLD | BOLD, "%.*s%.*s", exhibit->stars, "***",
                     STARS_MAX - exhibit->stars, "...");
}

static void draw_figures(Canvas *canvas, const Courier *courier, const Exhibit *exhibit, int choice)
{
    const Map *map = &exhibit->map;
    int x = 1, y = canvas->height - 1;
    if (*map->name)
        x = canvas_print(canvas, x, y, PLAIN, "Stars: %.1f s, %d waypoints.  Crown: %.2f s.  ",
                         map->par_tenths / 10.0, map->par_waypoints,
                         exhibit->crown_ticks * TICK_SECONDS);
    if (exhibit->best.count)
        x = canvas_print(canvas, x, y, BOLD, "Your loop %.2f s.  ", exhibit->ticks * TICK_SECONDS);
    if (choice >= MAP_COUNT)
        canvas_print(canvas, x, y, DIM, "%d delivered.",
                     courier->progress.feats[OTHER_MAP + choice - MAP_COUNT].score);
}

static void draw_totals(const View *view, Canvas *canvas, int stars, int crowns)
{
    MapGallery gallery = gallery_for(view);
    canvas_centre(canvas, 0, GOLD | BOLD, "%d of %d stars    %d of %d crowns", stars,
                  MAP_COUNT * STARS_MAX, crowns, MAP_COUNT);
    if (gallery.pages == 1)
        return;
    canvas_text(canvas, 1, 0, DIM, "< back");
    canvas_print(canvas, canvas->width - 14, 0, DIM, "page %d of %d >", page_of(gallery, view) + 1,
                 gallery.pages);
}

void picker_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Dispatch *dispatch = view->ui;
    for (int choice = 0; choice < CHOICES; choice++) {
        Canvas frame = area_canvas(canvas, frame_area(view, choice));
        Exhibit exhibit;
        if (!frame.width)
            continue;
        fetch(&exhibit, dispatch, courier, choice);
        draw_frame(&frame, &exhibit, choice, choice == dispatch->picked);
        if (choice == dispatch->picked)
            draw_figures(canvas, courier, &exhibit, choice);
    }
    draw_totals(view, canvas, courier_stars(&courier->progress),
                courier_crowns(&courier->progress));
}
