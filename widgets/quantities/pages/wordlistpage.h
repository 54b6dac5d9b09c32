#pragma once

#include "quantitypage.h"
#include "wordlists.h"

class QSpinBox;

namespace semascope {
class Chart;
class ResultTable;
} // namespace semascope

namespace semascope::quantities {

/// Words with their medians. Its option is `least`, the observations that a word needs.
class WordListPage : public QuantityPage
{
    Q_OBJECT

public:
    enum class List : std::uint8_t { Similar, Modifiers, All };

    WordListPage(Session &session, List list);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;
    void clear() override;

private:
    struct Listing
    {
        std::vector<WordRow> rows;
        Table table;
        /// The rows in the chart, from the top.
        std::vector<int> drawn;
    };

    static Listing listingOf(const QuantityIndex &index, List list, const Distribution &word, int leastCount,
                             UnitSystem system, Progress &progress);

    void showListing(Listing listing);
    QString describe() const;
    void exportAsDoq(bool hasHistograms);

    List m_list;
    QSpinBox *m_least;
    Chart *m_chart;
    ResultTable *m_table;
    Listing m_listing;
};

} // namespace semascope::quantities
