/* A game as data: its levels, kinds of thing, weapons and sounds. See docs/game-data.md.
 * Lengths are units, times seconds and angles degrees. Things refer to each other by their number
 * in these lists, or TC_NONE. Texts are never null unless that is said. */
#ifndef RULES_DATA_DEFINITIONS_H
#define RULES_DATA_DEFINITIONS_H

#include <tiltcast/json.h>
#include <tiltcast/level.h>

#include "rules/story/card.h"

enum {
    MAX_WEAPONS = 9,
    MAX_AMMUNITION = 8,
    MAX_KEYS = 16,
    MAX_KINDS = 1024,
    MAX_SOUNDS = 1024, /* and pieces of music, and pictures */
    MAX_SOUND_REACH = 1024,
    MAX_EDITIONS = 64,
    MAX_LEVELS = 1024,
    MAX_STORIES = 1024,
    MAX_LOOK_FRAMES = 16,
    MAX_PARTICLE_COLOURS = 8,
    MAX_WRECK_PARTS = 8,
    MAX_AMOUNT = 1000000, /* of health, damage, ammunition or fuel */
    MAX_SPEED = 200,
    FUEL_CAPACITY = 5120,
    STRAIGHT_UP = 90,
    MAX_SECONDS = 600, /* of any time in the data */
};

struct named_file {
    const char *name;
    char *path; /* ready to open */
};

/* A story as game.json has it. Its cards' texts may be null. */
struct tale {
    const char *name;   /* null for one that is written in its kind */
    struct card *cards; /* a list of stb_ds */
    int card_count;
};

struct level_entry {
    char *path;        /* ready to open */
    const char *intro; /* may be empty */
    int music;
};

struct ammunition {
    const char *name;
    int most, start;
};

/* A light that moves or flashes. With a radius of 0 there is none. */
struct gleam {
    uint32_t colour; /* 0xRRGGBB */
    double radius, brightness;
};

struct torch {
    struct gleam gleam;
    double cone;
    bool starts_on;
};

enum particle_type {
    PARTICLE_EXHAUST,
    PARTICLE_SPARK,
    PARTICLE_DEBRIS,
    PARTICLE_SMOKE,
    PARTICLE_SPRAY,
    PARTICLE_FLAME,
    PARTICLE_TYPE_COUNT,
};

struct particle_style {
    double seconds, scatter, gravity, size, growth, drag, opacity;
    bool is_soft, adds, is_lit;
    uint32_t colours[MAX_PARTICLE_COLOURS]; /* from young to old */
    int colour_count;                       /* with none, it has its maker's colour */
};

/* All of it is only for show. */
struct effects {
    struct particle_style particles[PARTICLE_TYPE_COUNT];
    struct gleam blast; /* for a blast with a radius of 1 */
    const char *scorch; /* the name of a sprite */
    double scorch_seconds;
    const char *parts[MAX_WRECK_PARTS]; /* the names of sprites */
    int part_count;
};

/* What a hit does besides damage. */
struct force {
    double pierce;  /* the share of armour that it ignores */
    double push;    /* how far it throws something of weight 1 */
    double stagger; /* for how long it stops that */
};

struct armour {
    double stops; /* the share of the damage; 0 for no armour */
    double arc;   /* that it covers, about the front */
    bool opens;   /* it is no help during an attack */
};

/* A line of light. */
struct streak_style {
    bool is_shown;
    uint32_t colour;
};

/* What a weapon, an enemy or a craft fires. */
struct attack {
    int damage; /* of each pellet or projectile that hits */
    int pellets;
    double spread;
    double range;
    double cooldown;
    int projectile; /* a kind; with none it hits at once */
    int sound;
    struct gleam flash;
    struct force force; /* of one that hits at once */
    struct streak_style streak;
};

struct weapon {
    const char *name, *title;
    char *picture; /* a sheet of frames side by side, ready to open; may be null */
    int frames;
    int ammunition, uses;
    double kick;
    bool at_start;
    struct attack attack;
};

enum kind_type {
    KIND_DECORATION,
    KIND_ENEMY,
    KIND_PICKUP,
    KIND_KEY,
    KIND_SWITCH,
    KIND_TRIGGER,
    KIND_EXIT,
    KIND_CRAFT,
    KIND_GOAL,
    KIND_TELEPORTER,
    KIND_PROJECTILE,
    KIND_TASK,
    KIND_TYPE_COUNT,
};

