#include "library/workshop.h"

#include "reference/studio.h"
#include "support/testing.h"

enum { SIDE = 33 };

tc_map corridor_map(tc_map_material end) {
    static const int32_t cells[] = {FLOOR_ENTRY, FLOOR_ENTRY, FLOOR_ENTRY, FLOOR_ENTRY, WALL_ENTRY};
    tc_map map = {.path = "corridor", .grid = {.width = COUNT_OF(cells), .height = 1}};
    map.grid.cells = tc_map_keep(&map, cells, sizeof cells);
    map.start = tc_map_keep(&map, &(tc_map_start){.x = 0.5, .y = 0.5}, sizeof *map.start);
    end.name = "end";
    TC_MAP_ADD(&map, map.art.materials, end);
    tc_map_space door = {.floor = "#00ff00", .ceiling = "#0000ff"};
    door.room.door = tc_map_keep(&map, NULL, sizeof *door.room.door);
    TC_MAP_ADD(&map, map.legend, (tc_map_entry){.space.floor = "#00ff00"});
    TC_MAP_ADD(&map, map.legend, (tc_map_entry){.space.wall = "end"});
    TC_MAP_ADD(&map, map.legend, (tc_map_entry){.space = door});
    return map;
}

tc_level *level_of(const tc_map *map, tc_art *art) {
    tc_report report = {0};
    tc_world *world = tc_world_compile(map, &(tc_load_options){.art = art}, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    tc_level *level = tc_level_create(world);
    assert_non_null(level);
    tc_world_release(world);
    tc_report_clear(&report);
    return level;
}

uint32_t colour_ahead(const tc_level *level) {
    tc_frame frame = {level, tc_camera_at_start(level), .mode = TC_VIEW_UNLIT};
    tc_picture picture = studio_draw(&frame, SIDE, SIDE);
    uint32_t colour = pixel_at(&picture, SIDE / 2, SIDE / 2);
    tc_picture_free(&picture);
    return colour;
}

uint32_t colour_ahead_in(const tc_map *map, tc_art *art) {
    tc_level *level = level_of(map, art);
    uint32_t colour = colour_ahead(level);
    tc_level_destroy(level);
    return colour;
}
