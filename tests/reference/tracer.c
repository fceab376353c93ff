#include "reference/tracer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reference/shading.h"
#include "support/testing.h"

static const double RADIANS = M_PI / 180;

/* How far, in pixels, a pixel may be from the point that it shows. Level, only rounding moves it.
 * A roll is a rotation to within a pixel and a half, and a pitch to within 2. */
static const double LEVEL_REACH = 0.25;
static const double ROLLED_REACH = 1.5;
static const double PITCHED_REACH = 2;

/* A plane takes one mip level for 16 columns, and for 8 rows where its distance varies by under 14
 * percent. In frames as small as these, light is sampled on every other row. A tilted view's rows
 * may run either way, and its pixels are up to the root of 2 wider or narrower than the frame's. */
static const struct liberty LEVEL_LIBERTY = {{8, 0}, .light_reach = 2, .step_factor = 1.15};
static const struct liberty TILTED_LIBERTY = {{8, 8}, .light_reach = 3, .step_factor = 1.5};

/* Things keep 16 bits of depth, so of two faces that are closer than this part, either may show. */
static const double DEPTH_PRECISION = 1.0 / (1 << 14);
/* Faces this close count as one, so where they cross, the higher rank may show. */
static const double CREASE_PRECISION = 1e-4;

/* The greatest shares of one picture that may use the allowances. The busiest of 600 small views
 * need up to three quarters of these, and the usual view a fifth or less. */
static const double MOST_MOVED_LEVEL = 0.01;
static const double MOST_MOVED_TILTED = 0.1;
static const double MOST_SHADED_LEVEL = 0.04;
static const double MOST_SHADED_TILTED = 0.15;

/* Points from the middle of a search to its edge. */
enum { FINEST_SEARCH = 256 };

struct tracer *tracer_create(const tc_frame *frame, const struct survey *survey, int width,
                             int height) {
    struct tracer *tracer = calloc(1, sizeof *tracer);
    assert_non_null(tracer);
    tracer->frame = frame;
    tracer->survey = survey;
    tracer->width = width;
    tracer->height = height;
    return tracer;
}

static void aim(const struct tracer *tracer, double x, double y, struct ray *ray) {
    const tc_camera *camera = &tracer->frame->camera;
    double east = cos(camera->yaw * RADIANS);
    double south = sin(camera->yaw * RADIANS);
    double level = cos(camera->pitch * RADIANS);
    double up = sin(camera->pitch * RADIANS);
    double roll[2] = {cos(camera->roll * RADIANS), sin(camera->roll * RADIANS)};
    const double axes[3][3] = {[AXIS_RIGHT] = {-south, east, 0},
                               [AXIS_DOWN] = {east * up, south * up, -level},
                               [AXIS_AHEAD] = {east * level, south * level, up}};
    memcpy(ray->axes, axes, sizeof axes);
    ray->focal = tracer->width / 2.0 / tan(camera->fov / 2 * RADIANS);
    ray->from[0] = camera->position.x;
    ray->from[1] = camera->position.y;
    ray->from[2] = camera->position.z;
    ray->forward[0] = east;
    ray->forward[1] = south;
    double right = (x - tracer->width / 2.0) / ray->focal;
    double down = (y - tracer->height / 2.0) / ray->focal;
    for (int i = 0; i < 3; i++) {
        ray->screen[0][i] = axes[AXIS_RIGHT][i] * roll[0] - axes[AXIS_DOWN][i] * roll[1];
        ray->screen[1][i] = axes[AXIS_RIGHT][i] * roll[1] + axes[AXIS_DOWN][i] * roll[0];
        ray->along[i] = axes[AXIS_AHEAD][i] + ray->screen[0][i] * right + ray->screen[1][i] * down;
    }
}

static int farthest_first(const void *a, const void *b) {
    return (hit_order(a) < hit_order(b)) - (hit_order(a) > hit_order(b));
}

static void sort_veils(struct ray *ray) {
    int kept = 0;
    for (int i = 0; i < ray->veil_count; i++) {
        if (hit_order(&ray->veils[i]) < hit_order(&ray->solid)) {
            ray->veils[kept++] = ray->veils[i];
        }
    }
    ray->veil_count = kept;
    qsort(ray->veils, (size_t)kept, sizeof *ray->veils, farthest_first);
}

