#include "treebank.h"

#include "conllu.h"
#include "translate.h"

namespace semascope::syntax {
namespace {

bool hasGoldTree(const Sentence &sentence)
{
    return sentence.words.size() <= Sentence::MaxWords &&
           std::ranges::all_of(sentence.words, [](const Word &word) {
               return word.head != Word::Unattached && !word.relation.empty();
           });
}

} // namespace

Treebank Treebank::read(const QStringList &paths, Progress &progress)
{
    progress.beginStage(Tr::tr("Reading the treebank"));
    Treebank treebank;
    for (const QString &path : paths) {
        Input input(path);
        ConlluReader reader(input);
        const std::size_t first = treebank.sentences.size();
        while (std::optional<ConlluSentence> read = reader.next()) {
            progress.report(input.fraction());
            if (!hasGoldTree(read->sentence)) {
                ++treebank.skipped;
                continue;
            }
            if (treebank.sentences.size() == first || read->startsDocument() || read->startsParagraph())
                treebank.paragraphStarts.push_back(treebank.sentences.size());
            treebank.sentences.push_back(std::move(read->sentence));
        }
        if (treebank.sentences.size() == first)
            throw Failure::inFile(input.name(),
                                  Tr::tr("No sentence has a head and a relation for every word."));
    }
    return treebank;
}

std::vector<Sentence> bareParts(const Sentence &sentence)
{
    std::vector<Sentence> parts;
    for (std::size_t first = 0; first < sentence.words.size(); first += Sentence::MaxWords) {
        const std::size_t last = std::min(first + Sentence::MaxWords, sentence.words.size());
        Sentence part{.text = std::string(sentence.textOf(first, last)), .id = sentence.id};
        if (first > 0 && !part.id.empty())
            part.id += '.' + std::to_string(parts.size() + 1);
        const std::uint32_t origin = sentence.words[first].begin;
        for (const Word &word : std::span(sentence.words).subspan(first, last - first))
            part.words.push_back({word.form, word.begin - origin, word.end - origin});
        parts.push_back(std::move(part));
    }
    return parts;
}

} // namespace semascope::syntax
