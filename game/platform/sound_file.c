#include "platform/sound_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <SDL.h>
#include <sndfile.h>
#include <tiltcast/files.h>

enum {
    MIN_RATE = 4000,
    MAX_RATE = 384000,
    MAX_CHANNELS = 8,
    CLIP_MAX_SECONDS = 180,
    STREAM_MAX_SECONDS = 3600,
    CHUNKS_A_SECOND = 10, /* at most */
    SEAM_RATE = 200,      /* a jump at a loop's seam dies away in 1 / this seconds */
};

static const float LOUDEST_SAMPLE = 4; /* files of floats may hold anything */
static const float SEAM_MARGIN = 2;    /* times the sharpest bend before it, a seam is a jump */

/* ---- The decoder. On Windows libsndfile would lock a file that it opened itself. ---- */

typedef struct decoder {
    FILE *bytes;
    sf_count_t size;
    SNDFILE *file;
    SF_INFO info;
    bool is_unfinished; /* a WAV file that claims to be empty */
    float *chunk;
    int chunk_frames;
} decoder;

static sf_count_t bytes_length(void *source) {
    return ((decoder *)source)->size;
}

static sf_count_t bytes_seek(sf_count_t offset, int whence, void *source) {
    FILE *bytes = ((decoder *)source)->bytes;
    return fseeko(bytes, offset, whence) == 0 ? ftello(bytes) : -1;
}

static sf_count_t bytes_tell(void *source) {
    return ftello(((decoder *)source)->bytes);
}

/* Some programs that write to a pipe give a WAV file's data the length 0. libsndfile then reads to
 * the end only if the length of the whole is 8, as it leaves that in its own unfinished files. */
static sf_count_t bytes_read(void *into, sf_count_t count, void *data) {
    static const uint8_t UNFINISHED[] = {'R', 'I', 'F', 'F', 8, 0, 0, 0};
    const decoder *source = data;
    sf_count_t at = source->is_unfinished ? bytes_tell(data) : SF_COUNT_MAX;
    size_t size = fread(into, 1, (size_t)count, source->bytes);
    if (at >= 0 && at < (sf_count_t)sizeof UNFINISHED) {
        memcpy(into, UNFINISHED + at, SDL_min(size, sizeof UNFINISHED - (size_t)at));
    }
    return (sf_count_t)size;
}

static void decoder_close(decoder *source) {
    if (source->file) {
        sf_close(source->file);
    }
    if (source->bytes) {
        (void)fclose(source->bytes);
    }
    free(source->chunk);
}

/* SDL's resampler forgets the fraction of a sample at the end of each piece that it is given, so a
 * chunk is a whole number of samples at both rates. */
static int chunk_frames_at(int rate) {
    int divisor = rate;
    for (int rest = AUDIO_RATE; rest > 0;) {
        int next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    int period = rate / divisor;
    return (rate / CHUNKS_A_SECOND + period - 1) / period * period;
}

static bool open_file(decoder *source, const char *path, tc_report *report) {
    SF_VIRTUAL_IO access = {bytes_length, bytes_seek, bytes_read, NULL, bytes_tell};
    tc_file_info stamp = tc_file_describe(path);
    source->bytes = stamp.is_stream || stamp.is_folder ? NULL : tc_file_open(path);
    source->size = (sf_count_t)stamp.size;
    if (!source->bytes) {
        tc_report_add(report, TC_ERROR, "%s: %s", path,
                      stamp.exists ? "cannot be read as a file" : "there is no such file");
        return false;
    }
    source->file = sf_open_virtual(&access, SFM_READ, &source->info, source);
    int type = source->info.format & SF_FORMAT_TYPEMASK;
    if (source->file && source->info.frames == 0 &&
        (type == SF_FORMAT_WAV || type == SF_FORMAT_WAVEX)) {
        sf_close(source->file);
        source->is_unfinished = true;
        source->info = (SF_INFO){0};
        bytes_seek(0, SEEK_SET, source);
        source->file = sf_open_virtual(&access, SFM_READ, &source->info, source);
    }
    if (!source->file) {
        tc_report_add(report, TC_ERROR,
                      "%s: cannot be played; save it as WAV, Ogg Vorbis, MP3 or FLAC (%s)", path,
                      sf_strerror(NULL));
    }
    return source->file != NULL;
}

/* Close it either way. */
static bool decoder_open(decoder *source, const char *path, tc_report *report) {
    *source = (decoder){0};
    if (!open_file(source, path, report)) {
        return false;
    }
    const SF_INFO *info = &source->info;
    if (info->samplerate < MIN_RATE || info->samplerate > MAX_RATE ||
        info->channels > MAX_CHANNELS) {
        tc_report_add(report, TC_ERROR, "%s: a sound has up to %d channels, at %d to %d Hz", path,
                      MAX_CHANNELS, MIN_RATE, MAX_RATE);
        return false;
    }
    source->chunk_frames = chunk_frames_at(info->samplerate);
    source->chunk = malloc((size_t)source->chunk_frames * info->channels * sizeof *source->chunk);
    if (!source->chunk) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", path);
    }
    return source->chunk != NULL;
}

