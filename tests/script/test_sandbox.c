/* What a script cannot do, and that what it can do is Lua as it is documented. */
#include <string.h>

#include <lauxlib.h>
#include <lualib.h>

#include "scripting.h"

static void expect_fault(const char *code, const char *cause) {
    const char *at_load = outcome_of(text_of("\n%s", code), 1);
    const char *in_play = outcome_of(text_of("on('tick', function()\n%s end)", code), 1);
    assert_contains(at_load, text_of("main.lua:2: %s", cause));
    assert_contains(in_play, text_of("main.lua:2: %s", cause));
}

TEST(endless_work_is_stopped_at_its_line) {
    static const char *const scripts[] = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "local function f() while true do end end while true do xpcall(f, f) end",
        "local s = ('a'):rep(40):find(('a*'):rep(40) .. 'b')",
        "local s = ('a'):rep(60000):find(('a'):rep(9000) .. 'b', 1, true)",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 40 end}))",
        "table.insert(setmetatable({}, {__len = function() return 1 << 40 end}), 1, 1)",
        "local a = ('\\0'):rep(65000) local b = a:upper() while a <= b do end",
        "local function f() return f() end f()",
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        expect_fault(scripts[i], "the script takes too long");
    }
    expect_fault("local t = {} setmetatable(t, {__call = t}) t()", "__call needs a function");
    expect_fault("local s = math.max('a', 'b')", "bad argument #1 to 'max'");
}

TEST(recursion_and_memory_are_stopped_at_their_line) {
    expect_fault("local function f() f() end pcall(f)", "calls go too deep");
    expect_fault("local function f() pcall(f) end f()", "calls go too deep");
    expect_fault("pcall(function() local s = 'x' while true do s = s .. s end end)",
                 "a string is too long");
    expect_fault("local s = ('x'):rep(1 << 40)", "a string is too long");
    expect_fault(
        "local t, s = {}, ('x'):rep(60000) while true do pcall(rawset, t, #t + 1, s .. #t) end",
        "the scripts use too much memory");
    assert_string_equal(outcome_of("on('tick', function() local s = (''):rep(1 << 60) "
                                   "for i = 1, 900 do s = ('x'):rep(200):rep(300) end end)",
                                   2),
                        "");
}

TEST(nothing_reaches_outside_or_shows_the_collector) {
    assert_string_equal(
        outcome_of("assert(not (io or os or debug or package or coroutine or load or loadfile or "
                   "dofile or collectgarbage or string.dump or ('').dump or getmetatable('') or "
                   "getmetatable(player) or getmetatable(true))) "
                   "local methods = {} local t = setmetatable({{}}, methods) methods.__mode = 'v' "
                   "for i = 1, 200000 do local garbage = {} end assert(t[1]) "
                   "on('start', function() say({}, print, ('%s'):format({}), 0 / 0, -(0 / 0)) end)",
                   1),
        "table function table nan nan;");
    expect_fault("setmetatable({}, {__gc = print})", "scripts cannot use __gc");
    expect_fault("local s = ('%p'):format({})", "format has no %p");
    expect_fault("error({})", "an error with no message");
    expect_fault("local x = nil + 1", "attempt to perform arithmetic");
    expect_fault("x = = 1", "unexpected symbol");
}

TEST(require_reaches_only_lua_text_inside_the_game) {
    scratch_write_text("outside.lua", "return 'secret'");
    scratch_write_text("game/parts/ok.lua",
                       "\xef\xbb\xbf-- a mark and CRLF\r\nreturn {word = 'fine'}\r\n");
    scratch_write_text("game/bad.lua", "\n\nerror('here')");
    scratch_write_text("game/binary.lua", "\x1bLuaT");
    scratch_write("game/wide.lua", "\xff\xfex\0=\0", 6);
    assert_string_equal(outcome_of("local m = require 'parts.ok' assert(m == require 'parts.ok') "
                                   "after(0, say, m.word)",
                                   1),
                        "fine;");
    assert_string_equal(outcome_of("require 'bad'", 0), "bad.lua:3: here");
    assert_contains(outcome_of("require 'binary'", 0), "binary.lua:1: this cannot be read");
    assert_contains(outcome_of("require 'wide'", 0), "save it as UTF-8");
    assert_contains(outcome_of("require '../outside'", 0), "main.lua:1: require finds no");
    assert_contains(outcome_of(text_of("require '%s'", scratch_path("outside")), 0), "finds no");
}

