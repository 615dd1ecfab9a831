// What the document defines, with what lies within a procedure, structure or class under it.
#include "Server/Description.h"
#include "Server/Features.h"

namespace omasm::server {
namespace {

lsp::SymbolKind symbolKindOf(Category category) {
  using enum lsp::SymbolKind;
  constexpr std::array kinds{Operator, Constant,  Function,      Key,    Variable,
                             Variable, Namespace, TypeParameter, Struct, Class,
                             Field,    Method,    Null};
  static_assert(kinds.size() == static_cast<size_t>(Category::Keyword) + 1);
  return kinds[static_cast<size_t>(category)];
}

struct Entry {
  Site name;
  LineRange lines;
  Entity entity;
};

class Outliner {
public:
  explicit Outliner(Analysis &analysis) : analysis(analysis), file(*analysis.trace.document) {}
  json::Array run();

private:
  bool isInDocument(LineId line) const { return analysis.sources.lineWithId(line).file == &file; }
  void collect();
  void add(const Entity &entity, Site name);
  uint32_t lastLineOf(const Entity &entity, uint32_t first) const;
  lsp::DocumentSymbol take(ArrayRef<Entry> &rest);

  Analysis &analysis;
  const SourceFile &file;
  std::vector<Entry> entries;
  llvm::DenseMap<const Label *, uint32_t> procedureEnds;
};

uint32_t Outliner::lastLineOf(const Entity &entity, uint32_t first) const {
  const std::map<uint32_t, Trace::Block> &blocks = analysis.trace.of(file).blocks;
  if (isa_and_nonnull<Macro>(entity.symbol) && blocks.contains(first))
    return blocks.at(first).lines.last;
  if (const auto *label = dyn_cast_or_null<Label>(entity.symbol))
    return std::max(first, procedureEnds.lookup(label));
  const Type *type = typeNamedBy(entity.symbol);
  if (!type || !type->isAggregate() || type->name != entity.name)
    return first;
  for (uint32_t line = first + 1; analysis.lineOf(file, line).data(); ++line) {
    const Statement statement(analysis, file, line);
    if (statement[1].is(Keyword::EndS) && statement[0].identifier() == entity.name)
      return line;
    if (statement[1].is(Keyword::Proc) || statement[1].is(Keyword::Struct)) // its ENDS is missing
      return line - 1;
  }
  return first;
}

/// What a line defines without naming it, as .CODE and the object model do, is left out.
void Outliner::add(const Entity &entity, Site name) {
  if (name.file != &file)
    return;
  const uint32_t line = analysis.lineNumberOf(name);
  const bool isNamed = analysis.context.identifiers.same(name.text, entity.name->spelling());
  const auto *label = dyn_cast_or_null<Label>(entity.symbol);
  if (isNamed || procedureEnds.lookup(label) > line)
    entries.push_back({name, {line, lastLineOf(entity, line)}, entity});
}

void Outliner::collect() {
  const Trace &trace = analysis.trace;
  const std::vector<Trace::State> &states = analysis.trace.of(file).states;
  const uint32_t lastLine = analysis.lineNumberOf({&file, analysis.textOf(file).take_back(0)});
  for (const auto [index, state] : llvm::enumerate(states))
    if (state.procedure)
      procedureEnds[state.procedure] =
          index + 1 < states.size() ? states[index + 1].line - 1 : lastLine;

  const auto addSymbol = [&](const Symbol &symbol) {
    if (isInDocument(symbol.definition))
      add(entityOf(symbol), definitionOf(analysis, entityOf(symbol)));
  };
  analysis.context.identifiers.forEach([&](const Identifier &name) {
    if (name.symbol && !name.symbol->isScoped && !isa<FieldName>(name.symbol))
      addSymbol(*name.symbol);
  });
  for (const std::vector<Symbol *> &scope : llvm::make_second_range(trace.scopes))
    llvm::for_each(llvm::make_pointee_range(scope), addSymbol);

  llvm::DenseSet<LineId> methodLines;
  for (const Class *type : trace.classes ? trace.classes->all() : ArrayRef<Class *>()) {
    for (const Callable &method : methodsOf(*type)) {
      const Entity entity{
          .kind = Entity::Kind::Method, .name = method.identifier, .method = method};
      const size_t before = entries.size();
      if (method.owner == type)
        add(entity, definitionOf(analysis, entity));
      if (entries.size() != before)
        methodLines.insert(analysis.sources.lineId(method.location));
    }
  }
  for (const auto &[key, structure] : trace.declaredFields) {
    const auto [name, line] = key;
    if (!isInDocument(line) || methodLines.contains(line))
      continue;
    if (const std::optional<Member> member = analysis.context.members.find(*structure, name))
      add({.kind = Entity::Kind::Field, .name = name, .member = *member},
          findName(analysis, analysis.sources.lineWithId(line), name->spelling()));
  }
}

/// Takes the first entry, and those that lie within its lines.
lsp::DocumentSymbol Outliner::take(ArrayRef<Entry> &rest) {
  const auto &[name, lines, entity] = rest.consume_front();
  const Positions &positions = analysis.positionsIn(file);
  const StringRef last = analysis.lineOf(file, Statement(analysis, file, lines.last).lines.last);
  const lsp::Range whole(positions.of(analysis.lineOf(file, lines.first).begin()),
                         positions.of(last.data() ? last.end() : analysis.textOf(file).end()));
  lsp::DocumentSymbol symbol(toUtf8(entity.name->spelling()),
                             symbolKindOf(categoryOf(analysis, entity)), whole,
                             positions.of(name.text));
  symbol.detail = toUtf8(describe(analysis, entity));
  while (lines.first != lines.last && !rest.empty() && rest.front().lines.last <= lines.last)
    symbol.children.push_back(take(rest));
  return symbol;
}

json::Array Outliner::run() {
  collect();
  llvm::sort(entries, [](const Entry &a, const Entry &b) {
    return std::tuple(a.lines.first, b.lines.last, a.name.text.begin(), a.entity.name->spelling()) <
           std::tuple(b.lines.first, a.lines.last, b.name.text.begin(), b.entity.name->spelling());
  });
  json::Array symbols;
  for (ArrayRef<Entry> rest = entries; !rest.empty();)
    symbols.push_back(take(rest));
  return symbols;
}

} // namespace

json::Array outline(Analysis &analysis) { return Outliner(analysis).run(); }

} // namespace omasm::server