enum tactic { TACTIC_CHARGE, TACTIC_SKIRMISH, TACTIC_STAND, TACTIC_CIRCLE, TACTIC_SCRIPT };

enum action {
    ACTION_IDLE,
    ACTION_MOVE,
    ACTION_ATTACK,
    ACTION_PAIN,
    ACTION_DIE,
    ACTION_ON,
    ACTION_COUNT,
};

enum cry { CRY_SEE, CRY_PAIN, CRY_DIE, CRY_USE, CRY_WIND_UP, CRY_COUNT };

/* The names of the models or sprites that an action shows in turn. */
struct look {
    const char *frames[MAX_LOOK_FRAMES];
    int frame_count;
};

/* A sound that goes on for as long as a thing is there. */
struct kind_loop {
    int sound;
    double volume;
    double reach; /* 0 for the level's usual one */
};

/* How a thing slides when the level heels. */
struct slides {
    bool is_loose;
    double grip;  /* the steepest slope on which it stays put */
    double crush; /* damage for each unit a second */
};

/* How a winged craft flies. */
struct wings {
    double speed, boost;
    double boost_seconds, recharge;
    double turn, roll; /* degrees a second */
    double span, thickness;
    double evades; /* the distance within which a roll throws off homing shots */
    double burn;   /* fuel a second, under full throttle */
};

struct kind {
    const char *name, *title;
    const char *prompt; /* what using it does; may be null */
    enum kind_type type;
    struct look looks[ACTION_COUNT];
    int sounds[CRY_COUNT];
    struct kind_loop loop;
    double fps, scale, spin;
    double least_light;
    struct gleam light;
    uint32_t colour; /* 0xRRGGBB: of its debris, its trail, or a key on the map */
    bool glow, shadow, solid;
    bool ends_level; /* of a goal */
    bool is_plumb;   /* it is shown level with the true horizon */
    double radius, height;
    int health; /* 0 cannot be hurt */
    int drops;
    int tale;
    int blast_damage;
    double blast_radius;
    struct armour armour;
    struct slides slides;

    enum tactic tactic;
    int burst;
    double speed, flies, sight, hearing, keep_distance, wind_up, flinch;
    double weight, turn_speed;
    double locks;  /* how long before a shot its aim stops following the player */
    double dazzle; /* how near the torch has to be to stall it */
    struct streak_style beam;
    bool armed, has_wings;
    struct attack attack;

    int gives_health, gives_fuel, gives_weapon;
    int gives_ammunition[MAX_AMMUNITION];
    int key; /* its number among the keys */

    double gravity, homing;
    double burns;
    struct force force;
    int trail; /* a type of particle, or TC_NONE */
    int fuel;
    struct wings wings;
};

#define BRISK_TURN_SPEED 400.0 /* degrees a second */
#define USUAL_SCORCH "scorch"  /* which a game need not have */
#define DEFAULT_TITLE "Tiltcast"

struct game_data {
    char *path;     /* of game.json; null for a game with no data */
    const char *id; /* names the folder of its saves; may be empty */
    const char *title, *ending, *credits;
    const char *script; /* its path as it is written; may be null */
    struct level_entry *levels;
    int level_count;
    char *editions[MAX_EDITIONS]; /* the game.json of each earlier one */
    int edition_count;
    int title_level, first_steps_level;
    struct named_file *sounds, *music;
    int sound_count, music_count;
    struct named_file *pictures;
    int picture_count;
    struct tale *tales; /* a list of stb_ds, with those that have names first */
    int named_tale_count;
    char **joined_pages; /* lists of stb_ds */
    struct kind *kinds;
    int kind_count;
    struct ammunition ammunition[MAX_AMMUNITION];
    int ammunition_count;
    struct weapon weapons[MAX_WEAPONS];
    int weapon_count;
    int keys[MAX_KEYS]; /* kinds */
    int key_count;
    int player_health;
    double player_speed;
    double jump_height;  /* 0 cannot jump */
    double crouch_share; /* of the height that is left; 1 cannot crouch */
    double max_pitch;    /* how far the player may look up and down */
    double peek;         /* for how long a lean leaves enemies aiming at the body */
    struct torch torch;
    struct effects effects;
    uint64_t fingerprint;    /* changes when anything that could change play does */
    tc_json_value *document; /* all of game.json; may be null */
};

#endif
