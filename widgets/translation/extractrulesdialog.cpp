#include "extractrulesdialog.h"

#include "parserstore.h"
#include "ruleextraction.h"
#include "session.h"
#include "textlabels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace semascope::translation {

ExtractRulesDialog::ExtractRulesDialog(Session &session, const OpenParallel &parallel, QWidget *parent)
    : QDialog(parent), m_session(session), m_parallel(parallel.resource), m_trees(new QComboBox),
      m_beam(new QDoubleSpinBox), m_composed(new QSpinBox), m_leastCount(new QDoubleSpinBox),
      m_pairs(new QSpinBox)
{
    setWindowTitle(tr("Extract Rules"));
    const std::optional<Resource> earlier = rulesOf(m_parallel, session.resources());
    const ExtractionRequest request = earlier ? ExtractionRequest::of(*earlier) : ExtractionRequest();

    // The data is a parser's name, and for the corpus's own trees nothing.
    if (parallel.corpus->hasTrees())
        m_trees->addItem(tr("The corpus's own"));
    m_trees->addItem(tr("From the English parser"), QString(""));
    for (const Resource &parser : session.resources(ParserKind))
        m_trees->addItem(tr("From the parser “%1”").arg(parser.name), parser.name);
    if (request.parsesAnew || !request.parser.isEmpty())
        m_trees->setCurrentIndex(std::max(0, m_trees->findData(request.parser)));
    m_beam->setRange(0, MaxRuleBeam);
    m_beam->setDecimals(1);
    m_beam->setValue(request.limits.beam);
    m_beam->setToolTip(tr(
        "How much worse than the best a parse may be, in negative log probability. 0 takes the best parse alone."));
    m_composed->setRange(1, MaxComposedRules);
    m_composed->setValue(request.limits.composed);
    m_composed->setToolTip(tr("1 gives minimal rules alone."));
    m_leastCount->setRange(0, 1000);
    m_leastCount->setSingleStep(0.05);
    m_leastCount->setValue(request.leastCount);
    m_pairs->setRange(1, int(m_parallel.items));
    m_pairs->setGroupSeparatorShown(true);
    m_pairs->setValue(request.pairs > 0 ? request.pairs : m_pairs->maximum());

    auto *form = new QFormLayout;
    form->addRow(tr("&Trees of the source:"), m_trees);
    form->addRow(tr("&Prune the forests at:"), m_beam);
    form->addRow(tr("&Join minimal rules, up to:"), m_composed);
    form->addRow(tr("&Least count to keep:"), m_leastCount);
    form->addRow(tr("&Sentence pairs, from the first:"), m_pairs);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *extract = buttons->addButton(tr("&Extract"), QDialogButtonBox::AcceptRole);
    extract->setObjectName("start");

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(new TextLabel(
        TextLabel::Style::Muted,
        tr("The parser must be one for the source language. Links and sentence pairs that you have marked wrong are left out. The work runs in the background and can be cancelled.")));
    layout->addLayout(form);
    if (earlier)
        layout->addWidget(new TextLabel(TextLabel::Style::Muted, describeExtraction(*earlier).join('\n')));
    layout->addStretch();
    layout->addWidget(buttons);
    extract->setDefault(true);
    resize(560, layout->totalHeightForWidth(560));

    const auto enableBeam = [this] { m_beam->setEnabled(m_trees->currentData().isValid()); };
    enableBeam();
    connect(m_trees, &QComboBox::currentIndexChanged, this, enableBeam);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ExtractRulesDialog::accept()
{
    const ExtractionRequest request{
        .limits = {.beam = float(m_beam->value()), .composed = m_composed->value()},
        .parser = m_trees->currentData().toString(),
        .parsesAnew = m_trees->currentData().isValid(),
        .leastCount = m_leastCount->value(),
        .pairs = m_pairs->value() < m_pairs->maximum() ? m_pairs->value() : 0};
    m_session.runJob(
        tr("Extracting rules from %1").arg(m_parallel.name), &m_session,
        [parallel = m_parallel, request](Workspace &workspace, Progress &progress) {
            return extractRules(workspace, parallel, request, progress);
        },
        [session = &m_session](const Resource &rules) {
            emit session->notice(describeExtraction(rules).join(' '));
        });
    QDialog::accept();
}

} // namespace semascope::translation
