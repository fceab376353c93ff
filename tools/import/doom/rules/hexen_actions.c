/* The specials of Hexen and ZDoom, which take arguments. */
#include <math.h>

#include "import/doom/rules/actions.h"

enum { MAX_SPECIALS = 6 };
enum { ANIMATED_DOOR = 14, LOCKED_DOOR = 13, GENERIC_FLOOR = 200, GENERIC_CEILING = 201 };
enum { GENERIC_DOOR = 202, GENERIC_LIFT = 203, GENERIC_STAIRS = 204 };
enum { TELEPORT_NO_FOG = 71, LOWER_TO_HIGHEST = 242 };

/* The amount is the third argument times `factor`, or else `amount`. */
static const struct {
    enum effect effect;
    int factor, amount;
    bool returns;
    int specials[MAX_SPECIALS];
} actions[] = {
    {EFFECT_EXIT, 0, 0, false, {74, 75, 243, 244}},
    {EFFECT_TELEPORT, 0, 0, false, {70, TELEPORT_NO_FOG, 154}},
    {EFFECT_TELEPORT_TO_LINE, 0, 0, false, {215}},
    {EFFECT_DOOR, 0, 0, false, {12, LOCKED_DOOR, ANIMATED_DOOR, 105}},
    {EFFECT_DOOR_STAYS, 0, 0, false, {11}},
    {EFFECT_LIFT, 0, 0, false, {60, 62, 206, 207}},
    {EFFECT_FLOOR_LOWEST, 0, 0, false, {21, 30, 241, 250, 251}},
    {EFFECT_FLOOR_HIGHEST, 0, 0, false, {LOWER_TO_HIGHEST, 256}},
    {EFFECT_FLOOR_NEXT, 0, 0, false, {25, 228, 245}},
    {EFFECT_FLOOR_NEXT, 0, 0, true, {172}},
    {EFFECT_FLOOR_NEXT_DOWN, 0, 0, false, {22, 247}},
    {EFFECT_FLOOR_TOP, 0, 0, false, {24}},
    {EFFECT_FLOOR_TOP, 0, 0, true, {64}},
    {EFFECT_FLOOR_TEXTURE, 0, 1, false, {240}},
    {EFFECT_FLOOR_TEXTURE, 0, -1, false, {261}},
    {EFFECT_FLOOR_CEILING, 0, 0, false, {238, 259}},
    {EFFECT_FLOOR_CEILING, 0, -8, false, {28, 99}},
    {EFFECT_FLOOR_RISE, 1, 0, false, {23, 239}},
    {EFFECT_FLOOR_RISE, 8, 0, false, {35, 67, 230}},
    {EFFECT_FLOOR_RISE, -1, 0, false, {20, 95}},
    {EFFECT_FLOOR_RISE, -8, 0, false, {36, 66}},
    {EFFECT_FLOOR_RISE, 8, 0, true, {65}},
    {EFFECT_FLOOR_RISE, -8, 0, true, {63}},
    {EFFECT_FLOOR_TO, 1, 0, false, {37}},
    {EFFECT_FLOOR_TO, 8, 0, false, {68}},
    {EFFECT_STAIRS, 1, 0, false, {27, 32, GENERIC_STAIRS, 217, 271, 273}},
    {EFFECT_STAIRS, -1, 0, false, {26, 31, 270, 272}},
    {EFFECT_CEILING_RISE, 0, 0, false, {262, 263}},
    {EFFECT_CEILING_LOWEST, 0, 0, false, {265}},
    {EFFECT_CEILING_NEXT, 0, 0, false, {252}},
    {EFFECT_CEILING_BY, 1, 0, false, {41}},
    {EFFECT_CEILING_BY, 8, 0, false, {194, 198}},
    {EFFECT_CEILING_TO, 1, 0, false, {47}},
    {EFFECT_CEILING_TO, 8, 0, false, {69}},
};

