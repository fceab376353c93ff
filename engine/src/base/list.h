/* Growing arrays, in an arena. */
#ifndef BASE_LIST_H
#define BASE_LIST_H

#include <string.h>

#include <tiltcast/map.h>

#include "base/arena.h"

/* Start from {0}. */
#define LIST(type) TC_LIST(type)

/* Any list, as code that does not know its items has it. */
struct any_list {
    char *items;
    int count, capacity;
};

static inline struct any_list list_load(const void *list) {
    struct any_list any;
    memcpy(&any, list, sizeof any);
    return any;
}

/* Makes room for `extra` more items, which are zero unless the list has been longer before. False
 * when memory runs out. */
bool list_reserve(struct arena *arena, void *list, size_t item_size, int extra);

/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers. */
#define LIST_RESERVE(arena, list, extra) list_reserve(arena, list, sizeof *(list)->items, extra)

/* Without memory the item is dropped, which arena_ran_out tells later. */
#define LIST_ADD(arena, list, ...)                                                                 \
    ((list)->count < (list)->capacity || LIST_RESERVE(arena, list, 1)                              \
         ? (void)((list)->items[(list)->count++] = (__VA_ARGS__))                                  \
         : (void)0)

#endif
