#pragma once

#include "readingsupport.h"

/// Small files of each format, with what must be read from them.
namespace semascope::test {

constexpr auto Dictionary = R"(
00-database-info
   Made from GCIDE.
A notice at the margin.

Otter \Ot"ter\ ([o^]t"t[~e]r), n.; pl. {Otters}. [AS. otor; akin
   to a word for {Water}.] (Zool.)
   1. A swimmer of the {Mustelid[ae]}, at home in water of
      4[deg] C.; -- called also {r[^o]le dog}. [Obs.] --Old Writer.
      [1913 Webster]

            The otter slid
            Into the weir.                        --A. Poet.
      [1913 Webster]

   2. (Fishing) A towed board. -- {Ot"ter*ly}, adv.
      [1913 Webster +PJC]

   Syn: swimmer; diver.
        [1913 Webster]

Outbox \Out"box\, n.
   A folder for mail.
   [WordNet 1.5]
)";

inline void addReadingColumns()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<Options>("options");
    QTest::addColumn<QStringList>("expected");
}

inline void addReading(const char *label, const QString &name, const QByteArray &contents,
                       const QStringList &expected, const Options &options = {})
{
    QTest::newRow(label) << name << contents << options << expected;
}

inline void addPlainTextRows()
{
    const QByteArray wrapped =
        "The otter slid down the bank and\ninto the river, where the well-\nfed pike was waiting for it.\n\nIt left.\n";
    const QString joined =
        "The otter slid down the bank and into the river, where the well-fed pike was waiting for it.";
    addReading("hard wraps", "a.txt", wrapped, {"a: " + joined + "\nIt left."});
    addReading("CRLF and BOM", "a.txt", "\xEF\xBB\xBF" + QByteArray(wrapped).replace("\n", "\r\n"),
               {"a: " + joined + "\nIt left."});
    addReading("verbatim", "a.txt", wrapped, {"a: " + QString(wrapped).trimmed()}, {{"verbatim", "1"}});
    addReading("paragraphs", "a.txt", wrapped, {"a 1: " + joined, "a 2: It left."},
               {{"document", "paragraph"}});
    addReading("lines", "a.txt", "One.\n\nTwo.", {"a 1: One.", "a 3: Two."}, {{"document", "line"}});
    for (const char *text : {"The otter slid down the bank.\nThe pike was waiting for it.\nIt left.",
                             "an otter on a river bank\na pike under a wooden bridge",
                             "Take these things with you.\n- a rod of some length\n- a net of some width"})
        addReading(QByteArray(text).left(12), "a.txt", text, {QString("a: ") + text});
    addReading("footnote marks", "a.txt", "It swims.[1] It dives,[2][3] too.[4][citation needed] See [5].",
               {"a: It swims. It dives, too. See [5]."});
    addReading(
        "Gutenberg", "a.txt",
        "Title: Otters\n\n*** START OF THE PROJECT GUTENBERG EBOOK OTTERS ***\n\nProduced by A\nand B\n\nIt _was_ wet.\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK OTTERS ***\nLicence",
        {"Otters: It was wet."});
    addReading("Windows-1252", "a.txt", "\x93lion\x94", {"a: “lion”"}, {{"encoding", "Windows-1252"}});
    addReading("UTF-16 by name", "a.txt", QByteArray("h\0i\0", 4), {"a: hi"}, {{"encoding", "UTF-16LE"}});
    addReading("UTF-16 by mark", "a.txt", QByteArray("\xFF\xFEh\0i\0", 6), {"a: hi"});
    addReading("two bzip2 streams", "a.txt.bz2",
               archived({{"a", "a\n"}}, "raw", "bzip2") + archived({{"b", "b\n"}}, "raw", "bzip2"),
               {"a: a\nb"});
    const QString invisible = "again\u2060—she said; Daisy’s ele\u00ADphant cafe\u0301 🦁";
    addReading("characters stay as written", "Żółć 狮/a b.txt", invisible.toUtf8(), {"a b: " + invisible});
}

inline void addJsonRows()
{
    addReading("JSON Lines", "a.jsonl", "{\"Title\":\"A\",\"Text\":\"x\\r\\ny\"}\n\n{\"text\":[\"p\",\"q\"]}",
               {"A: x\ny", "a 2: p\nq"});
    addReading("JSON array", "a.json", "[\n {\"id\": 7,\n \"body\": \"x\"}\n]", {"7: x"});
    addReading("JSON prose field", "a.jsonl", R"({"k":"v","story":"It was a very wet day."})",
               {"a 1: It was a very wet day."});
    addReading("JSON named fields", "a.jsonl", R"({"text":"no","d":{"t":"yes"},"n":"N"})", {"N: yes"},
               {{"text-field", "d.t"}, {"title-field", "n"}});
}

