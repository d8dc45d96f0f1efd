#include "die_view.h"

#include <stdio.h>

Numeral die_numeral(Marking marking, int number)
{
    Numeral numeral;
    int value = marking_value(marking, number);
    if (marking == MARKING_FUDGE)
        snprintf(numeral.text, sizeof numeral.text, "%c", "-0+"[value + 1]);
    else
        snprintf(numeral.text, sizeof numeral.text, "%0*d", marking == MARKING_TENS ? 2 : 1, value);
    return numeral;
}

bool die_has_pips(const ShownDie *die)
{
    return die->kind == SOLID_D6 && die->marking == MARKING_USUAL;
}

Vec3 die_seen(const ShownDie *die, Vec3 vector)
{
    Vec3 turned = quat_rotate(die->turn, vector);
    return vec3(vec_dot(turned, die->camera->right), vec_dot(turned, die->camera->up),
                -vec_dot(turned, die->camera->forward));
}

const SolidFace *die_chief_face(const ShownDie *die)
{
    const Solid *solid = solid_of(die->kind);
    const SolidFace *best = solid->faces;
    for (const SolidFace *face = best; face < solid->faces + solid->face_count; face++)
        if (die->result && die->kind != SOLID_D4
                ? face->number == die->result
                : die_seen(die, face->normal).z > die_seen(die, best->normal).z)
            best = face;
    return best;
}

Style die_style(const ShownDie *die, int shade)
{
    const Colour *papers = die->gem->papers;
    if (die->kind != SOLID_D6) /* bright edges on dark facets carry the eye over the cells' steps */
        return (shade ? papers[0] | PAPER(papers[shade + 1]) : papers[3] | PAPER(papers[0])) | BOLD;
    int line = min_int(shade + 2, SOLID_SHADES);
    return die->gem->papers[line] | PAPER(die->gem->papers[shade]);
}
