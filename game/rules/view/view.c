#include "rules/view/view.h"

#include "rules/player/hull.h"
#include "rules/view/aloft.h"
#include "rules/view/gleams.h"
#include "rules/view/looks.h"
#include "rules/view/particles.h"
#include "rules/view/pose.h"
#include "rules/view/scorches.h"
#include "rules/view/streaks.h"

static const double TOO_CLOSE = 0.45;   /* a shot that is nearer to the eye would fill the view */
static const double FLYER_BANK = 6;     /* degrees for each unit of sideways speed */
static const double WIDEST_DOT = 0.015; /* of its distance, for a square one */
static const double HIT_SWELL = 1.08;
static const double FULL_SIZE_AT =
    8; /* units from the eye, before which the player's shot is smaller */
static const double TUMBLING = 0.6; /* seconds of a part's animation for each unit that it goes */

/* Either sort of figure is described as an object. */
static void show_figure(struct game *game, tc_frame *frame, struct figure figure,
                        tc_polygon_object object, double seconds) {
    if (figure.model != TC_NONE) {
        object.model = figure.model;
        game->stage.objects[frame->object_count++] = object;
    } else if (figure.sprite != TC_NONE) {
        game->stage.sprites[frame->sprite_count++] = (tc_sprite){.sprite = figure.sprite,
                                                                 .position = object.position,
                                                                 .yaw = object.yaw,
                                                                 .scale = object.scale,
                                                                 .time = (float)seconds,
                                                                 .darkness = object.darkness,
                                                                 .glows = object.glows};
    }
}

static float darkness_at(const struct game *game, tc_vec3 position, double least_light) {
    return (float)(1 - tc_max(least_light, tc_light_of(game->level, position)));
}

/* What is plumb may be a whole sea or sky. */
static bool is_in_view(const struct game *game, const tc_camera *camera, tc_vec3 forward,
                       const struct actor *actor) {
    double depth = tc_vec3_dot(tc_vec3_minus(actor->position, camera->position), forward);
    double margin =
        4 * tc_max(actor->scale, actor->radius + actor->height) * (1 + actor->direction.growth);
    return actor->kind->is_plumb ||
           (depth > -margin &&
            tc_min(depth, tc_vec3_flat_distance(actor->position, camera->position)) <
                game->info->view_distance + margin);
}

/* A sea that rolls is as hard to bear as a view that does, so less tilt calms it too. */
static void hang_plumb(const struct game *game, tc_polygon_object *object,
                       const struct view_options *options) {
    tc_vec3 downhill = pose_between(&game->show, options->between).downhill;
    struct plumb plumb =
        heel_plumb(tc_vec3_scaled(downhill, tc_min(options->tilt, 1)), object->yaw);
    object->yaw = (float)plumb.yaw;
    object->pitch = (float)plumb.pitch;
    object->roll = (float)plumb.roll;
}

static void show_actor(struct game *game, tc_frame *frame, const struct actor *actor,
                       const struct view_options *options) {
    double between = options->between;
    const struct kind *kind = actor->kind;
    double seconds = tc_max(0, actor->age - 1 + between) * TICK;
    struct figure figure = looks_now(game, actor, seconds);
    bool aloft = kind->flies > 0 && actor->state != ACTOR_DEAD;
    tc_polygon_object object = {
        .position = tc_vec3_mixed(actor->last_position, actor->position, between),
        .yaw = (float)angle_wrap(angle_mix(actor->last_yaw, actor->yaw, between) +
                                 kind->spin * frame->time),
        .roll =
            aloft ? (float)(-FLYER_BANK * tc_vec3_dot(actor->velocity, vec_of_yaw(actor->yaw + 90)))
                  : 0,
        .scale = (float)(actor->scale * (1 + actor->direction.growth)),
        .darkness = darkness_at(game, actor->position, kind->least_light),
        .glows = kind->glow,
        .shadow = kind->shadow,
    };
    if (game->tally.ticks < actor->flash_end) {
        object.glows = true;
        object.scale *= (float)HIT_SWELL;
    }
    if (kind->type == KIND_CRAFT) {
        object.position = aloft_fallen(game, actor, object.position, between);
        object.position.z += hull_belly(game, actor);
    }
    if (actor == player_craft(game) && game->phase == PHASE_PLAYING) {
        struct pose pose = pose_between(&game->show, between);
        object.pitch = (float)pose.nose;
        object.roll = (float)-pose.bank;
    } else if (actor->direction.pitch != 0 || actor->direction.roll != 0) {
        object.pitch = (float)actor->direction.pitch;
        object.roll = (float)-actor->direction.roll;
    } else if (kind->is_plumb) {
        hang_plumb(game, &object, options);
    }
    show_figure(game, frame, figure, object, seconds);
}

