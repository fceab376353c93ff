#include "view/placing.h"

#include <cglm/cglm.h>
#include <float.h>
#include <math.h>
#include <string.h>
#include <tiltcast/world.h>

#include "light/lamps.h"
#include "view/pose.h"

static const float FULL_TURN = 360;
static const float LEAST_SHADOW_PIXELS = 1;
/* A square that is smaller might fall between the pixels' centres, if it turned with the view. */
static const float LEAST_TURNED_PIXELS = 2;
/* A mark lies on what is within this many units of it, and this part of its size. */
static const float MARK_DEPTH = 0.02F, MARK_DEPTH_PER_SIZE = 0.15F;

/* ---- Light ---- */

struct thing_light thing_light_at(const struct view *view, float darkness, tc_vec3 middle) {
    struct thing_light light = {.ambient = 1};
    if (view_is_lit(view)) {
        light.ambient = darkness == DARKNESS_OF_PLACE ? (float)tc_light_of(view->level, middle)
                                                      : light_clamp(1 - darkness, 0, FLT_MAX);
    }
    if (view->lights) {
        light_of_place(view->frame, middle, light.added);
    }
    return light;
}

static float along_axis(const struct view *view, enum camera_axis axis, tc_vec3 point) {
    const float *way = view->axes[axis];
    return (float)((point.x - view->eye[0]) * way[0] + (point.y - view->eye[1]) * way[1] +
                   (point.z - view->eye[2]) * way[2]);
}

void thing_light_factors(const struct view *view, const struct thing_light *light, tc_vec3 middle,
                         float factors[3]) {
    const float brightest = 2;
    float sight = fmaxf(along_axis(view, CAMERA_AHEAD, middle), 0);
    float dimmed = light->ambient * (1 - view->dimming * sight / (sight + view->dimming_distance));
    for (int c = 0; c < CHANNELS; c++) {
        factors[c] = fminf(light_clamp(dimmed, 0, 1) + light->added[c], brightest);
    }
}

/* ---- Sprites ---- */

static int facing_direction(tc_vec2 eye, const tc_sprite *sprite, int count) {
    if (count == 1) {
        return 0;
    }
    float to_eye =
        glm_deg(atan2f((float)(eye.y - sprite->position.y), (float)(eye.x - sprite->position.x)));
    return cycle_step((to_eye - sprite->yaw) / FULL_TURN * (float)count + 0.5F, 1, count);
}

const struct texture *sprite_texture(const struct sprite *art, const tc_sprite *sprite,
                                     tc_vec2 eye) {
    int frame = art->frame_count > 1
                    ? cycle_step(sprite->time, art->frames_per_second, art->frame_count)
                    : 0;
    return &art->pictures[frame * art->direction_count +
                          facing_direction(eye, sprite, art->direction_count)];
}

static float opacity_of(float clearness) {
    return 1 - light_clamp(clearness, 0, 1);
}

static bool has_sprite(const struct view *view, int sprite) {
    return sprite >= 0 && sprite < view->world->sprite_count;
}

/* Sprites stand in parallel planes, so their distance on the plan puts them in order. */
static void add_board(struct thing_list *list, const struct view *view, const struct board *board) {
    if (list->board_count < MAX_THINGS_IN_VIEW && board->opacity > 0) {
        float distance = (float)fabs((board->middle.x - view->eye[0]) * view->heading[0] +
                                     (board->middle.y - view->eye[1]) * view->heading[1]);
        uint32_t bits = 0;
        memcpy(&bits, &distance, sizeof bits);
        list->order[list->board_count] = (uint64_t)~bits << 32 | (uint32_t)list->board_count;
        list->boards[list->board_count++] = *board;
    }
}

void place_sprite(struct thing_list *list, const struct view *view, const tc_sprite *sprite) {
    if (!has_sprite(view, sprite->sprite)) {
        return;
    }
    const struct sprite *art = &view->world->sprites[sprite->sprite];
    float scale = scale_or_one(sprite->scale);
    struct board board = {.middle = sprite->position,
                          .size = {art->width * scale, art->height * scale},
                          .darkness = sprite->darkness,
                          .opacity = art->opacity * opacity_of(sprite->clearness),
                          .glows = art->glows || sprite->glows,
                          .adds = art->adds};
    board.middle.z += board.size[1] / 2;
    const double *turn = view->projection.heading;
    struct reach reach = {fabsf((float)turn[0]) * board.size[0] / 2,
                          fabsf((float)turn[1]) * board.size[0] / 2, board.size[1] / 2};
    if (extent_of(view, board.middle, reach, &board.extent)) {
        board.texture = sprite_texture(art, sprite, point_of(view->eye));
        add_board(list, view, &board);
    }
}

/* ---- Particles ---- */

