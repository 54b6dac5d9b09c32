#pragma once

#include "view.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QTabWidget;

namespace semascope::mapping {

class MappingPage;
struct PageContext;

/// `mapping/WORD`, with the options `model`, `page`, `item`, `retrieval`, `hide`, `k`, `hubs`, `against` and
/// `against-retrieval`.
class MappingView : public View
{
    Q_OBJECT

public:
    explicit MappingView(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    WordCompleter completer() const override;

protected:
    void refresh() override;
    void applyLabels() override;

private:
    QLayout *makeControls();
    void addPage(const QString &key, const QString &title, MappingPage *page);
    MappingPage *currentPage() const;

    void load(bool keepsEvidence);
    void present(const PageContext &context, bool isWordKnown);
    void showControls(const PageContext &context);
    void offerToStart();

    void makeMapping();
    void exportVectors();

    QComboBox *m_mappings;
    QComboBox *m_retrievals;
    QCheckBox *m_hideTraining;
    TextLabel *m_figures;
    QTabWidget *m_tabs;
    /// Says that a large space is being read.
    QTimer m_slowLoad;
    Place m_shownPlace;
    QList<ResourceId> m_shownResources;
};

} // namespace semascope::mapping
