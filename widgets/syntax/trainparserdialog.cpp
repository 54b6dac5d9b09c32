#include "trainparserdialog.h"

#include "filedialogs.h"
#include "input.h"
#include "parserstore.h"
#include "parsertraining.h"
#include "session.h"
#include "textlabels.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace semascope::syntax {
namespace {

QString pathIn(const QLineEdit *field)
{
    return QDir::fromNativeSeparators(field->text().trimmed());
}

} // namespace

TrainParserDialog::TrainParserDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session), m_loader(session), m_treebank(new QLineEdit),
      m_text(new QLineEdit), m_name(new QLineEdit), m_licence(new QLineEdit), m_epochs(new QSpinBox),
      m_summary(new TextLabel)
{
    setWindowTitle(tr("Train a Parser"));
    m_name->setObjectName("name");
    m_summary->setObjectName("summary");
    m_epochs->setObjectName("epochs");
    m_treebank->setPlaceholderText(tr("A CoNLL-U file, such as de_gsd-ud-train.conllu"));
    m_text->setPlaceholderText(tr("Optional: a corpus in the same language, to learn more words from"));
    m_licence->setPlaceholderText(tr("Optional"));
    m_epochs->setRange(1, 200);
    m_epochs->setValue(ParserRequest().epochs);
    m_epochs->setToolTip(tr("Fewer passes are quicker, and give a less accurate parser."));

    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    const auto addFileRow = [&](const QString &title, QLineEdit *field, QLayout *row) {
        auto *label = new QLabel(title);
        label->setBuddy(field);
        form->addRow(label, row);
    };
    addFileRow(tr("Tree&bank:"), m_treebank,
               makeFileRow(m_treebank, tr("&Choose…"), tr("CoNLL-U (*.conllu *.conllu.*);;All files (*)"),
                           [this](const QString &path) { setTreebank(path); }));
    addFileRow(tr("&More text:"), m_text,
               makeFileRow(m_text, tr("Ch&oose…"), {},
                           [this](const QString &path) { m_text->setText(QDir::toNativeSeparators(path)); }));
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Licence:"), m_licence);
    form->addRow(tr("&Passes:"), m_epochs);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_train = buttons->addButton(tr("&Train"), QDialogButtonBox::AcceptRole);
    m_train->setObjectName("train");
    m_train->setDefault(true);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(new TextLabel(
        TextLabel::Style::Muted,
        tr("Semascope learns to tag, lemmatise and parse another language from a treebank, such as those at universaldependencies.org. You can then choose the parser when you add a corpus.")));
    layout->addLayout(form);
    m_summary->setAlignment(Qt::AlignTop);
    layout->addWidget(m_summary, 1);
    layout->addWidget(buttons);
    resize(680, 360);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &TrainParserDialog::updateSummary);
    connect(m_text, &QLineEdit::textChanged, this, &TrainParserDialog::updateSummary);
    connect(m_epochs, &QSpinBox::valueChanged, this, &TrainParserDialog::updateSummary);
    connect(m_treebank, &QLineEdit::editingFinished, this, [this] {
        if (m_treebank->isModified())
            setTreebank(pathIn(m_treebank));
    });
    connect(&m_loader, &Loader::failed, this, [this](const QString &message) { setSurvey({}, message); });
    setSurvey({}, tr("Choose a treebank."));
}

TrainParserDialog::~TrainParserDialog()
{
    // Losing the focus finishes an edit, by when this is only a QWidget.
    m_treebank->disconnect(this);
}

void TrainParserDialog::setTreebank(const QString &path)
{
    m_treebank->setText(QDir::toNativeSeparators(path));
    if (!m_name->isModified())
        m_name->setText(fileStem(path));
    setSurvey({}, tr("Reading the treebank…"));
    m_loader.load(
        [path](Workspace &, Progress &progress) {
            const Treebank treebank = Treebank::read({path}, progress);
            requireEnoughSentences(treebank.sentences);
            Survey survey{.sentences = std::ssize(treebank.sentences), .skipped = treebank.skipped};
            for (const Sentence &sentence : treebank.sentences)
                survey.words += std::ssize(sentence.words);
            return survey;
        },
        [this](const Survey &survey) { setSurvey(survey, {}); });
}

void TrainParserDialog::accept()
{
    if (!obstacle().isEmpty())
        return;
    const ParserRequest request{.name = m_name->text().trimmed(),
                                .licence = m_licence->text().trimmed(),
                                .treebanks = {pathIn(m_treebank)},
                                .texts =
                                    pathIn(m_text).isEmpty() ? QStringList() : QStringList{pathIn(m_text)},
                                .epochs = m_epochs->value()};
    m_session.runJob(
        tr("Training %1").arg(request.name), &m_session,
        [request](Workspace &workspace, Progress &progress) { addParser(workspace, request, progress); },
        [session = &m_session, name = request.name] {
            emit session->notice(tr("The parser “%1” is ready. Choose it when you add a corpus.").arg(name));
        });
    QDialog::accept();
}

QLayout *TrainParserDialog::makeFileRow(QLineEdit *field, const QString &buttonText, const QString &filter,
                                        const std::function<void(const QString &)> &chosen)
{
    auto *button = new QPushButton(buttonText);
    connect(button, &QPushButton::clicked, this, [this, filter, chosen] {
        if (const QString path = askForFile(this, windowTitle(), filter); !path.isEmpty())
            chosen(path);
    });
    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    return row;
}

void TrainParserDialog::setSurvey(const Survey &survey, const QString &problem)
{
    m_survey = survey;
    m_problem = problem;
    updateSummary();
}

/// Why training cannot start; empty if it can.
QString TrainParserDialog::obstacle() const
{
    const QString name = m_name->text().trimmed();
    const QList<Resource> resources = m_session.resources();
    if (!m_problem.isEmpty())
        return m_problem;
    if (!pathIn(m_text).isEmpty() && !QFileInfo::exists(pathIn(m_text)))
        return tr("There is no file or folder “%1”.").arg(m_text->text());
    if (name.isEmpty())
        return tr("Give the parser a name.");
    if (std::ranges::find(resources, name, &Resource::name) != resources.end())
        return tr("The name “%1” is taken.").arg(name);
    return {};
}

void TrainParserDialog::updateSummary()
{
    const QString problem = obstacle();
    m_train->setEnabled(problem.isEmpty());
    if (!problem.isEmpty()) {
        m_summary->setText(problem);
        return;
    }
    // On one core of a current desktop processor, with the cross-validation.
    constexpr qint64 WordsPerMinute = 800'000;
    QStringList lines{tr("%Ln sentence(s)", nullptr, int(m_survey.sentences)) + ", " +
                      tr("%Ln word(s).", nullptr, int(m_survey.words))};
    if (m_survey.skipped > 0)
        lines << tr("%Ln sentence(s) without a complete tree will be skipped.", nullptr,
                    int(m_survey.skipped));
    lines << tr("Training takes about %Ln minute(s). It runs in the background and can be cancelled.",
                nullptr, int(m_survey.words * m_epochs->value() / WordsPerMinute + 1));
    m_summary->setText(lines.join('\n'));
}

} // namespace semascope::syntax
