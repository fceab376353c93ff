/* Notes, dialogue and pictures, as the rules keep them. */
#include <stdio.h>
#include <string.h>

#include "playing.h"
#include "rules/saves/recording.h"
#include "rules/saves/save.h"

#define GO_ON ((struct command){.weapon = COMMAND_GO_ON})
#define GO_BACK ((struct command){.weapon = COMMAND_GO_BACK})
#define CHOOSE(number) ((struct command){.weapon = COMMAND_FIRST_CHOICE + (number)})

static const char GAME[] =
    "{'pictures': {'face': 'face.png'},"
    " 'stories': {"
    "  'ask': [{'title': 'Ада', 'picture': 'face', 'text': 'Who is there?'}, 'Speak.',"
    "          {'text': 'Well?', 'choices': ['Nobody', {'text': 'A friend', 'next': 'open'}]},"
    "          'Go away.'],"
    "  'open': {'text': 'Come in.', 'target': 'door'}},"
    " 'kinds': {"
    "  'ghost': {'story': 'ask'}, 'letter': {'story': {'type': 'note'}},"
    "  'biter': {'type': 'enemy', 'attack': {'damage': 5, 'cooldown': 0.2}},"
    "  'exit': {'type': 'exit'}}}";

/* The player faces the first of the things, within reach. */
static struct game *open_with(const char *things) {
    char keys[512];
    snprintf(keys, sizeof keys,
             "{'grid': ['#######', '#.....#', '#######'], 'start': {'x': 1.5, 'y': 1.5, 'yaw': 0},"
             " 'things': [{'x': 2.3, 'y': 1.5, %s},"
             " {'kind': 'exit', 'x': 5.5, 'y': 1.5, 'tag': 'door'}]}",
             things);
    struct game_setup setup = {.difficulty = DIFFICULTY_NORMAL};
    setup.game_path = scratch_write_text("game.json", json_of(GAME));
    setup.map_path = scratch_write_text("map.json", json_of(keys));
    tc_report report = {0};
    struct game *game = game_open(NULL, &setup, &report);
    assert_string_equal(report.problem_count ? report.problems[0].text : "", "");
    return game;
}

static void assert_page(const struct game *game, const char *text) {
    struct card_in_view view = story_in_view(game);
    assert_non_null(view.card);
    assert_int_equal(view.page_size, strlen(text));
    assert_memory_equal(view.page_text, text, strlen(text));
}

static struct game *open_at_the_question(void) {
    struct game *game = open_with("'kind': 'ghost'");
    assert_string_equal(game_status_of(game).hint, "Talk");
    game_step(game, USE);
    game_step(game, GO_ON);
    assert_page(game, "Speak.");
    assert_string_equal(story_in_view(game).card->title, "Ада");
    game_step(game, GO_ON);
    return game;
}

TEST(a_choice_leads_to_another_story_which_sets_off_a_target) {
    struct game *game = open_at_the_question();
    game_step(game, GO_ON);
    game_step(game, CHOOSE(2));
    assert_page(game, "Well?");
    game_step(game, CHOOSE(1));
    assert_page(game, "Come in.");
    assert_true(first_of_kind(game, "exit")->locked);
    game_step(game, GO_ON);
    assert_false(story_is_open(game));
    assert_false(first_of_kind(game, "exit")->locked);
    int count = 0;
    const struct log_entry *log = story_log(game, &count);
    assert_int_equal(count, 5);
    assert_string_equal(log[3].text, "A friend");
    game_destroy(game);
}

TEST(a_plain_choice_goes_on_with_its_own_story) {
    struct game *game = open_at_the_question();
    game_step(game, CHOOSE(0));
    assert_page(game, "Go away.");
    game_step(game, GO_ON);
    assert_true(first_of_kind(game, "exit")->locked);
    game_destroy(game);
}

TEST(a_note_takes_its_pages_from_its_thing_and_turns_both_ways) {
    struct game *game = open_with("'kind': 'letter', 'text': 'One\\fTwo'");
    game_step(game, USE);
    game_step(game, GO_BACK);
    assert_page(game, "One");
    game_step(game, GO_ON);
    assert_page(game, "Two");
    game_step(game, GO_BACK);
    assert_page(game, "One");
    game_destroy(game);
}

