file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(CONFIGURE OUTPUT Main.cpp
  CONTENT "#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\n")
add_executable(omasm-unit ${sources} ${CMAKE_CURRENT_BINARY_DIR}/Main.cpp)
target_link_libraries(omasm-unit PRIVATE omasmLayers)
target_precompile_headers(omasm-unit REUSE_FROM omasmCommon)
# The test runner compiles several times as fast unoptimised.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/Main.cpp PROPERTIES
  COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
# Lower and X86 each have an Operand, and the tests open both namespaces.
set_source_files_properties(Thunk.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
