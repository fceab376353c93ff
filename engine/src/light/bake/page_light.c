/* The light of each source on a page, gathered into layers. */
#include "light/bake/page.h"

enum { ALPHA_STEPS = 256, GUARD_RAYS = 4 };

static const float FAINTEST = 0.5F / LUMEL_ONE, DIM = 3.0F / LUMEL_ONE;
static const float LAMP_SHADE = 0.6F; /* how much of a corner's shade lamps and the sun share */

struct layer_sums {
    int32_t group, mover;
    float colours[PAGE_LUMELS][CHANNELS];
};

struct sums {
    int count;
    struct layer_sums layers[MAX_PAGE_LAYERS];
};

/* One source on one page. */
struct shining {
    struct page *page;
    const struct source *source;
    const struct ray_targets *targets;
    float strengths[PAGE_LUMELS]; /* if nothing were in the way; 0 where no ray is needed */
    struct sighting seen[PAGE_LUMELS];
    bool is_exact[PAGE_LUMELS], is_visited[PAGE_LUMELS];
    int soft_rays;
    float dim; /* a strength at which the edge of a shadow cannot be made out */
};

static bool takes_land_light(const struct spot *spot, const struct source *source) {
    return source_is_sun(source) && spot->surface->kind == SURFACE_LAND;
}

static float strength_at(const struct spot *spot, const struct source *source) {
    if (source_is_sun(source)) {
        float cosine = (float)tc_vec3_dot(spot->normal, source->position);
        return takes_land_light(spot, source) ? 1 : LIGHT_BY_ANGLE(light_clamp, cosine);
    }
    tc_vec3 way = tc_vec3_minus(source->position, spot->point);
    float distance_squared = (float)tc_vec3_dot(way, way);
    float cosine = (float)tc_vec3_dot(spot->normal, way) / sqrtf(distance_squared);
    return LIGHT_FALLOFF(light_clamp, distance_squared,
                         (float)(1 / LIGHT_SQUARED(source->radius))) *
           LIGHT_BY_ANGLE(light_clamp, cosine);
}

/* ---- Shadows ---- */

static bool are_alike(struct sighting a, struct sighting b) {
    return a.at_rest == b.at_rest && a.in_all == b.in_all;
}

static bool is_in_part(struct sighting seen) {
    return (seen.at_rest > 0 && seen.at_rest < 1) || (seen.in_all > 0 && seen.in_all < 1);
}

/* The edges have more, since the rim of a shadow on the next page may just reach them. */
static int glancing_rays(int index) {
    int column = index % PAGE_SIDE;
    int row = index / PAGE_SIDE;
    if (column % PAGE_CELLS != 0 && row % PAGE_CELLS != 0) {
        return 1;
    }
    return (column + row) % (PAGE_CELLS / 2) == 0 ? 4 : 2;
}

static struct sighting mean_of(struct sighting a, struct sighting b) {
    return (struct sighting){(a.at_rest + b.at_rest) / 2, (a.in_all + b.in_all) / 2,
                             a.mover == TC_NONE ? b.mover : a.mover};
}

/* Whether the lumels a stride before and after one can speak for it. */
static bool has_a_pair(const struct shining *shining, int index, int stride) {
    return shining->page->lumels[index].guard_count == 0 &&
           shining->strengths[index - stride] > 0 && shining->strengths[index + stride] > 0;
}

/* By other rays than its neighbours'. `stride` leads to lumels that are done, or is 0. */
static void glance_at(struct shining *shining, int index, int stride) {
    enum { COLUMN_STEP = 3, ROW_STEP = 5 };
    struct page *page = shining->page;
    if (shining->strengths[index] == 0) {
        return;
    }
    if (stride && has_a_pair(shining, index, stride) &&
        are_alike(shining->seen[index - stride], shining->seen[index + stride])) {
        shining->seen[index] = shining->seen[index - stride];
        return;
    }
    int first = index % PAGE_SIDE / 2 * COLUMN_STEP + index / PAGE_SIDE / 2 * ROW_STEP;
    shining->seen[index] = spot_sight(&page->lumels[index].starts, &page->tracer, shining->source,
                                      shining->targets, first, glancing_rays(index));
}

/* Returns the bounds of the starts of all the rays that may be needed. */
static struct bounds find_strengths(struct shining *shining) {
    struct bounds starts = EMPTY_BOUNDS;
    const float *colour = shining->source->colour;
    float brightest = fmaxf(colour[0], fmaxf(colour[1], colour[2]));
    shining->dim = DIM / brightest;
    for (int i = 0; i < PAGE_LUMELS; i++) {
        const struct lumel *lumel = &shining->page->lumels[i];
        float strength = lumel->spot.surface ? strength_at(&lumel->spot, shining->source) : 0;
        shining->strengths[i] = strength * brightest > FAINTEST ? strength : 0;
        if (shining->strengths[i] > 0) {
            starts = bounds_joined(starts, &lumel->all_starts);
        }
    }
    return starts;
}