TEST(a_reader_stands_still_and_comes_to_no_harm) {
    struct game *game = open_with("'kind': 'biter', 'yaw': 180");
    assert_null(story_show(game, &(struct card){.text = "Wait."}));
    play_for(game, 3, FORWARD);
    assert_true(game->player.body.position.x == 1.5);
    assert_int_equal(game->player.inventory.health, 100);
    game_step(game, GO_ON);
    play_for(game, 3, NOTHING);
    assert_true(game->player.inventory.health < 100);
    game_destroy(game);
}

TEST(a_teller_learns_the_answer_or_why_a_card_was_refused) {
    struct game *game = open_with("'kind': 'ghost'");
    struct card card = {
        .choices = {{.text = "No"}, {.text = "Yes"}}, .choice_count = 2, .ticket = 7};
    assert_null(story_show(game, &card));
    assert_null(story_show(game, &(struct card){.picture = "face", .ticks = 30, .ticket = 8}));
    assert_non_null(story_show(game, &(struct card){.picture = "../secret.png"}));
    assert_non_null(story_tell(game, "missing", 0));
    game_step(game, CHOOSE(1));
    assert_int_equal(story_answer(game).ticket, 7);
    assert_int_equal(story_answer(game).choice, 1);
    play_for(game, 0.5, NOTHING);
    assert_int_equal(story_answer(game).ticket, 8);
    game_step(game, NOTHING);
    assert_false(story_answer(game).given);
    int shown = 0;
    while (!story_show(game, &card)) {
        shown++;
    }
    assert_int_equal(shown, STORY_MAX_CARDS);
    game_destroy(game);
}

TEST(a_save_in_mid_dialogue_goes_on_the_same) {
    struct game *game = open_at_the_question();
    const char *path = scratch_path("talk.save");
    assert_true(save_write(NULL, game, path, NULL));
    struct game *loaded = save_load(NULL, path, NULL);
    assert_page(loaded, "Well?");
    const struct command commands[] = {NOTHING, CHOOSE(1), GO_ON, USE, CHOOSE(0), GO_ON, GO_ON};
    for (int tick = 0; tick < 1000; tick++) {
        assert_int_equal(game_hash(loaded), game_hash(game));
        game_step(game, commands[tick % 7]);
        game_step(loaded, commands[tick % 7]);
    }
    int count = 0;
    assert_string_equal(story_log(loaded, &count)->text, story_log(game, &count)->text);
    assert_int_equal(count, STORY_LOG_ENTRIES);
    game_destroy(loaded);
    game_destroy(game);
}

TEST(a_log_entry_of_any_length_can_be_saved) {
    struct game *game = open_with("'kind': 'ghost'");
    story_log_add(game, (struct log_entry){.text = text_of("%*s", 2 * STORY_MAX_TEXT, "")});
    const char *path = scratch_path("long.save");
    assert_true(save_write(NULL, game, path, NULL));
    game_destroy(game);
    game = save_load(NULL, path, NULL);
    assert_non_null(game);
    game_destroy(game);
}

TEST(a_recording_makes_the_same_choices) {
    struct game *game = open_with("'kind': 'letter', 'story': 'ask'");
    struct recording *recording = recording_begin(game);
    const struct command commands[] = {USE, GO_ON, GO_ON, CHOOSE(1), GO_ON};
    for (int tick = 0; tick < 300; tick++) {
        struct command command = tick < 5 ? commands[tick] : FORWARD;
        recording_add(recording, command);
        game_step(game, command);
    }
    const char *path = scratch_path("talk.demo");
    assert_true(recording_write(NULL, recording, game, path, NULL));
    recording_destroy(recording);
    game_destroy(game);
    recording = recording_load(NULL, path, &game, NULL);
    for (int tick = 0; tick < recording_length(recording); tick++) {
        game_step(game, recording_command(recording, tick));
    }
    assert_true(recording_matches(recording, game));
    assert_int_equal(game->phase, PHASE_FINISHED);
    recording_destroy(recording);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_choice_leads_to_another_story_which_sets_off_a_target),
        cmocka_unit_test(a_plain_choice_goes_on_with_its_own_story),
        cmocka_unit_test(a_note_takes_its_pages_from_its_thing_and_turns_both_ways),
        cmocka_unit_test(a_reader_stands_still_and_comes_to_no_harm),
        cmocka_unit_test(a_teller_learns_the_answer_or_why_a_card_was_refused),
        cmocka_unit_test(a_save_in_mid_dialogue_goes_on_the_same),
        cmocka_unit_test(a_log_entry_of_any_length_can_be_saved),
        cmocka_unit_test(a_recording_makes_the_same_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
