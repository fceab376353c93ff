/* Cards, the log and a game's own displays, as a player meets them. */
#include <string.h>

#include "rig.h"
#include "support/made_files.h"
#include "support/testing.h"

static const char STORY[] = "[{'type': 'note', 'title': 'Letter', 'picture': 'seal', 'text': "
                            "['First leaf', 'Second leaf']},"
                            " {'title': 'Ада', 'picture': 'seal', 'text': 'Well?',"
                            "  'choices': ['No', {'text': 'Yes', 'next': 'thanks'}]}]";

/* The player faces a thing with this story, and past it are a pickup and the way out. */
static app *play(const char *folder, const char *story, const char *interface) {
    application_options options = rig_game(folder);
    made_picture(text_of("%s/seal.png", folder), 1);
    made_json(text_of("%s/game.json", folder),
              text_of("{'levels': ['first.json', 'second.json'], 'interface': {%s},"
                      "'pictures': {'seal': 'seal.png'}, 'stories': {'thanks': 'Thank you.'},"
                      "'kinds': {'desk': {'story': %s}, 'leaf': {'type': 'pickup'},"
                      "'exit': {'type': 'exit'}}}",
                      interface, story));
    made_json(
        text_of("%s/first.json", folder),
        "{'grid': ['#######', '#.....#', '#######'], 'start': {'x': 1.5, 'y': 1.5, 'yaw': 0},"
        "'things': [{'kind': 'desk', 'x': 2.3, 'y': 1.5}, {'kind': 'leaf', 'x': 3.5, 'y': 1.5},"
        "{'kind': 'exit', 'x': 5.5, 'y': 1.5}]}");
    app *self = rig_start(folder, options);
    rig_choose(self, "New game");
    rig_choose(self, "Normal");
    assert_string_equal(rig_printed(), "");
    return self;
}

/* Gives what is then on the screen. */
static const char *tap(app *self, const char *button) {
    rig_tap(self, button);
    rig_wait(self, 0.3);
    return rig_screen_text(self);
}

static const char *click(app *self, int x, int y) {
    app_handle(self, &(platform_event){.type = EVENT_PRESS, .button = MOUSE_LEFT, .x = x, .y = y});
    rig_release(self, "Mouse Left");
    rig_wait(self, 0.3);
    return rig_screen_text(self);
}

TEST(keys_or_a_gamepad_turn_pages_and_choose) {
    const char *const sets[][4] = {{"F", "Return", "Left", "Down"},
                                   {"Pad X", "Pad A", "Pad B", "Pad Down"}};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        app *self = play(text_of("keys%d", i), STORY, "");
        assert_contains(tap(self, sets[i][0]), "\nFirst leaf\n");
        assert_contains(tap(self, sets[i][1]), "\nSecond leaf\n");
        assert_contains(tap(self, sets[i][2]), "\nFirst leaf\n");
        tap(self, sets[i][0]);
        assert_contains(tap(self, "W"), "\nFirst leaf\n");
        tap(self, "S");
        assert_contains(tap(self, "S"), "\nSecond leaf\n");
        assert_contains(tap(self, sets[i][1]), "\nАда\nWell?\n1\nNo\n2\nYes\n");
        tap(self, sets[i][3]);
        assert_contains(tap(self, sets[i][1]), "\nThank you.\n");
        assert_contains(tap(self, sets[i][0]), "\nRead\n");
        app_destroy(self);
    }
}

TEST(the_mouse_turns_pages_and_chooses) {
    app *self = play("mouse", STORY, "");
    tap(self, "Mouse Right");
    assert_contains(click(self, 0, 0), "\nSecond leaf\n");
    assert_contains(click(self, self->cards.back_button.x, self->cards.back_button.y),
                    "\nFirst leaf\n");
    click(self, 0, 0);
    click(self, 0, 0);
    assert_contains(click(self, 0, 0), "\nWell?\n");
    menu_layout rows = self->cards.choices.layout;
    assert_contains(click(self, rows.left, rows.top + rows.row_height), "\nThank you.\n");
    app_destroy(self);
}

