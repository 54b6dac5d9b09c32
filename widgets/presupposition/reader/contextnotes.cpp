#include "contextnotes.h"

#include "textlabels.h"
#include "unicode.h"

#include <QGridLayout>

namespace semascope::presupposition {
namespace {

QString antecedentNote(const AssessedContext &context)
{
    constexpr int LongestQuote = 60;
    if (context.use.trigger.presupposes == Presupposes::Scale ||
        context.use.trigger.presupposes == Presupposes::Exclusion)
        return ContextNotes::tr("This trigger needs none.").toHtmlEscaped();
    if (!context.antecedent) {
        const int searched = std::min(context.use.governor.sentence, Discourse::Reach);
        return (searched == 0 ? ContextNotes::tr("None was found: the text begins here.")
                              : ContextNotes::tr("None was found in this sentence or the %n before it.",
                                                 nullptr, searched))
            .toHtmlEscaped();
    }
    QString quote = context.antecedentText();
    if (quote.size() > LongestQuote)
        quote = quote.left(LongestQuote).section(' ', 0, -2) + " …";
    const QString note = context.sentencesBack() == 0 ? ContextNotes::tr("%1, in the same sentence (%2)")
                                                      : ContextNotes::tr("%1, %n sentence(s) back (%2)",
                                                                         nullptr, context.sentencesBack());
    return note.toHtmlEscaped().arg("<a href='#'>" + quote.toHtmlEscaped() + "</a>",
                                    describe(context.antecedent->link).toHtmlEscaped());
}

QString modelNote(const Assessment &assessment, std::optional<float> before)
{
    QStringList sentences{
        before
            ? ContextNotes::tr("%1 that a trigger belongs here, against %2 before your edit.")
                  .arg(percentText(assessment.probability), percentText(*before))
            : ContextNotes::tr("%1 that a trigger belongs here.").arg(percentText(assessment.probability))};
    if (!assessment.likeliest.isEmpty())
        sentences << ContextNotes::tr("Its first choice: “%1”.").arg(assessment.likeliest);
    if (assessment.inRunningText)
        sentences << ContextNotes::tr("In running text: %1.").arg(percentText(*assessment.inRunningText));
    return sentences.join(' ');
}

} // namespace

QString percentText(double share)
{
    if (share > 0 && share < 0.001)
        return ContextNotes::tr("under %L1%").arg(0.1);
    return ContextNotes::tr("%L1%").arg(100 * share, 0, 'f', share < 0.095 ? 1 : 0);
}

ContextNotes::ContextNotes(QWidget *parent)
    : QWidget(parent), m_glossTitle(new TextLabel(TextLabel::Style::Muted)),
      m_gloss(new TextLabel(TextLabel::Style::Heading)),
      m_antecedentTitle(new TextLabel(TextLabel::Style::Muted, tr("Antecedent"))), m_antecedent(new QLabel),
      m_modelTitle(new TextLabel(TextLabel::Style::Muted, tr("Model"))), m_model(new TextLabel)
{
    setBackgroundRole(QPalette::AlternateBase);
    setForegroundRole(QPalette::Text);
    setAutoFillBackground(true);
    m_gloss->setObjectName("gloss");
    m_model->setObjectName("prediction");
    m_model->setToolTip(tr(
        "The model reads the darker text, with the triggers taken out. The first figure supposes that half "
        "of all places have a trigger; the one for running text allows for how rare they are."));
    m_antecedent->setObjectName("antecedent");
    m_antecedent->setTextFormat(Qt::RichText);
    m_antecedent->setWordWrap(true);
    m_antecedent->setMinimumWidth(1);
    m_antecedent->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(22, 8, 12, 8);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    const std::initializer_list<std::pair<QLabel *, QLabel *>> rows{
        {m_glossTitle, m_gloss}, {m_antecedentTitle, m_antecedent}, {m_modelTitle, m_model}};
    for (int row = 0; const auto &[title, note] : rows) {
        title->setWordWrap(false);
        title->setMinimumWidth(0);
        grid->addWidget(title, row, 0);
        grid->addWidget(note, row++, 1);
    }
    connect(m_antecedent, &QLabel::linkActivated, this, &ContextNotes::antecedentRequested);
    say({});
}

void ContextNotes::present(const AssessedContext &context, std::optional<float> before)
{
    if (context.exclusion != Exclusion::None) {
        say(tr("Not counted as a trigger: %1.").arg(describe(context.exclusion)));
        return;
    }
    m_glossTitle->setText(context.isWritten() ? tr("Takes for granted") : tr("Would take for granted"));
    m_gloss->setText(context.gloss);
    m_antecedent->setText(antecedentNote(context));
    m_model->setText(context.assessment ? modelNote(*context.assessment, before)
                                        : tr("This model has not learned “%1”. Train one under Models.")
                                              .arg(toQString(context.use.trigger.text)));
    for (QLabel *label : findChildren<QLabel *>())
        label->show();
}

void ContextNotes::say(const QString &text)
{
    for (QLabel *label : findChildren<QLabel *>())
        label->setVisible(label == m_gloss);
    m_gloss->setText(text);
}

} // namespace semascope::presupposition
