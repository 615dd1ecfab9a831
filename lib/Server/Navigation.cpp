// Going to a definition, to a method's code, and to the uses of a name.
#include "Server/Entities.h"
#include "Server/Features.h"

namespace omasm::server {

static Entity entityAt(const Statement &statement, Site at) {
  const std::optional<size_t> index = statement.nameAt(at.text.begin());
  return index ? resolve(statement, *index) : Entity();
}

static json::Array locations(Analysis &analysis, ArrayRef<Site> sites) {
  json::Array found;
  llvm::DenseSet<const char *> seen;
  for (const Site &site : sites) {
    const bool isNew = site.file && seen.insert(site.text.begin()).second;
    if (isNew && analysis.locate(site).uri)
      found.push_back(toOwnedJson(analysis.locate(site)));
  }
  return found;
}

/// Those of the procedures behind a method; none for any other entity.
static SmallVector<Site> implementationSites(Analysis &analysis, const Entity &entity) {
  SmallVector<Site> sites;
  if (entity.kind == Entity::Kind::Method)
    for (const Label *procedure : implementationsOf(analysis, entity.method))
      sites.push_back(definitionOf(analysis, entityOf(*procedure)));
  return sites;
}

/// From a method's declaration, which is its definition, it goes on to the code.
json::Array definitions(Analysis &analysis, Site at) {
  const Statement statement = Statement::at(analysis, at);
  if (const Trace::Result *result = analysis.trace.resultOf(*at.file, statement.lines.first);
      result && result->included && statement[statement.head()].is(Keyword::Include))
    return locations(analysis,
                     Site{result->included, analysis.textOf(*result->included).take_front(0)});
  const Entity entity = entityAt(statement, at);
  const Site definition = definitionOf(analysis, entity);
  const bool isThere = definition.file == at.file && definition.text.begin() <= at.text.begin() &&
                       at.text.begin() <= definition.text.end();
  if (isThere)
    if (const SmallVector<Site> code = implementationSites(analysis, entity); !code.empty())
      return locations(analysis, code);
  return locations(analysis, definition);
}

json::Array implementations(Analysis &analysis, Site at) {
  const Entity entity = entityAt(Statement::at(analysis, at), at);
  if (entity.kind != Entity::Kind::Method)
    return locations(analysis, definitionOf(analysis, entity));
  return locations(analysis, implementationSites(analysis, entity));
}

json::Array references(Analysis &analysis, Site at, bool includesDeclaration) {
  const Entity entity = entityAt(Statement::at(analysis, at), at);
  if (!entity)
    return {};
  SmallVector<Site> sites;
  const StringRef name =
      entity.kind == Entity::Kind::Method ? entity.method.name : entity.name->spelling();
  for (const Mention &mention : mentionsOf(analysis, name))
    if (mention.entity == entity && !mention.isSkipped)
      sites.push_back(mention.site);
  sites.append(implementationSites(analysis, entity));
  const Site definition = definitionOf(analysis, entity);
  if (includesDeclaration)
    sites.push_back(definition);
  else
    llvm::erase_if(sites,
                   [&](const Site &site) { return site.text.begin() == definition.text.begin(); });
  return locations(analysis, sites);
}

} // namespace omasm::server
