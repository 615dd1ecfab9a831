#include "Asm/Data.h"

#include "Asm/Initializers.h"
#include "Asm/Messages.h"
#include "Code/Messages.h"

namespace omasm {

Value Data::here() {
  if (structures.isOpen())
    return Value::of(structures.offset());
  Label &label = emitter.newLabel();
  label.place = emitter.here();
  label.isLocationCounter = true;
  return Value::of(label);
}

Label *Data::begin(const Token *name, const Type &type) {
  if (context.segment && context.segment->contents == Segment::Contents::Code &&
      !context.options.target.isSegmented()) // as in ml, OMF has lines only for instructions
    procedures.noteLine();
  return name ? &labels.define(*name, &type) : nullptr;
}

bool Data::takesPlainItems() const {
  return context.segment && !structures.isOpen() && !emitter.chunk().isUninitialized &&
         context.segment->className != "BSS";
}

void Data::definePlain(const Token *name, const Type &type, Extent extent,
                       ArrayRef<uint8_t> bytes) {
  assert(takesPlainItems());
  if (Label *label = begin(name, type))
    label->extent = extent;
  emitter.chunk().append(bytes);
  context.budget.keep(bytes.size());
}

void Data::define(const Token *name, const Type &type, Cursor tokens) {
  if (type.isCode())
    fail(msg::invalidDataType);
  if (structures.isOpen())
    return structures.addField(name, type, tokens);

  Label *label = begin(name, type);
  deferred.attempt(tokens, [this, label, &type](Evaluation &evaluation, Cursor items) {
    Chunk &out = emitter.chunk();
    Initializers initializers(evaluation, out);
    Chunk::Mark start = out.mark();
    Extent extent = initializers.list(type, items);
    context.budget.keep(out.footprint(start));
    context.budget.checkMemory(); // also when it runs again, after the last line
    items.expectEnd();
    if (label) {
      deferred.hasChanged |= extent.count != label->extent.count;
      label->extent = extent;
      label->hasOpenExtent = initializers.hasUncertainCount;
    }
    if (initializers.hasValue && context.segment && context.segment->className == "BSS")
      dropValues(out, start);
  });
}

/// In a segmented format, a segment of class BSS could hold values, but ml leaves them out.
void Data::dropValues(Chunk &out, Chunk::Mark start) {
  const bool isSegmented = context.options.target.isSegmented();
  if ((out.isUninitialized || isSegmented) && !emitter.isRedoing())
    context.report(msg::dataInBss);
  if (!isSegmented)
    return;
  const uint32_t size = out.size() - start.size;
  out.truncate(start);
  if (context.settings.masm51)
    out.appendZeros(size);
  else
    out.appendGap(size);
}

void Data::label(const Token &name, Cursor tokens) {
  const Type *type = typeParser.parse(tokens);
  tokens.expectEnd();
  labels.define(name, type).hasOpenExtent = true; // data of the same name may follow
}

void Data::align(Keyword directive, Cursor tokens) {
  int64_t alignment = directive == Keyword::Even ? 2
                      : !tokens.atEnd()          ? evaluator.parseNumber(tokens)
                      : structures.isOpen()      ? structures.packing()
                                                 : emitter.section().alignment;
  tokens.expectEnd();
  if (!isAlignment(alignment))
    fail(msg::alignNotPowerOfTwo, Twine(alignment));
  if (structures.isOpen())
    return structures.align(alignment);
  if (alignment > emitter.section().alignment)
    fail(msg::alignExceedsSegment, Twine(alignment));
  emitter.align(alignment);
}

void Data::origin(Cursor tokens) {
  if (structures.isOpen()) {
    int64_t offset = evaluator.parseNumber(tokens);
    tokens.expectEnd();
    return structures.origin(offset);
  }
  const auto move = [this](Evaluation &evaluation, Cursor operand) {
    const Label &start = *emitter.section().start;
    Value target = evaluation.parse(operand);
    operand.expectEnd();
    const bool isHigh = emitter.section().mapsMemory() && llvm::isUInt<32>(target.number);
    if (target.hasRegisters() || !(llvm::isInt<32>(target.number) || isHigh))
      fail(msg::badOrigin);
    if (!target.isUnknown)
      emitter.origin(target.label ? *target.label : start, static_cast<int32_t>(target.number));
  };
  deferred.attempt(tokens, move, ForwardReferences::Refused);
}

} // namespace omasm
