#include "check/findings.h"

#include "rules/data/data_values.h"
#include "rules/data/story_data.h"
#include "rules/places/tags.h"

enum { MOST_UNKNOWN_KINDS = 50 };

#define WAY_CURE "check the doors, keys, steps and gaps on the way, or see it with --plan"

bool findings_need_playthrough(const tc_level *level, const struct game_data *game) {
    const tc_level_info *info = tc_level_describe(level);
    bool needed = tc_level_find_exit(level, &(tc_vec3){0});
    for (int i = 0; i < info->thing_count; i++) {
        needed |= playthrough_is_aim(playthrough_kind_of(game, &info->things[i]));
    }
    for (int i = 0; i < info->mover_count; i++) {
        needed |= info->movers[i].key != NULL;
    }
    return needed;
}

bool findings_may_differ(const tc_level *level, const struct game_data *game,
                         enum difficulty difficulty) {
    const tc_level_info *info = tc_level_describe(level);
    for (int i = 0; i < info->thing_count; i++) {
        const tc_thing *thing = &info->things[i];
        const struct kind *sort =
            thing->difficulty == (int)difficulty + 1 ? playthrough_kind_of(game, thing) : NULL;
        if (sort && (thing->target || tale_of(game, sort, thing) || playthrough_is_aim(sort) ||
                     sort->type == KIND_CRAFT ||
                     (sort->drops != TC_NONE && playthrough_is_aim(&game->kinds[sort->drops])))) {
            return true;
        }
    }
    return false;
}

void findings_report_kinds(const tc_level *level, const struct game_data *game, const char *path,
                           tc_report *report) {
    const tc_level_info *info = tc_level_describe(level);
    int unknown = 0;
    for (int i = 0; i < info->thing_count && unknown < MOST_UNKNOWN_KINDS; i++) {
        const tc_thing *thing = &info->things[i];
        if (thing->kind && !playthrough_kind_of(game, thing)) {
            const char *meant = data_nearest_name(game, NAMES_KINDS, thing->kind);
            tc_report_add_at(report, TC_WARNING, thing->position.x, thing->position.y,
                             "%s: at %g, %g: the game has no kind \"%s\"; %s \"%s\"", path,
                             thing->position.x, thing->position.y, thing->kind,
                             meant ? "did you mean" : "add it to the game's",
                             meant ? meant : "kinds");
            unknown++;
        }
    }
}

/* Of several that are waited for, the first that has not come. */
static const char *missing_tag(const struct tags *tags, int tag) {
    const int *part = tags->list[tag].parts;
    const int *last = part + tags->list[tag].part_count - 1;
    while (part < last && tags_is_raised(tags, *part)) {
        part++;
    }
    return tags->list[*part].name;
}

static void report_thing(const struct game *game, const struct actor *actor, tc_report *report) {
    const tc_thing *thing = actor->thing;
    tc_vec3 at = thing->position;
    if (actor->locked && !tags_is_raised(&game->tags, actor->tag)) {
        tc_report_add_at(report, TC_WARNING, at.x, at.y,
                         "%s: at %g, %g: \"%s\" waits for its tag \"%s\", which is never set off; "
                         "give that target to something that can be reached",
                         game->map_path, at.x, at.y, thing->kind,
                         missing_tag(&game->tags, actor->tag));
        return;
    }
    bool needs_craft = actor->kind->type == KIND_GOAL;
    tc_report_add_at(report, TC_WARNING, at.x, at.y,
                     "%s: at %g, %g: \"%s\" cannot be reached from the start; %s", game->map_path,
                     at.x, at.y, thing->kind,
                     needs_craft ? "it needs a craft that can be boarded" : WAY_CURE);
}

/* A bit for each key that the level holds or its things drop. */
static int keys_present(const struct game *game) {
    int keys = 0;
    for (int i = 0; i < game->actor_count; i++) {
        const struct kind *sort = game->actors[i].kind;
        keys |= sort->type == KIND_KEY ? 1 << sort->key : 0;
    }
    return keys;
}

static void report_locks(const struct game *game, tc_report *report) {
    int present = keys_present(game);
    for (int i = 0; i < game->info->mover_count; i++) {
        const tc_mover *mover = &game->info->movers[i];
        int kind = game_data_find_kind(game->data, mover->key);
        int key = kind == TC_NONE ? TC_NONE : game->data->kinds[kind].key;
        if (!mover->key || (key != TC_NONE && present >> key & 1)) {
            continue;
        }
        tc_vec3 at = tc_vec3_mixed(mover->low, mover->high, 0.5);
        tc_report_add_at(
            report, TC_WARNING, at.x, at.y, "%s: at %g, %g: this lock needs \"%s\", which %s",
            game->map_path, at.x, at.y, mover->key,
            kind != TC_NONE && key == TC_NONE ? "is not a key; give that kind the type \"key\""
                                              : "is not in the level; add a thing of that kind");
    }
}

/* If the only ways out are things of a higher difficulty. */
static void report_absent_end(const struct game *game, tc_report *report) {
    const tc_thing *absent = NULL;
    for (int i = 0; i < game->info->thing_count; i++) {
        const tc_thing *thing = &game->info->things[i];
        if (playthrough_is_end(playthrough_kind_of(game->data, thing))) {
            if (thing->difficulty <= (int)game->difficulty) {
                return;
            }
            absent = thing;
        }
    }
    if (absent) {
        tc_vec3 at = absent->position;
        tc_report_add_at(report, TC_WARNING, at.x, at.y,
                         "%s: at %g, %g: \"%s\" is the only way out, and is left out; lower its "
                         "\"difficulty\"",
                         game->map_path, at.x, at.y, absent->kind);
    }
}

void findings_report(const struct playthrough *play, tc_report *report) {
    const struct game *game = play->game;
    if (play->gave_up) {
        tc_report_add(report, TC_WARNING,
                      "%s: the level is too large to check that its exits and keys can be reached",
                      game->map_path);
        return;
    }
    report_locks(game, report);
    for (int i = 0; i < game->actor_count; i++) {
        if (playthrough_misses(play, i)) {
            report_thing(game, &game->actors[i], report);
        }
    }
    tc_vec3 way_out;
    if (!tc_level_find_exit(game->level, &way_out)) {
        report_absent_end(game, report);
    } else if (!play->entered_exit) {
        tc_report_add_at(report, TC_WARNING, way_out.x, way_out.y,
                         "%s: at %g, %g: the exit cannot be reached from the start; " WAY_CURE,
                         game->map_path, way_out.x, way_out.y);
    }
}
