#include "import/doom/rules/actions.h"

#include <string.h>

enum { MAX_SPECIALS = 10, LAST_OF_DOOM = 141 };

/* Where each of Boom's generalised ranges starts. */
enum { STAIRS = 0x3000, LIFTS = 0x3400, LOCKED = 0x3800, DOORS = 0x3C00 };
enum { CEILINGS = 0x4000, FLOORS = 0x6000, LAST_GENERALISED = 0x7FFF };

static const struct {
    enum effect effect;
    enum cause cause;
    enum key key;
    int amount;
    int specials[MAX_SPECIALS];
} actions[] = {
    {EFFECT_EXIT, CAUSE_SWITCH, KEY_NONE, 0, {11, 51}},
    {EFFECT_EXIT, CAUSE_WALK, KEY_NONE, 0, {52, 124}},
    {EFFECT_EXIT, CAUSE_SHOT, KEY_NONE, 0, {197, 198}},
    {EFFECT_TELEPORT, CAUSE_WALK, KEY_NONE, 0, {39, 97, 207, 208}},
    {EFFECT_TELEPORT, CAUSE_SWITCH, KEY_NONE, 0, {174, 195, 209, 210}},
    {EFFECT_TELEPORT_TO_LINE, CAUSE_WALK, KEY_NONE, 0, {243, 244, 262, 263}},
    {EFFECT_DOOR, CAUSE_PUSH, KEY_NONE, 0, {1, 117}},
    {EFFECT_DOOR, CAUSE_PUSH, KEY_BLUE, 0, {26}},
    {EFFECT_DOOR, CAUSE_PUSH, KEY_YELLOW, 0, {27}},
    {EFFECT_DOOR, CAUSE_PUSH, KEY_RED, 0, {28}},
    {EFFECT_DOOR, CAUSE_SWITCH, KEY_NONE, 0, {29, 63, 111, 114}},
    {EFFECT_DOOR, CAUSE_WALK, KEY_NONE, 0, {4, 90, 105, 108}},
    {EFFECT_DOOR_STAYS, CAUSE_PUSH, KEY_NONE, 0, {31, 118}},
    {EFFECT_DOOR_STAYS, CAUSE_PUSH, KEY_BLUE, 0, {32}},
    {EFFECT_DOOR_STAYS, CAUSE_PUSH, KEY_RED, 0, {33}},
    {EFFECT_DOOR_STAYS, CAUSE_PUSH, KEY_YELLOW, 0, {34}},
    {EFFECT_DOOR_STAYS, CAUSE_SWITCH, KEY_NONE, 0, {61, 103, 112, 115}},
    {EFFECT_DOOR_STAYS, CAUSE_SWITCH, KEY_BLUE, 0, {99, 133}},
    {EFFECT_DOOR_STAYS, CAUSE_SWITCH, KEY_RED, 0, {134, 135}},
    {EFFECT_DOOR_STAYS, CAUSE_SWITCH, KEY_YELLOW, 0, {136, 137}},
    {EFFECT_DOOR_STAYS, CAUSE_WALK, KEY_NONE, 0, {2, 86, 106, 109}},
    {EFFECT_DOOR_STAYS, CAUSE_SHOT, KEY_NONE, 0, {46}},
    {EFFECT_LIFT, CAUSE_SWITCH, KEY_NONE, 0, {21, 62, 122, 123, 162, 181}},
    {EFFECT_LIFT, CAUSE_WALK, KEY_NONE, 0, {10, 53, 87, 88, 120, 121}},
    {EFFECT_FLOOR_LOWEST, CAUSE_SWITCH, KEY_NONE, 0, {9, 23, 60, 159, 177, 191}},
    {EFFECT_FLOOR_LOWEST, CAUSE_WALK, KEY_NONE, 0, {37, 38, 82, 84, 146, 155}},
    {EFFECT_FLOOR_HIGHEST, CAUSE_SWITCH, KEY_NONE, 0, {45, 102}},
    {EFFECT_FLOOR_HIGHEST, CAUSE_SWITCH, KEY_NONE, 8, {70, 71}},
    {EFFECT_FLOOR_HIGHEST, CAUSE_WALK, KEY_NONE, 0, {19, 83}},
    {EFFECT_FLOOR_HIGHEST, CAUSE_WALK, KEY_NONE, 8, {36, 98}},
    {EFFECT_FLOOR_NEXT, CAUSE_SWITCH, KEY_NONE, 0, {18, 20, 68, 69, 131, 132, 229, 230}},
    {EFFECT_FLOOR_NEXT, CAUSE_WALK, KEY_NONE, 0, {22, 95, 119, 128, 129, 130, 227, 228}},
    {EFFECT_FLOOR_NEXT, CAUSE_SHOT, KEY_NONE, 0, {47}},
    {EFFECT_FLOOR_CEILING, CAUSE_SWITCH, KEY_NONE, 0, {64, 101}},
    {EFFECT_FLOOR_CEILING, CAUSE_WALK, KEY_NONE, 0, {5, 91}},
    {EFFECT_FLOOR_CEILING, CAUSE_SHOT, KEY_NONE, 0, {24}},
    {EFFECT_FLOOR_CEILING, CAUSE_SWITCH, KEY_NONE, -8, {55, 65}},
    {EFFECT_FLOOR_CEILING, CAUSE_WALK, KEY_NONE, -8, {56, 94}},
    {EFFECT_FLOOR_RISE, CAUSE_SWITCH, KEY_NONE, 24, {15, 66, 160, 161, 179, 180}},
    {EFFECT_FLOOR_RISE, CAUSE_SWITCH, KEY_NONE, 32, {14, 67}},
    {EFFECT_FLOOR_RISE, CAUSE_SWITCH, KEY_NONE, 512, {140, 178}},
    {EFFECT_FLOOR_RISE, CAUSE_WALK, KEY_NONE, 24, {58, 59, 92, 93, 143, 148}},
    {EFFECT_STAIRS, CAUSE_SWITCH, KEY_NONE, 8, {7, 258}},
    {EFFECT_STAIRS, CAUSE_SWITCH, KEY_NONE, 16, {127, 259}},
    {EFFECT_STAIRS, CAUSE_WALK, KEY_NONE, 8, {8, 256}},
    {EFFECT_STAIRS, CAUSE_WALK, KEY_NONE, 16, {100, 257}},
    {EFFECT_CEILING_RISE, CAUSE_WALK, KEY_NONE, 0, {40, 151}},
    {EFFECT_CEILING_RISE, CAUSE_SWITCH, KEY_NONE, 0, {166, 186}},
    {EFFECT_FLOOR_RISE, CAUSE_WALK, KEY_NONE, 32, {144, 149}},
    {EFFECT_FLOOR_RISE, CAUSE_WALK, KEY_NONE, 512, {142, 147}},
    {EFFECT_FLOOR_TEXTURE, CAUSE_WALK, KEY_NONE, 1, {30, 96}},
    {EFFECT_FLOOR_TEXTURE, CAUSE_SWITCH, KEY_NONE, 1, {158, 176}},
    {EFFECT_FLOOR_NEXT_DOWN, CAUSE_WALK, KEY_NONE, 0, {219, 220, 231, 232}},
    {EFFECT_FLOOR_NEXT_DOWN, CAUSE_SWITCH, KEY_NONE, 0, {221, 222, 233, 234}},
};

