// STRUCT and UNION, and the statements within them.
#pragma once

#include "Expr/Evaluator.h"
#include "Model/Context.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace omasm {

class Structures {
public:
  Structures(Context &context, Evaluator &evaluator) : context(context), evaluator(evaluator) {}

  bool isOpen() const { return !open.empty(); }
  uint32_t packing() const { return open.back().packing; }
  /// The offset of the next field.
  int64_t offset() const { return open.back().offset; }

  /// `name` is null for one that lies within another and is named after the keyword, or not at all.
  void begin(const Token *name, Keyword directive, Cursor tokens);
  void addField(const Token *name, const Type &type, Cursor tokens);
  /// Adds `name type ?` if nothing can be wrong with that, and otherwise gives false.
  bool addPlainField(Identifier &name, const Type &type);
  void align(int64_t alignment);
  void origin(int64_t newOffset);
  void end(const Token *name);
  /// Reports a statement that shows an ENDS to be missing, and goes on as if that were there.
  void abandon();

  /// Of the latest field, from the start of the outermost structure, until a listing takes it.
  std::optional<uint32_t> newFieldOffset;

private:
  struct Open {
    Type *type;
    Identifier *name;
    const Type *earlier = nullptr; // the definition that this one repeats
    uint32_t packing = 1;
    /// Where an unnamed inner structure starts. ml aligns each of its fields, even in a union, as
    /// a field of the structure around it.
    int64_t base = 0;
    int64_t offset = 0;
    int64_t lowest = 0; // ORG may go below zero
    bool hasGlobalFields = false;
    std::vector<Field> fields;
    llvm::SmallPtrSet<const Identifier *, 32> names;

    int64_t aligned(int64_t alignment) const {
      return llvm::divideCeilSigned(base + offset, alignment) * alignment - base;
    }
  };

  void parseAttributes(Open &structure, Cursor tokens);
  const Token *store(Cursor tokens);
  void finishInnermost();
  void moveTo(int64_t newOffset);
  void place(Field field);
  Open &innermostNamed();
  void nameField(Identifier &name);
  void lendName(Identifier &name, const Type &type);
  void publishFields(const Type &type);
  const Token *emptyInitializer();

  Context &context;
  Evaluator &evaluator;
  SmallVector<Open, 0> open; // std::vector would copy the fields that open types point to
  llvm::SmallPtrSet<const Identifier *, 4> sharedNames; // of fields with global names
  SmallVector<Identifier *, 0> lentNames;               // see lendName()
  std::vector<Field> spareFields; // the storage of the last structure, for the next
};

} // namespace omasm
