// Fills the pointers of the objects that lie in data, or within other objects.
//
// What they point to is only known at END. So a definition is assembled as written, with a label
// after it, and an ORG later goes back to each pointer that its initializer has left empty.
#pragma once

#include "Expr/TypeParser.h"
#include "Objects/ObjectPointers.h"

namespace omasm {

class StaticObjects {
public:
  StaticObjects(Context &context, Evaluator &evaluator, TypeParser &typeParser, Emitter &emitter,
                Declarer &declarer, Generator &out, Helpers &helpers, Classes &classes,
                ObjectPointers &pointers)
      : context(context), evaluator(evaluator), typeParser(typeParser), emitter(emitter),
        declarer(declarer), out(out), helpers(helpers), classes(classes), pointers(pointers) {}

  /// Assembles a definition of data that has objects in it. Gives false for any other statement.
  bool intercept(Line line, ArrayRef<Token> tokens);
  /// Whether an object of the class has others among its fields.
  bool embedsObjects(const Class &type);
  /// Emits an instance with the defaults of a class, in which only those others are filled.
  void emitDefaults(const Class &type);

private:
  struct Contents {
    std::vector<std::pair<int64_t, const Class *>> objects; // by offset
    llvm::DenseMap<int64_t, bool> given; // the fields with a value: whether that is a plain number
  };

  bool holdsObjects(const Type &type);
  void findObjects(const Type &type, int64_t offset, bool counts, Contents &contents);
  int64_t readList(const Type &type, Cursor &tokens, int64_t offset, Contents &contents);
  int64_t readItem(const Type &type, Cursor &tokens, int64_t offset, Contents &contents);
  void readField(const Field &field, Cursor &tokens, int64_t offset, Contents &contents);
  void readDefault(const Field &field, int64_t offset, Contents &contents);
  void fillLater(int64_t size, Contents contents);
  void fill(const Identifier *end, int64_t size, const Contents &contents);

  Context &context;
  Evaluator &evaluator;
  TypeParser &typeParser;
  Emitter &emitter;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  Classes &classes;
  ObjectPointers &pointers;
  llvm::DenseMap<const Type *, bool> holders;
};

} // namespace omasm
