#include "rules/view/looks.h"

#include <stdlib.h>
#include <string.h>

#include "rules/actors/enemy.h"

static const struct figure NO_FIGURE = {TC_NONE, TC_NONE};

static struct figure find_figure(const tc_level *level, const char *name) {
    int model = tc_level_find_model(level, name);
    return (struct figure){model, model == TC_NONE ? tc_level_find_sprite(level, name) : TC_NONE};
}

static bool game_defines(const struct game_data *data, const char *key, const char *name) {
    tc_json root = tc_json_root(data->document, data->path, NULL);
    tc_json section = tc_json_member(&root, key);
    return tc_json_named(&section, name).value != NULL;
}

static bool can_show(const struct game_data *data, const tc_level *level, const char *name) {
    struct figure figure = level ? find_figure(level, name) : NO_FIGURE;
    return figure.model != TC_NONE || figure.sprite != TC_NONE ||
           game_defines(data, "models", name) || game_defines(data, "sprites", name);
}

static void report_missing_effect(const struct game_data *data, const tc_level *level,
                                  const char *key, const char *name, tc_report *report) {
    if (!game_defines(data, "sprites", name) &&
        (!level || tc_level_find_sprite(level, name) == TC_NONE)) {
        tc_report_add(report, TC_WARNING,
                      "%s: effects.%s: \"%s\" cannot be shown; add it to \"sprites\"", data->path,
                      key, name);
    }
}

void looks_report_missing(const struct game_data *data, const tc_level *level, tc_report *report) {
    if (strcmp(data->effects.scorch, USUAL_SCORCH) != 0) {
        report_missing_effect(data, level, "scorch", data->effects.scorch, report);
    }
    for (int i = 0; i < data->effects.part_count; i++) {
        report_missing_effect(data, level, "parts", data->effects.parts[i], report);
    }
    for (int i = 0; i < data->kind_count; i++) {
        const struct kind *kind = &data->kinds[i];
        for (const struct look *look = kind->looks; look < kind->looks + ACTION_COUNT; look++) {
            for (int frame = 0; frame < look->frame_count; frame++) {
                if (!can_show(data, level, look->frames[frame])) {
                    tc_report_add(report, TC_WARNING,
                                  "%s: kinds.%s.looks: \"%s\" cannot be shown; add it to "
                                  "\"models\" or \"sprites\"",
                                  data->path, kind->name, look->frames[frame]);
                }
            }
        }
    }
}

bool looks_create(struct game *game, tc_report *report) {
    looks_report_missing(game->data, game->level, report);
    game->figures = calloc((size_t)game->data->kind_count + 1, sizeof *game->figures);
    for (int i = 0; game->figures && i < game->data->kind_count; i++) {
        const struct kind *kind = &game->data->kinds[i];
        for (int action = 0; action < ACTION_COUNT; action++) {
            const struct look *look = &kind->looks[action];
            for (int frame = 0; frame < look->frame_count; frame++) {
                game->figures[i][action][frame] = find_figure(game->level, look->frames[frame]);
            }
        }
    }
    return game->figures != NULL;
}

struct figure looks_of_kind(const struct game *game, const struct kind *kind, enum action action,
                            int frame) {
    enum action shown = kind->looks[action].frame_count > 0 ? action : ACTION_IDLE;
    int count = kind->looks[shown].frame_count;
    return count > 0 ? game->figures[kind - game->data->kinds][shown][frame % count] : NO_FIGURE;
}

struct figure looks_figure(const struct game *game, const struct actor *actor, enum action action,
                           int frame) {
    const tc_thing *thing = actor->thing;
    if (thing && action != ACTION_DIE && (thing->model != TC_NONE || thing->sprite != TC_NONE)) {
        return (struct figure){thing->model, thing->sprite};
    }
    return looks_of_kind(game, actor->kind, action, frame);
}

static enum action action_of(const struct actor *actor) {
    bool opens = actor->kind->type == KIND_EXIT || actor->kind->type == KIND_GOAL;
    if (actor->direction.look != 0 && actor->state != ACTOR_DEAD) {
        return (enum action)(actor->direction.look - 1);
    }
    switch (actor->state) {
    case ACTOR_HUNTING:
        return actor->kind->tactic == TACTIC_STAND ? ACTION_IDLE : ACTION_MOVE;
    case ACTOR_ATTACKING:
        return ACTION_ATTACK;
    case ACTOR_FLINCHING:
        return ACTION_PAIN;
    case ACTOR_DEAD:
        return ACTION_DIE;
    case ACTOR_USED:
        return ACTION_ON;
    default:
        return opens && !actor->locked ? ACTION_ON : ACTION_IDLE;
    }
}

struct figure looks_now(const struct game *game, const struct actor *actor, double seconds) {
    enum action action = action_of(actor);
    int count = actor->kind->looks[action].frame_count;
    double frame = tc_min(seconds * actor->kind->fps, MAX_AGE);
    if (actor->state == ACTOR_ABSENT || actor->state == ACTOR_GONE ||
        (action == ACTION_DIE && count == 0)) {
        return NO_FIGURE;
    }
    if (action == ACTION_ATTACK) {
        frame = seconds * count / (enemy_attack_ticks(actor->kind) * TICK);
    }
    if (action == ACTION_ATTACK || action == ACTION_DIE) {
        frame = tc_clamp(count - 1, 0, frame);
    }
    return looks_figure(game, actor, action, (int)frame);
}
