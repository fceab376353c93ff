/* Each instruction set's lane operations against plain C. */
#include <math.h>

#include "base/numbers.h"
#include "lanes/pixel_lanes.h"
#include "lanes/transposing.h"
#include "support/random.h"
#include "support/testing.h"

enum { ROUNDS = 500, TABLE_LENGTH = 1000 };

static vi32 random_integers(struct rng *rng, int low, int high) {
    int32_t values[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        values[lane] = rng_int(rng, low, high);
    }
    return vi_load(values);
}

/* Often at the ends of the signed and unsigned ranges. */
static vrow random_row(struct rng *rng) {
    static const uint16_t ends[] = {0, 1, INT16_MAX, INT16_MAX + 1, UINT16_MAX};
    uint16_t values[ROW_PIXELS];
    for (int i = 0; i < ROW_PIXELS; i++) {
        values[i] = rng_chance(rng, 0.2) ? ends[rng_int(rng, 0, 4)] : (uint16_t)rng_next(rng);
    }
    return vr_load(values);
}

static bool is_set(vmask mask, int lane) {
    return mask_bits(mask) >> lane & 1;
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

TEST(float_operations_are_those_of_c) {
    struct rng rng = {2};
    for (int round = 0; round < ROUNDS; round++) {
        vf32 a = vf_from(random_integers(&rng, -1000, 1000)) / 7;
        vf32 b = vf_from(random_integers(&rng, 1, 1000)) / 7;
        vi32 exponents = random_integers(&rng, -126, 127);
        for (int lane = 0; lane < LANES; lane++) {
            assert_true(vf_min(a, b)[lane] == fminf(a[lane], b[lane]));
            assert_true(vf_max(a, b)[lane] == fmaxf(a[lane], b[lane]));
            assert_true(vf_min(vf_all(NAN), b)[lane] == b[lane]);
            assert_true(vf_max(vf_all(NAN), b)[lane] == b[lane]);
            assert_true(vf_select(vf_less(a, b), b, a)[lane] == fmaxf(a[lane], b[lane]));
            assert_true(vf_clamp(a, -3, 50)[lane] == fminf(fmaxf(a[lane], -3), 50));
            assert_true(vf_abs(a)[lane] == fabsf(a[lane]));
            assert_true(vf_fraction(a)[lane] == a[lane] - floorf(a[lane]));
            assert_true(vf_sqrt(b)[lane] == sqrtf(b[lane]));
            assert_true(vf_power_of_two(exponents)[lane] == ldexpf(1, exponents[lane]));
            assert_int_equal(vf_exponent(b)[lane], ilogbf(b[lane]));
            assert_int_equal(vi_truncate(a)[lane], (int)a[lane]);
        }
    }
}

TEST(integers_and_masks_are_those_of_c) {
    struct rng rng = {3};
    assert_false(mask_any(mask_none()));
    for (int round = 0; round < ROUNDS; round++) {
        vi32 a = random_integers(&rng, -4, 4);
        vi32 b = random_integers(&rng, -4, 4);
        for (int lane = 0; lane < LANES; lane++) {
            assert_int_equal(vi_iota()[lane], lane);
            assert_int_equal(vi_min(a, b)[lane], int_min(a[lane], b[lane]));
            assert_int_equal(vi_max(a, b)[lane], int_max(a[lane], b[lane]));
            assert_int_equal(vi_clamp(a, -1, 2)[lane], int_clamp(a[lane], -1, 2));
            assert_int_equal(vi_select(vi_less(a, b), a, b)[lane], int_min(a[lane], b[lane]));
            assert_int_equal(vi_keep(vi_less(a, b), a)[lane], a[lane] < b[lane] ? a[lane] : 0);
            assert_int_equal(vi_drop(vi_less(a, b), a)[lane], a[lane] < b[lane] ? 0 : a[lane]);
            assert_int_equal(is_set(vi_equal(a, b), lane), a[lane] == b[lane]);
            assert_int_equal(is_set(mask_without(vi_within(a, 3), vi_less(a, b)), lane),
                             a[lane] >= 0 && a[lane] < 3 && a[lane] >= b[lane]);
        }
    }
}

TEST(lanes_are_taken_a_key_at_a_time) {
    struct rng rng = {4};
    for (int round = 0; round < ROUNDS; round++) {
        vi32 keys = random_integers(&rng, -1, 4);
        vmask pending = vi_within(keys, 5);
        for (int first = 0; first < LANES; first++) {
            if (is_set(pending, first)) {
                int32_t key = -1;
                vmask alike = mask_take_alike(&pending, keys, &key);
                assert_int_equal(key, keys[first]);
                for (int lane = 0; lane < LANES; lane++) {
                    assert_int_equal(is_set(alike, lane), keys[lane] == key);
                }
            }
        }
        assert_false(mask_any(pending));
    }
}

TEST(gathers_read_the_right_entries) {
    struct rng rng = {5};
    uint32_t words[TABLE_LENGTH + 1];
    uint16_t halves[TABLE_LENGTH + 1];
    rng_fill(&rng, words, sizeof words);
    rng_fill(&rng, halves, sizeof halves);
    for (int round = 0; round < ROUNDS; round++) {
        vi32 indices = random_integers(&rng, 0, TABLE_LENGTH - 1);
        vi32 near = random_integers(&rng, 0, NEAR_WINDOW - 1);
        vi32 pairs[2];
        vi_gather_pairs(words, indices, pairs);
        vi32 places[2] = {indices, near};
        vrow row = vr_gather(halves, places);
        for (int i = 0; i < ROW_PIXELS; i++) {
            assert_int_equal(row[i], halves[places[i / LANES][i % LANES]]);
        }
        int32_t run[LANES];
        vi_store(run, LANES + round + vi_iota() * (round % 2 ? 1 : -1) / (1 + round % 3));
        for (int lane = 0; lane < LANES; lane++) {
            assert_int_equal((uint32_t)vi_gather(words, indices)[lane], words[indices[lane]]);
            assert_int_equal((uint16_t)vi_gather_halves(halves, in_memory(&indices))[lane],
                             halves[indices[lane]]);
            assert_int_equal((uint32_t)vi_gather_near(words, near)[lane], words[near[lane]]);
            assert_int_equal((uint32_t)pairs[0][lane], words[indices[lane]]);
            assert_int_equal((uint32_t)pairs[1][lane], words[indices[lane] + 1]);
            assert_int_equal((uint32_t)vp_gather_run(words, run)[lane], words[run[lane]]);
        }
    }
}

TEST(each_lane_may_gather_from_a_table_of_its_own) {
    enum { WORDS = sizeof(void *) / sizeof(int32_t), TABLES = 3, LENGTH = 10 };
    struct rng rng = {11};
    uint16_t halves[TABLES][LENGTH + 1];
    const uint16_t *tables[TABLES] = {halves[0], halves[1], halves[2]};
    int32_t words[TABLES * WORDS];
    rng_fill(&rng, halves, sizeof halves);
    memcpy(words, (const void *)tables, sizeof words);
    for (int round = 0; round < ROUNDS; round++) {
        vi32 numbers = random_integers(&rng, 0, TABLES - 1);
        vi32 places = random_integers(&rng, 0, LENGTH - 1);
        vi32 firsts = numbers * WORDS;
        vi32 found = vi_gather_through(words, in_memory(&firsts), in_memory(&places));
        for (int lane = 0; lane < LANES; lane++) {
            assert_int_equal((uint16_t)found[lane], halves[numbers[lane]][places[lane]]);
        }
    }
}

TEST(fours_of_words_are_gathered_and_stored_by_lane) {
    enum { STEP = 7 };
    struct rng rng = {12};
    int32_t words[TABLE_LENGTH + 3];
    rng_fill(&rng, words, sizeof words);
    for (int round = 0; round < ROUNDS; round++) {
        vi32 indices = random_integers(&rng, 0, TABLE_LENGTH - 1);
        int32_t stored[LANES][STEP] = {0};
        vi32 fours[4];
        vi_gather_fours(words, in_memory(&indices), fours);
        vi_store_fours(stored, STEP, fours);
        for (int i = 0; i < LANES * STEP; i++) {
            int lane = i / STEP;
            int word = i % STEP;
            assert_int_equal(stored[lane][word], word < 4 ? words[indices[lane] + word] : 0);
            assert_int_equal(fours[word % 4][lane], words[indices[lane] + word % 4]);
        }
    }
}

TEST(the_least_of_each_vector_goes_to_its_lane) {
    struct rng rng = {13};
    for (int round = 0; round < ROUNDS; round++) {
        vf32 vectors[LANES];
        for (int i = 0; i < LANES; i++) {
            vectors[i] = vf_from(random_integers(&rng, -1000, 1000));
        }
        for (int i = 0; i < LANES; i++) {
            float least = INFINITY;
            for (int lane = 0; lane < LANES; lane++) {
                least = fminf(vectors[i][lane], least);
            }
            assert_true(vf_least_of_each(vectors)[i] == least);
            assert_true(mask_all(vf_less(vf_all(least - 1), vectors[i])));
            assert_false(mask_all(vf_less(vf_all(least), vectors[i])));
        }
    }
}

TEST(halves_and_bytes_of_lanes_are_worked_apart) {
    struct rng rng = {6};
    for (int round = 0; round < ROUNDS; round++) {
        vi32 both[2];
        rng_fill(&rng, both, sizeof both);
        vu16 a = (vu16)both[0];
        vu16 b = (vu16)both[1];
        for (int half = 0; half < 2 * LANES; half++) {
            assert_int_equal(vh_scale(a, b)[half], (uint32_t)a[half] * b[half] >> 16);
            assert_int_equal(((vu16)vi_low_half_twice(both[0]))[half], a[half - half % 2]);
            assert_int_equal(vh_add(a, b)[half], int_min(a[half] + b[half], UINT16_MAX));
            assert_int_equal(vh_join(both[0], both[1])[half], half % 2 ? a[half - 1] : b[half]);
        }
        for (int half = 0; half < 2 * LANES; half += 2) {
            assert_int_equal(vh_dot(a >> 1, b >> 1)[half / 2],
                             a[half] / 2 * (b[half] / 2) + a[half + 1] / 2 * (b[half + 1] / 2));
        }
        vi32 sums = vp_add_offsets(both[0], both[1]);
        for (int byte = 0; byte < LANE_BYTES; byte++) {
            int sum = ((uint8_t *)&both[0])[byte] + ((int8_t *)&both[1])[byte];
            assert_int_equal(((uint8_t *)&sums)[byte], int_clamp(sum, 0, UINT8_MAX));
        }
    }
}

TEST(row_arithmetic_is_that_of_c) {
    struct rng rng = {7};
    assert_false(vr_any(vr_all(0)));
    for (int round = 0; round < ROUNDS; round++) {
        vrow a = random_row(&rng);
        vrow b = random_row(&rng);
        vrow small = b >> 1;
        for (int i = 0; i < ROW_PIXELS; i++) {
            double share = floor((int16_t)a[i] * small[i] / 32768.0 + 0.5);
            assert_int_equal((int16_t)vr_share(a, small)[i], (int)share);
            assert_int_equal(vr_share(a >> 2, vr_all(WHOLE_SHARE))[i], a[i] >> 2);
            assert_int_equal(vr_scale(a, b)[i], (uint32_t)a[i] * b[i] >> 16);
            assert_int_equal(vr_min(a, b)[i], int_min(a[i], b[i]));
            assert_int_equal((int16_t)vr_signed_min(a, b)[i],
                             int_min((int16_t)a[i], (int16_t)b[i]));
            assert_int_equal((int16_t)vr_signed_max(a, b)[i],
                             int_max((int16_t)a[i], (int16_t)b[i]));
            assert_int_equal(vr_select(vr_less(a >> 1, small), a, b)[i],
                             a[i] >> 1 < small[i] ? a[i] : b[i]);
            assert_int_equal(vr_all_from_twice(small[0] * 0x10001)[i], small[0]);
            assert_true(vr_any((vrow)(vr_iota() == (uint16_t)i)));
        }
    }
}

TEST(shuffles_stay_within_their_parts) {
    struct rng rng = {8};
    for (int round = 0; round < ROUNDS; round++) {
        vrow a = random_row(&rng);
        vrow b = random_row(&rng);
        vrow numbers = b & 63;
        for (int i = 0; i < ROW_PIXELS; i++) {
            int part = i - i % PART_PIXELS;
            int paired = part + i % PART_PIXELS / 2;
            vrow side = i % 2 ? b : a;
            assert_int_equal(vr_shuffle(a, vr_picks(numbers))[i], a[part + b[i] % PART_PIXELS]);
            assert_int_equal(vr_spread(a, round % PART_PIXELS)[i], a[part + round % PART_PIXELS]);
            assert_int_equal(vr_join_halves(a, b)[i], i - part < PART_PIXELS / 2 ? a[i] : b[i]);
            assert_int_equal(vr_interleave_low(a, b)[i], side[paired]);
            assert_int_equal(vr_interleave_high(a, b)[i], side[paired + PART_PIXELS / 2]);
        }
    }
}

TEST(a_transpose_swaps_rows_and_columns_in_each_part) {
    vrow rows[PART_PIXELS];
    for (int row = 0; row < PART_PIXELS; row++) {
        rows[row] = vr_iota() + (uint16_t)(100 * row);
    }
    vr_transpose_parts(rows);
    for (int row = 0; row < PART_PIXELS; row++) {
        for (int i = 0; i < ROW_PIXELS; i++) {
            assert_int_equal(rows[row][i], 100 * (i % PART_PIXELS) + i - i % PART_PIXELS + row);
        }
    }
}

TEST(parts_go_to_and_from_their_own_addresses) {
    enum { STEP = 21 };
    uint16_t table[2 * STEP];
    uint16_t stored[2 * STEP] = {0};
    rng_fill(&(struct rng){9}, table, sizeof table);
    vrow parts = vr_load_parts((const uint16_t *[]){table, table + STEP});
    vr_store_parts(stored, STEP, parts);
    for (int i = 0; i < ROW_PIXELS; i++) {
        assert_int_equal(vr_load_part(table + 3)[i], table[3 + i % PART_PIXELS]);
        assert_int_equal(parts[i], table[i / PART_PIXELS * STEP + i % PART_PIXELS]);
    }
    for (int i = 0; i < COUNT_OF(stored); i++) {
        assert_int_equal(stored[i], i / STEP < ROW_PARTS && i % STEP < PART_PIXELS ? table[i] : 0);
    }
}

TEST(rows_become_lanes_and_pixels_in_order) {
    struct rng rng = {10};
    for (int round = 0; round < ROUNDS; round++) {
        vrow low = random_row(&rng);
        vrow high = random_row(&rng);
        vi32 beams[ROW_BEAMS];
        vi32 wider[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            beams[beam] = vr_widen(low, beam);
            wider[beam] = beams[beam] * 3 - UINT16_MAX;
        }
        _Alignas(16) uint32_t pixels[ROW_PIXELS];
        vr_put_pixels(pixels, vr_order_for_pixels(low), vr_order_for_pixels(high), round % 2);
        vp_end_stream();
        for (int i = 0; i < ROW_PIXELS; i++) {
            assert_int_equal(beams[i / LANES][i % LANES], low[i]);
            assert_int_equal(vr_pack(beams)[i], low[i]);
            assert_int_equal(vr_pack(wider)[i], int_clamp(low[i] * 3 - UINT16_MAX, 0, UINT16_MAX));
            assert_int_equal(pixels[i], (uint32_t)high[i] << 16 | low[i]);
        }
    }
}

TEST(partial_stores_leave_the_rest) {
    for (int count = 1; count < LANES; count++) {
        uint32_t pixels[LANES + 1] = {0};
        vp_store_first(pixels + 1, vi_all(7), count);
        for (int i = 0; i < LANES; i++) {
            assert_int_equal(pixels[i + 1], i < count ? 7 : 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_and_extremes_are_those_of_c),
        cmocka_unit_test(float_operations_are_those_of_c),
        cmocka_unit_test(integers_and_masks_are_those_of_c),
        cmocka_unit_test(lanes_are_taken_a_key_at_a_time),
        cmocka_unit_test(gathers_read_the_right_entries),
        cmocka_unit_test(each_lane_may_gather_from_a_table_of_its_own),
        cmocka_unit_test(fours_of_words_are_gathered_and_stored_by_lane),
        cmocka_unit_test(the_least_of_each_vector_goes_to_its_lane),
        cmocka_unit_test(halves_and_bytes_of_lanes_are_worked_apart),
        cmocka_unit_test(row_arithmetic_is_that_of_c),
        cmocka_unit_test(shuffles_stay_within_their_parts),
        cmocka_unit_test(a_transpose_swaps_rows_and_columns_in_each_part),
        cmocka_unit_test(parts_go_to_and_from_their_own_addresses),
        cmocka_unit_test(rows_become_lanes_and_pixels_in_order),
        cmocka_unit_test(partial_stores_leave_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
