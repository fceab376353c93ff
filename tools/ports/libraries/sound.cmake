# libsndfile, with the decoders for Ogg Vorbis, FLAC and MP3.
file(WRITE "${made}/ogg/ogg/config_types.h" "#include <stdint.h>\n")
foreach(type int16 uint16 int32 uint32 int64 uint64)
  file(APPEND "${made}/ogg/ogg/config_types.h" "typedef ${type}_t ogg_${type}_t;\n")
endforeach()
library(ogg libogg FILES src/*.c FOLDERS include LICENCE COPYING)

library(vorbis libvorbis FILES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisenc|vorbisfile"
        FOLDERS include lib LICENCE COPYING)
target_link_libraries(vorbis PUBLIC ogg)

package_version(version flac)
library(FLAC flac FILES src/libFLAC/*.c EXCEPT ".*_intrin_.*|metadata_iterators|ogg_.*"
        FOLDERS include src/libFLAC/include
        DEFINES FLAC__NO_ASM FLAC__NO_DLL FLAC__HAS_OGG=0 HAVE_FSEEKO HAVE_LROUND HAVE_STDINT_H
                HAVE_INTTYPES_H HAVE_SYS_PARAM_H PACKAGE_VERSION="${version}"
        LICENCE COPYING.Xiph)
if(WIN32)
  target_sources(FLAC PRIVATE "${SOURCES}/flac/src/share/win_utf8_io/win_utf8_io.c")
endif()

file(STRINGS "${SOURCES}/mpg123/configure.ac" API_VERSION REGEX "^API_VERSION=")
string(REGEX MATCH "[0-9]+" API_VERSION "${API_VERSION}")
set(INCLUDE_STDLIB_H "#include <stdlib.h>")
set(INCLUDE_SYS_TYPE_H "#include <sys/types.h>")
set(BUILD_NO_LARGENAME 1)
configure_file("${SOURCES}/mpg123/src/libmpg123/mpg123.h.in" "${made}/mpg123/mpg123.h" @ONLY)
file(WRITE "${made}/mpg123/config.h" "")
library(mpg123 mpg123 FILES src/libmpg123/*.c src/compat/compat.c src/compat/compat_str.c
        EXCEPT "calctables|.*_altivec|.*_i.86|dither|getcpuflags.*|icy.*|lfs_.*|synth_8bit|testcpu"
        FOLDERS src src/compat src/libmpg123
        DEFINES OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT ACCURATE_ROUNDING GAPLESS FRAME_INDEX
                INDEX_SIZE=1000 NO_8BIT NO_ICY NO_WARNING NO_ERRORMSG HAVE_DIRENT_H HAVE_INTTYPES_H
                HAVE_LIMITS_H HAVE_STDINT_H HAVE_STDIO_H HAVE_STDLIB_H HAVE_STRERROR HAVE_STRING_H
                HAVE_STRINGS_H HAVE_SYS_STAT_H HAVE_SYS_TYPES_H HAVE_UNISTD_H NO_CATCHSIGNAL
                SIZEOF_OFF_T=$<IF:$<BOOL:${WIN32}>,4,8>
        LICENCE COPYING)

# The encoders of Vorbis and MP3 are larger than all the decoders, so they refuse to work.
file(WRITE "${made}/sndfile/no_lame.c" [[
#include "common.h"
int mpeg_l3_encoder_get_bitrate_mode(SF_PRIVATE *file) { return -1; }
int mpeg_l3_encoder_set_bitrate_mode(SF_PRIVATE *file, int mode) { return SF_FALSE; }
int mpeg_l3_encoder_set_quality(SF_PRIVATE *file, double quality) { return SF_FALSE; }
int mpeg_l3_encoder_write_id3tag(SF_PRIVATE *file) { return SFE_UNIMPLEMENTED; }
]])
file(WRITE "${made}/sndfile/vorbis/vorbisenc.h" "#define vorbis_encode_init_vbr(...) OV_EIMPL\n")
package_version(version libsndfile)
file(WRITE "${made}/sndfile/config.h" "#define PACKAGE_VERSION \"${version}\"\n" [[
#define PACKAGE_NAME "libsndfile"
#define CPU_IS_LITTLE_ENDIAN 1
#define CPU_IS_BIG_ENDIAN 0
#define CPU_CLIPS_NEGATIVE 0
#define CPU_CLIPS_POSITIVE 0
#define COMPILER_IS_GCC 1
#define HAVE_INTTYPES_H 1
#define HAVE_LRINT 1
#define HAVE_LRINTF 1
#define HAVE_SSIZE_T 1
#define HAVE_STDBOOL_H 1
#define HAVE_STDINT_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
#define HAVE_GMTIME 1
#define SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__
#ifdef _WIN32
#define OS_IS_WIN32 1
#define USE_WINDOWS_API 1
#else
#define OS_IS_WIN32 0
#define USE_WINDOWS_API 0
#define HAVE_DECL_S_IRGRP 1
#endif
#ifndef LEFT_OUT
#define HAVE_EXTERNAL_XIPH_LIBS 1
#define HAVE_MPEG 1
#endif
]])
library(sndfile libsndfile FILES src/*.c src/ALAC/*.c src/G72x/*.c src/GSM610/*.c
              "${made}/sndfile/no_lame.c"
        EXCEPT "test_.*|.*_test|new" FOLDERS include src DEFINES FLAC__NO_DLL
        MODULE sndfile HEADERS include/sndfile.h LIBS "-lFLAC -lvorbis -logg -lmpg123"
        LICENCE COPYING src/ALAC/LICENSE src/GSM610/COPYRIGHT)
set_source_files_properties("${SOURCES}/libsndfile/src/id3.c" "${SOURCES}/libsndfile/src/ogg_opus.c"
                            "${SOURCES}/libsndfile/src/mpeg_l3_encode.c"
                            PROPERTIES COMPILE_DEFINITIONS LEFT_OUT)
target_link_libraries(sndfile PRIVATE FLAC vorbis mpg123)
