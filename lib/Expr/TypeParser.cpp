#include "Expr/TypeParser.h"

#include "Basic/Nesting.h"
#include "Expr/Messages.h"

namespace omasm {

const Type *TypeParser::named(const Token &token) const {
  if (isTypeName(token.keyword))
    return context.builtinType(token.keyword);
  return typeNamedBy(token.meaning());
}

const Type *TypeParser::parseDistance(Cursor &tokens, bool ofData) {
  if (isDistance(tokens->keyword))
    return context.builtinType(tokens.take().keyword);
  const MemoryModel model = context.settings.model;
  const bool isFar = ofData ? hasFarData(model) : hasFarCode(model);
  return context.builtinType(isFar ? Keyword::Far : Keyword::Near);
}

std::optional<Language> languageNamed64(const Token &token) {
  if (token.spells("ms_abi"))
    return Language::Windows;
  if (token.spells("sysv_abi"))
    return Language::SystemV;
  for (const StringRef word : spellings(Keyword::C, Keyword::Basic))
    if (token.spells(word))
      return Language::None;
  return token.spells("fastcall") ? std::optional(Language::None) : std::nullopt;
}

/// These words are not reserved, so one may be the name that is being declared.
Language TypeParser::parseLanguage64(Cursor &tokens) const {
  std::optional<Language> language = languageNamed64(*tokens);
  if (!language || (language == Language::None && tokens.peek().is(':')))
    return context.settings.language;
  tokens.take();
  const Abi &abi = context.abi();
  return &abi.conventionOf(*language) == &abi.helperCall() ? Language::None : *language;
}

Language TypeParser::parseLanguage(Cursor &tokens) {
  if (context.abi().languages() == Abi::Languages::Synonyms)
    return parseLanguage64(tokens);
  // A language that is a contextual keyword may also be the name that is being declared.
  if (!isLanguage(tokens->keyword) || (tokens->name->isContextual && tokens.peek().is(':')))
    return context.settings.language;
  return static_cast<Language>(tokens.take().keyword - Keyword::C + 1);
}

const Type *TypeParser::parse(Cursor &tokens) {
  if (tokens->is(Keyword::Ptr) || (isDistance(tokens->keyword) && tokens.peek().is(Keyword::Ptr))) {
    Nesting nesting(depth);
    const Type *distance = parseDistance(tokens, /*ofData=*/true);
    tokens.take();
    if (tokens.atEnd() || tokens->is(','))
      return context.types.pointerTo(nullptr, distance);
    if (tokens->isFreeName() && !tokens->meaning() && !named(*tokens))
      return context.types.pointerToLater(tokens.take().name, distance);
    const Type *target = parse(tokens);
    return context.types.pointerTo(target, target->isCode() ? target : distance);
  }
  if (tokens.accept(Keyword::Proc))
    return context.builtinType(hasFarCode(context.settings.model) ? Keyword::Far : Keyword::Near);
  if (const Type *type = named(*tokens)) {
    tokens.take();
    return type;
  }
  if (tokens.atEnd())
    failAt(tokens->text(), msg::invalidQualifiedType);
  if (!tokens->isFreeName())
    tokens.reject();
  if (!tokens->meaning())
    context.failUndefined(tokens->text());
  failAt(tokens->text(), msg::invalidQualifiedType, tokens->text());
}

const Type *TypeParser::defaultType() const {
  if (context.is16Bit())
    return context.types.builtin(Keyword::Word);
  return context.isHighLevel() ? context.types.address() : context.types.builtin(Keyword::Dword);
}

const Type *TypeParser::parseVariable(Cursor &tokens) {
  if (tokens.atEnd() || tokens->is(','))
    failAt(tokens->text(), msg::voidParameter);
  return parse(tokens);
}

void TypeParser::parseParameters(Cursor &tokens, Language language,
                                 SmallVectorImpl<Parameter> &parameters) {
  tokens.accept(',');
  for (bool more = !tokens.atEnd(); more; more = tokens.accept(',')) {
    if (!parameters.empty() && !parameters.back().type)
      fail(msg::varargNotLast);
    if (parameters.size() == limits::parameters)
      fail(msg::tooManyParameters);
    Parameter parameter{defaultType(), nullptr};
    if (!tokens->is(':'))
      parameter.name = tokens.takeName().name;
    if (tokens.accept(':'))
      parameter.type = tokens.accept(Keyword::VarArg) ? nullptr : parseVariable(tokens);
    parameters.push_back(parameter);
  }
  tokens.expectEnd();
  const Abi &abi = context.abi();
  if (parameters.empty() || abi.languages() != Abi::Languages::Distinct)
    return;
  if (language == Language::None)
    fail(msg::languageRequired);
  if (!parameters.back().type && !abi.conventionOf(language).allowsVarArg())
    fail(msg::varargNeedsC);
}

const Type *TypeParser::parsePrototype(Cursor &tokens) {
  const Type *distance = parseDistance(tokens);
  Language language = parseLanguage(tokens);
  SmallVector<Parameter, 16> parameters;
  parseParameters(tokens, language, parameters);
  tokens.expectEnd();
  return context.types.procedure(distance, language, parameters);
}

} // namespace omasm
