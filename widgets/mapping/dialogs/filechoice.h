#pragma once

#include <QWidget>

class QComboBox;

namespace semascope::mapping {

/// A field for a file, with a button to browse for it, and a list of other things that it may name.
class FileChoice : public QWidget
{
    Q_OBJECT

public:
    /// \a whenEmpty says what happens if nothing is chosen.
    FileChoice(const QString &accessibleName, const QString &whenEmpty);

    /// Leaves the text as it is.
    void setSuggestions(const QStringList &names);
    /// Empty while the field is hidden.
    QString text() const;

signals:
    void changed();

private:
    QComboBox *m_box;
};

} // namespace semascope::mapping
