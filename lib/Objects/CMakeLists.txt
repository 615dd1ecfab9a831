# The files in Runtime/ and Library/ are MASM source, which the assembler carries within it.
file(GLOB routines CONFIGURE_DEPENDS Runtime/*.inc Library/*.inc)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${routines})
foreach(path ${routines})
  file(READ ${path} text)
  get_filename_component(name ${path} NAME_WE)
  string(APPEND definitions "inline constexpr Bundled bundled${name}{\"${name}.inc\", R\"masm(${text})masm\"};\n")
endforeach()
file(CONFIGURE OUTPUT Runtime.def CONTENT "@definitions@" @ONLY)

omasm_layer(Objects omasmLower)
target_include_directories(omasmObjects PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
