// PROC, LOCAL and ENDP: a procedure's name, and the names in its stack frame.
#pragma once

#include "Expr/TypeParser.h"
#include "Lower/Frames.h"
#include "Lower/Labels.h"

namespace omasm {

class Procedures {
public:
  Procedures(Context &context, Evaluator &evaluator, TypeParser &typeParser, Emitter &emitter,
             Labels &labels, Frames &frames, Unwind &unwind)
      : context(context), evaluator(evaluator), typeParser(typeParser), emitter(emitter),
        labels(labels), frames(frames), unwind(unwind) {}

  void open(const Token &name, Cursor tokens);
  void declareLocals(Cursor tokens);
  void close(const Token &name);
  /// Fails if a procedure is open.
  void expectClosed() const;
  /// The innermost open one, or null.
  const Procedure *current() const { return active.empty() ? nullptr : &active.back(); }

  /// Lets the innermost one have a leaf's frame. The caller must see all of its statements, and
  /// withdraw this at any that the StackMonitor cannot follow.
  void allowLeafFrame(bool isAllowed) {
    if (!active.empty())
      active.back().mayBeLeaf = isAllowed;
  }

  bool awaitsPrologue() const { return lacksPrologue; }
  /// To be called before each instruction and code label: the prologue goes before the first.
  void beforeCode() {
    if (lacksPrologue)
      beginBody();
    noteLine();
  }
  /// Tells debuggers that what follows comes from the current line.
  void noteLine() {
    if (context.options.lineInfo && context.segment) [[unlikely]]
      context.debugInfo.addLine(emitter.here(), context.origin.location, context.sources);
  }
  /// Carries out .PUSHREG or one of its kin.
  void describePrologue(Keyword directive, Cursor tokens);

private:
  /// What a PROC line says of its label.
  struct Header {
    const Type *type;
    Linkage linkage;
    bool isUnwound; // it has FRAME
    const Identifier *handler;
  };

  Header parseHeader(Procedure &procedure, const Token &name, Cursor tokens);
  void defineLabel(Procedure &procedure, const Token &name, const Header &header);
  void parsePrologueArguments(Procedure &procedure, Cursor &tokens) const;
  void parseUses(Procedure &procedure, Language language, Cursor &tokens) const;
  void parseParameters(Cursor tokens, Language language, SmallVectorImpl<Parameter> &parameters);
  Linkage linkageOf(const Token &name, std::optional<Linkage> visibility, Language language,
                    bool namesLanguage) const;
  int64_t parseCount(Cursor &tokens);
  bool isHighLevel64() const { return context.abi().languages() == Abi::Languages::Synonyms; }
  static int32_t allocate(Procedure &procedure, uint64_t size, uint64_t alignment);
  static void placeParameter(Procedure &procedure, Local &local, const ArgumentLocation *location);
  void closeHighLevel(const Procedure &procedure);
  void defineParameters(Procedure &procedure);
  Local &defineLocal(Identifier *name, const Type *type);
  void reportNesting(const Procedure &outer);
  void leaveInnermost();
  void beginBody();

  Context &context;
  Evaluator &evaluator;
  TypeParser &typeParser;
  Emitter &emitter;
  Labels &labels;
  Frames &frames;
  Unwind &unwind;
  StackMonitor &monitor = frames.monitor();
  PlainText &text = monitor.text;
  std::deque<Procedure> active;
  bool lacksPrologue = false;
};

} // namespace omasm
