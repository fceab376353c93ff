/* Each instruction set's lane operations against plain C. */
#include <math.h>

#include "lanes/lanes.h"
#include "support/random.h"
#include "support/testing.h"

enum { ROUNDS = 500, LOOKUP_BYTES = 4 * PAGE_BYTES };

static vi32 random_integers(struct rng *rng, int low, int high) {
    int32_t values[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        values[lane] = rng_int(rng, low, high);
    }
    return vi_load(values);
}

static vu8 random_bytes(struct rng *rng, int bound) {
    uint8_t bytes[LANE_BYTES];
    for (int byte = 0; byte < LANE_BYTES; byte++) {
        bytes[byte] = (uint8_t)rng_int(rng, 0, bound - 1);
    }
    return vb_load(bytes);
}

TEST(rounding_and_extremes_are_those_of_c) {
    struct rng rng = {1};
    for (int round = 0; round < ROUNDS; round++) {
        vi32 quarters = random_integers(&rng, -1000, 1000);
        vf32 values = vf_from(quarters) / 4;
        int least = INT32_MAX;
        int greatest = INT32_MIN;
        for (int lane = 0; lane < LANES; lane++) {
            assert_int_equal(vi_floor(values)[lane], (int)floorf(values[lane]));
            assert_int_equal(vi_round(values)[lane], (int)nearbyintf(values[lane]));
            least = quarters[lane] < least ? quarters[lane] : least;
            greatest = quarters[lane] > greatest ? quarters[lane] : greatest;
        }
        assert_int_equal(vi_least(quarters), least);
        assert_int_equal(vi_greatest(quarters), greatest);
        assert_near(vf_least(values), least / 4.0, 0);
        assert_near(vf_greatest(values), greatest / 4.0, 0);
    }
}

TEST(lookups_read_the_right_bytes) {
    struct rng rng = {2};
    uint8_t table[LOOKUP_BYTES];
    for (int round = 0; round < ROUNDS; round++) {
        rng_fill(&rng, table, sizeof table);
        int bound = rng_int(&rng, 1, PAGE_BYTES);
        vu8 indices = random_bytes(&rng, bound);
        vu8 once = vb_lookup(table, indices);
        vu8 twice = vb_lookup_twice(table, bound, table + PAGE_BYTES, indices);
        vu8 each = vb_lookup_each(table, table + 1);
        for (int byte = 0; byte < LANE_BYTES; byte++) {
            assert_int_equal(once[byte], table[indices[byte]]);
            assert_int_equal(twice[byte], table[PAGE_BYTES + table[indices[byte]]]);
            assert_int_equal(each[byte], table[table[1 + byte]]);
        }
    }
}

TEST(picks_read_the_right_bytes) {
    struct rng rng = {3};
    uint8_t table[LOOKUP_BYTES];
    const uint8_t *const windows[4] = {table + 5, table + 300, table, table + 77};
    for (int round = 0; round < ROUNDS; round++) {
        rng_fill(&rng, table, sizeof table);
        vi32 indices = random_integers(&rng, 0, 2 * LANES - 1);
        vi32 pages = random_integers(&rng, 0, round % 3);
        vu8 four = vb_pick_four(windows, (vu8)(indices * 0x01010101));
        vi32 paged = vi_gather_paged(table, pages, indices * 4);
        for (int byte = 0; byte < LANE_BYTES; byte++) {
            int lane = byte / 4;
            assert_int_equal(four[byte], windows[byte % 4][indices[lane]]);
            assert_int_equal(paged[lane], table[pages[lane] * PAGE_BYTES + indices[lane] * 4]);
        }
    }
}

TEST(a_stretch_follows_its_step_from_tiny_to_nearly_two) {
    struct rng rng = {4};
    uint8_t window[2 * LANE_BYTES];
    for (int round = 0; round < ROUNDS; round++) {
        rng_fill(&rng, window, sizeof window);
        uint32_t start = rng_next(&rng) % (1U << STRETCH_BITS);
        uint32_t step = rng_next(&rng) % (2U << STRETCH_BITS) >> round % 6;
        vu8 stretched = vb_stretch(window, start, step);
        for (uint32_t byte = 0; byte < LANE_BYTES; byte++) {
            assert_int_equal(stretched[byte], window[(start + byte * step) >> STRETCH_BITS]);
        }
    }
}

TEST(a_partial_store_leaves_the_rest) {
    for (int count = 1; count <= LANE_BYTES; count++) {
        uint8_t bytes[LANE_BYTES + 2] = {0};
        vb_store_first(bytes + 1, vb_all(7), count);
        for (int byte = 0; byte < COUNT_OF(bytes); byte++) {
            assert_int_equal(bytes[byte], byte >= 1 && byte <= count ? 7 : 0);
        }
    }
}

TEST(byte_masks_hold_for_any_row) {
    struct rng rng = {5};
    for (int round = 0; round < ROUNDS; round++) {
        vi32 first =
            round % 2 ? random_integers(&rng, -3, 7) : random_integers(&rng, -40000, 40000);
        vu8 mask = (vu8)vi_bytes_from(first);
        for (int byte = 0; byte < LANE_BYTES; byte++) {
            assert_int_equal(mask[byte], byte % 4 >= first[byte / 4] ? 0xFF : 0);
        }
    }
}

TEST(a_transpose_swaps_rows_and_lanes) {
    vi32 square[LANES];
    for (int row = 0; row < LANES; row++) {
        square[row] = vi_iota() + 100 * row;
    }
    vi_transpose(square);
    for (int cell = 0; cell < LANES * LANES; cell++) {
        assert_int_equal(square[cell / LANES][cell % LANES], 100 * (cell % LANES) + cell / LANES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_and_extremes_are_those_of_c),
        cmocka_unit_test(lookups_read_the_right_bytes),
        cmocka_unit_test(picks_read_the_right_bytes),
        cmocka_unit_test(a_stretch_follows_its_step_from_tiny_to_nearly_two),
        cmocka_unit_test(a_partial_store_leaves_the_rest),
        cmocka_unit_test(byte_masks_hold_for_any_row),
        cmocka_unit_test(a_transpose_swaps_rows_and_lanes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
