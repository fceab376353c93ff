/* What the moving lights add to lamplight. */
#include "paint/light/lamplight.h"

/* A point is tested against a light's reach this far off its surface: units, and by distance. */
static const float LIFT = 0.02F, LIFT_PER_UNIT = 0.035F;
/* A surface with no useful normal takes this much of a light, and more if it seems to face it. */
static const float CURVED_COSINE = 0.35F;

/* `way` is from the light. */
LANES_INLINE vmask is_in_room(const struct placed_light *placed, const vf32 way[3]) {
    return vf_less(vf_all(placed->floor), way[2]) & vf_less(way[2], vf_all(placed->ceiling));
}

/* Some points that may be in a light's shadow, as its reach has them. */
struct shadow_test {
    vf32 way[3]; /* from the light, to a little off the surface */
    vf32 ahead, between;
    vi32 places;
    vmask is_clear, is_in_room;
};

LANES_INLINE void place_in_reach(struct shadow_test *test) {
    const float last_column = REACH_COLUMNS - 1.001F;
    const vf32 *way = test->way;
    vmask along_y = vf_less(vf_abs(way[0]), vf_abs(way[1]));
    vf32 ahead = vf_select(along_y, way[1], way[0]);
    vf32 per_ahead = 1 / ahead;
    vf32 tangent = vf_select(along_y, -way[0], way[1]) * per_ahead;
    vf32 slope = way[2] * vf_abs(per_ahead);
    vf32 column = vf_clamp((tangent + 1) * ((REACH_COLUMNS - 1) / 2.0F), 0, last_column);
    vf32 row = vf_clamp((REACH_ROWS - 1) / 2.0F - slope * (REACH_ROWS / 2.0F / REACH_SLOPE), 0,
                        REACH_ROWS - 2);
    vi32 face = vi_keep(along_y, vi_all(1)) + (((vi32)ahead >> 31) & 2);
    test->places = (face * REACH_ROWS + vi_truncate(row)) * REACH_COLUMNS + vi_truncate(column);
    test->between = vf_fraction(column);
    test->ahead = vf_abs(ahead);
    test->is_in_room |= vf_less(vf_abs(slope), vf_all(REACH_SLOPE));
}

LANES_INLINE vmask is_reached(const struct placed_light *placed, const struct shadow_test *test) {
    vi32 pair[2];
    vi_gather_pairs(placed->reach, test->places, pair);
    vf32 nearness = (vf32)pair[0] + ((vf32)pair[1] - (vf32)pair[0]) * test->between;
    return test->is_clear | (test->is_in_room & vf_less(nearness * test->ahead, vf_all(1)));
}

LANES_INLINE vf32 along(const vf32 way[3], const float direction[3]) {
    return way[0] * direction[0] + way[1] * direction[1] + way[2] * direction[2];
}

LANES_INLINE vf32 share_by_angle(const struct look *look, vf32 cosine) {
    if (look->is_curved) {
        cosine =
            look->is_land ? vf_max(cosine, vf_all(0)) + CURVED_COSINE : vf_all(2 * CURVED_COSINE);
    }
    return LIGHT_BY_ANGLE(vf_clamp, cosine);
}

/* The way off a surface. A painted wall has no one normal, but the way to the eye is clear. */
LANES_INLINE void find_lift(const struct look *look, const vf32 point[3], vf32 lift[3]) {
    for (int axis = 0; axis < 3; axis++) {
        lift[axis] = vf_all(look->normal[axis]);
    }
    if (look->is_curved && !look->is_land) {
        vf32 per_length = -1 / vf_max(vf_max(vf_abs(point[0]), vf_abs(point[1])), vf_all(LIFT));
        lift[0] = point[0] * per_length;
        lift[1] = point[1] * per_length;
    }
}

/* The vectors of probes that one light may fall on. */
struct lit_probes {
    vf32 shares[MAX_PROBES]; /* by their numbers */
    int numbers[MAX_PROBES];
    int count;
};

/* Returns the square of its length. */
LANES_INLINE vf32 way_from(const struct placed_light *placed, const vf32 point[3], vf32 way[3]) {
    const float least_squared = 1e-8F;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        way[axis] = point[axis] - placed->offset[axis];
    }
    return way[0] * way[0] + way[1] * way[1] + (way[2] * way[2] + least_squared);
}

/* Before anything stands in its way. In short loops, so that the processor can overlap one vector's
 * root and division with the next's. */
LANES_INLINE void list_lit(struct lit_probes *restrict lit, const struct look *look,
                           const struct placed_light *placed, const struct probes *probes,
                           int count) {
    const struct moving_light *light = &placed->light;
    vf32 squares[MAX_PROBES];
    vf32 depths[MAX_PROBES]; /* of the light behind the surface */
    vf32 per_distances[MAX_PROBES];
    vf32 way[3];
    int near = 0;
    for (int i = 0; i < count; i++) {
        squares[near] = way_from(placed, probes[i].point, way);
        depths[near] = along(way, look->normal);
        lit->numbers[near] = i;
        near += mask_any(probes[i].lanes &
                         vf_less(squares[near] * light->per_radius_squared, vf_all(1)));
    }
    for (int i = 0; i < near; i++) {
        per_distances[i] = 1 / vf_sqrt(squares[i]);
    }
    lit->count = 0;
    for (int i = 0; i < near; i++) {
        int number = lit->numbers[i];
        vf32 share = LIGHT_FALLOFF(vf_clamp, squares[i], light->per_radius_squared) *
                     share_by_angle(look, -depths[i] * per_distances[i]);
        if (light->has_cone) {
            way_from(placed, probes[number].point, way);
            share *= LIGHT_IN_CONE(vf_clamp, along(way, light->beam) * per_distances[i], light->rim,
                                   light->per_cosine);
        }
        lit->shares[number] = share;
        lit->numbers[lit->count] = number;
        lit->count += mask_any(vf_less(vf_all(0), share));
    }
}

