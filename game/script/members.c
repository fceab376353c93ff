/* A thing's fields and methods. The player has them too. One that has gone for good has only nil
 * for its fields, and its methods do nothing. */
#include "rules/actors/direction.h"
#include "rules/actors/motion.h"
#include "rules/combat/damage.h"
#include "rules/combat/dazzle.h"
#include "rules/combat/shots.h"
#include "rules/player/craft.h"
#include "rules/player/hull.h"
#include "rules/player/walking.h"
#include "script/machine.h"

enum field {
    FIELD_X,
    FIELD_Y,
    FIELD_Z,
    FIELD_YAW,
    FIELD_HEALTH,
    FIELD_ALIVE,
    FIELD_ID,
    FIELD_TAG,
    FIELD_KIND,
    FIELD_PITCH,
    FIELD_TILT, /* the player's own */
    FIELD_WEAPON,
    FIELD_TORCH,
    FIELD_VISIBLE, /* and from here, all but the player's */
    FIELD_LOCKED,
    FIELD_LOOK,
    FIELD_SCALE,
    FIELD_ROLL,
};
static const char *const FIELD_NAMES[] = {
    "x",    "y",      "z",     "yaw",     "health", "alive", "id",    "tag",  "kind", "pitch",
    "tilt", "weapon", "torch", "visible", "locked", "look",  "scale", "roll", NULL};
/* In the order of enum action, after the one that leaves it to the rules. */
static const char *const LOOK_NAMES[] = {"auto", "idle", "move", "attack",
                                         "pain", "die",  "on",   NULL};

enum { STEPS_PER_TRACE = 100 };

/* Either a thing or the player. */
struct subject {
    struct game *game;
    struct actor *actor; /* null for the player */
    tc_vec3 *position, *velocity;
    double *yaw;
};

/* False for one that has gone for good. */
static bool subject_at(lua_State *lua, int index, struct subject *subject) {
    const struct handle *thing = thing_test(lua, index);
    if (!thing) {
        luaL_error(lua,
                   index == 1 ? "a method needs a colon, as in thing:remove(), but got %s"
                              : "a thing is needed, not %s",
                   luaL_typename(lua, index));
    }
    if (!thing || thing->actor == TC_NONE) {
        return false;
    }
    struct game *game = game_of(lua);
    struct player *player = &game->player;
    struct actor *actor = thing->actor == PLAYER ? NULL : &game->actors[thing->actor];
    *subject = (struct subject){.game = game,
                                .actor = actor,
                                .position = actor ? &actor->position : &player->body.position,
                                .velocity = actor ? &actor->velocity : &player->body.velocity,
                                .yaw = actor ? &actor->yaw : &player->yaw};
    return true;
}

static bool subject_to_change(lua_State *lua, struct subject *subject) {
    game_to_change(lua);
    bool exists = subject_at(lua, 1, subject);
    if (exists && subject->actor) {
        subject->actor->direction.is_changed = true;
    }
    return exists;
}

/* What moves when the subject does: a pilot's craft, for one. Null for a player on foot. */
static struct actor *body_of(const struct subject *subject) {
    return subject->actor ? subject->actor : player_craft(subject->game);
}

static tc_vec3 eye_of(const struct subject *subject) {
    return subject->actor ? actor_middle(subject->actor) : player_eye(&subject->game->player);
}

static bool place(const struct subject *subject, tc_vec3 feet) {
    if (!body_of(subject)) {
        tc_vec3 velocity = *subject->velocity;
        bool has_room = walking_place(subject->game, feet);
        *subject->velocity = velocity;
        return has_room;
    }
    actor_place(subject->game, body_of(subject), feet);
    *subject->position = feet;
    return true;
}

/* ---- Fields ---- */

static bool has_field(const struct subject *subject, enum field field) {
    return field <= FIELD_PITCH || (field >= FIELD_VISIBLE) == (subject->actor != NULL);
}

static double *coordinate_of(tc_vec3 *point, enum field field) {
    return field == FIELD_X ? &point->x : field == FIELD_Y ? &point->y : &point->z;
}

static void push_name(lua_State *lua, const struct subject *subject, enum field field) {
    const tc_thing *thing = subject->actor ? subject->actor->thing : NULL;
    if (field == FIELD_KIND) {
        lua_pushstring(lua, subject->actor ? subject->actor->kind->name : "player");
    } else {
        lua_pushstring(lua, !thing ? NULL : field == FIELD_ID ? thing->id : thing->tag);
    }
}

