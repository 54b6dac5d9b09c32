#include "parserstore.h"
#include "sentencesplitter.h"
#include "session.h"
#include "testsupport.h"
#include "toytreebank.h"
#include "trainparserdialog.h"
#include "treewidget.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSpinBox>

using namespace semascope;
using namespace semascope::syntax;

namespace {

Sentence revisedSentence()
{
    Sentence sentence{.text = "See <b> there"};
    for (const auto &[form, head, relation] :
         {std::tuple("See", Word::Root, "root"), {"<b>", 0, "obj"}, {"there", 0, "advmod"}}) {
        sentence.words.push_back({.form = form,
                                  .head = head,
                                  .relation = relation,
                                  .firstLevelHead = head,
                                  .firstLevelRelation = relation});
    }
    sentence.words[2].firstLevelHead = 1;
    sentence.words[2].firstLevelRelation = "nmod";
    return sentence;
}

} // namespace

class TestSyntaxWidgets : public QObject
{
    Q_OBJECT

    test::Scratch m_scratch;

    QByteArray svgOf(const Sentence &sentence)
    {
        TreeWidget tree;
        tree.setSentence(sentence);
        tree.figure().saving(m_scratch.path("tree.svg"))();
        return test::fileContents(m_scratch.path("tree.svg"));
    }

private slots:
    void marksWhereTheLevelsDiffer()
    {
        Sentence sentence = revisedSentence();
        const QByteArray svg = svgOf(sentence);
        for (const char *expected : {">advmod<", ">nmod<", "stroke-dasharray", "first level", "&lt;b&gt;"})
            QVERIFY2(svg.contains(expected), expected);
        sentence.words[2].firstLevelHead = Word::Unattached;
        QVERIFY(!svgOf(sentence).contains("first level"));
    }

    void drawsUnparsedAndEmptySentences()
    {
        QVERIFY(svgOf(splitIntoSentences("Not parsed yet").front()).contains(">parsed<"));
        TreeWidget tree;
        QTest::keyClick(&tree, Qt::Key_Right);
        QCOMPARE(tree.currentWord(), -1);
        QVERIFY(!tree.figure().paint);
    }

    void keysPickAndDescribeWords()
    {
        TreeWidget tree;
        tree.setSentence(revisedSentence());
        tree.setMarkedWords(1, 2);
        QTest::keyClick(&tree, Qt::Key_Right);
        QCOMPARE(tree.currentWord(), 1);
        QTest::keyClick(&tree, Qt::Key_Right);
        QTest::keyClick(&tree, Qt::Key_Right);
        QCOMPARE(tree.accessibleDescription(), "“there”: advmod of “See”\nFirst level: nmod of “<b>”");
    }

    void scrollsToTheMarkedWords()
    {
        TreeWidget tree;
        tree.setSentence(splitIntoSentences(QByteArray("word ").repeated(1000).toStdString()).front());
        tree.setMarkedWords(500, 501);
        tree.show();
        QTest::mousePress(tree.viewport(), Qt::LeftButton);
        QCOMPARE(tree.currentWord(), 500);
    }

    void dialogChecksTheTreebankAndTrains()
    {
        Session session;
        session.open(WorkspaceFile::create(m_scratch.path("a.semascope")));
        TrainParserDialog dialog(session);
        const auto *summary = dialog.findChild<QLabel *>("summary");
        auto *train = dialog.findChild<QPushButton *>("train");
        QVERIFY(!train->isEnabled());

        dialog.setTreebank(m_scratch.write("notes.txt", "No treebank.\n"));
        QTRY_VERIFY(summary->text().contains("10 columns"));
        QVERIFY(!train->isEnabled());

        dialog.setTreebank(m_scratch.write("toy.conllu", test::toyTreebank(20)));
        QTRY_VERIFY(train->isEnabled());
        QVERIFY(summary->text().contains("60 word"));
        dialog.findChild<QSpinBox *>("epochs")->setValue(1);
        QSignalSpy notices(&session, &Session::notice);
        train->click();
        QVERIFY(notices.wait(60'000));
        QCOMPARE(session.resources(ParserKind).value(0).name, "toy");

        dialog.setTreebank(m_scratch.path("toy.conllu"));
        QTRY_VERIFY(summary->text().contains("is taken"));
    }
};

QTEST_MAIN(TestSyntaxWidgets)
#include "tst_syntaxwidgets.moc"
