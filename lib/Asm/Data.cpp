#include "Asm/Data.h"

#include "Asm/Initializers.h"
#include "Asm/Messages.h"
#include "Code/Messages.h"

namespace omasm {

Value Data::here() {
  if (structures.isOpen())
    return Value::of(structures.offset());
  Label &label = core.emitter.newLabel();
  label.place = core.emitter.here();
  label.isLocationCounter = true;
  return Value::of(label);
}

void Data::define(const Token *name, const Type &type, Cursor tokens) {
  if (type.isCode())
    fail(msg::invalidDataType);
  if (structures.isOpen())
    return structures.addField(name, type, tokens);

  if (core.context.segment && core.context.segment->contents == Segment::Contents::Code)
    core.procedures.noteLine();
  Label *label = name ? &core.labels.define(*name, &type) : nullptr;
  core.deferred.attempt(tokens, [this, label, &type](Cursor items) {
    Chunk &out = core.emitter.chunk();
    Initializers initializers(core, out);
    Chunk::Mark start = out.mark();
    Extent extent = initializers.list(type, items);
    core.context.budget.keep(out.footprint(start));
    core.context.budget.charge(0); // a few lines of DUP need no loop to use all the memory
    items.expectEnd();
    if (label) {
      core.deferred.hasChanged |= extent.count != label->extent.count;
      label->extent = extent;
      label->hasOpenExtent = initializers.hasUncertainCount;
    }
    if (out.isUninitialized && initializers.hasValue && !core.emitter.isRedoing() &&
        core.context.segment->className == "BSS")
      core.context.report(msg::dataInBss);
  });
}

void Data::label(const Token &name, Cursor tokens) {
  const Type *type = core.typeParser.parse(tokens);
  tokens.expectEnd();
  core.labels.define(name, type).hasOpenExtent = true; // data of the same name may follow
}

void Data::align(Keyword directive, Cursor tokens) {
  int64_t alignment = directive == Keyword::Even ? 2
                      : !tokens.atEnd()          ? core.evaluator.parseNumber(tokens)
                      : structures.isOpen()      ? structures.packing()
                                                 : core.emitter.section().alignment;
  tokens.expectEnd();
  if (!isAlignment(alignment))
    fail(msg::alignNotPowerOfTwo, Twine(alignment));
  if (structures.isOpen())
    return structures.align(alignment);
  if (alignment > core.emitter.section().alignment)
    fail(msg::alignExceedsSegment, Twine(alignment));

  core.emitter.align(alignment);
}

void Data::origin(Cursor tokens) {
  if (structures.isOpen()) {
    int64_t offset = core.evaluator.parseNumber(tokens);
    tokens.expectEnd();
    return structures.origin(offset);
  }
  core.deferred.attempt(tokens, [this](Cursor operand) {
    core.evaluator.allowsUnknown = false;
    const Label &start = *core.emitter.section().start;
    Value target = core.evaluator.parse(operand);
    operand.expectEnd();
    if (target.hasRegisters() || !llvm::isInt<32>(target.number))
      fail(msg::badOrigin);
    if (!target.isUnknown)
      core.emitter.origin(target.label ? *target.label : start,
                          static_cast<int32_t>(target.number));
  });
}

} // namespace omasm
