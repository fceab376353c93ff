/* Targets and tags that say more than one name. Each becomes a relay, whose name spells it out, so
 * that equal ones share it and a change to it changes the level's fingerprint. */
#include <stdio.h>

#include "world/plan/planner.h"

enum { NAME_SIZE = MAX_RELAY_TAGS * (MAX_TEXT_BYTES + 4) + 64, MILLISECONDS = 1000 };

static void spell(const tc_relay *relay, char name[NAME_SIZE]) {
    int length = snprintf(name, NAME_SIZE, "%s[", relay->needs_all ? "all of " : "");
    for (int i = 0; i < relay->tag_count; i++) {
        length += snprintf(name + length, (size_t)(NAME_SIZE - length), "%s\"%s\"",
                           i > 0 ? ", " : "", relay->tags[i]);
    }
    (void)snprintf(name + length, (size_t)(NAME_SIZE - length),
                   relay->delay > 0 ? "] after %d ms" : "]", (int)(relay->delay * MILLISECONDS));
}

static const char *keep_relay(struct planner *planner, tc_relay relay) {
    struct arena *arena = planner->job->world->arena;
    char name[NAME_SIZE];
    spell(&relay, name);
    const char *known = name_table_find(&planner->relay_names, name);
    if (known) {
        return known;
    }
    char *kept_name = arena_copy_text(arena, name);
    const char **tags = ARENA_NEW(arena, const char *, relay.tag_count);
    if (!kept_name || !tags ||
        !name_table_add(&planner->relay_names, planner->job->scratch, name, kept_name)) {
        job_fail(planner->job, OUT_OF_MEMORY);
        return NULL;
    }
    for (int i = 0; i < relay.tag_count; i++) {
        tags[i] = planner_keep_text(planner, relay.tags[i]);
    }
    relay.name = kept_name;
    relay.tags = tags;
    LIST_ADD(arena, &planner->relays, relay);
    return kept_name;
}

const char *planner_target(struct planner *planner, const char *target, tc_map_tags targets,
                           double delay) {
    tc_relay relay = {.tags = target ? &target : targets.items,
                      .tag_count = target ? 1 : targets.count,
                      .delay = delay};
    if (relay.tag_count == 0) {
        return NULL;
    }
    return relay.tag_count == 1 && delay == 0 ? planner_keep_text(planner, relay.tags[0])
                                              : keep_relay(planner, relay);
}

const char *planner_tag(struct planner *planner, const char *tag, tc_map_tags when_all) {
    tc_relay relay = {.tags = when_all.items, .tag_count = when_all.count, .needs_all = true};
    return relay.tag_count > 0 ? keep_relay(planner, relay) : planner_keep_text(planner, tag);
}
