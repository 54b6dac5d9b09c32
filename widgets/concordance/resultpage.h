#pragma once

#include "kwic.h"
#include "optionbox.h"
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
class ResultPage : public QWidget
{
    Q_OBJECT

public:
    explicit ResultPage(Session &session);

    void present(const SearchResult &result, const Place &place);
    /// Drops whatever is still being worked out.
    void leave() { m_loader.cancel(); }
    /// The metadata fields of the documents in scope.
    virtual void setFields(const QStringList &) {}

    virtual Figure figure() { return {}; }
    virtual TableSource table() = 0;

signals:
    void placeChosen(const semascope::Place &place);
    void evidenceChosen(const semascope::EvidenceList &evidence);

protected:
    /// Works out and shows the page for result() and place().
    virtual void compute() = 0;

    const SearchResult &result() const { return m_result; }
    const Place &place() const { return m_place; }
    OptionBox *addOption(const QString &key, const QString &label, const OptionBox::Choices &choices);
    QVBoxLayout &body() const { return *m_body; }
    /// Beside the options.
    void setRemark(const QString &remark);

    /// As Loader::load(), saying meanwhile that it is working.
    template <typename Work, typename Done>
    void load(Work work, Done done)
    {
        setRemark(tr("Working…"));
        m_loader.load(std::move(work), std::move(done));
    }

    /// Shows as evidence the hits that \a choose gives on a worker thread.
    void showHits(const QString &title, const std::function<Hits()> &choose);
    Loader &evidenceLoader() { return m_evidenceLoader; }

private:
    SearchResult m_result;
    Place m_place;
    QVBoxLayout *m_body;
    QHBoxLayout *m_options;
    TextLabel *m_remark;
    Loader m_loader;
    Loader m_evidenceLoader;
};

/// "12 hits in 3 documents"
QString describeHits(qint64 hits, qint64 documents);

/// A hit's sentences, labelled as a concordance line.
Evidence evidenceOfHit(Corpus &corpus, const TextSpan &hit, const QList<TextSpan> &secondary = {},
                       int sentencesAround = 0);

} // namespace semascope::concordance
