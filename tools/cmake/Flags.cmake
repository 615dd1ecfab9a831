# Compiler and linker flags, for every target.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-rtti)

# The checks build with Clang 22. Other compilers' warnings vary too much to stop a user's build.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
  add_link_options(-fuse-ld=lld)
else()
  # GCC 12 raises false alarms inside std::string's operator+.
  add_compile_options(-Wno-array-bounds -Wno-restrict -Wno-stringop-overflow)
endif()

if(OMASM_SANITIZE OR OMASM_FUZZ)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-omit-frame-pointer $<$<BOOL:${OMASM_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
else()
  # Most of a short run is process start, so leave nothing to load or relocate.
  add_link_options(-static -Wl,--gc-sections)
  if(NOT WIN32)
    add_compile_options(-fno-pie -ffunction-sections -fdata-sections)
    # A static program registers its unwind tables if it can, and its first exception then sorts
    # them, which takes longer than most assemblies. The linker's sorted index serves instead.
    add_link_options(LINKER:--eh-frame-hdr LINKER:--defsym=__register_frame_info=0
      LINKER:--defsym=__deregister_frame_info=0)
  endif()
endif()

set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ${OMASM_LTO})
if(OMASM_PROFILE)
  # The plug-in warns of each function that has changed since the profile was taken.
  add_compile_options(-fprofile-use=${OMASM_PROFILE} -Wno-backend-plugin)
endif()
