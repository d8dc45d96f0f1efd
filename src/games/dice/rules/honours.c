#include "honours.h"

#include <assert.h>
#include <limits.h>

#include "coach.h"

enum { GOOD_TOTAL = 250, GREAT_TOTAL = 300 };

const char *honour_title(YachtHonour honour)
{
    static const char *const titles[HONOURS] = {[HONOUR_COOK] = "Beat the cook",
                                                [HONOUR_BONUS] = "Earn the bonus of 35",
                                                [HONOUR_CLUB_PLAYER] = "Play like a club player",
                                                [HONOUR_YACHT] = "Score a Yacht",
                                                [HONOUR_MATE] = "Beat the mate",
                                                [HONOUR_GOOD_TOTAL] = "Score 250",
                                                [HONOUR_EXPERT] = "Play like an expert",
                                                [HONOUR_COACH] = "Beat the coach",
                                                [HONOUR_NO_ZERO] = "Fill a card with no 0",
                                                [HONOUR_GREAT_TOTAL] = "Score 300",
                                                [HONOUR_MASTER] = "Play like a master",
                                                [HONOUR_GRANDMASTER] = "Play like a grandmaster"};
    assert(honour > HONOUR_NONE && honour < HONOURS);
    return titles[honour];
}

YachtHonour honour_for_beating(YachtRivalKind rival)
{
    return rival == RIVAL_COOK ? HONOUR_COOK : rival == RIVAL_MATE ? HONOUR_MATE : HONOUR_COACH;
}

int honours_count(const Progress *progress)
{
    int count = 0;
    for (int honour = HONOUR_NONE + 1; honour < HONOURS; honour++)
        count += progress->marks[honour] > 0;
    return count;
}

/* A rival is no goal for a player who has beaten a better one, until nothing else is left. */
YachtHonour honours_next(const Progress *progress)
{
    const uint8_t *won = progress->marks;
    YachtHonour outgrown = HONOUR_NONE;
    for (YachtHonour honour = HONOUR_COOK; honour < HONOURS; honour++) {
        if (won[honour])
            continue;
        if ((honour == HONOUR_COOK && won[HONOUR_MATE]) ||
            ((honour == HONOUR_COOK || honour == HONOUR_MATE) && won[HONOUR_COACH]))
            outgrown = honour;
        else
            return honour;
    }
    return outgrown;
}

/* Progress can only rise, so the rival is the note of a feat whose score counts the changes. */
int honours_challenger(const Progress *progress)
{
    const Feat *choice = &progress->feats[0];
    return choice->size && choice->notes[0] <= RIVAL_COOK ? choice->notes[0] : YACHT_NO_RIVAL;
}

void honours_set_challenger(Progress *progress, int rival)
{
    Feat *choice = &progress->feats[0];
    if (rival == honours_challenger(progress) || choice->score == INT_MAX)
        return;
    *choice = (Feat){.score = choice->score + 1, .size = rival != YACHT_NO_RIVAL};
    choice->notes[0] = (uint8_t)max_int(rival, 0);
}

static void award(Yacht *game, YachtHonour honour, bool deserved)
{
    if (!deserved || game->progress.marks[honour])
        return;
    game->progress.marks[honour] = 1;
    game->honour = honour > game->honour ? honour : game->honour;
}

void honours_award(Yacht *game)
{
    static const YachtHonour by_rank[] = {HONOUR_GRANDMASTER, HONOUR_MASTER, HONOUR_EXPERT,
                                          HONOUR_CLUB_PLAYER};
    const Card *card = &game->seats[0].card;
    if (game->hinted || game->day || game->shared || !yacht_is_one_players(game))
        return;
    award(game, HONOUR_BONUS, card_bonus(card) > 0);
    award(game, HONOUR_YACHT, card->points[BOX_YACHT] > 0);
    award(game, HONOUR_GOOD_TOTAL, card_total(card) >= GOOD_TOTAL);
    award(game, HONOUR_GREAT_TOTAL, card_total(card) >= GREAT_TOTAL);
    if (!yacht_is_over(game))
        return;
    bool all_scored = true;
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        all_scored &= card->points[box] > 0;
    award(game, HONOUR_NO_ZERO, all_scored);
    bool won = game->versus && card_total(card) >= card_total(&game->seats[1].card);
    if (won && game->rival != RIVAL_PERFECT &&
        !game->progress.marks[honour_for_beating(game->rival)])
        honours_set_challenger(&game->progress,
                               game->rival == RIVAL_COOK ? RIVAL_MATE : RIVAL_PERFECT);
    award(game, honour_for_beating(game->rival), won);
    for (int rank = 0; game->reviews && rank < COUNT(by_rank); rank++)
        award(game, by_rank[rank], coach_rank(&game->seats[0]) <= &coach_ranks[rank]);
}

Progress *yacht_progress(void *state)
{
    return &((Yacht *)state)->progress;
}
