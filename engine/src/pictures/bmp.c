#include "pictures/bmp.h"

#include <stdlib.h>
#include <string.h>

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
    const uint8_t *bytes;
    size_t size, at;
    bool has_nibbles, is_from_top;
    size_t width, height, x, y;
    uint8_t palette[COLOURS][COLOUR_SIZE];
    uint8_t *rgba;
};

static uint32_t field(const uint8_t *bytes, int offset) {
    bytes += offset;
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool is_bmp(const uint8_t *bytes, size_t size) {
    return size >= PIXELS_START && memcmp(bytes, "BM", 2) == 0;
}

bool bmp_is_cut(const uint8_t *bytes, size_t size) {
    return is_bmp(bytes, size) && size < field(bytes, FILE_LENGTH);
}

bool bmp_measure_runs(const uint8_t *bytes, size_t size, int *width, int *height) {
    if (size < HEADER_END || !is_bmp(bytes, size) ||
        field(bytes, INFO_LENGTH) < HEADER_END - INFO_LENGTH) {
        return false;
    }
    *width = (int32_t)field(bytes, WIDTH);
    *height = (int32_t)field(bytes, HEIGHT);
    uint32_t compression = field(bytes, COMPRESSION);
    return compression == RUNS_OF_BYTES || compression == RUNS_OF_NIBBLES;
}

static uint8_t next_byte(struct unpacking *self) {
    size_t at = self->at++;
    return at < self->size ? self->bytes[at] : 0;
}

static void read_palette(struct unpacking *self) {
    self->at = (size_t)INFO_LENGTH + field(self->bytes, INFO_LENGTH);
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
    int32_t height = (int32_t)field(bytes, HEIGHT);
    struct unpacking self = {.bytes = bytes,
                             .size = size,
                             .has_nibbles = field(bytes, COMPRESSION) == RUNS_OF_NIBBLES,
                             .is_from_top = height < 0,
                             .width = field(bytes, WIDTH),
                             .height = (size_t)abs(height),
                             .rgba = rgba};
    read_palette(&self);
    for (size_t i = 0; i < self.width * self.height; i++) { /* for pixels that are jumped over */
        memcpy(rgba + i * COLOUR_SIZE, self.palette[0], COLOUR_SIZE);
    }
    self.at = field(bytes, PIXELS_START);
    while (self.y < self.height && self.at < size) {
        obey_code(&self);
    }
    bool is_last_row_full = self.y + 1 == self.height && self.x >= self.width;
    return self.at <= size && (self.y >= self.height || is_last_row_full);
}
