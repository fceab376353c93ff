/* Rays against things as they are drawn. */
#include <tiltcast/pick.h>

#include <cglm/mat3.h>
#include <cglm/util.h>

#include "view/gathering.h"
#include "view/placing.h"
#include "view/pose.h"
#include "world/places/decorations.h"
#include "world/rays/ray.h"

static const tc_pick NOTHING = {.thing = TC_NONE, .sprite = TC_NONE, .object = TC_NONE};

struct picking {
    struct ray ray;
    tc_vec2 forward; /* of unit length: what sprites stand across */
    double time;
    tc_pick pick; /* but for its hit */
};

/* ---- Sprites ---- */

/* Where a ray passes an upright rectangle: u and v run from 0 to 1, from its top left corner. */
struct board_crossing {
    double fraction, u, v;
};

static bool crosses_board(const struct picking *picking, tc_vec3 foot, tc_vec2 size,
                          struct board_crossing *crossing) {
    const struct ray *ray = &picking->ray;
    tc_vec2 middle = tc_vec2_under(foot);
    double fraction = tc_vec2_dot(tc_vec2_between(ray->from, middle), picking->forward) /
                      tc_vec2_dot(ray->way, picking->forward);
    double right =
        tc_vec2_cross(picking->forward, tc_vec2_between(middle, ray_point(ray, fraction)));
    *crossing = (struct board_crossing){fraction, right / size.x + 0.5,
                                        1 - (ray_z(ray, fraction) - foot.z) / size.y};
    return fraction > 0 && crossing->u >= 0 && crossing->u < 1 && crossing->v >= 0 &&
           crossing->v < 1;
}

static bool stop_on_board(struct picking *picking, double fraction) {
    double side = tc_vec2_dot(picking->forward, picking->ray.way) > 0 ? -1 : 1;
    return ray_stop(&picking->ray, fraction,
                    tc_vec3_over(tc_vec2_scaled(picking->forward, side), 0));
}

static bool meet_sprite(struct picking *picking, const tc_sprite *sprite) {
    const tc_world *world = picking->ray.level->world;
    if (sprite->sprite < 0 || sprite->sprite >= world->sprite_count) {
        return false;
    }
    const struct sprite *art = &world->sprites[sprite->sprite];
    tc_vec2 size = tc_vec2_scaled((tc_vec2){art->width, art->height}, scale_or_one(sprite->scale));
    struct board_crossing at;
    if (!crosses_board(picking, sprite->position, size, &at)) {
        return false;
    }
    const struct texture *texture = sprite_texture(art, sprite, picking->ray.from);
    const struct mip *mip = texture->mips;
    int32_t place = mip_place(mip, (int)(at.u * mip->size[0]), (int)(at.v * mip->size[1]));
    return !texture_is_clear_at(texture, place) && stop_on_board(picking, at.fraction);
}

/* ---- Models ---- */