/* Fills the chunk from a frame on, or as far as the file goes. Returns how many it read. */
static int decoder_read(decoder *source, int first) {
    float *samples = source->chunk + (ptrdiff_t)first * source->info.channels;
    sf_count_t count = sf_readf_float(source->file, samples, source->chunk_frames - first);
    for (sf_count_t i = 0; i < count * source->info.channels; i++) {
        samples[i] = fabsf(samples[i]) <= LOUDEST_SAMPLE ? samples[i] : 0;
    }
    return count > 0 ? (int)count : 0;
}

static bool is_of_fit_length(const decoder *source, sf_count_t frames, int most_seconds,
                             const char *path, tc_report *report) {
    bool is_too_long = frames > (sf_count_t)most_seconds * source->info.samplerate;
    if (is_too_long) {
        tc_report_add(report, TC_ERROR,
                      "%s: too long: a sound lasts up to %d seconds, and music or a loop %d", path,
                      CLIP_MAX_SECONDS, STREAM_MAX_SECONDS);
    } else if (frames == 0) {
        tc_report_add(report, TC_ERROR, "%s: it holds no sound; save it again", path);
    }
    return frames > 0 && !is_too_long;
}

static SDL_AudioStream *converter_for(const decoder *source, SDL_AudioFormat format, int channels,
                                      const char *path, tc_report *report) {
    SDL_AudioStream *converter =
        SDL_NewAudioStream(AUDIO_F32SYS, (Uint8)source->info.channels, source->info.samplerate,
                           format, (Uint8)channels, AUDIO_RATE);
    if (!converter) {
        tc_report_add(report, TC_ERROR, "%s: cannot be played: %s", path, SDL_GetError());
    }
    return converter;
}

/* The chunk is made up with silence. */
static bool convert_chunk(decoder *source, int frames, SDL_AudioStream *converter) {
    int frame_bytes = source->info.channels * (int)sizeof *source->chunk;
    memset((char *)source->chunk + (ptrdiff_t)frames * frame_bytes, 0,
           (size_t)(source->chunk_frames - frames) * frame_bytes);
    return SDL_AudioStreamPut(converter, source->chunk, source->chunk_frames * frame_bytes) == 0;
}

/* Counts a file's frames by reading them, as a header may not know. Stops past a limit. */
static sf_count_t read_through(decoder *source, int most_seconds, SDL_AudioStream *converter) {
    sf_count_t frames = 0;
    for (int count = source->chunk_frames;
         count == source->chunk_frames &&
         frames <= (sf_count_t)most_seconds * source->info.samplerate;
         frames += count) {
        count = decoder_read(source, 0);
        if (converter) {
            convert_chunk(source, count, converter);
        }
    }
    return frames;
}

/* ---- Clips ---- */

static audio_clip take_clip(decoder *source, sf_count_t frames, SDL_AudioStream *converter) {
    convert_chunk(source, 0, converter); /* pushes out what the resampler holds back */
    convert_chunk(source, 0, converter);
    int length =
        (int)((frames * AUDIO_RATE + source->info.samplerate - 1) / source->info.samplerate);
    int16_t *samples = calloc((size_t)length, sizeof *samples);
    if (samples) {
        SDL_AudioStreamGet(converter, samples, length * (int)sizeof *samples);
    }
    return (audio_clip){samples, samples ? length : 0};
}

