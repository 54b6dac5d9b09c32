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

/// Where one word of a pair may be.
struct WordPlaces
{
    std::span<const Position> within(Position begin, Position end) const
    {
        return {std::ranges::lower_bound(positions, begin), std::ranges::lower_bound(positions, end)};
    }

    std::vector<Position> positions;
    PartOfSpeech part = PartOfSpeech::Noun;
};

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

    bool holds(const TextSpan &sentence, const WordPlaces &word)
    {
        return std::ranges::any_of(word.within(sentence.begin, sentence.end), [&](Position position) {
            return m_reader.tokenAt(position).part == word.part;
        });
    }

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
    for (const PairInStretch &stretch : ScopeCounts(workspace, scope, progress).stretchesWith(m_pair)) {
        m_size += stretch.count;
        const auto part = std::ranges::find(scope.parts, stretch.span.corpus,
                                            [](const Scope::Part &each) { return each.corpus.id; });
        m_unread.push_back({*part, stretch});
    }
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

/// Reads only the trees of the sentences that hold a form of each word, as the right part of speech.
void PairOccurrences::readOn(Workspace &workspace, qint64 wanted, Progress &progress)
{
    auto &[part, rest] = m_unread.front();
    PairSpotter spotter(workspace, part);
    Corpus &corpus = spotter.corpus();
    const Role role{m_pair.relation};
    std::array<WordPlaces, 2> words{
        {{positionsOfForms(corpus, rest.headForms), role.partOfSpeech()},
         {positionsOfForms(corpus, rest.argumentForms), role.opposite().partOfSpeech()}}};
    if (words[0].positions.size() > words[1].positions.size())
        std::swap(words[0], words[1]);
    const auto &[rarer, commoner] = words;

    constexpr auto Reach = Position(Sentence::MaxWords);
    for (const Position position : rarer.within(rest.span.begin, rest.span.end)) {
        progress.throwIfCancelled();
        if (rest.count <= 0)
            break;
        if (std::ssize(m_found) >= wanted)
            return;
        if (position < rest.span.begin ||
            commoner.within(position - std::min(position, Reach), position + Reach).empty())
            continue;
        const TextSpan sentence = corpus.sentenceSpan(position);
        if (spotter.holds(sentence, commoner) && spotter.holds(sentence, rarer)) {
            const qint64 before = std::ssize(m_found);
            spotter.spot(sentence, m_pair, m_found);
            rest.count -= std::ssize(m_found) - before;
        }
        rest.span.begin = sentence.end;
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
