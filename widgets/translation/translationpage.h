#pragma once

#include "translationevidence.h"
#include "view.h"

class QHBoxLayout;
class QVBoxLayout;

namespace semascope {
class ResultTable;
} // namespace semascope

namespace semascope::translation {

/// One tab of the view, under a row of options and a line that sums it up.
class TranslationPage : public View
{
    Q_OBJECT

public:
    explicit TranslationPage(Session &session);

    /// For the next place that it is given.
    void setParallel(const OpenParallel &parallel) { m_parallel = parallel; }
    void leave() override;

protected:
    virtual void compute() = 0;

    const OpenParallel &parallel() const { return m_parallel; }
    /// A query pasted into a link may hold slashes.
    QString query() const { return place().path.join('/'); }
    /// Records the user's choice of a row, which is no step in the history.
    void settleOption(const QString &key, const QString &value) { settle(place().withOption(key, value)); }

    QHBoxLayout &options() const { return *m_options; }
    QVBoxLayout &body() const { return *m_body; }
    void setSummary(const QString &summary, const QString &details = {});

    Loader &evidenceLoader() { return m_evidenceLoader; }
    Loader &labelLoader() { return m_labelLoader; }

private:
    void refresh() final;

    OpenParallel m_parallel;
    QVBoxLayout *m_body;
    QHBoxLayout *m_options;
    TextLabel *m_summary;
    Loader m_evidenceLoader;
    Loader m_labelLoader;
};

} // namespace semascope::translation
