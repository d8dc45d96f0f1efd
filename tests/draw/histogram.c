#include "ttyarcade/histogram.h"

#include "support/test.h"
#include "ttyarcade/rng.h"

enum { WIDTH = 20, HEIGHT = 7 };

static const char *picture_of(const Histogram *histogram, int marked)
{
    static char text[(WIDTH + 1) * HEIGHT + 1];
    Cell cells[WIDTH * HEIGHT];
    Canvas canvas = canvas_over(cells, WIDTH, HEIGHT);
    histogram_draw(&canvas, histogram, RGB(1, 4, 4), marked);
    char *out = text;
    for (int y = 0; y < HEIGHT; y++, *out++ = '\n')
        for (int x = 0; x < WIDTH; x++)
            *out++ = (char)canvas_at(&canvas, x, y).glyph;
    return text;
}

TEST(bars_stand_in_front_of_the_curve)
{
    Histogram histogram = histogram_over(2, 6, WIDTH);
    static const int ways[] = {1, 2, 3, 2, 1}, rolls[] = {3, 4, 4, 5, 5, 5, 5, 9};
    for (int i = 0; i < COUNT(ways); i++)
        histogram.bins[i].chance = ways[i] / 9.0;
    for (int i = 0; i < COUNT(rolls); i++)
        histogram_add(&histogram, rolls[i]);
    ck_assert_str_eq(picture_of(&histogram, 1), "        ___         \n"
                                                "        ... ###     \n"
                                                "    --- ... ###     \n"
                                                "    .v. mmm ###     \n"
                                                "\"\"\" mmm ### ### mmm \n"
                                                "... ### ### ### ### \n"
                                                " 2   3   4   5  6+  \n");
}

TEST(a_hundred_sided_die_has_bins_of_one_width)
{
    Histogram histogram = histogram_over(1, 100, 26);
    for (int bin = 0; bin < histogram.count; bin++)
        ck_assert_int_eq(histogram.bins[bin].high - histogram.bins[bin].low, 4);
}

TEST(bins_cover_any_range_with_no_gap_and_no_more_than_were_asked_for)
{
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 5000; i++) {
        int reach = 2000000000 >> rng_int(&rng, 0, 30), most = rng_int(&rng, 1, 100);
        int low = rng_int(&rng, -reach, reach), high = rng_int(&rng, low, reach);
        Histogram histogram = histogram_over(low, high, most);
        const HistogramBin *bins = histogram.bins;
        EXPECT(histogram.count <= most && bins[0].low == low);
        EXPECT(bins[histogram.count - 1].high == high);
        for (int bin = 1; bin < histogram.count; bin++)
            EXPECT(bins[bin].low == bins[bin - 1].high + 1);
        int total = rng_int(&rng, low, high), bin = histogram_bin(&histogram, total);
        EXPECT(bins[bin].low <= total && total <= bins[bin].high);
        picture_of(&histogram, bin);
    }
}
