#include <tiltcast/picture.h>

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "base/colour.h"
#include "pictures/bmp.h"
#include "pictures/deep.h"
#include "pictures/exif.h"
#include "pictures/jpeg.h"
#include "pictures/png.h"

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
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
/* No picture within the limits needs a block of this size. */
#define MAX_BLOCK ((size_t)9 * TC_MAX_PHOTO_PIXELS)
#define STBI_MALLOC(size) ((size_t)(size) > MAX_BLOCK ? NULL : calloc(1, size))
#define STBI_REALLOC(block, size) grow_block(block, size)
#define STBI_FREE(block) free(block)
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

/* TGA has no signature. These are the offset and the bits of its header's last byte. */
enum { TGA_DESCRIPTOR = 17, TGA_ALPHA_DEPTH = 0xF, TGA_FROM_RIGHT = 0x10 };

struct file {
    const uint8_t *bytes;
    size_t size;
    size_t read; /* bytes that the decoder has taken */
    bool is_cut; /* it needed more than there are */
};

static bool has_at(const struct file *file, size_t offset, const char *text) {
    return offset + strlen(text) <= file->size &&
           memcmp(file->bytes + offset, text, strlen(text)) == 0;
}

/* Of a file whose header was read: only a TGA says here whether it has a palette, with 0 or 1. */
static bool is_tga(const struct file *file) {
    return file->bytes[1] <= 1;
}

static const char *name_foreign_format(const struct file *file) {
    static const struct {
        size_t offset;
        const char *signature, *name;
    } formats[] = {
        {8, "WEBP", "a WebP picture"},
        {0, "II*", "a TIFF or a camera's raw picture"},
        {0, "MM", "a TIFF or a camera's raw picture"},
        {4, "ftypavi", "an AVIF picture"},
        {4, "ftyphe", "a HEIC picture"},
        {4, "ftypmif", "a HEIF picture"},
        {4, "ftyp", "a video"},
        {0, "\xFF\x0A", "a JPEG XL picture"},
        {4, "JXL ", "a JPEG XL picture"},
        {4, "jP  ", "a JPEG 2000 picture"},
        {0, "8BPS", "a Photoshop document"},
        {0, "gimp xcf", "a GIMP document"},
        {38, "application/x-krita", "a Krita document"},
        {4, "\xE0\xA5", "an Aseprite document"},
        {0, "DDS ", "a DDS texture"},
        {1, "KTX ", "a KTX texture"},
        {0, "v/1\x01", "an OpenEXR picture"},
        {0, "#?RADIANCE", "a Radiance HDR picture"},
        {0, "qoif", "a QOI picture"},
        {0, "\x0A\x05\x01", "a PCX picture"},
        {8, "ILBM", "an IFF picture"},
        {0, "P6", "a Netpbm picture"},
        {0, "P5", "a Netpbm picture"},
        {0, "%PDF", "a PDF document"},
        {0, "<svg", "an SVG drawing"},
        {0, "<?xml", "an SVG drawing or other XML"},
    };
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (has_at(file, formats[i].offset, formats[i].signature)) {
            return formats[i].name;
        }
    }
    return NULL;
}

static void refuse_format(const struct file *file, const char *name, tc_report *report) {
    const char *format = name_foreign_format(file);
    if (format) {
        tc_report_add(report, TC_ERROR,
                      "%s: this is %s, which Tiltcast does not read; export it as a PNG or JPEG",
                      name, format);
    } else if (has_at(file, 0, "version https://git-lfs")) {
        tc_report_add(report, TC_ERROR,
                      "%s: this is a Git LFS pointer, not the picture; run git lfs pull", name);
    } else {
        tc_report_add(report, TC_ERROR,
                      "%s: not a PNG, JPEG, GIF, TGA or BMP picture that can be read; save it as "
                      "a PNG of at most %d megapixels",
                      name, TC_MAX_PHOTO_PIXELS / 1000000);
    }
}

/* The size as it is stored. No format has a shorter header than TGA. */
static bool read_header(const struct file *file, int *width, int *height) {
    if (file->size <= TGA_DESCRIPTOR || file->size > TC_MAX_PICTURE_FILE ||
        jpeg_has_overfull_table(file->bytes, file->size) ||
        !(bmp_measure_runs(file->bytes, file->size, width, height) ||
          stbi_info_from_memory(file->bytes, (int)file->size, width, height, NULL)) ||
        *height == INT32_MIN) {
        return false;
    }
    *height = abs(*height); /* negative in a BMP that is stored from the top */
    return *width > 0 && *height > 0;
}

static struct orientation orientation_of(const struct file *file) {
    if (is_tga(file)) {
        return (struct orientation){.mirrors_x = file->bytes[TGA_DESCRIPTOR] & TGA_FROM_RIGHT};
    }
    return exif_orientation(file->bytes, file->size);
}

