#include "filechoice.h"

#include "filedialogs.h"
#include "mappingcontrols.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace semascope::mapping {

FileChoice::FileChoice(const QString &accessibleName, const QString &whenEmpty) : m_box(new QComboBox)
{
    m_box->setAccessibleName(accessibleName);
    m_box->setEditable(true);
    m_box->lineEdit()->setPlaceholderText(whenEmpty);
    makeShrinkable(*m_box);
    auto *browse = new QPushButton(tr("File…"));
    browse->setAutoDefault(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_box, 1);
    layout->addWidget(browse);
    setFocusProxy(m_box);

    connect(m_box, &QComboBox::editTextChanged, this, &FileChoice::changed);
    connect(browse, &QPushButton::clicked, this, [this, accessibleName] {
        if (const QString path = askForFile(this, accessibleName); !path.isEmpty())
            m_box->setEditText(path);
    });
}

void FileChoice::setSuggestions(const QStringList &names)
{
    const QString typed = m_box->currentText();
    m_box->clear();
    m_box->addItems(names);
    m_box->setEditText(typed);
}

QString FileChoice::text() const
{
    return isHidden() ? QString() : m_box->currentText().trimmed();
}

} // namespace semascope::mapping
