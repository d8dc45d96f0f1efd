#include <stdlib.h>

#include "support/test.h"
#include "term/pen.h"

static const char *const cases[][2] = {
    {"\033(B\033[0;1m\033[36ma\033[39m\033(B\033[m \033(B\033[0;1m\033[36mb", "\033[1;36ma b"},
    {"\033[32ma\033[39;49m\033[m\017\033[5;6H\033[32mb\033[31mc\033[39md",
     "\033[32ma\033[5;6Hb\033[31mc\033[md"},
    {"\033[0;7m\033[33m \033[0m\033[33m\033[2Ga", "\033[7;33m \033[2G\033[0;33ma"},
    {"\033[0;10;7ma\033[m\033[K\033[7m \033[m ", "\033[7ma\033[m\033[K\033[7m \033[m "},
    {"\033[1m\033[38;5;9ma\033[m\033[m", "\033[1m\033[38;5;9ma\033[m\033[m"},
};

TEST_EACH(styles_change_once_and_only_where_they_show, COUNT(cases))
{
    Pen pen = {.known = true};
    Buffer in = {0}, out = {0};
    buffer_print(&in, "%s", cases[_i][0]);
    pen_filter(&pen, &in, &out);
    ck_assert_str_eq(out.data, cases[_i][1]);
    free(in.data);
    free(out.data);
}