static void push_of_player(lua_State *lua, const struct game *game, enum field field) {
    const struct inventory *inventory = &game->player.inventory;
    if (field == FIELD_HEALTH) {
        lua_pushinteger(lua, inventory->health);
    } else if (field == FIELD_ALIVE) {
        lua_pushboolean(lua, game->phase != PHASE_DEAD);
    } else if (field == FIELD_TORCH) {
        lua_pushboolean(lua, torch_is_on(game));
    } else if (field == FIELD_WEAPON) {
        int weapon = inventory->weapon;
        lua_pushstring(lua, weapon == TC_NONE ? NULL : game->data->weapons[weapon].name);
    } else {
        lua_pushnumber(lua, field == FIELD_PITCH ? game->player.pitch : game->direction.tilt);
    }
}

static void push_of_actor(lua_State *lua, const struct actor *actor, enum field field) {
    if (field == FIELD_HEALTH) {
        lua_pushinteger(lua, actor->health);
    } else if (field == FIELD_LOOK) {
        lua_pushstring(lua, LOOK_NAMES[actor->direction.look]);
    } else if (field == FIELD_SCALE) {
        lua_pushnumber(lua, 1 + actor->direction.growth);
    } else if (field == FIELD_PITCH || field == FIELD_ROLL) {
        lua_pushnumber(lua, field == FIELD_PITCH ? actor->direction.pitch : actor->direction.roll);
    } else if (field == FIELD_VISIBLE) {
        lua_pushboolean(lua, actor->state != ACTOR_ABSENT && actor->state != ACTOR_GONE);
    } else {
        lua_pushboolean(lua, field == FIELD_LOCKED ? actor->locked : actor->state < ACTOR_DEAD);
    }
}

static void push_field(lua_State *lua, const struct subject *subject, enum field field) {
    if (!has_field(subject, field)) {
        lua_pushnil(lua);
    } else if (field <= FIELD_YAW) {
        lua_pushnumber(
            lua, *(field == FIELD_YAW ? subject->yaw : coordinate_of(subject->position, field)));
    } else if (field >= FIELD_ID && field <= FIELD_KIND) {
        push_name(lua, subject, field);
    } else if (subject->actor) {
        push_of_actor(lua, subject->actor, field);
    } else {
        push_of_player(lua, subject->game, field);
    }
}

enum { KEY = 2, VALUE = 3 };

/* Only harm kills, so that a death has all of its effects. */
static void set_health(lua_State *lua, int *health, int most) {
    double wanted = floor(argument_number(lua, VALUE, -INFINITY, INFINITY));
    *health = *health > 0 ? (int)tc_clamp(wanted, 1, most) : 0;
}

static bool set_of_player(lua_State *lua, struct game *game, enum field field) {
    if (field == FIELD_HEALTH) {
        set_health(lua, &game->player.inventory.health, game->data->player_health);
    } else if (field == FIELD_PITCH) {
        double most = game->data->max_pitch;
        game->player.pitch = tc_clamp(argument_angle(lua, VALUE), -most, most);
    } else if (field == FIELD_TILT) {
        game->direction.tilt = argument_angle(lua, VALUE);
    }
    return field == FIELD_HEALTH || field == FIELD_PITCH || field == FIELD_TILT;
}

static void set_visible(struct actor *actor, bool is_visible) {
    if (actor->state < ACTOR_DEAD && is_visible != (actor->state != ACTOR_ABSENT)) {
        actor_enter(actor, is_visible ? ACTOR_IDLE : ACTOR_ABSENT);
        actor->locked &= !is_visible;
        actor->last_position = actor->position;
    }
}

static bool set_of_actor(lua_State *lua, struct actor *actor, enum field field) {
    if (field == FIELD_HEALTH) {
        set_health(lua, &actor->health, actor->kind->health);
    } else if (field == FIELD_VISIBLE) {
        set_visible(actor, lua_toboolean(lua, VALUE));
    } else if (field == FIELD_LOCKED) {
        actor->locked = lua_toboolean(lua, VALUE);
    } else if (field == FIELD_LOOK) {
        int look = luaL_checkoption(lua, VALUE, LOOK_NAMES[0], LOOK_NAMES);
        actor->age = look != actor->direction.look && actor->state == ACTOR_IDLE ? 0 : actor->age;
        actor->direction.look = look;
    } else if (field == FIELD_SCALE) {
        actor->direction.growth = argument_number(lua, VALUE, 0.001, LARGEST_SCRIPTED_SCALE) - 1;
    } else if (field == FIELD_PITCH || field == FIELD_ROLL) {
        *(field == FIELD_PITCH ? &actor->direction.pitch : &actor->direction.roll) =
            argument_angle(lua, VALUE);
    }
    return field == FIELD_HEALTH || field == FIELD_PITCH || field >= FIELD_VISIBLE;
}

static bool set_field(lua_State *lua, const struct subject *subject, enum field field) {
    if (field == FIELD_YAW) {
        *subject->yaw = argument_angle(lua, VALUE);
    } else if (field < FIELD_YAW) {
        tc_vec3 feet = *subject->position;
        *coordinate_of(&feet, field) = argument_coordinate(lua, VALUE);
        place(subject, feet);
    } else {
        return subject->actor ? set_of_actor(lua, subject->actor, field)
                              : set_of_player(lua, subject->game, field);
    }
    return true;
}

