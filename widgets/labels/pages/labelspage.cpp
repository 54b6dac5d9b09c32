#include "labelspage.h"

#include "resulttable.h"
#include "textlabels.h"

#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace semascope::labels {

LabelsPage::LabelsPage(Session &session)
    : View(session), m_body(new QVBoxLayout(content())), m_remark(new TextLabel)
{
    m_remark->setObjectName("remark");
    m_body->setContentsMargins({});
    m_body->addWidget(m_remark);
}

void LabelsPage::setStudy(const StudyPointer &study, const QString &problem)
{
    m_study = study;
    m_problem = problem;
}

void LabelsPage::refresh()
{
    if (!m_problem.isEmpty()) {
        leave();
        showMessage(tr("This cannot be shown"), m_problem);
        return;
    }
    m_isRepeat = std::exchange(m_shownPlace, place()) == place() && m_hasBeenFilled;
    m_hasBeenFilled = m_isRepeat;
    if (!m_isRepeat)
        setRemark(tr("Working…"));
    showContent();
    compute();
}

void LabelsPage::leave()
{
    View::leave();
    m_shownPlace = {};
}

void LabelsPage::setRemark(const QString &remark)
{
    m_remark->setText(remark);
}

void LabelsPage::settleOption(const QString &key, const QString &value)
{
    m_shownPlace = place().withOption(key, value);
    settle(m_shownPlace);
}

void LabelsPage::offerEvidence(const EvidenceList &evidence)
{
    if (!m_isRestoring)
        showEvidence(evidence);
}

void LabelsPage::fill(ResultTable &view, const Table &table, int row)
{
    const bool isSame = m_isRepeat && view.table().rows == table.rows;
    const QScopedValueRollback restoring(m_isRestoring,
                                         isSame || (m_isRepeat && !isAncestorOf(window()->focusWidget())));
    m_hasBeenFilled = true;
    if (isSame) {
        // The rows read the same, but what they stand for may be numbered anew.
        if (view.chosenRow() >= 0)
            emit view.rowChosen(view.chosenRow());
        return;
    }
    view.setTable(table);
    view.chooseRow(std::min(row, int(table.rows.size()) - 1));
}

QPushButton *LabelsPage::makeButton(const QString &name, const QString &text,
                                    const std::function<void()> &action)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

Table headed(const Table &table, const QList<std::pair<QString, QString>> &headingsByKey)
{
    Table shown;
    QList<qsizetype> columns;
    for (const auto &[key, heading] : headingsByKey) {
        if (table.columns.contains(key)) {
            columns << table.columns.indexOf(key);
            shown.columns << heading;
        }
    }
    for (const QVariantList &row : table.rows) {
        QVariantList &cells = shown.rows.emplace_back();
        for (const qsizetype column : std::as_const(columns)) {
            const QVariant &cell = row[column];
            cells << (cell.typeId() != QMetaType::Bool ? cell
                      : cell.toBool()                  ? QVariant(QString("✓"))
                                                       : QVariant());
        }
    }
    return shown;
}

} // namespace semascope::labels
