#include "view/placing.h"

#include <math.h>

#include <cglm/util.h>

#include "art/palette/palette.h"
#include "view/pose.h"

static const float FULL_TURN = 360;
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

void place_sprite(struct thing_list *list, const struct view *view, const tc_sprite *sprite) {
    struct billboard board = project_point(view, sprite->position);
    if (board.nearness == 0 || sprite->sprite < 0 || sprite->sprite >= view->world->sprite_count) {
        return;
    }
    const struct sprite *art = &view->world->sprites[sprite->sprite];
    float scale = scale_or_one(sprite->scale) * board.nearness;
    board.width = art->width * scale * view->focal_x;
    board.height = art->height * scale * view->focal_y;
    board.left -= board.width / 2;
    board.top -= board.height;
    if (board.left > (float)view->picture->width || board.left + board.width < 0) {
        return;
    }
    board.texture = sprite_texture(art, sprite, point_of(view->eye));
    board.darkness = sprite->darkness;
    board.place[0] = (float)sprite->position.x;
    board.place[1] = (float)sprite->position.y;
    board.place[2] = (float)sprite->position.z;
    board.glows = art->glows || sprite->glows;
    add_billboard(list, view, board);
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
    ground.z = shadow_room(view, ground).ground_z;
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
    board.colour = view->world->palette->inverse[colour_cell(particle->colour)];
    board.glows = true;
    add_billboard(list, view, board);
    if (particle->shadow) {
        place_particle_shadow(list, view, particle);
    }
}

/* By the corners of the square round the model's bounding sphere. */
static struct listed_object bounds_of(const struct view *view, tc_vec3 position, float radius) {
    struct view_point point = view_point_of(view, position.x, position.y);
    float most = 1 / fmaxf((float)point.depth - radius, THING_NEAR_DEPTH);
    float least = 1 / ((float)point.depth + radius);
    float left = ((float)point.across - radius) * view->focal_x;
    float right = ((float)point.across + radius) * view->focal_x;
    int width = view->picture->width;
    return (struct listed_object){
        .first_column = pixel_after(view->centre_x + left * (left < 0 ? most : least) - 1, width),
        .end_column = pixel_after(view->centre_x + right * (right > 0 ? most : least) + 1, width),
        .most_nearness = most,
    };
}

void place_object(struct thing_list *list, const struct view *view,
                  const tc_polygon_object *object) {
    if (object->model < 0 || object->model >= view->world->model_count ||
        list->object_count == MAX_THINGS_IN_VIEW) {
        return;
    }
    float scale = scale_or_one(object->scale);
    float radius = view->world->models[object->model].radius * scale;
    if (!place_is_in_view(view, object->position.x, object->position.y, radius) ||
        !(fabs(object->position.z) + radius < MAX_THING_HEIGHT) ||
        !isfinite(object->yaw + object->pitch + object->roll)) {
        return;
    }
    struct listed_object listed = bounds_of(view, object->position, radius);
    listed.object = *object;
    listed.object.scale = scale;
    listed.object.shadow &= radius * view->focal_x * listed.most_nearness > LEAST_SHADOW_PIXELS;
    list->objects[list->object_count++] = listed;
}
