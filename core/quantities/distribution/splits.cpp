#include "splits.h"

#include "doqstore.h"
#include "excerpts.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::quantities {
namespace {

std::vector<Distribution> splitBySource(const QuantityIndex &index, const Distribution &whole,
                                        ObservationFilter filter)
{
    Workspace &workspace = index.workspace();
    std::vector<Distribution> parts;
    filter.table.clear();
    for (const Resource &source : workspace.resources()) {
        if (source.kind == DoqKind) {
            parts.push_back(readDoqDistribution(workspace, source, whole.word, whole.dimension));
        } else if (source.kind == CorpusKind || source.kind == SubcorpusKind || source.kind == ExcerptsKind) {
            // Each source is asked anew, since a sentence that two share belongs to both.
            const Distribution own = QuantityIndex(workspace, Scope::named(workspace, source.name), filter)
                                         .distribution(whole.word, whole.dimension);
            parts.push_back(own.subset({}, [&](const Observation &each) {
                return index.scope().contains(each.span.corpus, each.document);
            }));
        } else {
            continue;
        }
        parts.back().name = source.name;
    }
    return parts;
}

} // namespace

ObservationFilter::Option splitOption()
{
    return {"split",
            Tr::tr("Split by"),
            {{"none", Tr::tr("nothing")},
             {"source", Tr::tr("source")},
             {"sex", Tr::tr("sex")},
             {"attribute", Tr::tr("attribute")},
             {"word", Tr::tr("co-occurring word")}}};
}

Split splitNamed(const QString &name)
{
    return Split(splitOption().indexOf(name));
}

std::vector<Distribution> splitDistribution(const QuantityIndex &index, const Distribution &whole,
                                            Split split, const QStringList &companions)
{
    ObservationFilter filter = index.filter();
    filter.currency = whole.currency.toStdString();
    std::vector<Distribution> parts;
    switch (split) {
    case Split::None:
        return {whole};
    case Split::Source:
        parts = splitBySource(index, whole, filter);
        break;
    case Split::Sex:
        for (const Sex sex : {Sex::Male, Sex::Female, Sex::Unstated})
            parts.push_back(
                whole.subset(titleOf(sex), [sex](const Observation &each) { return each.sex == sex; }));
        break;
    case Split::Attribute:
        for (const std::string &attribute : whole.remainder.attributes | std::views::keys) {
            parts.push_back(
                whole.subset(attribute.empty() ? Tr::tr("attribute unstated") : toQString(attribute),
                             [&](const Observation &each) { return each.attribute == attribute; }));
        }
        break;
    case Split::Companion:
        for (const QString &companion : companions) {
            filter.companion = companion;
            parts.push_back(index.with(filter).distribution(whole.word, whole.dimension));
            parts.back().name = Tr::tr("%1 with %2").arg(whole.word, companion);
        }
        break;
    }
    std::erase_if(
        parts, [&](const Distribution &part) { return part.isEmpty() || part.currency != whole.currency; });
    if (split == Split::Source || split == Split::Attribute)
        std::ranges::stable_sort(parts, std::greater(), &Distribution::count);
    return parts;
}

std::vector<Distribution> splitByCurrency(const QuantityIndex &index, const Distribution &whole)
{
    std::vector<Distribution> parts{whole};
    ObservationFilter filter = index.filter();
    for (const std::string &currency : whole.remainder.currencies | std::views::keys) {
        filter.currency = currency;
        if (index.filter().currency.empty() && toQString(currency) != whole.currency)
            parts.push_back(index.with(filter).distribution(whole.word, whole.dimension));
    }
    std::erase_if(parts, std::mem_fn(&Distribution::isEmpty));
    std::ranges::stable_sort(parts, std::greater(), &Distribution::count);
    return parts;
}

QStringList termsInList(const QString &list)
{
    QStringList terms;
    for (const QString &item : list.split(','))
        terms << termOf(item);
    terms.removeAll(QString());
    terms.removeDuplicates();
    return terms;
}

} // namespace semascope::quantities
