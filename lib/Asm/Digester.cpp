#include "Asm/Digester.h"

#include "Asm/Initializers.h"
#include "Lex/Characters.h"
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
  context.identifiers.mergeOrdinaryNames();
}

bool Digester::digest(Line line, StringRef typed, Digest &result) {
  result = {};
  Lexer lexer = context.lexer(line);
  Token &first = tokens.front();
  lexer.next(first);
  if (first.is(TokenKind::End))
    return true;
  if (mnemonicOf(first) != Mnemonic::None)
    return digestInstruction(lexer, result);
  if (definesData(first.keyword))
    return digestData(lexer, result);

  const size_t indent = first.start - typed.begin();
  if (!context.identifiers.isOrdinary(first.identifier()) ||
      !llvm::isUInt<8>(indent | first.length))
    return false;
  result.indent = indent;
  result.nameLength = first.length;
  result.nameKey = Identifiers::prefetchKeyOf(first.text());
  if (!digestNamed(lexer, result))
    result.kind = Digest::Kind::Other;
  return true;
}

bool Digester::digestNamed(Lexer &lexer, Digest &result) {
  const char *name = tokens.front().start;
  Token &directive = tokens.front();
  lexer.next(directive);
  if (skipBlanks(lexer.rest()) == "?" && lexer.next().is(Keyword::Uninitialized))
    return digestField(name, result);
  if (definesData(directive.keyword))
    return digestData(lexer, result);
  if (!directive.is(Keyword::Equ))
    return false;
  const Token number = lexer.next();
  if (!number.isSmallNumber() || !lexer.next().is(TokenKind::End))
    return false;
  result.kind = Digest::Kind::Equate;
  result.value = number.value;
  return true;
}

/// For `name type ?`, where `name` is the start of that text.
bool Digester::digestField(const char *name, Digest &result) const {
  const Token &type = tokens.front();
  result.kind = Digest::Kind::Field;
  if (definesData(type.keyword)) {
    result.type = type.keyword;
    return true;
  }
  const size_t distance = type.start - name;
  result.typeDistance = distance;
  result.typeLength = type.length;
  return context.identifiers.isOrdinary(type.identifier()) &&
         llvm::isUInt<8>(distance | type.length);
}

/// `isAllowed` gets each token, through the End, with the one before it.
template <class Test> bool Digester::lexOperands(Lexer &lexer, Test isAllowed) {
  for (Token &token : llvm::drop_begin(tokens)) {
    lexer.next(token);
    if (!isAllowed((&token)[-1], token))
      return false;
    if (token.is(TokenKind::End))
      return true;
  }
  return false;
}

/// Whether `work` succeeds without a message, and leaves a few bytes that are all written out.
template <class Work> bool Digester::runsQuietly(Work work, Digest &result) {
  Chunk &chunk = emitter.section().chunk;
  chunk.truncate({});
  const uint64_t revision = context.revision;
  try {
    if (!work())
      return false;
  } catch (const Error &) { // the assembly will find it too
    return false;
  }
  result.byteCount = chunk.size();
  return context.revision == revision && result.byteCount == chunk.size() &&
         result.byteCount == chunk.bytes.size();
}

bool Digester::digestInstruction(Lexer &lexer, Digest &result) {
  const auto isAllowed = [](const Token &previous, const Token &token) {
    if (isTypeName(previous.keyword)) // without these, the line might declare a name
      return token.is(Keyword::Ptr) || token.is(Keyword::Bcst);
    return !token.is(TokenKind::Name) || token.name->isFixed;
  };
  const auto encode = [this] {
    const Cursor instruction(tokens.data());
    const auto assemble = [&] { instructions.assemble(instruction); };
    return !plainCodeOf(instruction, emitter.section(), assemble).empty();
  };
  result.kind = Digest::Kind::Code;
  return lexOperands(lexer, isAllowed) && runsQuietly(encode, result);
}

bool Digester::digestData(Lexer &lexer, Digest &result) {
  // Literals, with commas between them.
  const auto isAllowed = [this](const Token &previous, const Token &token) {
    if (&previous != tokens.data() && !previous.is(',') && !previous.is('-'))
      return token.is(',') || token.is(TokenKind::End);
    return token.is('-') || token.is(TokenKind::Integer) || token.is(TokenKind::Real) ||
           token.is(TokenKind::String);
  };
  const auto initialize = [&] {
    Evaluation evaluation(evaluator, ForwardReferences::Refused);
    Cursor items(&tokens[1]);
    const Extent extent = Initializers(evaluation, emitter.section().chunk)
                              .list(*context.types.builtin(result.type), items);
    result.count = extent.count;
    return items.atEnd() && evaluation.certainty() == Certainty::Certain;
  };
  result.kind = Digest::Kind::Data;
  result.type = tokens.front().keyword;
  return lexOperands(lexer, isAllowed) && runsQuietly(initialize, result);
}

} // namespace omasm
