#include "rules/places/tags.h"

#include <stdlib.h>
#include <string.h>

#include "rules/saves/names.h"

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

static int find_among(const struct tags *tags, int first, int end, const char *name) {
    const struct tag *found = bsearch(&(struct tag){.name = name}, tags->list + first,
                                      (size_t)(end - first), sizeof *tags->list, compare_tags);
    return found ? (int)(found - tags->list) : TC_NONE;
}

/* They come last, so that adding lamps to a map changes no number that a recording has hashed. */
static void add_lamp_tags(struct tags *tags, const tc_level_info *info) {
    tags->played_count = tags->count;
    for (int i = 0; i < info->lamp_tag_count; i++) {
        if (find_among(tags, 0, tags->played_count, info->lamp_tags[i]) == TC_NONE) {
            tags->list[tags->count++] = (struct tag){.name = info->lamp_tags[i]};
        }
    }
    qsort(tags->list + tags->played_count, (size_t)(tags->count - tags->played_count),
          sizeof *tags->list, compare_tags);
}

static void add_names(struct tags *tags, const tc_level_info *info) {
    for (int i = 0; i < info->thing_count; i++) {
        add_name(tags, info->things[i].tag);
    }
    for (int i = 0; i < info->mover_count; i++) {
        add_name(tags, info->movers[i].tag);
    }
    for (int number = 0; number < info->relay_count; number++) {
        const tc_relay *relay = &info->relays[number];
        add_name(tags, relay->name);
        for (int i = 0; i < relay->tag_count; i++) {
            add_name(tags, relay->tags[i]);
        }
    }
}

static void link_relay(struct tags *tags, const tc_relay *relay, int *parts) {
    struct tag *tag = &tags->list[tags_find(tags, relay->name)];
    tag->parts = parts;
    tag->part_count = relay->tag_count;
    tag->delay = ticks_of(relay->delay);
    tag->needs_all = relay->needs_all;
    for (int i = 0; i < relay->tag_count; i++) {
        parts[i] = tags_find(tags, relay->tags[i]);
        tags->list[parts[i]].is_awaited |= relay->needs_all;
    }
}

static void link_parts(struct tags *tags, const tc_level_info *info) {
    int *parts = tags->parts;
    for (int i = 0; i < tags->count; i++) {
        *parts = i;
        tags->list[i].name_hash = name_hash(tags->list[i].name);
        tags->list[i].parts = parts++;
        tags->list[i].part_count = 1;
    }
    for (int i = 0; i < info->relay_count; i++) {
        link_relay(tags, &info->relays[i], parts);
        parts += info->relays[i].tag_count;
    }
}

bool tags_create(struct tags *tags, const tc_level_info *info) {
    size_t most = (size_t)info->thing_count + info->mover_count + info->lamp_tag_count + 1;
    for (int i = 0; i < info->relay_count; i++) {
        most += 1 + (size_t)info->relays[i].tag_count;
    }
    tags->list = calloc(most, sizeof *tags->list);
    tags->parts = calloc(2 * most, sizeof *tags->parts);
    if (!tags->list || !tags->parts) {
        return false;
    }
    add_names(tags, info);
    sort_and_merge(tags);
    add_lamp_tags(tags, info);
    link_parts(tags, info);
    return true;
}

void tags_destroy(struct tags *tags) {
    free(tags->list);
    free(tags->parts);
}

void tags_reset(struct tags *tags) {
    tags_lower_all(tags);
    tags->delayed_count = 0;
    for (int i = 0; i < tags->count; i++) {
        tags->list[i].was_raised = false;
        tags->list[i].is_switched = false;
    }
}

int tags_find(const struct tags *tags, const char *name) {
    if (!name) {
        return TC_NONE;
    }
    int tag = find_among(tags, 0, tags->played_count, name);
    return tag != TC_NONE ? tag : find_among(tags, tags->played_count, tags->count, name);
}

/* ---- Raising ---- */

/* For TC_NONE, one that stands for nothing. */
static const struct tag *tag_at(const struct tags *tags, int tag) {
    static const struct tag none = {0};
    return tag == TC_NONE ? &none : &tags->list[tag];
}

