// The words that may stand at the cursor: members after a dot, methods where one is called,
// mnemonics and directives at the start of a statement, and names elsewhere.
#include "Server/Description.h"
#include "Server/Features.h"

#include "Lex/Characters.h"
#include "Objects/DirectiveTable.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm::server {
namespace {

lsp::CompletionItemKind itemKindOf(Category category) {
  using enum lsp::CompletionItemKind;
  constexpr std::array kinds{Snippet,  Constant, Function,      Reference, Variable,
                             Variable, Module,   TypeParameter, Struct,    Class,
                             Field,    Method,   Keyword};
  static_assert(kinds.size() == static_cast<size_t>(Category::Keyword) + 1);
  return kinds[static_cast<size_t>(category)];
}

class Completer {
public:
  Completer(const Statement &statement, Site prefix)
      : statement(statement), analysis(statement.analysis), context(analysis.context),
        prefix(prefix), index(statement.countBefore(prefix.text.begin())) {}

  lsp::CompletionList run();

private:
  struct Candidate {
    unsigned rank; // the nearer its scope, the lower
    StringRef name;
    Entity entity; // none for a reserved word
  };

  bool matches(StringRef name) const;
  void offer(unsigned rank, StringRef name, const Entity &entity = {});
  void offerMethods(const Class &type);
  void offerMembers();
  void offerStatements();
  void offerOperands();
  void offerReserved(ArrayRef<const char *> words);
  void offerSymbols(llvm::function_ref<bool(const Symbol &)> fits);

