# Builds the static libraries that a port needs, from their sources in SOURCES, and installs them with
# their headers, pkg-config files and licences. The libraries' own builds spend minutes on finding
# out what we know of our two targets, so their sources and settings are listed here.
cmake_minimum_required(VERSION 3.20)
project(tiltcast_libraries C)

add_compile_options(-w -Os)
add_compile_definitions(NDEBUG)
set(made "${PROJECT_BINARY_DIR}/made") # headers that the libraries' own builds would write

# describe(MODULE VERSION LIBS [CFLAGS...]) installs a pkg-config file.
function(describe module version libs)
  list(JOIN ARGN " " flags)
  file(WRITE "${made}/${module}.pc"
       "prefix=\${pcfiledir}/../..\nName: ${module}\nDescription: ${module}\nVersion: ${version}\n"
       "Cflags: -I\${prefix}/include ${flags}\nLibs: -L\${prefix}/lib ${libs}\n")
  install(FILES "${made}/${module}.pc" DESTINATION lib/pkgconfig)
endfunction()

# licence(NAME FILE...) installs the files, joined, as share/licences/NAME.txt.
function(licence name)
  file(WRITE "${made}/${name}.txt" "")
  foreach(path IN LISTS ARGN)
    file(READ "${path}" text)
    file(APPEND "${made}/${name}.txt" "${text}\n")
  endforeach()
  install(FILES "${made}/${name}.txt" DESTINATION share/licences)
endfunction()

function(package_version variable package)
  file(STRINGS "${SOURCES}/${package}/debian/changelog" heading LIMIT_COUNT 1)
  string(REGEX MATCH "\\(([0-9]+:)?([0-9]+(\\.[0-9]+)*)" found "${heading}")
  set(${variable} ${CMAKE_MATCH_2} PARENT_SCOPE)
endfunction()

