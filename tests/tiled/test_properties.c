/* Links, the defaults of classes, false flags, and the native keys that are named with a dot. */
#include <stdio.h>
#include <string.h>

#include "drawn.h"
#include "support/made_files.h"
#include "support/testing.h"

#define DOOR(properties)                                                                           \
    "<object id='7' type='door' x='4' y='0' width='4' height='4'>" PROPERTIES(                     \
        properties) "</object>"
#define POINT(id, type, properties)                                                                \
    "<object id='" #id "' type='" type "' x='2' y='2'>" PROPERTIES(properties) "<point/></object>"
#define CELL(attributes, properties)                                                               \
    "<object " attributes " x='4' y='0' width='4' height='4'>" PROPERTIES(properties) "</object>"
#define LINK(name, id) PROPERTY(name, "object", #id)

static void open_on_floor(const char *contents) {
    drawn_open(text_of("%s%s", drawn_layer("name='floor'", "111"), contents));
}

TEST(a_link_has_a_switch_open_a_door) {
    static const char *const ways[] = {
        OBJECTS(DOOR("") POINT(3, "handle", LINK("target", 7))),
        OBJECTS(DOOR("") POINT(3, "handle", LINK("door", 7))),
        OBJECTS(DOOR("") POINT(3, "Lever", LINK("opens", 7))),
        OBJECTS(DOOR(LINK("switch", 3)) POINT(3, "handle", "")),
        OBJECTS(DOOR(PROPERTY("tag", "string", "gate")) POINT(3, "handle", LINK("target", 7))),
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        open_on_floor(ways[i]);
        assert_string_equal(drawn.info->things[0].kind, "handle");
        assert_string_equal(drawn.info->things[0].target, drawn.info->movers[0].tag);
    }
    assert_string_equal(drawn.info->movers[0].tag, "gate");
}

TEST(a_link_may_lock_a_door_or_have_it_wait) {
    open_on_floor(OBJECTS(DOOR(LINK("key", 3)) POINT(3, "red_key", "")));
    assert_string_equal(drawn.info->movers[0].key, "red_key");
    open_on_floor(OBJECTS(DOOR("") POINT(3, "Key", LINK("unlocks", 7))));
    assert_string_equal(drawn.info->movers[0].key, "red_key");
    open_on_floor(OBJECTS(DOOR(LINK("when_all", 3) LINK("when_all 2", 4)) POINT(3, "rat", "")
                              POINT(4, "rat", "")));
    const tc_map_tags *tags = &drawn_space(1, 0)->room.door->when_all;
    assert_int_equal(tags->count, 2);
    assert_string_equal(tags->items[1], drawn.info->things[1].target);
}

TEST(a_link_that_does_nothing_is_named) {
    open_on_floor(
        OBJECTS(DOOR("") POINT(3, "rat", LINK("guards", 7) LINK("target", 9) LINK("none", 0))));
    assert_null(drawn.info->movers[0].tag);
    assert_contains(drawn_warnings(), "\"guards\" of object 3 links nothing");
    assert_contains(drawn_warnings(), "object 9, which is not in the level");
}

