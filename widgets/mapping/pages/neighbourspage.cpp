#include "neighbourspage.h"

#include "answertable.h"
#include "localmap.h"
#include "mappingevidence.h"
#include "picturestrip.h"
#include "textlabels.h"

#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace semascope::mapping {
namespace {

constexpr int QueryPictureSize = 72;

} // namespace

NeighboursPage::NeighboursPage(Session &session)
    : MappingPage(session), m_picture(new QLabel), m_title(new TextLabel(TextLabel::Style::Title)),
      m_verdict(new TextLabel), m_item(new QSpinBox), m_intruder(new QPushButton), m_chimera(new QPushButton),
      m_answers(new AnswerTable(session, tr("Answers"))), m_map(new LocalMap),
      m_trainingTitle(new TextLabel(TextLabel::Style::Muted, tr("Nearest training pairs"))),
      m_training(new PictureStrip(session, tr("Nearest training pairs")))
{
    auto *body = new QHBoxLayout;
    body->addWidget(m_answers, 6);
    body->addWidget(m_map, 5);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(makeHeading());
    layout->addLayout(body, 1);
    layout->addWidget(m_trainingTitle);
    layout->addWidget(m_training);
    setFocusProxy(m_answers);

    connect(m_answers, &ResultTable::rowChosen, this, &NeighboursPage::showAnswer);
    connect(m_map, &LocalMap::answerChosen, m_answers, &ResultTable::chooseRow);
    connect(m_training, &QListWidget::currentRowChanged, this, &NeighboursPage::showTrainingPair);
    connect(m_training, &PictureStrip::placeRequested, this, &NeighboursPage::go);
    connect(m_intruder, &QPushButton::clicked, this, &NeighboursPage::showIntruder);
    connect(m_chimera, &QPushButton::clicked, this, &NeighboursPage::showChimera);
    connect(m_item, &QSpinBox::valueChanged, this,
            [this](int item) { go(context().place.withOption("item", QString::number(item))); });
}

QLayout *NeighboursPage::makeHeading()
{
    m_picture->setAccessibleName(tr("The query’s picture"));
    m_verdict->setObjectName("verdict");
    m_item->setAccessibleName(tr("Which item of this name"));
    m_item->setKeyboardTracking(false);
    m_intruder->setObjectName("intruder");
    m_intruder->setToolTip(
        tr("The training label that is nearest to the mapped query and farthest from its gold answer."));
    m_chimera->setObjectName("chimera");
    m_chimera->setToolTip(
        tr("The training items whose mean stands in for the gold answer when training with chimeras."));

    auto *texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(m_title);
    texts->addWidget(m_verdict);
    auto *row = new QHBoxLayout;
    row->addWidget(m_picture);
    row->addLayout(texts, 1);
    for (QWidget *control : std::initializer_list<QWidget *>{m_item, m_intruder, m_chimera}) {
        control->hide();
        row->addWidget(control);
    }
    return row;
}

Figure NeighboursPage::figure()
{
    return Figure::of(m_map);
}

TableSource NeighboursPage::table()
{
    return sourceOf(m_answers->shownTable());
}

void NeighboursPage::refresh()
{
    load(
        [](const PageContext &context, Workspace &workspace, Progress &) {
            return std::pair(Neighbourhood::of(*context.inspection, context.source, context.evaluation().k),
                             context.sourcePicture(workspace, context.source));
        },
        [this](const std::pair<Neighbourhood, QImage> &loaded) {
            m_around = loaded.first;
            showNeighbourhood(loaded.second);
        });
}

void NeighboursPage::showNeighbourhood(const QImage &picture)
{
    const Evaluation &evaluation = context().evaluation();
    const VectorSpace &source = *evaluation.task().source;
    const QString first =
        m_around.answers.empty() ? QString() : evaluation.targetLabel(m_around.answers.front().row);
    m_title->setText(evaluation.sourceLabel(context().source) + " → " + first);
    m_verdict->setText(verdictText());
    m_picture->setVisible(!picture.isNull());
    if (!picture.isNull()) {
        QPixmap pixmap =
            QPixmap::fromImage(picture.scaled(QSize(QueryPictureSize, QueryPictureSize) * devicePixelRatio(),
                                              Qt::KeepAspectRatio, Qt::SmoothTransformation));
        pixmap.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(pixmap);
    }

    const QSignalBlocker blocker(m_item);
    const auto namesakes = int(source.rowsOf(source.label(context().source)).size());
    m_item->setRange(1, namesakes);
    m_item->setSuffix(tr(" of %L1").arg(namesakes));
    m_item->setValue(int(occurrenceOf(source, context().source)) + 1);
    m_item->setVisible(namesakes > 1);
    m_intruder->setVisible(m_around.intruder.has_value());
    if (m_around.intruder)
        m_intruder->setText(
            tr("Intruder: %1")
                .arg(evaluation.targetLabel(m_around.intruder->row).left(20).replace('&', "&&")));
    m_chimera->setText(tr("Chimera"));
    m_chimera->setVisible(!evaluation.task().training.empty() && !m_around.query.gold.empty() &&
                          !evaluation.isTrainingLabel(m_around.query.gold.front()));

    QList<PictureStrip::Item> pairs;
    for (const auto &[pair, similarity] : m_around.nearestTraining) {
        const QString from = evaluation.sourceLabel(pair.source);
        const QString to = evaluation.targetLabel(pair.target);
        pairs << PictureStrip::Item{pair.source, from == to ? from : QString(from + " → " + to)};
    }
    m_training->setItems(context(), pairs);
    m_trainingTitle->setVisible(!pairs.isEmpty());
    m_training->setVisible(!pairs.isEmpty());

    m_answers->setAnswers(evaluation, m_around);
    m_map->setNeighbourhood(evaluation, m_around);
    showAnswers();
}

