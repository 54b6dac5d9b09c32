#pragma once

#include "distribution.h"
#include "view.h"

class QStackedLayout;
class QTabBar;
class QToolButton;

namespace semascope {
class OptionBox;
class PassNotice;
} // namespace semascope

namespace semascope::quantities {

class ObservationFilterPanel;
class QuantityPage;

/// `quantities/lion/mass`. The option `page` chooses what is shown of it; the others are those of
/// ObservationFilter and of the pages.
class QuantitiesView : public View
{
    Q_OBJECT

public:
    explicit QuantitiesView(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }
    WordCompleter completer() const override;

protected:
    void refresh() override;
    void applyLabels() override { load(); }

private:
    struct Overview;

    static Overview overviewOf(Workspace &workspace, const Place &place, Progress &progress);

    void addPage(const QString &name, const QString &title, QuantityPage *page);
    void layOut();
    void load();
    void present(const Overview &overview);
    void listDimensions(const Overview &overview);

    void setAliases(const QStringList &aliases);
    QuantityPage *currentPage() const;

    TextLabel *m_title;
    OptionBox *m_dimension = nullptr;
    OptionBox *m_window = nullptr;
    OptionBox *m_units = nullptr;
    QToolButton *m_filterButton;
    ObservationFilterPanel *m_filters;
    PassNotice *m_notice;
    QTabBar *m_tabs;
    QStackedLayout *m_pages;
    QString m_word;
    QStringList m_aliases;
    /// The evidence panel was emptied for a new place, and has not been filled since.
    bool m_isNewPlace = true;
};

} // namespace semascope::quantities
