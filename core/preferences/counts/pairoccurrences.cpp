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

/// Reads only the sentences that hold a form of each word.
std::vector<PairOccurrence> occurrencesIn(PairSpotter &spotter, const ScopeCounts &counts,
                                          const Dependency &pair, Progress &progress)
{
    Corpus &corpus = spotter.corpus();
    std::vector<Position> rarer = positionsOfForms(corpus, counts.formsOf(pair.head, corpus.id()));
    std::vector<Position> commoner = positionsOfForms(corpus, counts.formsOf(pair.argument, corpus.id()));
    if (rarer.size() > commoner.size())
        rarer.swap(commoner);

    constexpr auto Reach = Position(Sentence::MaxWords);
    std::vector<PairOccurrence> found;
    TextSpan sentence;
    for (const Position position : rarer) {
        progress.throwIfCancelled();
        if (position < sentence.end ||
            !holdsAny(commoner, position - std::min(position, Reach), position + Reach))
            continue;
        sentence = corpus.sentenceSpan(position);
        if (holdsAny(commoner, sentence.begin, sentence.end))
            spotter.spot(sentence, pair, found);
    }
    return found;
}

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

std::vector<PairOccurrence> occurrencesOf(Workspace &workspace, const Scope &scope, const Dependency &pair,
                                          Progress &progress)
{
    const ScopeCounts counts(workspace, scope, progress);
    std::vector<PairOccurrence> found;
    for (const Scope::Part &part : scope.parts) {
        PairSpotter spotter(workspace, part);
        std::ranges::copy(occurrencesIn(spotter, counts, pair, progress), std::back_inserter(found));
    }
    return found;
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
