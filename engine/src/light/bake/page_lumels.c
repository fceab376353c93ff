/* Where on the surfaces each lumel of a page takes its light from, and how deep in a corner. */
#include "light/bake/page.h"

enum { FACINGS = 2 * AXES };

static const double BLUR = 1.3;           /* cells */
static const double SAME_PLACE = 0.02;    /* cells */
static const double FARTHEST_CLAIM = 1.5; /* cells: just past the corners of the four round it */
static const double FULL_HEIGHT = 0.3;    /* units: anything lower darkens its corner less */
static const double ONE_WALL_SHADE = 0.8; /* at its foot; two make it darker still */

/* ---- The box ---- */

static void add_piece(struct page *page, const struct surface *surface) {
    const struct bounds *box = &page->box;
    struct piece piece = {surface, .across = surface->polygon};
    for (int i = 0; i < 2; i++) {
        int axis = page->axes[i];
        polygon_trim(&piece.across, axis, box->low[axis] + EDGE_MARGIN,
                     box->high[axis] - EDGE_MARGIN);
    }
    struct polygon inside = piece.across;
    polygon_trim(&inside, page->axes[2], box->low[page->axes[2]], box->high[page->axes[2]]);
    if (inside.count > 0) {
        piece.in_box = polygon_bounds(&inside);
        piece.heart = polygon_heart(&piece.across);
        LIST_ADD(page->arena, &page->pieces, piece);
    }
}

/* The landscape is no neighbour of its own: it has pages only where something else changes it. */
static bool stands_before_a_piece(const struct page *page, const struct surface *surface) {
    const struct surface *last = NULL;
    for (int i = 0; i < page->pieces.count; i++) {
        const struct surface *own = page->pieces.items[i].surface;
        bool is_as_last =
            last && own->fills_bounds && last->fills_bounds && own->offset >= last->offset;
        if (is_as_last || (own->kind == SURFACE_LAND && surface->kind == SURFACE_LAND)) {
            continue;
        }
        if (polygon_extent(&surface->polygon, own->normal) > own->offset + SPOT_LIFT) {
            return true;
        }
        last = own;
    }
    return false;
}

struct bounds page_box(struct page_key key, double side) {
    struct bounds box;
    for (int i = 0; i < 2; i++) {
        box.low[facing_axis(key.facing, i)] = key.place[i] * side;
        box.high[facing_axis(key.facing, i)] = (key.place[i] + 1) * side;
    }
    double start = (key.place[2] - (double)SLICE_SHIFT) / SLICES_PER_PAGE;
    box.low[key.facing / 2] = (start - SLICE_MARGIN) * side;
    box.high[key.facing / 2] = (start + 1.0 / SLICES_PER_PAGE + SLICE_MARGIN) * side;
    return box;
}

void page_open(struct page *page, struct page_key key) {
    page->key = key;
    page->box = page_box(key, page->side);
    for (int i = 0; i < AXES; i++) {
        page->axes[i] = facing_axis(key.facing, i);
    }
    page->pieces.count = 0;
    page->neighbours.count = 0;
    const struct surface *end = page->surfaces.items + page->surfaces.count;
    for (const struct surface *surface = page->surfaces.items; surface < end; surface++) {
        if (surface->facing == key.facing && !surface->is_sky &&
            bounds_meet(&surface->bounds, &page->box, 0)) {
            add_piece(page, surface);
        }
    }
    if (page->pieces.count == 0) {
        return;
    }
    struct bounds all = page->pieces.items->in_box;
    for (int i = 1; i < page->pieces.count; i++) {
        all = bounds_joined(all, &page->pieces.items[i].in_box);
    }
    double reach = tc_max(page->corners > 0 ? CORNER_REACH : 0, 3 * page_step(page));
    for (const struct surface *surface = page->surfaces.items; surface < end; surface++) {
        if (surface->is_opaque && bounds_meet(&surface->bounds, &all, reach) &&
            stands_before_a_piece(page, surface)) {
            LIST_ADD(page->arena, &page->neighbours, surface);
        }
    }
}

