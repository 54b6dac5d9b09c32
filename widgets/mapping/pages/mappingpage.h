#pragma once

#include "figure.h"
#include "loader.h"
#include "pagecontext.h"

#include <QWidget>

namespace semascope {
class Chart;
class ResultTable;
class TextLabel;
} // namespace semascope

namespace semascope::mapping {

/// One tab of the Mapping view.
class MappingPage : public QWidget
{
    Q_OBJECT

public:
    explicit MappingPage(Session &session) : m_loader(session) {}

    void present(const PageContext &context);

    virtual Figure figure() const = 0;
    virtual Table table() const = 0;

signals:
    void placeRequested(const semascope::Place &place);
    void evidenceChosen(const semascope::EvidenceList &evidence);

protected:
    virtual void refresh() = 0;

    /// That of what is on screen.
    const PageContext &context() const { return m_context; }
    /// Runs \a work on a worker with the context that was presented, which becomes context() just before \a
    /// done. Where only labels have changed, the evidence that \a done shows is held back.
    template <typename Work, typename Done>
    void load(Work work, Done done)
    {
        m_loader.load(
            [work, context = m_coming](Workspace &workspace, Progress &progress) {
                return work(context, workspace, progress);
            },
            [this, done, context = m_coming](auto &&result) {
                m_context = context;
                const QSignalBlocker blocker(context.keepsEvidence ? this : nullptr);
                done(std::forward<decltype(result)>(result));
            });
    }

    /// Keeps the user's row where only labels have changed, and otherwise chooses the first.
    void fill(ResultTable &table, const Report &report) const;

private:
    Loader m_loader;
    PageContext m_coming;
    PageContext m_context;
};

/// Two charts side by side, as one figure.
Figure sideBySide(const Figure &left, const Figure &right);

} // namespace semascope::mapping
