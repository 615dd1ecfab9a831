#include "Objects/Tables.h"

#include "Lower/Invoke.h"

namespace omasm {

using Area = Writer::Area;

/// The methods in the table of a class or interface, in order.
static SmallVector<const Method *, 16> entriesOf(const Class &type) {
  SmallVector<const Method *, 16> entries(type.tableSize / 4);
  for (const Class *ancestor : type.lineage())
    for (const Method &method : ancestor->methods)
      if (method.kind != Method::Kind::Slot)
        entries[method.offset / 4] = &method;
  return entries;
}

/// How many of a class's ancestors have a shared table.
static int64_t depthOf(const Class &type) {
  return llvm::count_if(type.lineage(),
                        [](const Class *ancestor) { return ancestor->tableOffset; }) -
         1;
}

const Identifier *Tables::identity(const Class &type) {
  const Identifier *name = out.name(type.name, "@identity");
  if (out.isFirstUse(name))
    out("COMM ", name, ":BYTE");
  return name;
}

StringRef Tables::sharedTable(const Class &type) {
  return out.define(Area::Tables, out.name(type.name, "@methods"), [this, &type] {
    for (const Class *ancestor : type.lineage())
      if (ancestor->tableOffset)
        out("dd OFFSET ", identity(*ancestor));
    out("dd ", depthOf(type));
    out(type.name, "@methods LABEL DWORD");
    for (const Method *method : entriesOf(type)) {
      Code code = implementations.initial(type, *method);
      out("dd ", code ? "OFFSET " + code.operand : "0");
    }
  });
}

/// Turns the pointer that was handed out back into the object, and goes on to the method.
StringRef Tables::entryAdapter(const Class &type, Class::Implemented implemented,
                               const Method &method) {
  const Identifier *name =
      out.name(type.name, "@", implemented.interface->name, "@", method.name.identifier, "@entry");
  return out.routine(name, [this, &type, implemented, &method] {
    if (method.isThisCall) {
      out("pop eax");
      out("push ecx");
      out("push eax");
    }
    out("sub DWORD PTR [esp+4], ", implemented.offset);
    const Signature &signature = method.signature();
    uint32_t bytes = argumentBytesOf(method.name.written, signature);
    Code code;
    if (const Method *slot = type.find(method.name.identifier)) {
      if (slot->signature().stackSize(4) != bytes + 4)
        failWithNote(msg::signatureMismatch, out.text(type.name, ".", slot->name.written),
                     out.text(method.owner->name, " gives it other parameters"));
      out("mov eax, DWORD PTR [esp+4]");
      code = adapters.dispatch(type, *slot, reg::eax);
    } else {
      code = implementations.implementing(type, method);
    }
    adapters.passOn(code, bytes, signature.callerCleansUp());
  });
}

StringRef Tables::interfaceTable(const Class &type, Class::Implemented implemented) {
  const Identifier *name = out.name(type.name, "@", implemented.interface->name, "@methods");
  return out.define(Area::Constants, name, [this, &type, implemented] {
    for (const Method *method : entriesOf(*implemented.interface))
      out("dd OFFSET ", entryAdapter(type, implemented, *method));
  });
}

StringRef Tables::typeTest(const Class &type) {
  return out.routine(out.name(type.name, "@isA"), [this, &type] {
    std::string no = out.text(type.name, "@isNot");
    auto bound = [&](Area area, StringRef name) {
      return out.define(area, out.name(name), [this] { out("dd 0"); });
    };
    out("test eax, eax");
    out("jz ", no);
    out("mov eax, DWORD PTR [eax+", type.tableOffset, "]");
    // An object of another hierarchy may have anything at that offset.
    out("cmp eax, OFFSET ", bound(Area::BeforeTables, "omasm@beforeTables"));
    out("jb ", no);
    out("cmp eax, OFFSET ", bound(Area::AfterTables, "omasm@afterTables"));
    out("jae ", no);
    out("cmp DWORD PTR [eax-4], ", depthOf(type));
    out("jb ", no);
    out("cmp DWORD PTR [eax-", 8 + (4 * depthOf(type)), "], OFFSET ", identity(type));
    out("jne ", no);
    out("mov eax, 1");
    out("ret");
    out(no, ":");
    out("xor eax, eax");
    out("ret");
  });
}

} // namespace omasm
