#include "catalogue.h"

#include "doqstore.h"
#include "download.h"
#include "formats.h"
#include "hypernymimporter.h"
#include "pairsimporter.h"
#include "secondpass.h"
#include "translate.h"
#include "vectorstore.h"

#include <QDate>
#include <QRegularExpression>

namespace semascope {
namespace {

constexpr qint64 Megabyte = 1'000'000;

QList<PublicResource> wikipedias(const QString &chosenLanguage)
{
    const auto wikipedia = [](PublicResource resource, const QString &language) {
        resource.licence = "CC BY-SA 4.0, GFDL";
        resource.credit = "Wikipedia contributors";
        resource.kind = CorpusKind;
        resource.needsContact = projectHomepage().isEmpty();
        if (language != "en" && language != "simple")
            resource.options[NoParseOption] = "yes";
        return resource;
    };
    const QString language = chosenLanguage.isEmpty() ? "simple" : chosenLanguage;
    const QString wiki = QString(language).replace('-', '_') + "wiki";
    // This month's export may still be under way.
    const QString month = QDate::currentDate().addMonths(-1).toString("yyyy-MM-01");
    return {
        wikipedia(
            {.id = "simplewiki",
             .name = "Simple English Wikipedia",
             .description = Tr::tr("All its articles as a corpus: plain English about everyday things, rich "
                                   "in measurements and is-a patterns."),
             .address =
                 "https://dumps.wikimedia.org/simplewiki/latest/simplewiki-latest-pages-articles.xml.bz2",
             .bytes = 250 * Megabyte},
            "simple"),
        wikipedia(
            {.id = "wikipedia",
             .name = "Wikipedia export (" + language + ')',
             .description = Tr::tr("Last month’s export of any Wikipedia, in the form that is replacing the "
                                   "older dumps. The large ones take tens of gigabytes, and the English one "
                                   "is more than a corpus may hold. Only English is parsed unasked."),
             .address =
                 QString(
                     "https://dumps.wikimedia.org/other/mediawiki_content_current/%1/%2/xml/bzip2/SHA256SUMS")
                     .arg(wiki, month),
             .language = language},
            language)};
}

QList<PublicResource> treebanks()
{
    const auto treebank = [](const QString &title, const QString &file, qint64 bytes, const QString &licence,
                             const QString &description) {
        return PublicResource{
            .id = "ud-" + file.section("-ud", 0, 0).replace('_', '-'),
            .name = "UD " + title,
            .description = description,
            .licence = licence,
            .credit = "Universal Dependencies 2.18, " + title,
            .address =
                QString("https://raw.githubusercontent.com/UniversalDependencies/UD_%1/r2.18/%2.conllu")
                    .arg(title, file),
            .bytes = bytes,
            .kind = CorpusKind};
    };
    const QString parallel =
        Tr::tr("A thousand sentences of news and Wikipedia with their trees. They are the same "
               "in every language of this set.");
    return {treebank("English-PUD", "en_pud-ud-test", 1'386'858, "CC BY-SA 3.0", parallel),
            treebank("German-PUD", "de_pud-ud-test", 1'700'000, "CC BY-SA 3.0", parallel),
            treebank("Italian-PUD", "it_pud-ud-test", 1'700'000, "CC BY-SA 3.0", parallel),
            treebank("English-EWT", "en_ewt-ud-dev", 1'800'000, "CC BY-SA 4.0",
                     Tr::tr("The development part of a treebank of blogs, mail and reviews.")),
            treebank("English-GUM", "en_gum-ud-dev", 0, "CC BY-NC-SA 4.0",
                     Tr::tr("The development part of a treebank of many spoken and written genres. Not for "
                            "commercial use.")),
            {.id = "ud",
             .name = "Universal Dependencies 2.19",
             .description =
                 Tr::tr("All 402 treebanks. Download them from the page, and add the folder of the one "
                        "that you want."),
             .licence = Tr::tr("Each has its own"),
             .credit = "Universal Dependencies",
             .address = "http://hdl.handle.net/11234/1-6316"}};
}

QList<PublicResource> taxonomies()
{
    const QString princeton = Tr::tr("The nouns as a gold taxonomy, to compare with what the texts say.");
    return {
        {.id = "hearst",
         .name = "Hearst counts",
         .description =
             Tr::tr("431,684 is-a pairs, with how often patterns found each in Wikipedia and Gigaword. "
                    "The data has no licence of its own; that of its repository forbids commercial use."),
         .licence = "CC BY-NC 4.0",
         .credit = "Roller, Kiela and Nickel 2018, hypernymysuite",
         .address =
             "https://raw.githubusercontent.com/facebookresearch/hypernymysuite/main/hearst_counts.txt.gz",
         .bytes = 4'073'094,
         .sha256 = "b94b2bbae5e5d0a3441cc31a7475c16cb5f7d6fb81eb315ee11a348e663e77f9",
         .kind = taxonomy::HypernymsKind},
        {.id = "wordnet-3.0",
         .name = "WordNet 3.0",
         .description = princeton,
         .licence = Tr::tr("WordNet licence"),
         .credit = "Copyright 2006 by Princeton University",
         .address = "https://wordnetcode.princeton.edu/3.0/WNdb-3.0.tar.gz",
         .bytes = 10'518'425,
         .kind = taxonomy::HypernymsKind},
        {.id = "wordnet-3.1",
         .name = "WordNet 3.1",
         .description = princeton,
         .licence = Tr::tr("WordNet licence"),
         .credit = "Copyright 2011 by Princeton University",
         .address = "https://wordnetcode.princeton.edu/wn3.1.dict.tar.gz",
         .sha256 = "3f7d8be8ef6ecc7167d39b10d66954ec734280b5bdcd57f7d9eafe429d11c22a",
         .kind = taxonomy::HypernymsKind},
        {.id = "open-wordnet",
         .name = "Open English WordNet 2025",
         .description = Tr::tr("WordNet as it is kept up today, without proper nouns, as a gold taxonomy."),
         .licence = "CC BY 4.0",
         .credit = "The Open English WordNet community and Princeton University",
         .address = "https://en-word.net/static/english-wordnet-2025.zip",
         .kind = taxonomy::HypernymsKind}};
}

QList<PublicResource> quantityTables()
{
    const QString licence = Tr::tr("Free for any purpose");
    const QString credit = "Google; Elazar and others 2019";
    return {{.id = "doq-nouns",
             .name = "DoQ nouns",
             .description =
                 Tr::tr("Distributions over Quantities: how large, heavy, fast or dear the web says that "
                        "things are. It comes without sentences, and its units are assumed."),
             .licence = licence,
             .credit = credit,
             .address =
                 "https://storage.googleapis.com/measures-grounding/DoQ/raw/nouns/noun_obj_quantization.csv",
             .bytes = 7000 * Megabyte,
             .kind = quantities::DoqKind},
            {.id = "doq",
             .name = "DoQ",
             .description =
                 Tr::tr("The other tables of Distributions over Quantities. Download one from the page, "
                        "and add it."),
             .licence = licence,
             .credit = credit,
             .address = "https://console.cloud.google.com/storage/browser/measures-grounding/"}};
}

QList<PublicResource> wordVectors(const QString &chosenLanguage)
{
    const QMap<QString, QString> commonest{{"limit", "200000"}};
    const auto fastText = [&](const QString &set, const QString &file, const QString &usualLanguage,
                              const QString &description) {
        const QString language = chosenLanguage.isEmpty() ? usualLanguage : chosenLanguage;
        return PublicResource{
            .id = "fasttext-" + set,
            .name = QString("fastText %1 (%2)").arg(set, language),
            .description = description,
            .licence = "CC BY-SA 3.0",
            .credit = "fastText, Facebook AI Research",
            .address =
                QString("https://dl.fbaipublicfiles.com/fasttext/vectors-%1/%2").arg(set, file.arg(language)),
            .bytes = set == "wiki" && language == "en" ? 6200 * Megabyte : 0,
            .kind = VectorsKind,
            .options = commonest,
            .language = language};
    };
    const QString glove = "Stanford NLP Group, GloVe";
    return {
        fastText(
            "wiki", "wiki.%1.vec", "simple",
            Tr::tr(
                "Word vectors from Wikipedia in 294 languages; “simple” is Simple English. Large languages "
                "take gigabytes. At most the 200,000 commonest words are added.")),
        fastText("crawl", "cc.%1.300.vec.gz", "en",
                 Tr::tr("Word vectors from the web in 157 languages. Expect a gigabyte or more. The 200,000 "
                        "commonest words are added.")),
        fastText(
            "aligned", "wiki.%1.align.vec", "en",
            Tr::tr("Word vectors in one space for 44 languages. Large languages take gigabytes. At most the "
                   "200,000 commonest words are added.")),
        {.id = "glove-6b",
         .name = "GloVe 6B",
         .description =
             Tr::tr("400,000 English words in lower case. The vectors of 300 dimensions are added."),
         .licence = "PDDL",
         .credit = glove,
         .address = "https://huggingface.co/stanfordnlp/glove/resolve/main/glove.6B.zip",
         .bytes = 822 * Megabyte,
         .kind = VectorsKind,
         .options = {{"part", "glove.6B.300d.txt"}}},
        {.id = "glove-2024",
         .name = "GloVe 2024",
         .description = Tr::tr("1.2 million English words in 50 dimensions, from Wikipedia and Gigaword."),
         .licence = "PDDL",
         .credit = glove,
         .address = "https://nlp.stanford.edu/data/wordvecs/glove.2024.wikigiga.50d.zip",
         .bytes = 290 * Megabyte,
         .kind = VectorsKind}};
}

QList<PublicResource> wordPairs(const QString &chosenLanguage)
{
    const QString language = chosenLanguage.isEmpty() ? "de" : chosenLanguage;
    const auto dictionary = [&](const QString &part, const QString &range, const QString &description) {
        return PublicResource{.id = part.isEmpty() ? "muse" : "muse-" + part,
                              .name = QString("MUSE en-%1 %2").arg(language, part).trimmed(),
                              .description = description,
                              .licence = "CC BY-NC 4.0",
                              .credit = "Conneau and others 2018, MUSE",
                              .address =
                                  QString("https://dl.fbaipublicfiles.com/arrival/dictionaries/en-%1%2.txt")
                                      .arg(language, range),
                              .kind = mapping::PairsKind,
                              .language = language};
    };
    return {
        dictionary({}, {}, Tr::tr("Up to 100,000 English words with a translation. Not for commercial use.")),
        dictionary(
            "train", ".0-5000",
            Tr::tr("The translations of 5,000 English words, to train a mapping. Not for commercial use.")),
        dictionary(
            "test", ".5000-6500",
            Tr::tr("The translations of 1,500 other words, to test a mapping. Not for commercial use."))};
}

PublicResource websters()
{
    return {.id = "gcide",
            .name = "GCIDE 0.54",
            .description =
                Tr::tr("The definitions and quotations of Webster’s dictionary of 1913, with later "
                       "additions, as a corpus."),
            .licence = "GPL",
            .credit = "The GNU Collaborative International Dictionary of English",
            .address = "https://ftp.gnu.org/gnu/gcide/gcide-0.54.tar.xz",
            .bytes = 14'803'080,
            .sha256 = "22416f6f36175b160dc388b7547512514d464473cf7d7c898d738efb26c51d42",
            .kind = CorpusKind,
            .options = {{option::Format, "cide"}}};
}

PublicResource stamps()
{
    return {
        .id = "tuxpaint",
        .name = "Tux Paint stamps",
        .description = Tr::tr("Pictures of everyday things, labelled by their file names. To turn them into "
                              "vectors, ResNet-50 is downloaded from huggingface.co as well (about 100 MB)."),
        .licence = "GPL-2.0-or-later",
        .credit = "Bill Kendrick and the Tux Paint contributors",
        .address =
            "https://sourceforge.net/projects/tuxpaint/files/tuxpaint-stamps/2024-01-29/tuxpaint-stamps-2024.01.29.tar.gz",
        .bytes = 160 * Megabyte,
        .sha256 = "1b0271f6da9a5fb23adb7b494183b9de289a02966d62c4cb430da9b4120594a9",
        .kind = PicturesKind,
        .options = {{"label-from", "file"}}};
}

} // namespace

PublicResource PublicResource::from(const QString &otherAddress) const
{
    PublicResource other = *this;
    other.address = otherAddress;
    if (QUrl(otherAddress).fileName() != QUrl(address).fileName()) {
        other.bytes = 0;
        other.sha256.clear();
    }
    other.needsContact = needsContact && QUrl(otherAddress).host() == QUrl(address).host();
    return other;
}

QList<PublicResource> publicResources(const QString &language)
{
    static const QRegularExpression code(QRegularExpression::anchoredPattern(QString(LanguageCodePattern)));
    if (!language.isEmpty() && !language.contains(code))
        throw Failure(Tr::tr("“%1” is not the code of a language, such as de or ja.").arg(language));
    return wikipedias(language) + QList{websters()} + treebanks() + taxonomies() + quantityTables() +
           wordVectors(language) + wordPairs(language) + QList{stamps()};
}

PublicResource publicResource(const QString &id, const QString &language)
{
    QStringList ids;
    for (const PublicResource &resource : publicResources(language)) {
        if (resource.id == id)
            return resource;
        ids << resource.id;
    }
    throw Failure(Tr::tr("There is no public resource “%1”. There are: %2.").arg(id, ids.join(", ")));
}

} // namespace semascope
