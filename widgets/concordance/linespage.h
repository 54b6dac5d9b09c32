#pragma once

#include "resultpage.h"

namespace semascope {
class KwicTable;
} // namespace semascope

namespace semascope::concordance {

/// The key word in context.
class LinesPage : public ResultPage
{
    Q_OBJECT

public:
    explicit LinesPage(Session &session);

    void setFields(const QStringList &fields) override;
    Figure figure() override;
    TableSource table() override;

protected:
    void compute() override;

private:
    OptionBox *m_firstKey;
    OptionBox *m_secondKey;
    KwicTable *m_lines;
};

} // namespace semascope::concordance
