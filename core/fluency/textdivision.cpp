#include "textdivision.h"

#include "attribute.h"
#include "indexorder.h"
#include "shuffling.h"
#include "translate.h"

#include <algorithm>
#include <numeric>

namespace semascope::fluency {
namespace {

qint64 tokensOf(std::span<const TextSpan> spans)
{
    return std::transform_reduce(spans.begin(), spans.end(), qint64(0), std::plus(),
                                 [](const TextSpan &span) { return qint64(span.end - span.begin); });
}

std::vector<TextSpan> documentSpans(AttributeValues &forms, const Scope &scope)
{
    std::vector<TextSpan> spans;
    for (const Scope::Part &part : scope.parts) {
        const Corpus &corpus = forms.corpus(part.corpus.id);
        for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
            if (part.contains(document))
                spans.push_back(corpus.documentSpan(document));
        }
    }
    return spans;
}

/// A passage may begin and end inside a sentence. A sentence belongs to the one in which it begins.
std::vector<TextSpan> cutIntoPassages(const std::vector<TextSpan> &documents, qint64 tokensWanted)
{
    constexpr qint64 EnoughDocuments = 100;
    const bool areFew = std::ssize(documents) * tokensWanted < EnoughDocuments * tokensOf(documents);
    const auto longest = Position(std::max<qint64>(1, tokensWanted / (areFew ? 200 : 20)));
    std::vector<TextSpan> passages;
    for (const TextSpan &document : documents) {
        for (Position begin = document.begin; begin < document.end; begin += longest)
            passages.push_back({document.corpus, begin, std::min(begin + longest, document.end)});
    }
    return passages;
}

/// Takes passages from the front until they hold \a tokens, and gives them in the order of the text.
std::span<TextSpan> takePassages(std::span<TextSpan> &passages, qint64 tokens)
{
    std::size_t count = 0;
    for (; count < passages.size() && tokens > 0; ++count)
        tokens -= passages[count].end - passages[count].begin;
    const std::span<TextSpan> taken = passages.first(count);
    passages = passages.subspan(count);
    std::ranges::sort(taken);
    return taken;
}

/// Finds the sentences, and leaves the text empty.
HeldOutText findSentences(AttributeValues &forms, std::span<const TextSpan> passages, Progress &progress)
{
    HeldOutText found;
    for (std::uint32_t index = 0; index < passages.size(); ++index) {
        const TextSpan &passage = passages[index];
        for (Position at = passage.begin; at < passage.end;) {
            progress.throwIfCancelled();
            const TextSpan sentence = forms.corpus(passage.corpus).sentenceSpan(at);
            if (sentence.begin == at) {
                found.spans.push_back(sentence);
                found.passages.push_back(index);
            }
            at = sentence.end;
        }
    }
    return found;
}

template <typename SymbolOf>
SymbolText readSymbols(AttributeValues &forms, const std::vector<TextSpan> &sentences, Progress &progress,
                       SymbolOf symbolOf)
{
    SymbolText text;
    for (const TextSpan &sentence : sentences) {
        progress.report(qint64(text.size()), std::ssize(sentences));
        for (Position at = sentence.begin; at < sentence.end; ++at)
            text.append(symbolOf(forms.at(sentence.corpus, at)));
        text.append(End);
    }
    return text;
}

} // namespace

TextDivision TextDivision::of(Workspace &workspace, const Scope &scope, qint64 maxTokens, Random &random,
                              Progress &progress)
{
    progress.beginStage(Tr::tr("Reading the text"));
    AttributeValues forms(workspace, {});
    const std::vector<TextSpan> documents = documentSpans(forms, scope);
    TextDivision division{.vocabulary = emptyVocabulary(), .tokensInScope = tokensOf(documents)};
    if (division.tokensInScope == 0)
        throw Failure(Tr::tr("There is no text to train on. Add a corpus first."));

    const qint64 wanted = std::min(maxTokens, division.tokensInScope);
    std::vector<TextSpan> passages = cutIntoPassages(documents, wanted);
    shuffleReproducibly(passages, random);

    constexpr qint64 MaxHeldOutTokens = 200'000;
    const qint64 heldOut = std::min(wanted / 10, MaxHeldOutTokens);
    std::span<TextSpan> rest = passages;
    division.test = findSentences(forms, takePassages(rest, heldOut), progress);
    division.development = findSentences(forms, takePassages(rest, heldOut), progress);
    const qint64 held = tokensOf(division.test.spans) + tokensOf(division.development.spans);
    std::vector<TextSpan> training =
        findSentences(forms, takePassages(rest, wanted < division.tokensInScope ? wanted - held : wanted),
                      progress)
            .spans;
    division.tokensTaken = held + tokensOf(training);
    if (training.size() + division.test.spans.size() + division.development.spans.size() < LeastSentences) {
        for (HeldOutText *part : {&division.test, &division.development})
            std::ranges::copy(std::exchange(*part, {}).spans, std::back_inserter(training));
    }

    Column counts;
    for (const TextSpan &sentence : training) {
        progress.throwIfCancelled();
        for (Position at = sentence.begin; at < sentence.end; ++at) {
            const std::uint32_t form = forms.at(sentence.corpus, at);
            counts.resize(forms.values().size());
            ++counts[form];
        }
    }
    Column order = greatestFirst(counts);
    std::erase_if(order, [&counts](std::uint32_t form) { return counts[form] < 2; });

    std::vector<Symbol> symbols(counts.size(), Unknown);
    for (const std::uint32_t form : order)
        symbols[form] = division.vocabulary.intern(forms.values()[form]);

    const auto symbolOf = [&symbols](std::uint32_t form) {
        return form < symbols.size() ? symbols[form] : Unknown;
    };
    division.training = readSymbols(forms, training, progress, symbolOf);
    for (HeldOutText *part : {&division.test, &division.development})
        part->text = readSymbols(forms, part->spans, progress, symbolOf);
    return division;
}

HeldOutText readAsHeldOut(Workspace &workspace, const Scope &scope, const BaseModel &model,
                          Progress &progress)
{
    progress.beginStage(Tr::tr("Reading the text"));
    AttributeValues forms(workspace, {});
    const std::vector<TextSpan> documents = documentSpans(forms, scope);
    HeldOutText held = findSentences(forms, cutIntoPassages(documents, tokensOf(documents)), progress);
    held.text = readSymbols(forms, held.spans, progress, [&](std::uint32_t form) {
        return model.vocabulary().find(forms.values()[form]).value_or(Unknown);
    });
    return held;
}

} // namespace semascope::fluency
