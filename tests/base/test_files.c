#include <stdlib.h>

#include <tiltcast/files.h>

#include "refusals.h"
#include "support/scratch.h"
#include "support/testing.h"

TEST(only_regular_files_within_the_limit_are_read) {
    const char *path = scratch_write_text("folder/four", "1234");
    char *bytes = tc_file_read(path, 4, NULL, NULL);
    assert_string_equal(bytes, "1234");
    free(bytes);
    assert_unreadable(path, 3, "too large");
    assert_unreadable(scratch_path("folder"), SIZE_MAX, "a folder");
    assert_unreadable(scratch_path("none"), SIZE_MAX, "No such file");
}

static void add_name(const char *path, void *names) {
    text_add(names, "%s;", tc_path_file_name(path));
}

TEST(a_file_of_any_name_is_written_replaced_listed_and_removed) {
    const char *folder = text_of("%s/δύο λέξεις/深い", scratch_path("any"));
    const char *path = text_of("%s/карта 🙂.json", folder);
    assert_true(tc_folder_create(text_of("%s/", folder), NULL));
    assert_true(tc_file_write(path, "first", 5, NULL));
    assert_true(tc_file_write(path, "a\r\nb\n\x1a", 6, NULL));
    assert_string_equal(contents_of(path, NULL), "a\r\nb\n\x1a");
    struct text names = {0};
    tc_folder_visit(folder, add_name, &names);
    assert_string_equal(names.bytes, "карта 🙂.json;");
    assert_false(tc_folder_create(path, NULL));
    assert_false(tc_file_write(folder, "", 0, NULL));
    assert_true(tc_file_remove(path));
    assert_false(tc_file_exists(path));
}

TEST(a_path_may_be_longer_than_260_bytes) {
    const char *folder = text_of("%s/%0200d/%0200d", scratch_path("long"), 1, 2);
    const char *path = text_of("%s/file", folder);
    assert_true(tc_folder_create(folder, NULL));
    assert_true(tc_file_write(path, "far", 3, NULL));
    char *bytes = tc_file_read(path, 3, NULL, NULL);
    assert_string_equal(bytes, "far");
    free(bytes);
}

static void assert_path(char *path, const char *expected) {
    assert_non_null(path);
    assert_string_equal(path, expected);
    free(path);
}

TEST(a_file_is_known_by_whatever_path_leads_to_it) {
    const char *path = scratch_write_text("known/one", "same");
    const char *roundabout = scratch_path("known/../known/./one");
    assert_true(tc_file_is_same(path, roundabout));
    assert_false(tc_file_is_same(path, scratch_write_text("known/two", "same")));
    assert_path(tc_path_real(roundabout), path);
    assert_null(tc_path_real(scratch_path("known/none")));
}

TEST(a_name_is_joined_to_its_folder_unless_it_starts_at_a_root) {
    assert_path(tc_path_beside("D:/game/map.json", "art\\a.png"), "D:/game/art/a.png");
    assert_path(tc_path_beside("game/map.json", "c:\\art\\a.png"), "c:/art/a.png");
    assert_path(tc_path_beside("game/map.json", "/art/a.png"), "/art/a.png");
    assert_path(tc_path_beside("game/map.json", "a:b.png"), "game/a:b.png");
    assert_string_equal(tc_path_within("C:/", "C:/game"), "game");
    assert_string_equal(tc_path_within("/", "/game"), "game");
    assert_null(tc_path_within("/game", "/games/a"));
}

TEST(a_file_cannot_name_another_computer) {
    assert_path(tc_path_beside("map.json", "\\\\far\\art\\a.png"), "/far/art/a.png");
    assert_path(tc_path_beside("//near/map.json", "///far/a.png"), "/far/a.png");
    assert_path(tc_path_beside("//near/game/map.json", "//NEAR/art/a.png"), "//NEAR/art/a.png");
}

TEST(a_message_holds_no_escape_and_only_utf8) {
    tc_report report = {0};
    tc_report_add(&report, TC_ERROR, "%s", "\x1b[2J \xC2\x9B \xFF \xED\xA0\x80 \xC3\xA9 %n\n");
    assert_string_equal(tc_report_first_error(&report), "?[2J ?? ? ??? \xC3\xA9 %n?");
    tc_report_clear(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_regular_files_within_the_limit_are_read),
        cmocka_unit_test(a_file_of_any_name_is_written_replaced_listed_and_removed),
        cmocka_unit_test(a_path_may_be_longer_than_260_bytes),
        cmocka_unit_test(a_file_is_known_by_whatever_path_leads_to_it),
        cmocka_unit_test(a_name_is_joined_to_its_folder_unless_it_starts_at_a_root),
        cmocka_unit_test(a_file_cannot_name_another_computer),
        cmocka_unit_test(a_message_holds_no_escape_and_only_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