inline QByteArray warcRecord(const QByteArray &type, const QByteArray &fields, const QByteArray &block)
{
    return "WARC/1.0\r\nWARC-Type: " + type + "\r\n" + fields +
           "Content-Length: " + QByteArray::number(block.size()) + "\r\n\r\n" + block + "\r\n\r\n";
}

inline QByteArray wetPage(const QByteArray &path, const QByteArray &languages, const QByteArray &text)
{
    return warcRecord(
        "conversion",
        "WARC-Target-URI: https://example.org/" + path +
            "\r\nWARC-Date: 2024-02-21T10:00:00Z\r\nWARC-Identified-Content-Language: " + languages + "\r\n",
        text);
}

inline void addCrawlRows()
{
    const QByteArrayList records{warcRecord("warcinfo", {}, "format: WARC\r\n"),
                                 wetPage("a", "eng,deu", "Größe\nWARC/1.0\nx"), wetPage("b", "deu,eng", "y")};
    const QStringList pages{"https://example.org/a: Größe\nWARC/1.0\nx", "https://example.org/b: y"};
    QByteArray members;
    for (const QByteArray &record : records)
        members += archived({{"a", record}}, "raw", "gzip");
    addReading("WET", "a.warc.wet", records.join(), pages);
    addReading("WET in gzip members", "a.warc.wet.gz", members, pages);
    addReading("WET by language", "a", records.join(), {pages[1]}, {{"languages", "fra, DEU"}});
    addReading("WET with a zero byte", "a.wet", wetPage("a", "eng", QByteArray("x\0y", 3)),
               {"https://example.org/a: x y"});
    addReading(
        "WET with a folded header", "a.wet",
        "WARC/1.1\ncontent-length:1\nwarc-target-uri:\n <https://example.org/>\nwarc-type: conversion\n\nx",
        {"https://example.org/: x"});
}

inline void addDictionaryRows()
{
    const QString old =
        "Otter: A swimmer of the Mustelidæ, at home in water of 4° C.; called also rôle dog.\nThe otter slid Into the weir.";
    addReading("GCIDE", "g.dict", Dictionary, {old + "\nA towed board.", "Outbox: A folder for mail."});
    addReading("GCIDE of 1913", "g.dict", Dictionary, {old}, {{"only-1913", "1"}});
    const QByteArray source =
        "<p><-- A notice. --></p>\n<p><ent>Otter</ent><br/\n<hw>Ot*ter</hw> <pr>(<ocr/t)</pr>, <pos>n.</pos> "
        "<def>One of the <fam>Mustelid<ae/</fam>, in a r<ocir/le at 4<deg/ C.</def><br/\n"
        "[<source>1913 Webster</source>]</p>\n\n<p><q>The otter slid<br/\nInto the weir.</q> <qau>A. Poet.</qau><br/\n"
        "[<source>PJC</source>]</p>\n";
    const QString definition = "Otter: One of the Mustelidæ, in a role at 4° C.";
    addReading("GCIDE's source", "CIDE.O", source, {definition + "\nThe otter slid Into the weir."});
    addReading("GCIDE's source of 1913", "CIDE.O", source, {definition}, {{"only-1913", "1"}});
    addReading("other dictd", "d.dict", "00-database-short\n  Mine\notter\n  A {swimmer} of\n  rivers.\n",
               {"otter: A swimmer of rivers."});
}