/* It is at least a pixel across. False if it is too near or too far. */
static bool shape_dot(const struct view *view, tc_vec3 middle, float size,
                      struct dot_shape *shape) {
    float sight = along_axis(view, CAMERA_AHEAD, middle);
    float nearness = 1 / sight;
    *shape = (struct dot_shape){
        .middle = {along_axis(view, CAMERA_RIGHT, middle) * nearness,
                   along_axis(view, CAMERA_DOWN, middle) * nearness},
        .per_radius = 2 / fmaxf(size * nearness, 1 / view->projection.focal),
        .sight_nearness = nearness,
    };
    return sight > THING_NEAR_DEPTH && nearness > view->least_sight_nearness && isfinite(size);
}

static bool extent_of_dot(const struct view *view, tc_vec3 middle, const struct dot_shape *shape,
                          struct extent *extent) {
    float radius = (float)M_SQRT2 / (shape->per_radius * shape->sight_nearness);
    struct reach reach = reach_all_round(radius);
    reach.depth = view->is_pitched ? radius : 0;
    return extent_of(view, middle, reach, extent);
}

/* A block of the flat picture, `height` times as tall as it is wide. */
static bool find_block(const struct view *view, tc_vec3 middle, float height, struct dot *dot) {
    const struct projection *projection = &view->projection;
    struct view_point point = view_point_of(view, middle.x, middle.y);
    if (!(point.depth > 0)) {
        return false;
    }
    float nearness = 1 / (float)point.depth;
    float scale = dot->shape.sight_nearness / nearness;
    float tangent = (float)point.across * nearness;
    float drop = (float)(view->eye[2] - middle.z) * nearness * projection->focal_y -
                 projection->drop_per_tangent * tangent;
    float x = projection->centre_x + tangent * projection->focal_x;
    float y = projection->centre_y +
              (projection->cosine * drop + projection->sine * projection->focal) * scale;
    float pixels = projection->focal / dot->shape.per_radius;
    float columns = pixels * projection->focal_x * projection->focal_y /
                    (projection->focal * projection->focal * scale);
    float rows = fmaxf(pixels * height, 0.5F);
    dot->extent = (struct extent){pixel_after(x - columns, view->picture->width),
                                  pixel_after(x + columns, view->picture->width),
                                  .least_nearness = nearness, .most_nearness = nearness};
    dot->first_row = pixel_after(y - rows, view->picture->height);
    dot->end_row = pixel_after(y + rows, view->picture->height);
    return dot->extent.first_column < dot->extent.end_column && dot->first_row < dot->end_row;
}

static void add_dot(struct thing_list *list, const struct dot *dot) {
    if (list->dot_count < MAX_THINGS_IN_VIEW) {
        list->dots[list->dot_count++] = *dot;
    }
}

static void place_particle_shadow(struct thing_list *list, const struct view *view,
                                  const tc_particle *particle) {
    tc_vec3 ground = particle->position;
    ground.z = shadow_room(view, ground).ground_z;
    struct dot dot = {.is_shadow = true};
    if (isfinite(ground.z) && shape_dot(view, ground, particle->size, &dot.shape)) {
        float foreshortening = (float)(view->eye[2] - ground.z) * dot.shape.sight_nearness;
        if (find_block(view, ground, fminf(foreshortening, 1), &dot)) {
            add_dot(list, &dot);
        }
    }
}

static uint32_t lit_colour(const struct view *view, const tc_particle *particle) {
    struct thing_light light = thing_light_at(view, DARKNESS_OF_PLACE, particle->position);
    float factors[CHANNELS];
    thing_light_factors(view, &light, particle->position, factors);
    int channels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        float value = (float)colour_channel(particle->colour, c) * factors[c];
        channels[c] = int_min((int)(value + 0.5F), CHANNEL_MAX);
    }
    return colour_pack(channels);
}

static void place_solid_particle(struct thing_list *list, const struct view *view,
                                 const tc_particle *particle, struct dot_shape shape) {
    struct dot dot = {.shape = shape};
    bool is_level = !view->is_pitched && view->projection.drop_per_tangent == 0;
    bool is_small = 2 * view->projection.focal < LEAST_TURNED_PIXELS * shape.per_radius;
    if (is_level || is_small ? find_block(view, particle->position, 1, &dot)
                             : extent_of_dot(view, particle->position, &shape, &dot.extent)) {
        dot.colour = particle->is_lit ? lit_colour(view, particle) : particle->colour & RGB_MASK;
        add_dot(list, &dot);
    }
}

void place_particle(struct thing_list *list, const struct view *view, const tc_particle *particle) {
    struct board board = {.middle = particle->position,
                          .colour = particle->colour,
                          .darkness = DARKNESS_OF_PLACE,
                          .opacity = opacity_of(particle->clearness),
                          .glows = !particle->is_lit,
                          .adds = particle->adds,
                          .is_soft = particle->is_soft};
    if (particle->shadow &&
        extent_may_show(view, particle->position.x, particle->position.y, particle->size)) {
        place_particle_shadow(list, view, particle);
    }
    if (!shape_dot(view, particle->position, particle->size, &board.shape)) {
        return;
    }
    if (board.opacity == 1 && !board.adds && !board.is_soft) {
        place_solid_particle(list, view, particle, board.shape);
    } else if (extent_of_dot(view, particle->position, &board.shape, &board.extent)) {
        add_board(list, view, &board);
    }
}