bool tc_picture_measure(const void *bytes, size_t size, const char *name, tc_picture *picture,
                        tc_report *report) {
    const struct file file = {.bytes = bytes, .size = size};
    int width = 0;
    int height = 0;
    *picture = (tc_picture){0};
    if (!read_header(&file, &width, &height)) {
        refuse_format(&file, name, report);
        return false;
    }
    if (width > TC_MAX_PHOTO_SIDE || height > TC_MAX_PHOTO_SIDE ||
        width * height > TC_MAX_PHOTO_PIXELS) {
        tc_report_add(report, TC_ERROR,
                      "%s: the picture is %dx%d; the limit is %d on a side and %d megapixels, so "
                      "scale it down",
                      name, width, height, TC_MAX_PHOTO_SIDE, TC_MAX_PHOTO_PIXELS / 1000000);
        return false;
    }
    if (bmp_is_cut(bytes, size)) { /* the decoder would make up the missing rows */
        tc_report_add(report, TC_ERROR, "%s: the file is cut short; save it again", name);
        return false;
    }
    bool swaps = orientation_of(&file).swaps_axes;
    *picture = (tc_picture){.width = swaps ? height : width, .height = swaps ? width : height};
    return true;
}

/* A buffer holds the file's data or the inflated rows, and grows by doubling. */
static void limit_growth(const tc_picture *picture, size_t file_size) {
    enum { WIDEST_PIXEL = 8, LEAST_BUFFER = 1 << 16 }; /* bytes */
    uint64_t rows = WIDEST_PIXEL * (uint64_t)(picture->width + 1) * (uint64_t)(picture->height + 1);
    uint64_t limit = 2 * (rows > file_size ? rows : file_size) + LEAST_BUFFER;
    growth.limit = limit < MAX_BLOCK ? (size_t)limit : MAX_BLOCK;
    growth.refused = false;
}

/* The decoder asks to fill its buffer when it needs one more byte. Otherwise it needs them all. */
static int give_bytes(void *context, char *bytes, int wanted) {
    struct file *file = context;
    size_t left = file->size - file->read;
    int count = (size_t)wanted < left ? wanted : (int)left;
    bool fills_buffer = wanted == sizeof((stbi__context *)NULL)->buffer_start;
    file->is_cut |= fills_buffer ? count == 0 : count < wanted;
    memcpy(bytes, file->bytes + file->read, (size_t)count);
    file->read += (size_t)count;
    return count;
}

static void skip_bytes(void *context, int count) {
    struct file *file = context;
    file->read = (size_t)count < file->size - file->read ? file->read + (size_t)count : file->size;
}

static int is_at_end(void *context) {
    const struct file *file = context;
    return file->read == file->size;
}

/* Greys of 16 bits if it `is_deep`, and otherwise RGBA bytes. */
static void *decode_whole(const struct file *file, bool is_deep, int *width, int *height) {
    uint8_t *mended = png_hide_empty_start(file->bytes, file->size);
    const uint8_t *bytes = mended ? mended : file->bytes;
    void *pixels = NULL;
    if (is_deep) {
        pixels = stbi_load_16_from_memory(bytes, (int)file->size, width, height, NULL, STBI_grey);
    } else {
        pixels = stbi_load_from_memory(bytes, (int)file->size, width, height, NULL, STBI_rgb_alpha);
    }
    free(mended);
    return pixels;
}

/* RGBA bytes as they are stored, or null. For a GIF or TGA that is cut short the decoder makes up
 * the rest, so those are fed to it piece by piece. */
static uint8_t *decode_rgba(struct file *file, const tc_picture *measured) {
    static const stbi_io_callbacks feed = {give_bytes, skip_bytes, is_at_end};
    int width = 0;
    int height = 0;
    uint8_t *rgba = NULL;
    limit_growth(measured, file->size);
    if (bmp_measure_runs(file->bytes, file->size, &width, &height)) {
        rgba = malloc((size_t)measured->width * (size_t)measured->height * STBI_rgb_alpha);
        file->is_cut = rgba && !bmp_decode_runs(file->bytes, file->size, rgba);
    } else if (is_tga(file) || has_at(file, 0, "GIF")) {
        rgba = stbi_load_from_callbacks(&feed, file, &width, &height, NULL, STBI_rgb_alpha);
    } else {
        rgba = decode_whole(file, false, &width, &height);
    }
    if (file->is_cut ||
        llabs((long long)width * height) != (long long)measured->width * measured->height) {
        free(rgba);
        return NULL;
    }
    return rgba;
}

static const char *cause_of_failure(const struct file *file) {
    if (file->is_cut) {
        return "the file is cut short";
    }
    if (growth.refused) {
        return "it holds far more data than its pixels need";
    }
    return stbi_failure_reason() ? stbi_failure_reason() : "out of memory";
}

