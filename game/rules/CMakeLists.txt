tiltcast_add_part(rules PkgConfig::STB)
