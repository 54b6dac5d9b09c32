#include "parservocabulary.h"

#include "failure.h"
#include "packing.h"
#include "translate.h"
#include "tree.h"
#include "wordshape.h"

#include <map>

namespace semascope::syntax {
namespace {

std::string wordFeature(std::string_view spelling)
{
    return std::string(1, 'w').append(spelling);
}

template <typename Visitor>
void forEachPart(std::string_view form, std::string_view spelling, const Visitor &visit)
{
    const auto offer = [&](char kind, std::string_view text) {
        if (!text.empty())
            visit(std::string(1, kind).append(text));
    };
    offer('h', wordShape(form));
    for (const std::size_t length : {1, 2, 3, 4})
        offer('s', properSuffix(spelling, length));
    for (const std::size_t length : {2, 3})
        offer('p', properPrefix(spelling, length));
}

std::string tagPair(std::string_view upos, std::string_view xpos)
{
    return std::string(upos).append("\t").append(xpos);
}

} // namespace

Vocabulary::Vocabulary(std::span<const Sentence> treebank, ContextVectors vectors)
    : m_vectors(std::move(vectors))
{
    collectFeatures(treebank);
    collectTags(treebank);
    m_relations.intern("root");
    m_relations.intern("dep");
    for (const Sentence &sentence : treebank) {
        for (const Word &word : sentence.words) {
            if (word.head != Word::Root && !word.relation.empty())
                m_relations.intern(word.relation);
        }
    }
    if (m_relations.size() > MaxRelations)
        throw Failure(Tr::tr("The treebank has more than %n different relation(s).", nullptr, MaxRelations));
}

Vocabulary::Vocabulary(neural::ModelReader &reader)
    : m_vectors(ContextVectors::read(reader)), m_features(reader.readStrings()),
      m_tagPairs(reader.readStrings()), m_relations(reader.readStrings())
{
    requireIntact(m_tagPairs.size() > 0 && m_tagPairs.size() <= MaxTagPairs + MaxWordClasses);
    requireIntact(m_relations.size() > RootLabel + 1 && m_relations.size() <= MaxRelations);
    splitTagPairs();
}

void Vocabulary::write(neural::ModelWriter &writer) const
{
    m_vectors.write(writer);
    for (const Lexicon *lexicon : {&m_features, &m_tagPairs, &m_relations})
        writer.writeStrings(lexicon->strings());
}

WordInput Vocabulary::describe(std::string_view form) const
{
    const std::string spelling = modelSpelling(form);
    WordInput input{.word = m_features.find(wordFeature(spelling)),
                    .contextVector = m_vectors.words().find(spelling)};
    forEachPart(form, spelling, [&](const std::string &part) {
        if (const auto feature = m_features.find(part))
            input.parts.append(*feature);
    });
    return input;
}

std::size_t Vocabulary::tagOf(const Word &word) const
{
    if (const auto tag = m_tagPairs.find(tagPair(word.upos, word.xpos)))
        return *tag;
    return m_tagPairs.find(tagPair(word.upos, {})).value_or(0);
}

std::size_t Vocabulary::labelOf(const Word &word) const
{
    return word.head == Word::Root ? RootLabel : m_relations.find(word.relation).value_or(RootLabel + 1);
}

void Vocabulary::collectFeatures(std::span<const Sentence> treebank)
{
    // A part must be shared by several words to say anything that the word's own embedding cannot.
    constexpr int LeastOccurrencesOfWord = 3;
    constexpr int LeastFormsWithPart = 5;
    Lexicon forms;
    std::map<std::string, int> wordCounts;
    std::map<std::string, int> partCounts;
    for (const Sentence &sentence : treebank) {
        for (const Word &word : sentence.words) {
            const std::string spelling = modelSpelling(word.form);
            ++wordCounts[wordFeature(spelling)];
            if (!forms.find(word.form)) {
                forms.intern(word.form);
                forEachPart(word.form, spelling, [&](const std::string &part) { ++partCounts[part]; });
            }
        }
    }
    const auto keep = [&](const std::map<std::string, int> &counts, int least) {
        for (const auto &[feature, count] : counts) {
            if (count >= least)
                m_features.intern(feature);
        }
    };
    keep(wordCounts, LeastOccurrencesOfWord);
    keep(partCounts, LeastFormsWithPart);
}

void Vocabulary::collectTags(std::span<const Sentence> treebank)
{
    std::map<std::pair<std::string_view, std::string_view>, int> counts;
    Lexicon wordClasses;
    for (const Sentence &sentence : treebank) {
        for (const Word &word : sentence.words) {
            ++counts[{word.upos, word.xpos}];
            wordClasses.intern(word.upos);
        }
    }
    if (wordClasses.size() > MaxWordClasses)
        throw Failure(
            Tr::tr("The treebank has more than %n different UPOS tag(s).", nullptr, MaxWordClasses));

    std::vector<std::pair<std::pair<std::string_view, std::string_view>, int>> pairs(counts.begin(),
                                                                                     counts.end());
    std::ranges::stable_sort(pairs, std::greater(), [](const auto &pair) { return pair.second; });
    for (const auto &[tags, count] : pairs)
        m_tagPairs.intern(
            tagPair(tags.first, m_tagPairs.size() < MaxTagPairs ? tags.second : std::string_view()));
    splitTagPairs();
}

void Vocabulary::splitTagPairs()
{
    Lexicon wordClasses;
    for (std::uint32_t id = 0; id < m_tagPairs.size(); ++id) {
        const std::string_view pair = m_tagPairs[id];
        const std::size_t tab = pair.find('\t');
        requireIntact(tab != std::string_view::npos);
        m_tags.push_back({std::string(pair.substr(0, tab)), std::string(pair.substr(tab + 1)),
                          wordClasses.intern(pair.substr(0, tab))});
    }
}

} // namespace semascope::syntax
