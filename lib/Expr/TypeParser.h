// Parses the types and signatures of declarations.
#pragma once

#include "Model/Context.h"

namespace omasm {

/// What a word means as a language of 64-bit high-level code. None is the system's convention.
std::optional<Language> languageNamed64(const Token &token);

class TypeParser {
public:
  explicit TypeParser(Context &context) : context(context) {}

  /// A type's name, or `[distance] PTR [type]`.
  const Type *parse(Cursor &tokens);
  /// The type of a parameter or a LOCAL.
  const Type *parseVariable(Cursor &tokens);
  /// That of one that names none.
  const Type *defaultType() const;
  /// What follows PROTO: `[distance] [language] [[,] [name]:type]...`.
  const Type *parsePrototype(Cursor &tokens);

  /// The distance that comes next, or else that of the memory model.
  const Type *parseDistance(Cursor &tokens, bool ofData = false);
  /// The language that comes next, or else the default one.
  Language parseLanguage(Cursor &tokens);
  /// `[[,] [name][:type]]...`, to the end of the line.
  void parseParameters(Cursor &tokens, Language language, SmallVectorImpl<Parameter> &parameters);

  /// The type that a token names, or null.
  const Type *named(const Token &token) const;

private:
  Language parseLanguage64(Cursor &tokens) const;

  Context &context;
  unsigned depth = 0;
};

} // namespace omasm
