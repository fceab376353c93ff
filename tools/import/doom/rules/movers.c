#include "import/doom/rules/movers.h"

#include <math.h>
#include <stdio.h>

#include <stb_ds.h>

#include "import/doom/level/units.h"
#include "import/doom/rules/rehearsal.h"
#include "import/doom/rules/thing_types.h"

enum { LIFT_SPEED = 140, FLOOR_SPEED = 70 }; /* map units; those a second */
enum { MAX_MOVES_OF_A_TAG = 24 };

struct move {
    struct action action;
    int line; /* WAD_NONE for a death */
};

struct planner {
    struct movers *movers;
    const struct doom_map *map;
    struct rehearsal rehearsal;
    struct {
        int key;
        struct move *value;
    } * moves; /* by tag */
    bool *is_step;
};

/* ---- A sector's chief move ---- */

static double destination(const struct planner *planner, int sector, struct action action,
                          int floor_z) {
    struct heights own = {floor_z, planner->movers->travels[sector].highest_ceiling};
    return rehearsal_destination(&planner->rehearsal, sector, action, own);
}

void doom_travel_take_in(struct travel *travel, int z) {
    travel->lowest_floor = z < travel->lowest_floor ? z : travel->lowest_floor;
    travel->highest_floor = z > travel->highest_floor ? z : travel->highest_floor;
}

/* Gives a sector an action, unless it has one or this one would not move it. */
static void offer_height(struct travel *travel, struct action action, double to_z) {
    bool is_door = action_moves_ceiling(action.effect);
    if (travel->action.effect != EFFECT_NONE || !(fabs(to_z) <= HIGHEST) ||
        to_z == (is_door ? travel->lowest_ceiling : travel->floor_z)) {
        return;
    }
    travel->action = action;
    travel->to_z = (int)to_z;
    if (is_door) {
        travel->highest_ceiling = travel->to_z;
    } else {
        doom_travel_take_in(travel, travel->to_z);
    }
}

static void offer(const struct planner *planner, int sector, struct action action) {
    struct travel *travel = &planner->movers->travels[sector];
    if (travel->action.effect == EFFECT_NONE) {
        offer_height(travel, action, destination(planner, sector, action, travel->floor_z));
    }
}

/* The sector behind the first line that faces a step, and has the same flat beyond. */
static int next_step(const struct planner *planner, int step, bool ignores_flats) {
    const struct doom_map *map = planner->map;
    const int *lines = planner->movers->lines_of[step];
    for (int i = 0; i < arrlen(lines); i++) {
        int back = doom_line_sector(map, &map->lines[lines[i]], BACK);
        if (back != step && !planner->is_step[back] &&
            (ignores_flats || wad_name_is(map->sectors[step].flats[FLOOR].name,
                                          map->sectors[back].flats[FLOOR].name.text))) {
            return back;
        }
    }
    return WAD_NONE;
}

/* Each sector is a step once at most, so stairs that lead in a ring end. */
static void build_stairs(const struct planner *planner, int first, struct action action) {
    struct travel *travels = planner->movers->travels;
    double to_z = travels[first].floor_z;
    for (int step = first; step != WAD_NONE && travels[step].action.effect == EFFECT_NONE;
         step = next_step(planner, step, action.ignores_flats)) {
        to_z += action.amount;
        offer_height(&travels[step], action, fmin(to_z, travels[step].lowest_ceiling));
        planner->is_step[step] = true;
    }
}

/* Returns the move that it took, or null. A floor that is raised once and then serves as a lift is
 * a lift between those two heights. */
static const struct move *choose_chief(const struct planner *planner, int sector,
                                       const struct move *moves) {
    struct travel *travel = &planner->movers->travels[sector];
    const struct move *chief = NULL;
    for (int i = 0; i < arrlen(moves) && travel->action.effect == EFFECT_NONE; i++) {
        if (moves[i].action.effect == EFFECT_STAIRS) {
            build_stairs(planner, sector, moves[i].action);
        } else {
            offer(planner, sector, moves[i].action);
        }
        chief = travel->action.effect == EFFECT_NONE ? NULL : &moves[i];
    }
    for (int i = 0; i < arrlen(moves) && travel->highest_floor > travel->lowest_floor; i++) {
        if (moves[i].action.effect == EFFECT_LIFT) {
            travel->action = moves[i].action;
            break;
        }
    }
    return chief;
}

/* ---- Its further moves ---- */

static bool add_stage(struct travel *travel, const struct move *move, int from_z, int to_z) {
    if (travel->stage_count == MAX_STAGES) {
        return false;
    }
    travel->stages[travel->stage_count++] = (struct stage){move->action, from_z, to_z, move->line};
    doom_travel_take_in(travel, to_z);
    return true;
}

