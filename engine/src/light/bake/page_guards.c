/* Keeps light from leaking through what is thinner than a cell.
 *
 * A lumel shows on all four cells round it, even on the far side of a wall that crosses them. So it
 * is given guards on that side, and takes the least of their light and its own. Beside a wall that
 * slants across the page this eases off with distance, or the lit side would show stairs. */
#include "light/bake/page.h"

enum { MAX_TRIES = 8 }; /* skirtings that are looked at for one lumel */

/* In cells, by the larger of the two distances along the page's axes. At 1 a lumel stops showing.
 */
static const double FULL_GUARD = 0.8, NO_GUARD = 2, STRAIGHT = 1e-4;
static const double WIDEST_NOOK = 2.5; /* units */
static const double WAY_ROUND = 0.03;  /* units past the end of a skirting */

static double square_length(tc_vec2 way) {
    return tc_max(fabs(way.x), fabs(way.y));
}

static bool is_straight(const tc_vec2 ends[2]) {
    return fabs(ends[0].x - ends[1].x) < STRAIGHT || fabs(ends[0].y - ends[1].y) < STRAIGHT;
}

static bool is_on_page(const tc_vec2 ends[2]) {
    struct box box = box_grown(box_around(ends[0], ends[1]), -STRAIGHT);
    return box.high.x > 0 && box.high.y > 0 && box.low.x < PAGE_CELLS && box.low.y < PAGE_CELLS;
}

static void add_skirting(struct page *page, const struct surface *surface,
                         const struct surface *wall) {
    if (!bounds_meet(&surface->bounds, &wall->bounds, SPOT_INSET)) {
        return;
    }
    struct skirting skirting = {surface, .wall = wall};
    tc_vec3 away =
        tc_vec3_moved(wall->normal, surface->normal, -tc_vec3_dot(wall->normal, surface->normal));
    if (!polygon_section(&wall->polygon, surface->normal, surface->offset + SPOT_LIFT,
                         skirting.ends)) {
        return;
    }
    for (int i = 0; i < 2; i++) {
        skirting.ends[i] = tc_vec3_moved(skirting.ends[i], tc_vec3_unit(away), SPOT_INSET);
        skirting.ends[i] = tc_vec3_moved(skirting.ends[i], surface->normal, -SPOT_LIFT);
    }
    if (!polygon_trim_line(&surface->polygon, surface->normal, skirting.ends)) {
        return;
    }
    for (int i = 0; i < 2; i++) {
        skirting.places[i] =
            page_place(page, tc_vec3_moved(skirting.ends[i], tc_vec3_unit(away), -SPOT_INSET));
    }
    if (!is_straight(skirting.places) || is_on_page(skirting.places)) {
        LIST_ADD(page->arena, &page->skirtings, skirting);
    }
}

/* A curve has a great many steps, and nearly all have solid rock behind them. */
static bool is_thick_step(const struct page *page, const struct surface *wall) {
    const struct bounds *bounds = &wall->bounds;
    double width = bounds->high[0] - bounds->low[0] + bounds->high[1] - bounds->low[1];
    if (wall->kind != SURFACE_STEPPED || width > 2 * page_step(page)) {
        return false;
    }
    tc_vec3 heart = polygon_heart(&wall->polygon);
    return may_be_buried(&page->tracer, tc_vec3_moved(heart, wall->normal, -page_step(page))) &&
           may_be_buried(&page->tracer,
                         tc_vec3_moved(heart, wall->normal, -NO_GUARD * page_step(page)));
}

static void find_skirtings(struct page *page) {
    struct bounds round = page->box;
    for (int i = 0; i < 2; i++) {
        round.low[page->axes[i]] -= NO_GUARD * page_step(page);
        round.high[page->axes[i]] += NO_GUARD * page_step(page);
    }
    page->skirtings.count = 0;
    page->grounds.count = 0;
    for (int i = 0; i < page->surfaces.count; i++) {
        const struct surface *surface = &page->surfaces.items[i];
        if (surface->facing == page->key.facing && !surface->is_sky &&
            bounds_meet(&surface->bounds, &round, 0)) {
            LIST_ADD(page->arena, &page->grounds, surface);
        }
    }
    for (int n = 0; n < page->neighbours.count; n++) {
        const struct surface *wall = page->neighbours.items[n];
        bool may_leak = wall->kind != SURFACE_LAND && bounds_meet(&wall->bounds, &round, 0) &&
                        !is_thick_step(page, wall);
        for (int i = 0; may_leak && i < page->grounds.count; i++) {
            add_skirting(page, page->grounds.items[i], wall);
        }
    }
}

