# The players that `tiltcast pack` gives to games: where it finds them, and how they are installed.
if(is_port) # this build is a player, which takes the libraries' licences and a note of their sources
  file(COPY "${TILTCAST_LIBRARIES}/share/licences" DESTINATION "${PROJECT_BINARY_DIR}")
endif()
if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(players "${PROJECT_BINARY_DIR}/tiltcast-data/players")
set(installed_players "${CMAKE_INSTALL_DATADIR}/tiltcast/players")
set(web_player "${PROJECT_SOURCE_DIR}/build-web/player")
set(windows_player "${PROJECT_SOURCE_DIR}/build-windows")
file(MAKE_DIRECTORY "${players}")
file(CREATE_LINK "${web_player}" "${players}/web" SYMBOLIC)
file(CREATE_LINK "${windows_player}" "${players}/windows" SYMBOLIC)
install(DIRECTORY "${web_player}/" DESTINATION "${installed_players}/web" OPTIONAL)
install(FILES "${windows_player}/tiltcast.exe" DESTINATION "${installed_players}/windows" OPTIONAL)
install(DIRECTORY "${windows_player}/licences" DESTINATION "${installed_players}/windows" OPTIONAL)
install(DIRECTORY "${players}/linux" DESTINATION "${installed_players}" OPTIONAL)

# The same objects, linked again. The libraries' licences come from dpkg.
find_program(DPKG_QUERY dpkg-query)
if(DPKG_QUERY AND NOT TILTCAST_SANITIZE AND NOT TILTCAST_FUZZ)
  get_property(parts GLOBAL PROPERTY tiltcast_parts)
  list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>")
  set(script "${CMAKE_CURRENT_LIST_DIR}/linux_player.sh")
  add_custom_command(
    OUTPUT "${players}/linux/tiltcast"
    COMMAND "${script}" "${players}/linux" "${CMAKE_C_COMPILER}" $<TARGET_OBJECTS:tiltcast> ${parts}
            $<TARGET_FILE:tiltcast_engine>
            || "${CMAKE_COMMAND}" -E echo "The player for Linux is left out; the rest needs none."
    DEPENDS tiltcast "${script}"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(linux_player ALL DEPENDS "${players}/linux/tiltcast")
endif()
