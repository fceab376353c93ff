/* Builds a level in memory, plays with it, edits it, and prints it as JSON. */
#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/art.h>
#include <tiltcast/map.h>
#include <tiltcast/pick.h>

enum { WIDTH = 320, HEIGHT = 180, FLOOR = 1, DOOR, WALL };

static uint32_t pixels[WIDTH * HEIGHT];

static void look(tc_renderer *renderer, const tc_level *level) {
    tc_frame frame = {.level = level, .camera = tc_camera_at_start(level)};
    tc_render(renderer, &frame, pixels, WIDTH);
    tc_pick pick =
        tc_frame_pick(&frame, frame.camera.position, tc_vec3_of(9, 0.5, 0.5), TC_TRACE_SHOT);
    printf("%s at x = %g\n", pick.thing == TC_NONE ? "a solid" : "the flag", pick.hit.point.x);
}

static tc_level *compile(const tc_map *map, tc_art *art) {
    tc_report report = {0};
    tc_world *world = tc_world_compile(map, &(tc_load_options){.art = art}, &report);
    tc_level *level = tc_level_create(world);
    if (!level) {
        (void)fprintf(stderr, "%s\n", tc_report_first_error(&report));
        exit(EXIT_FAILURE);
    }
    tc_world_release(world); /* the level holds it */
    tc_report_clear(&report);
    return level;
}

int main(void) {
    tc_renderer *renderer =
        tc_renderer_create(&(tc_renderer_options){.width = WIDTH, .height = HEIGHT}, NULL);
    tc_art *art = tc_art_create();
    uint32_t checks[] = {0xFFE0D0B0, 0xFF604020, 0xFF604020, 0xFFE0D0B0};
    if (!renderer || !art || !tc_art_add_picture(art, "checks", &(tc_picture){2, 2, checks})) {
        return EXIT_FAILURE;
    }

    tc_map_entry legend[] = {
        {".", .space = {.floor = "checks"}},
        {"D", .space = {.wall = "#808890", .room.door = &(tc_map_mover){.id = "gate"}}},
        {"#", .space = {.wall = "checks"}},
    };
    int32_t cells[] = {FLOOR, FLOOR, DOOR, FLOOR, FLOOR, WALL};
    tc_map map = {.legend = {legend, .count = 3}, .grid = {6, 1, cells}};
    map.start = &(tc_map_start){.x = 0.5, .y = 0.5};
    TC_MAP_ADD(&map, map.art.materials,
               (tc_map_material){"red", .colour = 0xFFC02020, .spare = true});
    TC_MAP_ADD(&map, map.art.sprites, (tc_map_sprite){"flag", .picture = "checks"});
    TC_MAP_ADD(&map, map.things, (tc_map_thing){.sprite = "flag", .x = 4.5, .y = 0.5});

    tc_level *level = compile(&map, art);
    look(renderer, level); /* a solid at x = 2 */
    tc_mover_set_position(level, 0, 1);
    tc_level_swap_material(level, "checks", "red");
    look(renderer, level); /* the flag at x = 4.5 */
    tc_level_destroy(level);

    cells[1] = WALL;
    level = compile(&map, art);
    look(renderer, level); /* a solid at x = 1 */

    char *json = tc_map_print(&map, NULL);
    puts(json ? json : "");
    free(json);
    tc_level_destroy(level);
    tc_map_clear(&map);
    tc_art_destroy(art);
    tc_renderer_destroy(renderer);
    return EXIT_SUCCESS;
}