/* The upvalue has each field's number and each method, by name. */
static int push_member(lua_State *lua) {
    lua_pushvalue(lua, KEY);
    return lua_rawget(lua, lua_upvalueindex(1));
}

/* The fields that scripts have added to the thing; nil or any other value if there are none. */
static int push_own_fields(lua_State *lua) {
    shelf_push(lua, SHELF_FIELDS);
    lua_pushvalue(lua, 1);
    return lua_rawget(lua, -2);
}

static int on_index(lua_State *lua) {
    struct subject subject;
    int type = push_member(lua);
    if (type == LUA_TNUMBER && subject_at(lua, 1, &subject)) {
        push_field(lua, &subject, (enum field)lua_tointeger(lua, -1));
    } else if (type == LUA_TNIL && push_own_fields(lua) == LUA_TTABLE) {
        lua_pushvalue(lua, KEY);
        lua_rawget(lua, -2);
    } else if (type != LUA_TFUNCTION) {
        lua_pushnil(lua);
    }
    return 1;
}

static void set_own_field(lua_State *lua) {
    if (push_own_fields(lua) != LUA_TTABLE) {
        lua_newtable(lua);
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -5);
    }
    lua_pushvalue(lua, KEY);
    lua_pushvalue(lua, VALUE);
    lua_rawset(lua, -3);
}

static int on_new_index(lua_State *lua) {
    struct subject subject;
    int type = push_member(lua);
    enum field field = (enum field)lua_tointeger(lua, -1);
    if (type == LUA_TNIL && subject_at(lua, 1, &subject)) {
        set_own_field(lua);
    } else if (type != LUA_TNIL && subject_to_change(lua, &subject) &&
               (type != LUA_TNUMBER || !has_field(&subject, field) ||
                !set_field(lua, &subject, field))) {
        return luaL_error(lua, "\"%s\" of %s cannot be set", lua_tostring(lua, KEY),
                          subject.actor ? "a thing" : "the player");
    }
    return 0;
}

static int on_to_string(lua_State *lua) {
    lua_getfield(lua, 1, "kind");
    lua_pushstring(lua, lua_isnil(lua, -1) ? "a thing that has gone" : lua_tostring(lua, -1));
    return 1;
}

/* ---- Methods ---- */

static int move(lua_State *lua) {
    struct subject subject;
    lua_pushboolean(lua,
                    subject_to_change(lua, &subject) && place(&subject, argument_place(lua, 2)));
    return 1;
}

static double speed_given(lua_State *lua, int index) {
    return argument_number_or(lua, index, -MAX_SPEED, MAX_SPEED, 0);
}

static int walk(lua_State *lua) {
    struct subject subject;
    if (!subject_to_change(lua, &subject)) {
        return 0;
    }
    if (!subject.actor) {
        return luaL_error(lua, "the player walks by themselves; use push or move");
    }
    tc_vec3 velocity = tc_vec3_scaled(vec_of_yaw(argument_angle(lua, 2)), speed_given(lua, 3));
    budget_spend(lua, STEPS_PER_TRACE);
    lua_pushboolean(lua, motion_steer(subject.game, subject.actor,
                                      tc_vec3_raised(velocity, speed_given(lua, 4))));
    return 1;
}

static int push(lua_State *lua) {
    struct subject subject;
    if (subject_to_change(lua, &subject)) {
        struct actor *body = body_of(&subject);
        tc_vec3 *velocity = body ? &body->velocity : subject.velocity;
        tc_vec3 gain = {speed_given(lua, 2), speed_given(lua, 3), speed_given(lua, 4)};
        *velocity = tc_vec3_limited(tc_vec3_moved(*velocity, gain, 1), MAX_SPEED);
        *(body ? &body->on_ground : &subject.game->player.body.on_ground) &= gain.z <= 0;
    }
    return 0;
}

static int hurt(lua_State *lua) {
    struct subject subject;
    if (subject_to_change(lua, &subject)) {
        double damage = argument_number(lua, 2, 0, MAX_AMOUNT);
        if (subject.actor && subject.actor != player_craft(subject.game)) {
            actor_hurt(subject.game, subject.actor, (int)damage, eye_of(&subject));
        } else {
            player_hurt(subject.game, damage, *subject.position);
        }
    }
    return 0;
}

static int remove_thing(lua_State *lua) {
    struct subject subject;
    if (!subject_to_change(lua, &subject)) {
        return 0;
    }
    if (!subject.actor || subject.actor == player_craft(subject.game)) {
        return luaL_error(lua, "the player, or the craft that they fly, cannot be removed");
    }
    actor_remove(subject.game, subject.actor);
    return 0;
}