static struct action listed_action(int special, const int *arguments) {
    for (int i = 0; i < LENGTH_OF(actions); i++) {
        for (int j = 0; j < MAX_SPECIALS; j++) {
            if (actions[i].specials[j] == special) {
                int place = special == 63 || special == 65 ? 3 : 2; /* these have a delay first */
                return (struct action){.effect = actions[i].effect,
                                       .amount =
                                           actions[i].amount + actions[i].factor * arguments[place],
                                       .returns = actions[i].returns};
            }
        }
    }
    return (struct action){.effect = EFFECT_NONE};
}

/* ZDoom counts the targets of floors and ceilings from 1, and 0 is a distance. */
static struct action generic_action(int special, const int *arguments) {
    enum { RISES = 8, BY_AMOUNT = 6, UP_BY_VALUE = 0, DOOR_KINDS = 63 };
    int target = arguments[3] >= 1 && arguments[3] <= BY_AMOUNT ? arguments[3] - 1 : BY_AMOUNT;
    if (special == GENERIC_FLOOR) {
        return action_of_floor(target, arguments[4] & RISES, arguments[2]);
    }
    if (special == GENERIC_CEILING) {
        return action_of_ceiling(target, arguments[4] & RISES, arguments[2]);
    }
    if (special == GENERIC_LIFT) {
        return arguments[3] == UP_BY_VALUE ? (struct action){.effect = EFFECT_FLOOR_RISE,
                                                             .amount = 8 * arguments[4],
                                                             .returns = true}
                                           : action_of_lift(target);
    }
    int kind = arguments[2] & DOOR_KINDS;
    return (struct action){.effect = kind == 0   ? EFFECT_DOOR
                                     : kind == 1 ? EFFECT_DOOR_STAYS
                                                 : EFFECT_NONE,
                           .key = action_lock_key(arguments[4])};
}

static void read_details(struct action *action, int special, const int *arguments) {
    enum { NO_LIP = 128, DOOR_HAS_LIGHT_TAG = 128 };
    if (special == LOCKED_DOOR || special == ANIMATED_DOOR) {
        action->key = action_lock_key(arguments[3]);
        action->effect = arguments[2] == 0 ? EFFECT_DOOR_STAYS : EFFECT_DOOR;
    } else if (special == LOWER_TO_HIGHEST) {
        action->amount = arguments[2] ? arguments[2] - NO_LIP : 0;
    } else if (special == GENERIC_STAIRS) {
        action->amount *= arguments[3] & 1 ? 1 : -1;
        action->ignores_flats = arguments[3] & 2;
    } else if (special == GENERIC_DOOR && arguments[2] & DOOR_HAS_LIGHT_TAG) {
        action->tag = 0;
    } else if (action->effect == EFFECT_FLOOR_TO || action->effect == EFFECT_CEILING_TO) {
        action->amount *= arguments[3] ? -1 : 1;
    } else if (action->effect == EFFECT_TELEPORT) {
        action->thing = arguments[0];
        action->tag = arguments[special == TELEPORT_NO_FOG ? 2 : 1];
    } else if (action->effect == EFFECT_TELEPORT_TO_LINE) {
        action->tag = arguments[1];
    }
}

struct action action_of_hexen(const struct doom_line *line) {
    enum { LARGEST = 1 << 20 };
    if (!(line->flags & (LINE_IS_CROSSED | LINE_IS_USED | LINE_IS_SHOT))) {
        return (struct action){.effect = EFFECT_NONE};
    }
    int arguments[ARGUMENT_COUNT];
    for (int i = 0; i < ARGUMENT_COUNT; i++) {
        arguments[i] = (int)tc_clamp(line->arguments[i], -LARGEST, LARGEST);
    }
    bool is_generic = line->special >= GENERIC_FLOOR && line->special <= GENERIC_LIFT;
    struct action action = is_generic ? generic_action(line->special, arguments)
                                      : listed_action(line->special, arguments);
    action.tag = line->arguments[0];
    read_details(&action, line->special, arguments);
    action.key = line->lock ? action_lock_key(line->lock) : action.key;
    action.cause = action.effect > EFFECT_TELEPORT && action.tag == 0 ? CAUSE_PUSH
                   : line->flags & LINE_IS_CROSSED                    ? CAUSE_WALK
                   : line->flags & LINE_IS_USED                       ? CAUSE_SWITCH
                                                                      : CAUSE_SHOT;
    return action;
}