  const Statement &statement;
  Analysis &analysis;
  Context &context;
  Site prefix;
  size_t index;
  std::vector<Candidate> candidates;
};

/// The names that the assembler makes have an @ within them or ?? in front.
bool Completer::matches(StringRef name) const {
  return !name.empty() && name.starts_with_insensitive(prefix.text) && !name.starts_with("??") &&
         !name.substr(std::max<size_t>(prefix.text.size(), 1)).contains('@');
}

void Completer::offer(unsigned rank, StringRef name, const Entity &entity) {
  if (matches(name))
    candidates.push_back({rank, name, entity});
}

void Completer::offerMethods(const Class &type) {
  for (const Callable &method : methodsOf(type))
    offer(0, method.name,
          {.kind = Entity::Kind::Method, .name = method.identifier, .method = method});
}

void Completer::offerMembers() {
  const Type *structure = statement.typeBefore(index - 1);
  if (!structure || !structure->isAggregate())
    return;
  context.members.forEach(*structure, [&](Member member) {
    const Identifier *name = member.field->name;
    offer(1, name->spelling(), {.kind = Entity::Kind::Field, .name = name, .member = member});
  });
}

void Completer::offerReserved(ArrayRef<const char *> words) {
  for (const StringRef word : words)
    if (matches(word) && findReserved(word, context.options.target.machine))
      offer(3, word);
}

/// The headers have tens of thousands of names, so those of the document go first.
void Completer::offerSymbols(llvm::function_ref<bool(const Symbol &)> fits) {
  const SourceFile &document = statement.file;
  context.identifiers.forEach([&](const Identifier &name) {
    const Symbol *symbol = name.symbol;
    if (!symbol || !matches(name.spelling()) || symbol->isScoped || !fits(*symbol))
      return;
    const bool isOwn = symbol->definition - document.lineBase - 1 <= document.text.size();
    candidates.push_back({isOwn ? 1U : 4U, name.spelling(), entityOf(*symbol)});
  });
}

void Completer::offerStatements() {
  const Mode mode = nativeMode(context.options.target.machine);
  for (unsigned number = 1; number < x86::mnemonicCount(); ++number)
    if (const auto mnemonic = static_cast<x86::Mnemonic>(number);
        matches(x86::spelling(mnemonic)) && x86::exists(mnemonic, mode))
      offer(x86::isReserved(mnemonic, Mode::Bits32) ? 2 : 3, x86::spelling(mnemonic));
  offerReserved(spellings(Keyword::If, Keyword::Fpo));
  if (analysis.trace.classes)
    for (const BuiltInDirective &word : builtInDirectives())
      if (!word.isForm())
        offer(2, word.name);
  offerSymbols([this](const Symbol &symbol) {
    // The name before ENDP, or before an =, is one that is known.
    return isa<Macro, TextMacro, TypeName>(symbol) || symbol.isVariable ||
           &symbol == statement.state.procedure;
  });
}

void Completer::offerOperands() {
  for (const Symbol *symbol : statement.scope())
    offer(0, symbol->spelling(), entityOf(*symbol));
  for (const Trace::Block *block : statement.blocks())
    for (const std::string &name : block->names)
      offer(0, name,
            {.kind = Entity::Kind::MacroParameter,
             .name = context.identifiers.intern(name),
             .block = block});
  for (unsigned size = 1; size <= context.wordSize(); size *= 2)
    for (int number = 0; number < (context.isX64() ? 16 : size == 1 ? 4 : 8); ++number)
      offer(2, spelling(reg::general(number, size)));
  offerReserved(spellings(Keyword::Byte, Keyword::Basic));
  offerReserved(spellings(Keyword::Mod, Keyword::Zero));
  if (index == statement.head() + 1 && statement[index - 1].isFreeName() &&
      !statement.callAround(index))
    offerReserved(spellings(Keyword::Macro, Keyword::DT));
  offerSymbols([](const Symbol &symbol) {
    const auto *macro = dyn_cast<Macro>(&symbol);
    return !macro || macro->isFunction;
  });
}

lsp::CompletionList Completer::run() {
  const Class *receiver = receiverAt(statement, index);
  if (receiver)
    offerMethods(*receiver);
  if (statement[index - 1].is('.'))
    offerMembers();
  else if (index == statement.head() || index == 0)
    offerStatements();
  else if (!receiver ||
           (statement[index - 1].is(',') &&
            !analysis.trace.classes->find(statement[index - 2]))) // a class may come first
    offerOperands();

  constexpr size_t mostItems = 200;
  const size_t count = std::min(candidates.size(), mostItems);
  const auto comesFirst = [](const Candidate &a, const Candidate &b) {
    return std::tie(a.rank, a.name) < std::tie(b.rank, b.name);
  };
  std::partial_sort(candidates.begin(), candidates.begin() + count, candidates.end(), comesFirst);
  lsp::CompletionList list{.isIncomplete = count < candidates.size()};
  const lsp::Range range = analysis.locate(prefix).range;
  llvm::StringSet<> seen;
  for (const auto &[rank, name, entity] : ArrayRef(candidates).take_front(count)) {
    const bool isNew = seen.insert(name).second;
    if (!isNew)
      continue;
    const std::string label = toUtf8(name);
    lsp::CompletionItem &item = list.items.emplace_back(
        label, itemKindOf(entity ? categoryOf(analysis, entity) : Category::Keyword),
        std::to_string(rank) + label);
    item.textEdit = {range, label};
    if (entity)
      item.detail = toUtf8(describe(analysis, entity));
  }
  return list;
}

} // namespace

json::Value completions(Analysis &analysis, Site at) {
  const uint32_t number = analysis.lineNumberOf(at);
  const Statement statement(analysis, *at.file, number);
  const StringRef line = analysis.lineOf(*at.file, number);
  const StringRef before = line.take_front(at.text.begin() - line.begin());
  size_t start = before.size();
  while (start != 0 && continuesName(before[start - 1]))
    --start;
  const StringRef leading = before.take_front(start).ltrim(" \t");
  if (leading == ".") // a directive's own dot
    --start;
  const StringRef prefix = before.drop_front(start);

  const Token &previous = statement[statement.countBefore(prefix.begin()) - 1];
  const bool isInString = previous.text().end() > prefix.begin() && !previous.is(TokenKind::End);
  const bool isInText = statement.takesText() && !leading.empty();
  const bool isInComment =
      analysis.trace.isComment(*at.file, number) ||
      (!line.empty() && line.take_front(start).substr(codeLength(line)).contains(';'));
  if (isInString || isInText || isInComment || (!prefix.empty() && isDigit(prefix.front())))
    return lsp::CompletionList();
  return Completer(statement, {at.file, prefix}).run();
}

} // namespace omasm::server
