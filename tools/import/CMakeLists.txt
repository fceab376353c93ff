pkg_check_modules(IMPORT_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL zlib libzstd expat libzip)
tiltcast_add_part(import PkgConfig::IMPORT_LIBRARIES PkgConfig::CGLM PkgConfig::STB)
