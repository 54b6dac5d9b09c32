#pragma once

#include "taxonomypage.h"
#include "view.h"

class QComboBox;
class QPushButton;

namespace semascope {
class PassNotice;
}

namespace semascope::taxonomy {

class DiskWidget;
class PathBar;
class PlaneTraining;
class TaxonomyEditor;
class TaxonomyLists;
struct DiskMark;

/// `taxonomy/lion` has lion at the centre, `taxonomy/lion/cat` its edge to cat chosen, and
/// `taxonomy/animal/lion/cat` that edge chosen with animal at the centre. The options are `from`, `root`,
/// `terms`, `mode=embedding`, `list` and `gold`.
class TaxonomyView : public View
{
    Q_OBJECT

public:
    explicit TaxonomyView(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }
    WordCompleter completer() const override;

protected:
    void refresh() override;
    void applyLabels() override { load(); }

private:
    QLayout *makeControls();
    QPushButton *makeMoreButton();
    void connectParts();
    void load();
    void present(TaxonomyPage page);
    void presentControls();
    void goToTerm(TermId term);
    void goWithOption(const QString &key, const QString &value) { go(place().withOption(key, value)); }
    void showMenu(const DiskMark &mark, const QPoint &globalPosition);

    TaxonomyPage m_page;
    /// Goes up each time that the embedding is trained again.
    std::uint64_t m_planeSeed = 1;
    /// Not after a label or while parsing goes on, when new evidence would lose the user's spot in the old.
    bool m_needsEvidence = true;

    QComboBox *m_sources;
    QComboBox *m_modes;
    QPushButton *m_limit;
    QPushButton *m_replay;
    PassNotice *m_pass;
    TextLabel *m_notice;
    PathBar *m_path;
    DiskWidget *m_disk;
    TaxonomyLists *m_lists;
    TaxonomyEditor *m_editor;
    PlaneTraining *m_training;
};

} // namespace semascope::taxonomy
