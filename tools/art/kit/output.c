#include "kit/output.h"

#include <stdlib.h>
#include <string.h>

#include <sndfile.h>
#include <tiltcast/files.h>
#include <tiltcast/picture.h>

static void require(bool succeeded, const tc_report *report) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", report ? tc_report_first_error(report) : "out of memory");
        exit(EXIT_FAILURE);
    }
}

void *allocate(int count, size_t size) {
    void *memory = calloc((size_t)count, size);
    require(memory, NULL);
    return memory;
}

struct path output_path(const char *folder, const char *name, const char *suffix) {
    tc_report report = {0};
    require(tc_folder_create(folder, &report), &report);
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s.%s", folder, name, suffix);
    return path;
}

void output_picture(const char *path, const uint32_t *pixels, int width, int height) {
    tc_report report = {0};
    tc_picture picture = {width, height, (uint32_t *)pixels};
    require(tc_picture_save_png(&picture, path, &report), &report);
}

/* The Vorbis encoder keeps what it is given on the stack, so it gets a little at a time. */
static bool write_frames(SNDFILE *file, struct recording sound) {
    enum { BLOCK = 4096 };
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &sound.quality, sizeof sound.quality);
    for (int done = 0; done < sound.frames; done += BLOCK) {
        int count = sound.frames - done < BLOCK ? sound.frames - done : BLOCK;
        if (sf_writef_float(file, &sound.samples[done * sound.channels], count) != count) {
            return false;
        }
    }
    return true;
}

void output_sound(const char *path, struct recording sound) {
    bool is_wave = strcmp(strrchr(path, '.'), ".wav") == 0;
    SF_INFO info = {.samplerate = sound.rate,
                    .channels = sound.channels,
                    .format = is_wave ? SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM
                                      : SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    tc_report report = {0};
    if (!file || !write_frames(file, sound)) {
        tc_report_add(&report, TC_ERROR, "%s: %s", path, sf_strerror(file));
    }
    require(report.error_count == 0, &report);
    sf_close(file);
}

void draft_open(struct draft *draft) {
    draft->stream = open_memstream(&draft->bytes, &draft->size);
    require(draft->stream, NULL);
}

void draft_save(struct draft *draft, const char *path) {
    tc_report report = {0};
    require(fclose(draft->stream) == 0, NULL);
    require(tc_file_write(path, draft->bytes, draft->size, &report), &report);
    free(draft->bytes);
}
