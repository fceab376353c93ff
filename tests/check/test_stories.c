/* `tiltcast check` and the bot, on games with stories. */
#include "support/made_files.h"
#include "support/run.h"
#include "support/testing.h"

static const char STORIES[] =
    "'stories': {'ask': {'text': 'Well?', 'choices': ['Bye', {'text': 'Again', 'next': 'ask'},"
    "{'text': 'Open up', 'next': 'open'}]}, 'open': {'text': ['Ah.', '“Да.”'], 'target': 'door'}}";

static const char *make_game(const char *folder, const char *keys, const char *ghost) {
    made_json(
        text_of("%s/one.json", folder),
        text_of("{'grid': ['########', '#....#.#', '########'], 'start': {'x': 1.5, 'y': 1.5},"
                "'things': [{'kind': 'ghost', 'y': 1.5, %s},"
                "{'kind': 'exit', 'x': 2.5, 'y': 1.5, 'tag': 'door'}]}",
                ghost));
    made_json(
        text_of("%s/game.json", folder),
        text_of("{'levels': ['one.json'], 'kinds': {'ghost': {}, 'exit': {'type': 'exit'}}, %s}",
                keys));
    return scratch_path(folder);
}

TEST(an_exit_that_a_choice_opens_is_reached_by_check_and_by_the_bot) {
    const char *game = make_game("open", STORIES, "'x': 4.5, 'story': 'ask'");
    assert_string_equal(run_tiltcast("check", game).err, "");
    assert_status(run_program(program_path("tiltcast_demos"), text_of("%s/game.json", game), game),
                  0);
    assert_status(run_tiltcast("replay", text_of("%s/one.demo", game)), 0);
}

TEST(it_stays_shut_if_the_speaker_is_walled_in_or_the_story_is_misspelt) {
    assert_contains(
        run_tiltcast("check", make_game("walled", STORIES, "'x': 6.5, 'story': 'ask'")).err,
        "waits for its tag \"door\"");
    assert_contains(
        run_tiltcast("check", make_game("slip", STORIES, "'x': 4.5, 'story': 'opne'")).err,
        "at 4.5, 1.5: the game has no story \"opne\"; try \"open\"");
}

TEST(a_story_with_no_way_out_and_a_missing_picture_are_told) {
    const char *keys = "'pictures': {'face': 'face.png'}, 'stories': {'a': {'next': 'b'},"
                       "'b': {'choices': [{'text': 'Again', 'next': 'a'}]}}";
    struct run run = run_tiltcast("check", make_game("loop", keys, "'x': 4.5"));
    assert_contains(run.err, "stories.b: a player can never leave this story");
    assert_contains(run.err, "pictures.face: ");
}

TEST(characters_that_the_font_lacks_are_named_with_their_places) {
    const char *keys = "'comment': '猫', 'stories': {'a': ['Fine', {'choices': ['λλ']}]}";
    struct run run = run_tiltcast("check", make_game("greek", keys, "'x': 4.5, 'text': '語'"));
    assert_contains(run.err, "stories.a[1].choices[0]: the font lacks λ U+03BB, so players see");
    assert_contains(run.err, "one.json: at 4.5, 1.5: the font lacks 語 U+8A9E");
    assert_null(strstr(run.err, "猫"));
}

TEST(so_are_those_in_a_scripts_strings_but_not_in_its_comments) {
    scratch_write_text("lua/main.lua",
                       "-- 猫's\r\n--[=[ ]] '猫'\n]=] a = \"\\\"--λ\"\n"
                       "b = [[да\n語]]\nc = '\\u{3A9}[\\128-\\191]'\nd = 'caf\xE9'");
    struct run run = run_tiltcast("check", make_game("lua", "'script': 'main.lua'", "'x': 4.5"));
    assert_contains(run.err, "main.lua:3: the font lacks λ U+03BB,");
    assert_contains(run.err, "main.lua:5: the font lacks 語 U+8A9E,");
    assert_contains(run.err, "main.lua:6: the font lacks Ω U+03A9, so");
    assert_contains(run.err, "main.lua:7: the font lacks a character that is not UTF-8");
    assert_null(strstr(run.err, "猫"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exit_that_a_choice_opens_is_reached_by_check_and_by_the_bot),
        cmocka_unit_test(it_stays_shut_if_the_speaker_is_walled_in_or_the_story_is_misspelt),
        cmocka_unit_test(a_story_with_no_way_out_and_a_missing_picture_are_told),
        cmocka_unit_test(characters_that_the_font_lacks_are_named_with_their_places),
        cmocka_unit_test(so_are_those_in_a_scripts_strings_but_not_in_its_comments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
