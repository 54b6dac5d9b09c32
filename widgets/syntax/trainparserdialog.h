#pragma once

#include "loader.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace semascope::syntax {

/// Asks for a CoNLL-U treebank, checks it, and trains a parser on it as a job of the session.
class TrainParserDialog : public QDialog
{
    Q_OBJECT

public:
    explicit TrainParserDialog(Session &session, QWidget *parent = nullptr);
    ~TrainParserDialog() override;

    void setTreebank(const QString &path);
    void accept() override;

private:
    struct Survey
    {
        qint64 sentences = 0;
        qint64 words = 0;
        qint64 skipped = 0;
    };

    QLayout *makeFileRow(QLineEdit *field, const QString &buttonText, const QString &filter,
                         const std::function<void(const QString &)> &chosen);
    void setSurvey(const Survey &survey, const QString &problem);
    QString obstacle() const;
    void updateSummary();

    Session &m_session;
    Loader m_loader;
    QLineEdit *m_treebank;
    QLineEdit *m_text;
    QLineEdit *m_name;
    QLineEdit *m_licence;
    QSpinBox *m_epochs;
    QLabel *m_summary;
    QPushButton *m_train = nullptr;
    Survey m_survey;
    /// Why there is no survey.
    QString m_problem;
};

} // namespace semascope::syntax
