#include "schemebar.h"

#include "session.h"
#include "textlabels.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QSpinBox>
#include <QToolButton>

namespace semascope {

SchemeBar::SchemeBar(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_names(new QComboBox), m_heading(new QWidget)
{
    const auto makeEditButton = [&session](const QString &text) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, &session, &Session::schemeEditorRequested);
        return button;
    };
    m_invitation = makeEditButton(tr("Define Categories or a Scale…"));
    m_names->setObjectName("scheme");
    m_names->setAccessibleName(tr("Scheme that the keys label with"));
    m_names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *heading = new QHBoxLayout(m_heading);
    heading->setContentsMargins({});
    heading->addWidget(m_names, 1);
    heading->addWidget(makeEditButton(tr("Schemes…")));
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(3);
    rows->addWidget(m_invitation);
    rows->addWidget(m_heading);

    connect(m_names, &QComboBox::currentIndexChanged, this, &SchemeBar::offerChoices);
    connect(&session, &Session::schemesChanged, this, &SchemeBar::listSchemes);
    listSchemes();
}

std::optional<LabelScheme> SchemeBar::scheme() const
{
    const QList<LabelScheme> &schemes = m_session.schemes();
    const auto found = std::ranges::find(schemes, m_names->currentText(), &LabelScheme::name);
    return found == schemes.end() ? std::nullopt : std::optional(*found);
}

void SchemeBar::listSchemes()
{
    const QSignalBlocker blocker(m_names);
    const QString chosen = m_names->currentText();
    m_names->clear();
    for (const LabelScheme &offered : m_session.schemes())
        m_names->addItem(offered.name);
    m_names->setCurrentText(chosen);
    m_heading->setVisible(m_names->count() > 0);
    offerChoices();
}

void SchemeBar::offerChoices()
{
    delete m_choices;
    m_number = nullptr;
    m_choices = new QWidget;
    auto *grid = new QGridLayout(m_choices);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    if (const std::optional<LabelScheme> chosen = scheme(); chosen && chosen->choices().isEmpty())
        offerNumberField(*chosen, *grid);
    else if (chosen)
        offerButtons(*chosen, *grid);
    layout()->addWidget(m_choices);
    reflectLabels();
}

void SchemeBar::offerButtons(const LabelScheme &scheme, QGridLayout &grid)
{
    const QList<LabelScheme::Category> choices = scheme.choices();
    const int columns = scheme.isScale() ? int(choices.size()) : choices.size() > 12 ? 3 : 2;
    for (const LabelScheme::Category &choice : choices) {
        const QString name = QString(choice.name).replace('&', "&&");
        auto *action = new QAction(m_choices);
        action->setText(scheme.isScale() || choice.key.isEmpty() ? name : choice.key + "  " + name);
        action->setToolTip(plainToolTip(choice.name));
        action->setData(choice.name);
        action->setCheckable(true);
        action->setShortcut(QKeySequence(choice.key));
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, [this, scheme, value = choice.name] {
            // The button goes down only once the label is saved.
            reflectLabels();
            emit valueChosen(scheme, value);
        });

        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(choice.name);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const int place = grid.count();
        grid.addWidget(button, place / columns, place % columns);
        grid.setColumnStretch(place % columns, 1);
    }
}

void SchemeBar::offerNumberField(const LabelScheme &scheme, QGridLayout &grid)
{
    m_number = new QSpinBox;
    m_number->setObjectName("scaleValue");
    m_number->setAccessibleName(scheme.name);
    m_number->setRange(scheme.least, scheme.most);
    m_number->installEventFilter(this);
    grid.addWidget(m_number, 0, 0);
    grid.addWidget(new TextLabel(TextLabel::Style::Muted,
                                 tr("S, a number from %L1 to %L2, Enter").arg(scheme.least).arg(scheme.most)),
                   0, 1);
    grid.setColumnStretch(1, 1);
    m_choices->addAction(tr("Give a Number"), QKeySequence(Qt::Key_S), m_number, [field = m_number] {
        field->setFocus();
        field->selectAll();
    });
}

bool SchemeBar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    if (m_takesLabels && m_number->hasAcceptableInput())
        emit valueChosen(*scheme(), QString::number(m_number->value()));
    m_number->selectAll();
    return true;
}

void SchemeBar::showLabels(const ItemLabels &labels, bool takesLabels)
{
    m_labels = labels;
    m_takesLabels = takesLabels;
    reflectLabels();
}

void SchemeBar::reflectLabels()
{
    const std::optional<LabelScheme> chosen = scheme();
    const QString value = chosen ? m_labels.value(chosen->field()) : QString();
    m_invitation->setVisible(!chosen && m_takesLabels);
    for (QAction *action : m_choices->findChildren<QAction *>()) {
        action->setEnabled(m_takesLabels);
        action->setChecked(categoriesIn(value).contains(action->data().toString()));
    }
    // The field stays enabled between two items, or it would lose the focus.
    if (m_number && !m_number->hasFocus() && !value.isEmpty())
        m_number->setValue(value.toInt());
}

} // namespace semascope
