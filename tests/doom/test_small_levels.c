/* Levels that are built here, judged by where Doom's rules put each texel and solid. */
#include <string.h>

#include <tiltcast/world.h>

#include "doom/small_wad.h"
#include "doom/viewing.h"
#include "import/formats.h"
#include "rules/combat/damage.h"
#include "rules/game.h"
#include "support/run.h"
#include "support/testing.h"

enum { UPPER_UNPEGGED = 8, LOWER_UNPEGGED = 16, ALL_SKILLS = 7, EAST_X = 256 };

static tc_level *open_wad(const struct small_wad *wad, tc_report *report) {
    return import_open(&(struct import_request){.path = small_wad_write(wad, "small.wad")}, report);
}

static tc_level *level_of(const struct small_wad *wad) {
    tc_report report = {0};
    tc_level *level = open_wad(wad, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    tc_report_clear(&report);
    return level;
}

/* Three sides of a room of 256 by 256, 100 high, which is sector 0. */
static void put_open_room(struct small_wad *wad) {
    const int x[] = {EAST_X, 0, 0, EAST_X};
    const int y[] = {0, 0, 256, 256};
    put_sector(wad, (struct small_sector){.ceiling_z = 100});
    for (int i = 0; i < 3; i++) {
        put_line(wad, (struct small_line){
                          .from = {x[i], y[i]}, .to = {x[i + 1], y[i + 1]}, .back = NO_SECTOR});
    }
    put_thing(wad, 64, 32, 90, 1, ALL_SKILLS);
}

/* The room with `east` as its fourth side, and beyond that a second room, unless `far` is null. */
static struct small_wad two_rooms(struct small_line east, const struct small_sector *far) {
    struct small_wad wad = {0};
    put_open_room(&wad);
    east.from[0] = east.to[0] = EAST_X;
    east.from[1] = 256;
    east.back = far ? put_sector(&wad, *far) : NO_SECTOR;
    put_line(&wad, east);
    const int x[] = {EAST_X, 512, 512, EAST_X};
    const int y[] = {256, 256, 0, 0};
    for (int i = 0; far && i < 3; i++) {
        put_line(&wad, (struct small_line){.from = {x[i], y[i]},
                                           .to = {x[i + 1], y[i + 1]},
                                           .front = 1,
                                           .back = NO_SECTOR,
                                           .middle = "NOSUCH"});
    }
    return wad;
}

TEST(textures_hang_where_doom_pegs_them) {
    static const struct small_sector window = {.floor_z = 40, .ceiling_z = 60};
    static const struct small_sector same = {.ceiling_z = 100};
    /* The east line's left end is at y = 256. Red meets blue 32 below the texture's top edge. */
    static const struct {
        struct small_line east;
        const struct small_sector *far;
        double y, z;
        uint32_t above, below;
    } cases[] = {
        {{.flags = 0}, NULL, 240, 68, RED, BLUE},
        {{.flags = 0}, NULL, 208, 68, GREEN, WHITE},
        {{.x_offset = 20, .y_offset = 10}, NULL, 240, 78, GREEN, WHITE},
        {{.flags = LOWER_UNPEGGED}, NULL, 240, 32, RED, BLUE},
        {{.flags = 0}, &window, 240, 8, RED, BLUE},
        {{.flags = LOWER_UNPEGGED}, &window, 240, 4, RED, BLUE},
        {{.flags = 0}, &window, 240, 92, RED, BLUE},
        {{.flags = UPPER_UNPEGGED}, &window, 240, 68, RED, BLUE},
        {{.middle = "BARS"}, &same, 240, 68, RED, BLUE},
        {{.middle = "BARS", .flags = LOWER_UNPEGGED}, &same, 240, 32, RED, BLUE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct small_wad wad = two_rooms(cases[i].east, cases[i].far);
        tc_level *level = level_of(&wad);
        assert_int_equal(colour_seen(level, cases[i].y, cases[i].z + 2), cases[i].above);
        assert_int_equal(colour_seen(level, cases[i].y, cases[i].z - 2), cases[i].below);
        tc_level_destroy(level);
    }
}

TEST(a_grate_shows_once_and_is_seen_through) {
    enum { MISSING_TEXTURE = 0x636163 }; /* 0x606060 in 16 bits */
    struct small_wad wad = two_rooms((struct small_line){.middle = "BARS"},
                                     &(struct small_sector){.floor_z = -8, .ceiling_z = 100});
    tc_level *level = level_of(&wad);
    assert_int_equal(colour_seen(level, 240, 40), BLUE);
    assert_int_equal(colour_seen(level, 240, 30), MISSING_TEXTURE);
    assert_int_equal(colour_seen(level, 208, 40), MISSING_TEXTURE);
    tc_level_destroy(level);
}

static double ground_at(const tc_level *level, double x, double y) {
    return tc_point_room(level, at(x, y, 90)).ground_z * 64 / 1.2;
}

TEST(islands_and_pillars_are_holes) {
    struct small_wad wad = two_rooms((struct small_line){0}, NULL);
    put_box(&wad, 100, 100, 100, put_sector(&wad, (struct small_sector){16, 100, 0, 0, 0}), 0);
    put_box(&wad, 120, 120, 20, put_sector(&wad, (struct small_sector){24, 100, 0, 0, 0}), 1);
    const int x[] = {20, 40, 30, 20};
    const int y[] = {200, 200, 220, 200};
    for (int i = 0; i < 3; i++) {
        put_line(&wad, (struct small_line){
                           .from = {x[i], y[i]}, .to = {x[i + 1], y[i + 1]}, .back = NO_SECTOR});
    }
    tc_level *level = level_of(&wad);
    assert_int_equal(tc_level_describe(level)->sectors, 3);
    assert_near(ground_at(level, 50, 50), 0, 1e-3);
    assert_near(ground_at(level, 180, 180), 16, 1e-3);
    assert_near(ground_at(level, 130, 130), 24, 1e-3);
    tc_hit hit = tc_trace(level, at(30, 100, 50), at(30, 250, 50), TC_TRACE_SOLID);
    assert_near(hit.point.y * -64, 200, 1e-3);
    tc_level_destroy(level);
}

TEST(a_gap_in_the_outer_wall_is_closed) {
    struct small_wad wad = {0};
    put_open_room(&wad);
    tc_level *level = level_of(&wad);
    assert_int_equal(tc_level_describe(level)->sectors, 1);
    tc_hit hit = tc_trace(level, at(128, 128, 50), at(999, 128, 50), TC_TRACE_SOLID);
    assert_near(hit.point.x * 64, EAST_X, 1e-3);
    tc_level_destroy(level);
}

TEST(a_sector_that_faces_itself_takes_the_floor_around_it) {
    struct small_wad wad = two_rooms((struct small_line){0}, NULL);
    int pit = put_sector(&wad, (struct small_sector){.floor_z = -64, .ceiling_z = 100});
    put_box(&wad, 100, 100, 64, pit, pit);
    tc_level *level = level_of(&wad);
    assert_near(ground_at(level, 130, 130), 0, 1e-3);
    tc_level_destroy(level);
}

TEST(lines_that_cross_or_end_on_others_are_cut) {
    struct small_wad wad = two_rooms((struct small_line){0}, NULL);
    int dais = put_sector(&wad, (struct small_sector){.floor_z = 8, .ceiling_z = 100});
    put_box(&wad, 200, 200, 30, dais, 0);
    put_box(&wad, 210, 210, 30, dais, 0);
    int ledge = put_sector(&wad, (struct small_sector){.floor_z = 20, .ceiling_z = 100});
    put_box(&wad, 0, 100, 50, ledge, 0);
    tc_level *level = level_of(&wad);
    assert_near(ground_at(level, 220, 220), 8, 1e-3);
    assert_near(ground_at(level, 25, 125), 20, 1e-3);
    assert_near(ground_at(level, 100, 125), 0, 1e-3);
    tc_level_destroy(level);
}

TEST(a_locked_door_opens_to_just_under_the_ceiling) {
    struct small_wad wad = two_rooms((struct small_line){.special = 28}, &(struct small_sector){0});
    tc_level *level = level_of(&wad);
    const tc_level_info *info = tc_level_describe(level);
    assert_int_equal(info->mover_count, 1);
    assert_int_equal(info->movers[0].type, TC_MOVER_DOOR);
    assert_string_equal(info->movers[0].key, "red_key");
    assert_near(info->movers[0].travel.z, at(0, 0, 96).z, 1e-5);
    tc_level_destroy(level);
}

TEST(a_switch_lowers_the_floor_with_its_tag) {
    struct small_wad wad = two_rooms((struct small_line){.special = 23, .tag = 5},
                                     &(struct small_sector){64, 100, .tag = 5});
    tc_level *level = level_of(&wad);
    const tc_level_info *info = tc_level_describe(level);
    assert_int_equal(info->movers[0].type, TC_MOVER_LIFT);
    assert_near(info->movers[0].travel.z, at(0, 0, -64).z, 1e-5);
    assert_near(info->movers[0].wait, 3600, 0);
    assert_string_equal(info->things[0].kind, "wall_switch");
    assert_string_equal(info->things[0].target, info->movers[0].tag);
    assert_between(info->things[0].position.x * 64, 224, 255);
    assert_near(info->things[0].yaw, 180, 0);
    tc_level_destroy(level);
}

TEST(stairs_rise_by_a_step_more_in_each_sector) {
    struct small_wad wad = two_rooms((struct small_line){.special = 127, .tag = 3}, NULL);
    int low = put_sector(&wad, (struct small_sector){.ceiling_z = 100, .tag = 3});
    int high = put_sector(&wad, (struct small_sector){.ceiling_z = 100});
    const int x[] = {120, 160, 160, 120, 120};
    const int y[] = {120, 120, 160, 160, 120};
    for (int i = 0; i < 4; i++) {
        put_line(&wad,
                 (struct small_line){
                     .from = {x[i], y[i]}, .to = {x[i + 1], y[i + 1]}, .front = low, .back = high});
    }
    put_box(&wad, 100, 100, 80, low, 0);
    tc_level *level = level_of(&wad);
    const tc_level_info *info = tc_level_describe(level);
    assert_int_equal(info->mover_count, 2);
    for (int i = 0; i < info->mover_count; i++) {
        assert_string_equal(info->movers[i].tag, info->things[0].target);
        tc_mover_set_position(level, i, 1);
    }
    assert_near(ground_at(level, 110, 110), 16, 1e-3);
    assert_near(ground_at(level, 140, 140), 32, 1e-3);
    tc_level_destroy(level);
}

TEST(any_of_the_lines_that_are_shot_raises_a_floor_for_good) {
    enum { SHOT_RAISES = 24 };
    struct small_line shot = {.special = SHOT_RAISES, .tag = 3};
    struct small_wad wad = two_rooms(shot, &(struct small_sector){.ceiling_z = 60, .tag = 3});
    put_line(&wad, (struct small_line){
                       .from = {100, 100}, .to = {164, 100}, .special = SHOT_RAISES, .tag = 3});
    tc_level *level = level_of(&wad);
    const tc_level_info *info = tc_level_describe(level);
    assert_int_equal(info->thing_count, 2);
    assert_true(info->things[0].alone && info->things[1].alone && info->movers[0].stays);
    tc_level_destroy(level);
}

TEST(a_teleporter_leads_to_the_exit_on_a_ledge) {
    enum { TELEPORT = 97, DESTINATION = 14, ENDS_LEVEL = 11 };
    struct small_wad wad =
        two_rooms((struct small_line){0}, &(struct small_sector){40, 100, ENDS_LEVEL, .tag = 9});
    put_thing(&wad, 400, 128, 0, DESTINATION, ALL_SKILLS);
    const char *unreached = "cannot be reached";
    assert_contains(run_tiltcast("check", small_wad_write(&wad, "ledge.wad")).err, unreached);
    put_line(&wad, (struct small_line){
                       .from = {100, 100}, .to = {164, 100}, .special = TELEPORT, .tag = 9});
    struct run run = run_tiltcast("check", small_wad_write(&wad, "gate.wad"));
    assert_status(run, 0);
    assert_null(strstr(run.err, unreached));
}

static void assert_finishable(const struct small_wad *wad, bool is_finishable) {
    struct run run = run_tiltcast("check", small_wad_write(wad, "finish.wad"));
    assert_status(run, 0);
    assert_int_equal(!strstr(run.err, "cannot be reached") && !strstr(run.err, "never set off"),
                     is_finishable);
}

static struct game *game_of(const struct small_wad *wad) {
    struct game_data *data = game_data_load(source_path("maps/game.json"), NULL);
    struct game *game =
        game_create(data, level_of(wad), &(struct game_setup){.map_path = "small.wad"}, NULL);
    assert_non_null(game);
    return game;
}

static void stand_for(struct game *game, int seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        game_step(game, (struct command){0});
    }
}

/* A line within the first room, or within another sector. */
static void put_control(struct small_wad *wad, int x, int sector, int special, int tag) {
    put_line(wad, (struct small_line){
                      {x, 164}, {x, 100}, sector, sector, .special = special, .tag = tag});
}

TEST(a_floor_that_is_sent_down_to_a_higher_one_jumps_up) {
    enum { LOWERS_TO_HIGHEST = 102 };
    struct small_wad wad = two_rooms((struct small_line){.special = LOWERS_TO_HIGHEST, .tag = 5},
                                     &(struct small_sector){-64, 100, .tag = 5});
    tc_level *level = level_of(&wad);
    assert_near(tc_level_describe(level)->movers[0].travel.z, at(0, 0, 64).z, 1e-5);
    tc_level_destroy(level);
}

/* The switch for the top of a tower is out of reach until its base has sunk. */
TEST(a_floor_sinks_to_where_its_neighbour_has_gone_before) {
    enum { LOWERS_TO_LOWEST = 23 };
    struct small_wad wad = two_rooms((struct small_line){.special = LOWERS_TO_LOWEST, .tag = 1},
                                     &(struct small_sector){40, 100, .tag = 1});
    put_box(&wad, 400, 100, 64, put_sector(&wad, (struct small_sector){80, 100, .tag = 2}), 1);
    put_control(&wad, 350, 1, LOWERS_TO_LOWEST, 2);
    tc_level *level = level_of(&wad);
    tc_mover_set_position(level, 0, 1);
    tc_mover_set_position(level, 1, 1);
    assert_near(ground_at(level, 430, 130), 0, 1e-3);
    tc_level_destroy(level);
}

TEST(a_door_needs_no_key_if_it_is_first_opened_without_one) {
    enum { RED_DOOR = 28, SWITCH_OPENS = 61 };
    struct small_wad wad =
        two_rooms((struct small_line){.special = RED_DOOR}, &(struct small_sector){.tag = 4});
    put_control(&wad, 200, 0, SWITCH_OPENS, 4);
    tc_level *level = level_of(&wad);
    assert_null(tc_level_describe(level)->movers[0].key);
    tc_level_destroy(level);
}

TEST(switches_that_add_up_lower_a_wall_together) {
    enum { LOWERS_BY_24 = 0x630A, EXIT = 52 };
    struct small_wad wad =
        two_rooms((struct small_line){0}, &(struct small_sector){72, 100, .tag = 4});
    put_control(&wad, 450, 1, EXIT, 0);
    put_control(&wad, 100, 0, LOWERS_BY_24, 4);
    assert_finishable(&wad, false);
    put_control(&wad, 200, 0, LOWERS_BY_24, 4);
    assert_finishable(&wad, true);
}

/* The plinth is 32 above the pit, so it is reached only through the air. */
TEST(the_player_leaps_off_a_drop_that_is_no_deeper_than_a_step) {
    enum { ENDS_LEVEL = 11 };
    for (int gap = 64; gap <= 192; gap += 128) {
        struct small_wad wad = two_rooms((struct small_line){0},
                                         &(struct small_sector){.floor_z = -24, .ceiling_z = 100});
        put_box(
            &wad, EAST_X + gap, 100, 56,
            put_sector(
                &wad, (struct small_sector){.floor_z = 8, .ceiling_z = 100, .special = ENDS_LEVEL}),
            1);
        assert_finishable(&wad, gap == 64);
    }
}

TEST(a_shot_exit_ends_the_level_at_once) {
    enum { SHOT_EXIT = 197 };
    struct small_wad wad = two_rooms((struct small_line){.special = SHOT_EXIT}, NULL);
    struct game *game = game_of(&wad);
    stand_for(game, 1);
    assert_int_equal(game->phase, PHASE_PLAYING);
    actor_hurt(game, &game->actors[0], 10, game->actors[0].position);
    stand_for(game, 1);
    assert_int_equal(game->phase, PHASE_FINISHED);
    game_destroy(game);
}

TEST(map_info_says_what_a_boss_sets_off) {
    enum { BARON = 3003 };
    static const struct {
        const char *text;
        bool lowers, ends;
    } cases[] = {
        {"map MAP01 { bossaction = BaronOfHell, 23, 666 }", true, false},
        {"map MAP01 \"A\" { BaronSpecial SpecialAction_LowerFloor }", true, false},
        {"map MAP01 { bossaction = clear bossaction = baronofhell, 11, 0 }", false, true},
        {"map MAP01 { bossaction = Fatso, 23, 666 }", false, false},
        {"map MAP02 { bossaction = BaronOfHell, 23, 666 }", false, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct small_wad wad =
            two_rooms((struct small_line){0}, &(struct small_sector){64, 200, .tag = 666});
        put_thing(&wad, 128, 200, 0, BARON, ALL_SKILLS);
        wad.map_info = cases[i].text;
        struct game *game = game_of(&wad);
        actor_hurt(game, &game->actors[0], 100000, game->actors[0].position);
        stand_for(game, 3);
        assert_near(ground_at(game_level(game), 400, 100), cases[i].lowers ? 0 : 64, 1e-3);
        assert_int_equal(game->phase == PHASE_FINISHED, cases[i].ends);
        game_destroy(game);
    }
}

/* The conveyor's line is 32 long, so it carries the doll 35 in a second. From the gate, which its
 * front meets at 384, to the exit at 490 takes 3 seconds. */
TEST(a_doll_ends_the_level_once_its_gate_is_opened) {
    enum { CARRIES = 252, WALK_OPENS = 2, EXIT = 52, BLOCKS = 1 };
    for (int x = 64; x <= 240; x += 176) {
        struct small_wad wad = two_rooms((struct small_line){.flags = BLOCKS},
                                         &(struct small_sector){.ceiling_z = 100, .tag = 7});
        put_box(&wad, 400, 100, 64, put_sector(&wad, (struct small_sector){.tag = 8}), 1);
        put_line(&wad,
                 (struct small_line){{300, 20}, {332, 20}, 1, 1, .special = CARRIES, .tag = 7});
        put_control(&wad, 490, 1, EXIT, 0);
        put_control(&wad, x, 0, WALK_OPENS, 8);
        put_thing(&wad, 300, 130, 0, 1, ALL_SKILLS);
        put_thing(&wad, 64, 130, 0, 1, ALL_SKILLS);
        struct game *game = game_of(&wad);
        stand_for(game, 2);
        assert_int_equal(game->phase, PHASE_PLAYING);
        stand_for(game, 2);
        assert_int_equal(game->phase, x == 64 ? PHASE_FINISHED : PHASE_PLAYING);
        game_destroy(game);
        assert_finishable(&wad, true);
    }
}

TEST(a_thin_secret_counts) {
    enum { SECRET = 9 };
    struct small_wad wad = two_rooms((struct small_line){0}, NULL);
    put_box(&wad, 60, 28, 8,
            put_sector(&wad, (struct small_sector){.ceiling_z = 100, .special = SECRET}), 0);
    struct game *game = game_of(&wad);
    assert_int_equal(game->tally.all_secrets, 1);
    stand_for(game, 1);
    assert_int_equal(game->tally.secrets, 1);
    game_destroy(game);
}

TEST(things_become_kinds_and_decorations_and_the_rest_is_reported) {
    enum { IMP = 3001, LAMP = 2028, CHAINSAW = 2005, HARD_ONLY = 4, MULTIPLAYER = 16, EXIT = 11 };
    struct small_wad wad = two_rooms((struct small_line){.special = EXIT}, NULL);
    put_thing(&wad, 128, 192, 270, IMP, HARD_ONLY);
    put_thing(&wad, 100, 100, 0, LAMP, ALL_SKILLS);
    put_thing(&wad, 100, 100, 0, IMP, ALL_SKILLS | MULTIPLAYER);
    put_thing(&wad, 100, 100, 0, CHAINSAW, ALL_SKILLS);
    tc_report report = {0};
    tc_level *level = open_wad(&wad, &report);
    const tc_level_info *info = tc_level_describe(level);
    assert_near(info->start.y, -0.5, 0);
    assert_near(info->start_yaw, 270, 0);
    assert_int_equal(info->thing_count, 3);
    assert_string_equal(info->things[0].kind, "sentry");
    assert_int_equal(info->things[0].difficulty, 2);
    assert_near(info->things[0].yaw, 90, 0);
    assert_int_not_equal(info->things[1].sprite, TC_NONE);
    assert_string_equal(info->things[2].kind, "wall_exit");
    assert_int_equal(report.problem_count, 1);
    assert_contains(report.problems[0].text, "2005");
    tc_report_clear(&report);
    tc_level_destroy(level);
}

TEST(a_level_without_pictures_needs_an_iwad) {
    struct small_wad wad = two_rooms((struct small_line){0}, NULL);
    const char *iwad = small_wad_write(&wad, "game.wad");
    wad.lacks_pictures = true;
    const char *path = small_wad_write(&wad, "bare.wad");
    struct run alone = run_tiltcast("import", path, "-o", scratch_path("bare"));
    assert_status(alone, 1);
    assert_contains(alone.err, "--iwad");
    assert_status(run_tiltcast("import", path, "--iwad", iwad, "-o", scratch_path("bare")), 0);
    assert_true(path_exists(scratch_path("bare/walls/WALL.png")));
}

TEST(a_name_in_a_wad_cannot_leave_the_folder) {
    struct small_wad wad = two_rooms((struct small_line){.middle = "../../UP"}, NULL);
    const char *path = small_wad_write(&wad, "names.wad");
    assert_status(run_tiltcast("import", path, "-o", scratch_path("names/inner")), 0);
    assert_string_equal(run_program("ls", scratch_path("names")).out, "inner\n");
    assert_status(run_tiltcast("check", scratch_path("names/inner/map.json")), 0);
}

TEST(recordings_of_format_1_get_the_level_that_they_were_made_in) {
    enum { BLOCKS = 1 };
    struct small_wad wad =
        two_rooms((struct small_line){.flags = BLOCKS}, &(struct small_sector){0, 100, 0, 0, 0});
    for (int is_old = false; is_old <= true; is_old++) {
        tc_level *level =
            import_open(&(struct import_request){.path = small_wad_write(&wad, "old.wad"),
                                                 .for_format_1 = is_old},
                        NULL);
        assert_int_equal(tc_trace(level, at(99, 99, 50), at(400, 99, 50), TC_TRACE_SOLID).hit,
                         !is_old);
        assert_int_equal(tc_level_describe(level)->pace == 1, is_old);
        tc_level_destroy(level);
    }
}

TEST(refusals_name_the_cause) {
    struct small_wad wad = two_rooms((struct small_line){0}, NULL);
    const char *whole = small_wad_write(&wad, "whole.wad");
    assert_contains(run_tiltcast("check", whole, "--level", "E1M1").err, "it has MAP01");
    size_t size = 0;
    const char *bytes = contents_of(whole, &size);
    assert_contains(run_tiltcast("check", scratch_write("cut.wad", bytes, size - 1)).err,
                    "cut short");
}

int main(void) {
    hide_freedoom();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textures_hang_where_doom_pegs_them),
        cmocka_unit_test(a_grate_shows_once_and_is_seen_through),
        cmocka_unit_test(islands_and_pillars_are_holes),
        cmocka_unit_test(a_gap_in_the_outer_wall_is_closed),
        cmocka_unit_test(a_sector_that_faces_itself_takes_the_floor_around_it),
        cmocka_unit_test(lines_that_cross_or_end_on_others_are_cut),
        cmocka_unit_test(a_locked_door_opens_to_just_under_the_ceiling),
        cmocka_unit_test(a_switch_lowers_the_floor_with_its_tag),
        cmocka_unit_test(stairs_rise_by_a_step_more_in_each_sector),
        cmocka_unit_test(any_of_the_lines_that_are_shot_raises_a_floor_for_good),
        cmocka_unit_test(a_teleporter_leads_to_the_exit_on_a_ledge),
        cmocka_unit_test(a_floor_that_is_sent_down_to_a_higher_one_jumps_up),
        cmocka_unit_test(a_floor_sinks_to_where_its_neighbour_has_gone_before),
        cmocka_unit_test(a_door_needs_no_key_if_it_is_first_opened_without_one),
        cmocka_unit_test(switches_that_add_up_lower_a_wall_together),
        cmocka_unit_test(the_player_leaps_off_a_drop_that_is_no_deeper_than_a_step),
        cmocka_unit_test(a_shot_exit_ends_the_level_at_once),
        cmocka_unit_test(map_info_says_what_a_boss_sets_off),
        cmocka_unit_test(a_doll_ends_the_level_once_its_gate_is_opened),
        cmocka_unit_test(a_thin_secret_counts),
        cmocka_unit_test(things_become_kinds_and_decorations_and_the_rest_is_reported),
        cmocka_unit_test(a_level_without_pictures_needs_an_iwad),
        cmocka_unit_test(a_name_in_a_wad_cannot_leave_the_folder),
        cmocka_unit_test(recordings_of_format_1_get_the_level_that_they_were_made_in),
        cmocka_unit_test(refusals_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
