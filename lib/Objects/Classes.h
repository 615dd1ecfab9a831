// The program's classes and interfaces, by their names.
#pragma once

#include "Objects/Class.h"
#include "Objects/WordArgument.h"

#include "llvm/ADT/DenseSet.h"

namespace omasm {

class Classes {
public:
  explicit Classes(Context &context) : context(context) {}

  Class &create(StringRef name, Class::Kind kind) {
    return storage.emplace_back(name, name, kind, context.wordSize());
  }
  /// Makes a finished class known.
  void add(Class &added);
  ArrayRef<Class *> all() const { return finished; }
  Class *find(const Type *type) const { return byType.lookup(type); }
  Class *find(const Token &name) const;
  /// The class or interface that a token or an argument names. Fails if there is none.
  Class &named(const Token &name) const;
  Class &named(const WordArgument &argument) const;
  /// Takes what follows INHERITS: `[INTERFACE] base`.
  const Class &takeBase(Cursor &tokens) const;
  /// The class with this name or abbreviation.
  Class *withPrefix(StringRef prefix) const;

  MethodName methodName(const WordArgument &argument) const;
  /// Init, if the name is that in another letter case or `constructor`, and the class has no such
  /// method of its own. Else the name itself.
  MethodName withConstructorAlias(const Class &type, MethodName name) const;
  [[noreturn]] void failNoMethod(const Class &searched, MethodName name) const;

  /// The class whose body or template is being read.
  const Class *declaring = nullptr;
  Class *latest = nullptr;
  const Class *latestSet = nullptr; // by SET_CLASS

private:
  void offerMethods(const Class &searched, NearestName &nearest) const;

  Context &context;
  std::deque<Class> storage;
  std::vector<Class *> finished;
  llvm::DenseMap<const Type *, Class *> byType;
  llvm::DenseMap<const Identifier *, Class *> byPrefix;
  llvm::SmallDenseSet<size_t, 32> prefixLengths;
};

} // namespace omasm
