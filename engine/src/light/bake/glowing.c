/* Materials that give light. A lamp stands in front of each patch of one, and lamps that are close
 * together share their brightness: a lake of lava lights its shore as much as a pool does. */
#include "base/numbers.h"
#include "light/bake/bake.h"

enum { DEFAULT_RADIUS = 4, GLOW_SIDE = 2 };

static const double STAND_OFF = 0.3, LAMP_SIZE = 0.4; /* units */

/* All of one material and facing in a cube. */
struct patch {
    int32_t material, facing, layer;
    double area;
    double largest; /* the area of the part that its lamp stands before */
    tc_vec3 position;
};

struct glowing {
    struct bake *bake;
    uint32_t *colours; /* of each material's light, or 0 */
    LIST(struct patch) patches;
    int first_in_tile;
    surface_list surfaces;
};

static const tc_map_shine *shine_of(const struct bake *bake, int32_t material) {
    return needs_material_definition(bake->plan->needs, material)->gives_light;
}

/* Its mean colour, as bright as that can be. */
static uint32_t hue_of(const struct art_material *art) {
    struct colour_mean mean = {0};
    for (int y = 0; art->frame_count > 0 && y < art->frames->height; y++) {
        struct colour_mean row = {0};
        for (int x = 0; x < art->frames->width; x++) {
            uint32_t pixel = art_picture_row(art->frames, y)[x];
            colour_mean_add(&row, pixel, pixel_is_hole(pixel) ? 0 : 1);
        }
        colour_mean_add(&mean, colour_mean_value(&row), row.weight);
    }
    uint32_t colour = art->frame_count > 0 ? colour_mean_value(&mean) : art->colour;
    int most = 1;
    for (int c = 0; c < CHANNELS; c++) {
        most = int_max(most, colour_channel(colour, c));
    }
    return colour_scale(colour, CHANNEL_MAX, most) | OPAQUE_ALPHA;
}

static struct patch *patch_for(struct glowing *glowing, const struct surface *surface, int layer) {
    for (int i = glowing->first_in_tile; i < glowing->patches.count; i++) {
        struct patch *patch = &glowing->patches.items[i];
        if (patch->material == surface->material && patch->facing == surface->facing &&
            patch->layer == layer) {
            return patch;
        }
    }
    struct job *job = glowing->bake->job;
    if (glowing->patches.count == MAX_LIGHTS) {
        job_fail(job, "too much gives light: the limit is 20000 patches of 2 by 2 units");
        return NULL;
    }
    bool is_added = JOB_ADD(job, &glowing->patches,
                            (struct patch){surface->material, surface->facing, .layer = layer});
    return is_added ? &glowing->patches.items[glowing->patches.count - 1] : NULL;
}

static void add_part(struct glowing *glowing, const struct surface *surface,
                     const struct polygon *part, int layer) {
    const struct tracer *tracer = &glowing->bake->tracer;
    double area = polygon_area(part);
    struct spot spot;
    if (area < LIGHT_SQUARED(SPOT_INSET) ||
        !spot_place(&spot, tracer, surface, polygon_heart(part))) {
        return;
    }
    struct patch *patch = patch_for(glowing, surface, layer);
    if (patch && area > patch->largest) {
        patch->largest = area;
        patch->position = tracer_reach_out(tracer, spot.mover, spot.point,
                                           tc_vec3_scaled(spot.normal, STAND_OFF));
    }
    if (patch) {
        patch->area += area;
    }
}

