#include "check/findings.h"

#include "rules/data/data_values.h"

enum { MOST_UNKNOWN_KINDS = 50 };

#define WAY_CURE "check the doors, keys, steps and gaps on the way, or see it with --plan"

static bool is_aim(const struct kind *sort) {
    return sort && (sort->type == KIND_KEY || sort->type == KIND_EXIT || sort->type == KIND_GOAL);
}

bool findings_need_playthrough(const tc_level *level, const struct game_data *game) {
    const tc_level_info *info = tc_level_describe(level);
    bool needed = tc_level_find_exit(level, &(tc_vec3){0});
    for (int i = 0; i < info->thing_count; i++) {
        needed |= is_aim(playthrough_kind_of(game, &info->things[i]));
    }
    for (int i = 0; i < info->mover_count; i++) {
        needed |= info->movers[i].key != NULL;
    }
    return needed;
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

static void report_thing(const struct playthrough *play, const tc_thing *thing, const char *path,
                         tc_report *report) {
    tc_vec3 at = thing->position;
    if (!names_are_met(&play->tags, thing->tag)) {
        tc_report_add_at(report, TC_WARNING, at.x, at.y,
                         "%s: at %g, %g: \"%s\" waits for its tag \"%s\", which is never set off; "
                         "give that target to something that can be reached",
                         path, at.x, at.y, thing->kind, thing->tag);
        return;
    }
    bool needs_craft = playthrough_kind_of(play->game, thing)->type == KIND_GOAL;
    tc_report_add_at(report, TC_WARNING, at.x, at.y,
                     "%s: at %g, %g: \"%s\" cannot be reached from the start; %s", path, at.x, at.y,
                     thing->kind, needs_craft ? "it needs a craft that can be boarded" : WAY_CURE);
}

static void report_lock(const tc_mover *mover, const char *path, tc_report *report) {
    double x = (mover->low.x + mover->high.x) / 2;
    double y = (mover->low.y + mover->high.y) / 2;
    tc_report_add_at(report, TC_WARNING, x, y,
                     "%s: at %g, %g: this lock needs \"%s\", which is not in the level; "
                     "add a thing of that kind",
                     path, x, y, mover->key);
}

void findings_report(const struct playthrough *play, const char *path, tc_report *report) {
    const tc_level_info *info = tc_level_describe(play->level);
    tc_vec3 way_out;
    if (play->territory.overflowed) {
        tc_report_add(report, TC_WARNING,
                      "%s: the level is too large to check that its exits and keys can be reached",
                      path);
        return;
    }
    for (int i = 0; i < info->mover_count; i++) {
        if (info->movers[i].key && !names_find(&play->keys, info->movers[i].key)) {
            report_lock(&info->movers[i], path, report);
        }
    }
    for (int i = 0; i < info->thing_count; i++) {
        if (!play->used[i] && is_aim(playthrough_kind_of(play->game, &info->things[i]))) {
            report_thing(play, &info->things[i], path, report);
        }
    }
    if (!play->entered_exit && tc_level_find_exit(play->level, &way_out)) {
        tc_report_add_at(report, TC_WARNING, way_out.x, way_out.y,
                         "%s: at %g, %g: the exit cannot be reached from the start; " WAY_CURE,
                         path, way_out.x, way_out.y);
    }
}
