pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.20)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET GLOBAL sndfile>=1.0.31)
tiltcast_add_part(platform PkgConfig::SDL2 PkgConfig::SNDFILE m)
