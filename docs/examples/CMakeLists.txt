# The manual's programs are built with the rest, so that they keep compiling.
foreach(name objects flat lights build)
  add_executable(${name}_example ${name}.c)
  target_link_libraries(${name}_example PRIVATE tiltcast_engine)
  set_target_properties(${name}_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()

add_executable(draw_example draw.c)
target_link_libraries(draw_example PRIVATE tiltcast::tiltcast)