TEST(a_false_flag_wins_over_an_inherited_true_one) {
    scratch_write_text("maps/a.tx", "<template><object>" PROPERTIES(
                                        PROPERTY("solid", "bool", "true")) "</object></template>");
    static const char *const cases[][2] = {
        {OBJECTS(CELL("template='a.tx'", PROPERTY("Solid", "bool", "false"))), "..."},
        {OBJECTS(CELL("template='a.tx'", PROPERTY("north", "bool", "false"))), ".#."},
        {"<objectgroup>" PROPERTIES(PROPERTY("door", "bool", "true"))
             CELL("", PROPERTY("door", "bool", "false")) "</objectgroup>",
         "..."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_on_floor(cases[i][0]);
        assert_string_equal(drawn_plan(), cases[i][1]);
    }
}

static const char *write_project(void) {
    return made_json(
        "game.tiled-project",
        "{'propertyTypes': [{'name': 'Mood', 'type': 'enum', 'values': ['calm']},"
        " {'name': 'Lava', 'members': [{'name': 'damage', 'type': 'float', 'value': 20}]},"
        " {'name': 'Block', 'members': [{'name': 'solid', 'type': 'bool', 'value': true}]},"
        " {'name': 'Pit', 'members': [{'name': 'heat', 'type': 'class', 'propertyType': 'Lava', "
        "'value': {}},"
        " {'name': 'more', 'type': 'class', 'propertyType': 'Pit', 'value': {}}]}]}");
}

TEST(classes_have_the_defaults_of_the_nearest_project) {
    const char *project = write_project();
    static const struct {
        const char *contents;
        double damage;
    } cases[] = {
        {OBJECTS(CELL("type='Lava'", "")), 20},
        {OBJECTS(CELL("class='Lava'", PROPERTY("damage", "float", "5"))), 5},
        {OBJECTS(CELL("type='Pit'", "")), 20},
        {OBJECTS(CELL("", "<property name='a' type='class' propertytype='Lava'/>")), 20},
        {"<objectgroup class='Lava'>" CELL("", "") "</objectgroup>", 20},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_on_floor(cases[i].contents);
        assert_near(drawn_space(1, 0)->room.damage, cases[i].damage, 0);
    }
    open_on_floor(OBJECTS(CELL("type='Block'", PROPERTY("solid", "bool", "false"))));
    assert_string_equal(drawn_plan(), "...");
    bool is_watched = false;
    for (int i = 0; i < drawn.info->file_count; i++) {
        is_watched |= strstr(drawn.info->files[i], "game.tiled-project") != NULL;
    }
    assert_true(is_watched);
    assert_int_equal(remove(project), 0);
}

TEST(older_object_types_give_the_defaults_that_the_project_lacks) {
    const char *types = made_json(
        "objecttypes.xml",
        "<objecttypes><objecttype name='Lava'><property name='damage' type='int' default='3'/>"
        "</objecttype><objecttype name='Acid'><property name='damage' type='int' default='7'/>"
        "<property name='tag' type='string'/></objecttype></objecttypes>");
    open_on_floor(OBJECTS(CELL("type='Lava'", "")));
    assert_near(drawn_space(1, 0)->room.damage, 3, 0);
    const char *project = write_project();
    open_on_floor(OBJECTS(CELL("type='Lava'", "")));
    assert_near(drawn_space(1, 0)->room.damage, 20, 0);
    open_on_floor(OBJECTS(CELL("type='Acid'", "")));
    assert_near(drawn_space(1, 0)->room.damage, 7, 0);
    assert_int_equal(remove(project), 0);
    assert_int_equal(remove(types), 0);
}

TEST(a_broken_project_is_a_warning) {
    static const char *const texts[] = {
        "{'propertyTypes': [", "{'propertyTypes': [{'name': 'Lava', 'members': [{'name': 5}]}]}"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const char *project = made_json("maps/a.tiled-project", texts[i]);
        open_on_floor(OBJECTS(CELL("type='Lava'", "")));
        assert_contains(drawn_warnings(), "classes have no defaults");
        assert_int_equal(remove(project), 0);
    }
}

TEST(a_flag_that_only_mentions_the_player_is_no_start) {
    open_on_floor(OBJECTS(CELL("gid='3'", PROPERTY("look_at_player", "bool", "true"))));
    assert_int_equal(drawn.info->thing_count, 1);
    open_on_floor(OBJECTS(CELL("", PROPERTY("isPlayer", "bool", "true"))));
    assert_near(drawn.import.map.start->x, 1.5, 0);
}

TEST(the_map_takes_a_script_a_sun_and_a_sky) {
    scratch_write_text("maps/rules.lua", "");
    open_on_floor(
        "<properties><property name='script' value='rules.lua'/>"
        "<property name='sun.elevation' value='30'/><property name='body.pace' value='2'/>"
        "<property name='sky.picture' value='2.png'/></properties>");
    const tc_map *map = &drawn.import.map;
    assert_string_equal(drawn.info->script, "rules.lua");
    assert_near(map->sun->elevation.value, 30, 0);
    assert_int_equal(tc_art_find_picture(drawn.import.art, map->sky.picture)->pixels[0],
                     0xFF808080);
    assert_near(drawn.info->pace, 2, 0);
}

TEST(objects_and_tiles_take_lamps_water_and_models) {
    scratch_write_text("maps/a.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n");
    const char *lamp = POINT(1, "", PROPERTY("lamp.colour", "color", "#ff102030"));
    const char *water = PROPERTIES(PROPERTY("water.z", "float", "0.2"));
    const char *model = POINT(2, "",
                              "<property name='thing.model' value='a.obj'/>"
                              "<property name='model.height' value='0.5'/>");
    open_on_floor(text_of("<objectgroup name='Lights'>%s</objectgroup><group>%s%s</group>"
                          "<objectgroup>%s%s</objectgroup>",
                          lamp, water, drawn_layer("name='Pond'", "  2"), model,
                          POINT(3, "handle", LINK("target", 1))));
    const tc_map *map = &drawn.import.map;
    assert_true(map->lights.items[0].x == 0.5 && map->lights.items[0].colour == 0xFF102030);
    assert_string_equal(map->lights.items[0].tag, drawn.info->things[1].target);
    assert_int_equal(drawn_pixel(drawn_space(2, 0)->water->material), 0xFF808080);
    assert_int_equal(drawn_pixel(drawn_space(2, 0)->floor), 0xFFFFFFFF);
    assert_int_equal(drawn.info->things[0].model, 0);
    assert_near(map->art.models.items[0].height, 0.5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_has_a_switch_open_a_door),
        cmocka_unit_test(a_link_may_lock_a_door_or_have_it_wait),
        cmocka_unit_test(a_link_that_does_nothing_is_named),
        cmocka_unit_test(a_false_flag_wins_over_an_inherited_true_one),
        cmocka_unit_test(classes_have_the_defaults_of_the_nearest_project),
        cmocka_unit_test(older_object_types_give_the_defaults_that_the_project_lacks),
        cmocka_unit_test(a_broken_project_is_a_warning),
        cmocka_unit_test(a_flag_that_only_mentions_the_player_is_no_start),
        cmocka_unit_test(the_map_takes_a_script_a_sun_and_a_sky),
        cmocka_unit_test(objects_and_tiles_take_lamps_water_and_models),
    };
    return cmocka_run_group_tests(tests, NULL, drawn_close);
}
