#include "render/placing.h"

#include <math.h>

#include <cglm/affine.h>
#include <cglm/mat3.h>

#include <tiltcast/world.h>

#include "video/colour.h"

static const float FULL_TURN = 360;
static const double MAX_HEIGHT = 1e6;
/* A thing's origin may be this far into the ground that takes its shadow. */
static const double GROUND_SLACK = 0.1;
static const float LEAST_SHADOW_PIXELS = 1;

/* The first pixel whose centre is past `place`, within 0 to `size`. */
static int pixel_after(float place, int size) {
    return place > 0 ? (int)((place < (float)size ? place : (float)size) + 0.5F) : 0;
}

bool place_is_in_view(const struct view *view, double x, double y, double radius) {
    struct view_point point = view_point_of(view, x, y);
    double widest = (view->centre_x + CHUNKY_BLOCK_COLUMNS) * (point.depth + radius);
    return (point.depth - radius) * view->far_nearness < 1 &&
           (fabs(point.across) - radius) * view->focal_x < widest;
}

static void add_billboard(struct thing_list *list, const struct view *view,
                          struct billboard board) {
    board.first_column = pixel_after(board.left, view->picture->width);
    board.end_column = pixel_after(board.left + board.width, view->picture->width);
    board.first_row = pixel_after(board.top, view->picture->height);
    board.end_row = pixel_after(board.top + board.height, view->picture->height);
    if (board.first_column < board.end_column && board.first_row < board.end_row &&
        list->billboard_count < MAX_THINGS_IN_VIEW) {
        list->billboards[list->billboard_count++] = board;
    }
}

/* A billboard of no size at a point; its nearness is 0 if the point is too near or too far. */
static struct billboard project_point(const struct view *view, tc_vec3 position) {
    struct view_point point = view_point_of(view, position.x, position.y);
    if (!(point.depth > THING_NEAR_DEPTH && point.depth * view->far_nearness < 1)) {
        return (struct billboard){0};
    }
    float nearness = 1 / (float)point.depth;
    return (struct billboard){
        .left = view->centre_x + (float)point.across * view->focal_x * nearness,
        .top = view->horizon_row - (float)(position.z - view->eye[2]) * view->focal_y * nearness,
        .nearness = nearness,
    };
}

static int facing_direction(const struct view *view, const tc_sprite *sprite, int count) {
    if (count == 1) {
        return 0;
    }
    float to_eye = glm_deg(atan2f((float)(view->eye[1] - sprite->position.y),
                                  (float)(view->eye[0] - sprite->position.x)));
    return view_animation_frame((to_eye - sprite->yaw) / FULL_TURN * (float)count + 0.5F, 1, count);
}

static float scale_or_one(float scale) {
    return scale > 0 ? scale : 1;
}

void place_sprite(struct thing_list *list, const struct view *view, const tc_sprite *sprite) {
    struct billboard board = project_point(view, sprite->position);
    if (board.nearness == 0 || sprite->sprite < 0 || sprite->sprite >= view->level->sprite_count) {
        return;
    }
    const struct sprite *art = &view->level->sprites[sprite->sprite];
    float scale = scale_or_one(sprite->scale) * board.nearness;
    board.width = art->width * scale * view->focal_x;
    board.height = art->height * scale * view->focal_y;
    board.left -= board.width / 2;
    board.top -= board.height;
    if (board.left > (float)view->picture->width || board.left + board.width < 0) {
        return;
    }
    int frame = art->frame_count > 1
                    ? view_animation_frame(sprite->time, art->frames_per_second, art->frame_count)
                    : 0;
    board.texture = &art->pictures[frame * art->direction_count +
                                   facing_direction(view, sprite, art->direction_count)];
    board.light = 1 - sprite->darkness;
    board.glows = art->glows;
    add_billboard(list, view, board);
}

/* The height of the ground that would take a shadow, or -INFINITY. */
static double shadow_ground_z(const struct view *view, tc_vec3 position) {
    if (!view_is_lit(view) || !(fabs(position.z) < MAX_HEIGHT)) {
        return -INFINITY;
    }
    position.z += GROUND_SLACK;
    return tc_point_room(view->level, position).ground_z;
}

/* Centres a dot of at least a pixel on a projected point. */
static struct billboard dot_at(const struct view *view, struct billboard board, float width,
                               float height) {
    board.width = fmaxf(width * view->focal_x * board.nearness, 1);
    board.height = fmaxf(height * view->focal_y * board.nearness, 1);
    board.left -= board.width / 2;
    board.top -= board.height / 2;
    return board;
}