/* A surface on the side of a cube belongs to the one that it faces into. */
static void add_surface(struct glowing *glowing, const struct surface *surface, struct box box) {
    tc_vec3 back = tc_vec3_scaled(surface->normal, -SPOT_LIFT);
    struct polygon column = surface->polygon;
    polygon_trim(&column, 0, box.low.x + back.x, box.high.x + back.x);
    polygon_trim(&column, 1, box.low.y + back.y, box.high.y + back.y);
    polygon_trim(&column, 2, surfaces_base_z(glowing->bake->job->world) + back.z, INFINITY);
    struct bounds bounds = polygon_bounds(&column);
    for (int layer = whole_part((bounds.low[2] - back.z) / GLOW_SIDE);
         layer * GLOW_SIDE <= bounds.high[2] - back.z && !glowing->bake->job->failure; layer++) {
        struct polygon part = column;
        polygon_trim(&part, 2, layer * GLOW_SIDE + back.z, (layer + 1) * GLOW_SIDE + back.z);
        add_part(glowing, surface, &part, layer);
    }
}

static void find_patches(struct glowing *glowing) {
    struct job *job = glowing->bake->job;
    box_list boxes = {0};
    tile_list tiles = {0};
    tiles_add_built(glowing->bake, &boxes);
    double side = GLOW_SIDE;
    while (!tiles_cover(job, &boxes, side, &tiles)) {
        side *= 2;
    }
    for (int i = 0; i < tiles.count && job_check_memory(job) && !job->failure; i++) {
        struct box box = tile_box(tiles.items[i], side);
        surfaces_gather(job->world, box_grown(box, SPOT_INSET), false, job->scratch,
                        &glowing->surfaces);
        glowing->first_in_tile = glowing->patches.count;
        for (int n = 0; n < glowing->surfaces.count; n++) {
            const struct surface *surface = &glowing->surfaces.items[n];
            if (surface->material != TC_NONE && glowing->colours[surface->material]) {
                add_surface(glowing, surface, box);
            }
        }
    }
}

/* The area of the patches of its material that shine on a patch, each by how much it does. */
static double company_of(const struct glowing *glowing, int first_lamp, const struct patch *patch) {
    const struct bake *bake = glowing->bake;
    tc_vec2 place = tc_vec2_under(patch->position);
    struct box_search search = {.box = {place, place}};
    double area = 0;
    for (int n; (n = box_tree_next(&bake->lamp_tree, &search)) != TC_NONE;) {
        const struct patch *other = n < first_lamp ? NULL : &glowing->patches.items[n - first_lamp];
        if (other && other->material == patch->material) {
            double share =
                tc_vec3_distance(other->position, patch->position) / bake->lamps.items[n].radius;
            area += other->area * LIGHT_FALLOFF(tc_clamp, share, share);
        }
    }
    return area;
}

static bool add_lamps(struct glowing *glowing) {
    struct bake *bake = glowing->bake;
    int first = bake->lamps.count;
    for (int i = 0; i < glowing->patches.count; i++) {
        const struct patch *patch = &glowing->patches.items[i];
        double radius = number_or(shine_of(bake, patch->material)->radius, DEFAULT_RADIUS);
        JOB_ADD(bake->job, &bake->lamps, (struct source){patch->position, .radius = radius});
    }
    if (bake->job->failure || !sources_index(bake)) {
        return false;
    }
    for (int i = 0; i < glowing->patches.count; i++) {
        const struct patch *patch = &glowing->patches.items[i];
        double brightness = number_or(shine_of(bake, patch->material)->brightness, 1);
        source_paint(&bake->lamps.items[first + i], glowing->colours[patch->material],
                     brightness * patch->area / company_of(glowing, first, patch));
        source_give_size(&bake->lamps.items[first + i], &bake->tracer, LAMP_SIZE);
    }
    return true;
}

bool sources_add_glowing(struct bake *bake) {
    int count = bake->job->world->material_count;
    struct glowing glowing = {bake, .colours = JOB_BORROW(bake->job, uint32_t, count)};
    bool any = false;
    for (int i = 0; glowing.colours && i < count; i++) {
        const tc_map_shine *shine = shine_of(bake, i);
        if (shine) {
            glowing.colours[i] =
                shine->colour ? shine->colour : hue_of(&bake->plan->needs->materials.items[i]);
            any = true;
        }
    }
    if (any) {
        find_patches(&glowing);
    }
    return add_lamps(&glowing);
}
