pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54)
tiltcast_add_part(script tiltcast_rules PkgConfig::LUA m)
# Scripts work the rules, and the rules tell scripts what has happened.
target_link_libraries(tiltcast_rules PUBLIC tiltcast_script)

foreach(name library patterns variables play)
  tiltcast_embed(tiltcast_script "${CMAKE_CURRENT_SOURCE_DIR}/lua/${name}.lua" built_in_${name}.inc)
endforeach()