/* ---- Polygon objects and marks ---- */

void place_object(struct thing_list *list, const struct view *view,
                  const tc_polygon_object *object) {
    if (object->model < 0 || object->model >= view->world->model_count ||
        list->object_count == MAX_THINGS_IN_VIEW) {
        return;
    }
    struct listed_object *listed = &list->objects[list->object_count];
    listed->object = *object;
    listed->object.scale = scale_or_one(object->scale);
    struct object_bounds bounds = object_bounds_of(view, &listed->object);
    struct reach reach = {bounds.girth, bounds.girth,
                          object->shadow ? (float)MAX_THING_HEIGHT : bounds.reach};
    tc_vec3 middle = object->position;
    middle.z += bounds.middle;
    if (fabs(middle.z) + bounds.reach < MAX_THING_HEIGHT &&
        isfinite(object->yaw + object->pitch + object->roll) &&
        extent_of(view, middle, reach, &listed->extent)) {
        float pixels = bounds.girth * view->projection.focal * listed->extent.most_nearness;
        extent_set_drops(&listed->extent, view, (float)(view->eye[2] - middle.z), bounds.reach);
        listed->object.shadow &= pixels > LEAST_SHADOW_PIXELS;
        list->object_count++;
    }
}

/* One who faces the mark has the model's y on the left. */
static void aim_mark(struct listed_mark *listed, const struct view *view, const tc_mark *mark,
                     mat3 turn, const float size[3]) {
    const int columns[3] = {1, 2, 0};
    const float signs[3] = {-1, -1, 1};
    vec3 to_eye = {(float)(view->eye[0] - mark->position.x),
                   (float)(view->eye[1] - mark->position.y),
                   (float)(view->eye[2] - mark->position.z)};
    for (int axis = 0; axis < 3; axis++) {
        glm_vec3_scale(turn[columns[axis]], signs[axis] / size[axis], listed->axes[axis]);
        listed->origin[axis] = glm_vec3_dot(listed->axes[axis], to_eye) + (axis < 2 ? 0.5F : 0);
    }
    glm_vec3_copy(turn[0], listed->normal);
    /* Between the step along it and the step across it, where it is seen at a slant. */
    float sight = fabsf(along_axis(view, CAMERA_AHEAD, mark->position));
    float slant = glm_vec3_norm(to_eye) / (fabsf(glm_vec3_dot(turn[0], to_eye)) + THING_NEAR_DEPTH);
    float step = (float)listed->texture->mips[0].size[0] / size[0] * sight * sqrtf(slant) /
                 view->projection.focal;
    listed->mip = step >= 2 ? int_min(ilogbf(step), listed->texture->mip_count - 1) : 0;
}

static struct reach reach_of_mark(const struct view *view, mat3 turn, const float size[3]) {
    const float halves[3] = {size[2], size[0] / 2, size[1] / 2};
    struct reach reach = {0};
    for (int axis = 0; axis < 3; axis++) {
        struct view_point way = view_way_of(view, turn[axis][0], turn[axis][1]);
        reach.across += fabsf((float)way.across) * halves[axis];
        reach.depth += fabsf((float)way.depth) * halves[axis];
        reach.up += fabsf(turn[axis][2]) * halves[axis];
    }
    return reach;
}

void place_mark(struct thing_list *list, const struct view *view, const tc_mark *mark) {
    if (!has_sprite(view, mark->sprite) || list->mark_count == MAX_MARKS_IN_VIEW ||
        !isfinite(mark->yaw + mark->pitch + mark->roll)) {
        return;
    }
    const struct sprite *art = &view->world->sprites[mark->sprite];
    float scale = scale_or_one(mark->scale);
    float size[3] = {art->width * scale, art->height * scale};
    size[2] = MARK_DEPTH + MARK_DEPTH_PER_SIZE * fminf(size[0], size[1]);
    if (!extent_may_show(view, mark->position.x, mark->position.y, size[0] + size[1] + size[2])) {
        return;
    }
    mat3 turn;
    object_turn(&(tc_polygon_object){.yaw = mark->yaw, .pitch = mark->pitch, .roll = mark->roll},
                turn);
    struct listed_mark *listed = &list->marks[list->mark_count];
    if (extent_of(view, mark->position, reach_of_mark(view, turn, size), &listed->extent)) {
        int frame = cycle_step(mark->time, art->frames_per_second, art->frame_count);
        listed->texture = &art->pictures[(ptrdiff_t)frame * art->direction_count];
        listed->opacity = art->opacity * opacity_of(mark->clearness);
        aim_mark(listed, view, mark, turn, size);
        list->mark_count++;
    }
}
