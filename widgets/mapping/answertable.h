#pragma once

#include "reports.h"
#include "resulttable.h"

namespace semascope::mapping {

/// A query's answers, each behind its mark. Rows are numbered as in Neighbourhood::answers.
class AnswerTable : public ResultTable
{
    Q_OBJECT

public:
    AnswerTable(Session &session, const QString &accessibleName);

    void setAnswers(const Evaluation &evaluation, const Neighbourhood &around);

private:
    class MarkDelegate;

    /// By the rank as it is shown, since the user can sort the rows.
    QHash<QString, Neighbourhood::Answer> m_answers;
};

} // namespace semascope::mapping