bool page_may_see(const struct page *page, const struct source *source) {
    for (int i = 0; i < page->pieces.count; i++) {
        const struct piece *piece = &page->pieces.items[i];
        const struct surface *surface = piece->surface;
        bool is_sun = source_is_sun(source);
        bool is_flat = surface->kind == SURFACE_PLAIN;
        if ((is_sun || surface->door != TC_NONE ||
             bounds_distance_squared(&piece->in_box, source->position) <
                 LIGHT_SQUARED(source->radius)) &&
            (!is_flat ||
             tc_vec3_dot(surface->normal, source->position) > (is_sun ? 0 : surface->offset))) {
            return true;
        }
    }
    return false;
}

/* ---- Spots ---- */

bool page_place_spot(const struct page *page, struct spot *spot, const struct surface *surface,
                     tc_vec3 point) {
    if (!spot_place(spot, &page->tracer, surface, point)) {
        return false;
    }
    spot->blur = BLUR * page_step(page);
    spot->is_hemmed_in = surface->kind != SURFACE_PLAIN;
    for (int i = 0; i < page->neighbours.count && !spot->is_hemmed_in; i++) {
        const struct surface *other = page->neighbours.items[i];
        spot->is_hemmed_in =
            bounds_distance_squared(&other->bounds, spot->point) < LIGHT_SQUARED(spot->blur);
    }
    return true;
}

static void find_lines(const struct page *page, struct piece *piece) {
    for (int i = 0; i < 2; i++) {
        int axis = page->axes[i];
        piece->lines[i] = 0;
        for (int line = 0; line < PAGE_SIDE; line++) {
            double along = page->box.low[axis] + line * page_step(page);
            unsigned may_show = (along > piece->in_box.low[axis] - page_step(page)) &&
                                (along < piece->in_box.high[axis] + page_step(page));
            piece->lines[i] |= may_show << line;
        }
    }
}

static tc_vec3 lumel_point(const struct page *page, int index) {
    tc_vec2 place = tc_vec2_scaled(lumel_place(index), page_step(page));
    tc_vec3 low = {page->box.low[0], page->box.low[1], page->box.low[2]};
    return tc_vec3_plus(low, tc_vec3_plus(axis_vector(page->axes[0], place.x),
                                          axis_vector(page->axes[1], place.y)));
}

static bool is_better(struct claim claim, struct claim other) {
    return fabs(claim.gap - other.gap) > SAME_PLACE ? claim.gap < other.gap
                                                    : claim.depth > other.depth + SPOT_LIFT;
}

static bool is_bare(const struct spot *spot) {
    return spot->surface && spot->mover == TC_NONE;
}

/* Lists the nearest point of each piece that a lumel shows on. Returns the least of their gaps. */
static double find_claims(struct page *page, int index) {
    tc_vec3 wanted = lumel_point(page, index);
    double least = INFINITY;
    page->claims.count = 0;
    for (int i = 0; i < page->pieces.count; i++) {
        const struct piece *piece = &page->pieces.items[i];
        if (!(piece->lines[0] >> index % PAGE_SIDE & piece->lines[1] >> index / PAGE_SIDE & 1)) {
            continue;
        }
        tc_vec3 point =
            piece->surface->fills_bounds
                ? bounds_nearest(&piece->in_box, wanted)
                : polygon_nearest(&piece->across, piece->surface->normal, page_front(page), wanted);
        double gap = tc_vec2_distance(page_place(page, point), lumel_place(index));
        LIST_ADD(page->arena, &page->claims,
                 (struct claim){piece, point, gap, tc_vec3_dot(page_front(page), point)});
        least = tc_min(least, gap);
    }
    return least;
}