/* The place on a skirting that is nearest to a lumel. */
struct post {
    const struct skirting *skirting;
    double share; /* of the way along it */
    float weight;
};

/* The nearest is at an end, straight across, or on one of the diagonals through the lumel. */
static struct post post_on(const struct skirting *skirting, int index) {
    const tc_vec2 *ends = skirting->places;
    tc_vec2 from = tc_vec2_between(lumel_place(index), ends[0]);
    tc_vec2 way = tc_vec2_between(ends[0], ends[1]);
    const double shares[] = {-tc_vec2_dot(from, way) / tc_vec2_dot(way, way),
                             (from.y - from.x) / (way.x - way.y),
                             -(from.x + from.y) / (way.x + way.y)};
    struct post post = {.skirting = skirting};
    double least = INFINITY;
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
        double share = tc_clamp(shares[i], 0, 1);
        double gap = square_length(tc_vec2_moved(from, way, share));
        if (gap < least - STRAIGHT) {
            least = gap;
            post.share = share;
        }
    }
    float eased = light_clamp((float)((NO_GUARD - least) / (NO_GUARD - FULL_GUARD)), 0, 1);
    post.weight = is_straight(ends) ? (float)(least < 1 - STRAIGHT) : LIGHT_EASED(eased);
    return post;
}

/* Lists the weightiest posts behind walls, from the most. Returns how many. */
static int find_posts(const struct page *page, int index, struct post posts[MAX_TRIES + 1]) {
    const struct spot *spot = &page->lumels[index].spot;
    int count = 0;
    for (int i = 0; i < page->skirtings.count; i++) {
        const struct skirting *skirting = &page->skirtings.items[i];
        if (tc_vec3_dot(skirting->wall->normal, spot->point) > skirting->wall->offset) {
            continue;
        }
        struct post post = post_on(skirting, index);
        if (post.weight == 0) {
            continue;
        }
        int at = count;
        for (; at > 0 && posts[at - 1].weight < post.weight; at--) {
            posts[at] = posts[at - 1];
        }
        posts[at] = post;
        count += count < MAX_TRIES;
    }
    return count;
}

static bool is_clear_by(const struct page *page, const struct spot *spot, tc_vec3 by, tc_vec3 to) {
    return tracer_is_clear(&page->tracer, spot->mover, spot->point, by) &&
           tracer_is_clear(&page->tracer, spot->mover, by, to);
}

/* Whether there is an open way: straight, over a step, or round the end of the wall. */
static bool are_joined(const struct page *page, const struct spot *spot, tc_vec3 to,
                       tc_vec3 past_end) {
    double step = tc_vec3_dot(page_front(page), tc_vec3_minus(to, spot->point));
    tc_vec3 over = tc_vec3_moved(step > 0 ? spot->point : to, page_front(page), fabs(step));
    return tracer_is_clear(&page->tracer, spot->mover, spot->point, to) ||
           (fabs(step) > SPOT_INSET && is_clear_by(page, spot, over, to)) ||
           is_clear_by(page, spot, tc_vec3_plus(to, past_end), to);
}

static bool is_guarded(const struct page *page, const struct lumel *lumel, tc_vec3 point) {
    for (int i = 0; i < lumel->guard_count; i++) {
        if (tracer_is_clear(&page->tracer, TC_NONE, lumel->guards[i].spot.point, point)) {
            return true;
        }
    }
    return false;
}

/* Whether a spot is in a small triangle with no way in, such as is left behind a wall that cuts off
 * a room's corner. `opening` leads from the spot to its wider end. */
