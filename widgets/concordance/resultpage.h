#pragma once

#include "kwic.h"
#include "scope.h"
#include "view.h"

class QHBoxLayout;
class QVBoxLayout;

namespace semascope::concordance {

struct SearchResult
{
    Scope scope;
    /// In the order of the text.
    std::shared_ptr<const Hits> hits;
};

/// One tab of the concordance: a way of looking at the hits, under a row of options.
class ResultPage : public View
{
    Q_OBJECT

public:
    explicit ResultPage(Session &session);

    /// For the next place that it is given.
    void setResult(const SearchResult &result) { m_result = result; }
    void leave() override;
    /// The metadata fields of the documents in scope.
    virtual void setFields(const QStringList &) {}

protected:
    /// Works out and shows the page for result() and place().
    virtual void compute() = 0;

    const SearchResult &result() const { return m_result; }
    QHBoxLayout *options() const { return m_options; }
    QVBoxLayout &body() const { return *m_body; }
    /// Beside the options.
    void setRemark(const QString &remark);

    /// As Loader::load(), saying meanwhile that it is working.
    template <typename Work, typename Done>
    void load(Work work, Done done)
    {
        setRemark(tr("Working…"));
        loader().load(std::move(work), std::move(done));
    }

    /// Shows as evidence the hits that \a choose gives on a worker thread.
    void showHits(const QString &title, const std::function<Hits()> &choose);
    Loader &evidenceLoader() { return m_evidenceLoader; }

private:
    void refresh() final;

    SearchResult m_result;
    QVBoxLayout *m_body;
    QHBoxLayout *m_options;
    TextLabel *m_remark;
    Loader m_evidenceLoader;
};

/// "12 hits in 3 documents"
QString describeHits(qint64 hits, qint64 documents);

/// A hit's sentences, labelled as a concordance line.
Evidence evidenceOfHit(Corpus &corpus, const TextSpan &hit, const QList<TextSpan> &secondary = {},
                       int sentencesAround = 0);

} // namespace semascope::concordance
