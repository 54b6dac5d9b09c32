#pragma once

#include <QMap>
#include <QStringList>

namespace semascope {

constexpr auto TabOption = "tab";

/// Names what is on screen, as in `quantities/lion/mass?in=novels`. History and links are made of these, so a
/// view keeps all its choices here.
struct Place
{
    QString view;
    /// The word comes first.
    QStringList path;
    QMap<QString, QString> options;

    static Place parse(const QString &text);
    QString toString() const;

    QString word() const { return path.value(0); }
    QString option(const QString &key, const QString &fallback = {}) const
    {
        return options.value(key, fallback);
    }
    /// The corpus or sub-corpus, for Scope::named().
    QString scope() const { return option("in"); }

    QString tab() const { return option(TabOption); }

    Place withPath(const QStringList &newPath) const;
    /// An empty value removes the option.
    Place withOption(const QString &key, const QString &value) const;

    bool operator==(const Place &) const = default;
};

} // namespace semascope