static bool is_walled_in(const struct tracer *tracer, tc_vec3 point, tc_vec3 opening) {
    if (opening.z != 0) {
        return false;
    }
    enum { TRIANGLE = 3, RAYS = 16 };
    const double same_wall = 0.999;
    const tc_level_info *info = &tracer->level->world->info;
    tc_hit hit =
        tc_trace(tracer->level, point, tc_vec3_moved(point, opening, WIDEST_NOOK), TC_TRACE_SIGHT);
    tc_vec3 middle = tc_vec3_mixed(point, hit.point, 0.5);
    tc_vec3 normals[RAYS];
    int count = 0;
    for (int i = 0; i < RAYS && hit.hit && hit.mover == TC_NONE && count <= TRIANGLE; i++) {
        tc_vec3 way = tc_vec3_unit(tc_vec3_flat(tracer->sphere[i]));
        hit = tc_trace(tracer->level, middle, tc_vec3_moved(middle, way, WIDEST_NOOK),
                       TC_TRACE_SIGHT);
        int n = 0;
        while (n < count && tc_vec3_dot(normals[n], hit.normal) < same_wall) {
            n++;
        }
        normals[n] = hit.normal;
        count += n == count;
    }
    return hit.hit && hit.mover == TC_NONE && count <= TRIANGLE &&
           !tracer_is_clear(tracer, TC_NONE, middle, tc_vec3_raised(info->start, info->body.eye));
}

static void try_post(const struct page *page, struct lumel *lumel, struct post post) {
    const tc_vec3 *ends = post.skirting->ends;
    double inset = tc_min(2 * SPOT_INSET / tc_vec3_distance(ends[0], ends[1]), 0.5);
    tc_vec3 point = tc_vec3_mixed(ends[0], ends[1], tc_clamp(post.share, inset, 1 - inset));
    tc_vec3 past_end = tc_vec3_scaled(tc_vec3_unit(tc_vec3_minus(ends[1], ends[0])),
                                      post.share < 0.5 ? -WAY_ROUND : WAY_ROUND);
    struct guard *guard = &lumel->guards[lumel->guard_count];
    if (page_place_spot(page, &guard->spot, post.skirting->surface, point) &&
        guard->spot.mover == TC_NONE && !is_guarded(page, lumel, guard->spot.point) &&
        !are_joined(page, &lumel->spot, guard->spot.point, past_end) &&
        !is_walled_in(&page->tracer, guard->spot.point, post.skirting->wall->normal)) {
        guard->weight = post.weight;
        lumel->guard_count++;
    }
}

void page_post_guards(struct page *page) {
    find_skirtings(page);
    for (int i = 0; i < PAGE_LUMELS && page->skirtings.count > 0; i++) {
        struct lumel *lumel = &page->lumels[i];
        struct post posts[MAX_TRIES + 1];
        int count = lumel->spot.surface ? find_posts(page, i, posts) : 0;
        for (int n = 0; n < count && lumel->guard_count < MAX_GUARDS; n++) {
            try_post(page, lumel, posts[n]);
        }
    }
}

/* ---- Sharp corners ---- */

/* Where two walls meet at a sharp angle, one lumel lies on both. Under a ramp or a roof the gap is
 * too low to be seen much, so there the upper surface keeps its light. */
void page_guard_hidden_spot(const struct page *page, struct lumel *lumel,
                            const struct spot *hidden) {
    const struct surface *front = lumel->spot.surface;
    tc_vec3 opening = tc_vec3_unit(tc_vec3_minus(hidden->normal, front->normal));
    if (front->kind == SURFACE_PLAIN && hidden->surface->kind == SURFACE_PLAIN &&
        page->axes[2] != 2 && !surfaces_are_parallel(front, hidden->surface) &&
        tc_vec3_dot(front->normal, hidden->point) < front->offset &&
        !is_walled_in(&page->tracer, hidden->point, opening)) {
        lumel->guards[0].spot = *hidden;
        lumel->guards[0].weight = 1;
        lumel->guard_count = 1;
    }
}
