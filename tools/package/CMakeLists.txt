# What `cmake --install` and CPack deliver. On Linux the tree can be moved, since every link in it
# is relative. On Windows the programs lie at the top of the folder.
if(WIN32)
  set(data .)
  set(doc .) # so that the manual finds the samples
  install(TARGETS omasm omasm-lsp DESTINATION .)
  foreach(name ml ml64)
    install(PROGRAMS $<TARGET_FILE:omasm> DESTINATION . RENAME ${name}.exe)
  endforeach()
else()
  set(data share/omasm)
  set(doc share/doc/omasm)
  install(TARGETS omasm omasm-lsp DESTINATION bin)
  install(FILES toolchain.cmake DESTINATION ${data})

  # Other programs are called ml, so these names are not put on PATH unasked.
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/names)
  foreach(name ml ml.exe ml64 ml64.exe)
    file(CREATE_LINK ../../../bin/omasm ${CMAKE_CURRENT_BINARY_DIR}/names/${name} SYMBOLIC)
  endforeach()
  install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/names/ DESTINATION lib/omasm/bin)

  set(manPage ${CMAKE_CURRENT_BINARY_DIR}/omasm.1)
  add_custom_command(OUTPUT ${manPage} DEPENDS omasm omasm.1.in ManPage.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -D omasm=$<TARGET_FILE:omasm> -D version=${PROJECT_VERSION}
            -D output=${manPage} -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake)
  add_custom_target(man-page ALL DEPENDS ${manPage})
  install(FILES ${manPage} DESTINATION share/man/man1)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/samples DESTINATION ${data})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc})
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${doc})

# The notices of what is linked in are those of the Debian packages that it came from.
function(omasm_notice name package)
  install(CODE "file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    file(INSTALL \${notice} DESTINATION \${CMAKE_INSTALL_PREFIX}/${doc}/notices RENAME ${name}.txt)")
endfunction()
omasm_notice(LLVM llvm-22-dev)
omasm_notice(CLI11 libcli11-dev)
if(WIN32)
  omasm_notice(GCC-runtime g++-mingw-w64-x86-64-posix)
  omasm_notice(mingw-w64 mingw-w64-common)
else()
  omasm_notice(GCC-runtime libstdc++-12-dev)
  omasm_notice(glibc libc6-dev)
  omasm_notice(zlib zlib1g-dev)
  omasm_notice(zstd libzstd-dev)
endif()
# They cite these licences without giving their texts.
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${doc}/notices/common-licenses)
endforeach()

# A .deb must name a maintainer: git's user or, where there is none, the last commit's author.
execute_process(
  COMMAND sh -c [[name=$(git config user.name) && mail=$(git config user.email) &&
                  echo "$name <$mail>" || git log -1 --format='%an <%ae>']]
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT
  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows-x64)
else()
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
endif()
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION "A drop-in for ml.exe and ml64.exe that writes COFF objects for Windows and ELF for Linux.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, lld-22 | lld, mingw-w64-i686-dev, mingw-w64-x86-64-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS wine)
include(CPack)
