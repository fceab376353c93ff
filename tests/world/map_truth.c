#include "map_truth.h"

#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

enum { MOST_CUTS = 1024 };

static const double STOREY_FLOOR = 0.25;

/* Where a space's heights count from, and how far down its ground reaches. */
struct site {
    tc_vec2 anchor;
    double z, base_z;
};

static double highest_ceiling(const tc_map_space *space) {
    if (space->room.door) {
        return fmin(space->floor_z + 1, tc_maybe_or(space->top_z, INFINITY));
    }
    return space->ceiling ? tc_maybe_or(space->ceiling_z, 1) : -INFINITY;
}

static double default_top(const tc_map *map) {
    double top = -INFINITY;
    for (int i = 0; i < map->legend.count; i++) {
        top = fmax(top, highest_ceiling(&map->legend.items[i].space));
    }
    for (int i = 0; i < map->sectors.count; i++) {
        top = fmax(top, highest_ceiling(&map->sectors.items[i].space));
    }
    return isinf(top) ? 1 : top;
}

static void add_layer(struct layers *layers, struct incline bottom, struct incline top) {
    assert_true(layers->count < MOST_LAYERS);
    layers->items[layers->count++] = (struct layer){bottom, top, false};
}

static struct incline incline_in(struct site site, double z, tc_vec2 slope) {
    return (struct incline){site.z + z, site.anchor, slope};
}

/* An upper storey's ground is thin if its slope would take it into the storey below. */
static void add_ground(struct layers *layers, struct site site, struct incline top, double rise) {
    bool dips = top.z + fmin(top.slope.x, 0) + fmin(top.slope.y, 0) < site.base_z;
    struct incline bottom = dips ? top : (struct incline){.z = site.base_z};
    bottom.z += rise;
    top.z += rise;
    add_layer(layers, bottom, top);
}

static double lift_rise(const struct truth *truth, const tc_map_room *room, double from_z) {
    return room->lift ? (room->lift->to_z.value - from_z) * truth->position : 0;
}

static void add_space(const struct truth *truth, const tc_map_space *space, struct site site,
                      bool has_wall, struct layers *layers) {
    struct incline top = incline_in(
        site, tc_maybe_or(space->top_z, default_top(&truth->survey->map)), space->top_slope);
    if (has_wall) {
        add_ground(layers, site, top, 0);
    } else if (space->floor) {
        add_ground(layers, site, incline_in(site, space->floor_z, space->floor_slope),
                   lift_rise(truth, &space->room, space->floor_z));
    }
    if (space->room.door) {
        double z = space->floor_z + (highest_ceiling(space) - space->floor_z) * truth->position;
        add_layer(layers, incline_in(site, z, space->floor_slope), top);
    } else if (space->ceiling && !has_wall) {
        add_layer(layers, incline_in(site, highest_ceiling(space), space->ceiling_slope), top);
    }
    for (int i = 0; i < space->slabs.count; i++) {
        const tc_map_slab *slab = &space->slabs.items[i];
        double rise = lift_rise(truth, &slab->room, slab->top_z);
        add_layer(layers, incline_in(site, slab->bottom_z + rise, slab->bottom_slope),
                  incline_in(site, slab->top_z + rise, slab->top_slope));
    }
}

static const tc_map_entry *entry_at(const tc_map *map, const tc_map_grid *grid, tc_vec2 point) {
    bool is_inside =
        point.x >= 0 && point.y >= 0 && point.x < grid->width && point.y < grid->height;
    int cell = is_inside ? grid->cells[(int)point.y * grid->width + (int)point.x] : 0;
    return cell ? &map->legend.items[cell - 1] : NULL;
}

/* Push-walls go one cell east. Returns whether the point's own cell has ground. */
static bool add_grid(const struct truth *truth, const tc_map_grid *grid, struct site site,
                     tc_vec2 point, struct layers *layers) {
    const tc_map *map = &truth->survey->map;
    const tc_map_entry *pushed = entry_at(map, grid, (tc_vec2){point.x - truth->position, point.y});
    if (pushed && pushed->push) {
        assert_true(strcmp(pushed->push->direction, "east") == 0 && pushed->push->distance == 1);
        add_space(truth, &pushed->space, site, true, layers);
    }
    const tc_map_entry *entry = entry_at(map, grid, point);
    if (entry) {
        add_space(truth, &entry->space, site, entry->space.wall && !entry->push, layers);
    }
    return entry && (entry->space.wall || entry->space.floor);
}

