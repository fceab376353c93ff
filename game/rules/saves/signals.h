/* What tags remember from one tick to the next: which are on their way, and which of those that
 * something waits for have been set off. Tags are kept by the hashes of their names. */
#ifndef RULES_SAVES_SIGNALS_H
#define RULES_SAVES_SIGNALS_H

#include "rules/saves/codec.h"
#include "rules/state.h"

struct signals {
    struct signal {
        uint64_t tag;
        int ticks; /* until it is raised, or TC_NONE if it has been */
    } * items;     /* a list of stb_ds */
};

struct signals signals_of(const struct tags *tags);
void signals_free(struct signals *signals);
void signals_code(struct codec *codec, struct signals *signals);
void signals_resume(struct tags *tags, const struct signals *signals);

/* Adds nothing to the hash while there are none. */
void signals_hash(struct codec *codec, const struct tags *tags);

#endif