/* Tries the claims whose gaps are above `low` and up to `high`. */
static void weigh_claims(const struct page *page, struct lumel *lumel, double low, double high,
                         struct claim *best) {
    for (int i = 0; i < page->claims.count; i++) {
        struct claim claim = page->claims.items[i];
        bool overlaps = lumel->spot.surface && claim.gap + best->gap < SAME_PLACE &&
                        !surfaces_are_parallel(claim.piece->surface, lumel->spot.surface);
        if (claim.gap <= low || claim.gap > high || !(overlaps || is_better(claim, *best))) {
            continue;
        }
        tc_vec3 inwards =
            tc_vec3_limited(tc_vec3_minus(claim.piece->heart, claim.point), SPOT_INSET);
        struct spot spot;
        if (!page_place_spot(page, &spot, claim.piece->surface,
                             tc_vec3_plus(claim.point, inwards))) {
            continue;
        }
        claim.gap += spot.mover == TC_NONE ? 0 : FARTHEST_CLAIM;
        if (is_better(claim, *best)) {
            struct spot beaten = lumel->spot;
            lumel->spot = spot;
            spot = beaten;
            *best = claim;
        }
        if (overlaps) {
            page_guard_hidden_spot(page, lumel, &spot);
        }
    }
}

/* The nearest point of any piece that is not buried; of those that are as near, the foremost. */
static void choose_spot(struct page *page, int index) {
    struct lumel *lumel = &page->lumels[index];
    double least = find_claims(page, index);
    double near = tc_min(least + SAME_PLACE, FARTHEST_CLAIM);
    struct claim best = {.gap = INFINITY};
    lumel->spot.surface = NULL;
    lumel->guard_count = 0;
    lumel->may_show = least <= FARTHEST_CLAIM;
    weigh_claims(page, lumel, -1, near, &best);
    if (!is_bare(&lumel->spot)) {
        weigh_claims(page, lumel, near, FARTHEST_CLAIM, &best);
    }
}

/* Moves a borrowed spot towards its lumel, up to whatever buries that. */
static void draw_near(struct page *page, int index) {
    struct spot *spot = &page->lumels[index].spot;
    tc_vec3 normal = spot->surface->normal;
    tc_vec3 way = tc_vec3_minus(lumel_point(page, index), spot->point);
    way = tc_vec3_moved(way, page_front(page),
                        -tc_vec3_dot(way, normal) / tc_vec3_dot(page_front(page), normal));
    if (!is_bare(spot) || spot->surface->kind == SURFACE_STEPPED) {
        return;
    }
    tc_hit hit =
        tc_trace(page->tracer.level, spot->point, tc_vec3_plus(spot->point, way), TC_TRACE_SIGHT);
    if (hit.hit) {
        double share = tc_max(hit.fraction - SPOT_INSET / tc_vec3_length(way), 0);
        spot->point = tc_vec3_moved(spot->point, way, share);
        spot->is_hemmed_in = true;
    }
}

/* A lumel that is buried, or under a mover, takes the spot of a neighbour that is better off. */
static void borrow_spots(struct page *page) {
    int lenders[PAGE_LUMELS];
    for (int i = 0; i < PAGE_LUMELS; i++) {
        lenders[i] = i;
        for (int n = 0; n < LUMEL_NEIGHBOURS && !is_bare(&page->lumels[lenders[i]].spot); n++) {
            int other = lumel_neighbour(i, n);
            if (other != TC_NONE && page->lumels[other].spot.surface &&
                (is_bare(&page->lumels[other].spot) || !page->lumels[lenders[i]].spot.surface)) {
                lenders[i] = other;
            }
        }
    }
    for (int i = 0; i < PAGE_LUMELS; i++) {
        if (lenders[i] != i && page->lumels[i].may_show) {
            page->lumels[i].spot = page->lumels[lenders[i]].spot;
            draw_near(page, i);
        }
    }
}

/* ---- Corners ---- */

/* Of a surface that is `before` units away along its normal: by its nearness, and by how squarely
 * it faces the spot. The second sums to 1 over the two faces of an outer corner. */
