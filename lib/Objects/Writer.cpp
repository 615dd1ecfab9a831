#include "Objects/Writer.h"

#include "Lex/Numbers.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

void Writer::append(LineBuffer &buffer, int64_t number) const {
  if (number < 0)
    buffer += '-';
  buffer += formatNumber(std::abs(number), 10);
  if (context.settings.dialect.radix != 10)
    buffer += 't';
}

void Writer::append(LineBuffer &buffer, Plus addend) const {
  if (addend.number > 0)
    buffer += '+';
  if (addend.number)
    append(buffer, addend.number);
}

void Writer::append(LineBuffer &buffer, Pointer pointer) const {
  (buffer += "DWORD PTR [") += spelling(pointer.base);
  append(buffer, Plus{pointer.offset});
  buffer += ']';
}

Value Writer::valueOf(Pointer pointer) const {
  Value value{.number = pointer.offset, .base = pointer.base};
  value.setType(context.types.address(), Value::Typing::Cast);
  return value;
}

/// Gives false, and does nothing, if /EP or a listing needs the text.
bool Writer::emitUnread(Mnemonic mnemonic, ArrayRef<Value> operands) {
  const Input &input = core.preprocessor.input;
  if (input.observer || input.readObserver)
    return false;
  core.procedures.beforeCode();
  core.instructions.emit(mnemonic, operands);
  return true;
}

void Writer::push(Register source) {
  if (!emitUnread(Mnemonic::Push, Value::of(source)))
    (*this)("push ", source);
}

void Writer::load(Register target, Pointer source) {
  if (!emitUnread(Mnemonic::Mov, {Value::of(target), valueOf(source)}))
    (*this)("mov ", target, ", ", source);
}

void Writer::call(Pointer target) {
  if (!emitUnread(Mnemonic::Call, valueOf(target)))
    (*this)("call ", target);
}

void Writer::assemble(Line line) {
  llvm::SaveAndRestore writing(isWriting, true);
  core.preprocessor.assembleLine(line);
}

void Writer::enter(Area next) {
  static constexpr StringRef segments[] = {
      "", "_TEXT", "CONST$OMASM", "CONST$OMASM1", "CONST$OMASM2", "CONST$OMASM3"};
  if (area == next)
    return;
  if (area != Area::None)
    (*this)(segments[llvm::to_underlying(std::exchange(area, Area::None))], " ENDS");
  if (next != Area::None)
    (*this)(segments[llvm::to_underlying(next)], " SEGMENT",
            next == Area::Code ? "" : " READONLY DWORD PUBLIC 'CONST'");
  area = next;
}

void Writer::aside(Area other, llvm::function_ref<void()> write) {
  Area previous = area;
  enter(other);
  try {
    write();
  } catch (const Error &error) {
    context.report(error);
  }
  enter(previous);
}

StringRef Writer::define(Area where, const Identifier *label, Job job) {
  if (isFirstUse(label))
    jobs.push_back({keptLocation(), where, label, std::move(job)});
  return label->spelling();
}

void Writer::require(const Bundled &file) {
  if (!isFirstUse(name(file.name)))
    return;
  later([this, &file] {
    enter(Area::Code);
    core.preprocessor.include(context.sources.addBundled(file.name, file.text));
  });
}

/// Nothing but END follows, so what the program has chosen need not be restored.
void Writer::resetModes() {
  if (context.settings.dialect.radix != 10)
    (*this)(".RADIX 10");
  (*this)("ASSUME eax:NOTHING, ecx:NOTHING, edx:NOTHING, ebx:NOTHING");
  (*this)("ASSUME ebp:NOTHING, esi:NOTHING, edi:NOTHING");
  (*this)("ASSUME ds:FLAT, es:FLAT, ss:FLAT");
}

void Writer::finish(llvm::function_ref<void()> last) {
  if (jobs.empty())
    return;
  resetModes();
  // SYSCALL decorates no name, so modules of any language type can share them. END needs the
  // program's own language again, for the entry point.
  StringRef language = spelling(context.settings.language);
  if (!language.empty())
    (*this)("OPTION LANGUAGE:SYSCALL");
  runJobs();
  last();
  if (!language.empty())
    (*this)("OPTION LANGUAGE:", language);
}

void Writer::runJobs() {
  llvm::SaveAndRestore atEnd(context.origin);
  for (; !jobs.empty(); jobs.pop_front()) {
    Pending &next = jobs.front();
    context.origin = {next.location, {}};
    try {
      if (next.label) {
        enter(next.area);
        if (next.area != Area::Tables) // a table's label does not come first
          (*this)(next.label, next.area == Area::Code ? ":" : " LABEL DWORD");
      }
      next.job();
    } catch (const Error &error) {
      context.report(error);
    }
  }
  enter(Area::None);
}

} // namespace omasm
