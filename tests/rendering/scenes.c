#include "rendering/scenes.h"

#include <math.h>

#include "support/scratch.h"
#include "support/testing.h"

tc_frame scene(const char *keys, tc_vec3 eye) {
    static tc_level *level;
    tc_level_destroy(level);
    level = NULL; /* in case loading fails the test */
    level = studio_load(keys);
    return (tc_frame){
        .level = level, .camera = {.position = eye, .fov = 90}, .mode = TC_VIEW_UNLIT};
}

const tc_picture *scene_draw(const tc_frame *frame) {
    static tc_picture pictures[2];
    static int count;
    tc_picture *picture = &pictures[count++ % 2];
    tc_picture_free(picture);
    *picture = studio_draw(frame, SCENE_WIDTH, SCENE_HEIGHT);
    return picture;
}

bool scene_is_right(const tc_frame *frame) {
    return studio_matches_tracer(frame, SCENE_WIDTH, SCENE_HEIGHT);
}

int scene_count(const tc_frame *frame, uint32_t colour) {
    return count_colour(scene_draw(frame), colour);
}

uint32_t scene_middle(const tc_frame *frame) {
    return pixel_at(scene_draw(frame), SCENE_WIDTH / 2, SCENE_HEIGHT / 2);
}

int scene_differences(const tc_frame *a, const tc_frame *b) {
    const tc_picture *first = scene_draw(a);
    return count_differences(first, scene_draw(b));
}

const char *screen(const char *material, double depth) {
    return text_of("{'from': [%g, -200], 'to': [%g, 200], 'material': '%s', 'top_z': 200}", depth,
                   depth, material);
}

struct rgb block_mean(const tc_picture *picture, int x, int y) {
    assert_between(x, 0, picture->width - 4);
    assert_between(y, 0, picture->height - 4);
    struct rgb mean = {0};
    for (int i = 0; i < 16; i++) {
        for (int c = 0; c < 3; c++) {
            mean.channels[c] +=
                (pixel_at(picture, x + i % 4, y + i / 4) >> (16 - 8 * c) & 0xFF) / 16.0;
        }
    }
    return mean;
}

struct rgb scene_mean(const tc_frame *frame) {
    return block_mean(scene_draw(frame), SCENE_WIDTH / 2 - 2, SCENE_HEIGHT / 2 - 2);
}

struct rgb scene_mean_at(const tc_frame *frame, tc_vec3 point) {
    tc_vec3 place = tc_camera_project(&frame->camera, SCENE_WIDTH, SCENE_HEIGHT, point);
    return block_mean(scene_draw(frame), (int)lround(place.x) - 2, (int)lround(place.y) - 2);
}

void check_rgb(struct rgb value, struct rgb expected, double tolerance, const char *file,
               int line) {
    const char *const names[] = {"red", "green", "blue"};
    for (int c = 0; c < 3; c++) {
        check_near(value.channels[c], expected.channels[c], tolerance, names[c], file, line);
    }
}
