#include "rules/saves/scripted.h"

#include <limits.h>

#include "rules/actors/actors.h"
#include "rules/places/heel.h"
#include "script/scripts.h"

bool scripted_take(struct snapshot *snapshot, const struct game *game, tc_report *report) {
    snapshot->direction = game->direction;
    snapshot->heel = game->heel;
    return scripts_write(game, VARIABLES_OF_LEVEL, &snapshot->variables, report);
}

static void code_level(struct codec *codec, struct level_direction *direction, int *enemies) {
    codec_real(codec, "script's tilt", &direction->tilt, -MOST_SCRIPTED_TILT, MOST_SCRIPTED_TILT);
    codec_int(codec, "next level", &direction->next_level, TC_NONE, MAX_LEVELS);
    codec_int(codec, "count of spawned things", &direction->last_serial, 0, MAX_AGE);
    codec_int(codec, "count of enemies", enemies, -MAX_AGE, INT_MAX / 2);
}

static void code_actor(struct codec *codec, struct actor_direction *direction) {
    codec_int(codec, "thing's serial", &direction->serial, 0, MAX_AGE);
    codec_int(codec, "thing's look", &direction->look, 0, ACTION_COUNT);
    codec_real(codec, "thing's size", &direction->growth, -1, LARGEST_SCRIPTED_SCALE);
    codec_bool(codec, "thing's history", &direction->is_changed);
    codec_bool(codec, "thing's touch", &direction->is_touched);
}

static void code_attitude(struct codec *codec, struct actor_direction *direction) {
    codec_real(codec, "thing's pitch", &direction->pitch, -MOST_SCRIPTED_TILT, MOST_SCRIPTED_TILT);
    codec_real(codec, "thing's roll", &direction->roll, -MOST_SCRIPTED_TILT, MOST_SCRIPTED_TILT);
}

static void code_heel(struct codec *codec, struct heel *heel) {
    const double most = STEEPEST_HEEL + 1; /* with room for rounding */
    codec_real(codec, "heel's yaw", &heel->yaw, -MOST_SCRIPTED_TILT, MOST_SCRIPTED_TILT);
    codec_real(codec, "heel's angle", &heel->angle, -most, most);
    codec_real(codec, "heel's angle", &heel->goal_angle, -most, most);
    codec_real(codec, "heel's swell", &heel->swell, -most, most);
    codec_real(codec, "heel's swell", &heel->goal_swell, -most, most);
    codec_real(codec, "heel's phase", &heel->phase, -MOST_SCRIPTED_TILT, MOST_SCRIPTED_TILT);
    codec_real(codec, "heel's period", &heel->period, 0, MAX_SECONDS);
    codec_require(codec, "heel's period", heel->period == 0 || heel->period >= 1);
    codec_int(codec, "heel's change", &heel->ticks_left, 0, MAX_AGE);
}

void scripted_code(struct codec *codec, struct snapshot *snapshot) {
    size_t record = codec_begin_record(codec);
    codec_span(codec, "scripts' variables", &snapshot->variables);
    if (snapshot->variables.size > 0) {
        code_level(codec, &snapshot->direction, &snapshot->course.tally.enemies);
        for (int i = 0; i < snapshot->actor_marks.count; i++) {
            codec_word(codec, "thing's kind", &snapshot->actors[i].spawned_kind);
            code_actor(codec, &snapshot->actors[i].actor.direction);
        }
        bool has_attitudes = codec_has_more(codec);
        for (int i = 0; has_attitudes && i < snapshot->actor_marks.count; i++) {
            code_attitude(codec, &snapshot->actors[i].actor.direction);
        }
        if (codec_has_more(codec)) {
            code_heel(codec, &snapshot->heel);
        }
    }
    codec_end_record(codec, record);
}

void scripted_hash(struct codec *codec, const struct game *game) {
    if (!game->scripts) {
        return;
    }
    struct span variables;
    struct level_direction direction = game->direction;
    scripts_write(game, VARIABLES_OF_LEVEL, &variables, NULL);
    codec_span(codec, "scripts' variables", &variables);
    code_level(codec, &direction, &(int){game->tally.enemies});
    for (int i = 0; i < game->actor_count; i++) {
        struct actor_direction *own = &game->actors[i].direction;
        code_actor(codec, own);
        if (own->pitch != 0 || own->roll != 0) {
            code_attitude(codec, own);
        }
    }
    struct heel heel = game->heel;
    if (heel_is_set(&heel)) {
        code_heel(codec, &heel);
    }
}

static int find_kind(const struct game_data *data, uint64_t name, enum kind_type type) {
    for (int i = 0; i < data->kind_count; i++) {
        if (data->kinds[i].type == type && name_hash(data->kinds[i].name) == name) {
            return i;
        }
    }
    return TC_NONE;
}

static bool has_scripts(const struct game *game, const struct snapshot *snapshot) {
    return game->scripts && snapshot->variables.size > 0;
}

void scripted_respawn(struct game *game, const struct snapshot *snapshot, int *numbers) {
    for (int old = 0; has_scripts(game, snapshot) && old < snapshot->actor_marks.count; old++) {
        const struct saved_actor *saved = &snapshot->actors[old];
        int kind =
            saved->spawned_kind ? find_kind(game->data, saved->spawned_kind, saved->type) : TC_NONE;
        if (kind != TC_NONE && game->actor_count < game->placed_count + MAX_SPAWNED) {
            numbers[old] = game->actor_count;
            actors_put(game, game->actor_count, kind);
        }
    }
}

/* The tally cannot be counted again, as scripts make and remove what it counts. */
void scripted_resume(struct game *game, const struct snapshot *snapshot, const int *numbers) {
    if (!has_scripts(game, snapshot)) {
        return;
    }
    const struct tally *tally = &snapshot->course.tally;
    game->tally.kills = (int)tc_min(tally->kills, MAX_AGE);
    game->tally.items = (int)tc_min(tally->items, MAX_AGE);
    game->tally.enemies = tally->enemies;
    game->direction = snapshot->direction;
    game->heel = snapshot->heel;
    scripts_read(game, snapshot->variables, numbers, snapshot->actor_marks.count);
}
