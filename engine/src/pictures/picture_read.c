#include <tiltcast/picture.h>

#include <stdlib.h>

#include <tiltcast/files.h>

/* A small PNG can inflate without end, so the decoder's buffers may grow only as far as the picture
 * in hand could need. It takes no context, so this is kept for each thread. */
static _Thread_local struct {
    size_t limit;
    bool refused;
} growth;

static void *grow_block(void *block, size_t size) {
    growth.refused = size > growth.limit;
    return growth.refused ? NULL : realloc(block, size);
}

/* Compiled in, not linked, so that the formats that we do not accept cannot be reached. */
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
/* No picture within the limits needs a block of this size. */
#define MAX_BLOCK ((size_t)2 * TC_MAX_PICTURE_FILE)
#define STBI_MALLOC(size) ((size_t)(size) > MAX_BLOCK ? NULL : calloc(1, size))
#define STBI_REALLOC(block, size) grow_block(block, size)
#define STBI_FREE(block) free(block)
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

static bool read_header(const void *bytes, size_t size, int *width, int *height) {
    if (size > TC_MAX_PICTURE_FILE ||
        !stbi_info_from_memory(bytes, (int)size, width, height, NULL) || *height == INT32_MIN) {
        return false;
    }
    *height = abs(*height); /* negative in a BMP that is stored from the top */
    return *width > 0 && *height > 0;
}

/* The decoder would make up the missing rows. A BMP starts with "BM" and its own length. */
static bool is_cut_bmp(const uint8_t *bytes, size_t size) {
    enum { LENGTH_END = 6 };
    return size >= LENGTH_END && bytes[0] == 'B' && bytes[1] == 'M' &&
           size < (bytes[2] | bytes[3] << 8 | bytes[4] << 16 | (uint32_t)bytes[5] << 24);
}

bool tc_picture_measure(const void *bytes, size_t size, const char *name, tc_picture *picture,
                        tc_report *report) {
    int width = 0;
    int height = 0;
    *picture = (tc_picture){0};
    if (!read_header(bytes, size, &width, &height)) {
        tc_report_add(report, TC_ERROR,
                      "%s: not a PNG, JPEG or BMP picture that can be read (a BMP must be "
                      "uncompressed); save it as a PNG of at most 4096x4096",
                      name);
        return false;
    }
    if (width > TC_MAX_PICTURE_SIDE || height > TC_MAX_PICTURE_SIDE ||
        width * height > TC_MAX_PICTURE_PIXELS) {
        tc_report_add(report, TC_ERROR,
                      "%s: the picture is %dx%d; the limit is %d on a side and as many pixels as "
                      "4096x4096, so scale it down",
                      name, width, height, TC_MAX_PICTURE_SIDE);
        return false;
    }
    if (is_cut_bmp(bytes, size)) {
        tc_report_add(report, TC_ERROR, "%s: the file is cut short; save it again", name);
        return false;
    }
    *picture = (tc_picture){.width = width, .height = height};
    return true;
}

/* A buffer holds the file's data or the inflated rows, and grows by doubling. */
static void limit_growth(const tc_picture *picture, size_t file_size) {
    enum { WIDEST_PIXEL = 8, LEAST_BUFFER = 1 << 16 }; /* bytes */
    size_t rows = WIDEST_PIXEL * (size_t)(picture->width + 1) * (size_t)picture->height;
    growth.limit = 2 * (rows > file_size ? rows : file_size) + LEAST_BUFFER;
    growth.refused = false;
}

bool tc_picture_decode(const void *bytes, size_t size, const char *name, tc_picture *picture,
                       tc_report *report) {
    if (!tc_picture_measure(bytes, size, name, picture, report)) {
        return false;
    }
    limit_growth(picture, size);
    uint8_t *rgba = stbi_load_from_memory(bytes, (int)size, &picture->width, &picture->height, NULL,
                                          STBI_rgb_alpha);
    if (!rgba) {
        tc_report_add(
            report, TC_ERROR, "%s: the picture cannot be decoded (%s); save it again", name,
            growth.refused ? "it holds far more data than its pixels need" : stbi_failure_reason());
        *picture = (tc_picture){0};
        return false;
    }
    picture->pixels = (uint32_t *)(void *)rgba;
    for (int i = 0; i < picture->width * picture->height; i++, rgba += STBI_rgb_alpha) {
        picture->pixels[i] = (uint32_t)rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    }
    return true;
}

bool tc_picture_load(const char *path, tc_picture *picture, tc_report *report) {
    size_t size = 0;
    char *bytes = tc_file_read(path, TC_MAX_PICTURE_FILE, &size, report);
    *picture = (tc_picture){0};
    bool loaded = bytes && tc_picture_decode(bytes, size, path, picture, report);
    free(bytes);
    return loaded;
}

void tc_picture_free(tc_picture *picture) {
    free(picture->pixels);
    *picture = (tc_picture){0};
}
