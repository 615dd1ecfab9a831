#include "Asm/Scout.h"

#include "Asm/LoneEncoder.h"

#include "llvm/Support/Threading.h"

#include <atomic>
#include <thread>

namespace omasm {
namespace {

constexpr size_t blockSize = 8192;
/// How many blocks after the one that is being read the thread may take: at least, and at most.
constexpr size_t leastLead = 2;
constexpr size_t mostLead = 15;
/// With less of a file left, starting a thread takes longer than it saves.
constexpr size_t leastText = 16 * blockSize;
constexpr size_t cacheLine = 64;

struct EncodedLine {
  const char *start;
  uint16_t length;
  uint8_t size;
  std::array<uint8_t, 13> bytes; // hardly an instruction is longer
};

struct alignas(cacheLine) EncodedBlock {
  std::atomic<size_t> number = SIZE_MAX; // set once `lines` are complete
  std::vector<EncodedLine> lines;
};

} // namespace

/// One thread, for one file in one state of the assembly.
class Scout::Run {
public:
  Run(const Context &context, const SourceFile &file, uint32_t stateId)
      : file(file), stateId(stateId), current(blockOf(context.origin.line)), reading(current),
        encoder(context), thread([this] { work(); }) {}
  ~Run() {
    announce(blockCount()); // after which there is nothing to encode
    thread.join();
  }

  ArrayRef<uint8_t> codeOf(Line line);

  const SourceFile &file;
  const uint32_t stateId;

private:
  size_t blockCount() const { return llvm::divideCeil(file.text.size(), blockSize); }
  size_t blockOf(Line line) const { return (line.begin() - file.text.begin()) / blockSize; }
  void announce(size_t block) {
    reading = block;
    reading.notify_one();
  }
  void work();
  void encode(size_t number);

  // The assembly's own.
  size_t current;
  ArrayRef<EncodedLine> pending; // of the current block

  // Shared. The thread reuses a block's place in the ring only once `reading` has passed it.
  alignas(cacheLine) std::atomic<size_t> reading;
  std::array<EncodedBlock, mostLead + 1> ring;

  // The thread's own.
  LoneEncoder encoder;
  std::thread thread;
};

/// A line counts only if it is the very stretch of the file that the thread has read, which may
/// have started within a comment or a continued line.
ArrayRef<uint8_t> Scout::Run::codeOf(Line line) {
  if (!encloses(file.text, line))
    return {};
  if (const size_t number = blockOf(line); number > current) {
    current = number;
    announce(number);
    const EncodedBlock &block = ring[number % ring.size()];
    pending = block.number == number ? ArrayRef(block.lines) : ArrayRef<EncodedLine>();
  }
  while (!pending.empty() && pending.front().start < line.begin())
    pending = pending.drop_front();
  if (pending.empty() || pending.front().start != line.begin() ||
      pending.front().length != line.size())
    return {};
  return ArrayRef(pending.front().bytes).take_front(pending.front().size);
}

void Scout::Run::work() {
  try {
    for (size_t next = 0; next < blockCount();) {
      const size_t read = reading;
      if (next < read + leastLead) {
        next = read + leastLead;
      } else if (next > read + mostLead) {
        reading.wait(read);
      } else {
        encode(next);
        ++next;
      }
    }
  } catch (
      ...) { // NOLINT(bugprone-empty-catch): the assembly goes on alone, and reports for itself
  }
}

void Scout::Run::encode(size_t number) {
  EncodedBlock &block = ring[number % ring.size()];
  block.lines.clear();
  const StringRef text = file.text.substr(number * blockSize, blockSize);
  const size_t lineEnd = std::min(text.find_first_of("\r\n"), text.size());
  LineScanner scanner(file.text.substr(number * blockSize + lineEnd));
  for (Line line; scanner.next(line) && scanner.typed().begin() < text.end();) {
    if (!encloses(file.text, line) || !llvm::isUInt<16>(line.size()))
      continue;
    const ArrayRef<uint8_t> code = encoder.encode(line);
    if (code.empty() || code.size() > sizeof(EncodedLine::bytes))
      continue;
    EncodedLine &encoded = block.lines.emplace_back(line.begin(), line.size(), code.size());
    llvm::copy(code, encoded.bytes.begin());
  }
  block.number = number;
}

Scout::Scout(Context &context, Preprocessor &preprocessor)
    : context(context), preprocessor(preprocessor) {}

Scout::~Scout() = default;

void Scout::stop() {
  preprocessor.lookahead = nullptr;
  run.reset();
}

ArrayRef<uint8_t> Scout::codeOf(Line line) {
  const ArrayRef<uint8_t> code = run->codeOf(line);
  return preprocessor.memo.stateId() == run->stateId ? code : ArrayRef<uint8_t>();
}

void Scout::consider() {
  missed = 0;
  const SourceFile &file = *context.sources.frame(context.origin.location).file;
  const uint32_t stateId = preprocessor.memo.stateId();
  const Line line = context.origin.line;
  if (!context.options.mayUseSecondCore || stateId == Memo::noState || context.usesFrames() ||
      !encloses(file.text, line) || file.text.end() - line.begin() < ptrdiff_t{leastText})
    return;
  if (run && &run->file == &file && run->stateId == stateId)
    return;
  stop();
  patience *= 2; // so that a source whose state keeps changing starts few threads
  if (llvm::hardware_concurrency().compute_thread_count() < 2)
    return;
  try {
    run = std::make_unique<Run>(context, file, stateId);
    preprocessor.lookahead = this;
  } catch (
      const std::system_error &) { // NOLINT(bugprone-empty-catch): there is no thread to be had
  }
}

} // namespace omasm