static void raise_now(struct tags *tags, int tag) {
    tags->list[tag].raised = true;
    tags->list[tag].was_raised = tags->list[tag].is_awaited;
    tags->any_raised = true;
}

/* With no room to wait it comes early, since one that was lost might leave a door shut for good. */
static void raise_after(struct tags *tags, int tag, int ticks) {
    if (ticks > 0 && tags->delayed_count < MAX_DELAYED_TAGS) {
        tags->delayed[tags->delayed_count++] = (struct delayed_tag){tag, ticks};
    } else {
        raise_now(tags, tag);
    }
}

void tags_raise(struct tags *tags, int target) {
    const struct tag *whole = tag_at(tags, target);
    for (int i = 0; i < whole->part_count; i++) {
        raise_after(tags, whole->parts[i], whole->delay);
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

/* Once all its parts have been raised, each of them raises it again. */
static void join(struct tags *tags, bool needs_news) {
    for (int tag = 0; tag < tags->count; tag++) {
        const struct tag *whole = &tags->list[tag];
        bool has_all = whole->needs_all;
        bool has_news = false;
        for (int i = 0; i < whole->part_count && has_all; i++) {
            has_all = tags->list[whole->parts[i]].was_raised;
            has_news |= tags->list[whole->parts[i]].raised;
        }
        if (has_all && (has_news || !needs_news)) {
            raise_now(tags, tag);
        }
    }
}

void tags_step(struct tags *tags) {
    int kept = 0;
    for (int i = 0; i < tags->delayed_count; i++) {
        struct delayed_tag due = tags->delayed[i];
        if (due.ticks-- == 0) {
            raise_now(tags, due.tag);
        } else {
            tags->delayed[kept++] = due;
        }
    }
    tags->delayed_count = kept;
    if (tags->any_raised) {
        join(tags, true);
    }
}

void tags_hurry(struct tags *tags) {
    for (int i = 0; i < tags->delayed_count; i++) {
        tags->delayed[i].ticks = 0;
    }
    tags_step(tags);
}

static bool is_on_its_way(const struct tags *tags, int tag) {
    for (int i = 0; i < tags->delayed_count; i++) {
        if (tags->delayed[i].tag == tag) {
            return true;
        }
    }
    return false;
}

bool tags_lead_to(const struct tags *tags, int target, int tag) {
    const struct tag *from = tag_at(tags, target);
    const struct tag *to = tag_at(tags, tag);
    for (int i = 0; i < from->part_count; i++) {
        for (int j = 0; j < to->part_count; j++) {
            if (from->parts[i] == to->parts[j] && !tags->list[to->parts[j]].was_raised) {
                return true;
            }
        }
    }
    return false;
}

void tags_raise_again(struct tags *tags, int target, bool is_guard) {
    const struct tag *whole = tag_at(tags, target);
    for (int i = 0; i < whole->part_count; i++) {
        int tag = whole->parts[i];
        if (!(is_guard && tags->list[tag].guards > 0) && !is_on_its_way(tags, tag)) {
            raise_now(tags, tag);
        }
    }
}

void tags_join_again(struct tags *tags) {
    join(tags, false);
}

void tags_switch_lamps(struct game *game, int number) {
    struct tag *tag = &game->tags.list[number];
    if (tc_level_set_lamps(game->level, tag->name, 1 - tc_level_lamps(game->level, tag->name))) {
        tag->is_switched = !tag->is_switched;
    }
}

/* ---- Guards ---- */

void tags_count_guards(struct game *game) {
    for (int i = 0; i < game->tags.count; i++) {
        game->tags.list[i].guards = 0;
    }
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        bool is_guard =
            actor->target != TC_NONE && actor_is_mortal(actor) && actor->state < ACTOR_DEAD;
        const struct tag *whole = tag_at(&game->tags, is_guard ? actor->target : TC_NONE);
        for (int j = 0; j < whole->part_count; j++) {
            game->tags.list[whole->parts[j]].guards++;
        }
    }
}

void tags_lose_guard(struct tags *tags, int target) {
    const struct tag *whole = tag_at(tags, target);
    for (int i = 0; i < whole->part_count; i++) {
        if (--tags->list[whole->parts[i]].guards == 0) {
            raise_after(tags, whole->parts[i], whole->delay);
        }
    }
}
