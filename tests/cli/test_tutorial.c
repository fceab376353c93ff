/* Follows docs/tutorial.md: it makes each edit, runs each command but `play` and `pack`, and looks
 * for each message. The line before a block of JSON or Lua says what to do with it. */
#include <string.h>
#include <unistd.h>

#include <tiltcast/picture.h>

#include "support/run.h"
#include "support/testing.h"

/* Gives a copy of what is between two marks, and moves on past them. Null if there is no more. */
static const char *between(const char **text, const char *opening, const char *closing) {
    const char *start = strstr(*text, opening);
    const char *end = start ? strstr(start + strlen(opening), closing) : NULL;
    if (!end) {
        return NULL;
    }
    start += strlen(opening);
    *text = end + strlen(closing);
    return text_of("%.*s", (int)(end - start), start);
}

static const char *last_line(const char *prose) {
    const char *line = text_of("%.*s", (int)strlen(prose) - 2, prose);
    return strrchr(line, '\n') ? strrchr(line, '\n') : line;
}

static void edit(const char *instruction, const char *block) {
    bool adds = strstr(instruction, "add after") != NULL;
    const char *path = between(&instruction, "`", "`");
    const char *old = between(&instruction, "`", "`");
    if (old) {
        const char *text = contents_of(path, NULL);
        assert_contains(text, old);
        const char *at = strstr(text, old);
        block =
            text_of("%.*s%s%s%s", (int)(at - text), text, adds ? old : "", block, at + strlen(old));
    }
    scratch_write_text(path, block);
}

static const char *run_commands(const char *block) {
    struct run run = run_program(
        "sh", "-ec",
        text_of("tiltcast() { [ $1 = play ] || [ $1 = pack ] || \"$0\" \"$@\"; }\n%s", block),
        build_path("tiltcast"));
    assert_status(run, 0);
    return text_of("%s%s", run.out, run.err);
}

static void paint(const char *name, uint32_t pixel) {
    assert_true(tc_picture_save_png(&(tc_picture){1, 1, &pixel}, scratch_path(name), NULL));
}

TEST(the_tutorial_makes_a_game_with_no_faults) {
    const char *rest = contents_of(source_path("docs/tutorial.md"), NULL);
    const char *output = "";
    assert_int_equal(chdir(scratch_path(".")), 0);
    paint("mygame/mural.png", 0xFF8040C0);
    paint("mygame/ghost.png", 0xFF8040C0);
    paint("mygame/hills.png", 0xFF080808);
    for (const char *prose = between(&rest, "", "```"); prose; prose = between(&rest, "", "```")) {
        const char *language = between(&rest, "", "\n");
        const char *block = between(&rest, "", "\n```");
        if (strcmp(language, "json") == 0 || strcmp(language, "lua") == 0) {
            edit(last_line(prose), block);
        } else if (strcmp(language, "sh") == 0) {
            output = run_commands(block);
        } else {
            assert_contains(output, block);
        }
    }
    assert_contains(run_tiltcast("check", "mygame/first.json").out, "warnings 0");
    assert_contains(contents_of("mygame/game.json", NULL), "third.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_makes_a_game_with_no_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
