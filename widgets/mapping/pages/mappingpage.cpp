#include "mappingpage.h"

#include "resulttable.h"

#include <QPainter>

namespace semascope::mapping {

void MappingPage::setContext(const PageContext &context)
{
    m_coming = context;
    // Its controls can be used before its first load has ended.
    if (!m_context.inspection)
        m_context = context;
}

void MappingPage::fill(ResultTable &table, const Report &report) const
{
    const int row = m_context.keepsEvidence ? table.chosenRow() : 0;
    table.setTable(report.withTitles());
    table.chooseRow(std::min(row, int(report.rows.size()) - 1));
}

Figure sideBySide(const Figure &left, const Figure &right)
{
    return {{left.size.width() + right.size.width(), std::max(left.size.height(), right.size.height())},
            [left, right](QPainter &painter) {
                left.paint(painter);
                painter.translate(left.size.width(), 0);
                right.paint(painter);
            }};
}

} // namespace semascope::mapping