audio_clip audio_clip_load(const char *path, tc_report *report) {
    decoder source;
    audio_clip clip = {0};
    SDL_AudioStream *converter = decoder_open(&source, path, report)
                                     ? converter_for(&source, AUDIO_S16SYS, 1, path, report)
                                     : NULL;
    if (converter) {
        sf_count_t frames = read_through(&source, CLIP_MAX_SECONDS, converter);
        if (is_of_fit_length(&source, frames, CLIP_MAX_SECONDS, path, report)) {
            clip = take_clip(&source, frames, converter);
        }
        SDL_FreeAudioStream(converter);
    }
    decoder_close(&source);
    return clip;
}

/* ---- Streams ---- */

/* Where the end of a file does not meet its beginning, the beginning is shifted to meet it, and
 * eased back. A file that was made to loop is left as it is. */
typedef struct seam {
    float last;     /* sample */
    float slope;    /* the step up to it */
    float sharpest; /* of the bends just before it */
    float shift;
} seam;

struct audio_stream {
    decoder source;
    SDL_AudioStream *converter;
    seam seams[MAX_CHANNELS];
};

static void mend(seam *join, float *sample, bool is_first, float decay) {
    float expected = join->last + join->slope;
    float jump = expected - *sample;
    if (is_first) {
        join->shift = fabsf(jump) > SEAM_MARGIN * join->sharpest ? jump : 0;
    }
    *sample += join->shift;
    join->shift = fabsf(join->shift) > 1.0F / INT16_MAX ? join->shift * decay : 0;
    join->sharpest = SDL_max(join->sharpest * decay, 1.0F / INT16_MAX);
    join->sharpest = SDL_max(join->sharpest, fabsf(*sample - expected));
    join->slope = *sample - join->last;
    join->last = *sample;
}

static void mend_seams(audio_stream *stream, int first, int count, bool has_gone_round) {
    int channels = stream->source.info.channels;
    float decay = 1 - (float)SEAM_RATE / (float)stream->source.info.samplerate;
    for (int i = first * channels; i < (first + count) * channels; i++) {
        mend(&stream->seams[i % channels], &stream->source.chunk[i],
             has_gone_round && i / channels == first, decay);
    }
}

/* False if the file gives nothing. */
static bool refill(audio_stream *stream) {
    decoder *source = &stream->source;
    for (int filled = 0; filled < source->chunk_frames;) {
        int count = decoder_read(source, filled);
        bool goes_round = count == 0;
        if (goes_round && sf_seek(source->file, 0, SEEK_SET) == 0) {
            count = decoder_read(source, filled);
        }
        if (count == 0) {
            return false;
        }
        mend_seams(stream, filled, count, goes_round);
        filled += count;
    }
    return convert_chunk(source, source->chunk_frames, stream->converter);
}

audio_stream *audio_stream_open(const char *path, tc_report *report) {
    audio_stream *stream = calloc(1, sizeof *stream);
    if (!stream) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", path);
        return NULL;
    }
    stream->converter = decoder_open(&stream->source, path, report)
                            ? converter_for(&stream->source, AUDIO_F32SYS, 2, path, report)
                            : NULL;
    if (!stream->converter ||
        !is_of_fit_length(&stream->source, refill(stream), STREAM_MAX_SECONDS, path, report)) {
        audio_stream_close(stream);
        return NULL;
    }
    return stream;
}

void audio_stream_close(audio_stream *stream) {
    if (stream) {
        SDL_FreeAudioStream(stream->converter);
        decoder_close(&stream->source);
        free(stream);
    }
}

void audio_stream_read(audio_stream *stream, float (*frames)[2], int count) {
    int size = count * (int)sizeof *frames;
    while (SDL_AudioStreamAvailable(stream->converter) < size && refill(stream)) {
    }
    memset(frames, 0, (size_t)size);
    SDL_AudioStreamGet(stream->converter, frames, size);
}

void audio_stream_check(const char *path, tc_report *report) {
    decoder source;
    if (decoder_open(&source, path, report)) {
        sf_count_t frames = read_through(&source, STREAM_MAX_SECONDS, NULL);
        if (is_of_fit_length(&source, frames, STREAM_MAX_SECONDS, path, report) &&
            sf_error(source.file) != SF_ERR_NO_ERROR) {
            tc_report_add(report, TC_WARNING, "%s: it breaks off after %.1f seconds (%s)", path,
                          (double)frames / source.info.samplerate, sf_strerror(source.file));
        }
    }
    decoder_close(&source);
}
