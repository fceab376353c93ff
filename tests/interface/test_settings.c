#include <string.h>

#include "interface/settings/settings_file.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

/* Returns every message, a line each. */
static const char *parse(settings *chosen, const char *text) {
    tc_report report = {0};
    settings_parse(chosen, text, strlen(text), "settings.json", &report);
    const char *all = "";
    for (int i = 0; i < report.problem_count; i++) {
        all = text_of("%s%s\n", all, report.problems[i].text);
    }
    tc_report_clear(&report);
    return all;
}

static const char *buttons_of(const settings *chosen, control which) {
    char text[100];
    bindings_describe(&chosen->keys, which, text, sizeof text);
    return text_of("%s", text);
}

TEST(a_file_of_format_1_opens) {
    settings chosen;
    const char *path = source_path("tests/interface/fixtures/settings-1.json");
    assert_string_equal(parse(&chosen, contents_of(path, NULL)), "");
    for (setting which = 0; which <= SETTING_ALWAYS_RUN; which++) {
        bool is_later = which == SETTING_MUSIC_VOLUME || which == SETTING_CHASE_VIEW;
        assert_int_equal(chosen.values[which] == setting_describe(which)->initial, is_later);
    }
    assert_int_equal(chosen.values[SETTING_FOV], 105);
    assert_int_equal(settings_chosen_number(&chosen, SETTING_FRAME_CAP), 144);
    assert_string_equal(buttons_of(&chosen, CONTROL_FORWARD), "I, Mouse Forward");
    assert_string_equal(buttons_of(&chosen, CONTROL_USE), "E, Pad X");
    assert_string_equal(buttons_of(&chosen, CONTROL_AUTOMAP), "");
    assert_string_equal(buttons_of(&chosen, CONTROL_BACK), "S, Down");
}

TEST(a_file_of_format_2_opens) {
    settings chosen;
    const char *path = source_path("tests/interface/fixtures/settings-2.json");
    assert_string_equal(parse(&chosen, contents_of(path, NULL)), "");
    for (setting which = 0; which <= SETTING_FLIGHT_HELP; which++) {
        assert_int_not_equal(chosen.values[which], setting_describe(which)->initial);
    }
    assert_int_equal(settings_chosen_number(&chosen, SETTING_COLOURS), 256);
    assert_int_equal(chosen.values[SETTING_MUSIC_VOLUME], 15);
    assert_string_equal(buttons_of(&chosen, CONTROL_BOOST), "B");
}

TEST(the_256_colours_of_format_1_are_full_colour_until_they_are_chosen_again) {
    settings chosen;
    const char *path = scratch_write_text(
        "best.json", contents_of(source_path("tests/interface/fixtures/defaults-1.json"), NULL));
    assert_contains(contents_of(path, NULL), "\"256\"");
    for (int round = 0; round < 2; round++) {
        assert_string_equal(parse(&chosen, contents_of(path, NULL)), "");
        assert_int_equal(settings_chosen_number(&chosen, SETTING_COLOURS), 0);
        assert_true(settings_save(&chosen, &(settings_changes){0}, path, NULL));
    }
    chosen.values[SETTING_COLOURS] = COLOURS_256;
    assert_true(
        settings_save(&chosen, &(settings_changes){.values[SETTING_COLOURS] = true}, path, NULL));
    assert_string_equal(parse(&chosen, contents_of(path, NULL)), "");
    assert_int_equal(settings_chosen_number(&chosen, SETTING_COLOURS), 256);
    parse(&chosen, "{\"colours\": 256}");
    assert_int_equal(settings_chosen_number(&chosen, SETTING_COLOURS), 0);
}

TEST(a_stored_button_keeps_its_use_though_a_new_control_has_it) {
    settings chosen;
    assert_string_equal(parse(&chosen, "{\"bindings\": {\"use\": \"T\"}}"), "");
    assert_int_equal(bindings_find(&chosen.keys, button_from_name("T")), CONTROL_USE);
}

