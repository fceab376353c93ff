/* Draws the cloister's store twice, by the light of a torch and by that of a fire:
 * lights CLOISTER.json GAME.json TORCH.png FIRE.png */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/picture.h>
#include <tiltcast/render.h>

enum { WIDTH = 640, HEIGHT = 360, PUFFS = 90 };

static const tc_vec3 FIRE = {18.3, 8.9, 0.5};
static uint32_t pixels[WIDTH * HEIGHT];

/* A puff rises and swells as its age goes from 0 to 1. It starts as flame, and ends as smoke. */
static tc_particle puff(int number) {
    const float golden_angle = 2.4F;
    float age = (float)number / PUFFS;
    float turn = golden_angle * (float)number;
    float spread = 0.08F + 0.4F * age * age;
    bool is_flame = age < 0.35F;
    return (tc_particle){.position = {FIRE.x + spread * cosf(turn),
                                      FIRE.y + spread * sinf(turn) - 0.7 * age * age,
                                      FIRE.z + 1.3 * age},
                         .size = is_flame ? 0.3F - 0.5F * age : 0.2F + 0.45F * age,
                         .colour = is_flame ? 0xFF6420 : 0x18181C,
                         .is_soft = true,
                         .adds = is_flame,
                         .is_lit = !is_flame,
                         .clearness = 0.3F + 0.5F * age};
}

static bool save(tc_renderer *renderer, const tc_frame *frame, const char *path,
                 tc_report *report) {
    tc_render(renderer, frame, pixels, WIDTH);
    return tc_picture_save_png(&(tc_picture){WIDTH, HEIGHT, pixels}, path, report);
}

static bool draw(tc_renderer *renderer, const tc_level *level, char **paths, tc_report *report) {
    tc_frame frame = {level, {{16.7, 7.9, 0.6}, .yaw = 2, .pitch = 4}, .light_count = 1};
    frame.lights = &(tc_light){frame.camera.position, 0xFFF0D8,   .radius = 12,
                               .brightness = 1.2F,    .cone = 55, .yaw = -6};
    if (!save(renderer, &frame, paths[0], report)) {
        return false;
    }
    tc_particle puffs[PUFFS];
    for (int i = 0; i < PUFFS; i++) {
        puffs[i] = puff(i);
    }
    frame.particles = puffs;
    frame.particle_count = PUFFS;
    frame.lights =
        &(tc_light){{FIRE.x, FIRE.y, FIRE.z + 0.3}, 0xFF9040, .radius = 4.5F, .brightness = 1.1F};
    frame.camera.yaw = 14;
    frame.camera.pitch = 9;
    return save(renderer, &frame, paths[1], report);
}

int main(int argc, char **argv) {
    if (argc != 5) {
        (void)fputs("Usage: lights CLOISTER.json GAME.json TORCH.png FIRE.png\n", stderr);
        return 2;
    }
    tc_report report = {0};
    tc_level *level = tc_level_load(argv[1], &(tc_load_options){.art_path = argv[2]}, &report);
    tc_renderer *renderer =
        tc_renderer_create(&(tc_renderer_options){.width = WIDTH, .height = HEIGHT}, &report);
    bool drawn = level && renderer && draw(renderer, level, argv + 3, &report);
    if (!drawn) {
        (void)fprintf(stderr, "%s\n", tc_report_first_error(&report));
    }
    tc_report_clear(&report);
    tc_renderer_destroy(renderer);
    tc_level_destroy(level);
    return drawn ? EXIT_SUCCESS : EXIT_FAILURE;
}
