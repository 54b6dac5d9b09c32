#pragma once

#include "mark.h"

namespace semascope::word {

/// A word of a sketch over a bar that says how typical it is. In a comparison, the first word's bar goes left
/// from the middle and the second's right.
class SketchLine : public Mark
{
    Q_OBJECT

public:
    struct Bar
    {
        qint64 count = 0;
        /// From 0 to 1.
        double length = 0;
    };

    /// With one bar or two.
    SketchLine(const QString &key, const QString &word, const QString &description, ItemSource evidence,
               QList<Bar> bars, Verdict verdict);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_word;
    QList<Bar> m_bars;
    Verdict m_verdict;
};

} // namespace semascope::word
