#include "Asm/DebugBuilder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <map>
#include <numeric>

namespace omasm {
namespace {

SectionOffset resolve(Place place) {
  return {place.segment->index, static_cast<uint32_t>(place.offset())};
}

std::string absolutePath(StringRef given) {
  SmallString<256> path(given);
  if (const std::error_code failure = llvm::sys::fs::make_absolute(path); !failure)
    llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  return std::string(path);
}

/// Whether a macro or the generator has made the label. In a backtrace it could hide its procedure.
bool isInternal(const Label &label) {
  return label.spelling().starts_with("??") ||
         (label.isCode() && label.spelling().starts_with("omasm@"));
}

DebugData::Label describeLabel(const Label &label) {
  return {label.spelling(), label.type, label.extent, resolve(label.place), !label.isPrivate()};
}

/// Lines at one place keep their order.
void sortByPlace(MutableArrayRef<DebugData::Line> lines) {
  std::multimap<SectionOffset, DebugData::Line> byPlace;
  for (const DebugData::Line &line : lines)
    byPlace.emplace(line.place, line);
  llvm::copy(llvm::make_second_range(byPlace), lines.begin());
}

/// In the order of their places. Of the lines at one place, only the last has code.
ArrayRef<DebugData::Line> sortedLines(Context &context, ArrayRef<Module::Section> sections) {
  if (!context.debugInfo.lines)
    return {};
  const auto &noted = context.debugInfo.lines->noted;
  std::vector<size_t> next(sections.size());
  for (const DebugInfo::Line &line : noted)
    ++next[line.place.segment->index];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), size_t{0});
  const MutableArrayRef lines(context.arena.allocate<DebugData::Line>(noted.size()), noted.size());
  for (const DebugInfo::Line &line : noted) {
    size_t &slot = next[line.place.segment->index];
    lines[slot] = {resolve(line.place), line.file, line.number};
    ++slot;
  }
  if (!std::ranges::is_sorted(lines, {}, &DebugData::Line::place)) // only after an ORG
    sortByPlace(lines);

  size_t kept = 0;
  for (const DebugData::Line &line : lines) {
    if (line.place.offset >= sections[line.place.section].size)
      continue;
    if (kept == 0 || lines[kept - 1].place != line.place)
      ++kept;
    lines[kept - 1] = line;
  }
  return lines.take_front(kept);
}

DebugData::Procedure describeProcedure(const DebugInfo::Procedure &procedure, Arena &arena) {
  SmallVector<DebugData::Local, 16> locals;
  SmallVector<DebugData::Label, 16> labels;
  for (const Symbol *name : procedure.names) {
    if (const auto *local = dyn_cast<Local>(name))
      locals.push_back({local->spelling(), local->type, local->extent, local->offset});
    else if (!isInternal(cast<Label>(*name)))
      labels.push_back(describeLabel(cast<Label>(*name)));
  }
  const Place start = procedure.label->place;
  return {describeLabel(*procedure.label), bytesBetween(start, procedure.body),
          bytesBetween(start, procedure.end), arena.copy(ArrayRef(locals)),
          arena.copy(ArrayRef(labels))};
}

void describeGlobals(const Identifiers &identifiers, DebugData &debug) {
  identifiers.forEach([&](const Identifier &name) {
    if (const Type *named = typeNamedBy(name.symbol))
      debug.typeNames.push_back({name.spelling(), named});
    const auto *label = dyn_cast_or_null<Label>(name.symbol);
    if (label && label->name == &name && label->isDefined() && label->type && !label->isProcedure &&
        !isInternal(*label))
      debug.labels.push_back(describeLabel(*label));
  });
}

void describeFramelessCode(const DebugInfo &noted, DebugData &debug) {
  if (noted.frames.empty())
    return;
  llvm::DenseMap<const Label *, Place> ends;
  for (const DebugInfo::Procedure &procedure : noted.procedures)
    ends[procedure.label] = procedure.end;
  for (const DebugInfo::Frame &frame : noted.frames)
    debug.framelessCode.push_back({resolve(frame.start),
                                   bytesBetween(frame.start, ends.lookup(frame.procedure)),
                                   frame.fields});
}

} // namespace

DebugData buildDebugData(Context &context, ArrayRef<Module::Section> sections) {
  const Options &options = context.options;
  DebugData debug;
  if (!options.pathsAsGiven)
    debug.objectPath = absolutePath(options.objectPath);
  debug.processorLevel = context.environment().processor.level;
  describeFramelessCode(context.debugInfo, debug);
  if (!options.lineInfo)
    return debug;

  debug.level = options.symbolInfo ? DebugData::Level::Symbols : DebugData::Level::Lines;
  debug.checksum = options.checksum;
  const bool keepsPaths = options.pathsAsGiven || options.target.isSegmented();
  for (const SourceFile *file : context.sources.files())
    debug.files.push_back({keepsPaths ? std::string(file->path) : absolutePath(file->path),
                           [&sources = context.sources, file] { return sources.checksum(*file); }});
  debug.lines = sortedLines(context, sections);
  context.debugInfo.lines.reset();
  debug.procedures.reserve(context.debugInfo.procedures.size());
  for (const DebugInfo::Procedure &procedure : context.debugInfo.procedures)
    debug.procedures.push_back(describeProcedure(procedure, context.arena));
  if (options.symbolInfo) {
    describeGlobals(context.identifiers, debug);
    debug.members = &context.members;
  }
  return debug;
}

} // namespace omasm
