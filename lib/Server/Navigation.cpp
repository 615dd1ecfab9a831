// Going to a definition, to a method's code, and to the uses of a name.
#include "Server/Features.h"
#include "Server/Modules.h"

#include <set>

namespace omasm::server {
namespace {

/// Each place once, though several analyses may have read its file.
class Locations {
public:
  void add(Analysis &analysis, ArrayRef<Site> sites) {
    for (const Site &site : sites) {
      const lsp::Location location = site.file ? analysis.locate(site) : lsp::Location();
      if (!location.uri)
        continue;
      const bool isNew = seen.insert(location).second;
      if (isNew)
        found.push_back(toOwnedJson(location));
    }
  }

  json::Array found;

private:
  std::set<lsp::Location> seen;
};

json::Array locations(Analysis &analysis, ArrayRef<Site> sites) {
  Locations all;
  all.add(analysis, sites);
  return std::move(all.found);
}

Entity entityAt(const Statement &statement, Site at) {
  const std::optional<size_t> index = statement.nameAt(at.text.begin());
  return index ? resolve(statement, *index) : Entity();
}

/// Those of the procedures behind a method; none for any other entity.
SmallVector<Site> implementationSites(Analysis &analysis, const Entity &entity) {
  SmallVector<Site> sites;
  if (entity.kind == Entity::Kind::Method)
    for (const Label *procedure : implementationsOf(analysis, entity.method))
      sites.push_back(definitionOf(analysis, entityOf(*procedure)));
  return sites;
}

/// An external's is in another source, if the workspace has that, and else its declaration.
json::Array definitionsInWorkspace(Analysis &analysis, Project &project, const Entity &entity) {
  Locations all;
  visitDefiners(analysis, project, entity, [&](Analysis &other, const Entity &theirs) {
    all.add(other, definitionOf(other, theirs));
  });
  if (all.found.empty())
    all.add(analysis, definitionOf(analysis, entity));
  return std::move(all.found);
}

/// A method's procedures may be in any source that knows its class.
json::Array implementationsInWorkspace(Analysis &analysis, Project &project, const Entity &method) {
  Locations all;
  const auto add = [&](Analysis &module, const Entity &there) {
    all.add(module, implementationSites(module, there));
  };
  add(analysis, method);
  visitUsers(analysis, project, method, add);
  return std::move(all.found);
}

SmallVector<Site> referenceSites(Analysis &analysis, const Entity &entity,
                                 bool includesDeclaration) {
  SmallVector<Site> sites;
  for (const Mention &mention : mentionsOf(analysis, entity.spelling()))
    if (mention.entity == entity && !mention.isSkipped)
      sites.push_back(mention.site);
  sites.append(implementationSites(analysis, entity));
  const Site definition = definitionOf(analysis, entity);
  if (includesDeclaration)
    sites.push_back(definition);
  else
    llvm::erase_if(sites,
                   [&](const Site &site) { return site.text.begin() == definition.text.begin(); });
  return sites;
}

} // namespace

/// From a method's declaration, which is its definition, it goes on to the code.
json::Array definitions(Analysis &analysis, Project &project, Site at) {
  const Statement statement = Statement::at(analysis, at);
  if (const Trace::Result *result = analysis.trace.resultOf(*at.file, statement.lines.first);
      result && result->included && statement[statement.head()].is(Keyword::Include))
    return locations(analysis,
                     Site{result->included, analysis.textOf(*result->included).take_front(0)});
  const Entity entity = entityAt(statement, at);
  if (entity.kind != Entity::Kind::Method)
    return definitionsInWorkspace(analysis, project, entity);
  const Site declaration = definitionOf(analysis, entity);
  const bool isThere = declaration.file == at.file && declaration.text.begin() <= at.text.begin() &&
                       at.text.begin() <= declaration.text.end();
  if (isThere)
    if (json::Array code = implementationsInWorkspace(analysis, project, entity); !code.empty())
      return code;
  return locations(analysis, declaration);
}

json::Array implementations(Analysis &analysis, Project &project, Site at) {
  const Entity entity = entityAt(Statement::at(analysis, at), at);
  if (entity.kind != Entity::Kind::Method)
    return definitionsInWorkspace(analysis, project, entity);
  return implementationsInWorkspace(analysis, project, entity);
}

json::Array references(Analysis &analysis, Project &project, Site at, bool includesDeclaration) {
  const Entity entity = entityAt(Statement::at(analysis, at), at);
  if (!entity)
    return {};
  Locations all;
  const auto add = [&](Analysis &module, const Entity &there) {
    all.add(module, referenceSites(module, there, includesDeclaration));
  };
  add(analysis, entity);
  visitUsers(analysis, project, entity, add);
  return std::move(all.found);
}

} // namespace omasm::server
