#pragma once

#include "resultpage.h"

namespace semascope {
class ResultTable;
} // namespace semascope

namespace semascope::concordance {

/// The hits counted by an attribute, a neighbouring token or a metadata field.
class FrequencyPage : public ResultPage
{
    Q_OBJECT

public:
    explicit FrequencyPage(Session &session);

    void setFields(const QStringList &fields) override;
    TableSource table() override;

protected:
    void compute() override;

private:
    struct Counts;

    OptionBox *m_key;
    ResultTable *m_table;
    std::shared_ptr<const Counts> m_counts;
};

} // namespace semascope::concordance
