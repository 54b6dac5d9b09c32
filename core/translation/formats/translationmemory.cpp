#include "writtenpairs.h"
#include "xmlstream.h"

namespace semascope::translation {
namespace {

struct MemoryVariant
{
    QString language;
    QString text;
};

QString primaryLanguage(const QString &tag)
{
    return tag.section('-', 0, 0);
}

QString languageTag(const QString &written)
{
    return written.toLower().replace('_', '-');
}

/// Without the codes of the original format, which TMX keeps as the content of these elements.
QString readSegment(XmlStream &xml)
{
    static const std::vector<std::string> codes{"bpt", "ept", "it", "ph", "ut"};
    QString text;
    for (const int outside = xml.depth() - 1; xml.depth() > outside;) {
        const XmlStream::Event event = xml.next();
        if (event == XmlStream::Event::Text)
            text += xml.text();
        else if (event == XmlStream::Event::Start && std::ranges::find(codes, xml.name()) != codes.end())
            xml.skipElement();
    }
    return text;
}

QList<MemoryVariant> readUnit(XmlStream &xml)
{
    QList<MemoryVariant> variants;
    for (const int outside = xml.depth() - 1; xml.depth() > outside;) {
        if (xml.next() != XmlStream::Event::Start)
            continue;
        if (xml.name() == "tuv")
            variants << MemoryVariant{languageTag(xml.attributes().value("lang"))};
        else if (xml.name() == "seg" && !variants.isEmpty())
            variants.last().text = readSegment(xml);
    }
    return variants;
}

/// The variant with this tag, or else one of the same language that is not the \a other side's.
const MemoryVariant *variantIn(const QList<MemoryVariant> &variants, const QString &tag, const QString &other)
{
    auto found = std::ranges::find(variants, tag, &MemoryVariant::language);
    if (found == variants.end()) {
        found = std::ranges::find_if(variants, [&](const MemoryVariant &variant) {
            return variant.language != other && primaryLanguage(variant.language) == primaryLanguage(tag);
        });
    }
    return found == variants.end() ? nullptr : &*found;
}

} // namespace

void readTranslationMemory(Input &input, WrittenPairs &written)
{
    if (const QString encoding = written.option("encoding"); !encoding.isEmpty())
        input.decodeText(encoding);
    QString from = languageTag(written.option(paralleloption::From));
    QString to = languageTag(written.option(paralleloption::To));
    QString declared = "en";
    QStringList languages;
    qint64 complete = 0;

    for (XmlStream xml(input); !written.isFull() && xml.nextElement();) {
        if (xml.name() == "header" && !xml.attribute("srclang").startsWith('*'))
            declared = languageTag(xml.attribute("srclang"));
        if (xml.name() != "tu")
            continue;
        WrittenPair pair{.line = xml.lineNumber()};
        const QList<MemoryVariant> variants = readUnit(xml);
        const auto firstBut = [&](const MemoryVariant *taken) {
            return &variants[taken == variants.data() ? 1 : 0];
        };
        if (variants.size() > 1 && from.isEmpty()) {
            const MemoryVariant *taken = variantIn(variants, to, {});
            const MemoryVariant *source = variantIn(variants, declared, to);
            from = (source && source != taken ? source : firstBut(taken))->language;
        }
        if (variants.size() > 1 && to.isEmpty() && variantIn(variants, from, {}))
            to = firstBut(variantIn(variants, from, {}))->language;

        const MemoryVariant *source = variantIn(variants, from.isEmpty() ? declared : from, to);
        const MemoryVariant *target = variantIn(variants, to, from);
        pair.source.text = source ? source->text.toStdString() : std::string();
        pair.target.text = target && target != source ? target->text.toStdString() : std::string();
        complete += source && target;
        constexpr qsizetype MostListed = 30;
        for (const MemoryVariant &variant : variants) {
            if (languages.size() < MostListed && !languages.contains(variant.language))
                languages << variant.language;
        }
        if (source || target)
            written.add(std::move(pair), input);
        else
            written.skipped.add(Failure::atLine(input.name(), pair.line,
                                                Tr::tr("The unit has neither of the two languages.")));
    }

    if (complete == 0)
        throw Failure::inFile(input.name(),
                              languages.isEmpty()
                                  ? Tr::tr("The file holds no translation units.")
                                  : Tr::tr("No unit has both of the languages. Those in the file are: %1.")
                                        .arg(languages.join(", ")));
    written.format = languages.size() > 2
                         ? Tr::tr("TMX, from %1 to %2 (it has %3)").arg(from, to, languages.join(", "))
                         : Tr::tr("TMX, from %1 to %2").arg(from, to);
}

} // namespace semascope::translation
