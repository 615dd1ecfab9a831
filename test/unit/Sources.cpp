// What an editor needs of an assembly: files from memory, diagnostics as data, and definitions.
#include "Asm/Assembly.h"
#include "Model/Context.h"

#include "llvm/Support/VirtualFileSystem.h"

#include <doctest/doctest.h>

using namespace omasm;

namespace {

struct Collector final : DiagnosticConsumer {
  void consume(const Diagnostic &diagnostic) override { all.push_back(diagnostic); }
  std::vector<Diagnostic> all;
};

} // namespace

TEST_CASE("an assembly of files in memory gives ranges, a fix-it and definitions") {
  llvm::vfs::InMemoryFileSystem files;
  files.addFile(
      "/src/Defs.inc", 0,
      llvm::MemoryBuffer::getMemBuffer("counter = 1\nLoad macro\n  if countr\nendif\nendm\n"));
  files.addFile("/src/main.asm", 0,
                llvm::MemoryBuffer::getMemBuffer("include defs.INC\n\tLoad\nlast equ 2\nend\n"));
  const Options options;
  Sources sources(options, files);
  Diagnostics diagnostics(options, sources);
  Collector collector;
  diagnostics.addConsumer(collector);
  Assembly assembly(options, sources, diagnostics, llvm::nulls());
  CHECK(assembly.run(sources.openMain("/src/main.asm")) == nullptr);

  REQUIRE(collector.all.size() == 1);
  const Diagnostic &error = collector.all.front();
  CHECK(error.range.line == 2);
  CHECK(error.range.text().str() == "Load");
  CHECK(error.chain.size() == 1);
  const Diagnostic::FixIt fixIt = error.fixIt.value_or(Diagnostic::FixIt{});
  CHECK(fixIt.replacement == "counter");
  CHECK(fixIt.range.line == 3);
  CHECK(fixIt.range.begin == 5);
  CHECK(fixIt.range.end == 11);

  const auto definition = [&](const char *name) {
    const Symbol *symbol = assembly.context().identifiers.intern(name)->symbol;
    const FileLine place = sources.lineWithId(symbol->definition);
    return place.file->path + ":" + std::to_string(place.line);
  };
  CHECK(definition("counter") == "/src/Defs.inc:1");
  CHECK(definition("last") == "/src/main.asm:3");
}
