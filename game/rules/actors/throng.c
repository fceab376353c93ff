#include "rules/actors/throng.h"

#include <stdlib.h>
#include <string.h>

#include "rules/combat/damage.h"

enum { PILLAR_SPACING = 6 };

static const char DATA[] =
    "{\"player\": {\"health\": 1000000},"
    " \"weapons\": {\"gun\": {\"start\": true, \"attack\": {\"pellets\": 8, \"spread\": 5}}},"
    " \"kinds\": {"
    "  \"a\": {\"type\": \"enemy\", \"health\": 1000000, \"attack\": {\"damage\": 1, \"range\": "
    "0.5}},"
    "  \"b\": {\"type\": \"enemy\", \"health\": 1000000, \"tactic\": \"skirmish\", \"attack\":"
    "    {\"damage\": 1, \"range\": 12, \"cooldown\": 2, \"spread\": 4, \"projectile\": \"bolt\"}},"
    "  \"bolt\": {\"type\": \"projectile\"}}}";

static const char LEGEND[] =
    "{\"legend\": {\"#\": {\"wall\": \"#888\"}, \".\": {\"floor\": \"#444\"},"
    " \"P\": {\"floor\": \"#444\", \"start\": true},"
    " \"a\": {\"floor\": \"#444\", \"thing\": \"a\"},"
    " \"b\": {\"floor\": \"#444\", \"thing\": \"b\"}}, \"grid\": [";

static char cell_at(int column, int row, int side, int *enemies) {
    if (column % (side - 1) == 0 || row % (side - 1) == 0 ||
        (column % PILLAR_SPACING == 0 && row % PILLAR_SPACING == 0)) {
        return '#';
    }
    if (column == (side / 2 | 1) && row == column) {
        return 'P';
    }
    if ((column + row) % 2 == 0 || *enemies == 0) {
        return '.';
    }
    return --*enemies % 2 ? 'a' : 'b';
}

tc_level *throng_build_hall(int enemies, tc_report *report) {
    int side = (int)sqrt(2.0 * enemies) + 5;
    char *text = malloc(sizeof LEGEND + (size_t)side * (size_t)(side + 3) + 1);
    if (!text) {
        tc_report_add(report, TC_ERROR, "out of memory for the throng");
        return NULL;
    }
    char *end = (char *)memcpy(text, LEGEND, sizeof LEGEND) + sizeof LEGEND - 1;
    for (int row = 0; row < side; row++) {
        *end++ = '"';
        for (int column = 0; column < side; column++) {
            *end++ = cell_at(column, row, side, &enemies);
        }
        *end++ = '"';
        *end++ = row + 1 < side ? ',' : ']';
    }
    *end++ = '}';
    tc_level *level = tc_level_parse(text, (size_t)(end - text), "throng", NULL, report);
    free(text);
    return level;
}

struct game *throng_create(int enemies, tc_report *report) {
    struct game_data *data = game_data_parse(DATA, sizeof DATA - 1, "throng", report);
    tc_level *level = data ? throng_build_hall(enemies, report) : NULL;
    if (!level) {
        game_data_destroy(data);
        return NULL;
    }
    struct game *game =
        game_create(data, level, &(struct game_setup){.difficulty = DIFFICULTY_NORMAL}, report);
    for (int i = 0; game && i < game->actor_count; i++) {
        actor_wake(game, &game->actors[i]);
    }
    return game;
}

void throng_step(void *game) {
    game_step(game, (struct command){.forward = COMMAND_FULL,
                                     .turn = COMMAND_STEPS_PER_DEGREE,
                                     .buttons = COMMAND_FIRE | COMMAND_RUN});
}
