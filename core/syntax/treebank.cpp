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

Sentence withoutAnnotation(const Sentence &sentence)
{
    Sentence bare{.text = sentence.text, .id = sentence.id};
    for (const Word &word : sentence.words)
        bare.words.push_back({word.form, word.begin, word.end});
    return bare;
}

} // namespace semascope::syntax
