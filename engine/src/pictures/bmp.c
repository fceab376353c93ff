#include "pictures/bmp.h"

#include <stdlib.h>
#include <string.h>

#include "pictures/block.h"

/* Offsets of the header's fields. */
enum {
    FILE_LENGTH = 2,
    PIXELS_START = 10,
    INFO_LENGTH = 14,
    WIDTH = 18,
    HEIGHT = 22,
    COMPRESSION = 30,
    HEADER_END = 54,
};
enum { RUNS_OF_BYTES = 1, RUNS_OF_NIBBLES = 2 };
enum { END_OF_ROW, END_OF_PICTURE, JUMP }; /* what may follow a count of zero */
enum { COLOUR_SIZE = 4, COLOURS = 256 };

struct unpacking {
    struct block file;
    size_t at;
    bool has_nibbles, is_from_top;
    size_t width, height, x, y;
    uint8_t palette[COLOURS][COLOUR_SIZE];
    uint8_t *rgba;
};

static uint32_t field(struct block file, size_t offset) {
    file.is_little_endian = true;
    return (uint32_t)number_at(file, offset, sizeof(uint32_t));
}

static bool is_bmp(struct block file) {
    return file.size >= PIXELS_START && has_at(file, 0, "BM", 2);
}

bool bmp_is_cut(const uint8_t *bytes, size_t size) {
    const struct block file = {.bytes = bytes, .size = size};
    return is_bmp(file) && size < field(file, FILE_LENGTH);
}

bool bmp_measure_runs(const uint8_t *bytes, size_t size, int *width, int *height) {
    const struct block file = {.bytes = bytes, .size = size};
    if (size < HEADER_END || !is_bmp(file) || field(file, INFO_LENGTH) < HEADER_END - INFO_LENGTH) {
        return false;
    }
    *width = (int32_t)field(file, WIDTH);
    *height = (int32_t)field(file, HEIGHT);
    uint32_t compression = field(file, COMPRESSION);
    return compression == RUNS_OF_BYTES || compression == RUNS_OF_NIBBLES;
}

static uint8_t next_byte(struct unpacking *self) {
    return (uint8_t)number_at(self->file, self->at++, 1);
}

static void read_palette(struct unpacking *self) {
    self->at = (size_t)INFO_LENGTH + field(self->file, INFO_LENGTH);
    for (int i = 0; i < COLOURS; i++) {
        for (int channel = 2; channel >= 0; channel--) {
            self->palette[i][channel] = next_byte(self);
        }
        self->palette[i][3] = UINT8_MAX;
        self->at++;
    }
}

/* Puts `count` pixels: from one byte over and over, or from as many bytes as they need. */
static void put_pixels(struct unpacking *self, int count, bool repeats, uint8_t byte) {
    size_t row = self->is_from_top ? self->y : self->height - 1 - self->y;
    for (int i = 0; i < count; i++, self->x++) {
        bool is_low_nibble = self->has_nibbles && i % 2 == 1;
        if (!repeats && !is_low_nibble) {
            byte = next_byte(self);
        }
        int index = is_low_nibble ? byte & 0xF : self->has_nibbles ? byte >> 4 : byte;
        if (self->x < self->width) {
            memcpy(self->rgba + (row * self->width + self->x) * COLOUR_SIZE, self->palette[index],
                   COLOUR_SIZE);
        }
    }
}

static void obey_code(struct unpacking *self) {
    size_t start = self->at;
    uint8_t count = next_byte(self);
    uint8_t value = next_byte(self);
    if (count > 0) {
        put_pixels(self, count, true, value);
    } else if (value == END_OF_ROW) {
        self->x = 0;
        self->y++;
    } else if (value == END_OF_PICTURE) {
        self->y = self->height;
    } else if (value == JUMP) {
        self->x += next_byte(self);
        self->y += next_byte(self);
    } else {
        put_pixels(self, value, false, 0);
        self->at += (self->at - start) % 2; /* padded to a whole word */
    }
}

bool bmp_decode_runs(const uint8_t *bytes, size_t size, uint8_t *rgba) {
    const struct block file = {.bytes = bytes, .size = size};
    int32_t height = (int32_t)field(file, HEIGHT);
    struct unpacking self = {.file = file,
                             .has_nibbles = field(file, COMPRESSION) == RUNS_OF_NIBBLES,
                             .is_from_top = height < 0,
                             .width = field(file, WIDTH),
                             .height = (size_t)abs(height),
                             .rgba = rgba};
    read_palette(&self);
    for (size_t i = 0; i < self.width * self.height; i++) { /* for pixels that are jumped over */
        memcpy(rgba + i * COLOUR_SIZE, self.palette[0], COLOUR_SIZE);
    }
    self.at = field(file, PIXELS_START);
    while (self.y < self.height && self.at < size) {
        obey_code(&self);
    }
    bool is_last_row_full = self.y + 1 == self.height && self.x >= self.width;
    return self.at <= size && (self.y >= self.height || is_last_row_full);
}
