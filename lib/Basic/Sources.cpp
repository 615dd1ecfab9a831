// Like ml, this looks for an include beside the file that names it, then beside the files that led
// there, then in the /I and INCLUDE folders. The current folder, which ml leaves out, comes last.
#include "Basic/Sources.h"

#include "Basic/FileFinder.h"
#include "Basic/TextFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA256.h"

#include <cstring>
#include <deque>
#include <future>

namespace omasm {

struct Sources::Files {
  Files(const Options &options, llvm::vfs::FileSystem &fileSystem)
      : options(options), fileSystem(fileSystem), finder(options.driveRoot, fileSystem) {}

  SourceFile &add(StringRef path, std::unique_ptr<TextFile> contents);
  const SourceFile *openIn(StringRef folder, StringRef name);
  const SourceFile *search(StringRef name, const SourceFile &includer);
  ArrayRef<std::string> includeFolders();

  const Options &options;
  llvm::vfs::FileSystem &fileSystem;
  FileFinder finder;
  std::vector<std::unique_ptr<TextFile>> texts;
  std::deque<SourceFile> files;
  std::vector<const SourceFile *> all;
  llvm::StringMap<const SourceFile *> byPath;
  /// The main file and the includes that led to the latest one.
  std::vector<const SourceFile *> chain;
  std::optional<std::vector<std::string>> foundFolders;
  /// By file, the offsets of its lines, as far as they have been asked for.
  std::vector<std::vector<uint32_t>> lineStarts;
  /// After `texts`, so that its thread ends before they do.
  std::shared_future<ChecksumBytes> preparedChecksum;
  const SourceFile *prepared = nullptr;
};

static StringRef folderOf(const SourceFile &file) {
  return llvm::sys::path::parent_path(file.path);
}

SourceFile &Sources::Files::add(StringRef path, std::unique_ptr<TextFile> contents) {
  SourceFile &file = files.emplace_back(path.str(), contents->text(), contents->bytes(),
                                        static_cast<unsigned>(all.size()));
  if (!all.empty())
    file.lineBase = all.back()->lineBase + all.back()->text.size() + 1;
  texts.push_back(std::move(contents));
  all.push_back(&file);
  return file;
}

const SourceFile *Sources::Files::openIn(StringRef folder, StringRef name) {
  const SourceFile *file = nullptr;
  finder.find(name, folder, [&](StringRef path) {
    file = byPath.lookup(path);
    if (file)
      return true;
    auto contents = std::make_unique<TextFile>();
    const bool isPresent = contents->readIfPresent(fileSystem, path);
    if (isPresent) {
      file = &add(path, std::move(contents));
      byPath[path] = file;
    }
    return isPresent;
  });
  return file;
}

ArrayRef<std::string> Sources::Files::includeFolders() {
  if (!foundFolders) {
    foundFolders.emplace();
    for (const std::string &folder : options.includeFolders)
      if (std::optional<std::string> found = finder.find(folder))
        foundFolders->push_back(std::move(*found));
  }
  return *foundFolders;
}

const SourceFile *Sources::Files::search(StringRef name, const SourceFile &includer) {
  if (FileFinder::isRooted(name))
    return openIn({}, name);

  SmallVector<StringRef> folders{folderOf(includer)};
  for (const SourceFile *file : llvm::reverse(chain))
    if (folderOf(*file) != folders.back())
      folders.push_back(folderOf(*file));
  llvm::append_range(folders, includeFolders());
  if (!llvm::is_contained(folders, ""))
    folders.emplace_back();

  for (const StringRef folder : folders)
    if (const SourceFile *file = openIn(folder, name))
      return file;
  return nullptr;
}

Sources::Sources(const Options &options, llvm::vfs::FileSystem &fileSystem)
    : store(std::make_unique<Files>(options, fileSystem)) {}

Sources::~Sources() = default;

const SourceFile &Sources::openMain(StringRef path) {
  auto contents = std::make_unique<TextFile>();
  contents->read(store->fileSystem, path);
  const SourceFile &file = store->add(path, std::move(contents));
  store->byPath[path] = &file;
  store->chain = {&file};
  expectText(file);
  return file;
}

const SourceFile *Sources::openInclude(StringRef name, const SourceFile &includer) {
  std::vector<const SourceFile *> &chain = store->chain;
  if (const auto last = llvm::find(llvm::reverse(chain), &includer); last != chain.rend())
    chain.erase(last.base(), chain.end());
  const SourceFile *file = store->search(name, includer);
  if (file) {
    expectText(*file);
    chain.push_back(file);
  }
  return file;
}

const SourceFile &Sources::openBuiltIn(StringRef name, StringRef text) {
  auto contents = std::make_unique<TextFile>();
  contents->assign(name, text);
  SourceFile &file = store->add(("<built-in>/" + name).str(), std::move(contents));
  file.isBuiltIn = true;
  return file;
}

StringRef Sources::lineText(const SourceFile &file, uint32_t line) {
  const auto lineFrom = [&](uint32_t start) {
    return file.text.substr(start, std::strcspn(file.text.data() + start, "\r\n"));
  };
  store->lineStarts.resize(store->all.size(), {0});
  std::vector<uint32_t> &starts = store->lineStarts[file.index];
  while (starts.size() < line) {
    const char *end = lineFrom(starts.back()).end();
    if (end == file.text.end())
      return {};
    starts.push_back(skipLineEnd(end) - file.text.begin());
  }
  return line == 0 ? StringRef() : lineFrom(starts[line - 1]);
}

FileLine Sources::lineWithId(LineId id) const {
  if (id == 0)
    return {};
  const auto after = llvm::partition_point(
      store->all, [id](const SourceFile *file) { return file->lineBase < id; });
  assert(after != store->all.begin() && "the first file's base is 0");
  const SourceFile *file = *std::prev(after);
  return {file, static_cast<uint32_t>(id - file->lineBase)};
}

void Sources::releasePages(const SourceFile &file) { store->texts[file.index]->releasePages(); }

static ChecksumBytes checksumOf(StringRef contents, Checksum method) {
  const ArrayRef<uint8_t> bytes = llvm::arrayRefFromStringRef(contents);
  if (method == Checksum::Md5)
    return ChecksumBytes(ArrayRef<uint8_t>(llvm::MD5::hash(bytes)));
  return ChecksumBytes(ArrayRef<uint8_t>(llvm::SHA256::hash(bytes)));
}

ChecksumBytes Sources::checksum(const SourceFile &file) {
  if (&file == store->prepared)
    return store->preparedChecksum.get();
  return checksumOf(file.bytes, store->options.checksum);
}

void Sources::prepareChecksum(const SourceFile &file) {
  constexpr size_t worthAThread = size_t{64} << 10;
  if (store->options.target.format != ObjectFormat::Coff || file.bytes.size() < worthAThread)
    return;
  store->preparedChecksum = std::async(checksumOf, file.bytes, store->options.checksum);
  store->prepared = &file;
}

void Sources::expectText(const SourceFile &file) {
  if (std::optional<TextFile::Flaw> flaw = store->texts[file.index]->flaw) {
    flaw->error.place = keep({enter({{}, &file, nullptr}), flaw->line});
    throw std::move(flaw->error);
  }
}

ArrayRef<const SourceFile *> Sources::files() const { return store->all; }

} // namespace omasm
