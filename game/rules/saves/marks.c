#include "rules/saves/marks.h"

#include <stdlib.h>

#include "rules/places/secrets.h"
#include "rules/saves/names.h"

/* Units, tried in turn. The first finds what has only changed its height or its `id`. */
static const double REACHES[] = {0.01, 0.25, 0.75, 2.25};
enum { MOST_RIVALS = 64 }; /* in a throng of more, none is told from the others */

struct marks marks_create(int count) {
    struct mark *items = calloc((size_t)count + 1, sizeof *items);
    return (struct marks){items, items ? count : 0};
}

struct mark mark_at(uint64_t sort, tc_vec2 place) {
    return (struct mark){hash_real(hash_real(sort, place.x), place.y), sort, place};
}

/* State does not carry over to another type, so that is part of the identity. What is dropped goes
 * by the thing that drops it. */
struct marks marks_of_actors(const struct game *game) {
    struct marks marks = marks_create(game->actor_count);
    for (int i = 0; i < marks.count; i++) {
        const struct actor *actor = &game->actors[i];
        if (!actor->thing) {
            continue;
        }
        struct mark mark = {hash_real(actor->thing->identity, actor->kind->type),
                            hash_real(name_hash(actor->kind->name), actor->kind->type),
                            tc_vec2_under(actor->thing->position)};
        marks.items[i] = mark;
        if (actor->drop != TC_NONE) {
            enum kind_type type = game->actors[actor->drop].kind->type;
            marks.items[actor->drop] = (struct mark){hash_real(mark.identity, type),
                                                     hash_real(mark.sort, type), mark.place};
        }
    }
    return marks;
}

struct marks marks_of_movers(const struct game *game) {
    struct marks marks = marks_create(game->info->mover_count);
    for (int i = 0; i < marks.count; i++) {
        const tc_mover *mover = &game->info->movers[i];
        marks.items[i] =
            (struct mark){hash_real(mover->identity, mover->type),
                          hash_real(name_hash(mover->key), mover->type), tc_vec2_under(mover->low)};
    }
    return marks;
}

struct marks marks_of_switched_lamps(const struct game *game) {
    struct marks marks = {marks_create(game->info->lamp_tag_count).items, 0};
    for (int i = 0; marks.items && i < game->tags.count; i++) {
        if (game->tags.list[i].is_switched) {
            marks.items[marks.count++].identity = name_hash(game->tags.list[i].name);
        }
    }
    return marks;
}

struct marks marks_of_secrets(const struct game *game) {
    tc_vec2 *middles = calloc((size_t)game->secrets.count + 1, sizeof *middles);
    struct marks marks = {0};
    if (middles && secrets_find_middles(game, middles)) {
        marks = marks_create(game->secrets.count);
    }
    for (int i = 0; i < marks.count; i++) {
        marks.items[i] = mark_at(HASH_START, middles[i]);
    }
    free(middles);
    return marks;
}

/* Scenery is never moved, only scattered anew, so each item is a sort of its own. */
struct marks marks_of_scenery(const struct game *game) {
    struct marks marks = marks_create(tc_scenery_count(game->level));
    for (int i = 0; i < marks.count; i++) {
        tc_vec3 foot = tc_scenery_get(game->level, i, 0, 0).position;
        marks.items[i] = mark_at(HASH_START, tc_vec2_under(foot));
        marks.items[i].sort = marks.items[i].identity;
    }
    return marks;
}

struct entry {
    uint64_t key;
    int mark;
};

/* Some marks in the order of a key. */
struct index {
    const struct marks *marks;
    struct entry *entries;
    int count;
};

static struct index index_create(const struct marks *marks) {
    return (struct index){marks, calloc((size_t)marks->count + 1, sizeof(struct entry)), 0};
}

static int compare_entries(const void *first, const void *second) {
    const struct entry *a = first;
    const struct entry *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->mark - b->mark;
}

static void index_sort(struct index *index) {
    qsort(index->entries, (size_t)index->count, sizeof *index->entries, compare_entries);
}

