#include "resourcechoices.h"

#include "scope.h"
#include "session.h"
#include "translate.h"

namespace semascope {

QStringList resourceNames(const QList<Resource> &resources)
{
    QStringList names;
    std::ranges::transform(resources, std::back_inserter(names), &Resource::name);
    return names;
}

OptionBox::Choices choicesOf(const QStringList &names)
{
    OptionBox::Choices choices;
    for (const QString &name : names)
        choices.emplace_back(name, name);
    return choices;
}

OptionBox::Choices choicesOf(const QList<Resource> &resources)
{
    return choicesOf(resourceNames(resources));
}

OptionBox::Choices scopeChoices(const Session &session, const QString &first)
{
    return OptionBox::Choices{{"", first.isEmpty() ? Tr::tr("all texts") : first}} +
           choicesOf(session.resources(CorpusKind) + session.resources(SubcorpusKind));
}

} // namespace semascope