static struct action listed_action(int special) {
    for (int i = 0; i < LENGTH_OF(actions); i++) {
        for (int j = 0; j < MAX_SPECIALS; j++) {
            if (actions[i].specials[j] == special) {
                return (struct action){.effect = actions[i].effect,
                                       .cause = actions[i].cause,
                                       .key = actions[i].key,
                                       .amount = actions[i].amount};
            }
        }
    }
    return (struct action){.effect = EFFECT_NONE};
}

struct action action_of_floor(int target, bool rises, int amount) {
    const enum effect effects[] = {EFFECT_FLOOR_TOP,
                                   EFFECT_FLOOR_LOWEST,
                                   rises ? EFFECT_FLOOR_NEXT : EFFECT_FLOOR_NEXT_DOWN,
                                   EFFECT_FLOOR_CEILING,
                                   EFFECT_FLOOR_CEILING,
                                   EFFECT_FLOOR_TEXTURE};
    enum effect effect = target < LENGTH_OF(effects) ? effects[target] : EFFECT_FLOOR_RISE;
    int size = effect == EFFECT_FLOOR_RISE ? amount : effect == EFFECT_FLOOR_TEXTURE;
    return (struct action){.effect = effect, .amount = rises ? size : -size};
}

/* One that is sent down to a ceiling above it goes up there at once. */
struct action action_of_ceiling(int target, bool rises, int amount) {
    const enum effect effects[] = {
        EFFECT_CEILING_RISE, EFFECT_CEILING_LOWEST, rises ? EFFECT_CEILING_NEXT : EFFECT_NONE,
        EFFECT_NONE,         EFFECT_NONE,           rises ? EFFECT_CEILING_RISE : EFFECT_NONE};
    return target < LENGTH_OF(effects)
               ? (struct action){.effect = effects[target]}
               : (struct action){.effect = rises ? EFFECT_CEILING_BY : EFFECT_NONE,
                                 .amount = amount};
}