TEST(a_quicksave_comes_back_to_the_question_and_the_log_keeps_the_talk) {
    app *self = play("saved", STORY, "");
    tap(self, "F");
    tap(self, "F");
    tap(self, "F");
    tap(self, "F5");
    assert_null(strstr(tap(self, "1"), "Well?"));
    assert_contains(tap(self, "F9"), "\nWell?\n");
    tap(self, "2");
    tap(self, "Escape");
    rig_choose(self, "Log");
    assert_contains(rig_screen_text(self),
                    "\nLetter\nFirst leaf\nSecond leaf\nАда\nWell?\nYes\nThank you.\n");
    app_destroy(self);
}

TEST(a_key_that_is_held_does_not_open_the_card_again) {
    app *self = play("held", "{'text': 'Once.'}", "");
    tap(self, "F");
    rig_hold(self, "F", 0.3);
    app_handle(self, &(platform_event){
                         .type = EVENT_PRESS, .button = button_from_name("F"), .repeat = true});
    rig_wait(self, 0.3);
    assert_false(story_is_open(self->run.played));
    app_destroy(self);
}

TEST(every_line_of_a_long_page_is_shown_and_can_be_found_in_the_log) {
    const char *text = "";
    const char *expected = "";
    for (int line = 0; line < 60; line++) {
        text = text_of("%sline %d\\n", text, line);
        expected = text_of("%sline %d\n", expected, line);
    }
    app *self = play("long", text_of("{'type': 'note', 'text': '%s'}", text), "");
    const char *seen = "";
    for (const char *screen = tap(self, "F"); strstr(screen, "line"); screen = tap(self, "F")) {
        seen = text_of("%s%.*s", seen, (int)(strstr(screen, "\nF\n") - screen), screen + 1);
    }
    assert_string_equal(seen, expected);
    assert_contains(tap(self, "L"), "\nline 59\n");
    tap(self, "Left");
    tap(self, "Pad Left");
    tap(self, "Up");
    assert_contains(tap(self, "Wheel Up"), "\nline 0\n");
    tap(self, "L");
    assert_true(app_is_playing(self));
    app_destroy(self);
}

TEST(a_game_with_no_weapons_has_no_health_panel_and_no_tally) {
    app *self = play("plain", STORY, "");
    assert_null(strstr(rig_screen_text(self), "Health"));
    rig_hold(self, "W", 2);
    assert_true(app_is_playing(self));
    assert_int_equal(rig_status(self).level_number, 1);
    int count = 0;
    assert_string_equal(story_log(self->run.played, &count)->text, "leaf");
    app_destroy(self);
}

TEST(a_game_chooses_its_status_bar_and_its_tally) {
    app *self = play("chosen", STORY,
                     "'status_bar': ['health', {'kind': 'leaf', 'title': 'Leaves', 'most': 3},"
                     "{'count': 'oil', 'always': false}],"
                     "'level_end': {'heading': 'DAWN', 'show': [{'kind': 'leaf'}]}");
    assert_contains(rig_screen_text(self), "\nHealth\nLeaves\n0/3\n");
    rig_hold(self, "W", 0.9);
    assert_contains(rig_screen_text(self), "\nLeaves\n1/3\n");
    rig_hold(self, "W", 2);
    assert_contains(rig_screen_text(self), "\nDAWN\nfirst.json\nleaf\n1\nContinue\n");
    app_destroy(self);
}

TEST(a_script_fills_a_counter_from_the_players_choice) {
    application_options options = rig_game("scripted");
    made_json("scripted/game.json", "{'levels': ['first.json'], 'script': 'main.lua', 'interface':"
                                    "{'status_bar': [{'count': 'oil', 'title': 'Oil'}]}}");
    scratch_write_text(
        "scripted/main.lua",
        "function pour(choice) give('oil', 10 * choice) end\n"
        "on('start', function() tell({text = 'How much?', choices = {'Some', 'All'}}, pour) end)");
    app *self = rig_start("scripted", options);
    rig_choose(self, "New game");
    rig_choose(self, "Normal");
    rig_wait(self, 0.3);
    assert_contains(rig_screen_text(self), "\nHow much?\n");
    assert_contains(tap(self, "2"), "\nOil\n20\n");
    app_destroy(self);
}

