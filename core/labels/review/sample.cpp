#include "sample.h"

#include "placetext.h"
#include "translate.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace semascope {

qint64 Sample::population() const
{
    return std::accumulate(strata.begin(), strata.end(), qint64(0));
}

QString Sample::describeDesign() const
{
    const QString pattern = design.stratifiedBy.isEmpty() ? Tr::tr("%1 of %2, at random, seed %3")
                            : design.allocation == SampleDesign::Allocation::Equal
                                ? Tr::tr("%1 of %2, stratified by %4 in equal numbers, seed %3")
                                : Tr::tr("%1 of %2, stratified by %4 in proportion, seed %3");
    const QLocale locale;
    const QString counted = pattern.arg(locale.toString(items.size()), locale.toString(population()),
                                        QString::number(design.seed));
    return design.stratifiedBy.isEmpty() ? counted : counted.arg(design.stratifiedBy);
}

QJsonObject Sample::toJson() const
{
    QJsonObject sizes;
    for (const auto &[stratum, count] : strata.asKeyValueRange())
        sizes[stratum] = count;
    QJsonArray cards;
    for (const Item &item : items) {
        QJsonObject card = item.card.toJson();
        card["stratum"] = item.stratum;
        cards << card;
    }
    return {{"name", name},
            {"place", place},
            {"description", description},
            {"size", design.size},
            {"seed", qint64(design.seed)},
            {"stratifiedBy", design.stratifiedBy},
            {"equal", design.allocation == SampleDesign::Allocation::Equal},
            {"strata", sizes},
            {"blind", isBlind},
            {"items", cards}};
}

Sample Sample::fromJson(const QJsonObject &json)
{
    using enum SampleDesign::Allocation;
    Sample sample{.name = json["name"].toString(),
                  .place = json["place"].toString(),
                  .description = json["description"].toString(),
                  .design = {json["size"].toInt(), quint32(json["seed"].toInteger()),
                             json["stratifiedBy"].toString(), json["equal"].toBool() ? Equal : Proportional},
                  .isBlind = json["blind"].toBool()};
    QMap<QString, qint64> drawn;
    for (const QJsonValueConstRef entry : json["items"].toArray()) {
        const QJsonObject card = entry.toObject();
        sample.items << Item{ItemCard::fromJson(card), card["stratum"].toString()};
        ++drawn[sample.items.last().stratum];
    }
    // Whatever the file says, a stratum is no smaller than what was drawn from it, and the sum cannot
    // overflow.
    constexpr qint64 LargestStratum = qint64(1) << 40;
    const QJsonObject sizes = json["strata"].toObject();
    for (const QString &stratum : sizes.keys() + drawn.keys())
        sample.strata[stratum] = std::clamp(sizes[stratum].toInteger(), drawn.value(stratum), LargestStratum);
    return sample;
}

QStringList SampleStore::names()
{
    QStringList found;
    if (!m_workspace.database().hasTable("samples"))
        return found;
    for (Statement row = m_workspace.database().query("SELECT name FROM samples ORDER BY id"); row.next();)
        found << row.text(0);
    return found;
}

Sample SampleStore::read(const QString &name)
{
    if (const QStringList all = names(); !all.contains(name))
        throw Failure(
            all.isEmpty()
                ? Tr::tr("There is no sample called “%1”.").arg(name)
                : Tr::tr("There is no sample called “%1”. There are: %2.").arg(name, all.join(", ")));
    Statement row = m_workspace.database().query("SELECT content FROM samples WHERE name = ?", name);
    Sample sample = Sample::fromJson(
        row.next() ? QJsonDocument::fromJson(QByteArrayView(row.bytes(0)).toByteArray()).object()
                   : QJsonObject());
    sample.name = name;
    return sample;
}

void SampleStore::write(const Sample &sample)
{
    if (sample.name.trimmed().isEmpty())
        throw Failure(Tr::tr("A sample needs a name."));
    const QByteArray content = QJsonDocument(sample.toJson()).toJson(QJsonDocument::Compact);
    Database &database = m_workspace.database();
    Transaction transaction(database);
    database.execute("CREATE TABLE IF NOT EXISTS samples("
                     "id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, content TEXT NOT NULL)");
    database.run(
        "INSERT INTO samples VALUES (NULL, ?, ?) ON CONFLICT (name) DO UPDATE SET content = excluded.content",
        sample.name, std::string_view(content));
    transaction.commit();
}

void SampleStore::remove(const QString &name)
{
    if (m_workspace.database().hasTable("samples"))
        m_workspace.database().run("DELETE FROM samples WHERE name = ?", name);
}

QString SampleStore::freeName(const QString &wanted)
{
    const QStringList taken = names();
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

QString placeOfSample(const QString &name)
{
    return "review?sample=" + escapedForPlace(name);
}

} // namespace semascope
