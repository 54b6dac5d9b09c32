#pragma once

#include "keywords.h"
#include "view.h"

namespace semascope {
class Chart;
class OptionBox;
class ResultTable;
} // namespace semascope

namespace semascope::topicality {

/// The words that set the collection apart from the reference.
class KeywordsPage : public View
{
    Q_OBJECT

public:
    explicit KeywordsPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    struct Found
    {
        std::shared_ptr<const Collection> collection;
        std::vector<Keyword> keywords;
        Table shown;
        int leastDocuments = 0;
    };

    static Found find(Workspace &workspace, const Place &place, Progress &progress);
    void showFound();
    void showOccurrences(int row);

    Found m_found;
    Loader m_evidenceLoader;
    TextLabel *m_remark;
    Chart *m_chart;
    ResultTable *m_table;
};

} // namespace semascope::topicality
