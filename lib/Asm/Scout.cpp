#include "Asm/Scout.h"

#include "Asm/Digester.h"
#include "Basic/Cores.h"

#include <atomic>
#include <thread>

namespace omasm {
namespace {

constexpr size_t blockSize = 8192;
/// How many blocks after the one that is being read the thread may take: at least, and at most.
constexpr size_t leastLead = 4;
constexpr size_t mostLead = 19;
/// A thread that has all its lead is woken once in this many blocks, since that takes a system
/// call.
constexpr size_t wakingInterval = 8;
/// With less of a file left, a thread takes longer to start than it saves, and might end before it
/// has been given its cores.
constexpr size_t leastText = (mostLead + 2) * blockSize;
constexpr size_t cacheLine = 64;
/// How many lines ahead to prefetch a name's place in the table, and a digest from the other core.
constexpr size_t nearAhead = 8;
constexpr size_t farAhead = 32;

struct alignas(cacheLine) DigestedBlock {
  std::atomic<size_t> number = SIZE_MAX; // set once the rest is complete
  size_t count;
  size_t byteCount;
  std::array<Digest, blockSize / 16> digests; // for lines of the usual length
  std::array<uint8_t, blockSize / 2> bytes;
};

} // namespace

/// One thread, for one file in one state of the assembly.
class Scout::Run {
public:
  Run(Context &context, const FileReader &reader, uint32_t stateId)
      : file(reader.file), stateId(stateId), current(reader.position() / blockSize),
        reading(current), text(file.text), arena(context.arena), digester(context),
        thread([this] { work(); }) {
    keepOffThisCore(thread);
  }
  ~Run() {
    reading = blockCount(); // after which there is nothing to digest
    reading.notify_one();
    thread.join();
  }

  /// Drops the digests before `position`, and takes the one that starts there, if any.
  const Digest *takeDigestAt(size_t position);
  /// Of the line that is `lines` digests later; null if that is in another block.
  const Digest *peek(size_t lines) const {
    return lines < pending.size() ? &pending[lines] : nullptr;
  }
  ArrayRef<uint8_t> bytesOf(const Digest &digest) const {
    return {&ring[current % ring.size()].bytes[digest.firstByte], digest.byteCount};
  }
  StringRef nameOf(const Digest &digest) const {
    return file.text.substr(current * blockSize + digest.start + digest.indent, digest.nameLength);
  }

  const SourceFile &file;
  const uint32_t stateId;

private:
  size_t blockCount() const { return llvm::divideCeil(text.size(), blockSize); }
  void enter(size_t number);
  void work();
  void digest(size_t number);

  // The assembly's own.
  size_t current; // as `reading`
  ArrayRef<Digest> pending;

  // Shared. The thread reuses a block's place in the ring only once `reading` has passed it.
  alignas(cacheLine) std::atomic<size_t> reading;
  std::array<DigestedBlock, mostLead + 1> ring;