TEST(require_follows_no_link_out_of_the_game) {
    scratch_link_or_skip(scratch_write_text("outside.lua", "return 'secret'"), "game/link.lua");
    assert_contains(outcome_of("require 'link'", 0), "main.lua:1: require finds no link.lua");
}

TEST(the_library_agrees_with_plain_lua) {
    const char *path = source_path("tests/script/library.lua");
    lua_State *plain = luaL_newstate();
    luaL_openlibs(plain);
    assert_int_equal(luaL_dofile(plain, path), LUA_OK);
    scratch_write_text("game/library.lua", contents_of(path, NULL));
    const char *script = text_of(
        "local given = require('library'):gmatch('[^\\n]+') "
        "for line in ([====[%s]====]):gmatch('[^\\n]+') do local ours = given() "
        "assert(ours == line, tostring(ours) .. ' is not ' .. line) end after(0, say, 'same')",
        lua_tostring(plain, -1));
    lua_close(plain);
    assert_string_equal(outcome_of(script, 1), "same;");
}

TEST(order_and_length_depend_only_on_what_a_table_holds) {
    assert_string_equal(
        outcome_of(
            "on('start', function() local keys, t = {}, {b = 1, a = 1, [2] = 1, [1.5] = 1, "
            "[true] = 1, [player] = 1, ab = 1} "
            "for k in pairs(t) do keys[#keys + 1] = k end say(table.unpack(keys)) "
            "say(next(t), next(t, 'a')) "
            "local full, sparse = {1, 2, 3, 4}, {1, [4] = 4} full[2], full[3] = nil, nil "
            "say(#full, #sparse) "
            "local l = {} for i = 1, 300 do l[i] = {i % 2, i} end "
            "table.sort(l, function(a, b) return a[1] < b[1] end) say(l[1][2], l[300][2]) end)",
            1),
        "1.5 2 a ab b true player;1.5 ab 1;1 1;2 299;");
    expect_fault("for _ in pairs({[{}] = 1}) do end", "a table has a table as a key");
}

TEST(check_gives_the_line_and_trusts_what_scripts_name) {
    struct run run = run_tiltcast("check", scripted_files("\non('start', function() spwan() end)"));
    assert_status(run, 1);
    assert_contains(text_of("%s%s", run.out, run.err), "main.lua:2: attempt to call a nil value");
    scripted_files("on('enter', 'rug', function() set_off('gate') lamp('hall') finish() end)");
    run = run_tiltcast("check", scratch_path("game/map.json"));
    assert_status(run, 0);
    assert_contains(run.out, "warnings 0");
}

TEST(a_stray_character_is_named_at_its_line) {
    expect_fault("x\u00a0= 1",
                 "code cannot have a non-breaking space (U+00A0); type a plain space");
    expect_fault("x = 'é' --[[ü]] say(“hi”)", "code cannot have a curly quote (U+201C); type a");
    expect_fault("café = 1", "code cannot have the character é (U+00E9); outside strings");
    expect_fault("x\xa0= 1", "this line has a byte that is not UTF-8");
    expect_fault("x = = é", "unexpected symbol near '='");
    scratch_write("game/zero.lua", "x = 1\r\n\r\ny\0 = 2", 15);
    assert_contains(outcome_of("require 'zero'", 0),
                    "zero.lua:3: code cannot have a NUL character");
}

TEST(check_blames_no_tag_on_a_script_that_it_cannot_read) {
    scripted_files("");
    scratch_write("game/main.lua", "\0", 1);
    struct run run = run_tiltcast("check", scratch_path("game/map.json"));
    assert_status(run, 1);
    assert_contains(run.err, "main.lua:1: code cannot have a NUL");
    assert_null(strstr(run.err, "warning:"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endless_work_is_stopped_at_its_line),
        cmocka_unit_test(recursion_and_memory_are_stopped_at_their_line),
        cmocka_unit_test(nothing_reaches_outside_or_shows_the_collector),
        cmocka_unit_test(require_reaches_only_lua_text_inside_the_game),
        cmocka_unit_test(require_follows_no_link_out_of_the_game),
        cmocka_unit_test(the_library_agrees_with_plain_lua),
        cmocka_unit_test(order_and_length_depend_only_on_what_a_table_holds),
        cmocka_unit_test(check_gives_the_line_and_trusts_what_scripts_name),
        cmocka_unit_test(a_stray_character_is_named_at_its_line),
        cmocka_unit_test(check_blames_no_tag_on_a_script_that_it_cannot_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
