/* Open rows and the strip z-buffer, against one flag or one depth for each pixel. */
#include "scene/strip_buffer.h"
#include "support/random.h"
#include "support/testing.h"

enum { ROWS = 60, ROUNDS = 50, CLAIMS = 25, SURFACES = 8 };

static const struct view view = {.projection.centre_y = ROWS / 2.0F};

static struct window random_rows(struct rng *rng, int longest) {
    int32_t tops[LANES];
    int32_t bottoms[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        tops[lane] = rng_int(rng, 0, ROWS - longest);
        bottoms[lane] = tops[lane] + rng_int(rng, 0, longest);
    }
    return (struct window){vi_load(tops), vi_load(bottoms)};
}

static bool has_row(vi32 top, vi32 bottom, int pixel) {
    return pixel / LANES >= top[pixel % LANES] && pixel / LANES < bottom[pixel % LANES];
}

static void claim_and_check(struct beam *beam, struct window wanted, bool closed[ROWS * LANES]) {
    int granted[ROWS * LANES] = {0};
    for (int index = 0; index < beam->window_count; index++) {
        struct window rows = wanted;
        bool any = beam_claim(beam, index, beam->live, &rows);
        for (int pixel = 0; any && pixel < ROWS * LANES; pixel++) {
            granted[pixel] += has_row(rows.top, rows.bottom, pixel);
        }
    }
    for (int pixel = 0; pixel < ROWS * LANES; pixel++) {
        bool asked = has_row(wanted.top, wanted.bottom, pixel);
        assert_int_equal(granted[pixel], asked && !closed[pixel]);
        closed[pixel] |= asked;
    }
}

TEST(each_row_goes_once_to_the_first_that_claims_it) {
    static struct window windows[ROWS * BAND_BEAMS];
    struct rng rng = {1};
    for (int round = 0; round < ROUNDS; round++) {
        windows[0] = (struct window){vi_all(0), vi_all(ROWS)};
        struct beam beam = {
            .windows = windows, .window_count = 1, .live = vi_within(vi_iota(), LANES)};
        bool closed[ROWS * LANES] = {0};
        for (int claim = 0; claim < CLAIMS; claim++) {
            claim_and_check(&beam, random_rows(&rng, 1 + round % 12), closed);
        }
        assert_between(beam.window_count, 1, ROWS / 2.0);
    }
}

static double nearness_at(const struct packet *packet, int pixel) {
    int row = pixel / LANES;
    return packet->nearness[pixel % LANES] +
           (row + 0.5 - view.projection.centre_y) * packet->slope[pixel % LANES];
}

/* One sloping surface, which is merged as a source of its own. */
static void merge_random_surface(struct band *band, struct rng *rng, double nearest[ROWS * LANES]) {
    struct packet *packet = packet_new(&band->pool, &band->beams[0].found);
    struct window rows = random_rows(rng, ROWS * 3 / 4);
    packet->top = rows.top;
    packet->bottom = rows.bottom;
    packet->nearness = vf_all((float)rng_real(rng, 1, 2));
    packet->slope = (vf_from(vi_iota()) / LANES + 1) * (float)rng_real(rng, -0.015, 0.015);
    for (int pixel = 0; pixel < ROWS * LANES; pixel++) {
        if (has_row(rows.top, rows.bottom, pixel) && nearness_at(packet, pixel) > nearest[pixel]) {
            nearest[pixel] = nearness_at(packet, pixel);
        }
    }
    strips_merge_found(band, &band->beams[0], TIES_TO_NEWCOMER);
}

TEST(one_strip_survives_at_each_pixel_and_it_is_the_nearest) {
    static struct packet packets[ROWS * LANES];
    static struct band band = {.view = &view};
    struct rng rng = {2};
    for (int round = 0; round < ROUNDS; round++) {
        band.pool = (struct packet_pool){packets, packets, &packets[COUNT_OF(packets) - 1]};
        band.beams[0].strips = NULL;
        double nearest[ROWS * LANES] = {0};
        for (int source = 0; source < SURFACES; source++) {
            merge_random_surface(&band, &rng, nearest);
        }
        for (int pixel = 0; pixel < ROWS * LANES; pixel++) {
            double sum = 0;
            for (const struct packet *strip = band.beams[0].strips; strip; strip = strip->next) {
                sum += has_row(strip->top, strip->bottom, pixel) ? nearness_at(strip, pixel) : 0;
            }
            assert_near(sum, nearest[pixel], nearest[pixel] * SURFACES * TIE_MARGIN);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_goes_once_to_the_first_that_claims_it),
        cmocka_unit_test(one_strip_survives_at_each_pixel_and_it_is_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
