#pragma once

#include "itemcard.h"
#include "workspace.h"

#include <functional>

namespace semascope {

constexpr int LargestSample = 10'000;

/// How to draw. The same design on the same items gives the same sample on every system.
struct SampleDesign
{
    enum class Allocation { Proportional, Equal };

    int size = 50;
    quint32 seed = 1;
    /// What the strata are, such as "corpus"; empty for a simple random sample.
    QString stratifiedBy;
    Allocation allocation = Allocation::Proportional;
};

/// Items drawn for review. It holds their cards, so it can be shown and labelled in any workspace. Their
/// labels are in the LabelStore, like any others.
struct Sample
{
    struct Item
    {
        ItemCard card;
        QString stratum;
    };

    /// Unique within a workspace.
    QString name;
    /// Where it was drawn, and what that showed.
    QString place;
    QString description;
    SampleDesign design;
    /// How many items there were to draw from in each stratum; a simple sample has one, without a name.
    QMap<QString, qint64> strata;
    /// Whether the reviewer is kept from scores, sources, strata and other people's labels.
    bool isBlind = false;
    /// In a random order, so that any first part of them is a sample too.
    QList<Item> items;

    qint64 population() const;
    /// As in "50 of 1,204, at random, seed 1".
    QString describeDesign() const;

    /// With its items.
    QJsonObject toJson() const;
    static Sample fromJson(const QJsonObject &json);
};

/// What a sample is drawn from.
struct Population
{
    qint64 count = 0;
    std::function<ItemCard(qint64 index)> cardAt;
    /// Asked of every item, and only for a stratified sample.
    std::function<QString(qint64 index)> stratumAt;
};

/// Draws without replacement, or takes all where there are too few. It leaves the sample to be named.
Sample drawSample(const Population &population, const SampleDesign &design, Progress &progress);

class SampleStore
{
public:
    explicit SampleStore(Workspace &workspace) : m_workspace(workspace) {}

    /// Oldest first.
    QStringList names();
    /// Throws a Failure that lists the names there are.
    Sample read(const QString &name);
    /// Replaces any sample of that name.
    void write(const Sample &sample);
    /// The labels of its items stay.
    void remove(const QString &name);
    /// \a wanted, numbered if it is taken.
    QString freeName(const QString &wanted);

private:
    Workspace &m_workspace;
};

/// The place at which the window steps through a sample, for a bookmark.
QString placeOfSample(const QString &name);

} // namespace semascope
