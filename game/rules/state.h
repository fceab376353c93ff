/* The inside of a game. What affects play is saved and hashed in saves/; the rest is either
 * fixed by the level, worked out again each tick, or only for show. */
#ifndef RULES_STATE_H
#define RULES_STATE_H

#include <tiltcast/render.h>
#include <tiltcast/world.h>

#include "rules/command.h"
#include "rules/game_event.h"
#include "rules/maths.h"
#include "rules/navigation/search.h"
#include "rules/progress.h"
#include "rules/soundscape.h"
#include "rules/story/story.h"

#define TICK (1.0 / TICKS_PER_SECOND) /* seconds */
#define GRAVITY 9.0                   /* on foot, in units a second squared */
#define MOST_SCRIPTED_TILT 181.0
#define LARGEST_SCRIPTED_SCALE 64.0
#define STEEPEST_HEEL 30.0 /* degrees, and as much again of swell */

enum {
    MAX_PROJECTILES = 1024,
    MAX_PARTICLES = 2048,
    MAX_MOTE_DOTS = 720,
    MAX_FLASHES = 32,
    MAX_SCORCHES = 64,
    MAX_STREAKS = 32,
    MAX_STREAK_DOTS = 1024,
    MAX_SHOWN_LIGHTS = 24,
    MAX_DELAYED_TAGS = 1024,
    MAX_SPAWNED = 1024,
    MAX_EVENTS = 64,
    MAX_AGE = 1 << 30, /* ticks, at which counters stop */
};

enum actor_state {
    ACTOR_ABSENT, /* until it is set off or dropped */
    ACTOR_IDLE,
    ACTOR_HUNTING,
    ACTOR_ATTACKING,
    ACTOR_FLINCHING,
    ACTOR_USED, /* a switch */
    ACTOR_DEAD,
    ACTOR_GONE,
};

/* What scripts have done to an actor. All zero is nothing. */
struct actor_direction {
    int serial;         /* of one that was spawned, until it is let go of */
    int look;           /* an action plus 1, to show whatever it does */
    double growth;      /* its size for show, less 1 */
    double pitch, roll; /* for show; a positive roll is right side down */
    bool is_changed;    /* so it no longer follows edits to the map */
    bool is_touched;
};

/* And to the level. */
struct level_direction {
    double tilt;
    int next_level; /* TC_NONE for the usual one, or MAX_LEVELS for none */
    int last_serial;
};

/* How the whole level leans, in degrees; see places/heel.c. All zero until a script sets it. */
struct heel {
    double yaw; /* of the side that a positive angle puts down */
    double angle, swell;
    double phase, period; /* of the swell; the period is in seconds */
    double goal_angle, goal_swell;
    int ticks_left; /* until it has those */
};

enum happening_type {
    HAPPENING_TICK,
    HAPPENING_USE,
    HAPPENING_TOUCH,
    HAPPENING_HURT,
    HAPPENING_DEATH,
    HAPPENING_PICKUP,
    HAPPENING_FIRE,
    HAPPENING_ENTER,
    HAPPENING_LEAVE,
    HAPPENING_START,
};

/* For scripts to hear of. */
struct happening {
    enum happening_type type;
    const struct actor *actor; /* null for the player */
    int amount;                /* of damage; or the weapon that was fired */
};

/* A thing with a kind. */
struct actor {
    tc_vec3 position, velocity; /* of its feet */
    double yaw;
    enum actor_state state;
    int age; /* ticks in this state */
    int health;
    bool locked;
    bool on_ground;
    int ground_mover;
    double ground_z;
    double fuel;

    /* An enemy's mind. */
    bool sees_player;
    tc_vec3 aim;  /* where it last saw the player */
    tc_vec3 wish; /* the level velocity that it wants */
    int side;     /* 1 if it sidesteps to the right, or -1 */
    int cooldown; /* ticks */
    int detour;   /* ticks for which it follows paths, having been blocked */
    int stagger;  /* ticks for which it goes on flinching */

    struct actor_direction direction;

    /* Fixed by the level. */
    int hears; /* a bit for each type of happening that has a handler by one of its names */
    const struct kind *kind;
    const tc_thing *thing; /* null for what is dropped or spawned */
    double radius, height, scale;
    int tag, target; /* numbers of tags, or TC_NONE */
    int drop;        /* an actor, or TC_NONE */

    tc_vec3 last_position;
    double last_yaw;
    int flash_end; /* the level's tick until which it shows a hit */
};

struct projectile {
    tc_vec3 position, velocity;
    int kind;
    int damage;
    int ticks_left;
    bool hostile;  /* fired at the player */
    int quarry;    /* the actor that the player's shot homes on, or TC_NONE */
    bool is_spent; /* it has struck, and only burns */
    tc_vec3 last_position;
};

enum mover_phase { MOVER_AT_REST, MOVER_GOING, MOVER_WAITING, MOVER_RETURNING };

