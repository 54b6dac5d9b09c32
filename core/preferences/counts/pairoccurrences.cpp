#include "pairoccurrences.h"

#include "dependencyreader.h"
#include "labelstore.h"
#include "leftout.h"
#include "postings.h"
#include "unicode.h"

#include <set>

namespace semascope::preferences {
namespace {

std::vector<Position> positionsOfForms(Corpus &corpus, const Column &forms)
{
    std::set<std::uint32_t> keys;
    for (const std::uint32_t form : forms) {
        requireIntact(form < corpus.keys().keyOfForm.size());
        keys.insert(corpus.keys().keyOfForm[form]);
    }
    Postings postings(corpus);
    std::vector<Position> positions;
    for (const std::uint32_t key : keys) {
        const std::vector<Position> more = postings.positionsOf(key);
        const auto middle = positions.insert(positions.end(), more.begin(), more.end());
        std::inplace_merge(positions.begin(), middle, positions.end());
    }
    return positions;
}

bool holdsAny(const std::vector<Position> &positions, Position begin, Position end)
{
    const auto next = std::ranges::lower_bound(positions, begin);
    return next != positions.end() && *next < end;
}

/// Reads the trees of sentences, and notes those of their arcs that are a given pair.
class PairSpotter
{
public:
    PairSpotter(Workspace &workspace, const Scope::Part &part)
        : m_part(part), m_corpus(workspace, part.corpus.id), m_reader(m_corpus),
          m_leftOut(LeftOut::of(workspace, part.corpus.id))
    {
    }

    Corpus &corpus() { return m_corpus; }

