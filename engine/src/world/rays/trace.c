#include "world/bodies/sweep.h"
#include "world/cells/cells.h"
#include "world/rays/ray.h"

enum { MAX_SCENERY_LEGS = 256 }; /* of a block's length each */

static const double PLAINLY_CLEAR = 10 * RAY_WIDTH; /* of a line, whatever the rounding */

static void meet_node(struct ray *ray, const struct ray_targets *targets, int32_t number,
                      double start, double end, tc_vec2 normal);

static void meet_place(struct ray *ray, struct place place, struct stretch stretch) {
    if (!ray_is_plainly_clear(ray, stretch, ray->level->spaces[place.shown])) {
        ray_meet_space(ray, stretch, place.shown);
    }
    if (place.solid != place.shown) {
        ray_meet_space(ray, stretch, place.solid);
    }
}

static inline void meet_side(struct ray *ray, const struct ray_targets *targets, int32_t number,
                             int side, struct stretch stretch) {
    struct place place = targets->places[number][side];
    if (stretch.start > tc_min(stretch.end, ray->hit.fraction)) {
        return;
    }
    if (place.shown == PLACE_UNDECIDED) {
        meet_node(ray, targets, targets->nodes[number].children[side], stretch.start, stretch.end,
                  stretch.normal);
    } else {
        meet_place(ray, place, stretch);
    }
}

/* Each side gets the part of a stretch that comes within RAY_WIDTH of it. The stretch is given in
 * parts, which stay in registers. */
static void meet_node(struct ray *ray, const struct ray_targets *targets, int32_t number,
                      double start, double end, tc_vec2 normal) {
    struct line line = node_line(&targets->nodes[number]);
    double distance = line_distance(line, ray->from);
    double speed = tc_vec2_dot(line.normal, ray->way);
    double at_start = distance + speed * start;
    double at_end = distance + speed * end;
    double clear = PLAINLY_CLEAR * (1 + fabs(distance) + fabs(speed));
    int last_side = at_start < 0;
    if (speed != 0 && tc_min(at_start, at_end) <= clear && tc_max(at_start, at_end) >= -clear) {
        double crossing = -distance / speed;
        double margin = crossing > 0 ? RAY_WIDTH / fabs(speed) : 0;
        last_side = speed < 0;
        if (crossing > 0) {
            meet_side(ray, targets, number, 1 - last_side,
                      (struct stretch){start, tc_min(end, crossing + margin), normal});
        }
        if (crossing - margin > start || crossing == start) {
            start = crossing - margin;
            normal = tc_vec2_scaled(line.normal, last_side ? 1 : -1);
        }
    }
    meet_side(ray, targets, number, last_side, (struct stretch){start, end, normal});
}

static void meet_sheet(struct ray *ray, const struct barrier *sheet) {
    if (ray_passes(ray, sheet->material) || (!sheet->blocks && ray->mode != TC_TRACE_SIGHT)) {
        return;
    }
    struct line line = line_through(sheet->from, sheet->to);
    double speed = tc_vec2_dot(line.normal, ray->way);
    double when = speed != 0 ? -line_distance(line, ray->from) / speed : INFINITY;
    if (when < 0 || when > ray->hit.fraction) {
        return;
    }
    tc_vec2 point = ray_point(ray, when);
    if (tc_vec2_distance(point, tc_vec2_nearest_on(sheet->from, sheet->to, point)) <= RAY_WIDTH) {
        tc_vec2 normal = tc_vec2_scaled(line.normal, speed > 0 ? -1 : 1);
        if (ray_meet_solid(ray, (struct stretch){when, when, normal}, sheet->bottom, sheet->top)) {
            ray_name_material(ray, sheet->material);
        }
    }
}

static bool meet_post(struct ray *ray, tc_vec3 foot, double radius, double top) {
    tc_vec2 start = tc_vec2_between(tc_vec2_under(foot), ray->from);
    tc_vec2 end = tc_vec2_moved(start, ray->way, 1);
    bool starts_inside = tc_vec2_dot(start, start) < radius * radius;
    bool ends_inside = tc_vec2_dot(end, end) < radius * radius;
    struct stretch inside = {
        .start = starts_inside ? 0 : sweep_meet_circle(start, ray->way, radius),
        .end = ends_inside ? 1 : 1 - sweep_meet_circle(end, tc_vec2_scaled(ray->way, -1), radius),
    };
    if (inside.start > inside.end) {
        return false;
    }
    if (!starts_inside) {
        inside.normal = tc_vec2_unit(tc_vec2_moved(start, ray->way, inside.start));
    }
    return ray_meet_solid(ray, inside, foot.z, top);
}