/* Every other lumel of every other row comes first, then the rest of those rows, then the others.
 */
static void glance(struct shining *shining) {
    for (int row = 0; row < PAGE_LUMELS; row += 2 * PAGE_SIDE) {
        for (int odd = 0; odd < 2; odd++) {
            for (int column = odd; column < PAGE_SIDE; column += 2) {
                glance_at(shining, row + column, odd);
            }
        }
        for (int column = 0; row > 0 && column < PAGE_SIDE; column++) {
            glance_at(shining, row - PAGE_SIDE + column, PAGE_SIDE);
        }
    }
}

/* Finds just how much a lumel sees: from those on each side, if the shadow changes little there. */
static void settle(struct shining *shining, int index) {
    const float little = 0.26F;
    if (shining->is_exact[index]) {
        return;
    }
    shining->is_exact[index] = true;
    int stride = index / PAGE_SIDE % 2 ? PAGE_SIDE : index % 2;
    if (stride && has_a_pair(shining, index, stride)) {
        settle(shining, index - stride);
        settle(shining, index + stride);
        struct sighting before = shining->seen[index - stride];
        struct sighting after = shining->seen[index + stride];
        struct sighting mean = mean_of(before, after);
        if (fabsf(before.at_rest - after.at_rest) < little &&
            fabsf(before.in_all - after.in_all) < little &&
            (is_in_part(mean) || are_alike(mean, shining->seen[index]))) {
            shining->seen[index] = mean;
            return;
        }
    }
    shining->seen[index] = spot_sight(&shining->page->lumels[index].starts, &shining->page->tracer,
                                      shining->source, shining->targets, 0, shining->soft_rays);
}

/* Goes on to its neighbours for as long as the shadow is partial. */
static void look_closely(struct shining *shining, int index) {
    if (index == TC_NONE || shining->is_visited[index] ||
        shining->strengths[index] < shining->dim) {
        return;
    }
    shining->is_visited[index] = true;
    settle(shining, index);
    for (int n = 0; n < LUMEL_NEIGHBOURS / 2 && is_in_part(shining->seen[index]); n++) {
        look_closely(shining, lumel_neighbour(index, n));
    }
}

static void refine(struct shining *shining) {
    for (int i = 0; i < PAGE_LUMELS; i++) {
        if (shining->strengths[i] == 0) {
            continue;
        }
        if (is_in_part(shining->seen[i])) {
            look_closely(shining, i);
        }
        for (int n = 0; n < LUMEL_NEIGHBOURS / 2; n += 2) {
            int other = lumel_neighbour(i, n);
            if (other != TC_NONE && shining->strengths[other] > 0 &&
                !are_alike(shining->seen[i], shining->seen[other])) {
                look_closely(shining, i);
                look_closely(shining, other);
            }
        }
    }
}

static struct sighting guard_sight(const struct shining *shining, struct ray_starts *starts) {
    const struct tracer *tracer = &shining->page->tracer;
    if (strength_at(starts->spot, shining->source) == 0) {
        return (struct sighting){.mover = TC_NONE};
    }
    struct sighting seen =
        spot_sight(starts, tracer, shining->source, shining->targets, 1, GUARD_RAYS);
    return is_in_part(seen) ? spot_sight(starts, tracer, shining->source, shining->targets, 0,
                                         shining->soft_rays)
                            : seen;
}

/* What a guard sees only through a door, its lumel has only while that door is open. */
static struct sighting guarded(const struct shining *shining, int index) {
    struct lumel *lumel = &shining->page->lumels[index];
    const struct sighting own = shining->seen[index];
    struct sighting seen = own;
    for (int i = 0; i < lumel->guard_count && seen.in_all > 0; i++) {
        struct sighting other = guard_sight(shining, &lumel->guards[i].starts);
        float weight = lumel->guards[i].weight;
        seen.at_rest = fminf(seen.at_rest, own.at_rest + (other.at_rest - own.at_rest) * weight);
        seen.in_all = fminf(seen.in_all, own.in_all + (other.in_all - own.in_all) * weight);
        seen.mover = seen.mover == TC_NONE ? other.mover : seen.mover;
    }
    return seen;
}

/* ---- Layers ---- */

/* Null once the page has all the layers that it may. */
static struct layer_sums *layer_for(struct sums *sums, int32_t group, int32_t mover) {
    for (int i = 0; i < sums->count; i++) {
        if (sums->layers[i].group == group && sums->layers[i].mover == mover) {
            return &sums->layers[i];
        }
    }
    if (sums->count == MAX_PAGE_LAYERS) {
        return NULL;
    }
    sums->layers[sums->count] = (struct layer_sums){group, .mover = mover};
    return &sums->layers[sums->count++];
}

