pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.20)
tiltcast_add_part(platform PkgConfig::SDL2 m)