/* Many programs write a TGA of 32 bits that declares no alpha, and leave the spare byte zero. */
static uint32_t *to_pixels(const struct file *file, uint8_t *rgba, int count) {
    uint32_t *pixels = (uint32_t *)(void *)rgba;
    uint32_t bits_seen = 0;
    for (int i = 0; i < count; i++, rgba += STBI_rgb_alpha) {
        pixels[i] = (uint32_t)rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
        bits_seen |= pixels[i];
    }
    if (!(bits_seen & OPAQUE_ALPHA) && is_tga(file) &&
        !(file->bytes[TGA_DESCRIPTOR] & TGA_ALPHA_DEPTH)) {
        for (int i = 0; i < count; i++) {
            pixels[i] |= OPAQUE_ALPHA;
        }
    }
    return pixels;
}

/* Takes `stored`, and gives the pixels of a picture of the size `shown`, or null. It goes by bands
 * of columns, so that with the axes swapped the rows that it reads stay in the cache. */
static uint32_t *orient(uint32_t *stored, const tc_picture *shown, struct orientation turn) {
    enum { BAND = 64 };
    if (!turn.mirrors_x && !turn.mirrors_y && !turn.swaps_axes) {
        return stored;
    }
    int width = turn.swaps_axes ? shown->height : shown->width;
    int height = turn.swaps_axes ? shown->width : shown->height;
    int first = (turn.mirrors_x ? width - 1 : 0) + (turn.mirrors_y ? height - 1 : 0) * width;
    int along = turn.mirrors_x ? -1 : 1;
    int across = turn.mirrors_y ? -width : width;
    int x_step = turn.swaps_axes ? across : along;
    int y_step = turn.swaps_axes ? along : across;
    uint32_t *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    for (int left = 0; pixels && left < shown->width; left += BAND) {
        for (int y = 0; y < shown->height; y++) {
            for (int x = left; x < left + BAND && x < shown->width; x++) {
                pixels[y * shown->width + x] = stored[first + x * x_step + y * y_step];
            }
        }
    }
    free(stored);
    return pixels;
}

static bool run_out_of_memory(tc_picture *picture, const char *name, tc_report *report) {
    tc_report_add(report, TC_ERROR, "%s: out of memory; scale the picture down", name);
    tc_picture_free(picture);
    return false;
}

bool tc_picture_decode(const void *bytes, size_t size, const char *name, tc_picture *picture,
                       tc_report *report) {
    if (!tc_picture_measure(bytes, size, name, picture, report)) {
        return false;
    }
    struct file file = {.bytes = bytes, .size = size};
    uint8_t *rgba = decode_rgba(&file, picture);
    if (!rgba) {
        tc_report_add(report, TC_ERROR, "%s: the picture cannot be decoded (%s); save it again",
                      name, cause_of_failure(&file));
        *picture = (tc_picture){0};
        return false;
    }
    uint32_t *stored = to_pixels(&file, rgba, picture->width * picture->height);
    picture->pixels = orient(stored, picture, orientation_of(&file));
    return picture->pixels || run_out_of_memory(picture, name, report);
}

bool picture_decode_deep(const void *bytes, size_t size, const char *name, tc_picture *picture,
                         tc_report *report) {
    bool is_decoded = tc_picture_decode(bytes, size, name, picture, report);
    if (!is_decoded || !stbi_is_16_bit_from_memory(bytes, (int)size)) {
        return is_decoded;
    }
    const struct file file = {.bytes = bytes, .size = size};
    int width = 0;
    int height = 0;
    uint16_t *greys = decode_whole(&file, true, &width, &height);
    if (!greys) {
        return run_out_of_memory(picture, name, report);
    }
    for (int i = 0; i < picture->width * picture->height; i++) {
        picture->pixels[i] = OPAQUE_ALPHA | (greys[i] & 0xFF00U) << 8 | greys[i];
    }
    free(greys);
    picture->pixels = orient(picture->pixels, picture, orientation_of(&file));
    return picture->pixels || run_out_of_memory(picture, name, report);
}

bool tc_picture_load(const char *path, tc_picture *picture, tc_report *report) {
    size_t size = 0;
    char *bytes = tc_file_read(path, TC_MAX_PICTURE_FILE, &size, report);
    *picture = (tc_picture){0};
    bool decoded = bytes && tc_picture_decode(bytes, size, path, picture, report);
    free(bytes);
    if (!decoded) {
        return false;
    }
    tc_picture fit = tc_picture_fit(picture, TC_MAX_PICTURE_PIXELS);
    return tc_picture_shrink(picture, fit.width, fit.height) ||
           run_out_of_memory(picture, path, report);
}

void tc_picture_free(tc_picture *picture) {
    free(picture->pixels);
    *picture = (tc_picture){0};
}
