#include "screeningdisplay.h"

#include "fluencymodel.h"
#include "theme.h"
#include "translate.h"

#include <cmath>

namespace semascope::fluency {
namespace {

QString titleOf(Sort sort)
{
    return std::array{Tr::tr("prose"), Tr::tr("boilerplate"), Tr::tr("junk")}.at(std::size_t(sort));
}

QString captionOf(Corpus &corpus, const Screening &screening, std::uint32_t wording)
{
    const SentenceRanking::Wording &sentence = screening.ranking().wordings[wording];
    QStringList parts{Tr::tr("%L1 bits per token").arg(sentence.bits, 0, 'f', 1)};
    if (sentence.copies > 1)
        parts << Tr::tr("said %Ln time(s)", nullptr, int(sentence.copies));
    if (const Sort sort = screening.sort(wording); sort != screening.proposed(wording))
        parts << Tr::tr("%1, as marked").arg(titleOf(sort));
    else if (sort != Sort::Prose)
        parts << titleOf(sort);
    if (screening.isLeftOut(wording))
        parts << Tr::tr("left out");
    parts << corpus.document(corpus.documentAt(sentence.span.begin)).title;
    return parts.join(" · ");
}

} // namespace

ChartData surprisalHistogram(const Screening &screening)
{
    constexpr int Bins = 48;
    constexpr double Width = SentenceRanking::MostBits / Bins;
    // A bar's height is a logarithm, which is 0 for one sentence.
    constexpr double Floor = 0.3;
    const SentenceRanking &ranking = screening.ranking();
    std::array<std::array<qint64, Bins>, 3> counts{};
    for (std::uint32_t wording = 0; wording < ranking.wordings.size(); ++wording) {
        const SentenceRanking::Wording &sentence = ranking.wordings[wording];
        if (sentence.length() >= Position(screening.rule().shortest))
            counts[std::size_t(screening.sort(wording))]
                  [std::clamp(int(sentence.bits / Width), 0, Bins - 1)] += sentence.copies;
    }

    ChartData chart{{Tr::tr("Bits per token"), 0, Bins * Width}, {Tr::tr("Sentences"), 0, 1 + Floor}};
    for (const Sort sort : {Sort::Prose, Sort::Boilerplate, Sort::Junk}) {
        ChartData::Series series{
            titleOf(sort), std::array{theme::Blue, theme::Green, theme::Vermilion}.at(std::size_t(sort))};
        for (int bin = 0; bin < Bins; ++bin) {
            const qint64 count = counts[std::size_t(sort)][bin];
            if (count == 0)
                continue;
            const QString tip = Tr::tr("%Ln sentence(s)", nullptr, int(count));
            series.bars << ChartData::Bar{bin * Width, (bin + 1) * Width, std::log10(double(count)) + Floor,
                                          tip};
            chart.y.max = std::max(chart.y.max, series.bars.last().height + Floor);
        }
        chart.series << series;
    }
    const int step = chart.y.max > 3.5 ? 2 : 1;
    for (int power = 0; power + Floor <= chart.y.max; power += step)
        chart.y.ticks << ChartData::Tick{power + Floor, QLocale().toString(qint64(std::pow(10, power)))};
    return chart;
}

ShadedList::Fetch shadedWordings(const Resource &model, const std::shared_ptr<const Screening> &screening,
                                 const std::shared_ptr<const Column> &wordings)
{
    return [=](Workspace &workspace, Progress &progress, qint64 first, qint64 count) {
        const auto base = loadBaseModel(workspace, model, progress);
        Corpora corpora(workspace);
        QList<ShadedSentence> shaded;
        for (const std::uint32_t wording : std::span(*wordings).subspan(first, count)) {
            const TextSpan &span = screening->ranking().wordings[wording].span;
            const Sentence sentence = corpora[span.corpus].sentenceAt(span.begin, Corpus::Detail::Forms);
            shaded.emplace_back(sentence,
                                base->surprisals(base->tokens(sentence), BaseModel::OwnText::Discount));
            shaded.last().caption = captionOf(corpora[span.corpus], *screening, wording);
        }
        return shaded;
    };
}

Evidence evidenceOfSentence(Workspace &workspace, const Screening &screening, const TextSpan &span)
{
    Corpus corpus(workspace, span.corpus);
    const Sort sort = screening.proposed(screening.ranking().copyAt(span)->wording);
    Evidence evidence = evidenceInText(corpus, span, SentenceLabelKind, {}, 1, 1);
    evidence.target = LabelTarget::inText(SentenceLabelKind, *evidence.target.anchor(), nameOf(sort));
    evidence.claim =
        std::array{Tr::tr("This is ordinary text."), Tr::tr("This is boilerplate."), Tr::tr("This is junk.")}
            .at(std::size_t(sort));
    evidence.remark = evidence.claim;
    evidence.facets["sort"] = nameOf(sort);
    return evidence;
}

} // namespace semascope::fluency
