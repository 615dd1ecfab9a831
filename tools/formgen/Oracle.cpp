// Sets MC up through its registry, as llvm-mc does.
#include "Oracle.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace omasm::formgen {
namespace {

constexpr unsigned intelSyntax = 1;

/// Keeps the instruction of each line.
class Recorder final : public MCStreamer {
public:
  Recorder(MCContext &context, const SourceMgr &source, std::vector<MCInst> &lines)
      : MCStreamer(context), source(source), lines(lines) {}

  void emitInstruction(const MCInst &inst, const MCSubtargetInfo &) override {
    lines[source.FindLineNumber(inst.getLoc()) - 1] = inst;
  }
  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) override { return true; }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) override {}

private:
  const SourceMgr &source;
  std::vector<MCInst> &lines;
};

const Target &findTarget(const Triple &triple) {
  std::string error;
  return *TargetRegistry::lookupTarget(triple, error);
}

RegisterClass kindOf(StringRef className) {
  using enum RegisterClass;
  return StringSwitch<RegisterClass>(className)
      .Case("GR8", Byte)
      .Case("GR16", Word)
      .Case("GR32", Dword)
      .Case("GR64", Qword)
      .Case("SEGMENT_REG", Segment)
      .Case("CONTROL_REG", Control)
      .Case("DEBUG_REG", Debug)
      .Case("RST", Float)
      .Case("VR64", Mmx)
      .Case("VR128X", Xmm)
      .Case("VR256X", Ymm)
      .Case("VR512", Zmm)
      .Case("VK64", Mask)
      .Case("TILE", Tile)
      .Default(None);
}

} // namespace

Oracle::Oracle(Mode mode)
    : mode(mode), triple(mode == Mode::Bits64 ? "x86_64-pc-linux" : "i386-pc-linux"),
      target(findTarget(triple)), registers(target.createMCRegInfo(triple)),
      instructions(target.createMCInstrInfo()),
      asmInfo(target.createMCAsmInfo(*registers, triple, {})),
      subtarget(target.createMCSubtargetInfo(triple, "", "")),
      context(triple, asmInfo.get(), registers.get(), subtarget.get()),
      printer(target.createMCInstPrinter(triple, intelSyntax, *asmInfo, *instructions, *registers)),
      emitter(target.createMCCodeEmitter(*instructions, context)) {
  listRegisters();
}

void Oracle::listRegisters() {
  for (const MCRegisterClass &members : registers->regclasses()) {
    for (MCPhysReg member : members) {
      Register reg{kindOf(registers->getRegClassName(&members)),
                   uint8_t(registers->getEncodingValue(member))};
      std::string name;
      raw_string_ostream out(name);
      printer->printRegName(out, member);
      if (!reg || name == "rip")
        continue;
      if (reg.kind == RegisterClass::Byte && name.back() == 'h')
        reg = {RegisterClass::HighByte, uint8_t(reg.number - 4)};
      registersByName[name] = reg;
      numbers[unsigned(reg.kind)][reg.number] = member;
    }
  }
}

std::string Oracle::print(const MCInst &inst) const {
  std::string text;
  raw_string_ostream out(text);
  printer->printInst(&inst, 0, "", *subtarget, out);
  llvm::replace(text, '\t', ' ');
  return StringRef(text).trim().str();
}

SmallVector<char, 16> Oracle::encode(const MCInst &inst) const {
  SmallVector<char, 16> bytes;
  SmallVector<MCFixup> fixups;
  emitter->encodeInstruction(inst, bytes, fixups, *subtarget);
  return bytes;
}

std::vector<MCInst> Oracle::match(ArrayRef<std::string> lines) const {
  SourceMgr source;
  source.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(join(lines, "\n") + "\n"), {});
  source.setDiagHandler([](const SMDiagnostic &, void *) {});
  MCContext scratch(triple, asmInfo.get(), registers.get(), subtarget.get(), &source);
  scratch.setDiagnosticHandler([](auto &&...) {});
  std::unique_ptr<MCObjectFileInfo> sections(target.createMCObjectFileInfo(scratch, false));
  scratch.setObjectFileInfo(sections.get());

  std::vector<MCInst> result(lines.size());
  Recorder recorder(scratch, source, result);
  std::unique_ptr<MCAsmParser> parser(createMCAsmParser(source, scratch, recorder, *asmInfo));
  const MCTargetOptions options;
  std::unique_ptr<MCTargetAsmParser> targetParser(
      target.createMCAsmParser(*subtarget, *parser, *instructions, options));
  parser->setAssemblerDialect(intelSyntax);
  parser->setTargetParser(*targetParser);
  parser->Run(/*NoInitialTextSection=*/false, /*NoFinalize=*/true);
  return result;
}

const MCRegisterClass *Oracle::classOf(const MCOperandInfo &operand) const {
  if (operand.RegClass < 0)
    return nullptr;
  const unsigned mode = subtarget->getHwMode(MCSubtargetInfo::HwMode_RegInfo);
  return &registers->getRegClass(instructions->getOpRegClassID(operand, mode));
}

unsigned Oracle::feature(StringRef name) const {
  return find_if(subtarget->getAllProcessorFeatures(),
                 [&](const SubtargetFeatureKV &feature) { return feature.Key == name; })
      ->Value;
}

} // namespace omasm::formgen
