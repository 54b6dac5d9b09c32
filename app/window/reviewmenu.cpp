#include "reviewmenu.h"

#include "bookmarking.h"
#include "copying.h"
#include "currentauthor.h"
#include "evidencepanel.h"
#include "formdialog.h"
#include "labelfilter.h"
#include "mainwindow.h"
#include "sampledialog.h"
#include "schemedialog.h"
#include "storedplace.h"

#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTimer>

namespace semascope {

ReviewMenu::ReviewMenu(MainWindow &window, QMenu &menu)
    : QObject(&window), m_window(window), m_loader(window.session())
{
    Session &session = window.session();
    menu.addAction(tr("&Draw a Sample…"), QKeySequence(tr("Ctrl+R")), this, &ReviewMenu::drawSample)
        ->setObjectName("drawSample");
    menu.addAction(tr("Label &Schemes…"), this, &ReviewMenu::editSchemes)->setObjectName("editSchemes");
    menu.addAction(tr("Your &Name…"), this, &ReviewMenu::askForName);
    menu.addSeparator();
    menu.addAction(tr("&Bookmark This Place…"), QKeySequence(tr("Ctrl+B")), this, [this, &session] {
        const Place place = m_window.history().current();
        review::askForBookmark(session, {review::titleOfPlace(place), place.toString()}, &m_window);
    });
    QMenu *bookmarks = menu.addMenu(tr("&Go to a Bookmark"));
    connect(bookmarks, &QMenu::aboutToShow, this, [this, bookmarks] { listBookmarks(*bookmarks); });
    menu.addSeparator();
    fillReportMenu(*menu.addMenu(tr("&Add to the Report")));
    menu.addAction(tr("&Write the Report…"), this, &ReviewMenu::writeReport);
    menu.addAction(tr("&Copy the Table as LaTeX"), this, &ReviewMenu::copyTable)->setObjectName("copyLatex");

    const auto updateEnabled = [this, &menu] {
        for (QAction *action : menu.actions())
            action->setEnabled(m_window.currentView() != nullptr);
    };
    updateEnabled();
    connect(&window, &MainWindow::placeChanged, this, updateEnabled);
    connect(&session, &Session::schemeEditorRequested, this, &ReviewMenu::editSchemes);
    connect(&session, &Session::labelledWithoutName, this, &ReviewMenu::askForNameOnce);
}

void ReviewMenu::fillReportMenu(QMenu &menu)
{
    Session &session = m_window.session();
    QAction *figure = menu.addAction(tr("The &Figure"), this, [this, &session] {
        review::addToReport(
            session, review::entryOfFigure(m_window.history().current(), m_window.currentView()->figure()));
    });
    QAction *table = menu.addAction(tr("The &Table"), this, [this, &session] {
        review::addToReport(
            session, review::entryOfTable(m_window.history().current(), m_window.currentView()->table()));
    });
    QAction *examples = menu.addAction(tr("The Selected &Evidence"), this, [this, &session] {
        const EvidencePanel &panel = m_window.evidencePanel();
        review::addToReport(session,
                            review::entryOfExamples(m_window.history().current(), panel.model().list().title,
                                                    panel.chosenItems()));
    });
    figure->setObjectName("reportFigure");
    table->setObjectName("reportTable");
    examples->setObjectName("reportExamples");
    connect(&menu, &QMenu::aboutToShow, this, [this, figure, table, examples] {
        View &view = *m_window.currentView();
        figure->setEnabled(view.message().isEmpty() && view.figure().paint);
        table->setEnabled(view.message().isEmpty() && view.table());
        examples->setEnabled(!m_window.evidencePanel().chosenItems().isEmpty());
    });
}

void ReviewMenu::listBookmarks(QMenu &menu)
{
    menu.clear();
    for (const Bookmark &bookmark : m_window.session().bookmarks().list)
        menu.addAction(QString(bookmark.title).replace('&', "&&"), this,
                       [this, place = storedPlace(bookmark.place)] { m_window.go(place); });
    menu.addSeparator();
    menu.addAction(tr("&All Bookmarks"), this, [this] { m_window.go(Place::parse("review?tab=bookmarks")); });
}

void ReviewMenu::drawSample()
{
    View &view = *m_window.currentView();
    const Place place = m_window.history().current();
    ItemSource onScreen = view.message().isEmpty() ? view.reviewItems() : ItemSource();
    if (onScreen && !view.filtersByLabel()) {
        onScreen = [all = onScreen, place](Workspace &workspace, Progress &progress) {
            return filteredEvidence(workspace, all(workspace, progress), place.option(LabelFilterOption),
                                    progress);
        };
    }
    EvidenceList evidence = m_window.evidencePanel().model().list();
    evidence.title = tr("The evidence for %1").arg(evidence.title);
    evidence.moveOn = nullptr;
    // One item is no population.
    const ItemSource inPanel = [evidence](Workspace &, Progress &) {
        return evidence.count > 1 ? evidence : EvidenceList();
    };
    new review::SampleDialog(m_window.session(), place, {onScreen, inPanel}, &m_window,
                             [this](const Place &sample) { m_window.go(sample); });
}

void ReviewMenu::editSchemes()
{
    (new review::SchemeDialog(m_window.session(), &m_window))->open();
}

void ReviewMenu::askForName()
{
    const LabelAuthor author = currentAuthor();
    auto *dialog = new FormDialog(
        tr("Your Name"),
        tr("Your labels are saved under your name, so that they can be told from your colleagues'. It is paired with the id %1, in case two of you share a name.")
            .arg(author.id.left(8)),
        &m_window);
    const auto *name = dialog->add(tr("Name"), new QLineEdit(author.name));
    dialog->ask(tr("Save"), [this, name] {
        if (name->text().trimmed().isEmpty())
            throw Failure(tr("Type a name, or initials."));
        m_window.session().nameAuthor(name->text());
    });
}

void ReviewMenu::askForNameOnce()
{
    constexpr auto AskedKey = "author/wasAsked";
    if (!m_window.isAttended() || QSettings().contains(AskedKey))
        return;
    QSettings().setValue(AskedKey, true);
    askForName();
}

void ReviewMenu::copyTable()
{
    constexpr qint64 MostCopiedRows = 2000;
    Session &session = m_window.session();
    View &view = *m_window.currentView();
    const TableSource table = view.message().isEmpty() ? view.table() : TableSource();
    if (!table) {
        emit session.notice(tr("There is no table here."));
        return;
    }
    const auto record = [table](Workspace &workspace, Progress &progress) {
        TableRecorder recorder(MostCopiedRows);
        table(workspace, recorder, progress);
        return std::pair(recorder.table(), recorder.rowsGiven());
    };
    session.runReadingJob(tr("Copying the table"), this, record,
                          [&session](const std::pair<Table, qint64> &found) {
                              copyAsLatex(session, found.first, found.second);
                          });
}

/// Where nothing has been chosen for it, the report is of what is on screen.
void ReviewMenu::writeReport()
{
    m_loader.load([](Workspace &workspace, Progress &) { return ReportStore(workspace).entries().isEmpty(); },
                  [this](bool isEmpty) {
                      // The load must have ended before the file dialog runs its event loop.
                      QTimer::singleShot(0, this, [this, isEmpty] {
                          review::askToWriteReport(
                              m_window.session(),
                              isEmpty ? entriesOnScreen(m_window) : QList<review::EntrySource>(), &m_window);
                      });
                  });
}

QList<review::EntrySource> entriesOnScreen(const MainWindow &window)
{
    View &view = *window.currentView();
    const Place place = window.history().current();
    QList<review::EntrySource> entries;
    if (!view.message().isEmpty())
        return entries;
    if (const QString sample = place.option("sample");
        place.view == "review" && !place.options.contains("tab"))
        entries << review::entryOfSample(sample);
    if (const Figure figure = view.figure(); figure.paint)
        entries << review::entryOfFigure(place, figure);
    if (const TableSource table = view.table())
        entries << review::entryOfTable(place, table);

    const EvidenceModel &model = window.evidencePanel().model();
    QList<Evidence> items;
    for (int row = 0; row < model.rowCount(); ++row)
        items << model.item(row).evidence;
    const QString title = items.size() < model.list().count
                              ? ReviewMenu::tr("%1: the first %2 of %3")
                                    .arg(model.list().title, QLocale().toString(items.size()),
                                         QLocale().toString(model.list().count))
                              : model.list().title;
    if (!items.isEmpty())
        entries << review::entryOfExamples(place, title, items);
    return entries;
}

} // namespace semascope