struct action action_of_lift(int target) {
    enum { NEXT_FLOOR = 1 };
    return target == NEXT_FLOOR ? (struct action){.effect = EFFECT_FLOOR_NEXT_DOWN, .returns = true}
                                : (struct action){.effect = EFFECT_LIFT};
}

/* ZDoom adds 128 for "card or skull". A lock for all the keys opens to any. */
enum key action_lock_key(int lock) {
    enum { LAST_SKULL = 6, COLOURS = 3, EITHER = 128 };
    int plain = lock & ~EITHER;
    return lock <= 0                           ? KEY_NONE
           : plain >= 1 && plain <= LAST_SKULL ? KEY_RED + (plain - 1) % COLOURS
                                               : KEY_ANY;
}

static int bits_of(int special, int first, int count) {
    return special >> first & ((1 << count) - 1);
}

static struct action generalised_move(int special) {
    static const int steps[] = {4, 8, 16, 24};
    static const enum effect doors[] = {EFFECT_DOOR, EFFECT_DOOR_STAYS, EFFECT_NONE, EFFECT_NONE};
    int amount = bits_of(special, 7, 1) ? 32 : 24;
    if (special >= FLOORS) {
        return action_of_floor(bits_of(special, 7, 3), bits_of(special, 6, 1), amount);
    }
    if (special >= CEILINGS) {
        return action_of_ceiling(bits_of(special, 7, 3), bits_of(special, 6, 1), amount);
    }
    if (special >= DOORS) {
        return (struct action){.effect = doors[bits_of(special, 5, 2)]};
    }
    if (special >= LOCKED) {
        int lock = bits_of(special, 6, 3);
        return (struct action){.effect = doors[bits_of(special, 5, 1)],
                               .key = lock ? action_lock_key(lock) : KEY_ANY};
    }
    if (special >= LIFTS) {
        return action_of_lift(bits_of(special, 8, 2));
    }
    return (struct action){.effect = EFFECT_STAIRS,
                           .amount =
                               steps[bits_of(special, 6, 2)] * (bits_of(special, 8, 1) ? 1 : -1),
                           .ignores_flats = bits_of(special, 9, 1)};
}

/* Recordings of format 1 knew none of Boom's specials, and raised by texture to the next floor. */
static struct action within_format(const struct doom_map *map, struct action action,
                                   bool is_later) {
    if (map->for_format_1 && action.effect == EFFECT_FLOOR_TEXTURE) {
        action.effect = EFFECT_FLOOR_NEXT;
    }
    return map->for_format_1 && is_later ? (struct action){.effect = EFFECT_NONE} : action;
}

static struct action action_of_boom(int special) {
    static const enum cause causes[] = {CAUSE_WALK, CAUSE_SWITCH, CAUSE_SHOT, CAUSE_PUSH};
    if (special < STAIRS || special > LAST_GENERALISED) {
        return listed_action(special);
    }
    struct action action = generalised_move(special);
    action.cause = causes[bits_of(special, 1, 2)];
    return action;
}

struct action action_of(const struct doom_map *map, const struct doom_line *line) {
    if (line->special == 0) {
        return (struct action){.effect = EFFECT_NONE};
    }
    if (map->has_hexen_specials) {
        return action_of_hexen(line);
    }
    struct action action = action_of_boom(line->special);
    action.tag = line->tag;
    return within_format(map, action, line->special > LAST_OF_DOOM);
}

const char *action_key_kind(enum key key) {
    static const char *const kinds[] = {[KEY_RED] = "red_key",
                                        [KEY_BLUE] = "blue_key",
                                        [KEY_YELLOW] = "yellow_key",
                                        [KEY_ANY] = NULL};
    return kinds[key];
}

bool action_moves_ceiling(enum effect effect) {
    return effect == EFFECT_DOOR || effect == EFFECT_DOOR_STAYS ||
           (effect >= EFFECT_CEILING_RISE && effect <= EFFECT_CEILING_TO);
}

