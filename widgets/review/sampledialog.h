#pragma once

#include "evidence.h"
#include "formdialog.h"
#include "loader.h"
#include "sample.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace semascope::review {

/// Asks how to draw a sample from what is on screen, and draws it.
class SampleDialog : public FormDialog
{
    Q_OBJECT

public:
    /// Opens itself. \a whenDrawn gets the place of the sample, if \a parent still exists.
    SampleDialog(Session &session, const Place &place, const QList<ItemSource> &sources, QWidget *parent,
                 const std::function<void(const Place &)> &whenDrawn);

private:
    struct Candidate
    {
        EvidenceList items;
        QList<std::pair<QString, QString>> strata;
    };

    void offer(const QList<Candidate> &candidates, const QString &name);
    void listStrata();
    void draw(const std::function<void(const Place &)> &whenDrawn);

    Session &m_session;
    Place m_place;
    Loader m_loader;
    QList<Candidate> m_candidates;

    QComboBox *m_from;
    QSpinBox *m_size;
    QComboBox *m_strata;
    QComboBox *m_allocation;
    QSpinBox *m_seed;
    QLineEdit *m_name;
    QCheckBox *m_blind;
};

} // namespace semascope::review
