/* The files of a pack, while they are being gathered. */
#ifndef PACK_PARCEL_H
#define PACK_PARCEL_H

#include "pack/pack.h"
#include "pack/texts.h"

struct parcel_file {
    char *name;  /* in the pack, with slashes */
    char *alias; /* where it is kept instead, if a web server could not be trusted with its name */
    char *bytes;
    size_t size;
    int stage;       /* the first that needs it, as in check/stages.h */
    bool is_program; /* for Linux, where it must be marked as one */
};

/* Start with the request and the report, and end with parcel_clear. */
struct parcel {
    const struct pack_request *request;
    tc_report *report;
    struct parcel_file *files; /* a list of stb_ds */
    char *title, *id;
    char *game; /* the name of its game.json */
    bool has_doom_art;
};

/* Each gives the new file, until the next is added; or null after adding an error. `bytes` are from
 * malloc, and are taken over. */
struct parcel_file *parcel_add(struct parcel *parcel, const char *name, char *bytes, size_t size);
struct parcel_file *parcel_add_text(struct parcel *parcel, const char *name, char *text);
struct parcel_file *parcel_copy(struct parcel *parcel, const char *name, const char *path);

/* Null if there is none of that name. */
struct parcel_file *parcel_find(const struct parcel *parcel, const char *name);
const char *parcel_file_place(const struct parcel_file *file);
/* The files and folders at its top, for texts_free. */
char **parcel_entries(const struct parcel *parcel);
bool parcel_has_no_error(const struct parcel *parcel);
void parcel_clear(struct parcel *parcel);

/* ---- The steps of packing, in order. Each returns false after adding an error. ---- */

/* Quick, so they come first. */
bool player_is_built(const struct parcel *parcel);
bool output_is_free(const struct parcel *parcel);

/* Checks the game, and adds what it uses. */
bool contents_gather(struct parcel *parcel);
/* Gives aliases, or refuses names that would not work on the target. */
bool names_settle(struct parcel *parcel);
/* Writes the game's files into a new folder, and sees that the game needs nothing else. */
bool contents_try(const struct parcel *parcel, const char *folder);
/* Adds the player, its licences, and what tells it of the game. */
bool player_add(struct parcel *parcel);

/* A new folder on the output's disk, to free(); or null. output_discard removes all that is in it.
 */
char *output_begin(const struct parcel *parcel);
bool output_write_file(const char *folder, const char *name, const struct parcel_file *file,
                       tc_report *report);
bool output_finish(const struct parcel *parcel, const char *draft);
void output_discard(const char *path);

#endif
