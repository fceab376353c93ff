# SDL comes with settings for both targets. We add what to leave out: above all OpenGL and Vulkan.
set(unwanted SDL_AUDIO_DRIVER_DISK SDL_VIDEO_OPENGL SDL_VIDEO_OPENGL_EGL SDL_VIDEO_OPENGL_ES2
             SDL_VIDEO_OPENGL_WGL SDL_VIDEO_RENDER_D3D12 SDL_VIDEO_RENDER_OGL
             SDL_VIDEO_RENDER_OGL_ES2 SDL_VIDEO_VULKAN SDL_JOYSTICK_WGI
             HAVE_WINDOWS_GAMING_INPUT_H)
set(folders . atomic audio audio/dummy cpuinfo events file haptic joystick libm locale misc power
            render render/software sensor sensor/dummy stdlib thread timer video video/dummy
            video/yuv2rgb)
if(WIN32)
  set(wanted "")
  list(APPEND folders audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows
       haptic/windows hidapi joystick/hidapi joystick/virtual joystick/windows loadso/windows
       locale/windows misc/windows power/windows render/direct3d render/direct3d11 sensor/windows
       thread/windows timer/windows video/windows)
  set(more_files src/thread/generic/SDL_syscond.c)
  set(system_libraries
      "-luser32 -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid -lsetupapi -lshell32")
else()
  set(wanted SDL_VIDEO_DRIVER_DUMMY SDL_LOADSO_DUMMY)
  list(APPEND unwanted SDL_LOADSO_DLOPEN HAVE_DLOPEN HAVE_ICONV HAVE_ICONV_H)
  list(APPEND folders audio/emscripten filesystem/emscripten joystick/emscripten loadso/dummy
       locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix
       video/emscripten)
endif()

list(TRANSFORM unwanted PREPEND "#undef ")
list(TRANSFORM wanted REPLACE ".+" "#define \\0 1")
string(JOIN "\n" changes ${unwanted} ${wanted})
file(COPY "${SOURCES}/libsdl2/include/" DESTINATION "${made}/SDL2")
file(READ "${SOURCES}/libsdl2/include/SDL_config.h" settings)
file(WRITE "${made}/SDL2/SDL_config.h" "#define HAVE_LIBC 1\n${settings}${changes}\n")

# Without the table through which a newer SDL could take over, the linker drops what is not used.
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
library(SDL2 libsdl2 FILES ${folders} ${more_files}
        DEFINES SDL_dynapi_h_ SDL_DYNAMIC_API=0 SDL_LEAN_AND_MEAN=1 SDL_HAVE_BLIT_N=1
                SDL_VIDEO_RENDER_SW=1
        MODULE sdl2 HEADERS "${made}/SDL2/*.h" INTO SDL2 LIBS "${system_libraries}"
        CFLAGS -I\${prefix}/include/SDL2 -DSDL_MAIN_HANDLED= LICENCE LICENSE.txt)
