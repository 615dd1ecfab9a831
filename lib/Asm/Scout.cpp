#include "Asm/Scout.h"

#include "Asm/Digester.h"

#include "llvm/Support/Threading.h"

#include <atomic>
#include <thread>

namespace omasm {
namespace {

constexpr size_t blockSize = 16384;
/// How many blocks after the one that is being read the thread may take: at least, and at most.
constexpr size_t leastLead = 2;
constexpr size_t mostLead = 11;
/// A thread that has all its lead is woken once in this many blocks, since that takes a system
/// call.
constexpr size_t wakingInterval = 4;
/// With less of a file left, starting a thread takes longer than it saves.
constexpr size_t leastText = 8 * blockSize;
constexpr size_t cacheLine = 64;
/// How many lines ahead to prefetch a name's place in the table, and a digest from the other core.
constexpr size_t nearAhead = 8;
constexpr size_t farAhead = 32;

struct alignas(cacheLine) DigestedBlock {
  std::atomic<size_t> number = SIZE_MAX; // set once the rest is complete
  size_t count;
  std::array<Digest, blockSize / 16> digests; // for lines of the usual length
};

} // namespace

/// One thread, for one file in one state of the assembly.
class Scout::Run {
public:
  Run(Context &context, const FileReader &reader, uint32_t stateId)
      : file(reader.file), stateId(stateId), current(reader.position() / blockSize),
        reading(current), text(file.text), arena(context.arena), digester(context),
        thread([this] { work(); }) {}
  ~Run() {
    reading = blockCount(); // after which there is nothing to digest
    reading.notify_one();
    thread.join();
  }

  /// Brings `pending` to the first digest from `position`, within its block.
  void moveTo(size_t position);

  const SourceFile &file;
  const uint32_t stateId;
  ArrayRef<Digest> pending;

private:
  size_t blockCount() const { return llvm::divideCeil(text.size(), blockSize); }
  void work();
  void digest(size_t number);

  size_t current; // the assembly's own copy of `reading`

  // Shared. The thread reuses a block's place in the ring only once `reading` has passed it.
  alignas(cacheLine) std::atomic<size_t> reading;
  std::array<DigestedBlock, mostLead + 1> ring;

  // The thread's own.
  alignas(cacheLine) const StringRef text;
  Arena &arena; // the assembly's, for prefault() alone
  Digester digester;
  std::thread thread;
};

void Scout::Run::moveTo(size_t position) {
  if (const size_t number = position / blockSize; number > current) {
    reading = number;
    if (number / wakingInterval != current / wakingInterval)
      reading.notify_one();
    current = number;
    const DigestedBlock &block = ring[number % ring.size()];
    pending = {};
    if (block.number == number)
      pending = {block.digests.data(), block.count};
    for (const Digest &digest : pending.take_front(farAhead))
      __builtin_prefetch(&digest);
  }
  while (!pending.empty() && pending.front().start < position)
    pending = pending.drop_front();
}

void Scout::Run::work() {
  try {
    for (size_t next = 0; next < blockCount();) {
      const size_t read = reading;
      if (next < read + leastLead) {
        next = read + leastLead;
      } else if (next > read + mostLead) {
        arena.prefault();
        reading.wait(read);
      } else {
        digest(next);
        ++next;
      }
    }
  } catch (
      ...) { // NOLINT(bugprone-empty-catch): the assembly goes on alone, and reports for itself
  }
}

/// It may start within a comment block or a continued line, where the assembly will never stand.
void Scout::Run::digest(size_t number) {
  DigestedBlock &block = ring[number % ring.size()];
  const StringRef part = text.substr(number * blockSize, blockSize);
  const size_t lineEnd = std::min(part.find_first_of("\r\n"), part.size());
  LineScanner scanner(text.substr(number * blockSize + lineEnd));
  size_t count = 0;
  for (Line line; count != block.digests.size() && scanner.next(line);) {
    const StringRef typed = scanner.typed();
    if (typed.begin() >= part.end())
      break;
    Digest &next = block.digests[count];
    const bool isOneLine = encloses(typed, line); // any other is a copy
    if (!isOneLine || !llvm::isUInt<16>(typed.size()) || !digester.digest(line, typed, next))
      continue;
    next.start = typed.begin() - text.begin();
    next.length = typed.size();
    ++count;
  }
  block.count = count;
  block.number = number;
}

Scout::Scout(Context &context, Preprocessor &preprocessor, MacroHost &host)
    : context(context), preprocessor(preprocessor), host(host) {}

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
    return host.appendCode({digest.code.data(), digest.size});
  case Digest::Kind::Naming:
    return false;
  case Digest::Kind::Equate:
    return defineEquate(digest);
  }
  llvm_unreachable("every kind has a case");
}

bool Scout::defineEquate(const Digest &digest) {
  const StringRef text = run->file.text.substr(digest.start + digest.indent, digest.size);
  Identifier *name = context.identifiers.internPadded(text);
  if (*name || name->symbol)
    return false;
  const Token token{text.data(), digest.size, TokenKind::Name, Keyword::None, {name}};
  context.define<Constant>(token).value = digest.value;
  return true;
}

void Scout::takeLines(FileReader &reader) {
  if (&reader.file != &run->file || reader.budget)
    return;
  run->moveTo(reader.position());
  ArrayRef<Digest> &pending = run->pending;
  if (pending.empty() || pending.front().start != reader.position() ||
      preprocessor.memo.stateId() != run->stateId)
    return;
  do {
    if (pending.size() > farAhead)
      __builtin_prefetch(&pending[farAhead]);
    if (pending.size() > nearAhead && pending[nearAhead].kind >= Digest::Kind::Naming)
      context.identifiers.prefetch(pending[nearAhead].nameHash);

    const Digest &digest = pending.consume_front();
    context.origin = {reader.nextLocation(), {}};
    if (!carryOut(digest))
      return;
    reader.skipLine(digest.length);
  } while (!pending.empty() && pending.front().start == reader.position());
}

void Scout::consider(const FileReader &reader) {
  missed = 0;

  const uint32_t stateId = preprocessor.memo.stateId();
  if (!context.options.mayUseSecondCore || stateId == Memo::noState || context.usesFrames() ||
      reader.file.text.size() - reader.position() < leastText)
    return;
  if (run && &run->file == &reader.file && run->stateId == stateId)
    return;
  stop();
  patience *= 2; // so that a source whose state keeps changing starts few threads
  if (llvm::hardware_concurrency().compute_thread_count() < 2)
    return;
  try {
    run = std::make_unique<Run>(context, reader, stateId);
    preprocessor.lookahead = this;
    context.arena.keepSpareSlab();
  } catch (
      const std::system_error &) { // NOLINT(bugprone-empty-catch): there is no thread to be had
  }
}

} // namespace omasm
