#include "view/frame_lights.h"

#include <cglm/cglm.h>
#include <tiltcast/world.h>

/* Units from the eye: aside, and above or below it. */
static const float HELD_ASIDE = 0.01F, HELD_DROP = 0.2F;

bool frame_lights_allocate(struct frame_lights *lights, struct arena *arena) {
    lights->reaches = ARENA_NEW(arena, float, (size_t)MAX_LIGHTS_IN_VIEW *REACH_SIZE);
    return lights->reaches != NULL;
}

/* Whether its sphere meets the cone through the frame's corners. */
static bool may_show(const struct view *view, struct placed_light *placed, float corner) {
    float sight = glm_vec3_dot(placed->offset, (float *)view->axes[CAMERA_AHEAD]);
    float aside = sqrtf(fmaxf(glm_vec3_norm2(placed->offset) - sight * sight, 0));
    float radius = placed->light.radius;
    return (sight - radius) * view->least_sight_nearness < 1 && sight + radius > 0 &&
           aside - sight * corner < radius * sqrtf(1 + corner * corner);
}

static void keep_if_near(struct frame_lights *lights, struct placed_light *placed) {
    if (lights->moving_count < MAX_LIGHTS_IN_VIEW) {
        lights->moving[lights->moving_count++] = *placed;
        return;
    }
    struct placed_light *furthest = lights->moving;
    for (int i = 1; i < MAX_LIGHTS_IN_VIEW; i++) {
        bool is_further =
            glm_vec3_norm2(lights->moving[i].offset) > glm_vec3_norm2(furthest->offset);
        furthest = is_further ? &lights->moving[i] : furthest;
    }
    if (glm_vec3_norm2(placed->offset) < glm_vec3_norm2(furthest->offset)) {
        *furthest = *placed;
    }
}

/* A light at the eye, such as a torch, hides its shadows behind what casts them. Its coarse views
 * would only add teeth along every slanting edge. */
static bool is_held(const struct view *view, const struct placed_light *placed) {
    const float *offset = placed->offset;
    tc_vec3 eye = {view->eye[0], view->eye[1], view->eye[2]};
    return fabsf(offset[0]) < HELD_ASIDE && fabsf(offset[1]) < HELD_ASIDE &&
           fabsf(offset[2]) < HELD_DROP &&
           !tc_trace(view->level, eye, placed->light.position, TC_TRACE_SIGHT).hit;
}

bool frame_lights_gather(struct frame_lights *lights, const struct view *view, float corner) {
    const struct lightmaps *maps = &view->world->lightmaps;
    lights->moving_count = 0;
    if (!view_is_lit(view)) {
        return false;
    }
    for (int i = 0; i < int_min(view->frame->light_count, MAX_MOVING_LIGHTS); i++) {
        struct placed_light placed = {0};
        if (moving_light_from(&view->frame->lights[i], &placed.light)) {
            placed.offset[0] = (float)(placed.light.position.x - view->eye[0]);
            placed.offset[1] = (float)(placed.light.position.y - view->eye[1]);
            placed.offset[2] = (float)(placed.light.position.z - view->eye[2]);
            if (may_show(view, &placed, corner)) {
                keep_if_near(lights, &placed);
            }
        }
    }
    for (int i = 0; i < lights->moving_count; i++) {
        struct placed_light *placed = &lights->moving[i];
        tc_room room = tc_point_room(view->level, placed->light.position);
        placed->floor = (float)(room.ground_z - placed->light.position.z) - ROOM_SLACK;
        placed->ceiling = (float)(room.ceiling_z - placed->light.position.z) + ROOM_SLACK;
        placed->reach = is_held(view, placed) ? NULL : lights->reaches + (size_t)i * REACH_SIZE;
    }
    lamp_levels_fill(view->level, view->time, lights->levels);
    return lights->moving_count > 0 || maps->pages || maps->land.lumels;
}

void frame_lights_turn_to(struct frame_lights *lights, const struct view *view) {
    for (int i = 0; i < lights->moving_count; i++) {
        struct placed_light *placed = &lights->moving[i];
        if (!extent_of(view, placed->light.position, reach_all_round(placed->light.radius),
                       &placed->extent)) {
            placed->extent = (struct extent){0};
        }
    }
}
