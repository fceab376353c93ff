/* The bake as a job: its threads, its progress and its limits. */
#include <string.h>

#include <tiltcast/art.h>
#include <tiltcast/map.h>

#include "reading.h"
#include "support/quotes.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "world/world.h"

static const char HOUSE[] =
    "{'materials': {'m': '#888', 'g': {'colour': '#0f0', 'gives_light': true}}, 'sun': true,"
    "'landscape': {'sea_z': -5}, 'legend': {'#': {'wall': 'm'}, 'G': {'wall': 'g'},"
    "'D': {'wall': 'm', 'door': true}, '.': {'floor': 'm'},"
    "'*': {'floor': 'm', 'ceiling': 'm', 'lamp': {'flicker': 0.3, 'tag': 't'}}},"
    "'grid': ['###G####', '#*.D..*#', '#..#...D', '#*.#.*.#', '########'],"
    "'walls': [{'from': [4.2, 2], 'to': [6, 2.7], 'material': 'm'}]}";

static void assert_same_pages(const tc_world *world, const tc_world *other) {
    const struct lightmaps *maps = &world->lightmaps;
    assert_int_equal(maps->page_mask, other->lightmaps.page_mask);
    assert_int_equal(maps->group_count, other->lightmaps.group_count);
    assert_memory_equal(world->lamps.groups, other->lamps.groups,
                        (size_t)maps->group_count * sizeof(struct lamp_group));
    assert_memory_equal(maps->land.lumels, other->lightmaps.land.lumels,
                        sizeof(uint32_t) * 257 * 257);
    for (uint32_t i = 0; i <= maps->page_mask; i++) {
        const struct light_page *page = &maps->pages[i];
        assert_memory_equal(page, &other->lightmaps.pages[i],
                            sizeof page->key + sizeof page->layer_count);
        assert_memory_equal(page->layers, other->lightmaps.pages[i].layers,
                            (size_t)page->layer_count * sizeof *page->layers);
    }
}

TEST(any_count_of_threads_bakes_the_same_bytes) {
    tc_level *alone = load_lit(HOUSE, &(tc_load_options){.bake.threads = 1});
    for (int threads = 2; threads <= 7; threads += 5) {
        tc_level *shared = load_lit(HOUSE, &(tc_load_options){.bake.threads = threads});
        assert_same_pages(alone->world, shared->world);
        tc_level_destroy(shared);
    }
    tc_level_destroy(alone);
}

static const char *edited_house(const char *old, const char *new) {
    const char *at = strstr(HOUSE, old);
    assert_non_null(at);
    return text_of("%.*s%s%s", (int)(at - HOUSE), HOUSE, new, at + strlen(old));
}

/* Whether it has the light of the house before the edit. Either way that must be right. */
static bool edit_keeps_light(const char *old, const char *new) {
    const tc_load_options options = {.art = tc_art_create()};
    tc_level *before = load_lit(HOUSE, &options);
    tc_level *after = load_lit(edited_house(old, new), &options);
    bool is_kept = before->world->lightmaps.pages == after->world->lightmaps.pages;
    tc_level_destroy(before);
    tc_art_destroy(options.art);
    tc_level *fresh = load_lit(edited_house(old, new), NULL);
    assert_same_pages(after->world, fresh->world);
    tc_level_destroy(fresh);
    tc_level_destroy(after);
    return is_kept;
}

TEST(light_is_baked_again_only_after_an_edit_that_may_change_it) {
    static const char *const edits[][2] = {
        {"[6, 2.7]", "[6, 2.5]"},
        {"#..#...D", "#..#.#.D"},
        {"'flicker': 0.3", "'flicker': 0.3, 'radius': 3"},
        {"'flicker': 0.3", "'flicker': 0.6"},
        {"'sun': true", "'sun': {'yaw': 77}"},
        {"'sun': true", "'sun': true, 'lighting': {'corners': 1}"},
        {"'sea_z': -5", "'sea_z': -4"},
        {"'#0f0'", "'#00f'"},
        {"'ceiling': 'm'", "'ceiling': 'm', 'ceiling_z': 0.9"},
        {", 'door': true", ""},
    };
    assert_true(edit_keeps_light("'sun': true",
                                 "'sun': true, 'things': [{'kind': 'k', 'x': 2.5, 'y': 2.5}]"));
    assert_true(edit_keeps_light("'#888'", "'#a88'"));
    for (int i = 0; i < COUNT_OF(edits); i += sample_stride()) {
        assert_false(edit_keeps_light(edits[i][0], edits[i][1]));
    }
}

static void note_progress(void *context, double done) {
    assert_between(done, *(double *)context, 1);
    *(double *)context = done;
}

