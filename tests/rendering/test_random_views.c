/* Every pixel of seeded views of seeded maps, against the reference tracer. */
#include "reference/studio.h"
#include "rendering/random_frame.h"
#include "support/testing.h"

enum { VIEWS_PER_MAP = 3, WIDTH = 112, HEIGHT = 63 };

static const struct mixture {
    const char *name;
    unsigned ingredients;
} mixtures[] = {
    {"grid", WITH_GRID},
    {"sectors", WITH_SECTORS},
    {"sector_edges", WITH_SECTORS | WITH_EDGES},
    {"walls", WITH_WALLS},
    {"landscape", WITH_LANDSCAPE},
    {"painted_map", WITH_PAINTED},
    {"movers", WITH_GRID | WITH_MOVERS},
    {"grid_and_polygons", WITH_GRID | WITH_SECTORS | WITH_WALLS},
    {"grid_in_landscape", WITH_GRID | WITH_LANDSCAPE},
    {"polygons_in_landscape", WITH_SECTORS | WITH_WALLS | WITH_LANDSCAPE},
    {"all_sources", ALL_SOURCES},
    {"cut_outs_and_glass", WITH_GRID | WITH_WALLS | WITH_VEILS},
    {"things_indoors", WITH_GRID | WITH_WALLS | WITH_VEILS | WITH_THINGS},
    {"things_in_landscape", WITH_LANDSCAPE | WITH_THINGS},
    {"everything", EVERYTHING},
    {"lit_grid", WITH_GRID | WITH_REGION_LIGHT | WITH_LIGHT},
    {"lit_sectors", WITH_SECTORS | WITH_EDGES | WITH_REGION_LIGHT | WITH_LIGHT},
    {"lit_landscape", WITH_LANDSCAPE | WITH_LIGHT},
    {"lit_everything", EVERYTHING | WITH_LIGHT},
    {"sloping_grid", WITH_GRID | WITH_SLOPES},
    {"sloping_sectors", WITH_SECTORS | WITH_EDGES | WITH_SLOPES},
    {"sloping_painted_map", WITH_PAINTED | WITH_SLOPES},
    {"slabs_in_grid", WITH_GRID | WITH_SLABS},
    {"wedges_in_grid", WITH_GRID | WITH_SLOPES | WITH_SLABS | WITH_MOVERS},
    {"wedges_in_sectors", WITH_SECTORS | WITH_SLOPES | WITH_SLABS},
    {"storeys", WITH_GRID | WITH_STOREYS | WITH_SLOPES | WITH_MOVERS},
    {"heightmap", WITH_LANDSCAPE | WITH_HEIGHTMAP},
    {"slopes_in_heightmap", WITH_GRID | WITH_SLOPES | WITH_LANDSCAPE | WITH_HEIGHTMAP},
    {"all_shapes", EVERYTHING | ALL_SHAPES},
    {"lit_slopes", WITH_GRID | WITH_SECTORS | WITH_SLOPES | WITH_LIGHT},
    {"lit_slabs_in_grid", WITH_GRID | WITH_SLABS | WITH_REGION_LIGHT | WITH_LIGHT},
    {"lit_slabs_in_sectors", WITH_SECTORS | WITH_SLABS | WITH_REGION_LIGHT | WITH_LIGHT},
    {"lit_storeys", WITH_GRID | WITH_STOREYS | WITH_REGION_LIGHT | WITH_LIGHT},
    {"water", WITH_GRID | WITH_WATER | WITH_VEILS | WITH_WALLS | WITH_THINGS},
    {"lit_water", WITH_SECTORS | WITH_WATER | WITH_LIGHT},
    {"lit_heightmap", WITH_LANDSCAPE | WITH_HEIGHTMAP | WITH_LIGHT},
};

static void views_match_the_tracer(void **state) {
    unsigned ingredients = ((const struct mixture *)*state)->ingredients;
    int wrong_views = 0;
    for (int map = 0; map < random_map_count(); map++) {
        struct rng rng = {(uint64_t)ingredients << 32 | (uint64_t)map};
        tc_level *level = random_map(&rng, ingredients);
        for (int i = 0; i < VIEWS_PER_MAP; i++) {
            struct random_frame view;
            random_frame(&view, level, &rng, ingredients);
            wrong_views += !studio_matches_tracer(&view.frame, WIDTH + i, HEIGHT + i);
        }
        tc_level_destroy(level);
    }
    assert_int_equal(wrong_views, 0);
}

int main(int argc, char **argv) {
    struct CMUnitTest tests[COUNT_OF(mixtures)];
    for (int i = 0; i < COUNT_OF(mixtures); i++) {
        tests[i] = (struct CMUnitTest){.name = mixtures[i].name,
                                       .test_func = views_match_the_tracer,
                                       .initial_state = (void *)&mixtures[i]};
    }
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