void tracer_cast(struct tracer *tracer, double x, double y, struct ray *ray) {
    const tc_level *level = tracer->frame->level;
    ray->level = level;
    ray->survey = tracer->survey;
    ray->solid = (struct hit){.kind = HIT_NOTHING, .depth = level->world->atmosphere.view_distance};
    ray->second = ray->solid;
    ray->veil_count = 0;
    aim(tracer, x, y, ray);
    trace_cells(ray, &level->world->grid, RANK_GRID);
    trace_cells(ray, &level->world->painted, RANK_PAINTED);
    trace_blocks(ray);
    trace_sectors(ray);
    trace_walls(ray);
    trace_landscape(ray, tracer->frame->mode != TC_VIEW_UNLIT);
    trace_things(ray, tracer->frame);
    sort_veils(ray);
}

uint32_t tracer_pixel(struct tracer *tracer, int x, int y) {
    struct ray ray;
    tracer_cast(tracer, x + 0.5, y + 0.5, &ray);
    return ray_colour(&ray, tracer->frame);
}

static bool is_tilted(const struct tracer *tracer) {
    return tracer->frame->camera.roll != 0 || tracer->frame->camera.pitch != 0;
}

static bool shading_allows(const struct tracer *tracer, const struct ray *ray, uint32_t colour) {
    return ray_may_show(ray, tracer->frame, is_tilted(tracer) ? TILTED_LIBERTY : LEVEL_LIBERTY,
                        colour);
}

static bool second_allows(const struct tracer *tracer, const struct ray *ray, uint32_t colour) {
    bool has_thing = ray->solid.kind == HIT_COLOUR || ray->second.kind == HIT_COLOUR;
    bool is_crease = ray->solid.kind != ray->second.kind && ray->second.rank > ray->solid.rank;
    double precision = has_thing ? DEPTH_PRECISION : CREASE_PRECISION;
    if (!(has_thing || is_crease) || ray->second.depth > ray->solid.depth * (1 + precision)) {
        return false;
    }
    struct ray other = *ray;
    other.solid = ray->second;
    return shading_allows(tracer, &other, colour);
}

static bool point_allows(struct tracer *tracer, double x, double y, uint32_t colour) {
    struct ray ray;
    tracer_cast(tracer, x, y, &ray);
    return shading_allows(tracer, &ray, colour) || second_allows(tracer, &ray, colour);
}

/* Searches ever finer lattices, since the right point may lie in a sliver. */
enum verdict tracer_judge(struct tracer *tracer, int x, int y, uint32_t colour) {
    const tc_camera *camera = &tracer->frame->camera;
    double reach = camera->pitch != 0  ? PITCHED_REACH
                   : camera->roll != 0 ? ROLLED_REACH
                                       : LEVEL_REACH;
    struct ray ray;
    tracer_cast(tracer, x + 0.5, y + 0.5, &ray);
    if (ray_may_show(&ray, tracer->frame, (struct liberty){0}, colour)) {
        return VERDICT_EXACT;
    }
    if (point_allows(tracer, x + 0.5, y + 0.5, colour)) {
        return VERDICT_SHADED;
    }
    for (int points = 2; points <= FINEST_SEARCH; points *= 2) {
        for (int j = -points; j <= points; j++) {
            for (int i = -points; i <= points; i++) {
                if (i * i + j * j <= points * points &&
                    point_allows(tracer, x + 0.5 + reach * i / points, y + 0.5 + reach * j / points,
                                 colour)) {
                    return VERDICT_MOVED;
                }
            }
        }
    }
    return VERDICT_WRONG;
}

bool tracer_accepts(const struct tracer *tracer, const int counts[VERDICT_COUNT]) {
    double pixels = (double)tracer->width * tracer->height;
    double shaded = counts[VERDICT_SHADED] / pixels;
    double moved = counts[VERDICT_MOVED] / pixels;
    if (shaded > (is_tilted(tracer) ? MOST_SHADED_TILTED : MOST_SHADED_LEVEL) ||
        moved > (is_tilted(tracer) ? MOST_MOVED_TILTED : MOST_MOVED_LEVEL)) {
        print_error(
            "too many allowances: %.4f of the pixels are shaded otherwise, and %.4f moved\n",
            shaded, moved);
        return false;
    }
    return counts[VERDICT_WRONG] == 0;
}

bool tracer_eye_is_buried(struct tracer *tracer) {
    struct ray ray;
    tracer_cast(tracer, 0.5, 0.5, &ray);
    return ray.solid.depth == 0;
}