static void show_projectile(struct game *game, tc_frame *frame, const struct projectile *projectile,
                            double between) {
    const struct kind *kind = &game->data->kinds[projectile->kind];
    tc_vec3 position = tc_vec3_mixed(projectile->last_position, projectile->position, between);
    double distance = tc_vec3_distance(position, frame->camera.position);
    if (distance < TOO_CLOSE * (projectile->hostile ? 0.5 : 2)) {
        return;
    }
    bool leaves_player = !projectile->hostile && !projectile->is_spent;
    double share = leaves_player ? tc_min(1, mix(0.2, 1, distance / FULL_SIZE_AT)) : 1;
    position = leaves_player ? streaks_from_muzzle(game, position) : position;
    if (kind->looks[ACTION_IDLE].frame_count == 0) {
        float size = (float)tc_min(2 * kind->radius, 0.04 + distance * 0.008);
        game->stage.particles[frame->particle_count++] = (tc_particle){
            .position = position, .size = size, .colour = kind->colour, .shadow = true};
        return;
    }
    struct figure figure =
        looks_of_kind(game, kind, ACTION_IDLE, (int)tc_min(frame->time * kind->fps, MAX_AGE));
    tc_polygon_object object = {
        .position = tc_vec3_raised(position, figure.sprite != TC_NONE ? -kind->radius * share : 0),
        .yaw = (float)vec_yaw(projectile->velocity),
        .pitch = (float)vec_pitch(projectile->velocity),
        .roll = (float)angle_wrap(kind->spin * frame->time),
        .scale = (float)(kind->scale * share),
        .darkness = darkness_at(game, position, kind->least_light),
        .glows = kind->glow,
    };
    show_figure(game, frame, figure, object, frame->time);
}

/* A soft one thins away as it nears the eye, so that it does not vanish all at once. */
static void show_particle(struct game *game, tc_frame *frame, tc_particle dot) {
    double room = tc_vec3_distance(dot.position, frame->camera.position) - TOO_CLOSE;
    if (dot.is_soft && room < dot.size) {
        dot.clearness = (float)mix(1, dot.clearness, room / dot.size);
    }
    if (!dot.is_soft) {
        dot.size = (float)tc_min(dot.size, WIDEST_DOT * (room + TOO_CLOSE));
    }
    if (room > 0) {
        game->stage.particles[frame->particle_count++] = dot;
    }
}

static void show_part(struct game *game, tc_frame *frame, const struct particle *part,
                      tc_vec3 place) {
    double shrinking = tc_min(1, 2 * (part->life - part->age) * TICK);
    tc_polygon_object object = {.position = place,
                                .scale = (float)(part->size / PART_SIZE * shrinking),
                                .darkness = darkness_at(game, place, 0)};
    if (tc_vec3_distance(place, frame->camera.position) > 2 * TOO_CLOSE) {
        show_figure(game, frame, (struct figure){TC_NONE, part->sprite}, object,
                    TUMBLING * (fabs(place.x) + fabs(place.y)));
    }
}

static void show_level(struct game *game, double between) {
    tc_level_copy_state(game->stage.level, game->level);
    for (int i = 0; i < game->info->mover_count; i++) {
        const struct mover_state *state = &game->movers[i];
        if (state->position != state->last_position) {
            tc_mover_set_position(game->stage.level, i,
                                  mix(state->position, state->last_position, 1 - between));
        }
    }
}

static void show_things(struct game *game, tc_frame *frame, const struct view_options *options) {
    double between = options->between;
    tc_vec3 forward =
        vec_of_angles(frame->camera.yaw, tc_clamp(frame->camera.pitch, -STRAIGHT_UP, STRAIGHT_UP));
    for (int i = 0; i < game->actor_count; i++) {
        if ((i != game->player.craft || pose_is_outside_craft(game, options)) &&
            is_in_view(game, &frame->camera, forward, &game->actors[i])) {
            show_actor(game, frame, &game->actors[i], options);
        }
    }
    for (int i = 0; i < game->projectile_count; i++) {
        show_projectile(game, frame, &game->projectiles[i], between);
    }
    for (int i = 0; i < game->show.particle_count; i++) {
        const struct particle *particle = &game->show.particles[i];
        tc_particle dot = particle_dot(game, particle, between);
        if (particle->sprite == TC_NONE) {
            show_particle(game, frame, dot);
        } else {
            show_part(game, frame, particle, dot.position);
        }
    }
}

struct game_view game_view_of(struct game *game, const struct view_options *options) {
    struct view_options shown = *options;
    shown.between = game->phase == PHASE_FINISHED ? 1 : tc_clamp(options->between, 0, 1);
    struct pose pose = pose_between(&game->show, shown.between);
    struct game_view view = {
        .frame =
            {
                .level = game->stage.level,
                .camera = options->camera ? *options->camera : pose_camera(game, &shown),
                .time = tc_max(0, game->tally.ticks - 1 + shown.between) * TICK,
                .sprites = game->stage.sprites,
                .objects = game->stage.objects,
                .particles = game->stage.particles,
            },
        .weapon_sway = {sine(pose.stride * 180) * pose.pace * options->bob,
                        fabs(cosine(pose.stride * 180)) * pose.pace * options->bob},
        .is_in_cockpit = player_is_aboard(game) && !pose_is_outside_craft(game, options),
    };
    view.sight_drop = options->camera ? 0 : pose_heel(game, &shown, view.frame.camera.yaw).pitch;
    show_level(game, shown.between);
    show_things(game, &view.frame, &shown);
    streaks_show(game, &view.frame);
    aloft_show_motes(game, &view.frame, &pose);
    gleams_show(game, &view.frame, &shown);
    scorches_show(game, &view.frame);
    return view;
}