TEST(a_game_asks_for_a_difficulty_only_if_that_changes_something) {
    static const struct {
        const char *game, *second_level;
        bool asks;
    } cases[] = {
        {"", "", false},
        {", 'kinds': {'rat': {'type': 'enemy'}}", "", true},
        {", 'kinds': {'box': {}}",
         ", 'things': [{'kind': 'box', 'x': 2.5, 'y': 0.5, 'difficulty': 2}]", true},
        {"", ", 'legend': {'~': {'floor': '#888', 'damage': 5}}, 'grid': ['.~.']", true},
        {"", ", 'script': 'trap.lua'", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *folder = text_of("asking%d", i);
        const char *floor = "'start': {'x': 0.5, 'y': 0.5}, 'sectors': [{'floor': '#888',"
                            "'outline': [[0, 0], [1, 0], [1, 1], [0, 1]]}]";
        application_options options = rig_game(folder);
        made_json(text_of("%s/game.json", folder),
                  text_of("{'levels': ['first.json', 'second.json']%s}", cases[i].game));
        made_json(text_of("%s/first.json", folder), text_of("{%s}", floor));
        made_json(text_of("%s/second.json", folder),
                  text_of("{%s%s}", floor, cases[i].second_level));
        scratch_write_text(text_of("%s/trap.lua", folder), "function trap() player:hurt(5) end");
        app *self = rig_start(folder, options);
        rig_choose(self, "New game");
        assert_int_equal(app_is_playing(self), !cases[i].asks);
        assert_int_equal(rig_status(self).difficulty, DIFFICULTY_NORMAL);
        app_destroy(self);
    }
}

TEST(the_log_has_a_blank_line_between_pages) {
    static const char *const texts[] = {"['One', 'Two']", "'One\\n\\nTwo'"};
    static uint32_t pictures[2][RIG_WIDTH * RIG_HEIGHT];
    for (int i = 0; i < 2; i++) {
        app *self =
            play(text_of("gap%d", i), text_of("{'type': 'note', 'text': %s}", texts[i]), "");
        do {
            tap(self, "F");
        } while (story_is_open(self->run.played));
        assert_contains(tap(self, "L"), "\nOne\nTwo\n");
        memcpy(pictures[i], rig_draw(self), sizeof pictures[i]);
        app_destroy(self);
    }
    assert_memory_equal(pictures[0], pictures[1], sizeof pictures[0]);
}

TEST(a_long_title_stays_within_its_panel) {
    application_options options = rig_game("title");
    made_json("title/game.json", "{'title': 'The Last Lamp of All', 'levels': ['first.json'],"
                                 "'interface': {'accent': '#ff0000'}}");
    app *self = rig_start("title", options);
    const uint32_t *pixels = rig_draw(self);
    int farthest = 0;
    for (int y = 0; y < RIG_HEIGHT; y++) {
        int last_letter = -1;
        int edge = 0;
        for (int x = 0; x < RIG_WIDTH; x++) {
            uint32_t pixel = pixels[y * RIG_WIDTH + x];
            last_letter = (pixel & 0xC0C0C0) == 0xC0C0C0 ? x : last_letter;
            edge = (pixel & 0xC0C0C0) == 0xC00000 ? x : edge;
        }
        assert_true(last_letter < edge);
        farthest = last_letter > farthest ? last_letter : farthest;
    }
    assert_true(farthest > RIG_WIDTH / 2);
    app_destroy(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_or_a_gamepad_turn_pages_and_choose),
        cmocka_unit_test(the_mouse_turns_pages_and_chooses),
        cmocka_unit_test(a_quicksave_comes_back_to_the_question_and_the_log_keeps_the_talk),
        cmocka_unit_test(a_key_that_is_held_does_not_open_the_card_again),
        cmocka_unit_test(every_line_of_a_long_page_is_shown_and_can_be_found_in_the_log),
        cmocka_unit_test(a_game_with_no_weapons_has_no_health_panel_and_no_tally),
        cmocka_unit_test(a_game_chooses_its_status_bar_and_its_tally),
        cmocka_unit_test(a_script_fills_a_counter_from_the_players_choice),
        cmocka_unit_test(a_game_asks_for_a_difficulty_only_if_that_changes_something),
        cmocka_unit_test(the_log_has_a_blank_line_between_pages),
        cmocka_unit_test(a_long_title_stays_within_its_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
