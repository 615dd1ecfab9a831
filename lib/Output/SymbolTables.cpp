// There is a table for each kind of name, with ml's headings and columns, in the order of the
// names.
#include "Output/SymbolTables.h"

#include "Macro/Macro.h"

#include "llvm/ADT/StringExtras.h"

#include <future>

namespace omasm {
namespace {

enum Table : uint8_t { Macros, Structures, Records, TypeNames, Segments, Procedures, Others, None };

struct Heading {
  const char *title;
  const char *columns;
  const char *memberColumns = nullptr;
};

constexpr std::array<Heading, None> headings{{
    {"Macros:", "Type"},
    {"Structures and Unions:", " Size", " Offset      Type"},
    {"Records:", " Width     # fields", " Shift     Width     Mask"},
    {"Types:", " Size     Attr"},
    {"Segments and Groups:", "Size     Length   Align   Combine Class"},
    {"Procedures,  parameters and locals:", "Type     Value    Attr"},
    {"Symbols:", "Type     Value    Attr"},
}};

Table tableOf(const Symbol &symbol) {
  if (const auto *macro = dyn_cast<Macro>(&symbol))
    return macro->body ? Macros : None;
  if (const Type *type = typeNamedBy(&symbol))
    return type->name != symbol.name ? TypeNames
           : type->isAggregate()     ? Structures
           : type->isRecord()        ? Records
                                     : TypeNames;
  if (const auto *label = dyn_cast<Label>(&symbol))
    return label->isSegment || label->isGroup ? Segments : label->signature() ? Procedures : Others;
  const auto *text = dyn_cast<TextMacro>(&symbol);
  return isa<Constant>(symbol) || (text && text->source == TextMacro::Source::Stored) ? Others
                                                                                      : None;
}

/// Headers have tens of thousands of names. Most comparisons need only the start that is kept here.
struct SortedName {
  explicit SortedName(const Identifier &name) : name(&name), symbol(name.symbol) {
    std::array<char, sizeof start> padded{};
    llvm::copy(name.spelling().take_front(padded.size()), padded.begin());
    start = {llvm::support::endian::read64be(padded.data()),
             llvm::support::endian::read64be(&padded[sizeof start.first])};
  }
  bool operator<(const SortedName &other) const {
    return start != other.start ? start < other.start : name->spelling() < other.name->spelling();
  }

  std::pair<uint64_t, uint64_t> start;
  const Identifier *name;
  const Symbol *symbol;
};

StringRef sizeName(uint32_t size) {
  static constexpr std::pair<uint32_t, StringRef> names[] = {
      {1, "Byte"},   {2, "Word"},     {4, "DWord"},    {6, "FWord"},   {8, "QWord"},
      {10, "TWord"}, {16, "XmmWord"}, {32, "YmmWord"}, {64, "ZmmWord"}};
  const auto *found = llvm::find_if(names, [=](const auto &name) { return name.first == size; });
  return found != std::end(names) ? found->second : "Void";
}

StringRef typeName(const Type &type) {
  if (type.isCode())
    return type.signature ? (type.isFar ? "P Far" : "P Near") : (type.isFar ? "L Far" : "L Near");
  return type.name && !type.isPointer() ? type.name->spelling() : sizeName(type.size);
}

class TableWriter {
public:
  TableWriter(const Context &context, const Module *module, Pages &pages);
  void write(Table table, ArrayRef<SortedName> names);

private:
  void writeRow(Table table, const Symbol &symbol);
  void writeStructure(const Type &type);
  void writeRecord(const Type &type);
  void writeSegment(const Segment &segment);
  void writeSymbol(const Symbol &symbol);
  void writeLabel(const Label &label);
  void startRow(StringRef name, bool isMember = false);
  void addNumber(StringRef before, uint64_t number) {
    line += before;
    pages.appendHex(number);
  }

