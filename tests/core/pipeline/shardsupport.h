#pragma once

#include "analyses.h"
#include "findings.h"
#include "merging.h"
#include "secondpass.h"
#include "testsupport.h"
#include "toyprose.h"
#include "workspacereport.h"

#include <random>

namespace semascope::test {

/// Files by name, each of one document. Some documents are longer than a block, some repeat an earlier one,
/// and some bring their own tokens. What a measurement describes depends on the title and the sentences
/// before.
inline QMap<QString, QByteArray> animalArticles(std::mt19937 &random)
{
    const auto oneOf = [&random](const QStringList &all) { return all[qsizetype(random() % all.size())]; };
    const QStringList animals{"otter", "heron", "badger", "lynx", "toad", "hare"};
    const QStringList sentences{
        "It weighs %2 kg.",
        "Cubs are born blind. They weigh %2 g.",
        "The %1 is %2 cm long.",
        "Animals such as the %1 live near lake %2.",
        "The %1 crossed the river again, too.\n",
        "A warden of reserve R%2 wrote a long and rather dull letter about the weather of that year.",
        "Nobody in the village had much to say about any of it, and so the Übersee ferry left on time."};
    QMap<QString, QByteArray> files;
    for (int number = 10; number < 34; ++number) {
        QString text;
        for (auto left = number == 20 ? 750 : 1 + random() % 60; left > 0; --left)
            text += oneOf(sentences)
                        .replace("%1", oneOf(animals))
                        .replace("%2", QString::number(1 + random() % 99)) +
                    ' ';
        if (number % 8 == 7)
            files.insert(
                QString("%1.conllu").arg(number),
                "# sent_id = s" + QByteArray::number(number) +
                    "\n1-2\tim\t_\t_\t_\t_\t_\t_\t_\t_\n1\tin\tin\tADP\t_\t_\t3\tcase\t_\t_\n"
                    "2\tdem\tder\tDET\t_\tCase=Dat\t3\tdet\t_\t_\n3\tSee\tSee\tNOUN\t_\t_\t0\troot\t_\t_\n\n");
        else
            files.insert(QString("%1.jsonl").arg(number),
                         number == 30 ? files.first() : documentLine(oneOf(animals), text));
    }
    return files;
}

/// All that is stored of a workspace's first resource, a corpus or excerpts, a line to an item. It leaves out
/// only the numbers of lemmas and tags, and how the measurements are batched.
inline QStringList contentsOfCorpus(Workspace &workspace)
{
    const Resource resource = workspace.resources().first();
    QStringList lines{resource.name, resource.kind, QString::number(resource.items), describeState(resource),
                      QString::number(resource.settings["tokens"].toInteger())};
    const auto addLine = [&lines](const auto &...values) {
        QDebug line(&lines.emplace_back());
        (line << ... << values);
    };
    const auto addRows = [&](const QString &table, const QString &condition = "1") {
        const std::string name = table.toStdString();
        const qint64 columns =
            workspace.database().integer("SELECT count(*) FROM pragma_table_info(?)", name);
        if (columns == 0)
            return;
        const QString query =
            QString("SELECT * FROM %1 WHERE resource = ? AND %2 ORDER BY 2, 3, 4").arg(table, condition);
        for (Statement row = workspace.database().query(query.toStdString(), resource.id); row.next();) {
            lines << table;
            for (int column = 1; column < columns; ++column)
                lines.last() += ' ' + QByteArrayView(row.bytes(column)).toByteArray().toPercentEncoding();
        }
    };
    for (const char *table :
         {"corpus_documents", "corpus_postings", "hypernym_matches", "trigger_occurrences", "pair_counts"})
        addRows(table);
    addRows("blobs",
            "name NOT GLOB 'lexicon.[4-9]' AND name NOT GLOB 'column.[4-9]' AND name <> 'keys.ofLemma'");

    Corpus corpus(workspace, resource.id);
    for (Position position = 0; position < corpus.size(); position = corpus.sentenceSpan(position).end) {
        std::string tags;
        for (const Word &word : corpus.sentenceAt(position).words)
            tags += word.lemma + word.upos + word.xpos + word.features + word.relation +
                    word.firstLevelRelation + ' ';
        lines << QString::fromStdString(tags);
    }
    for (const auto tier : {quantities::Tier::Attached, quantities::Tier::Windows}) {
        const auto findings = quantities::Findings::load(workspace.database(), resource.id, tier);
        for (const quantities::Mention &mention : findings.mentions) {
            const quantities::MeasurementRecord &record = findings.records[mention.record];
            addLine("measurement", std::string(findings.names[mention.term]).c_str(), mention.distance,
                    mention.flags, record.position, record.document, record.low, quint64(record.fingerprint),
                    int(record.stage));
        }
    }
    return lines;
}

/// Makes small workspaces in a folder of its own, and merges them.
struct MergeBench
{
    enum class Passes { First, Both };

    QString path(const QString &name) const { return scratch.path(name + ".semascope"); }

    Workspace open(const QString &name) const
    {
        return Workspace(QFileInfo::exists(path(name)) ? WorkspaceFile::at(path(name))
                                                       : WorkspaceFile::create(path(name)));
    }

    /// Adds the files, as a folder if \a request names the resource.
    Resource add(const QString &name, const QMap<QString, QByteArray> &files, ImportRequest request = {},
                 Passes passes = Passes::Both)
    {
        const QString folder = QString("%1-%2").arg(name).arg(++folders);
        for (const auto &[file, contents] : files.asKeyValueRange())
            request.path = scratch.write(folder + '/' + file, contents);
        if (!request.name.isEmpty())
            request.path = scratch.path(folder);
        Workspace workspace = open(name);
        const Resource added = detectImporter(request.path).add(workspace, request, progress).resource;
        if (added.kind == CorpusKind && passes == Passes::Both)
            runSecondPass(workspace, {added}, progress);
        return added;
    }

    /// Returns the notes.
    QString merge(const QString &name, const QStringList &inputs)
    {
        QStringList paths;
        for (const QString &input : inputs)
            paths << path(input);
        const QStringList notes = mergeWorkspaces(paths, path(name), progress).notes;
        Workspace merged = open(name);
        checkWorkspace(merged, progress);
        return notes.join('\n');
    }

    QStringList contents(const QString &name) const
    {
        Workspace workspace = open(name);
        return contentsOfCorpus(workspace);
    }

    /// Each resource as "name: items".
    QStringList listing(const QString &name) const
    {
        QStringList lines;
        for (const Resource &resource : open(name).resources())
            lines << QString("%1: %2").arg(resource.name).arg(resource.items);
        return lines;
    }

    Scratch scratch;
    Progress progress;
    int folders = 0;
};

} // namespace semascope::test
