#include "reading.h"

#include "support/quotes.h"
#include "support/testing.h"
#include "world/world.h"

tc_level *load_lit(const char *text, const tc_load_options *options) {
    tc_report report = {0};
    tc_level *level =
        tc_level_parse(double_quoted(text), strlen(text), "lit.json", options, &report);
    assert_string_equal(report.problem_count ? report.problems[0].text : "", "");
    return level;
}

static void add_lumels(struct reading *reading, const uint32_t *first, int pitch, double across,
                       double down, double level) {
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < 2; column++) {
            uint32_t lumel = first[row * pitch + column];
            double weight = (column ? across : 1 - across) * (row ? down : 1 - down);
            reading->shade += (lumel >> 24) / 256.0 * weight;
            for (int c = 0; c < 3; c++) {
                reading->colour[c] += (lumel >> (16 - 8 * c) & 255) * weight * level / LUMEL_ONE;
            }
        }
    }
}

static struct reading read_land(const tc_world *world, tc_vec3 point) {
    const struct landscape *land = world->landscape;
    struct reading reading = {0};
    int first = land_index(land, 1, (int)floor(point.y)) * (land->size[0] + 1) +
                land_index(land, 0, (int)floor(point.x));
    add_lumels(&reading, world->lightmaps.land.lumels + first, land->size[0] + 1,
               point.x - floor(point.x), point.y - floor(point.y), 1);
    return reading;
}

struct reading read_light(const tc_level *level, tc_vec3 point, tc_vec3 normal, bool is_land) {
    const struct lightmaps *maps = &level->world->lightmaps;
    int facing = light_facing((const float[]){(float)normal.x, (float)normal.y, (float)normal.z});
    tc_vec3 scaled = tc_vec3_scaled(point, maps->pages_per_unit);
    const double p[3] = {scaled.x, scaled.y, scaled.z};
    double u = p[(facing / 2 + 1) % 3];
    double v = p[(facing / 2 + 2) % 3];
    struct page_key key = {{(int32_t)floor(u), (int32_t)floor(v),
                            (int32_t)floor(p[facing / 2] * SLICES_PER_PAGE + SLICE_SHIFT)},
                           facing};
    const struct light_page *page = maps->pages ? lightmaps_slot(maps, key) : NULL;
    struct reading reading = {0};
    if (!page || page->layer_count == 0) {
        return is_land && maps->land.lumels ? read_land(level->world, point) : reading;
    }
    float levels[MAX_LAMP_GROUPS];
    lamp_levels_fill(level, 0, levels);
    u = fmin((u - floor(u)) * PAGE_CELLS, PAGE_CELLS - 1e-9);
    v = fmin((v - floor(v)) * PAGE_CELLS, PAGE_CELLS - 1e-9);
    for (int i = 0; i < page->layer_count; i++) {
        add_lumels(&reading, &page->layers[i].lumels[(int)v * PAGE_SIDE + (int)u], PAGE_SIDE,
                   u - floor(u), v - floor(v), levels[page->layers[i].group]);
    }
    return reading;
}

struct reading read_seen(const tc_level *level, tc_vec3 from, tc_vec3 to) {
    tc_hit hit = tc_trace(level, from, to, TC_TRACE_SOLID);
    assert_true(hit.hit);
    return read_light(level, hit.point, hit.normal, hit.landscape);
}

double red_on_floor(const tc_level *level, double x, double y, double z) {
    return read_light(level, (tc_vec3){x, y, z}, (tc_vec3){0, 0, 1}, false).colour[0];
}

tc_vec3 random_way(struct rng *rng) {
    return tc_vec3_unit(
        (tc_vec3){rng_real(rng, -1, 1), rng_real(rng, -1, 1), rng_real(rng, -1, 1)});
}
