#include "check/inspection.h"

#include <math.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/json.h>
#include <tiltcast/world.h>

#include "check/playthrough.h"
#include "rules/data/story_data.h"
#include "script/scripts.h"

enum { MOST_SUGGESTIONS = 50 };

static const double HIGHEST_START = 4; /* body heights above the ground */
static const double TOUCHING = 0.01;   /* units */

struct link {
    const char *key;
    tc_vec3 value; /* the first place that has the name */
};

struct inspection {
    const tc_level *level;
    const tc_level_info *info;
    const struct game_data *game;
    const struct game *scripted;
    const char *path;
    tc_report *report;
    struct link *tags, *targets;
    struct relay_link {
        const char *key;
        const tc_relay *value;
    } * relays;
};

#define WARN_AT(self, place, format, ...)                                                          \
    tc_report_add_at((self)->report, TC_WARNING, (place).x, (place).y, "%s: at %g, %g: " format,   \
                     (self)->path, (place).x, (place).y, __VA_ARGS__)

/* ---- Places ---- */

enum { SIDE_COUNT = 4 };
static const int SIDES[SIDE_COUNT][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Something put in a wall with no height lands on its top. A low wall is a platform, and one
 * with a slab on it carries the floor above. */
static bool is_on_high_wall(const struct inspection *self, tc_vec3 feet) {
    if (!tc_wall_at(self->level, feet.x, feet.y) ||
        tc_region_of(self->level, feet).floor_z >
            tc_region_at(self->level, feet.x, feet.y).floor_z ||
        feet.z > tc_ground_at(self->level, feet.x, feet.y, 0) + TOUCHING) {
        return false;
    }
    for (int i = 0; i < SIDE_COUNT; i++) {
        double x = feet.x + SIDES[i][0];
        double y = feet.y + SIDES[i][1];
        double height = self->info->body.height;
        if (!tc_wall_at(self->level, x, y) &&
            feet.z - tc_ground_at(self->level, x, y, height) < height) {
            return false;
        }
    }
    return true;
}

/* A place on the very face of a solid, as a Doom level may have, is not inside it. */
static bool is_in_solid(const struct inspection *self, tc_vec3 feet) {
    for (int i = 0; i < SIDE_COUNT; i++) {
        tc_vec3 near = {feet.x + SIDES[i][0] * TOUCHING, feet.y + SIDES[i][1] * TOUCHING, feet.z};
        tc_room room =
            tc_body_room(self->level, &(tc_body_size){.step = self->info->body.step}, near);
        if (room.ceiling_z > fmax(room.ground_z, feet.z)) {
            return false;
        }
    }
    return true;
}

/* The others are unseen, or belong on walls. What is inside a door or a lift may be let out. */
static void inspect_place(const struct inspection *self, const tc_thing *thing) {
    const struct kind *kind = playthrough_kind_of(self->game, thing);
    tc_vec3 feet = thing->position;
    bool needs_room = kind && (kind->type == KIND_ENEMY || kind->type == KIND_PICKUP ||
                               kind->type == KIND_KEY || kind->type == KIND_CRAFT);
    if (!needs_room || tc_region_of(self->level, feet).mover != TC_NONE) {
        return;
    }
    if (is_in_solid(self, feet)) {
        WARN_AT(self, feet, "\"%s\" is inside a wall or other solid; put it in the open",
                thing->kind);
    } else if (is_on_high_wall(self, feet)) {
        WARN_AT(self, feet,
                "\"%s\" is inside a wall's outline, so it stands on top; put it in the open, or "
                "make the wall a raised floor",
                thing->kind);
    }
}

static void inspect_start(const struct inspection *self) {
    tc_vec3 start = self->info->start;
    double drop = start.z - tc_body_room(self->level, &self->info->body, start).ground_z;
    if (isfinite(drop) && drop > HIGHEST_START * self->info->body.height) {
        WARN_AT(self, start,
                "the start is %g units above the ground; leave out its \"z\" to stand there", drop);
    }
}

/* ---- Tags and targets ---- */

static void add_link(struct link **links, const char *name, tc_vec3 place) {
    if (name && shgeti(*links, name) < 0) {
        shput(*links, name, place);
    }
}

/* The tags that a name stands for: those of its relay, or just itself. */
static tc_relay parts_of(struct inspection *self, const char *const *name) {
    const tc_relay *relay = *name ? shget(self->relays, *name) : NULL;
    return relay ? *relay : (tc_relay){.tags = name, .tag_count = *name != NULL};
}

static void add_links(struct inspection *self, struct link **links, const char *name,
                      tc_vec3 place) {
    tc_relay parts = parts_of(self, &name);
    for (int i = 0; i < parts.tag_count; i++) {
        add_link(links, parts.tags[i], place);
    }
}

static tc_vec3 middle_of(const tc_mover *mover) {
    return (tc_vec3){(mover->low.x + mover->high.x) / 2, (mover->low.y + mover->high.y) / 2, 0};
}

struct teller {
    struct inspection *self;
    tc_vec3 place;
};

static void add_told_target(const struct sequel *sequel, void *context) {
    const struct teller *teller = context;
    add_link(&teller->self->targets, sequel->target, teller->place);
}

static void gather_links(struct inspection *self) {
    for (int i = 0; i < self->info->relay_count; i++) {
        shput(self->relays, self->info->relays[i].name, &self->info->relays[i]);
    }
    for (int i = 0; i < self->info->thing_count; i++) {
        const tc_thing *thing = &self->info->things[i];
        add_links(self, &self->tags, thing->tag, thing->position);
        add_links(self, &self->targets, thing->target, thing->position);
        const struct kind *kind = playthrough_kind_of(self->game, thing);
        tale_visit_sequels(self->game, kind ? tale_of(self->game, kind, thing) : NULL,
                           add_told_target, &(struct teller){self, thing->position});
    }
    for (int i = 0; i < self->info->mover_count; i++) {
        add_links(self, &self->tags, self->info->movers[i].tag, middle_of(&self->info->movers[i]));
    }
    for (int i = 0; i < self->info->lamp_tag_count; i++) {
        add_link(&self->tags, self->info->lamp_tags[i], self->info->start);
    }
    for (int i = 0; i < self->info->area_count; i++) {
        add_links(self, &self->targets, self->info->areas[i].region.target,
                  self->info->areas[i].middle);
    }
}

static bool is_left_to_scripts(const struct inspection *self, const char *name) {
    return self->scripted && scripts_mention(self->scripted, name);
}

static void inspect_targets(struct inspection *self) {
    const char **names = NULL;
    for (int i = 0; i < shlen(self->tags); i++) {
        arrput(names, self->tags[i].key);
    }
    arrput(names, NULL);
    int unanswered = 0;
    for (int i = 0; i < shlen(self->targets); i++) {
        const struct link *target = &self->targets[i];
        if (shgeti(self->tags, target->key) >= 0 || is_left_to_scripts(self, target->key)) {
            continue;
        }
        const char *meant =
            unanswered++ < MOST_SUGGESTIONS ? tc_nearest_name(target->key, names) : NULL;
        WARN_AT(self, target->value, "no tag answers the target \"%s\"; %s \"%s\"%s", target->key,
                meant ? "did you mean" : "give a thing, a mover or a lamp the tag",
                meant ? meant : target->key, meant ? "?" : "");
    }
    arrfree(names);
}

static void inspect_tag(struct inspection *self, const char *name, tc_vec3 place) {
    tc_relay parts = parts_of(self, &name);
    for (int i = 0; i < parts.tag_count; i++) {
        const char *tag = parts.tags[i];
        if (shgeti(self->targets, tag) < 0 && !is_left_to_scripts(self, tag)) {
            WARN_AT(self, place, "nothing sets off the tag \"%s\"; make it the target of something",
                    tag);
            add_link(&self->targets, tag, place); /* so that it is told once */
        }
    }
}

static void inspect_uses(struct inspection *self, const tc_thing *thing) {
    const struct kind *kind = playthrough_kind_of(self->game, thing);
    if (kind && kind->type == KIND_TELEPORTER && parts_of(self, &thing->target).name) {
        WARN_AT(self, thing->position,
                "\"%s\" leads nowhere; give a teleporter one target, and no delay", thing->kind);
    }
}

static void inspect_lamps(struct inspection *self) {
    for (int i = 0; i < self->info->lamp_tag_count; i++) {
        const char *tag = self->info->lamp_tags[i];
        if (shgeti(self->targets, tag) < 0 && !is_left_to_scripts(self, tag)) {
            tc_report_add(self->report, TC_WARNING,
                          "%s: nothing switches the lamps with the tag \"%s\"; make it the target "
                          "of something",
                          self->path, tag);
        }
    }
}

/* Keys, exits and goals are left to the playthrough. */
static bool waits_for_its_tag(const struct kind *kind) {
    return kind &&
           (kind->type == KIND_ENEMY || kind->type == KIND_PICKUP || kind->type == KIND_SWITCH ||
            kind->type == KIND_TRIGGER || kind->type == KIND_CRAFT || kind->type == KIND_TASK);
}

void inspection_report(const tc_level *level, const struct game_data *game,
                       const struct game *scripted, const char *path, tc_report *report) {
    const tc_level_info *info = tc_level_describe(level);
    struct inspection self = {.level = level,
                              .info = info,
                              .game = game,
                              .scripted = scripted,
                              .path = path,
                              .report = report};
    inspect_start(&self);
    gather_links(&self);
    inspect_targets(&self);
    for (int i = 0; i < info->thing_count; i++) {
        const tc_thing *thing = &info->things[i];
        inspect_place(&self, thing);
        inspect_uses(&self, thing);
        if (thing->tag && waits_for_its_tag(playthrough_kind_of(game, thing))) {
            inspect_tag(&self, thing->tag, thing->position);
        }
    }
    for (int i = 0; i < info->mover_count; i++) {
        inspect_tag(&self, info->movers[i].tag, middle_of(&info->movers[i]));
    }
    inspect_lamps(&self);
    shfree(self.relays);
    shfree(self.tags);
    shfree(self.targets);
}

/* ---- The end ---- */

static bool has_end(const tc_level *level, const struct game_data *game) {
    const tc_level_info *info = tc_level_describe(level);
    bool found = tc_level_find_exit(level, &(tc_vec3){0});
    for (int i = 0; i < info->thing_count && !found; i++) {
        const struct kind *kind = playthrough_kind_of(game, &info->things[i]);
        found = kind && (kind->type == KIND_EXIT || kind->type == KIND_GOAL);
    }
    return found;
}

void inspection_report_end(const tc_level *level, const struct game_data *game, const char *path,
                           bool had_exit, tc_report *report) {
    int number = game_data_find_level(game, path);
    bool goes_on = number != TC_NONE && (number + 1 < game->level_count || game->ending[0]);
    if ((had_exit || goes_on) && !has_end(level, game)) {
        tc_report_add(report, TC_WARNING, "%s: the level has no exit, %s", path,
                      had_exit ? "as its own was lost in converting it; add a plain one"
                               : "so the game cannot go on past it; add one");
    }
}
