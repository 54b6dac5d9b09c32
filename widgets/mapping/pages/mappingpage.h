#pragma once

#include "figure.h"
#include "loader.h"
#include "pagecontext.h"
#include "view.h"

#include <QWidget>

namespace semascope {
class Chart;
class ResultTable;
class TextLabel;
} // namespace semascope

namespace semascope::mapping {

/// One tab of the Mapping view.
class MappingPage : public View
{
    Q_OBJECT

public:
    using View::View;

    /// For the next place that it is given.
    void setContext(const PageContext &context);

protected:
    /// That of what is on screen.
    const PageContext &context() const { return m_context; }
    /// Runs \a work on a worker with the context that was presented, which becomes context() just before \a
    /// done. Where only labels have changed, the evidence that \a done shows is held back.
    template <typename Work, typename Done>
    void load(Work work, Done done)
    {
        loader().load(
            [work, context = m_coming](Workspace &workspace, Progress &progress) {
                return work(context, workspace, progress);
            },
            [this, done, context = m_coming](auto &&result) {
                m_context = context;
                showContent();
                const QSignalBlocker blocker(context.keepsEvidence ? this : nullptr);
                done(std::forward<decltype(result)>(result));
            });
    }

    /// Keeps the user's row where only labels have changed, and otherwise chooses the first.
    void fill(ResultTable &table, const Report &report) const;

private:
    PageContext m_coming;
    PageContext m_context;
};

/// Two charts side by side, as one figure.
Figure sideBySide(const Figure &left, const Figure &right);

} // namespace semascope::mapping