static void place_particle_shadow(struct thing_list *list, const struct view *view,
                                  const tc_particle *particle) {
    tc_vec3 ground = particle->position;
    ground.z = shadow_ground_z(view, ground);
    if (isfinite(ground.z)) {
        struct billboard board = project_point(view, ground);
        float foreshortening = (float)(view->eye[2] - ground.z) * board.nearness;
        board = dot_at(view, board, particle->size, particle->size * foreshortening);
        board.is_shadow = true;
        add_billboard(list, view, board);
    }
}

void place_particle(struct thing_list *list, const struct view *view, const tc_particle *particle) {
    struct billboard board = project_point(view, particle->position);
    if (board.nearness == 0 ||
        !place_is_in_view(view, particle->position.x, particle->position.y, particle->size)) {
        return;
    }
    board = dot_at(view, board, particle->size, particle->size);
    board.colour = view->level->palette->inverse[colour_cell(particle->colour)];
    board.glows = true;
    add_billboard(list, view, board);
    if (particle->shadow) {
        place_particle_shadow(list, view, particle);
    }
}

/* The columns of the result are the model's axes in the level's. In those axes a turn about y
 * lowers the nose, and a turn about x leans the top to the left. */
static void turn_of(const tc_polygon_object *object, mat3 turn) {
    mat4 matrix = GLM_MAT4_IDENTITY_INIT;
    glm_rotate_z(matrix, glm_rad(object->yaw), matrix);
    if (object->pitch != 0 || object->roll != 0) {
        glm_rotate_y(matrix, -glm_rad(object->pitch), matrix);
        glm_rotate_x(matrix, glm_rad(object->roll), matrix);
    }
    glm_mat4_pick3(matrix, turn);
}

static void set_axes(struct placed_model *placed, const struct view *view,
                     const tc_polygon_object *object) {
    float scale = scale_or_one(object->scale);
    float forward_x = (float)view->forward[0] * scale;
    float forward_y = (float)view->forward[1] * scale;
    mat3 to_eye = {{-forward_y, forward_x, 0}, {forward_x, forward_y, 0}, {0, 0, scale}};
    mat3 turn;
    turn_of(object, turn);
    glm_mat3_mul(to_eye, turn, placed->axes);
    for (int axis = 0; axis < 3; axis++) {
        placed->east[axis] = turn[axis][0];
        placed->up[axis] = turn[axis][2];
    }
}

/* By the corners of the square round the model's bounding sphere. */
static void set_columns(struct placed_model *placed, const struct view *view, float radius) {
    float most = 1 / fmaxf(placed->origin[EYE_DEPTH] - radius, THING_NEAR_DEPTH);
    float least = 1 / (placed->origin[EYE_DEPTH] + radius);
    float left = (placed->origin[EYE_ACROSS] - radius) * view->focal_x;
    float right = (placed->origin[EYE_ACROSS] + radius) * view->focal_x;
    int width = view->picture->width;
    placed->most_nearness = most;
    placed->first_column =
        pixel_after(view->centre_x + left * (left < 0 ? most : least) - 1, width);
    placed->end_column =
        pixel_after(view->centre_x + right * (right > 0 ? most : least) + 1, width);
}

static void set_shadow(struct placed_model *placed, const struct view *view, tc_vec3 position) {
    double ground_z = shadow_ground_z(view, position);
    if (isfinite(ground_z)) {
        double land_z = tc_landscape_height(view->level, position.x, position.y);
        placed->shadow =
            fabs(ground_z - land_z) < THING_NEAR_DEPTH ? SHADOW_ON_LAND : SHADOW_ON_LEVEL;
        placed->ground_height = (float)(ground_z - view->eye[2]);
    }
}

void place_object(struct thing_list *list, const struct view *view,
                  const tc_polygon_object *object) {
    if (object->model < 0 || object->model >= view->level->model_count ||
        list->model_count == MAX_THINGS_IN_VIEW) {
        return;
    }
    const struct model *model = &view->level->models[object->model];
    float radius = model->radius * scale_or_one(object->scale);
    if (!place_is_in_view(view, object->position.x, object->position.y, radius) ||
        !(fabs(object->position.z) + radius < MAX_HEIGHT) ||
        !isfinite(object->yaw + object->pitch + object->roll)) {
        return;
    }
    struct view_point point = view_point_of(view, object->position.x, object->position.y);
    struct placed_model *placed = &list->models[list->model_count++];
    *placed = (struct placed_model){
        .model = model,
        .origin = {(float)point.across, (float)point.depth,
                   (float)(object->position.z - view->eye[2])},
        .light = 1 - object->darkness,
    };
    set_axes(placed, view, object);
    set_columns(placed, view, radius);
    if (object->shadow && radius * view->focal_x * placed->most_nearness > LEAST_SHADOW_PIXELS) {
        set_shadow(placed, view, object->position);
    }
}
