#pragma once

#include "tabbedview.h"

#include <QTimer>

class QCheckBox;
class QComboBox;

namespace semascope::mapping {

struct PageContext;

/// `mapping/WORD`, with the options `model`, `tab`, `item`, `retrieval`, `hide`, `k`, `hubs`, `against` and
/// `against-retrieval`.
class MappingView : public TabbedView
{
    Q_OBJECT

public:
    explicit MappingView(Session &session);

    ItemSource reviewItems() override;
    WordCompleter completer() const override;

protected:
    void refresh() override;
    void applyLabels() override;

private:
    QLayout *makeControls();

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
    /// Says that a large space is being read.
    QTimer m_slowLoad;
    Place m_shownPlace;
    QList<ResourceId> m_shownResources;
};

} // namespace semascope::mapping
