#include "pool.h"

Disc *ufo_pool_take(DiscPool *pool)
{
    for (Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++) {
        if (!disc->in_use) {
            disc->in_use = true;
            return disc;
        }
    }
    return NULL;
}

bool ufo_pool_return(DiscPool *pool, const Disc *disc)
{
    for (Disc *own = pool->discs; own < pool->discs + POOL_SIZE; own++) {
        if (own == disc && own->in_use) {
            *own = (Disc){0};
            return true;
        }
    }
    return false;
}

int ufo_pool_in_use(const DiscPool *pool)
{
    int count = 0;
    for (int i = 0; i < POOL_SIZE; i++)
        count += pool->discs[i].in_use;
    return count;
}

const Disc *ufo_pool_find(const DiscPool *pool, DiscRole role)
{
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (disc->in_use && disc->role == role)
            return disc;
    return NULL;
}

int ufo_pool_next_number(const DiscPool *pool)
{
    int lowest = 0;
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (ufo_disc_number(disc) && (!lowest || ufo_disc_number(disc) < lowest))
            lowest = ufo_disc_number(disc);
    return lowest;
}

void ufo_pool_fields(DiscPool *pool, Fields *fields)
{
    uint8_t in_use[POOL_SIZE];
    for (int i = 0; i < POOL_SIZE; i++)
        in_use[i] = pool->discs[i].in_use;
    field_bytes(fields, "in_use", in_use, POOL_SIZE, 1);
    for (int i = 0; i < POOL_SIZE; i++) {
        pool->discs[i].in_use = in_use[i];
        if (in_use[i]) {
            fields_enter(fields, "disc", i);
            ufo_disc_fields(&pool->discs[i], fields);
            if (fields_since(fields, 4)) {
                field_int(fields, "letter", &pool->discs[i].letter, 0, LETTER_COUNT);
                field_int(fields, "lock", &pool->discs[i].lock, 0, POOL_SIZE);
            }
            fields_leave(fields);
        }
    }
}
