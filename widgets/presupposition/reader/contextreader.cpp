#include "contextreader.h"

#include "contextnotes.h"
#include "optionbox.h"
#include "proseview.h"
#include "session.h"
#include "textlabels.h"
#include "triggerevidence.h"
#include "unicode.h"

#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace semascope::presupposition {

namespace {

/// One line, shortened in the middle to fit.
class ElidedLine : public TextLabel
{
public:
    ElidedLine() : TextLabel(Style::Muted)
    {
        setWordWrap(false);
        setTextInteractionFlags(Qt::NoTextInteraction);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideMiddle, width() - 8));
    }
};

} // namespace

struct ContextReader::Loaded
{
    AssessedContext context;
    QString origin;
};

OptionBox *addShadingBox(QBoxLayout *row)
{
    auto *box = new OptionBox("shade", ContextReader::tr("Shade by"),
                              {{"", ContextReader::tr("occlusion")},
                               {"attention", ContextReader::tr("attention")},
                               {"none", ContextReader::tr("nothing")}},
                              row);
    box->setToolTip(ContextReader::tr(
        "Occlusion takes out one word at a time: orange words speak for a trigger, and purple ones against. "
        "A model without attention is shaded by occlusion."));
    return box;
}

ContextReader::ContextReader(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_loader(session), m_origin(new ElidedLine),
      m_readingTitle(new QLabel(tr("Reading"))), m_readings(new QComboBox), m_edit(new QToolButton),
      m_prose(new ProseView(tr("Context"))), m_notes(new ContextNotes)
{
    m_readings->setAccessibleName(tr("Reading of this use"));
    m_readings->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_edit->setObjectName("edit");
    m_edit->setText(tr("Edit"));
    m_edit->setShortcut(QKeySequence(tr("F2", "Edit the context")));
    m_edit->setToolTip(tr("Change the text and watch the prediction (F2). The corpus stays as it is."));
    m_edit->setCheckable(true);

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(22, 2, 0, 0);
    bar->setSpacing(6);
    bar->addWidget(m_origin, 1);
    bar->addWidget(m_readingTitle);
    bar->addWidget(m_readings);
    bar->addSpacing(8);
    m_shades = addShadingBox(bar);
    bar->addWidget(m_edit);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_prose, 1);
    layout->addWidget(m_notes);

    connect(m_shades, &OptionBox::placeChosen, this, &ContextReader::placeChosen);
    connect(m_readings, &QComboBox::activated, this, &ContextReader::labelReading);
    connect(m_edit, &QToolButton::clicked, this, &ContextReader::setEditing);
    connect(m_prose, &ProseView::proseEdited, this, &ContextReader::assessEdit);
    connect(m_notes, &ContextNotes::antecedentRequested, this, &ContextReader::showAntecedent);
    connect(&m_loader, &Loader::failed, m_notes, &ContextNotes::say);
    // The gloss follows the reading, also when a label is undone.
    connect(&session, &Session::labelsChanged, this, [this] {
        if (m_readings->isVisible() && !m_edit->isChecked())
            reload();
    });
    clear();
}

void ContextReader::reflect(const Place &place)
{
    m_shades->reflect(place);
    m_shading = Assessment::shadingNamed(place.option("shade"));
}

void ContextReader::read(Source source, const QString &model)
{
    m_source = std::move(source);
    m_model = model;
    m_edit->setChecked(false);
    m_prose->setReadOnly(true);
    reload();
}

void ContextReader::clear()
{
    m_loader.cancel();
    m_loaded.reset();
    m_origin->clear();
    m_prose->setProse({});
    m_prose->setReadOnly(true);
    m_notes->hide();
    m_edit->setChecked(false);
    m_edit->setEnabled(false);
    m_readingTitle->hide();
    m_readings->hide();
}

void ContextReader::reload()
{
    const auto load = [source = m_source, shading = m_shading](Workspace &workspace, Progress &) {
        Loaded loaded{source(workspace, shading)};
        const Discourse &discourse = loaded.context.discourse;
        Corpus corpus(workspace, discourse.corpus);
        loaded.origin = evidenceInText(corpus, discourse.spanOf(0, {0, 1}), {}).source;
        return std::make_shared<const Loaded>(std::move(loaded));
    };
    m_loader.load(load, [this](const std::shared_ptr<const Loaded> &loaded) { showLoaded(loaded); });
}

void ContextReader::showLoaded(const std::shared_ptr<const Loaded> &loaded)
{
    m_loaded = loaded;
    const AssessedContext &context = loaded->context;
    const ProseMarks marks = ProseMarks::of(context);
    m_origin->setText(loaded->origin);
    m_origin->setToolTip(plainToolTip(loaded->origin));
    m_prose->setProse(context.discourse.text);
    m_prose->setMarks(marks);
    m_notes->present(context);
    m_notes->show();
    m_edit->setEnabled(context.assessment && !m_model.isEmpty());

    const bool hasReadings = context.isWritten() && context.exclusion == Exclusion::None &&
                             !context.use.trigger.readings.isEmpty();
    m_readingTitle->setVisible(hasReadings);
    m_readings->setVisible(hasReadings);
    m_readings->clear();
    m_readings->addItem(tr("not labelled"), QString());
    for (const QString &reading : context.use.trigger.readings)
        m_readings->addItem(reading, reading);
    m_readings->setCurrentIndex(std::max(0, m_readings->findData(context.use.reading)));

    const int start = context.discourse.rangeOf(context.use.governor).begin;
    m_prose->reveal({std::min(start, marks.trigger.begin), int(context.discourse.text.size())});
}

void ContextReader::setEditing(bool isEditing)
{
    m_loader.cancel();
    m_prose->setReadOnly(!isEditing);
    if (!isEditing) {
        showLoaded(m_loaded);
        return;
    }
    m_governor = QTextCursor(m_prose->document());
    m_governor.setPosition(m_prose->marks().governor.begin);
    m_prose->setTextCursor(m_governor);
    m_prose->setFocus();
}

void ContextReader::assessEdit()
{
    const auto assess = [text = m_prose->toPlainText(), offset = m_governor.position(), model = m_model,
                         trigger = toQString(m_loaded->context.use.trigger.text),
                         shading = m_shading](Workspace &workspace, Progress &progress) {
        Discourse discourse = Discourse::typed(text, progress);
        const std::optional<WordPlace> governor = discourse.wordAt(offset);
        if (!governor)
            throw Failure(tr("The governor has been deleted. Press Edit again to get the context back."));
        return AssessedContext::ofTyped(workspace, std::move(discourse), *governor, trigger, model, shading);
    };
    m_loader.load(assess, [this](const AssessedContext &context) {
        m_prose->setMarks(ProseMarks::of(context));
        m_notes->present(context, m_loaded->context.assessment->probability);
    });
}

void ContextReader::labelReading()
{
    m_session.deriveLabels(
        tr("Label the Reading"),
        [loaded = m_loaded, reading = m_readings->currentData().toString()](Workspace &workspace) {
            Corpus corpus(workspace, loaded->context.discourse.corpus);
            return QList{loaded->context.readingLabel(corpus, reading)};
        });
}

void ContextReader::showAntecedent()
{
    m_prose->reveal(m_prose->marks().antecedent);
    if (m_edit->isChecked())
        return;
    const auto fetch = [loaded = m_loaded](Workspace &workspace, qint64, qint64) {
        return QList{evidenceOfAntecedent(workspace, loaded->context)};
    };
    emit evidenceChosen(
        {tr("Antecedent"), tr("Mark it right if it says what the trigger takes for granted."), 1, fetch});
}

} // namespace semascope::presupposition