inline void addTableRows()
{
    const QStringList both{"A: It was a wet day, all told.", "B: The next one was much drier."};
    addReading("CSV", "a.csv",
               "title,text\nA,\"It was a wet day, all told.\"\nB,The next one was much drier.\n", both);
    addReading(
        "CSV as Excel saves it", "a.csv",
        "\xEF\xBB\xBFMy diary;\r\n;\r\nTITLE;Text\r\nA;It was a wet day, all told.\r\n;\r\nB;The next one was much drier.\r\n",
        both);
    addReading("two rows of headings", "a.csv",
               "About,\ntitle,text\nB,The next one was much drier.\nB,The next one was much drier.\n",
               {both[1], both[1]});
    addReading("TSV in a .txt", "a.txt",
               "name\tstory\nA\tIt was a wet day, all told.\nB\tThe next one was much drier.\n", both);
    addReading("no header", "a.tsv", "A\tIt was a wet day, all told.\nB\tThe next one was much drier.\n",
               both, {{"title-field", "1"}});
    addReading("two columns of prose", "a.csv",
               "easy,hard\nIt was a very wet day.,The rain fell without any pause.\n",
               {"a 1, easy: It was a very wet day.", "a 1, hard: The rain fell without any pause."});
    addReading("short cells by name", "a.csv", "k,Answer\n1,yes\n", {"a 1: yes"}, {{"text-field", "answer"}});
    addReading("prose with commas", "a.txt", "Well, it was a very wet day.\nStill, we all went out in it.",
               {"a: Well, it was a very wet day.\nStill, we all went out in it."});
}

/// Rows of which only the id and form are given.
inline QByteArray conlluRows(const QByteArrayList &rows)
{
    QByteArray text;
    for (QByteArray row : rows)
        text += row.replace(' ', '\t') + QByteArray("\t_").repeated(8) + '\n';
    return text + '\n';
}

inline void addTokenRows()
{
    addReading("CoNLL-U", "a.conllu",
               "# newdoc id = d1\n" + conlluRows({"1-2 im", "1 in", "2 dem", "3 Zoo", "3.1 ist"}) +
                   "# newpar\n" + conlluRows({"1 Ja"}) + "# newdoc\n# meta::title = T\n" +
                   conlluRows({"1 Nein"}),
               {"d1: im Zoo\n|Ja|", "T: Nein|"});
    addReading(
        "vertical", "a.txt",
        "<doc title=\"A &amp; B\">\n<s>\nIt\tPP\n's\tVBZ\n<\tSYM\n3\tCD\n.\tSENT\n</s>\n</doc>\n<doc>\n<s>\nNo\tUH\n</s>\n</doc>\n",
        {"A & B: It's < 3.|", "a 2: No|"});
    addReading("vertical with glue", "a.vert", "<s>\nup\n<g/>\n/\n<g/>\ndown\n!\n</s>\n", {"a: up/down !|"});
    addReading("tagger output", "a.txt",
               "It\tPP\tit\nrains\tVVZ\train\n.\tSENT\t.\nWe\tPP\twe\nsit\tVVP\tsit\n.\tSENT\t.\n",
               {"a: It rains.|We sit.|"});
    addReading("word_TAG", "a.txt",
               "\"_`` Do_VB n't_RB \"_'' ,_, a_b_NN\nsaid_VBD ._. Go_VB !_.\nThe_DT End_NN",
               {"a: \"Don't\", a_b said.|Go!|The End|"});
    addReading("word/tag", "a.txt", "Add/vb 1/2/cd cup/nn ./.", {"a: Add 1/2 cup.|"});
}

