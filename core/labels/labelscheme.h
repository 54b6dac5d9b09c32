#pragma once

#include "labelstore.h"

#include <QJsonObject>

namespace semascope {

/// A question of the user's own that any item can be asked: which category, or what number on a scale.
struct LabelScheme
{
    /// A label's field is one of these and the scheme's name, so it can be read without its scheme.
    static constexpr auto CategoryPrefix = "category:";
    static constexpr auto ScalePrefix = "scale:";
    /// Stands between the categories of one label.
    static constexpr auto Separator = "; ";
    /// Keys that label in other ways.
    static constexpr auto ReservedKeys = "RWUNS";

    enum class Type { OneCategory, SeveralCategories, Scale };

    struct Category
    {
        QString name;
        /// One letter or digit, or empty.
        QString key;
        /// Choosing the category also marks the item so, as a kind of error marks it wrong.
        Verdict verdict = Verdict::None;

        bool operator==(const Category &) const = default;
    };

    QString name;
    Type type = Type::OneCategory;
    QList<Category> categories;
    /// The ends of a scale, which takes whole numbers.
    int least = 1;
    int most = 5;

    bool isScale() const { return type == Type::Scale; }
    QString field() const { return (isScale() ? ScalePrefix : CategoryPrefix) + name; }
    /// What keys choose from: the categories, or the points of a scale if they are all single digits.
    QList<Category> choices() const;
    /// As in "unit, noun, other" or "1 to 5".
    QString describeChoices() const;

    /// Throws a Failure that says what is wrong with it.
    void check() const;
    /// What a user typed as the value to store: in the scheme's spelling and order. Throws a Failure if the
    /// scheme does not have it.
    QString checkedValue(const QString &typed) const;
    /// The labels that give an item a checked \a value, with the verdict that it implies.
    QList<Label> labelsFor(const LabelTarget &target, const QString &value, const QString &context) const;
    /// \a value with the category added, or removed if it was there.
    QString toggled(const QString &value, const QString &category) const;

    QJsonObject toJson() const;
    static LabelScheme fromJson(const QJsonObject &json);

    bool operator==(const LabelScheme &) const = default;
};

QList<LabelScheme> readSchemes(Workspace &workspace);
/// Each one, and that their names differ.
void checkSchemes(const QList<LabelScheme> &schemes);
/// Checks them and replaces all. Labels stay when their scheme goes.
void writeSchemes(Workspace &workspace, const QList<LabelScheme> &schemes);
/// Throws a Failure that lists the names there are.
LabelScheme requireScheme(Workspace &workspace, const QString &name);

/// Has the labels given under a scheme follow it to its new name, and its categories to theirs.
void renameInLabels(Workspace &workspace, const QString &field, const QString &newField,
                    const QMap<QString, QString> &newCategoryNames);

/// The name of the scheme that a field belongs to; empty for any other field.
QString schemeOfField(const QString &field);
QStringList categoriesIn(const QString &value);
/// For a table: a number for a scale, null for no label, and otherwise text.
QVariant labelCell(const ItemLabels &labels, const QString &field);
/// An item's categories and numbers in a line, as in "error: wrong noun · fluency: 4".
QString describeSchemeLabels(const ItemLabels &labels);

} // namespace semascope
