#pragma once

#include "listededges.h"
#include "resulttable.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTreeView;

namespace semascope {
class TextLabel;
}

namespace semascope::taxonomy {

class TaxonomyTreeModel;

/// Beside the disk: the plain tree, or one of the lists of edges to look at, as the place's `list` and label
/// filter say.
class TaxonomyLists : public QWidget
{
    Q_OBJECT

public:
    explicit TaxonomyLists(Session &session, QWidget *parent = nullptr);

    void present(const Place &place, const std::shared_ptr<const Taxonomy> &taxonomy, TermId focus);

signals:
    void optionChosen(const QString &key, const QString &value);
    void termChosen(semascope::taxonomy::TermId term);
    void edgeChosen(const semascope::taxonomy::TermPair &edge);
    /// Those of the taxonomy that are now in the list.
    void linksListed(const QSet<const semascope::taxonomy::Link *> &links);
    void judged(const QList<semascope::taxonomy::TermPair> &edges, semascope::Verdict verdict);
    void menuRequested(semascope::taxonomy::TermId term, const QPoint &globalPosition);

private:
    QWidget *makeTree();
    QWidget *makeFindings();
    void listGolds(const QString &chosen);
    void loadFindings();
    void showFindings(const Findings &findings);
    void judgeChosen(Verdict verdict);

    Session &m_session;
    Loader m_loader;
    std::shared_ptr<const Taxonomy> m_taxonomy;
    EdgeListing m_listing;
    QList<Finding> m_findings;
    bool m_isFollowingPlace = false;

    TaxonomyTreeModel *m_model;
    QComboBox *m_chooser;
    QStackedWidget *m_pages;
    QTreeView *m_tree;
    QComboBox *m_golds;
    TextLabel *m_summary;
    ResultTable *m_table;
};

} // namespace semascope::taxonomy
