#include "view/view.h"

#include <math.h>

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;
static const double FULL_TURN = 360;
static const double MAX_PITCH = 80;
static const double MIN_FOV = 1;
static const double MAX_FOV = 179;
static const double MAX_COORDINATE = 1e6;
static const double DEFAULT_ASPECT = 16.0 / 9;

/* Maps and cameras are full of round numbers, and an eye exactly on an edge is in neither of the
 * spaces beside it. This much off, which no picture shows, it is in one. */
static const double EYE_NUDGE[2] = {2.37e-7, 1.83e-7};

/* The part of the view distance at which the fog begins to dither into the gradient. */
static const float FADE_START = 0.8F;
static const float LEAST_FOG_SPAN = 0.01F;

/* Rows at the horizon meet no level plane; they take the reach of this many rows from it. */
static const float LEAST_ROWS_FROM_HORIZON = 1.0F / 64;

static double tame(double value, double limit) {
    return isfinite(value) ? fmax(-limit, fmin(limit, value)) : 0;
}

static double tame_angle(double degrees) {
    return isfinite(degrees) ? fmod(degrees, FULL_TURN) : 0;
}

tc_camera view_tame_camera(tc_camera camera) {
    return (tc_camera){
        .position = {tame(camera.position.x, MAX_COORDINATE),
                     tame(camera.position.y, MAX_COORDINATE),
                     tame(camera.position.z, MAX_COORDINATE)},
        .yaw = tame_angle(camera.yaw),
        .pitch = tame(camera.pitch, MAX_PITCH),
        .roll = tame_angle(camera.roll),
        .fov = camera.fov > 0 ? fmax(MIN_FOV, fmin(MAX_FOV, camera.fov)) : 0,
    };
}

/* By default a frame of 16:9 or narrower sees 90 degrees across, and a wider one sees as much up
 * and down as 16:9 does. */
static double focal_length(double fov, int width, int height) {
    if (fov > 0) {
        return width / 2.0 / tan(fov / 2 * RADIANS_PER_DEGREE);
    }
    return fmin(width, height * DEFAULT_ASPECT) / 2;
}

static void set_camera(struct view *view, const tc_camera *camera, int width, int height) {
    double focal = focal_length(camera->fov, width, height);
    view->eye[0] = camera->position.x + EYE_NUDGE[0];
    view->eye[1] = camera->position.y + EYE_NUDGE[1];
    view->eye[2] = (float)camera->position.z;
    view->forward[0] = cos(camera->yaw * RADIANS_PER_DEGREE);
    view->forward[1] = sin(camera->yaw * RADIANS_PER_DEGREE);
    view->focal_x = (float)(focal * view->picture->scale_x);
    view->focal_y = (float)(focal * view->picture->scale_y);
    view->centre_x = view->picture->centre_x;
    view->horizon_row =
        (float)(view->picture->centre_y + view->focal_y * tan(camera->pitch * RADIANS_PER_DEGREE));
}

/* From 0 at a part `start` of the view distance to `levels` at all of it. */
static struct ramp ramp_from(float start, float view_distance, float levels) {
    float span = fmaxf(1 - start, LEAST_FOG_SPAN);
    return (struct ramp){.at_eye = -start / span * levels,
                         .per_unit = levels / (span * view_distance)};
}

static void set_light(struct view *view, const struct atmosphere *air) {
    bool lit = view_is_lit(view);
    const struct ramp none = {0};
    view->far_nearness = 1 / air->view_distance;
    view->least_light = lit ? 0 : 1;
    view->dimming = lit ? air->dimming : 0;
    view->dimming_distance = air->dimming_distance;
    view->fog = lit ? ramp_from(air->fog_start, air->view_distance, FOG_LEVELS - 1) : none;
    view->fade =
        lit ? ramp_from(fmaxf(air->fog_start, FADE_START), air->view_distance, FADE_LEVELS + 1)
            : none;
    view->first_land_step = lit ? 0 : LAND_UNLIT;
    view->land_steps_per_unit = lit ? LAND_STEPS / air->view_distance : 0;
}

/* Tables run on for a vector of tiles past the picture. */
static int tiles_in(int rows) {
    return (rows + CHUNKY_BLOCK_ROWS) / TILE_ROWS + 1;
}

/* `first` is the place of the first entry, in rows. */
static void fill_reach(const struct view *view, float *table, float first) {
    float focal_y = view->focal_y;
    float horizon_row = view->horizon_row;
    int count = tiles_in(view->picture->height);
    for (int tile = 0; tile < count; tile++) {
        float rows = fabsf(first + (float)(tile * TILE_ROWS) - horizon_row);
        table[tile] = focal_y / (rows > LEAST_ROWS_FROM_HORIZON ? rows : LEAST_ROWS_FROM_HORIZON);
    }
}

bool view_allocate(struct view *view, struct arena *arena, int rows) {
    size_t count = (size_t)tiles_in(rows);
    view->tile_reach = ARENA_NEW(arena, float, (TILE_ROWS + 1) * count);
    for (size_t row = 0; view->tile_reach && row < TILE_ROWS; row++) {
        view->row_reach[row] = view->tile_reach + (row + 1) * count;
    }
    size_t pixels = count * TILE_ROWS;
    view->pixel_centres = ARENA_NEW(arena, float, pixels);
    for (size_t row = 0; view->pixel_centres && row < pixels; row++) {
        view->pixel_centres[row] = (float)row + 0.5F;
    }
    return view->tile_reach && view->pixel_centres;
}

void view_set(struct view *view, const tc_frame *frame, const struct chunky *picture, int width,
              int height) {
    view->level = frame->level;
    view->world = frame->level->world;
    view->picture = picture;
    view->mode = frame->mode;
    view->time = frame->time;
    tc_camera camera = view_tame_camera(frame->camera);
    set_camera(view, &camera, width, height);
    set_light(view, &frame->level->world->atmosphere);

    for (int row = 0; row < TILE_ROWS; row++) {
        fill_reach(view, view->row_reach[row], (float)row + 0.5F);
    }
    fill_reach(view, view->tile_reach, TILE_ROWS / 2.0F);
}

int cycle_step(double amount, float rate, int count) {
    double turns = amount * rate / count;
    int step = isfinite(turns) ? (int)((turns - floor(turns)) * count) : 0;
    return step < count ? step : 0;
}