/* The floor itself goes all the way at once, and leaves a stage at each height on the way. */
static bool add_fall(struct travel *travel, const struct move *move, int to_z) {
    bool is_under_door = action_moves_ceiling(travel->action.effect);
    bool falls_already = !is_under_door && travel->to_z < travel->floor_z;
    if (falls_already && action_goes_back(travel->action)) {
        travel->to_z = to_z;
        doom_travel_take_in(travel, to_z);
        return true;
    }
    if (travel->highest_floor > travel->floor_z && !is_under_door) {
        return false;
    }
    if (!add_stage(travel, move, travel->lowest_floor, to_z)) {
        return false;
    }
    for (int i = 0; i < travel->stage_count; i++) {
        struct stage *stage = &travel->stages[i];
        stage->to_z = stage->to_z < stage->from_z ? to_z : stage->to_z;
    }
    *(is_under_door ? &travel->floor_z : &travel->to_z) = to_z;
    return true;
}

/* A lift that is also raised waits at the bottom, and serves every height. Of a fall for good and
 * a rise, it is not known which comes first, so the rise is left out and cannot bar the way. */
static bool add_rise(struct travel *travel, const struct move *move, int own_z, int to_z) {
    if (travel->lowest_floor == own_z) {
        return add_stage(travel, move, own_z, to_z);
    }
    if (!action_goes_back(travel->action) || action_moves_ceiling(travel->action.effect)) {
        return false;
    }
    travel->floor_z = travel->lowest_floor;
    travel->to_z = travel->highest_floor = to_z;
    return true;
}

/* A move counts only if it takes the floor where no other does. False if it has no room. */
static bool add_further(const struct planner *planner, int sector, const struct move *move) {
    struct travel *travel = &planner->movers->travels[sector];
    int own_z = planner->map->sectors[sector].floor_z;
    if (action_moves_ceiling(move->action.effect)) {
        return action_moves_ceiling(travel->action.effect) ||
               !(destination(planner, sector, move->action, own_z) > travel->highest_ceiling);
    }
    double up = destination(planner, sector, move->action, travel->highest_floor);
    double down = destination(planner, sector, move->action, travel->lowest_floor);
    if (up > travel->highest_floor && up <= HIGHEST) {
        return add_rise(travel, move, own_z, (int)up);
    }
    return !(down < travel->lowest_floor && down >= -HIGHEST) || add_fall(travel, move, (int)down);
}

static void plan_sector(const struct planner *planner, int sector, const struct move *moves) {
    const struct move *chief = choose_chief(planner, sector, moves);
    for (int i = 0; i < arrlen(moves) && !planner->map->for_format_1; i++) {
        if (&moves[i] != chief && moves[i].line != WAD_NONE &&
            planner->movers->travels[sector].action.effect != EFFECT_NONE &&
            !add_further(planner, sector, &moves[i])) {
            arrput(planner->movers->lost, planner->map->lines[moves[i].line].special);
        }
    }
}

/* ---- Gathering the moves ---- */

/* Lines of one kind are mostly one trigger, but each switch that adds a height adds it again. */
static bool are_alike(struct action a, struct action b) {
    return a.effect == b.effect && a.amount == b.amount &&
           !(action_adds_up(a) && action_adds_up(b));
}

/* Keeps a tag's moves in the order of their effects. Returns the first line with this move. */
static int note_move(struct planner *planner, struct move move) {
    struct action action = move.action;
    if (action.effect <= EFFECT_TELEPORT || action.cause == CAUSE_PUSH || action.tag == 0) {
        return move.line;
    }
    struct move *moves = hmget(planner->moves, action.tag);
    int place = 0;
    for (; place < arrlen(moves) && moves[place].action.effect <= action.effect; place++) {
        if (are_alike(moves[place].action, action)) {
            return moves[place].line;
        }
    }
    if (arrlen(moves) < MAX_MOVES_OF_A_TAG) {
        arrins(moves, place, move);
        hmput(planner->moves, action.tag, moves);
    }
    return move.line;
}

/* Any key is the first that the level has. Hexen's and mods' own keys have no counterpart, so in
 * their formats a lock that nothing would open is left open. */
static enum key key_to_ask_for(enum key key, const bool *has_key, const struct doom_map *map) {
    for (enum key other = KEY_RED; key == KEY_ANY && other < KEY_ANY; other++) {
        key = has_key[other] ? other : key;
    }
    return key == KEY_ANY || (map->has_hexen_specials && !has_key[key]) ? KEY_NONE : key;
}

static void read_lines(struct planner *planner) {
    const struct doom_map *map = planner->map;
    struct movers *movers = planner->movers;
    bool has_key[KEY_ANY] = {false};
    for (int i = 0; i < arrlen(map->things); i++) {
        has_key[thing_type_key(map->things[i].type)] = true;
    }
    for (int i = 0; i < arrlen(map->lines); i++) {
        struct action action = action_of(map, &map->lines[i]);
        action.key = key_to_ask_for(action.key, has_key, map);
        arrput(movers->actions, action);
        int front = doom_line_sector(map, &map->lines[i], FRONT);
        int back = doom_line_sector(map, &map->lines[i], BACK);
        if (back != WAD_NONE && back != front) {
            arrput(movers->lines_of[front], i);
            arrput(movers->lines_of[back], i);
        }
    }
}

