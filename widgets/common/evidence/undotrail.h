#pragma once

#include <QHash>
#include <QObject>

#include <functional>

class QAbstractItemView;
class QUndoCommand;
class QUndoStack;

namespace semascope {

/// Labelling moves on to the next item, so undoing it must come back: or the next key would label the wrong
/// one.
class UndoTrail : public QObject
{
public:
    UndoTrail(const QUndoStack &stack, QObject *parent);

    /// Has \a comeBack called when the step that was just taken is undone.
    void remember(const std::function<void()> &comeBack);
    /// For EvidenceList::moveOn: goes to the next row of \a list, and remembers the way back.
    std::function<void()> movingOnIn(QAbstractItemView *list);
    /// For when other items are shown.
    void forget() { m_ways.clear(); }

private:
    const QUndoStack &m_stack;
    QHash<const QUndoCommand *, std::function<void()>> m_ways;
};

} // namespace semascope
