#pragma once

#include "description.h"
#include "measurement.h"

#include <QMap>
#include <QStringList>

namespace semascope::quantities {

/// Which words a measurement counts for.
enum class Window : std::uint8_t { Attached, Sentence, TenTokens, ThreeTokens };

/// Which observations make a distribution. The facets, from `attribute` to `stage`, are those of the thing
/// that a measurement is attached to, so the windows ignore them.
struct ObservationFilter
{
    enum class Stages : std::uint8_t { Grown, Young, All };

    /// An option of a place or of the command line. The first choice, if there are any, is the default.
    struct Option
    {
        QString key;
        QString title;
        /// Value and label.
        QList<std::pair<QString, QString>> choices;

        /// Of a value among the choices; 0 for none. Throws a Failure for any other.
        int indexOf(const QString &value) const;
    };

    /// For `attribute` and `part`: even those that the default leaves out.
    static constexpr auto Any = "any";
    /// For `attribute`: no amounts, even where there is nothing else.
    static constexpr auto Own = "own";

    static QList<Option> options();
    /// Throws a Failure for a value that is none of an option's choices.
    static ObservationFilter from(const QMap<QString, QString> &values);

    Window window = Window::Attached;
    std::string attribute;
    /// Empty for the whole.
    std::string part;
    std::optional<Sex> sex;
    Stages stages = Stages::Grown;
    std::optional<Qualifier> qualifier;
    /// Whether a sea lion counts as a lion.
    bool takesCompounds = false;
    /// Empty for the commonest.
    std::string currency;
    /// A word that the sentence must hold.
    QString companion;
    /// A precomputed table to read instead of the corpora.
    QString table;
    /// The text of a LabelFilter.
    QString marked;
};

std::size_t qHash(const ObservationFilter &filter, std::size_t seed = 0);

QString titleOf(Qualifier qualifier);
QString titleOf(Sex sex);

} // namespace semascope::quantities
