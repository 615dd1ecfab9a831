// A job that fails or is killed leaves no object, not even an old one that a build might link.
#include "Driver/JobRun.h"

#include "Driver/Messages.h"
#include "Driver/OutputKind.h"
#include "Output/DependencyFile.h"
#include "Output/Listing.h"
#include "Output/ObjectFile.h"

namespace omasm {

void reportingErrors(Diagnostics &diagnostics, llvm::function_ref<void()> work) {
  try {
    try {
      work();
    } catch (const Error &error) {
      diagnostics.report(error);
    } catch (const std::bad_alloc &) {
      diagnostics.report({msg::outOfMemory});
    }
  } catch (const Abort &) { // it has been reported
  }
}

JobRun::JobRun(const Job &job, llvm::raw_ostream &out)
    : job(job), out(out), sources(job.options), diagnostics(job.options, sources), printer(out),
      assembly(job.options, sources, diagnostics, out), object(job.object), listing(job.listing),
      dependencies(job.dependencies) {
  if (job.followsWarning)
    diagnostics.inheritWarning();
  diagnostics.addConsumer(printer);
  if (job.options.listing.enabled)
    diagnostics.addConsumer(listed);
}

bool JobRun::run() {
  if (job.announce)
    out << " Assembling: " << job.source << '\n';
  reportingErrors(diagnostics, [this] { assemble(); });
  reportingErrors(diagnostics, [this] {
    removeOldOutputs();
    writeOutputs();
  });
  for (OutputFile *output : {&object, &listing, &dependencies})
    output->discard();
  return !diagnostics.failed();
}

void JobRun::assemble() {
  // Any other old file might turn out to be an include, so it stays until those are known.
  object.removeOldObject();
  module = assembly.run(sources.openMain(job.source));
}

/// Whether the old file at `output` may be an include that the assembly did not reach.
bool JobRun::mayBeUnreached(const OutputFile &output, OutputKind kind) const {
  return diagnostics.hasAborted() && output.oldIdentity() && !output.isWrittenInPlace() &&
         !looksLike(kind, output.target());
}

void JobRun::removeOld(OutputFile &output, OutputKind kind) {
  for (const SourceFile *file : sources.files())
    if (output.replaces(file->path))
      fail(msg::outputIsInput, output.path());
  if (!mayBeUnreached(output, kind))
    output.removeOld();
}

void JobRun::removeOldOutputs() {
  removeOld(object, outputKindOf(job.options.target));
  removeOld(listing, OutputKind::Listing);
  removeOld(dependencies, OutputKind::Dependencies);
}

/// A pipe or a device cannot seek, so its object is put together in memory.
static void writeObjectTo(OutputFile &file, Module &module, Diagnostics &diagnostics) {
  if (!file.isWrittenInPlace())
    return writeObject(module, diagnostics, file.open());
  llvm::buffer_ostream whole(file.open());
  writeObject(module, diagnostics, whole);
}

void JobRun::writeOutputs() {
  // A listing is of most use after an error.
  const Transcript *transcript = assembly.transcript();
  if (transcript && !mayBeUnreached(listing, OutputKind::Listing)) {
    writeListing(assembly.context(), *transcript, module, listed.reports, listing.open());
    listing.close();
    listing.commit();
  }
  if (diagnostics.failed() || job.object.empty())
    return;
  writeObjectTo(object, *module, diagnostics);
  object.close();
  if (!job.dependencies.empty()) {
    writeDependencies(job.object, sources.files(), dependencies.open());
    dependencies.close();
  }
  dependencies.commit();
  object.commit();
}

} // namespace omasm
