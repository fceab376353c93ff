#include "reference/tracer.h"

#include <math.h>
#include <stdlib.h>

#include "reference/shading.h"
#include "support/testing.h"

static const double RADIANS = M_PI / 180;

/* How far, in pixels, a pixel may be from the point that it shows. Level, only rounding moves it.
 * The tilt is a rotation to within a pixel and a half. */
static const double LEVEL_REACH = 0.25;
static const double TILTED_REACH = 1.5;

/* Level surfaces take one mip level and shade for 4 rows of 16 columns. A tilted view is drawn with
 * pixels that are up to the root of 2 wider or narrower than the frame's. */
static const double LEVEL_ROWS = 1.5;
static const double TILTED_ROWS = 2.5;
static const double LEVEL_STEP_FACTOR = 1.1;
static const double TILTED_STEP_FACTOR = 1.5;

/* Things keep 16 bits of depth, so of two faces that are closer than this part, either may show. */
static const double DEPTH_PRECISION = 1.0 / (1 << 14);

/* Beyond this part of the view distance, and within the fog, pixels may give way to the gradient.
 */
static const double FADE_START = 0.8;

/* The greatest shares of one picture that may use the allowances. The busiest of over a thousand
 * small views need half to four fifths of these, and the usual view a fifth or less. */
static const double MOST_MOVED_LEVEL = 0.01;
static const double MOST_MOVED_TILTED = 0.18;
static const double MOST_SHADED_UNLIT = 0.07;
static const double MOST_SHADED_LIT = 0.2;

/* Points from the middle of a search to its edge. */
enum { FINEST_SEARCH = 256, ROW_TRIES = 8, EDGE_ON_ROW_TRIES = 64 };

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
    double focal = tracer->width / 2.0 / tan(camera->fov / 2 * RADIANS);
    double screen_right = x - tracer->width / 2.0;
    double screen_down = y - tracer->height / 2.0;
    double roll = camera->roll * RADIANS;
    double right = (screen_right * cos(roll) + screen_down * sin(roll)) / focal;
    double down = (screen_down * cos(roll) - screen_right * sin(roll)) / focal;
    ray->focal = focal;
    ray->from[0] = camera->position.x;
    ray->from[1] = camera->position.y;
    ray->from[2] = camera->position.z;
    ray->forward[0] = cos(camera->yaw * RADIANS);
    ray->forward[1] = sin(camera->yaw * RADIANS);
    ray->along[0] = ray->forward[0] - ray->forward[1] * right;
    ray->along[1] = ray->forward[1] + ray->forward[0] * right;
    ray->along[2] = tan(camera->pitch * RADIANS) - down;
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
    ray->solid = (struct hit){.kind = HIT_NOTHING, .depth = level->world->atmosphere.view_distance};
    ray->second = ray->solid;
    ray->veil_count = 0;
    aim(tracer, x, y, ray);
    trace_cells(ray, &level->world->grid, RANK_GRID);
    trace_cells(ray, &level->world->painted, RANK_PAINTED);
    trace_blocks(ray);
    trace_sectors(ray);
    trace_walls(ray);
    trace_landscape(ray, tracer->survey);
    trace_things(ray, tracer->frame);
    sort_veils(ray);
}

static uint32_t colour_of(const struct tracer *tracer, const struct ray *ray,
                          struct liberty liberty) {
    return ray->level->world->palette->colours[shade_ray(ray, tracer->frame, liberty)];
}

uint32_t tracer_pixel(struct tracer *tracer, int x, int y) {
    struct ray ray;
    tracer_cast(tracer, x + 0.5, y + 0.5, &ray);
    return colour_of(tracer, &ray, (struct liberty){.step_factor = 1});
}

static bool is_tilted(const struct tracer *tracer) {
    return tracer->frame->camera.roll != 0;
}

