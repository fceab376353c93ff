tiltcast_add_part(bench)