    void spot(const TextSpan &sentence, const Dependency &pair, std::vector<PairOccurrence> &found)
    {
        if (!m_part.contains(m_corpus.documentAt(sentence.begin)) || m_leftOut->contains(sentence.begin))
            return;
        m_reader.read(sentence);
        const auto spanOf = [&sentence](std::uint32_t word) {
            return TextSpan{sentence.corpus, sentence.begin + word, sentence.begin + word + 1};
        };
        const auto lemmaOf = [&](std::uint32_t word) {
            return foldedKey(m_corpus.stringAt(Layer::Lemma, sentence.begin + word));
        };
        for (const DependencyReader::Arc &arc : m_reader.arcs()) {
            if (arc.relation == pair.relation &&
                Dependency::of({arc.relation}, lemmaOf(arc.head), lemmaOf(arc.argument)) == pair)
                found.push_back({spanOf(arc.head), spanOf(arc.argument)});
        }
    }

private:
    const Scope::Part &m_part;
    Corpus m_corpus;
    DependencyReader m_reader;
    std::shared_ptr<const LeftOut> m_leftOut;
};

/// \a wrong are the arguments labelled wrong. Only their documents are read.
Correction correctionIn(PairSpotter &spotter, const Dependency &pair, const std::set<TextSpan> &wrong)
{
    Corpus &corpus = spotter.corpus();
    std::set<std::uint32_t> documents;
    for (const TextSpan &span : wrong)
        documents.insert(corpus.documentAt(span.begin));

    Correction correction;
    for (const std::uint32_t document : documents) {
        std::vector<PairOccurrence> found;
        const TextSpan span = corpus.documentSpan(document);
        for (Position position = span.begin; position < span.end;
             position = corpus.sentenceSpan(position).end)
            spotter.spot(corpus.sentenceSpan(position), pair, found);
        const qint64 count = std::ranges::count_if(
            found, [&](const PairOccurrence &each) { return wrong.contains(each.argument); });
        correction.count += count;
        correction.documents += count > 0 && count == std::ssize(found) ? 1 : 0;
    }
    return correction;
}

} // namespace

LabelTarget labelTargetOf(const Dependency &pair)
{
    return LabelTarget::ofTerms(PairLabelKind, pair.terms());
}

LabelTarget PairOccurrence::labelTarget(Corpus &corpus, const Dependency &pair) const
{
    return LabelTarget::inText(OccurrenceLabelKind, corpus.anchor(argument.begin, argument.end),
                               pair.terms().join('\t'));
}

PairOccurrences::PairOccurrences(Workspace &workspace, const Scope &scope, Dependency pair,
                                 Progress &progress)
    : m_pair(std::move(pair))
{
    const ScopeCounts counts(workspace, scope, progress);
    const std::vector<Partner> partners =
        std::move(counts.of(m_pair.head).partners[Role{m_pair.relation}.index()]);
    const auto partner = std::ranges::find(partners, m_pair.argument, &Partner::word);
    if (partner == partners.end())
        return;
    m_size = partner->count;
    for (const Scope::Part &part : scope.parts)
        m_unread.push_back({part, counts.formsOf(m_pair.head, part.corpus.id),
                            counts.formsOf(m_pair.argument, part.corpus.id)});
}

std::vector<PairOccurrence> PairOccurrences::range(Workspace &workspace, qint64 first, qint64 count,
                                                   Progress &progress)
{
    const std::scoped_lock lock(m_mutex);
    while (std::ssize(m_found) < first + count && !m_unread.empty())
        readOn(workspace, first + count, progress);
    return {m_found.begin() + std::min<qint64>(first, std::ssize(m_found)),
            m_found.begin() + std::min<qint64>(first + count, std::ssize(m_found))};
}

/// Reads only the sentences that hold a form of each word.
void PairOccurrences::readOn(Workspace &workspace, qint64 wanted, Progress &progress)
{
    Unread &unread = m_unread.front();
    PairSpotter spotter(workspace, unread.part);
    Corpus &corpus = spotter.corpus();
    std::vector<Position> rarer = positionsOfForms(corpus, unread.headForms);
    std::vector<Position> commoner = positionsOfForms(corpus, unread.argumentForms);
    if (rarer.size() > commoner.size())
        rarer.swap(commoner);

    constexpr auto Reach = Position(Sentence::MaxWords);
    for (const Position position : rarer) {
        progress.throwIfCancelled();
        if (std::ssize(m_found) >= wanted)
            return;
        if (position < unread.from ||
            !holdsAny(commoner, position - std::min(position, Reach), position + Reach))
            continue;
        const TextSpan sentence = corpus.sentenceSpan(position);
        if (holdsAny(commoner, sentence.begin, sentence.end))
            spotter.spot(sentence, m_pair, m_found);
        unread.from = sentence.end;
    }
    m_unread.pop_front();
}

std::vector<PairOccurrence> occurrencesOf(Workspace &workspace, const Scope &scope, const Dependency &pair,
                                          Progress &progress)
{
    PairOccurrences occurrences(workspace, scope, pair, progress);
    return occurrences.range(workspace, 0, occurrences.size(), progress);
}

std::map<Dependency, Correction> correctionsOf(Workspace &workspace, const Scope &scope,
                                               std::string_view lemma, Progress &progress)
{
    std::map<Dependency, std::vector<TextAnchor>> anchors;
    for (const Label &label : LabelStore(workspace).labels(OccurrenceLabelKind, Label::VerdictField)) {
        const std::optional<TextAnchor> anchor = label.target.anchor();
        const auto pair = Dependency::fromTerms(label.target.detail().split('\t'));
        if (anchor && pair && toVerdict(label.value) == Verdict::Wrong &&
            (lemma.empty() || pair->head == lemma || pair->argument == lemma))
            anchors[*pair].push_back(*anchor);
    }

    std::map<Dependency, Correction> corrections;
    for (const Scope::Part &part :
         anchors.empty() ? std::span<const Scope::Part>() : std::span(scope.parts)) {
        PairSpotter spotter(workspace, part);
        for (const auto &[pair, marked] : anchors) {
            progress.throwIfCancelled();
            std::set<TextSpan> wrong;
            for (const TextAnchor &anchor : marked)
                std::ranges::copy(spotter.corpus().locate(anchor), std::inserter(wrong, wrong.end()));
            const Correction found = correctionIn(spotter, pair, wrong);
            corrections[pair].count += found.count;
            corrections[pair].documents += found.documents;
        }
    }
    return corrections;
}

} // namespace semascope::preferences
