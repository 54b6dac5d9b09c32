#pragma once

#include "corpusreader.h"
#include "testsupport.h"

namespace semascope::test {

using Options = QMap<QString, QString>;

/// Everything that readCorpus() makes of a path.
struct Reading
{
    explicit Reading(const QString &path, const Options &options = {})
    {
        ReadContext context{options,
                            [this](Document &&document) { documents.push_back(std::move(document)); }};
        readCorpus(path, context, [this](const Input &, const CorpusFormat &found) { format = found.name; });
        skipped = context.skipped;
    }

    Reading(const QString &name, const QByteArray &contents, const Options &options = {})
        : Reading(Scratch().write(name, contents), options)
    {
    }

    /// Each document as "title: text", with a bar after each of the user's own sentences.
    QStringList summary() const
    {
        QStringList lines;
        for (const Document &document : documents) {
            std::string text = document.text;
            for (const Sentence &sentence : document.sentences)
                text += sentence.text + '|';
            lines << document.title + ": " + QString::fromStdString(text).trimmed();
        }
        return lines;
    }

    std::vector<Document> documents;
    SkippedRows skipped;
    QString format;
};

} // namespace semascope::test
