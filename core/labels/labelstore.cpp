#include "labelstore.h"

#include <QDateTime>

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
    database.run("INSERT OR REPLACE INTO label_authors VALUES (?, ?)", author.id, author.name);

    const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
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
    m_workspace.setSetting(RevisionKey, QString::number(revision() + 1));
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

qint64 LabelStore::revision()
{
    return m_workspace.setting(RevisionKey).toLongLong();
}

} // namespace semascope