struct mover_state {
    enum mover_phase phase;
    double position, last_position;
    int pause; /* ticks */
    bool has_moved;
    int tag;
};

struct player {
    tc_body body; /* in the craft, it follows that */
    double yaw, pitch;
    double lean;   /* units to the right */
    double crouch; /* 0 upright to 1 */
    struct inventory inventory;
    int keys;
    int buttons;  /* those held in the last tick */
    int cooldown; /* ticks */
    int raising;  /* ticks until a new weapon is up */
    double harm;  /* from the ground, not yet taken */
    int region_target, region_mover;
    int craft; /* the actor that is being flown, or TC_NONE */
    int peek;  /* ticks of this lean, in a game that counts them */
};

enum engine { ENGINE_OFF, ENGINE_HOVER, ENGINE_FULL };

struct flight {
    double nose; /* positive is up */
    double bank; /* positive is right side down */
    bool landed;

    /* Only with wings. */
    double speed;       /* that it keeps up along its aim */
    double steering;    /* -1 left to 1 right */
    double spin;        /* degrees of a roll that are still to go */
    int lean_ticks;     /* for which a roll has been held, up to LONGEST_TAP; negative is left */
    double boost_spent; /* 0 to 1 */
    bool is_boosting;
};

enum { LONGEST_TAP = 15, LESSON_TICKS = 12 };

/* The actors that can be bumped into or hurt, by where they stand; see crowd.c. */
struct crowd {
    int *heads, *links;
    int bucket_count;
    int (*cells)[2];
    double widest;
};

struct tag {
    const char *name;
    uint64_t name_hash;
    /* The numbers of what a relay stands for. A plain tag stands for itself. */
    const int *parts;
    int part_count;
    int delay;       /* ticks */
    bool needs_all;  /* it is raised by its parts, and does not raise them */
    bool is_awaited; /* by such a one */

    int guards; /* things still to be destroyed before it is set off */
    bool raised;
    bool was_raised;  /* ever; kept only if it is awaited */
    bool is_switched; /* its lamps are not as the map has them */
};

struct delayed_tag {
    int tag, ticks;
};

struct tags {
    struct tag *list; /* by name: those that matter to play, and then those that only lamps have */
    int count, played_count;
    int *parts;
    bool any_raised;
    struct delayed_tag delayed[MAX_DELAYED_TAGS];
    int delayed_count;
};

/* The secret areas, found on a lattice over the level; see secrets.c. */
struct secrets {
    struct secret_sample *samples; /* a list of stb_ds */
    double spacing;
    tc_vec3 *slivers; /* the middles of those that no sample fell in; they are numbered last */
    bool *found;
    int count;
};

struct particle {
    tc_vec3 position, velocity;
    double size;
    /* The room where it was when it last looked. The ground is a plane, which is kept under it. */
    double ground_z, ceiling_z;
    tc_vec2 slope;
    enum particle_type type;
    uint32_t colour;
    int sprite;    /* that it shows in place of a dot, or TC_NONE */
    int age, life; /* ticks */
};

/* A light that dies away. */
struct flash {
    struct gleam gleam;
    tc_vec3 position;
    int end, life; /* ticks: of the level when it is out, and that it lasts */
};

/* The line of a shot that hit at once. */
struct streak {
    tc_vec3 from, to;
    uint32_t colour;
    int end; /* the level's tick when it has faded */
};

/* A blow that the player took. */
struct wound {
    tc_vec3 from;
    int end; /* as a streak's */
};

struct scorch {
    tc_mark mark;
    int end; /* the level's tick when it has faded */
};

/* Where the camera is, and what comfort settings may scale. */
struct pose {
    tc_vec3 eye;
    double yaw, pitch, roll;
    double bob, kick, stride;
    double pace;       /* 0 standing to 1 running */
    double nose, bank; /* the craft's */
    tc_vec3 downhill;  /* as heel_downhill gives it */
    double rush;       /* its speed: 1 cruising, and 2 boosting */
};

/* Only for show: nothing here affects play. */
struct show {
    struct pose pose, last_pose;
    double eye_lag;          /* smooths steps and landings */
    double reel, reel_speed; /* roll from blasts and blows */
    double sway;             /* roll from turning and sidestepping */
    double hurt, bonus, hit_marker, engine;
    enum hit_sort hit; /* that the marker is for */
    int shot_age;      /* ticks */
    int nag_ticks;     /* until a refusal is repeated */
    double engine_pitch;
    double drift; /* degrees that the craft's bank turned it in the last tick */
    struct gauge gauge;
    struct lesson lesson;
    int lesson_ticks; /* until it goes */
    uint64_t random;
    struct particle particles[MAX_PARTICLES];
    int particle_count;
    /* In each of these rings the next takes the place of the oldest. */
    struct flash flashes[MAX_FLASHES];
    struct scorch scorches[MAX_SCORCHES];
    struct streak streaks[MAX_STREAKS];
    struct wound wounds[MAX_WOUNDS];
    int next_flash, next_scorch, next_streak, next_wound;
    struct game_event events[MAX_EVENTS];
    int event_count;
};

