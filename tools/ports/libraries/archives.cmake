# zlib, the decoder of zstd, and libzip without its ciphers.
library(z zlib FILES *.c EXCEPT "gz.*" FOLDERS . MODULE zlib HEADERS zlib.h zconf.h LICENCE LICENSE)

library(zstd libzstd FILES lib/common/*.c lib/decompress/*.c DEFINES ZSTD_DISABLE_ASM ZSTD_NO_TRACE
        MODULE libzstd HEADERS lib/zstd.h lib/zstd_errors.h LICENCE LICENSE)

package_version(libzip_VERSION libzip)
string(REPLACE "." ";" numbers ${libzip_VERSION})
list(POP_FRONT numbers libzip_VERSION_MAJOR libzip_VERSION_MINOR libzip_VERSION_PATCH)
set(ZIP_STATIC ON)
set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
foreach(type int8 uint8 int16 uint16 int32 uint32 int64 uint64)
  string(TOUPPER ${type} capitals)
  set(ZIP_${capitals}_T ${type}_t)
endforeach()
configure_file("${SOURCES}/libzip/cmake-zipconf.h.in" "${made}/zip/zipconf.h")

# Its messages are the comments in its header, each after a letter for the kind of error.
file(STRINGS "${SOURCES}/libzip/lib/zip.h" errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE ".*/\\* . (.*) \\*/" "\"\\1\"," OUTPUT_VARIABLE messages)
list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "\\1," OUTPUT_VARIABLE kinds)
file(WRITE "${made}/zip/errors.c" [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
]] "const char *const _zip_err_str[] = {" ${messages} "};\nconst int _zip_err_type[] = {" ${kinds}
   "};\nconst int _zip_nerr_str = sizeof _zip_err_type / sizeof *_zip_err_type;\n")

file(WRITE "${made}/zip/config.h" [[
#include "zipconf.h"
#define HAVE_FILENO
#define HAVE_FSEEKO
#define HAVE_FTELLO
#define HAVE_SNPRINTF
#define HAVE_STDBOOL_H
#define HAVE_STRCASECMP
#define HAVE_STRDUP
#define HAVE_STRINGS_H
#define HAVE_STRTOLL
#define HAVE_STRTOULL
#define HAVE_UNISTD_H
#define SIZEOF_OFF_T 8
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__
]])
if(WIN32)
  set(other_systems "zip_mkstempm|.*_stdio_named|.*_unix|.*_uwp")
else()
  set(other_systems ".*_win32.*|.*_uwp")
endif()
library(zip libzip FILES lib/*.c "${made}/zip/errors.c"
        EXCEPT ".*_bzip2|.*_xz|zip_crypto_.*|.*_aes.*|${other_systems}" FOLDERS lib
        DEFINES _FILE_OFFSET_BITS=64
        MODULE libzip HEADERS lib/zip.h "${made}/zip/zipconf.h" LIBS -lz LICENCE LICENSE)
target_link_libraries(zip PRIVATE z)
