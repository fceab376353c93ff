/* Planar graphs, judged by counting and by Euler's formula. */
#include <math.h>

#include <tiltcast/graph.h>

#include "support/random.h"
#include "support/testing.h"

static const tc_graph_options OPTIONS = {.weld_distance = 1e-6, .most_cuts = 10000};

static int count_faces(const tc_graph *graph) {
    bool *is_met = test_calloc((size_t)graph->half_count, sizeof *is_met);
    int count = 0;
    for (int first = 0; first < graph->half_count; first++) {
        count += !is_met[first];
        for (int half = first; !is_met[half]; half = graph->halves[half].next) {
            is_met[half] = true;
            assert_int_equal(graph->halves[graph->halves[half].next].from,
                             graph->halves[half ^ 1].from);
        }
    }
    test_free(is_met);
    return count;
}

TEST(lines_that_cross_or_overlap_are_cut_and_share_edges) {
    static const tc_vec2 ends[] = {{0, 0}, {4, 0}, {2, -1}, {2, 1}, {5, 0}, {3, 0}};
    tc_graph *graph = tc_graph_create(ends, 3, &OPTIONS);
    assert_int_equal(graph->vertex_count, 7);
    assert_int_equal(graph->half_count, 2 * 6);
    assert_int_equal(graph->piece_count, 7);
    assert_int_equal(graph->pieces[6].half, graph->pieces[2].half ^ 1);
    tc_vec2 after_right_turn = graph->vertices[graph->halves[graph->halves[0].next ^ 1].from];
    assert_true(after_right_turn.x == 2 && after_right_turn.y == -1);
    tc_graph_destroy(graph);
}

TEST(a_random_path_has_as_many_faces_as_euler_says) {
    enum { LINES = 30, ROUNDS = 200 };
    struct rng rng = {1};
    for (int round = 0; round < ROUNDS; round++) {
        tc_vec2 ends[2 * LINES] = {{-1, 0}};
        for (int i = 1; i < 2 * LINES; i++) {
            ends[i] = i % 2 ? (tc_vec2){rng_int(&rng, 0, 8), rng_int(&rng, 0, 8)} : ends[i - 1];
        }
        tc_graph_options options = OPTIONS;
        options.crossing_step = round % 2 ? 0x1p-16 : 0;
        tc_graph *graph = tc_graph_create(ends, LINES, &options);
        assert_int_equal(graph->vertex_count - graph->half_count / 2 + count_faces(graph), 2);
        tc_graph_destroy(graph);
    }
}

/* The last spoke has a loose end, which cuts the first. */
TEST(a_wheel_of_very_many_spokes_is_no_tangle) {
    enum { SPOKES = 20000, LINES = 2 * SPOKES + 1, RADIUS = 100 };
    static tc_vec2 ends[LINES][2];
    for (int i = 0; i < SPOKES; i++) {
        double angle = 2 * acos(-1) * i / SPOKES;
        tc_vec2 rim = {RADIUS * cos(angle), RADIUS * sin(angle)};
        ends[i][1] = rim;
        ends[SPOKES + i][0] = rim;
        ends[SPOKES + (i + 1) % SPOKES][1] = rim;
    }
    ends[LINES - 1][1] = (tc_vec2){RADIUS / 2.0, 0};
    tc_graph *graph = tc_graph_create(ends[0], LINES, &OPTIONS);
    assert_non_null(graph);
    assert_int_equal(graph->half_count, 2 * LINES);
    assert_int_equal(count_faces(graph), SPOKES + 1);
    tc_graph_destroy(graph);
}

TEST(bad_and_tangled_lines_are_refused) {
    static const tc_vec2 cross[] = {{0, 0}, {2, 2}, {0, 2}, {2, 0}};
    assert_null(
        tc_graph_create(cross, 2, &(tc_graph_options){.weld_distance = 1e-6, .most_cuts = 1}));
    assert_null(tc_graph_create(cross, 2, &(tc_graph_options){.most_cuts = 2}));
    assert_null(tc_graph_create((tc_vec2[]){{0, 0}, {NAN, 0}}, 1, &OPTIONS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_that_cross_or_overlap_are_cut_and_share_edges),
        cmocka_unit_test(a_random_path_has_as_many_faces_as_euler_says),
        cmocka_unit_test(a_wheel_of_very_many_spokes_is_no_tangle),
        cmocka_unit_test(bad_and_tangled_lines_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
