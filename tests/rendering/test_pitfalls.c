/* Faults that engines of this kind have had. */
#include <math.h>
#include <stdlib.h>

#include "rendering/scenes.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

#define LEGEND "'legend': {'#': {'wall': 'blocks'}, '.': {'floor': 'odd', 'ceiling': 'blue'}},"
#define ROOM LEGEND "'grid': ['#####', '#...#', '#...#', '#...#', '#####']"

static const uint32_t MARKER = 0x12345678;

/* Draws into a marked buffer with spare pixels all round: the marker must go from the frame and
 * stay outside it. Returns how many pixels show the sky. */
static int draw_guarded(const tc_frame *frame, int width, int height) {
    const int guard = 3;
    size_t pitch = (size_t)width + 2 * (size_t)guard;
    size_t count = pitch * ((size_t)height + 2 * (size_t)guard);
    uint32_t *pixels = malloc(count * sizeof *pixels);
    for (size_t i = 0; i < count; i++) {
        pixels[i] = MARKER;
    }
    tc_renderer *renderer = tc_renderer_create(
        &(tc_renderer_options){.width = width, .height = height, .threads = 2}, NULL);
    tc_render(renderer, frame, pixels + guard * pitch + guard, (int)pitch);
    tc_renderer_destroy(renderer);
    int sky = 0;
    int faults = 0;
    for (int y = -guard, i = 0; y < height + guard; y++) {
        for (int x = -guard; x < width + guard; x++, i++) {
            faults += (pixels[i] == MARKER) == (x >= 0 && x < width && y >= 0 && y < height);
            sky += pixels[i] == STUDIO_SKY;
        }
    }
    free(pixels);
    assert_int_equal(faults, 0);
    return sky;
}

/* At an odd size the middle row and column run between two texels, and may show either. The frame
 * is large enough for them to be well within the tracer's cap on such pixels. */
TEST(rays_along_the_axes_from_a_cell_edge_leave_no_stray_column) {
    const tc_vec3 eyes[] = {{2, 2, 0.5}, {2, 2.5, 0.5}, {2.5, 3, 0.5}};
    tc_frame frame = scene(ROOM, eyes[0]);
    for (int i = 0; i < 8 * COUNT_OF(eyes); i++) {
        frame.camera.position = eyes[i / 8];
        frame.camera.yaw = i % 8 * 45;
        assert_true(studio_matches_tracer(&frame, 64, 36));
        assert_true(studio_matches_tracer(&frame, 129, 73));
    }
}

TEST(no_ray_slips_through_a_corner) {
    const char *const maps[] = {
        "'legend': {'#': {'wall': 'red', 'top_z': 9}}, 'grid': [' #', '# ']",
        "'walls': [{'from': [1, -9], 'to': [1, 1], 'material': 'red', 'top_z': 9},"
        "{'from': [-9, 1], 'to': [1, 1], 'material': 'red', 'top_z': 9}]"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        tc_frame frame = scene(maps[i], (tc_vec3){0.5, 0.5, 0.5});
        frame.camera.yaw = 45;
        frame.camera.fov = 40;
        assert_int_equal(draw_guarded(&frame, 101, 11) + draw_guarded(&frame, 100, 10), 0);
    }
}

TEST(an_open_map_ends_in_sky_from_inside_and_out) {
    const tc_vec3 eyes[] = {{0.5, 0.5, 0.5}, {-3, 1, 0.5}, {1, 1, 4}, {9e4, -9e4, 0.5}};
    tc_frame frame = scene(LEGEND "'grid': ['..#', '...']", eyes[0]);
    for (int i = 0; i < COUNT_OF(eyes); i++) {
        frame.camera.position = eyes[i];
        assert_true(scene_is_right(&frame));
        assert_true(scene_count(&frame, STUDIO_SKY) > 0);
    }
    frame = scene("'name': 'nothing'", eyes[0]);
    assert_int_equal(scene_count(&frame, STUDIO_SKY), SCENE_PIXELS);
}

