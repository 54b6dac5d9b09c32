#pragma once

#include "taxonomy.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;

namespace semascope {
class TextLabel;
}

namespace semascope::taxonomy {

/// A few fields over OK and Cancel. It deletes itself when closed.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(const QString &title, const QString &explanation, QWidget *parent);

    template <typename Field>
    Field *add(const QString &label, Field *field)
    {
        addRow(label, field);
        return field;
    }
    /// A line that completes the taxonomy's terms.
    QLineEdit *addTerm(const QString &label, const std::shared_ptr<const Taxonomy> &taxonomy,
                       const QString &text = {});

    /// Opens the dialog. If \a apply throws a Failure, that is shown and the dialog stays open.
    void ask(const QString &button, std::function<void()> apply);
    void accept() override;

private:
    void addRow(const QString &label, QWidget *field);

    QFormLayout *m_form;
    TextLabel *m_problem;
    std::function<void()> m_apply;
};

} // namespace semascope::taxonomy
