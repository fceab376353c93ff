/* Large read-only tables that are slow to work out. A tc_art keeps those of the last world, and the
 * next shares them if they come from the same. */
#ifndef ART_DERIVED_H
#define ART_DERIVED_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/arena.h"

enum derived_sort { DERIVED_PAINTED_CELLS, DERIVED_LANDSCAPE, DERIVED_LIGHT, DERIVED_SORT_COUNT };

struct derived {
    struct arena *arena; /* which holds this and all of the contents */
    atomic_int users;
    uint64_t key;   /* a hash of all that it comes from; 0 if it is not to be shared */
    void *contents; /* null until they are made */
};

/* One more use of `last`, which may be null, if it has this key. Otherwise a new one, or null when
 * memory runs out. */
struct derived *derived_obtain(struct derived *last, uint64_t key);

/* Both take null. */
struct derived *derived_share(struct derived *derived);
void derived_release(struct derived *derived);

#endif
