#pragma once

#include <QDialog>

#include <functional>

class QFormLayout;

namespace semascope {

class TextLabel;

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

    /// Opens the dialog. If \a apply throws a Failure, that is shown and the dialog stays open.
    void ask(const QString &button, std::function<void()> apply);
    void accept() override;

private:
    void addRow(const QString &label, QWidget *field);

    QFormLayout *m_form;
    TextLabel *m_problem;
    std::function<void()> m_apply;
};

} // namespace semascope