/* One frame of a look: a model, a sprite or neither. */
struct figure {
    int model, sprite;
};

typedef struct figure kind_figures[ACTION_COUNT][MAX_LOOK_FRAMES];

/* What the frame that was last asked for shows. */
struct stage {
    tc_level *level; /* a state of its own, with the movers between two ticks */
    tc_sprite *sprites;
    tc_polygon_object *objects;
    tc_particle particles[MAX_PARTICLES + MAX_PROJECTILES + MAX_STREAK_DOTS + MAX_MOTE_DOTS];
    tc_light lights[MAX_SHOWN_LIGHTS];
    tc_mark marks[MAX_SCORCHES];
};

struct game {
    enum game_phase phase;
    int phase_age;
    struct tally tally;
    uint64_t random;
    int noise; /* ticks for which the player's last shot can be heard */
    struct player player;
    struct flight flight;
    struct actor *actors;
    int actor_count, placed_count; /* those that are spawned come after the others */
    struct projectile projectiles[MAX_PROJECTILES];
    int projectile_count;
    struct mover_state *movers;
    struct search paths;
    struct secrets secrets;
    struct scripts *scripts; /* or null */
    struct level_direction direction;
    struct heel heel;
    struct story story;
    struct soundscape soundscape;

    struct game_data *data;
    tc_level *level;
    const tc_level_info *info;
    char *map_path;
    int level_number;
    struct game_data *present; /* today's game, if `data` is an earlier edition; else null */
    enum difficulty difficulty;
    /* For a recording of format 1, which was made when the rules knew nothing of storeys. */
    bool ignores_storeys;
    struct inventory brought;
    struct tally earlier;  /* of the levels before this one */
    struct span carried;   /* the variables of earlier levels' scripts; it owns them */
    kind_figures *figures; /* for each kind */

    struct crowd crowd;
    struct search footwork;
    int footwork_searches; /* in this tick */
    struct tags tags;
    struct show show;
    struct stage stage;
};

static inline int ticks_of(double seconds) {
    return (int)(seconds * TICKS_PER_SECOND + 0.5);
}

static inline void count_up(int *ticks) {
    *ticks += *ticks < MAX_AGE;
}

static inline void count_down(int *ticks) {
    *ticks -= *ticks > 0;
}

static inline double axis_of(int8_t value) {
    return tc_max(-1, (double)value / COMMAND_FULL);
}

static inline void actor_enter(struct actor *actor, enum actor_state state) {
    actor->state = state;
    actor->age = 0;
}

static inline bool actor_is_present(const struct actor *actor) {
    return actor->state != ACTOR_ABSENT && actor->state < ACTOR_DEAD;
}

/* A craft is hurt only through its pilot. */
static inline bool actor_is_mortal(const struct actor *actor) {
    return actor->kind->health > 0 && actor->kind->type != KIND_CRAFT;
}

static inline tc_vec3 actor_middle(const struct actor *actor) {
    return tc_vec3_raised(actor->position, actor->height / 2);
}

/* The ground under it. */
static inline tc_vec3 actor_footing(const struct actor *actor) {
    return (tc_vec3){actor->position.x, actor->position.y, actor->ground_z};
}

static inline tc_vec3 actor_eye(const struct actor *actor) {
    return tc_vec3_raised(actor->position, actor->height * 0.75);
}

static inline const char *actor_text(const struct actor *actor) {
    return actor->thing ? actor->thing->text : NULL;
}

static inline tc_body_size actor_size(const struct actor *actor, const tc_level_info *info) {
    return (tc_body_size){.radius = actor->radius,
                          .height = actor->height,
                          .eye = actor->height * 0.75,
                          .step = info->body.step};
}

static inline bool player_is_aboard(const struct game *game) {
    return game->player.craft != TC_NONE;
}

static inline struct actor *player_craft(const struct game *game) {
    return player_is_aboard(game) ? &game->actors[game->player.craft] : NULL;
}

static inline tc_vec3 player_eye(const struct player *player) {
    tc_vec3 head = tc_vec3_raised(player->body.position, player->body.size.eye);
    return player->lean == 0 ? head
                             : tc_vec3_moved(head, vec_of_yaw(player->yaw + 90), player->lean);
}

static inline tc_vec3 player_middle(const struct player *player) {
    return tc_vec3_raised(player->body.position, player->body.size.height / 2);
}

static inline bool line_is_clear(const struct game *game, tc_vec3 from, tc_vec3 to,
                                 tc_trace_mode mode) {
    return !tc_trace(game->level, from, to, mode).hit;
}

#endif