static void note_moves(struct planner *planner) {
    const struct doom_map *map = planner->map;
    struct movers *movers = planner->movers;
    for (int i = 0; i < arrlen(map->lines); i++) {
        arrput(movers->first_alike, note_move(planner, (struct move){movers->actions[i], i}));
    }
    for (int i = 0; i < arrlen(map->things); i++) {
        note_move(planner, (struct move){action_of_death(map, map->things[i].type), WAD_NONE});
    }
}

static void plan_sectors(struct planner *planner) {
    const struct doom_map *map = planner->map;
    for (int i = 0; i < arrlen(planner->movers->actions); i++) {
        struct action action = planner->movers->actions[i];
        int back = doom_line_sector(map, &map->lines[i], BACK);
        if (action.effect != EFFECT_NONE && action.cause == CAUSE_PUSH && back != WAD_NONE) {
            offer(planner, back, action);
        }
    }
    for (int i = 0; i < arrlen(map->sectors); i++) {
        plan_sector(planner, i, hmget(planner->moves, map->sectors[i].tag));
        for (int j = 0; j < MAX_MORE_TAGS; j++) {
            plan_sector(planner, i, hmget(planner->moves, map->sectors[i].more_tags[j]));
        }
        struct action *chief = &planner->movers->travels[i].action;
        if (chief->key && action_moves_ceiling(chief->effect)) {
            chief->key = rehearsal_first_key(&planner->rehearsal, i, chief->key);
        }
    }
}

void doom_movers_find(struct movers *movers, const struct doom_map *map, struct art *art) {
    struct planner planner = {
        .movers = movers, .map = map, .rehearsal = {.movers = movers, .map = map, .art = art}};
    for (int i = 0; i < arrlen(map->sectors); i++) {
        const struct doom_sector *sector = &map->sectors[i];
        arrput(movers->travels, ((struct travel){.floor_z = sector->floor_z,
                                                 .lowest_floor = sector->floor_z,
                                                 .highest_floor = sector->floor_z,
                                                 .lowest_ceiling = sector->ceiling_z,
                                                 .highest_ceiling = sector->ceiling_z}));
        arrput(movers->lines_of, NULL);
        arrput(planner.is_step, false);
    }
    if (planner.is_step) {
        read_lines(&planner);
        rehearsal_run(&planner.rehearsal);
        note_moves(&planner);
        plan_sectors(&planner);
        rehearsal_free(&planner.rehearsal);
    }
    for (int i = 0; i < hmlen(planner.moves); i++) {
        arrfree(planner.moves[i].value);
    }
    hmfree(planner.moves);
    arrfree(planner.is_step);
}

void doom_movers_free(struct movers *movers) {
    for (int i = 0; i < arrlen(movers->lines_of); i++) {
        arrfree(movers->lines_of[i]);
    }
    arrfree(movers->lines_of);
    arrfree(movers->travels);
    arrfree(movers->actions);
    arrfree(movers->first_alike);
    arrfree(movers->lost);
}

double doom_opening(const struct travel *from, const struct travel *to) {
    return tc_min(from->highest_ceiling, to->highest_ceiling) -
           tc_max(from->lowest_floor, to->lowest_floor);
}

bool doom_can_cross(const struct doom_line *line, const struct travel *from,
                    const struct travel *to) {
    return !(line->flags & LINE_BLOCKS) && to->lowest_floor - from->highest_floor <= DOOM_STEP &&
           doom_opening(from, to) >= DOOM_BODY_HEIGHT;
}

/* ---- In the map ---- */

bool doom_move_is_remote(struct action action) {
    return action.cause != CAUSE_PUSH && !action.key && !action_goes_back(action);
}

const char *doom_tag_text(tc_map *native, const char *word, int number) {
    enum { TAG_SIZE = 32 };
    char text[TAG_SIZE];
    snprintf(text, sizeof text, "%s %d", word, number);
    return tc_map_text(native, text);
}

void doom_mover_add(tc_map *native, tc_map_room *room, struct action action, double to_z,
                    const char *tag) {
    if (action.effect == EFFECT_NONE) {
        return;
    }
    bool is_door = action_moves_ceiling(action.effect);
    tc_map_mover mover = {.to_z = tc_given(units_height(to_z)),
                          .key = action_key_kind(action.key),
                          .tag = doom_move_is_remote(action) ? tag : NULL};
    if (!is_door) {
        mover.speed = units_height(action_goes_back(action) ? LIFT_SPEED : FLOOR_SPEED);
    }
    if (!action_goes_back(action)) {
        mover.wait = (tc_maybe){.given = is_door, .value = 0};
        mover.stays = !is_door;
    }
    *(is_door ? &room->door : &room->lift) = tc_map_keep(native, &mover, sizeof mover);
}
