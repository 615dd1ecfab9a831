#include "Asm/Predefined.h"

#include "llvm/Support/Path.h"

namespace omasm {

static void predefineNumber(Context &context, StringRef name, int64_t value) {
  context.redefine<Constant>(context.identifiers.intern(name)).value = value;
}

void predefine(Context &context, TextEquates &equates, const SourceFile &file) {
  const bool isMl64 = context.options.target.machine == Machine::X64;
  equates.predefine("@Version", isMl64 ? "1438" : "1441");
  equates.predefine("@FileName",
                    llvm::sys::path::stem(file.path, llvm::sys::path::Style::windows).upper());
  equates.predefine("@FileCur", "").source = TextMacro::Source::CurrentFile;
  equates.predefine("@CurSeg", "").source = TextMacro::Source::CurrentSegment;
  equates.predefine("@Date", "").source = TextMacro::Source::Date;
  equates.predefine("@Time", "").source = TextMacro::Source::Time;
  context.redefine<Predefined>(context.identifiers.intern("@Line"));
  if (!isMl64) {
    context.redefine<Predefined>(context.identifiers.intern("@Cpu")).source =
        Predefined::Source::Cpu;
    context.redefine<Predefined>(context.identifiers.intern("@WordSize")).source =
        Predefined::Source::WordSize;
  }
  for (StringRef definition : context.options.defines) {
    auto [name, text] = definition.split('=');
    equates.predefine(name, text);
  }
}

void predefineModel(Context &context, TextEquates &equates) {
  using enum MemoryModel;
  if (context.options.target.machine == Machine::X64)
    return;
  MemoryModel model = context.settings.model;
  predefineNumber(context, "@Model", static_cast<int64_t>(model));
  predefineNumber(context, "@Interface", static_cast<int64_t>(context.settings.language));
  predefineNumber(context, "@CodeSize", hasFarCode(model));
  predefineNumber(context, "@DataSize", model == Huge ? 2 : model == Compact || model == Large);
  const bool isFlat = model == Flat || !context.usesFrames();
  equates.predefine("@code", model == Tiny && !isFlat ? "DGROUP" : "_TEXT");
  equates.predefine("@data", isFlat ? "FLAT" : "DGROUP");
  equates.predefine("@stack", isFlat ? "FLAT" : context.settings.hasFarStack ? "STACK" : "DGROUP");
  equates.predefine("@fardata", isFlat ? "FLAT" : "FAR_DATA");
  equates.predefine("@fardata?", isFlat ? "FLAT" : "FAR_BSS");
}

} // namespace omasm
