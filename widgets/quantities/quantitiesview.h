#pragma once

#include "distribution.h"
#include "tabbedview.h"

class QToolButton;

namespace semascope {
class OptionBox;
class PassNotice;
} // namespace semascope

namespace semascope::quantities {

class ObservationFilterPanel;

/// `quantities/lion/mass`. The option `tab` chooses what is shown of it; the others are those of
/// ObservationFilter and of the pages.
class QuantitiesView : public TabbedView
{
    Q_OBJECT

public:
    explicit QuantitiesView(Session &session);

    bool filtersByLabel() const override { return true; }
    WordCompleter completer() const override;

protected:
    void refresh() override;
    void applyLabels() override { load(); }

private:
    struct Overview;

    static Overview overviewOf(Workspace &workspace, const Place &place, Progress &progress);

    void layOut();
    void load();
    void present(const Overview &overview);
    void listDimensions(const Overview &overview);

    void setAliases(const QStringList &aliases);

    TextLabel *m_title;
    OptionBox *m_dimension = nullptr;
    OptionBox *m_window = nullptr;
    OptionBox *m_units = nullptr;
    QToolButton *m_filterButton;
    ObservationFilterPanel *m_filters;
    PassNotice *m_notice;
    QString m_word;
    QStringList m_aliases;
    /// The evidence panel was emptied for a new place, and has not been filled since.
    bool m_isNewPlace = true;
};

} // namespace semascope::quantities
