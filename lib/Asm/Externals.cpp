#include "Asm/Externals.h"

#include "Asm/Messages.h"
#include "Code/Messages.h"
#include "Expr/Messages.h"
#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"
#include "Macro/Preprocessor.h"

#include "llvm/ADT/DenseSet.h"

namespace omasm {

LinkRequests::Mention Externals::mention(const Token &name, Language language) {
  context.budget.keep(2 * sizeof(LinkRequests::Mention));
  return {name.name, context.arena.copy(name.text()), language,
          context.sources.keep(context.origin.location)};
}

void Externals::makePublic(Cursor tokens) {
  do {
    Language language = typeParser.parseLanguage(tokens);
    if (language == Language::Syscall) // as in ml, which passes over that word here
      language = context.settings.language;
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
    if (label && !label->isDefined()) // ml lists it as an external, unless a definition follows
      label->isReferenced = true;
    if (!symbol)
      labels.awaitPublic(*name.name, language);
    requests.publics.push_back(mention(name, language));
  } while (tokens.accept(',') && !tokens.atEnd());
  tokens.expectEnd();
}

/// `[language] name[(fallback)]:type`
void Externals::declareOne(Linkage linkage, Cursor &tokens) {
  const Token *first = tokens.position();
  Language language = typeParser.parseLanguage(tokens);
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
    type = typeParser.parsePrototype(tokens);
  else if (!tokens.acceptWord("abs"))
    type = typeParser.parse(tokens);
  if (type && type->signature)
    language = type->signature->language;

  if (isa_and_nonnull<Constant>(name.meaning()) && (linkage == Linkage::Declared || !type)) {
    if (linkage == Linkage::Declared) {
      if (awaitedConstants.contains(name.name)) // it is public already
        return;
      lateConstants.push_back(requests.publics.size());
      requests.publics.push_back(mention(name));
    } else {
      constantLanguages[name.name] = language;
    }
    return;
  }
  if (!type && linkage == Linkage::Declared)
    awaitedConstants.insert(name.name);
  Label &label = labels.declare(name, type, linkage, language);
  // ml lists even an unused name if it has had to weigh its language, here and in a PROTO.
  label.statesLanguage = &name != first;
  label.isReferenced |= isRepeated && label.statesLanguage;
  if (fallback)
    requests.fallbacks.emplace_back(&label, mention(*fallback));
}

void Externals::declare(Linkage linkage, Cursor tokens) {
  do {
    declareOne(linkage, tokens);
  } while (tokens.accept(','));
  tokens.expectEnd();
}

void Externals::declarePrototype(const Token &name, Cursor tokens) {
  const Type *type = typeParser.named(*tokens);
  if (type && type->signature && tokens.peek().is(TokenKind::End))
    tokens.take();
  else
    type = typeParser.parsePrototype(tokens);
  bool isPrivate = context.settings.procedureLinkage == Linkage::Private;
  Label &label = labels.declare(name, type, isPrivate ? Linkage::Hidden : Linkage::Declared,
                                type->signature->language);
  label.isReferenced |= label.statesLanguage;
  label.statesLanguage = true;
}

/// `[language] [NEAR | FAR] name:type[:count]`
void Externals::declareOneCommon(Cursor &tokens) {
  Language language = typeParser.parseLanguage(tokens);
  const bool isFar = typeParser.parseDistance(tokens, /*ofData=*/true)->isFar;
  if (isFar && context.settings.model == MemoryModel::Flat)
    fail(msg::farCommon);
  const Token &name = tokens.takeName();
  tokens.expect(':');
  const Type *type = nullptr;
  int64_t count = 1;
  if (tokens->is(TokenKind::Integer)) { // a size in bytes
    count = static_cast<int64_t>(std::min<uint64_t>(tokens.take().value, limits::size + 1));
    type = context.types.ofSize(count);
    if (type)
      count = 1;
    else
      type = context.types.ofSize(1);
  } else {
    type = typeParser.parse(tokens);
  }
  if (tokens.accept(':'))
    count = llvm::SaturatingMultiply<uint64_t>(count, evaluator.parseNumber(tokens));
  if (type->isCode())
    fail(msg::invalidDataType);
  if (count <= 0 || !type->size)
    fail(msg::positiveExpected);
  if (count > limits::size / type->size)
    fail(msg::sectionTooLarge);
  const auto *earlier = dyn_cast_or_null<Label>(name.meaning());
  if (earlier && earlier->linkage == Linkage::Common && earlier->extent.count != count)
    failAt(name.text(), msg::commRedefinition, name.text());
  Label &label = labels.declare(name, type, Linkage::Common, language);
  label.extent.count = count;
  label.isFarCommon = isFar && context.options.target.isSegmented();
  // A near one lies in DGROUP, so only a segment of that group says which register reaches it.
  Segmentation &segmentation = context.segmentation;
  const Label *group =
      context.segment ? segmentation.labelOf(segmentation.groupOf(*context.segment)) : nullptr;
  if (!isFar && group && group->spelling().equals_insensitive("DGROUP"))
    segmentation.noteHome(label, *context.segment);
}

void Externals::declareCommon(Cursor tokens) {
  do {
    declareOneCommon(tokens);
  } while (tokens.accept(','));
  tokens.expectEnd();
}

/// The token points into `text`.
Token Externals::takeAliasName(Line &operand, LineBuffer &text) {
  expander.takeTextItem(operand, text);
  if (!text.size())
    fail(msg::emptyAlias);
  Token name{text.line().data(), static_cast<uint32_t>(text.size()), TokenKind::Name};
  name.name = context.identifiers.intern(name.text());
  return name;
}

/// `<alias> = <name>`. Within this module the alias means just what the name does.
void Externals::alias(Line operand) {
  LineBuffer aliasText;
  LineBuffer targetText;
  const Token alias = takeAliasName(operand, aliasText);
  operand = skipBlanks(operand);
  if (!operand.consume_front("="))
    fail(msg::syntaxError, "= must come between the names");
  const Token target = takeAliasName(operand, targetText);
  expander.expectEnd(operand);

  const auto *earlier = requests.aliases.find(alias.name);
  const bool isRepeated = earlier != requests.aliases.end();
  if (isRepeated && earlier->second.target.name == target.name)
    return;
  if (isRepeated || alias.name->symbol)
    fail(msg::redefinition, alias.text());
  requests.aliases.insert({alias.name, {context.arena.copy(alias.text()), mention(target)}});
  if (isa_and_nonnull<Label>(target.name->symbol))
    context.bind(alias, *target.name->symbol);
}

/// An alias may come before its target, which may be an alias too. Each such chain is followed
/// once. Those that end at no label stay without a meaning, for the module's builder to report.
void Externals::bindAliases() {
  llvm::DenseSet<const Identifier *> seen;
  SmallVector<Identifier *> chain;
  for (const auto &[start, alias] : requests.aliases) {
    if (start->symbol && start->symbol->name == start)
      context.report({msg::redefinition, alias.spelling.str(), {}, {}, alias.target.location});
    chain.clear();
    Identifier *name = start;
    while (!name->symbol && requests.aliases.contains(name) && !seen.contains(name)) {
      seen.insert(name);
      chain.push_back(name);
      name = requests.aliases.find(name)->second.target.name;
    }
    if (isa_and_nonnull<Label>(name->symbol))
      for (Identifier *link : chain)
        context.bind(link, *name->symbol);
  }
}

void Externals::finish() {
  bindAliases();
  for (const size_t index : lateConstants) {
    LinkRequests::Mention &name = requests.publics[index];
    name.language = constantLanguages.lookup(name.name);
  }
  for (const LinkRequests::Mention &name : requests.publics)
    if (!name.name->symbol)
      context.report({msg::undefinedSymbol, name.spelling.str(), {}, {}, name.location});
}

void Externals::includeLibrary(Line operand) {
  StringRef name = unquoteFileName(operand);
  if (name.empty())
    fail(msg::syntaxError, "INCLUDELIB needs a name");
  if (std::optional<Error> quote = findLookalike(name);
      quote && quote->culprit.placeIn(name).data() == name.data())
    throw std::move(*quote);
  context.budget.keep(4 * (sizeof(std::string) + name.size()));
  requests.libraries.emplace_back(name);
}

void Externals::safeHandler(Cursor tokens) {
  const Token &name = tokens.takeName();
  tokens.expectEnd();
  if (context.options.target.isElf())
    throw Error{msg::notInElf, ".SAFESEH", {}, "only Windows has structured exception handlers"};
  if (context.options.safeSeh)
    requests.safeHandlers.push_back(mention(name));
  else
    context.report(msg::needsSafeSehOption);
}

void Externals::setEntry(Cursor tokens) {
  Value value = evaluator.parse(tokens);
  tokens.expectEnd();
  if (!value.label)
    fail(msg::invalidSymbolKind);
  if (value.hasRegisters() || (value.number && !context.options.target.isSegmented()) ||
      !value.label->name || value.part == Value::Part::Segment)
    fail(msg::codeAddressExpected);
  requests.entryAddend = static_cast<int32_t>(value.number);
  requests.entry = cast<Label>(value.label->name->symbol);
}

} // namespace omasm