/* The first entry with this key or a greater one. */
static int index_find(const struct index *index, uint64_t key) {
    int low = 0;
    int high = index->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (index->entries[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void index_identities(struct index *index) {
    for (int i = 0; i < index->marks->count; i++) {
        if (index->marks->items[i].identity != 0) {
            index->entries[index->count++] = (struct entry){index->marks->items[i].identity, i};
        }
    }
    index_sort(index);
}

static void pair_off(const struct index *old, const struct index *present, int *matches) {
    for (int i = 0; i < old->marks->count; i++) {
        matches[i] = TC_NONE;
    }
    for (int i = 0, j = 0; i < old->count && j < present->count;) {
        struct entry was = old->entries[i];
        struct entry is = present->entries[j];
        if (was.key == is.key) {
            matches[was.mark] = is.mark;
        }
        i += was.key <= is.key;
        j += is.key <= was.key;
    }
}

int *marks_match_identities(const struct marks *old, const struct marks *present) {
    struct index was = index_create(old);
    struct index is = index_create(present);
    bool has_memory = old->items && present->items && was.entries && is.entries;
    int *matches = has_memory ? calloc((size_t)old->count + 1, sizeof *matches) : NULL;
    if (matches) {
        index_identities(&was);
        index_identities(&is);
        pair_off(&was, &is, matches);
    }
    free(was.entries);
    free(is.entries);
    return matches;
}

/* Marks of one sort share a key within each square whose side is `reach`. */
static uint64_t square_key(const struct mark *mark, double reach, int east, int south) {
    return hash_real(hash_real(mark->sort, floor(mark->place.x / reach) + east),
                     floor(mark->place.y / reach) + south);
}

static void index_by_square(struct index *index, int mark, double reach) {
    const struct mark *item = &index->marks->items[mark];
    if (item->identity != 0) {
        index->entries[index->count++] = (struct entry){square_key(item, reach, 0, 0), mark};
    }
}

/* TC_NONE unless there is just one. */
static int only_neighbour(const struct index *index, const struct mark *mark, double reach) {
    int found = TC_NONE;
    int rivals = 0;
    for (int around = 0; around < 9; around++) {
        uint64_t key = square_key(mark, reach, around % 3 - 1, around / 3 - 1);
        for (int i = index_find(index, key); i < index->count && index->entries[i].key == key;
             i++) {
            int other = index->entries[i].mark;
            bool is_near = tc_vec2_distance(index->marks->items[other].place, mark->place) <= reach;
            if (++rivals > MOST_RIVALS || (is_near && found != TC_NONE)) {
                return TC_NONE;
            }
            found = is_near ? other : found;
        }
    }
    return found;
}

static void index_unmatched(struct index *old, struct index *present, const int *matches,
                            bool *is_taken, double reach) {
    old->count = present->count = 0;
    for (int i = 0; i < old->marks->count; i++) {
        if (matches[i] == TC_NONE) {
            index_by_square(old, i, reach);
        } else {
            is_taken[matches[i]] = true;
        }
    }
    for (int i = 0; i < present->marks->count; i++) {
        if (!is_taken[i]) {
            index_by_square(present, i, reach);
        }
    }
    index_sort(old);
    index_sort(present);
}

bool marks_match_neighbours(const struct marks *old, const struct marks *present, int *matches) {
    struct index was = index_create(old);
    struct index is = index_create(present);
    bool *is_taken = calloc((size_t)present->count + 1, sizeof *is_taken);
    bool has_memory = was.entries && is.entries && is_taken;
    for (size_t pass = 0; has_memory && pass < sizeof REACHES / sizeof *REACHES; pass++) {
        index_unmatched(&was, &is, matches, is_taken, REACHES[pass]);
        for (int i = 0; i < was.count; i++) {
            int mark = was.entries[i].mark;
            int other = only_neighbour(&is, &old->items[mark], REACHES[pass]);
            if (other != TC_NONE &&
                only_neighbour(&was, &present->items[other], REACHES[pass]) == mark) {
                matches[mark] = other;
            }
        }
    }
    free(is_taken);
    free(was.entries);
    free(is.entries);
    return has_memory;
}
