#include "itemcard.h"

#include <QJsonArray>

namespace semascope {

QString ItemCard::markedText() const
{
    QStringList parts;
    for (const Highlight &highlight : highlights) {
        if (highlight.role == Highlight::Role::Primary)
            parts << text.mid(highlight.begin, highlight.end - highlight.begin);
    }
    return parts.join(" … ");
}

QString ItemCard::context() const
{
    return claim.isEmpty() ? text : text + '\n' + claim;
}

QList<std::pair<QString, std::optional<Highlight::Role>>> ItemCard::stretches() const
{
    std::vector<std::optional<Highlight::Role>> roles(std::size_t(text.size()));
    for (const Highlight &highlight : highlights) {
        for (int at = std::max(0, highlight.begin); at < std::min(highlight.end, int(text.size())); ++at) {
            if (roles[at] != Highlight::Role::Primary)
                roles[at] = highlight.role;
        }
    }
    QList<std::pair<QString, std::optional<Highlight::Role>>> found;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (found.isEmpty() || found.last().second != roles[at])
            found.emplace_back(QString(), roles[at]);
        found.last().first += text[at];
    }
    return found;
}

QJsonObject ItemCard::toJson() const
{
    QJsonArray marks;
    for (const Highlight &highlight : highlights)
        marks << QJsonArray{highlight.begin, highlight.end, int(highlight.role)};
    return {
        {"kind", target.kind}, {"item", target.item}, {"text", text},
        {"highlights", marks}, {"source", source},    {"remark", remark},
        {"claim", claim},      {"link", link},        {"picture", QString::fromLatin1(picture.toBase64())}};
}

ItemCard ItemCard::fromJson(const QJsonObject &json)
{
    ItemCard card{.target = {json["kind"].toString(), json["item"].toString()},
                  .text = json["text"].toString(),
                  .source = json["source"].toString(),
                  .remark = json["remark"].toString(),
                  .claim = json["claim"].toString(),
                  .picture = QByteArray::fromBase64(json["picture"].toString().toLatin1()),
                  .link = json["link"].toString()};
    for (const QJsonValueConstRef entry : json["highlights"].toArray()) {
        const QJsonArray mark = entry.toArray();
        const Highlight highlight{mark.at(0).toInt(), mark.at(1).toInt(),
                                  mark.at(2).toInt() == 0 ? Highlight::Role::Primary
                                                          : Highlight::Role::Secondary};
        if (0 <= highlight.begin && highlight.begin < highlight.end && highlight.end <= card.text.size())
            card.highlights << highlight;
    }
    return card;
}

} // namespace semascope