bool action_goes_back(struct action action) {
    return action.effect == EFFECT_DOOR || action.effect == EFFECT_LIFT || action.returns;
}

bool action_adds_up(struct action action) {
    return action.cause == CAUSE_SWITCH && !action.returns &&
           (action.effect == EFFECT_FLOOR_RISE || action.effect == EFFECT_FLOOR_TEXTURE ||
            action.effect == EFFECT_FLOOR_NEXT || action.effect == EFFECT_FLOOR_NEXT_DOWN);
}

int64_t action_key(int tag, enum effect effect) {
    return (int64_t)tag * EFFECT_COUNT + effect;
}

/* A death needs no key, and teleports nobody. */
static struct action action_of_boss(const struct boss *boss) {
    struct action action = action_of_boom(boss->special);
    action.cause = CAUSE_DEATH;
    action.key = KEY_NONE;
    action.tag = action.effect == EFFECT_EXIT ? FIRST_BOSS_TAG : boss->tag;
    bool acts = action.effect == EFFECT_EXIT || (action.effect > EFFECT_TELEPORT && boss->tag > 0);
    return acts ? action : (struct action){.effect = EFFECT_NONE};
}

static struct action usual_action_of_death(const struct doom_map *map, int thing_type) {
    enum { KEEN = 72, BRAIN = 88 };
    static const struct {
        const char *level; /* null for any */
        int type, tag;
        enum effect effect;
    } bosses[] = {
        {"E1M8", BARON, FIRST_BOSS_TAG, EFFECT_FLOOR_LOWEST},
        {"E2M8", CYBERDEMON, FIRST_BOSS_TAG, EFFECT_EXIT},
        {"E3M8", SPIDER, FIRST_BOSS_TAG, EFFECT_EXIT},
        {"E4M6", CYBERDEMON, FIRST_BOSS_TAG, EFFECT_DOOR_STAYS},
        {"E4M8", SPIDER, FIRST_BOSS_TAG, EFFECT_FLOOR_LOWEST},
        {"MAP07", MANCUBUS, FIRST_BOSS_TAG, EFFECT_FLOOR_LOWEST},
        {"MAP07", ARACHNOTRON, SECOND_BOSS_TAG, EFFECT_FLOOR_TEXTURE},
        {NULL, KEEN, FIRST_BOSS_TAG, EFFECT_DOOR_STAYS},
        {NULL, BRAIN, ENDING_TAG, EFFECT_EXIT},
    };
    bool keeps_usual = map->for_format_1 || !map->info.drops_usual_bosses;
    for (int i = 0; i < LENGTH_OF(bosses); i++) {
        if (bosses[i].type == thing_type &&
            (!bosses[i].level || (strcmp(bosses[i].level, map->name.text) == 0 && keeps_usual))) {
            struct action action = {.effect = bosses[i].effect,
                                    .cause = CAUSE_DEATH,
                                    .amount = bosses[i].effect == EFFECT_FLOOR_TEXTURE,
                                    .tag = bosses[i].tag};
            return within_format(map, action, thing_type == BRAIN);
        }
    }
    return (struct action){.effect = EFFECT_NONE};
}

struct action action_of_death(const struct doom_map *map, int thing_type) {
    for (int i = 0; i < map->info.boss_count && !map->for_format_1; i++) {
        if (map->info.bosses[i].type == thing_type) {
            return action_of_boss(&map->info.bosses[i]);
        }
    }
    return usual_action_of_death(map, thing_type);
}

int sector_type_of(const struct doom_sector *sector) {
    return bits_of(sector->special, 0, 5);
}

/* Above Doom's own type, Boom has two bits of damage and one for a secret; MBF21 one for death. */
tc_map_room sector_effect_of(const struct doom_sector *sector) {
    enum { DEADLY = 1000, SECRET = 9, END = 11 };
    static const int damage_of_type[32] = {[4] = 20, [5] = 10, [7] = 5, [16] = 20};
    static const int damage_of_bits[] = {0, 5, 10, 20};
    int type = sector_type_of(sector);
    int damage = bits_of(sector->special, 12, 1)
                     ? DEADLY
                     : damage_of_type[type] + damage_of_bits[bits_of(sector->special, 5, 2)];
    return (tc_map_room){.damage = sector->damage > 0 ? tc_min(sector->damage, DEADLY) : damage,
                         .secret = type == SECRET || bits_of(sector->special, 7, 1),
                         .exit = type == END};
}