/* Returns whether they cut the landscape away. */
static bool add_storeys(const struct truth *truth, tc_vec2 point, struct layers *layers) {
    const tc_map *map = &truth->survey->map;
    struct site site = {{floor(point.x), floor(point.y)}, 0, -INFINITY};
    bool cuts = add_grid(truth, map->storeys.count ? &map->storeys.items[0].grid : &map->grid, site,
                         point, layers);
    for (int i = 1; i < map->storeys.count; i++) {
        double top_below = site.z + default_top(map);
        site.z = tc_maybe_or(map->storeys.items[i].z, top_below + STOREY_FLOOR);
        site.base_z = fmin(top_below, site.z);
        add_grid(truth, &map->storeys.items[i].grid, site, point, layers);
    }
    return cuts;
}

static tc_vec2 ring_point(const tc_map_ring *ring, int index) {
    return ring->outline.items[index % ring->outline.count];
}

static const tc_map_ring *ring_of(const tc_map_sector *sector, int index) {
    return index == 0 ? &sector->ring : &sector->holes.items[index - 1];
}

/* By how many times the ring winds round the point. */
static bool ring_surrounds(const tc_map_ring *ring, tc_vec2 point) {
    int windings = 0;
    for (int i = 0; i < ring->outline.count; i++) {
        tc_vec2 a = tc_vec2_between(point, ring_point(ring, i));
        tc_vec2 b = tc_vec2_between(point, ring_point(ring, i + 1));
        bool passes_east = (a.y > 0) != (b.y > 0) && (tc_vec2_cross(a, b) > 0) == (b.y > 0);
        windings += passes_east ? (b.y > 0 ? 1 : -1) : 0;
    }
    return windings != 0;
}

static void add_sector(const struct truth *truth, tc_vec2 point, struct layers *layers) {
    const tc_map *map = &truth->survey->map;
    const tc_map_sector *innermost = NULL;
    double least_area = INFINITY;
    for (int s = 0; s < map->sectors.count; s++) {
        const tc_map_sector *sector = &map->sectors.items[s];
        bool is_inside = false;
        for (int r = 0; r <= sector->holes.count; r++) {
            is_inside ^= ring_surrounds(ring_of(sector, r), point);
        }
        double area = 0;
        for (int i = 0; is_inside && i < sector->ring.outline.count; i++) {
            area += tc_vec2_cross(ring_point(&sector->ring, i), ring_point(&sector->ring, i + 1));
        }
        if (is_inside && fabs(area) < least_area) {
            least_area = fabs(area);
            innermost = sector;
        }
    }
    if (innermost) {
        struct site site = {ring_point(&innermost->ring, 0), 0, -INFINITY};
        add_space(truth, &innermost->space, site, innermost->space.wall, layers);
    }
}

static void add_land(const struct survey *survey, tc_vec2 point, struct layers *layers) {
    int i = (int)floor(point.x);
    int j = (int)floor(point.y);
    bool is_east = point.x - i > point.y - j;
    double first = survey_corner(survey, i, j).z;
    double middle = survey_corner(survey, i + is_east, j + !is_east).z;
    double last = survey_corner(survey, i + 1, j + 1).z;
    tc_vec2 slope = is_east ? (tc_vec2){middle - first, last - middle}
                            : (tc_vec2){last - middle, middle - first};
    add_layer(layers, (struct incline){.z = -INFINITY}, (struct incline){first, {i, j}, slope});
    layers->items[layers->count - 1].is_land = true;
}

void truth_layers(const struct truth *truth, tc_vec2 point, struct layers *layers) {
    layers->count = 0;
    if (!add_storeys(truth, point, layers) && truth->survey->map.landscape) {
        add_land(truth->survey, point, layers);
    }
    add_sector(truth, point, layers);
}

/* ---- Lines ---- */

/* The fractions of a line between which it stays over the same layers. */
struct cuts {
    double items[MOST_CUTS];
    int count;
};

static void add_cut(struct cuts *cuts, double fraction) {
    assert_true(cuts->count < MOST_CUTS);
    cuts->items[cuts->count] = fraction;
    cuts->count += fraction >= 0 && fraction <= 1;
}

static void cut_at_whole_numbers(struct cuts *cuts, double from, double to) {
    for (int whole = (int)ceil(fmin(from, to)); whole <= fmax(from, to); whole++) {
        add_cut(cuts, (whole - from) / (to - from));
    }
}

