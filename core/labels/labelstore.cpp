#include "labelstore.h"

namespace semascope {
namespace {

constexpr auto RevisionKey = "labels/revision";

constexpr auto LabelSchema = R"(
    CREATE TABLE IF NOT EXISTS label_authors(id TEXT PRIMARY KEY, name TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS labels(
        sequence INTEGER PRIMARY KEY,
        kind TEXT NOT NULL, item TEXT NOT NULL, field TEXT NOT NULL, author TEXT NOT NULL,
        value TEXT NOT NULL, context TEXT NOT NULL, time TEXT NOT NULL,
        UNIQUE (kind, item, field, author));
)";

/// Of one width and in one zone, so that the order of the texts is that of the times.
QString timeText(const QDateTime &time)
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

/// An author who has not given a name yet keeps any that is known here.
void recordAuthor(Database &database, const LabelAuthor &author)
{
    database.run("INSERT INTO label_authors VALUES (?, ?) "
                 "ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE excluded.name <> ''",
                 author.id, author.name);
}

} // namespace

Label Label::verdict(const LabelTarget &target, Verdict verdict, const QString &context)
{
    const char *value = verdict == Verdict::Right ? "right" : "wrong";
    return {target, VerdictField, verdict == Verdict::None ? QString() : value, context};
}

Verdict toVerdict(const QString &value)
{
    if (value == "right")
        return Verdict::Right;
    return value == "wrong" ? Verdict::Wrong : Verdict::None;
}

QList<Label> LabelStore::set(const QList<Label> &labels, const LabelAuthor &author)
{
    Database &database = m_workspace.database();
    Transaction transaction(database);
    database.execute(LabelSchema);
    recordAuthor(database, author);

    const QString now = timeText(QDateTime::currentDateTimeUtc());
    Statement erase =
        database.prepare("DELETE FROM labels WHERE kind = ? AND item = ? AND field = ? AND author = ? "
                         "RETURNING value, context");
    Statement insert = database.prepare("INSERT INTO labels VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
    QList<Label> before;
    for (const Label &label : labels) {
        Label old{label.target, label.field};
        for (erase.bind(label.target.kind, label.target.item, label.field, author.id); erase.next();) {
            old.value = erase.text(0);
            old.context = erase.text(1);
        }
        before.prepend(old);
        if (!label.value.isEmpty())
            insert.run(label.target.kind, label.target.item, label.field, author.id, label.value,
                       label.context, now);
    }
    countChange();
    transaction.commit();
    return before;
}

QString LabelStore::value(const LabelTarget &target, const QString &field)
{
    Database &database = m_workspace.database();
    if (!database.hasTable("labels"))
        return {};
    Statement row = database.query(
        "SELECT value FROM labels WHERE kind = ? AND item = ? AND field = ? ORDER BY sequence DESC",
        target.kind, target.item, field);
    return row.next() ? row.text(0) : QString();
}

QList<Label> LabelStore::labels(const QString &kind, const QString &field)
{
    Database &database = m_workspace.database();
    QList<Label> found;
    if (!database.hasTable("labels"))
        return found;
    Statement row = database.query(
        "SELECT kind, item, field, value, context, max(sequence) AS latest FROM labels "
        "WHERE ? IN (kind, '') AND ? IN (field, '') GROUP BY kind, item, field ORDER BY latest",
        kind, field);
    while (row.next())
        found << Label{{row.text(0), row.text(1)}, row.text(2), row.text(3), row.text(4)};
    return found;
}

QHash<QString, Verdict> LabelStore::verdicts(const QString &kind)
{
    QHash<QString, Verdict> byItem;
    for (const Label &label : labels(kind, Label::VerdictField))
        byItem.insert(label.target.item, toVerdict(label.value));
    return byItem;
}

ItemLabels LabelStore::labelsOf(const LabelTarget &target, const QString &authorId)
{
    Database &database = m_workspace.database();
    ItemLabels found;
    if (!target.isValid() || !database.hasTable("labels"))
        return found;
    Statement row = database.query(
        "SELECT field, value FROM labels WHERE kind = ? AND item = ? AND ? IN (author, '') ORDER BY sequence",
        target.kind, target.item, authorId);
    while (row.next())
        found.insert(row.text(0), row.text(1));
    return found;
}

QList<LabelAuthor> LabelStore::authors()
{
    Database &database = m_workspace.database();
    QList<LabelAuthor> found;
    if (!database.hasTable("labels"))
        return found;
    Statement row = database.query(
        "SELECT id, name FROM label_authors WHERE id IN (SELECT author FROM labels) ORDER BY name, id");
    while (row.next())
        found << LabelAuthor{row.text(0), row.text(1)};
    return found;
}

QList<AuthoredLabel> LabelStore::authoredLabels(const QString &kind, const QString &field,
                                                const QString &authorId)
{
    Database &database = m_workspace.database();
    QList<AuthoredLabel> found;
    if (!database.hasTable("labels"))
        return found;
    Statement row =
        database.query("SELECT kind, item, field, value, context, author, name, time "
                       "FROM labels LEFT JOIN label_authors ON id = author "
                       "WHERE ? IN (kind, '') AND ? IN (field, '') AND ? IN (author, '') ORDER BY sequence",
                       kind, field, authorId);
    while (row.next())
        found << AuthoredLabel{{{row.text(0), row.text(1)}, row.text(2), row.text(3), row.text(4)},
                               {row.text(5), row.text(6)},
                               QDateTime::fromString(row.text(7), Qt::ISODateWithMs)};
    return found;
}

LabelMerge LabelStore::merge(const QList<AuthoredLabel> &labels)
{
    Database &database = m_workspace.database();
    Transaction transaction(database);
    database.execute(LabelSchema);
    Statement held = database.prepare(
        "SELECT value, time FROM labels WHERE kind = ? AND item = ? AND field = ? AND author = ?");
    Statement insert = database.prepare("INSERT OR REPLACE INTO labels VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");

    LabelMerge counts;
    LabelAuthor recorded;
    for (const auto &[label, author, time] : labels) {
        if (label.value.isEmpty())
            continue;
        if (author != std::exchange(recorded, author))
            recordAuthor(database, author);
        const QString given = timeText(time);
        std::optional<std::pair<QString, QString>> old;
        for (held.bind(label.target.kind, label.target.item, label.field, author.id); held.next();)
            old = {held.text(1), held.text(0)};
        const bool isLater = !old || *old < std::pair(given, label.value);
        if (isLater)
            insert.run(label.target.kind, label.target.item, label.field, author.id, label.value,
                       label.context, given);
        ++(!old ? counts.added : isLater && old->second != label.value ? counts.updated : counts.known);
    }
    sortByTime();
    countChange();
    transaction.commit();
    return counts;
}

/// Through negative numbers, since two rows must not share one on the way.
void LabelStore::sortByTime()
{
    m_workspace.database().execute(R"(
        UPDATE labels SET sequence = -sorted.place
            FROM (SELECT sequence AS old, row_number() OVER (ORDER BY time, author, sequence) AS place
                  FROM labels) AS sorted
            WHERE sequence = sorted.old AND sorted.old <> sorted.place;
        UPDATE labels SET sequence = -sequence WHERE sequence < 0;
    )");
}

void LabelStore::renameAuthor(const LabelAuthor &author)
{
    Database &database = m_workspace.database();
    if (!database.hasTable("labels"))
        return;
    Transaction transaction(database);
    recordAuthor(database, author);
    countChange();
    transaction.commit();
}

QList<AuthoredLabel> LabelStore::removeAuthor(const QString &authorId)
{
    Database &database = m_workspace.database();
    if (authorId.isEmpty() || !database.hasTable("labels"))
        return {};
    Transaction transaction(database);
    const QList<AuthoredLabel> removed = authoredLabels({}, {}, authorId);
    database.run("DELETE FROM labels WHERE author = ?", authorId);
    countChange();
    transaction.commit();
    return removed;
}

void LabelStore::rewrite(const QString &field, const QString &newField,
                         const std::function<QString(const QString &)> &rewritten)
{
    Database &database = m_workspace.database();
    if (!database.hasTable("labels"))
        return;
    Transaction transaction(database);
    QList<std::pair<qint64, QString>> values;
    for (Statement row = database.query("SELECT sequence, value FROM labels WHERE field = ?", field);
         row.next();)
        values.emplace_back(row.integer(0), rewritten(row.text(1)));
    // A label that the new field has already is not overwritten.
    Statement update =
        database.prepare("UPDATE OR IGNORE labels SET field = ?, value = ? WHERE sequence = ?");
    for (const auto &[sequence, value] : std::as_const(values))
        update.run(newField, value, sequence);
    countChange();
    transaction.commit();
}

void LabelStore::countChange()
{
    m_workspace.setSetting(RevisionKey, QString::number(revision() + 1));
}

qint64 LabelStore::revision()
{
    return m_workspace.setting(RevisionKey).toLongLong();
}

} // namespace semascope
