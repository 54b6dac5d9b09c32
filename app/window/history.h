#pragma once

#include "place.h"

namespace semascope {

/// The places visited, for back and forward, and the word that follows the user from view to view.
class History
{
public:
    Place current() const { return m_steps.value(m_index).place; }
    /// The last word that the user chose, as opposed to an example that a view chose.
    QString word() const { return m_steps.value(m_index).word; }

    void visit(const Place &place);
    /// Makes the current place's word the user's own, even if a view had chosen it as its example.
    void adoptWord() { m_steps[m_index].word = current().word(); }
    /// Rewrites the current step.
    void settle(const Place &place);

    bool canStep(int by) const { return m_index + by >= 0 && m_index + by < m_steps.size(); }
    void step(int by);

    /// Where switching to \a view leads: to the current word and scope, and if the view last showed that
    /// word, back to how it showed it.
    Place placeIn(const QString &view) const;

private:
    struct Step
    {
        Place place;
        QString word;
    };

    QList<Step> m_steps;
    qsizetype m_index = -1;
};

} // namespace semascope
