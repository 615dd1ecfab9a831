#include "Asm/LoneEncoder.h"

#include "Lower/PlainCode.h"

namespace omasm {

LoneEncoder::LoneEncoder(const Context &assembly)
    : sources(assembly.options), diagnostics(assembly.options, sources),
      context(assembly.options, sources, diagnostics, x86::classifyMnemonic) {
  assert(!assembly.usesFrames() && !assembly.environment().assumptions.hasTypes() &&
         "the state refers to nothing that the assembly has declared");
  context.settings = assembly.settings;
  context.changeEnvironment() = assembly.environment();
  context.segment = &emitter.addSection();
  context.segment->mode = assembly.mode();
  for (const Identifier *word : assembly.identifiers.releasedWords())
    context.identifiers.unreserve(word->spelling());
  context.identifiers.keepOnlyReserved();
}

/// Gives false unless the tokens are a mnemonic and words whose meaning is fixed. A type must have
/// its PTR, or the line might declare a name.
bool LoneEncoder::lex(Line line) {
  Lexer lexer = context.lexer(line);
  lexer.next(tokens.front());
  if (mnemonicOf(tokens.front()) == Mnemonic::None)
    return false;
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

ArrayRef<uint8_t> LoneEncoder::encode(Line line) {
  if (!lex(line))
    return {};
  Section &section = emitter.section();
  section.chunk.truncate({});
  const Cursor instruction(tokens.data());
  const uint64_t revision = context.revision;
  try {
    const ArrayRef<uint8_t> code =
        plainCodeOf(instruction, section, [&] { instructions.assemble(instruction); });
    return context.revision == revision ? code : ArrayRef<uint8_t>();
  } catch (const Error &) { // the assembly will find it too
    return {};
  }
}

} // namespace omasm