static int shoot(lua_State *lua) {
    enum { USUAL_DAMAGE = 10, RANGE = 64 };
    struct subject subject;
    if (!subject_to_change(lua, &subject)) {
        return 0;
    }
    struct attack attack = {.pellets = 1, .range = RANGE, .sound = TC_NONE, .projectile = TC_NONE};
    if (!lua_isnil(lua, 2)) {
        attack.projectile = argument_name(lua, 2, NAMES_KINDS, "kind");
        luaL_argcheck(lua, subject.game->data->kinds[attack.projectile].type == KIND_PROJECTILE, 2,
                      "that kind is no projectile");
    }
    struct shot shot = {&attack, eye_of(&subject), argument_angle(lua, 3), argument_angle(lua, 4),
                        subject.actor != NULL};
    attack.damage = (int)argument_number_or(lua, 5, 0, MAX_AMOUNT, USUAL_DAMAGE);
    if (subject.actor && subject.actor->kind->type != KIND_ENEMY) { /* else it would hit itself */
        shot.origin = tc_vec3_moved(shot.origin, vec_of_yaw(shot.yaw), 2 * subject.actor->radius);
    }
    budget_spend(lua, STEPS_PER_TRACE);
    shot_fire(subject.game, &shot);
    return 0;
}

static int distance_to(lua_State *lua) {
    struct subject from;
    struct subject to;
    bool exist = subject_at(lua, 1, &from) && subject_at(lua, 2, &to);
    lua_pushnumber(lua, exist ? tc_vec3_distance(*from.position, *to.position) : INFINITY);
    return 1;
}

static int aim_at(lua_State *lua) {
    struct subject from;
    struct subject to;
    bool exist = subject_at(lua, 1, &from) && subject_at(lua, 2, &to);
    tc_vec3 way = exist ? tc_vec3_minus(eye_of(&to), eye_of(&from)) : (tc_vec3){0};
    lua_pushnumber(lua, vec_yaw(way));
    lua_pushnumber(lua, vec_pitch(way));
    return 2;
}

static int sees(lua_State *lua) {
    struct subject from;
    struct subject to;
    budget_spend(lua, STEPS_PER_TRACE);
    lua_pushboolean(lua, subject_at(lua, 1, &from) && subject_at(lua, 2, &to) &&
                             line_is_clear(from.game, eye_of(&from), eye_of(&to), TC_TRACE_SIGHT));
    return 1;
}

static int offset(lua_State *lua) {
    struct subject subject;
    if (!subject_at(lua, 1, &subject)) {
        return 0;
    }
    struct flight tilted = subject.game->flight;
    if (subject.actor) {
        tilted.nose = subject.actor->direction.pitch;
        tilted.bank = subject.actor->direction.roll;
    }
    struct attitude axes = attitude_of(*subject.yaw, &tilted);
    tc_vec3 place = tc_vec3_moved(*subject.position, axes.nose, argument_coordinate(lua, 2));
    place = tc_vec3_moved(place, axes.side, argument_coordinate(lua, 3));
    place = tc_vec3_moved(place, axes.roof, argument_coordinate(lua, 4));
    lua_pushnumber(lua, place.x);
    lua_pushnumber(lua, place.y);
    lua_pushnumber(lua, place.z);
    return 3;
}

static int board(lua_State *lua) {
    struct subject subject;
    if (!subject_to_change(lua, &subject)) {
        return 0;
    }
    if (!subject.actor || subject.actor->kind->type != KIND_CRAFT) {
        return luaL_error(lua, "only a craft can be boarded");
    }
    if (actor_is_present(subject.actor) && subject.game->phase == PHASE_PLAYING) {
        craft_board(subject.game, subject.actor);
    }
    return 0;
}

void members_open(lua_State *lua) {
    static const luaL_Reg methods[] = {{"move", move},
                                       {"walk", walk},
                                       {"push", push},
                                       {"hurt", hurt},
                                       {"remove", remove_thing},
                                       {"shoot", shoot},
                                       {"distance_to", distance_to},
                                       {"aim_at", aim_at},
                                       {"sees", sees},
                                       {"offset", offset},
                                       {"board", board},
                                       {NULL, NULL}};
    static const luaL_Reg metamethods[] = {{"__index", on_index},
                                           {"__newindex", on_new_index},
                                           {"__tostring", on_to_string},
                                           {NULL, NULL}};
    lua_newtable(lua);
    luaL_setfuncs(lua, methods, 0);
    for (int field = 0; FIELD_NAMES[field]; field++) {
        lua_pushinteger(lua, field);
        lua_setfield(lua, -2, FIELD_NAMES[field]);
    }
    shelf_push(lua, SHELF_HOST);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "members");
    lua_pop(lua, 1);
    luaL_setfuncs(lua, metamethods, 1);
}
