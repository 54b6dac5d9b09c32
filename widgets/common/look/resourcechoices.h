#pragma once

#include "optionbox.h"
#include "resource.h"

namespace semascope {

class Session;

QStringList resourceNames(const QList<Resource> &resources);

/// Each name is its own title.
OptionBox::Choices choicesOf(const QStringList &names);
OptionBox::Choices choicesOf(const QList<Resource> &resources);
/// The corpora and sub-corpora, after a \a first choice that stands for no name, by default as all of them.
OptionBox::Choices scopeChoices(const Session &session, const QString &first = {});

} // namespace semascope
