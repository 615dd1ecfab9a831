#include "Server/Entities.h"

#include "Objects/DirectiveTable.h"

namespace omasm::server {

using Kind = Entity::Kind;

bool Entity::operator==(const Entity &other) const {
  const auto identity = [](const Entity &of) {
    return std::tie(of.kind, of.name, of.symbol, of.member.field, of.method.owner, of.block);
  };
  return identity(*this) == identity(other);
}

Entity entityOf(const Symbol &symbol) { return {Kind::Symbol, symbol.name, &symbol}; }

static Entity macroParameter(const Statement &statement, const Identifier &name) {
  const Identifiers &identifiers = statement.analysis.context.identifiers;
  for (const Trace::Block *block : statement.blocks())
    for (const std::string &parameter : block->names)
      if (identifiers.same(parameter, name.spelling()))
        return {.kind = Kind::MacroParameter,
                .name = &name,
                .block = block,
                .blockFile = &statement.file};
  return {};
}

static Entity fieldIn(Analysis &analysis, const Type *structure, const Identifier *name) {
  if (!structure || !structure->isAggregate())
    return {};
  const std::optional<Member> member = analysis.context.members.find(*structure, name);
  if (!member)
    return {};
  return {.kind = Kind::Field, .name = name, .member = *member};
}

/// The trace has the structure that the assembler used, even in a macro. It is evaluated anew for a
/// line that has several, or that was not assembled.
static Entity selectedField(const Statement &statement, size_t index) {
  const Identifier *name = statement[index].name;
  if (!name->namesField)
    return {};
  const Type *structure =
      statement.analysis.trace.selectedFields.lookup({name, statement.lineId()});
  return fieldIn(statement.analysis, structure ? structure : statement.typeBefore(index - 1), name);
}

static Entity declaredField(const Statement &statement, size_t index) {
  const Identifier *name = statement[index].name;
  const bool isInTypePosition = index == 1 && statement[0].isFreeName() && !statement[0].meaning();
  if (!name->namesField || isInTypePosition)
    return {};
  return fieldIn(statement.analysis,
                 statement.analysis.trace.declaredFields.lookup({name, statement.lineId()}), name);
}

/// The parameters of a prototype, or of a method's declaration, name nothing.
static bool isPrototypeParameter(const Statement &statement, size_t index) {
  const BuiltInDirective *word = statement.objectWordAt(statement.head());
  return index > statement.head() && statement[index + 1].is(':') &&
         (statement.has(Keyword::Proto) || (word && word->operands.contains("parameters")));
}

Entity resolve(const Statement &statement, size_t index) {
  const Token &token = statement[index];
  if (!token.is(TokenKind::Name))
    return {};
  const bool namesMacro = statement[index + 1].is(Keyword::Macro) && statement.blocks().size() < 2;
  if (const Entity parameter = macroParameter(statement, *token.name); parameter && !namesMacro)
    return parameter;
  if (statement.takesText() || isPrototypeParameter(statement, index))
    return {};
  if (const std::optional<Callable> method = methodAt(statement, index))
    return {.kind = Kind::Method, .name = method->identifier, .method = *method};

  const bool followsDot = statement[index - 1].is('.');
  const Entity field =
      followsDot ? selectedField(statement, index) : declaredField(statement, index);
  const Symbol *symbol = token.meaning();
  if (field && !isa_and_nonnull<FieldName>(symbol))
    return field;
  const bool dotAdds = statement.state.environment && statement.state.environment->oldStructs;
  if (followsDot && !dotAdds && !isa_and_nonnull<TypeName, FieldName, TextMacro>(symbol))
    return {};
  for (const Symbol *scoped : statement.scope())
    if (scoped->name == token.name)
      return {Kind::Symbol, token.name, scoped, statement.state.procedure};
  return symbol && !symbol->isScoped ? entityOf(*symbol) : Entity();
}

Site findName(Analysis &analysis, FileLine line, StringRef name) {
  if (!line.file)
    return {};
  const Statement statement(analysis, *line.file, line.line);
  const Identifiers &identifiers = analysis.context.identifiers;
  for (size_t index = 0; index < statement.size(); ++index)
    if (identifiers.same(statement[index].text(), name))
      return statement.siteOf(index);
  if (statement[1].is('.') && statement[3].is(Keyword::Proc)) // it is called Class_method
    return statement.siteOf(2);
  return analysis.siteOf({line.file, line.line});
}

/// A macro is defined at its ENDM.
static FileLine lineDefining(Analysis &analysis, const Symbol &symbol) {
  FileLine line = analysis.sources.lineWithId(symbol.definition);
  if (!line.file || !isa<Macro>(symbol))
    return line;
  for (const auto &[first, block] : analysis.trace.of(*line.file).blocks)
    if (block.lines.last == line.line)
      return {line.file, first};
  return line;
}

static Site fieldDefinition(Analysis &analysis, const Entity &field) {
  for (const auto &[key, structure] : analysis.trace.declaredFields)
    if (key.first == field.name && fieldIn(analysis, structure, field.name) == field)
      return findName(analysis, analysis.sources.lineWithId(key.second), field.name->spelling());
  return {};
}

static Site parameterDefinition(Analysis &analysis, const Entity &parameter) {
  const LineRange lines = parameter.block->lines;
  for (uint32_t line = lines.first; line <= lines.last; ++line) {
    const Statement statement(analysis, *parameter.blockFile, line);
    for (size_t index = 1; index < statement.size(); ++index)
      if (statement[index].identifier() == parameter.name)
        return statement.siteOf(index);
  }
  return {};
}

/// The predefined symbols are made before the first line is read, or by the statement at hand.
static bool isBuiltIn(const Symbol &symbol) {
  if (const auto *text = dyn_cast<TextMacro>(&symbol))
    return text->yields;
  const auto *macro = dyn_cast<Macro>(&symbol);
  return macro && macro->native;
}

Site definitionOf(Analysis &analysis, const Entity &entity) {
  Sources &sources = analysis.sources;
  switch (entity.kind) {
  case Kind::Symbol:
    if (isBuiltIn(*entity.symbol))
      return {};
    if (isa<FieldName>(entity.symbol)) // under OLDSTRUCTS, it is defined at ENDS
      for (const auto &[name, line] : llvm::make_first_range(analysis.trace.declaredFields))
        if (name == entity.name)
          return findName(analysis, sources.lineWithId(line), name->spelling());
    return findName(analysis, lineDefining(analysis, *entity.symbol), entity.name->spelling());
  case Kind::Field:
    return fieldDefinition(analysis, entity);
  case Kind::Method:
    return findName(analysis, sources.lineWithId(sources.lineId(entity.method.location)),
                    entity.method.name);
  case Kind::MacroParameter:
    return parameterDefinition(analysis, entity);
  case Kind::None:
    break;
  }
  return {};
}

/// In a string, only a macro's parameter is a name, and only beside an &.
static std::optional<Mention> mentionAt(Analysis &analysis, Site site) {
  const StringRef text = analysis.textOf(*site.file);
  const uint32_t line = analysis.lineNumberOf(site);
  const Statement statement(analysis, *site.file, line);
  const size_t index = statement.countBefore(site.text.end()) - 1;
  const Token &token = statement[index];
  if (token.is(TokenKind::End) || token.text().end() < site.text.end())
    return std::nullopt; // it is in a comment
  const bool isPasted = *site.text.end() == '&' ||
                        (site.text.begin() != text.begin() && site.text.begin()[-1] == '&');
  Mention mention{site,
                  line,
                  {},
                  isPasted,
                  analysis.trace.isSkipped(*site.file, line),
                  statement[index - 1].is('.')};
  if (token.is(TokenKind::Name) && token.length == site.text.size())
    mention.entity = resolve(statement, index);
  else if (isPasted || !token.is(TokenKind::String))
    mention.entity = macroParameter(statement, *analysis.context.identifiers.intern(site.text));
  const bool isText = token.is(TokenKind::String) || statement.takesText();
  return isText && !mention.entity && !isPasted ? std::nullopt : std::optional(mention);
}

std::vector<Mention> mentionsOf(Analysis &analysis, StringRef name) {
  std::vector<Mention> found;
  llvm::StringSet<> searched;
  for (const SourceFile *file : analysis.sources.files()) {
    const bool isNew = searched.insert(analysis.pathOf(*file)).second;
    const StringRef text = isNew ? analysis.textOf(*file) : "";
    for (size_t at = findWord(text, name); at != StringRef::npos;
         at = findWord(text, name, at + 1)) {
      const StringRef word = text.substr(at, name.size());
      if (!analysis.context.identifiers.same(word, name))
        continue;
      if (const std::optional<Mention> mention = mentionAt(analysis, {file, word}))
        found.push_back(*mention);
    }
  }
  return found;
}

} // namespace omasm::server