LANES_INLINE void aim_test(struct shadow_test *test, const struct look *look,
                           const struct placed_light *placed, const vf32 point[3]) {
    vf32 lift[3];
    vf32 *way = test->way;
    find_lift(look, point, lift);
    way_from(placed, point, way);
    vf32 height = LIFT + vf_max(vf_abs(way[0]), vf_abs(way[1])) * LIFT_PER_UNIT;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        way[axis] += height * lift[axis];
    }
    test->is_in_room = is_in_room(placed, way);
    test->is_clear =
        test->is_in_room & vf_less(vf_max(vf_abs(way[0]), vf_abs(way[1])), vf_all(placed->clear));
}

LANES_INLINE void cast_shadows(struct lit_probes *restrict lit, const struct look *look,
                               const struct placed_light *placed, const struct probes *probes) {
    struct shadow_test tests[MAX_PROBES];
    int numbers[MAX_PROBES];
    int count = 0;
    for (int i = 0; i < lit->count; i++) {
        struct shadow_test test;
        int number = lit->numbers[i];
        aim_test(&test, look, placed, probes[number].point);
        numbers[count] = number;
        count += mask_any(mask_without(vf_less(vf_all(0), lit->shares[number]), test.is_clear));
    }
    for (int i = 0; i < count; i++) {
        aim_test(&tests[i], look, placed, probes[numbers[i]].point);
        place_in_reach(&tests[i]);
    }
    for (int i = 0; i < count; i++) {
        vf32 *share = &lit->shares[numbers[i]];
        *share = vf_select(is_reached(placed, &tests[i]), *share, vf_all(0));
    }
}

/* A box about the probes that are of use. */
struct bounds {
    float low[3], high[3];
};

static struct bounds bounds_of(const struct probes *probes, int count) {
    struct bounds bounds;
    for (int axis = 0; axis < 3; axis++) {
        vf32 low = vf_all(INFINITY);
        vf32 high = vf_all(-INFINITY);
        for (const struct probes *own = probes; own < probes + count; own++) {
            low = vf_select(own->lanes, vf_min(own->point[axis], low), low);
            high = vf_select(own->lanes, vf_max(own->point[axis], high), high);
        }
        bounds.low[axis] = vf_least(low);
        bounds.high[axis] = vf_greatest(high);
    }
    return bounds;
}

LANES_INLINE bool may_reach(const struct placed_light *placed, const struct bounds *bounds) {
    const float margin = 1.01F;
    float squared = 0;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        float place = placed->offset[axis];
        float gap = place - light_clamp(place, bounds->low[axis], bounds->high[axis]);
        squared += gap * gap;
    }
    return squared * placed->light.per_radius_squared < margin;
}

/* Whether aim_test would find clear all that a light falls on in a box of a level surface. */
LANES_INLINE bool is_surely_clear(const struct placed_light *placed, const struct look *look,
                                  const struct bounds *bounds) {
    const float rounding = 1e-3F;
    float radius = placed->light.radius;
    float up = look->normal[2];
    float least =
        bounds->low[2] - placed->offset[2] + (up > 0 ? LIFT : -LIFT - radius * LIFT_PER_UNIT);
    float most =
        bounds->high[2] - placed->offset[2] + (up > 0 ? LIFT + radius * LIFT_PER_UNIT : -LIFT);
    return !look->is_curved && look->normal[0] == 0 && look->normal[1] == 0 &&
           isinf(placed->clear) && least - rounding > placed->floor &&
           most + rounding < placed->ceiling;
}

/* Light that is too bright is dimmed as a whole, which keeps its hue. */
LANES_INLINE void add_to_glow(struct glow *glow, const vf32 added[CHANNELS]) {
    vf32 most = vf_max(vf_max(added[0], added[1]), vf_max(added[2], vf_all(2)));
    vf32 scale = (float)UINT16_MAX / most;
    glow->red_blue = vh_add(glow->red_blue,
                            vh_join(vi_truncate(added[0] * scale), vi_truncate(added[2] * scale)));
    glow->shut_green = vh_add(glow->shut_green, (vu16)vi_truncate(added[1] * scale));
}

void lamplight_add_moving(const struct lamplight *lamps, const struct probes *probes, int count,
                          struct glow *glows) {
    const struct bounds bounds = bounds_of(probes, count);
    struct lit_probes lit;
    vf32 added[MAX_PROBES][CHANNELS];
    unsigned touched = 0;
    for (int index = 0; index < lamps->moving_count; index++) {
        const struct placed_light *placed = lamps->moving[index];
        if (!may_reach(placed, &bounds)) {
            continue;
        }
        list_lit(&lit, lamps->look, placed, probes, count);
        if (placed->reach && !is_surely_clear(placed, lamps->look, &bounds)) {
            cast_shadows(&lit, lamps->look, placed, probes);
        }
        if (lit.count > 0 && !touched) {
            memset(added, 0, (size_t)count * sizeof *added);
        }
        for (int i = 0; i < lit.count; i++) {
            int number = lit.numbers[i];
            vf32 share = lit.shares[number];
#pragma GCC unroll 3
            for (int c = 0; c < CHANNELS; c++) {
                added[number][c] += share * placed->light.colour[c];
            }
            touched |= 1U << number;
        }
    }
    for (; touched; touched &= touched - 1) {
        add_to_glow(&glows[__builtin_ctz(touched)], added[__builtin_ctz(touched)]);
    }
}