/* NAN if the line misses the segment. */
static double fraction_across(tc_vec2 from, tc_vec2 to, tc_vec2 a, tc_vec2 b) {
    double before = tc_vec2_cross(tc_vec2_between(a, b), tc_vec2_between(a, from));
    double after = tc_vec2_cross(tc_vec2_between(a, b), tc_vec2_between(a, to));
    tc_vec2 way = tc_vec2_between(from, to);
    bool is_between = tc_vec2_cross(way, tc_vec2_between(from, a)) *
                          tc_vec2_cross(way, tc_vec2_between(from, b)) <=
                      0;
    return is_between && before * after <= 0 ? before / (before - after) : NAN;
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void find_cuts(const struct truth *truth, tc_vec2 from, tc_vec2 to, struct cuts *cuts) {
    const tc_map *map = &truth->survey->map;
    cuts->count = 0;
    add_cut(cuts, 0);
    add_cut(cuts, 1);
    cut_at_whole_numbers(cuts, from.x, to.x);
    cut_at_whole_numbers(cuts, from.y, to.y);
    cut_at_whole_numbers(cuts, from.x - from.y, to.x - to.y);
    cut_at_whole_numbers(cuts, from.x - truth->position, to.x - truth->position);
    for (int s = 0; s < map->sectors.count; s++) {
        for (int r = 0; r <= map->sectors.items[s].holes.count; r++) {
            const tc_map_ring *ring = ring_of(&map->sectors.items[s], r);
            for (int i = 0; i < ring->outline.count; i++) {
                add_cut(cuts,
                        fraction_across(from, to, ring_point(ring, i), ring_point(ring, i + 1)));
            }
        }
    }
    qsort(cuts->items, (size_t)cuts->count, sizeof *cuts->items, compare_numbers);
}

/* Keeps the part of a range where a linear function, given at 0 and 1, is not negative. */
static void keep_positive(double range[2], double at_start, double at_end) {
    if (at_start < 0 && at_end < 0) {
        range[0] = INFINITY;
    } else if (at_start < 0) {
        range[0] = fmax(range[0], at_start / (at_start - at_end));
    } else if (at_end < 0) {
        range[1] = fmin(range[1], at_start / (at_start - at_end));
    }
}

static double first_in_layer(const struct layer *layer, tc_vec3 from, tc_vec3 to,
                             const double *cuts) {
    tc_vec2 start = tc_vec2_under(from);
    tc_vec2 end = tc_vec2_under(to);
    const double hair = 1e-9; /* so that one of no thickness is met */
    double range[2] = {cuts[0], cuts[1]};
    keep_positive(range, incline_at(layer->top, start) - from.z,
                  incline_at(layer->top, end) - to.z);
    keep_positive(range, from.z - incline_at(layer->bottom, start) + hair,
                  to.z - incline_at(layer->bottom, end) + hair);
    return range[0] <= range[1] ? range[0] : 1;
}

static double first_wall(const tc_map *map, tc_vec3 from, tc_vec3 to) {
    double first = 1;
    for (int i = 0; i < map->walls.count; i++) {
        const tc_map_wall *wall = &map->walls.items[i];
        double fraction =
            fraction_across(tc_vec2_under(from), tc_vec2_under(to), wall->from, wall->to);
        double z = from.z + (to.z - from.z) * fraction;
        if (z >= tc_maybe_or(wall->face.bottom_z, -INFINITY) &&
            z <= tc_maybe_or(wall->face.top_z, default_top(map))) {
            first = fmin(first, fraction);
        }
    }
    return first;
}

double truth_first_hit(const struct truth *truth, tc_vec3 from, tc_vec3 to) {
    const double sliver = 1e-12;
    struct cuts cuts;
    find_cuts(truth, tc_vec2_under(from), tc_vec2_under(to), &cuts);
    double first = first_wall(&truth->survey->map, from, to);
    for (const double *cut = cuts.items; cut + 1 < cuts.items + cuts.count && *cut < first; cut++) {
        struct layers layers;
        truth_layers(truth,
                     tc_vec2_mixed(tc_vec2_under(from), tc_vec2_under(to), (cut[0] + cut[1]) / 2),
                     &layers);
        for (int i = 0; i < layers.count && cut[1] - cut[0] > sliver; i++) {
            first = fmin(first, first_in_layer(&layers.items[i], from, to, cut));
        }
    }
    return first;
}
