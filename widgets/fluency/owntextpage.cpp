#include "owntextpage.h"

#include "fluencyplace.h"
#include "fluencytables.h"
#include "sentencesplitter.h"
#include "shadedlist.h"
#include "textlabels.h"
#include "translate.h"
#include "unicode.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include <numbers>

namespace semascope::fluency {
namespace {

struct ScoredText
{
    QList<ShadedSentence> sentences;
    QList<Evidence> calls;
};

ScoredText scoreText(const RefinedModel &model, const QString &text, Progress &progress)
{
    ScoredText scored;
    for (const Sentence &sentence : splitIntoSentences(text.toStdString())) {
        progress.throwIfCancelled();
        const RefinedModel::Score score = model.score(sentence);
        QStringList rounds;
        for (const int round : score.doubtedBy)
            rounds << QString::number(round);
        const QString call = rounds.isEmpty()
                                 ? Tr::tr("No round calls it false.")
                                 : Tr::tr("Rounds that call it false: %1.").arg(rounds.join(", "));
        const double gain = score.logProbability - score.baseLogProbability;
        const QString change = (gain < 0 ? Tr::tr("Refining makes it %L1 times less likely.")
                                         : Tr::tr("Refining makes it %L1 times as likely."))
                                   .arg(std::exp(std::abs(gain)), 0, 'f', 1);
        const double bits = -score.baseLogProbability / std::numbers::ln2 / double(score.surprisals.size());
        scored.sentences.emplace_back(sentence, score.surprisals);
        scored.sentences.last().caption = Tr::tr("%L1 bits per token.").arg(bits, 0, 'f', 1) + ' ' + change;
        scored.calls << evidenceOfCall(toQString(trimmed(sentence.text)), gain < 0, change + ' ' + call);
    }
    return scored;
}

} // namespace

OwnTextPage::OwnTextPage(Session &session)
    : View(session), m_editor(new QPlainTextEdit), m_list(new ShadedList(session, tr("Your sentences")))
{
    m_editor->setAccessibleName(tr("Your text"));
    m_editor->setTabChangesFocus(true);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(200));
    auto *draw = new QPushButton(tr("Dra&w from the Model"));
    draw->setObjectName("draw");
    auto *heading = new QHBoxLayout;
    heading->addWidget(
        new TextLabel(TextLabel::Style::Muted,
                      tr("Type or paste a text. Point at a word below to read its surprisal.")),
        1);
    heading->addWidget(draw);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_list, 3);
    setFocusProxy(m_editor);

    connect(m_editor, &QPlainTextEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        // Each letter would otherwise be a step in the history. A space keeps the example from coming back.
        settle(place().withOption("text", m_editor->document()->isEmpty() ? " " : m_editor->toPlainText()));
        refresh();
    });
    connect(draw, &QPushButton::clicked, this, &OwnTextPage::drawSamples);
    connect(m_list, &ShadedList::rowChosen, this,
            [this](int row) { showEvidence(EvidenceList::of(tr("Your sentence"), {m_calls[row]})); });
}

QString OwnTextPage::text() const
{
    return place().option("text", "The people of the city built a new bridge over the river.\n"
                                  "River the over of new built people a city the bridge the.");
}

void OwnTextPage::refresh()
{
    if (!m_typingPause.isActive() && m_editor->toPlainText().trimmed() != text().trimmed()) {
        const QSignalBlocker blocker(m_editor);
        m_editor->setPlainText(text());
    }
    const auto work = [wanted = place(), typed = text()](Workspace &workspace, Progress &progress) {
        return scoreText(*RefinedModel::of(workspace, modelOf(workspace, wanted), progress), typed, progress);
    };
    loader().load(work, [this](const ScoredText &scored) {
        showContent();
        showEvidence({});
        m_calls = scored.calls;
        m_list->setSentences(scored.sentences.size(),
                             [all = scored.sentences](Workspace &, Progress &, qint64 first, qint64 count) {
                                 return all.mid(first, count);
                             });
    });
}

void OwnTextPage::drawSamples()
{
    const auto work = [wanted = place(), seed = ++m_draws](Workspace &workspace, Progress &progress) {
        constexpr int Samples = 5;
        const auto model = RefinedModel::of(workspace, modelOf(workspace, wanted), progress);
        progress.beginStage(tr("Drawing sentences"));
        Random random(seed);
        QStringList lines;
        while (lines.size() < Samples)
            lines << model->base().wording(model->draw(random, progress));
        return lines.join('\n');
    };
    loader().load(work, [this](const QString &drawn) { go(place().withOption("text", drawn)); });
}

Figure OwnTextPage::figure()
{
    return Figure::of(m_list->viewport());
}

TableSource OwnTextPage::table()
{
    return [wanted = place(), typed = text()](Workspace &workspace, TableSink &sink, Progress &progress) {
        Input input = Input::fromBytes({}, typed.toUtf8());
        writeTokenScores(*loadBaseModel(workspace, modelOf(workspace, wanted), progress), input, sink,
                         progress);
    };
}

} // namespace semascope::fluency
