/* A software Jaguar Object Processor: for each scanline it walks a list of objects and paints
 * them into that line, later over earlier. A list is never written to, so it can be shown again.
 * Zero in a field means its default. */
#ifndef TILTCAST_OBJECT_PROCESSOR_H
#define TILTCAST_OBJECT_PROCESSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TC_SCALE_ONE = 1 << 16, /* scales are 16.16 fixed point */
    TC_SPARE_STEPS = 256, /* a walk ends after visiting this many objects more than the list has */
};

typedef enum tc_object_type {
    TC_OBJECT_BITMAP,
    TC_OBJECT_SCALED_BITMAP,
    TC_OBJECT_INTERRUPT, /* the chip's GPU object */
    TC_OBJECT_BRANCH,
    TC_OBJECT_STOP,
} tc_object_type;

typedef enum tc_bitmap_flag {
    /* Skips pixels whose stored value is 0, before any palette. In 32 bits all four bytes count,
     * so 0xFF000000 is black. */
    TC_BITMAP_TRANS = 1,
    /* Paints leftwards: the first pixel is still at x. */
    TC_BITMAP_REFLECT = 2,
    /* Adds to the line: red, green and blue are each a signed byte, and the sums stop at 0 and
     * 255. 0x404040 brightens by 64 and 0xC0C0C0 dims by 64. */
    TC_BITMAP_RMW = 4,
} tc_bitmap_flag;

/* A bitmap with no pixels, a depth that is not listed, or no palette where it needs one, paints
 * nothing. */
typedef struct tc_bitmap {
    const void *pixels;
    ptrdiff_t stride;  /* bytes from one row to the next; 0 repeats the first row */
    int x, y;          /* of the first pixel, in the frame; may be outside it */
    int width, height; /* in stored pixels */
    /* Bits a pixel. 1, 2, 4 and 8 index the palette, with the leftmost pixel in a byte's top bits.
     * 16 is a uint16_t of red (5 bits), blue (5) and green (6). 32 is a uint32_t, 0xAARRGGBB, whose
     * alpha is not blended. */
    int depth;
    unsigned flags; /* tc_bitmap_flag */
    /* 0xRRGGBB, as far as the depth and offset reach; default: the list's. */
    const uint32_t *palette;
    uint8_t palette_offset; /* the entry is this with its low `depth` bits replaced by the pixel */
    /* Scaled bitmaps only: frame pixels to a stored pixel; default TC_SCALE_ONE. The first n stored
     * pixels cover floor(n * scale / TC_SCALE_ONE), so one pixel can fill any rectangle. */
    uint32_t scale_x, scale_y;
} tc_bitmap;

typedef enum tc_condition {
    TC_BRANCH_ALWAYS,
    TC_BRANCH_ON_LINE,     /* the scanline is `line` */
    TC_BRANCH_ABOVE_LINE,  /* its number is less */
    TC_BRANCH_BELOW_LINE,  /* its number is greater */
    TC_BRANCH_FLAG,        /* a handler has set the flag on this walk */
    TC_BRANCH_SECOND_HALF, /* see tc_object_list.second_half */
} tc_condition;

typedef struct tc_branch {
    tc_condition condition;
    int line;
} tc_branch;

struct tc_object;

/* What a handler sees of the walk that it has halted. */
typedef struct tc_scanline {
    int line;
    uint32_t *pixels; /* the line so far, from x = 0; null in a list of flat objects */
    int left, right;  /* the handler may read and write pixels from `left` up to `right` */
    int thread;       /* from 0; no two handlers run at once with the same number */
    bool flag;        /* for TC_BRANCH_FLAG; false when a walk starts */
    /* A copy of the object that comes next (a stop, if none does). Changes last for this visit. */
    struct tc_object *next;
} tc_scanline;

/* Lines are drawn in any order and on several threads at once. A handler's line has the next object
 * painted before its thread turns to another line. */
typedef void tc_interrupt_handler(tc_scanline *scanline, void *data);

typedef struct tc_interrupt {
    tc_interrupt_handler *handler;
    void *data;
} tc_interrupt;

typedef struct tc_object {
    tc_object_type type;
    /* How many objects to skip after this one: 0 goes on to the next, and -1 comes back here. A
     * branch follows it only if its condition holds. Leaving the list ends the walk. */
    int link;
    union {
        tc_bitmap bitmap; /* of either type */
        tc_interrupt interrupt;
        tc_branch branch;
    };
} tc_object;

typedef struct tc_object_list {
    const tc_object *objects;
    int count;
    const uint32_t *palette; /* for bitmaps that have none of their own */
    /* If above 0, each line is walked twice: for the pixels left of this x, then for the rest. */
    int second_half;
} tc_object_list;

/* Paints a list over what is in rows of 0xFFRRGGBB pixels that start `pitch` pixels apart. It runs
 * on the calling thread and allocates nothing. For a list over a level, see tc_frame. */
void tc_object_list_draw(const tc_object_list *list, uint32_t *pixels, int width, int height,
                         int pitch);

#ifdef __cplusplus
}
#endif

#endif
