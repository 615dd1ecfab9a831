// The layers up to Code, wired as an assembly wires them, with one open section.
#pragma once

#include "Code/Layout.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace omasm::test {

struct Bench final : Locator, DiagnosticConsumer {
  explicit Bench(Target target = {}) : options{.target = target} {
    diagnostics.addConsumer(*this);
    files.addFile("/main.asm", 0, llvm::MemoryBuffer::getMemBuffer("end\n"));
    const Frame main{.file = &sources.openMain("/main.asm")};
    context.origin.location = {.frame = sources.enter(main), .line = 1};
    context.segment = &section;
  }

  Value here() override { return Value::of(placeHere(emitter.newLabel())); }
  void consume(const Diagnostic &diagnostic) override {
    reported.push_back(diagnostic.message.code);
  }

  /// The tokens of a text. They last as long as the bench.
  Cursor tokens(StringRef text) {
    char *room = context.arena.allocate<char>(text.size(), SourceFile::padding);
    TokenList &list = lines.emplace_back();
    context.lexer(copyLine(text, room)).finish(list);
    return Cursor(list.data());
  }
  Label &placeHere(Label &label) const {
    label.place = emitter.here();
    return label;
  }
  Label &defineLabel(StringRef name) {
    auto &label = context.define<Label>(*tokens(name));
    label.type = context.types.nearCode();
    return placeHere(label);
  }
  void fill(unsigned count) const { emitter.chunk().append(std::vector<uint8_t>(count, 0x90)); }
  void jump(const Label &target) { emitter.branch(jmp, target, 0, /*mustBeShort=*/false); }
  void settle() { settleLayout(context, emitter, deferred); }

  static constexpr uint8_t shortJump[] = {0xEB};
  static constexpr uint8_t nearJump[] = {0xE9};
  const x86::BranchForms jmp{shortJump, nearJump};

  const Options options;
  llvm::vfs::InMemoryFileSystem files;
  Sources sources{options, files};
  Diagnostics diagnostics{options, sources};
  Context context{options, sources, diagnostics, [](StringRef, Machine, Reserved &) {}};
  Evaluator evaluator{context, *this};
  Emitter emitter{context};
  DeferredStatements deferred{context, evaluator, emitter};
  Section &section = emitter.addSection();
  std::deque<TokenList> lines;
  std::vector<unsigned> reported; // the numbers of the messages
};

} // namespace omasm::test
