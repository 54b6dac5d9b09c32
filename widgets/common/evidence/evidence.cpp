#include "evidence.h"

#include "kwic.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {

EvidenceList EvidenceList::of(const QString &title, const QList<Evidence> &items, const QString &summary)
{
    return {title, summary, items.size(),
            [items](Workspace &, qint64 first, qint64 count) { return items.mid(first, count); }};
}

Evidence evidenceInText(Corpus &corpus, const TextSpan &span, const QString &labelKind,
                        const QList<TextSpan> &secondary, int sentencesBefore, int sentencesAfter)
{
    const TextSpan shown = sentencesAround(corpus, span, sentencesBefore, sentencesAfter);
    const DocumentInfo document = corpus.document(corpus.documentAt(span.begin));
    const QString corpusName = corpus.workspace().resource(corpus.id()).name;
    Evidence evidence{.text = toQString(corpus.text(shown.begin, shown.end)),
                      .source = document.title.isEmpty() || document.title == corpusName
                                    ? corpusName
                                    : Tr::tr("%1 · %2").arg(document.title, corpusName),
                      .target = LabelTarget::inText(labelKind, corpus.anchor(span.begin, span.end)),
                      .span = span};

    const auto mark = [&](const TextSpan &part, Highlight::Role role) {
        if (part.begin < shown.begin || part.end > shown.end)
            return;
        const auto lengthOf = [&corpus](Position begin, Position end) {
            return int(toQString(corpus.text(begin, end)).size());
        };
        const Position begin = corpus.startOfToken(part.begin);
        const int end = lengthOf(shown.begin, part.end);
        evidence.highlights << Highlight{end - lengthOf(begin, part.end), end, role};
    };
    for (const TextSpan &part : secondary)
        mark(part, Highlight::Role::Secondary);
    mark(span, Highlight::Role::Primary);
    return evidence;
}

} // namespace semascope
