#include "rendering/scenes.h"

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
