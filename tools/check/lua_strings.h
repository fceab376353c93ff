/* Finds the string literals in Lua's source, passing over its comments. */
#ifndef CHECK_LUA_STRINGS_H
#define CHECK_LUA_STRINGS_H

/* Gets each line of each literal. `\u{...}` is decoded, and every other escape is a space. */
typedef void lua_string_visitor(const char *text, int line, void *context);
void lua_strings_visit(const char *source, lua_string_visitor *visit, void *context);

#endif
