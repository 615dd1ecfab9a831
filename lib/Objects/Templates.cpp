#include "Objects/Templates.h"

#include "Lower/Invoke.h"

namespace omasm {

/// From here on a string instruction is about as fast, and much shorter.
constexpr int32_t largeRun = 132;

/// The classes from `type` up to, but without, `ancestor`.
static auto below(const Class &type, const Class *ancestor) {
  auto lineage = type.lineage();
  return llvm::make_range(lineage.begin(), llvm::find(lineage, ancestor));
}

void Templates::addTables(const Class &type, Pointers &pointers) {
  if (type.tableOffset)
    pointers[type.tableOffset] = {tables.sharedTable(type).str()};
  for (const Class::Implemented &implemented : type.allInterfaces())
    pointers[implemented.offset] = {tables.interfaceTable(type, implemented).str()};
}

/// The pointers that do not simply come along with the rest of a template.
Templates::Pointers Templates::pointersOf(const Class &type, const Class *filled) {
  Pointers pointers;
  auto add = [&](const Method &method) {
    if (method.kind != Method::Kind::Slot || pointers.contains(method.offset))
      return;
    Code code = implementations.initial(type, method);
    if (code && !(code.isIndirect && code.owner == method.owner && !method.isDestructor()))
      pointers[method.offset] = std::move(code);
  };
  if (!filled || implementations.own(type, *type.destructor))
    add(*type.destructor);
  if (!filled && !pointers.contains(0))
    pointers[0] = {out.routine(out.name(type.destructor->owner->name, "@noDestructor"),
                               [this, &type] {
                                 out("xor eax, eax");
                                 out("ret ", type.destructor->signature().callerCleansUp() ? 0 : 4);
                               })
                       .str()};
  for (const Class *ancestor : below(type, filled)) {
    for (const auto &[method, how] : ancestor->overrides)
      add(*method);
    for (const Method &method : ancestor->methods)
      add(method);
  }
  addTables(type, pointers);
  return pointers;
}

void Templates::fill(const Class &type, const Class *filled) {
  Pointers pointers = pointersOf(type, filled);
  for (const Class *part : below(type, filled)) {
    if (part->templateSize) {
      for (Class::Run run : part->templateRuns(*part->templateSize))
        copyAround(pointers, out.text(part->name, "_initdata"), run);
      if (part->hasWholeTemplate)
        break;
      continue;
    }
    StringRef defaults;
    if (type.type->hasDefaults)
      defaults =
          out.define(Writer::Area::Constants, out.name(type.name, "@defaults"), [this, &type] {
            out(type.name, " <>");
            out("ALIGN 4");
          });
    copyAround(pointers, defaults,
               {part->baseSize(), part->baseSize(), part->size() - part->baseSize()});
  }
  for (const auto &[offset, code] : pointers) {
    if (code.isIndirect)
      out("mov ecx, ", code.operand);
    out("mov DWORD PTR [eax", Plus{offset}, "], ",
        code.isIndirect ? "ecx" : "OFFSET " + code.operand);
  }
}

/// Copies a run, but for the pointers that will be stored in it.
void Templates::copyAround(const Pointers &pointers, StringRef source, Class::Run run) {
  int32_t from = run.offset;
  int32_t end = run.offset + run.size;
  auto copyUpTo = [&](int32_t to) {
    copy(source, {from, run.templateOffset + from - run.offset, to - from});
  };
  for (auto next = pointers.lower_bound(from); next != pointers.end() && next->first < end;
       ++next) {
    copyUpTo(next->first);
    from = next->first + 4;
  }
  copyUpTo(end);
}

/// An empty `source` stands for zeros.
void Templates::copy(StringRef source, Class::Run run) {
  int32_t done = 0;
  if (run.size >= largeRun) {
    copyLarge(source, run);
    done = run.size / 4 * 4;
  }
  for (auto [size, type] : {std::pair(4, "DWORD"), {2, "WORD"}, {1, "BYTE"}}) {
    for (Register scratch = reg::general(reg::C, size); run.size - done >= size; done += size) {
      if (!source.empty())
        out("mov ", scratch, ", ", type, " PTR ", source, Plus{run.templateOffset + done});
      out("mov ", type, " PTR [eax", Plus{run.offset + done}, "], ",
          source.empty() ? "0" : spelling(scratch));
    }
  }
}

void Templates::copyLarge(StringRef source, Class::Run run) {
  Register from = source.empty() ? reg::eax : reg::esi;
  out("push edi");
  out("push ", from);
  out("lea edi, [eax", Plus{run.offset}, "]");
  out("mov ", from, ", ",
      source.empty() ? "0" : out.text("OFFSET ", source, Plus{run.templateOffset}));
  out("mov ecx, ", run.size / 4);
  out(source.empty() ? "rep stosd" : "rep movsd");
  out("pop ", from);
  out("pop edi");
}

/// The offsets of the pointers of `type` that the constructor of an ancestor may overwrite.
SmallVector<int32_t, 8> Templates::endangered(const Class &type, const Class &constructed) {
  SmallVector<int32_t, 8> offsets;
  if (&type == &constructed || llvm::none_of(constructed.lineage(), [&](const Class *ancestor) {
        return ancestor->callsSetClass || !ancestor->constructorOverrides.empty() ||
               implementations.hasForeignConstructor(*ancestor);
      }))
    return offsets;
  for (const Class *derived : below(type, &constructed)) {
    if (implementations.own(*derived, *type.destructor))
      offsets.push_back(0);
    for (const auto &[method, how] : derived->overrides)
      if (method->kind == Method::Kind::Slot)
        offsets.push_back(method->offset);
  }
  if (constructed.tableOffset)
    offsets.push_back(constructed.tableOffset);
  for (const Class::Implemented &implemented : constructed.allInterfaces())
    offsets.push_back(implemented.offset);
  return offsets;
}

void Templates::construct(const Class &type, const Code &constructor, int32_t objectAt,
                          int32_t argumentsAt, uint32_t argumentBytes) {
  SmallVector<int32_t, 8> kept = endangered(type, *constructor.owner);
  auto keptBytes = static_cast<int32_t>(4 * kept.size());
  if (keptBytes)
    out("mov ecx, DWORD PTR [esp", Plus{objectAt}, "]");
  for (int32_t offset : kept)
    out("push DWORD PTR [ecx", Plus{offset}, "]");
  adapters.forward(constructor, objectAt + keptBytes, argumentsAt + keptBytes, argumentBytes);
  if (keptBytes)
    out("mov ecx, DWORD PTR [esp", Plus{objectAt + keptBytes}, "]");
  for (int32_t offset : llvm::reverse(kept))
    out("pop DWORD PTR [ecx", Plus{offset}, "]");
}

} // namespace omasm