# library(NAME PACKAGE ...) builds libNAME. Paths are from the package's folder.
#   FILES, EXCEPT    patterns of the sources, and an expression for those to leave out
#   FOLDERS, DEFINES what they are compiled with, beside the folder ${made}/NAME
#   HEADERS, INTO    patterns of the headers to install, and where under include/
#   MODULE           the name for pkg-config, with more LIBS and CFLAGS
#   LICENCE          the files of its licence
function(library name package)
  cmake_parse_arguments(PARSE_ARGV 2 the "" "EXCEPT;INTO;MODULE;LIBS"
                        "FILES;FOLDERS;DEFINES;HEADERS;CFLAGS;LICENCE")
  foreach(paths FILES FOLDERS HEADERS LICENCE)
    list(TRANSFORM the_${paths} PREPEND "${SOURCES}/${package}/" REGEX "^[^/]")
  endforeach()
  file(GLOB sources ${the_FILES})
  if(the_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/(${the_EXCEPT})\\.c$")
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${made}/${name}" ${the_FOLDERS})
  target_compile_definitions(${name} PRIVATE ${the_DEFINES})
  install(TARGETS ${name} DESTINATION lib)
  if(the_MODULE)
    file(GLOB headers ${the_HEADERS})
    install(FILES ${headers} DESTINATION include/${the_INTO})
    package_version(version ${package})
    describe(${the_MODULE} ${version} "-l${name} ${the_LIBS}" ${the_CFLAGS})
  endif()
  if(the_LICENCE)
    licence(${name} ${the_LICENCE})
  endif()
endfunction()

include(sdl.cmake)
include(sound.cmake)
include(archives.cmake)

library(cjson cjson FILES cJSON.c DEFINES CJSON_HIDE_SYMBOLS ENABLE_LOCALES
        MODULE libcjson HEADERS cJSON.h INTO cjson
        CFLAGS -I\${prefix}/include/cjson -DCJSON_HIDE_SYMBOLS LICENCE LICENSE)

file(WRITE "${made}/lua/lua5.4-deb-multiarch.h" "#define DEB_HOST_MULTIARCH \"none\"\n")
library(lua lua5.4 FILES src/*.c EXCEPT "luac?" DEFINES LUA_COMPAT_5_3
        MODULE lua5.4 HEADERS src/lua*.h src/lauxlib.h "${made}/lua/*.h" LICENCE debian/copyright)
target_compile_options(lua PRIVATE -O2)

# TrueType and OpenType outlines, smoothed.
file(WRITE "${made}/freetype/modules.h" [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
file(WRITE "${made}/freetype/options.h" [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
#undef TT_CONFIG_OPTION_BYTECODE_INTERPRETER
#undef TT_CONFIG_OPTION_SUBPIXEL_HINTING
#undef TT_USE_BYTECODE_INTERPRETER
#undef TT_SUPPORT_SUBPIXEL_HINTING_MINIMAL
]])
library(freetype freetype
        FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c
              src/base/ftmm.c src/base/ftsystem.c src/cff/cff.c src/psaux/psaux.c
              src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
        FOLDERS include
        DEFINES FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H="modules.h" FT_CONFIG_OPTIONS_H="options.h"
        MODULE freetype2 HEADERS include/ft2build.h LICENCE docs/FTL.TXT)
install(DIRECTORY "${SOURCES}/freetype/include/freetype" DESTINATION include)

library(utf8proc utf8proc FILES utf8proc.c DEFINES UTF8PROC_STATIC
        MODULE libutf8proc HEADERS utf8proc.h CFLAGS -DUTF8PROC_STATIC LICENCE LICENSE.md)

file(WRITE "${made}/expat/expat_config.h" [[
#define BYTEORDER 1234
#define XML_NS 1
#define XML_DTD 1
#define XML_GE 1
#define XML_CONTEXT_BYTES 1024
#ifndef _WIN32
#define XML_DEV_URANDOM
#endif
]])
library(expat expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
        DEFINES XML_STATIC MODULE expat HEADERS expat/lib/expat*.h CFLAGS -DXML_STATIC
        LICENCE expat/COPYING)

set(popt_settings HAVE_STPCPY)
if(WIN32)
  # It asks the terminal's width if it can, and gives up a user's rights before it runs an alias.
  file(WRITE "${made}/popt/sys/ioctl.h" "")
  set(popt_settings getuid=getpid geteuid=getpid getgid=getpid getegid=getpid)
endif()
library(popt popt FILES src/popt*.c
        DEFINES HAVE_STRERROR HAVE_STDALIGN_H HAVE_VASPRINTF _GNU_SOURCE PACKAGE="popt"
                POPT_SYSCONFDIR="/etc" ${popt_settings}
        MODULE popt HEADERS src/popt.h LICENCE COPYING)

# Only tests have it, so a packed game needs no licence for it.
library(cmocka cmocka FILES src/cmocka.c FOLDERS include
        DEFINES HAVE_SIGNAL_H HAVE_INTTYPES_H HAVE_STRINGS_H HAVE_MALLOC_H _UINTPTR_T
        MODULE cmocka HEADERS include/cmocka.h CFLAGS -D_UINTPTR_T)

# cglm and stb are headers, so the system's serve every target. Debian's libstb is their code.
foreach(part ds image image_write)
  string(TOUPPER ${part} capitals)
  file(WRITE "${made}/stb/${part}.c"
       "#define STB_${capitals}_IMPLEMENTATION\n#include \"/usr/include/stb/stb_${part}.h\"\n")
endforeach()
library(stb stb FILES "${made}/stb/*.c" LICENCE /usr/share/doc/libstb-dev/copyright)
target_compile_options(stb PRIVATE -O2)
describe(stb 0 -lstb -I\${prefix}/include/stb)
describe(cglm 0 "")
licence(cglm /usr/share/doc/libcglm-dev/copyright)
install(DIRECTORY /usr/include/stb /usr/include/cglm DESTINATION include)

# The C library goes into the program too.
if(WIN32)
  licence(mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
else()
  licence(emscripten /usr/share/doc/emscripten/copyright)
endif()
