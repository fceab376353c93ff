#include "art/derived.h"

struct derived *derived_obtain(struct derived *last, uint64_t key) {
    if (last && key != 0 && last->key == key) {
        return derived_share(last);
    }
    struct arena *arena = arena_create();
    struct derived *derived = arena ? ARENA_NEW(arena, struct derived, 1) : NULL;
    if (!derived) {
        arena_destroy(arena);
        return NULL;
    }
    *derived = (struct derived){.arena = arena, .users = 1, .key = key};
    return derived;
}

struct derived *derived_share(struct derived *derived) {
    if (derived) {
        atomic_fetch_add(&derived->users, 1);
    }
    return derived;
}

void derived_release(struct derived *derived) {
    if (derived && atomic_fetch_sub(&derived->users, 1) == 1) {
        arena_destroy(derived->arena);
    }
}
