#include "termfield.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace semascope::taxonomy {

QLineEdit *addTerm(FormDialog *dialog, const QString &label, const std::shared_ptr<const Taxonomy> &taxonomy,
                   const QString &text)
{
    auto *line = dialog->add(label, new QLineEdit(text));
    auto *terms = new QStringListModel(line);
    auto *completer = new QCompleter(terms, line);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    line->setCompleter(completer);
    line->selectAll();
    QObject::connect(line, &QLineEdit::textEdited, terms, [=](const QString &prefix) {
        terms->setStringList(prefix.size() < 2 ? QStringList()
                                               : taxonomy->complete(prefix, completer->maxVisibleItems()));
    });
    return line;
}

} // namespace semascope::taxonomy