static void add_light(const struct shining *shining, int index, int32_t mover, float share,
                      struct sums *sums) {
    struct layer_sums *layer = share > 0 ? layer_for(sums, shining->source->group, mover) : NULL;
    if (!layer) {
        return;
    }
    const struct spot *spot = &shining->page->lumels[index].spot;
    float colour[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        colour[c] = shining->source->colour[c] * shining->strengths[index] * LUMEL_ONE;
    }
    if (takes_land_light(spot, shining->source)) {
        land_light_at(shining->page->tracer.level->world, tc_vec2_under(spot->point), colour);
    }
    for (int c = 0; c < CHANNELS; c++) {
        layer->colours[index][c] += colour[c] * share;
    }
}

/* Returns whether it differs from what a surface has with no page. */
static bool add_source(struct page *page, const struct source *source, struct sums *sums) {
    struct shaft shaft;
    struct shining shining = {page, source, &shaft.targets,
                              .soft_rays = page->side > 1 ? SOFT_RAYS / 4 : SOFT_RAYS};
    struct bounds starts = find_strengths(&shining);
    if (starts.low[0] > starts.high[0]) {
        return false;
    }
    source_open_shaft(source, &page->tracer, &page->tracer.world, &starts, &shaft);
    bool matters = false;
    glance(&shining);
    refine(&shining);
    for (int i = 0; i < PAGE_LUMELS; i++) {
        if (shining.strengths[i] > 0) {
            struct sighting seen = guarded(&shining, i);
            add_light(&shining, i, TC_NONE, seen.at_rest, sums);
            add_light(&shining, i, seen.mover, seen.in_all - seen.at_rest, sums);
            matters |= takes_land_light(&page->lumels[i].spot, source) ? seen.at_rest < 1
                                                                       : seen.in_all > 0;
        }
    }
    return matters;
}

static uint32_t pack_lumel(const struct page *page, const struct layer_sums *sums, int index,
                           bool is_first) {
    const struct lumel *lumel = &page->lumels[index];
    double depth = surfaces_base_z(page->tracer.level->world) - lumel->spot.point.z;
    float kept = light_clamp((float)(1 - depth / FOOTING_DEPTH), 0, 1);
    float colour[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        colour[c] = sums->colours[index][c] * kept * (1 - LAMP_SHADE * lumel->shade);
    }
    uint32_t alpha = (uint32_t)light_clamp(lumel->shade * ALPHA_STEPS + 0.5F, 0, CHANNEL_MAX);
    return lumel_pack(colour) | (is_first ? alpha << ALPHA_SHIFT : 0);
}

/* For each lumel, the nearest that has a spot. */
static void find_nearest_spots(const struct page *page, int nearest[PAGE_LUMELS]) {
    int queue[PAGE_LUMELS];
    int count = 0;
    for (int i = 0; i < PAGE_LUMELS; i++) {
        nearest[i] = page->lumels[i].spot.surface ? i : TC_NONE;
        queue[count] = i;
        count += nearest[i] == i;
    }
    for (int next = 0; next < count && count < PAGE_LUMELS; next++) {
        for (int n = 0; n < LUMEL_NEIGHBOURS / 2; n++) {
            int other = lumel_neighbour(queue[next], n);
            if (other != TC_NONE && nearest[other] == TC_NONE) {
                nearest[other] = nearest[queue[next]];
                queue[count++] = other;
            }
        }
    }
}

static void open_starts(struct lumel *lumel) {
    ray_starts_open(&lumel->starts, &lumel->spot);
    lumel->all_starts = lumel->starts.bounds;
    for (struct guard *guard = lumel->guards; guard < lumel->guards + lumel->guard_count; guard++) {
        ray_starts_open(&guard->starts, &guard->spot);
        lumel->all_starts = bounds_joined(lumel->all_starts, &guard->starts.bounds);
    }
}

int page_light(struct page *page, struct draft_layer layers[MAX_PAGE_LAYERS]) {
    struct sums sums;
    sums.count = 0;
    layer_for(&sums, STEADY_GROUP, TC_NONE);
    for (int i = 0; i < PAGE_LUMELS && page->sources.count > 0; i++) {
        if (page->lumels[i].spot.surface) {
            open_starts(&page->lumels[i]);
        }
    }
    bool matters = false;
    for (int i = 0; i < page->sources.count; i++) {
        matters |= add_source(page, page->sources.items[i], &sums);
    }
    for (int i = 0; i < PAGE_LUMELS; i++) {
        matters |= page->lumels[i].shade * ALPHA_STEPS >= 1;
    }
    if (!matters) {
        return 0;
    }
    int nearest[PAGE_LUMELS];
    find_nearest_spots(page, nearest);
    for (int n = 0; n < sums.count; n++) {
        layers[n].mover = sums.layers[n].mover;
        layers[n].layer.group = sums.layers[n].group;
        for (int i = 0; i < PAGE_LUMELS; i++) {
            layers[n].layer.lumels[i] = pack_lumel(page, &sums.layers[n], nearest[i], n == 0);
        }
    }
    return sums.count;
}
