#include "Objects/Declarer.h"

#include "Lower/Printer.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

Identifier *generatedName(Context &context, const Twine &spelling) {
  SmallString<128> storage;
  const StringRef text = spelling.toStringRef(storage);
  context.budget.chargeLine(text); // classes and their methods multiply
  return context.identifiers.intern(text);
}

Identifier *linkedName(Context &context, const Twine &spelling) {
  std::string text = spelling.str();
  if (context.options.target.isElf())
    llvm::replace(text, '@', '$');
  return generatedName(context, text);
}

void Declarer::Statement::separate() {
  if (needsBlank)
    text += ' ';
  needsBlank = true;
}

void Declarer::Statement::appendToken(Token token, StringRef spelling) {
  token.length = spelling.size();
  tokens.push_back(token);
  columns.push_back(text.size());
  text += spelling;
}

void Declarer::Statement::appendName(Identifier *name, StringRef spelling) {
  separate();
  appendToken({.kind = TokenKind::Name, .keyword = name->keyword, .name = name}, spelling);
}

void Declarer::Statement::append(const char *reservedWord) {
  appendName(declarer.reservedWords.intern(reservedWord), reservedWord);
}

void Declarer::Statement::append(const Identifier *name) {
  appendName(const_cast<Identifier *>(name), name->spelling());
}

void Declarer::Statement::append(Register reg) {
  appendName(declarer.reservedWords.intern(spelling(reg)), spelling(reg));
}

void Declarer::Statement::append(Language language) {
  appendName(declarer.reservedWords.intern(spelling(language)), spelling(language));
}

void Declarer::Statement::append(char mark) {
  if (StringRef(" <!").contains(mark))
    separate();
  if (mark != ' ')
    appendToken({.kind = static_cast<TokenKind>(mark)}, {&mark, 1});
  needsBlank = mark == ',';
}

void Declarer::Statement::append(int64_t number) {
  assert(number >= 0 && "a sign is a token of its own");
  SmallString<24> digits;
  llvm::raw_svector_ostream stream(digits);
  Printer(declarer.context, stream).number(number);
  separate();
  appendToken({.kind = TokenKind::Integer, .value = static_cast<uint64_t>(number)}, digits);
}

void Declarer::Statement::append(Quoted string) {
  separate();
  appendToken({.kind = TokenKind::String}, string.text);
}

void Declarer::Statement::append(TokenSpan written) {
  if (written.empty())
    return;
  separate();
  for (const Token &token : written) {
    tokens.push_back(token);
    columns.push_back(text.size() + (token.start - written.front().start));
  }
  text += textOf(written);
}

Line Declarer::Statement::finish() {
  appendToken({.kind = TokenKind::End}, "");
  const Line line = text.line();
  for (auto [token, column] : llvm::zip_equal(tokens, columns))
    token.start = line.data() + column;
  return line;
}

Declarer::Declarer(Context &context, Input &input, StatementHost &host)
    : reservedWords(context.identifiers.pristine()), context(context), input(input), host(host) {}

void Declarer::assemble(Statement &statement) {
  const Line line = statement.finish();
  assemble(line, statement.tokens);
}

Identifier *Declarer::importedName(StringRef name) {
  Identifier *function = context.identifiers.intern(name);
  const auto *label = dyn_cast_or_null<Label>(function->symbol);
  const bool isOther = function->symbol && (!label || (label->isDefined() && label->isPrivate()));
  if (isOther || (context.options.target.isElf() && function->spelling() != name))
    return reservedWords.intern(name);
  return function;
}

void Declarer::declareImport(const Identifier *name, unsigned parameters) {
  Statement prototype(*this);
  prototype.add(name, "PROTO", "STDCALL");
  for (unsigned index = 0; index < parameters; ++index)
    prototype.add(index == 0 ? ' ' : ',', ':', pointerType());
  assemble(prototype);
}

void Declarer::assemble(Line line, ArrayRef<Token> tokens) {
  assert(tokens.size() >= 2 && tokens.back().is(TokenKind::End));
  show(line, tokens, [&] {
    if (!tokens[1].is(Keyword::Equ))
      return host.statement(Cursor(tokens.data()));
    if (!host.equate(tokens[0], Cursor(&tokens[2])))
      fail(msg::redefinition, tokens[0].text());
  });
}

void Declarer::passOn(Line line, ArrayRef<Token> tokens) {
  if (input.observer)
    input.observer->expanded(line);
  host.statement(Cursor(tokens.data()));
}

void Declarer::show(Statement &statement, llvm::function_ref<void()> emit) {
  const Line line = statement.finish();
  show(line, statement.tokens, emit);
}

void Declarer::show(StringRef text, StringRef mnemonic, llvm::function_ref<void()> emit) {
  Statement opening(*this);
  opening.appendName(reservedWords.intern(mnemonic), mnemonic);
  opening.finish();
  show(text, opening.tokens, emit);
}

/// A listing shows the line as it shows one of a macro.
void Declarer::show(StringRef text, ArrayRef<Token> opening, llvm::function_ref<void()> emit) {
  if (input.observer)
    input.observer->expanded(text);
  ReadObserver *listing = input.readObserver;
  if (!listing)
    return emit();
  listing->enter(/*isMacro=*/true);
  const auto leave = llvm::scope_exit([listing] { listing->leave(); });
  listing->read(text, /*isSkipped=*/false);
  listing->opens(opening[0], opening[1]);
  emit();
}

void Declarer::remark(const Twine &text) const {
  if (input.observer)
    input.observer->expanded(("; " + text).str());
}

} // namespace omasm
