# What `cmake --install` and `cpack` deliver. The installed tree may be moved as a whole.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tiltcast")
install(TARGETS tiltcast_library EXPORT tiltcast-targets
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY engine/include/tiltcast TYPE INCLUDE)
install(EXPORT tiltcast-targets NAMESPACE tiltcast:: DESTINATION "${package_folder}")
write_basic_package_version_file(tiltcast-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES tools/cmake/tiltcast-config.cmake "${PROJECT_BINARY_DIR}/tiltcast-config-version.cmake"
        DESTINATION "${package_folder}")

file(RELATIVE_PATH include_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(tools/cmake/tiltcast.pc.in tiltcast.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/tiltcast.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES README.md LICENSE CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(TILTCAST_PROGRAM)
  install(TARGETS tiltcast)
  install(DIRECTORY ${data_folders} DESTINATION "${CMAKE_INSTALL_DATADIR}/tiltcast")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Tiltcast project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcjson-dev, libstb-dev, pkg-config")
include(CPack)