  const Context &context;
  const Module *module;
  Pages &pages;
  SmallString<256> &line;
  llvm::DenseMap<const Label *, const DebugInfo::Procedure *> procedures;
};

TableWriter::TableWriter(const Context &context, const Module *module, Pages &pages)
    : context(context), module(module), pages(pages), line(pages.line) {
  for (const DebugInfo::Procedure &procedure : context.debugInfo.procedures)
    procedures[procedure.label] = &procedure;
}

void TableWriter::write(Table table, ArrayRef<SortedName> names) {
  const Heading &heading = headings[table];
  for (const char *text : {"", "", heading.title, ""})
    pages.print(text);
  line = "                N a m e                 ";
  const size_t indent = line.size();
  pages.print(heading.columns);
  if (heading.memberColumns) {
    line.append(indent, ' ');
    pages.print(heading.memberColumns);
  }
  pages.endLine();
  for (const auto &[at, entry] : llvm::enumerate(names)) {
    // The order of the names is no order of memory, so each would be a cache miss.
    const SortedName &later = names[std::min(at + 8, names.size() - 1)];
    LLVM_PREFETCH(later.name, 0, 3);
    LLVM_PREFETCH(later.symbol, 0, 3);
    startRow(entry.name->spelling());
    writeRow(table, *entry.symbol);
  }
}

void TableWriter::startRow(StringRef name, bool isMember) {
  constexpr StringRef leader = " . . . . . . . . . . . . . . . .";
  line += isMember ? "  " : "";
  line += name;
  line += ' ';
  line += leader.substr(line.size());
  line += '\t';
}

void TableWriter::writeRow(Table table, const Symbol &symbol) {
  if (table == Macros)
    return pages.print(cast<Macro>(symbol).isFunction ? "Func" : "Proc");
  if (table == Segments && cast<Label>(symbol).isGroup)
    return pages.print("GROUP");
  if (table == Segments)
    return writeSegment(*cast<Label>(symbol).place.segment);
  if (table >= Procedures)
    return writeSymbol(symbol);
  const Type &type = *cast<TypeName>(symbol).type;
  if (table == Structures)
    return writeStructure(type);
  if (table == Records)
    return writeRecord(type);
  addNumber(" ", type.size);
  line += type.isPointer() ? "     PTR " : "     ";
  const Type *named = type.isPointer() ? type.pointee() : &type;
  pages.print(named ? typeName(*named) : "");
}

void TableWriter::writeStructure(const Type &type) {
  addNumber(" ", type.size);
  pages.endLine();
  context.members.forEach(type, [&](Member member) {
    startRow(member.field->name->spelling(), /*isMember=*/true);
    addNumber(" ", member.offset);
    line += "\t ";
    pages.print(typeName(*member.field->type));
  });
}

void TableWriter::writeRecord(const Type &type) {
  addNumber(" ", type.fields.empty() ? 0 : type.fields[0].offset + type.fields[0].width);
  addNumber("      ", type.fields.size());
  pages.endLine();
  for (const Field &field : type.fields) {
    startRow(field.name->spelling(), /*isMember=*/true);
    addNumber(" ", field.offset);
    addNumber("      ", field.width);
    line += "\t     ";
    pages.appendHex(llvm::maskTrailingOnes<uint64_t>(field.width) << field.offset, 4);
    pages.endLine();
  }
}

void TableWriter::writeSegment(const Segment &segment) {
  constexpr const char *combineNames[] = {"Private", "Public", "Stack", "Common", "Memory"};
  addNumber(llvm::utostr(8 * addressSize(segment.mode)) + " Bit\t ",
            module ? module->sections[segment.index].size : 0);
  line += ' ';
  line += segment.alignment <= 8    ? sizeName(segment.alignment).str()
          : segment.alignment == 16 ? "Para"
                                    : llvm::utostr(segment.alignment);
  line += "\t  ";
  line += module && module->target.isSegmented()
              ? combineNames[llvm::to_underlying(segment.combine)]
              : "Public";
  if (!segment.className.empty())
    line.append({"  '", segment.className, "'"});
  pages.print(segment.isReadOnly ? "\t ReadOnly" : "");
}

void TableWriter::writeSymbol(const Symbol &symbol) {
  if (const auto *text = dyn_cast<TextMacro>(&symbol)) {
    line += "Text   \t ";
    pages.print({text->storage, text->length});
  } else if (const auto *constant = dyn_cast<Constant>(&symbol)) {
    addNumber(constant->value < 0 ? "Number\t -" : "Number\t ",
              llvm::AbsoluteValue(constant->value));
    pages.print("h");
  } else if (const auto *local = dyn_cast<Local>(&symbol)) {
    line += typeName(*local->type);
    addNumber(local->offset < 0 ? "\t bp - " : "\t bp + ", llvm::AbsoluteValue(local->offset));
    pages.endLine();
  } else {
    writeLabel(cast<Label>(symbol));
  }
}

void TableWriter::writeLabel(const Label &label) {
  const DebugInfo::Procedure *procedure = label.isProcedure ? procedures.lookup(&label) : nullptr;
  if (label.linkage == Linkage::Common) {
    addNumber("COMM \t ", label.type->size);
    addNumber(" Count ", label.extent.count);
  } else {
    line += label.type ? typeName(*label.type) : "Number";
    addNumber("\t ", label.isDefined() ? label.place.offset() : 0);
    if (const Segment *home = context.segmentation.homeOf(label))
      line.append({" ", home->name});
    else if (!context.options.target.isSegmented())
      line += " FLAT";
  }
  if (label.signature())
    addNumber("\tLength= ",
              procedure ? std::max<int64_t>(procedure->end.offset() - label.place.offset(), 0) : 0);

  if (!label.isPrivate() || !label.isDefined() || label.isProcedure) {
    line += label.signature() ? ' ' : '\t';
    line += !label.isDefined() ? "External" : label.isPrivate() ? "Private" : "Public";
    if (label.language != Language::None)
      line += (" " + Twine(spelling(label.language))).str();
  }
  pages.endLine();
  for (const Symbol *name : procedure ? procedure->names : ArrayRef<Symbol *>()) {
    startRow(name->spelling(), /*isMember=*/true);
    writeSymbol(*name);
  }
}

using Tables = std::array<std::vector<SortedName>, None>;

Tables sortNames(const Context &context, const Transcript &transcript) {
  Tables tables;
  context.identifiers.forEach([&](const Identifier &name) {
    if (!name.symbol || transcript.unlistedNames.contains(&name))
      return;
    if (const Table table = tableOf(*name.symbol); table != None)
      tables[table].emplace_back(name);
  });
  for (std::vector<SortedName> &names : tables)
    llvm::sort(names);
  return tables;
}

} // namespace

std::function<void(Pages &)>
prepareSymbolTables(const Context &context, const Transcript &transcript, const Module *module) {
  using enum std::launch;
  constexpr size_t worthAThread = 10'000;
  const std::launch policy = transcript.lines.size() < worthAThread ? deferred : async | deferred;
  const std::shared_future<Tables> tables =
      std::async(policy, sortNames, std::cref(context), std::cref(transcript));
  return [&context, module, tables](Pages &pages) {
    pages.startSymbols();
    TableWriter writer(context, module, pages);
    for (const auto &[table, names] : llvm::enumerate(tables.get()))
      if (!names.empty())
        writer.write(static_cast<Table>(table), names);
  };
}

} // namespace omasm
