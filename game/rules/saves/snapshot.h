/* The state of play, apart from any level: what a save holds, and what a reload carries over. Its
 * numbers refer to its own lists, whose items are known by their marks and names. */
#ifndef RULES_SAVES_SNAPSHOT_H
#define RULES_SAVES_SNAPSHOT_H

#include "rules/saves/marks.h"
#include "rules/saves/names.h"
#include "rules/saves/signals.h"
#include "rules/saves/state_codec.h"

/* The rest tells what play has done to it from what the map and the game data gave it. */
struct saved_actor {
    struct actor actor; /* without what the level fixes */
    enum kind_type type;
    double home_z, home_yaw; /* with its mark's place: as the map put it */
    bool is_hurt, has_tag;
    uint64_t spawned_kind; /* its name; 0 unless a script made it */
};

struct saved_shot {
    struct projectile projectile;
    uint64_t kind; /* its name */
};

/* Each list has an item for each of its marks. */
struct snapshot {
    struct numbering names;
    struct course course;
    struct tally earlier; /* of the levels before this one */
    struct player player;
    struct flight flight;
    struct soundscape soundscape;
    struct signals signals;
    uint64_t region_target; /* the tag's name */
    struct marks actor_marks, mover_marks, secret_marks;
    struct marks wrecks; /* the scenery that is destroyed */
    struct marks lamps;  /* the tags that are switched */
    struct saved_actor *actors;
    struct mover_state *movers;
    bool *secrets_found;
    struct saved_shot shots[MAX_PROJECTILES];
    int shot_count;
    struct codec paths; /* as bytes: they can be found again, so nothing is made of them */
    struct story story;
    struct level_direction direction;
    struct heel heel;
    struct span variables; /* the scripts', borrowed; empty if none ran */
};

/* An empty one to read into, and one of a game. Null when memory runs out. */
struct snapshot *snapshot_create(struct numbering names);
struct snapshot *snapshot_take(const struct game *game);
void snapshot_destroy(struct snapshot *snapshot);

/* Makes the lists as long as their marks. False when memory has run out, for the marks too. */
bool snapshot_make_lists(struct snapshot *snapshot);

/* In format 2. The names are not part of it. False when memory runs out. */
bool snapshot_code(struct codec *codec, struct snapshot *snapshot);

#endif
