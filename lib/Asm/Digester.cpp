#include "Asm/Digester.h"

#include "Lower/PlainCode.h"

namespace omasm {

Digester::Digester(const Context &assembly)
    : sources(assembly.options), diagnostics(assembly.options, sources),
      context(assembly.options, sources, diagnostics, x86::classifyMnemonic) {
  assert(!assembly.usesFrames() && !assembly.environment().assumptions.hasTypes() &&
         "the state refers to nothing that the assembly has declared");
  context.settings = assembly.settings;
  context.changeEnvironment() = assembly.environment();
  // A statement that is deferred, and so not digested, still needs a place.
  context.origin.location = {sources.enter({{}, &sources.openBuiltIn("", ""), nullptr}), 1};
  context.segment = &emitter.addSection();
  context.segment->mode = assembly.mode();
  for (const Identifier *word : assembly.identifiers.releasedWords())
    context.identifiers.unreserve(word->spelling());
  context.identifiers.keepOnlyReserved();
}

bool Digester::digest(Line line, StringRef typed, Digest &result) {
  Lexer lexer = context.lexer(line);
  Token &first = tokens.front();
  lexer.next(first);
  if (first.is(TokenKind::End)) {
    result.kind = Digest::Kind::Blank;
    return true;
  }
  if (mnemonicOf(first) != Mnemonic::None)
    return digestInstruction(lexer, result);
  if (!first.is(TokenKind::Name) || *first.name)
    return false;
  result.nameHash = Identifiers::prefetchKeyOf(first.text());
  result.kind = digestEquate(lexer, typed, result) ? Digest::Kind::Equate : Digest::Kind::Naming;
  return true;
}

/// Gives false unless all the words have a fixed meaning. A type must have its PTR, or the line
/// might declare a name.
bool Digester::lexOperands(Lexer &lexer) {
  for (Token &token : llvm::drop_begin(tokens)) {
    lexer.next(token);
    const bool isCast = token.is(Keyword::Ptr) || token.is(Keyword::Bcst);
    if (isTypeName((&token)[-1].keyword) && !isCast)
      return false;
    if (token.is(TokenKind::End))
      return true;
    if (token.is(TokenKind::Name) && !token.name->isFixed)
      return false;
  }
  return false;
}

bool Digester::digestInstruction(Lexer &lexer, Digest &result) {
  if (!lexOperands(lexer))
    return false;
  Section &section = emitter.section();
  section.chunk.truncate({});
  const Cursor instruction(tokens.data());
  const uint64_t revision = context.revision;
  ArrayRef<uint8_t> code;
  try {
    code = plainCodeOf(instruction, section, [&] { instructions.assemble(instruction); });
  } catch (const Error &) { // the assembly will find it too
    return false;
  }
  if (code.empty() || code.size() > result.code.size() || context.revision != revision)
    return false;
  result.kind = Digest::Kind::Code;
  result.size = code.size();
  llvm::copy(code, result.code.begin());
  return true;
}

bool Digester::digestEquate(Lexer &lexer, StringRef typed, Digest &result) const {
  const StringRef name = tokens.front().text();
  const size_t indent = name.begin() - typed.begin();
  if (!lexer.next().is(Keyword::Equ) || !llvm::isUInt<8>(indent) || !llvm::isUInt<8>(name.size()))
    return false;
  const Token number = lexer.next();
  if (!number.isSmallNumber() || !lexer.next().is(TokenKind::End))
    return false;
  result.size = name.size();
  result.indent = indent;
  result.value = number.value;

  return true;
}

} // namespace omasm