TEST(a_hugged_wall_shows_the_texel_before_the_eye) {
    const double gaps[] = {1e-3, 1e-6, 0};
    const char *const maps[] = {ROOM,
                                "'walls': [{'from': [4, 1], 'to': [4, 4], 'material': 'blocks'}]"};
    for (int map = 0; map < COUNT_OF(maps); map++) {
        tc_frame frame = scene(maps[map], (tc_vec3){3.9, 2.37, 0.62});
        uint32_t texel = scene_middle(&frame);
        for (int i = 0; i < COUNT_OF(gaps); i++) {
            frame.camera.position.x = 4 - gaps[i];
            tc_picture picture = studio_draw(&frame, 1200, 2160);
            int right = count_colour(&picture, texel);
            tc_picture_free(&picture);
            if (right != 1200 * 2160 && gaps[i] > 0) { /* right on it, either side will do */
                fail_msg("map %d from %g away: only %d pixels are right", map, gaps[i], right);
            }
            draw_guarded(&frame, 40, 2160);
        }
    }
}

TEST(a_wall_faced_squarely_is_equally_tall_in_every_column) {
    tc_frame frame =
        scene("'walls': [{'from': [4, -99], 'to': [4, 99], 'material': 'red', 'bottom_z': 0}]",
              (tc_vec3){0, 0, 0.5});
    for (int fov = 60; fov <= 120; fov += 60) {
        frame.camera.fov = fov;
        const tc_picture *picture = scene_draw(&frame);
        double focal = SCENE_WIDTH / 2.0 / tan(fov * M_PI / 360);
        assert_near((double)count_colour(picture, RED) / SCENE_WIDTH, focal / 4, 1);
        for (int i = 0; i < SCENE_PIXELS; i++) {
            assert_int_equal(picture->pixels[i], pixel_at(picture, 0, i / SCENE_WIDTH));
        }
    }
}

TEST(a_closed_room_has_no_seam_at_any_roll_or_pitch) {
    const char *const maps[] = {
        ROOM, "'sectors': [{'outline': [[-70, -3], [60, -50], [80, 9], [3, 40]], 'floor': 'odd',"
              "'ceiling': 'blue'}, {'outline': [[-90, -90], [90, -90], [90, 90], [-90, 90]], "
              "'wall': 'red'}]"};
    struct rng rng = {4};
    for (int map = 0; map < COUNT_OF(maps); map++) {
        tc_frame frame = scene(maps[map], (tc_vec3){2.3, 2.6, 0.4});
        for (int roll = -180; roll < 180; roll += 5) {
            frame.camera.roll = roll;
            frame.camera.yaw = rng_real(&rng, 0, 360);
            frame.camera.pitch = roll % 2 ? rng_real(&rng, -80, 80) : 0;
            assert_int_equal(draw_guarded(&frame, 161, 91), 0);
        }
    }
}

TEST(sprites_at_and_around_the_eye_are_clipped) {
    const double places[][2] = {{0, 0}, {-0.1, 0}, {1e-6, 0}, {0.01, 0.1}, {0.3, 0.3}, {0.3, -0.4}};
    tc_frame frame = scene(ROOM, (tc_vec3){2.5, 2.5, 0.45});
    for (int i = 0; i < COUNT_OF(places); i++) {
        tc_sprite sprite = {.position = {2.5 + places[i][0], 2.5 + places[i][1], 0}};
        frame.sprites = &sprite;
        frame.sprite_count = 1;
        assert_true(scene_is_right(&frame));
    }
}

TEST(odd_and_large_frames_are_filled_exactly) {
    const int sizes[][2] = {{1, 1}, {1, 300}, {321, 201}, {1366, 768}, {7680, 4320}};
    tc_frame frame = scene(ROOM, (tc_vec3){2.3, 2.6, 0.4});
    frame.camera.roll = 33;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(draw_guarded(&frame, sizes[i][0], sizes[i][1]), 0);
    }
}

