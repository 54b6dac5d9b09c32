#pragma once

#include "hypernymimporter.h"
#include "induction.h"
#include "testsupport.h"
#include "unicode.h"

namespace semascope::taxonomy {

/// Two domains of two classes each. Members are mostly said to be of their class, and "tuna" once a tool.
inline QByteArray countedPairs()
{
    QByteArray rows =
        "tuna\ttool\t1\nanimal\tbird\t2\nturkey\tbird\t9\nturkey\tcountry\t12\nfrance\tcountry\t30\n"
        "wren\tsmall bird\t6\n";
    const QList<std::tuple<QByteArray, QByteArray, QByteArrayList>> classes{
        {"animal", "bird", {"wren", "owl", "crow", "swan", "gull", "lark"}},
        {"animal", "fish", {"cod", "tuna", "pike", "carp", "eel", "sole"}},
        {"object", "tool", {"saw", "axe", "drill", "file", "rake", "hoe"}},
        {"object", "vehicle", {"car", "bus", "van", "tram", "cart", "sled"}}};
    for (const auto &[domain, kind, members] : classes) {
        rows += kind + '\t' + domain + "\t80\n";
        for (const QByteArray &member : members) {
            rows += member + '\t' + kind + "\t40\n";
            if (member != members.last())
                rows += member + '\t' + domain + "\t15\n";
        }
    }
    return rows;
}

inline QStringList edgesOf(const IsaGraph &graph)
{
    QStringList edges;
    for (const IsaEdge &edge : graph.edges())
        edges << QString("%1>%2:%3")
                     .arg(toQString(graph.name(edge.child)), toQString(graph.name(edge.parent)))
                     .arg(edge.count);
    edges.sort();
    return edges;
}

inline bool isNear(double value, double expected, double tolerance = 1e-5)
{
    return std::abs(value - expected) <= tolerance;
}

class Bench
{
public:
    ImportResult add(const QString &name, const QByteArray &contents,
                     const QMap<QString, QString> &options = {})
    {
        return addPath(scratch.write(name, contents), options);
    }
    ImportResult addPath(const QString &path, const QMap<QString, QString> &options = {})
    {
        return HypernymImporter().add(workspace, {.path = path, .options = options}, progress);
    }
    std::shared_ptr<const Source> source(const QString &name = {})
    {
        return openSource(workspace, name, {}, progress);
    }
    std::shared_ptr<const Taxonomy> tree(const TaxonomyChoice &choice = {})
    {
        return openTaxonomy(workspace, choice, progress);
    }
    QList<Label> label(const QList<Label> &labels) { return LabelStore(workspace).set(labels, {"me", "Me"}); }
    QString parentOf(const QString &term, const TaxonomyChoice &choice = {})
    {
        const auto taxonomy = tree(choice);
        return toQString(taxonomy->name(taxonomy->parent(taxonomy->require(term))));
    }
    Link link(const QString &child, const QString &parent)
    {
        const auto taxonomy = tree();
        const Link *found = taxonomy->link(taxonomy->require(child), taxonomy->require(parent));
        return found ? *found : throw Failure("No such link");
    }

    test::Scratch scratch;
    Workspace workspace{WorkspaceFile::create(scratch.path("w.semascope"))};
    Progress progress;
};

} // namespace semascope::taxonomy