  // The thread's own.
  alignas(cacheLine) const StringRef text;
  Arena &arena; // the assembly's, for prefault() alone
  Digester digester;
  std::thread thread;
};

void Scout::Run::enter(size_t number) {
  reading = number;
  if (number / wakingInterval != current / wakingInterval)
    reading.notify_one();
  current = number;
  const DigestedBlock &block = ring[number % ring.size()];
  pending = {};
  if (block.number != number)
    return;
  pending = {block.digests.data(), block.count};
  for (const Digest &digest : pending.take_front(farAhead))
    __builtin_prefetch(&digest);
  for (size_t at = 0; at < block.byteCount; at += cacheLine)
    __builtin_prefetch(&block.bytes[at]);
}

const Digest *Scout::Run::takeDigestAt(size_t position) {
  if (position / blockSize > current)
    enter(position / blockSize);
  const size_t start = current * blockSize;
  while (!pending.empty() && start + pending.front().start < position)
    pending = pending.drop_front();
  if (pending.empty() || start + pending.front().start != position)
    return nullptr;
  return &pending.consume_front();
}

void Scout::Run::work() {
  try {
    for (size_t next = 0; next < blockCount();) {
      arena.prefault();
      const size_t read = reading;
      if (next < read + leastLead) {
        next = read + leastLead;
      } else if (next > read + mostLead) {
        reading.wait(read);
      } else {
        digest(next);
        ++next;
      }
    }
  } catch (...) { // the assembly goes on alone, and reports for itself
    return;
  }
}

/// It may start within a comment block or a continued line, where the assembly will never stand.
void Scout::Run::digest(size_t number) {
  DigestedBlock &block = ring[number % ring.size()];
  const StringRef part = text.substr(number * blockSize, blockSize);
  const size_t lineEnd = std::min(part.find_first_of("\r\n"), part.size());
  LineScanner scanner(text.substr(number * blockSize + lineEnd));
  size_t count = 0;
  size_t byteCount = 0;
  for (Line line; count != block.digests.size() && scanner.next(line);) {
    const StringRef typed = scanner.typed();
    if (typed.begin() >= part.end())
      break;
    Digest &next = block.digests[count];
    const bool isOneLine = encloses(typed, line); // any other is a copy
    if (!isOneLine || !llvm::isUInt<16>(typed.size()) || !digester.digest(line, typed, next))
      continue;
    if (byteCount + next.byteCount >= block.bytes.size())
      break;
    next.start = typed.begin() - part.begin();
    next.length = typed.size();
    next.firstByte = byteCount;
    llvm::copy(digester.bytes().take_front(next.byteCount), &block.bytes[byteCount]);
    byteCount += next.byteCount;
    ++count;
  }
  block.count = count;
  block.byteCount = byteCount;
  block.number = number;
}

Scout::Scout(Context &context, Preprocessor &preprocessor, MacroHost &host, Data &data,
             Structures &structures)
    : context(context), preprocessor(preprocessor), host(host), data(data), structures(structures) {
}

Scout::~Scout() = default;

void Scout::stop() {
  preprocessor.lookahead = nullptr;
  run.reset();
}

/// Gives false if the line must be read as usual after all.
bool Scout::carryOut(const Digest &digest) {
  switch (digest.kind) {
  case Digest::Kind::Blank:
    return true;
  case Digest::Kind::Code:
    return host.appendCode(run->bytesOf(digest));
  case Digest::Kind::Data:
    return data.takesPlainItems() && declare(digest);
  case Digest::Kind::Field:
    return structures.isOpen() && declare(digest);
  case Digest::Kind::Equate:
    return declare(digest);
  case Digest::Kind::Other:
    context.identifiers.internOrdinary(run->nameOf(digest));
    return false;
  }
  llvm_unreachable("every kind has a case");
}

/// Carries out data, a field or an equate, unless its name has a meaning already.
bool Scout::declare(const Digest &digest) {
  const StringRef text = run->nameOf(digest);
  Token name{text.data(), digest.nameLength, TokenKind::Name};
  if (!text.empty()) {
    name.name = context.identifiers.internOrdinary(text);
    if (name.name->symbol)
      return false;
  }
  if (digest.kind == Digest::Kind::Field)
    return addField(digest, *name.name);
  if (digest.kind == Digest::Kind::Equate)
    context.define<Constant>(name).value = digest.value;
  else
    data.definePlain(text.empty() ? nullptr : &name, *context.types.builtin(digest.type),
                     {.count = digest.count}, run->bytesOf(digest));
  return true;
}

bool Scout::addField(const Digest &digest, Identifier &name) {
  const StringRef typeName(run->nameOf(digest).data() + digest.typeDistance, digest.typeLength);
  const Type *type = typeName.empty()
                         ? context.types.builtin(digest.type)
                         : typeNamedBy(context.identifiers.internOrdinary(typeName)->symbol);
  return type && structures.addPlainField(name, *type);
}

void Scout::takeLines(FileReader &reader) {
  if (&reader.file != &run->file || reader.budget || preprocessor.memo.stateId() != run->stateId)
    return;
  while (const Digest *digest = run->takeDigestAt(reader.position())) {
    __builtin_prefetch(run->peek(farAhead));
    if (const Digest *soon = run->peek(nearAhead); soon && soon->nameLength)
      context.identifiers.prefetch(soon->nameKey);
    context.origin = {reader.nextLocation(), {}};
    if (!carryOut(*digest))
      return;
    reader.skipLine(digest->length);
  }
}

void Scout::consider(const FileReader &reader) {
  missed = 0;
  const uint32_t stateId = preprocessor.memo.stateId();
  const Options::SecondCore secondCore = context.options.secondCore;
  if (secondCore == Options::SecondCore::Never || stateId == Memo::noState ||
      context.usesFrames() || reader.file.text.size() - reader.position() < leastText)
    return;
  if (run && &run->file == &reader.file && run->stateId == stateId)
    return;
  stop();
  patience *= 2; // so that a source whose state keeps changing starts few threads
  if (secondCore == Options::SecondCore::IfIdle && !isAnotherCoreIdle())
    return;
  try {
    run = std::make_unique<Run>(context, reader, stateId);
    preprocessor.lookahead = this;
    context.arena.keepSpareSlab();
  } catch (const std::system_error &) { // there is no thread to be had
    return;
  }
}

} // namespace omasm