TEST(any_settings_come_back_as_they_were_saved) {
    struct rng rng = {9};
    settings_changes all;
    memset(&all, true, sizeof all);
    settings chosen;
    settings_reset(&chosen);
    for (int round = 0; round < 40; round++) {
        for (int change = 0; change < 30; change++) {
            setting which = (setting)rng_int(&rng, 0, SETTING_COUNT - 1);
            chosen.values[which] =
                setting_stepped(which, chosen.values[which], rng_chance(&rng, 0.5) ? 1 : -1);
            button_code button =
                button_from_name(button_name((button_code)rng_int(&rng, 0, BUTTON_COUNT - 1)));
            if (button != BUTTON_NONE && !button_is_reserved(button)) {
                bindings_add(&chosen.keys, (control)rng_int(&rng, 0, CONTROL_COUNT - 1), button);
            }
        }
        settings loaded;
        assert_true(settings_save(&chosen, &all, scratch_path("round.json"), NULL));
        assert_string_equal(parse(&loaded, contents_of(scratch_path("round.json"), NULL)), "");
        assert_memory_equal(&loaded, &chosen, sizeof chosen);
    }
    assert_false(path_exists(scratch_path("round.json.1.bak")));
}

TEST(it_reads_a_file_as_people_type_it) {
    settings chosen;
    assert_string_equal(parse(&chosen, "\xEF\xBB\xBF{\r\n\"Volume\": 40.0, \"COLOURS\": 16,\r\n"
                                       "\"view\": \"Depth\", \"bindings\": {\"Fire\": \"left alt\","
                                       "\"use\": [7]}}"),
                        "");
    assert_int_equal(chosen.values[SETTING_VOLUME], 40);
    assert_int_equal(settings_chosen_number(&chosen, SETTING_COLOURS), 16);
    assert_string_equal(setting_describe(SETTING_VIEW)->choices[chosen.values[SETTING_VIEW]],
                        "depth");
    assert_string_equal(buttons_of(&chosen, CONTROL_FIRE), "Left Alt");
    assert_string_equal(buttons_of(&chosen, CONTROL_USE), "7");
    assert_string_equal(buttons_of(&chosen, CONTROL_WEAPON_7), "");
}

TEST(each_fault_is_named_and_costs_only_its_own_setting) {
    settings chosen;
    const char *messages =
        parse(&chosen, "{\"volume\": 900, \"bob\": 0, \"tlit\": 0, \"bindings\": {"
                       "\"back\": \"Dwon\", \"left\": \"J\", \"right\": \"J\","
                       "\"fire\": \"Escape\"}}");
    assert_contains(messages, "volume");
    assert_contains(messages, "\"tilt\"");
    assert_contains(messages, "bindings.back: no button is named \"Dwon\"");
    assert_contains(messages, "bindings.right: \"J\" is also given to \"left\"");
    assert_contains(messages, "bindings.fire");
    assert_int_equal(chosen.values[SETTING_VOLUME], 80);
    assert_int_equal(chosen.values[SETTING_BOB], 0);
    assert_string_equal(buttons_of(&chosen, CONTROL_BACK), "S, Down");
    assert_string_equal(buttons_of(&chosen, CONTROL_LEFT), "J");
}

TEST(a_file_that_was_not_understood_is_kept_before_it_is_replaced) {
    static const char *const TEXTS[] = {"{\"volume\": 10,}", "{\"tiltcast_settings\": 3}"};
    settings chosen;
    settings_reset(&chosen);
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_true(settings_save(&chosen, &(settings_changes){0},
                                  scratch_write_text("kept.json", TEXTS[i]), NULL));
    }
    assert_string_equal(contents_of(scratch_path("kept.json.1.bak"), NULL), TEXTS[0]);
    assert_string_equal(contents_of(scratch_path("kept.json.2.bak"), NULL), TEXTS[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_format_1_opens),
        cmocka_unit_test(a_file_of_format_2_opens),
        cmocka_unit_test(the_256_colours_of_format_1_are_full_colour_until_they_are_chosen_again),
        cmocka_unit_test(a_stored_button_keeps_its_use_though_a_new_control_has_it),
        cmocka_unit_test(any_settings_come_back_as_they_were_saved),
        cmocka_unit_test(it_reads_a_file_as_people_type_it),
        cmocka_unit_test(each_fault_is_named_and_costs_only_its_own_setting),
        cmocka_unit_test(a_file_that_was_not_understood_is_kept_before_it_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
