#include "labelfileformat.h"

#include "linereader.h"
#include "table.h"
#include "translate.h"
#include "unicode.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace semascope::crowd {
namespace {

constexpr auto LabelFileFormat = "semascope-labels";
constexpr int LabelFileVersion = 1;
constexpr auto SettlerPrefix = "settled:";

QByteArray jsonLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<QJsonObject> nextObject(LineReader &lines)
{
    while (const std::optional<std::string_view> line = lines.next()) {
        if (trimmed(*line).empty())
            continue;
        const QJsonDocument json = QJsonDocument::fromJson(QByteArray(line->data(), qsizetype(line->size())));
        if (!json.isObject())
            throw lines.failure(
                Tr::tr("This line of the label file is damaged or cut short. Export the file again."));
        return json.object();
    }
    return std::nullopt;
}

AuthoredLabel labelOfJson(const QJsonObject &json)
{
    return {{LabelTarget::ofTerms(json["kind"].toString(), json["item"].toVariant().toStringList()),
             json["field"].toString(), json["value"].toString(), json["context"].toString()},
            {json["author"].toString(), json["name"].toString()},
            QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs)};
}

} // namespace

LabelBundle LabelBundle::of(Workspace &workspace, const QString &authorId)
{
    LabelBundle bundle{LabelStore(workspace).authoredLabels(), readSchemes(workspace)};
    bundle.labels.removeIf([&authorId](const AuthoredLabel &label) {
        return !authorId.isEmpty() && label.author.id != authorId &&
               label.author.id != asSettler({authorId}).id;
    });
    return bundle;
}

qint64 saveLabelFile(Workspace &workspace, const QString &path, const QString &authorId)
{
    const LabelBundle bundle = LabelBundle::of(workspace, authorId);
    if (bundle.labels.isEmpty())
        throw Failure(Tr::tr("There are no labels to export."));
    QJsonArray schemes;
    for (const LabelScheme &scheme : bundle.schemes)
        schemes << scheme.toJson();
    QByteArray bytes = jsonLine({{"format", LabelFileFormat},
                                 {"version", LabelFileVersion},
                                 {"labels", bundle.labels.size()},
                                 {"schemes", schemes}});
    for (const auto &[label, author, time] : bundle.labels) {
        bytes += jsonLine({{"kind", label.target.kind},
                           {"item", QJsonArray::fromStringList(label.target.terms())},
                           {"field", label.field},
                           {"value", label.value},
                           {"context", label.context},
                           {"author", author.id},
                           {"name", author.name},
                           {"time", time.toUTC().toString(Qt::ISODateWithMs)}});
    }
    saveFile(path, bytes);
    return bundle.labels.size();
}

bool isLabelFile(std::string_view head)
{
    constexpr std::size_t OpeningBytes = 60;
    return trimmed(head).starts_with('{') &&
           head.substr(0, OpeningBytes).find(LabelFileFormat) != std::string_view::npos;
}

LabelBundle readLabelFile(Input &input)
{
    input.decodeText();
    LineReader lines(input);
    const QJsonObject heading = nextObject(lines).value_or(QJsonObject());
    if (heading["version"].toInt() > LabelFileVersion)
        throw Failure::inFile(input.name(),
                              Tr::tr("This label file is from a newer Semascope. Please update Semascope."));

    LabelBundle bundle;
    for (const QJsonValueConstRef scheme : heading["schemes"].toArray())
        bundle.schemes << LabelScheme::fromJson(scheme.toObject());
    qint64 promised = heading["labels"].toInteger();
    while (const std::optional<QJsonObject> json = nextObject(lines)) {
        // Files may have been joined end to end.
        if (json->contains("format")) {
            promised += json->value("labels").toInteger();
            continue;
        }
        const AuthoredLabel label = labelOfJson(*json);
        if (!label.label.target.isValid() || label.label.field.isEmpty() || label.label.value.isEmpty() ||
            label.author.id.isEmpty() || !label.time.isValid())
            throw lines.failure(Tr::tr("A label needs a kind, a field, a value, an author and a time."));
        bundle.labels << label;
    }
    if (bundle.labels.size() < promised)
        throw Failure::inFile(input.name(),
                              Tr::tr("The file is cut short: it has %L1 of its %L2 labels. Export it again.")
                                  .arg(bundle.labels.size())
                                  .arg(promised));
    return bundle;
}

LabelAuthor asSettler(const LabelAuthor &author)
{
    return {SettlerPrefix + author.id, author.name};
}

bool isSettler(const LabelAuthor &author)
{
    return author.id.startsWith(SettlerPrefix);
}

} // namespace semascope::crowd
