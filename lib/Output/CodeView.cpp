// The symbols that a debugger shows: procedures with their frames, variables, labels and types.
// They become ordinary sections of the module, so the COFF writer knows nothing of them.
#include "Output/CodeView.h"

#include "Output/FrameData.h"
#include "Output/LineTables.h"
#include "Output/TypeRecords.h"

#include "llvm/DebugInfo/CodeView/DebugSymbolsSubsection.h"
#include "llvm/DebugInfo/CodeView/SymbolRecord.h"
#include "llvm/DebugInfo/CodeView/SymbolSerializer.h"

namespace omasm {
namespace {

using namespace llvm::codeview;

class SymbolRecords {
public:
  explicit SymbolRecords(const Context &context) : context(context) {}

  void addCompiler();
  void addProcedures(TypeRecords &types);
  void addGlobals(TypeRecords &types);
  void moveTo(DebugSection &section);

private:
  template <class Record> void add(Record &record);
  /// For a record that holds the offset of `place`.
  template <class Record> void add(Record &record, Place place) {
    addresses.emplace_back(size + record.getRelocationOffset(), place.segment->index);
    add(record);
  }
  void addLabel(const Label &label, TypeRecords &types);
  void addLocal(const Local &local, TypeRecords &types);

  const Context &context;
  llvm::BumpPtrAllocator memory;
  SymbolSerializer serializer{memory, CodeViewContainer::ObjectFile};
  DebugSymbolsSubsection records;
  uint32_t size = 0;
  std::vector<std::pair<uint32_t, uint32_t>> addresses; // an offset here, and a section
};

template <class Record> void SymbolRecords::add(Record &record) {
  const RecordPrefix prefix(llvm::to_underlying(record.Kind));
  CVSymbol symbol(&prefix, sizeof prefix);
  llvm::cantFail(serializer.visitSymbolBegin(symbol));
  llvm::cantFail(serializer.visitKnownRecord(symbol, record));
  llvm::cantFail(serializer.visitSymbolEnd(symbol));
  records.addSymbol(symbol);
  size += symbol.length();
}

void SymbolRecords::addCompiler() {
  // Without the object's name, the object is the same wherever it is written.
  ObjNameSym object;
  add(object);
  Compile3Sym compiler;
  compiler.setLanguage(SourceLanguage::Masm);
  compiler.Machine = context.isX64() ? CPUType::X64 : CPUType::Intel80386;
  compiler.VersionBackendMajor = 14;
  compiler.Version = "omasm";
  add(compiler);
}

void SymbolRecords::addLabel(const Label &label, TypeRecords &types) {
  if (label.isCode()) {
    LabelSym record(SymbolRecordKind::LabelSym);
    record.CodeOffset = label.place.offset();
    record.Name = label.spelling();
    add(record, label.place);
    return;
  }
  DataSym record(label.isPrivate() ? SymbolRecordKind::DataSym : SymbolRecordKind::GlobalData);
  record.Type = types.indexOf(label.type, label.extent);
  record.DataOffset = label.place.offset();
  record.Name = label.spelling();
  add(record, label.place);
}

void SymbolRecords::addLocal(const Local &local, TypeRecords &types) {
  RegRelativeSym record(SymbolRecordKind::RegRelativeSym);
  record.Register = context.isX64() ? RegisterId::RBP : RegisterId::EBP;
  record.Offset = local.offset;
  record.Type = types.indexOf(local.type, local.extent);
  record.Name = local.spelling();
  add(record);
}

void SymbolRecords::addProcedures(TypeRecords &types) {
  for (const DebugInfo::Procedure &procedure : context.debugInfo.procedures) {
    const Label &label = *procedure.label;
    const auto distanceTo = [&](Place place) -> uint32_t {
      const bool isAlongside = place.segment == label.place.segment;
      return isAlongside ? std::max<int64_t>(place.offset() - label.place.offset(), 0) : 0;
    };
    ProcSym record(label.isPrivate() ? SymbolRecordKind::ProcSym : SymbolRecordKind::GlobalProcSym);
    record.CodeOffset = label.place.offset();
    record.CodeSize = record.DbgEnd = distanceTo(procedure.end);
    record.DbgStart = distanceTo(procedure.body);
    record.FunctionType = types.indexOf(label.type);
    record.Name = label.spelling();
    add(record, label.place);

    for (const Symbol *name : procedure.names) {
      if (const auto *local = dyn_cast<Local>(name))
        addLocal(*local, types);
      else if (const auto *inner = dyn_cast<Label>(name); !name->spelling().starts_with("??"))
        addLabel(*inner, types);
    }
    ScopeEndSym end(SymbolRecordKind::ScopeEndSym);
    add(end);
  }
}

void SymbolRecords::addGlobals(TypeRecords &types) {
  context.identifiers.forEach([&](const Identifier &name) {
    if (const Type *named = typeNamedBy(name.symbol)) {
      UDTSym record(SymbolRecordKind::UDTSym);
      record.Type = types.indexOf(named);
      record.Name = name.spelling();
      add(record);
    }
    // Names that begin with ?? are the LOCALs of macros.
    const auto *label = dyn_cast_or_null<Label>(name.symbol);
    if (label && label->isDefined() && label->type && !label->isProcedure &&
        !name.spelling().starts_with("??"))
      addLabel(*label, types);
  });
}

void SymbolRecords::moveTo(DebugSection &section) {
  const uint32_t start = section.add(records);
  for (const auto &[offset, target] : addresses)
    section.relocate(start + offset, target, /*toSection=*/true);
}

void addSymbolsAndLines(Context &context, Module &module) {
  SymbolRecords symbols(context);
  symbols.addCompiler();
  if (context.options.symbolInfo) {
    TypeRecords types(context);
    symbols.addProcedures(types);
    symbols.addGlobals(types);
    DebugSection typeSection(".debug$T");
    for (const ArrayRef<uint8_t> record : types.finish())
      typeSection.append(record);
    typeSection.moveTo(module);
  }
  DebugSection section(".debug$S");
  symbols.moveTo(section);
  addLineTables(context, module, section);
  section.moveTo(module);
}

} // namespace

void addCodeView(Context &context, Module &module) {
  if (!context.debugInfo.frames.empty())
    addFrameData(context.debugInfo, module);
  if (context.options.lineInfo)
    addSymbolsAndLines(context, module);
}

} // namespace omasm
