// .MODEL, SEGMENT and the simplified segment directives.
#pragma once

#include "Asm/SegmentAttributes.h"
#include "Code/Emitter.h"
#include "Expr/TypeParser.h"
#include "Macro/TextEquates.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

namespace omasm {

class Segments {
public:
  Segments(Context &context, TextEquates &equates, Evaluator &evaluator, TypeParser &typeParser,
           Emitter &emitter)
      : context(context), equates(equates), evaluator(evaluator), typeParser(typeParser),
        emitter(emitter) {}

  void chooseModel(Cursor tokens);
  /// Chooses a model without a .MODEL, as 64-bit code does.
  void setModel(MemoryModel model);
  /// Carries out .CODE, .DATA or one of their kin.
  void openSimplified(Keyword directive, Cursor tokens);
  void open(const Token &name, Cursor tokens);
  void close(const Token &name);
  /// Carries out GROUP.
  void defineGroup(const Token &name, Cursor tokens);
  /// Carries out .ALPHA, .SEQ or .DOSSEG.
  void chooseOrder(const Token &directive);
  /// At the end of the source.
  void finish();
  void assumeCode(bool isAllowed);
  /// Fails if a segment is open, other than the one that END closes after a .MODEL.
  void expectClosed() const;

private:
  struct Open {
    Section *segment;
    bool isSimplified;
  };

  Section *find(const Identifier &name) const;
  Section &create(Identifier &name, StringRef spelling);
  Section &simplified(StringRef name, StringRef className);
  void setMode(Section &segment, Mode mode);
  Label &group(Identifier &name);
  void addToGroup(const Label &group, const Identifier &segment);
  void addToDataGroup(const Section &segment);
  void setUpFrames();
  void noteDeparture();
  void sortAlphabetically();
  void reserveStack(Cursor tokens);
  std::string codeSegmentName() const;
  void apply(Section &segment, StatedAttributes stated);
  void checkUnchanged(const Section &segment, const StatedAttributes &stated) const;
  void enterInnermost();

  Context &context;
  TextEquates &equates;
  Evaluator &evaluator;
  TypeParser &typeParser;
  Emitter &emitter;
  /// What the lines about each segment have stated so far.
  llvm::DenseMap<const Section *, StatedAttributes> statements;
  llvm::StringSet<> classNames;
  std::vector<std::pair<const Identifier *, Location>> groupMembers;
  std::vector<Open> stack;
  bool isAlphabetical = false;
  std::vector<Section *> alphabetical; // those that were made under .ALPHA
  uint32_t simplifiedAlignment = 0;    // by the processor at .MODEL, whatever comes later
};

} // namespace omasm
