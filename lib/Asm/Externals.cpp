#include "Asm/Externals.h"

#include "Asm/Messages.h"
#include "Code/Messages.h"
#include "Expr/Messages.h"
#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"

namespace omasm {

LinkRequests::Mention Externals::mention(const Token &name, Language language) {
  context.budget.keep(2 * sizeof(LinkRequests::Mention));
  return {name.name, name.text().str(), language, context.sources.keep(context.origin.location)};
}

void Externals::makePublic(Cursor tokens) {
  do {
    Language language = core.typeParser.parseLanguage(tokens);
    const Token &name = tokens.takeName();
    Symbol *symbol = name.meaning();
    if (symbol && symbol->isScoped)
      failAt(name.text(), isa<Label>(symbol) ? msg::scopedPublic : msg::cannotBePublic,
             name.text());
    auto *label = dyn_cast_or_null<Label>(symbol);
    if (label && label->linkage == Linkage::External)
      failAt(name.text(), msg::redefinition, name.text());
    if (label && label->linkage == Linkage::Private && !label->isProcedure) {
      label->linkage = Linkage::Public;
      label->language = language;
    }
    requests.publics.push_back(mention(name, language));
  } while (tokens.accept(',') && !tokens.atEnd());
  tokens.expectEnd();
}

void Externals::checkPublics() {
  for (const LinkRequests::Mention &name : requests.publics)
    if (!name.name->symbol)
      context.report({msg::undefinedSymbol, name.spelling, {}, {}, name.location});
}

void Externals::declare(Linkage linkage, Cursor tokens) {
  do {
    const Token *first = tokens.position();
    Language language = core.typeParser.parseLanguage(tokens);
    const Token &name = tokens.takeName();
    bool isRepeated = name.meaning();
    const Token *fallback = nullptr;
    if (tokens.accept('(')) {
      if (linkage != Linkage::External)
        fail(msg::alternateInExternDef);
      fallback = &tokens.takeName();
      tokens.expect(')');
    }
    tokens.expect(':');
    const Type *type = nullptr;
    if (tokens.accept(Keyword::Proto))
      type = core.typeParser.parsePrototype(tokens);
    else if (!tokens.acceptWord("abs"))
      type = core.typeParser.parse(tokens);
    if (type && type->signature)
      language = type->signature->language;

    if (isa_and_nonnull<Constant>(name.meaning()) && (linkage == Linkage::Declared || !type)) {
      if (linkage == Linkage::Declared)
        requests.lateConstants.push_back(mention(name));
      continue;
    }
    Label &label = core.labels.declare(name, type, linkage, language);
    // ml lists even an unused name if it has had to weigh its language, here and in a PROTO.
    label.statesLanguage = &name != first;
    label.isReferenced |= isRepeated && label.statesLanguage;
    if (fallback)
      requests.fallbacks.emplace_back(&label, mention(*fallback));
  } while (tokens.accept(','));
  tokens.expectEnd();
}

void Externals::declarePrototype(const Token &name, Cursor tokens) {
  const Type *type = core.typeParser.named(*tokens);
  if (type && type->signature && tokens.peek().is(TokenKind::End))
    tokens.take();
  else
    type = core.typeParser.parsePrototype(tokens);
  bool isPrivate = context.settings.procedureLinkage == Linkage::Private;
  Label &label = core.labels.declare(name, type, isPrivate ? Linkage::Hidden : Linkage::Declared,
                                     type->signature->language);
  label.isReferenced |= label.statesLanguage;
  label.statesLanguage = true;
}

/// `[language] [NEAR | FAR] name:type[:count]`
void Externals::declareCommon(Cursor tokens) {
  do {
    Language language = core.typeParser.parseLanguage(tokens);
    if (core.typeParser.parseDistance(tokens)->isFar && context.settings.model == MemoryModel::Flat)
      fail(msg::farCommon);
    const Token &name = tokens.takeName();
    tokens.expect(':');
    const Type *type = nullptr;
    int64_t count = 1;
    if (tokens->is(TokenKind::Integer)) { // a size in bytes
      count = static_cast<int64_t>(std::min<uint64_t>(tokens.take().value, limits::size + 1));
      if ((type = context.types.ofSize(count)))
        count = 1;
      else
        type = context.types.ofSize(1);
    } else {
      type = core.typeParser.parse(tokens);
    }
    if (tokens.accept(':'))
      count = llvm::SaturatingMultiply<uint64_t>(count, core.evaluator.parseNumber(tokens));
    if (type->isCode())
      fail(msg::invalidDataType);
    if (count <= 0 || !type->size)
      fail(msg::positiveExpected);
    if (count > limits::size / type->size)
      fail(msg::sectionTooLarge);
    const auto *earlier = dyn_cast_or_null<Label>(name.meaning());
    if (earlier && earlier->linkage == Linkage::Common && earlier->extent.count != count)
      failAt(name.text(), msg::commRedefinition, name.text());
    core.labels.declare(name, type, Linkage::Common, language).extent.count = count;
  } while (tokens.accept(','));
  tokens.expectEnd();
}

/// `<alias> = <name>`
void Externals::alias(Line operand) {
  Expander &expander = core.preprocessor.expander;
  LineBuffer alias;
  LineBuffer target;
  expander.takeTextItem(operand, alias);
  operand = skipBlanks(operand);
  if (!operand.consume_front("="))
    fail(msg::syntaxError, "= must come between the names");
  expander.takeTextItem(operand, target);
  expander.expectEnd(operand);
  if (!alias.size() || !target.size())
    fail(msg::emptyAlias);
  auto nameOf = [&](LineBuffer &text) {
    Token name{text.line().data(), static_cast<uint32_t>(text.size()), TokenKind::Name};
    name.name = context.identifiers.intern(name.text());
    if (!name.name->symbol)
      name.name->respell(name.text());
    return name;
  };
  Label &label = context.define<Label>(nameOf(alias));
  label.linkage = Linkage::External;
  requests.aliases.emplace_back(&label, mention(nameOf(target)));
}

void Externals::includeLibrary(Line operand) {
  StringRef name = unquoteFileName(operand);
  if (name.empty())
    fail(msg::syntaxError, "INCLUDELIB needs a name");
  if (std::optional<Error> quote = findLookalike(name);
      quote && quote->culprit.data() == name.data())
    throw std::move(*quote);
  context.budget.keep(4 * (sizeof(std::string) + name.size()));
  requests.libraries.emplace_back(name);
}

void Externals::safeHandler(Cursor tokens) {
  requests.safeHandlers.push_back(mention(tokens.takeName()));
  tokens.expectEnd();
}

void Externals::setEntry(Cursor tokens) {
  Value value = core.evaluator.parse(tokens);
  tokens.expectEnd();
  if (!value.label)
    fail(msg::invalidSymbolKind);
  if (value.hasRegisters() || value.number || !value.label->name || value.label->isSegment)
    fail(msg::codeAddressExpected);
  requests.entry = cast<Label>(value.label->name->symbol);
}

} // namespace omasm
