// The symbols that a debugger shows: procedures with their frames, variables, labels and types.
#include "Output/Coff/CodeView.h"

#include "Output/Coff/FrameData.h"
#include "Output/Coff/LineTables.h"
#include "Output/Coff/TypeRecords.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/DebugInfo/CodeView/DebugSymbolsSubsection.h"
#include "llvm/DebugInfo/CodeView/SymbolRecord.h"
#include "llvm/DebugInfo/CodeView/SymbolSerializer.h"

namespace omasm {
namespace {

using namespace llvm::codeview;

/// The records of one .debug$S.
struct Subsection {
  struct Address {
    uint32_t offset; // of its field
    SectionOffset place;
  };

  DebugSection section;
  DebugSymbolsSubsection records;
  uint32_t size = 0;
  std::vector<Address> addresses;
};

class SymbolRecords {
public:
  SymbolRecords(const Module &module, DebugSections &sections)
      : debug(module.debug), machine(module.target.machine), sections(sections) {}

  void addCompiler();
  void addNames(TypeRecords &types);
  void addBuildInfo(TypeRecords &types);
  void write();

private:
  Subsection &within(DebugSection section);
  Subsection &describing(SectionOffset place) { return within(sections.describing(place.section)); }
  template <class Record> void add(Subsection &out, Record &record);
  /// For a record that holds the address of `place`.
  template <class Record> void add(Subsection &out, Record &record, SectionOffset place) {
    out.addresses.push_back({out.size + record.getRelocationOffset(), place});
    add(out, record);
  }
  CPUType processor() const;
  void addProcedure(const DebugData::Procedure &procedure, TypeRecords &types);
  void addLabel(Subsection &out, const DebugData::Label &label, TypeRecords &types);
  void addLocal(Subsection &out, const DebugData::Local &local, TypeRecords &types);

  const DebugData &debug;
  Machine machine;
  DebugSections &sections;
  llvm::BumpPtrAllocator memory;
  SymbolSerializer serializer{memory, CodeViewContainer::ObjectFile};
  llvm::MapVector<uint32_t, std::unique_ptr<Subsection>> subsections; // by their sections
};

Subsection &SymbolRecords::within(DebugSection section) {
  std::unique_ptr<Subsection> &subsection = subsections[section.index()];
  if (!subsection)
    subsection = std::make_unique<Subsection>(section);
  return *subsection;
}

template <class Record> void SymbolRecords::add(Subsection &out, Record &record) {
  const RecordPrefix prefix(llvm::to_underlying(record.Kind));
  CVSymbol symbol(&prefix, sizeof prefix);
  llvm::cantFail(serializer.visitSymbolBegin(symbol));
  llvm::cantFail(serializer.visitKnownRecord(symbol, record));
  llvm::cantFail(serializer.visitSymbolEnd(symbol));
  out.records.addSymbol(symbol);
  out.size += symbol.length();
}

CPUType SymbolRecords::processor() const {
  if (machine == Machine::X64)
    return CPUType::X64;
  // CodeView numbers the processors up to the Pentium Pro by their generations, as MASM does.
  return std::min(static_cast<CPUType>(debug.processorLevel), CPUType::PentiumPro);
}

void SymbolRecords::addCompiler() {
  Subsection &out = within(sections.main());
  ObjNameSym object;
  object.Name = debug.objectPath;
  add(out, object);

  Compile3Sym compiler;
  compiler.setLanguage(SourceLanguage::Masm);
  if (debug.level != DebugData::Level::Symbols)
    compiler.Flags |= CompileSym3Flags::NoDbgInfo;
  compiler.Machine = processor();
  compiler.VersionBackendMajor = 14; // tools that audit an image refuse older assemblers
  compiler.Version = "omasm";
  add(out, compiler);
}

void SymbolRecords::addLabel(Subsection &out, const DebugData::Label &label, TypeRecords &types) {
  if (label.type->isCode()) {
    LabelSym record(SymbolRecordKind::LabelSym);
    record.Name = label.name;
    return add(out, record, label.place);
  }
  DataSym record(label.isGlobal ? SymbolRecordKind::GlobalData : SymbolRecordKind::DataSym);
  record.Type = types.indexOf(label.type, label.extent);
  record.Name = label.name;
  add(out, record, label.place);
}

void SymbolRecords::addLocal(Subsection &out, const DebugData::Local &local, TypeRecords &types) {
  RegRelativeSym record(SymbolRecordKind::RegRelativeSym);
  record.Register = machine == Machine::X64 ? RegisterId::RBP : RegisterId::EBP;
  record.Offset = local.offset;
  record.Type = types.indexOf(local.type, local.extent);
  record.Name = local.name;
  add(out, record);
}

void SymbolRecords::addProcedure(const DebugData::Procedure &procedure, TypeRecords &types) {
  const DebugData::Label &label = procedure.label;
  Subsection &out = describing(label.place);
  ProcSym record(label.isGlobal ? SymbolRecordKind::GlobalProcSym : SymbolRecordKind::ProcSym);
  record.CodeSize = procedure.size;
  record.DbgStart = procedure.prologueSize;
  record.DbgEnd = procedure.size;
  record.FunctionType = types.indexOf(label.type);
  record.Name = label.name;
  add(out, record, label.place);

  for (const DebugData::Local &local : procedure.locals)
    addLocal(out, local, types);
  for (const DebugData::Label &inner : procedure.labels)
    addLabel(out, inner, types);
  ScopeEndSym end(SymbolRecordKind::ScopeEndSym);
  add(out, end);
}

void SymbolRecords::addNames(TypeRecords &types) {
  for (const DebugData::Procedure &procedure : debug.procedures)
    addProcedure(procedure, types);
  for (const DebugData::TypeName &name : debug.typeNames) {
    UDTSym record(SymbolRecordKind::UDTSym);
    record.Type = types.indexOf(name.type);
    record.Name = name.name;
    add(within(sections.main()), record);
  }
  for (const DebugData::Label &label : debug.labels)
    addLabel(describing(label.place), label, types);
}

/// Without a record of this kind, a PDB has no stream of IDs, and LLDB reads none of it.
void SymbolRecords::addBuildInfo(TypeRecords &types) {
  BuildInfoSym record(SymbolRecordKind::BuildInfoSym);
  record.BuildId = types.buildInfo(debug.files.front().path);
  add(within(sections.main()), record);
}

/// Addresses count from the start of their sections, which spares each label a symbol.
void SymbolRecords::write() {
  for (const auto &[index, out] : subsections) {
    const uint32_t start = out->section.add(out->records);
    for (const auto &[offset, place] : out->addresses)
      out->section.relocateAddress(start + offset, sections.symbolAt({place.section, 0}),
                                   place.offset);
  }
}

} // namespace

void addCodeView(Module &module) {
  DebugSections sections(module);
  SymbolRecords symbols(module, sections);
  symbols.addCompiler();
  if (module.debug.level == DebugData::Level::Symbols) {
    TypeRecords types(module.target, *module.debug.members);
    symbols.addNames(types);
    symbols.addBuildInfo(types);
    DebugSection typeSection(module, ".debug$T");
    for (const ArrayRef<uint8_t> record : types.finish())
      typeSection.append(record);
  }
  symbols.write();
  addLineTables(module, sections);
  addFrameData(module, sections);
}

} // namespace omasm
