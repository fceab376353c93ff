#include "rules/places/tags.h"

#include <stdlib.h>
#include <string.h>

static int compare_tags(const void *a, const void *b) {
    return strcmp(((const struct tag *)a)->name, ((const struct tag *)b)->name);
}

static void add_name(struct tags *tags, const char *name) {
    if (name) {
        tags->list[tags->count++].name = name;
    }
}

static void sort_and_merge(struct tags *tags) {
    qsort(tags->list, (size_t)tags->count, sizeof *tags->list, compare_tags);
    int kept = 0;
    for (int i = 0; i < tags->count; i++) {
        if (kept == 0 || compare_tags(&tags->list[kept - 1], &tags->list[i]) != 0) {
            tags->list[kept++] = tags->list[i];
        }
    }
    tags->count = kept;
}

bool tags_create(struct tags *tags, const tc_level_info *info) {
    tags->list = calloc((size_t)info->thing_count + info->mover_count + 1, sizeof *tags->list);
    if (!tags->list) {
        return false;
    }
    for (int i = 0; i < info->thing_count; i++) {
        add_name(tags, info->things[i].tag);
    }
    for (int i = 0; i < info->mover_count; i++) {
        add_name(tags, info->movers[i].tag);
    }
    sort_and_merge(tags);
    return true;
}

int tags_find(const struct tags *tags, const char *name) {
    if (!name) {
        return TC_NONE;
    }
    const struct tag *found = bsearch(&(struct tag){.name = name}, tags->list, (size_t)tags->count,
                                      sizeof *tags->list, compare_tags);
    return found ? (int)(found - tags->list) : TC_NONE;
}

void tags_raise(struct tags *tags, int tag) {
    if (tag != TC_NONE) {
        tags->list[tag].raised = true;
        tags->any_raised = true;
    }
}

bool tags_is_raised(const struct tags *tags, int tag) {
    return tag != TC_NONE && tags->list[tag].raised;
}

void tags_lower_all(struct tags *tags) {
    for (int i = 0; i < tags->count; i++) {
        tags->list[i].raised = false;
    }
    tags->any_raised = false;
}

void tags_count_guards(struct game *game) {
    for (int i = 0; i < game->tags.count; i++) {
        game->tags.list[i].guards = 0;
    }
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        if (actor->target != TC_NONE && actor_is_mortal(actor) && actor->state < ACTOR_DEAD) {
            game->tags.list[actor->target].guards++;
        }
    }
}

void tags_lose_guard(struct tags *tags, int tag) {
    if (tag != TC_NONE && --tags->list[tag].guards == 0) {
        tags_raise(tags, tag);
    }
}
