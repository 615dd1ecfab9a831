// .MODEL, SEGMENT and the simplified segment directives.
#pragma once

#include "Lower/Core.h"

namespace omasm {

class Segments {
public:
  explicit Segments(Core &core) : core(core), context(core.context) {}

  void chooseModel(Cursor tokens);
  /// Chooses a model without a .MODEL, as 64-bit code does.
  void setModel(MemoryModel model);
  /// Carries out .CODE, .DATA or one of their kin.
  void openSimplified(Keyword directive, Cursor tokens);
  void open(const Token &name, Cursor tokens);
  void close(const Token &name);
  void assumeCode(bool isAllowed);
  /// Fails if a segment is open, other than the one that END closes after a .MODEL.
  void expectClosed() const;

private:
  struct Open {
    Segment *segment;
    bool isSimplified;
  };

  Section *find(const Identifier &name) const;
  Section &create(Identifier &name, StringRef spelling);
  Segment &simplified(StringRef name, StringRef className);

  Core &core;
  Context &context;
  std::vector<Open> stack;
  uint32_t simplifiedAlignment = 0; // by the processor at .MODEL, whatever comes later
};

} // namespace omasm
