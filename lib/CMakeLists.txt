# Parsing these headers is most of the time that a small file takes to compile.
file(CONFIGURE OUTPUT Common.cpp CONTENT "")
add_library(omasmCommon OBJECT ${CMAKE_CURRENT_BINARY_DIR}/Common.cpp)
target_precompile_headers(omasmCommon PRIVATE
  <algorithm> <array> <deque> <memory> <optional> <string> <vector>
  <llvm/ADT/ArrayRef.h> <llvm/ADT/DenseMap.h> <llvm/ADT/SmallString.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringMap.h> <llvm/ADT/Twine.h> <llvm/Support/Allocator.h>
  <llvm/Support/raw_ostream.h>)

# Every layer, for the tests to link.
add_library(omasmLayers INTERFACE)

# Makes one library of the folder's sources, on top of the given libraries.
function(omasm_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(omasm${name} STATIC ${sources})
  target_link_libraries(omasm${name} PUBLIC ${ARGN})
  target_precompile_headers(omasm${name} REUSE_FROM omasmCommon)
  target_link_libraries(omasmLayers INTERFACE omasm${name})
endfunction()

# A layer may include only the layers before it.
foreach(layer Basic Lex Model Macro Expr X86 Code Lower Objects Asm Output Driver Server)
  add_subdirectory(${layer})
endforeach()