static void meet_barrier(struct ray *ray, const struct barrier *barrier) {
    if (barrier->type == BARRIER_SHEET) {
        meet_sheet(ray, barrier);
    } else if (barrier->type == BARRIER_POST && !ray->passes_figures) {
        meet_post(ray, tc_vec3_over(barrier->from, barrier->bottom), barrier->radius, barrier->top);
    } else if (barrier->type == BARRIER_BLOCK) {
        const struct block *block = &ray->level->blocks[barrier->block];
        struct stretch over = ray_over_box(ray, block_box(block));
        if (over.start <= over.end) {
            ray_meet_space(ray, over, block->space);
        }
    }
}

static void meet_barriers(struct ray *ray, const struct box_tree *tree) {
    const tc_world *world = ray->level->world;
    struct box_search search =
        box_search_along(ray->from, ray_point(ray, ray->hit.fraction), RAY_WIDTH);
    for (int n; (n = box_tree_next(tree, &search)) != TC_NONE;) {
        meet_barrier(ray, &world->barriers[n]);
        search.box = box_grown(box_around(ray->from, ray_point(ray, ray->hit.fraction)), RAY_WIDTH);
    }
}

static void meet_scenery_item(void *context, int item, tc_vec3 foot) {
    struct ray *ray = context;
    const struct scenery *scenery = ray->level->world->scenery;
    const struct scenery_figure *figure = &scenery->figures[item];
    double radius = ray->mode == TC_TRACE_SOLID ? scenery->items[item].radius : figure->radius;
    /* One who stands under a tree can shoot out from there. */
    if (tc_vec2_distance(tc_vec2_under(foot), ray->from) < radius) {
        radius = scenery->items[item].radius;
    }
    if (meet_post(ray, foot, radius, foot.z + figure->height)) {
        ray->hit.scenery = item;
    }
}

void ray_visit_scenery(const struct ray *ray, scenery_visitor *visit, void *context) {
    if (!ray->level->world->scenery) {
        return;
    }
    double leg = SCENERY_BLOCK / tc_max(tc_vec2_length(ray->way), SCENERY_BLOCK);
    for (int i = 0; i < MAX_SCENERY_LEGS && i * leg < ray->hit.fraction; i++) {
        struct box box = box_around(ray_point(ray, i * leg), ray_point(ray, (i + 1) * leg));
        scenery_visit(ray->level, box, visit, context);
    }
}

/* A ray that starts inside a solid met no face, so it is sent straight back. */
static tc_vec3 backwards(const struct ray *ray) {
    double length = sqrt(tc_vec2_dot(ray->way, ray->way) + ray->rise * ray->rise);
    if (length == 0) {
        return (tc_vec3){0, 0, 1};
    }
    return tc_vec3_over(tc_vec2_scaled(ray->way, -1 / length), -ray->rise / length);
}

struct ray_targets ray_targets_of(const tc_world *world) {
    return (struct ray_targets){cells_bounds(&world->grid), cells_bounds(&world->painted),
                                world->bsp.nodes,           world->places,
                                world->barrier_tree,        world->landscape != NULL};
}

static bool goes_on(const struct ray *ray) {
    return !(ray->takes_any_hit && ray->hit.hit && ray->hit.mover == TC_NONE);
}

void ray_meet(struct ray *ray, const struct ray_targets *targets) {
    const tc_world *world = ray->level->world;
    if (!box_is_empty(targets->grid)) {
        ray_meet_cells(ray, &world->grid, &targets->grid);
    }
    if (!box_is_empty(targets->painted) && goes_on(ray)) {
        ray_meet_cells(ray, &world->painted, &targets->painted);
    }
    if (targets->places && goes_on(ray)) {
        meet_node(ray, targets, 0, 0, ray->hit.fraction, (tc_vec2){0, 0});
    }
    if (targets->barriers.node_count > 0 && goes_on(ray)) {
        meet_barriers(ray, &targets->barriers);
    }
    if (targets->has_landscape && goes_on(ray)) {
        ray_meet_landscape(ray);
    }
    if (!ray->passes_figures) {
        ray_visit_scenery(ray, meet_scenery_item, ray);
    }
}

void ray_meet_all(struct ray *ray) {
    struct ray_targets all = ray_targets_of(ray->level->world);
    ray_meet(ray, &all);
}

tc_hit ray_result(const struct ray *ray) {
    tc_hit hit = ray->hit;
    if (hit.hit) {
        hit.point = tc_vec3_over(ray_point(ray, hit.fraction), ray_z(ray, hit.fraction));
        bool has_normal = hit.normal.x != 0 || hit.normal.y != 0 || hit.normal.z != 0;
        hit.normal = has_normal ? hit.normal : backwards(ray);
    }
    return hit;
}

tc_hit tc_trace(const tc_level *level, tc_vec3 from, tc_vec3 to, tc_trace_mode mode) {
    struct ray ray;
    ray_aim(&ray, level, from, to, mode);
    ray_meet_all(&ray);
    return ray_result(&ray);
}
