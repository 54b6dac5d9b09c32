#include "sampledialog.h"

#include "evidencesampling.h"
#include "reporting.h"
#include "session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace semascope::review {

SampleDialog::SampleDialog(Session &session, const Place &place, const QList<ItemSource> &sources,
                           QWidget *parent, const std::function<void(const Place &)> &whenDrawn)
    : FormDialog(
          tr("Draw a Sample"),
          tr("Label a random part to learn how good the whole is. The same seed draws the same items again."),
          parent),
      m_session(session), m_place(place), m_loader(session), m_from(add(tr("Draw from"), new QComboBox)),
      m_size(add(tr("Items"), new QSpinBox)), m_strata(add(tr("Stratify by"), new QComboBox)),
      m_allocation(add(tr("From each group"), new QComboBox)), m_seed(add(tr("Seed"), new QSpinBox)),
      m_name(add(tr("Name"), new QLineEdit)),
      m_blind(add(tr("Blind"), new QCheckBox(tr("Hide scores, sources and other people's labels"))))
{
    const SampleDesign usual;
    m_from->setPlaceholderText(tr("Counting…"));
    m_from->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_size->setRange(1, LargestSample);
    m_size->setValue(usual.size);
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(int(usual.seed));
    m_allocation->addItems({tr("in proportion to its size"), tr("equally many")});
    connect(m_from, &QComboBox::currentIndexChanged, this, &SampleDialog::listStrata);
    connect(m_strata, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_allocation->setEnabled(index > 0); });

    const auto count = [sources, place](Workspace &workspace, Progress &progress) {
        QList<Candidate> candidates;
        for (const ItemSource &source : sources) {
            if (const EvidenceList items = source ? source(workspace, progress) : EvidenceList();
                items.count > 0)
                candidates << Candidate{items, strataChoices(workspace, items, place.scope())};
        }
        return std::pair(candidates, SampleStore(workspace).freeName(titleOfPlace(place)));
    };
    m_loader.load(count, [this](const std::pair<QList<Candidate>, QString> &found) {
        offer(found.first, found.second);
    });
    ask(tr("Draw"), [this, whenDrawn] { draw(whenDrawn); });
}

void SampleDialog::offer(const QList<Candidate> &candidates, const QString &name)
{
    m_candidates = candidates;
    m_from->setPlaceholderText(tr("There are no items on screen"));
    for (const Candidate &candidate : candidates)
        m_from->addItem(tr("%1 (%2)").arg(candidate.items.title, QLocale().toString(candidate.items.count)));
    m_from->setCurrentIndex(0);
    m_name->setPlaceholderText(name);
}

void SampleDialog::listStrata()
{
    m_strata->clear();
    m_strata->addItem(tr("nothing: a simple random sample"));
    for (const auto &[key, title] : m_candidates.value(m_from->currentIndex()).strata)
        m_strata->addItem(title, key);
}

void SampleDialog::draw(const std::function<void(const Place &)> &whenDrawn)
{
    if (m_from->currentIndex() < 0)
        throw Failure(tr("There are no items to draw a sample from."));
    const SampleDesign design{m_size->value(), quint32(m_seed->value()), m_strata->currentData().toString(),
                              SampleDesign::Allocation(m_allocation->currentIndex())};
    const QString typed = m_name->text().simplified();
    const auto work = [items = m_candidates[m_from->currentIndex()].items, design, place = m_place.toString(),
                       name = typed.isEmpty() ? m_name->placeholderText() : typed,
                       isBlind = m_blind->isChecked()](Workspace &workspace, Progress &progress) {
        Sample sample = sampleOfEvidence(workspace, items, design, progress);
        SampleStore store(workspace);
        sample.name = store.freeName(name);
        sample.place = place;
        sample.description = items.title;
        sample.isBlind = isBlind;
        store.write(sample);
        return Place::parse(placeOfSample(sample.name));
    };
    m_session.runJob(tr("Drawing a sample"), parentWidget(), work, whenDrawn);
}

} // namespace semascope::review