inline void addMarkupRows()
{
    addReading(
        "TEI", "a.xml",
        "<?xml version='1.0' encoding='ISO-8859-1'?><teiCorpus><teiHeader><titleStmt><title>All</title></titleStmt></teiHeader>"
        "<TEI><teiHeader><titleStmt><title>Caf\xE9</title></titleStmt></teiHeader><text><body><head>One</head>"
        "<p><placeName>Ely</placeName> is\n <hi>w</hi>et<note>No.</note>, <choice><sic>teh</sic><corr>the</corr></choice> ri\n<lb break='no'/>ver&mdash;too.</p>"
        "</body></text></TEI><TEI><text><p>Two.</p></text></TEI></teiCorpus>",
        {"Café: One\nEly is wet, the river—too.", "a 2: Two."});
    addReading(
        "TEI with some tokens", "a.xml",
        "<TEI><text><head>A head</head><p><s><w>Otter</w><w join='left'>s</w>\n<w>swim</w><pc>.</pc></s><s>So do we.</s></p></text></TEI>",
        {"a: A head\n|Otters swim.|So do we.|"});
    const QByteArray records =
        "<doc><headline>A</headline><lead>Short.</lead><text>Long.</text></doc>\n<doc id='b'><text>More.</text></doc>";
    addReading("XML without a root", "a.xml", records, {"A: Short.\nLong.", "b: More."});
    addReading("XML with a named element", "a.xml", "<all>" + records + "</all>", {"A: Long.", "b: More."},
               {{"text-field", "text"}});
    addReading("XML with a DTD", "a.xml",
               "<!DOCTYPE a SYSTEM 'a.dtd' [<!ENTITY o 'otter'>]><a>An &o; &eacute; &odd;</a>",
               {"a: An otter é &odd;"});
    addReading(
        "HTML", "a.html",
        "<!DOCTYPE html><meta charset=windows-1252><TITLE>A &amp; B</TITLE><script>if (a<b) x('<p>')</script><nav><nav>x</nav>Menu</nav>"
        "<h1 title='a > b'>\x93Hi\x94</h1><!-- <p>no --><p>1 < 2 &#8211; 3 m<sup>2</sup><sup class='reference'>[1]</sup> <b>w</b>ide<p>Next<br>line &c",
        {"A & B: “Hi”\n1 < 2 – 3 m² wide\nNext\nline &c"});
    addReading("HTML with a main part", "a.htm", "<div>Cookies</div><main><p>Text</main><p>Legal",
               {"a: Text"});
    addReading(
        "docx", "a.docx",
        archived(
            {{"docProps/core.xml", "<cp:c><dc:title>T</dc:title></cp:c>"},
             {"word/document.xml",
              "<w:document><w:p><w:r><w:t>O</w:t><w:t>ne</w:t><w:tab/></w:r><w:moveFrom><w:t>gone</w:t></w:moveFrom>"
              "<w:instrText>PAGE</w:instrText><w:t>two</w:t></w:p><w:p><w:t>Three</w:t></w:p></w:document>"}},
            "zip"),
        {"T: One two\nThree"});
    addReading(
        "EPUB", "a.epub",
        archived(
            {{"META-INF/container.xml", "<container><rootfile full-path='b/c.opf'/></container>"},
             {"b/a 2.xhtml", "<html><p>Second</p></html>"},
             {"z.xhtml", "<html><p>First</p></html>"},
             {"b/c.opf",
              "<package><dc:title>T</dc:title><item id='a' href='a%202.xhtml' media-type='application/xhtml+xml'/>"
              "<item id='z' href='../z.xhtml' media-type='application/xhtml+xml'/><itemref idref='z'/><itemref idref='a'/></package>"}},
            "zip"),
        {"T: First\nSecond"});
}

inline QByteArray wikiDump(const QString &source)
{
    return "<mediawiki><page><title>R</title><redirect title='A'/></page><page><title>A</title><ns>0</ns><revision><text>" +
           source.toHtmlEscaped().toUtf8() + "</text></revision></page></mediawiki>";
}

inline void addWikiRows()
{
    const auto addPage = [](const char *label, const QString &source, const QString &text) {
        addReading(label, "a.xml", wikiDump(source), {"A: " + text});
    };
    addPage("measurements", "Lions weigh {{convert|190|kg|lb}}. It is {{formatnum:2500}}&nbsp;m high.",
            "Lions weigh 190 kg. It is 2500\u00A0m high.");
    addPage(
        "forms of convert",
        "{{Convert|3|-|8|km2|0}}, {{cvt|6|ft|2|in|m}}, {{convert|-5|to|1+1/2|C|abbr=on}}, {{convert|2|e6acre}}, {{convert|9|m|0|ft=x}}",
        "3–8 km², 6 ft 2 in, -5 to 1 1/2 °C, 2 million acres, 9 m");
    addPage(
        "wiki markup",
        "{{Infobox|a={{b|[[c]]}}}}\nThe '''[[otter]]s''' ({{IPAc-en|x}}) eat<ref name=a>{{cite|b}}</ref><ref name=b/> [[Esox|pike]]\n[https://example.org daily].<!-- c -->\n"
        "[[File:a.jpg|thumb|An [[otter]] [https://example.org x]]]\n{|\n|cell\n|}\n== Size ==\n* 10<sup>3</sup> g\n==References==\n* Book\n[[Category:Otters]][[de:Otter]]",
        "The otters eat pike daily.\nSize\n10³ g");
    addReading("WikiExtractor", "wiki_00",
               "<doc id=\"1\" url=\"u\" title=\"A \"B\"\">\nA \"B\"\n\nOne <br>two.\n\n</doc>\n",
               {"A \"B\": One two."});
    addReading("WikiExtractor JSON", "wiki_00",
               R"({"id":"1","url":"w?curid=1","title":"A","text":"A\n\nOne &lt;br&gt;two."})",
               {"A: One two."});
}

} // namespace semascope::test
