#pragma once

#include <QMap>
#include <QStringList>

namespace semascope {

constexpr auto LanguageCodePattern = "[a-z]{2,12}([-_][a-z]{2,12}){0,2}";

/// Something that its makers offer to all, and how to add it to a workspace.
struct PublicResource
{
    /// As in `downloads add WS ID`.
    QString id;
    /// What it is called in a workspace. Never translated, so that scripts work in every language.
    QString name;
    QString description;
    QString licence;
    QString credit;
    /// Of the file; of a list of files, if it ends in SHA256SUMS; or, where there is no kind, of a web page.
    QString address;
    /// Roughly; 0 if unknown.
    qint64 bytes = 0;
    /// Empty if unknown.
    QByteArray sha256;
    /// The importer's kind and options.
    QString kind;
    QMap<QString, QString> options;
    /// The code of the language, if it can be had in others too.
    QString language;
    /// Whether its host asks programs to say who is behind them, and the build has no answer.
    bool needsContact = false;

    bool isPage() const { return kind.isEmpty(); }
    bool isList() const { return address.endsWith("/SHA256SUMS"); }
    bool isChecksummed() const { return isList() || !sha256.isEmpty(); }
    /// The same from a mirror, or another edition. A file of another name has no known size or checksum.
    PublicResource from(const QString &otherAddress) const;
};

/// Those that come in many languages are given in \a language, a code such as "de", or else in their usual
/// one. Throws a Failure if it is no code. Nothing is asked of the network.
QList<PublicResource> publicResources(const QString &language = {});
/// Throws a Failure that lists the ids if \a id is none of them.
PublicResource publicResource(const QString &id, const QString &language = {});

} // namespace semascope
