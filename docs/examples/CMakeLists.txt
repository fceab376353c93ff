# The manual's programs are built with the rest, so that they keep compiling.
add_executable(objects_example objects.c)
target_link_libraries(objects_example PRIVATE tiltcast_engine)
set_target_properties(objects_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(draw_example draw.c)
target_link_libraries(draw_example PRIVATE tiltcast::tiltcast)
