#include "hitevidence.h"

#include "search.h"
#include "translate.h"

namespace semascope::word {

ItemSource evidenceOfHits(const QString &title, const std::shared_ptr<const Hits> &hits, std::size_t first,
                          std::size_t count,
                          const std::function<Evidence(Workspace &, const TextSpan &)> &describe)
{
    const auto asLine = [](Workspace &workspace, const TextSpan &hit) {
        Corpus corpus(workspace, hit.corpus);
        return evidenceInText(corpus, hit, LineLabelKind);
    };
    return [=](Workspace &workspace, Progress &progress) {
        const auto run = std::span(*hits).subspan(first, count);
        const auto chosen =
            count == hits->size() ? hits : std::make_shared<const Hits>(run.begin(), run.end());
        EvidenceList list = sourceOfHits(title, chosen, describe ? describe : asLine)(workspace, progress);
        list.summary = timesText(list.count, countDocuments(workspace, *chosen));
        return list;
    };
}

EvidenceList withCardsFirst(const QList<Evidence> &cards, EvidenceList list)
{
    list.count += cards.size();
    list.spans.reset();
    list.fetch = [cards, rest = list.fetch](Workspace &workspace, qint64 first, qint64 count) {
        const QList<Evidence> found = cards.mid(first, count);
        return found.size() == count
                   ? found
                   : found + rest(workspace, first + found.size() - cards.size(), count - found.size());
    };
    return list;
}

QString timesText(qint64 count, qint64 documents)
{
    const QString times = Tr::tr("%Ln time(s)", nullptr, int(std::min<qint64>(count, INT_MAX)));
    return documents == 0 ? times : Tr::tr("%1 in %Ln document(s)", nullptr, int(documents)).arg(times);
}

} // namespace semascope::word
