#include "view/view.h"

#include <math.h>
#include <string.h>

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;
static const double FULL_TURN = 360;
static const double MAX_PITCH = 90;
static const double MIN_FOV = 1;
static const double MAX_FOV = 179;
static const double MAX_COORDINATE = 1e6;
static const double DEFAULT_ASPECT = 16.0 / 9;

/* Maps and cameras are full of round numbers, and an eye exactly on an edge is in neither of the
 * spaces beside it. This much off, which no picture shows, it is in one. */
static const double EYE_NUDGE[2] = {2.37e-7, 1.83e-7};

/* The part of the view distance at which the fog begins to give way to the sky. */
static const float FADE_START = 0.8F;
static const float LEAST_FOG_SPAN = 0.01F;

static const float LEAST_ROWS_FROM_POLE = 0.125F;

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
double view_focal_length(double fov, int width, int height) {
    if (fov > 0) {
        return width / 2.0 / tan(fov / 2 * RADIANS_PER_DEGREE);
    }
    return fmin(width, height * DEFAULT_ASPECT) / 2;
}

static void set_camera(struct view *view, const tc_camera *camera) {
    view->eye[0] = camera->position.x + EYE_NUDGE[0];
    view->eye[1] = camera->position.y + EYE_NUDGE[1];
    view->eye[2] = (float)camera->position.z;
    view->heading[0] = cos(camera->yaw * RADIANS_PER_DEGREE);
    view->heading[1] = sin(camera->yaw * RADIANS_PER_DEGREE);
    float east = (float)view->heading[0];
    float south = (float)view->heading[1];
    float level = (float)cos(camera->pitch * RADIANS_PER_DEGREE);
    float up = (float)sin(camera->pitch * RADIANS_PER_DEGREE);
    const float axes[3][3] = {[CAMERA_RIGHT] = {-south, east, 0},
                              [CAMERA_DOWN] = {east * up, south * up, -level},
                              [CAMERA_AHEAD] = {east * level, south * level, up}};
    memcpy(view->axes, axes, sizeof axes);
}

/* From 0 at a part `start` of the view distance to 1 at all of it. */
static struct ramp ramp_from(float start, float view_distance) {
    float span = fmaxf(1 - start, LEAST_FOG_SPAN);
    const float margin = 1.01F;
    return (struct ramp){.at_eye = -start / span,
                         .per_unit = 1 / (span * view_distance),
                         .clear_nearness = start > 0 ? margin / (start * view_distance) : INFINITY};
}

static void set_air(struct view *view, const struct atmosphere *air) {
    bool lit = view_is_lit(view);
    const struct ramp none = {0};
    view->least_sight_nearness = 1 / air->view_distance;
    view->dimming = lit ? air->dimming : 0;
    view->dimming_distance = air->dimming_distance;
    view->fog = lit ? ramp_from(air->fog_start, air->view_distance) : none;
    view->fade = lit ? ramp_from(fmaxf(air->fog_start, FADE_START), air->view_distance) : none;
}

static float slope_of(double elevation) {
    const double steepest = 89.999;
    return (float)(fabs(elevation) > steepest ? copysign(INFINITY, elevation)
                                              : tan(elevation * RADIANS_PER_DEGREE));
}

struct attitude view_begin(struct view *view, const tc_frame *frame, int width, int height) {
    tc_camera camera = view_tame_camera(frame->camera);
    view->frame = frame;
    view->level = frame->level;
    view->world = frame->level->world;
    view->mode = frame->mode;
    view->time = frame->time;
    view->lights = NULL;
    set_camera(view, &camera);
    set_air(view, &view->world->atmosphere);
    view->sky_slopes[0] = slope_of(view->world->sky_picture.top);
    view->sky_slopes[1] = slope_of(view->world->sky_picture.bottom);
    return (struct attitude){camera.pitch, camera.roll,
                             view_focal_length(camera.fov, width, height)};
}

struct view view_from_point(const struct view *other, tc_vec3 point, float distance) {
    struct view view = {
        .level = other->level, .world = other->world, .least_sight_nearness = 1 / distance};
    set_camera(&view, &(tc_camera){.position = point});
    return view;
}

static int table_length(int rows) {
    return whole_blocks(rows, RUN_ROWS) + 2 * RUN_ROWS;
}

bool view_allocate(struct view *view, struct arena *arena, int rows) {
    view->row_drops = ARENA_NEW(arena, float, table_length(rows));
    view->row_scales = ARENA_NEW(arena, float, table_length(rows));
    view->dithers = ARENA_NEW(arena, struct dithers, 1);
    if (view->dithers) {
        dithers_fill(view->dithers);
    }
    return view->row_drops && view->row_scales && view->dithers;
}

static void fill_rows(struct view *view) {
    const struct projection own = view->projection;
    float least = view->least_scale;
    int count = table_length(view->picture->height);
    for (int row = 0; row < count; row++) {
        float down = (float)row + (0.5F - own.centre_y);
        float scale = own.cosine + down * (own.sine / own.focal);
        scale = scale > least ? scale : least;
        view->row_scales[row] = scale;
        view->row_drops[row] = (own.cosine * down - own.sine * own.focal) / scale;
    }
    float most = fmaxf(view->row_scales[0], view->row_scales[view->picture->height - 1]);
    view->far_nearness = view->least_sight_nearness / most;
}

static void choose_dither(struct view *view) {
    bool is_noisy =
        view_is_lit(view) && (view->is_pitched || view->projection.drop_per_tangent != 0);
    view->dither = view_is_lit(view) ? view->dithers->ordered : view->dithers->rounding;
    view->dither = is_noisy ? view->dithers->noise : view->dither;
    view->dither_mask = is_noisy ? DITHER_TILES - 1 : 0;
}

void view_turn_to(struct view *view, const struct chunky *picture) {
    const struct projection *projection = &picture->projection;
    const double *turn = projection->heading;
    view->picture = picture;
    view->projection = *projection;
    view->is_pitched = projection->sine != 0;
    view->forward[0] = view->heading[0] * turn[0] - view->heading[1] * turn[1];
    view->forward[1] = view->heading[1] * turn[0] + view->heading[0] * turn[1];
    view->least_scale = LEAST_ROWS_FROM_POLE * fabsf(projection->sine) / projection->focal;
    view->far_nearness = view->least_sight_nearness;
    if (view->row_drops) {
        fill_rows(view);
        choose_dither(view);
    }
}

int cycle_step(double amount, float rate, int count) {
    double turns = amount * rate / count;
    int step = isfinite(turns) ? (int)((turns - floor(turns)) * count) : 0;
    return step < count ? step : 0;
}