static double dot(tc_vec3 a, tc_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static tc_vec3 cross(tc_vec3 a, tc_vec3 b) {
    return (tc_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static tc_vec3 widened(const float vector[3]) {
    return (tc_vec3){vector[0], vector[1], vector[2]};
}

/* A ray in a model's own axes and units, where its fractions are the same. */
struct model_ray {
    tc_vec3 from, way;
};

static tc_vec3 into_model(mat3 turn, double scale, tc_vec3 vector) {
    return (tc_vec3){dot(vector, widened(turn[0])) / scale, dot(vector, widened(turn[1])) / scale,
                     dot(vector, widened(turn[2])) / scale};
}

/* With corners measured from the ray's start, way . (a x b) says on which hand the ray passes the
 * edge from a to b. It is inside if all three agree, and two faces round the one that they share
 * alike, so nothing slips between them. The three sum to way . normal. NAN for a miss. */
static double triangle_fraction(const struct model *model, const struct model_triangle *triangle,
                                struct model_ray ray) {
    tc_vec3 corners[3];
    for (int i = 0; i < 3; i++) {
        const float *vertex = model->vertices[triangle->corners[i]];
        corners[i] =
            (tc_vec3){vertex[0] - ray.from.x, vertex[1] - ray.from.y, vertex[2] - ray.from.z};
    }
    double a = dot(ray.way, cross(corners[1], corners[2]));
    double b = dot(ray.way, cross(corners[2], corners[0]));
    double c = dot(ray.way, cross(corners[0], corners[1]));
    bool is_inside = tc_min(a, tc_min(b, c)) >= 0 || tc_max(a, tc_max(b, c)) <= 0;
    return is_inside ? dot(corners[0], cross(corners[1], corners[2])) / (a + b + c) : NAN;
}

static tc_vec3 normal_against(const struct model_triangle *triangle, mat3 turn, tc_vec3 way) {
    vec3 normal = {triangle->normal[0], triangle->normal[1], triangle->normal[2]};
    glm_vec3_scale(normal, dot(widened(normal), way) > 0 ? -1 : 1, normal);
    glm_mat3_mulv(turn, normal, normal);
    return widened(normal);
}

static bool meet_object(struct picking *picking, const tc_polygon_object *object) {
    struct ray *ray = &picking->ray;
    if (object->model < 0 || object->model >= ray->level->world->model_count) {
        return false;
    }
    const struct model *model = &ray->level->world->models[object->model];
    double scale = scale_or_one(object->scale);
    tc_vec2 middle = tc_vec2_under(object->position);
    tc_vec2 nearest = tc_vec2_nearest_on(ray->from, ray_point(ray, ray->hit.fraction), middle);
    if (!(tc_vec2_distance(nearest, middle) <= model->radius * scale)) {
        return false;
    }
    mat3 turn;
    object_turn(object, turn);
    tc_vec3 from =
        tc_vec3_over(tc_vec2_between(middle, ray->from), ray->from_z - object->position.z);
    struct model_ray own = {into_model(turn, scale, from),
                            into_model(turn, scale, tc_vec3_over(ray->way, ray->rise))};
    bool is_met = false;
    for (int i = 0; i < model->triangle_count; i++) {
        const struct model_triangle *triangle = &model->triangles[i];
        double fraction = triangle_fraction(model, triangle, own);
        is_met |= fraction > 0 && ray_stop(ray, fraction, normal_against(triangle, turn, own.way));
    }
    return is_met;
}

/* ---- Things ---- */

static bool meet_thing(struct picking *picking, const tc_thing *thing, tc_vec3 at) {
    if (thing->sprite == TC_NONE && thing->model == TC_NONE) {
        tc_body_size body = picking->ray.level->world->info.body;
        tc_vec2 size = {2 * (thing->radius > 0 ? thing->radius : body.radius), body.height};
        struct board_crossing crossing;
        return crosses_board(picking, at, size, &crossing) &&
               stop_on_board(picking, crossing.fraction);
    }
    tc_sprite sprite = thing_as_sprite(thing, at, picking->time);
    tc_polygon_object object = thing_as_object(thing, at);
    bool is_sprite_met = meet_sprite(picking, &sprite);
    return meet_object(picking, &object) || is_sprite_met;
}

static void meet_scenery_item(void *context, int item, tc_vec3 foot) {
    struct picking *picking = context;
    if (meet_thing(picking, &picking->ray.level->world->scenery->items[item], foot)) {
        picking->ray.hit.scenery = item;
    }
}

static void meet_level(struct picking *picking, bool only_decorations) {
    const tc_level_info *info = &picking->ray.level->world->info;
    ray_visit_scenery(&picking->ray, meet_scenery_item, picking);
    for (int i = 0; i < info->thing_count; i++) {
        const tc_thing *thing = &info->things[i];
        if ((!only_decorations || thing_is_decoration(thing)) &&
            meet_thing(picking, thing, thing->position)) {
            picking->pick.thing = i;
        }
    }
}

static struct picking picking_start(const tc_level *level, tc_vec3 from, tc_vec3 to,
                                    tc_trace_mode mode) {
    struct picking picking = {.pick = NOTHING};
    ray_aim(&picking.ray, level, from, to, mode);
    picking.forward = tc_vec2_unit(picking.ray.way);
    picking.ray.passes_figures = true;
    ray_meet_all(&picking.ray);
    return picking;
}

static tc_pick picking_result(struct picking *picking) {
    picking->pick.hit = ray_result(&picking->ray);
    return picking->pick;
}

tc_pick tc_level_pick(const tc_level *level, tc_vec3 from, tc_vec3 to, tc_trace_mode mode) {
    struct picking picking = picking_start(level, from, to, mode);
    meet_level(&picking, false);
    return picking_result(&picking);
}

tc_pick tc_frame_pick(const tc_frame *frame, tc_vec3 from, tc_vec3 to, tc_trace_mode mode) {
    struct picking picking = picking_start(frame->level, from, to, mode);
    picking.time = frame->time;
    tc_vec3 eye = frame->camera.position;
    double yaw = frame->camera.yaw * GLM_PI / 180;
    tc_vec2 ahead = {cos(yaw), sin(yaw)};
    if (from.x == eye.x && from.y == eye.y && from.z == eye.z &&
        tc_camera_project(&frame->camera, 1, 1, to).z > 0) {
        picking.forward = ahead;
    }
    meet_level(&picking, true);
    for (int i = 0; i < frame->sprite_count; i++) {
        if (meet_sprite(&picking, &frame->sprites[i])) {
            picking.pick = NOTHING;
            picking.pick.sprite = i;
        }
    }
    for (int i = 0; i < frame->object_count; i++) {
        if (meet_object(&picking, &frame->objects[i])) {
            picking.pick = NOTHING;
            picking.pick.object = i;
        }
    }
    return picking_result(&picking);
}
