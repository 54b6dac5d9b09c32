#pragma once

#include "labeltarget.h"

#include <QJsonObject>

namespace semascope {

/// Marked text, in UTF-16 units.
struct Highlight
{
    /// The finding itself, such as a measurement; and what goes with it, such as the thing measured.
    enum class Role { Primary, Secondary };

    int begin = 0;
    int end = 0;
    Role role = Role::Primary;
};

/// All that is needed to show and label an item where its corpus or model is absent.
struct ItemCard
{
    LabelTarget target;
    QString text;
    QList<Highlight> highlights;
    QString source;
    /// What the program made of it, scores included. A blind review hides this and the source.
    QString remark;
    /// What is to be judged, if the text alone does not say. A blind review shows it.
    QString claim;
    /// PNG
    QByteArray picture;
    /// The place that opening it goes to, if it is not in a text.
    QString link;

    /// The text of its primary highlights.
    QString markedText() const;
    /// For Label::context.
    QString context() const;
    /// The text in stretches that do not overlap, each with the role that it has, if any.
    QList<std::pair<QString, std::optional<Highlight::Role>>> stretches() const;

    QJsonObject toJson() const;
    /// Drops highlights that lie outside the text.
    static ItemCard fromJson(const QJsonObject &json);
};

} // namespace semascope