TEST(the_longest_wall_is_right_far_from_the_origin) {
    tc_frame frame = scene("'walls': [{'from': [-100000, 99000], 'to': [100000, 99900], "
                           "'material': 'blocks'}]",
                           (tc_vec3){90000, 99854.7, 0.5});
    for (int step = 0; step < 6; step++) {
        frame.camera.position.x += 0.013;
        frame.camera.yaw = step * 36;
        assert_true(scene_is_right(&frame));
        assert_true(scene_count(&frame, STUDIO_SKY) < SCENE_PIXELS * 0.9);
    }
}

TEST(crossing_walls_are_decided_by_column) {
    tc_frame frame = scene("'walls': [{'from': [2, -2], 'to': [4, 2], 'material': 'red'},"
                           "{'from': [4, -2], 'to': [2, 2], 'material': 'green'},"
                           "{'from': [1, 0], 'to': [1, 0], 'material': 'blue'}]",
                           (tc_vec3){0, 0, 0.5});
    assert_true(scene_is_right(&frame));
    assert_near(scene_count(&frame, RED), scene_count(&frame, GREEN), SCENE_HEIGHT);
}

TEST(of_coincident_walls_the_same_one_always_wins) {
    tc_frame frame = scene("'walls': [{'from': [2, -2], 'to': [4, 2], 'material': 'red'},"
                           "{'from': [4, 2], 'to': [2, -2], 'material': 'green'}]",
                           (tc_vec3){0, 0, 0.5});
    uint32_t loser = scene_middle(&frame) == RED ? GREEN : RED;
    for (int step = 0; step < 20; step++) {
        frame.camera.position.y += 0.07;
        frame.camera.yaw -= 1.3;
        assert_int_equal(scene_count(&frame, loser), 0);
    }
}

/* Wherever the same two texels meet, in any frame, the same one shows. */
TEST(two_sprites_on_one_spot_do_not_flicker) {
    static uint32_t winners[256][256];
    tc_frame frame = scene(ROOM, (tc_vec3){1.2, 2.5, 0.5});
    tc_sprite pair[2] = {{.position = {3, 2.5, 0}}, {.sprite = 1, .position = {3, 2.5, 0}}};
    for (int step = 0; step < 20; step++) {
        frame.camera.yaw += 1.3;
        frame.camera.position.x += 0.03;
        tc_picture pictures[3]; /* the first, the second, both */
        for (int i = 0; i < 3; i++) {
            frame.sprites = &pair[i % 2];
            frame.sprite_count = 1 + i / 2;
            pictures[i] = studio_draw(&frame, SCENE_WIDTH, SCENE_HEIGHT);
        }
        for (int i = 0; i < SCENE_PIXELS; i++) {
            uint32_t *winner =
                &winners[tc_level_nearest_colour(frame.level, pictures[0].pixels[i])]
                        [tc_level_nearest_colour(frame.level, pictures[1].pixels[i])];
            *winner = *winner ? *winner : pictures[2].pixels[i];
            assert_int_equal(pictures[2].pixels[i], *winner);
            assert_true(*winner == pictures[0].pixels[i] || *winner == pictures[1].pixels[i]);
        }
        for (int i = 0; i < 3; i++) {
            tc_picture_free(&pictures[i]);
        }
    }
}

TEST(pictures_of_any_size_wrap_on_both_sides_of_zero) {
    static uint32_t pixels[64 * 512];
    const int sizes[][2] = {{1, 1}, {24, 24}, {64, 72}, {64, 512}, {509, 3}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        tc_picture picture = {sizes[i][0], sizes[i][1], pixels};
        for (int p = 0; p < picture.width * picture.height; p++) {
            pixels[p] = 0xFF000040 | (uint32_t)(p % picture.width * 4 / picture.width) << 22 |
                        (uint32_t)(p / picture.width * 4 / picture.height) << 14;
        }
        assert_true(tc_picture_save_png(&picture, scratch_path("studio/sized.png"), NULL));
        tc_frame frame = scene(
            "'sectors': [{'outline': [[-3, -3], [1, -3], [1, 3], [-3, 3]], 'floor': 'sized.png'}],"
            "'walls': [{'from': [1, -2], 'to': [1, 2], 'material': 'sized.png', 'u_offset': -3, "
            "'top_z': 2}]",
            (tc_vec3){-1, 0, 0.5});
        frame.camera.pitch = -10;
        assert_true(scene_is_right(&frame));
    }
}

