tiltcast_add_part(pack tiltcast_check tiltcast_import tiltcast_platform)
tiltcast_embed(tiltcast_pack "${PROJECT_SOURCE_DIR}/LICENSE" own_licence.inc)
tiltcast_embed(tiltcast_pack "${CMAKE_CURRENT_SOURCE_DIR}/notice.txt" notice.inc)
