# Each tests/<part>/test_<name>.c is the program <part>_<name>, and each tests/fuzz/fuzz_<name>.c
# the program fuzz_<name>.
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
  message(STATUS "cmocka is not installed, so the tests are left out")
  return()
endif()

set(skipped_status 77)
set(leaks "${CMAKE_CURRENT_SOURCE_DIR}/support/system_leaks.txt")
set(sample_stride 1)
if(TILTCAST_SANITIZE)
  set(sample_stride 16)
endif()
get_property(parts GLOBAL PROPERTY tiltcast_parts)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
list(FILTER support_sources EXCLUDE REGEX "/isa_guard\\.c$")
tiltcast_keep_own_system(support_sources)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                           PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}"
                           SAMPLE_STRIDE=${sample_stride})
target_link_libraries(test_support PUBLIC tiltcast_engine tiltcast_engine_internals
                                          PkgConfig::CMOCKA)

# The library tests_<folder>: the folder's sources that are not programs, and what they link to.
function(add_helpers folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/(test|fuzz)_[^/]*$")
  if(sources)
    add_library(tests_${folder} STATIC ${sources})
    target_link_libraries(tests_${folder} PUBLIC ${ARGN})
  else()
    add_library(tests_${folder} INTERFACE)
    target_link_libraries(tests_${folder} INTERFACE ${ARGN})
  endif()
endfunction()

function(add_suite name folder)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tests_${folder})
  if(name MATCHES "_wine$") # it needs the player for Windows, and runs only with `ctest -C wine`
    set(only CONFIGURATIONS wine)
  endif()
  add_test(NAME ${name} COMMAND ${name} ${only})
  set_tests_properties(${name} PROPERTIES LABELS ${folder} SKIP_RETURN_CODE ${skipped_status}
                                          TIMEOUT 600 ENVIRONMENT "LSAN_OPTIONS=suppressions=${leaks}")
endfunction()

# A test_*_kernel.c is built like a kernel: once for each instruction set.
function(add_kernel_suites name folder source)
  foreach(isa IN LISTS kernel_isas)
    tiltcast_add_kernels(${name}_${isa}_object ${isa} ${source})
    target_link_libraries(${name}_${isa}_object PRIVATE tests_${folder})
    add_suite(${name}_${isa} ${folder} support/isa_guard.c $<TARGET_OBJECTS:${name}_${isa}_object>)
    target_compile_definitions(${name}_${isa} PRIVATE NEEDED_ISA="${isa}"
                                                      SKIPPED_STATUS=${skipped_status})
  endforeach()
endfunction()

function(add_suites folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  tiltcast_keep_own_system(sources)
  if(is_port) # these need Linux itself: its signals, limits and allocator
    list(FILTER sources EXCLUDE REGEX "/test_(files_linux|no_allocation)\\.c$")
  endif()
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    string(REGEX REPLACE "^test" ${folder} name ${name})
    if(name MATCHES "_kernel$")
      add_kernel_suites(${name} ${folder} ${source})
    else()
      add_suite(${name} ${folder} ${source})
    endif()
  endforeach()
endfunction()

add_helpers(reference test_support)
add_suites(reference)
add_helpers(replays test_support tiltcast_rules)
add_suites(replays)

# These folders test the game and the tools. The others need only the engine.
set(program_folders art bench check cli demos doom import interface pack platform rules script tiled)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
list(REMOVE_ITEM folders reference replays)
if(is_port) # it runs the suites of the engine, the rules and scripts
  set(native_folders ${program_folders})
  list(REMOVE_ITEM native_folders rules script)
  list(REMOVE_ITEM folders ${native_folders})
endif()
if(TILTCAST_SANITIZE OR is_port OR NOT TILTCAST_PROGRAM)
  list(REMOVE_ITEM folders package) # it installs this build and links to it with plain flags
endif()
foreach(folder IN LISTS folders)
  if(NOT folder IN_LIST program_folders)
    add_helpers(${folder} tests_reference)
    add_suites(${folder})
  elseif(TILTCAST_PROGRAM)
    add_helpers(${folder} tests_reference ${parts})
    add_suites(${folder})
  endif()
endforeach()

if(TARGET tests_demos)
  target_link_libraries(tests_demos INTERFACE tiltcast_bot tests_rules)
endif()

# Without libFuzzer the targets are only compiled, so that they keep up with the code.
function(add_fuzzer source)
  get_filename_component(name ${source} NAME_WE)
  if(TILTCAST_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer
                        LINKER:--undefined=LLVMFuzzerCustomMutator,--undefined=quick_palette_begin
                        LINKER:--wrap=demand_estimate)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_link_libraries(${name} PRIVATE tests_fuzz)
endfunction()

if(TILTCAST_PROGRAM AND NOT is_port)
  add_helpers(fuzz test_support ${parts})
  file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/fuzz_*.c)
  foreach(source IN LISTS fuzz_sources)
    add_fuzzer(${source})
  endforeach()
endif()
