#pragma once

#include "diskpainter.h"

#include <QObject>

class QMenu;

namespace semascope {
class Session;
}

namespace semascope::taxonomy {

/// Turns the user's changes to a taxonomy into labels, each one step that can be undone.
class TaxonomyEditor : public QObject
{
    Q_OBJECT

public:
    TaxonomyEditor(Session &session, QWidget *owner);

    void setTaxonomy(std::shared_ptr<const Taxonomy> taxonomy) { m_taxonomy = std::move(taxonomy); }

    /// Replaces the menu's actions with what can be done to the mark.
    void fillMenu(QMenu &menu, const DiskMark &mark);
    void judge(const QList<TermPair> &edges, Verdict verdict);

private:
    using Tree = std::shared_ptr<const Taxonomy>;

    // A dialog keeps the taxonomy that it was opened on, since its term's number belongs to that one.
    void askToAdd(const Tree &tree, TermId term);
    void askToMove(const Tree &tree, TermId term);
    void askToRename(const Tree &tree, TermId term);
    void askToMerge(const Tree &tree, TermId term);
    void askToSplit(const Tree &tree, TermId term);
    void askToJudgeMany(const Tree &tree, TermId term);

    Session &m_session;
    QWidget *m_owner;
    Tree m_taxonomy;
};

} // namespace semascope::taxonomy