TEST(progress_rises_to_the_end_and_skipping_keeps_the_switches) {
    double done = 0;
    tc_load_options options = {.bake = {.skip = true, .progress = note_progress, .context = &done}};
    tc_level *level = load_lit(HOUSE, &options);
    assert_null(level->world->lightmaps.pages);
    assert_near(tc_level_lamps(level, "t"), 1, 0);
    assert_near(done, 0, 0);
    tc_level_destroy(level);
    options.bake.skip = false;
    tc_level_destroy(load_lit(HOUSE, &options));
    assert_near(done, 1, 1e-9);
}

static void assert_first_problem(tc_report *report, const char *part) {
    assert_contains(report->problem_count ? report->problems[0].text : "", part);
    tc_report_clear(report);
}

static tc_level *load_with_problem(const char *keys, const char *part) {
    const char *text = text_of("{'materials': {'m': '#888'}, 'legend': {'#': {'wall': 'm'},"
                               "'.': {'floor': 'm'}}, 'grid': ['.#'], %s}",
                               keys);
    tc_report report = {0};
    tc_level *level = tc_level_parse(double_quoted(text), strlen(text), "lit.json", NULL, &report);
    assert_first_problem(&report, part);
    return level;
}

TEST(mistakes_are_named) {
    static const char *const cases[][2] = {
        {"{'x': 1.5, 'y': 0.5, 'z': 0.5}", "inside a solid"},
        {"{'x': 0.5}", "lights[0].y"},
        {"{'x': 0.5, 'y': 0.5, 'radius': 300}", "256"},
        {"{'x': 0.5, 'y': 0.5, 'off': true}", "nothing can switch it on"},
        {"{'x': 0, 'y': 0, 'tag': 'a'}, {'x': 0, 'y': 1, 'tag': 'a', 'off': true}",
         "switch together"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_level_destroy(load_with_problem(text_of("'lights': [%s]", cases[i][0]), cases[i][1]));
    }
}

TEST(too_many_lights_or_tags_are_refused) {
    tc_map map = {.landscape = &(tc_map_landscape){.sea_z = -20}};
    tc_report report = {0};
    for (int i = 0; i <= 20000; i++) {
        TC_MAP_ADD(
            &map, map.lights,
            (tc_map_light){.x = i, .tag = i < 1024 ? tc_map_text(&map, text_of("%d", i)) : NULL});
    }
    assert_null(tc_world_compile(&map, NULL, &report));
    assert_first_problem(&report, "the limit is 20000");
    map.lights.count--;
    assert_null(tc_world_compile(&map, NULL, &report));
    assert_first_problem(&report, "the limit is 1023");
    tc_map_clear(&map);
}

TEST(a_vast_level_gets_coarser_light) {
    tc_level *level = load_with_problem(
        "'sun': {'elevation': 90}, 'walls': [{'from': [-90000, -90000], 'to': [90000, 90000],"
        "'material': 'm'}]",
        "so much to light");
    assert_between(level->world->lightmaps.pages_per_unit, 1e-4, 0.5);
    tc_level_destroy(level);
}

TEST(a_map_may_ask_for_wider_spacing) {
    const char *text = double_quoted("{'sun': {}, 'lighting': {'spacing': 0.4}, 'grid': ['.#']}");
    tc_report report = {0};
    tc_level *level = tc_level_parse(text, strlen(text), "wide.json", NULL, &report);
    assert_int_equal(report.problem_count, 0);
    assert_near(level->world->lightmaps.pages_per_unit, 0.25, 0);
    tc_level_destroy(level);
}

TEST(a_vast_sea_that_glows_leaves_the_light_fine) {
    const char *text = double_quoted(
        "{'sun': {'elevation': 90}, 'materials': {'sea': {'colour': '#048', 'glow': true}},"
        "'sectors': [{'outline': [[-900, -900], [900, -900], [0, 900]],"
        "'water': {'material': 'sea', 'z': 0}},"
        "{'outline': [[0, 0], [2, 0], [0, 2]], 'floor': '#888'}]}");
    tc_level *level = tc_level_parse(text, strlen(text), "sea.json", NULL, NULL);
    assert_non_null(level);
    assert_near(level->world->lightmaps.pages_per_unit, 1, 0);
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_may_ask_for_wider_spacing),
        cmocka_unit_test(a_vast_sea_that_glows_leaves_the_light_fine),
        cmocka_unit_test(any_count_of_threads_bakes_the_same_bytes),
        cmocka_unit_test(light_is_baked_again_only_after_an_edit_that_may_change_it),
        cmocka_unit_test(progress_rises_to_the_end_and_skipping_keeps_the_switches),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(too_many_lights_or_tags_are_refused),
        cmocka_unit_test(a_vast_level_gets_coarser_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