static bool rounding_allows(const struct tracer *tracer, const struct ray *ray,
                            struct liberty liberty, uint32_t colour) {
    for (int corner = 0; corner < 4; corner++) {
        liberty.slip[0] = corner & 1 ? 1 : -1;
        liberty.slip[1] = corner & 2 ? 1 : -1;
        if (colour_of(tracer, ray, liberty) == colour) {
            return true;
        }
    }
    return false;
}

static bool shading_allows(const struct tracer *tracer, const struct ray *ray, uint32_t colour) {
    double rows = is_tilted(tracer) ? TILTED_ROWS : LEVEL_ROWS;
    double factor = is_tilted(tracer) ? TILTED_STEP_FACTOR : LEVEL_STEP_FACTOR;
    const double factors[] = {1, factor, 1 / factor};
    /* Near a plane's horizon the shades change within a part of a row. */
    bool is_edge_on = fabs(ray_rise_over(ray, &ray->solid)) * ray->focal < 2 * rows;
    int tries = is_edge_on ? EDGE_ON_ROW_TRIES : ROW_TRIES;
    int last_try = ray->solid.kind == HIT_LEVEL ? tries : 0;
    for (int f = 0; f < COUNT_OF(factors); f++) {
        for (int r = -last_try; r <= last_try; r++) {
            struct liberty liberty = {.rows = rows * r / tries, .step_factor = factors[f]};
            if (rounding_allows(tracer, ray, liberty, colour)) {
                return true;
            }
        }
    }
    return false;
}

/* A tile fades as a whole, by its far edge, and a level surface by the row that it is judged at. */
static double fading_depth(const struct tracer *tracer, const struct ray *ray,
                           const struct hit *hit) {
    if (hit->kind == HIT_LEVEL) {
        double rows = fabs(ray_rise_over(ray, hit)) * ray->focal;
        return hit->depth * rows / fmax(rows - (is_tilted(tracer) ? TILTED_ROWS : LEVEL_ROWS), 0);
    }
    return hit->kind == HIT_LAND ? hit->shading_depth + M_SQRT1_2 : hit->depth;
}

/* Takes away the farthest surface that is left, if it may have faded. */
static bool fade_farthest(const struct tracer *tracer, struct ray *ray) {
    const struct atmosphere *air = &ray->level->world->atmosphere;
    struct hit *hit = &ray->solid;
    for (int i = 0; i < ray->veil_count && hit->kind == HIT_NOTHING; i++) {
        hit = &ray->veils[i];
    }
    if (tracer->frame->mode == TC_VIEW_UNLIT || hit->kind == HIT_NOTHING ||
        fading_depth(tracer, ray, hit) < fmax(FADE_START, air->fog_start) * air->view_distance) {
        return false;
    }
    hit->kind = HIT_NOTHING;
    return true;
}

static bool second_allows(const struct tracer *tracer, const struct ray *ray, uint32_t colour) {
    if ((ray->solid.kind != HIT_COLOUR && ray->second.kind != HIT_COLOUR) ||
        ray->second.depth > ray->solid.depth * (1 + DEPTH_PRECISION)) {
        return false;
    }
    struct ray other = *ray;
    other.solid = ray->second;
    return shading_allows(tracer, &other, colour);
}

static bool point_allows(struct tracer *tracer, double x, double y, uint32_t colour) {
    struct ray ray;
    tracer_cast(tracer, x, y, &ray);
    if (second_allows(tracer, &ray, colour)) {
        return true;
    }
    while (!shading_allows(tracer, &ray, colour)) {
        if (!fade_farthest(tracer, &ray)) {
            return false;
        }
    }
    return true;
}

/* Searches ever finer lattices, since the right point may lie in a sliver. */
enum verdict tracer_judge(struct tracer *tracer, int x, int y, uint32_t colour) {
    double reach = is_tilted(tracer) ? TILTED_REACH : LEVEL_REACH;
    if (tracer_pixel(tracer, x, y) == colour) {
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
    bool is_lit = tracer->frame->mode != TC_VIEW_UNLIT;
    if (shaded > (is_lit ? MOST_SHADED_LIT : MOST_SHADED_UNLIT) ||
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
