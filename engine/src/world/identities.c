#include "world/identities.h"

#include <stdlib.h>

/* They are all in one list, so their addresses give their order. */
static int compare_identities(const void *first, const void *second) {
    const uint64_t *a = *(uint64_t *const *)first;
    const uint64_t *b = *(uint64_t *const *)second;
    return *a != *b ? (*a > *b) - (*a < *b) : (a > b) - (a < b);
}

static void tell_apart(uint64_t **identities, int count) {
    qsort(identities, (size_t)count, sizeof *identities, compare_identities);
    for (int first = 0, i = 1; i < count; i++) {
        if (*identities[i] == *identities[first]) {
            *identities[i] = hash_word(*identities[i], (uint64_t)(i - first));
        } else {
            first = i;
        }
    }
}

bool identities_settle(struct job *job, tc_thing *things, tc_mover *movers) {
    const tc_level_info *info = &job->world->info;
    uint64_t **identities = JOB_BORROW(job, uint64_t *, info->thing_count + info->mover_count);
    if (!identities) {
        return false;
    }
    for (int i = 0; i < info->thing_count; i++) {
        identities[i] = &things[i].identity;
    }
    tell_apart(identities, info->thing_count);
    for (int i = 0; i < info->mover_count; i++) {
        tc_mover *mover = &movers[i];
        if (!(mover->identity & IDENTITY_IS_NAMED)) {
            mover->identity = HASH_NUMBERS(mover->identity, mover->low.x, mover->low.y);
        }
        identities[i] = &mover->identity;
    }
    tell_apart(identities, info->mover_count);
    return true;
}
