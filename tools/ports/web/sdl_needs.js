// SDL's sound calls this. Emscripten adds it only for an SDL that it has built itself.
DEFAULT_LIBRARY_FUNCS_TO_INCLUDE.push("$dynCall");
