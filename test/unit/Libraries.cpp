// What a user is told about a library that is missing, on a host with and without mingw-w64.
#include "Driver/Libraries.h"

#include "llvm/Support/VirtualFileSystem.h"

#include <doctest/doctest.h>

using namespace omasm;

TEST_CASE("the advice names the package of import libraries that the machine lacks") {
  llvm::vfs::InMemoryFileSystem host;
  const auto install = [&](const char *path) {
    host.addFile(path, 0, llvm::MemoryBuffer::getMemBuffer(""));
  };
  const auto advice = [&](Machine machine) {
    Options options;
    options.target.machine = machine;
    return LibraryFinder(options, {}, host).advice("user32.lib");
  };
  CHECK(advice(Machine::X86).ends_with("apt install mingw-w64-i686-dev)"));

  install("/usr/i686-w64-mingw32/lib/libkernel32.a");
  CHECK(advice(Machine::X86) == "add its folder to LIB, or name that with /link /libpath:");
  CHECK(advice(Machine::X64).ends_with("apt install mingw-w64-x86-64-dev)"));

  install("/usr/x86_64-w64-mingw32/lib/libkernel32.a");
  CHECK(advice(Machine::X64) == advice(Machine::X86));
}
