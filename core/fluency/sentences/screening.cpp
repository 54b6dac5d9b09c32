#include "screening.h"

#include "cancellablesort.h"
#include "labelfilter.h"
#include "passstate.h"
#include "scopefingerprint.h"
#include "search.h"
#include "textcard.h"
#include "translate.h"
#include "unicode.h"
#include <numeric>

namespace semascope::fluency {
namespace {

void addCopy(Screening::Amount &amount, const TextSpan &span)
{
    ++amount.sentences;
    amount.tokens += span.end - span.begin;
}

/// The wordings of the sentences in which the \a spans start, each once. The spans are in the order of the
/// text.
Column wordingsWith(const SentenceRanking &ranking, const Hits &spans, Progress &progress)
{
    std::vector<bool> isFound(ranking.wordings.size());
    Column found;
    const SentenceRanking::Copy *copy = nullptr;
    for (const TextSpan &span : spans) {
        progress.throwIfCancelled();
        const TextSpan start{span.corpus, span.begin, span.begin + 1};
        if (copy && copy != &ranking.copies.back() && !copy->span.contains(start))
            ++copy;
        if (!copy || !copy->span.contains(start))
            copy = ranking.copyAt(start);
        if (copy && !isFound[copy->wording]) {
            isFound[copy->wording] = true;
            found.push_back(copy->wording);
        }
    }
    return found;
}

/// From the most fluent to the most surprising.
Column inRankingOrder(const SentenceRanking &ranking, Column wordings)
{
    // Past this share, picking them out of the whole order is quicker than sorting them.
    constexpr std::size_t Few = 50;
    if (wordings.size() * Few < ranking.order.size()) {
        std::ranges::sort(wordings, {}, [&](std::uint32_t wording) {
            return std::pair(ranking.wordings[wording].bits, wording);
        });
        return wordings;
    }
    std::vector<bool> isAmong(ranking.wordings.size());
    for (const std::uint32_t wording : wordings)
        isAmong[wording] = true;
    std::ranges::copy_if(ranking.order, wordings.begin(),
                         [&isAmong](std::uint32_t wording) { return isAmong[wording]; });
    return wordings;
}

} // namespace

QString nameOf(Sort sort)
{
    return std::array{"prose", "boilerplate", "junk"}.at(std::size_t(sort));
}

ScreeningRule ScreeningRule::from(const QMap<QString, QString> &options)
{
    const auto number = [&options](const QString &key, double usual) {
        constexpr double Largest = 1e6;
        const QString text = options.value(key);
        const std::optional<double> value = text.isEmpty() ? usual : parseNumber(text.toStdString());
        if (!value || *value < 0 || *value > Largest)
            throw Failure(Tr::tr("“%1” takes a number from 0 to a million, not “%2”.").arg(key, text));
        return *value;
    };
    const ScreeningRule usual;
    const ScreeningRule rule{int(number("shortest", usual.shortest)), int(number("copies", usual.copies)),
                             number("fluent", usual.fluent), number("junk", usual.junk)};
    if (rule.copies == 1)
        throw Failure(Tr::tr("Every sentence has one copy. Ask for 2 or more, or for 0 to ignore repeats."));
    return rule;
}

LeftOutLists storeLeftOut(Workspace &workspace, LeftOutLists lists)
{
    // An undo may come after a corpus has been removed.
    const QList<Resource> corpora = workspace.resources(CorpusKind);
    for (const Resource &corpus : corpora) {
        if (const auto list = lists.find(corpus.id); list != lists.end())
            list->second = LeftOut::store(workspace, corpus.id, std::move(list->second));
    }
    return lists;
}

LeftOutLists listsPuttingBack(Workspace &workspace, const Scope &scope)
{
    LeftOutLists lists;
    for (const Scope::Part &part : scope.parts) {
        const Corpus corpus(workspace, part.corpus.id);
        std::vector<LeftOut::Entry> &list = lists[part.corpus.id];
        list = LeftOut::of(workspace, part.corpus.id)->entries();
        std::erase_if(
            list, [&](const LeftOut::Entry &entry) { return part.contains(corpus.documentAt(entry.begin)); });
    }
    return lists;
}

QStringList Screening::listingNames()
{
    return {"surprising", "fluent", "repeated", "boilerplate", "junk", "left-out"};
}

Screening::Screening(Workspace &workspace, const Resource &model, Scope scope, const ScreeningRule &rule,
                     Progress &progress)
    : m_scope(std::move(scope)), m_rule(rule),
      m_ranking(SentenceRanking::of(workspace, model, m_scope, progress)),
      m_sorts(m_ranking->wordings.size()), m_isLeftOut(m_sorts.size())
{
    for (std::uint32_t wording = 0; wording < m_sorts.size(); ++wording)
        m_sorts[wording] = proposed(wording);
    applyLabels(workspace);

    ResourceId corpus = 0;
    std::shared_ptr<const LeftOut> stored;
    for (const SentenceRanking::Copy &copy : m_ranking->copies) {
        if (std::exchange(corpus, copy.span.corpus) != copy.span.corpus)
            stored = LeftOut::of(workspace, corpus);
        const bool isOut = stored->contains(copy.span.begin);
        if (isOut) {
            m_isLeftOut[copy.wording] = true;
            addCopy(m_leftOut, copy.span);
        }
        m_isInForce = m_isInForce && isOut == (m_sorts[copy.wording] != Sort::Prose);
        addCopy(m_amounts[std::size_t(m_sorts[copy.wording])], copy.span);
    }
}

std::shared_ptr<const Screening> Screening::of(Workspace &workspace, const Resource &model,
                                               const Scope &scope, const ScreeningRule &rule,
                                               Progress &progress)
{
    const std::size_t version =
        qHashMulti(fingerprintOf(scope), PassState::of(scope).restarts, LabelStore(workspace).revision(),
                   rule.shortest, rule.copies, rule.fluent, rule.junk);
    return workspace.cached(model.id, "screening", qint64(version),
                            [&] { return Screening(workspace, model, scope, rule, progress); });
}

Sort Screening::proposed(std::uint32_t wording) const
{
    const SentenceRanking::Wording &sentence = m_ranking->wordings[wording];
    if (sentence.length() < Position(m_rule.shortest))
        return Sort::Prose;
    if ((m_rule.copies > 0 && sentence.copies >= std::uint32_t(m_rule.copies)) ||
        sentence.bits < fluentBits())
        return Sort::Boilerplate;
    return m_rule.junk > 0 && sentence.bits > junkBits() ? Sort::Junk : Sort::Prose;
}

/// A label on one copy holds for all, and holds whatever is proposed today.
void Screening::applyLabels(Workspace &workspace)
{
    Corpora corpora(workspace);
    for (const Label &label : LabelStore(workspace).labels(SentenceLabelKind, Label::VerdictField)) {
        const std::optional<TextAnchor> anchor = label.target.anchor();
        const Verdict verdict = toVerdict(label.value);
        if (!anchor || verdict == Verdict::None)
            continue;
        const QString claim = label.target.detail();
        const bool isProse = (claim == nameOf(Sort::Prose)) == (verdict == Verdict::Right);
        for (const Scope::Part &part : m_scope.parts) {
            for (const TextSpan &span : corpora[part.corpus.id].locate(*anchor)) {
                const SentenceRanking::Copy *copy = m_ranking->copyAt(span);
                if (!copy)
                    continue;
                const SentenceRanking::Wording &sentence = m_ranking->wordings[copy->wording];
                const bool looksLikeJunk = sentence.copies == 1 && sentence.bits > m_ranking->medianBits();
                const bool isJunk =
                    claim == nameOf(Sort::Prose) ? looksLikeJunk : claim == nameOf(Sort::Junk);
                m_sorts[copy->wording] = isProse ? Sort::Prose : isJunk ? Sort::Junk : Sort::Boilerplate;
            }
        }
    }
}

bool Screening::isListed(std::uint32_t wording, Listing listing) const
{
    const SentenceRanking::Wording &sentence = m_ranking->wordings[wording];
    const bool isLongEnough = sentence.length() >= Position(m_rule.shortest);
    // One that the user has kept stays in its list, or it would vanish under the hand that marks it.
    const auto is = [&](Sort wanted) { return sort(wording) == wanted || proposed(wording) == wanted; };
    switch (listing) {
    case Listing::Surprising:
    case Listing::Fluent:
        return isLongEnough;
    case Listing::Repeated:
        return isLongEnough && sentence.copies > 1;
    case Listing::Boilerplate:
        return is(Sort::Boilerplate);
    case Listing::Junk:
        return is(Sort::Junk);
    case Listing::LeftOut:
        return isLeftOut(wording);
    }
    return false;
}

Column Screening::select(Workspace &workspace, const Selection &selection, Progress &progress) const
{
    const std::vector<SentenceRanking::Wording> &wordings = m_ranking->wordings;
    Column chosen(selection.query.isEmpty() ? wordings.size() : 0);
    std::iota(chosen.begin(), chosen.end(), 0U);
    if (!selection.query.isEmpty())
        chosen = wordingsWith(*m_ranking, searchText(workspace, m_scope, selection.query, false, progress),
                              progress);
    const LabelFilter filter(workspace, selection.marked, SentenceLabelKind);
    Column exceptions =
        wordingsWith(*m_ranking, locateTargets(workspace, m_scope, filter.exceptions()), progress);
    std::ranges::sort(exceptions);
    std::erase_if(chosen, [&](std::uint32_t wording) {
        const double bits = wordings[wording].bits;
        return std::ranges::binary_search(exceptions, wording) == filter.acceptsUnlabelled() ||
               bits < selection.from || bits >= selection.to || !isListed(wording, selection.listing);
    });

    chosen = inRankingOrder(*m_ranking, std::move(chosen));
    if (selection.listing == Listing::Surprising || selection.listing == Listing::Junk) {
        std::ranges::reverse(chosen);
    } else if (selection.listing != Listing::Fluent) {
        std::ranges::sort(chosen, cancellable(progress), [&wordings](std::uint32_t wording) {
            return std::tuple(~wordings[wording].copies, wordings[wording].bits, wording);
        });
    }
    return chosen;
}

LeftOutLists Screening::listsLeavingOut(Workspace &workspace) const
{
    LeftOutLists lists = listsPuttingBack(workspace, m_scope);
    for (const SentenceRanking::Copy &copy : m_ranking->copies) {
        if (const Sort found = sort(copy.wording); found != Sort::Prose) {
            lists[copy.span.corpus].push_back(
                {copy.span.begin, copy.span.end,
                 found == Sort::Junk ? LeftOut::Reason::Junk : LeftOut::Reason::Boilerplate});
        }
    }
    return lists;
}

} // namespace semascope::fluency
