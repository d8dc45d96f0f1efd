#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "store/score_lines.h"
#include "ttyarcade/ranking.h"

static void visit(void *top, const Score *score)
{
    Cell cells[FIELD_WIDTH];
    Canvas canvas = canvas_over(cells, FIELD_WIDTH, 1);
    canvas_name(&canvas, 0, 0, NAME_LENGTH, PLAIN, score->name);
    top_add(top, score);
    const char *texts[] = {score->mode, score->table, score->name, score->date};
    for (int i = 0; i < COUNT(texts); i++)
        fuzz_require(!strpbrk(texts[i], "\033\"\a\b"), "a score holds a control or a quote");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Top top = {0};
    ScoreQuery query = {visit, &top};
    score_lines_read(&(ScoreReader){.query = &query}, (const char *)data, size);

    Buffer text = {0};
    buffer_add(&text, data, size);
    score_lines_thin(&text, size / 2);
    ScoreReader thinned = {.query = &query};
    score_lines_read(&thinned, text.data, text.size);
    fuzz_require(text.size <= size / 2 && !thinned.damaged, "thinning left too much, or damage");
    free(text.data);
    return 0;
}
