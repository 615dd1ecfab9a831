#include "Objects/VTables.h"

#include "Objects/Messages.h"

namespace omasm {

using Area = Helpers::Area;
using enum Mnemonic;

/// The methods in the table of a class or interface, in order.
SmallVector<const Method *, 16> VTables::entriesOf(const Class &type) const {
  SmallVector<const Method *, 16> entries(type.tableSize / context.wordSize());
  for (const Class *ancestor : type.lineage())
    for (const Method &method : ancestor->methods)
      if (method.kind != Method::Kind::Slot)
        entries[method.offset / context.wordSize()] = &method;
  return entries;
}

/// How many of a class's ancestors have a shared table.
static int64_t depthOf(const Class &type) {
  const auto hasTable = [](const Class *ancestor) { return ancestor->tableOffset != 0; };
  return llvm::count_if(type.lineage(), hasTable) - 1;
}

Operand VTables::identity(const Class &type) {
  const Identifier *name = linkedName(context, type.name + "@identity");
  const bool isNew = identities.insert(name).second;
  if (isNew)
    declarer.declare("COMM", name, ':', "BYTE");
  return out.named(name);
}

Identifier *VTables::sharedTable(const Class &type) {
  return helpers.define(Area::Tables, type.name + "@methods", [this, &type] {
    for (const Class *ancestor : type.lineage())
      if (ancestor->tableOffset != 0)
        out.emitPointer(identity(*ancestor).offset());
    out.emitPointer(depthOf(type));
    out.placeLabel(generatedName(context, type.name + "@methods"));
    for (const Method *method : entriesOf(type)) {
      const Implementation code = resolver.initial(type, *method);
      out.emitPointer(code ? out.named(code.name).offset() : Operand(0));
    }
  });
}

/// Turns the pointer that was handed out back into the object, and goes on to the method.
void VTables::writeAdjustorThunk(const Class &type, int32_t offset, const Method &method) {
  const Signature &signature = method.signature();
  Thunk thunk(calls, dispatch.conventionOf(method),
              ArgumentReader::typesOf(method.name.written, signature), signature.isVariadic());
  if (method.isThisCall)
    thunk.switchTo(abi.helperCall());
  thunk.adjustObject(-offset);
  const Method *slot = type.find(method.name.identifier);
  if (!slot)
    return thunk.tailCall(dispatch.calleeOf(resolver.implementing(type, method)));
  const auto layOut = [this](const Signature &of) {
    return abi.helperCall().layOut(argumentTypesOf(of), /*isVariadic=*/false);
  };
  const CallLayout wanted = layOut(slot->signature());
  if (wanted.isPreallocated ? wanted != layOut(signature)
                            : wanted.stackSize != layOut(signature).stackSize)
    failWithNote(msg::signatureMismatch, type.name + "." + slot->name.written,
                 method.owner->name + " gives it other parameters");
  const Register object = thunk.objectIn(abi.helperCall().result());
  thunk.tailCall(dispatch.lookUp(type, *slot, object));
}

Identifier *VTables::interfaceTable(const Class &type, Class::Implemented implemented) {
  const std::string prefix = (type.name + "@" + implemented.interface->name + "@").str();
  return helpers.define(Area::Constants, prefix + "methods", [=, this, &type] {
    for (const Method *method : entriesOf(*implemented.interface)) {
      const Identifier *thunk = helpers.routine(
          prefix + method->name.identifier->spelling() + "@entry",
          [=, this, &type] { writeAdjustorThunk(type, implemented.offset, *method); });
      out.emitPointer(out.named(thunk).offset());
    }
  });
}

/// The place before all modules' shared tables, or that after them.
Operand VTables::bound(Area side) {
  const bool isStart = side == Area::BeforeTables;
  const auto pad = [this] { out.emitPointer(0); };
  if (!context.options.target.isElf())
    return out.named(
        helpers.define(side, isStart ? "omasm@beforeTables" : "omasm@afterTables", pad));
  const Identifier *name =
      generatedName(context, (isStart ? "__start_" : "__stop_") + Helpers::elfTables);
  if (!name->symbol) {
    declarer.declare("EXTERN", name, ':', "BYTE");
    helpers.later(pad, Area::Tables); // so that the section is there
  }
  return out.named(name);
}

void VTables::writeTypeTest(const Class &type) {
  const unsigned word = context.wordSize();
  const Register result = abi.helperCall().result();
  Identifier *no = out.newLabel(type.name + "@isNot");
  const auto failIf = [&](const Operand &left, Mnemonic jump, const Operand &right) {
    out.emit(Cmp, {left, right});
    out.emit(jump, out.named(no));
  };
  const auto wordBeforeTable = [&](int64_t index) {
    return Operand::memory(result, -(index + 1) * word, word);
  };

  Thunk thunk(calls, abi.registerCall(), reader.word());
  const Register object = thunk.objectIn(result);
  const Register spare = thunk.temporary();
  out.emit(Test, {object, object});
  out.emit(Je, out.named(no));
  out.emit(Mov, {result, Operand::memory(object, type.tableOffset, word)});
  // An object of another hierarchy may have anything at that offset.
  failIf(result, Jb, out.address(bound(Area::BeforeTables), spare));
  failIf(result, Jae, out.address(bound(Area::AfterTables), spare));
  failIf(wordBeforeTable(0), Jb, depthOf(type));
  failIf(wordBeforeTable(1 + depthOf(type)), Jne, out.address(identity(type), spare));
  out.emit(Mov, {result, 1});
  thunk.leave();
  out.placeLabel(no);
  out.emit(Xor, {result, result});
  thunk.leave();
}

Identifier *VTables::typeTest(const Class &type) {
  return helpers.routine(type.name + "@isA", [this, &type] { writeTypeTest(type); });
}

} // namespace omasm
