#pragma once

#include "optionbox.h"
#include "translationevidence.h"
#include "view.h"

class QHBoxLayout;
class QVBoxLayout;

namespace semascope {
class ResultTable;
} // namespace semascope

namespace semascope::translation {

/// One tab of the view, under a row of options and a line that sums it up.
class TranslationPage : public QWidget
{
    Q_OBJECT

public:
    explicit TranslationPage(Session &session);

    void present(const OpenParallel &parallel, const Place &place);
    /// Drops whatever is still being worked out.
    void leave();

    /// Shows new labels, and leaves the user's choice and its evidence alone.
    virtual void applyLabels() = 0;
    virtual Figure figure() { return {}; }
    virtual TableSource table() = 0;
    virtual ItemSource reviewItems() = 0;

signals:
    void placeChosen(const semascope::Place &place);
    void placeSettled(const semascope::Place &place);
    void evidenceChosen(const semascope::EvidenceList &evidence);
    void failed(const QString &message);

protected:
    virtual void compute() = 0;

    Session &session() const { return m_session; }
    const OpenParallel &parallel() const { return m_parallel; }
    const Place &place() const { return m_place; }
    /// A query pasted into a link may hold slashes.
    QString query() const { return m_place.path.join('/'); }
    /// Records the user's choice of a row, which is no step in the history.
    void settle(const QString &key, const QString &value);

    QHBoxLayout &options() const { return *m_options; }
    QVBoxLayout &body() const { return *m_body; }
    OptionBox *addOption(const QString &key, const QString &label, const OptionBox::Choices &choices);
    void setSummary(const QString &summary, const QString &details = {});

    Loader &loader() { return m_loader; }
    Loader &evidenceLoader() { return m_evidenceLoader; }
    Loader &labelLoader() { return m_labelLoader; }

private:
    void reflectPlace();

    Session &m_session;
    OpenParallel m_parallel;
    Place m_place;
    QVBoxLayout *m_body;
    QHBoxLayout *m_options;
    TextLabel *m_summary;
    Loader m_loader;
    Loader m_evidenceLoader;
    Loader m_labelLoader;
};

} // namespace semascope::translation
