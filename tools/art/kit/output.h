/* Memory and files. The generator can do nothing useful after a failure, so these end it with a
 * message, and the drawing code has no error paths. */
#ifndef ART_KIT_OUTPUT_H
#define ART_KIT_OUTPUT_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

struct path {
    char text[FILENAME_MAX];
};

/* A file that is being put together in memory. */
struct draft {
    FILE *stream;
    char *bytes;
    size_t size;
};

/* Zeroed memory. */
void *allocate(int count, size_t size);

/* FOLDER/NAME.SUFFIX, after making the folder. */
struct path output_path(const char *folder, const char *name, const char *suffix);

/* Pixels are 0xAARRGGBB. */
void output_picture(const char *path, const uint32_t *pixels, int width, int height);

struct recording {
    const float *samples; /* from -1 to 1, with the channels in turn */
    int frames, channels, rate;
    double quality; /* of Ogg Vorbis, from 0 to 1 */
};

/* Ogg Vorbis, or for a path that ends in .wav, ADPCM: a quarter of the size of plain samples. */
void output_sound(const char *path, struct recording sound);

void draft_open(struct draft *draft);

/* Writes the file and frees the draft. */
void draft_save(struct draft *draft, const char *path);

#endif
