#pragma once

#include "labelscheme.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QSpinBox;

namespace semascope {

class Session;

/// Chooses which of the user's schemes has the keys, and offers its categories or numbers.
class SchemeBar : public QWidget
{
    Q_OBJECT

public:
    explicit SchemeBar(Session &session, QWidget *parent = nullptr);

    std::optional<LabelScheme> scheme() const;
    /// Those of the current item, as they are saved.
    void showLabels(const ItemLabels &labels, bool takesLabels);

signals:
    /// One category, or a number.
    void valueChosen(const semascope::LabelScheme &scheme, const QString &value);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void listSchemes();
    void offerChoices();
    void offerButtons(const LabelScheme &scheme, QGridLayout &grid);
    void offerNumberField(const LabelScheme &scheme, QGridLayout &grid);
    void reflectLabels();

    Session &m_session;
    ItemLabels m_labels;
    bool m_takesLabels = false;
    QComboBox *m_names;
    QWidget *m_invitation;
    QWidget *m_heading;
    /// Made anew for each scheme.
    QWidget *m_choices = nullptr;
    QSpinBox *m_number = nullptr;
};

} // namespace semascope
