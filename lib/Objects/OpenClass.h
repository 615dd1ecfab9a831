// The class whose ENDS is yet to come, and what its declarations have put in force so far.
#pragma once

#include "Objects/Classes.h"
#include "Objects/Declarer.h"

namespace omasm {

class OpenClass {
public:
  OpenClass(Context &context, Declarer &declarer, Classes &classes)
      : context(context), declarer(declarer), classes(classes) {}

  explicit operator bool() const { return type; }
  Class &operator*() const { return *type; }
  Class *operator->() const { return type; }

  /// The STRUCT has just been opened.
  Class &begin(const Token &name, Class::Kind kind);
  Class &end();
  /// Fails if `word` stands outside any class.
  Class &expect(StringRef word) const;

  void addPointer(const Twine &name);
  /// Reports a field that a base has too.
  void checkNewField(const Identifier *name) const;
  /// Gives a member the access that is in force.
  void restrict(const Identifier *member);
  /// The same for the fields since the last call.
  void restrictFields();

  Access access = Access::Public;
  SmallVector<bool, 4> innerStructures; // those that are open: whether each has a name
  bool hasNoMembers = false;
  bool isThisCall = false;

private:
  Context &context;
  Declarer &declarer;
  Classes &classes;
  Class *type = nullptr;
  size_t settledFields = 0;
};

} // namespace omasm
