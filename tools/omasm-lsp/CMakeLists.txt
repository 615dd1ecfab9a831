add_executable(omasm-lsp Main.cpp)
target_link_libraries(omasm-lsp PRIVATE omasmServer)
target_compile_definitions(omasm-lsp PRIVATE OMASM_VERSION="${PROJECT_VERSION}")
# Rename assembles on the main thread, and so needs the stack that omasm has.
target_link_options(omasm-lsp PRIVATE $<$<PLATFORM_ID:Windows>:LINKER:--stack,8388608>)
