#include "studytables.h"

#include "documentnames.h"
#include "triggerslot.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

/// The governor's sentence, as far as the example has it.
Sentence lastSentenceOf(const Example &example)
{
    const int start = int(example.sentenceStart());
    Sentence sentence;
    for (const ExampleToken &token : std::span(example.tokens).subspan(start)) {
        const auto begin = std::uint32_t(sentence.text.size());
        sentence.words.push_back({.form = token.form,
                                  .begin = begin,
                                  .end = begin + std::uint32_t(token.form.size()),
                                  .lemma = token.lemma,
                                  .upos = token.upos,
                                  .xpos = token.xpos,
                                  .head = token.head >= start ? token.head - start : Word::Root,
                                  .relation = token.relation});
        sentence.text += token.hasSpaceAfter ? token.form + ' ' : token.form;
    }
    return sentence;
}

} // namespace

QString exampleLine(const Study &study, std::size_t example)
{
    constexpr std::size_t WordsBefore = 4;
    constexpr std::size_t WordsAfter = 14;
    const ExampleInfo &info = study.dataset->info(example);
    const Example seen = study.dataset->example(example);
    const std::size_t start = seen.sentenceStart();
    QString trigger = study.triggerOf(example);
    std::size_t slot = std::min<std::size_t>(info.slot, seen.tokens.size());
    if (!info.isPositive) {
        const auto known = std::ranges::find(standardTriggers(), trigger.toStdString(), &Trigger::text);
        slot = start + slotOf(lastSentenceOf(seen), int(seen.governor - start),
                              known == standardTriggers().end() ? Trigger() : *known);
        trigger = study.predictions->saysTrigger(example) ? '[' + trigger + ']' : QString();
    }
    const std::size_t earliest = std::min(slot, seen.governor);
    std::size_t first = std::min(earliest, std::max(start, earliest - std::min(earliest, WordsBefore)));
    while (first > start && first < earliest && seen.tokens[first].upos == "PUNCT")
        ++first;
    const std::size_t last = std::min(seen.tokens.size(), std::max(slot, seen.governor) + WordsAfter);
    const bool touchesNext = slot < last && seen.tokens[slot].upos == "PUNCT";
    QString line = toQString(seen.text(first, trigger.isEmpty() ? last : slot));
    if (!trigger.isEmpty())
        line += ' ' + trigger + (touchesNext ? "" : " ") + toQString(seen.text(slot, last));
    return (first > start ? "… " : "") + line.trimmed() + (last < seen.tokens.size() ? " …" : "");
}

void writeStudiedExamples(Workspace &workspace, const Study &study, const StudiedExamples &examples,
                          TableSink &sink, Progress &progress, const Study *second)
{
    QStringList columns{"id",   "probability", "written",  "trigger", "governor",
                        "line", "could_occur", "document", "corpus"};
    sink.begin(second ? columns << "second_probability" : columns);
    const std::map<std::size_t, bool> couldOccur = readCouldOccur(workspace, study, examples);
    DocumentNames names(workspace);
    for (qint64 done = 0; const std::size_t example : examples) {
        progress.report(done++, std::ssize(examples));
        const ExampleInfo &info = study.dataset->info(example);
        const auto marked = couldOccur.find(example);
        QVariantList row{qint64(example),
                         study.probability(example),
                         info.isPositive,
                         study.triggerOf(example),
                         toQString(study.dataset->governorLemma(example)),
                         exampleLine(study, example),
                         marked == couldOccur.end() ? QVariant() : QVariant(marked->second),
                         names.title(info.corpus, info.document),
                         names.corpus(info.corpus)};
        sink.addRow(second ? row << second->probability(example) : row);
    }
}

} // namespace semascope::presupposition
