/* The files that a map names: in memory, or on disk beside the file that names them. */
#ifndef MAP_SOURCES_H
#define MAP_SOURCES_H

#include <tiltcast/picture.h>

#include "map/loader.h"

/* A picture that is measured at once, and decoded only if it is used. */
struct picture_file {
    const char *path;
    char *bytes; /* until it is decoded */
    size_t size;
    tc_picture picture; /* 0 wide if it is bad */
};

void sources_open(struct loader *loader, const tc_load_options *options);
void sources_close(struct loader *loader);

/* Lists a file among those to watch for changes. */
void sources_note(struct loader *loader, const char *path);

/* The path, to free with free(), of the file that `name` means in the document of `place`. */
char *sources_locate(struct loader *loader, const tc_json *place, const char *name);

/* A file's bytes, to free with free(). Null after adding an error to `report`. */
char *sources_read(struct loader *loader, const char *path, size_t limit, size_t *size,
                   tc_report *report);

/* Moves the messages about a file to the place that names it, and clears `report`. */
void sources_blame(const tc_json *place, tc_report *report);

/* Measures the picture whose path is `json`. Null after adding an error. */
struct picture_file *sources_open_picture(struct loader *loader, const tc_json *json);

/* Null after adding an error. */
const tc_picture *sources_decode(struct loader *loader, struct picture_file *file,
                                 const tc_json *place);

/* Counts pixels against the level's limit. False once past it, the first time with an error. */
bool sources_count_pixels(struct loader *loader, const tc_json *place, int pixels);

#endif
