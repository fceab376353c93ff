pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET GLOBAL freetype2)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
tiltcast_add_part(interface tiltcast_rules tiltcast_platform PkgConfig::CGLM PkgConfig::FREETYPE
  PkgConfig::UTF8PROC m)

# One font is compiled in: for games that name none, for what theirs lacks, and to show why it failed.
tiltcast_embed(tiltcast_interface "${PROJECT_SOURCE_DIR}/textures/interface/built_in_font.png"
               built_in_font.inc)