static double closeness(double before, double distance) {
    distance = tc_max(distance, before);
    return LIGHT_SQUARED(tc_max(1 / distance - 1 / CORNER_REACH, 0) * before);
}

/* Also by how sharp the corner is, and by its height. It may give 0 for less than `most_so_far`. */
static double shade_by(const struct spot *spot, const struct surface *other, double most_so_far) {
    double before = tc_vec3_dot(other->normal, spot->point) - other->offset;
    if (before <= 0 || before >= CORNER_REACH) {
        return 0;
    }
    double squared = bounds_distance_squared(&other->bounds, spot->point);
    if (squared >= LIGHT_SQUARED(CORNER_REACH) ||
        (other->kind == spot->surface->kind && other->kind >= SURFACE_STEPPED)) {
        return 0;
    }
    double sharpness = tc_min(1 - tc_vec3_dot(spot->normal, other->normal), 1);
    double shade = sharpness * closeness(before, sqrt(squared));
    if (shade <= most_so_far) {
        return 0;
    }
    if (!other->fills_bounds) {
        tc_vec3 nearest =
            polygon_nearest(&other->polygon, other->normal, other->normal, spot->point);
        shade = sharpness * closeness(before, tc_vec3_distance(nearest, spot->point));
    }
    double height =
        polygon_extent(&other->polygon, spot->normal) - tc_vec3_dot(spot->normal, spot->point);
    return shade * tc_clamp(height / FULL_HEIGHT, 0, 1);
}

/* Only the darkest surface of each facing counts, so it does not matter how a wall is divided. */
static float shade_of(const struct page *page, const struct spot *spot) {
    double shades[FACINGS] = {0};
    for (int i = 0; i < page->shaders.count; i++) {
        const struct surface *other = page->shaders.items[i];
        shades[other->facing] =
            tc_max(shades[other->facing], shade_by(spot, other, shades[other->facing]));
    }
    double open = 1;
    for (int i = 0; i < FACINGS; i++) {
        open *= 1 - ONE_WALL_SHADE * shades[i];
    }
    return page->corners * (float)(1 - open);
}

/* Steps make no corners with one another, and a page of them has a great many. */
static void find_shaders(struct page *page) {
    bool has_only_steps = true;
    for (int i = 0; i < page->pieces.count; i++) {
        has_only_steps &= page->pieces.items[i].surface->kind == SURFACE_STEPPED;
    }
    page->shaders.count = 0;
    for (int i = 0; i < page->neighbours.count && page->corners > 0; i++) {
        const struct surface *other = page->neighbours.items[i];
        if (!other->is_sky && other->kind != SURFACE_MOVING &&
            !(has_only_steps && other->kind == SURFACE_STEPPED)) {
            LIST_ADD(page->arena, &page->shaders, other);
        }
    }
}

/* Its guards stand up to two cells off it, and their rays start round them. */
static void focus_on(struct page *page) {
    const double reach = 2 + BLUR; /* cells */
    struct bounds round = page->box;
    for (int axis = 0; axis < AXES; axis++) {
        round.low[axis] -= reach * page_step(page);
        round.high[axis] += reach * page_step(page);
    }
    tracer_focus(&page->tracer, round);
}

bool page_place_lumels(struct page *page) {
    focus_on(page);
    for (int i = 0; i < page->pieces.count; i++) {
        find_lines(page, &page->pieces.items[i]);
    }
    bool any = false;
    for (int i = 0; i < PAGE_LUMELS; i++) {
        choose_spot(page, i);
        any |= page->lumels[i].spot.surface != NULL;
    }
    if (!any) {
        return false;
    }
    borrow_spots(page);
    find_shaders(page);
    for (struct lumel *lumel = page->lumels; lumel < page->lumels + PAGE_LUMELS; lumel++) {
        lumel->shade = lumel->spot.surface ? shade_of(page, &lumel->spot) : 0;
    }
    return true;
}
