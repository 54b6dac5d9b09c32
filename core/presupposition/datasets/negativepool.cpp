#include "negativepool.h"

#include "examplesampler.h"
#include "leftout.h"
#include "passstate.h"
#include "shuffling.h"
#include "tokenshape.h"

namespace semascope::presupposition {
namespace {

constexpr std::uint8_t SentenceStartBit = 0x80;
/// How many words are tried for one that looks like the positive.
constexpr std::size_t MostTries = 1000;
/// Either neighbour of the slot counts for more than both tokens beyond them.
constexpr std::array<int, 4> ShapeWeights{1, 3, 3, 1};
constexpr int FullLikeness = 8;

int likeness(const DeletionSite::Shapes &one, const DeletionSite::Shapes &other)
{
    int sum = 0;
    for (std::size_t i = 0; i < one.size(); ++i)
        sum += one[i] == other[i] ? ShapeWeights[i] : 0;
    return sum;
}

} // namespace

NegativePool::NegativePool(Corpus &corpus, const Scope::Part &part, const TriggerTable &triggers,
                           const std::vector<Split> &splits, const std::map<Group, std::size_t> &demand,
                           std::mt19937 &random, Progress &progress)
    : m_random(random), m_shapes(corpus.size() + 1, SentenceStartBit)
{
    const KeyTable &keys = corpus.keys();
    m_occurrences.resize(keys.keys.size());
    m_reservoirOf.resize(keys.keys.size());
    for (const auto &[group, count] : demand) {
        m_reservoirOf[group.first][std::size_t(group.second)] = std::uint32_t(m_reservoirs.size());
        m_reservoirs.push_back({.capacity = std::uint32_t(MostTries + 20 * count)});
    }
    std::vector<std::uint8_t> shapeOfForm(keys.keyOfForm.size());
    for (std::uint32_t form = 0; form < shapeOfForm.size(); ++form)
        shapeOfForm[form] = std::uint8_t(tokenShape(corpus.stringOf(Layer::Form, form)));

    const auto leftOut = LeftOut::of(corpus.workspace(), corpus.id());
    // Beyond what the second pass has analysed, a sentence may have a trigger that is not listed yet.
    const std::uint32_t analysed = PassState::of(part.corpus).extracted;
    const Position end = analysed < corpus.blockCount() ? corpus.blockSpan(analysed).begin : corpus.size();
    for (Position start = 0; start < end;) {
        progress.report(start, end);
        const TextSpan sentence = corpus.sentenceSpan(start);
        const std::uint32_t document = corpus.documentAt(start);
        const bool isInScope = part.contains(document) && !leftOut->contains(start);
        m_tokens += isInScope ? sentence.end - start : 0;
        if (isInScope && storedOccurrences(triggers, sentence).empty()) {
            for (Position position = start; position < sentence.end; ++position) {
                const std::uint32_t form = corpus.idAt(Layer::Form, position);
                requireIntact(form < shapeOfForm.size() && keys.keyOfForm[form] < m_occurrences.size());
                const std::uint32_t key = keys.keyOfForm[form];
                m_shapes[position] = shapeOfForm[form] | (position == start ? SentenceStartBit : 0);
                ++m_occurrences[key];
                if (const std::uint32_t reservoir = m_reservoirOf[key][std::size_t(splits[document])])
                    offer(m_reservoirs[reservoir], position);
            }
        }
        start = sentence.end;
    }
    for (Reservoir &reservoir : m_reservoirs)
        shuffleReproducibly(reservoir.positions, m_random);
}

void NegativePool::offer(Reservoir &reservoir, Position position)
{
    ++reservoir.seen;
    if (reservoir.positions.size() < reservoir.capacity)
        reservoir.positions.push_back(position);
    else if (const std::size_t place = m_random() % reservoir.seen; place < reservoir.capacity)
        reservoir.positions[place] = position;
}

std::optional<Position> NegativePool::draw(const Group &group, const DeletionSite &slot)
{
    std::vector<Position> &positions =
        m_reservoirs[m_reservoirOf[group.first][std::size_t(group.second)]].positions;
    if (positions.empty())
        return std::nullopt;
    const std::size_t first = m_random() % positions.size();
    DeletionSite::Shapes wanted = slot.shapes;
    // If the negatives have these shapes once too often, this one tries to supply what they lack instead.
    if (std::vector<DeletionSite::Shapes> &owed = m_owed[{slot.trigger, group.second, wanted}];
        !owed.empty()) {
        const Position repayment = positions[likest(positions, first, slot.offset, owed.back())];
        if (likeness(shapesAround(repayment, slot.offset), owed.back()) > likeness(wanted, owed.back())) {
            wanted = owed.back();
            owed.pop_back();
        } else {
            std::ranges::rotate(owed, owed.end() - 1);
        }
    }
    const Position drawn =
        std::exchange(positions[likest(positions, first, slot.offset, wanted)], positions.back());
    positions.pop_back();
    if (const DeletionSite::Shapes found = shapesAround(drawn, slot.offset); found != wanted)
        m_owed[{slot.trigger, group.second, found}].push_back(wanted);
    return drawn;
}

std::size_t NegativePool::likest(const std::vector<Position> &positions, std::size_t first, int offset,
                                 const DeletionSite::Shapes &wanted) const
{
    std::size_t best = first;
    int bestLikeness = -1;
    for (std::size_t tried = 0; tried < std::min(MostTries, positions.size()) && bestLikeness < FullLikeness;
         ++tried) {
        const std::size_t candidate = (first + tried) % positions.size();
        if (const int found = likeness(shapesAround(positions[candidate], offset), wanted);
            found > bestLikeness) {
            best = candidate;
            bestLikeness = found;
        }
    }
    return best;
}

/// The slot stops at the edge of the sentence.
DeletionSite::Shapes NegativePool::shapesAround(Position governor, int offset) const
{
    const auto startsSentence = [this](Position at) { return (m_shapes[at] & SentenceStartBit) != 0; };
    const auto shapeAt = [this](Position at) { return char(m_shapes[at] & ~SentenceStartBit); };
    Position after = governor;
    for (int step = 0; step > offset && !startsSentence(after); --step)
        --after;
    for (int step = 0; step < offset && (step == 0 || !startsSentence(after)); ++step)
        ++after;
    DeletionSite::Shapes shapes{EdgeShape, EdgeShape, EdgeShape, EdgeShape};
    for (Position out = 0; out < 2 && (after - out > governor || !startsSentence(after - out)); ++out)
        shapes[1 - out] = shapeAt(after - out - 1);
    for (Position out = 0; out < 2 && (after + out <= governor || !startsSentence(after + out)); ++out)
        shapes[2 + out] = shapeAt(after + out);
    return shapes;
}

} // namespace semascope::presupposition
