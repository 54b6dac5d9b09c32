#pragma once

#include "optionbox.h"

#include <QListWidget>
#include <QSpinBox>

namespace semascope {

/// \a leastText, if given, is shown in place of the least value.
QSpinBox *numberField(int least, int most, int value, const QString &leastText = {});

/// Its currentData() is the value chosen.
QComboBox *choiceField(const OptionBox::Choices &choices, const QString &chosen = {});

/// A short list in which any number of choices can be ticked.
class CheckList : public QListWidget
{
public:
    CheckList(const OptionBox::Choices &choices, const QStringList &ticked);

    QStringList ticked() const;
};

} // namespace semascope
