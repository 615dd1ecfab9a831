# Builds programs and libraries from MASM sources with the omasm installed beside this file. They are
# for Windows on x86, unless -DCMAKE_SYSTEM_PROCESSOR=AMD64 or -DCMAKE_SYSTEM_NAME=Linux is given.
#
#   cmake -B build --toolchain /usr/share/omasm/toolchain.cmake
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(CMAKE_SYSTEM_PROCESSOR x86_64 CACHE STRING "x86_64 or i686")
else()
  set(CMAKE_SYSTEM_NAME Windows)
  set(CMAKE_SYSTEM_PROCESSOR X86 CACHE STRING "X86 or AMD64")
endif()

get_filename_component(_omasm_names "${CMAKE_CURRENT_LIST_DIR}/../../lib/omasm/bin" ABSOLUTE)
if(CMAKE_SYSTEM_PROCESSOR MATCHES 64)
  set(CMAKE_ASM_MASM_COMPILER "${_omasm_names}/ml64")
  set(_omasm_elf -elf64)
else()
  set(CMAKE_ASM_MASM_COMPILER "${_omasm_names}/ml")
  set(_omasm_elf -elf)
endif()
set(CMAKE_ASM_MASM_FLAGS_INIT "-nologo -quiet")
set(CMAKE_ASM_MASM_FLAGS_DEBUG_INIT -Zi)
set(CMAKE_ASM_MASM_FLAGS_RELWITHDEBINFO_INIT -Zi)

set(CMAKE_DEPFILE_FLAGS_ASM_MASM "--depfile=<DEP_FILE>")
set(CMAKE_ASM_MASM_DEPFILE_FORMAT gcc)
set(CMAKE_ASM_MASM_DEPENDS_USE_COMPILER ON)

# Linking goes through omasm, which finds the libraries that INCLUDELIB names.
set(_omasm_link "<CMAKE_ASM_MASM_COMPILER> <CMAKE_ASM_MASM_LINK_FLAGS> -Fe <TARGET>")
set(CMAKE_ASM_MASM_LINK_EXECUTABLE
  "${_omasm_link} <FLAGS> <OBJECTS> -link <LINK_FLAGS> <LINK_LIBRARIES>")

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  string(APPEND CMAKE_ASM_MASM_FLAGS_INIT " ${_omasm_elf}")
  set(CMAKE_ASM_MASM_CREATE_SHARED_LIBRARY "${_omasm_link} <LANGUAGE_COMPILE_FLAGS> <OBJECTS> \
-link -shared -Wl,-soname,<TARGET_SONAME> <LINK_FLAGS> <LINK_LIBRARIES>")
  set(CMAKE_SHARED_LIBRARY_RUNTIME_ASM_MASM_FLAG -Wl,-rpath,)
  set(CMAKE_SHARED_LIBRARY_RUNTIME_ASM_MASM_FLAG_SEP :)
  set(CMAKE_SHARED_LIBRARY_SONAME_ASM_MASM_FLAG -Wl,-soname,)
  find_program(CMAKE_AR NAMES ar llvm-ar)
  set(CMAKE_ASM_MASM_CREATE_STATIC_LIBRARY "<CMAKE_AR> crs <TARGET> <LINK_FLAGS> <OBJECTS>")
  return()
endif()

set(CMAKE_ASM_MASM_CREATE_SHARED_LIBRARY "${_omasm_link} <LANGUAGE_COMPILE_FLAGS> <OBJECTS> \
-link -dll -implib:<TARGET_IMPLIB> <LINK_FLAGS> <LINK_LIBRARIES>")
set(CMAKE_ASM_MASM_CREATE_WIN32_EXE -subsystem:windows)
set(CMAKE_ASM_MASM_LINK_LIBRARY_FLAG "")
set(CMAKE_ASM_MASM_LIBRARY_PATH_FLAG -libpath:)

find_program(CMAKE_LINKER NAMES lld-link lld-link-22)
set(CMAKE_ASM_MASM_CREATE_STATIC_LIBRARY "<CMAKE_LINKER> -lib -out:<TARGET> <LINK_FLAGS> <OBJECTS>")
