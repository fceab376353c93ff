#include "import/doom/rules/thing_types.h"

#include <string.h>

enum { MAX_TYPES = 10 };
enum { BLOCKS = DECORATION_BLOCKS, HANGS = DECORATION_HANGS, GLOWS = DECORATION_GLOWS };

static const struct {
    const char *kind;
    int types[MAX_TYPES];
} kinds[] = {
    {"crawler", {58, 3002, 3006}},
    {"sentry", {9, 65, 84, 3001, 3004}},
    {"brute", {7, 16, 64, 66, 67, 68, 69, 71, 3003, 3005}},
    {"medkit", {83, 2011, 2012, 2013, 2018, 2019, 2023}},
    {"shells", {8, 2007, 2008, 2048, 2049}},
    {"rockets", {17, 2010, 2046, 2047}},
    {"shotgun", {82, 2001, 2002}},
    {"launcher", {2003, 2004, 2006}},
    {"blue_key", {5, 40}},
    {"yellow_key", {6, 39}},
    {"red_key", {13, 38}},
    {"barrel", {2035}},
    {"wall_target", {72, 88}},
};

static const struct decoration_type decorations[] = {
    {"PLAY", "W", 10, 0},
    {"PLAY", "W", 12, 0},
    {"PLAY", "N", 15, 0},
    {"POSS", "L", 18, 0},
    {"SPOS", "L", 19, 0},
    {"TROO", "M", 20, 0},
    {"SARG", "N", 21, 0},
    {"HEAD", "L", 22, 0},
    {"POL5", "A", 24, 0},
    {"POL1", "A", 25, BLOCKS},
    {"POL6", "AB", 26, BLOCKS},
    {"POL4", "A", 27, BLOCKS},
    {"POL2", "A", 28, BLOCKS},
    {"POL3", "AB", 29, BLOCKS | GLOWS},
    {"COL1", "A", 30, BLOCKS},
    {"COL2", "A", 31, BLOCKS},
    {"COL3", "A", 32, BLOCKS},
    {"COL4", "A", 33, BLOCKS},
    {"CAND", "A", 34, GLOWS},
    {"CBRA", "A", 35, BLOCKS | GLOWS},
    {"COL5", "AB", 36, BLOCKS},
    {"COL6", "A", 37, BLOCKS},
    {"CEYE", "ABCB", 41, BLOCKS | GLOWS},
    {"FSKU", "ABC", 42, BLOCKS | GLOWS},
    {"TRE1", "A", 43, BLOCKS},
    {"TBLU", "ABCD", 44, BLOCKS | GLOWS},
    {"TGRN", "ABCD", 45, BLOCKS | GLOWS},
    {"TRED", "ABCD", 46, BLOCKS | GLOWS},
    {"SMIT", "A", 47, BLOCKS},
    {"ELEC", "A", 48, BLOCKS},
    {"GOR1", "ABCB", 49, HANGS},
    {"GOR2", "A", 50, HANGS},
    {"GOR3", "A", 51, HANGS},
    {"GOR4", "A", 52, HANGS},
    {"GOR5", "A", 53, HANGS},
    {"TRE2", "A", 54, BLOCKS},
    {"SMBT", "ABCD", 55, BLOCKS | GLOWS},
    {"SMGT", "ABCD", 56, BLOCKS | GLOWS},
    {"SMRT", "ABCD", 57, BLOCKS | GLOWS},
    {"GOR2", "A", 59, HANGS},
    {"GOR4", "A", 60, HANGS},
    {"GOR3", "A", 61, HANGS},
    {"GOR5", "A", 62, HANGS},
    {"GOR1", "ABCB", 63, HANGS},
    {"FCAN", "ABC", 70, BLOCKS | GLOWS},
    {"KEEN", "A", 72, HANGS},
    {"HDB1", "A", 73, HANGS},
    {"HDB2", "A", 74, HANGS},
    {"HDB3", "A", 75, HANGS},
    {"HDB4", "A", 76, HANGS},
    {"HDB5", "A", 77, HANGS},
    {"HDB6", "A", 78, HANGS},
    {"POB1", "A", 79, 0},
    {"POB2", "A", 80, 0},
    {"BRS1", "A", 81, 0},
    {"TLMP", "ABCD", 85, BLOCKS | GLOWS},
    {"TLP2", "ABCD", 86, BLOCKS | GLOWS},
    {"BBRN", "A", 88, 0},
    {"COLU", "A", 2028, BLOCKS | GLOWS},
};

const char *thing_type_kind(int type) {
    for (size_t i = 0; type != 0 && i < sizeof kinds / sizeof *kinds; i++) {
        for (int j = 0; j < MAX_TYPES; j++) {
            if (kinds[i].types[j] == type) {
                return kinds[i].kind;
            }
        }
    }
    return NULL;
}

enum key thing_type_key(int type) {
    const char *kind = thing_type_kind(type);
    for (enum key key = KEY_RED; kind && key < KEY_ANY; key++) {
        if (strcmp(kind, action_key_kind(key)) == 0) {
            return key;
        }
    }
    return KEY_NONE;
}

const struct decoration_type *thing_type_decoration(int type) {
    for (size_t i = 0; i < sizeof decorations / sizeof *decorations; i++) {
        if (decorations[i].type == type) {
            return &decorations[i];
        }
    }
    return NULL;
}
