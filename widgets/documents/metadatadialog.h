#pragma once

#include "documentmodel.h"
#include "loader.h"
#include "metadataplan.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;
class QTabWidget;

namespace semascope {
class ResultTable;
class TextLabel;
} // namespace semascope

namespace semascope::documents {

/// Shows what a MetadataPlan would do, and what it misses, before it is stored.
class MetadataDialog : public QDialog
{
    Q_OBJECT

public:
    const MetadataPlan &plan() const { return m_plan; }

protected:
    MetadataDialog(Session &session, QWidget *parent);

    QFormLayout *form() const { return m_form; }
    /// \a work runs on a worker thread.
    void preview(const std::function<MetadataPlan(Progress &)> &work);
    void showNothing(const QString &reason);
    virtual void showPlan(MetadataPlan plan);

private:
    Loader m_loader;
    MetadataPlan m_plan;
    QFormLayout *m_form;
    TextLabel *m_summary;
    QTabWidget *m_tabs;
    ResultTable *m_matched;
    ResultTable *m_unmatched;
    ResultTable *m_unused;
    QDialogButtonBox *m_buttons;
};

class PatternDialog : public MetadataDialog
{
    Q_OBJECT

public:
    PatternDialog(Session &session, SharedTable table, QWidget *parent);

private:
    void tryPattern();

    SharedTable m_table;
    QLineEdit *m_pattern;
    QComboBox *m_source;
};

class JoinDialog : public MetadataDialog
{
    Q_OBJECT

public:
    JoinDialog(Session &session, SharedTable table, QString path, QWidget *parent);

protected:
    void showPlan(MetadataPlan plan) override;

private:
    void tryJoin();

    SharedTable m_table;
    QString m_path;
    QComboBox *m_column;
    QComboBox *m_field;
    QComboBox *m_encoding;
};

} // namespace semascope::documents
