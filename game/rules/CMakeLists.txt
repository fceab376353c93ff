tiltcast_add_part(rules)
