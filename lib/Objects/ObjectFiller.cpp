#include "Objects/ObjectFiller.h"

namespace omasm {

using enum Mnemonic;

/// From this many words on, a string instruction is about as fast, and much shorter.
constexpr int32_t largeRun = 33;

/// An instance with the defaults of the fields; null if they are all zeros.
Identifier *ObjectFiller::defaultsOf(const Class &type) {
  if (!type.type->hasDefaults && !staticObjects.embedsObjects(type))
    return nullptr;
  return helpers.define(Helpers::Area::Constants, type.name + "@defaults", [this, &type] {
    staticObjects.emitDefaults(type);
    declarer.declare("ALIGN", int64_t{context.wordSize()});
  });
}

void ObjectFiller::fill(const Class &type, const Class *filled, Thunk &thunk) {
  const Register object = thunk.objectIn(abi.helperCall().result());
  const Registers in{object, thunk.temporary()};
  const Pointers pointers = objectPointers.toStore(type, filled);
  for (const Class *part : type.lineageBelow(filled)) {
    if (!part->templateSize) {
      const int32_t start = part->baseSize();
      copyAround(pointers, defaultsOf(type), {start, start, part->size() - start}, in);
      continue;
    }
    for (const Class::Run run : part->templateRuns(*part->templateSize))
      copyAround(pointers, generatedName(context, part->name + "_initdata"), run, in);
    if (part->hasWholeTemplate)
      break;
  }
  for (const auto &[offset, code] : pointers) {
    const Operand slot = Operand::memory(in.object, offset, context.wordSize());
    if (code.templateOffset) {
      out.emit(Mov, {in.temporary, dispatch.operandOf(code)});
      out.emit(Mov, {slot, in.temporary});
    } else {
      out.emit(Mov, {slot, out.address(dispatch.operandOf(code), in.temporary)});
    }
  }
}

/// Copies a run, but for the pointers that will be stored in it.
void ObjectFiller::copyAround(const Pointers &pointers, const Identifier *source, Class::Run run,
                              Registers in) {
  int32_t from = run.offset;
  const int32_t end = run.offset + run.size;
  const auto copyUpTo = [&](int32_t to) {
    copy(source, {from, run.templateOffset + from - run.offset, to - from}, in);
  };
  for (auto next = pointers.lower_bound(from); next != pointers.end() && next->first < end;
       ++next) {
    copyUpTo(next->first);
    from = next->first + static_cast<int32_t>(context.wordSize());
  }
  copyUpTo(end);
}

/// A null `source` stands for zeros.
void ObjectFiller::copy(const Identifier *source, Class::Run run, Registers in) {
  const auto word = static_cast<int32_t>(context.wordSize());
  int32_t done = 0;
  if (run.size >= largeRun * word) {
    copyLarge(source, run, in);
    done = run.size / word * word;
  }
  for (int32_t size = word; size > 0; size /= 2) {
    for (; run.size - done >= size; done += size) {
      Operand part(0);
      if (source) {
        part = reg::general(in.temporary.number, size);
        out.emit(Mov, {part, out.named(source).plus(run.templateOffset + done).sized(size)});
      }
      out.emit(Mov, {Operand::memory(in.object, run.offset + done, size), part});
    }
  }
}

/// Copies the whole words of a run.
void ObjectFiller::copyLarge(const Identifier *source, Class::Run run, Registers in) {
  const unsigned word = context.wordSize();
  const Register to = context.wordRegister(reg::DI);
  const Register from = context.wordRegister(source ? reg::SI : reg::A);
  const Register count = context.wordRegister(reg::C);
  SmallVector<Register, 3> saved{to, from};
  if (count != in.temporary)
    saved.push_back(count);

  FrameBuilder frames(word, out);
  frames.enter({.savedRegisters = saved});
  out.emit(Lea, {to, Operand::memory(in.object, run.offset, 0)});
  const Operand first = source ? out.named(source).plus(run.templateOffset).offset() : Operand(0);
  calls.stack.load(from, {first, word});
  out.emit(Mov, {count, int64_t{run.size} / word});
  if (source)
    out.emitPrefixed(Rep, word == 8 ? Movsq : Movsd);
  else
    out.emitPrefixed(Rep, word == 8 ? Stosq : Stosd);
  frames.leave({.savedRegisters = saved});
}

/// The offsets of the pointers of `type` that the constructor of an ancestor may overwrite.
SmallVector<int32_t, 8> ObjectFiller::overwritablePointers(const Class &type,
                                                           const Class &constructed) {
  const auto mayStoreMethods = [&](const Class *ancestor) {
    return ancestor->callsSetClass || !ancestor->constructorOverrides.empty() ||
           resolver.hasForeignConstructor(*ancestor);
  };
  SmallVector<int32_t, 8> offsets;
  if (&type == &constructed || llvm::none_of(constructed.lineage(), mayStoreMethods))
    return offsets;
  for (const Class *derived : type.lineageBelow(&constructed)) {
    if (derived->isOverAligned() || resolver.own(*derived, *type.destructor))
      offsets.push_back(0);
    for (const auto &[method, how] : derived->overrides)
      if (method->kind == Method::Kind::Slot)
        offsets.push_back(method->offset);
  }
  if (constructed.tableOffset != 0)
    offsets.push_back(constructed.tableOffset);
  for (const Class::Implemented &implemented : constructed.allInterfaces())
    offsets.push_back(implemented.offset);
  return offsets;
}

void ObjectFiller::construct(const Class &type, const Implementation &constructor, Thunk &thunk) {
  Stack &stack = calls.stack;
  thunk.spillArguments();
  const SmallVector<int32_t, 8> kept = overwritablePointers(type, *constructor.owner);
  if (kept.empty())
    return thunk.call(dispatch.calleeOf(constructor));

  const Register object = thunk.objectIn(thunk.temporary());
  for (const int32_t offset : kept)
    stack.pushWord(Operand::memory(object, offset, stack.wordSize));
  thunk.call(dispatch.calleeOf(constructor));
  stack.load(object, thunk.object());
  for (const int32_t offset : llvm::reverse(kept))
    stack.popWord(Operand::memory(object, offset, stack.wordSize));
}

} // namespace omasm