QString NeighboursPage::verdictText() const
{
    const QString gold = goldLabels(context().evaluation(), m_around.query).join(", ");
    QString text = tr("No right answer is known. Label one to make it gold.");
    if (m_around.goldRank > 0)
        text = tr("Gold: %1, at rank %L2.").arg(gold).arg(m_around.goldRank);
    else if (!gold.isEmpty())
        text = tr("Gold: %1, left out of the search.").arg(gold);
    return m_around.isTrainingSource ? tr("%1 The map was trained on this item.").arg(text) : text;
}

void NeighboursPage::showAnswers()
{
    QList<PairCard> cards;
    for (const Neighbourhood::Answer &answer : m_around.answers)
        cards << answerCard(m_around, answer);
    showEvidence(cardList(context(),
                          tr("Answers for “%1”").arg(context().evaluation().sourceLabel(context().source)),
                          tr("An answer that you label right counts as gold."), cards));
}

void NeighboursPage::showAnswer(int answer)
{
    m_map->setCurrentAnswer(answer);
    const Evaluation &evaluation = context().evaluation();
    const Neighbourhood::Answer &chosen = m_around.answers[std::size_t(answer)];
    QList<PairCard> cards{answerCard(m_around, chosen)};
    QStringList contents;
    if (chosen.isTraining || context().mapping().settings.chimeras > 0) {
        cards << (chosen.isTraining ? trainingCards(evaluation.task(), chosen.row)
                                    : chimeraCards(context().mapping(), chosen.row));
        contents << (chosen.isTraining ? tr("The map was trained on it.")
                                       : tr("The map was trained on its chimera."));
    }
    Rows others = evaluation.queriesCapturedBy(chosen.row, evaluation.k);
    std::erase_if(others,
                  [&](VectorRow query) { return evaluation.queries[query].source == context().source; });
    cards << queryCards(evaluation, others, chosen.row);
    contents << tr("It is also near %Ln other query(s).", nullptr, int(others.size()));
    showEvidence(cardList(context(), evaluation.targetLabel(chosen.row), contents.join(' '), cards));
}

void NeighboursPage::showTrainingPair(int pair)
{
    if (pair < 0)
        return;
    const Neighbourhood::TrainingPair &chosen = m_around.nearestTraining[std::size_t(pair)];
    showEvidence(cardList(
        context(), tr("A training pair near the query"), {},
        {{chosen.pair, tr("Cosine %L1 with the query").arg(chosen.cosine, 0, 'f', 2), tr("Training pair")}}));
}

void NeighboursPage::showIntruder()
{
    const ScoredRow intruder = m_around.intruder.value_or(ScoredRow());
    const PairCard own{{context().source, intruder.row}, {}, tr("Intruder")};
    showEvidence(cardList(context(), tr("Intruder: %1").arg(context().evaluation().targetLabel(intruder.row)),
                          tr("Its cosine with the mapped query is %L1 above that with the gold answer.")
                              .arg(intruder.score, 0, 'f', 2),
                          QList{own} + trainingCards(context().evaluation().task(), intruder.row)));
}

void NeighboursPage::showChimera()
{
    const VectorRow gold = m_around.query.gold.front();
    showEvidence(cardList(
        context(), tr("The chimera of “%1”").arg(context().evaluation().targetLabel(gold)),
        context().mapping().settings.chimeras > 0
            ? tr("In training, the mean of these stood in for it.")
            : tr("This map was trained without chimeras. With them, the mean of these would stand in for it."),
        chimeraCards(context().mapping(), gold)));
}

} // namespace semascope::mapping
