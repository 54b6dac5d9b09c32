#include "labelspage.h"

#include "resulttable.h"
#include "textlabels.h"

#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace semascope::labels {

LabelsPage::LabelsPage(Session &session)
    : m_session(session), m_loader(session), m_body(new QVBoxLayout(this)), m_remark(new TextLabel)
{
    m_remark->setObjectName("remark");
    m_body->setContentsMargins({});
    m_body->addWidget(m_remark);
    connect(&m_loader, &Loader::failed, this, &LabelsPage::setRemark);
}

void LabelsPage::present(const Place &place, const StudyPointer &study)
{
    m_isRepeat = std::exchange(m_place, place) == place && m_hasBeenFilled;
    m_hasBeenFilled = m_isRepeat;
    m_study = study;
    if (!m_isRepeat)
        setRemark(tr("Working…"));
    compute();
}

void LabelsPage::leave()
{
    m_loader.cancel();
    m_place = {};
}

void LabelsPage::setRemark(const QString &remark)
{
    m_remark->setText(remark);
}

void LabelsPage::settleOption(const QString &key, const QString &value)
{
    m_place = m_place.withOption(key, value);
    emit placeSettled(m_place);
}

void LabelsPage::showEvidence(const EvidenceList &evidence)
{
    if (!m_isRestoring)
        emit evidenceChosen(evidence);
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
