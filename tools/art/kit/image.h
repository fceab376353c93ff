/* A picture being made. Channels run from 0 to 1. */
#ifndef ART_KIT_IMAGE_H
#define ART_KIT_IMAGE_H

#include <stdbool.h>
#include <stdint.h>

#include <cglm/struct.h>

struct pixel {
    vec3s colour;
    bool solid; /* false leaves a hole */
};

struct image {
    int width, height;
    struct pixel *pixels;
};

vec3s rgb(uint32_t hex);

/* A new image is all hole. */
struct image image_create(int width, int height);

/* Places outside the image wrap round. */
struct pixel *image_at(struct image image, int x, int y);

/* Does nothing outside the image. */
void image_plot(struct image image, int x, int y, vec3s colour);

/* Copies the solid pixels of `part`, and frees it. */
void image_paste(struct image image, struct image part, int left, int top);

/* Fills the holes that touch solid pixels. */
void image_outline(struct image image, uint32_t colour);

/* Writes FOLDER/NAME.png and frees the image. */
void image_save(struct image image, const char *folder, const char *name);

#endif
