#include "bookmarks.h"
#include "commands.h"
#include "currentauthor.h"
#include "input.h"
#include "labelfilter.h"
#include "reporthtml.h"
#include "reportsources.h"
#include "samplecommands.h"
#include "schemeediting.h"

namespace semascope {
namespace {

void nameAuthor(Invocation &call)
{
    if (!call.argument(0).trimmed().isEmpty())
        setCurrentAuthorName(call.argument(0));
    const LabelAuthor author = currentAuthor();
    Table{{"id", "name"}, {{author.id, author.name}}}.writeTo(call.output());
}

void listSchemes(Invocation &call)
{
    call.output().begin({"scheme", "type", "value", "key", "marks"});
    for (const LabelScheme &scheme : readSchemes(call.workspace())) {
        const QString type = scheme.toJson().value("type").toString();
        if (scheme.isScale()) {
            call.output().addRow(
                {scheme.name, type, QString("%1..%2").arg(scheme.least).arg(scheme.most), {}, {}});
            continue;
        }
        for (const LabelScheme::Category &category : scheme.categories)
            call.output().addRow(
                {scheme.name, type, category.name, category.key, Label::verdict({}, category.verdict).value});
    }
}

LabelScheme scaleOf(const Invocation &call)
{
    const QStringList ends = call.text("scale").split("..");
    bool hasLeast = false;
    bool hasMost = false;
    const LabelScheme scheme{call.argument(1),
                             LabelScheme::Type::Scale,
                             {},
                             ends.value(0).toInt(&hasLeast),
                             ends.value(1).toInt(&hasMost)};
    if (!hasLeast || !hasMost || ends.size() > 2 || !call.argumentsFrom(2).isEmpty())
        throw UsageError(Tr::tr("--scale takes two whole numbers, as in 1..5, and no categories."));
    return scheme;
}

LabelScheme categoriesOf(const Invocation &call)
{
    LabelScheme scheme{call.argument(1), call.isSet("several") ? LabelScheme::Type::SeveralCategories
                                                               : LabelScheme::Type::OneCategory};
    QStringList keys = call.text("keys").toUpper().split(',', Qt::SkipEmptyParts);
    const QStringList marks = call.text("marks").split(',');
    for (const QString &name : call.argumentsFrom(2)) {
        const qsizetype number = scheme.categories.size();
        const QString mark = marks.value(marks.size() == 1 ? 0 : number).trimmed();
        if (!mark.isEmpty() && toVerdict(mark) == Verdict::None)
            throw UsageError(Tr::tr("--marks takes right or wrong, not “%1”.").arg(mark));
        if (number == keys.size())
            keys << freeCategoryKey(keys);
        scheme.categories << LabelScheme::Category{name.simplified(), keys[number].trimmed(),
                                                   toVerdict(mark)};
    }
    return scheme;
}

void setScheme(Invocation &call)
{
    const LabelScheme scheme = call.isSet("scale") ? scaleOf(call) : categoriesOf(call);
    QList<LabelScheme> schemes = readSchemes(call.workspace());
    if (const auto same = std::ranges::find(schemes, scheme.name, &LabelScheme::name); same != schemes.end())
        *same = scheme;
    else
        schemes << scheme;
    writeSchemes(call.workspace(), schemes);
    listSchemes(call);
}

void removeScheme(Invocation &call)
{
    QList<LabelScheme> schemes = readSchemes(call.workspace());
    schemes.removeOne(requireScheme(call.workspace(), call.argument(1)));
    writeSchemes(call.workspace(), schemes);
}

void listBookmarks(Invocation &call)
{
    call.output().begin({"title", "place", "note"});
    for (const auto &[title, place, note] : Bookmarks::read(call.workspace()).list)
        call.output().addRow({title, place, note});
}

void addBookmark(Invocation &call)
{
    const QString place = call.argument(1);
    Bookmarks bookmarks = Bookmarks::read(call.workspace());
    bookmarks.add({call.isSet("title") ? call.text("title") : place, place, call.text("note")});
    bookmarks.areShownFirst = bookmarks.areShownFirst || call.isSet("open-first");
    bookmarks.write(call.workspace());
}

void removeBookmark(Invocation &call)
{
    const QString name = call.argument(1);
    Bookmarks bookmarks = Bookmarks::read(call.workspace());
    if (bookmarks.list.removeIf(
            [&](const Bookmark &each) { return each.title == name || each.place == name; }) == 0)
        throw Failure(Tr::tr("No bookmark has the title or place “%1”.").arg(name));
    bookmarks.write(call.workspace());
}

void listReport(Invocation &call)
{
    call.output().begin({"number", "type", "title", "place", "caption"});
    int number = 0;
    for (const ReportEntry &entry : ReportStore(call.workspace()).entries())
        call.output().addRow({++number, entry.typeName(), entry.title, entry.place, entry.caption});
}

void addSampleToReport(Invocation &call)
{
    const Sample sample = SampleStore(call.workspace()).read(call.argument(1));
    ReportEntry entry{.type = ReportEntry::Type::Sample,
                      .title = call.isSet("title") ? call.text("title") : sample.name,
                      .caption = call.text("caption"),
                      .place = sample.place,
                      .sources = sourcesOfPlace(call.workspace(), {})};
    if (call.isSet(LabelFilterOption)) {
        entry.type = ReportEntry::Type::Examples;
        entry.examples = markedCards(call, sample);
        if (entry.examples.isEmpty())
            throw Failure(Tr::tr("No item of the sample is marked so."));
    } else {
        entry.sample = sample.name;
    }
    ReportStore(call.workspace()).write(entry);
    listReport(call);
}

void removeFromReport(Invocation &call)
{
    ReportStore store(call.workspace());
    const QList<ReportEntry> entries = store.entries();
    const int number = call.argument(1).toInt();
    if (number < 1 || number > entries.size())
        throw Failure(
            Tr::tr("The report has no part “%1”; “report list” gives the numbers.").arg(call.argument(1)));
    store.remove(entries[number - 1].id);
}

void writeHtmlReport(Invocation &call)
{
    const QString path = call.argument(1);
    if (!fileSuffix(path).startsWith("htm"))
        throw UsageError(Tr::tr(
            "The file must end in .html. For a PDF, run: semascope WS --go \"review?tab=report\" --export FILE.pdf"));
    saveFile(
        path,
        reportHtml(call.workspace(), ReportStore(call.workspace()).entries(), call.text("title")).toUtf8());
}

} // namespace

QList<Command> reviewCommands()
{
    const QCommandLineOption title("title", Tr::tr("What to call it."), "TEXT");
    return sampleCommands() +
           QList<Command>{
               {"author",
                "[NAME]",
                Tr::tr("Shows or sets the name that your labels are saved under."),
                {},
                nameAuthor},
               {"scheme list",
                "WS",
                Tr::tr("Lists the schemes of categories and the scales."),
                {},
                listSchemes},
               {"scheme set",
                "WS NAME [CATEGORY...]",
                Tr::tr("Defines a scheme of categories, or a scale."),
                {{"scale", Tr::tr("The ends of a scale, as in 1..5."), "FROM..TO"},
                 {"several", Tr::tr("An item may have several of the categories.")},
                 {"keys", Tr::tr("The categories' keys, between commas; by default 1, 2, 3."), "KEYS"},
                 {"marks",
                  Tr::tr("The verdict that all the categories imply, or one for each between commas."),
                  "right|wrong"}},
                setScheme},
               {"scheme remove", "WS NAME", Tr::tr("Removes a scheme. Its labels stay."), {}, removeScheme},
               {"bookmark list", "WS", Tr::tr("Lists the bookmarks."), {}, listBookmarks},
               {"bookmark add",
                "WS PLACE",
                Tr::tr("Keeps a place, such as quantities/lion/mass."),
                {title,
                 {"note", Tr::tr("A note on it."), "TEXT"},
                 {"open-first", Tr::tr("Open the workspace on its bookmarks.")}},
                addBookmark},
               {"bookmark remove", "WS TITLE", Tr::tr("Removes a bookmark."), {}, removeBookmark},
               {"report list", "WS", Tr::tr("Lists what has been chosen for the report."), {}, listReport},
               {"report add",
                "WS SAMPLE",
                Tr::tr("Adds a sample's results to the report, or with --marked those items as examples."),
                {title, {"caption", Tr::tr("A paragraph about it."), "TEXT"}, labelFilterOption()},
                addSampleToReport},
               {"report remove",
                "WS NUMBER",
                Tr::tr("Takes a part out of the report."),
                {},
                removeFromReport},
               {"report write",
                "WS FILE",
                Tr::tr("Writes the report as one HTML file."),
                {title},
                writeHtmlReport}};
}

} // namespace semascope