TEST(the_landscape_is_safe_from_under_over_and_far_round) {
    tc_frame frame = scene("'landscape': {}, 'view_distance': 48", (tc_vec3){255.5, -0.5, 7});
    frame.camera.pitch = -20;
    assert_true(scene_is_right(&frame));
    tc_frame far_round = frame;
    far_round.camera.position.x -= 256 * 300;
    assert_true(scene_is_right(&far_round));
    frame.camera.position.z = 40;
    frame.camera.pitch = -55;
    assert_true(scene_is_right(&frame));
    frame.camera.position.z = -5;
    draw_guarded(&frame, SCENE_WIDTH, SCENE_HEIGHT);
}

TEST(no_number_in_a_frame_does_harm) {
    const double numbers[] = {NAN, INFINITY, -INFINITY, 1e30, -1e30, 1e-30};
    tc_frame plain = scene(ROOM ", 'landscape': {'sea_z': -4}", (tc_vec3){2.5, 2.5, 0.5});
    plain.mode = TC_VIEW_TEXTURED;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        double odd = numbers[i];
        tc_frame frame = plain;
        frame.time = odd;
        frame.sprites =
            (tc_sprite[]){{.position = {3, odd, 0}},
                          {1, {3, 2.5, odd}, (float)odd, 1, (float)odd, 0, .glows = false},
                          {1, {3, 2.5, 0}, 0, (float)odd, 0, (float)odd, .glows = true}};
        frame.objects =
            (tc_polygon_object[]){{.position = {odd, 2, 0}},
                                  {0, {3, 2.5, 0}, (float)odd, 0, 0, 1, 0, true, false},
                                  {1, {3, 2.5, 0}, 0, 0, 0, (float)odd, (float)odd, true, true}};
        frame.particles = (tc_particle[]){{.position = {odd, 2, 0}},
                                          {{3, 2.5, odd}, 1, 0, .shadow = true},
                                          {{3, 2.5, 0.5}, (float)odd, 0, .shadow = true}};
        frame.sprite_count = frame.object_count = frame.particle_count = 3;
        draw_guarded(&frame, 64, 36);
        frame.camera = (tc_camera){{odd, odd, odd}, odd, odd, odd, odd};
        draw_guarded(&frame, 64, 36);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_along_the_axes_from_a_cell_edge_leave_no_stray_column),
        cmocka_unit_test(no_ray_slips_through_a_corner),
        cmocka_unit_test(an_open_map_ends_in_sky_from_inside_and_out),
        cmocka_unit_test(a_hugged_wall_shows_the_texel_before_the_eye),
        cmocka_unit_test(a_wall_faced_squarely_is_equally_tall_in_every_column),
        cmocka_unit_test(a_closed_room_has_no_seam_at_any_roll_or_pitch),
        cmocka_unit_test(sprites_at_and_around_the_eye_are_clipped),
        cmocka_unit_test(odd_and_large_frames_are_filled_exactly),
        cmocka_unit_test(the_longest_wall_is_right_far_from_the_origin),
        cmocka_unit_test(crossing_walls_are_decided_by_column),
        cmocka_unit_test(of_coincident_walls_the_same_one_always_wins),
        cmocka_unit_test(two_sprites_on_one_spot_do_not_flicker),
        cmocka_unit_test(pictures_of_any_size_wrap_on_both_sides_of_zero),
        cmocka_unit_test(the_landscape_is_safe_from_under_over_and_far_round),
        cmocka_unit_test(no_number_in_a_frame_does_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
