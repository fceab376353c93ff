#include "parsing.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

#define ROOM "{'outline': [[0,0], [8,0], [8,8], [0,8]], 'floor': '#111'}"

struct rectangle {
    int west, north, east, south;
};

static const char *room_and(const char *sector) {
    return text_of("{'sectors': [" ROOM ", {'floor': '#222', %s}]}", sector);
}

TEST(sound_sectors_raise_no_alarm) {
    static const char *const sectors[] = {
        "'outline': [[8,2], [9,4], [8,6]]",
        "'outline': [[0,0], [0,4], [4,4]]",
        "'outline': [[1,1], [7,1], [7,7], [1,7]], 'holes': [[[1,1], [3,2], [2,3]]]",
        "'outline': [[1,1], [7,1], [7,7], [1,7], [1,1], [3,3], [3,4], [4,3], [3,3]]",
        "'outline': [[1,1], [3,3], [5,1], [5,5], [3,3], [1,5]]",
    };
    for (int i = 0; i < COUNT_OF(sectors); i++) {
        tc_level_destroy(parse_cleanly(room_and(sectors[i])));
    }
}

TEST(an_outline_that_crosses_itself_is_named) {
    static const char *const sectors[] = {
        "'outline': [[1,1], [3,1], [1,3], [3,3]]",
        "'outline': [[1,1], [2,2], [5,5], [5,1], [2,2], [1,3]]",
        "'outline': [[4,1], [6,7], [1,3], [7,3], [2,7]]",
        "'outline': [[1,1], [3,1], [3,3]], 'holes': [[[5,5], [6,5], [6,6]]]",
    };
    for (int i = 0; i < COUNT_OF(sectors); i++) {
        assert_first_problem(room_and(sectors[i]), "sectors[1]: it is inside out at");
    }
}

static struct rectangle random_rectangle(struct rng *rng) {
    int west = rng_int(rng, -3, 9);
    int north = rng_int(rng, -3, 9);
    return (struct rectangle){west, north, west + rng_int(rng, 1, 7), north + rng_int(rng, 1, 7)};
}

TEST(only_a_partial_overlap_is_named) {
    struct rng rng = {1};
    for (int i = 0; i < 64; i += sample_stride()) {
        struct rectangle r = random_rectangle(&rng);
        const char *map =
            room_and(text_of("'outline': [[%d,%d], [%d,%d], [%d,%d], [%d,%d]]", r.west, r.north,
                             r.east, r.north, r.east, r.south, r.west, r.south));
        bool apart = r.east <= 0 || r.south <= 0 || r.west >= 8 || r.north >= 8;
        bool inside = r.west >= 0 && r.north >= 0 && r.east <= 8 && r.south <= 8;
        if (apart || inside) {
            tc_level_destroy(parse_cleanly(map));
        } else {
            assert_first_problem(map, "sectors[1]: it lies partly over sectors[0]");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_sectors_raise_no_alarm),
        cmocka_unit_test(an_outline_that_crosses_itself_is_named),
        cmocka_unit_test(only_a_partial_overlap_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
