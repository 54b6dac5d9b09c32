<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>semascope::AddDataDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Add Data</source>
        <translation>Daten hinzufügen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>A&amp;rt:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>&amp;Lizenz:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>H&amp;inzufügen</translation>
    </message>
    <message>
        <source>Choose a file, or a folder to make one resource of all its files. Compressed files and archives need no unpacking. Nothing is stored until you press Add.</source>
        <translation>Wählen Sie eine Datei, oder einen Ordner, um aus allen seinen Dateien eine Ressource zu machen. Komprimierte Dateien und Archive müssen nicht entpackt werden. Gespeichert wird erst mit „Hinzufügen“.</translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation>Datei &amp;wählen…</translation>
    </message>
    <message>
        <source>Choose F&amp;older…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>Datei oder Ordner</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Parser</source>
        <translation>Parser</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Do not parse yet</source>
        <translation>Noch nicht parsen</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>The workspace already has something called “%1”.</source>
        <translation>Der Arbeitsbereich hat schon etwas namens „%1“.</translation>
    </message>
</context>
<context>
    <name>semascope::EvidenceDelegate</name>
    <message>
        <source>This item is not in the workspace now. Its labels are kept.</source>
        <translation>Dieser Eintrag ist derzeit nicht im Arbeitsbereich. Seine Labels bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>semascope::EvidenceModel</name>
    <message>
        <source>Marked right</source>
        <translation>Als richtig markiert</translation>
    </message>
    <message>
        <source>Marked wrong</source>
        <translation>Als falsch markiert</translation>
    </message>
</context>
<context>
    <name>semascope::EvidencePanel</name>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Note on this item</source>
        <translation>Notiz zu diesem Eintrag</translation>
    </message>
    <message>
        <source>Get the Text…</source>
        <translation>Den Text holen…</translation>
    </message>
    <message>
        <source>Mark &amp;Right</source>
        <translation>Als &amp;richtig markieren</translation>
    </message>
    <message>
        <source>R</source>
        <comment>Mark Right</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Mark &amp;Wrong</source>
        <translation>Als &amp;falsch markieren</translation>
    </message>
    <message>
        <source>W</source>
        <comment>Mark Wrong</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>&amp;Unmark</source>
        <translation>&amp;Markierung entfernen</translation>
    </message>
    <message>
        <source>U</source>
        <comment>Unmark</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Write a &amp;Note</source>
        <translation>&amp;Notiz schreiben</translation>
    </message>
    <message>
        <source>N</source>
        <comment>Write a Note</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Show in C&amp;ontext</source>
        <translation>&amp;Im Kontext zeigen</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy as Numbered &amp;Examples</source>
        <translation>A&amp;ls nummerierte Beispiele kopieren</translation>
    </message>
    <message>
        <source>Copy as Examples for &amp;gb4e</source>
        <translation>Als Beispiele für &amp;gb4e kopieren</translation>
    </message>
    <message>
        <source>Copy as Examples for lingue&amp;x</source>
        <translation>Al&amp;s Beispiele für linguex kopieren</translation>
    </message>
    <message>
        <source>Select one or more items of the evidence first.</source>
        <translation>Wählen Sie zuerst einen oder mehrere Belege aus.</translation>
    </message>
    <message>
        <source>Filtering by label…</source>
        <translation>Wird nach Label gefiltert…</translation>
    </message>
    <message>
        <source>Choose any mark to read what lies behind it. R marks an item right and W wrong.</source>
        <translation>Wählen Sie ein Element, um zu lesen, was dahintersteht. R markiert einen Eintrag als richtig, W als falsch.</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Mark Right</source>
        <translation>Als richtig markieren</translation>
    </message>
    <message>
        <source>Mark Wrong</source>
        <translation>Als falsch markieren</translation>
    </message>
    <message>
        <source>Label as “%1”</source>
        <translation>Als „%1“ labeln</translation>
    </message>
    <message>
        <source>Write a Note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesart</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>semascope::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Help on This &amp;View</source>
        <translation>&amp;Hilfe zu dieser Ansicht</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>H&amp;andbuch (Englisch)</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Willkommensseite</translation>
    </message>
    <message>
        <source>&amp;About Semascope</source>
        <translation>Über &amp;Semascope</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Semascope %1</source>
        <translation>Semascope %1</translation>
    </message>
    <message>
        <source>Explore what text takes for granted.</source>
        <translation>Erkunden, was Texte voraussetzen.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. The Sources view credits the data in a workspace.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3. Die Ansicht „Quellen“ nennt die Herkunft der Daten eines Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>The German, Japanese and Chinese texts are model-translated, and no native speaker has checked them.</source>
        <translation>Die deutschen, japanischen und chinesischen Texte sind von einem Sprachmodell übersetzt und von niemandem mit dieser Muttersprache geprüft.</translation>
    </message>
    <message>
        <source>About Semascope</source>
        <translation>Über Semascope</translation>
    </message>
</context>
<context>
    <name>semascope::KwicModel</name>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>semascope::KwicTable</name>
    <message>
        <source>Concordance lines</source>
        <translation>Konkordanzzeilen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
</context>
<context>
    <name>semascope::LabelFilterBox</name>
    <message>
        <source>marked</source>
        <comment>before a kind of label</comment>
        <translation>markiert</translation>
    </message>
    <message>
        <source>Filter by label</source>
        <translation>Nach Label filtern</translation>
    </message>
</context>
<context>
    <name>semascope::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>The language changes the next time you start Semascope.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Semascope.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>semascope::Loader</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>Die Arbeit wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>semascope::MainWindow</name>
    <message>
        <source>Starter</source>
        <translation>Startbeispiel</translation>
    </message>
    <message>
        <source>%1 — Semascope</source>
        <translation>%1 — Semascope</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Texts to look in</source>
        <translation>Texte, in denen gesucht wird</translation>
    </message>
    <message>
        <source>in</source>
        <comment>between a search word and a corpus</comment>
        <translation>in</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>%1 wird hinzugefügt</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>A job is still running. Cancel it and quit?</source>
        <translation>Ein Vorgang läuft noch. Abbrechen und beenden?</translation>
    </message>
</context>
<context>
    <name>semascope::MergeDialog</name>
    <message>
        <source>The merged workspace is %1.</source>
        <translation>Der zusammengeführte Arbeitsbereich ist %1.</translation>
    </message>
    <message>
        <source>The workspaces have been merged</source>
        <translation>Die Arbeitsbereiche wurden zusammengeführt</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Nach oben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Na&amp;ch unten</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Zusammenführen…</translation>
    </message>
    <message>
        <source>Merge Workspaces</source>
        <translation>Arbeitsbereiche zusammenführen</translation>
    </message>
    <message>
        <source>Workspaces to merge</source>
        <translation>Zusammenzuführende Arbeitsbereiche</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>H&amp;inzufügen…</translation>
    </message>
    <message>
        <source>This makes a new workspace of all the data and labels in these, which stay as they are. Corpora of one name become one corpus, with their documents in this order.</source>
        <translation>Aus allen Daten und Labels dieser Arbeitsbereiche entsteht ein neuer; sie selbst bleiben unverändert. Korpora gleichen Namens werden zu einem Korpus, mit ihren Dokumenten in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Zusammengeführt</translation>
    </message>
    <message>
        <source>Merging workspaces</source>
        <translation>Arbeitsbereiche werden zusammengeführt</translation>
    </message>
</context>
<context>
    <name>semascope::NavigationList</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
</context>
<context>
    <name>semascope::PassNotice</name>
    <message>
        <source>%1% of the text has been analysed so far, so these results are incomplete.</source>
        <translation>Bisher sind %1 % des Texts analysiert; diese Ergebnisse sind daher unvollständig.</translation>
    </message>
    <message>
        <source>%1% of the text has been parsed so far, so lemmas and tags are incomplete.</source>
        <translation>Bisher sind %1 % des Texts geparst; Lemmata und Tags sind daher unvollständig.</translation>
    </message>
    <message>
        <source>Show What Is New</source>
        <translation>Neues zeigen</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>semascope::ResultTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;LaTeX</source>
        <translation>&amp;Tabelle als LaTeX kopieren</translation>
    </message>
</context>
<context>
    <name>semascope::ReviewMenu</name>
    <message>
        <source>&amp;Draw a Sample…</source>
        <translation>&amp;Stichprobe ziehen…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Label &amp;Schemes…</source>
        <translation>&amp;Labelschemata…</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>&amp;Ihr Name…</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Place…</source>
        <translation>Lesezeichen &amp;für diesen Ort…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Go to a Bookmark</source>
        <translation>&amp;Zu einem Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Add to the Report</source>
        <translation>Zum &amp;Bericht hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Write the Report…</source>
        <translation>B&amp;ericht schreiben…</translation>
    </message>
    <message>
        <source>&amp;Copy the Table as LaTeX</source>
        <translation>&amp;Tabelle als LaTeX kopieren</translation>
    </message>
    <message>
        <source>The &amp;Figure</source>
        <translation>&amp;Die Grafik</translation>
    </message>
    <message>
        <source>The &amp;Table</source>
        <translation>Die T&amp;abelle</translation>
    </message>
    <message>
        <source>The Selected &amp;Evidence</source>
        <translation>Die a&amp;usgewählten Belege</translation>
    </message>
    <message>
        <source>&amp;All Bookmarks</source>
        <translation>Alle Lesezei&amp;chen</translation>
    </message>
    <message>
        <source>The evidence for %1</source>
        <translation>Die Belege für %1</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your labels are saved under your name, so that they can be told from your colleagues&apos;. It is paired with the id %1, in case two of you share a name.</source>
        <translation>Ihre Labels werden unter Ihrem Namen gespeichert, damit sie sich von denen anderer unterscheiden lassen. Er ist mit der Kennung %1 verbunden, falls zwei denselben Namen haben.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Type a name, or initials.</source>
        <translation>Geben Sie einen Namen oder Initialen ein.</translation>
    </message>
    <message>
        <source>There is no table here.</source>
        <translation>Hier gibt es keine Tabelle.</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>Tabelle wird kopiert</translation>
    </message>
    <message>
        <source>%1: the first %2 of %3</source>
        <translation>%1: die ersten %2 von %3</translation>
    </message>
</context>
<context>
    <name>semascope::SchemeBar</name>
    <message>
        <source>Define Categories or a Scale…</source>
        <translation>Kategorien oder Skala festlegen…</translation>
    </message>
    <message>
        <source>Scheme that the keys label with</source>
        <translation>Schema, mit dem die Tasten labeln</translation>
    </message>
    <message>
        <source>Schemes…</source>
        <translation>Schemata…</translation>
    </message>
    <message>
        <source>S, a number from %L1 to %L2, Enter</source>
        <translation>S, eine Zahl von %L1 bis %L2, Eingabetaste</translation>
    </message>
    <message>
        <source>Give a Number</source>
        <translation>Eine Zahl vergeben</translation>
    </message>
</context>
<context>
    <name>semascope::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search for a word</source>
        <translation>Ein Wort suchen</translation>
    </message>
</context>
<context>
    <name>semascope::Session</name>
    <message>
        <source>Your changes are still being saved. Try again in a moment.</source>
        <translation>Ihre Änderungen werden noch gespeichert. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>My workspace</source>
        <translation>Mein Arbeitsbereich</translation>
    </message>
    <message>
        <source>Your work is now saved in a copy: %1</source>
        <translation>Ihre Arbeit wird jetzt in einer Kopie gespeichert: %1</translation>
    </message>
    <message>
        <source>Saving a copy to work in</source>
        <translation>Eine Arbeitskopie wird gespeichert</translation>
    </message>
    <message>
        <source>Parsing</source>
        <translation>Parsen</translation>
    </message>
</context>
<context>
    <name>semascope::ShareDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not everything was shared</source>
        <translation>Nicht alles wurde geteilt</translation>
    </message>
    <message>
        <source>Also the &amp;sentences that they stand in</source>
        <translation>Auch die &amp;Sätze, in denen sie stehen</translation>
    </message>
    <message>
        <source>Share Results Without Text</source>
        <translation>Ergebnisse ohne Text teilen</translation>
    </message>
    <message>
        <source>Only the &amp;values and terms, as written</source>
        <translation>&amp;Nur die Werte und Begriffe, wie sie dastehen</translation>
    </message>
    <message>
        <source>This saves a workspace with the measurements and is-a pairs of your corpora, the titles and short metadata of their documents, your vectors and models, and your labels and notes. Of the text it keeps:</source>
        <translation>Dies speichert einen Arbeitsbereich mit den Messwerten und Ist-ein-Paaren Ihrer Korpora, den Titeln und kurzen Metadaten ihrer Dokumente, Ihren Vektoren und Modellen sowie Ihren Labels und Notizen. Vom Text bleibt:</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 Ergebnisse</translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation>Ergebnisse werden gespeichert</translation>
    </message>
</context>
<context>
    <name>semascope::Tr</name>
    <message>
        <source>The record has no valid Content-Length.</source>
        <translation>Der Datensatz hat keine gültige Content-Length.</translation>
    </message>
    <message>
        <source>Templates may be nested 256 deep at most.</source>
        <translation>Vorlagen dürfen höchstens 256 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>This is not %1 text.</source>
        <translation>Dies ist kein %1-Text.</translation>
    </message>
    <message>
        <source>No column is called “%1”. There are: %2.</source>
        <translation>Keine Spalte heißt „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Schätzungen</translation>
    </message>
    <message>
        <source>estimate weak words</source>
        <translation>schwach belegte Wörter schätzen</translation>
    </message>
    <message>
        <source>estimate unmeasured words</source>
        <translation>ungemessene Wörter schätzen</translation>
    </message>
    <message>
        <source>no estimates</source>
        <translation>keine Schätzungen</translation>
    </message>
    <message>
        <source>A trigger is one to %1 words.</source>
        <translation>Ein Auslöser besteht aus einem bis %1 Wörtern.</translation>
    </message>
    <message>
        <source>The table needs a column of names and a column of numbers.</source>
        <translation>Die Tabelle braucht eine Namensspalte und eine Zahlenspalte.</translation>
    </message>
    <message>
        <source>The line ends too soon for an entry of WordNet.</source>
        <translation>Die Zeile endet zu früh für einen WordNet-Eintrag.</translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation>Die Tabelle hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>word2vec binary</source>
        <translation>word2vec binär</translation>
    </message>
    <message>
        <source>word2vec or fastText text</source>
        <translation>word2vec- oder fastText-Text</translation>
    </message>
    <message>
        <source>GloVe text</source>
        <translation>GloVe-Text</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>eine Zahlentabelle</translation>
    </message>
    <message>
        <source>The picture is cut short or damaged.</source>
        <translation>Das Bild ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>%1L: word %1 before</source>
        <translation>%1L: %1. Wort davor</translation>
    </message>
    <message>
        <source>the hit</source>
        <translation>dem Treffer</translation>
    </message>
    <message>
        <source>%1R: word %1 after</source>
        <translation>%1R: %1. Wort danach</translation>
    </message>
    <message>
        <source>document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>the table&apos;s</source>
        <translation>das der Tabelle</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Median (%1)</source>
        <translation>Median (%1)</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>Mittlere Hälfte</translation>
    </message>
    <message>
        <source>topic and background</source>
        <translation>Thema und Hintergrund</translation>
    </message>
    <message>
        <source>co-clustering</source>
        <translation>Co-Clustering</translation>
    </message>
    <message>
        <source>topicality ratio</source>
        <translation>Topikalitätsverhältnis</translation>
    </message>
    <message>
        <source>--%1 is needed.</source>
        <translation>--%1 wird benötigt.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 up, not “%3”.</source>
        <translation>--%1 erwartet eine ganze Zahl ab %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>--%1 takes a number, not “%2”.</source>
        <translation>--%1 erwartet eine Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 erwartet eines von %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Look only at this corpus or sub-corpus.</source>
        <translation>Nur dieses Korpus oder Teilkorpus betrachten.</translation>
    </message>
    <message>
        <source>Only items labelled so: right, wrong, none, noted, SCHEME=VALUE, SCHEME&gt;=N.</source>
        <translation>Nur Einträge mit diesem Label: right, wrong, none, noted, SCHEME=VALUE, SCHEME&gt;=N.</translation>
    </message>
    <message>
        <source>The documents have no field “%1”. They have: %2.</source>
        <translation>Die Dokumente haben kein Feld „%1“. Sie haben: %2.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>Only documents that meet a condition such as year&gt;=1900, gender=F or title~lion. May be repeated.</source>
        <translation>Nur Dokumente, die eine Bedingung wie year&gt;=1900, gender=F oder title~lion erfüllen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Only documents with this text in some cell.</source>
        <translation>Nur Dokumente mit diesem Text in einer Zelle.</translation>
    </message>
    <message>
        <source>Say what would happen, and store nothing.</source>
        <translation>Sagen, was geschehen würde, und nichts speichern.</translation>
    </message>
    <message>
        <source>There is no such document.</source>
        <translation>Dieses Dokument gibt es nicht.</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>Zeile %1, „%2“: %3</translation>
    </message>
    <message>
        <source>Among the documents not matched: %1</source>
        <translation>Unter den nicht zugeordneten Dokumenten: %1</translation>
    </message>
    <message>
        <source>Lists the documents with their metadata.</source>
        <translation>Listet die Dokumente mit ihren Metadaten auf.</translation>
    </message>
    <message>
        <source>The column to sort by.</source>
        <translation>Die Spalte, nach der sortiert wird.</translation>
    </message>
    <message>
        <source>Sort from high to low.</source>
        <translation>Absteigend sortieren.</translation>
    </message>
    <message>
        <source>Gives documents a value. An empty one removes the field.</source>
        <translation>Gibt Dokumenten einen Wert. Ein leerer Wert entfernt das Feld.</translation>
    </message>
    <message>
        <source>Takes metadata from titles or file names, by a pattern such as {author}_{year}.</source>
        <translation>Entnimmt Metadaten aus Titeln oder Dateinamen, nach einem Muster wie {author}_{year}.</translation>
    </message>
    <message>
        <source>What the pattern is matched with: title, file.</source>
        <translation>Womit das Muster verglichen wird: title, file.</translation>
    </message>
    <message>
        <source>Takes metadata from a CSV or TSV table.</source>
        <translation>Übernimmt Metadaten aus einer CSV- oder TSV-Tabelle.</translation>
    </message>
    <message>
        <source>The table&apos;s column that names the documents.</source>
        <translation>Die Spalte der Tabelle, die die Dokumente benennt.</translation>
    </message>
    <message>
        <source>What it is compared with: title, file or another field.</source>
        <translation>Womit sie verglichen wird: title, file oder ein anderes Feld.</translation>
    </message>
    <message>
        <source>The table&apos;s encoding, if it is not Unicode.</source>
        <translation>Die Kodierung der Tabelle, falls nicht Unicode.</translation>
    </message>
    <message>
        <source>Writes the documents as CoNLL-U, with sentence ids and metadata.</source>
        <translation>Schreibt die Dokumente als CoNLL-U, mit Satz-IDs und Metadaten.</translation>
    </message>
    <message>
        <source>Names the documents that meet all conditions, such as year&gt;=1900, for use with --in.</source>
        <translation>Benennt die Dokumente, die alle Bedingungen erfüllen, etwa year&gt;=1900, zur Verwendung mit --in.</translation>
    </message>
    <message>
        <source>The code of a language, such as de, for what comes in many.</source>
        <translation>Ein Sprachcode wie de, für Ressourcen in mehreren Sprachen.</translation>
    </message>
    <message>
        <source>Another address: a mirror, another edition, or a SHA256SUMS list of files.</source>
        <translation>Eine andere Adresse: ein Spiegel, eine andere Ausgabe oder eine SHA256SUMS-Dateiliste.</translation>
    </message>
    <message>
        <source>Your email address or web page, which Wikimedia asks for.</source>
        <translation>Ihre E-Mail-Adresse oder Webseite, um die Wikimedia bittet.</translation>
    </message>
    <message>
        <source>%1 comes in one language only.</source>
        <translation>%1 gibt es nur in einer Sprache.</translation>
    </message>
    <message>
        <source>Lists the public resources with size and licence, without using the network.</source>
        <translation>Listet die öffentlichen Ressourcen mit Größe und Lizenz auf, ohne das Netz zu nutzen.</translation>
    </message>
    <message>
        <source>Downloads a public resource and adds it, making the workspace if need be.</source>
        <translation>Lädt eine öffentliche Ressource herunter und fügt sie hinzu; der Arbeitsbereich wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>Its name in the workspace.</source>
        <translation>Ihr Name im Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Only read and index a corpus; `parse` does the rest</source>
        <translation>Ein Korpus nur lesen und indexieren; `parse` erledigt den Rest</translation>
    </message>
    <message>
        <source>Only downloads a public resource, and says where it is.</source>
        <translation>Lädt eine öffentliche Ressource nur herunter und sagt, wo sie liegt.</translation>
    </message>
    <message>
        <source>Deletes the downloads that are unfinished or were not added.</source>
        <translation>Löscht die Downloads, die unvollständig sind oder nicht hinzugefügt wurden.</translation>
    </message>
    <message>
        <source>The fluency model, if it is not the newest.</source>
        <translation>Das Sprachmodell, falls nicht das neueste.</translation>
    </message>
    <message>
        <source>The seed of the random choices.</source>
        <translation>Der Startwert der Zufallsauswahl.</translation>
    </message>
    <message>
        <source>Boilerplate has at least this many copies; 0 for no such test.</source>
        <translation>Textbausteine kommen mindestens so oft vor; 0 schaltet diese Prüfung ab.</translation>
    </message>
    <message>
        <source>Boilerplate has less than this share of the median surprisal.</source>
        <translation>Textbausteine haben weniger als diesen Anteil des mittleren Surprisals.</translation>
    </message>
    <message>
        <source>Junk has more than this multiple of the median surprisal; 0 for no junk.</source>
        <translation>Textmüll hat mehr als dieses Vielfache des mittleren Surprisals; 0 für keinen.</translation>
    </message>
    <message>
        <source>Sentences of fewer tokens are neither listed nor left out.</source>
        <translation>Sätze mit weniger Tokens werden weder aufgelistet noch ausgelassen.</translation>
    </message>
    <message>
        <source>That is too little to hold any out, so the model is neither refined nor tested.</source>
        <translation>Das ist zu wenig, um etwas zurückzuhalten; das Modell wird daher weder verfeinert noch getestet.</translation>
    </message>
    <message numerus="yes">
        <source>These are the first %L1 of %Ln sentence(s). --limit 0 lists all.</source>
        <translation>
            <numerusform>Dies sind die ersten %L1 von %Ln Satz. --limit 0 listet alle auf.</numerusform>
            <numerusform>Dies sind die ersten %L1 von %Ln Sätzen. --limit 0 listet alle auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The findings of “%1” will follow when it is parsed.</source>
        <translation>Die Funde von „%1“ folgen, sobald es geparst ist.</translation>
    </message>
    <message>
        <source>Trains a trigram model, refines it against its own samples, and tests it on held-out text.</source>
        <translation>Trainiert ein Trigrammmodell, verfeinert es an seinen eigenen Stichproben und testet es an zurückgehaltenem Text.</translation>
    </message>
    <message>
        <source>The model&apos;s name. One of the same name is replaced.</source>
        <translation>Der Name des Modells. Ein gleichnamiges wird ersetzt.</translation>
    </message>
    <message>
        <source>Of more text than this, a random sample is taken.</source>
        <translation>Bei mehr Text wird eine Zufallsstichprobe gezogen.</translation>
    </message>
    <message>
        <source>The most rounds of refinement; 0 for the plain trigram.</source>
        <translation>Die Höchstzahl der Verfeinerungsrunden; 0 für das einfache Trigramm.</translation>
    </message>
    <message>
        <source>Gives the natural logarithm of each line&apos;s probability.</source>
        <translation>Gibt den natürlichen Logarithmus der Wahrscheinlichkeit jeder Zeile aus.</translation>
    </message>
    <message>
        <source>Give each token&apos;s surprisal instead.</source>
        <translation>Stattdessen das Surprisal jedes Tokens ausgeben.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, if it is not Unicode.</source>
        <translation>Die Kodierung der Datei, falls nicht Unicode.</translation>
    </message>
    <message>
        <source>Gives the perplexity of the trigram and of the refined model on held-out text.</source>
        <translation>Gibt die Perplexität des Trigramms und des verfeinerten Modells auf zurückgehaltenem Text aus.</translation>
    </message>
    <message>
        <source>Measure on this corpus or sub-corpus instead.</source>
        <translation>Stattdessen an diesem Korpus oder Teilkorpus messen.</translation>
    </message>
    <message>
        <source>Shows what each round of refinement learnt.</source>
        <translation>Zeigt, was jede Verfeinerungsrunde gelernt hat.</translation>
    </message>
    <message>
        <source>Draws sentences from the refined model.</source>
        <translation>Zieht Sätze aus dem verfeinerten Modell.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Wie viele.</translation>
    </message>
    <message>
        <source>Ranks the sentences, or those with a hit, by their surprisal.</source>
        <translation>Ordnet die Sätze, oder die mit einem Treffer, nach ihrem Surprisal.</translation>
    </message>
    <message>
        <source>Which: %1.</source>
        <translation>Welche: %1.</translation>
    </message>
    <message>
        <source>The most rows; 0 for all.</source>
        <translation>Die Höchstzahl der Zeilen; 0 für alle.</translation>
    </message>
    <message>
        <source>Only those labelled so, such as right or wrong.</source>
        <translation>Nur die mit diesem Label, etwa right oder wrong.</translation>
    </message>
    <message>
        <source>Has the other analyses pass over boilerplate and junk.</source>
        <translation>Lässt die anderen Analysen Textbausteine und Textmüll übergehen.</translation>
    </message>
    <message>
        <source>Only say how much it would be.</source>
        <translation>Nur sagen, wie viel es wäre.</translation>
    </message>
    <message>
        <source>Has the analyses read what was left out.</source>
        <translation>Lässt die Analysen das Ausgelassene wieder lesen.</translation>
    </message>
    <message>
        <source>In a workspace, the imported table, or a question such as measurement/verdict.</source>
        <translation>In einem Arbeitsbereich die importierte Tabelle oder eine Frage wie measurement/verdict.</translation>
    </message>
    <message>
        <source>The column of items, by heading or number.</source>
        <translation>Die Spalte der Einträge, nach Überschrift oder Nummer.</translation>
    </message>
    <message>
        <source>The column of annotators, or a wide table&apos;s columns with commas between.</source>
        <translation>Die Spalte der Annotierenden, oder die Spalten einer breiten Tabelle, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The column of labels.</source>
        <translation>Die Spalte der Labels.</translation>
    </message>
    <message>
        <source>The column of gold labels.</source>
        <translation>Die Spalte der Goldlabels.</translation>
    </message>
    <message>
        <source>A table of items and their gold labels.</source>
        <translation>Eine Tabelle der Einträge und ihrer Goldlabels.</translation>
    </message>
    <message>
        <source>A table of items and their texts.</source>
        <translation>Eine Tabelle der Einträge und ihrer Texte.</translation>
    </message>
    <message>
        <source>Take this annotator&apos;s labels as gold; with “none”, use no gold.</source>
        <translation>Die Labels dieser Person als Gold nehmen; mit „none“ kein Gold verwenden.</translation>
    </message>
    <message>
        <source>Whether the labels are categories or numbers.</source>
        <translation>Ob die Labels Kategorien oder Zahlen sind.</translation>
    </message>
    <message>
        <source>How to combine: %1.</source>
        <translation>Wie kombiniert wird: %1.</translation>
    </message>
    <message>
        <source>What Dawid-Skene adds to each count.</source>
        <translation>Was Dawid-Skene zu jeder Zählung addiert.</translation>
    </message>
    <message>
        <source>For MACE&apos;s restarts and the curve&apos;s subsets.</source>
        <translation>Für die Neustarts von MACE und die Teilmengen der Kurve.</translation>
    </message>
    <message>
        <source>Leave out this annotator. It may be repeated.</source>
        <translation>Diese Person auslassen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Leave out the annotators whose agreement with the others is near chance.</source>
        <translation>Annotierende auslassen, deren Übereinstimmung mit den anderen nahe am Zufall liegt.</translation>
    </message>
    <message>
        <source>Of “%1”:</source>
        <translation>Zu „%1“:</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>Methode: %1</translation>
    </message>
    <message>
        <source>Give an item and its label, an item and --reopen, or --all.</source>
        <translation>Geben Sie einen Eintrag und sein Label an, einen Eintrag und --reopen, oder --all.</translation>
    </message>
    <message>
        <source>--delete is for the workspace&apos;s own labels, not for an imported table.</source>
        <translation>--delete gilt für die eigenen Labels des Arbeitsbereichs, nicht für eine importierte Tabelle.</translation>
    </message>
    <message>
        <source>The file exists already.</source>
        <translation>Die Datei existiert bereits.</translation>
    </message>
    <message>
        <source>The name of a hand-out ends in .csv or .semascope.</source>
        <translation>Der Name eines Aufgabenpakets endet auf .csv oder .semascope.</translation>
    </message>
    <message>
        <source>Lists every author&apos;s labels, and says whose item is gone.</source>
        <translation>Listet die Labels aller Personen auf und sagt, wessen Eintrag fehlt.</translation>
    </message>
    <message>
        <source>Only those whose item is gone.</source>
        <translation>Nur die, deren Eintrag fehlt.</translation>
    </message>
    <message>
        <source>Only items labelled so, such as “wrong”.</source>
        <translation>Nur Einträge mit diesem Label, etwa „wrong“.</translation>
    </message>
    <message>
        <source>Writes a sample as a spreadsheet (.csv) or a small workspace (.semascope).</source>
        <translation>Schreibt eine Stichprobe als Tabelle (.csv) oder kleinen Arbeitsbereich (.semascope).</translation>
    </message>
    <message>
        <source>Write a spreadsheet for this annotator. It may be repeated.</source>
        <translation>Eine Tabelle für diese Person schreiben. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>What the workspace shows when it opens.</source>
        <translation>Was der Arbeitsbereich beim Öffnen zeigt.</translation>
    </message>
    <message>
        <source>Leave the items&apos; documents out of the workspace.</source>
        <translation>Die Dokumente der Einträge nicht in den Arbeitsbereich aufnehmen.</translation>
    </message>
    <message>
        <source>Put all the bookmarks into the workspace.</source>
        <translation>Alle Lesezeichen in den Arbeitsbereich aufnehmen.</translation>
    </message>
    <message>
        <source>Saves the labels alone, as a .semalabels file.</source>
        <translation>Speichert nur die Labels, als .semalabels-Datei.</translation>
    </message>
    <message>
        <source>Only your own.</source>
        <translation>Nur Ihre eigenen.</translation>
    </message>
    <message>
        <source>Takes in label files, filled-in spreadsheets and workspaces&apos; labels: all or none.</source>
        <translation>Übernimmt Labeldateien, ausgefüllte Tabellen und Labels aus Arbeitsbereichen: alle oder keine.</translation>
    </message>
    <message>
        <source>Who filled in the spreadsheet.</source>
        <translation>Wer die Tabelle ausgefüllt hat.</translation>
    </message>
    <message>
        <source>Lists the items and edits on which the authors differ.</source>
        <translation>Listet die Einträge und Änderungen auf, bei denen die Personen uneins sind.</translation>
    </message>
    <message>
        <source>Gives each item one label, from a table of judgements or a workspace.</source>
        <translation>Gibt jedem Eintrag ein Label, aus einer Urteilstabelle oder einem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Gives Fleiss&apos; kappa and Krippendorff&apos;s alpha.</source>
        <translation>Gibt Fleiss’ Kappa und Krippendorffs Alpha aus.</translation>
    </message>
    <message>
        <source>A row for each label.</source>
        <translation>Eine Zeile für jedes Label.</translation>
    </message>
    <message>
        <source>Lists each annotator&apos;s volume and skill, and flags the near-random.</source>
        <translation>Listet Umfang und Güte aller Annotierenden auf und kennzeichnet die nahezu zufälligen.</translation>
    </message>
    <message>
        <source>Gives the annotators&apos; confusion matrices.</source>
        <translation>Gibt die Konfusionsmatrizen der Annotierenden aus.</translation>
    </message>
    <message>
        <source>Gives accuracy against the number of annotators.</source>
        <translation>Gibt die Genauigkeit nach Zahl der Annotierenden aus.</translation>
    </message>
    <message>
        <source>Scores every way of combining against the gold labels.</source>
        <translation>Bewertet jede Kombinationsmethode an den Goldlabels.</translation>
    </message>
    <message>
        <source>Lists the items whose annotators differ, the least certain first.</source>
        <translation>Listet die Einträge auf, bei denen die Annotierenden uneins sind, die unsichersten zuerst.</translation>
    </message>
    <message>
        <source>Decides a disputed item. The annotators&apos; own labels stay.</source>
        <translation>Entscheidet einen strittigen Eintrag. Die Labels der Annotierenden bleiben.</translation>
    </message>
    <message>
        <source>Give every open dispute its combined label.</source>
        <translation>Jedem offenen Streitfall sein kombiniertes Label geben.</translation>
    </message>
    <message>
        <source>Take back your decision on the item.</source>
        <translation>Ihre Entscheidung zu dem Eintrag zurücknehmen.</translation>
    </message>
    <message>
        <source>Leaves annotators out of combining, from now on.</source>
        <translation>Lässt Annotierende von nun an beim Kombinieren aus.</translation>
    </message>
    <message>
        <source>Count them again.</source>
        <translation>Sie wieder mitzählen.</translation>
    </message>
    <message>
        <source>Delete all their labels from the workspace.</source>
        <translation>Alle ihre Labels aus dem Arbeitsbereich löschen.</translation>
    </message>
    <message>
        <source>Usage: semascope-cli COMMAND [--json] ...
Add --help to a command for its options.</source>
        <translation>Aufruf: semascope-cli BEFEHL [--json] ...
Mit --help nach einem Befehl erscheinen seine Optionen.</translation>
    </message>
    <message>
        <source>Usage: semascope-cli %1</source>
        <translation>Aufruf: semascope-cli %1</translation>
    </message>
    <message>
        <source>Print one JSON object per row.</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See semascope-cli --help.</source>
        <translation>Es gibt keinen Befehl „%1“. Siehe semascope-cli --help.</translation>
    </message>
    <message>
        <source>--%1 must be from 0 to %2.</source>
        <translation>--%1 muss zwischen 0 und %2 liegen.</translation>
    </message>
    <message>
        <source>--%1 must be from 1 to %2.</source>
        <translation>--%1 muss zwischen 1 und %2 liegen.</translation>
    </message>
    <message>
        <source>Settings of a map go with --method.</source>
        <translation>Einstellungen einer Abbildung gehören zu --method.</translation>
    </message>
    <message>
        <source>Settings of a retrieval go with --retrieval.</source>
        <translation>Einstellungen einer Suche gehören zu --retrieval.</translation>
    </message>
    <message>
        <source>--beta must be above 0.</source>
        <translation>--beta muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>The mapping&apos;s name.</source>
        <translation>Der Name der Abbildung.</translation>
    </message>
    <message>
        <source>The space of the queries.</source>
        <translation>Der Raum der Anfragen.</translation>
    </message>
    <message>
        <source>The space that is searched.</source>
        <translation>Der Raum, in dem gesucht wird.</translation>
    </message>
    <message>
        <source>Training pairs, or a list of labels that both spaces have. Without it, rows are paired by label.</source>
        <translation>Trainingspaare oder eine Liste von Labels, die beide Räume haben. Sonst werden Zeilen nach Label gepaart.</translation>
    </message>
    <message>
        <source>Test pairs, which the inspectors then use.</source>
        <translation>Testpaare, die dann zur Untersuchung dienen.</translation>
    </message>
    <message>
        <source>Without --test, the percentage kept for testing: 0 with --pairs, otherwise 25.</source>
        <translation>Ohne --test der Prozentsatz zum Testen: 0 mit --pairs, sonst 25.</translation>
    </message>
    <message>
        <source>%1. By default the best on validation pairs.</source>
        <translation>%1. Standardmäßig die beste auf Validierungspaaren.</translation>
    </message>
    <message>
        <source>%1. By default cosine for a named method, otherwise the best on validation pairs.</source>
        <translation>%1. Standardmäßig cosine bei benannter Methode, sonst die beste auf Validierungspaaren.</translation>
    </message>
    <message>
        <source>Choose a named method&apos;s settings and retrieval on validation pairs.</source>
        <translation>Einstellungen und Suche einer benannten Methode auf Validierungspaaren wählen.</translation>
    </message>
    <message>
        <source>Train nothing, and multiply the queries by this matrix.</source>
        <translation>Nichts trainieren und die Anfragen mit dieser Matrix multiplizieren.</translation>
    </message>
    <message>
        <source>The labels that your own model was trained on, one to a line.</source>
        <translation>Die Labels, auf denen Ihr eigenes Modell trainiert wurde, eines pro Zeile.</translation>
    </message>
    <message>
        <source>What is done to both spaces first: %1.</source>
        <translation>Was zuerst mit beiden Räumen geschieht: %1.</translation>
    </message>
    <message>
        <source>The ridge penalty (1).</source>
        <translation>Der Ridge-Strafterm (1).</translation>
    </message>
    <message>
        <source>How far the target space is whitened, from 0 to 1 (0).</source>
        <translation>Wie stark der Zielraum geweißt wird, von 0 bis 1 (0).</translation>
    </message>
    <message>
        <source>The whitened map&apos;s weight on its best axes (0.5).</source>
        <translation>Das Gewicht der geweißten Abbildung auf ihren besten Achsen (0.5).</translation>
    </message>
    <message>
        <source>Add chimeras, each the mean of this many training labels&apos; inputs.</source>
        <translation>Chimären hinzufügen, jede das Mittel der Eingaben so vieler Trainingslabels.</translation>
    </message>
    <message>
        <source>The ranking margin (0.4).</source>
        <translation>Die Marge der Rangordnung (0.4).</translation>
    </message>
    <message>
        <source>Random negatives for each pair (10).</source>
        <translation>Zufällige Negativbeispiele je Paar (10).</translation>
    </message>
    <message>
        <source>Adagrad&apos;s learning rate (0.05).</source>
        <translation>Die Lernrate von Adagrad (0.05).</translation>
    </message>
    <message>
        <source>By default as many as do best on validation pairs.</source>
        <translation>Standardmäßig so viele, wie auf Validierungspaaren am besten sind.</translation>
    </message>
    <message>
        <source>How strongly CSLS lowers hubs (1).</source>
        <translation>Wie stark CSLS Hubs abwertet (1).</translation>
    </message>
    <message>
        <source>The neighbours on which CSLS measures a hub (10).</source>
        <translation>Die Nachbarn, an denen CSLS einen Hub misst (10).</translation>
    </message>
    <message>
        <source>The inverted softmax&apos;s inverse temperature (30).</source>
        <translation>Die inverse Temperatur des invertierten Softmax (30).</translation>
    </message>
    <message>
        <source>How strongly answers rarer than the query are lowered (0).</source>
        <translation>Wie stark Antworten abgewertet werden, die seltener als die Anfrage sind (0).</translation>
    </message>
    <message>
        <source>Taken off the score of every training label (0).</source>
        <translation>Abzug vom Wert jedes Trainingslabels (0).</translation>
    </message>
    <message>
        <source>For the splits and for ranking.</source>
        <translation>Für die Aufteilungen und die Rangordnung.</translation>
    </message>
    <message>
        <source>Replace a mapping of the same name.</source>
        <translation>Eine gleichnamige Abbildung ersetzen.</translation>
    </message>
    <message>
        <source>The new space&apos;s name.</source>
        <translation>Der Name des neuen Raums.</translation>
    </message>
    <message>
        <source>The length of the vectors.</source>
        <translation>Die Länge der Vektoren.</translation>
    </message>
    <message>
        <source>Words of context on each side.</source>
        <translation>Kontextwörter auf jeder Seite.</translation>
    </message>
    <message>
        <source>Rarer words are left out.</source>
        <translation>Seltenere Wörter werden ausgelassen.</translation>
    </message>
    <message>
        <source>The most frequent ones are taken.</source>
        <translation>Die häufigsten werden genommen.</translation>
    </message>
    <message>
        <source>For thinning out frequent words.</source>
        <translation>Zum Ausdünnen häufiger Wörter.</translation>
    </message>
    <message>
        <source>Builds word vectors from corpora.</source>
        <translation>Erstellt Wortvektoren aus Korpora.</translation>
    </message>
    <message>
        <source>Saves a space, with its labels and any thumbnails beside it.</source>
        <translation>Speichert einen Raum, daneben seine Labels und etwaige Vorschaubilder.</translation>
    </message>
    <message>
        <source>In 16-bit numbers.</source>
        <translation>In 16-Bit-Zahlen.</translation>
    </message>
    <message>
        <source>Learns a map from one space to another, or sets up your own for inspection.</source>
        <translation>Lernt eine Abbildung von einem Raum in einen anderen oder richtet Ihre eigene zur Untersuchung ein.</translation>
    </message>
    <message>
        <source>Lists the settings that training tried on validation pairs, best first.</source>
        <translation>Listet die Einstellungen auf, die das Training an Validierungspaaren versucht hat, die besten zuerst.</translation>
    </message>
    <message>
        <source>Prints the learning curves.</source>
        <translation>Gibt die Lernkurven aus.</translation>
    </message>
    <message>
        <source>Trains every method on the mapping&apos;s pairs, and tests each with every retrieval.</source>
        <translation>Trainiert jede Methode auf den Paaren der Abbildung und testet jede mit jeder Suche.</translation>
    </message>
    <message>
        <source>Saves the mapped vectors, with their labels beside them.</source>
        <translation>Speichert die abgebildeten Vektoren, daneben ihre Labels.</translation>
    </message>
    <message>
        <source>Instead of the mapping&apos;s own: %1.</source>
        <translation>Statt der eigenen der Abbildung: %1.</translation>
    </message>
    <message>
        <source>Leave the training labels out of the search, which hides pollution.</source>
        <translation>Die Trainingslabels aus der Suche nehmen, was die Kontamination verbirgt.</translation>
    </message>
    <message>
        <source>Test pairs, instead of the mapping&apos;s own.</source>
        <translation>Testpaare statt der eigenen der Abbildung.</translation>
    </message>
    <message>
        <source>The length of the lists in which hubs are counted.</source>
        <translation>Die Länge der Listen, in denen Hubs gezählt werden.</translation>
    </message>
    <message>
        <source>The N_k above which a word is a hub. By default it is worked out from the data.</source>
        <translation>Das N_k, ab dem ein Wort ein Hub ist. Standardmäßig wird es aus den Daten bestimmt.</translation>
    </message>
    <message numerus="yes">
        <source>There are no test pairs (see --test), so the queries are the first %Ln source row(s) not trained on.</source>
        <translation>
            <numerusform>Es gibt keine Testpaare (siehe --test); Anfrage ist daher die erste %Ln Quellzeile, auf der nicht trainiert wurde.</numerusform>
            <numerusform>Es gibt keine Testpaare (siehe --test); Anfragen sind daher die ersten %Ln Quellzeilen, auf denen nicht trainiert wurde.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no vector for “%2”.</source>
        <translation>„%1“ hat keinen Vektor für „%2“.</translation>
    </message>
    <message>
        <source>Its intruder is “%1”.</source>
        <translation>Sein Eindringling ist „%1“.</translation>
    </message>
    <message>
        <source>A hub has an N_k above %L1. Spearman&apos;s correlation of N_k with the distance from the centre is %L2.</source>
        <translation>Ein Hub hat ein N_k über %L1. Die Spearman-Korrelation von N_k mit dem Abstand zum Zentrum ist %L2.</translation>
    </message>
    <message>
        <source>How many neighbours.</source>
        <translation>Wie viele Nachbarn.</translation>
    </message>
    <message>
        <source>Lists each word&apos;s nearest answers, best first.</source>
        <translation>Listet die nächsten Antworten jedes Worts auf, die besten zuerst.</translation>
    </message>
    <message>
        <source>Measures precision, hubness and pollution, in percent.</source>
        <translation>Misst Präzision, Hubness und Kontamination, in Prozent.</translation>
    </message>
    <message>
        <source>Lists one query&apos;s answers, with gold, training labels and hubs marked.</source>
        <translation>Listet die Antworten einer Anfrage auf; Gold, Trainingslabels und Hubs sind gekennzeichnet.</translation>
    </message>
    <message>
        <source>Which of several rows with this label.</source>
        <translation>Welche von mehreren Zeilen mit diesem Label.</translation>
    </message>
    <message>
        <source>List the nearest training pairs instead.</source>
        <translation>Stattdessen die nächsten Trainingspaare auflisten.</translation>
    </message>
    <message>
        <source>Lists the training pairs that a word&apos;s chimera is averaged from.</source>
        <translation>Listet die Trainingspaare auf, aus denen die Chimäre eines Worts gemittelt ist.</translation>
    </message>
    <message>
        <source>Lists the hubs, or the queries that one captures.</source>
        <translation>Listet die Hubs auf, oder die Anfragen, die einer an sich zieht.</translation>
    </message>
    <message>
        <source>Count the words with each N_k instead.</source>
        <translation>Stattdessen die Wörter je N_k zählen.</translation>
    </message>
    <message>
        <source>Measures pollution beside its chance level, or lists the polluting labels.</source>
        <translation>Misst die Kontamination neben ihrem Zufallsniveau oder listet die kontaminierenden Labels auf.</translation>
    </message>
    <message>
        <source>k, size or label.</source>
        <translation>k, size oder label.</translation>
    </message>
    <message>
        <source>Sorts the errors into pollution, hub, near miss and other.</source>
        <translation>Teilt die Fehler in Kontamination, Hub, knapp daneben und Sonstige ein.</translation>
    </message>
    <message>
        <source>List the right answers too.</source>
        <translation>Auch die richtigen Antworten auflisten.</translation>
    </message>
    <message>
        <source>Lists what the second mapping fixed and broke.</source>
        <translation>Listet auf, was die zweite Abbildung verbessert und verschlechtert hat.</translation>
    </message>
    <message>
        <source>Measures what a correction against training labels costs on new examples of them.</source>
        <translation>Misst, was eine Korrektur gegen Trainingslabels bei neuen Beispielen dieser Labels kostet.</translation>
    </message>
    <message>
        <source>Only %1% of the text has been parsed; “parse” goes on with it.</source>
        <translation>Erst %1 % des Texts sind geparst; „parse“ macht weiter.</translation>
    </message>
    <message>
        <source>%1 (default %2).</source>
        <translation>%1 (Standard: %2).</translation>
    </message>
    <message>
        <source>The feature groups to use (default %1).</source>
        <translation>Die zu verwendenden Merkmalsgruppen (Standard: %1).</translation>
    </message>
    <message>
        <source>The feature groups to leave out.</source>
        <translation>Die auszulassenden Merkmalsgruppen.</translation>
    </message>
    <message>
        <source>Word vectors to use beside those made from the counts.</source>
        <translation>Wortvektoren zusätzlich zu den aus den Häufigkeiten erstellten.</translation>
    </message>
    <message>
        <source>How many of the commonest words to know</source>
        <translation>Wie viele der häufigsten Wörter bekannt sein sollen</translation>
    </message>
    <message>
        <source>Forget pairs that occur fewer times</source>
        <translation>Paare vergessen, die seltener vorkommen</translation>
    </message>
    <message>
        <source>Occurrences that a positive example needs</source>
        <translation>Vorkommen, die ein positives Beispiel braucht</translation>
    </message>
    <message>
        <source>PMI that a positive example must exceed</source>
        <translation>PMI, die ein positives Beispiel übersteigen muss</translation>
    </message>
    <message>
        <source>Negative examples for each positive</source>
        <translation>Negative Beispiele je positivem</translation>
    </message>
    <message>
        <source>The C of the support vector machines</source>
        <translation>Das C der Support-Vektor-Maschinen</translation>
    </message>
    <message>
        <source>Dimensions of the vectors made from the counts</source>
        <translation>Dimensionen der aus den Häufigkeiten erstellten Vektoren</translation>
    </message>
    <message>
        <source>Seed for drawing the negative examples</source>
        <translation>Startwert zum Ziehen der negativen Beispiele</translation>
    </message>
    <message>
        <source>obj (verb, object), nsubj (verb, subject) or amod (noun, adjective).</source>
        <translation>obj (Verb, Objekt), nsubj (Verb, Subjekt) oder amod (Substantiv, Adjektiv).</translation>
    </message>
    <message>
        <source>The preference model; by default the newest.</source>
        <translation>Das Präferenzmodell; standardmäßig das neueste.</translation>
    </message>
    <message>
        <source>Learn which nouns each verb and adjective takes.</source>
        <translation>Lernt, welche Substantive jedes Verb und Adjektiv nimmt.</translation>
    </message>
    <message>
        <source>What to call the model.</source>
        <translation>Wie das Modell heißen soll.</translation>
    </message>
    <message>
        <source>Say how plausible each pair of a head and an argument is.</source>
        <translation>Sagt, wie plausibel jedes Paar aus Kopf und Argument ist.</translation>
    </message>
    <message>
        <source>What to give as the score: %1.</source>
        <translation>Was als Wert ausgegeben wird: %1.</translation>
    </message>
    <message>
        <source>Say why the model accepts or refuses each pair.</source>
        <translation>Sagen, warum das Modell jedes Paar annimmt oder ablehnt.</translation>
    </message>
    <message>
        <source>Set the model against people&apos;s judgements in FILE; with no FILE, test the method on held-out pairs.</source>
        <translation>Vergleicht das Modell mit menschlichen Urteilen in FILE; ohne FILE wird die Methode an zurückgehaltenen Paaren getestet.</translation>
    </message>
    <message>
        <source>Which pairs to hold out: test or dev.</source>
        <translation>Welche Paare zurückgehalten werden: test oder dev.</translation>
    </message>
    <message>
        <source>Implausible triples, where FILE holds plausible ones.</source>
        <translation>Unplausible Tripel, wenn FILE plausible enthält.</translation>
    </message>
    <message>
        <source>Print every item of FILE instead of the figures.</source>
        <translation>Jeden Eintrag von FILE statt der Kennzahlen ausgeben.</translation>
    </message>
    <message>
        <source>Only those that modify this lemma.</source>
        <translation>Nur die, die dieses Lemma modifizieren.</translation>
    </message>
    <message>
        <source>Only those in a sentence that matches this query.</source>
        <translation>Nur die in einem Satz, auf den diese Anfrage passt.</translation>
    </message>
    <message>
        <source>Which uses: presupposing, excluded or all.</source>
        <translation>Welche Verwendungen: presupposing, excluded oder all.</translation>
    </message>
    <message>
        <source>Only those labelled with this reading.</source>
        <translation>Nur die mit dieser Lesart.</translation>
    </message>
    <message>
        <source>Only those excluded for this reason: %1.</source>
        <translation>Nur die aus diesem Grund ausgeschlossenen: %1.</translation>
    </message>
    <message>
        <source>“%1” is not among the triggers, which are: %2. Add it with “triggers study”.</source>
        <translation>„%1“ gehört nicht zu den Auslösern; diese sind: %2. Fügen Sie es mit „triggers study“ hinzu.</translation>
    </message>
    <message>
        <source>The workspace has no trigger with this id.</source>
        <translation>Der Arbeitsbereich hat keinen Auslöser mit dieser ID.</translation>
    </message>
    <message>
        <source>Finds the presupposition triggers in a text, line by line.</source>
        <translation>Findet die Präsuppositionsauslöser in einem Text, Zeile für Zeile.</translation>
    </message>
    <message>
        <source>Look for the triggers of this list instead.</source>
        <translation>Stattdessen die Auslöser dieser Liste suchen.</translation>
    </message>
    <message>
        <source>Lists the presupposition triggers in their contexts.</source>
        <translation>Listet die Präsuppositionsauslöser in ihren Kontexten auf.</translation>
    </message>
    <message>
        <source>Only count them.</source>
        <translation>Sie nur zählen.</translation>
    </message>
    <message>
        <source>Says what each trigger takes for granted, and where that was said.</source>
        <translation>Sagt, was jeder Auslöser voraussetzt und wo das gesagt wurde.</translation>
    </message>
    <message>
        <source>Only so many, drawn at random.</source>
        <translation>Nur so viele, zufällig gezogen.</translation>
    </message>
    <message>
        <source>Add the sentences before each.</source>
        <translation>Jeweils die Sätze davor hinzufügen.</translation>
    </message>
    <message>
        <source>Labels a use with its reading, such as restitutive, or with none.</source>
        <translation>Gibt einer Verwendung ihre Lesart, etwa restitutive, oder none.</translation>
    </message>
    <message>
        <source>Adds a trigger of your own, such as “even”, and finds it in every corpus.</source>
        <translation>Fügt einen eigenen Auslöser wie „even“ hinzu und sucht ihn in jedem Korpus.</translation>
    </message>
    <message>
        <source>What it takes for granted: %1.</source>
        <translation>Was er voraussetzt: %1.</translation>
    </message>
    <message>
        <source>The readings that its uses can be labelled with.</source>
        <translation>Die Lesarten, mit denen seine Verwendungen gelabelt werden können.</translation>
    </message>
    <message>
        <source>Your own gloss, with ... for the clause.</source>
        <translation>Ihre eigene Umschreibung, mit ... für den Teilsatz.</translation>
    </message>
    <message>
        <source>Measures the triggers and governors found against a treebank&apos;s trees.</source>
        <translation>Misst die gefundenen Auslöser und Regenten an den Bäumen einer Baumbank.</translation>
    </message>
    <message>
        <source>Measures the antecedents found against a table of labels.</source>
        <translation>Misst die gefundenen Antezedenten an einer Tabelle von Labels.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the filters leave out %n observation(s).</source>
        <translation>
            <numerusform>%1: Die Filter lassen %n Beobachtung aus.</numerusform>
            <numerusform>%1: Die Filter lassen %n Beobachtungen aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is measured for “%1”.</source>
        <translation>Für „%1“ ist nichts gemessen.</translation>
    </message>
    <message>
        <source>The words that the estimate rests on are not much like it.</source>
        <translation>Die Wörter, auf denen die Schätzung beruht, sind ihm nicht sehr ähnlich.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No measured word is known to be like “%1”.</source>
        <translation>Kein gemessenes Wort ist als ähnlich zu „%1“ bekannt.</translation>
    </message>
    <message>
        <source>Estimated median: %1 %2.</source>
        <translation>Geschätzter Median: %1 %2.</translation>
    </message>
    <message>
        <source>Observations that a word needs (default %1).</source>
        <translation>Beobachtungen, die ein Wort braucht (Standard: %1).</translation>
    </message>
    <message>
        <source>Find the measurements in a text, and what each describes.</source>
        <translation>Findet die Messwerte in einem Text und was jeder beschreibt.</translation>
    </message>
    <message>
        <source>What “it” and “males” stand for.</source>
        <translation>Wofür „it“ und „males“ stehen.</translation>
    </message>
    <message>
        <source>A table of further units, number words or cues; may be repeated.</source>
        <translation>Eine Tabelle weiterer Einheiten, Zahlwörter oder Signalwörter; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Summarise a word&apos;s distributions.</source>
        <translation>Fasst die Verteilungen eines Worts zusammen.</translation>
    </message>
    <message>
        <source>The co-occurring words to split by, with commas between them.</source>
        <translation>Die Begleitwörter, nach denen aufgeteilt wird, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>List the words that an estimate rests on, leaving the word&apos;s own measurements aside.</source>
        <translation>Listet die Wörter auf, auf denen eine Schätzung beruht, ohne die eigenen Messwerte des Worts.</translation>
    </message>
    <message>
        <source>List a word&apos;s observations with their sentences.</source>
        <translation>Listet die Beobachtungen eines Worts mit ihren Sätzen auf.</translation>
    </message>
    <message>
        <source>Say which word of each pair is the greater.</source>
        <translation>Sagt, welches Wort jedes Paars das größere ist.</translation>
    </message>
    <message>
        <source>The dimension to compare in.</source>
        <translation>Die Dimension, in der verglichen wird.</translation>
    </message>
    <message>
        <source>List every word that is measured in a dimension.</source>
        <translation>Listet jedes Wort auf, das in einer Dimension gemessen ist.</translation>
    </message>
    <message>
        <source>List what else measures this much.</source>
        <translation>Listet auf, was sonst so viel misst.</translation>
    </message>
    <message>
        <source>Order a word and its phrases.</source>
        <translation>Ordnet ein Wort und seine Phrasen.</translation>
    </message>
    <message>
        <source>Order adjectives by the nouns that they share.</source>
        <translation>Ordnet Adjektive nach ihren gemeinsamen Substantiven.</translation>
    </message>
    <message>
        <source>Name the peaks of a distribution by their words.</source>
        <translation>Benennt die Gipfel einer Verteilung nach ihren Wörtern.</translation>
    </message>
    <message>
        <source>Count ALIAS as WORD, or without WORD as itself again; list the aliases.</source>
        <translation>Zählt ALIAS als WORD, oder ohne WORD wieder als sich selbst; listet die Aliasse auf.</translation>
    </message>
    <message>
        <source>Write all distributions as a DoQ table.</source>
        <translation>Schreibt alle Verteilungen als DoQ-Tabelle.</translation>
    </message>
    <message>
        <source>Leave out the histograms.</source>
        <translation>Die Histogramme auslassen.</translation>
    </message>
    <message>
        <source>Only --repair takes several files.</source>
        <translation>Nur --repair nimmt mehrere Dateien.</translation>
    </message>
    <message>
        <source>Set the text&apos;s medians against a table of true values.</source>
        <translation>Vergleicht die Mediane des Texts mit einer Tabelle wahrer Werte.</translation>
    </message>
    <message>
        <source>Print the coverage by size instead.</source>
        <translation>Stattdessen die Abdeckung nach Größe ausgeben.</translation>
    </message>
    <message>
        <source>Print the rows without a match instead.</source>
        <translation>Stattdessen die Zeilen ohne Entsprechung ausgeben.</translation>
    </message>
    <message>
        <source>Evaluate on comparisons, adjective scales, true values or labelled sentences; audit or repair a split.</source>
        <translation>Evaluiert an Vergleichen, Adjektivskalen, wahren Werten oder gelabelten Sätzen; prüft oder repariert eine Aufteilung.</translation>
    </message>
    <message>
        <source>Print the errors instead of the figures.</source>
        <translation>Die Fehler statt der Kennzahlen ausgeben.</translation>
    </message>
    <message>
        <source>Print every item instead of the figures.</source>
        <translation>Jeden Eintrag statt der Kennzahlen ausgeben.</translation>
    </message>
    <message>
        <source>Write --train and the files into this folder, split anew without leaks.</source>
        <translation>--train und die Dateien neu und ohne Lecks aufgeteilt in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Only %1% of the text has been analysed; “parse” goes on with it.</source>
        <translation>Erst %1 % des Texts sind analysiert; „parse“ macht weiter.</translation>
    </message>
    <message>
        <source>--scale takes two whole numbers, as in 1..5, and no categories.</source>
        <translation>--scale erwartet zwei ganze Zahlen, wie in 1..5, und keine Kategorien.</translation>
    </message>
    <message>
        <source>--marks takes right or wrong, not “%1”.</source>
        <translation>--marks erwartet right oder wrong, nicht „%1“.</translation>
    </message>
    <message>
        <source>No bookmark has the title or place “%1”.</source>
        <translation>Kein Lesezeichen hat den Titel oder Ort „%1“.</translation>
    </message>
    <message>
        <source>No item of the sample is marked so.</source>
        <translation>Kein Eintrag der Stichprobe ist so markiert.</translation>
    </message>
    <message>
        <source>The report has no part “%1”; “report list” gives the numbers.</source>
        <translation>Der Bericht hat keinen Teil „%1“; „report list“ nennt die Nummern.</translation>
    </message>
    <message>
        <source>The file must end in .html. For a PDF, run: semascope WS --go &quot;review?tab=report&quot; --export FILE.pdf</source>
        <translation>Die Datei muss auf .html enden. Für ein PDF: semascope WS --go &quot;review?tab=report&quot; --export FILE.pdf</translation>
    </message>
    <message>
        <source>What to call it.</source>
        <translation>Wie es heißen soll.</translation>
    </message>
    <message>
        <source>Shows or sets the name that your labels are saved under.</source>
        <translation>Zeigt oder setzt den Namen, unter dem Ihre Labels gespeichert werden.</translation>
    </message>
    <message>
        <source>Lists the schemes of categories and the scales.</source>
        <translation>Listet die Kategorienschemata und Skalen auf.</translation>
    </message>
    <message>
        <source>Defines a scheme of categories, or a scale.</source>
        <translation>Legt ein Kategorienschema oder eine Skala fest.</translation>
    </message>
    <message>
        <source>The ends of a scale, as in 1..5.</source>
        <translation>Die Enden einer Skala, wie in 1..5.</translation>
    </message>
    <message>
        <source>An item may have several of the categories.</source>
        <translation>Ein Eintrag darf mehrere der Kategorien haben.</translation>
    </message>
    <message>
        <source>The categories&apos; keys, between commas; by default 1, 2, 3.</source>
        <translation>Die Tasten der Kategorien, durch Kommas getrennt; standardmäßig 1, 2, 3.</translation>
    </message>
    <message>
        <source>The verdict that all the categories imply, or one for each between commas.</source>
        <translation>Das Urteil, das alle Kategorien bedeuten, oder eines für jede, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Removes a scheme. Its labels stay.</source>
        <translation>Entfernt ein Schema. Seine Labels bleiben.</translation>
    </message>
    <message>
        <source>Lists the bookmarks.</source>
        <translation>Listet die Lesezeichen auf.</translation>
    </message>
    <message>
        <source>Keeps a place, such as quantities/lion/mass.</source>
        <translation>Merkt einen Ort vor, etwa quantities/lion/mass.</translation>
    </message>
    <message>
        <source>A note on it.</source>
        <translation>Eine Notiz dazu.</translation>
    </message>
    <message>
        <source>Open the workspace on its bookmarks.</source>
        <translation>Den Arbeitsbereich bei seinen Lesezeichen öffnen.</translation>
    </message>
    <message>
        <source>Removes a bookmark.</source>
        <translation>Entfernt ein Lesezeichen.</translation>
    </message>
    <message>
        <source>Lists what has been chosen for the report.</source>
        <translation>Listet auf, was für den Bericht gewählt wurde.</translation>
    </message>
    <message>
        <source>Adds a sample&apos;s results to the report, or with --marked those items as examples.</source>
        <translation>Fügt dem Bericht die Ergebnisse einer Stichprobe hinzu, mit --marked diese Einträge als Beispiele.</translation>
    </message>
    <message>
        <source>A paragraph about it.</source>
        <translation>Ein Absatz dazu.</translation>
    </message>
    <message>
        <source>Takes a part out of the report.</source>
        <translation>Nimmt einen Teil aus dem Bericht.</translation>
    </message>
    <message>
        <source>Writes the report as one HTML file.</source>
        <translation>Schreibt den Bericht als eine HTML-Datei.</translation>
    </message>
    <message>
        <source>Lines of “%1”</source>
        <translation>Zeilen zu „%1“</translation>
    </message>
    <message>
        <source>Measurements of “%1”: %2</source>
        <translation>Messwerte für „%1“: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>There is a sample called “%1” already. Choose another name, or remove that first.</source>
        <translation>Es gibt schon eine Stichprobe „%1“. Wählen Sie einen anderen Namen oder entfernen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>A label is right, wrong, none, note=TEXT or SCHEME=VALUE, not “%1”.</source>
        <translation>Ein Label ist right, wrong, none, note=TEXT oder SCHEME=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>The sample has the items 1 to %1, not “%2”.</source>
        <translation>Die Stichprobe hat die Einträge 1 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Count other people&apos;s labels, though the sample is blind.</source>
        <translation>Die Labels anderer mitzählen, obwohl die Stichprobe blind ist.</translation>
    </message>
    <message>
        <source>Draws a random or stratified sample of a query&apos;s hits for review.</source>
        <translation>Zieht eine zufällige oder geschichtete Stichprobe aus den Treffern einer Anfrage zur Durchsicht.</translation>
    </message>
    <message>
        <source>The query&apos;s lines, that word&apos;s measurements, or its uses as a trigger.</source>
        <translation>Die Zeilen der Suchanfrage, die Messwerte dieses Wortes oder seine Verwendungen als Auslöser.</translation>
    </message>
    <message>
        <source>The dimension of the measurements.</source>
        <translation>Die Dimension der Messwerte.</translation>
    </message>
    <message>
        <source>How many items.</source>
        <translation>Wie viele Einträge.</translation>
    </message>
    <message>
        <source>The same seed draws the same items.</source>
        <translation>Derselbe Startwert zieht dieselben Einträge.</translation>
    </message>
    <message>
        <source>Stratify by corpus, title, match, a metadata field, or a key such as pos@1R.</source>
        <translation>Schichten nach corpus, title, match, einem Metadatenfeld oder einem Schlüssel wie pos@1R.</translation>
    </message>
    <message>
        <source>Take equally many from each stratum.</source>
        <translation>Aus jeder Schicht gleich viele nehmen.</translation>
    </message>
    <message>
        <source>Hide sources, strata and other people&apos;s labels.</source>
        <translation>Quellen, Schichten und die Labels anderer verbergen.</translation>
    </message>
    <message>
        <source>Lists the samples.</source>
        <translation>Listet die Stichproben auf.</translation>
    </message>
    <message>
        <source>Lists a sample&apos;s items with their labels.</source>
        <translation>Listet die Einträge einer Stichprobe mit ihren Labels auf.</translation>
    </message>
    <message>
        <source>Labels an item: right, wrong, none, note=TEXT or SCHEME=VALUE.</source>
        <translation>Labelt einen Eintrag: right, wrong, none, note=TEXT oder SCHEME=VALUE.</translation>
    </message>
    <message>
        <source>Gives a sample&apos;s precision with its interval, by stratum and category.</source>
        <translation>Gibt die Präzision einer Stichprobe mit Intervall aus, nach Schicht und Kategorie.</translation>
    </message>
    <message>
        <source>Print a LaTeX table.</source>
        <translation>Eine LaTeX-Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>Prints a sample&apos;s items as numbered linguistic examples.</source>
        <translation>Gibt die Einträge einer Stichprobe als nummerierte linguistische Beispiele aus.</translation>
    </message>
    <message>
        <source>plain, gb4e or linguex.</source>
        <translation>plain, gb4e oder linguex.</translation>
    </message>
    <message>
        <source>Removes a sample. Its labels stay.</source>
        <translation>Entfernt eine Stichprobe. Ihre Labels bleiben.</translation>
    </message>
    <message>
        <source>Only %1% of the text has been parsed, so lemmas and tags are incomplete.</source>
        <translation>Erst %1 % des Texts sind geparst; Lemmata und Tags sind daher unvollständig.</translation>
    </message>
    <message>
        <source>Gries&apos;s DP: %1</source>
        <translation>Gries’ DP: %1</translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a value: %Ln document(s).</source>
        <translation>
            <numerusform>Mangels Wert ausgelassen: %Ln Dokument.</numerusform>
            <numerusform>Mangels Wert ausgelassen: %Ln Dokumente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tell capitals from small letters in a plain query.</source>
        <translation>In einer einfachen Anfrage Groß- und Kleinschreibung unterscheiden.</translation>
    </message>
    <message>
        <source>Finds a word, a phrase, a wildcard or a CQL query.</source>
        <translation>Findet ein Wort, eine Phrase, ein Platzhaltermuster oder eine CQL-Anfrage.</translation>
    </message>
    <message>
        <source>Only count the hits.</source>
        <translation>Die Treffer nur zählen.</translation>
    </message>
    <message>
        <source>Keys between commas: 1L, 2R, match, lemma@1R, a metadata field; or random.</source>
        <translation>Schlüssel, durch Kommas getrennt: 1L, 2R, match, lemma@1R, ein Metadatenfeld; oder random.</translation>
    </message>
    <message>
        <source>Add ids, verdicts and metadata, as --json does.</source>
        <translation>IDs, Urteile und Metadaten hinzufügen, wie --json es tut.</translation>
    </message>
    <message>
        <source>Counts a query&apos;s hits by an attribute, a neighbour or a metadata field.</source>
        <translation>Zählt die Treffer einer Anfrage nach einem Attribut, einem Nachbarn oder einem Metadatenfeld.</translation>
    </message>
    <message>
        <source>Such as lemma, pos@1R or year.</source>
        <translation>Etwa lemma, pos@1R oder year.</translation>
    </message>
    <message>
        <source>Ranks the words near a query&apos;s hits.</source>
        <translation>Ordnet die Wörter nahe den Treffern einer Anfrage.</translation>
    </message>
    <message>
        <source>The attribute to count.</source>
        <translation>Das zu zählende Attribut.</translation>
    </message>
    <message>
        <source>Tokens before a hit.</source>
        <translation>Tokens vor einem Treffer.</translation>
    </message>
    <message>
        <source>Tokens after a hit.</source>
        <translation>Tokens nach einem Treffer.</translation>
    </message>
    <message>
        <source>The fewest co-occurrences to list.</source>
        <translation>Die Mindestzahl gemeinsamer Vorkommen.</translation>
    </message>
    <message>
        <source>Counts a query&apos;s hits by document.</source>
        <translation>Zählt die Treffer einer Anfrage nach Dokument.</translation>
    </message>
    <message>
        <source>Gives a query&apos;s rate by year or category, with intervals.</source>
        <translation>Gibt die relative Häufigkeit einer Anfrage nach Jahr oder Kategorie aus, mit Intervallen.</translation>
    </message>
    <message>
        <source>The metadata field.</source>
        <translation>Das Metadatenfeld.</translation>
    </message>
    <message>
        <source>A parser file, or with --workspace a parser&apos;s name, instead of the English one.</source>
        <translation>Eine Parserdatei, oder mit --workspace der Name eines Parsers, statt des englischen.</translation>
    </message>
    <message>
        <source>The workspace that holds the parser.</source>
        <translation>Der Arbeitsbereich, der den Parser enthält.</translation>
    </message>
    <message>
        <source>This is not a whole parser made by this version of Semascope.</source>
        <translation>Dies ist kein vollständiger Parser dieser Version von Semascope.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) without a complete tree skipped.</source>
        <translation>
            <numerusform>%Ln Satz ohne vollständigen Baum übersprungen.</numerusform>
            <numerusform>%Ln Sätze ohne vollständigen Baum übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Parsing %1</source>
        <translation>%1 wird geparst</translation>
    </message>
    <message>
        <source>Prints CoNLL-U for text with a paragraph to a line, or for the tokens of a CoNLL-U file.</source>
        <translation>Gibt CoNLL-U aus, für Text mit einem Absatz pro Zeile oder für die Tokens einer CoNLL-U-Datei.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, if not Unicode.</source>
        <translation>Die Kodierung der Datei, falls nicht Unicode.</translation>
    </message>
    <message>
        <source>Trains a tagger and parser on CoNLL-U files. For WS, a name ending in .parser saves it as a file.</source>
        <translation>Trainiert Tagger und Parser auf CoNLL-U-Dateien. Endet WS auf .parser, wird er als Datei gespeichert.</translation>
    </message>
    <message>
        <source>The parser&apos;s name, instead of the first treebank&apos;s.</source>
        <translation>Der Name des Parsers, statt dem der ersten Baumbank.</translation>
    </message>
    <message>
        <source>A corpus in the same language to learn words from. May be repeated.</source>
        <translation>Ein Korpus derselben Sprache, aus dem Wörter gelernt werden. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Passes over the treebank.</source>
        <translation>Durchläufe durch die Baumbank.</translation>
    </message>
    <message>
        <source>The seed of the random numbers.</source>
        <translation>Der Startwert der Zufallszahlen.</translation>
    </message>
    <message>
        <source>The licence and credit to record.</source>
        <translation>Die festzuhaltende Lizenz und Namensnennung.</translation>
    </message>
    <message>
        <source>Scores the tagger and each parser level on CoNLL-U files, from gold tokens and from raw text.</source>
        <translation>Bewertet den Tagger und jede Parserstufe an CoNLL-U-Dateien, ab Goldtokens und ab Rohtext.</translation>
    </message>
    <message>
        <source>A trained taxonomy, a table, or %1 for the corpora&apos;s matches. By default the newest trained taxonomy, or else the first table.</source>
        <translation>Eine trainierte Taxonomie, eine Tabelle oder %1 für die Funde in den Korpora. Standardmäßig die neueste trainierte Taxonomie, sonst die erste Tabelle.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>Es gibt kein Modell „%1“. Die Modelle sind: %2.</translation>
    </message>
    <message>
        <source>“%1” has no model “%2”. Run `taxonomy train` first; WeedsPrec, invCL and SLQS need a parsed corpus too.</source>
        <translation>„%1“ hat kein Modell „%2“. Führen Sie zuerst `taxonomy train` aus; WeedsPrec, invCL und SLQS brauchen zudem ein geparstes Korpus.</translation>
    </message>
    <message>
        <source>“%1” is not trained, so the scores are its counts.</source>
        <translation>„%1“ ist nicht trainiert; die Werte sind daher seine Häufigkeiten.</translation>
    </message>
    <message>
        <source>The taxonomy&apos;s name. An earlier one of that name is replaced.</source>
        <translation>Der Name der Taxonomie. Eine frühere dieses Namens wird ersetzt.</translation>
    </message>
    <message>
        <source>A table to learn from, or %1 for the corpora&apos;s matches; may be repeated. By default everything but WordNet and gold taxonomies.</source>
        <translation>Eine Tabelle, aus der gelernt wird, oder %1 für die Funde in den Korpora; mehrfach möglich. Standardmäßig alles außer WordNet und Goldtaxonomien.</translation>
    </message>
    <message>
        <source>Learn only the terms under this one.</source>
        <translation>Nur die Begriffe unter diesem lernen.</translation>
    </message>
    <message>
        <source>Train only this model; may be repeated. One of: %1.</source>
        <translation>Nur dieses Modell trainieren; mehrfach möglich. Eines von: %1.</translation>
    </message>
    <message>
        <source>For the cones: logistic, or the paper&apos;s margin.</source>
        <translation>Für die Kegel: logistic, oder margin wie im Aufsatz.</translation>
    </message>
    <message>
        <source>Of the embeddings.</source>
        <translation>Der Einbettungen.</translation>
    </message>
    <message>
        <source>Draws for each edge.</source>
        <translation>Ziehungen je Kante.</translation>
    </message>
    <message>
        <source>False parents for each draw.</source>
        <translation>Falsche Eltern je Ziehung.</translation>
    </message>
    <message>
        <source>A multiple of the usual learning rate.</source>
        <translation>Ein Vielfaches der üblichen Lernrate.</translation>
    </message>
    <message>
        <source>Of the cones&apos; loss, in radians.</source>
        <translation>Der Verlustfunktion der Kegel, im Bogenmaß.</translation>
    </message>
    <message>
        <source>Of the SVDs.</source>
        <translation>Der SVDs.</translation>
    </message>
    <message>
        <source>How many different patterns must have found a pair in the text.</source>
        <translation>Wie viele verschiedene Muster ein Paar im Text gefunden haben müssen.</translation>
    </message>
    <message>
        <source>How many of a noun&apos;s contexts SLQS looks at.</source>
        <translation>Wie viele Kontexte eines Substantivs SLQS betrachtet.</translation>
    </message>
    <message>
        <source>The same seed gives the same models.</source>
        <translation>Derselbe Startwert ergibt dieselben Modelle.</translation>
    </message>
    <message>
        <source>Name a benchmark or a folder of them, or give --reconstruct.</source>
        <translation>Nennen Sie einen Benchmark oder einen Ordner davon, oder geben Sie --reconstruct an.</translation>
    </message>
    <message>
        <source>Only the cones and the Poincaré model have points.</source>
        <translation>Nur die Kegel und das Poincaré-Modell haben Punkte.</translation>
    </message>
    <message>
        <source>Only the terms under this one.</source>
        <translation>Nur die Begriffe unter diesem.</translation>
    </message>
    <message>
        <source>Only the terms in this file, one to a line.</source>
        <translation>Nur die Begriffe in dieser Datei, einer pro Zeile.</translation>
    </message>
    <message>
        <source>Find the is-a pairs that a text states.</source>
        <translation>Findet die Ist-ein-Paare, die ein Text nennt.</translation>
    </message>
    <message>
        <source>Use these patterns instead of the built-in ones.</source>
        <translation>Diese Muster statt der eingebauten verwenden.</translation>
    </message>
    <message>
        <source>Print the workspace&apos;s Hearst patterns, or change them.</source>
        <translation>Gibt die Hearst-Muster des Arbeitsbereichs aus oder ändert sie.</translation>
    </message>
    <message>
        <source>Use the patterns of this file, and read the corpora anew.</source>
        <translation>Die Muster dieser Datei verwenden und die Korpora neu lesen.</translation>
    </message>
    <message>
        <source>Go back to the built-in patterns, and read the corpora anew.</source>
        <translation>Zu den eingebauten Mustern zurückkehren und die Korpora neu lesen.</translation>
    </message>
    <message>
        <source>Train the hypernymy models.</source>
        <translation>Trainiert die Hyperonymiemodelle.</translation>
    </message>
    <message>
        <source>Score pairs of a hyponym and a hypernym.</source>
        <translation>Bewertet Paare aus Hyponym und Hyperonym.</translation>
    </message>
    <message>
        <source>Measure a model on benchmarks and gold taxonomies.</source>
        <translation>Misst ein Modell an Benchmarks und Goldtaxonomien.</translation>
    </message>
    <message>
        <source>The fold to report: test or val.</source>
        <translation>Der zu berichtende Teil: test oder val.</translation>
    </message>
    <message>
        <source>Rank hypernyms under this term of the gold taxonomy; may be repeated.</source>
        <translation>Hyperonyme unter diesem Begriff der Goldtaxonomie ordnen; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The gold taxonomy, if not the first.</source>
        <translation>Die Goldtaxonomie, falls nicht die erste.</translation>
    </message>
    <message>
        <source>Print each term&apos;s point in the Poincaré ball.</source>
        <translation>Gibt den Punkt jedes Begriffs in der Poincaré-Kugel aus.</translation>
    </message>
    <message>
        <source>The lists are: %1.</source>
        <translation>Die Listen sind: %1.</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2; --limit gives more.</source>
        <translation>Dies sind die ersten %L1 von %L2; --limit gibt mehr aus.</translation>
    </message>
    <message>
        <source>There is no edge between “%1” and “%2”.</source>
        <translation>Zwischen „%1“ und „%2“ gibt es keine Kante.</translation>
    </message>
    <message>
        <source>Which edges: tree, kept, or all with the rejected ones.</source>
        <translation>Welche Kanten: tree, kept, oder all mit den verworfenen.</translation>
    </message>
    <message>
        <source>List the induced taxonomy&apos;s edges, or those of one term.</source>
        <translation>Listet die Kanten der induzierten Taxonomie oder die eines Begriffs auf.</translation>
    </message>
    <message>
        <source>Give an edge&apos;s scores, and its sentences or its chain.</source>
        <translation>Gibt die Werte einer Kante und ihre Sätze oder ihre Kette aus.</translation>
    </message>
    <message>
        <source>List the edges that are likeliest wrong or missing, the cycles, or the disagreements with gold.</source>
        <translation>Listet die wahrscheinlich falschen oder fehlenden Kanten, die Zyklen oder die Abweichungen vom Gold auf.</translation>
    </message>
    <message>
        <source>The most rows to print.</source>
        <translation>Die Höchstzahl ausgegebener Zeilen.</translation>
    </message>
    <message>
        <source>Save the taxonomy as an edge list (.tsv, .csv) or as SKOS (.ttl, .rdf).</source>
        <translation>Speichert die Taxonomie als Kantenliste (.tsv, .csv) oder als SKOS (.ttl, .rdf).</translation>
    </message>
    <message>
        <source>Accept edges, adding those that are missing.</source>
        <translation>Nimmt Kanten an und fügt fehlende hinzu.</translation>
    </message>
    <message>
        <source>Reject edges.</source>
        <translation>Verwirft Kanten.</translation>
    </message>
    <message>
        <source>Take back the accepting or rejecting of edges.</source>
        <translation>Nimmt das Annehmen oder Verwerfen von Kanten zurück.</translation>
    </message>
    <message>
        <source>Put a term under another parent.</source>
        <translation>Stellt einen Begriff unter einen anderen Oberbegriff.</translation>
    </message>
    <message>
        <source>Give a term another name.</source>
        <translation>Gibt einem Begriff einen anderen Namen.</translation>
    </message>
    <message>
        <source>Make two terms one.</source>
        <translation>Macht aus zwei Begriffen einen.</translation>
    </message>
    <message>
        <source>Take a term&apos;s edges with these neighbours to a new term.</source>
        <translation>Überträgt die Kanten eines Begriffs mit diesen Nachbarn auf einen neuen Begriff.</translation>
    </message>
    <message>
        <source>The corpus or sub-corpus that stands for the general language, if not all.</source>
        <translation>Das Korpus oder Teilkorpus, das für die Gemeinsprache steht, falls nicht alle.</translation>
    </message>
    <message>
        <source>Take only the text around the hits of this query.</source>
        <translation>Nur den Text um die Treffer dieser Anfrage nehmen.</translation>
    </message>
    <message>
        <source>The sentences on each side of a hit&apos;s own, or “document”.</source>
        <translation>Die Sätze auf jeder Seite des Treffersatzes, oder „document“.</translation>
    </message>
    <message>
        <source>Name a corpus or sub-corpus, or give --hits.</source>
        <translation>Nennen Sie ein Korpus oder Teilkorpus, oder geben Sie --hits an.</translation>
    </message>
    <message>
        <source>Nothing was found, so there is no collection.</source>
        <translation>Es wurde nichts gefunden; daher gibt es keine Sammlung.</translation>
    </message>
    <message numerus="yes">
        <source>The core has %Ln document(s). Its words: %1</source>
        <translation>
            <numerusform>Der Kern hat %Ln Dokument. Seine Wörter: %1</numerusform>
            <numerusform>Der Kern hat %Ln Dokumente. Seine Wörter: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These are the first %L1 of %Ln keyword(s). --limit 0 lists all.</source>
        <translation>
            <numerusform>Dies sind die ersten %L1 von %Ln Schlüsselwort. --limit 0 listet alle auf.</numerusform>
            <numerusform>Dies sind die ersten %L1 von %Ln Schlüsselwörtern. --limit 0 listet alle auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranks a collection&apos;s documents from the core of its topic to the outliers.</source>
        <translation>Ordnet die Dokumente einer Sammlung vom Kern ihres Themas bis zu den Ausreißern.</translation>
    </message>
    <message>
        <source>Sum over a document&apos;s words instead of taking their mean.</source>
        <translation>Über die Wörter eines Dokuments summieren, statt zu mitteln.</translation>
    </message>
    <message>
        <source>Start from the documents that have one of these words.</source>
        <translation>Von den Dokumenten ausgehen, die eines dieser Wörter haben.</translation>
    </message>
    <message>
        <source>1 for the strongest topic, 2 for the strongest of what that leaves, and so on.</source>
        <translation>1 für das stärkste Thema, 2 für das stärkste des Rests, und so weiter.</translation>
    </message>
    <message>
        <source>Its size, such as 40 or 30%, if not the method&apos;s own.</source>
        <translation>Seine Größe, etwa 40 oder 30%, falls nicht die der Methode.</translation>
    </message>
    <message>
        <source>Save the core as a sub-corpus.</source>
        <translation>Den Kern als Teilkorpus speichern.</translation>
    </message>
    <message>
        <source>Save the other documents as a sub-corpus.</source>
        <translation>Die übrigen Dokumente als Teilkorpus speichern.</translation>
    </message>
    <message>
        <source>Lists the words that a collection uses more than a reference does.</source>
        <translation>Listet die Wörter auf, die eine Sammlung häufiger verwendet als eine Referenz.</translation>
    </message>
    <message>
        <source>The fewest documents that a keyword is in; usually 3.</source>
        <translation>Die Mindestzahl der Dokumente mit einem Schlüsselwort; meist 3.</translation>
    </message>
    <message>
        <source>Hides documents of CORE among others, and gives each method&apos;s precision in finding them.</source>
        <translation>Versteckt Dokumente von CORE unter anderen und gibt an, wie präzise jede Methode sie findet.</translation>
    </message>
    <message>
        <source>Where the other documents come from, if not from all corpora.</source>
        <translation>Woher die anderen Dokumente kommen, falls nicht aus allen Korpora.</translation>
    </message>
    <message>
        <source>The core&apos;s share of the documents.</source>
        <translation>Der Anteil des Kerns an den Dokumenten.</translation>
    </message>
    <message>
        <source>The most documents in a trial.</source>
        <translation>Die Höchstzahl der Dokumente in einem Versuch.</translation>
    </message>
    <message>
        <source>How many mixtures to draw.</source>
        <translation>Wie viele Mischungen gezogen werden.</translation>
    </message>
    <message>
        <source>Give two or three word classes or functions, as in “adjective + noun”. Their names are: %1.</source>
        <translation>Geben Sie zwei oder drei Wortarten oder Funktionen an, wie in „adjective + noun“. Ihre Namen sind: %1.</translation>
    </message>
    <message>
        <source>Also learn from this parallel corpus in the same languages. May be repeated.</source>
        <translation>Auch aus diesem Parallelkorpus derselben Sprachen lernen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Finds a phrase in a parallel corpus, with what it is linked to.</source>
        <translation>Findet eine Phrase in einem Parallelkorpus, mit dem, womit sie verknüpft ist.</translation>
    </message>
    <message>
        <source>source or target. By default the target if the source has no hit.</source>
        <translation>source oder target. Standardmäßig das Ziel, wenn die Quelle keinen Treffer hat.</translation>
    </message>
    <message>
        <source>Only the hits with this equivalent.</source>
        <translation>Nur die Treffer mit dieser Entsprechung.</translation>
    </message>
    <message>
        <source>Count the equivalents.</source>
        <translation>Die Entsprechungen zählen.</translation>
    </message>
    <message>
        <source>Lists the sentence pairs with their word links.</source>
        <translation>Listet die Satzpaare mit ihren Wortverknüpfungen auf.</translation>
    </message>
    <message>
        <source>Aligns the words anew, into a copy of the corpus.</source>
        <translation>Aligniert die Wörter neu, in eine Kopie des Korpus.</translation>
    </message>
    <message>
        <source>The copy&apos;s name.</source>
        <translation>Der Name der Kopie.</translation>
    </message>
    <message>
        <source>Scores the aligner on the links that a corpus brought.</source>
        <translation>Bewertet den Aligner an den Verknüpfungen, die ein Korpus mitgebracht hat.</translation>
    </message>
    <message>
        <source>Lists the aligned word pairs, which can train a mapping.</source>
        <translation>Listet die alignierten Wortpaare auf, mit denen sich eine Abbildung trainieren lässt.</translation>
    </message>
    <message>
        <source>The fewest links of a pair (%1).</source>
        <translation>Die Mindestzahl der Verknüpfungen eines Paars (%1).</translation>
    </message>
    <message>
        <source>The least share of either word&apos;s links (%1).</source>
        <translation>Der Mindestanteil an den Verknüpfungen jedes der Wörter (%1).</translation>
    </message>
    <message>
        <source>Add them to the workspace as pairs of this name.</source>
        <translation>Sie dem Arbeitsbereich als Paare dieses Namens hinzufügen.</translation>
    </message>
    <message>
        <source>Save them as CSV.</source>
        <translation>Sie als CSV speichern.</translation>
    </message>
    <message>
        <source>Join up to this many minimal rules (%1); 1 for minimal rules alone.</source>
        <translation>Bis zu so viele minimale Regeln verbinden (%1); 1 für nur minimale Regeln.</translation>
    </message>
    <message>
        <source>Parse with this trained parser instead of the English one.</source>
        <translation>Mit diesem trainierten Parser statt des englischen parsen.</translation>
    </message>
    <message>
        <source>Print only the commonest rules.</source>
        <translation>Nur die häufigsten Regeln ausgeben.</translation>
    </message>
    <message>
        <source>Extracts, stores and lists the translation rules of a parallel corpus.</source>
        <translation>Extrahiert, speichert und listet die Übersetzungsregeln eines Parallelkorpus.</translation>
    </message>
    <message>
        <source>Keep parses up to this much worse than the best, in negative log probability (%1); 0 for the best alone.</source>
        <translation>Analysen behalten, die bis zu so viel schlechter als die beste sind, in negativer Log-Wahrscheinlichkeit (%1); 0 für nur die beste.</translation>
    </message>
    <message>
        <source>Parse the source even if it brought its trees.</source>
        <translation>Die Quelle parsen, auch wenn sie ihre Bäume mitgebracht hat.</translation>
    </message>
    <message>
        <source>Keep only rules with this count (%1).</source>
        <translation>Nur Regeln mit dieser Häufigkeit behalten (%1).</translation>
    </message>
    <message>
        <source>Use only the first sentence pairs.</source>
        <translation>Nur die ersten Satzpaare verwenden.</translation>
    </message>
    <message>
        <source>Lists the stored rules that have a word, or a sequence such as “adjective + noun”.</source>
        <translation>Listet die gespeicherten Regeln mit einem Wort oder einer Folge wie „adjective + noun“ auf.</translation>
    </message>
    <message>
        <source>minimal or composed.</source>
        <translation>minimal oder composed.</translation>
    </message>
    <message>
        <source>Only the rules behind this row of `rules order`.</source>
        <translation>Nur die Regeln hinter dieser Zeile von `rules order`.</translation>
    </message>
    <message>
        <source>Only the rules that the best parses alone would miss.</source>
        <translation>Nur die Regeln, die den besten Analysen allein entgingen.</translation>
    </message>
    <message>
        <source>Counts the orders in which a sequence such as “adjective + noun” is translated.</source>
        <translation>Zählt die Reihenfolgen, in denen eine Folge wie „adjective + noun“ übersetzt wird.</translation>
    </message>
    <message>
        <source>Lists the sentence pairs behind a rule.</source>
        <translation>Listet die Satzpaare hinter einer Regel auf.</translation>
    </message>
    <message>
        <source>Measures how many rules of a treebank&apos;s own trees come from forests and from lists of best parses.</source>
        <translation>Misst, wie viele Regeln der eigenen Bäume einer Baumbank aus Wäldern und aus Bestenlisten kommen.</translation>
    </message>
    <message>
        <source>Try this threshold instead of 2, 5 and 8.</source>
        <translation>Diese Schwelle statt 2, 5 und 8 versuchen.</translation>
    </message>
    <message>
        <source>The length of the list (30).</source>
        <translation>Die Länge der Liste (30).</translation>
    </message>
    <message>
        <source>The dataset; by default the newest.</source>
        <translation>Der Datensatz; standardmäßig der neueste.</translation>
    </message>
    <message>
        <source>Only this trigger and its negatives.</source>
        <translation>Nur dieser Auslöser und seine Negativbeispiele.</translation>
    </message>
    <message>
        <source>Which examples: dev or test.</source>
        <translation>Welche Beispiele: dev oder test.</translation>
    </message>
    <message numerus="yes">
        <source>The dataset “%1” has %Ln example(s).</source>
        <translation>
            <numerusform>Der Datensatz „%1“ hat %Ln Beispiel.</numerusform>
            <numerusform>Der Datensatz „%1“ hat %Ln Beispiele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are drawn from %Ln use(s) of a trigger.</source>
        <translation>
            <numerusform>Sie stammen aus %Ln Verwendung eines Auslösers.</numerusform>
            <numerusform>Sie stammen aus %Ln Verwendungen eines Auslösers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn use(s) found no negative.</source>
        <translation>
            <numerusform>Für %Ln gezogene Verwendung fand sich kein Negativbeispiel.</numerusform>
            <numerusform>Für %Ln gezogene Verwendungen fand sich kein Negativbeispiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Epoch %1: loss %2 in training and %3 in development, accuracy %4%</source>
        <translation>Epoche %1: Verlust %2 im Training und %3 in der Entwicklung, Genauigkeit %4 %</translation>
    </message>
    <message>
        <source>Accuracy on the development split, in per cent:</source>
        <translation>Genauigkeit auf den Entwicklungsdaten, in Prozent:</translation>
    </message>
    <message>
        <source>Predicting with “%1”. For the model that comes with the program, add --model %2.</source>
        <translation>Vorhersage mit „%1“. Für das mitgelieferte Modell fügen Sie --model %2 hinzu.</translation>
    </message>
    <message>
        <source>Another number gives another random draw.</source>
        <translation>Eine andere Zahl ergibt eine andere Zufallsauswahl.</translation>
    </message>
    <message>
        <source>Makes a dataset of passages with and without a trigger.</source>
        <translation>Erstellt einen Datensatz aus Passagen mit und ohne Auslöser.</translation>
    </message>
    <message>
        <source>The dataset&apos;s name.</source>
        <translation>Der Name des Datensatzes.</translation>
    </message>
    <message>
        <source>Only from this corpus or sub-corpus; may be repeated.</source>
        <translation>Nur aus diesem Korpus oder Teilkorpus; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Only this trigger; may be repeated.</source>
        <translation>Nur dieser Auslöser; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The most examples, or 0 for all that there are.</source>
        <translation>Die Höchstzahl der Beispiele, oder 0 für alle vorhandenen.</translation>
    </message>
    <message>
        <source>Give every trigger as many examples as the rarest has.</source>
        <translation>Jedem Auslöser so viele Beispiele geben, wie der seltenste hat.</translation>
    </message>
    <message>
        <source>Add up to so many positives to the training split.</source>
        <translation>Den Trainingsdaten bis zu so viele Positivbeispiele hinzufügen.</translation>
    </message>
    <message>
        <source>So many negatives for each positive of the training split.</source>
        <translation>So viele Negativbeispiele je Positivbeispiel der Trainingsdaten.</translation>
    </message>
    <message>
        <source>Prints or saves the examples of a dataset.</source>
        <translation>Gibt die Beispiele eines Datensatzes aus oder speichert sie.</translation>
    </message>
    <message>
        <source>Which examples: train, dev, test or all.</source>
        <translation>Welche Beispiele: train, dev, test oder all.</translation>
    </message>
    <message>
        <source>Measures what case and punctuation beside the deleted trigger give away.</source>
        <translation>Misst, was Schreibung und Zeichensetzung neben dem gelöschten Auslöser verraten.</translation>
    </message>
    <message>
        <source>Trains a model of where triggers stand. After Ctrl+C it can be resumed.</source>
        <translation>Trainiert ein Modell dafür, wo Auslöser stehen. Nach Strg+C lässt es sich fortsetzen.</translation>
    </message>
    <message>
        <source>The model&apos;s name. One of that name is replaced.</source>
        <translation>Der Name des Modells. Eines dieses Namens wird ersetzt.</translation>
    </message>
    <message>
        <source>Use the words alone, without tags or trees.</source>
        <translation>Nur die Wörter verwenden, ohne Tags oder Bäume.</translation>
    </message>
    <message>
        <source>The LSTM&apos;s units in each direction, or the filters of each width.</source>
        <translation>Die Einheiten des LSTM je Richtung, oder die Filter je Breite.</translation>
    </message>
    <message>
        <source>Take fixed word vectors from this space.</source>
        <translation>Feste Wortvektoren aus diesem Raum nehmen.</translation>
    </message>
    <message>
        <source>The most passes through the training split.</source>
        <translation>Die Höchstzahl der Durchläufe durch die Trainingsdaten.</translation>
    </message>
    <message>
        <source>Stop after so many points of the curve without a better one.</source>
        <translation>Nach so vielen Kurvenpunkten ohne Verbesserung anhalten.</translation>
    </message>
    <message>
        <source>Go on with a cancelled training: the one that --name names, or the latest.</source>
        <translation>Ein abgebrochenes Training fortsetzen: das mit --name benannte oder das letzte.</translation>
    </message>
    <message>
        <source>Says for each word of a text how likely a trigger is to modify it.</source>
        <translation>Sagt für jedes Wort eines Texts, wie wahrscheinlich ein Auslöser es modifiziert.</translation>
    </message>
    <message>
        <source>By default the newest of the default kind, or else the built-in one.</source>
        <translation>Standardmäßig das neueste der Standardart, sonst das eingebaute.</translation>
    </message>
    <message>
        <source>Only words with at least this probability.</source>
        <translation>Nur Wörter mit mindestens dieser Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Only the likeliest word of each line.</source>
        <translation>Nur das wahrscheinlichste Wort jeder Zeile.</translation>
    </message>
    <message>
        <source>Take each line as a text of its own.</source>
        <translation>Jede Zeile als eigenen Text behandeln.</translation>
    </message>
    <message>
        <source>Gives the accuracy of models and imported predictions, by trigger.</source>
        <translation>Gibt die Genauigkeit von Modellen und importierten Vorhersagen aus, nach Auslöser.</translation>
    </message>
    <message>
        <source>Saves a trained model in the format of the built-in one.</source>
        <translation>Speichert ein trainiertes Modell im Format des eingebauten.</translation>
    </message>
    <message>
        <source>A trained model or imported predictions; otherwise the built-in model.</source>
        <translation>Ein trainiertes Modell oder importierte Vorhersagen; sonst das eingebaute Modell.</translation>
    </message>
    <message>
        <source>A dataset, or “sample”; otherwise the model&apos;s own or the newest.</source>
        <translation>Ein Datensatz oder „sample“; sonst der des Modells oder der neueste.</translation>
    </message>
    <message>
        <source>Only examples with this governor.</source>
        <translation>Nur Beispiele mit diesem Regens.</translation>
    </message>
    <message>
        <source>Only those that the model is at least so sure of.</source>
        <translation>Nur die, bei denen das Modell mindestens so sicher ist.</translation>
    </message>
    <message>
        <source>Only those with this cue phrase.</source>
        <translation>Nur die mit dieser Signalphrase.</translation>
    </message>
    <message>
        <source>Look for cues before the governor&apos;s sentence too.</source>
        <translation>Signale auch vor dem Satz des Regens suchen.</translation>
    </message>
    <message>
        <source>There are no examples: one needs a trigger, and the same governor in a sentence without one.</source>
        <translation>Es gibt keine Beispiele: Eines braucht einen Auslöser und dasselbe Regens in einem Satz ohne.</translation>
    </message>
    <message>
        <source>These examples have no “%1”. They have: %2.</source>
        <translation>Diese Beispiele haben kein „%1“. Sie haben: %2.</translation>
    </message>
    <message>
        <source>--confidence is a percentage from 50 to 100.</source>
        <translation>--confidence ist ein Prozentsatz von 50 bis 100.</translation>
    </message>
    <message>
        <source>There is no question %1 among these examples.</source>
        <translation>Unter diesen Beispielen gibt es keine Frage %1.</translation>
    </message>
    <message>
        <source>The text does not have the word “%1”.</source>
        <translation>Der Text enthält das Wort „%1“ nicht.</translation>
    </message>
    <message>
        <source>Shows a trigger model&apos;s confusion matrix, or one cell&apos;s examples.</source>
        <translation>Zeigt die Konfusionsmatrix eines Auslösermodells oder die Beispiele einer Zelle.</translation>
    </message>
    <message>
        <source>List the examples of tp, fn, fp or tn.</source>
        <translation>Die Beispiele von tp, fn, fp oder tn auflisten.</translation>
    </message>
    <message>
        <source>Score against what did occur, or what you marked as could.</source>
        <translation>Daran messen, was vorkam (did), oder daran, was Sie als möglich markiert haben (could).</translation>
    </message>
    <message>
        <source>Ranks cue phrases, with the model&apos;s accuracy with and without each.</source>
        <translation>Ordnet Signalphrasen, mit der Genauigkeit des Modells mit und ohne jede.</translation>
    </message>
    <message>
        <source>Store these, between commas, as the cues always shown.</source>
        <translation>Diese, durch Kommas getrennt, als stets gezeigte Signale speichern.</translation>
    </message>
    <message>
        <source>Lists where the model would put a trigger that the writer did not.</source>
        <translation>Listet auf, wo das Modell einen Auslöser setzen würde, der im Text fehlt.</translation>
    </message>
    <message>
        <source>Compares two trigger models with McNemar&apos;s test.</source>
        <translation>Vergleicht zwei Auslösermodelle mit dem McNemar-Test.</translation>
    </message>
    <message>
        <source>The second model.</source>
        <translation>Das zweite Modell.</translation>
    </message>
    <message>
        <source>List the examples that both, first, second or neither gets right.</source>
        <translation>Die Beispiele auflisten, die both, first, second oder neither richtig hat.</translation>
    </message>
    <message>
        <source>Asks blind questions, takes your answers, and scores you against a model.</source>
        <translation>Stellt blinde Fragen, nimmt Ihre Antworten an und misst Sie an einem Modell.</translation>
    </message>
    <message>
        <source>Print the next so many questions.</source>
        <translation>So viele nächste Fragen ausgeben.</translation>
    </message>
    <message>
        <source>Answer this question, with --did and --could.</source>
        <translation>Diese Frage beantworten, mit --did und --could.</translation>
    </message>
    <message>
        <source>Whether you think that the writer put a trigger.</source>
        <translation>Ob Sie glauben, dass im Text ein Auslöser stand.</translation>
    </message>
    <message>
        <source>Whether one could stand there.</source>
        <translation>Ob dort einer stehen könnte.</translation>
    </message>
    <message>
        <source>Predicts a trigger for the last WORD of a text, and weighs each word&apos;s part in it.</source>
        <translation>Sagt einen Auslöser für das letzte WORD eines Texts voraus und gewichtet den Anteil jedes Worts daran.</translation>
    </message>
    <message>
        <source>occlusion or attention.</source>
        <translation>occlusion oder attention.</translation>
    </message>
    <message>
        <source>“%1” occurs in no pair.</source>
        <translation>„%1“ kommt in keinem Paar vor.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n of each relation are shown; “--limit 0” shows all.</source>
        <translation>
            <numerusform>Von jeder Relation wird nur der erste (%n) gezeigt; „--limit 0“ zeigt alle.</numerusform>
            <numerusform>Von jeder Relation werden nur die ersten %n gezeigt; „--limit 0“ zeigt alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no relation “%1”. “word sketch” names them.</source>
        <translation>Es gibt keine Relation „%1“. „word sketch“ nennt sie.</translation>
    </message>
    <message>
        <source>noun, verb, adjective or adverb; by default the word&apos;s commonest.</source>
        <translation>noun, verb, adjective oder adverb; standardmäßig die häufigste des Worts.</translation>
    </message>
    <message>
        <source>A preference model whose counts to read in place of the texts&apos;.</source>
        <translation>Ein Präferenzmodell, dessen Häufigkeiten statt der der Texte gelesen werden.</translation>
    </message>
    <message>
        <source>Show a word&apos;s frequency, quantities, place in the taxonomy, neighbours and triggers.</source>
        <translation>Zeigt Häufigkeit, Größen, Platz in der Taxonomie, Nachbarn und Auslöser eines Worts.</translation>
    </message>
    <message>
        <source>List the typical subjects, objects and modifiers of one word or two.</source>
        <translation>Listet die typischen Subjekte, Objekte und Modifikatoren von einem oder zwei Wörtern auf.</translation>
    </message>
    <message>
        <source>What to order by: %1.</source>
        <translation>Wonach geordnet wird: %1.</translation>
    </message>
    <message>
        <source>Occurrences that a pair needs (default 1).</source>
        <translation>Vorkommen, die ein Paar braucht (Standard: 1).</translation>
    </message>
    <message>
        <source>Partners to show of each relation, or 0 for all (default 10).</source>
        <translation>Gezeigte Partner je Relation, oder 0 für alle (Standard: 10).</translation>
    </message>
    <message>
        <source>List the unseen pairs that the preference model accepts, and the attested ones that it finds odd.</source>
        <translation>Listet die ungesehenen Paare auf, die das Präferenzmodell annimmt, und die belegten, die es seltsam findet.</translation>
    </message>
    <message>
        <source>Pairs of each sort to show of each relation (default 5).</source>
        <translation>Gezeigte Paare jeder Art je Relation (Standard: 5).</translation>
    </message>
    <message>
        <source>List the sentences behind one line of a sketch.</source>
        <translation>Listet die Sätze hinter einer Zeile eines Wortprofils auf.</translation>
    </message>
    <message>
        <source>Parse with this trained parser instead of the English one</source>
        <translation>Mit diesem trainierten Parser statt des englischen parsen</translation>
    </message>
    <message>
        <source>How many threads tag, parse and extract, instead of one for each core.</source>
        <translation>Wie viele Threads taggen, parsen und extrahieren, statt einem je Kern.</translation>
    </message>
    <message>
        <source>The resource&apos;s name, instead of the file&apos;s.</source>
        <translation>Der Name der Ressource, statt dem der Datei.</translation>
    </message>
    <message>
        <source>What the file holds, if it is not to be detected: %1.</source>
        <translation>Was die Datei enthält, falls es nicht erkannt werden soll: %1.</translation>
    </message>
    <message>
        <source>Where the data comes from, instead of the file&apos;s name.</source>
        <translation>Woher die Daten stammen, statt des Dateinamens.</translation>
    </message>
    <message>
        <source>--name goes with one file or folder.</source>
        <translation>--name gilt für eine Datei oder einen Ordner.</translation>
    </message>
    <message>
        <source>The workspace already has a corpus called “%1”, whose parsing is not finished. Go on with “parse”, or choose another name.</source>
        <translation>Der Arbeitsbereich hat schon ein Korpus namens „%1“, das noch nicht fertig geparst ist. Machen Sie mit „parse“ weiter oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>Kopie wird gespeichert</translation>
    </message>
    <message>
        <source>Give either --without-text or --evidence-only. For the whole workspace, use `copy`.</source>
        <translation>Geben Sie entweder --without-text oder --evidence-only an. Für den ganzen Arbeitsbereich nutzen Sie `copy`.</translation>
    </message>
    <message>
        <source>Adds each file or folder as a resource, making the workspace if need be.</source>
        <translation>Fügt jede Datei und jeden Ordner als Ressource hinzu; der Arbeitsbereich wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>Goes on with tagging, parsing and extracting where it stopped.</source>
        <translation>Setzt Taggen, Parsen und Extrahieren dort fort, wo es aufgehört hat.</translation>
    </message>
    <message>
        <source>Extract anew, after a change of rules.</source>
        <translation>Nach einer Änderung der Regeln neu extrahieren.</translation>
    </message>
    <message>
        <source>Lists the resources.</source>
        <translation>Listet die Ressourcen auf.</translation>
    </message>
    <message>
        <source>Looks for damage, and lists the resources.</source>
        <translation>Sucht nach Schäden und listet die Ressourcen auf.</translation>
    </message>
    <message>
        <source>Removes a resource. Labels stay.</source>
        <translation>Entfernt eine Ressource. Labels bleiben.</translation>
    </message>
    <message>
        <source>Saves a compact copy, even while the workspace is in use.</source>
        <translation>Speichert eine kompakte Kopie, auch während der Arbeitsbereich in Gebrauch ist.</translation>
    </message>
    <message>
        <source>Makes a new workspace of all that these hold. Corpora of one name become one.</source>
        <translation>Macht aus allem, was diese enthalten, einen neuen Arbeitsbereich. Korpora gleichen Namens werden zu einem.</translation>
    </message>
    <message>
        <source>Saves the results as a workspace that can be shared where the text cannot.</source>
        <translation>Speichert die Ergebnisse als Arbeitsbereich, der sich teilen lässt, wo der Text es nicht darf.</translation>
    </message>
    <message>
        <source>Keep only the values and terms that were found.</source>
        <translation>Nur die gefundenen Werte und Begriffe behalten.</translation>
    </message>
    <message>
        <source>Keep the sentences that they were found in, too.</source>
        <translation>Auch die Sätze behalten, in denen sie gefunden wurden.</translation>
    </message>
    <message>
        <source>Lists the labels.</source>
        <translation>Listet die Labels auf.</translation>
    </message>
    <message>
        <source>Explore what text takes for granted.</source>
        <translation>Erkunden, was Texte voraussetzen.</translation>
    </message>
    <message>
        <source>The workspace to open, instead of the last one or the starter.</source>
        <translation>Der zu öffnende Arbeitsbereich, statt des letzten oder des Startbeispiels.</translation>
    </message>
    <message>
        <source>Open at this place, such as quantities/lion/mass.</source>
        <translation>An diesem Ort öffnen, etwa quantities/lion/mass.</translation>
    </message>
    <message>
        <source>Save the view&apos;s figure (png, svg, pdf), table (csv) or report (html), and exit.</source>
        <translation>Die Grafik (png, svg, pdf), Tabelle (csv) oder den Bericht (html) der Ansicht speichern und beenden.</translation>
    </message>
    <message>
        <source>Save a picture of the window (png), and exit.</source>
        <translation>Ein Bild des Fensters (png) speichern und beenden.</translation>
    </message>
    <message>
        <source>Look light or dark this time.</source>
        <translation>Diesmal hell oder dunkel erscheinen.</translation>
    </message>
    <message>
        <source>The size of the window, such as 1280x720.</source>
        <translation>Die Größe des Fensters, etwa 1280x720.</translation>
    </message>
    <message>
        <source>Only one workspace can be opened.</source>
        <translation>Es kann nur ein Arbeitsbereich geöffnet werden.</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme erwartet light oder dark.</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1280x720.</source>
        <translation>--size erwartet Breite und Höhe, etwa 1280x720.</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot or --export to save a view as a file.</source>
        <translation>Es gibt keinen Bildschirm. Speichern Sie eine Ansicht mit --screenshot oder --export als Datei.</translation>
    </message>
    <message>
        <source>The picture could not be saved. Check the folder, and that the name ends in .png.</source>
        <translation>Das Bild konnte nicht gespeichert werden. Prüfen Sie den Ordner und ob der Name auf .png endet.</translation>
    </message>
    <message>
        <source>There is no table at this place.</source>
        <translation>An diesem Ort gibt es keine Tabelle.</translation>
    </message>
    <message>
        <source>There is no figure at this place. Its table can be exported as .csv.</source>
        <translation>An diesem Ort gibt es keine Grafik. Seine Tabelle lässt sich als .csv exportieren.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>No font on this computer has some of these letters. For Chinese and Japanese on Linux, install fonts-noto-cjk.</source>
        <translation>Für einige dieser Zeichen gibt es auf diesem Rechner keine Schrift. Installieren Sie unter Linux für Chinesisch und Japanisch fonts-noto-cjk.</translation>
    </message>
    <message numerus="yes">
        <source>%n s left</source>
        <translation>
            <numerusform>noch %n s</numerusform>
            <numerusform>noch %n s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min left</source>
        <translation>
            <numerusform>noch %n min</numerusform>
            <numerusform>noch %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Semascope workspace (*.%1)</source>
        <translation>Semascope-Arbeitsbereich (*.%1)</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>Taxonomie</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Presupposition</source>
        <translation>Präsupposition</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Konkordanz</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>Textfluss</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>There is no view called “%1”. A place starts with one of: %2.</source>
        <translation>Es gibt keine Ansicht „%1“. Ein Ort beginnt mit einem von: %2.</translation>
    </message>
    <message>
        <source>One line or record may hold 256 MiB at most.</source>
        <translation>Eine Zeile oder ein Datensatz darf höchstens 256 MiB groß sein.</translation>
    </message>
    <message>
        <source>A CoNLL-U row has 10 columns between tabs; this has %1.</source>
        <translation>Eine CoNLL-U-Zeile hat 10 Spalten zwischen Tabulatoren; diese hat %1.</translation>
    </message>
    <message>
        <source>Word %1 should come here, with its form.</source>
        <translation>Hier sollte Wort %1 mit seiner Form stehen.</translation>
    </message>
    <message>
        <source>“%1” cannot be this word&apos;s head.</source>
        <translation>„%1“ kann nicht der Kopf dieses Worts sein.</translation>
    </message>
    <message>
        <source>The range names words that are not there.</source>
        <translation>Der Bereich nennt Wörter, die es nicht gibt.</translation>
    </message>
    <message>
        <source>The sentence that ends here has a head beyond its last word.</source>
        <translation>Der Satz, der hier endet, hat einen Kopf jenseits seines letzten Worts.</translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <translation>Sie enthält keinen Text.</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message numerus="yes">
        <source>Read as %1. These are the first %n document(s).</source>
        <translation>
            <numerusform>Gelesen als %1. Dies ist das erste (%n) Dokument.</numerusform>
            <numerusform>Gelesen als %1. Dies sind die ersten %n Dokumente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1: %n document(s).</source>
        <translation>
            <numerusform>Gelesen als %1: %n Dokument.</numerusform>
            <numerusform>Gelesen als %1: %n Dokumente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>The document “%1” has no text.</source>
        <translation>Das Dokument „%1“ hat keinen Text.</translation>
    </message>
    <message>
        <source>There is no format called “%1”. There are: %2.</source>
        <translation>Es gibt kein Format „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It holds zero bytes, so it is binary data, not a text. If it is UTF-16 text, name that encoding.</source>
        <translation>Sie enthält Nullbytes, ist also binär und kein Text. Falls es UTF-16-Text ist, geben Sie diese Kodierung an.</translation>
    </message>
    <message>
        <source>This is not a text in a format that Semascope reads.</source>
        <translation>Dies ist kein Text in einem Format, das Semascope liest.</translation>
    </message>
    <message>
        <source>The name does not fit the pattern, so its text was read without those fields.</source>
        <translation>Der Name passt nicht zum Muster; sein Text wurde ohne diese Felder gelesen.</translation>
    </message>
    <message>
        <source>This is a PDF file. Save its text as plain text or docx, and add that.</source>
        <translation>Dies ist eine PDF-Datei. Speichern Sie ihren Text als reinen Text oder docx und fügen Sie das hinzu.</translation>
    </message>
    <message>
        <source>This is a picture, not a text.</source>
        <translation>Dies ist ein Bild, kein Text.</translation>
    </message>
    <message>
        <source>This is a workspace or another database, not a text. A workspace is opened, not added.</source>
        <translation>Dies ist ein Arbeitsbereich oder eine andere Datenbank, kein Text. Ein Arbeitsbereich wird geöffnet, nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>Semascope does not read this office format. Save it as docx, CSV or plain text.</source>
        <translation>Semascope liest dieses Office-Format nicht. Speichern Sie es als docx, CSV oder reinen Text.</translation>
    </message>
    <message>
        <source>This is a web page, not the data that its name promises. Download it again.</source>
        <translation>Dies ist eine Webseite, nicht die Daten, die der Name verspricht. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>A document in plain text is</source>
        <translation>Ein Dokument in reinem Text ist</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>A paragraph</source>
        <translation>Ein Absatz</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Text column or field</source>
        <translation>Spalte oder Feld des Texts</translation>
    </message>
    <message>
        <source>Title column or field</source>
        <translation>Spalte oder Feld des Titels</translation>
    </message>
    <message>
        <source>Columns of vertical text</source>
        <translation>Spalten des vertikalen Texts</translation>
    </message>
    <message>
        <source>Metadata in file names</source>
        <translation>Metadaten in Dateinamen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Only titles with one of these, separated by |</source>
        <translation>Nur Titel mit einem hiervon, getrennt durch |</translation>
    </message>
    <message>
        <source>Of a web crawl, only pages in these languages, such as eng,deu</source>
        <translation>Von einem Web-Crawl nur Seiten in diesen Sprachen, etwa eng,deu</translation>
    </message>
    <message>
        <source>Keep line breaks, footnote marks and boilerplate</source>
        <translation>Zeilenumbrüche, Fußnotenzeichen und Textbausteine behalten</translation>
    </message>
    <message>
        <source>Of the GCIDE dictionary, keep only the 1913 text</source>
        <translation>Vom GCIDE-Wörterbuch nur den Text von 1913 behalten</translation>
    </message>
    <message>
        <source>GCIDE source files</source>
        <translation>GCIDE-Quelldateien</translation>
    </message>
    <message>
        <source>This dictionary does not mark any text as that of 1913.</source>
        <translation>Dieses Wörterbuch kennzeichnet keinen Text als den von 1913.</translation>
    </message>
    <message>
        <source>dictd dictionary</source>
        <translation>dictd-Wörterbuch</translation>
    </message>
    <message>
        <source>One document may hold 256 MiB at most. Split the file or, if it is plain text, make each line or paragraph a document.</source>
        <translation>Ein Dokument darf höchstens 256 MiB groß sein. Teilen Sie die Datei auf oder machen Sie bei reinem Text jede Zeile oder jeden Absatz zum Dokument.</translation>
    </message>
    <message>
        <source>JSON may be nested 256 deep at most.</source>
        <translation>JSON darf höchstens 256 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>The JSON that begins here is not valid. Look for a stray comma or comment, or the file may be cut short.</source>
        <translation>Das JSON, das hier beginnt, ist ungültig. Suchen Sie ein überzähliges Komma oder einen Kommentar; vielleicht ist die Datei auch unvollständig.</translation>
    </message>
    <message>
        <source>No field is called “%1”. Name the text field, one of: %2.</source>
        <translation>Kein Feld heißt „%1“. Nennen Sie das Textfeld, eines von: %2.</translation>
    </message>
    <message>
        <source>No field is called “%1”, so the documents are numbered.</source>
        <translation>Kein Feld heißt „%1“; die Dokumente werden daher nummeriert.</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>This is not a Word document.</source>
        <translation>Dies ist kein Word-Dokument.</translation>
    </message>
    <message>
        <source>This is not a Word document, or it is cut short.</source>
        <translation>Dies ist kein Word-Dokument, oder es ist unvollständig.</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word-Dokument</translation>
    </message>
    <message>
        <source>The book is copy-protected, so its text cannot be read.</source>
        <translation>Das Buch ist kopiergeschützt; sein Text lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The book lacks its part “%1”. It may be cut short.</source>
        <translation>Dem Buch fehlt sein Teil „%1“. Vielleicht ist es unvollständig.</translation>
    </message>
    <message>
        <source>The book has no list of its parts.</source>
        <translation>Das Buch hat keine Liste seiner Teile.</translation>
    </message>
    <message>
        <source>This is not an EPUB book.</source>
        <translation>Dies ist kein EPUB-Buch.</translation>
    </message>
    <message>
        <source>TEI or other XML</source>
        <translation>TEI oder anderes XML</translation>
    </message>
    <message>
        <source>An XML tag may have 5,000 attributes at most.</source>
        <translation>Ein XML-Tag darf höchstens 5.000 Attribute haben.</translation>
    </message>
    <message>
        <source>XML may be nested 256 deep at most.</source>
        <translation>XML darf höchstens 256 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>The XML is not well formed: %1 The file may be cut short, or need its encoding named.</source>
        <translation>Das XML ist nicht wohlgeformt: %1 Vielleicht ist die Datei unvollständig, oder ihre Kodierung muss angegeben werden.</translation>
    </message>
    <message>
        <source>A document is a “file”, a “paragraph” or a “line”, not “%1”.</source>
        <translation>Ein Dokument ist „file“, „paragraph“ oder „line“, nicht „%1“.</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Taken for a title above the table.</source>
        <translation>Als Titel über der Tabelle aufgefasst.</translation>
    </message>
    <message>
        <source>The row has %1 cells where the table has %2. Put text that holds the separator in quotation marks.</source>
        <translation>Die Zeile hat %1 Zellen, die Tabelle aber %2. Setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The row has no text.</source>
        <translation>Die Zeile hat keinen Text.</translation>
    </message>
    <message>
        <source>CSV or TSV table</source>
        <translation>CSV- oder TSV-Tabelle</translation>
    </message>
    <message>
        <source>No column of this table holds running text. If it is a corpus, name its text column.</source>
        <translation>Keine Spalte dieser Tabelle enthält Fließtext. Falls es ein Korpus ist, nennen Sie die Textspalte.</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1, Teil %2</translation>
    </message>
    <message>
        <source>“%1” is not the name of a column. Use: %2.</source>
        <translation>„%1“ ist kein Spaltenname. Verwenden Sie: %2.</translation>
    </message>
    <message>
        <source>Exactly one of the columns must be “word”.</source>
        <translation>Genau eine der Spalten muss „word“ sein.</translation>
    </message>
    <message>
        <source>The file ends before its last closing tag. It may be cut short.</source>
        <translation>Die Datei endet vor ihrem letzten schließenden Tag. Vielleicht ist sie unvollständig.</translation>
    </message>
    <message>
        <source>Only %1 of %2 columns are here. The token is kept without the rest.</source>
        <translation>Hier stehen nur %1 von %2 Spalten. Das Token bleibt ohne den Rest erhalten.</translation>
    </message>
    <message>
        <source>Vertical text</source>
        <translation>Vertikaler Text</translation>
    </message>
    <message>
        <source>word_TAG text</source>
        <translation>word_TAG-Text</translation>
    </message>
    <message>
        <source>A WARC record should begin here. The file is damaged, or has been edited.</source>
        <translation>Hier sollte ein WARC-Datensatz beginnen. Die Datei ist beschädigt oder wurde bearbeitet.</translation>
    </message>
    <message>
        <source>The file ends inside this record. It may be cut short.</source>
        <translation>Die Datei endet mitten in diesem Datensatz. Sie ist vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>A line of this record&apos;s header has no colon.</source>
        <translation>In einer Kopfzeile dieses Datensatzes fehlt der Doppelpunkt.</translation>
    </message>
    <message>
        <source>This WARC file holds a raw crawl or its metadata, not the pages&apos; text. Add the WET file instead.</source>
        <translation>Diese WARC-Datei enthält einen rohen Crawl oder dessen Metadaten, nicht den Text der Seiten. Fügen Sie stattdessen die WET-Datei hinzu.</translation>
    </message>
    <message>
        <source>A record of the type “%1” holds no text.</source>
        <translation>Ein Datensatz vom Typ „%1“ enthält keinen Text.</translation>
    </message>
    <message>
        <source>The page&apos;s language is not given.</source>
        <translation>Die Sprache der Seite ist nicht angegeben.</translation>
    </message>
    <message>
        <source>The page&apos;s language is “%1”, which was not asked for.</source>
        <translation>Die Sprache der Seite ist „%1“; sie wurde nicht verlangt.</translation>
    </message>
    <message>
        <source>The page is not UTF-8 text.</source>
        <translation>Die Seite ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>Web crawl text (WET)</source>
        <translation>Web-Crawl-Text (WET)</translation>
    </message>
    <message>
        <source>“%1” is a redirect.</source>
        <translation>„%1“ ist eine Weiterleitung.</translation>
    </message>
    <message>
        <source>“%1” is not an article.</source>
        <translation>„%1“ ist kein Artikel.</translation>
    </message>
    <message>
        <source>MediaWiki dump</source>
        <translation>MediaWiki-Dump</translation>
    </message>
    <message>
        <source>An article begins before the last one has ended.</source>
        <translation>Ein Artikel beginnt, bevor der vorige geendet hat.</translation>
    </message>
    <message>
        <source>The line is outside any article.</source>
        <translation>Die Zeile steht außerhalb jedes Artikels.</translation>
    </message>
    <message>
        <source>The file ends inside an article. It may be cut short.</source>
        <translation>Die Datei endet mitten in einem Artikel. Vielleicht ist sie unvollständig.</translation>
    </message>
    <message>
        <source>WikiExtractor output</source>
        <translation>WikiExtractor-Ausgabe</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln sentence(s).</source>
        <translation>
            <numerusform>%Ln Satz geschrieben.</numerusform>
            <numerusform>%Ln Sätze geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parsing has not reached %Ln of them yet.</source>
        <translation>
            <numerusform>%Ln davon ist noch nicht geparst.</numerusform>
            <numerusform>%Ln davon sind noch nicht geparst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing CoNLL-U</source>
        <translation>CoNLL-U wird geschrieben</translation>
    </message>
    <message>
        <source>No document has a field called “%1”. There are: %2.</source>
        <translation>Kein Dokument hat ein Feld „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>A sub-corpus is chosen by metadata, not by the number of tokens.</source>
        <translation>Ein Teilkorpus wird nach Metadaten gewählt, nicht nach der Zahl der Tokens.</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>Ein Feld braucht einen Namen.</translation>
    </message>
    <message>
        <source>Semascope fills in “%1” itself. Choose another name.</source>
        <translation>„%1“ füllt Semascope selbst aus. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A document needs a title.</source>
        <translation>Ein Dokument braucht einen Titel.</translation>
    </message>
    <message>
        <source>This is not a CSV or TSV table. Save a spreadsheet as CSV first.</source>
        <translation>Dies ist keine CSV- oder TSV-Tabelle. Speichern Sie eine Kalkulationstabelle zuerst als CSV.</translation>
    </message>
    <message>
        <source>It has more cells than the table has columns.</source>
        <translation>Sie hat mehr Zellen, als die Tabelle Spalten hat.</translation>
    </message>
    <message>
        <source>A table of metadata needs a row of headings, a column that names the documents, and at least one more row and column.</source>
        <translation>Eine Metadatentabelle braucht eine Kopfzeile, eine Spalte, die die Dokumente benennt, und mindestens eine weitere Zeile und Spalte.</translation>
    </message>
    <message>
        <source>The first row is about the document “%1”. Put a row of headings above it.</source>
        <translation>Die erste Zeile betrifft das Dokument „%1“. Setzen Sie eine Kopfzeile darüber.</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it has no heading of its own.</source>
        <translation>Spalte %1 wird ausgelassen, da sie keine eigene Überschrift hat.</translation>
    </message>
    <message>
        <source>No document matches it.</source>
        <translation>Kein Dokument passt dazu.</translation>
    </message>
    <message>
        <source>It repeats line %1.</source>
        <translation>Sie wiederholt Zeile %1.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %L1 of %Ln document(s).</source>
        <translation>
            <numerusform>%L1 von %Ln Dokument zugeordnet.</numerusform>
            <numerusform>%L1 von %Ln Dokumenten zugeordnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The column “%1” is compared with the field “%2”.</source>
        <translation>Die Spalte „%1“ wird mit dem Feld „%2“ verglichen.</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln row(s) of the table unused.</source>
        <translation>
            <numerusform>%Ln Zeile der Tabelle blieb ungenutzt.</numerusform>
            <numerusform>%Ln Zeilen der Tabelle blieben ungenutzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This replaces %Ln existing value(s).</source>
        <translation>
            <numerusform>Dies ersetzt %Ln vorhandenen Wert.</numerusform>
            <numerusform>Dies ersetzt %Ln vorhandene Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates such as “%1” sort and compare as plain text. Write them like 2024-01-31.</source>
        <translation>Daten wie „%1“ werden als bloßer Text sortiert und verglichen. Schreiben Sie sie wie 2024-01-31.</translation>
    </message>
    <message>
        <source>They have these values already.</source>
        <translation>Sie haben diese Werte bereits.</translation>
    </message>
    <message>
        <source>The pattern names “%1” twice.</source>
        <translation>Das Muster nennt „%1“ zweimal.</translation>
    </message>
    <message>
        <source>Braces in a pattern go around the name of a field, as in {author}.</source>
        <translation>Geschweifte Klammern in einem Muster umschließen einen Feldnamen, wie in {author}.</translation>
    </message>
    <message>
        <source>The pattern names no field. Write one like {author}_{year}.</source>
        <translation>Das Muster nennt kein Feld. Schreiben Sie eines wie {author}_{year}.</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write one like year&gt;=1900, gender=F or title~lion.</source>
        <translation>„%1“ ist keine Bedingung. Schreiben Sie eine wie year&gt;=1900, gender=F oder title~lion.</translation>
    </message>
    <message>
        <source>After “within” comes &lt;s/&gt;. To search some documents only, make a sub-corpus.</source>
        <translation>Nach „within“ kommt &lt;s/&gt;. Um nur manche Dokumente zu durchsuchen, legen Sie ein Teilkorpus an.</translation>
    </message>
    <message>
        <source>A token is written in square brackets or quotation marks, as [lemma=&quot;lion&quot;] or &quot;lion&quot;.</source>
        <translation>Ein Token steht in eckigen Klammern oder Anführungszeichen, wie [lemma=&quot;lion&quot;] oder &quot;lion&quot;.</translation>
    </message>
    <message>
        <source>The query is nested too deeply.</source>
        <translation>Die Anfrage ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Hier sollte „%1“ stehen.</translation>
    </message>
    <message>
        <source>A token should come here, such as [lemma=&quot;lion&quot;].</source>
        <translation>Hier sollte ein Token stehen, etwa [lemma=&quot;lion&quot;].</translation>
    </message>
    <message>
        <source>A repetition is written {2}, {1,3} or {2,}.</source>
        <translation>Eine Wiederholung schreibt man {2}, {1,3} oder {2,}.</translation>
    </message>
    <message>
        <source>A repetition goes from the smaller number to the larger, which is from 1 to %1.</source>
        <translation>Eine Wiederholung geht von der kleineren Zahl zur größeren, die zwischen 1 und %1 liegt.</translation>
    </message>
    <message>
        <source>The query has too many repetitions inside each other.</source>
        <translation>Die Anfrage hat zu viele ineinander geschachtelte Wiederholungen.</translation>
    </message>
    <message>
        <source>“=” or “!=” should come here.</source>
        <translation>Hier sollte „=“ oder „!=“ stehen.</translation>
    </message>
    <message>
        <source>An attribute should come here: %1.</source>
        <translation>Hier sollte ein Attribut stehen: %1.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A value in quotation marks should come here.</source>
        <translation>Hier sollte ein Wert in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>This regular expression is wrong: %1.</source>
        <translation>Dieser reguläre Ausdruck ist fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>% of hits</source>
        <translation>% der Treffer</translation>
    </message>
    <message>
        <source>Per million words</source>
        <translation>Pro Million Wörter</translation>
    </message>
    <message>
        <source>Collocate</source>
        <translation>Kollokator</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>logDice</source>
        <translation>logDice</translation>
    </message>
    <message>
        <source>MI</source>
        <translation>MI</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95 % von</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95 % bis</translation>
    </message>
    <message>
        <source>The regular expression takes too many steps on “%1”. Make it simpler.</source>
        <translation>Der reguläre Ausdruck braucht bei „%1“ zu viele Schritte. Vereinfachen Sie ihn.</translation>
    </message>
    <message>
        <source>The query must ask for at least one token.</source>
        <translation>Die Anfrage muss mindestens ein Token verlangen.</translation>
    </message>
    <message>
        <source>A hit may be %1 tokens long at most.</source>
        <translation>Ein Treffer darf höchstens %1 Tokens lang sein.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>One corpus may hold 2 billion tokens at most. Add it in parts.</source>
        <translation>Ein Korpus darf höchstens 2 Milliarden Tokens enthalten. Fügen Sie es in Teilen hinzu.</translation>
    </message>
    <message>
        <source>Indexing the lemmas of %1</source>
        <translation>Die Lemmata von %1 werden indexiert</translation>
    </message>
    <message>
        <source>No document meets these conditions.</source>
        <translation>Kein Dokument erfüllt diese Bedingungen.</translation>
    </message>
    <message>
        <source>A sub-corpus needs at least one document.</source>
        <translation>Ein Teilkorpus braucht mindestens ein Dokument.</translation>
    </message>
    <message>
        <source>A fluency model takes from %L1 to %L2 tokens.</source>
        <translation>Ein Sprachmodell nimmt %L1 bis %L2 Tokens.</translation>
    </message>
    <message numerus="yes">
        <source>A fluency model has at most %n round(s).</source>
        <translation>
            <numerusform>Ein Sprachmodell hat höchstens %n Runde.</numerusform>
            <numerusform>Ein Sprachmodell hat höchstens %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fluency of %1</source>
        <translation>Sprachmodell für %1</translation>
    </message>
    <message>
        <source>Trained on all corpora</source>
        <translation>Trainiert auf allen Korpora</translation>
    </message>
    <message>
        <source>Trained on %1</source>
        <translation>Trainiert auf %1</translation>
    </message>
    <message>
        <source>There is no fluency model yet. Train one first.</source>
        <translation>Es gibt noch kein Sprachmodell. Trainieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>Counting trigrams</source>
        <translation>Trigramme werden gezählt</translation>
    </message>
    <message>
        <source>The model was made from a random sample: %L1 of %L2 tokens.</source>
        <translation>Das Modell entstand aus einer Zufallsstichprobe: %L1 von %L2 Tokens.</translation>
    </message>
    <message numerus="yes">
        <source>The model was made from %Ln token(s).</source>
        <translation>
            <numerusform>Das Modell entstand aus %Ln Token.</numerusform>
            <numerusform>Das Modell entstand aus %Ln Tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring the perplexity</source>
        <translation>Perplexität wird gemessen</translation>
    </message>
    <message>
        <source>Normalising on fresh samples</source>
        <translation>Normalisierung an frischen Stichproben</translation>
    </message>
    <message>
        <source>Drawing sentences from the trigram</source>
        <translation>Sätze werden aus dem Trigramm gezogen</translation>
    </message>
    <message>
        <source>Refining, round %1</source>
        <translation>Verfeinerung, Runde %1</translation>
    </message>
    <message>
        <source>word classes</source>
        <translation>Wortklassen</translation>
    </message>
    <message>
        <source>distant words</source>
        <translation>entfernte Wörter</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>brackets</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>rarity</source>
        <translation>Seltenheit</translation>
    </message>
    <message>
        <source>In real sentences, kinds of words follow each other in a likelier order.</source>
        <translation>In echten Sätzen folgen Wortklassen in wahrscheinlicherer Ordnung aufeinander.</translation>
    </message>
    <message>
        <source>In real sentences, a word fits those two and three places before it.</source>
        <translation>In echten Sätzen passt ein Wort zu denen zwei und drei Stellen davor.</translation>
    </message>
    <message>
        <source>Real sentences come back to their own words.</source>
        <translation>Echte Sätze kommen auf ihre eigenen Wörter zurück.</translation>
    </message>
    <message>
        <source>The words of a real sentence keep to one subject.</source>
        <translation>Die Wörter eines echten Satzes bleiben bei einem Thema.</translation>
    </message>
    <message>
        <source>Real sentences close their brackets and quotation marks.</source>
        <translation>Echte Sätze schließen ihre Klammern und Anführungszeichen.</translation>
    </message>
    <message>
        <source>The samples are too often very short or very long.</source>
        <translation>Die erzeugten Sätze sind zu oft sehr kurz oder sehr lang.</translation>
    </message>
    <message>
        <source>The samples have another share of rare words and phrases than new text has.</source>
        <translation>Die erzeugten Sätze haben einen anderen Anteil seltener Wörter und Wendungen als neuer Text.</translation>
    </message>
    <message>
        <source>Finding broad classes of words</source>
        <translation>Grobe Wortklassen werden gesucht</translation>
    </message>
    <message>
        <source>Finding narrow classes of words</source>
        <translation>Feine Wortklassen werden gesucht</translation>
    </message>
    <message>
        <source>Finding subjects</source>
        <translation>Themen werden gesucht</translation>
    </message>
    <message>
        <source>“%1” takes a number from 0 to a million, not “%2”.</source>
        <translation>„%1“ erwartet eine Zahl von 0 bis zu einer Million, nicht „%2“.</translation>
    </message>
    <message>
        <source>Every sentence has one copy. Ask for 2 or more, or for 0 to ignore repeats.</source>
        <translation>Jeder Satz kommt einmal vor. Verlangen Sie 2 oder mehr, oder 0, um Wiederholungen zu ignorieren.</translation>
    </message>
    <message>
        <source>Scoring the sentences of %1</source>
        <translation>Die Sätze von %1 werden bewertet</translation>
    </message>
    <message>
        <source>Reading the text</source>
        <translation>Der Text wird gelesen</translation>
    </message>
    <message>
        <source>There is no text to train on. Add a corpus first.</source>
        <translation>Es gibt keinen Text zum Trainieren. Fügen Sie zuerst ein Korpus hinzu.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged. Copy or download it again.</source>
        <translation>Die Datei ist unvollständig oder beschädigt. Kopieren oder laden Sie sie erneut.</translation>
    </message>
    <message>
        <source>Taken for a row of totals.</source>
        <translation>Als Summenzeile aufgefasst.</translation>
    </message>
    <message>
        <source>Nothing can be saved here. The disk may be full.</source>
        <translation>Hier lässt sich nichts speichern. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>Waiting for another download from %1</source>
        <translation>Warten auf einen anderen Download von %1</translation>
    </message>
    <message>
        <source>%1 could not be downloaded.</source>
        <translation>%1 konnte nicht heruntergeladen werden.</translation>
    </message>
    <message numerus="yes">
        <source>The host asks you to wait %n minute(s).</source>
        <translation>
            <numerusform>Der Server bittet, %n Minute zu warten.</numerusform>
            <numerusform>Der Server bittet, %n Minuten zu warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>What has arrived is kept, and the next attempt goes on from there.</source>
        <translation>Das Angekommene bleibt erhalten, und der nächste Versuch setzt dort an.</translation>
    </message>
    <message>
        <source>“%1” is not a web address that starts with https:// or http://.</source>
        <translation>„%1“ ist keine Webadresse, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>The download needs another %1, but the disk has only %2 free. Make room and try again.</source>
        <translation>Der Download braucht weitere %1, aber auf dem Datenträger sind nur %2 frei. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The download could not be saved (%1). If the disk is full, make room and try again.</source>
        <translation>Der Download konnte nicht gespeichert werden (%1). Falls der Datenträger voll ist, schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>What came from %1 does not have the expected checksum, so it was deleted. Try again. If it happens again, the file has been changed.</source>
        <translation>Was von %1 kam, hat nicht die erwartete Prüfsumme und wurde gelöscht. Versuchen Sie es erneut. Geschieht es wieder, wurde die Datei verändert.</translation>
    </message>
    <message>
        <source>The file could not be replaced.</source>
        <translation>Die Datei konnte nicht ersetzt werden.</translation>
    </message>
    <message>
        <source>The host answered “%1 %2”.</source>
        <translation>Der Server antwortete „%1 %2“.</translation>
    </message>
    <message>
        <source>The host stopped answering.</source>
        <translation>Der Server antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The connection was lost (%1).</source>
        <translation>Die Verbindung wurde unterbrochen (%1).</translation>
    </message>
    <message>
        <source>Check the connection and the system’s proxy settings (%1).</source>
        <translation>Prüfen Sie die Verbindung und die Proxy-Einstellungen des Systems (%1).</translation>
    </message>
    <message>
        <source>The host sent only part of the file, or nothing.</source>
        <translation>Der Server hat nur einen Teil der Datei oder nichts gesendet.</translation>
    </message>
    <message>
        <source>A web page came instead of the file. The network may want you to sign in, or the file may have moved.</source>
        <translation>Statt der Datei kam eine Webseite. Vielleicht verlangt das Netz eine Anmeldung, oder die Datei ist umgezogen.</translation>
    </message>
    <message>
        <source>The host could not go on from where the download stopped.</source>
        <translation>Der Server konnte den Download nicht an der Abbruchstelle fortsetzen.</translation>
    </message>
    <message>
        <source>The host redirects to an address that is not secure.</source>
        <translation>Der Server leitet auf eine unsichere Adresse weiter.</translation>
    </message>
    <message>
        <source>The host redirects in circles.</source>
        <translation>Der Server leitet im Kreis weiter.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>Archives may be nested 3 deep at most. Unpack it first.</source>
        <translation>Archive dürfen höchstens 3 Ebenen tief verschachtelt sein. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”.</source>
        <translation>Es gibt keine Kodierung „%1“.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>One document may hold 256 MiB at most. Split the file.</source>
        <translation>Ein Dokument darf höchstens 256 MiB groß sein. Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Name the file&apos;s encoding, for example Windows-1252.</source>
        <translation>Dies ist kein UTF-8-Text. Geben Sie die Kodierung der Datei an, zum Beispiel Windows-1252.</translation>
    </message>
    <message>
        <source>This is the workspace itself. Choose another name.</source>
        <translation>Dies ist der Arbeitsbereich selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Some data in the workspace is damaged. Remove that resource and add it again.</source>
        <translation>Daten im Arbeitsbereich sind beschädigt. Entfernen Sie diese Ressource und fügen Sie sie erneut hinzu.</translation>
    </message>
    <message>
        <source>A pair needs two words.</source>
        <translation>Ein Paar braucht zwei Wörter.</translation>
    </message>
    <message>
        <source>Ambiguous: more than two fields. Put a tab between the two terms.</source>
        <translation>Mehrdeutig: mehr als zwei Felder. Setzen Sie einen Tabulator zwischen die beiden Begriffe.</translation>
    </message>
    <message>
        <source>The file holds no pairs.</source>
        <translation>Die Datei enthält keine Paare.</translation>
    </message>
    <message>
        <source>The disk is full or cannot be written to. Make room and try again.</source>
        <translation>Der Datenträger ist voll oder nicht beschreibbar. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This is a workspace, which an export must not replace.</source>
        <translation>Dies ist ein Arbeitsbereich, den ein Export nicht ersetzen darf.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) skipped, among them:</source>
        <translation>
            <numerusform>%Ln Eintrag übersprungen, darunter:</numerusform>
            <numerusform>%Ln Einträge übersprungen, darunter:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) skipped:</source>
        <translation>
            <numerusform>%Ln Eintrag übersprungen:</numerusform>
            <numerusform>%Ln Einträge übersprungen:</numerusform>
        </translation>
    </message>
    <message>
        <source>A quotation mark opens a cell and none closes it. The file may be cut short.</source>
        <translation>Ein Anführungszeichen öffnet eine Zelle, und keines schließt sie. Vielleicht ist die Datei unvollständig.</translation>
    </message>
    <message>
        <source>A table may have 65,536 columns at most.</source>
        <translation>Eine Tabelle darf höchstens 65.536 Spalten haben.</translation>
    </message>
    <message>
        <source>A verdict is “right” or “wrong”, not “%1”.</source>
        <translation>Ein Urteil ist „right“ oder „wrong“, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The row&apos;s key is missing or has been changed.</source>
        <translation>Der Schlüssel der Zeile fehlt oder wurde verändert.</translation>
    </message>
    <message>
        <source>Name the columns of item, annotator and label, by heading or by number. There are: %1.</source>
        <translation>Nennen Sie die Spalten für Eintrag, Person und Label, nach Überschrift oder Nummer. Es gibt: %1.</translation>
    </message>
    <message>
        <source>Item, annotator and label must be three different columns.</source>
        <translation>Eintrag, Person und Label müssen drei verschiedene Spalten sein.</translation>
    </message>
    <message>
        <source>A judgement a row: the item is “%1”, the annotator “%2” and the label “%3”.</source>
        <translation>Ein Urteil pro Zeile: Der Eintrag ist „%1“, die Person „%2“ und das Label „%3“.</translation>
    </message>
    <message>
        <source>A judgement a row, without headings.</source>
        <translation>Ein Urteil pro Zeile, ohne Überschriften.</translation>
    </message>
    <message>
        <source>An item a row, and a column for each annotator: %1.</source>
        <translation>Ein Eintrag pro Zeile und eine Spalte pro Person: %1.</translation>
    </message>
    <message>
        <source>An annotator a row, and a column for each item: %1.</source>
        <translation>Eine Person pro Zeile und eine Spalte pro Eintrag: %1.</translation>
    </message>
    <message>
        <source>A Mechanical Turk batch, with the answers to: %1.</source>
        <translation>Ein Mechanical-Turk-Stapel, mit den Antworten auf: %1.</translation>
    </message>
    <message>
        <source>A file for each annotator: the item is “%1” and the label “%2”.</source>
        <translation>Eine Datei pro Person: Der Eintrag ist „%1“ und das Label „%2“.</translation>
    </message>
    <message>
        <source>The row holds a zero byte.</source>
        <translation>Die Zeile enthält ein Nullbyte.</translation>
    </message>
    <message>
        <source>The row names no item.</source>
        <translation>Die Zeile nennt keinen Eintrag.</translation>
    </message>
    <message>
        <source>The row names no annotator.</source>
        <translation>Die Zeile nennt keine Person.</translation>
    </message>
    <message>
        <source>The assignment was rejected.</source>
        <translation>Die Bearbeitung wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The row has no label.</source>
        <translation>Die Zeile hat kein Label.</translation>
    </message>
    <message>
        <source>A file of gold labels needs two columns: the item and its label.</source>
        <translation>Eine Datei mit Goldlabels braucht zwei Spalten: den Eintrag und sein Label.</translation>
    </message>
    <message>
        <source>A file of texts needs two columns: the item and its text.</source>
        <translation>Eine Datei mit Texten braucht zwei Spalten: den Eintrag und seinen Text.</translation>
    </message>
    <message>
        <source>Column of items</source>
        <translation>Spalte der Einträge</translation>
    </message>
    <message>
        <source>Column of annotators</source>
        <translation>Spalte der Annotierenden</translation>
    </message>
    <message>
        <source>Column of labels</source>
        <translation>Spalte der Labels</translation>
    </message>
    <message>
        <source>Column of gold labels</source>
        <translation>Spalte der Goldlabels</translation>
    </message>
    <message>
        <source>File of gold labels</source>
        <translation>Datei der Goldlabels</translation>
    </message>
    <message>
        <source>File of the items&apos; texts</source>
        <translation>Datei mit den Texten der Einträge</translation>
    </message>
    <message>
        <source>The labels are</source>
        <translation>Die Labels sind</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>A scale is “categories” or “numbers”, not “%1”.</source>
        <translation>Eine Skala ist „categories“ oder „numbers“, nicht „%1“.</translation>
    </message>
    <message>
        <source>Reading the judgements</source>
        <translation>Die Urteile werden gelesen</translation>
    </message>
    <message>
        <source>The table holds no judgements.</source>
        <translation>Die Tabelle enthält keine Urteile.</translation>
    </message>
    <message>
        <source>None of its items is among those that were judged.</source>
        <translation>Keiner ihrer Einträge gehört zu den beurteilten.</translation>
    </message>
    <message>
        <source>This line of the label file is damaged or cut short. Export the file again.</source>
        <translation>Diese Zeile der Labeldatei ist beschädigt oder unvollständig. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>There are no labels to export.</source>
        <translation>Es gibt keine Labels zu exportieren.</translation>
    </message>
    <message>
        <source>This label file is from a newer Semascope. Please update Semascope.</source>
        <translation>Diese Labeldatei stammt von einem neueren Semascope. Bitte aktualisieren Sie Semascope.</translation>
    </message>
    <message>
        <source>A label needs a kind, a field, a value, an author and a time.</source>
        <translation>Ein Label braucht Art, Feld, Wert, Person und Zeit.</translation>
    </message>
    <message>
        <source>The file is cut short: it has %L1 of its %L2 labels. Export it again.</source>
        <translation>Die Datei ist unvollständig: Sie hat %L1 ihrer %L2 Labels. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>A workbook has no document type declaration.</source>
        <translation>Eine Arbeitsmappe hat keine Dokumenttypdeklaration.</translation>
    </message>
    <message>
        <source>The workbook is damaged: %1</source>
        <translation>Die Arbeitsmappe ist beschädigt: %1</translation>
    </message>
    <message>
        <source>Only a workbook&apos;s first sheet is read.</source>
        <translation>Nur das erste Blatt einer Arbeitsmappe wird gelesen.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with anything in it.</source>
        <translation>Die Arbeitsmappe hat kein Blatt mit Inhalt.</translation>
    </message>
    <message>
        <source>One sheet may hold 256 MiB at most. Save it as CSV.</source>
        <translation>Ein Blatt darf höchstens 256 MiB groß sein. Speichern Sie es als CSV.</translation>
    </message>
    <message>
        <source>Not all of these labels are numbers, so they can only be taken as categories.</source>
        <translation>Nicht alle diese Labels sind Zahlen; sie können daher nur als Kategorien gelten.</translation>
    </message>
    <message>
        <source>One table may hold 100 million judgements at most.</source>
        <translation>Eine Tabelle darf höchstens 100 Millionen Urteile enthalten.</translation>
    </message>
    <message>
        <source>“%1” already has the gold label “%2”, which is kept.</source>
        <translation>„%1“ hat schon das Goldlabel „%2“, das beibehalten wird.</translation>
    </message>
    <message>
        <source>%1 labelled “%2” more than once. The last label counts.</source>
        <translation>%1 hat „%2“ mehrmals gelabelt. Das letzte Label zählt.</translation>
    </message>
    <message>
        <source>%1 of %2 by %3, %4.</source>
        <comment>judgements of items by annotators, as categories</comment>
        <translation>%1; %2; %3; %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgement(s)</source>
        <translation>
            <numerusform>%Ln Urteil</numerusform>
            <numerusform>%Ln Urteile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotator(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>taken as numbers</source>
        <translation>als Zahlen aufgefasst</translation>
    </message>
    <message numerus="yes">
        <source>with %Ln different label(s)</source>
        <translation>
            <numerusform>mit %Ln Label</numerusform>
            <numerusform>mit %Ln verschiedenen Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>Judgements by several annotators</source>
        <translation>Urteile mehrerer Annotierender</translation>
    </message>
    <message>
        <source>Only its start has been read so far.</source>
        <translation>Bisher wurde nur der Anfang gelesen.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>Labels werden gelesen</translation>
    </message>
    <message>
        <source>The folder holds no data.</source>
        <translation>Der Ordner enthält keine Daten.</translation>
    </message>
    <message>
        <source>This is neither a label file, a workspace nor an answer sheet with its column of keys.</source>
        <translation>Dies ist weder eine Labeldatei noch ein Arbeitsbereich noch ein Antwortbogen mit seiner Schlüsselspalte.</translation>
    </message>
    <message>
        <source>It holds no labels.</source>
        <translation>Sie enthält keine Labels.</translation>
    </message>
    <message>
        <source>No answer has been filled in.</source>
        <translation>Es wurde keine Antwort eingetragen.</translation>
    </message>
    <message>
        <source>The sheet does not say whose it is, and other answers have been taken from a file called “%1”. Write a name in its annotator column.</source>
        <translation>Der Bogen sagt nicht, von wem er ist, und aus einer Datei „%1“ wurden schon andere Antworten übernommen. Tragen Sie in der Spalte „annotator“ einen Namen ein.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln file(s): %L1 new, %L2 changed by their authors, %L3 known already.</source>
        <comment>labels</comment>
        <translation>
            <numerusform>Aus %Ln Datei: %L1 neu, %L2 von ihren Urhebern geändert, %L3 schon bekannt.</numerusform>
            <numerusform>Aus %Ln Dateien: %L1 neu, %L2 von ihren Urhebern geändert, %L3 schon bekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels from colleagues</source>
        <translation>Labels von anderen</translation>
    </message>
    <message>
        <source>Who filled in the sheet, or the column of annotators</source>
        <translation>Wer den Bogen ausgefüllt hat, oder die Spalte der Annotierenden</translation>
    </message>
    <message>
        <source>%1 by %2. They join this workspace&apos;s labels, and none is stored twice.</source>
        <translation>%1 von %2. Sie kommen zu den Labels dieses Arbeitsbereichs, und keines wird doppelt gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln Label</numerusform>
            <numerusform>%Ln Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Combining subsets of the annotators</source>
        <translation>Teilmengen der Annotierenden werden kombiniert</translation>
    </message>
    <message>
        <source>The smoothing must be more than 0.</source>
        <translation>Die Glättung muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>Correcting for bias needs the gold labels of some items.</source>
        <translation>Die Korrektur von Verzerrungen braucht die Goldlabels einiger Einträge.</translation>
    </message>
    <message>
        <source>This method combines categories, and these labels are taken as numbers.</source>
        <translation>Diese Methode kombiniert Kategorien, aber diese Labels gelten als Zahlen.</translation>
    </message>
    <message>
        <source>%L1 different labels are too many for this method: items × labels and annotators × labels × labels may each be 64 million at most.</source>
        <translation>%L1 verschiedene Labels sind zu viele für diese Methode: Einträge × Labels und Personen × Labels × Labels dürfen je höchstens 64 Millionen sein.</translation>
    </message>
    <message>
        <source>Dawid-Skene, shrunk</source>
        <translation>Dawid-Skene, geschrumpft</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>Corrected from gold</source>
        <translation>Mit Gold korrigiert</translation>
    </message>
    <message>
        <source>Dawid-Skene</source>
        <translation>Dawid-Skene</translation>
    </message>
    <message>
        <source>MACE</source>
        <translation>MACE</translation>
    </message>
    <message>
        <source>There is no method “%1”. There are: %2.</source>
        <translation>Es gibt keine Methode „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>“%1” is no filter of labels. Use right, wrong, none, noted, labelled, or the name of a scheme, alone or as in error=unit or fluency&gt;=4.</source>
        <translation>„%1“ ist kein Labelfilter. Verwenden Sie right, wrong, none, noted, labelled oder den Namen eines Schemas, allein oder wie in error=unit oder fluency&gt;=4.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>anything but wrong</source>
        <translation>alles außer falsch</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>mit Notiz</translation>
    </message>
    <message>
        <source>with any label</source>
        <translation>mit irgendeinem Label</translation>
    </message>
    <message>
        <source>%1: not yet</source>
        <translation>%1: noch nicht</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: höchstens %2</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: mindestens %2</translation>
    </message>
    <message>
        <source>“%1” needs from 1 to %2 categories.</source>
        <translation>„%1“ braucht 1 bis %2 Kategorien.</translation>
    </message>
    <message>
        <source>Each category of “%1” needs a name, without a semicolon.</source>
        <translation>Jede Kategorie von „%1“ braucht einen Namen, ohne Semikolon.</translation>
    </message>
    <message>
        <source>“%1” has two categories called “%2”.</source>
        <translation>„%1“ hat zwei Kategorien namens „%2“.</translation>
    </message>
    <message>
        <source>The key of “%1” must be one letter or digit.</source>
        <translation>Die Taste für „%1“ muss ein Buchstabe oder eine Ziffer sein.</translation>
    </message>
    <message>
        <source>The key %1 is taken. Choose another for “%2”.</source>
        <translation>Die Taste %1 ist vergeben. Wählen Sie eine andere für „%2“.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>A scheme needs a name.</source>
        <translation>Ein Schema braucht einen Namen.</translation>
    </message>
    <message>
        <source>A scheme cannot be called “%1”, since “%2” has a meaning in filters.</source>
        <translation>Ein Schema kann nicht „%1“ heißen, da „%2“ in Filtern eine Bedeutung hat.</translation>
    </message>
    <message>
        <source>The scale “%1” must run from a smaller to a greater number, within ±%L2.</source>
        <translation>Die Skala „%1“ muss von einer kleineren zu einer größeren Zahl reichen, innerhalb von ±%L2.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3, not “%4”.</source>
        <translation>„%1“ erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>“%1” has no category “%2”. It has: %3.</source>
        <translation>„%1“ hat keine Kategorie „%2“. Es hat: %3.</translation>
    </message>
    <message>
        <source>“%1” takes one category for an item.</source>
        <translation>„%1“ erlaubt eine Kategorie pro Eintrag.</translation>
    </message>
    <message>
        <source>Two schemes are called “%1”.</source>
        <translation>Zwei Schemata heißen „%1“.</translation>
    </message>
    <message>
        <source>There is no scheme called “%1”.</source>
        <translation>Es gibt kein Schema „%1“.</translation>
    </message>
    <message>
        <source>There is no scheme called “%1”. There are: %2.</source>
        <translation>Es gibt kein Schema „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>%1 %2. %3</source>
        <comment>Figure 1. Title</comment>
        <translation>%1 %2. %3</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 rows.</source>
        <translation>Dies sind die ersten %L1 von %L2 Zeilen.</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ richtig</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ falsch</translation>
    </message>
    <message>
        <source>The sample “%1” has been removed.</source>
        <translation>Die Stichprobe „%1“ wurde entfernt.</translation>
    </message>
    <message>
        <source>%1: %2, reviewed blind.</source>
        <translation>%1: %2, blind durchgesehen.</translation>
    </message>
    <message>
        <source>sources %1</source>
        <translation>Quellen %1</translation>
    </message>
    <message>
        <source>unnamed (%1)</source>
        <translation>ohne Namen (%1)</translation>
    </message>
    <message>
        <source>Labels were given by: %1. Where they differ, the latest counts.</source>
        <translation>Labels vergaben: %1. Bei Abweichungen zählt das neueste.</translation>
    </message>
    <message>
        <source>Scheme “%1”: %2.</source>
        <translation>Schema „%1“: %2.</translation>
    </message>
    <message>
        <source>Intervals of shares are Wilson&apos;s, and those of means Student&apos;s. The items of a stratified sample are weighted by the size of their stratum, and its intervals use Kish&apos;s effective size.</source>
        <translation>Intervalle für Anteile sind nach Wilson, die für Mittelwerte nach Student. Die Einträge einer geschichteten Stichprobe sind nach der Größe ihrer Schicht gewichtet, und ihre Intervalle nutzen den effektiven Umfang nach Kish.</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Sources and settings</source>
        <translation>Quellen und Einstellungen</translation>
    </message>
    <message>
        <source>The grey line under each part names its place, which holds all the settings of its view. To repeat a part, add these sources to a workspace and paste the place into the search box.</source>
        <translation>Die graue Zeile unter jedem Teil nennt seinen Ort, der alle Einstellungen seiner Ansicht enthält. Um einen Teil zu wiederholen, fügen Sie diese Quellen einem Arbeitsbereich hinzu und setzen den Ort ins Suchfeld ein.</translation>
    </message>
    <message numerus="yes">
        <source>[%1] %2 (%3, %Ln item(s))</source>
        <translation>
            <numerusform>[%1] %2 (%3, %Ln Eintrag)</numerusform>
            <numerusform>[%1] %2 (%3, %Ln Einträge)</numerusform>
        </translation>
    </message>
    <message>
        <source>The report is empty. Add a figure, a table, examples or a sample to it first.</source>
        <translation>Der Bericht ist leer. Fügen Sie zuerst eine Grafik, eine Tabelle, Beispiele oder eine Stichprobe hinzu.</translation>
    </message>
    <message>
        <source>Written on %1 by Semascope %2 from %3</source>
        <translation>Geschrieben am %1 von Semascope %2 aus %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>No item has been marked right or wrong yet.</source>
        <translation>Noch kein Eintrag ist als richtig oder falsch markiert.</translation>
    </message>
    <message>
        <source>Precision %1 (95% interval %2 to %3): %4 right of %5 judged.</source>
        <translation>Präzision %1 (95-%-Intervall %2 bis %3): %4 richtig von %5 beurteilten.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln group(s) with no item judged.</source>
        <translation>
            <numerusform>%Ln Gruppe ohne beurteilten Eintrag bleibt außen vor.</numerusform>
            <numerusform>%Ln Gruppen ohne beurteilten Eintrag bleiben außen vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1: right</source>
        <translation>%1: richtig</translation>
    </message>
    <message>
        <source>%1: mean</source>
        <translation>%1: Mittelwert</translation>
    </message>
    <message>
        <source>%1 of %2, at random, seed %3</source>
        <translation>%1 von %2, zufällig, Startwert %3</translation>
    </message>
    <message>
        <source>%1 of %2, stratified by %4 in equal numbers, seed %3</source>
        <translation>%1 von %2, nach %4 zu gleichen Teilen geschichtet, Startwert %3</translation>
    </message>
    <message>
        <source>%1 of %2, stratified by %4 in proportion, seed %3</source>
        <translation>%1 von %2, nach %4 anteilig geschichtet, Startwert %3</translation>
    </message>
    <message>
        <source>There is no sample called “%1”.</source>
        <translation>Es gibt keine Stichprobe „%1“.</translation>
    </message>
    <message>
        <source>There is no sample called “%1”. There are: %2.</source>
        <translation>Es gibt keine Stichprobe „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>A sample needs a name.</source>
        <translation>Eine Stichprobe braucht einen Namen.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln other(s))</source>
        <translation>
            <numerusform>(%Ln weitere)</numerusform>
            <numerusform>(%Ln weitere)</numerusform>
        </translation>
    </message>
    <message>
        <source>A sample holds from 1 to %L1 items.</source>
        <translation>Eine Stichprobe enthält 1 bis %L1 Einträge.</translation>
    </message>
    <message>
        <source>There are no items to draw a sample from.</source>
        <translation>Es gibt keine Einträge, aus denen sich eine Stichprobe ziehen ließe.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>Kontamination</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>Knapp daneben</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>Sonstiger Fehler</translation>
    </message>
    <message>
        <source>No gold answer</source>
        <translation>Keine Goldantwort</translation>
    </message>
    <message numerus="yes">
        <source>Answering %Ln query(s)</source>
        <translation>
            <numerusform>%Ln Anfrage wird beantwortet</numerusform>
            <numerusform>%Ln Anfragen werden beantwortet</numerusform>
        </translation>
    </message>
    <message>
        <source>k must be from 1 to %1.</source>
        <translation>k muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>Training: %1</source>
        <translation>Training: %1</translation>
    </message>
    <message>
        <source>Methods can be compared only on pairs whose right answers are known. Make the mapping with test pairs.</source>
        <translation>Methoden lassen sich nur an Paaren vergleichen, deren richtige Antworten bekannt sind. Erstellen Sie die Abbildung mit Testpaaren.</translation>
    </message>
    <message>
        <source>Searching smaller spaces</source>
        <translation>Kleinere Räume werden durchsucht</translation>
    </message>
    <message>
        <source>N%1</source>
        <translation>N%1</translation>
    </message>
    <message>
        <source>P@1</source>
        <translation>P@1</translation>
    </message>
    <message>
        <source>P@5</source>
        <translation>P@5</translation>
    </message>
    <message>
        <source>P@10</source>
        <translation>P@10</translation>
    </message>
    <message>
        <source>Hub first</source>
        <translation>Hub zuerst</translation>
    </message>
    <message>
        <source>Top N%1</source>
        <translation>Höchstes N%1</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Schiefe</translation>
    </message>
    <message>
        <source>Robin Hood</source>
        <translation>Robin Hood</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>training label</source>
        <translation>Trainingslabel</translation>
    </message>
    <message>
        <source>hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Words searched</source>
        <translation>Durchsuchte Wörter</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>Hubs above</source>
        <translation>Hubs über</translation>
    </message>
    <message>
        <source>Pollution by chance</source>
        <translation>Zufällige Kontamination</translation>
    </message>
    <message>
        <source>Pollution of the gold answers</source>
        <translation>Kontamination der Goldantworten</translation>
    </message>
    <message>
        <source>Skewness of the gold vectors</source>
        <translation>Schiefe der Goldvektoren</translation>
    </message>
    <message>
        <source>Robin Hood of the gold vectors</source>
        <translation>Robin Hood der Goldvektoren</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Kennzeichen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Erste Antwort</translation>
    </message>
    <message>
        <source>Gold rank</source>
        <translation>Goldrang</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>verbessert</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>verschlechtert</translation>
    </message>
    <message>
        <source>Under gold</source>
        <translation>Bei Gold</translation>
    </message>
    <message>
        <source>From centre</source>
        <translation>Vom Zentrum</translation>
    </message>
    <message>
        <source>Nearest for</source>
        <translation>Am nächsten für</translation>
    </message>
    <message>
        <source>Words under gold</source>
        <translation>Wörter bei Gold</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Training label</source>
        <translation>Trainingslabel</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>Betroffene</translation>
    </message>
    <message>
        <source>First answer for</source>
        <translation>Erste Antwort für</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>Trainingslabels</translation>
    </message>
    <message>
        <source>P@1 by cosine</source>
        <translation>P@1 nach Kosinus</translation>
    </message>
    <message>
        <source>P@1 uncorrected</source>
        <translation>P@1 unkorrigiert</translation>
    </message>
    <message>
        <source>P@1 corrected</source>
        <translation>P@1 korrigiert</translation>
    </message>
    <message>
        <source>Relative fall</source>
        <translation>Relativer Rückgang</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>MRR@5</source>
        <translation>MRR@5</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>This check trains the map again, so it needs a mapping that was trained here.</source>
        <translation>Diese Prüfung trainiert die Abbildung erneut und braucht daher eine, die hier trainiert wurde.</translation>
    </message>
    <message>
        <source>The examples have %1 dimensions, and the space mapped from has %2.</source>
        <translation>Die Beispiele haben %1 Dimensionen, der Ausgangsraum aber %2.</translation>
    </message>
    <message>
        <source>No training label has three examples in that space.</source>
        <translation>Kein Trainingslabel hat in diesem Raum drei Beispiele.</translation>
    </message>
    <message>
        <source>Training on two examples of each label</source>
        <translation>Training an zwei Beispielen jedes Labels</translation>
    </message>
    <message numerus="yes">
        <source>On a third example of each of %Ln training label(s), P@1 is %L1% with the correction and %L2% without it.</source>
        <translation>
            <numerusform>An einem dritten Beispiel von %Ln Trainingslabel beträgt P@1 mit Korrektur %L1 % und ohne %L2 %.</numerusform>
            <numerusform>An je einem dritten Beispiel von %Ln Trainingslabels beträgt P@1 mit Korrektur %L1 % und ohne %L2 %.</numerusform>
        </translation>
    </message>
    <message>
        <source>Validating: %1</source>
        <translation>Validierung: %1</translation>
    </message>
    <message numerus="yes">
        <source>Trying %n setting(s) on validation pairs</source>
        <translation>
            <numerusform>%n Einstellung wird an Validierungspaaren erprobt</numerusform>
            <numerusform>%n Einstellungen werden an Validierungspaaren erprobt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, searched by %2.</source>
        <translation>%1, gesucht mit %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 It was the best of %n map(s) on held-out training pairs, with P@1 %L2%.</source>
        <translation>
            <numerusform>%1 Sie war die beste von %n Abbildung auf zurückgehaltenen Trainingspaaren, mit P@1 %L2 %.</numerusform>
            <numerusform>%1 Sie war die beste von %n Abbildungen auf zurückgehaltenen Trainingspaaren, mit P@1 %L2 %.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting mapped vectors</source>
        <translation>Abgebildete Vektoren werden exportiert</translation>
    </message>
    <message>
        <source>There is no vector for “%1”.</source>
        <translation>Für „%1“ gibt es keinen Vektor.</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Ridge</translation>
    </message>
    <message>
        <source>Max-margin</source>
        <translation>Max-Margin</translation>
    </message>
    <message>
        <source>Max-margin with intruders</source>
        <translation>Max-Margin mit Eindringlingen</translation>
    </message>
    <message>
        <source>Reverse ridge</source>
        <translation>Umgekehrtes Ridge</translation>
    </message>
    <message>
        <source>Procrustes</source>
        <translation>Prokrustes</translation>
    </message>
    <message>
        <source>Whitened (VecMap)</source>
        <translation>Geweißt (VecMap)</translation>
    </message>
    <message>
        <source>Already in one space</source>
        <translation>Schon in einem Raum</translation>
    </message>
    <message>
        <source>Imported matrix</source>
        <translation>Importierte Matrix</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>unit length</source>
        <translation>Einheitslänge</translation>
    </message>
    <message>
        <source>centred</source>
        <translation>zentriert</translation>
    </message>
    <message>
        <source>CSLS</source>
        <translation>CSLS</translation>
    </message>
    <message>
        <source>Inverted softmax</source>
        <translation>Invertiertes Softmax</translation>
    </message>
    <message>
        <source>Global correction</source>
        <translation>Globale Korrektur</translation>
    </message>
    <message>
        <source>Mutual proximity</source>
        <translation>Wechselseitige Nähe</translation>
    </message>
    <message>
        <source>Dot product</source>
        <translation>Skalarprodukt</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>λ = %L1</source>
        <translation>λ = %L1</translation>
    </message>
    <message>
        <source>reweighting %L1</source>
        <translation>Neugewichtung %L1</translation>
    </message>
    <message>
        <source>margin %L1</source>
        <translation>Marge %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n negative(s)</source>
        <translation>
            <numerusform>%n Negativbeispiel</numerusform>
            <numerusform>%n Negativbeispiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n epoch(s)</source>
        <translation>
            <numerusform>%n Epoche</numerusform>
            <numerusform>%n Epochen</numerusform>
        </translation>
    </message>
    <message>
        <source>targets whitened %L1%</source>
        <translation>Ziele zu %L1 % geweißt</translation>
    </message>
    <message>
        <source>chimeras of %L1</source>
        <translation>Chimären aus %L1</translation>
    </message>
    <message>
        <source>hub weight %L1</source>
        <translation>Hub-Gewicht %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n Nachbar</numerusform>
            <numerusform>%n Nachbarn</numerusform>
        </translation>
    </message>
    <message>
        <source>β = %L1</source>
        <translation>β = %L1</translation>
    </message>
    <message>
        <source>frequency weight %L1</source>
        <translation>Häufigkeitsgewicht %L1</translation>
    </message>
    <message>
        <source>training labels hidden</source>
        <translation>Trainingslabels verborgen</translation>
    </message>
    <message>
        <source>training labels lowered by %L1</source>
        <translation>Trainingslabels um %L1 abgewertet</translation>
    </message>
    <message>
        <source>The columns seem to be the wrong way round: the first should hold words of the space mapped from. Exchange the columns, or the two spaces.</source>
        <translation>Die Spalten scheinen vertauscht: Die erste sollte Wörter des Ausgangsraums enthalten. Tauschen Sie die Spalten oder die beiden Räume.</translation>
    </message>
    <message>
        <source>No pair has a vector for both its words.</source>
        <translation>Kein Paar hat für beide Wörter einen Vektor.</translation>
    </message>
    <message>
        <source>None of these training labels is in the space searched.</source>
        <translation>Keines dieser Trainingslabels liegt im durchsuchten Raum.</translation>
    </message>
    <message>
        <source>There are no pairs to learn from. Name a table of pairs, or choose spaces that share labels.</source>
        <translation>Es gibt keine Paare zum Lernen. Nennen Sie eine Tabelle von Paaren oder wählen Sie Räume mit gemeinsamen Labels.</translation>
    </message>
    <message>
        <source>Name the file that holds the matrix.</source>
        <translation>Nennen Sie die Datei mit der Matrix.</translation>
    </message>
    <message>
        <source>The matrix is %1 × %2, but these spaces need %3 × %4.</source>
        <translation>Die Matrix ist %1 × %2, aber diese Räume brauchen %3 × %4.</translation>
    </message>
    <message>
        <source>The matrix is applied to column vectors, as Wx.</source>
        <translation>Die Matrix wird auf Spaltenvektoren angewandt, als Wx.</translation>
    </message>
    <message>
        <source>The matrix is applied to row vectors, as xW.</source>
        <translation>Die Matrix wird auf Zeilenvektoren angewandt, als xW.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>Reading the spaces</source>
        <translation>Die Räume werden gelesen</translation>
    </message>
    <message>
        <source>“%1” has %2 dimensions and “%3” has %4, so they are not one space. Train a map, or import its matrix.</source>
        <translation>„%1“ hat %2 Dimensionen und „%3“ hat %4; sie sind also nicht ein Raum. Trainieren Sie eine Abbildung oder importieren Sie ihre Matrix.</translation>
    </message>
    <message>
        <source>Training on all the pairs</source>
        <translation>Training auf allen Paaren</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln training pair(s)</source>
        <translation>
            <numerusform>%Ln Trainingspaar</numerusform>
            <numerusform>%Ln Trainingspaare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test pair(s)</source>
        <translation>
            <numerusform>%Ln Testpaar</numerusform>
            <numerusform>%Ln Testpaare</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is in the training pairs, so it is no test.</source>
        <translation>„%1“ steht in den Trainingspaaren und ist daher kein Test.</translation>
    </message>
    <message>
        <source>All these pairs were used in training. Test on other words.</source>
        <translation>Alle diese Paare dienten dem Training. Testen Sie an anderen Wörtern.</translation>
    </message>
    <message>
        <source>Dictionary, for mapping</source>
        <translation>Wörterbuch, für Abbildungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) to train or test a mapping on.</source>
        <translation>
            <numerusform>%Ln Paar zum Trainieren oder Testen einer Abbildung.</numerusform>
            <numerusform>%Ln Paare zum Trainieren oder Testen einer Abbildung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Indexing %Ln vector(s)</source>
        <translation>
            <numerusform>%Ln Vektor wird indexiert</numerusform>
            <numerusform>%Ln Vektoren werden indexiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring hubs</source>
        <translation>Hubs werden gemessen</translation>
    </message>
    <message>
        <source>Training broke down: the weights are no longer finite numbers.</source>
        <translation>Das Training ist gescheitert: Die Gewichte sind keine endlichen Zahlen mehr.</translation>
    </message>
    <message>
        <source>This is not a model of the expected kind, or another version of Semascope made it.</source>
        <translation>Dies ist kein Modell der erwarteten Art, oder eine andere Version von Semascope hat es erstellt.</translation>
    </message>
    <message>
        <source>There is no kind “%1”. The kinds are: %2.</source>
        <translation>Es gibt keine Art „%1“. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>It holds zero bytes, which no table has. Save it again as CSV in UTF-8.</source>
        <translation>Sie enthält Nullbytes, die in keiner Tabelle vorkommen. Speichern Sie sie erneut als CSV in UTF-8.</translation>
    </message>
    <message>
        <source>It is not clear what this table holds. Choose its kind.</source>
        <translation>Es ist unklar, was diese Tabelle enthält. Wählen Sie ihre Art.</translation>
    </message>
    <message>
        <source>This is not a kind of file that Semascope reads: it is neither text, a table, vectors nor labelled pictures.</source>
        <translation>Diese Art von Datei liest Semascope nicht: Sie ist weder Text noch Tabelle, Vektoren oder beschriftete Bilder.</translation>
    </message>
    <message>
        <source>All its articles as a corpus: plain English about everyday things, rich in measurements and is-a patterns.</source>
        <translation>Alle Artikel als Korpus: einfaches Englisch über Alltägliches, reich an Messwerten und Ist-ein-Mustern.</translation>
    </message>
    <message>
        <source>Last month’s export of any Wikipedia, in the form that is replacing the older dumps. The large ones take tens of gigabytes, and the English one is more than a corpus may hold. Only English is parsed unasked.</source>
        <translation>Der Export des Vormonats einer beliebigen Wikipedia, in der Form, die die älteren Dumps ablöst. Die großen brauchen Dutzende Gigabyte, und die englische übersteigt, was ein Korpus fasst. Nur Englisch wird ungefragt geparst.</translation>
    </message>
    <message>
        <source>A thousand sentences of news and Wikipedia with their trees. They are the same in every language of this set.</source>
        <translation>Tausend Sätze aus Nachrichten und Wikipedia mit ihren Bäumen. Sie sind in jeder Sprache dieser Reihe dieselben.</translation>
    </message>
    <message>
        <source>The development part of a treebank of blogs, mail and reviews.</source>
        <translation>Der Entwicklungsteil einer Baumbank aus Blogs, E-Mails und Rezensionen.</translation>
    </message>
    <message>
        <source>The development part of a treebank of many spoken and written genres. Not for commercial use.</source>
        <translation>Der Entwicklungsteil einer Baumbank vieler gesprochener und geschriebener Genres. Nicht für kommerzielle Nutzung.</translation>
    </message>
    <message>
        <source>All 402 treebanks. Download them from the page, and add the folder of the one that you want.</source>
        <translation>Alle 402 Baumbanken. Laden Sie sie von der Seite herunter und fügen Sie den Ordner der gewünschten hinzu.</translation>
    </message>
    <message>
        <source>Each has its own</source>
        <translation>Jede hat ihre eigene</translation>
    </message>
    <message>
        <source>The nouns as a gold taxonomy, to compare with what the texts say.</source>
        <translation>Die Substantive als Goldtaxonomie, zum Vergleich mit dem, was die Texte sagen.</translation>
    </message>
    <message>
        <source>431,684 is-a pairs, with how often patterns found each in Wikipedia and Gigaword. The data has no licence of its own; that of its repository forbids commercial use.</source>
        <translation>431.684 Ist-ein-Paare, mit der Häufigkeit, mit der Muster sie in Wikipedia und Gigaword fanden. Die Daten haben keine eigene Lizenz; die ihres Repositoriums verbietet kommerzielle Nutzung.</translation>
    </message>
    <message>
        <source>WordNet licence</source>
        <translation>WordNet-Lizenz</translation>
    </message>
    <message>
        <source>WordNet as it is kept up today, without proper nouns, as a gold taxonomy.</source>
        <translation>WordNet, wie es heute gepflegt wird, ohne Eigennamen, als Goldtaxonomie.</translation>
    </message>
    <message>
        <source>Free for any purpose</source>
        <translation>Frei für jeden Zweck</translation>
    </message>
    <message>
        <source>Distributions over Quantities: how large, heavy, fast or dear the web says that things are. It comes without sentences, and its units are assumed.</source>
        <translation>Distributions over Quantities: wie groß, schwer, schnell oder teuer Dinge dem Web zufolge sind. Es enthält keine Sätze, und seine Einheiten werden angenommen.</translation>
    </message>
    <message>
        <source>The other tables of Distributions over Quantities. Download one from the page, and add it.</source>
        <translation>Die übrigen Tabellen von Distributions over Quantities. Laden Sie eine von der Seite herunter und fügen Sie sie hinzu.</translation>
    </message>
    <message>
        <source>Word vectors from Wikipedia in 294 languages; “simple” is Simple English. Large languages take gigabytes. At most the 200,000 commonest words are added.</source>
        <translation>Wortvektoren aus Wikipedia in 294 Sprachen; „simple“ ist Simple English. Große Sprachen brauchen Gigabytes. Höchstens die 200.000 häufigsten Wörter werden hinzugefügt.</translation>
    </message>
    <message>
        <source>Word vectors from the web in 157 languages. Expect a gigabyte or more. The 200,000 commonest words are added.</source>
        <translation>Wortvektoren aus dem Web in 157 Sprachen. Rechnen Sie mit einem Gigabyte oder mehr. Die 200.000 häufigsten Wörter werden hinzugefügt.</translation>
    </message>
    <message>
        <source>Word vectors in one space for 44 languages. Large languages take gigabytes. At most the 200,000 commonest words are added.</source>
        <translation>Wortvektoren für 44 Sprachen in einem Raum. Große Sprachen brauchen Gigabytes. Höchstens die 200.000 häufigsten Wörter werden hinzugefügt.</translation>
    </message>
    <message>
        <source>400,000 English words in lower case. The vectors of 300 dimensions are added.</source>
        <translation>400.000 englische Wörter in Kleinschreibung. Die Vektoren mit 300 Dimensionen werden hinzugefügt.</translation>
    </message>
    <message>
        <source>1.2 million English words in 50 dimensions, from Wikipedia and Gigaword.</source>
        <translation>1,2 Millionen englische Wörter in 50 Dimensionen, aus Wikipedia und Gigaword.</translation>
    </message>
    <message>
        <source>Up to 100,000 English words with a translation. Not for commercial use.</source>
        <translation>Bis zu 100.000 englische Wörter mit Übersetzung. Nicht für kommerzielle Nutzung.</translation>
    </message>
    <message>
        <source>The translations of 5,000 English words, to train a mapping. Not for commercial use.</source>
        <translation>Die Übersetzungen von 5.000 englischen Wörtern, zum Trainieren einer Abbildung. Nicht für kommerzielle Nutzung.</translation>
    </message>
    <message>
        <source>The translations of 1,500 other words, to test a mapping. Not for commercial use.</source>
        <translation>Die Übersetzungen von 1.500 anderen Wörtern, zum Testen einer Abbildung. Nicht für kommerzielle Nutzung.</translation>
    </message>
    <message>
        <source>The definitions and quotations of Webster’s dictionary of 1913, with later additions, as a corpus.</source>
        <translation>Die Definitionen und Zitate von Websters Wörterbuch von 1913, mit späteren Ergänzungen, als Korpus.</translation>
    </message>
    <message>
        <source>Pictures of everyday things, labelled by their file names. To turn them into vectors, ResNet-50 is downloaded from huggingface.co as well (about 100 MB).</source>
        <translation>Bilder alltäglicher Dinge, nach ihren Dateinamen beschriftet. Um daraus Vektoren zu machen, wird auch ResNet-50 von huggingface.co heruntergeladen (etwa 100 MB).</translation>
    </message>
    <message>
        <source>“%1” is not the code of a language, such as de or ja.</source>
        <translation>„%1“ ist kein Sprachcode wie de oder ja.</translation>
    </message>
    <message>
        <source>There is no public resource “%1”. There are: %2.</source>
        <translation>Es gibt keine öffentliche Ressource „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Merging %1, shard %L2 of %L3</source>
        <translation>%1 wird zusammengeführt, Teil %L2 von %L3</translation>
    </message>
    <message numerus="yes">
        <source>In “%1”, %Ln document(s) repeat a text of an earlier shard. As in one run, all were kept.</source>
        <translation>
            <numerusform>In „%1“ wiederholt %Ln Dokument einen Text eines früheren Teils. Wie bei einem einzigen Lauf wurde alles behalten.</numerusform>
            <numerusform>In „%1“ wiederholen %Ln Dokumente einen Text eines früheren Teils. Wie bei einem einzigen Lauf wurden alle behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies of “%1” disagree on the metadata of %Ln document(s). One copy&apos;s values were kept.</source>
        <translation>
            <numerusform>Die Kopien von „%1“ weichen in den Metadaten von %Ln Dokument ab. Die Werte einer Kopie wurden behalten.</numerusform>
            <numerusform>Die Kopien von „%1“ weichen in den Metadaten von %Ln Dokumenten ab. Die Werte einer Kopie wurden behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The workspaces differ in their units, patterns or triggers, so “%1” is analysed again.</source>
        <translation>Die Arbeitsbereiche unterscheiden sich in Einheiten, Mustern oder Auslösern, daher wird „%1“ neu analysiert.</translation>
    </message>
    <message>
        <source>The workspaces differ in their units, patterns or triggers, and “%1” has no text to analyse again.</source>
        <translation>Die Arbeitsbereiche unterscheiden sich in Einheiten, Mustern oder Auslösern, und „%1“ hat keinen Text, der sich neu analysieren ließe.</translation>
    </message>
    <message>
        <source>Not all of “%1” had been parsed. Its analysis can go on in the merged workspace.</source>
        <translation>„%1“ war noch nicht ganz geparst. Die Analyse kann im zusammengeführten Arbeitsbereich weitergehen.</translation>
    </message>
    <message>
        <source>Combining the judgements</source>
        <translation>Die Urteile werden kombiniert</translation>
    </message>
    <message>
        <source>This workspace has no labels and no table of judgements.</source>
        <translation>Dieser Arbeitsbereich hat weder Labels noch eine Urteilstabelle.</translation>
    </message>
    <message>
        <source>There are no judgements called “%1”. There are: %2.</source>
        <translation>Es gibt keine Urteile namens „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>right or wrong</source>
        <translation>richtig oder falsch</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>No annotator of these judgements is called “%1”.</source>
        <translation>In diesen Urteilen heißt niemand „%1“.</translation>
    </message>
    <message>
        <source>No item of these judgements is called “%1”.</source>
        <translation>In diesen Urteilen heißt kein Eintrag „%1“.</translation>
    </message>
    <message>
        <source>%2 for “%1”</source>
        <comment>a label and its votes</comment>
        <translation>%2 für „%1“</translation>
    </message>
    <message>
        <source>A confusion matrix needs categories, and these labels are taken as numbers.</source>
        <translation>Eine Konfusionsmatrix braucht Kategorien, aber diese Labels gelten als Zahlen.</translation>
    </message>
    <message>
        <source>A curve needs gold labels, or items that two annotators or more have labelled.</source>
        <translation>Eine Kurve braucht Goldlabels oder Einträge, die mindestens zwei Personen gelabelt haben.</translation>
    </message>
    <message numerus="yes">
        <source>Against the gold labels of %Ln item(s).</source>
        <translation>
            <numerusform>Gemessen am Goldlabel von %Ln Eintrag.</numerusform>
            <numerusform>Gemessen an den Goldlabels von %Ln Einträgen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without gold: against the mean of half the annotators, held out, on %Ln item(s).</source>
        <translation>
            <numerusform>Ohne Gold: gemessen am Mittel der zurückgehaltenen Hälfte der Annotierenden, an %Ln Eintrag.</numerusform>
            <numerusform>Ohne Gold: gemessen am Mittel der zurückgehaltenen Hälfte der Annotierenden, an %Ln Einträgen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without gold: against the majority of half the annotators, held out, on %Ln item(s).</source>
        <translation>
            <numerusform>Ohne Gold: gemessen an der Mehrheit der zurückgehaltenen Hälfte der Annotierenden, an %Ln Eintrag.</numerusform>
            <numerusform>Ohne Gold: gemessen an der Mehrheit der zurückgehaltenen Hälfte der Annotierenden, an %Ln Einträgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing the methods needs gold labels.</source>
        <translation>Der Vergleich der Methoden braucht Goldlabels.</translation>
    </message>
    <message>
        <source>Looking for the labelled items</source>
        <translation>Die gelabelten Einträge werden gesucht</translation>
    </message>
    <message>
        <source>Nobody gave the label “%1”. There are: %2.</source>
        <translation>Niemand hat das Label „%1“ vergeben. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Copying documents of %1</source>
        <translation>Dokumente von %1 werden kopiert</translation>
    </message>
    <message>
        <source>Two annotators are called “%1”. Their answers could not be told apart.</source>
        <translation>Zwei Personen heißen „%1“. Ihre Antworten ließen sich nicht unterscheiden.</translation>
    </message>
    <message>
        <source>A copy needs another name than the workspace itself.</source>
        <translation>Eine Kopie braucht einen anderen Namen als der Arbeitsbereich selbst.</translation>
    </message>
    <message>
        <source>One corpus may hold 2 billion tokens at most, and the shards of “%1” have %L2. Merge fewer of them, or their results without text.</source>
        <translation>Ein Korpus darf höchstens 2 Milliarden Tokens enthalten, und die Teile von „%1“ haben %L2. Führen Sie weniger davon zusammen, oder ihre Ergebnisse ohne Text.</translation>
    </message>
    <message>
        <source>Texts of which several workspaces have a copy were taken once, in: %1.</source>
        <translation>Texte, von denen mehrere Arbeitsbereiche eine Kopie haben, wurden einmal übernommen, in: %1.</translation>
    </message>
    <message>
        <source>“%1” of %2 was made with another parser than its namesake, so it is now “%3”.</source>
        <translation>„%1“ aus %2 wurde mit einem anderen Parser erstellt als sein Namensvetter und heißt daher jetzt „%3“.</translation>
    </message>
    <message>
        <source>“%1” of %2 differs from its namesake, so it is now “%3”.</source>
        <translation>„%1“ aus %2 unterscheidet sich von seinem Namensvetter und heißt daher jetzt „%3“.</translation>
    </message>
    <message>
        <source>While merging %1: %2</source>
        <translation>Beim Zusammenführen von %1: %2</translation>
    </message>
    <message>
        <source>Comparing the workspaces</source>
        <translation>Die Arbeitsbereiche werden verglichen</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>%1 wird kopiert</translation>
    </message>
    <message>
        <source>Merging the labels</source>
        <translation>Die Labels werden zusammengeführt</translation>
    </message>
    <message>
        <source>The file exists already. Merging makes a new workspace.</source>
        <translation>Die Datei gibt es schon. Das Zusammenführen erzeugt einen neuen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Aligned words of %1</source>
        <translation>Alignierte Wörter von %1</translation>
    </message>
    <message>
        <source>No two words of “%1” are linked often enough. Lower the least count.</source>
        <translation>Keine zwei Wörter von „%1“ sind oft genug verknüpft. Senken Sie die Mindestzahl.</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>This is not a checksum followed by a file’s name.</source>
        <translation>Dies ist keine Prüfsumme mit folgendem Dateinamen.</translation>
    </message>
    <message>
        <source>%1 is not one file. Choose what you need at %2</source>
        <translation>%1 ist nicht eine einzelne Datei. Wählen Sie das Gewünschte unter %2</translation>
    </message>
    <message>
        <source>%1 is being downloaded or added already.</source>
        <translation>%1 wird bereits heruntergeladen oder hinzugefügt.</translation>
    </message>
    <message>
        <source>This host asks for an email address or web page at which you can be reached.</source>
        <translation>Dieser Server bittet um eine E-Mail-Adresse oder Webseite, unter der Sie erreichbar sind.</translation>
    </message>
    <message>
        <source>Downloading %1, file %2 of %3</source>
        <translation>%1 wird heruntergeladen, Datei %2 von %3</translation>
    </message>
    <message>
        <source>The download is kept. To fetch it anew, delete the downloads first.</source>
        <translation>Der Download bleibt erhalten. Um ihn neu zu holen, löschen Sie zuerst die Downloads.</translation>
    </message>
    <message>
        <source>Waiting for another job on %1</source>
        <translation>Warten auf einen anderen Auftrag an %1</translation>
    </message>
    <message>
        <source>Finding evidence in %1</source>
        <translation>Belege in %1 werden gesucht</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>kopiert</translation>
    </message>
    <message>
        <source>cut down to its measurements and is-a pairs</source>
        <translation>auf Messwerte und Ist-ein-Paare gekürzt</translation>
    </message>
    <message>
        <source>left out, as it holds or needs the text</source>
        <translation>ausgelassen, da es den Text enthält oder braucht</translation>
    </message>
    <message>
        <source>left out, as its analysis is not finished</source>
        <translation>ausgelassen, da die Analyse nicht abgeschlossen ist</translation>
    </message>
    <message>
        <source>left out, as nothing was found in it</source>
        <translation>ausgelassen, da nichts darin gefunden wurde</translation>
    </message>
    <message>
        <source>There are no results to share yet. Let the analysis of a corpus finish first.</source>
        <translation>Es gibt noch keine Ergebnisse zum Teilen. Lassen Sie zuerst die Analyse eines Korpus zu Ende laufen.</translation>
    </message>
    <message>
        <source>The sample “%1” of %2 differs from its namesake, so it is now “%3”.</source>
        <translation>Die Stichprobe „%1“ aus %2 unterscheidet sich von der gleichnamigen und heißt daher jetzt „%3“.</translation>
    </message>
    <message>
        <source>The is-a patterns of %1 differ from those of an earlier workspace, which were kept.</source>
        <translation>Die Ist-ein-Muster von %1 weichen von denen eines früheren Arbeitsbereichs ab; diese wurden behalten.</translation>
    </message>
    <message>
        <source>results without text</source>
        <translation>Ergebnisse ohne Text</translation>
    </message>
    <message>
        <source>results with their sentences</source>
        <translation>Ergebnisse mit ihren Sätzen</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message numerus="yes">
        <source>ready, %Ln sentence(s) left out</source>
        <translation>
            <numerusform>bereit, %Ln Satz ausgelassen</numerusform>
            <numerusform>bereit, %Ln Sätze ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>searchable, %1% parsed</source>
        <translation>durchsuchbar, %1 % geparst</translation>
    </message>
    <message>
        <source>searchable, %1% analysed</source>
        <translation>durchsuchbar, %1 % analysiert</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>Die Datei wird geprüft</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Object of</source>
        <translation>Objekt von</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Subjekte</translation>
    </message>
    <message>
        <source>Subject of</source>
        <translation>Subjekt von</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>Adjektive</translation>
    </message>
    <message>
        <source>Describes</source>
        <translation>Beschreibt</translation>
    </message>
    <message>
        <source>Noun modifiers</source>
        <translation>Nominalattribute</translation>
    </message>
    <message>
        <source>Modifies</source>
        <translation>Modifiziert</translation>
    </message>
    <message>
        <source>Adverbs</source>
        <translation>Adverbien</translation>
    </message>
    <message>
        <source>Modifies verbs</source>
        <translation>Modifiziert Verben</translation>
    </message>
    <message>
        <source>Modifies adjectives</source>
        <translation>Modifiziert Adjektive</translation>
    </message>
    <message>
        <source>And, or</source>
        <translation>Und, oder</translation>
    </message>
    <message>
        <source>modified by %1</source>
        <translation>modifiziert von %1</translation>
    </message>
    <message>
        <source>modifies %1</source>
        <translation>modifiziert %1</translation>
    </message>
    <message>
        <source>takes the object %1</source>
        <translation>nimmt das Objekt %1</translation>
    </message>
    <message>
        <source>object of %1</source>
        <translation>Objekt von %1</translation>
    </message>
    <message>
        <source>takes the subject %1</source>
        <translation>nimmt das Subjekt %1</translation>
    </message>
    <message>
        <source>subject of %1</source>
        <translation>Subjekt von %1</translation>
    </message>
    <message>
        <source>described as %1</source>
        <translation>beschrieben als %1</translation>
    </message>
    <message>
        <source>listed with %1</source>
        <translation>gereiht mit %1</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>Substantiv</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>Verb</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>Adjektiv</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>Adverb</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Counting the word pairs of %1</source>
        <translation>Die Wortpaare von %1 werden gezählt</translation>
    </message>
    <message>
        <source>Gathering the word pairs</source>
        <translation>Die Wortpaare werden gesammelt</translation>
    </message>
    <message>
        <source>The file holds nothing to evaluate on.</source>
        <translation>Die Datei enthält nichts zum Evaluieren.</translation>
    </message>
    <message>
        <source>A row needs a head, an argument and a rating.</source>
        <translation>Eine Zeile braucht Kopf, Argument und Bewertung.</translation>
    </message>
    <message>
        <source>The header must name the columns “good_continuation” and “bad_continuation”.</source>
        <translation>Die Kopfzeile muss die Spalten „good_continuation“ und „bad_continuation“ nennen.</translation>
    </message>
    <message>
        <source>A row needs a prefix and two continuations.</source>
        <translation>Eine Zeile braucht einen Anfang und zwei Fortsetzungen.</translation>
    </message>
    <message>
        <source>A row needs a subject, a verb and an object.</source>
        <translation>Eine Zeile braucht Subjekt, Verb und Objekt.</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Evaluation läuft</translation>
    </message>
    <message>
        <source>There are too few word pairs to hold some out. Use more text.</source>
        <translation>Es gibt zu wenige Wortpaare, um welche zurückzuhalten. Verwenden Sie mehr Text.</translation>
    </message>
    <message>
        <source>A preference model takes vectors of %L1 dimensions at most.</source>
        <translation>Ein Präferenzmodell nimmt Vektoren mit höchstens %L1 Dimensionen.</translation>
    </message>
    <message>
        <source>Making vectors for the nouns</source>
        <translation>Vektoren für die Substantive werden erstellt</translation>
    </message>
    <message>
        <source>Other predicates</source>
        <translation>Andere Prädikate</translation>
    </message>
    <message>
        <source>Other relations</source>
        <translation>Andere Relationen</translation>
    </message>
    <message>
        <source>Spelling and names</source>
        <translation>Schreibung und Namen</translation>
    </message>
    <message>
        <source>Word clusters</source>
        <translation>Wortcluster</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>There is no feature group “%1”. The groups are: %2.</source>
        <translation>Es gibt keine Merkmalsgruppe „%1“. Die Gruppen sind: %2.</translation>
    </message>
    <message>
        <source>The model needs at least one feature group.</source>
        <translation>Das Modell braucht mindestens eine Merkmalsgruppe.</translation>
    </message>
    <message>
        <source>A preference model may have %L1 words and %L2 dimensions at most.</source>
        <translation>Ein Präferenzmodell darf höchstens %L1 Wörter und %L2 Dimensionen haben.</translation>
    </message>
    <message>
        <source>There must be 1 to %1 negatives for each positive, and a cost above 0 and up to %L2.</source>
        <translation>Je Positivbeispiel sind 1 bis %1 Negativbeispiele nötig, und Kosten über 0 und bis %L2.</translation>
    </message>
    <message>
        <source>There is no preference model here. Make one with “preferences train”.</source>
        <translation>Hier gibt es kein Präferenzmodell. Erstellen Sie eines mit „preferences train“.</translation>
    </message>
    <message>
        <source>Learnt from %1</source>
        <translation>Gelernt aus %1</translation>
    </message>
    <message>
        <source>There are no word pairs to learn from. Add a corpus, and let it be parsed.</source>
        <translation>Es gibt keine Wortpaare zum Lernen. Fügen Sie ein Korpus hinzu und lassen Sie es parsen.</translation>
    </message>
    <message>
        <source>Learning the objects of verbs</source>
        <translation>Die Objekte der Verben werden gelernt</translation>
    </message>
    <message>
        <source>Learning the subjects of verbs</source>
        <translation>Die Subjekte der Verben werden gelernt</translation>
    </message>
    <message>
        <source>Learning the nouns of adjectives</source>
        <translation>Die Substantive der Adjektive werden gelernt</translation>
    </message>
    <message>
        <source>Storing %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>“%1” is used like words that do occur with “%2”: %3.</source>
        <translation>„%1“ wird wie Wörter gebraucht, die mit „%2“ vorkommen: %3.</translation>
    </message>
    <message>
        <source>In its favour: %1.</source>
        <translation>Dafür spricht: %1.</translation>
    </message>
    <message>
        <source>“%1” is used unlike the words that usually occur with “%2”.</source>
        <translation>„%1“ wird anders gebraucht als die Wörter, die üblicherweise mit „%2“ vorkommen.</translation>
    </message>
    <message>
        <source>Against it: %1.</source>
        <translation>Dagegen spricht: %1.</translation>
    </message>
    <message>
        <source>Expected numbers of sentences, or “none”.</source>
        <translation>Erwartet werden Satzzahlen oder „none“.</translation>
    </message>
    <message>
        <source>A sentence has no tree to compare with.</source>
        <translation>Ein Satz hat keinen Baum zum Vergleich.</translation>
    </message>
    <message>
        <source>The table needs the columns “id” and “sentences_back”.</source>
        <translation>Die Tabelle braucht die Spalten „id“ und „sentences_back“.</translation>
    </message>
    <message>
        <source>Parsing the examples without their triggers</source>
        <translation>Die Beispiele werden ohne ihre Auslöser geparst</translation>
    </message>
    <message numerus="yes">
        <source>A positive can have from 1 to %n negative(s).</source>
        <translation>
            <numerusform>Ein Positivbeispiel kann 1 bis %n Negativbeispiel haben.</numerusform>
            <numerusform>Ein Positivbeispiel kann 1 bis %n Negativbeispiele haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size of a dataset cannot be negative.</source>
        <translation>Die Größe eines Datensatzes kann nicht negativ sein.</translation>
    </message>
    <message numerus="yes">
        <source>A dataset can have %Ln example(s) at most.</source>
        <translation>
            <numerusform>Ein Datensatz darf höchstens %Ln Beispiel haben.</numerusform>
            <numerusform>Ein Datensatz darf höchstens %Ln Beispiele haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dataset needs a corpus. Add one first.</source>
        <translation>Ein Datensatz braucht ein Korpus. Fügen Sie zuerst eines hinzu.</translation>
    </message>
    <message>
        <source>A dataset must wait until all the triggers of %1 have been found. Let the analysis of that corpus go on, and try again.</source>
        <translation>Ein Datensatz muss warten, bis alle Auslöser von %1 gefunden sind. Lassen Sie die Analyse dieses Korpus weiterlaufen und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>examples from %1</source>
        <translation>Beispiele aus %1</translation>
    </message>
    <message>
        <source>Storing the dataset</source>
        <translation>Der Datensatz wird gespeichert</translation>
    </message>
    <message>
        <source>Listing the triggers</source>
        <translation>Die Auslöser werden aufgelistet</translation>
    </message>
    <message>
        <source>These texts have no use of “%1” as a trigger.</source>
        <translation>In diesen Texten kommt „%1“ nicht als Auslöser vor.</translation>
    </message>
    <message>
        <source>These texts have no triggers to make a dataset of.</source>
        <translation>Diese Texte haben keine Auslöser für einen Datensatz.</translation>
    </message>
    <message numerus="yes">
        <source>A dataset can have %n trigger(s) at most.</source>
        <translation>
            <numerusform>Ein Datensatz darf höchstens %n Auslöser haben.</numerusform>
            <numerusform>Ein Datensatz darf höchstens %n Auslöser haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dataset is split by document, so it needs triggers in at least three documents. Add a long text as one file for each chapter.</source>
        <translation>Ein Datensatz wird nach Dokumenten geteilt und braucht daher Auslöser in mindestens drei Dokumenten. Fügen Sie einen langen Text als eine Datei pro Kapitel hinzu.</translation>
    </message>
    <message>
        <source>Finding negatives in %1</source>
        <translation>Negativbeispiele in %1 werden gesucht</translation>
    </message>
    <message>
        <source>These texts give no example of some trigger, as no governor of it also stands without one. Add more text, or choose other triggers.</source>
        <translation>Diese Texte ergeben für einen Auslöser kein Beispiel, da keiner seiner Regenten auch ohne Auslöser vorkommt. Fügen Sie mehr Text hinzu oder wählen Sie andere Auslöser.</translation>
    </message>
    <message>
        <source>The workspace has no dataset of triggers. Make one in the Presupposition view, or with “triggers dataset”.</source>
        <translation>Der Arbeitsbereich hat keinen Auslöser-Datensatz. Erstellen Sie einen in der Ansicht „Präsupposition“ oder mit „triggers dataset“.</translation>
    </message>
    <message>
        <source>The dataset has no task “%1”. Its triggers are: %2.</source>
        <translation>Der Datensatz hat keine Aufgabe „%1“. Seine Auslöser sind: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The trees have more than %n kind(s) of relation.</source>
        <translation>
            <numerusform>Die Bäume haben mehr als %n Relationsart.</numerusform>
            <numerusform>Die Bäume haben mehr als %n Relationsarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not something that a trigger can presuppose. Choose from: %2.</source>
        <translation>„%1“ ist nichts, was ein Auslöser präsupponieren kann. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>A list of several columns needs a header with the column “trigger”.</source>
        <translation>Eine Liste mit mehreren Spalten braucht eine Kopfzeile mit der Spalte „trigger“.</translation>
    </message>
    <message>
        <source>A list holds at most %1 triggers.</source>
        <translation>Eine Liste enthält höchstens %1 Auslöser.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Eingetippt</translation>
    </message>
    <message>
        <source>Presupposition triggers</source>
        <translation>Präsuppositionsauslöser</translation>
    </message>
    <message numerus="yes">
        <source>%n trigger(s), which will be looked for in every corpus.</source>
        <translation>
            <numerusform>%n Auslöser, der in jedem Korpus gesucht wird.</numerusform>
            <numerusform>%n Auslöser, die in jedem Korpus gesucht werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>the same word</source>
        <translation>dasselbe Wort</translation>
    </message>
    <message>
        <source>a related word</source>
        <translation>ein verwandtes Wort</translation>
    </message>
    <message>
        <source>the change that is undone</source>
        <translation>die rückgängig gemachte Veränderung</translation>
    </message>
    <message>
        <source>shared words</source>
        <translation>gemeinsame Wörter</translation>
    </message>
    <message>
        <source>the statement that is added to</source>
        <translation>die Aussage, die ergänzt wird</translation>
    </message>
    <message>
        <source>what is conceded</source>
        <translation>das Eingeräumte</translation>
    </message>
    <message>
        <source>A text that is tried here holds at most %L1 characters. Add a longer one as a corpus.</source>
        <translation>Ein hier erprobter Text darf höchstens %L1 Zeichen haben. Fügen Sie einen längeren als Korpus hinzu.</translation>
    </message>
    <message>
        <source>This trigger is no longer among those found.</source>
        <translation>Dieser Auslöser ist nicht mehr unter den gefundenen.</translation>
    </message>
    <message>
        <source>“%1” has no reading “%2”. Its readings are: %3.</source>
        <translation>„%1“ hat keine Lesart „%2“. Seine Lesarten sind: %3.</translation>
    </message>
    <message>
        <source>Someone or something besides “%1” does or is the same.</source>
        <translation>Außer „%1“ tut oder ist noch jemand oder etwas dasselbe.</translation>
    </message>
    <message>
        <source>Something comparable is true besides “%1”.</source>
        <translation>Außer „%1“ gilt noch etwas Vergleichbares.</translation>
    </message>
    <message>
        <source>The state that “%1” brings about has held before.</source>
        <translation>Der Zustand, den „%1“ herbeiführt, hat schon einmal bestanden.</translation>
    </message>
    <message>
        <source>“%1” speaks of something that has happened before.</source>
        <translation>„%1“ spricht von etwas, das schon einmal geschehen ist.</translation>
    </message>
    <message>
        <source>Something that has been said speaks against “%1”.</source>
        <translation>Etwas bereits Gesagtes spricht gegen „%1“.</translation>
    </message>
    <message>
        <source>“%1” was already true earlier.</source>
        <translation>„%1“ galt schon früher.</translation>
    </message>
    <message>
        <source>“%1” has held so far, and may change.</source>
        <translation>„%1“ galt bisher und kann sich ändern.</translation>
    </message>
    <message>
        <source>“%1” speaks of something that used to be so.</source>
        <translation>„%1“ spricht von etwas, das früher so war.</translation>
    </message>
    <message>
        <source>“%1” was not true earlier, and might have been expected only later.</source>
        <translation>„%1“ galt früher nicht und wäre vielleicht erst später zu erwarten gewesen.</translation>
    </message>
    <message>
        <source>“%1” is less to be expected than its alternatives.</source>
        <translation>„%1“ ist weniger zu erwarten als seine Alternativen.</translation>
    </message>
    <message>
        <source>At least this is true: “%1”.</source>
        <translation>Zumindest dies gilt: „%1“.</translation>
    </message>
    <message>
        <source>Something about “%1”. The list does not say what this trigger presupposes.</source>
        <translation>Etwas über „%1“. Die Liste sagt nicht, was dieser Auslöser präsupponiert.</translation>
    </message>
    <message>
        <source>Nothing called “%1” has predictions for %2. These have: %3.</source>
        <translation>Nichts namens „%1“ hat Vorhersagen für %2. Diese haben welche: %3.</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Vorhersage läuft</translation>
    </message>
    <message>
        <source>The dataset is too small: training needs examples in both the training and the development split. Make it from more documents.</source>
        <translation>Der Datensatz ist zu klein: Das Training braucht Beispiele im Trainings- und im Entwicklungsteil. Erstellen Sie ihn aus mehr Dokumenten.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message numerus="yes">
        <source>A model&apos;s word vectors can have %Ln dimension(s) at most.</source>
        <translation>
            <numerusform>Die Wortvektoren eines Modells dürfen höchstens %Ln Dimension haben.</numerusform>
            <numerusform>Die Wortvektoren eines Modells dürfen höchstens %Ln Dimensionen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The id is not the number of an example.</source>
        <translation>Die ID ist nicht die Nummer eines Beispiels.</translation>
    </message>
    <message>
        <source>The probability is not a number from 0 to 1.</source>
        <translation>Die Wahrscheinlichkeit ist keine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>The weights are not all numbers.</source>
        <translation>Nicht alle Gewichte sind Zahlen.</translation>
    </message>
    <message>
        <source>The line is not a JSON object.</source>
        <translation>Die Zeile ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The first row must name the columns “id” and “probability”.</source>
        <translation>Die erste Zeile muss die Spalten „id“ und „probability“ nennen.</translation>
    </message>
    <message>
        <source>The dataset has no example %1.</source>
        <translation>Der Datensatz hat kein Beispiel %1.</translation>
    </message>
    <message>
        <source>Example %1 has a prediction already.</source>
        <translation>Beispiel %1 hat schon eine Vorhersage.</translation>
    </message>
    <message>
        <source>The dataset has no trigger “%1”.</source>
        <translation>Der Datensatz hat keinen Auslöser „%1“.</translation>
    </message>
    <message>
        <source>There are more weights than example %1 has tokens.</source>
        <translation>Es gibt mehr Gewichte, als Beispiel %1 Tokens hat.</translation>
    </message>
    <message>
        <source>Predictions of your own model, for a dataset of triggers</source>
        <translation>Vorhersagen Ihres eigenen Modells, für einen Auslöser-Datensatz</translation>
    </message>
    <message>
        <source>Dataset (the newest if empty)</source>
        <translation>Datensatz (leer: der neueste)</translation>
    </message>
    <message>
        <source>The probability of a trigger, for the examples of an exported dataset.</source>
        <translation>Die Wahrscheinlichkeit eines Auslösers, für die Beispiele eines exportierten Datensatzes.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Token weights</source>
        <translation>Tokengewichte</translation>
    </message>
    <message>
        <source>“%1” is the model that comes with the program. Choose another name.</source>
        <translation>„%1“ ist das mitgelieferte Modell. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>No row is a prediction for an example of %1.</source>
        <translation>Keine Zeile ist eine Vorhersage für ein Beispiel von %1.</translation>
    </message>
    <message>
        <source>BiLSTM with tree features</source>
        <translation>BiLSTM mit Baummerkmalen</translation>
    </message>
    <message>
        <source>Most frequent class</source>
        <translation>Häufigste Klasse</translation>
    </message>
    <message>
        <source>Logistic regression on bigrams</source>
        <translation>Logistische Regression auf Bigrammen</translation>
    </message>
    <message>
        <source>CNN</source>
        <translation>CNN</translation>
    </message>
    <message>
        <source>BiLSTM with mean pooling</source>
        <translation>BiLSTM mit Mittelwert-Pooling</translation>
    </message>
    <message>
        <source>BiLSTM with weighted pooling</source>
        <translation>BiLSTM mit gewichtetem Pooling</translation>
    </message>
    <message>
        <source>The sentence has no word besides the trigger.</source>
        <translation>Der Satz hat außer dem Auslöser kein Wort.</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1, trainiert auf %2</translation>
    </message>
    <message numerus="yes">
        <source>A network can have %Ln unit(s) at most.</source>
        <translation>
            <numerusform>Ein Netz darf höchstens %Ln Einheit haben.</numerusform>
            <numerusform>Ein Netz darf höchstens %Ln Einheiten haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Das Modell wird vorbereitet</translation>
    </message>
    <message>
        <source>No model&apos;s training is unfinished, so there is nothing to resume.</source>
        <translation>Kein Training ist unvollendet; es gibt nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>The training of “%1” is finished, so there is nothing to resume.</source>
        <translation>Das Training von „%1“ ist abgeschlossen; es gibt nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>Ranking cue phrases</source>
        <translation>Signalphrasen werden geordnet</translation>
    </message>
    <message>
        <source>There is no model “%1” for these examples. The models are: %2.</source>
        <translation>Für diese Beispiele gibt es kein Modell „%1“. Die Modelle sind: %2.</translation>
    </message>
    <message>
        <source>Not counted as a trigger: %1.</source>
        <translation>Nicht als Auslöser gezählt: %1.</translation>
    </message>
    <message>
        <source>“%1” modifies “%2”.</source>
        <translation>„%1“ modifiziert „%2“.</translation>
    </message>
    <message>
        <source>it tells a degree</source>
        <translation>es gibt einen Grad an</translation>
    </message>
    <message>
        <source>it tells a manner</source>
        <translation>es gibt eine Art und Weise an</translation>
    </message>
    <message>
        <source>it is not an adverb here</source>
        <translation>es ist hier kein Adverb</translation>
    </message>
    <message>
        <source>it joins, as “but” does</source>
        <translation>es verbindet, wie „but“</translation>
    </message>
    <message>
        <source>it modifies nothing</source>
        <translation>es modifiziert nichts</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Regens</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Finding triggers in %1</source>
        <translation>Auslöser in %1 werden gesucht</translation>
    </message>
    <message>
        <source>area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>“%1” is not a dimension. The dimensions are: %2.</source>
        <translation>„%1“ ist keine Dimension. Die Dimensionen sind: %2.</translation>
    </message>
    <message>
        <source>%1 (logarithmic)</source>
        <translation>%1 (logarithmisch)</translation>
    </message>
    <message>
        <source>all values</source>
        <translation>alle Werte</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 und mehr</translation>
    </message>
    <message>
        <source>light-years</source>
        <translation>Lichtjahre</translation>
    </message>
    <message>
        <source>d</source>
        <comment>days</comment>
        <translation>d</translation>
    </message>
    <message>
        <source>yr</source>
        <comment>years</comment>
        <translation>J.</translation>
    </message>
    <message>
        <source>short tons</source>
        <translation>Short Tons</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 Bio.</translation>
    </message>
    <message>
        <source>young</source>
        <translation>jung</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>erwachsen</translation>
    </message>
    <message>
        <source>in a compound</source>
        <translation>in einem Kompositum</translation>
    </message>
    <message>
        <source>Is “%1” bigger than “%2”?</source>
        <translation>Ist „%1“ größer als „%2“?</translation>
    </message>
    <message>
        <source>Does “%1” cover more than “%2”?</source>
        <translation>Bedeckt „%1“ mehr Fläche als „%2“?</translation>
    </message>
    <message>
        <source>Does “%1” hold more than “%2”?</source>
        <translation>Fasst „%1“ mehr als „%2“?</translation>
    </message>
    <message>
        <source>Is “%1” heavier than “%2”?</source>
        <translation>Ist „%1“ schwerer als „%2“?</translation>
    </message>
    <message>
        <source>Is “%1” hotter than “%2”?</source>
        <translation>Ist „%1“ heißer als „%2“?</translation>
    </message>
    <message>
        <source>Does “%1” last longer than “%2”?</source>
        <translation>Dauert „%1“ länger als „%2“?</translation>
    </message>
    <message>
        <source>Is “%1” faster than “%2”?</source>
        <translation>Ist „%1“ schneller als „%2“?</translation>
    </message>
    <message>
        <source>Has “%1” a higher voltage than “%2”?</source>
        <translation>Hat „%1“ eine höhere Spannung als „%2“?</translation>
    </message>
    <message>
        <source>Is “%1” later in the day than “%2”?</source>
        <translation>Ist „%1“ später am Tag als „%2“?</translation>
    </message>
    <message>
        <source>Does “%1” cost more than “%2”?</source>
        <translation>Kostet „%1“ mehr als „%2“?</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>schwach</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>mäßig</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>%1 No answer: nothing comparable was found for “%2”.</source>
        <translation>%1 Keine Antwort: Für „%2“ wurde nichts Vergleichbares gefunden.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>They are about equal</source>
        <translation>Sie sind etwa gleich</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>%1 %2, on %3 evidence. It is the greater in %4% of pairs.</source>
        <translation>%1 %2 (Belege: %3). Es ist in %4 % der Paare das größere.</translation>
    </message>
    <message>
        <source>%1% of resamples agree.</source>
        <translation>%1 % der Resamples stimmen zu.</translation>
    </message>
    <message numerus="yes">
        <source>One document gives %L1 of the %Ln observation(s): “%2” in %3.</source>
        <translation>
            <numerusform>Ein Dokument liefert %L1 von %Ln Beobachtung: „%2“ in %3.</numerusform>
            <numerusform>Ein Dokument liefert %L1 der %Ln Beobachtungen: „%2“ in %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no value of “%2”. Choose from: %3.</source>
        <translation>„%1“ ist kein Wert von „%2“. Wählen Sie aus: %3.</translation>
    </message>
    <message>
        <source>Count for</source>
        <translation>Zählen für</translation>
    </message>
    <message>
        <source>the thing described</source>
        <translation>das Beschriebene</translation>
    </message>
    <message>
        <source>every word of the sentence</source>
        <translation>jedes Wort des Satzes</translation>
    </message>
    <message>
        <source>words within 10 tokens</source>
        <translation>Wörter im Umkreis von 10 Tokens</translation>
    </message>
    <message>
        <source>words within 3 tokens</source>
        <translation>Wörter im Umkreis von 3 Tokens</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Life stage</source>
        <translation>Lebensphase</translation>
    </message>
    <message>
        <source>adult or unstated</source>
        <translation>erwachsen oder ungenannt</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>Einschränkung</translation>
    </message>
    <message>
        <source>Compounds</source>
        <translation>Komposita</translation>
    </message>
    <message>
        <source>apart: a sea lion is no lion</source>
        <translation>getrennt: sea lion ist kein lion</translation>
    </message>
    <message>
        <source>count for their last word</source>
        <translation>zählen für ihr letztes Wort</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>In sentences with</source>
        <translation>In Sätzen mit</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>typisch</translation>
    </message>
    <message>
        <source>upper bound</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>sex unstated</source>
        <translation>Geschlecht ungenannt</translation>
    </message>
    <message>
        <source>male</source>
        <translation>männlich</translation>
    </message>
    <message>
        <source>female</source>
        <translation>weiblich</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>co-occurring word</source>
        <translation>Begleitwort</translation>
    </message>
    <message>
        <source>attribute unstated</source>
        <translation>Attribut ungenannt</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>The header must name the columns “scale”, “rank” and “adjective”.</source>
        <translation>Die Kopfzeile muss die Spalten „scale“, „rank“ und „adjective“ nennen.</translation>
    </message>
    <message>
        <source>A row needs a rank and an adjective.</source>
        <translation>Eine Zeile braucht einen Rang und ein Adjektiv.</translation>
    </message>
    <message>
        <source>Comparing nouns by their medians</source>
        <translation>Vergleich von Substantiven nach ihren Medianen</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 gegen %3</translation>
    </message>
    <message>
        <source>Ordering adjectives by their shared heads</source>
        <translation>Ordnung von Adjektiven nach ihren gemeinsamen Köpfen</translation>
    </message>
    <message>
        <source>The scale “%1” has no dimension.</source>
        <translation>Die Skala „%1“ hat keine Dimension.</translation>
    </message>
    <message>
        <source>%1: %2 heads against %3</source>
        <translation>%1: %2 Köpfe gegen %3</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Dies ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>Each sentence needs the fields “text” and “quantities”.</source>
        <translation>Jeder Satz braucht die Felder „text“ und „quantities“.</translation>
    </message>
    <message>
        <source>Reading values and units</source>
        <translation>Lesen von Werten und Einheiten</translation>
    </message>
    <message>
        <source>in training: %1</source>
        <translation>im Training: %1</translation>
    </message>
    <message>
        <source>chain in training: %1</source>
        <translation>Kette im Training: %1</translation>
    </message>
    <message>
        <source>no leak</source>
        <translation>kein Leck</translation>
    </message>
    <message>
        <source>Leakage from the training pairs</source>
        <translation>Lecks aus den Trainingspaaren</translation>
    </message>
    <message>
        <source>Its columns differ from those of %1.</source>
        <translation>Ihre Spalten weichen von denen in %1 ab.</translation>
    </message>
    <message>
        <source>A file of this name exists already. Choose an empty folder.</source>
        <translation>Eine Datei dieses Namens existiert bereits. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>development half</source>
        <translation>Entwicklungshälfte</translation>
    </message>
    <message>
        <source>test half</source>
        <translation>Testhälfte</translation>
    </message>
    <message>
        <source>Column of true values</source>
        <translation>Spalte der wahren Werte</translation>
    </message>
    <message>
        <source>Unit of the true values</source>
        <translation>Einheit der wahren Werte</translation>
    </message>
    <message>
        <source>Dimension of a list of pairs</source>
        <translation>Dimension einer Paarliste</translation>
    </message>
    <message>
        <source>Observations that a word needs</source>
        <translation>Beobachtungen, die ein Wort braucht</translation>
    </message>
    <message>
        <source>Training file to audit against</source>
        <translation>Trainingsdatei, gegen die geprüft wird</translation>
    </message>
    <message>
        <source>“%1” is not a number of observations.</source>
        <translation>„%1“ ist keine Zahl von Beobachtungen.</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>The first row must name the columns, such as “name” and “mass (kg)”.</source>
        <translation>Die erste Zeile muss die Spalten nennen, etwa „name“ und „mass (kg)“.</translation>
    </message>
    <message>
        <source>The table has no column of numbers.</source>
        <translation>Die Tabelle hat keine Zahlenspalte.</translation>
    </message>
    <message>
        <source>A row needs a name and a value above zero.</source>
        <translation>Eine Zeile braucht einen Namen und einen Wert über null.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose from: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>The column “%1” names no unit. Give one, such as kg.</source>
        <translation>Die Spalte „%1“ nennt keine Einheit. Geben Sie eine an, etwa kg.</translation>
    </message>
    <message>
        <source>“%1” is not a unit.</source>
        <translation>„%1“ ist keine Einheit.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) have %2 or more observations.</source>
        <translation>
            <numerusform>%L1 von %Ln Zeile hat %2 oder mehr Beobachtungen.</numerusform>
            <numerusform>%L1 von %Ln Zeilen haben %2 oder mehr Beobachtungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of those, %1% are within a factor of 2, and the text&apos;s median is typically %L2 times the truth.</source>
        <translation>Davon liegen %1 % innerhalb eines Faktors 2, und der Median des Texts ist typischerweise das %L2-Fache des wahren Werts.</translation>
    </message>
    <message>
        <source>Text against true values: %1</source>
        <translation>Text gegen wahre Werte: %1</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>The header must name the columns “unit”, “dimension” and “after”; or “number” and “words”; or “cue” and “words”.</source>
        <translation>Die Kopfzeile muss die Spalten „unit“, „dimension“ und „after“ nennen; oder „number“ und „words“; oder „cue“ und „words“.</translation>
    </message>
    <message>
        <source>“%1” is neither a dimension with units nor a currency code such as EUR.</source>
        <translation>„%1“ ist weder eine Dimension mit Einheiten noch ein Währungscode wie EUR.</translation>
    </message>
    <message>
        <source>A unit needs a size above zero.</source>
        <translation>Eine Einheit braucht eine Größe über null.</translation>
    </message>
    <message>
        <source>The number is missing.</source>
        <translation>Die Zahl fehlt.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of cue.</source>
        <translation>„%1“ ist keine Art von Signalwort.</translation>
    </message>
    <message numerus="yes">
        <source>There can be at most %n context(s).</source>
        <translation>
            <numerusform>Es darf höchstens %n Kontext geben.</numerusform>
            <numerusform>Es darf höchstens %n Kontexte geben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units, number words or cues</source>
        <translation>Einheiten, Zahlwörter oder Signalwörter</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) for reading measurements. They apply to corpora that are added or analysed again from now on.</source>
        <translation>
            <numerusform>%n Zeile zum Lesen von Messwerten. Sie gilt für Korpora, die ab jetzt hinzugefügt oder neu analysiert werden.</numerusform>
            <numerusform>%n Zeilen zum Lesen von Messwerten. Sie gelten für Korpora, die ab jetzt hinzugefügt oder neu analysiert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2.</source>
        <translation>„%1“ ist keine Einheit für %2.</translation>
    </message>
    <message>
        <source>A row needs ten columns: obj, head, dim, mean, five percentiles and std.</source>
        <translation>Eine Zeile braucht zehn Spalten: obj, head, dim, mean, fünf Perzentile und std.</translation>
    </message>
    <message>
        <source>“%1” is not one of the ten dimensions.</source>
        <translation>„%1“ ist keine der zehn Dimensionen.</translation>
    </message>
    <message>
        <source>The histogram is empty.</source>
        <translation>Das Histogramm ist leer.</translation>
    </message>
    <message>
        <source>“%1” is not a bin of the form lower:upper:count.</source>
        <translation>„%1“ ist keine Klasse der Form lower:upper:count.</translation>
    </message>
    <message>
        <source>Distributions over quantities</source>
        <translation>Verteilungen von Größen</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit für %1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Median in the file</source>
        <translation>Median in der Datei</translation>
    </message>
    <message>
        <source>Assumed unit</source>
        <translation>Angenommene Einheit</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>A table of distributions. It states no units: check those assumed, above all for speed, volume and time of day.</source>
        <translation>Eine Tabelle von Verteilungen. Sie nennt keine Einheiten: Prüfen Sie die angenommenen, vor allem für Geschwindigkeit, Volumen und Uhrzeit.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Annotating</source>
        <translation>Annotieren</translation>
    </message>
    <message numerus="yes">
        <source>A sentence has more than %n word(s), and cannot be parsed.</source>
        <translation>
            <numerusform>Ein Satz hat mehr als %n Wort und lässt sich nicht parsen.</numerusform>
            <numerusform>Ein Satz hat mehr als %n Wörter und lässt sich nicht parsen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning word vectors</source>
        <translation>Wortvektoren werden gelernt</translation>
    </message>
    <message>
        <source>Cross-validating the first level</source>
        <translation>Kreuzvalidierung der ersten Stufe</translation>
    </message>
    <message>
        <source>Stacking the two levels</source>
        <translation>Die beiden Stufen werden gestapelt</translation>
    </message>
    <message numerus="yes">
        <source>Training needs at least %n sentence(s) with trees.</source>
        <translation>
            <numerusform>Das Training braucht mindestens %n Satz mit Baum.</numerusform>
            <numerusform>Das Training braucht mindestens %n Sätze mit Bäumen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Training the tagger and parser</source>
        <translation>Tagger und Parser werden trainiert</translation>
    </message>
    <message numerus="yes">
        <source>The treebank has more than %n different relation(s).</source>
        <translation>
            <numerusform>Die Baumbank hat mehr als %n Relation.</numerusform>
            <numerusform>Die Baumbank hat mehr als %n verschiedene Relationen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The treebank has more than %n different UPOS tag(s).</source>
        <translation>
            <numerusform>Die Baumbank hat mehr als %n UPOS-Tag.</numerusform>
            <numerusform>Die Baumbank hat mehr als %n verschiedene UPOS-Tags.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the treebank</source>
        <translation>Die Baumbank wird gelesen</translation>
    </message>
    <message>
        <source>No sentence has a head and a relation for every word.</source>
        <translation>Kein Satz hat für jedes Wort Kopf und Relation.</translation>
    </message>
    <message>
        <source>A benchmark needs the columns word1, word2, and label or score.</source>
        <translation>Ein Benchmark braucht die Spalten word1, word2 und label oder score.</translation>
    </message>
    <message>
        <source>“%1” is neither True, False nor a number.</source>
        <translation>„%1“ ist weder True noch False noch eine Zahl.</translation>
    </message>
    <message>
        <source>“%1” has no terms under “%2” that the model knows.</source>
        <translation>„%1“ hat unter „%2“ keine Begriffe, die das Modell kennt.</translation>
    </message>
    <message>
        <source>At most %L1 terms can be reconstructed. Choose a narrower root.</source>
        <translation>Höchstens %L1 Begriffe lassen sich rekonstruieren. Wählen Sie eine engere Wurzel.</translation>
    </message>
    <message>
        <source>Evaluating on %1</source>
        <translation>Evaluation an %1</translation>
    </message>
    <message>
        <source>There is no benchmark with the fold “%1” here.</source>
        <translation>Hier gibt es keinen Benchmark mit dem Teil „%1“.</translation>
    </message>
    <message>
        <source>Ambiguous: too many fields. Put a tab between the two terms.</source>
        <translation>Mehrdeutig: zu viele Felder. Setzen Sie einen Tabulator zwischen die beiden Begriffe.</translation>
    </message>
    <message>
        <source>An edge needs two terms.</source>
        <translation>Eine Kante braucht zwei Begriffe.</translation>
    </message>
    <message>
        <source>A term can have at most %1 bytes.</source>
        <translation>Ein Begriff darf höchstens %1 Bytes haben.</translation>
    </message>
    <message>
        <source>A term cannot be a kind of itself.</source>
        <translation>Ein Begriff kann keine Art seiner selbst sein.</translation>
    </message>
    <message>
        <source>The row says that its edge does not hold.</source>
        <translation>Die Zeile sagt, dass ihre Kante nicht gilt.</translation>
    </message>
    <message>
        <source>“%1” is not a count above 0, written without thousands separators.</source>
        <translation>„%1“ ist keine Häufigkeit über 0 ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The header is repeated.</source>
        <translation>Die Kopfzeile wiederholt sich.</translation>
    </message>
    <message>
        <source>The file holds no is-a pairs.</source>
        <translation>Die Datei enthält keine Ist-ein-Paare.</translation>
    </message>
    <message>
        <source>These are not Poincaré vectors: that of “%1” has the length %2, which is not below 1.</source>
        <translation>Dies sind keine Poincaré-Vektoren: Der von „%1“ hat die Länge %2, die nicht unter 1 liegt.</translation>
    </message>
    <message>
        <source>“%1” has a vector already.</source>
        <translation>„%1“ hat schon einen Vektor.</translation>
    </message>
    <message>
        <source>A hierarchy needs at least two vectors.</source>
        <translation>Eine Hierarchie braucht mindestens zwei Vektoren.</translation>
    </message>
    <message>
        <source>Finding each term&apos;s parent</source>
        <translation>Der Oberbegriff jedes Begriffs wird gesucht</translation>
    </message>
    <message>
        <source>“%1” stands where WordNet has a number.</source>
        <translation>„%1“ steht, wo WordNet eine Zahl hat.</translation>
    </message>
    <message>
        <source>Synset %1 is missing. A file may be cut short.</source>
        <translation>Synset %1 fehlt. Vielleicht ist eine Datei unvollständig.</translation>
    </message>
    <message>
        <source>“%1” is missing from the index. It may be cut short.</source>
        <translation>„%1“ fehlt im Index. Vielleicht ist er unvollständig.</translation>
    </message>
    <message>
        <source>WordNet needs both %1 and %2.</source>
        <translation>WordNet braucht sowohl %1 als auch %2.</translation>
    </message>
    <message>
        <source>A graph can have at most %L1 edges.</source>
        <translation>Ein Graph darf höchstens %L1 Kanten haben.</translation>
    </message>
    <message>
        <source>%1 is an %2</source>
        <translation>%1 ist ein(e) %2</translation>
    </message>
    <message>
        <source>%1 is a %2</source>
        <translation>%1 ist ein(e) %2</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>“%1” is neither a word, a class defined above, nor a term that must be there.</source>
        <translation>„%1“ ist weder ein Wort noch eine oben definierte Klasse noch ein verlangter Begriff.</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 parts.</source>
        <translation>Ein Muster darf höchstens %1 Teile haben.</translation>
    </message>
    <message>
        <source>A pattern needs one Y, and one of X, X... and SUBJECT.</source>
        <translation>Ein Muster braucht ein Y und eines von X, X... und SUBJECT.</translation>
    </message>
    <message>
        <source>SUBJECT can stand only at the start.</source>
        <translation>SUBJECT kann nur am Anfang stehen.</translation>
    </message>
    <message>
        <source>A pattern needs at least one word that must be there.</source>
        <translation>Ein Muster braucht mindestens ein Wort, das dastehen muss.</translation>
    </message>
    <message>
        <source>A line is either “name: parts” or “NAME = words”.</source>
        <translation>Eine Zeile ist entweder „name: Teile“ oder „NAME = Wörter“.</translation>
    </message>
    <message>
        <source>There is no pattern.</source>
        <translation>Es gibt kein Muster.</translation>
    </message>
    <message numerus="yes">
        <source>WordNet, with %Ln synset(s) and their definitions: “%1”.</source>
        <translation>
            <numerusform>WordNet, mit %Ln Synset und seiner Definition: „%1“.</numerusform>
            <numerusform>WordNet, mit %Ln Synsets und ihren Definitionen: „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Poincaré vectors in %n dimension(s). Broader terms lie nearer to the origin: “%1”.</source>
        <translation>
            <numerusform>Poincaré-Vektoren in %n Dimension. Weitere Begriffe liegen näher am Ursprung: „%1“.</numerusform>
            <numerusform>Poincaré-Vektoren in %n Dimensionen. Weitere Begriffe liegen näher am Ursprung: „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as “%1”. If that is the wrong way round, say that the broader term comes first.</source>
        <translation>Gelesen als „%1“. Ist das verkehrt herum, geben Sie an, dass der Oberbegriff zuerst steht.</translation>
    </message>
    <message>
        <source>Is-a pairs, WordNet or Poincaré vectors</source>
        <translation>Ist-ein-Paare, WordNet oder Poincaré-Vektoren</translation>
    </message>
    <message>
        <source>The broader term comes first</source>
        <translation>Der Oberbegriff steht zuerst</translation>
    </message>
    <message>
        <source>A gold taxonomy: compare with it, do not learn from it</source>
        <translation>Eine Goldtaxonomie: damit vergleichen, nicht daraus lernen</translation>
    </message>
    <message>
        <source>Of WordNet, the verbs instead of the nouns</source>
        <translation>Von WordNet die Verben statt der Substantive</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>The edges run in a cycle, which the taxonomy cuts: %1.</source>
        <translation>Die Kanten bilden einen Zyklus, den die Taxonomie durchtrennt: %1.</translation>
    </message>
    <message>
        <source>A term needs a name.</source>
        <translation>Ein Begriff braucht einen Namen.</translation>
    </message>
    <message>
        <source>The two terms must differ, but both are “%1”.</source>
        <translation>Die beiden Begriffe müssen verschieden sein, sind aber beide „%1“.</translation>
    </message>
    <message>
        <source>Choose at least one edge for “%1”.</source>
        <translation>Wählen Sie mindestens eine Kante für „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be the root, since it is not a term.</source>
        <translation>„%1“ kann nicht die Wurzel sein, da es kein Begriff ist.</translation>
    </message>
    <message>
        <source>Judging the edges</source>
        <translation>Die Kanten werden beurteilt</translation>
    </message>
    <message>
        <source>reversed in gold</source>
        <translation>im Gold umgekehrt</translation>
    </message>
    <message>
        <source>not in gold</source>
        <translation>nicht im Gold</translation>
    </message>
    <message>
        <source>rejected here</source>
        <translation>hier verworfen</translation>
    </message>
    <message>
        <source>only in gold</source>
        <translation>nur im Gold</translation>
    </message>
    <message>
        <source>Rejected by you.</source>
        <translation>Von Ihnen verworfen.</translation>
    </message>
    <message>
        <source>Rejected: the rest of the evidence speaks against it.</source>
        <translation>Verworfen: Die übrigen Belege sprechen dagegen.</translation>
    </message>
    <message>
        <source>Rejected: the reverse is said more often.</source>
        <translation>Verworfen: Das Umgekehrte wird öfter gesagt.</translation>
    </message>
    <message>
        <source>Rejected: it would close a cycle.</source>
        <translation>Verworfen: Es entstünde ein Zyklus.</translation>
    </message>
    <message>
        <source>Added by you.</source>
        <translation>Von Ihnen hinzugefügt.</translation>
    </message>
    <message>
        <source>Accepted by you.</source>
        <translation>Von Ihnen angenommen.</translation>
    </message>
    <message>
        <source>Extracted.</source>
        <translation>Extrahiert.</translation>
    </message>
    <message>
        <source>Inferred: nothing states it.</source>
        <translation>Erschlossen: Nichts sagt es ausdrücklich.</translation>
    </message>
    <message>
        <source>“%1” is the head of the phrase “%2”.</source>
        <translation>„%1“ ist der Kopf der Phrase „%2“.</translation>
    </message>
    <message>
        <source>It follows by way of “%1”.</source>
        <translation>Es folgt über „%1“.</translation>
    </message>
    <message>
        <source>It holds for “%1”, which is of one kind with “%2”.</source>
        <translation>Es gilt für „%1“, das von derselben Art wie „%2“ ist.</translation>
    </message>
    <message>
        <source>No chain of edges leads there. It is the best place among the terms at hand.</source>
        <translation>Keine Kette von Kanten führt dorthin. Es ist der beste Platz unter den vorhandenen Begriffen.</translation>
    </message>
    <message>
        <source>There is no gold taxonomy to compare with. Add WordNet, or a table as gold.</source>
        <translation>Es gibt keine Goldtaxonomie zum Vergleich. Fügen Sie WordNet oder eine Tabelle als Gold hinzu.</translation>
    </message>
    <message>
        <source>extracted</source>
        <translation>extrahiert</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>erschlossen</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>all terms</source>
        <translation>alle Begriffe</translation>
    </message>
    <message>
        <source>“%1” is not a term of “%2”.</source>
        <translation>„%1“ ist kein Begriff von „%2“.</translation>
    </message>
    <message>
        <source>At least one of the two must be a term already.</source>
        <translation>Mindestens einer der beiden muss schon ein Begriff sein.</translation>
    </message>
    <message>
        <source>That would close a cycle, since “%1” is under “%2”. Reject or move that first.</source>
        <translation>Das ergäbe einen Zyklus, da „%1“ unter „%2“ steht. Verwerfen oder verschieben Sie das zuerst.</translation>
    </message>
    <message>
        <source>“%1” is a term already. Merge the two to make them one.</source>
        <translation>„%1“ ist schon ein Begriff. Führen Sie die beiden zusammen, um einen daraus zu machen.</translation>
    </message>
    <message>
        <source>“%1” cannot go under “%2”, which is under it.</source>
        <translation>„%1“ kann nicht unter „%2“ stehen, das unter ihm steht.</translation>
    </message>
    <message>
        <source>A taxonomy is saved as .tsv or .csv, or as SKOS in .ttl or .rdf.</source>
        <translation>Eine Taxonomie wird als .tsv oder .csv gespeichert, oder als SKOS in .ttl oder .rdf.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Cones</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Poincaré</source>
        <translation>Poincaré</translation>
    </message>
    <message>
        <source>PPMI</source>
        <translation>PPMI</translation>
    </message>
    <message>
        <source>SVD of count</source>
        <translation>SVD der Anzahl</translation>
    </message>
    <message>
        <source>SVD of PPMI</source>
        <translation>SVD der PPMI</translation>
    </message>
    <message>
        <source>WeedsPrec</source>
        <translation>WeedsPrec</translation>
    </message>
    <message>
        <source>invCL</source>
        <translation>invCL</translation>
    </message>
    <message>
        <source>SLQS</source>
        <translation>SLQS</translation>
    </message>
    <message>
        <source>Patterns in the text</source>
        <translation>Muster im Text</translation>
    </message>
    <message>
        <source>The workspace has no is-a pairs. Add a corpus, a table of pairs or WordNet.</source>
        <translation>Der Arbeitsbereich hat keine Ist-ein-Paare. Fügen Sie ein Korpus, eine Paartabelle oder WordNet hinzu.</translation>
    </message>
    <message>
        <source>There is no taxonomy or table of is-a pairs called “%1”. There are: %2.</source>
        <translation>Es gibt keine Taxonomie oder Tabelle von Ist-ein-Paaren namens „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>There are no is-a pairs to learn from.</source>
        <translation>Es gibt keine Ist-ein-Paare zum Lernen.</translation>
    </message>
    <message>
        <source>Terms times dimensions can be at most %L1.</source>
        <translation>Begriffe mal Dimensionen dürfen höchstens %L1 ergeben.</translation>
    </message>
    <message>
        <source>An embedding has from 2 to %L1 dimensions.</source>
        <translation>Eine Einbettung hat 2 bis %L1 Dimensionen.</translation>
    </message>
    <message>
        <source>The rank of an SVD is from 1 to %L1.</source>
        <translation>Der Rang einer SVD liegt zwischen 1 und %L1.</translation>
    </message>
    <message>
        <source>The rate must be above 0 and at most 100, the margin from 0 to 3, and the number of negatives at most 1,000.</source>
        <translation>Die Rate muss über 0 und höchstens 100 sein, die Marge von 0 bis 3 und die Zahl der Negativbeispiele höchstens 1.000.</translation>
    </message>
    <message>
        <source>There are no is-a pairs to learn from. Add a corpus or a table of pairs. WordNet and gold taxonomies are learnt from only if they are named.</source>
        <translation>Es gibt keine Ist-ein-Paare zum Lernen. Fügen Sie ein Korpus oder eine Paartabelle hinzu. Aus WordNet und Goldtaxonomien wird nur gelernt, wenn sie genannt werden.</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>Trainiert auf: %1</translation>
    </message>
    <message>
        <source>Gathering is-a pairs</source>
        <translation>Ist-ein-Paare werden gesammelt</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 wird trainiert</translation>
    </message>
    <message>
        <source>%1 needs a parsed corpus.</source>
        <translation>%1 braucht ein geparstes Korpus.</translation>
    </message>
    <message>
        <source>Counting the words of the reference</source>
        <translation>Die Wörter der Referenz werden gezählt</translation>
    </message>
    <message>
        <source>Counting the words of %1</source>
        <translation>Die Wörter von %1 werden gezählt</translation>
    </message>
    <message>
        <source>The context is a number of sentences from 0 to %1, or “document”, not “%2”.</source>
        <translation>Der Kontext ist eine Satzzahl von 0 bis %1 oder „document“, nicht „%2“.</translation>
    </message>
    <message>
        <source>The reference has no text outside the collection. Choose another reference, a smaller collection, or a word.</source>
        <translation>Die Referenz hat keinen Text außerhalb der Sammlung. Wählen Sie eine andere Referenz, eine kleinere Sammlung oder ein Wort.</translation>
    </message>
    <message>
        <source>Reading around the hits</source>
        <translation>Die Umgebung der Treffer wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%L1 words in %Ln document(s), against %L2 words outside them.</source>
        <translation>
            <numerusform>%L1 Wörter in %Ln Dokument, gegenüber %L2 Wörtern außerhalb.</numerusform>
            <numerusform>%L1 Wörter in %Ln Dokumenten, gegenüber %L2 Wörtern außerhalb.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not among the collection&apos;s words.</source>
        <translation>„%1“ gehört nicht zu den Wörtern der Sammlung.</translation>
    </message>
    <message>
        <source>Topics are numbered from 1 to %1.</source>
        <translation>Themen sind von 1 bis %1 nummeriert.</translation>
    </message>
    <message>
        <source>The collection has no words.</source>
        <translation>Die Sammlung hat keine Wörter.</translation>
    </message>
    <message>
        <source>Looking for the core</source>
        <translation>Der Kern wird gesucht</translation>
    </message>
    <message>
        <source>No document is left for topic number %1.</source>
        <translation>Für Thema Nummer %1 ist kein Dokument übrig.</translation>
    </message>
    <message>
        <source>The core&apos;s share must lie between 0 and 1.</source>
        <translation>Der Anteil des Kerns muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>There are too few documents to plant a core: it needs two, and others outside it.</source>
        <translation>Es gibt zu wenige Dokumente, um einen Kern zu verstecken: Er braucht zwei, und weitere außerhalb.</translation>
    </message>
    <message>
        <source>The core is a number of documents or a share such as 30%, not “%1”.</source>
        <translation>Der Kern ist eine Zahl von Dokumenten oder ein Anteil wie 30%, nicht „%1“.</translation>
    </message>
    <message>
        <source>The core of the topic “%1”</source>
        <translation>Der Kern des Themas „%1“</translation>
    </message>
    <message>
        <source>Outside the core of the topic “%1”</source>
        <translation>Außerhalb des Kerns des Themas „%1“</translation>
    </message>
    <message>
        <source>“%1” brought no links of its own to compare with.</source>
        <translation>„%1“ hat keine eigenen Verknüpfungen zum Vergleich mitgebracht.</translation>
    </message>
    <message>
        <source>Aligning the words</source>
        <translation>Die Wörter werden aligniert</translation>
    </message>
    <message>
        <source>The file has no two columns of sentences. If the translation is in a file of its own, name that too.</source>
        <translation>Die Datei hat keine zwei Spalten mit Sätzen. Steht die Übersetzung in einer eigenen Datei, nennen Sie auch diese.</translation>
    </message>
    <message>
        <source>lines of “source ||| target”</source>
        <translation>Zeilen der Form „Quelle ||| Ziel“</translation>
    </message>
    <message>
        <source>a table, from column %1 to column %2</source>
        <translation>eine Tabelle, von Spalte %1 nach Spalte %2</translation>
    </message>
    <message>
        <source>Parallel corpus</source>
        <translation>Parallelkorpus</translation>
    </message>
    <message>
        <source>File of translations</source>
        <translation>Datei der Übersetzungen</translation>
    </message>
    <message>
        <source>File of word links</source>
        <translation>Datei der Wortverknüpfungen</translation>
    </message>
    <message>
        <source>Source column or language</source>
        <translation>Spalte oder Sprache der Quelle</translation>
    </message>
    <message>
        <source>Target column or language</source>
        <translation>Spalte oder Sprache des Ziels</translation>
    </message>
    <message>
        <source>Links count words from</source>
        <translation>Verknüpfungen zählen Wörter ab</translation>
    </message>
    <message>
        <source>Swap source and target</source>
        <translation>Quelle und Ziel tauschen</translation>
    </message>
    <message>
        <source>Words are already set apart by spaces</source>
        <translation>Wörter sind schon durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A parallel corpus is one file or two, not a folder.</source>
        <translation>Ein Parallelkorpus ist eine Datei oder zwei, kein Ordner.</translation>
    </message>
    <message>
        <source>A parallel corpus may have 50 million words in each language. Split the file.</source>
        <translation>Ein Parallelkorpus darf 50 Millionen Wörter je Sprache haben. Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>A pair needs both a sentence and its translation.</source>
        <translation>Ein Paar braucht einen Satz und seine Übersetzung.</translation>
    </message>
    <message>
        <source>Each side of a pair may have 400 words and 40,000 bytes at most.</source>
        <translation>Jede Seite eines Paars darf höchstens 400 Wörter und 40.000 Bytes haben.</translation>
    </message>
    <message>
        <source>Links are written as in “0-0 1-2 2p1”.</source>
        <translation>Verknüpfungen schreibt man wie „0-0 1-2 2p1“.</translation>
    </message>
    <message>
        <source>The link %1-%2 names a word that is not there. Words are counted between spaces, from %3.</source>
        <translation>Die Verknüpfung %1-%2 nennt ein Wort, das es nicht gibt. Wörter werden zwischen Leerzeichen gezählt, ab %3.</translation>
    </message>
    <message>
        <source>Cutting the sentences into words</source>
        <translation>Die Sätze werden in Wörter zerlegt</translation>
    </message>
    <message>
        <source>The file holds no sentence pairs.</source>
        <translation>Die Datei enthält keine Satzpaare.</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Gelesen als %1.</translation>
    </message>
    <message>
        <source>Its links count words from %1.</source>
        <translation>Ihre Verknüpfungen zählen Wörter ab %1.</translation>
    </message>
    <message>
        <source>The words will be aligned.</source>
        <translation>Die Wörter werden aligniert.</translation>
    </message>
    <message>
        <source>The source&apos;s trees are kept.</source>
        <translation>Die Bäume der Quelle bleiben erhalten.</translation>
    </message>
    <message>
        <source>The unit has neither of the two languages.</source>
        <translation>Die Einheit hat keine der beiden Sprachen.</translation>
    </message>
    <message>
        <source>The file holds no translation units.</source>
        <translation>Die Datei enthält keine Übersetzungseinheiten.</translation>
    </message>
    <message>
        <source>No unit has both of the languages. Those in the file are: %1.</source>
        <translation>Keine Einheit hat beide Sprachen. In der Datei stehen: %1.</translation>
    </message>
    <message>
        <source>TMX, from %1 to %2 (it has %3)</source>
        <translation>TMX, von %1 nach %2 (enthält %3)</translation>
    </message>
    <message>
        <source>TMX, from %1 to %2</source>
        <translation>TMX, von %1 nach %2</translation>
    </message>
    <message>
        <source>No sentence has the id “%1”, which a translation has.</source>
        <translation>Kein Satz hat die ID „%1“, die eine Übersetzung hat.</translation>
    </message>
    <message>
        <source>two treebanks</source>
        <translation>zwei Baumbanken</translation>
    </message>
    <message>
        <source>two files with their sentences in one order</source>
        <translation>zwei Dateien mit Sätzen in gleicher Reihenfolge</translation>
    </message>
    <message>
        <source>The files must match line by line, but this one ends at sentence %L1 and %3 at sentence %L2.</source>
        <translation>Die Dateien müssen Zeile für Zeile übereinstimmen, aber diese endet bei Satz %L1 und %3 bei Satz %L2.</translation>
    </message>
    <message>
        <source>The links end here, before the sentences do.</source>
        <translation>Die Verknüpfungen enden hier, vor den Sätzen.</translation>
    </message>
    <message>
        <source>The links go on here, after the last sentence pair.</source>
        <translation>Die Verknüpfungen gehen hier nach dem letzten Satzpaar weiter.</translation>
    </message>
    <message>
        <source>A parallel corpus may hold 1 GiB at most. Split the file.</source>
        <translation>Ein Parallelkorpus darf höchstens 1 GiB groß sein. Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>There may be 20 million rules with 100 million uses at most. Compose fewer rules, prune more, or take fewer sentence pairs.</source>
        <translation>Es darf höchstens 20 Millionen Regeln mit 100 Millionen Verwendungen geben. Setzen Sie weniger Regeln zusammen, beschneiden Sie stärker oder nehmen Sie weniger Satzpaare.</translation>
    </message>
    <message>
        <source>Counting the rules</source>
        <translation>Die Regeln werden gezählt</translation>
    </message>
    <message>
        <source>Measuring %1</source>
        <translation>%1 wird gemessen</translation>
    </message>
    <message>
        <source>To measure rules, the corpus&apos;s source must be a treebank in CoNLL-U.</source>
        <translation>Um Regeln zu messen, muss die Quelle des Korpus eine Baumbank in CoNLL-U sein.</translation>
    </message>
    <message>
        <source>Finding the best parses</source>
        <translation>Die besten Analysen werden gesucht</translation>
    </message>
    <message>
        <source>Rules can be extracted from 10 million source words at most. Take fewer sentence pairs.</source>
        <translation>Regeln lassen sich aus höchstens 10 Millionen Quellwörtern extrahieren. Nehmen Sie weniger Satzpaare.</translation>
    </message>
    <message>
        <source>Extracting rules</source>
        <translation>Regeln werden extrahiert</translation>
    </message>
    <message numerus="yes">
        <source>The rules come from the forests of %Ln sentence pair(s), pruned at %L1.</source>
        <translation>
            <numerusform>Die Regeln stammen aus dem Wald von %Ln Satzpaar, beschnitten bei %L1.</numerusform>
            <numerusform>Die Regeln stammen aus den Wäldern von %Ln Satzpaaren, beschnitten bei %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules come from the corpus&apos;s own trees of %Ln sentence pair(s).</source>
        <translation>
            <numerusform>Die Regeln stammen aus dem korpuseigenen Baum von %Ln Satzpaar.</numerusform>
            <numerusform>Die Regeln stammen aus den korpuseigenen Bäumen von %Ln Satzpaaren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln later pair(s) went unused.</source>
        <translation>
            <numerusform>%Ln späteres Paar blieb ungenutzt.</numerusform>
            <numerusform>%Ln spätere Paare blieben ungenutzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln pair(s) with a source of more than %1 words.</source>
        <translation>
            <numerusform>Ausgelassen: %Ln Paar mit einer Quelle von mehr als %1 Wörtern.</numerusform>
            <numerusform>Ausgelassen: %Ln Paare mit einer Quelle von mehr als %1 Wörtern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln pair(s) without links or marked wrong.</source>
        <translation>
            <numerusform>Ausgelassen: %Ln Paar ohne Verknüpfungen oder als falsch markiert.</numerusform>
            <numerusform>Ausgelassen: %Ln Paare ohne Verknüpfungen oder als falsch markiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln rule(s) with a count below %L1.</source>
        <translation>
            <numerusform>Ausgelassen: %Ln Regel mit einer Häufigkeit unter %L1.</numerusform>
            <numerusform>Ausgelassen: %Ln Regeln mit einer Häufigkeit unter %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln phrase(s) whose smallest rule has more than %1 words and variables.</source>
        <translation>
            <numerusform>Ausgelassen: %Ln Phrase, deren kleinste Regel mehr als %1 Wörter und Variablen hat.</numerusform>
            <numerusform>Ausgelassen: %Ln Phrasen, deren kleinste Regel mehr als %1 Wörter und Variablen hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut short: the rules of %Ln phrase(s), after %L1 each.</source>
        <translation>
            <numerusform>Gekürzt: die Regeln von %Ln Phrase, nach je %L1.</numerusform>
            <numerusform>Gekürzt: die Regeln von %Ln Phrasen, nach je %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>merged or left out</source>
        <translation>verschmolzen oder ausgelassen</translation>
    </message>
    <message>
        <source>No rules have been extracted from “%1” yet.</source>
        <translation>Aus „%1“ wurden noch keine Regeln extrahiert.</translation>
    </message>
    <message>
        <source>“%1” has no rule “%2”.</source>
        <translation>„%1“ hat keine Regel „%2“.</translation>
    </message>
    <message>
        <source>Saving the rules</source>
        <translation>Die Regeln werden gespeichert</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>“%1” should have the number of its row.</source>
        <translation>„%1“ sollte die Nummer seiner Zeile haben.</translation>
    </message>
    <message>
        <source>A space may hold 10 million vectors at most.</source>
        <translation>Ein Raum darf höchstens 10 Millionen Vektoren enthalten.</translation>
    </message>
    <message>
        <source>There are %L1 labels for %L2 vectors. Name the file that has one label for each row.</source>
        <translation>Es gibt %L1 Labels für %L2 Vektoren. Nennen Sie die Datei mit einem Label pro Zeile.</translation>
    </message>
    <message>
        <source>The file’s header is damaged.</source>
        <translation>Der Kopf der Datei ist beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>There should be %n number(s) here, not %L1.</source>
        <translation>
            <numerusform>Hier sollte %n Zahl stehen, nicht %L1.</numerusform>
            <numerusform>Hier sollten %n Zahlen stehen, nicht %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for a title above the vectors.</source>
        <translation>Als Titel über den Vektoren aufgefasst.</translation>
    </message>
    <message>
        <source>The file is damaged at vector %L1.</source>
        <translation>Die Datei ist bei Vektor %L1 beschädigt.</translation>
    </message>
    <message>
        <source>Vector %L1: %2</source>
        <translation>Vektor %L1: %2</translation>
    </message>
    <message>
        <source>These are not vectors. Each line should hold a word and then numbers, equally many on every line.</source>
        <translation>Dies sind keine Vektoren. Jede Zeile sollte ein Wort und dann Zahlen enthalten, in jeder Zeile gleich viele.</translation>
    </message>
    <message>
        <source>This is a web page, not vectors. The download may have failed.</source>
        <translation>Dies ist eine Webseite, keine Vektoren. Vielleicht ist der Download fehlgeschlagen.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not vectors. Download the file that it stands for.</source>
        <translation>Dies ist ein Git-LFS-Zeiger, keine Vektoren. Laden Sie die Datei herunter, für die er steht.</translation>
    </message>
    <message>
        <source>This is a fastText model. Add the .vec file that comes with it.</source>
        <translation>Dies ist ein fastText-Modell. Fügen Sie die zugehörige .vec-Datei hinzu.</translation>
    </message>
    <message>
        <source>This is a pickled Python file, which can run programs when it is opened, so Semascope does not read it. This line converts a PyTorch tensor:
%1</source>
        <translation>Dies ist eine Pickle-Datei von Python, die beim Öffnen Programme ausführen kann; Semascope liest sie daher nicht. Diese Zeile wandelt einen PyTorch-Tensor um:
%1</translation>
    </message>
    <message>
        <source>The array holds Python objects or records. Save it with astype(&apos;float32&apos;), or labels with astype(str).</source>
        <translation>Das Array enthält Python-Objekte oder Records. Speichern Sie es mit astype(&apos;float32&apos;), Labels mit astype(str).</translation>
    </message>
    <message>
        <source>“%1” is not a matrix of numbers with one vector to a row.</source>
        <translation>„%1“ ist keine Zahlenmatrix mit einem Vektor pro Zeile.</translation>
    </message>
    <message>
        <source>There are no vectors in it.</source>
        <translation>Sie enthält keine Vektoren.</translation>
    </message>
    <message>
        <source>It has no part called “%1”. There are: %2.</source>
        <translation>Sie hat keinen Teil „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Only “%1” was read. Name the part to read one of these: %2.</source>
        <translation>Nur „%1“ wurde gelesen. Nennen Sie den Teil, um eines von diesen zu lesen: %2.</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>ein NumPy-Array</translation>
    </message>
    <message>
        <source>A space may hold 10 million vectors at most. Set a limit to take the first ones.</source>
        <translation>Ein Raum darf höchstens 10 Millionen Vektoren enthalten. Setzen Sie eine Grenze, um die ersten zu nehmen.</translation>
    </message>
    <message>
        <source>A vector may have 16,384 dimensions at most; these have %L1.</source>
        <translation>Ein Vektor darf höchstens 16.384 Dimensionen haben; diese haben %L1.</translation>
    </message>
    <message>
        <source>The word is not UTF-8 text; it may have been cut in the middle of a character.</source>
        <translation>Das Wort ist kein UTF-8-Text; vielleicht wurde es mitten in einem Zeichen abgeschnitten.</translation>
    </message>
    <message>
        <source>The vector has no word.</source>
        <translation>Der Vektor hat kein Wort.</translation>
    </message>
    <message>
        <source>The vector holds a number that is infinite, undefined or too large.</source>
        <translation>Der Vektor enthält eine Zahl, die unendlich, undefiniert oder zu groß ist.</translation>
    </message>
    <message>
        <source>Row %L1 holds a number that is infinite, undefined or too large.</source>
        <translation>Zeile %L1 enthält eine Zahl, die unendlich, undefiniert oder zu groß ist.</translation>
    </message>
    <message>
        <source>The file is cut short: it announces %L1 vectors and holds %L2. Copy or download it again, or set a limit to take the first ones.</source>
        <translation>Die Datei ist unvollständig: Sie kündigt %L1 Vektoren an und enthält %L2. Kopieren oder laden Sie sie erneut, oder setzen Sie eine Grenze, um die ersten zu nehmen.</translation>
    </message>
    <message>
        <source>The file is cut short. Copy or download it again.</source>
        <translation>Die Datei ist unvollständig. Kopieren oder laden Sie sie erneut.</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a model’s name, such as %2.</source>
        <translation>„%1“ ist weder ein Ordner noch ein Modellname wie %2.</translation>
    </message>
    <message>
        <source>What was downloaded for %1 is not a model. Try again on another connection.</source>
        <translation>Was für %1 heruntergeladen wurde, ist kein Modell. Versuchen Sie es über eine andere Verbindung.</translation>
    </message>
    <message>
        <source>A picture may have 100 megapixels at most.</source>
        <translation>Ein Bild darf höchstens 100 Megapixel haben.</translation>
    </message>
    <message>
        <source>Only PNG and JPEG pictures can be read.</source>
        <translation>Nur PNG- und JPEG-Bilder lassen sich lesen.</translation>
    </message>
    <message>
        <source>Making thumbnails</source>
        <translation>Vorschaubilder werden erstellt</translation>
    </message>
    <message>
        <source>No vector has this picture’s name as its label or number.</source>
        <translation>Kein Vektor hat den Namen dieses Bilds als Label oder Nummer.</translation>
    </message>
    <message>
        <source>No picture here is named by the label or the number of a vector.</source>
        <translation>Kein Bild hier ist nach dem Label oder der Nummer eines Vektors benannt.</translation>
    </message>
    <message>
        <source>There are no PNG or JPEG pictures in it.</source>
        <translation>Es enthält keine PNG- oder JPEG-Bilder.</translation>
    </message>
    <message>
        <source>The network gives undefined numbers. Its weights are damaged.</source>
        <translation>Das Netz liefert undefinierte Zahlen. Seine Gewichte sind beschädigt.</translation>
    </message>
    <message>
        <source>Labelled pictures</source>
        <translation>Beschriftete Bilder</translation>
    </message>
    <message>
        <source>Label each picture by</source>
        <translation>Jedes Bild beschriften nach</translation>
    </message>
    <message>
        <source>Its folder, if there are several</source>
        <translation>Seinem Ordner, falls es mehrere gibt</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>Seinem Ordner</translation>
    </message>
    <message>
        <source>Its file name</source>
        <translation>Seinem Dateinamen</translation>
    </message>
    <message>
        <source>Network: a name on huggingface.co, or a folder</source>
        <translation>Netz: ein Name auf huggingface.co oder ein Ordner</translation>
    </message>
    <message>
        <source>Use the whole picture, not just its centre</source>
        <translation>Das ganze Bild verwenden, nicht nur seine Mitte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Each picture becomes a vector, computed on this computer by %1.</source>
        <translation>Jedes Bild wird zu einem Vektor, auf diesem Computer berechnet von %1.</translation>
    </message>
    <message>
        <source>The network is first downloaded from huggingface.co, once; ResNet-50 takes 100 MB.</source>
        <translation>Das Netz wird zuerst einmalig von huggingface.co heruntergeladen; ResNet-50 braucht 100 MB.</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>%1 wird betrachtet</translation>
    </message>
    <message>
        <source>These are not the weights of a ResNet.</source>
        <translation>Dies sind nicht die Gewichte eines ResNet.</translation>
    </message>
    <message>
        <source>Only plain ResNets can be run, such as microsoft/resnet-50. For another network, add its features as an npy file.</source>
        <translation>Nur einfache ResNets lassen sich ausführen, etwa microsoft/resnet-50. Fügen Sie für ein anderes Netz seine Merkmale als npy-Datei hinzu.</translation>
    </message>
    <message>
        <source>The size, crop or deviations that it gives for pictures are out of range.</source>
        <translation>Größe, Zuschnitt oder Abweichungen, die es für Bilder angibt, liegen außerhalb des Zulässigen.</translation>
    </message>
    <message>
        <source>The limit must be a whole number above 0, not “%1”.</source>
        <translation>Die Grenze muss eine ganze Zahl über 0 sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>Labels, one for each row</source>
        <translation>Labels, eines pro Zeile</translation>
    </message>
    <message>
        <source>Which file, array or tensor</source>
        <translation>Welche Datei, welches Array oder welcher Tensor</translation>
    </message>
    <message>
        <source>Take only the first</source>
        <translation>Nur die ersten nehmen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>An archive of their pictures, named by label or row</source>
        <translation>Ein Archiv ihrer Bilder, nach Label oder Zeile benannt</translation>
    </message>
    <message numerus="yes">
        <source>Read as %1, with %n dimension(s).</source>
        <translation>
            <numerusform>Gelesen als %1, mit %n Dimension.</numerusform>
            <numerusform>Gelesen als %1, mit %n Dimensionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>First numbers</source>
        <translation>Erste Zahlen</translation>
    </message>
    <message>
        <source>No labels were found, so the rows are numbered.</source>
        <translation>Es wurden keine Labels gefunden; die Zeilen werden daher nummeriert.</translation>
    </message>
    <message>
        <source>There are no vectors or pictures in this workspace. Add some first.</source>
        <translation>In diesem Arbeitsbereich gibt es keine Vektoren oder Bilder. Fügen Sie zuerst welche hinzu.</translation>
    </message>
    <message>
        <source>No space is called “%1”. There are: %2.</source>
        <translation>Kein Raum heißt „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Counting neighbours, pass %1 of %2</source>
        <translation>Nachbarn werden gezählt, Durchlauf %1 von %2</translation>
    </message>
    <message>
        <source>Built from %1</source>
        <translation>Erstellt aus %1</translation>
    </message>
    <message>
        <source>Word vectors may have %L1 dimensions and a window of %L2 words at most.</source>
        <translation>Wortvektoren dürfen höchstens %L1 Dimensionen und ein Fenster von %L2 Wörtern haben.</translation>
    </message>
    <message>
        <source>There is no corpus to build word vectors from. Add one first.</source>
        <translation>Es gibt kein Korpus für Wortvektoren. Fügen Sie zuerst eines hinzu.</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>Wörter werden gezählt</translation>
    </message>
    <message numerus="yes">
        <source>Too few words occur %n time(s) or more. Lower the least count, or use more text.</source>
        <translation>
            <numerusform>Zu wenige Wörter kommen mindestens %n-mal vor. Senken Sie die Mindestzahl oder verwenden Sie mehr Text.</numerusform>
            <numerusform>Zu wenige Wörter kommen mindestens %n-mal vor. Senken Sie die Mindestzahl oder verwenden Sie mehr Text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reducing to %n dimension(s)</source>
        <translation>
            <numerusform>Reduktion auf %n Dimension</numerusform>
            <numerusform>Reduktion auf %n Dimensionen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a workspace as Semascope saves it: it holds SQL formulas, which will not be run.</source>
        <translation>Dies ist kein Arbeitsbereich, wie Semascope ihn speichert: Er enthält SQL-Formeln, die nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>This is not a Semascope workspace.</source>
        <translation>Dies ist kein Semascope-Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The workspace is damaged or cut short. Open a copy from a backup.</source>
        <translation>Der Arbeitsbereich ist beschädigt oder unvollständig. Öffnen Sie eine Sicherungskopie.</translation>
    </message>
    <message>
        <source>The disk could not be read. Is it still connected?</source>
        <translation>Der Datenträger konnte nicht gelesen werden. Ist er noch angeschlossen?</translation>
    </message>
    <message>
        <source>The workspace cannot be opened: %1</source>
        <translation>Der Arbeitsbereich lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>Another program keeps the workspace locked. Try again later.</source>
        <translation>Ein anderes Programm hält den Arbeitsbereich gesperrt. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The workspace is read-only. Save a copy of it first.</source>
        <translation>Der Arbeitsbereich ist schreibgeschützt. Speichern Sie zuerst eine Kopie.</translation>
    </message>
    <message>
        <source>The workspace may be damaged: %1</source>
        <translation>Der Arbeitsbereich ist vielleicht beschädigt: %1</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>There is no such workspace.</source>
        <translation>Diesen Arbeitsbereich gibt es nicht.</translation>
    </message>
    <message>
        <source>“%1” is used by “%2”. Remove that first.</source>
        <translation>„%1“ wird von „%2“ verwendet. Entfernen Sie das zuerst.</translation>
    </message>
    <message>
        <source>This workspace has format %1, from a newer Semascope; this one reads up to format %2. Please update Semascope.</source>
        <translation>Dieser Arbeitsbereich hat Format %1, von einem neueren Semascope; dieses liest bis Format %2. Bitte aktualisieren Sie Semascope.</translation>
    </message>
    <message>
        <source>That data has been removed from the workspace.</source>
        <translation>Diese Daten wurden aus dem Arbeitsbereich entfernt.</translation>
    </message>
    <message>
        <source>Nothing here is called “%1”.</source>
        <translation>Hier heißt nichts „%1“.</translation>
    </message>
    <message>
        <source>Nothing of the kind “%1” is called “%2”.</source>
        <translation>Nichts der Art „%1“ heißt „%2“.</translation>
    </message>
    <message>
        <source>%1 There are: %2.</source>
        <translation>%1 Es gibt: %2.</translation>
    </message>
    <message>
        <source>A job is working on “%1”. Cancel it or let it finish first.</source>
        <translation>Ein Vorgang arbeitet an „%1“. Brechen Sie ihn ab oder lassen Sie ihn zuerst enden.</translation>
    </message>
    <message>
        <source>The workspace is damaged: %1</source>
        <translation>Der Arbeitsbereich ist beschädigt: %1</translation>
    </message>
    <message>
        <source>A lock file cannot be made in the workspace&apos;s folder.</source>
        <translation>Im Ordner des Arbeitsbereichs lässt sich keine Sperrdatei anlegen.</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>Der Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The workspace already has something called “%1”. Choose another name, or remove that first.</source>
        <translation>Der Arbeitsbereich hat schon etwas namens „%1“. Wählen Sie einen anderen Namen oder entfernen Sie das zuerst.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Another job is writing this file.</source>
        <translation>Ein anderer Auftrag schreibt gerade diese Datei.</translation>
    </message>
    <message>
        <source>That workspace is in use. Close it, or choose another name.</source>
        <translation>Dieser Arbeitsbereich wird gerade benutzt. Schließen Sie ihn, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This folder is read-only.</source>
        <translation>Dieser Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Copied the first %L1 of %L2 rows as LaTeX.</source>
        <translation>Die ersten %L1 von %L2 Zeilen wurden als LaTeX kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s) as LaTeX.</source>
        <translation>
            <numerusform>%Ln Zeile als LaTeX kopiert.</numerusform>
            <numerusform>%Ln Zeilen als LaTeX kopiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln example(s).</source>
        <translation>
            <numerusform>%Ln Beispiel kopiert.</numerusform>
            <numerusform>%Ln Beispiele kopiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The label filter hides %Ln item(s).</source>
        <translation>
            <numerusform>Der Labelfilter verbirgt %Ln Eintrag.</numerusform>
            <numerusform>Der Labelfilter verbirgt %Ln Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>A figure is saved as .png, .svg or .pdf, a table as .csv, and a report as .html.</source>
        <translation>Eine Grafik wird als .png, .svg oder .pdf gespeichert, eine Tabelle als .csv und ein Bericht als .html.</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Grafik exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>all texts</source>
        <translation>allen Texten</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>„%1“ wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” was added, but not all of it</source>
        <translation>„%1“ wurde hinzugefügt, aber nicht vollständig</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluation</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>A label here is on the whole document.</source>
        <translation>Ein Label hier gilt dem ganzen Dokument.</translation>
    </message>
    <message>
        <source>The documents listed</source>
        <translation>Die aufgelisteten Dokumente</translation>
    </message>
    <message>
        <source>Nobody would write this.</source>
        <translation>Das würde niemand schreiben.</translation>
    </message>
    <message>
        <source>Somebody could have written this.</source>
        <translation>Das könnte jemand geschrieben haben.</translation>
    </message>
    <message>
        <source>No round calls it false.</source>
        <translation>Keine Runde hält ihn für unecht.</translation>
    </message>
    <message>
        <source>Rounds that call it false: %1.</source>
        <translation>Runden, die ihn für unecht halten: %1.</translation>
    </message>
    <message>
        <source>Refining makes it %L1 times less likely.</source>
        <translation>Die Verfeinerung macht ihn %L1-mal unwahrscheinlicher.</translation>
    </message>
    <message>
        <source>Refining makes it %L1 times as likely.</source>
        <translation>Die Verfeinerung macht ihn %L1-mal so wahrscheinlich.</translation>
    </message>
    <message>
        <source>%L1 bits per token.</source>
        <translation>%L1 Bit pro Token.</translation>
    </message>
    <message>
        <source>Drawn from the model, and called false.</source>
        <translation>Aus dem Modell gezogen und für unecht gehalten.</translation>
    </message>
    <message>
        <source>Real, but called false.</source>
        <translation>Echt, aber für unecht gehalten.</translation>
    </message>
    <message>
        <source>prose</source>
        <translation>Prosa</translation>
    </message>
    <message>
        <source>boilerplate</source>
        <translation>Textbaustein</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>Textmüll</translation>
    </message>
    <message>
        <source>%L1 bits per token</source>
        <translation>%L1 Bit pro Token</translation>
    </message>
    <message numerus="yes">
        <source>said %Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal gesagt</numerusform>
            <numerusform>%Ln-mal gesagt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, as marked</source>
        <translation>%1, wie markiert</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Bits per token</source>
        <translation>Bit pro Token</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln Satz</numerusform>
            <numerusform>%Ln Sätze</numerusform>
        </translation>
    </message>
    <message>
        <source>This is ordinary text.</source>
        <translation>Dies ist gewöhnlicher Text.</translation>
    </message>
    <message>
        <source>This is boilerplate.</source>
        <translation>Dies ist ein Textbaustein.</translation>
    </message>
    <message>
        <source>This is junk.</source>
        <translation>Dies ist Textmüll.</translation>
    </message>
    <message>
        <source>Combined: %1</source>
        <translation>Kombiniert: %1</translation>
    </message>
    <message>
        <source>Said: %1</source>
        <translation>Gesagt: %1</translation>
    </message>
    <message>
        <source>Gold: %1</source>
        <translation>Gold: %1</translation>
    </message>
    <message>
        <source>%1 (not counted)</source>
        <translation>%1 (nicht gezählt)</translation>
    </message>
    <message>
        <source>Who said what</source>
        <translation>Wer was gesagt hat</translation>
    </message>
    <message>
        <source>Validation P@1, %</source>
        <translation>Validierung P@1, %</translation>
    </message>
    <message>
        <source>Validation pollution, %</source>
        <translation>Validierung Kontamination, %</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Training pairs</source>
        <translation>Trainingspaare</translation>
    </message>
    <message>
        <source>P@1 %1, pollution %2</source>
        <translation>P@1 %1, Kontamination %2</translation>
    </message>
    <message>
        <source>Build Word Vectors</source>
        <translation>Wortvektoren erstellen</translation>
    </message>
    <message>
        <source>Words that keep the same company get similar vectors. It takes some millions of words to give good ones.</source>
        <translation>Wörter in gleicher Gesellschaft erhalten ähnliche Vektoren. Für gute braucht es einige Millionen Wörter.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>&amp;Dimensions</source>
        <translation>D&amp;imensionen</translation>
    </message>
    <message>
        <source>Words of &amp;context on each side</source>
        <translation>&amp;Kontextwörter auf jeder Seite</translation>
    </message>
    <message>
        <source>&amp;Least count of a word</source>
        <translation>&amp;Mindesthäufigkeit eines Worts</translation>
    </message>
    <message>
        <source>&amp;Most words</source>
        <translation>&amp;Wörter höchstens</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 wird erstellt</translation>
    </message>
    <message numerus="yes">
        <source>Built “%1”, with %Ln word(s).</source>
        <translation>
            <numerusform>„%1“ mit %Ln Wort erstellt.</numerusform>
            <numerusform>„%1“ mit %Ln Wörtern erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>Nicht durchsucht</translation>
    </message>
    <message>
        <source>Rank %L1, cosine %L2</source>
        <translation>Rang %L1, Kosinus %L2</translation>
    </message>
    <message>
        <source>Gold: %1, at rank %L2</source>
        <translation>Gold: %1, auf Rang %L2</translation>
    </message>
    <message>
        <source>Gold: %1, not in the first %L2</source>
        <translation>Gold: %1, nicht unter den ersten %L2</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Rang %L1</translation>
    </message>
    <message>
        <source>Training pair</source>
        <translation>Trainingspaar</translation>
    </message>
    <message>
        <source>Cosine %L2 with “%1”</source>
        <translation>Kosinus %L2 mit „%1“</translation>
    </message>
    <message>
        <source>Part of its chimera</source>
        <translation>Teil seiner Chimäre</translation>
    </message>
    <message>
        <source>Queries near “%1”</source>
        <translation>Anfragen nahe „%1“</translation>
    </message>
    <message numerus="yes">
        <source>It is among the first %L1 answers of %Ln query(s).</source>
        <translation>
            <numerusform>Es ist unter den ersten %L1 Antworten von %Ln Anfrage.</numerusform>
            <numerusform>Es ist unter den ersten %L1 Antworten von %Ln Anfragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Polluted queries, %</source>
        <translation>Kontaminierte Anfragen, %</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message numerus="yes">
        <source>k = %1, %Ln word(s) searched: %2, against %3 by chance</source>
        <translation>
            <numerusform>k = %1, %Ln Wort durchsucht: %2, gegenüber %3 durch Zufall</numerusform>
            <numerusform>k = %1, %Ln Wörter durchsucht: %2, gegenüber %3 durch Zufall</numerusform>
        </translation>
    </message>
    <message>
        <source>Study Another Trigger</source>
        <translation>Anderen Auslöser untersuchen</translation>
    </message>
    <message>
        <source>It is looked for in every corpus, and can be removed under Sources. The words offered have rules ready; for several, add a list as data.</source>
        <translation>Er wird in jedem Korpus gesucht und lässt sich unter „Quellen“ entfernen. Für die angebotenen Wörter gibt es fertige Regeln; für mehrere fügen Sie eine Liste als Daten hinzu.</translation>
    </message>
    <message>
        <source>Word or phrase</source>
        <translation>Wort oder Phrase</translation>
    </message>
    <message>
        <source>Takes for granted</source>
        <translation>Setzt voraus</translation>
    </message>
    <message>
        <source>what its rules say, if it has any</source>
        <translation>was seine Regeln sagen, falls es welche hat</translation>
    </message>
    <message>
        <source>something comparable, as “too” does</source>
        <translation>etwas Vergleichbares, wie „too“</translation>
    </message>
    <message>
        <source>an earlier time, as “again” does</source>
        <translation>ein früheres Mal, wie „again“</translation>
    </message>
    <message>
        <source>an earlier state, as “still” does</source>
        <translation>einen früheren Zustand, wie „still“</translation>
    </message>
    <message>
        <source>an expected change, as “yet” does</source>
        <translation>eine erwartete Änderung, wie „yet“</translation>
    </message>
    <message>
        <source>a state that has ended, as “no longer” does</source>
        <translation>einen beendeten Zustand, wie „no longer“</translation>
    </message>
    <message>
        <source>a change, as “already” does</source>
        <translation>eine Änderung, wie „already“</translation>
    </message>
    <message>
        <source>likelier alternatives, as “even” does</source>
        <translation>wahrscheinlichere Alternativen, wie „even“</translation>
    </message>
    <message>
        <source>the clause itself, as “only” does</source>
        <translation>den Teilsatz selbst, wie „only“</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lesarten</translation>
    </message>
    <message>
        <source>optional, as in: temporal, concessive</source>
        <translation>optional, etwa: temporal, konzessiv</translation>
    </message>
    <message>
        <source>Find It</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Finding “%1”</source>
        <translation>„%1“ wird gesucht</translation>
    </message>
    <message>
        <source>Your Cues</source>
        <translation>Ihre Signale</translation>
    </message>
    <message>
        <source>One phrase to a line; a word matches as a form or a lemma. The line %1 stands for an earlier use of the governor&apos;s lemma.</source>
        <translation>Eine Phrase pro Zeile; ein Wort passt als Form oder Lemma. Die Zeile %1 steht für ein früheres Vorkommen des Lemmas des Regens.</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Edit the Cues</source>
        <translation>Signale bearbeiten</translation>
    </message>
    <message>
        <source>Make a Dataset</source>
        <translation>Datensatz erstellen</translation>
    </message>
    <message>
        <source>Each use of a trigger is paired with a passage that has the same governor and no trigger. Documents are split for training, development and test.</source>
        <translation>Jede Verwendung eines Auslösers wird mit einer Passage gepaart, die dasselbe Regens und keinen Auslöser hat. Die Dokumente werden auf Training, Entwicklung und Test verteilt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Most examples</source>
        <translation>Beispiele höchstens</translation>
    </message>
    <message>
        <source>Equal shares of the triggers</source>
        <translation>Gleiche Anteile der Auslöser</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Give a name, and choose at least one trigger.</source>
        <translation>Geben Sie einen Namen an und wählen Sie mindestens einen Auslöser.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>Making “%1”</source>
        <translation>„%1“ wird erstellt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) from %L1 uses. Uses left out for want of a negative: %L2.</source>
        <translation>
            <numerusform>%Ln Beispiel aus %L1 Verwendungen. Mangels Negativbeispiel ausgelassen: %L2.</numerusform>
            <numerusform>%Ln Beispiele aus %L1 Verwendungen. Mangels Negativbeispiel ausgelassen: %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the Dataset</source>
        <translation>Datensatz exportieren</translation>
    </message>
    <message>
        <source>Import Predictions: a Table of id, probability and Any weights</source>
        <translation>Vorhersagen importieren: eine Tabelle mit id, probability und ggf. weights</translation>
    </message>
    <message>
        <source>Importing predictions</source>
        <translation>Vorhersagen werden importiert</translation>
    </message>
    <message>
        <source>Train a Model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>It learns from “%1”, and stops when it no longer improves. You can stop it sooner and resume. A model of the same name is replaced.</source>
        <translation>Es lernt aus „%1“ und hält an, wenn es nicht mehr besser wird. Sie können es früher anhalten und fortsetzen. Ein gleichnamiges Modell wird ersetzt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>any trigger</source>
        <translation>beliebiger Auslöser</translation>
    </message>
    <message>
        <source>Use parts of speech</source>
        <translation>Wortarten verwenden</translation>
    </message>
    <message>
        <source>the parser&apos;s</source>
        <translation>die des Parsers</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>as suits the kind</source>
        <translation>passend zur Art</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>Epochen höchstens</translation>
    </message>
    <message>
        <source>after its kind and task</source>
        <translation>nach Art und Aufgabe</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>The writer put “%1”. Model: %2.</source>
        <translation>Im Text stand „%1“. Modell: %2.</translation>
    </message>
    <message>
        <source>The writer put no trigger. Model: %1.</source>
        <translation>Im Text stand kein Auslöser. Modell: %1.</translation>
    </message>
    <message>
        <source>“%1” could modify the marked word.</source>
        <translation>„%1“ könnte das markierte Wort modifizieren.</translation>
    </message>
    <message>
        <source>Taken for granted: %1</source>
        <translation>Vorausgesetzt: %1</translation>
    </message>
    <message>
        <source>%1. Mark one right if a trigger could stand there.</source>
        <translation>%1. Markieren Sie eines als richtig, wenn dort ein Auslöser stehen könnte.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>examples from documents</comment>
        <translation>%1 aus %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s)</source>
        <translation>
            <numerusform>%Ln Beispiel</numerusform>
            <numerusform>%Ln Beispiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln Dokument</numerusform>
            <numerusform>%Ln Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 &lt; %3</source>
        <translation>%1: %2 &lt; %3</translation>
    </message>
    <message>
        <source>%1: %2 ≈ %3</source>
        <translation>%1: %2 ≈ %3</translation>
    </message>
    <message>
        <source>%1: %2 &gt; %3</source>
        <translation>%1: %2 &gt; %3</translation>
    </message>
    <message>
        <source>Comparison of medians</source>
        <translation>Vergleich der Mediane</translation>
    </message>
    <message>
        <source>dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>both under “%1”</source>
        <translation>beide unter „%1“</translation>
    </message>
    <message>
        <source>used alike (%1)</source>
        <translation>ähnlich gebraucht (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation>
            <numerusform>%Ln Messwert</numerusform>
            <numerusform>%Ln Messwerte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, going by its mass</source>
        <translation>%1: %2, nach seiner Masse</translation>
    </message>
    <message>
        <source>%1% of the estimate · %2</source>
        <translation>%1 % der Schätzung · %2</translation>
    </message>
    <message>
        <source>Left out · %1</source>
        <translation>Ausgelassen · %1</translation>
    </message>
    <message>
        <source>“%1” is a fair guide to the %2 of “%3”.</source>
        <translation>„%1“ ist ein brauchbarer Anhalt für %2 von „%3“.</translation>
    </message>
    <message>
        <source>%1: %2, estimated</source>
        <translation>%1: %2, geschätzt</translation>
    </message>
    <message numerus="yes">
        <source>It rests on %Ln measured word(s). Mark one wrong to leave it out.</source>
        <translation>
            <numerusform>Sie beruht auf %Ln gemessenen Wort. Markieren Sie es als falsch, um es auszulassen.</numerusform>
            <numerusform>Sie beruht auf %Ln gemessenen Wörtern. Markieren Sie eines als falsch, um es auszulassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median %1</translation>
    </message>
    <message>
        <source>Share of the observations (%)</source>
        <translation>Anteil der Beobachtungen (%)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln observation(s)</source>
        <translation>
            <numerusform>%Ln Beobachtung</numerusform>
            <numerusform>%Ln Beobachtungen</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>etwa %1 %</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>The ends of the axis also hold %Ln value(s) beyond it.</source>
        <translation>
            <numerusform>Die Enden der Achse enthalten auch %Ln Wert jenseits davon.</numerusform>
            <numerusform>Die Enden der Achse enthalten auch %Ln Werte jenseits davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>%1: %2, middle half %3</source>
        <translation>%1: %2, mittlere Hälfte %3</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>%1: median %2; half of the values %3; nine tenths %4; mean %5.</source>
        <translation>%1: Median %2; die Hälfte der Werte %3; neun Zehntel %4; Mittel %5.</translation>
    </message>
    <message>
        <source>A precomputed table holds no sentences.</source>
        <translation>Eine vorberechnete Tabelle enthält keine Sätze.</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln document(s)</source>
        <translation>
            <numerusform>%1 aus %Ln Dokument</numerusform>
            <numerusform>%1 aus %Ln Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the table %2</source>
        <translation>%1 in der Tabelle %2</translation>
    </message>
    <message>
        <source>percentiles from the table %1</source>
        <translation>Perzentile aus der Tabelle %1</translation>
    </message>
    <message>
        <source>%1, pooled over its heads</source>
        <translation>%1, über seine Köpfe zusammengefasst</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Of all items</source>
        <translation>Von allen Einträgen</translation>
    </message>
    <message>
        <source>In the set</source>
        <translation>Im Datensatz</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Two-step chain</source>
        <translation>Zweistufige Kette</translation>
    </message>
    <message>
        <source>Any chain</source>
        <translation>Beliebige Kette</translation>
    </message>
    <message>
        <source>An object seen</source>
        <translation>Ein Objekt gesehen</translation>
    </message>
    <message>
        <source>Both seen</source>
        <translation>Beide gesehen</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Bookmark “%1”</source>
        <translation>Lesezeichen „%1“</translation>
    </message>
    <message>
        <source>Reading the items</source>
        <translation>Die Einträge werden gelesen</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>the marked words</source>
        <translation>den markierten Wörtern</translation>
    </message>
    <message>
        <source>Adding to the report</source>
        <translation>Wird zum Bericht hinzugefügt</translation>
    </message>
    <message>
        <source>Add to the Report</source>
        <translation>Zum Bericht hinzufügen</translation>
    </message>
    <message>
        <source>Added “%1” to the report, which the Review view lists.</source>
        <translation>„%1“ wurde dem Bericht hinzugefügt, den die Ansicht „Durchsicht“ auflistet.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Der Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Write the Report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Train a Taxonomy</source>
        <translation>Taxonomie trainieren</translation>
    </message>
    <message>
        <source>Training scores every edge, infers missing ones and drops those that the rest speak against. Your edits are kept.</source>
        <translation>Das Training bewertet jede Kante, erschließt fehlende und verwirft die, gegen die der Rest spricht. Ihre Änderungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>Only under</source>
        <translation>Nur unter</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Alle Begriffe</translation>
    </message>
    <message>
        <source>Loss of the cones</source>
        <translation>Verlust der Kegel</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistisch</translation>
    </message>
    <message>
        <source>Margin, as in the paper</source>
        <translation>Marge, wie im Aufsatz</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Rank of the SVDs</source>
        <translation>Rang der SVDs</translation>
    </message>
    <message>
        <source>Patterns needed for a pair</source>
        <translation>Nötige Muster je Paar</translation>
    </message>
    <message>
        <source>Tick at least one source to learn from.</source>
        <translation>Kreuzen Sie mindestens eine Quelle zum Lernen an.</translation>
    </message>
    <message>
        <source>Limit the Taxonomy</source>
        <translation>Taxonomie begrenzen</translation>
    </message>
    <message>
        <source>It is induced anew from these terms alone. Leave both empty for all terms. The list beside the search box limits it to a sub-corpus.</source>
        <translation>Sie wird allein aus diesen Begriffen neu induziert. Lassen Sie beides leer für alle Begriffe. Die Liste neben dem Suchfeld begrenzt sie auf ein Teilkorpus.</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Optional: type or paste terms, one to a line</source>
        <translation>Optional: Begriffe eintippen oder einfügen, einer pro Zeile</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Hearst Patterns</source>
        <translation>Hearst-Muster</translation>
    </message>
    <message>
        <source>The patterns belong to this workspace. Changing them reads its corpora anew.</source>
        <translation>Die Muster gehören zu diesem Arbeitsbereich. Eine Änderung liest seine Korpora neu.</translation>
    </message>
    <message>
        <source>Restore the Built-in Patterns</source>
        <translation>Eingebaute Muster wiederherstellen</translation>
    </message>
    <message>
        <source>Saving the patterns</source>
        <translation>Die Muster werden gespeichert</translation>
    </message>
    <message>
        <source>Export the Taxonomy</source>
        <translation>Taxonomie exportieren</translation>
    </message>
    <message>
        <source>It is saved with your edits and its present limits.</source>
        <translation>Sie wird mit Ihren Änderungen und ihren derzeitigen Grenzen gespeichert.</translation>
    </message>
    <message>
        <source>Edge list</source>
        <translation>Kantenliste</translation>
    </message>
    <message>
        <source>Table with counts and scores</source>
        <translation>Tabelle mit Häufigkeiten und Werten</translation>
    </message>
    <message>
        <source>SKOS, as Turtle</source>
        <translation>SKOS, als Turtle</translation>
    </message>
    <message>
        <source>SKOS, as RDF/XML</source>
        <translation>SKOS, als RDF/XML</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>The tree: one parent for each term</source>
        <translation>Der Baum: ein Oberbegriff je Begriff</translation>
    </message>
    <message>
        <source>All that are kept</source>
        <translation>Alle behaltenen</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Exporting the taxonomy</source>
        <translation>Die Taxonomie wird exportiert</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluieren</translation>
    </message>
    <message>
        <source>Give a benchmark (a table with the columns word1, word2 and label, or a .taxo file), a term of the gold taxonomy, or both.</source>
        <translation>Geben Sie einen Benchmark an (eine Tabelle mit den Spalten word1, word2 und label, oder eine .taxo-Datei), einen Begriff der Goldtaxonomie oder beides.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Benchmark file or folder</source>
        <translation>Benchmark-Datei oder -Ordner</translation>
    </message>
    <message>
        <source>Choose a Benchmark</source>
        <translation>Benchmark wählen</translation>
    </message>
    <message>
        <source>Reconstruct gold under</source>
        <translation>Gold rekonstruieren unter</translation>
    </message>
    <message>
        <source>Name a benchmark or a term.</source>
        <translation>Nennen Sie einen Benchmark oder einen Begriff.</translation>
    </message>
    <message>
        <source>Ctrl+C copies the selected rows.</source>
        <translation>Strg+C kopiert die ausgewählten Zeilen.</translation>
    </message>
    <message>
        <source>is a kind of</source>
        <translation>ist eine Art von</translation>
    </message>
    <message>
        <source>Not in this taxonomy. Marking it right adds it.</source>
        <translation>Nicht in dieser Taxonomie. Als richtig markiert, wird sie hinzugefügt.</translation>
    </message>
    <message>
        <source>stated once</source>
        <translation>einmal genannt</translation>
    </message>
    <message>
        <source>stated repeatedly</source>
        <translation>mehrfach genannt</translation>
    </message>
    <message>
        <source>support</source>
        <translation>Belegstärke</translation>
    </message>
    <message>
        <source>hypernym</source>
        <translation>Hyperonym</translation>
    </message>
    <message>
        <source>Each model&apos;s score; higher is likelier</source>
        <translation>Der Wert jedes Modells; höher ist wahrscheinlicher</translation>
    </message>
    <message>
        <source>Why it is inferred</source>
        <translation>Warum sie erschlossen ist</translation>
    </message>
    <message>
        <source>Counted elsewhere: no sentence in this workspace states it.</source>
        <translation>Anderswo gezählt: Kein Satz in diesem Arbeitsbereich sagt es.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 of %2 in %3; open the edge for all</source>
        <translation>%1 von %2 in %3; für alle die Kante öffnen</translation>
    </message>
    <message>
        <source>Pattern: %1</source>
        <translation>Muster: %1</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>Muster</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s).</source>
        <translation>
            <numerusform>%Ln Nennung.</numerusform>
            <numerusform>%Ln Nennungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Confidence %L1.</source>
        <translation>Konfidenz %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation>
            <numerusform>%Ln Begriff darunter</numerusform>
            <numerusform>%Ln Begriffe darunter</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a term here, so this shows “%2”.</source>
        <translation>„%1“ ist hier kein Begriff; daher wird „%2“ gezeigt.</translation>
    </message>
    <message>
        <source>There is no “%1”, so this shows “%2”.</source>
        <translation>Es gibt kein „%1“; daher wird „%2“ gezeigt.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Topical words</source>
        <translation>Themenwörter</translation>
    </message>
    <message>
        <source>core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>core, marked</source>
        <translation>Kern, markiert</translation>
    </message>
    <message>
        <source>rest, marked</source>
        <translation>Rest, markiert</translation>
    </message>
    <message>
        <source>Documents, from core to outlier</source>
        <translation>Dokumente, vom Kern zum Ausreißer</translation>
    </message>
    <message>
        <source>edge of the core</source>
        <translation>Rand des Kerns</translation>
    </message>
    <message>
        <source>This document is on the topic “%1”.</source>
        <translation>Dieses Dokument gehört zum Thema „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 most topical of %Ln sentence(s).</source>
        <translation>
            <numerusform>Die %1 themennächsten von %Ln Satz.</numerusform>
            <numerusform>Die %1 themennächsten von %Ln Sätzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>From the English parser</source>
        <translation>Vom englischen Parser</translation>
    </message>
    <message>
        <source>From the parser “%1”</source>
        <translation>Vom Parser „%1“</translation>
    </message>
    <message>
        <source>&amp;Trees of the source:</source>
        <translation>Bäume der &amp;Quelle:</translation>
    </message>
    <message>
        <source>&amp;Join minimal rules, up to:</source>
        <translation>&amp;Minimale Regeln verbinden, bis zu:</translation>
    </message>
    <message>
        <source>1 gives minimal rules alone.</source>
        <translation>1 ergibt nur minimale Regeln.</translation>
    </message>
    <message>
        <source>Also learn from</source>
        <translation>Auch lernen aus</translation>
    </message>
    <message>
        <source>The parser must be one for the source language. Links and sentence pairs that you have marked wrong are left out. The work runs in the background and can be cancelled.</source>
        <translation>Der Parser muss einer für die Quellsprache sein. Verknüpfungen und Satzpaare, die Sie als falsch markiert haben, werden ausgelassen. Die Arbeit läuft im Hintergrund und lässt sich abbrechen.</translation>
    </message>
    <message>
        <source>Extract Rules</source>
        <translation>Regeln extrahieren</translation>
    </message>
    <message>
        <source>The corpus&apos;s own</source>
        <translation>Die des Korpus</translation>
    </message>
    <message>
        <source>&amp;Prune the forests at:</source>
        <translation>&amp;Wälder beschneiden bei:</translation>
    </message>
    <message>
        <source>How much worse than the best a parse may be, in negative log probability. 0 takes the best parse alone.</source>
        <translation>Wie viel schlechter als die beste eine Analyse sein darf, in negativer Log-Wahrscheinlichkeit. 0 nimmt nur die beste.</translation>
    </message>
    <message>
        <source>&amp;Least count to keep:</source>
        <translation>M&amp;indesthäufigkeit:</translation>
    </message>
    <message>
        <source>&amp;Sentence pairs, from the first:</source>
        <translation>&amp;Satzpaare, vom ersten an:</translation>
    </message>
    <message>
        <source>&amp;Extract</source>
        <translation>&amp;Extrahieren</translation>
    </message>
    <message>
        <source>Extracting rules from %1</source>
        <translation>Regeln aus %1 werden extrahiert</translation>
    </message>
    <message>
        <source>Align Anew</source>
        <translation>Neu alignieren</translation>
    </message>
    <message>
        <source>The new links go into a copy of the corpus. They are better for more text in the same two languages.</source>
        <translation>Die neuen Verknüpfungen kommen in eine Kopie des Korpus. Mehr Text in denselben zwei Sprachen macht sie besser.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>%1 wird hinzugefügt</translation>
    </message>
    <message>
        <source>The words are aligned as if the corpus had brought no links, and compared with those that it brought.</source>
        <translation>Die Wörter werden aligniert, als hätte das Korpus keine Verknüpfungen mitgebracht, und mit den mitgebrachten verglichen.</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerrate</translation>
    </message>
    <message>
        <source>Coverage is the share of the rules of the corpus&apos;s own trees that come from the parser&apos;s: at the same phrase, or anywhere.</source>
        <translation>Die Abdeckung ist der Anteil der Regeln aus den eigenen Bäumen des Korpus, die sich auch aus denen des Parsers ergeben: an derselben Phrase oder irgendwo.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Irgendwo</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Pair %L1 · %2</source>
        <translation>Paar %L1 · %2</translation>
    </message>
    <message>
        <source>The sentences translate each other.</source>
        <translation>Die Sätze sind Übersetzungen voneinander.</translation>
    </message>
    <message>
        <source>◆ Not in the best parse; probability %L1</source>
        <translation>◆ Nicht in der besten Analyse; Wahrscheinlichkeit %L1</translation>
    </message>
    <message>
        <source>Probability %L1</source>
        <translation>Wahrscheinlichkeit %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s), and then the sentence pair</source>
        <translation>
            <numerusform>%Ln Verknüpfung und dann das Satzpaar</numerusform>
            <numerusform>%Ln Verknüpfungen und dann das Satzpaar</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% of the rules with this source side</source>
        <translation>%L1 % der Regeln mit dieser Quellseite</translation>
    </message>
    <message>
        <source>◆ The best parses alone would miss it.</source>
        <translation>◆ Den besten Analysen allein entginge sie.</translation>
    </message>
    <message>
        <source>Minimal rule</source>
        <translation>Minimale Regel</translation>
    </message>
    <message>
        <source>Composed rule</source>
        <translation>Zusammengesetzte Regel</translation>
    </message>
    <message>
        <source>This is a rule of translation.</source>
        <translation>Dies ist eine Übersetzungsregel.</translation>
    </message>
    <message>
        <source>Word pair</source>
        <translation>Wortpaar</translation>
    </message>
    <message>
        <source>%L1% of the source word&apos;s links, %L2% of the target word&apos;s</source>
        <translation>%L1 % der Verknüpfungen des Quellworts, %L2 % derer des Zielworts</translation>
    </message>
    <message>
        <source>The words translate each other.</source>
        <translation>Die Wörter sind Übersetzungen voneinander.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal</numerusform>
            <numerusform>%Ln-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln document(s)</source>
        <translation>
            <numerusform>%1 in %Ln Dokument</numerusform>
            <numerusform>%1 in %Ln Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>Is this pair plausible?</source>
        <translation>Ist dieses Paar plausibel?</translation>
    </message>
    <message>
        <source>The model accepts it (margin %1).</source>
        <translation>Das Modell nimmt es an (Marge %1).</translation>
    </message>
    <message>
        <source>The model finds it odd (margin %1).</source>
        <translation>Das Modell findet es seltsam (Marge %1).</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Never seen, so it has no PMI</source>
        <translation>Nie gesehen, daher ohne PMI</translation>
    </message>
    <message>
        <source>%1; logDice %2, PMI %3</source>
        <translation>%1; logDice %2, PMI %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) in these texts</source>
        <translation>
            <numerusform>%Ln Satz in diesen Texten</numerusform>
            <numerusform>%Ln Sätze in diesen Texten</numerusform>
        </translation>
    </message>
    <message>
        <source>These texts do not have it.</source>
        <translation>In diesen Texten kommt es nicht vor.</translation>
    </message>
    <message>
        <source>These texts do not have it. Below are some of the pairs that it is like.</source>
        <translation>In diesen Texten kommt es nicht vor. Unten stehen einige der Paare, denen es ähnelt.</translation>
    </message>
    <message>
        <source>PMI</source>
        <translation>PMI</translation>
    </message>
    <message>
        <source>χ²</source>
        <translation>χ²</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s). Click a heading to sort.</source>
        <translation>
            <numerusform>%Ln Wort. Zum Sortieren auf eine Überschrift klicken.</numerusform>
            <numerusform>%Ln Wörter. Zum Sortieren auf eine Überschrift klicken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model accepts a pair whose margin is above 0; the %Ln unseen pair(s) that it likes best come last.</source>
        <translation>
            <numerusform>Das Modell nimmt ein Paar mit Marge über 0 an; das (%Ln) ungesehene Paar, das ihm am besten gefällt, steht zuletzt.</numerusform>
            <numerusform>Das Modell nimmt ein Paar mit Marge über 0 an; die %Ln ungesehenen Paare, die ihm am besten gefallen, stehen zuletzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::View</name>
    <message>
        <source>This cannot be shown</source>
        <translation>Dies lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Add Data…</source>
        <translation>Daten hinzufügen…</translation>
    </message>
</context>
<context>
    <name>semascope::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>D&amp;urchsicht</translation>
    </message>
    <message>
        <source>&amp;New Workspace…</source>
        <translation>&amp;Neuer Arbeitsbereich…</translation>
    </message>
    <message>
        <source>&amp;Open Workspace…</source>
        <translation>&amp;Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>&amp;Merge Workspaces…</source>
        <translation>A&amp;rbeitsbereiche zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Add Data…</source>
        <translation>&amp;Daten hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Add data</source>
        <translation>Daten hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>Ressourcen &amp;holen…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Train a Parser…</source>
        <translation>&amp;Parser trainieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Grafik…</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabelle…</translation>
    </message>
    <message>
        <source>&amp;Evidence…</source>
        <translation>Be&amp;lege…</translation>
    </message>
    <message>
        <source>%1 evidence</source>
        <translation>%1 Belege</translation>
    </message>
    <message>
        <source>All &amp;Labels…</source>
        <translation>Alle Label&amp;s…</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Results &amp;Without Text…</source>
        <translation>Ergebnisse &amp;ohne Text…</translation>
    </message>
    <message>
        <source>Copy &amp;Link to This Place</source>
        <translation>L&amp;ink zu diesem Ort kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copied %1. Paste it into the search box to come back.</source>
        <translation>%1 wurde kopiert. Fügen Sie es ins Suchfeld ein, um zurückzukehren.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Z&amp;urück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>Su&amp;chen</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Go to the &amp;Evidence</source>
        <translation>&amp;Zu den Belegen</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>The &amp;Starter</source>
        <translation>&amp;Das Startbeispiel</translation>
    </message>
    <message>
        <source>New Workspace</source>
        <translation>Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The file exists already. Choose another name, or delete it first.</source>
        <translation>Die Datei existiert bereits. Wählen Sie einen anderen Namen oder löschen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Open Workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>Kopie wird gespeichert</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::CollocatesPage</name>
    <message>
        <source>Collocates</source>
        <translation>Kollokatoren</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>lemmas</source>
        <translation>Lemmata</translation>
    </message>
    <message>
        <source>parts of speech</source>
        <translation>Wortarten</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Together at least</source>
        <translation>Mindestens gemeinsam</translation>
    </message>
    <message numerus="yes">
        <source>%Ln collocate(s)</source>
        <translation>
            <numerusform>%Ln Kollokator</numerusform>
            <numerusform>%Ln Kollokatoren</numerusform>
        </translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>Mit „%1“</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::ConcordanceView</name>
    <message>
        <source>a phrase, in any letter case</source>
        <translation>eine Phrase, in beliebiger Schreibung</translation>
    </message>
    <message>
        <source>* is any letters, and ? is one</source>
        <translation>* steht für beliebige Buchstaben, ? für einen</translation>
    </message>
    <message>
        <source>* alone is any word</source>
        <translation>* allein steht für ein beliebiges Wort</translation>
    </message>
    <message>
        <source>either word</source>
        <translation>eines der Wörter</translation>
    </message>
    <message>
        <source>adjectives before any form of a word</source>
        <translation>Adjektive vor jeder Form eines Worts</translation>
    </message>
    <message>
        <source>a gap, inside one sentence</source>
        <translation>eine Lücke, innerhalb eines Satzes</translation>
    </message>
    <message>
        <source>all that you have marked wrong</source>
        <translation>alles, was Sie als falsch markiert haben</translation>
    </message>
    <message>
        <source>Ways of looking at the hits</source>
        <translation>Sichten auf die Treffer</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Collocates</source>
        <translation>Kollokatoren</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Time and category</source>
        <translation>Zeit und Kategorie</translation>
    </message>
    <message>
        <source>Lines of “%1”</source>
        <translation>Zeilen zu „%1“</translation>
    </message>
    <message>
        <source>There is no text to search yet</source>
        <translation>Es gibt noch keinen Text zum Durchsuchen</translation>
    </message>
    <message>
        <source>Add a corpus: text files, a folder of them, a spreadsheet, CoNLL-U, TEI, Word or EPUB files.</source>
        <translation>Fügen Sie ein Korpus hinzu: Textdateien, einen Ordner davon, eine Tabelle, CoNLL-U-, TEI-, Word- oder EPUB-Dateien.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>%1 · %L2 per million words</source>
        <translation>%1 · %L2 pro Million Wörter</translation>
    </message>
    <message>
        <source>This query cannot be read.</source>
        <translation>Diese Anfrage lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Nothing was found. These are the ways to search:</source>
        <translation>Nichts gefunden. So lässt sich suchen:</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::DispersionPage</name>
    <message>
        <source>Dispersion</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>From start to end</source>
        <translation>Von Anfang bis Ende</translation>
    </message>
    <message numerus="yes">
        <source>In %L1 of %Ln document(s). Gries&apos;s DP is %L2, where 0 is even and 1 is all in one place.</source>
        <translation>
            <numerusform>In %L1 von %Ln Dokument. Gries’ DP ist %L2; 0 heißt gleichmäßig, 1 alles an einer Stelle.</numerusform>
            <numerusform>In %L1 von %Ln Dokumenten. Gries’ DP ist %L2; 0 heißt gleichmäßig, 1 alles an einer Stelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2% on</source>
        <translation>%1, ab %2 %</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::FrequencyPage</name>
    <message>
        <source>Count by</source>
        <translation>Zählen nach</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Häufigkeiten</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>the hit</source>
        <translation>dem Treffer</translation>
    </message>
    <message>
        <source>the word before</source>
        <translation>dem Wort davor</translation>
    </message>
    <message>
        <source>word 2 before</source>
        <translation>dem 2. Wort davor</translation>
    </message>
    <message>
        <source>the word after</source>
        <translation>dem Wort danach</translation>
    </message>
    <message>
        <source>word 2 after</source>
        <translation>dem 2. Wort danach</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>word, with its capitals</source>
        <translation>Wort, mit Großschreibung</translation>
    </message>
    <message>
        <source>lemma</source>
        <translation>Lemma</translation>
    </message>
    <message>
        <source>part of speech</source>
        <translation>Wortart</translation>
    </message>
    <message>
        <source>detailed tag</source>
        <translation>genaues Tag</translation>
    </message>
    <message>
        <source>dependency relation</source>
        <translation>Dependenzrelation</translation>
    </message>
    <message>
        <source>features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>Korpus</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln Wert</numerusform>
            <numerusform>%Ln Werte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::concordance::LinesPage</name>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>order of the text</source>
        <translation>Textreihenfolge</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>the next words</source>
        <translation>den nächsten Wörtern</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::MissingTextDialog</name>
    <message>
        <source>Get the Text</source>
        <translation>Den Text holen</translation>
    </message>
    <message>
        <source>&amp;Add the Corpus…</source>
        <translation>Das &amp;Korpus hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>&amp;Ressourcen holen…</translation>
    </message>
    <message>
        <source>These results were shared without their text. If you have the corpus, add it: its sentences then take the place of these excerpts, and your labels stay. You can also download a public corpus.</source>
        <translation>Diese Ergebnisse wurden ohne ihren Text geteilt. Wenn Sie das Korpus haben, fügen Sie es hinzu: Seine Sätze treten dann an die Stelle dieser Auszüge, und Ihre Labels bleiben. Sie können auch ein öffentliches Korpus herunterladen.</translation>
    </message>
    <message>
        <source>&amp;Open on the Web</source>
        <translation>&amp;Im Web öffnen</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::PassageDialog</name>
    <message>
        <source>More &amp;Before</source>
        <translation>&amp;Mehr davor</translation>
    </message>
    <message>
        <source>More &amp;After</source>
        <translation>M&amp;ehr danach</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>&amp;Export Tree…</source>
        <translation>Baum e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Click any sentence to see its tree.</source>
        <translation>Klicken Sie auf einen Satz, um seinen Baum zu sehen.</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Is this tree right?</source>
        <translation>Ist dieser Baum richtig?</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::ResultPage</name>
    <message>
        <source>%1 in %2</source>
        <comment>hits in documents</comment>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln Dokument</numerusform>
            <numerusform>%Ln Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird bearbeitet…</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::TrendPage</name>
    <message>
        <source>%1: %2 per million words</source>
        <translation>%1: %2 pro Million Wörter</translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a value: %Ln document(s).</source>
        <translation>
            <numerusform>Mangels Wert ausgelassen: %Ln Dokument.</numerusform>
            <numerusform>Mangels Wert ausgelassen: %Ln Dokumente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits per million words</source>
        <translation>Treffer pro Million Wörter</translation>
    </message>
    <message>
        <source>The %1 largest of %L2 groups are drawn.</source>
        <translation>Die %1 größten von %L2 Gruppen sind gezeichnet.</translation>
    </message>
    <message>
        <source>Group, with 95% interval</source>
        <translation>Gruppe, mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>Documents without a hit are counted but not drawn.</source>
        <translation>Dokumente ohne Treffer werden gezählt, aber nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Dots on the top edge lie above it.</source>
        <translation>Punkte am oberen Rand liegen darüber.</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Relative Häufigkeiten</translation>
    </message>
    <message>
        <source>what suits best</source>
        <translation>was am besten passt</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>Korpus</translation>
    </message>
</context>
<context>
    <name>semascope::documents::ConditionRow</name>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
</context>
<context>
    <name>semascope::documents::DocumentGrid</name>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
</context>
<context>
    <name>semascope::documents::DocumentsView</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: any text, or year&gt;=1900</source>
        <translation>Filter: beliebiger Text oder year&gt;=1900</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Add F&amp;ield…</source>
        <translation>&amp;Feld hinzufügen…</translation>
    </message>
    <message>
        <source>Add a column, or give many documents one value</source>
        <translation>Eine Spalte hinzufügen oder vielen Dokumenten einen Wert geben</translation>
    </message>
    <message>
        <source>From Titles or File &amp;Names…</source>
        <translation>Aus &amp;Titeln oder Dateinamen…</translation>
    </message>
    <message>
        <source>From a CSV &amp;Table…</source>
        <translation>Aus &amp;einer CSV-Tabelle…</translation>
    </message>
    <message>
        <source>Add &amp;Metadata</source>
        <translation>&amp;Metadaten</translation>
    </message>
    <message>
        <source>Fill in fields for all the documents shown</source>
        <translation>Felder für alle gezeigten Dokumente ausfüllen</translation>
    </message>
    <message>
        <source>New &amp;Sub-corpus…</source>
        <translation>&amp;Neues Teilkorpus…</translation>
    </message>
    <message>
        <source>Name a set of documents that every view can look in</source>
        <translation>Eine Menge von Dokumenten benennen, in der jede Ansicht suchen kann</translation>
    </message>
    <message>
        <source>Export &amp;CoNLL-U…</source>
        <translation>&amp;CoNLL-U-Export…</translation>
    </message>
    <message>
        <source>Save the documents shown, with their tags, trees and metadata</source>
        <translation>Die gezeigten Dokumente mit Tags, Bäumen und Metadaten speichern</translation>
    </message>
    <message>
        <source>There are no documents yet</source>
        <translation>Es gibt noch keine Dokumente</translation>
    </message>
    <message>
        <source>Add texts: files, a folder or an archive.</source>
        <translation>Fügen Sie Texte hinzu: Dateien, einen Ordner oder ein Archiv.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s), with %L1 tokens.</source>
        <translation>
            <numerusform>%Ln Dokument mit %L1 Tokens.</numerusform>
            <numerusform>%Ln Dokumente mit %L1 Tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln document(s), with %L2 tokens.</source>
        <translation>
            <numerusform>%L1 von %Ln Dokument, mit %L2 Tokens.</numerusform>
            <numerusform>%L1 von %Ln Dokumenten, mit %L2 Tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>No title has “%1” in it.</source>
        <translation>Kein Titel enthält „%1“.</translation>
    </message>
    <message>
        <source>Double-click a cell to change it.</source>
        <translation>Doppelklicken Sie auf eine Zelle, um sie zu ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) in %1. It begins:</source>
        <translation>
            <numerusform>%Ln Token in %1. Es beginnt:</numerusform>
            <numerusform>%Ln Tokens in %1. Es beginnt:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %Ln metadata value(s)</source>
        <translation>
            <numerusform>%Ln Metadatenwert ändern</numerusform>
            <numerusform>%Ln Metadatenwerte ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Metadata from a Table</source>
        <translation>Metadaten aus einer Tabelle</translation>
    </message>
    <message>
        <source>Saving the sub-corpus</source>
        <translation>Das Teilkorpus wird gespeichert</translation>
    </message>
    <message>
        <source>Export CoNLL-U</source>
        <translation>CoNLL-U exportieren</translation>
    </message>
    <message>
        <source>CoNLL-U (*.conllu)</source>
        <translation>CoNLL-U (*.conllu)</translation>
    </message>
    <message>
        <source>Exporting CoNLL-U</source>
        <translation>CoNLL-U wird exportiert</translation>
    </message>
</context>
<context>
    <name>semascope::documents::FieldDialog</name>
    <message>
        <source>&amp;All documents shown (%L1)</source>
        <translation>Alle &amp;gezeigten Dokumente (%L1)</translation>
    </message>
    <message>
        <source>Add or Set a Field</source>
        <translation>Feld hinzufügen oder setzen</translation>
    </message>
    <message>
        <source>&amp;Selected documents (%L1)</source>
        <translation>Au&amp;sgewählte Dokumente (%L1)</translation>
    </message>
    <message>
        <source>&amp;Field:</source>
        <translation>&amp;Feld:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Wert:</translation>
    </message>
    <message>
        <source>For:</source>
        <translation>Für:</translation>
    </message>
    <message>
        <source>Type the name of a new field, such as genre, or choose one that exists.</source>
        <translation>Geben Sie den Namen eines neuen Felds ein, etwa genre, oder wählen Sie ein vorhandenes.</translation>
    </message>
    <message>
        <source>With no value, the field is removed from these documents.</source>
        <translation>Ohne Wert wird das Feld aus diesen Dokumenten entfernt.</translation>
    </message>
    <message>
        <source>With no value, you get an empty column to fill in.</source>
        <translation>Ohne Wert erhalten Sie eine leere Spalte zum Ausfüllen.</translation>
    </message>
</context>
<context>
    <name>semascope::documents::JoinDialog</name>
    <message>
        <source>Metadata from %1</source>
        <translation>Metadaten aus %1</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>&amp;Column that names the documents:</source>
        <translation>&amp;Spalte, die die Dokumente benennt:</translation>
    </message>
    <message>
        <source>Compare it with &amp;their:</source>
        <translation>&amp;Vergleichen mit:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Kodierung:</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Die Tabelle wird gelesen…</translation>
    </message>
</context>
<context>
    <name>semascope::documents::MetadataDialog</name>
    <message>
        <source>New values</source>
        <translation>Neue Werte</translation>
    </message>
    <message>
        <source>Documents not matched</source>
        <translation>Nicht zugeordnete Dokumente</translation>
    </message>
    <message>
        <source>Rows not used</source>
        <translation>Ungenutzte Zeilen</translation>
    </message>
    <message>
        <source>&amp;Add Metadata</source>
        <translation>&amp;Metadaten</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Matched (first %L1 of %L2)</source>
        <translation>Zugeordnet (erste %L1 von %L2)</translation>
    </message>
    <message>
        <source>Matched (%L1)</source>
        <translation>Zugeordnet (%L1)</translation>
    </message>
    <message>
        <source>Documents not matched (%L1)</source>
        <translation>Nicht zugeordnete Dokumente (%L1)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Rows not used (%L1)</source>
        <translation>Ungenutzte Zeilen (%L1)</translation>
    </message>
</context>
<context>
    <name>semascope::documents::PatternDialog</name>
    <message>
        <source>Metadata from Names</source>
        <translation>Metadaten aus Namen</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>File and folder names</source>
        <translation>Datei- und Ordnernamen</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Suchen in:</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Muster:</translation>
    </message>
    <message>
        <source>Write a name with each part you want as {field}, and a * for each part you do not.</source>
        <translation>Schreiben Sie einen Namen mit {Feld} für jeden gewünschten Teil und * für jeden anderen.</translation>
    </message>
    <message>
        <source>The first name is: %1</source>
        <translation>Der erste Name ist: %1</translation>
    </message>
</context>
<context>
    <name>semascope::documents::SubcorpusDialog</name>
    <message>
        <source>The first documents</source>
        <translation>Die ersten Dokumente</translation>
    </message>
    <message>
        <source>New Sub-corpus</source>
        <translation>Neues Teilkorpus</translation>
    </message>
    <message>
        <source>&amp;Add a Condition</source>
        <translation>B&amp;edingung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Documents that meet all these conditions</source>
        <translation>Dokumente, die alle diese Bedingungen erfüllen</translation>
    </message>
    <message numerus="yes">
        <source>The first %n document(s)</source>
        <translation>
            <numerusform>Das erste (%n) Dokument</numerusform>
            <numerusform>Die ersten %n Dokumente</numerusform>
        </translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln document(s), with %L2 tokens</source>
        <translation>
            <numerusform>%L1 von %Ln Dokument, mit %L2 Tokens</numerusform>
            <numerusform>%L1 von %Ln Dokumenten, mit %L2 Tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>E&amp;rsetzen</translation>
    </message>
    <message>
        <source>Name Is Taken</source>
        <translation>Name vergeben</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::FluencyView</name>
    <message>
        <source>Ways of looking at fluency</source>
        <translation>Sichten auf den Textfluss</translation>
    </message>
    <message>
        <source>Without the W&amp;ord</source>
        <translation>&amp;Ohne das Wort</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>&amp;Trainieren…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Ihr Text</translation>
    </message>
    <message>
        <source>There is no text to learn from yet</source>
        <translation>Es gibt noch keinen Text zum Lernen</translation>
    </message>
    <message>
        <source>Add a corpus. A model of its language then finds its boilerplate and its junk.</source>
        <translation>Fügen Sie ein Korpus hinzu. Ein Modell seiner Sprache findet dann Textbausteine und Textmüll darin.</translation>
    </message>
    <message>
        <source>There is no language model yet</source>
        <translation>Es gibt noch kein Sprachmodell</translation>
    </message>
    <message>
        <source>A model of your own text shades each word by how surprising it is, and finds boilerplate and junk. Training takes less than a minute.</source>
        <translation>Ein Modell Ihres eigenen Texts färbt jedes Wort danach, wie überraschend es ist, und findet Textbausteine und Textmüll. Das Training dauert weniger als eine Minute.</translation>
    </message>
    <message>
        <source>Train a Model…</source>
        <translation>Modell trainieren…</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>Mit „%1“</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>Textfluss</translation>
    </message>
    <message>
        <source>Train a Language Model</source>
        <translation>Sprachmodell trainieren</translation>
    </message>
    <message>
        <source>Up to a fifth of the text is held out, to refine the model and to test it. Of more tokens than you allow, a random sample is taken. An earlier model of the same text is replaced.</source>
        <translation>Bis zu einem Fünftel des Texts wird zurückgehalten, um das Modell zu verfeinern und zu testen. Bei mehr Tokens als erlaubt wird eine Zufallsstichprobe gezogen. Ein früheres Modell desselben Texts wird ersetzt.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>Tokens höchstens</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Runden höchstens</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Training a language model</source>
        <translation>Ein Sprachmodell wird trainiert</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::OwnTextPage</name>
    <message>
        <source>Your sentences</source>
        <translation>Ihre Sätze</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Ihr Text</translation>
    </message>
    <message>
        <source>Dra&amp;w from the Model</source>
        <translation>Aus dem &amp;Modell ziehen</translation>
    </message>
    <message>
        <source>Type or paste a text. Point at a word below to read its surprisal.</source>
        <translation>Tippen oder fügen Sie einen Text ein. Zeigen Sie unten auf ein Wort, um sein Surprisal zu lesen.</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>Ihr Satz</translation>
    </message>
    <message>
        <source>Drawing sentences</source>
        <translation>Sätze werden gezogen</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::RoundsPage</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>What the round went by</source>
        <translation>Woran sich die Runde hielt</translation>
    </message>
    <message>
        <source>That is too little to hold any out for refining or testing.</source>
        <translation>Das ist zu wenig, um etwas zum Verfeinern oder Testen zurückzuhalten.</translation>
    </message>
    <message>
        <source>Its perplexity on held-out text is %L1.</source>
        <translation>Seine Perplexität auf zurückgehaltenem Text ist %L1.</translation>
    </message>
    <message>
        <source>This is a plain trigram, with no rounds</source>
        <translation>Dies ist ein einfaches Trigramm ohne Runden</translation>
    </message>
    <message>
        <source>Refining took the perplexity from %L1 to %L2: %3 lower (%4 to %5)</source>
        <translation>Die Verfeinerung senkte die Perplexität von %L1 auf %L2: %3 weniger (%4 bis %5)</translation>
    </message>
    <message numerus="yes">
        <source>It was tested on %L1 held-out tokens in %Ln passage(s), which the 95% interval resamples.</source>
        <translation>
            <numerusform>Getestet an %L1 zurückgehaltenen Tokens in %Ln Passage, über die das 95-%-Intervall gezogen wird.</numerusform>
            <numerusform>Getestet an %L1 zurückgehaltenen Tokens in %Ln Passagen, über die das 95-%-Intervall gezogen wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each round learns to tell real sentences from the model&apos;s own, and makes what it calls false less likely.</source>
        <translation>Jede Runde lernt, echte Sätze von denen des Modells zu unterscheiden, und macht unwahrscheinlicher, was sie für unecht hält.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Samples called false, %</source>
        <translation>Erzeugte als unecht, %</translation>
    </message>
    <message>
        <source>Real called false, %</source>
        <translation>Echte als unecht, %</translation>
    </message>
    <message>
        <source>Bits gained</source>
        <translation>Gewonnene Bits</translation>
    </message>
    <message>
        <source>Went most by</source>
        <translation>Hielt sich vor allem an</translation>
    </message>
    <message>
        <source>What set real sentences apart in round %1</source>
        <translation>Was echte Sätze in Runde %1 unterschied</translation>
    </message>
    <message>
        <source>Share of the gap, %</source>
        <translation>Anteil am Abstand, %</translation>
    </message>
    <message>
        <source>Called false in round %1</source>
        <translation>In Runde %1 für unecht gehalten</translation>
    </message>
    <message>
        <source>The first few samples, and then the first few real sentences</source>
        <translation>Die ersten erzeugten und dann die ersten echten Sätze</translation>
    </message>
    <message>
        <source>In this round, the cue “%1” only offsets the others.</source>
        <translation>In dieser Runde gleicht das Signal „%1“ nur die anderen aus.</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::SentencesPage</name>
    <message>
        <source>A&amp;ny Surprisal</source>
        <translation>&amp;Jedes Surprisal</translation>
    </message>
    <message>
        <source>Sentences by surprisal</source>
        <translation>Sätze nach Surprisal</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Leave O&amp;ut</source>
        <translation>Au&amp;slassen</translation>
    </message>
    <message>
        <source>&amp;Put Back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>Have the other analyses pass over the boilerplate and the junk. Searches still find them.</source>
        <translation>Die anderen Analysen übergehen dann Textbausteine und Textmüll. Die Suche findet sie weiterhin.</translation>
    </message>
    <message>
        <source>L&amp;imits…</source>
        <translation>&amp;Grenzen…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>the most surprising</source>
        <translation>die überraschendsten</translation>
    </message>
    <message>
        <source>the most fluent</source>
        <translation>die flüssigsten</translation>
    </message>
    <message>
        <source>the most repeated</source>
        <translation>die meistwiederholten</translation>
    </message>
    <message>
        <source>boilerplate</source>
        <translation>Textbaustein</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>Textmüll</translation>
    </message>
    <message>
        <source>what is left out</source>
        <translation>das Ausgelassene</translation>
    </message>
    <message>
        <source>Leave Out Boilerplate and Junk</source>
        <translation>Textbausteine und Textmüll auslassen</translation>
    </message>
    <message>
        <source>Put Back Sentences</source>
        <translation>Sätze zurückholen</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>There is no such sentence.</source>
        <translation>Einen solchen Satz gibt es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s). The stronger a word&apos;s shade, the more it surprises.</source>
        <translation>
            <numerusform>%Ln Satz. Je kräftiger ein Wort gefärbt ist, desto mehr überrascht es.</numerusform>
            <numerusform>%Ln Sätze. Je kräftiger ein Wort gefärbt ist, desto mehr überrascht es.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boilerplate: %L1. Junk: %L2. Together %3% of the tokens.</source>
        <translation>Textbausteine: %L1. Textmüll: %L2. Zusammen %3 % der Tokens.</translation>
    </message>
    <message>
        <source>The analyses read every sentence.</source>
        <translation>Die Analysen lesen jeden Satz.</translation>
    </message>
    <message numerus="yes">
        <source>The analyses leave out %Ln sentence(s), %1% of the tokens.</source>
        <translation>
            <numerusform>Die Analysen lassen %Ln Satz aus, %1 % der Tokens.</numerusform>
            <numerusform>Die Analysen lassen %Ln Sätze aus, %1 % der Tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Said once</source>
        <translation>Einmal gesagt</translation>
    </message>
    <message numerus="yes">
        <source>%L1 copies in %Ln document(s)</source>
        <translation>
            <numerusform>%L1-mal in %Ln Dokument</numerusform>
            <numerusform>%L1-mal in %Ln Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark it wrong to have it left out.</source>
        <translation>Markieren Sie es als falsch, um es auszulassen.</translation>
    </message>
    <message>
        <source>Mark it wrong to keep it.</source>
        <translation>Markieren Sie es als falsch, um es zu behalten.</translation>
    </message>
    <message>
        <source>Limits of Boilerplate and Junk</source>
        <translation>Grenzen für Textbausteine und Textmüll</translation>
    </message>
    <message>
        <source>The median sentence has %L1 bits per token. A limit of 0 turns its test off.</source>
        <translation>Der mittlere Satz hat %L1 Bit pro Token. Eine Grenze von 0 schaltet ihre Prüfung ab.</translation>
    </message>
    <message>
        <source>Boilerplate: copies, at least</source>
        <translation>Textbaustein: Vorkommen, mindestens</translation>
    </message>
    <message>
        <source>Boilerplate: share of the median, below</source>
        <translation>Textbaustein: Anteil des Medians, unter</translation>
    </message>
    <message>
        <source>Junk: multiple of the median, above</source>
        <translation>Textmüll: Vielfaches des Medians, über</translation>
    </message>
    <message>
        <source>Either: tokens, at least</source>
        <translation>Beide: Tokens, mindestens</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::ShadedList</name>
    <message>
        <source>%1: %2 bits</source>
        <translation>%1: %2 Bit</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Agreement by label</source>
        <translation>Übereinstimmung nach Label</translation>
    </message>
    <message>
        <source>Methods against gold</source>
        <translation>Methoden gegen Gold</translation>
    </message>
    <message>
        <source>Where the annotators differ</source>
        <translation>Wo die Annotierenden uneins sind</translation>
    </message>
    <message>
        <source>the least certain first</source>
        <translation>die unsichersten zuerst</translation>
    </message>
    <message>
        <source>No item has been labelled by two annotators yet. Hand out a sample, and merge what comes back.</source>
        <translation>Noch kein Eintrag wurde von zwei Personen gelabelt. Verteilen Sie eine Stichprobe und führen Sie zusammen, was zurückkommt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) with two judgements or more, of which %L1 unanimous. Kappa and alpha are 1 for full agreement and 0 for chance.</source>
        <translation>
            <numerusform>%Ln Eintrag mit zwei oder mehr Urteilen, davon %L1 einstimmig. Kappa und Alpha sind 1 bei voller Übereinstimmung und 0 bei Zufall.</numerusform>
            <numerusform>%Ln Einträge mit zwei oder mehr Urteilen, davon %L1 einstimmig. Kappa und Alpha sind 1 bei voller Übereinstimmung und 0 bei Zufall.</numerusform>
        </translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>Pearsons r</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>A single judgement</source>
        <translation>Ein einzelnes Urteil</translation>
    </message>
    <message>
        <source>Choose an annotator as gold to compare the methods of combining.</source>
        <translation>Wählen Sie eine Person als Gold, um die Kombinationsmethoden zu vergleichen.</translation>
    </message>
    <message>
        <source>Against gold, with correction cross-validated</source>
        <translation>Gegen Gold, Korrektur kreuzvalidiert</translation>
    </message>
    <message>
        <source>Against gold, with ties shared out and correction cross-validated</source>
        <translation>Gegen Gold, Gleichstände aufgeteilt, Korrektur kreuzvalidiert</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Vergeben</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, interval</source>
        <translation>Krippendorffs Alpha, Intervall</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, nominal</source>
        <translation>Krippendorffs Alpha, nominal</translation>
    </message>
    <message>
        <source>Fleiss&apos; kappa</source>
        <translation>Fleiss’ Kappa</translation>
    </message>
    <message>
        <source>Share of pairs that agree</source>
        <translation>Anteil übereinstimmender Paare</translation>
    </message>
    <message>
        <source>Where only some say “%1”</source>
        <translation>Wo nur manche „%1“ sagen</translation>
    </message>
    <message>
        <source>%1: errors</source>
        <translation>%1: Fehler</translation>
    </message>
    <message>
        <source>the worst first</source>
        <translation>die schlimmsten zuerst</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AllLabelsPage</name>
    <message>
        <source>All labels</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Alle &amp;zeigen</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>%1: note</source>
        <translation>%1: Notiz</translation>
    </message>
    <message>
        <source>settled by %1</source>
        <translation>entschieden von %1</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>item gone</source>
        <translation>Eintrag fehlt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) with “%1”.</source>
        <translation>
            <numerusform>%Ln Label mit „%1“.</numerusform>
            <numerusform>%Ln Labels mit „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) whose item is gone. They are kept, and apply again if it comes back.</source>
        <translation>
            <numerusform>%Ln Label, dessen Eintrag fehlt. Es bleibt erhalten und gilt wieder, wenn er zurückkehrt.</numerusform>
            <numerusform>%Ln Labels, deren Eintrag fehlt. Sie bleiben erhalten und gelten wieder, wenn er zurückkehrt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has been labelled in this workspace. Imported tables are on the other tabs.</source>
        <translation>In diesem Arbeitsbereich wurde nichts gelabelt. Importierte Tabellen stehen auf den anderen Reitern.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s), the newest first.</source>
        <translation>
            <numerusform>%Ln Label.</numerusform>
            <numerusform>%Ln Labels, die neuesten zuerst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln Whose Item Is &amp;Gone</source>
        <translation>
            <numerusform>%Ln &amp;ohne Eintrag zeigen</numerusform>
            <numerusform>%Ln &amp;ohne Eintrag zeigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Conflict(s)</source>
        <translation>
            <numerusform>%Ln &amp;Konflikt zeigen</numerusform>
            <numerusform>%Ln &amp;Konflikte zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AnnotatorsPage</name>
    <message>
        <source>Annotators</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Skill against volume</source>
        <translation>Güte gegen Umfang</translation>
    </message>
    <message>
        <source>The annotator&apos;s answers against the reference</source>
        <translation>Die Antworten der Person gegen die Referenz</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>Au&amp;slassen</translation>
    </message>
    <message>
        <source>&amp;Delete Their Labels</source>
        <translation>&amp;Ihre Labels löschen</translation>
    </message>
    <message>
        <source>Takes all this annotator&apos;s labels out of the workspace, and so out of every view. It can be undone.</source>
        <translation>Nimmt alle Labels dieser Person aus dem Arbeitsbereich und damit aus jeder Ansicht. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 said “%2” where it is “%3”</source>
        <translation>%1 sagte „%2“, wo es „%3“ ist</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>Pearsons r</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spezifität</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>near random</source>
        <translation>fast zufällig</translation>
    </message>
    <message>
        <source>contrary</source>
        <translation>gegenläufig</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Each annotator is compared with the gold labels.</source>
        <translation>Jede Person wird mit den Goldlabels verglichen.</translation>
    </message>
    <message>
        <source>Each annotator is compared with gold where there is any, and elsewhere with the others.</source>
        <translation>Jede Person wird mit Gold verglichen, wo es welches gibt, sonst mit den anderen.</translation>
    </message>
    <message>
        <source>Each annotator is compared with the mean of the others.</source>
        <translation>Jede Person wird mit dem Mittel der anderen verglichen.</translation>
    </message>
    <message>
        <source>Each annotator is compared with the majority of the others.</source>
        <translation>Jede Person wird mit der Mehrheit der anderen verglichen.</translation>
    </message>
    <message numerus="yes">
        <source>Leave Out the %Ln &amp;Near Random</source>
        <translation>
            <numerusform>%Ln &amp;fast Zufällige auslassen</numerusform>
            <numerusform>Die %Ln &amp;fast Zufälligen auslassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Items labelled</source>
        <translation>Gelabelte Einträge</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>gezählt</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>gekennzeichnet</translation>
    </message>
    <message>
        <source>&amp;Count Again</source>
        <translation>&amp;Wieder mitzählen</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Where %1 differs</source>
        <translation>Wo %1 abweicht</translation>
    </message>
    <message numerus="yes">
        <source>of %Ln compared</source>
        <translation>
            <numerusform>von %Ln verglichenen</numerusform>
            <numerusform>von %Ln verglichenen</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Annotators</source>
        <translation>Annotierende auslassen</translation>
    </message>
    <message>
        <source>Count an Annotator Again</source>
        <translation>Person wieder mitzählen</translation>
    </message>
    <message>
        <source>Delete an Annotator&apos;s Labels</source>
        <translation>Labels einer Person löschen</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AnswerGrid</name>
    <message>
        <source>is %1</source>
        <translation>ist %1</translation>
    </message>
    <message>
        <source>said %1</source>
        <translation>sagte %1</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
</context>
<context>
    <name>semascope::labels::CombinedPage</name>
    <message>
        <source>Combined labels</source>
        <translation>Kombinierte Labels</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Judgements</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>One label for each item, with those that you have settled in place of the method&apos;s.</source>
        <translation>Ein Label je Eintrag; was Sie entschieden haben, steht anstelle dessen der Methode.</translation>
    </message>
    <message>
        <source>One label for each item. The other views go by an item&apos;s latest label until you settle it under Disputes.</source>
        <translation>Ein Label je Eintrag. Die anderen Ansichten folgen dem neuesten Label eines Eintrags, bis Sie ihn unter „Streitfälle“ entscheiden.</translation>
    </message>
</context>
<context>
    <name>semascope::labels::CrowdCurvePage</name>
    <message>
        <source>Accuracy against the number of annotators</source>
        <translation>Genauigkeit nach Zahl der Annotierenden</translation>
    </message>
    <message>
        <source>Points of the curve</source>
        <translation>Punkte der Kurve</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>Pearsons r</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Annotators for each item</source>
        <translation>Personen je Eintrag</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Teilmengen</translation>
    </message>
    <message>
        <source>All there are</source>
        <translation>Alle vorhandenen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: errors with %Ln annotator(s)</source>
        <translation>
            <numerusform>%1: Fehler bei %Ln Person</numerusform>
            <numerusform>%1: Fehler bei %Ln Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>the worst first</source>
        <translation>die schlimmsten zuerst</translation>
    </message>
</context>
<context>
    <name>semascope::labels::DisputesPage</name>
    <message>
        <source>Disputed items</source>
        <translation>Strittige Einträge</translation>
    </message>
    <message>
        <source>Accept Combined (A)</source>
        <translation>Kombiniertes annehmen (A)</translation>
    </message>
    <message>
        <source>Reopen (U)</source>
        <translation>Wieder öffnen (U)</translation>
    </message>
    <message>
        <source>Accept All &amp;Open</source>
        <translation>Alle &amp;offenen annehmen</translation>
    </message>
    <message>
        <source>Settle All Disputes</source>
        <translation>Alle Streitfälle entscheiden</translation>
    </message>
    <message>
        <source>A</source>
        <comment>Accept Combined</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>U</source>
        <comment>Reopen</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Settle on another label</source>
        <translation>Für ein anderes Label entscheiden</translation>
    </message>
    <message>
        <source>Another label, then Enter</source>
        <translation>Anderes Label, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>The annotators differ on no item.</source>
        <translation>Die Annotierenden sind bei keinem Eintrag uneins.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln disputed item(s), the least certain first; %L1 still open. A number key settles one and moves on.</source>
        <translation>
            <numerusform>%Ln strittiger Eintrag; %L1 noch offen. Eine Zifferntaste entscheidet ihn.</numerusform>
            <numerusform>%Ln strittige Einträge, die unsichersten zuerst; %L1 noch offen. Eine Zifferntaste entscheidet einen und geht weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <comment>a label and its key</comment>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>Reopen a Dispute</source>
        <translation>Streitfall wieder öffnen</translation>
    </message>
    <message>
        <source>Settle a Dispute</source>
        <translation>Streitfall entscheiden</translation>
    </message>
</context>
<context>
    <name>semascope::labels::ExchangePage</name>
    <message>
        <source>There is no sample yet. Draw one from whatever is on screen in another view, and it will be offered here.</source>
        <translation>Es gibt noch keine Stichprobe. Ziehen Sie eine aus dem, was eine andere Ansicht zeigt; sie wird dann hier angeboten.</translation>
    </message>
    <message>
        <source>With documents</source>
        <translation>Mit Dokumenten</translation>
    </message>
    <message>
        <source>With bookmarks</source>
        <translation>Mit Lesezeichen</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Annotators&apos; names, with commas between (optional)</source>
        <translation>Namen der Annotierenden, durch Kommas getrennt (optional)</translation>
    </message>
    <message>
        <source>Instructions (optional)</source>
        <translation>Anweisungen (optional)</translation>
    </message>
    <message>
        <source>The documents in which the items stand go along, so that their context can be read.</source>
        <translation>Die Dokumente, in denen die Einträge stehen, kommen mit, damit sich ihr Kontext lesen lässt.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>As &amp;Spreadsheets…</source>
        <translation>Als &amp;Tabellen…</translation>
    </message>
    <message>
        <source>As a &amp;Workspace…</source>
        <translation>A&amp;ls Arbeitsbereich…</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Export &amp;My Labels…</source>
        <translation>&amp;Meine Labels exportieren…</translation>
    </message>
    <message>
        <source>Export Ever&amp;yone&apos;s…</source>
        <translation>Alle &amp;exportieren…</translation>
    </message>
    <message>
        <source>Mer&amp;ge Files…</source>
        <translation>Date&amp;ien einlesen…</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>Labels zusammenführen</translation>
    </message>
    <message>
        <source>Merge a Fo&amp;lder…</source>
        <translation>&amp;Ordner einlesen…</translation>
    </message>
    <message>
        <source>Send and collect</source>
        <translation>Senden und einsammeln</translation>
    </message>
    <message>
        <source>Label files, filled-in spreadsheets and workspaces all merge, and no label is stored twice.</source>
        <translation>Labeldateien, ausgefüllte Tabellen und Arbeitsbereiche lassen sich alle zusammenführen, und kein Label wird doppelt gespeichert.</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>Keine Konflikte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s), %L1 still open. Press Enter on one to settle it.</source>
        <translation>
            <numerusform>%Ln Konflikt, %L1 noch offen. Mit der Eingabetaste entscheiden Sie ihn.</numerusform>
            <numerusform>%Ln Konflikte, %L1 noch offen. Mit der Eingabetaste entscheiden Sie einen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Hand Out Spreadsheets</source>
        <translation>Tabellen verteilen</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Writing spreadsheets</source>
        <translation>Tabellen werden geschrieben</translation>
    </message>
    <message>
        <source>Hand Out a Workspace</source>
        <translation>Arbeitsbereich verteilen</translation>
    </message>
    <message>
        <source>Workspace (*.semascope)</source>
        <translation>Arbeitsbereich (*.semascope)</translation>
    </message>
    <message>
        <source>Writing a workspace</source>
        <translation>Ein Arbeitsbereich wird geschrieben</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>Labels (*.%1)</source>
        <translation>Labels (*.%1)</translation>
    </message>
    <message>
        <source>Exporting labels</source>
        <translation>Labels werden exportiert</translation>
    </message>
    <message>
        <source>Merging labels</source>
        <translation>Labels werden zusammengeführt</translation>
    </message>
</context>
<context>
    <name>semascope::labels::LabelsPage</name>
    <message>
        <source>This cannot be shown</source>
        <translation>Dies lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird bearbeitet…</translation>
    </message>
</context>
<context>
    <name>semascope::labels::LabelsView</name>
    <message>
        <source>Ways of looking at the labels</source>
        <translation>Sichten auf die Labels</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Streitfälle</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>Hand out and merge</source>
        <translation>Austausch</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird bearbeitet…</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln annotator(s).</source>
        <translation>
            <numerusform>Ausgelassen: %Ln Person.</numerusform>
            <numerusform>Ausgelassen: %Ln Personen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no labels yet</source>
        <translation>Es gibt noch keine Labels</translation>
    </message>
    <message>
        <source>Mark items right or wrong in any view, with R and W. Or add colleagues&apos; label files, a table of item, annotator and label, or a Mechanical Turk batch file.</source>
        <translation>Markieren Sie Einträge in jeder Ansicht mit R und W als richtig oder falsch. Oder fügen Sie Labeldateien anderer, eine Tabelle aus Eintrag, Person und Label oder einen Mechanical-Turk-Stapel hinzu.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
</context>
<context>
    <name>semascope::manual::ManualWindow</name>
    <message>
        <source>Semascope Manual</source>
        <translation>Semascope-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>semascope::manual::PageBrowser</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::ComparePage</name>
    <message>
        <source>Fixed and broken</source>
        <translation>Verbessert und verschlechtert</translation>
    </message>
    <message>
        <source>Mapping to compare with</source>
        <translation>Abbildung zum Vergleich</translation>
    </message>
    <message>
        <source>Retrieval to compare with</source>
        <translation>Suche zum Vergleich</translation>
    </message>
    <message>
        <source>As trained</source>
        <translation>Wie trainiert</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Answers before</source>
        <translation>Antworten vorher</translation>
    </message>
    <message>
        <source>Answers after</source>
        <translation>Antworten nachher</translation>
    </message>
    <message>
        <source>Both need test pairs to tell what was fixed and broken.</source>
        <translation>Beide brauchen Testpaare, um zu sagen, was besser und schlechter wurde.</translation>
    </message>
    <message>
        <source>%L1 fixed and %L2 broken: P@1 from %3 to %4</source>
        <translation>%L1 verbessert und %L2 verschlechtert: P@1 von %3 auf %4</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Verbessert</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Verschlechtert</translation>
    </message>
    <message>
        <source>Before, the first answer was “%1”.</source>
        <translation>Vorher war die erste Antwort „%1“.</translation>
    </message>
    <message>
        <source>Before: “%1” by %2, %3</source>
        <translation>Vorher: „%1“ mit %2, %3</translation>
    </message>
    <message>
        <source>After: “%1” by %2, %3</source>
        <translation>Nachher: „%1“ mit %2, %3</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::ErrorsPage</name>
    <message>
        <source>Outcomes</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>The first answer is a right one.</source>
        <translation>Die erste Antwort ist eine richtige.</translation>
    </message>
    <message>
        <source>The first answer is wrong, and is a training label.</source>
        <translation>Die erste Antwort ist falsch und ein Trainingslabel.</translation>
    </message>
    <message>
        <source>The first answer is wrong, and is a hub but no training label.</source>
        <translation>Die erste Antwort ist falsch und ein Hub, aber kein Trainingslabel.</translation>
    </message>
    <message>
        <source>A right answer is among the first five, behind an ordinary word.</source>
        <translation>Eine richtige Antwort ist unter den ersten fünf, hinter einem gewöhnlichen Wort.</translation>
    </message>
    <message>
        <source>The first answer is an ordinary word, and no right one is among the first five.</source>
        <translation>Die erste Antwort ist ein gewöhnliches Wort, und keine richtige ist unter den ersten fünf.</translation>
    </message>
    <message>
        <source>No right answer is known for these. Label one to have it counted.</source>
        <translation>Für diese ist keine richtige Antwort bekannt. Labeln Sie eine, damit sie zählt.</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::FileChoice</name>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::HubsPage</name>
    <message>
        <source>Occurrence histogram</source>
        <translation>Histogramm der Vorkommen</translation>
    </message>
    <message>
        <source>Hubness against distance from the centre</source>
        <translation>Hubness gegen Abstand zum Zentrum</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Length of the lists</source>
        <translation>Länge der Listen</translation>
    </message>
    <message>
        <source>k = </source>
        <translation>k = </translation>
    </message>
    <message>
        <source>Hub threshold</source>
        <translation>Hub-Schwelle</translation>
    </message>
    <message>
        <source>hub above </source>
        <translation>Hub über </translation>
    </message>
    <message>
        <source>Unless you change it: above what chance would give any word, and above 99% of the words that the gold vectors reach.</source>
        <translation>Sofern Sie es nicht ändern: über dem, was der Zufall irgendeinem Wort gäbe, und über 99 % der Wörter, die die Goldvektoren erreichen.</translation>
    </message>
    <message>
        <source>%1 (gold %L2)</source>
        <translation>%1 (Gold %L2)</translation>
    </message>
    <message numerus="yes">
        <source>Skewness %1, Robin Hood index %2. %Ln hub(s), first for %3 of the queries. Rank correlation with distance %L4.</source>
        <translation>
            <numerusform>Schiefe %1, Robin-Hood-Index %2. %Ln Hub, an erster Stelle bei %3 der Anfragen. Rangkorrelation mit dem Abstand %L4.</numerusform>
            <numerusform>Schiefe %1, Robin-Hood-Index %2. %Ln Hubs, an erster Stelle bei %3 der Anfragen. Rangkorrelation mit dem Abstand %L4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lists that a word is in (N%1)</source>
        <translation>Listen, in denen ein Wort steht (N%1)</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>Abgebildet</translation>
    </message>
    <message>
        <source>Gold vectors</source>
        <translation>Goldvektoren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>hubs →</source>
        <translation>Hubs →</translation>
    </message>
    <message>
        <source>Distance from the queries’ centre</source>
        <translation>Abstand zum Zentrum der Anfragen</translation>
    </message>
    <message>
        <source>N%1</source>
        <translation>N%1</translation>
    </message>
    <message>
        <source>Next of the top %L1</source>
        <translation>Weitere der ersten %L1</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Andere Antworten</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln list(s) of the mapping</source>
        <translation>
            <numerusform>In %Ln Liste der Abbildung</numerusform>
            <numerusform>In %Ln Listen der Abbildung</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::mapping::LocalMap</name>
    <message>
        <source>Local map</source>
        <translation>Lokale Karte</translation>
    </message>
    <message>
        <source>Two axes show %1 of the spread</source>
        <translation>Zwei Achsen zeigen %1 der Streuung</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::MappingView</name>
    <message>
        <source>Inspectors</source>
        <translation>Untersuchungen</translation>
    </message>
    <message>
        <source>Hide training labels</source>
        <translation>Trainingslabels verbergen</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>Kontamination</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Reading and searching the vectors…</source>
        <translation>Die Vektoren werden gelesen und durchsucht…</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>As trained</source>
        <translation>Wie trainiert</translation>
    </message>
    <message>
        <source>Leaves the training labels out of the search. That hides pollution and flatters every figure.</source>
        <translation>Nimmt die Trainingslabels aus der Suche. Das verbirgt die Kontamination und schönt jede Kennzahl.</translation>
    </message>
    <message>
        <source>New Mapping…</source>
        <translation>Neue Abbildung…</translation>
    </message>
    <message>
        <source>Build Word Vectors from a Corpus…</source>
        <translation>Wortvektoren aus einem Korpus erstellen…</translation>
    </message>
    <message>
        <source>Export Mapped Vectors…</source>
        <translation>Abgebildete Vektoren exportieren…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>First answers of “%1”</source>
        <translation>Erste Antworten von „%1“</translation>
    </message>
    <message>
        <source>No vector for “%1”</source>
        <translation>Kein Vektor für „%1“</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has nothing of that name among its %Ln item(s).</source>
        <translation>
            <numerusform>„%1“ hat unter seinem %Ln Eintrag nichts dieses Namens.</numerusform>
            <numerusform>„%1“ hat unter seinen %Ln Einträgen nichts dieses Namens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show an Example</source>
        <translation>Ein Beispiel zeigen</translation>
    </message>
    <message>
        <source>As trained: %1</source>
        <translation>Wie trainiert: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) searched</source>
        <translation>
            <numerusform>%Ln Wort durchsucht</numerusform>
            <numerusform>%Ln Wörter durchsucht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>P@1 %1 · P@5 %2 · P@10 %3 · pollution %4 · %Ln test item(s), %5</source>
        <translation>
            <numerusform>P@1 %1 · P@5 %2 · P@10 %3 · Kontamination %4 · %Ln Testeintrag, %5</numerusform>
            <numerusform>P@1 %1 · P@5 %2 · P@10 %3 · Kontamination %4 · %Ln Testeinträge, %5</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pollution %1 on %Ln item(s) without test pairs, %2</source>
        <translation>
            <numerusform>Kontamination %1 bei %Ln Eintrag ohne Testpaare, %2</numerusform>
            <numerusform>Kontamination %1 bei %Ln Einträgen ohne Testpaare, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Validation P@1 %1 · %2</source>
        <translation>Validierung P@1 %1 · %2</translation>
    </message>
    <message>
        <source>A mapping takes the words or pictures of one vector space to the words of another, learning from a table of pairs.</source>
        <translation>Eine Abbildung führt die Wörter oder Bilder eines Vektorraums zu den Wörtern eines anderen; sie lernt aus einer Tabelle von Paaren.</translation>
    </message>
    <message>
        <source>No vectors yet</source>
        <translation>Noch keine Vektoren</translation>
    </message>
    <message>
        <source>Add two files of vectors, or a folder of pictures and one of word vectors.</source>
        <translation>Fügen Sie zwei Vektordateien hinzu, oder einen Bilderordner und eine Datei mit Wortvektoren.</translation>
    </message>
    <message>
        <source>No mapping yet</source>
        <translation>Noch keine Abbildung</translation>
    </message>
    <message>
        <source>Make a Mapping…</source>
        <translation>Abbildung erstellen…</translation>
    </message>
    <message>
        <source>Export Mapped Vectors</source>
        <translation>Abgebildete Vektoren exportieren</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::MethodsPage</name>
    <message>
        <source>Compare All Methods</source>
        <translation>Alle Methoden vergleichen</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Lernkurven</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Which methods</source>
        <translation>Welche Methoden</translation>
    </message>
    <message>
        <source>Tried on validation pairs</source>
        <translation>An Validierungspaaren erprobt</translation>
    </message>
    <message>
        <source>All methods on the test pairs</source>
        <translation>Alle Methoden auf den Testpaaren</translation>
    </message>
    <message>
        <source>What the curves show</source>
        <translation>Was die Kurven zeigen</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>Kontamination</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Trains every method on this mapping’s pairs. It can take some minutes.</source>
        <translation>Trainiert jede Methode auf den Paaren dieser Abbildung. Das kann einige Minuten dauern.</translation>
    </message>
    <message>
        <source>All methods on held-out pairs</source>
        <translation>Alle Methoden auf zurückgehaltenen Paaren</translation>
    </message>
    <message>
        <source>Shares are in percent.</source>
        <translation>Anteile sind in Prozent.</translation>
    </message>
    <message>
        <source>Comparing methods</source>
        <translation>Methoden werden verglichen</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::NeighboursPage</name>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Nearest training pairs</source>
        <translation>Nächste Trainingspaare</translation>
    </message>
    <message>
        <source>The query’s picture</source>
        <translation>Das Bild der Anfrage</translation>
    </message>
    <message>
        <source>Which item of this name</source>
        <translation>Welcher Eintrag dieses Namens</translation>
    </message>
    <message>
        <source>The training label that is nearest to the mapped query and farthest from its gold answer.</source>
        <translation>Das Trainingslabel, das der abgebildeten Anfrage am nächsten und ihrer Goldantwort am fernsten ist.</translation>
    </message>
    <message>
        <source>The training items whose mean stands in for the gold answer when training with chimeras.</source>
        <translation>Die Trainingseinträge, deren Mittel beim Training mit Chimären für die Goldantwort steht.</translation>
    </message>
    <message>
        <source> of %L1</source>
        <translation> von %L1</translation>
    </message>
    <message>
        <source>Intruder: %1</source>
        <translation>Eindringling: %1</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>Chimäre</translation>
    </message>
    <message>
        <source>No right answer is known. Label one to make it gold.</source>
        <translation>Keine richtige Antwort ist bekannt. Labeln Sie eine, um sie zu Gold zu machen.</translation>
    </message>
    <message>
        <source>Gold: %1, at rank %L2.</source>
        <translation>Gold: %1, auf Rang %L2.</translation>
    </message>
    <message>
        <source>Gold: %1, left out of the search.</source>
        <translation>Gold: %1, aus der Suche genommen.</translation>
    </message>
    <message>
        <source>%1 The map was trained on this item.</source>
        <translation>%1 Die Abbildung wurde auf diesem Eintrag trainiert.</translation>
    </message>
    <message>
        <source>Answers for “%1”</source>
        <translation>Antworten für „%1“</translation>
    </message>
    <message>
        <source>An answer that you label right counts as gold.</source>
        <translation>Eine Antwort, die Sie als richtig labeln, zählt als Gold.</translation>
    </message>
    <message>
        <source>The map was trained on it.</source>
        <translation>Die Abbildung wurde darauf trainiert.</translation>
    </message>
    <message>
        <source>The map was trained on its chimera.</source>
        <translation>Die Abbildung wurde auf seiner Chimäre trainiert.</translation>
    </message>
    <message numerus="yes">
        <source>It is also near %Ln other query(s).</source>
        <translation>
            <numerusform>Es liegt auch nahe bei %Ln anderen Anfrage.</numerusform>
            <numerusform>Es liegt auch nahe bei %Ln anderen Anfragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A training pair near the query</source>
        <translation>Ein Trainingspaar nahe der Anfrage</translation>
    </message>
    <message>
        <source>Cosine %L1 with the query</source>
        <translation>Kosinus %L1 mit der Anfrage</translation>
    </message>
    <message>
        <source>Training pair</source>
        <translation>Trainingspaar</translation>
    </message>
    <message>
        <source>Intruder</source>
        <translation>Eindringling</translation>
    </message>
    <message>
        <source>Its cosine with the mapped query is %L1 above that with the gold answer.</source>
        <translation>Sein Kosinus mit der abgebildeten Anfrage liegt um %L1 über dem mit der Goldantwort.</translation>
    </message>
    <message>
        <source>The chimera of “%1”</source>
        <translation>Die Chimäre von „%1“</translation>
    </message>
    <message>
        <source>In training, the mean of these stood in for it.</source>
        <translation>Im Training stand das Mittel aus diesen dafür.</translation>
    </message>
    <message>
        <source>This map was trained without chimeras. With them, the mean of these would stand in for it.</source>
        <translation>Diese Abbildung wurde ohne Chimären trainiert. Mit ihnen stünde das Mittel aus diesen dafür.</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::NewMappingDialog</name>
    <message>
        <source>Training pairs</source>
        <translation>Trainingspaare</translation>
    </message>
    <message>
        <source>Items with the same label in both</source>
        <translation>Einträge mit demselben Label in beiden</translation>
    </message>
    <message>
        <source>Test pairs</source>
        <translation>Testpaare</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Keep a quarter of the pairs for testing</source>
        <translation>Ein Viertel der Paare zum Testen behalten</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>An npy file or a table of numbers</source>
        <translation>Eine npy-Datei oder eine Zahlentabelle</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>Trainingslabels</translation>
    </message>
    <message>
        <source>What your model was trained on, one to a line</source>
        <translation>Worauf Ihr Modell trainiert wurde, eines pro Zeile</translation>
    </message>
    <message>
        <source>Choose its settings on validation pairs</source>
        <translation>Einstellungen auf Validierungspaaren wählen</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>New Mapping</source>
        <translation>Neue Abbildung</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Add Vectors or Pictures…</source>
        <translation>Vektoren oder Bilder hinzufügen…</translation>
    </message>
    <message>
        <source>Build from a Corpus…</source>
        <translation>Aus einem Korpus erstellen…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>A table of two columns, or a list of labels that both spaces have.</source>
        <translation>Eine Tabelle mit zwei Spalten oder eine Liste von Labels, die beide Räume haben.</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Nach</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>Na&amp;me</translation>
    </message>
    <message>
        <source>Training &amp;pairs</source>
        <translation>&amp;Trainingspaare</translation>
    </message>
    <message>
        <source>T&amp;est pairs</source>
        <translation>T&amp;estpaare</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The best on validation pairs</source>
        <translation>Die beste auf Validierungspaaren</translation>
    </message>
    <message>
        <source>each the mean of </source>
        <translation>je das Mittel aus </translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>Meth&amp;ode</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>Mat&amp;rix</translation>
    </message>
    <message>
        <source>Training &amp;labels</source>
        <translation>Tra&amp;iningslabels</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>Ve&amp;ktoren</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>Strafterm λ</translation>
    </message>
    <message>
        <source>Mar&amp;gin</source>
        <translation>Mar&amp;ge</translation>
    </message>
    <message>
        <source>Negat&amp;ives</source>
        <translation>Negativbei&amp;spiele</translation>
    </message>
    <message>
        <source>&amp;Chimeras</source>
        <translation>&amp;Chimären</translation>
    </message>
    <message>
        <source>&amp;Retrieval</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>Default: cosine</source>
        <translation>Standard: Kosinus</translation>
    </message>
    <message>
        <source>Training a mapping</source>
        <translation>Eine Abbildung wird trainiert</translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln row(s) could not be used, such as: %2</source>
        <translation>
            <numerusform>%1 %Ln Zeile war nicht verwendbar, etwa: %2</numerusform>
            <numerusform>%1 %Ln Zeilen waren nicht verwendbar, etwa: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::mapping::PollutionPage</name>
    <message>
        <source>Pollution by k</source>
        <translation>Kontamination nach k</translation>
    </message>
    <message>
        <source>Pollution by size of the search space</source>
        <translation>Kontamination nach Größe des Suchraums</translation>
    </message>
    <message>
        <source>Polluting labels</source>
        <translation>Kontaminierende Labels</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>Betroffene</translation>
    </message>
    <message>
        <source>Space with three examples of each label</source>
        <translation>Raum mit drei Beispielen je Label</translation>
    </message>
    <message>
        <source>Measure the Cost</source>
        <translation>Kosten messen</translation>
    </message>
    <message>
        <source>Trains on two examples of each training label, and tests on a third with and without the correction.</source>
        <translation>Trainiert an zwei Beispielen jedes Trainingslabels und testet an einem dritten mit und ohne Korrektur.</translation>
    </message>
    <message>
        <source>A training label is the first answer for %1 of the queries, against %2 by chance.</source>
        <translation>Bei %1 der Anfragen ist ein Trainingslabel die erste Antwort, gegenüber %2 durch Zufall.</translation>
    </message>
    <message>
        <source>For %1 the gold answer is one.</source>
        <translation>Bei %1 ist die Goldantwort eines.</translation>
    </message>
    <message>
        <source>No training labels are known, so nothing can pollute. Name them when you make the mapping.</source>
        <translation>Es sind keine Trainingslabels bekannt; daher kann nichts kontaminieren. Nennen Sie sie beim Erstellen der Abbildung.</translation>
    </message>
    <message>
        <source>Answers looked at (k)</source>
        <translation>Betrachtete Antworten (k)</translation>
    </message>
    <message>
        <source>Words searched, at k = 1</source>
        <translation>Durchsuchte Wörter, bei k = 1</translation>
    </message>
    <message>
        <source>Polluted at k = %1</source>
        <translation>Kontaminiert bei k = %1</translation>
    </message>
    <message>
        <source>Each query with its nearest training label.</source>
        <translation>Jede Anfrage mit ihrem nächsten Trainingslabel.</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Erste Antwort</translation>
    </message>
    <message numerus="yes">
        <source>Polluted among %Ln word(s)</source>
        <translation>
            <numerusform>Kontaminiert unter %Ln Wort</numerusform>
            <numerusform>Kontaminiert unter %Ln Wörtern</numerusform>
        </translation>
    </message>
    <message>
        <source>Victims of “%1”</source>
        <translation>Betroffene von „%1“</translation>
    </message>
    <message>
        <source>After them, what it was trained on.</source>
        <translation>Danach das, worauf es trainiert wurde.</translation>
    </message>
    <message>
        <source>Training labels are hidden, so none can ever be the answer.</source>
        <translation>Trainingslabels sind verborgen; keines kann also je die Antwort sein.</translation>
    </message>
    <message>
        <source>Training labels are lowered by %L1, which costs accuracy on them.</source>
        <translation>Trainingslabels werden um %L1 abgewertet, was bei ihnen Genauigkeit kostet.</translation>
    </message>
    <message>
        <source>Testing on training labels</source>
        <translation>Test an Trainingslabels</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CellMatrix</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ConfusionPage</name>
    <message>
        <source>No example has been marked yet. Mark some right or wrong, or take the quiz.</source>
        <translation>Noch kein Beispiel ist markiert. Markieren Sie einige als richtig oder falsch oder machen Sie das Quiz.</translation>
    </message>
    <message>
        <source>No example passes these filters.</source>
        <translation>Kein Beispiel besteht diese Filter.</translation>
    </message>
    <message>
        <source>Right on %1 of %2 (95% interval: %3 to %4).</source>
        <translation>%2: zu %1 richtig (95-%-Intervall: %3 bis %4).</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Against what</source>
        <translation>Gemessen daran, was</translation>
    </message>
    <message>
        <source>did occur</source>
        <translation>dastand</translation>
    </message>
    <message>
        <source>could occur</source>
        <translation>stehen könnte</translation>
    </message>
    <message>
        <source>Examples in the cell “%1”</source>
        <translation>Beispiele in der Zelle „%1“</translation>
    </message>
    <message>
        <source>Could stand</source>
        <translation>Könnte stehen</translation>
    </message>
    <message>
        <source>Could not</source>
        <translation>Ginge nicht</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Im Text</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>Nicht im Text</translation>
    </message>
    <message>
        <source>Model: yes</source>
        <translation>Modell: ja</translation>
    </message>
    <message>
        <source>Model: no</source>
        <translation>Modell: nein</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verpasst</translation>
    </message>
    <message>
        <source>false alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>rightly none</source>
        <translation>zu Recht keiner</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextNotes</name>
    <message>
        <source>This trigger needs none.</source>
        <translation>Dieser Auslöser braucht keines.</translation>
    </message>
    <message>
        <source>None was found: the text begins here.</source>
        <translation>Keines gefunden: Der Text beginnt hier.</translation>
    </message>
    <message numerus="yes">
        <source>None was found in this sentence or the %n before it.</source>
        <translation>
            <numerusform>Keines gefunden, weder in diesem Satz noch in dem %n davor.</numerusform>
            <numerusform>Keines gefunden, weder in diesem Satz noch in den %n davor.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in the same sentence (%2)</source>
        <translation>%1, im selben Satz (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n sentence(s) back (%2)</source>
        <translation>
            <numerusform>%1, %n Satz zuvor (%2)</numerusform>
            <numerusform>%1, %n Sätze zuvor (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that a trigger belongs here, against %2 before your edit.</source>
        <translation>%1, dass hier ein Auslöser hingehört, gegenüber %2 vor Ihrer Änderung.</translation>
    </message>
    <message>
        <source>%1 that a trigger belongs here.</source>
        <translation>%1, dass hier ein Auslöser hingehört.</translation>
    </message>
    <message>
        <source>Its first choice: “%1”.</source>
        <translation>Seine erste Wahl: „%1“.</translation>
    </message>
    <message>
        <source>In running text: %1.</source>
        <translation>Im Fließtext: %1.</translation>
    </message>
    <message>
        <source>under %L1%</source>
        <translation>unter %L1 %</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Antecedent</source>
        <translation>Antezedens</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The model reads the darker text, with the triggers taken out. The first figure supposes that half of all places have a trigger; the one for running text allows for how rare they are.</source>
        <translation>Das Modell liest den dunkleren Text, ohne die Auslöser. Die erste Zahl nimmt an, dass die Hälfte aller Stellen einen Auslöser hat; die für Fließtext berücksichtigt, wie selten sie sind.</translation>
    </message>
    <message>
        <source>Not counted as a trigger: %1.</source>
        <translation>Nicht als Auslöser gezählt: %1.</translation>
    </message>
    <message>
        <source>Takes for granted</source>
        <translation>Setzt voraus</translation>
    </message>
    <message>
        <source>Would take for granted</source>
        <translation>Setzte voraus</translation>
    </message>
    <message>
        <source>This model has not learned “%1”. Train one under Models.</source>
        <translation>Dieses Modell hat „%1“ nicht gelernt. Trainieren Sie eines unter „Modelle“.</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextReader</name>
    <message>
        <source>Shade by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>occlusion</source>
        <translation>Okklusion</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Occlusion takes out one word at a time: orange words speak for a trigger, and purple ones against. A model without attention is shaded by occlusion.</source>
        <translation>Die Okklusion nimmt jeweils ein Wort heraus: Orange Wörter sprechen für einen Auslöser, violette dagegen. Ein Modell ohne Attention wird nach Okklusion gefärbt.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesart</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Reading of this use</source>
        <translation>Lesart dieser Verwendung</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>F2</source>
        <comment>Edit the context</comment>
        <translation>F2</translation>
    </message>
    <message>
        <source>Change the text and watch the prediction (F2). The corpus stays as it is.</source>
        <translation>Ändern Sie den Text und beobachten Sie die Vorhersage (F2). Das Korpus bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>not labelled</source>
        <translation>ohne Label</translation>
    </message>
    <message>
        <source>The governor has been deleted. Press Edit again to get the context back.</source>
        <translation>Das Regens wurde gelöscht. Drücken Sie erneut „Bearbeiten“, um den Kontext zurückzuholen.</translation>
    </message>
    <message>
        <source>Label the Reading</source>
        <translation>Lesart labeln</translation>
    </message>
    <message>
        <source>Antecedent</source>
        <translation>Antezedens</translation>
    </message>
    <message>
        <source>Mark it right if it says what the trigger takes for granted.</source>
        <translation>Markieren Sie es als richtig, wenn es sagt, was der Auslöser voraussetzt.</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextsPage</name>
    <message>
        <source>Governors</source>
        <translation>Regenten</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>other uses</source>
        <translation>andere Verwendungen</translation>
    </message>
    <message>
        <source>all uses</source>
        <translation>alle Verwendungen</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>text order</source>
        <translation>Textreihenfolge</translation>
    </message>
    <message>
        <source>word before</source>
        <translation>Wort davor</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>word after</source>
        <translation>Wort danach</translation>
    </message>
    <message>
        <source>document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>All triggers</source>
        <translation>Alle Auslöser</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>None was found. Try another word, or loosen a filter.</source>
        <translation>Nichts gefunden. Versuchen Sie ein anderes Wort oder lockern Sie einen Filter.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>uses in documents</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 in sentences with “%3”, in %2</source>
        <comment>uses in documents</comment>
        <translation>%1 in Sätzen mit „%3“, in %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln use(s)</source>
        <translation>
            <numerusform>%Ln Verwendung</numerusform>
            <numerusform>%Ln Verwendungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln Dokument</numerusform>
            <numerusform>%Ln Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>Study “%1”…</source>
        <translation>„%1“ untersuchen…</translation>
    </message>
    <message>
        <source>Another Trigger…</source>
        <translation>Anderer Auslöser…</translation>
    </message>
    <message>
        <source>any way</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>(any)</source>
        <translation>(beliebig)</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CouldStandPage</name>
    <message>
        <source>Places where a trigger could stand</source>
        <translation>Stellen, an denen ein Auslöser stehen könnte</translation>
    </message>
    <message>
        <source>The model puts a trigger nowhere that the writer did not, within these filters.</source>
        <translation>Innerhalb dieser Filter setzt das Modell nirgends einen Auslöser, wo der Text keinen hat.</translation>
    </message>
    <message>
        <source>The writer put no trigger, but the model would: %1, surest first.</source>
        <translation>Der Text hat keinen Auslöser, das Modell aber setzte einen: %1, die sichersten zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>You accept %L1 of the %Ln marked.</source>
        <translation>
            <numerusform>Sie akzeptieren %L1 von %Ln markierten.</numerusform>
            <numerusform>Sie akzeptieren %L1 der %Ln markierten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CuesPage</name>
    <message>
        <source>Cue phrases</source>
        <translation>Signalphrasen</translation>
    </message>
    <message>
        <source>Look in</source>
        <translation>Suchen in</translation>
    </message>
    <message>
        <source>the sentence</source>
        <translation>dem Satz</translation>
    </message>
    <message>
        <source>the whole context</source>
        <translation>dem ganzen Kontext</translation>
    </message>
    <message>
        <source>Your Cues…</source>
        <translation>Ihre Signale…</translation>
    </message>
    <message>
        <source>Log odds above 0 speak for a trigger. The last three columns are the model&apos;s accuracy on examples with the cue, on those without it, and on those with it once it is deleted. Enter opens a cue&apos;s errors.</source>
        <translation>Log-Odds über 0 sprechen für einen Auslöser. Die letzten drei Spalten sind die Genauigkeit des Modells bei Beispielen mit dem Signal, ohne es, und mit ihm, nachdem es gelöscht wurde. Die Eingabetaste öffnet die Fehler eines Signals.</translation>
    </message>
    <message numerus="yes">
        <source>Your cues and the %1 strongest phrases, on %Ln example(s).</source>
        <translation>
            <numerusform>Ihre Signale und die %1 stärksten Phrasen, an %Ln Beispiel.</numerusform>
            <numerusform>Ihre Signale und die %1 stärksten Phrasen, an %Ln Beispielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Log odds</source>
        <translation>Log-Odds</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Trigger, %</source>
        <translation>Auslöser, %</translation>
    </message>
    <message>
        <source>With, %</source>
        <translation>Mit, %</translation>
    </message>
    <message>
        <source>Without, %</source>
        <translation>Ohne, %</translation>
    </message>
    <message>
        <source>Deleted, %</source>
        <translation>Gelöscht, %</translation>
    </message>
    <message>
        <source>(governor repeated)</source>
        <translation>(Regens wiederholt)</translation>
    </message>
    <message>
        <source>%1 ★</source>
        <comment>a cue that the user has listed</comment>
        <translation>%1 ★</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ExampleBrowser</name>
    <message>
        <source>First, %</source>
        <translation>Erstes, %</translation>
    </message>
    <message>
        <source>Second, %</source>
        <translation>Zweites, %</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Model, %</source>
        <translation>Modell, %</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Example %L1 of %L2</source>
        <translation>Beispiel %L1 von %L2</translation>
    </message>
    <message>
        <source>Mark it right if a trigger could stand here, whatever the writer did.</source>
        <translation>Markieren Sie es als richtig, wenn hier ein Auslöser stehen könnte, unabhängig vom Original.</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::McNemarPage</name>
    <message>
        <source>McNemar&apos;s p is below %L1: the gap is not chance.</source>
        <translation>McNemars p liegt unter %L1: Der Abstand ist kein Zufall.</translation>
    </message>
    <message>
        <source>McNemar&apos;s p is %L1: the gap is unlikely to be chance.</source>
        <translation>McNemars p ist %L1: Der Abstand ist kaum Zufall.</translation>
    </message>
    <message>
        <source>McNemar&apos;s p is %L1: the gap may be chance.</source>
        <translation>McNemars p ist %L1: Der Abstand kann Zufall sein.</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>Zweites Modell</translation>
    </message>
    <message>
        <source>Agreement of the models</source>
        <translation>Übereinstimmung der Modelle</translation>
    </message>
    <message>
        <source>Examples in the cell “%1”</source>
        <translation>Beispiele in der Zelle „%1“</translation>
    </message>
    <message>
        <source>There is only one model</source>
        <translation>Es gibt nur ein Modell</translation>
    </message>
    <message>
        <source>Train a second one, or import the predictions of your own, to compare it with the built-in model.</source>
        <translation>Trainieren Sie ein zweites oder importieren Sie die Vorhersagen Ihres eigenen, um es mit dem eingebauten zu vergleichen.</translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation>Zu den Modellen</translation>
    </message>
    <message>
        <source>No example passes these filters and has an answer from both.</source>
        <translation>Kein Beispiel besteht diese Filter und hat eine Antwort von beiden.</translation>
    </message>
    <message>
        <source>The first is right on %L1% and the second on %L2%. %3</source>
        <translation>Das erste liegt zu %L1 % richtig, das zweite zu %L2 %. %3</translation>
    </message>
    <message>
        <source>First right</source>
        <translation>Erstes richtig</translation>
    </message>
    <message>
        <source>First wrong</source>
        <translation>Erstes falsch</translation>
    </message>
    <message>
        <source>Second right</source>
        <translation>Zweites richtig</translation>
    </message>
    <message>
        <source>Second wrong</source>
        <translation>Zweites falsch</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>only the first</source>
        <translation>nur das erste</translation>
    </message>
    <message>
        <source>only the second</source>
        <translation>nur das zweite</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keines</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::PastePage</name>
    <message>
        <source>Your text</source>
        <translation>Ihr Text</translation>
    </message>
    <message>
        <source>Places where a trigger would fit</source>
        <translation>Stellen, an die ein Auslöser passen würde</translation>
    </message>
    <message>
        <source>Type or paste any English text.</source>
        <translation>Tippen oder fügen Sie einen englischen Text ein.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Mark from</source>
        <translation>Markieren ab</translation>
    </message>
    <message>
        <source>In running text, %</source>
        <translation>Im Fließtext, %</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Regens</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>%1 (written)</source>
        <translation>%1 (geschrieben)</translation>
    </message>
    <message>
        <source>No word here could take a trigger.</source>
        <translation>Kein Wort hier könnte einen Auslöser nehmen.</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::PresuppositionView</name>
    <message>
        <source>Ways of studying triggers</source>
        <translation>Wege, Auslöser zu untersuchen</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Could stand</source>
        <translation>Könnte stehen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>Text erproben</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ProseView</name>
    <message>
        <source>%L1% of the attention</source>
        <translation>%L1 % der Attention</translation>
    </message>
    <message>
        <source>Without this word, the probability falls by %L1 points.</source>
        <translation>Ohne dieses Wort sinkt die Wahrscheinlichkeit um %L1 Punkte.</translation>
    </message>
    <message>
        <source>Without this word, the probability rises by %L1 points.</source>
        <translation>Ohne dieses Wort steigt die Wahrscheinlichkeit um %L1 Punkte.</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::QuizPage</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>You against the model</source>
        <translation>Sie gegen das Modell</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Ihre Antworten</translation>
    </message>
    <message>
        <source>No question is left within these filters.</source>
        <translation>Innerhalb dieser Filter ist keine Frage übrig.</translation>
    </message>
    <message>
        <source>Whatever the writer did, could one stand with “%1”?</source>
        <translation>Unabhängig vom Original: Könnte einer bei „%1“ stehen?</translation>
    </message>
    <message>
        <source>Did the writer put one of these with “%1”: %2?</source>
        <translation>Stand im Original eines davon bei „%1“: %2?</translation>
    </message>
    <message>
        <source>Whatever the writer did, could “%2” stand with “%1”?</source>
        <translation>Unabhängig vom Original: Könnte „%2“ bei „%1“ stehen?</translation>
    </message>
    <message>
        <source>Did the writer put “%2” with “%1”?</source>
        <translation>Stand im Original „%2“ bei „%1“?</translation>
    </message>
    <message>
        <source>Answer a Question</source>
        <translation>Frage beantworten</translation>
    </message>
    <message>
        <source>You right</source>
        <translation>Sie richtig</translation>
    </message>
    <message>
        <source>You wrong</source>
        <translation>Sie falsch</translation>
    </message>
    <message>
        <source>Model right</source>
        <translation>Modell richtig</translation>
    </message>
    <message>
        <source>Model wrong</source>
        <translation>Modell falsch</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>only you</source>
        <translation>nur Sie</translation>
    </message>
    <message>
        <source>only the model</source>
        <translation>nur das Modell</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>You see what the model sees. In half of these passages a trigger has been taken out.</source>
        <translation>Sie sehen, was das Modell sieht. Aus der Hälfte dieser Passagen wurde ein Auslöser entfernt.</translation>
    </message>
    <message>
        <source>Answer with Y and N. Your answers are kept as labels, so you can stop and go on later.</source>
        <translation>Antworten Sie mit Y (ja) und N (nein). Ihre Antworten bleiben als Labels erhalten; Sie können also aufhören und später weitermachen.</translation>
    </message>
    <message>
        <source>In the last passage the writer put “%1”. The model said %2.</source>
        <translation>In der letzten Passage stand „%1“. Das Modell sagte %2.</translation>
    </message>
    <message>
        <source>In the last passage the writer put no trigger. The model said %1.</source>
        <translation>In der letzten Passage stand kein Auslöser. Das Modell sagte %1.</translation>
    </message>
    <message numerus="yes">
        <source>Did occur: you are right on %1 and the model on %2 of %Ln passage(s). %3</source>
        <translation>
            <numerusform>Stand da: Sie liegen bei %1 richtig, das Modell bei %2 von %Ln Passage. %3</numerusform>
            <numerusform>Stand da: Sie liegen bei %1 richtig, das Modell bei %2 von %Ln Passagen. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Could occur: you accept a trigger in %L1 of the %L2 where none was written, and in %L3 of the %L4 where one was. The model agrees with you on %5.</source>
        <translation>Könnte stehen: Sie akzeptieren einen Auslöser in %L1 der %L2 ohne und in %L3 der %L4 mit geschriebenem Auslöser. Das Modell stimmt Ihnen zu %5 zu.</translation>
    </message>
    <message numerus="yes">
        <source>Others guessed as you did in %1 of %Ln case(s).</source>
        <translation>
            <numerusform>Andere rieten wie Sie in %1 von %Ln Fall.</numerusform>
            <numerusform>Andere rieten wie Sie in %1 von %Ln Fällen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::StudyPage</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Regens</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>%L1% or more</source>
        <translation>%L1 % oder mehr</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>These examples have no “%1”. Make a dataset with it under Models.</source>
        <translation>Diese Beispiele haben kein „%1“. Erstellen Sie unter „Modelle“ einen Datensatz damit.</translation>
    </message>
    <message>
        <source>In sentences with “%1”. %2</source>
        <translation>In Sätzen mit „%1“. %2</translation>
    </message>
    <message>
        <source>There are no examples to study</source>
        <translation>Es gibt keine Beispiele zum Untersuchen</translation>
    </message>
    <message>
        <source>An example needs a trigger, and the same governor in a sentence without one. Add more text.</source>
        <translation>Ein Beispiel braucht einen Auslöser und dasselbe Regens in einem Satz ohne. Fügen Sie mehr Text hinzu.</translation>
    </message>
    <message>
        <source>(any listed)</source>
        <translation>(irgendein gelistetes)</translation>
    </message>
    <message>
        <source>(none listed)</source>
        <translation>(kein gelistetes)</translation>
    </message>
    <message>
        <source>whichever</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird bearbeitet…</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerChips</name>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerModelsPage</name>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Accuracy by trigger</source>
        <translation>Genauigkeit nach Auslöser</translation>
    </message>
    <message>
        <source>Training curve</source>
        <translation>Trainingskurve</translation>
    </message>
    <message>
        <source>Training “%1”</source>
        <translation>„%1“ wird trainiert</translation>
    </message>
    <message>
        <source>Make a Dataset…</source>
        <translation>Datensatz erstellen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Import Predictions…</source>
        <translation>Vorhersagen importieren…</translation>
    </message>
    <message>
        <source>Train a Model…</source>
        <translation>Modell trainieren…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird bearbeitet…</translation>
    </message>
    <message>
        <source>Accuracy in percent on a sample of %1; chance is 50. To train a model or bring your own, make a dataset.</source>
        <translation>Genauigkeit in Prozent an einer Stichprobe (%1); der Zufall liegt bei 50. Um ein Modell zu trainieren oder Ihr eigenes mitzubringen, erstellen Sie einen Datensatz.</translation>
    </message>
    <message>
        <source>Accuracy in percent on the test split, %1; chance is 50. The dataset has %L2 in all.</source>
        <translation>Genauigkeit in Prozent auf den Testdaten (%1); der Zufall liegt bei 50. Der Datensatz hat insgesamt %L2.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>comes with Semascope</source>
        <translation>mit Semascope geliefert</translation>
    </message>
    <message>
        <source>imported predictions</source>
        <translation>importierte Vorhersagen</translation>
    </message>
    <message>
        <source>%1, no tags</source>
        <translation>%1, ohne Tags</translation>
    </message>
    <message>
        <source>%1 (stopped)</source>
        <translation>%1 (angehalten)</translation>
    </message>
    <message>
        <source>Mistakes of “%1”</source>
        <translation>Fehler von „%1“</translation>
    </message>
    <message>
        <source>How “%1” was trained</source>
        <translation>Wie „%1“ trainiert wurde</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>%L1% right; loss %L2, and %L3 in training</source>
        <translation>%L1 % richtig; Verlust %L2, im Training %L3</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Development accuracy, %</source>
        <translation>Entwicklungsgenauigkeit, %</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerPage</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The test split of a dataset, or a sample of up to %L1 examples drawn on the spot.</source>
        <translation>Die Testdaten eines Datensatzes oder eine sofort gezogene Stichprobe von bis zu %L1 Beispielen.</translation>
    </message>
    <message>
        <source>a sample</source>
        <translation>eine Stichprobe</translation>
    </message>
    <message>
        <source>There is no text to look in yet</source>
        <translation>Es gibt noch keinen Text zum Durchsuchen</translation>
    </message>
    <message>
        <source>Add a corpus, and each “too”, “again”, “also”, “still” and “yet” appears here in its context. “Try a text”, above, needs none.</source>
        <translation>Fügen Sie ein Korpus hinzu, und jedes „too“, „again“, „also“, „still“ und „yet“ erscheint hier in seinem Kontext. „Text erproben“ oben braucht keines.</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>eingebaut</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::AdjectivePage</name>
    <message>
        <source>Adjectives</source>
        <translation>Adjektive</translation>
    </message>
    <message>
        <source>adjectives, with commas</source>
        <translation>Adjektive, mit Kommas</translation>
    </message>
    <message>
        <source>Adjectives in order</source>
        <translation>Adjektive der Reihe nach</translation>
    </message>
    <message>
        <source>Votes of the shared heads</source>
        <translation>Stimmen der gemeinsamen Köpfe</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>&amp;Ordnen</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>Heads: second greater</source>
        <translation>Köpfe: zweites größer</translation>
    </message>
    <message>
        <source>first greater</source>
        <translation>erstes größer</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>Shared heads</source>
        <translation>Gemeinsame Köpfe</translation>
    </message>
    <message>
        <source>No two of them modify the same noun; a wider “Count for” finds more.</source>
        <translation>Keine zwei davon modifizieren dasselbe Substantiv; ein weiteres „Zählen für“ findet mehr.</translation>
    </message>
    <message>
        <source>From least to greatest by the vote of the nouns that they share, since overall medians mislead.</source>
        <translation>Vom kleinsten zum größten nach dem Votum der gemeinsamen Substantive, da Gesamtmediane in die Irre führen.</translation>
    </message>
    <message>
        <source>Nothing was found for: %1.</source>
        <translation>Nichts gefunden für: %1.</translation>
    </message>
    <message>
        <source>%1 and %2, on shared heads</source>
        <translation>%1 und %2, bei gemeinsamen Köpfen</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::ClockFace</name>
    <message>
        <source>Clock face</source>
        <translation>Zifferblatt</translation>
    </message>
    <message>
        <source>%1:00</source>
        <translation>%1:00</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2: %Ln observation(s)</source>
        <translation>
            <numerusform>%1, %2: %Ln Beobachtung</numerusform>
            <numerusform>%1, %2: %Ln Beobachtungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::DistributionPage</name>
    <message>
        <source>Type words that occur in its sentences, such as “summer, winter”, to split it by them.</source>
        <translation>Geben Sie Wörter ein, die in seinen Sätzen vorkommen, etwa „summer, winter“, um danach aufzuteilen.</translation>
    </message>
    <message numerus="yes">
        <source>The picture has no room for the last %n distribution(s).</source>
        <translation>
            <numerusform>Für die letzte (%n) Verteilung ist im Bild kein Platz.</numerusform>
            <numerusform>Für die letzten %n Verteilungen ist im Bild kein Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 is shown. The filters offer other currencies.</source>
        <translation>Nur %1 wird gezeigt. Die Filter bieten andere Währungen.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>other words, with commas</source>
        <translation>andere Wörter, mit Kommas</translation>
    </message>
    <message>
        <source>Co-occurring words</source>
        <translation>Begleitwörter</translation>
    </message>
    <message>
        <source>summer, winter</source>
        <translation>summer, winter</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logarithmisch</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>Median %1</source>
        <translation>Median %1</translation>
    </message>
    <message>
        <source>%1 (95% interval %2)</source>
        <translation>%1 (95-%-Intervall %2)</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1; %2.</translation>
    </message>
    <message>
        <source>Middle half %1; 5th to 95th percentile %2.</source>
        <translation>Mittlere Hälfte %1; 5. bis 95. Perzentil %2.</translation>
    </message>
    <message>
        <source>All are amounts of it, as in “5 kg of …”.</source>
        <translation>Alle sind Mengen davon, wie in „5 kg of …“.</translation>
    </message>
    <message>
        <source>No %1 of “%2” passes the label filter.</source>
        <translation>Kein Wert für %1 von „%2“ besteht den Labelfilter.</translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.
Try another dimension, or a wider “Count for”.</source>
        <translation>Für „%2“ wurde zu „%1“ nichts gefunden.
Versuchen Sie eine andere Dimension oder ein weiteres „Zählen für“.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Peak at %1</source>
        <translation>Gipfel bei %1</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out by the filters (young, parts, amounts, compounds)</source>
        <translation>
            <numerusform>%Ln von den Filtern ausgelassen (Junge, Teile, Mengen, Komposita)</numerusform>
            <numerusform>%Ln von den Filtern ausgelassen (Junge, Teile, Mengen, Komposita)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out as marked wrong</source>
        <translation>
            <numerusform>%Ln als falsch markiert und ausgelassen</numerusform>
            <numerusform>%Ln als falsch markiert und ausgelassen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::EstimatePage</name>
    <message>
        <source>Estimated distribution</source>
        <translation>Geschätzte Verteilung</translation>
    </message>
    <message>
        <source>Words that it rests on</source>
        <translation>Wörter, auf denen sie beruht</translation>
    </message>
    <message>
        <source>No measured word is known to be like “%1”. Estimates rest on a taxonomy, on word vectors, or on the words that the texts list it with.</source>
        <translation>Kein gemessenes Wort ist als ähnlich zu „%1“ bekannt. Schätzungen beruhen auf einer Taxonomie, auf Wortvektoren oder auf den Wörtern, mit denen die Texte es aufzählen.</translation>
    </message>
    <message>
        <source>Estimated, not measured: about %1</source>
        <translation>Geschätzt, nicht gemessen: etwa %1</translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.</source>
        <translation>Für „%2“ wurde zu „%1“ nichts gefunden.</translation>
    </message>
    <message>
        <source>Its own measurements, whose median is %1, are left aside here.</source>
        <translation>Seine eigenen Messwerte, mit dem Median %1, bleiben hier außen vor.</translation>
    </message>
    <message numerus="yes">
        <source>The estimate rests on %Ln word(s) like it, above all %1; the middle half of it is %2.</source>
        <translation>
            <numerusform>Die Schätzung beruht auf %Ln ähnlichen Wort, %1; ihre mittlere Hälfte ist %2.</numerusform>
            <numerusform>Die Schätzung beruht auf %Ln ähnlichen Wörtern, vor allem %1; ihre mittlere Hälfte ist %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are not much like it, so this says little.</source>
        <translation>Sie sind ihm nicht sehr ähnlich; dies sagt daher wenig.</translation>
    </message>
    <message>
        <source>Rests on</source>
        <translation>Beruht auf</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Anteil (%)</translation>
    </message>
    <message>
        <source>Suggests</source>
        <translation>Legt nahe</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Why it counts</source>
        <translation>Warum es zählt</translation>
    </message>
    <message>
        <source>words that it rests on</source>
        <translation>Wörter, auf denen sie beruht</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Share of the estimate (%)</source>
        <translation>Anteil an der Schätzung (%)</translation>
    </message>
    <message>
        <source>estimated median %1</source>
        <translation>geschätzter Median %1</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::ObservationFilterPanel</name>
    <message>
        <source>Also called</source>
        <translation>Auch genannt</translation>
    </message>
    <message>
        <source>other names, with commas</source>
        <translation>andere Namen, mit Kommas</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>sein eigenes</translation>
    </message>
    <message>
        <source>any, amounts too</source>
        <translation>beliebig, auch Mengen</translation>
    </message>
    <message>
        <source>the whole</source>
        <translation>das Ganze</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>the commonest</source>
        <translation>die häufigste</translation>
    </message>
    <message>
        <source>the texts</source>
        <translation>die Texte</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantitiesView</name>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Similar</source>
        <translation>Ähnliche</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>Adjektive</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Alle Wörter</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>Wahre Werte</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluation</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Count for</source>
        <translation>Zählen für</translation>
    </message>
    <message>
        <source>Which words a measurement counts for</source>
        <translation>Für welche Wörter ein Messwert zählt</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>metrisch</translation>
    </message>
    <message>
        <source>imperial</source>
        <translation>imperial</translation>
    </message>
    <message>
        <source>How large is a lion?</source>
        <translation>Wie groß ist ein Löwe?</translation>
    </message>
    <message>
        <source>Add texts to see what they say of sizes, weights, speeds and prices, or add a table of Distributions over Quantities.</source>
        <translation>Fügen Sie Texte hinzu, um zu sehen, was sie über Größen, Gewichte, Geschwindigkeiten und Preise sagen, oder eine Tabelle von Distributions over Quantities.</translation>
    </message>
    <message>
        <source>No measurements here</source>
        <translation>Hier gibt es keine Messwerte</translation>
    </message>
    <message>
        <source>These texts hold no number with a unit that could be tied to a word. Add others.</source>
        <translation>Diese Texte enthalten keine Zahl mit Einheit, die sich einem Wort zuordnen ließe. Fügen Sie andere hinzu.</translation>
    </message>
    <message>
        <source>No measurements yet</source>
        <translation>Noch keine Messwerte</translation>
    </message>
    <message>
        <source>They will appear here as the texts are analysed.</source>
        <translation>Sie erscheinen hier, während die Texte analysiert werden.</translation>
    </message>
    <message>
        <source>The texts have not been analysed.</source>
        <translation>Die Texte wurden nicht analysiert.</translation>
    </message>
    <message>
        <source>Analyse Them</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Fi&amp;lters (%1)</source>
        <translation>&amp;Filter (%1)</translation>
    </message>
    <message>
        <source>Fi&amp;lters</source>
        <translation>F&amp;ilter</translation>
    </message>
    <message>
        <source>Word windows and co-occurring words need the full text, so results that were shared without it are left out.</source>
        <translation>Wortfenster und Begleitwörter brauchen den vollen Text; ohne ihn geteilte Ergebnisse bleiben daher außen vor.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 (0)</source>
        <translation>%1 (0)</translation>
    </message>
    <message>
        <source>Change the Names of “%1”</source>
        <translation>Namen von „%1“ ändern</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantityEvaluationPage</name>
    <message>
        <source>Re&amp;pair…</source>
        <translation>&amp;Reparieren…</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>&amp;Open Test…</source>
        <translation>&amp;Test öffnen…</translation>
    </message>
    <message>
        <source>Split the training and test pairs anew, so that they share no object</source>
        <translation>Trainings- und Testpaare neu aufteilen, sodass sie kein Objekt teilen</translation>
    </message>
    <message>
        <source>Items to list</source>
        <translation>Aufzulistende Einträge</translation>
    </message>
    <message>
        <source>list the errors</source>
        <translation>die Fehler auflisten</translation>
    </message>
    <message>
        <source>list every item</source>
        <translation>alle Einträge auflisten</translation>
    </message>
    <message>
        <source>Open a Test Set</source>
        <translation>Testdaten öffnen</translation>
    </message>
    <message>
        <source>Open the Training Pairs</source>
        <translation>Trainingspaare öffnen</translation>
    </message>
    <message>
        <source>The comparisons listed</source>
        <translation>Die aufgelisteten Vergleiche</translation>
    </message>
    <message>
        <source>Stop &amp;Auditing</source>
        <translation>&amp;Prüfung beenden</translation>
    </message>
    <message>
        <source>&amp;Audit Leakage…</source>
        <translation>Auf &amp;Lecks prüfen…</translation>
    </message>
    <message>
        <source>Open a test set: pairs of nouns with the bigger first, a VerbPhysics file, scales of adjectives, a table of true values, or sentences labelled in the form of CQE.</source>
        <translation>Öffnen Sie Testdaten: Substantivpaare mit dem größeren zuerst, eine VerbPhysics-Datei, Adjektivskalen, eine Tabelle wahrer Werte oder Sätze, gelabelt in der Form von CQE.</translation>
    </message>
    <message>
        <source>%1, on %2. %3</source>
        <translation>%1, an %2. %3</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Expected %1; found %2</source>
        <translation>Erwartet %1; gefunden %2</translation>
    </message>
    <message>
        <source>Choose an Empty Folder for the Repaired Split</source>
        <translation>Leeren Ordner für die reparierte Aufteilung wählen</translation>
    </message>
    <message>
        <source>Repairing the split</source>
        <translation>Die Aufteilung wird repariert</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantityPage</name>
    <message>
        <source>Measurements of “%1”: %2</source>
        <translation>Messwerte für „%1“: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) skipped, such as: %1</source>
        <translation>
            <numerusform>%Ln Zeile übersprungen, etwa: %1</numerusform>
            <numerusform>%Ln Zeilen übersprungen, etwa: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::TruthPage</name>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>from its name</source>
        <translation>aus ihrem Namen</translation>
    </message>
    <message>
        <source>Text against truth</source>
        <translation>Text gegen Wahrheit</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>Wahre Werte</translation>
    </message>
    <message>
        <source>&amp;Open Table…</source>
        <translation>&amp;Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Un&amp;it</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>Rows to list</source>
        <translation>Aufzulistende Zeilen</translation>
    </message>
    <message>
        <source>matched rows</source>
        <translation>zugeordnete Zeilen</translation>
    </message>
    <message>
        <source>unmatched rows</source>
        <translation>nicht zugeordnete Zeilen</translation>
    </message>
    <message>
        <source>coverage by size</source>
        <translation>Abdeckung nach Größe</translation>
    </message>
    <message>
        <source>Open a Table of True Values</source>
        <translation>Tabelle wahrer Werte öffnen</translation>
    </message>
    <message>
        <source>Do the texts tell the truth? Open a table with a column of names and a column of true values, headed for instance “name” and “mass (kg)”.</source>
        <translation>Sagen die Texte die Wahrheit? Öffnen Sie eine Tabelle mit einer Spalte von Namen und einer von wahren Werten, überschrieben etwa mit „name“ und „mass (kg)“.</translation>
    </message>
    <message>
        <source>True %1</source>
        <translation>Wahrer Wert: %1</translation>
    </message>
    <message>
        <source>Median in the text</source>
        <translation>Median im Text</translation>
    </message>
    <message>
        <source>%1: %2 in the text, truly %3</source>
        <translation>%1: %2 im Text, in Wahrheit %3</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Coverage (%)</source>
        <translation>Abdeckung (%)</translation>
    </message>
    <message>
        <source>Within a factor of 2</source>
        <translation>Innerhalb Faktor 2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>Text ÷ truth</source>
        <translation>Text ÷ Wahrheit</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Wahrheit</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::WordListPage</name>
    <message>
        <source>Medians</source>
        <translation>Mediane</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Observations that a word needs</source>
        <translation>Beobachtungen, die ein Wort braucht</translation>
    </message>
    <message>
        <source>At le&amp;ast</source>
        <translation>&amp;Mindestens</translation>
    </message>
    <message>
        <source>E&amp;xport as DoQ</source>
        <translation>Als DoQ &amp;exportieren</translation>
    </message>
    <message>
        <source>Every dimension, in the form of the released Distributions over Quantities</source>
        <translation>Jede Dimension, in der Form der veröffentlichten Distributions over Quantities</translation>
    </message>
    <message>
        <source>With &amp;Histograms…</source>
        <translation>M&amp;it Histogrammen…</translation>
    </message>
    <message>
        <source>&amp;Summary Only…</source>
        <translation>&amp;Nur Zusammenfassung…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) with a %1.</source>
        <translation>
            <numerusform>%Ln Wort mit %1.</numerusform>
            <numerusform>%Ln Wörter mit %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.</source>
        <translation>Für „%2“ wurde zu „%1“ nichts gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>What else measures about %1? %Ln noun(s).</source>
        <translation>
            <numerusform>Was misst sonst etwa %1? %Ln Substantiv.</numerusform>
            <numerusform>Was misst sonst etwa %1? %Ln Substantive.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln phrase(s) that end in it, from least to greatest.</source>
        <translation>
            <numerusform>„%1“ und %Ln Phrase, die darauf endet, vom kleinsten zum größten.</numerusform>
            <numerusform>„%1“ und %Ln Phrasen, die darauf enden, vom kleinsten zum größten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n best attested are drawn.</source>
        <translation>
            <numerusform>Das am besten belegte (%n) ist gezeichnet.</numerusform>
            <numerusform>Die %n am besten belegten sind gezeichnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of a table, at most the %Ln best attested are read.</source>
        <translation>
            <numerusform>Von einer Tabelle wird höchstens das (%Ln) am besten belegte gelesen.</numerusform>
            <numerusform>Von einer Tabelle werden höchstens die %Ln am besten belegten gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as DoQ</source>
        <translation>Als DoQ exportieren</translation>
    </message>
    <message>
        <source>quantities</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>DoQ table (*.tsv)</source>
        <translation>DoQ-Tabelle (*.tsv)</translation>
    </message>
    <message>
        <source>Exporting distributions</source>
        <translation>Verteilungen werden exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile gespeichert.</numerusform>
            <numerusform>%Ln Zeilen gespeichert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::review::BookmarksTab</name>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Open the workspace on these</source>
        <translation>D&amp;en Arbeitsbereich bei diesen öffnen</translation>
    </message>
    <message>
        <source>Change Where the Workspace Opens</source>
        <translation>Ändern, wo der Arbeitsbereich öffnet</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>Noch keine Lesezeichen</translation>
    </message>
    <message>
        <source>Review &gt; Bookmark This Place keeps whatever is on screen, with all its settings.</source>
        <translation>„Durchsicht &gt; Lesezeichen für diesen Ort“ hält fest, was gerade zu sehen ist, mit allen Einstellungen.</translation>
    </message>
    <message>
        <source>Move a Bookmark</source>
        <translation>Lesezeichen verschieben</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
</context>
<context>
    <name>semascope::review::ItemStage</name>
    <message>
        <source>Item under review</source>
        <translation>Eintrag in Durchsicht</translation>
    </message>
</context>
<context>
    <name>semascope::review::ListTab</name>
    <message>
        <source>&amp;Go There</source>
        <translation>Dorthin &amp;gehen</translation>
    </message>
    <message>
        <source>Ed&amp;it…</source>
        <translation>B&amp;earbeiten…</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Nach oben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Na&amp;ch unten</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>En&amp;tfernen</translation>
    </message>
</context>
<context>
    <name>semascope::review::ReportTab</name>
    <message>
        <source>Contents of the report</source>
        <translation>Inhalt des Berichts</translation>
    </message>
    <message>
        <source>&amp;Write the Report…</source>
        <translation>Bericht &amp;schreiben…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The report is empty</source>
        <translation>Der Bericht ist leer</translation>
    </message>
    <message>
        <source>In any view, Review &gt; Add to the Report takes its figure, its table or the selected examples. The report is one HTML or PDF file, with the sources, settings and seeds needed to repeat it.</source>
        <translation>In jeder Ansicht übernimmt „Durchsicht &gt; Zum Bericht hinzufügen“ ihre Grafik, ihre Tabelle oder die ausgewählten Beispiele. Der Bericht ist eine HTML- oder PDF-Datei mit den Quellen, Einstellungen und Startwerten, die man zum Wiederholen braucht.</translation>
    </message>
    <message>
        <source>Added on %1</source>
        <translation>Hinzugefügt am %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Reorder the Report</source>
        <translation>Bericht umordnen</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
</context>
<context>
    <name>semascope::review::ResultsPane</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Estimates with their intervals</source>
        <translation>Schätzungen mit ihren Intervallen</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>%1, the wrong ones first</source>
        <translation>%1, die falschen zuerst</translation>
    </message>
    <message>
        <source>Judged items, the wrong ones first</source>
        <translation>Beurteilte Einträge, die falschen zuerst</translation>
    </message>
</context>
<context>
    <name>semascope::review::ReviewView</name>
    <message>
        <source>What to review</source>
        <translation>Was durchgesehen wird</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
</context>
<context>
    <name>semascope::review::SampleDialog</name>
    <message>
        <source>Draw a Sample</source>
        <translation>Stichprobe ziehen</translation>
    </message>
    <message>
        <source>Label a random part to learn how good the whole is. The same seed draws the same items again.</source>
        <translation>Labeln Sie einen zufälligen Teil, um zu erfahren, wie gut das Ganze ist. Derselbe Startwert zieht wieder dieselben Einträge.</translation>
    </message>
    <message>
        <source>Draw from</source>
        <translation>Ziehen aus</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>Schichten nach</translation>
    </message>
    <message>
        <source>From each group</source>
        <translation>Aus jeder Gruppe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Hide scores, sources and other people&apos;s labels</source>
        <translation>Werte, Quellen und die Labels anderer verbergen</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>in proportion to its size</source>
        <translation>anteilig zu ihrer Größe</translation>
    </message>
    <message>
        <source>equally many</source>
        <translation>gleich viele</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>There are no items on screen</source>
        <translation>Es sind keine Einträge zu sehen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>nothing: a simple random sample</source>
        <translation>nichts: einfache Zufallsstichprobe</translation>
    </message>
    <message>
        <source>There are no items to draw a sample from.</source>
        <translation>Es gibt keine Einträge, aus denen sich eine Stichprobe ziehen ließe.</translation>
    </message>
    <message>
        <source>Drawing a sample</source>
        <translation>Eine Stichprobe wird gezogen</translation>
    </message>
</context>
<context>
    <name>semascope::review::SampleTab</name>
    <message>
        <source>&amp;Blind</source>
        <translation>B&amp;lind</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Hide scores, sources, other people&apos;s labels, and the results until the end</source>
        <translation>Werte, Quellen, die Labels anderer und die Ergebnisse bis zum Ende verbergen</translation>
    </message>
    <message>
        <source>This Sample</source>
        <translation>Diese Stichprobe</translation>
    </message>
    <message>
        <source>&amp;Add to the Report</source>
        <translation>&amp;Zum Bericht hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Hand Out…</source>
        <translation>&amp;Verteilen…</translation>
    </message>
    <message>
        <source>&amp;Go to Where It Was Drawn</source>
        <translation>Zum &amp;Ort der Ziehung</translation>
    </message>
    <message>
        <source>&amp;Remove, Keeping Its Labels</source>
        <translation>&amp;Entfernen, Labels behalten</translation>
    </message>
    <message>
        <source>Previous Item</source>
        <translation>Voriger</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Next Unlabelled</source>
        <translation>Nächster ohne Label</translation>
    </message>
    <message>
        <source>How often is it right?</source>
        <translation>Wie oft stimmt es?</translation>
    </message>
    <message>
        <source>Go to any measurements, edges, neighbours or lines, and choose Review &gt; Draw a Sample. Label the sample here, one key for each item, and read off the precision with its interval.</source>
        <translation>Gehen Sie zu beliebigen Messwerten, Kanten, Nachbarn oder Zeilen und wählen Sie „Durchsicht &gt; Stichprobe ziehen“. Labeln Sie die Stichprobe hier, eine Taste pro Eintrag, und lesen Sie die Präzision mit ihrem Intervall ab.</translation>
    </message>
    <message>
        <source>There is no sample called “%1”, so this shows “%2”.</source>
        <translation>Es gibt keine Stichprobe „%1“; daher wird „%2“ gezeigt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No item passes the label filter</source>
        <translation>Kein Eintrag besteht den Labelfilter</translation>
    </message>
    <message>
        <source>Item %L1 of %L2</source>
        <translation>Eintrag %L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln labelled</source>
        <translation>
            <numerusform>%1 · %Ln gelabelt</numerusform>
            <numerusform>%1 · %Ln gelabelt</numerusform>
        </translation>
    </message>
    <message>
        <source>The results appear when you have labelled every item.</source>
        <translation>Die Ergebnisse erscheinen, wenn Sie jeden Eintrag gelabelt haben.</translation>
    </message>
    <message>
        <source>Item %L1</source>
        <translation>Eintrag %L1</translation>
    </message>
    <message>
        <source>R marks it right and W wrong; N writes a note.</source>
        <translation>R markiert ihn als richtig, W als falsch; N schreibt eine Notiz.</translation>
    </message>
    <message>
        <source>Review Blind</source>
        <translation>Blind durchsehen</translation>
    </message>
    <message>
        <source>Stop Reviewing Blind</source>
        <translation>Blinde Durchsicht beenden</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
</context>
<context>
    <name>semascope::review::SchemeDialog</name>
    <message>
        <source>Label Schemes</source>
        <translation>Labelschemata</translation>
    </message>
    <message>
        <source>Schemes</source>
        <translation>Schemata</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>A scheme is a question that any item can be asked. Labels are kept when their scheme is removed.</source>
        <translation>Ein Schema ist eine Frage, die sich zu jedem Eintrag stellen lässt. Labels bleiben erhalten, wenn ihr Schema entfernt wird.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>An item takes</source>
        <translation>Ein Eintrag erhält</translation>
    </message>
    <message>
        <source>one category</source>
        <translation>eine Kategorie</translation>
    </message>
    <message>
        <source>any of the categories</source>
        <translation>beliebige der Kategorien</translation>
    </message>
    <message>
        <source>a number on a scale</source>
        <translation>eine Zahl auf einer Skala</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Also marks it</source>
        <translation>Markiert ihn auch als</translation>
    </message>
    <message>
        <source>Type in the last row to add a category; empty a name to drop one.</source>
        <translation>Tippen Sie in die letzte Zeile, um eine Kategorie hinzuzufügen; leeren Sie einen Namen, um eine zu entfernen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>On a scale within 0 to 9, each digit is a key.</source>
        <translation>Auf einer Skala innerhalb von 0 bis 9 ist jede Ziffer eine Taste.</translation>
    </message>
    <message>
        <source>N&amp;ame</source>
        <translation>Na&amp;me</translation>
    </message>
    <message>
        <source>An item &amp;takes</source>
        <translation>E&amp;in Eintrag erhält</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>scheme %1</source>
        <translation>Schema %1</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Change the Schemes</source>
        <translation>Schemata ändern</translation>
    </message>
</context>
<context>
    <name>semascope::sources::GetResourcesDialog</name>
    <message>
        <source>Public resources</source>
        <translation>Öffentliche Ressourcen</translation>
    </message>
    <message>
        <source>Get Resources</source>
        <translation>Ressourcen holen</translation>
    </message>
    <message>
        <source>Nothing is downloaded until you ask. You can work meanwhile, and a download that is cancelled or cut off goes on where it stopped.</source>
        <translation>Nichts wird ungefragt heruntergeladen. Sie können währenddessen arbeiten, und ein abgebrochener oder unterbrochener Download setzt dort fort, wo er aufgehört hat.</translation>
    </message>
    <message>
        <source>The code of a language, such as de or ja.</source>
        <translation>Ein Sprachcode wie de oder ja.</translation>
    </message>
    <message>
        <source>Change it to use a mirror or another edition.</source>
        <translation>Ändern Sie sie, um einen Spiegel oder eine andere Ausgabe zu nutzen.</translation>
    </message>
    <message>
        <source>Your email address or web page</source>
        <translation>Ihre E-Mail-Adresse oder Webseite</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>Add&amp;ress:</source>
        <translation>Ad&amp;resse:</translation>
    </message>
    <message>
        <source>Con&amp;tact:</source>
        <translation>&amp;Kontakt:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Megabytes</source>
        <translation>Megabyte</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>D&amp;elete Downloads (%1)</source>
        <translation>Downloads &amp;löschen (%1)</translation>
    </message>
    <message>
        <source>Wikimedia asks everyone who downloads by program for a contact. It goes to no other host.</source>
        <translation>Wikimedia bittet alle, die per Programm herunterladen, um einen Kontakt. Er geht an keinen anderen Server.</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>Lizenz: %1</translation>
    </message>
    <message>
        <source>Credit: %1</source>
        <translation>Urheber: %1</translation>
    </message>
    <message>
        <source>Size: about %1</source>
        <translation>Größe: etwa %1</translation>
    </message>
    <message>
        <source>Its size is not known beforehand.</source>
        <translation>Die Größe ist vorab nicht bekannt.</translation>
    </message>
    <message>
        <source>Its checksum will be verified.</source>
        <translation>Die Prüfsumme wird kontrolliert.</translation>
    </message>
    <message>
        <source>No checksum is known for it.</source>
        <translation>Es ist keine Prüfsumme bekannt.</translation>
    </message>
    <message>
        <source>On this computer so far: %1</source>
        <translation>Bisher auf diesem Computer: %1</translation>
    </message>
    <message>
        <source>This workspace has it already.</source>
        <translation>Dieser Arbeitsbereich hat es schon.</translation>
    </message>
    <message>
        <source>&amp;Open the Page</source>
        <translation>S&amp;eite öffnen</translation>
    </message>
    <message>
        <source>&amp;Go On and Add</source>
        <translation>&amp;Fortsetzen und hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Download and Add</source>
        <translation>Heru&amp;nterladen und hinzufügen</translation>
    </message>
    <message>
        <source>Deleting downloads</source>
        <translation>Downloads werden gelöscht</translation>
    </message>
    <message>
        <source>Getting %1</source>
        <translation>%1 wird geholt</translation>
    </message>
</context>
<context>
    <name>semascope::sources::SourcesView</name>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>&amp;Check for Damage</source>
        <translation>Auf &amp;Schäden prüfen</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>&amp;Ressourcen holen…</translation>
    </message>
    <message>
        <source>What this workspace holds</source>
        <translation>Was dieser Arbeitsbereich enthält</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>No damage was found.</source>
        <translation>Es wurden keine Schäden gefunden.</translation>
    </message>
    <message>
        <source>This workspace is empty</source>
        <translation>Dieser Arbeitsbereich ist leer</translation>
    </message>
    <message>
        <source>Drop your texts, is-a pairs or vectors on the window, or begin with public ones.</source>
        <translation>Ziehen Sie Ihre Texte, Ist-ein-Paare oder Vektoren auf das Fenster, oder beginnen Sie mit öffentlichen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Licence and credit</source>
        <translation>Lizenz und Urheber</translation>
    </message>
    <message>
        <source>Read with</source>
        <translation>Gelesen mit</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove “%1” from the workspace? This cannot be undone. Your labels and the original file stay.</source>
        <translation>„%1“ aus dem Arbeitsbereich entfernen? Das lässt sich nicht rückgängig machen. Ihre Labels und die Originaldatei bleiben.</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 wird entfernt</translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TrainParserDialog</name>
    <message>
        <source>Train a Parser</source>
        <translation>Parser trainieren</translation>
    </message>
    <message>
        <source>A CoNLL-U file, such as de_gsd-ud-train.conllu</source>
        <translation>Eine CoNLL-U-Datei wie de_gsd-ud-train.conllu</translation>
    </message>
    <message>
        <source>Optional: a corpus in the same language, to learn more words from</source>
        <translation>Optional: ein Korpus derselben Sprache, um mehr Wörter zu lernen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Fewer passes are quicker, and give a less accurate parser.</source>
        <translation>Weniger Durchläufe sind schneller und ergeben einen ungenaueren Parser.</translation>
    </message>
    <message>
        <source>Tree&amp;bank:</source>
        <translation>Bau&amp;mbank:</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>CoNLL-U (*.conllu *.conllu.*);;All files (*)</source>
        <translation>CoNLL-U (*.conllu *.conllu.*);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;More text:</source>
        <translation>Mehr &amp;Text:</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <translation>Wäh&amp;len…</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>L&amp;izenz:</translation>
    </message>
    <message>
        <source>&amp;Passes:</source>
        <translation>Du&amp;rchläufe:</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>Traini&amp;eren</translation>
    </message>
    <message>
        <source>Semascope learns to tag, lemmatise and parse another language from a treebank, such as those at universaldependencies.org. You can then choose the parser when you add a corpus.</source>
        <translation>Semascope lernt aus einer Baumbank, etwa von universaldependencies.org, eine andere Sprache zu taggen, zu lemmatisieren und zu parsen. Den Parser können Sie dann beim Hinzufügen eines Korpus wählen.</translation>
    </message>
    <message>
        <source>Choose a treebank.</source>
        <translation>Wählen Sie eine Baumbank.</translation>
    </message>
    <message>
        <source>Reading the treebank…</source>
        <translation>Die Baumbank wird gelesen…</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 wird trainiert</translation>
    </message>
    <message>
        <source>The parser “%1” is ready. Choose it when you add a corpus.</source>
        <translation>Der Parser „%1“ ist bereit. Wählen Sie ihn beim Hinzufügen eines Korpus.</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”.</source>
        <translation>Es gibt keine Datei und keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>Give the parser a name.</source>
        <translation>Geben Sie dem Parser einen Namen.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln Satz</numerusform>
            <numerusform>%Ln Sätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln Wort.</numerusform>
            <numerusform>%Ln Wörter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) without a complete tree will be skipped.</source>
        <translation>
            <numerusform>%Ln Satz ohne vollständigen Baum wird übersprungen.</numerusform>
            <numerusform>%Ln Sätze ohne vollständigen Baum werden übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training takes about %Ln minute(s). It runs in the background and can be cancelled.</source>
        <translation>
            <numerusform>Das Training dauert etwa %Ln Minute. Es läuft im Hintergrund und lässt sich abbrechen.</numerusform>
            <numerusform>Das Training dauert etwa %Ln Minuten. Es läuft im Hintergrund und lässt sich abbrechen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TreeDrawing</name>
    <message>
        <source>Proposed by the parser&apos;s first level</source>
        <translation>Von der ersten Parserstufe vorgeschlagen</translation>
    </message>
    <message>
        <source>Chosen instead</source>
        <translation>Stattdessen gewählt</translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TreeWidget</name>
    <message>
        <source>Dependency tree</source>
        <translation>Dependenzbaum</translation>
    </message>
    <message>
        <source>root of the sentence</source>
        <translation>Wurzel des Satzes</translation>
    </message>
    <message>
        <source>not parsed yet</source>
        <translation>noch nicht geparst</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>%1 von „%2“</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>First level: %1</source>
        <translation>Erste Stufe: %1</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::DiskWidget</name>
    <message>
        <source>Taxonomy disk</source>
        <translation>Taxonomiescheibe</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln term(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Begriff</numerusform>
            <numerusform>%L1 von %Ln Begriffen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation>
            <numerusform>%Ln Begriff darunter</numerusform>
            <numerusform>%Ln Begriffe darunter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::PathBar</name>
    <message>
        <source>Path to the root</source>
        <translation>Pfad zur Wurzel</translation>
    </message>
    <message>
        <source>Broader terms</source>
        <translation>Oberbegriffe</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyEditor</name>
    <message>
        <source>&amp;Accept</source>
        <translation>A&amp;nnehmen</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Leave to the Model</source>
        <translation>Dem &amp;Modell überlassen</translation>
    </message>
    <message>
        <source>&amp;Move Under…</source>
        <translation>V&amp;erschieben unter…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Mer&amp;ge Into…</source>
        <translation>&amp;Zusammenführen mit…</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>Au&amp;fspalten…</translation>
    </message>
    <message>
        <source>Accept or Reject Se&amp;veral Edges…</source>
        <translation>Mehrere &amp;Kanten annehmen oder verwerfen…</translation>
    </message>
    <message>
        <source>Add an &amp;Edge…</source>
        <translation>Kan&amp;te hinzufügen…</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln edge(s)</source>
        <translation>
            <numerusform>%Ln Kante annehmen</numerusform>
            <numerusform>%Ln Kanten annehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln edge(s)</source>
        <translation>
            <numerusform>%Ln Kante verwerfen</numerusform>
            <numerusform>%Ln Kanten verwerfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %Ln edge(s) to the model</source>
        <translation>
            <numerusform>%Ln Kante dem Modell überlassen</numerusform>
            <numerusform>%Ln Kanten dem Modell überlassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an Edge</source>
        <translation>Kante hinzufügen</translation>
    </message>
    <message>
        <source>One of the two may be a new term.</source>
        <translation>Einer der beiden darf ein neuer Begriff sein.</translation>
    </message>
    <message>
        <source>Narrower term</source>
        <translation>Unterbegriff</translation>
    </message>
    <message>
        <source>Broader term</source>
        <translation>Oberbegriff</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Move a Term</source>
        <translation>Begriff verschieben</translation>
    </message>
    <message>
        <source>“%1” moves with everything under it.</source>
        <translation>„%1“ wird mit allem darunter verschoben.</translation>
    </message>
    <message>
        <source>New parent</source>
        <translation>Neuer Oberbegriff</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>„%1“ verschieben</translation>
    </message>
    <message>
        <source>Rename a Term</source>
        <translation>Begriff umbenennen</translation>
    </message>
    <message>
        <source>“%1” keeps its edges and sentences.</source>
        <translation>„%1“ behält seine Kanten und Sätze.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>Merge Two Terms</source>
        <translation>Zwei Begriffe zusammenführen</translation>
    </message>
    <message>
        <source>The edges and sentences of “%1” go to the other term.</source>
        <translation>Die Kanten und Sätze von „%1“ gehen an den anderen Begriff.</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Zusammenführen mit</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge “%1”</source>
        <translation>„%1“ zusammenführen</translation>
    </message>
    <message>
        <source>Split a Term</source>
        <translation>Begriff aufspalten</translation>
    </message>
    <message>
        <source>Select the edges that belong to another sense of “%1”, and name that sense, as in “turkey (country)”.</source>
        <translation>Wählen Sie die Kanten, die zu einer anderen Bedeutung von „%1“ gehören, und benennen Sie diese, wie in „turkey (country)“.</translation>
    </message>
    <message>
        <source>New term</source>
        <translation>Neuer Begriff</translation>
    </message>
    <message>
        <source>Its edges</source>
        <translation>Seine Kanten</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufspalten</translation>
    </message>
    <message>
        <source>Split “%1”</source>
        <translation>„%1“ aufspalten</translation>
    </message>
    <message>
        <source>Accept or Reject Edges</source>
        <translation>Kanten annehmen oder verwerfen</translation>
    </message>
    <message>
        <source>Select any of the edges of “%1”.</source>
        <translation>Wählen Sie beliebige Kanten von „%1“.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>They are</source>
        <translation>Sie werden</translation>
    </message>
    <message>
        <source>left to the model</source>
        <translation>dem Modell überlassen</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Select one or more edges first.</source>
        <translation>Wählen Sie zuerst eine oder mehrere Kanten.</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyLists</name>
    <message>
        <source>Edges to look at</source>
        <translation>Zu prüfende Kanten</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Likeliest wrong</source>
        <translation>Wohl falsch</translation>
    </message>
    <message>
        <source>Likeliest missing</source>
        <translation>Wohl fehlend</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Against gold</source>
        <translation>Gegen Gold</translation>
    </message>
    <message>
        <source>Taxonomy tree</source>
        <translation>Taxonomiebaum</translation>
    </message>
    <message>
        <source>Gold taxonomy</source>
        <translation>Goldtaxonomie</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Applies to all the selected rows</source>
        <translation>Gilt für alle ausgewählten Zeilen</translation>
    </message>
    <message>
        <source>Edges marked so</source>
        <translation>So markierte Kanten</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird gesucht…</translation>
    </message>
    <message>
        <source>Cycle, from its rejected edge</source>
        <translation>Zyklus, ab seiner verworfenen Kante</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>reversed in gold</source>
        <translation>im Gold umgekehrt</translation>
    </message>
    <message>
        <source>The first %L1 of %L2</source>
        <translation>Die ersten %L1 von %L2</translation>
    </message>
    <message>
        <source>These edges were listed, not counted, so nothing tells which to doubt.</source>
        <translation>Diese Kanten wurden aufgelistet, nicht gezählt; nichts verrät also, welche zweifelhaft sind.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edge(s) to look at</source>
        <translation>
            <numerusform>%Ln zu prüfende Kante</numerusform>
            <numerusform>%Ln zu prüfende Kanten</numerusform>
        </translation>
    </message>
    <message>
        <source>Select one or more edges first.</source>
        <translation>Wählen Sie zuerst eine oder mehrere Kanten.</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyView</name>
    <message>
        <source>Limit…</source>
        <translation>Begrenzen…</translation>
    </message>
    <message>
        <source>Limit the taxonomy to a root or a list of terms</source>
        <translation>Die Taxonomie auf eine Wurzel oder eine Begriffsliste begrenzen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Train the embedding again, slowly enough to watch</source>
        <translation>Die Einbettung erneut trainieren, langsam genug zum Zusehen</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>Taxonomie</translation>
    </message>
    <message>
        <source>Reading the is-a pairs…</source>
        <translation>Die Ist-ein-Paare werden gelesen…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hierarchie</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Einbettung</translation>
    </message>
    <message>
        <source>The tree laid out in the plane, or a two-dimensional embedding with its cones</source>
        <translation>Der Baum, in der Ebene ausgelegt, oder eine zweidimensionale Einbettung mit ihren Kegeln</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Change the chosen term or edge</source>
        <translation>Den gewählten Begriff oder die gewählte Kante ändern</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>Trainieren…</translation>
    </message>
    <message>
        <source>Learn a clean taxonomy from the pairs</source>
        <translation>Aus den Paaren eine saubere Taxonomie lernen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Export as an Edge List or SKOS…</source>
        <translation>Als &amp;Kantenliste oder SKOS exportieren…</translation>
    </message>
    <message>
        <source>Hearst &amp;Patterns…</source>
        <translation>Hearst-&amp;Muster…</translation>
    </message>
    <message>
        <source>E&amp;valuate…</source>
        <translation>&amp;Evaluieren…</translation>
    </message>
    <message>
        <source>Zoom &amp;In	+</source>
        <translation>&amp;Vergrößern	+</translation>
    </message>
    <message>
        <source>Zoom &amp;Out	-</source>
        <translation>Ve&amp;rkleinern	-</translation>
    </message>
    <message>
        <source>Go to the &amp;Root	Home</source>
        <translation>&amp;Zur Wurzel	Pos1</translation>
    </message>
    <message>
        <source>Training: %1%</source>
        <translation>Training: %1 %</translation>
    </message>
    <message>
        <source>No is-a pairs yet</source>
        <translation>Noch keine Ist-ein-Paare</translation>
    </message>
    <message>
        <source>They are found as the text is parsed.</source>
        <translation>Sie werden gefunden, während der Text geparst wird.</translation>
    </message>
    <message>
        <source>Go On Parsing</source>
        <translation>Weiter parsen</translation>
    </message>
    <message>
        <source>No is-a pairs</source>
        <translation>Keine Ist-ein-Paare</translation>
    </message>
    <message>
        <source>No pattern, such as “animals such as goats”, matches the text. Add more text, a table of pairs or WordNet, or change the patterns.</source>
        <translation>Kein Muster wie „animals such as goats“ passt auf den Text. Fügen Sie mehr Text, eine Paartabelle oder WordNet hinzu, oder ändern Sie die Muster.</translation>
    </message>
    <message>
        <source>Hearst Patterns…</source>
        <translation>Hearst-Muster…</translation>
    </message>
    <message>
        <source>Add a corpus, a table of narrower and broader terms, or WordNet&apos;s folder.</source>
        <translation>Fügen Sie ein Korpus, eine Tabelle von Unter- und Oberbegriffen oder den Ordner von WordNet hinzu.</translation>
    </message>
    <message>
        <source>Listed Terms…</source>
        <translation>Gelistete Begriffe…</translation>
    </message>
    <message>
        <source>Under %1…</source>
        <translation>Unter %1…</translation>
    </message>
    <message>
        <source>Make This the R&amp;oot</source>
        <translation>Zur &amp;Wurzel machen</translation>
    </message>
    <message>
        <source>The listed edges of %1</source>
        <translation>Die aufgelisteten Kanten von %1</translation>
    </message>
    <message>
        <source>The edges of %1</source>
        <translation>Die Kanten von %1</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::KeywordsPage</name>
    <message>
        <source>Keywords by ratio and log-likelihood</source>
        <translation>Schlüsselwörter nach Verhältnis und Log-Likelihood</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>keywords by log-likelihood</source>
        <translation>Schlüsselwörter nach Log-Likelihood</translation>
    </message>
    <message>
        <source>keywords by ratio</source>
        <translation>Schlüsselwörter nach Verhältnis</translation>
    </message>
    <message>
        <source>words that are avoided</source>
        <translation>gemiedene Wörter</translation>
    </message>
    <message>
        <source>In at least</source>
        <translation>In mindestens</translation>
    </message>
    <message>
        <source>a few documents</source>
        <translation>einigen Dokumenten</translation>
    </message>
    <message>
        <source>one document</source>
        <translation>einem Dokument</translation>
    </message>
    <message>
        <source>ten documents</source>
        <translation>zehn Dokumenten</translation>
    </message>
    <message>
        <source>fifty documents</source>
        <translation>fünfzig Dokumenten</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>In der Referenz</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>Times as frequent as in the reference</source>
        <translation>Mal so häufig wie in der Referenz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln Wort.</numerusform>
            <numerusform>%Ln Wörter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each is in at least %n document(s).</source>
        <translation>
            <numerusform>Jedes steht in mindestens %n Dokument.</numerusform>
            <numerusform>Jedes steht in mindestens %n Dokumenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart has the first %1.</source>
        <translation>Die Grafik zeigt die ersten %1.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 in %Ln document(s) of the collection</source>
        <translation>
            <numerusform>%L1 in %Ln Dokument der Sammlung</numerusform>
            <numerusform>%L1 in %Ln Dokumenten der Sammlung</numerusform>
        </translation>
    </message>
    <message>
        <source>The collection never has it. These are from the reference.</source>
        <translation>In der Sammlung kommt es nie vor. Diese stammen aus der Referenz.</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::PlantedCorePage</name>
    <message>
        <source>Precision by method</source>
        <translation>Präzision nach Methode</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verstecken</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>30%</source>
        <translation>30 %</translation>
    </message>
    <message>
        <source>10%</source>
        <translation>10 %</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50 %</translation>
    </message>
    <message>
        <source>all other text</source>
        <translation>allem übrigen Text</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Wird getestet…</translation>
    </message>
    <message numerus="yes">
        <source>In each of %1 trials, %L2 of %Ln document(s) were planted. Precision is their share of the first %L2.</source>
        <translation>
            <numerusform>In jedem von %1 Versuchen wurden %L2 von %Ln Dokument versteckt. Die Präzision ist ihr Anteil an den ersten %L2.</numerusform>
            <numerusform>In jedem von %1 Versuchen wurden %L2 von %Ln Dokumenten versteckt. Die Präzision ist ihr Anteil an den ersten %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Planted, but ranked %L1.</source>
        <translation>Versteckt, aber auf Rang %L1.</translation>
    </message>
    <message>
        <source>Not planted, but ranked %L1.</source>
        <translation>Nicht versteckt, aber auf Rang %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) in the first trial</source>
        <translation>
            <numerusform>%Ln Fehler im ersten Versuch</numerusform>
            <numerusform>%Ln Fehler im ersten Versuch</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::topicality::TopicCorePage</name>
    <message>
        <source>The documents&apos; scores</source>
        <translation>Die Werte der Dokumente</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>&amp;Save the Core…</source>
        <translation>&amp;Kern speichern…</translation>
    </message>
    <message>
        <source>Save the Res&amp;t…</source>
        <translation>&amp;Rest speichern…</translation>
    </message>
    <message>
        <source>Lean towards</source>
        <translation>Lenken auf</translation>
    </message>
    <message>
        <source>Lean towards…</source>
        <translation>Lenken auf…</translation>
    </message>
    <message>
        <source>To find another topic than the strongest, name a word or two of it and press Enter</source>
        <translation>Um ein anderes als das stärkste Thema zu finden, nennen Sie ein, zwei Wörter daraus und drücken die Eingabetaste</translation>
    </message>
    <message>
        <source>Documents before the cut</source>
        <translation>Dokumente vor dem Schnitt</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erstes</translation>
    </message>
    <message>
        <source>second</source>
        <translation>zweites</translation>
    </message>
    <message>
        <source>third</source>
        <translation>drittes</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>viertes</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>per word</source>
        <translation>pro Wort</translation>
    </message>
    <message>
        <source>summed</source>
        <translation>summiert</translation>
    </message>
    <message>
        <source>Cut after</source>
        <translation>Schnitt nach</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Search for another word, or look in more sources.</source>
        <translation>Suchen Sie ein anderes Wort oder in mehr Quellen.</translation>
    </message>
    <message>
        <source>No word stands out as the core&apos;s own.</source>
        <translation>Kein Wort sticht als kerneigen hervor.</translation>
    </message>
    <message>
        <source>The core&apos;s words: %1</source>
        <translation>Die Wörter des Kerns: %1</translation>
    </message>
    <message numerus="yes">
        <source>The core has %L1 of %Ln document(s).</source>
        <translation>
            <numerusform>Der Kern hat %L1 von %Ln Dokument.</numerusform>
            <numerusform>Der Kern hat %L1 von %Ln Dokumenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it on the topic? Right puts it in the core, and wrong keeps it out.</source>
        <translation>Gehört es zum Thema? „Richtig“ nimmt es in den Kern, „falsch“ hält es heraus.</translation>
    </message>
    <message>
        <source>Save the Core</source>
        <translation>Kern speichern</translation>
    </message>
    <message>
        <source>Save the Rest</source>
        <translation>Rest speichern</translation>
    </message>
    <message>
        <source>The whole documents become a sub-corpus that every view can look in. One of the same name is replaced.</source>
        <translation>Die ganzen Dokumente werden zu einem Teilkorpus, in dem jede Ansicht suchen kann. Ein gleichnamiges wird ersetzt.</translation>
    </message>
    <message>
        <source>%1, core</source>
        <translation>%1, Kern</translation>
    </message>
    <message>
        <source>%1, rest</source>
        <translation>%1, Rest</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>Der Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Saving the sub-corpus</source>
        <translation>Das Teilkorpus wird gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln document(s). Choose it beside the search box.</source>
        <translation>
            <numerusform>„%1“ hat %Ln Dokument. Wählen Sie es neben dem Suchfeld.</numerusform>
            <numerusform>„%1“ hat %Ln Dokumente. Wählen Sie es neben dem Suchfeld.</numerusform>
        </translation>
    </message>
    <message>
        <source>The core of “%1”</source>
        <translation>Der Kern von „%1“</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::TopicalityView</name>
    <message>
        <source>Ways of looking at the topic</source>
        <translation>Sichten auf das Thema</translation>
    </message>
    <message>
        <source>Without the W&amp;ord</source>
        <translation>&amp;Ohne das Wort</translation>
    </message>
    <message>
        <source>Take all of the corpus or sub-corpus that is chosen beside the search box</source>
        <translation>Das ganze Korpus oder Teilkorpus nehmen, das neben dem Suchfeld gewählt ist</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>a sentence on each side</source>
        <translation>einen Satz auf jeder Seite</translation>
    </message>
    <message>
        <source>the hit&apos;s sentence</source>
        <translation>den Satz des Treffers</translation>
    </message>
    <message>
        <source>three sentences on each side</source>
        <translation>drei Sätze auf jeder Seite</translation>
    </message>
    <message>
        <source>whole documents</source>
        <translation>ganze Dokumente</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Core and outliers</source>
        <translation>Kern und Ausreißer</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>Planted core</source>
        <translation>Versteckter Kern</translation>
    </message>
    <message>
        <source>There is no text to find topics in yet</source>
        <translation>Es gibt noch keinen Text, in dem sich Themen finden ließen</translation>
    </message>
    <message>
        <source>Add a corpus. A second, general one makes a good reference for keywords.</source>
        <translation>Fügen Sie ein Korpus hinzu. Ein zweites, allgemeines ist eine gute Referenz für Schlüsselwörter.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>All corpora</source>
        <translation>Alle Korpora</translation>
    </message>
    <message>
        <source>Around “%1”</source>
        <translation>Um „%1“</translation>
    </message>
    <message>
        <source>all other text</source>
        <translation>allem übrigen Text</translation>
    </message>
</context>
<context>
    <name>semascope::translation::AddParallelDialog</name>
    <message>
        <source>&amp;Source:</source>
        <translation>&amp;Quelle:</translation>
    </message>
    <message>
        <source>A sentence to a line, or CoNLL-U; or both languages as TMX or a table</source>
        <translation>Ein Satz pro Zeile oder CoNLL-U; oder beide Sprachen als TMX oder Tabelle</translation>
    </message>
    <message>
        <source>&amp;Translation:</source>
        <translation>Üb&amp;ersetzung:</translation>
    </message>
    <message>
        <source>The same sentences in the same order, unless the first file has them</source>
        <translation>Dieselben Sätze in derselben Reihenfolge, sofern die erste Datei sie nicht enthält</translation>
    </message>
    <message>
        <source>&amp;Word links:</source>
        <translation>&amp;Wortverknüpfungen:</translation>
    </message>
    <message>
        <source>Optional: a line such as 0-0 1-2 for each pair</source>
        <translation>Optional: eine Zeile wie 0-0 1-2 je Paar</translation>
    </message>
    <message>
        <source>Swa&amp;p source and translation</source>
        <translation>Quelle und Übersetzung &amp;tauschen</translation>
    </message>
    <message>
        <source>Words are already set apart &amp;by spaces</source>
        <translation>Wörter &amp;sind schon durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Add a Parallel Corpus</source>
        <translation>Parallelkorpus hinzufügen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>&amp;Lizenz:</translation>
    </message>
    <message>
        <source>Encoding:</source>
        <translation>Kodierung:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>H&amp;inzufügen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose the files. The source is the language that is parsed, which is English unless you train another parser.</source>
        <translation>Wählen Sie die Dateien. Die Quelle ist die Sprache, die geparst wird: Englisch, sofern Sie keinen anderen Parser trainieren.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
</context>
<context>
    <name>semascope::translation::AlignmentDiagram</name>
    <message>
        <source>Word links</source>
        <translation>Wortverknüpfungen</translation>
    </message>
    <message>
        <source>Click a word, or use the arrow keys, to mark its links right or wrong.</source>
        <translation>Klicken Sie auf ein Wort oder nutzen Sie die Pfeiltasten, um seine Verknüpfungen als richtig oder falsch zu markieren.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>semascope::translation::PairLineTable</name>
    <message>
        <source>Sentence pairs</source>
        <translation>Satzpaare</translation>
    </message>
</context>
<context>
    <name>semascope::translation::PairLinesPage</name>
    <message>
        <source>Look in</source>
        <translation>Suchen in</translation>
    </message>
    <message>
        <source>either language</source>
        <translation>beiden Sprachen</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>der Quelle</translation>
    </message>
    <message>
        <source>the translation</source>
        <translation>der Übersetzung</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>Verknüpft mit</translation>
    </message>
    <message>
        <source>Show All Pairs</source>
        <translation>Alle Paare zeigen</translation>
    </message>
    <message>
        <source>Nothing was found. Search for a word or phrase of either language; * is any letters, and | sets apart alternatives.</source>
        <translation>Nichts gefunden. Suchen Sie ein Wort oder eine Phrase einer der Sprachen; * steht für beliebige Buchstaben, | trennt Alternativen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence pair(s)</source>
        <translation>
            <numerusform>%Ln Satzpaar</numerusform>
            <numerusform>%Ln Satzpaare</numerusform>
        </translation>
    </message>
    <message>
        <source>links from the corpus</source>
        <translation>Verknüpfungen aus dem Korpus</translation>
    </message>
    <message>
        <source>links from the aligner</source>
        <translation>Verknüpfungen vom Aligner</translation>
    </message>
    <message numerus="yes">
        <source>%1 fits %Ln phrase(s). A ◆ marks those that are not in the best parse.</source>
        <translation>
            <numerusform>%1 passt auf %Ln Phrase. Ein ◆ kennzeichnet, was nicht in der besten Analyse steht.</numerusform>
            <numerusform>%1 passt auf %Ln Phrasen. Ein ◆ kennzeichnet die, die nicht in der besten Analyse stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>anything (the first %1 of %L2)</source>
        <translation>beliebig (die ersten %1 von %L2)</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Line %L1 of %L2</source>
        <translation>Zeile %L1 von %L2</translation>
    </message>
    <message>
        <source>Sentence pairs</source>
        <translation>Satzpaare</translation>
    </message>
</context>
<context>
    <name>semascope::translation::RulesPage</name>
    <message>
        <source>Only ◆</source>
        <translation>Nur ◆</translation>
    </message>
    <message>
        <source>Orders in the translation</source>
        <translation>Reihenfolgen in der Übersetzung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Konstruktion</translation>
    </message>
    <message>
        <source>Or type your own in the search box, with words, labels such as NP/obj, or these names: %1.</source>
        <translation>Oder tippen Sie eine eigene ins Suchfeld, mit Wörtern, Labels wie NP/obj oder diesen Namen: %1.</translation>
    </message>
    <message>
        <source>Only the rules that the best parses alone would miss</source>
        <translation>Nur die Regeln, die den besten Analysen allein entgingen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>minimal</source>
        <translation>minimal</translation>
    </message>
    <message>
        <source>composed</source>
        <translation>zusammengesetzt</translation>
    </message>
    <message>
        <source>Extract Again…</source>
        <translation>Erneut extrahieren…</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>No rules have been extracted yet</source>
        <translation>Es wurden noch keine Regeln extrahiert</translation>
    </message>
    <message>
        <source>Rules say how the translation puts a construction of the source, such as adjective + noun. To find them, Semascope parses the source sentences and follows the links between their words.</source>
        <translation>Regeln sagen, wie die Übersetzung eine Konstruktion der Quelle wiedergibt, etwa Adjektiv + Substantiv. Um sie zu finden, parst Semascope die Quellsätze und folgt den Verknüpfungen zwischen den Wörtern.</translation>
    </message>
    <message>
        <source>Extract Rules…</source>
        <translation>Regeln extrahieren…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>No rule matches. Ask for neighbouring word classes or words, as in “adjective + noun” or “very + adjective”.</source>
        <translation>Keine Regel passt. Fragen Sie nach benachbarten Wortarten oder Wörtern, wie in „adjective + noun“ oder „very + adjective“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s), of which the best parses alone would miss %L1 (◆).</source>
        <translation>
            <numerusform>%Ln Regel; den besten Analysen allein entgingen %L1 (◆).</numerusform>
            <numerusform>%Ln Regeln, von denen den besten Analysen allein %L1 entgingen (◆).</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those for “%1”; click its bar again for all.</source>
        <translation>Nur die für „%1“; ein weiterer Klick auf den Balken zeigt alle.</translation>
    </message>
    <message>
        <source>Most often %2 (%L1%).</source>
        <translation>Am häufigsten %2 (%L1 %).</translation>
    </message>
    <message>
        <source>%L1 are listed; Export gives all.</source>
        <translation>%L1 sind aufgelistet; der Export enthält alle.</translation>
    </message>
    <message>
        <source>% of phrases</source>
        <translation>% der Phrasen</translation>
    </message>
    <message>
        <source>%1: %2%, a count of %3</source>
        <translation>%1: %2 %, Häufigkeit %3</translation>
    </message>
    <message numerus="yes">
        <source>The rule, and then its %Ln phrase(s)</source>
        <translation>
            <numerusform>Die Regel und dann ihre %Ln Phrase</numerusform>
            <numerusform>Die Regel und dann ihre %Ln Phrasen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence pair(s)</source>
        <translation>
            <numerusform>%Ln Satzpaar</numerusform>
            <numerusform>%Ln Satzpaare</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the rule fits</source>
        <translation>Wo die Regel passt</translation>
    </message>
</context>
<context>
    <name>semascope::translation::TranslationPage</name>
    <message>
        <source>Working…</source>
        <translation>Wird bearbeitet…</translation>
    </message>
</context>
<context>
    <name>semascope::translation::TranslationView</name>
    <message>
        <source>Ways of looking at the translations</source>
        <translation>Sichten auf die Übersetzungen</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Word pairs</source>
        <translation>Wortpaare</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Add a Parallel Corpus…</source>
        <translation>Parallelkorpus hinzufügen…</translation>
    </message>
    <message>
        <source>Align Anew…</source>
        <translation>Neu alignieren…</translation>
    </message>
    <message>
        <source>Evaluate the Aligner…</source>
        <translation>Aligner bewerten…</translation>
    </message>
    <message>
        <source>Evaluate the Rules…</source>
        <translation>Regeln bewerten…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>There are no translations yet</source>
        <translation>Es gibt noch keine Übersetzungen</translation>
    </message>
    <message>
        <source>Add sentences with their translations: two files that match line by line, two treebanks, a table or a TMX file. Semascope links their words, and finds the rules by which one language is put into the other.</source>
        <translation>Fügen Sie Sätze mit ihren Übersetzungen hinzu: zwei zeilenweise übereinstimmende Dateien, zwei Baumbanken, eine Tabelle oder eine TMX-Datei. Semascope verknüpft ihre Wörter und findet die Regeln, nach denen die eine Sprache in die andere übertragen wird.</translation>
    </message>
    <message>
        <source>There is no parallel corpus “%1”</source>
        <translation>Es gibt kein Parallelkorpus „%1“</translation>
    </message>
    <message>
        <source>Show Another</source>
        <translation>Ein anderes zeigen</translation>
    </message>
    <message>
        <source>How is “%1” translated?</source>
        <translation>Wie wird „%1“ übersetzt?</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>%1 wird hinzugefügt</translation>
    </message>
</context>
<context>
    <name>semascope::translation::WordPairsPage</name>
    <message>
        <source>Word pairs</source>
        <translation>Wortpaare</translation>
    </message>
    <message>
        <source>Add as Pairs for Mapping</source>
        <translation>Als Paare für eine Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Fewest links</source>
        <translation>Mindestzahl</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Least share</source>
        <translation>Mindestanteil</translation>
    </message>
    <message>
        <source>Of the links of either word</source>
        <translation>An den Verknüpfungen jedes der Wörter</translation>
    </message>
    <message>
        <source>Stores the pairs that pass these limits, with those marked right and without those marked wrong.</source>
        <translation>Speichert die Paare, die diese Grenzen erfüllen, samt den als richtig und ohne die als falsch markierten.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>% of source</source>
        <translation>% der Quelle</translation>
    </message>
    <message>
        <source>% of translation</source>
        <translation>% der Übersetzung</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>No two words pass these limits.</source>
        <translation>Keine zwei Wörter erfüllen diese Grenzen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word pair(s), commonest first</source>
        <translation>
            <numerusform>%Ln Wortpaar</numerusform>
            <numerusform>%Ln Wortpaare, die häufigsten zuerst</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the words are linked</source>
        <translation>Wo die Wörter verknüpft sind</translation>
    </message>
    <message numerus="yes">
        <source>The pair, and then its %Ln link(s)</source>
        <translation>
            <numerusform>Das Paar und dann seine %Ln Verknüpfung</numerusform>
            <numerusform>Das Paar und dann seine %Ln Verknüpfungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding word pairs</source>
        <translation>Wortpaare werden hinzugefügt</translation>
    </message>
    <message numerus="yes">
        <source>Added “%1”, with %Ln pair(s). Choose it as the pairs of a new mapping.</source>
        <translation>
            <numerusform>„%1“ mit %Ln Paar hinzugefügt. Wählen Sie es als Paare einer neuen Abbildung.</numerusform>
            <numerusform>„%1“ mit %Ln Paaren hinzugefügt. Wählen Sie es als Paare einer neuen Abbildung.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::welcome::WelcomeView</name>
    <message>
        <source>How hot is an oven?</source>
        <translation>Wie heiß ist ein Ofen?</translation>
    </message>
    <message>
        <source>Every temperature that the texts give for one.</source>
        <translation>Jede Temperatur, die die Texte dafür nennen.</translation>
    </message>
    <message>
        <source>How heavy is a tiger?</source>
        <translation>Wie schwer ist ein Tiger?</translation>
    </message>
    <message>
        <source>Every weight that the texts give for one.</source>
        <translation>Jedes Gewicht, das die Texte dafür nennen.</translation>
    </message>
    <message>
        <source>What kinds of metal are there?</source>
        <translation>Welche Metalle gibt es?</translation>
    </message>
    <message>
        <source>A taxonomy learnt from phrases like “metals such as iron”.</source>
        <translation>Eine Taxonomie, gelernt aus Wendungen wie „metals such as iron“.</translation>
    </message>
    <message>
        <source>Which word does a picture land on?</source>
        <translation>Bei welchem Wort landet ein Bild?</translation>
    </message>
    <message>
        <source>A mapping from pictures to words, with its hubs and errors.</source>
        <translation>Eine Abbildung von Bildern auf Wörter, mit ihren Hubs und Fehlern.</translation>
    </message>
    <message>
        <source>What does “again” take for granted?</source>
        <translation>Was setzt „again“ voraus?</translation>
    </message>
    <message>
        <source>Triggers in context, and the passages that they look back to.</source>
        <translation>Auslöser im Kontext und die Stellen, auf die sie zurückweisen.</translation>
    </message>
    <message>
        <source>What can be done with a horse?</source>
        <translation>Was kann man mit einem Pferd tun?</translation>
    </message>
    <message>
        <source>All that is known of one word, on one screen.</source>
        <translation>Alles, was über ein Wort bekannt ist, auf einem Bildschirm.</translation>
    </message>
    <message>
        <source>What does text take for granted?</source>
        <translation>Was setzen Texte voraus?</translation>
    </message>
    <message>
        <source>Choose a question, or type a word in the search box above.</source>
        <translation>Wählen Sie eine Frage oder tippen Sie oben ein Wort ins Suchfeld.</translation>
    </message>
    <message>
        <source>Your own data</source>
        <translation>Ihre eigenen Daten</translation>
    </message>
    <message>
        <source>Drop a file or a folder of texts on this window, or download a public corpus. Nothing of yours leaves this computer.</source>
        <translation>Ziehen Sie eine Datei oder einen Ordner mit Texten auf dieses Fenster oder laden Sie ein öffentliches Korpus herunter. Nichts von Ihnen verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Add &amp;Data…</source>
        <translation>Da&amp;ten hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>&amp;Ressourcen holen…</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>Click any bar, dot or line, and what lies behind it is listed here.</source>
        <translation>Klicken Sie auf einen Balken, Punkt oder eine Linie; was dahintersteht, wird hier aufgelistet.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Press R if an item is right and W if it is wrong. Your labels are saved at once, and results leave out what you marked wrong.</source>
        <translation>Drücken Sie R, wenn ein Eintrag richtig ist, und W, wenn er falsch ist. Ihre Labels werden sofort gespeichert, und Ergebnisse lassen aus, was Sie als falsch markiert haben.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Press F1 in any view for its page of the manual.</source>
        <translation>Drücken Sie in jeder Ansicht F1 für ihre Seite im Handbuch.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>semascope::word::FrequencyCard</name>
    <message>
        <source>Add texts to see how often and where it occurs.</source>
        <translation>Fügen Sie Texte hinzu, um zu sehen, wie oft und wo es vorkommt.</translation>
    </message>
    <message>
        <source>“%1” does not occur in these texts.</source>
        <translation>„%1“ kommt in diesen Texten nicht vor.</translation>
    </message>
    <message>
        <source>%1 per million words; dispersion (DP) %2</source>
        <translation>%1 pro Million Wörter; Streuung (DP) %2</translation>
    </message>
    <message>
        <source>Part %1 of %2, around %3</source>
        <translation>Teil %1 von %2, um %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Where “%1” occurs, from the first text to the last: %2; %3. DP is 0 for an even spread, and near 1 for a word of few documents.</source>
        <translation>Wo „%1“ vorkommt, vom ersten Text bis zum letzten: %2; %3. DP ist 0 bei gleichmäßiger Streuung und nahe 1 bei einem Wort weniger Dokumente.</translation>
    </message>
    <message>
        <source>Open the Dispersion</source>
        <translation>Streuung öffnen</translation>
    </message>
    <message>
        <source>Open the Concordance</source>
        <translation>Konkordanz öffnen</translation>
    </message>
    <message>
        <source>%1: %2 per million words</source>
        <translation>%1: %2 pro Million Wörter</translation>
    </message>
    <message>
        <source>Look Only There</source>
        <translation>Nur dort suchen</translation>
    </message>
    <message>
        <source>densest in</source>
        <translation>am dichtesten in</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
</context>
<context>
    <name>semascope::word::KinCard</name>
    <message>
        <source>Add texts or WordNet to see what it is a kind of.</source>
        <translation>Fügen Sie Texte oder WordNet hinzu, um zu sehen, wovon es eine Art ist.</translation>
    </message>
    <message>
        <source>both are</source>
        <translation>beide sind</translation>
    </message>
    <message>
        <source>“%1” is not in it.</source>
        <translation>„%1“ steht nicht darin.</translation>
    </message>
    <message>
        <source>%1 is a</source>
        <translation>%1 ist ein(e)</translation>
    </message>
    <message>
        <source>is a</source>
        <translation>ist ein(e)</translation>
    </message>
    <message>
        <source>kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>daneben</translation>
    </message>
    <message>
        <source>“%1” is a kind of “%2”</source>
        <translation>„%1“ ist eine Art von „%2“</translation>
    </message>
    <message>
        <source>Show in the Taxonomy</source>
        <translation>In der Taxonomie zeigen</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>Taxonomie</translation>
    </message>
</context>
<context>
    <name>semascope::word::LinkButton</name>
    <message>
        <source>%1 ›</source>
        <translation>%1 ›</translation>
    </message>
</context>
<context>
    <name>semascope::word::Mark</name>
    <message>
        <source>Go to “%1”</source>
        <translation>Zu „%1“</translation>
    </message>
    <message>
        <source>Compare with “%1”</source>
        <translation>Mit „%1“ vergleichen</translation>
    </message>
</context>
<context>
    <name>semascope::word::NeighboursCard</name>
    <message>
        <source>“%1” is used like “%2”</source>
        <translation>„%1“ wird wie „%2“ gebraucht</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) with both words</source>
        <translation>
            <numerusform>%Ln Satz mit beiden Wörtern</numerusform>
            <numerusform>%Ln Sätze mit beiden Wörtern</numerusform>
        </translation>
    </message>
    <message>
        <source>Add word vectors to see the words that are used like it.</source>
        <translation>Fügen Sie Wortvektoren hinzu, um ähnlich gebrauchte Wörter zu sehen.</translation>
    </message>
    <message>
        <source>Word vectors show the words that are used like it.</source>
        <translation>Wortvektoren zeigen die ähnlich gebrauchten Wörter.</translation>
    </message>
    <message>
        <source>Build them from the texts</source>
        <translation>Aus den Texten erstellen</translation>
    </message>
    <message>
        <source>“%1” has no vector.</source>
        <translation>„%1“ hat keinen Vektor.</translation>
    </message>
    <message>
        <source>Cosine %1</source>
        <translation>Kosinus %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
</context>
<context>
    <name>semascope::word::PreferenceDialog</name>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Selectional Preferences</source>
        <translation>Selektionspräferenzen</translation>
    </message>
    <message>
        <source>Relation to test</source>
        <translation>Zu testende Relation</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>subjects</source>
        <translation>Subjekte</translation>
    </message>
    <message>
        <source>adjectives</source>
        <translation>Adjektive</translation>
    </message>
    <message>
        <source>Test These Settings on &amp;Held-out Pairs</source>
        <translation>Diese &amp;Einstellungen an zurückgehaltenen Paaren testen</translation>
    </message>
    <message>
        <source>Test the Model on &amp;Ratings…</source>
        <translation>Das &amp;Modell an Bewertungen testen…</translation>
    </message>
    <message>
        <source>A table of head, argument and rating</source>
        <translation>Eine Tabelle aus Kopf, Argument und Bewertung</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>For each verb and adjective, the model learns to tell the nouns that it occurs with from others that are as common. It can then judge pairs that never occurred. Pairs that you have marked right or wrong are examples too.</source>
        <translation>Für jedes Verb und Adjektiv lernt das Modell, die Substantive, mit denen es vorkommt, von ebenso häufigen anderen zu unterscheiden. Es kann dann Paare beurteilen, die nie vorkamen. Paare, die Sie als richtig oder falsch markiert haben, sind ebenfalls Beispiele.</translation>
    </message>
    <message numerus="yes">
        <source>In use: “%1”, with %Ln classifier(s). %2.</source>
        <translation>
            <numerusform>In Gebrauch: „%1“, mit %Ln Klassifikator. %2.</numerusform>
            <numerusform>In Gebrauch: „%1“, mit %Ln Klassifikatoren. %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>only those made from the counts</source>
        <translation>nur die aus den Häufigkeiten erstellten</translation>
    </message>
    <message>
        <source>also “%1”</source>
        <translation>auch „%1“</translation>
    </message>
    <message>
        <source>Learns from</source>
        <translation>Lernt aus</translation>
    </message>
    <message>
        <source>all texts</source>
        <translation>allen Texten</translation>
    </message>
    <message>
        <source>Knows a noun by</source>
        <translation>Kennt ein Substantiv an</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>&amp;Vektoren</translation>
    </message>
    <message>
        <source>&amp;Occurrences of an example</source>
        <translation>V&amp;orkommen eines Beispiels</translation>
    </message>
    <message>
        <source>Choose at least one thing to know a noun by.</source>
        <translation>Wählen Sie mindestens ein Merkmal, an dem ein Substantiv erkannt wird.</translation>
    </message>
    <message>
        <source>Training the preference model</source>
        <translation>Das Präferenzmodell wird trainiert</translation>
    </message>
    <message>
        <source>The preference model is ready.</source>
        <translation>Das Präferenzmodell ist bereit.</translation>
    </message>
    <message>
        <source>The figures will appear here when the job is done.</source>
        <translation>Die Kennzahlen erscheinen hier, wenn der Vorgang fertig ist.</translation>
    </message>
    <message>
        <source>Testing on held-out pairs</source>
        <translation>Test an zurückgehaltenen Paaren</translation>
    </message>
    <message>
        <source>How often a held-out pair beats one with a noun as common that never occurs there. Chance is 0.5.</source>
        <translation>Wie oft ein zurückgehaltenes Paar eines mit einem ebenso häufigen Substantiv schlägt, das dort nie vorkommt. Der Zufall liegt bei 0,5.</translation>
    </message>
    <message>
        <source>Open a Table of Ratings</source>
        <translation>Tabelle mit Bewertungen öffnen</translation>
    </message>
    <message>
        <source>Testing on ratings</source>
        <translation>Test an Bewertungen</translation>
    </message>
    <message>
        <source>How well each measure agrees with people. Pairs without a value are ranked last.</source>
        <translation>Wie gut jedes Maß mit Menschen übereinstimmt. Paare ohne Wert stehen zuletzt.</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Seen at least</source>
        <translation>Mindestens gesehen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>By score</source>
        <translation>Nach Wert</translation>
    </message>
    <message>
        <source>By PMI</source>
        <translation>Nach PMI</translation>
    </message>
    <message>
        <source>By χ²</source>
        <translation>Nach χ²</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Spearman’s ρ</source>
        <translation>Spearmans ρ</translation>
    </message>
</context>
<context>
    <name>semascope::word::ProfileCard</name>
    <message>
        <source>Add data</source>
        <translation>Daten hinzufügen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>semascope::word::QuantitiesCard</name>
    <message>
        <source>Add texts or a table to see how large, heavy or fast it is.</source>
        <translation>Fügen Sie Texte oder eine Tabelle hinzu, um zu sehen, wie groß, schwer oder schnell es ist.</translation>
    </message>
    <message>
        <source>Nothing is measured for “%1”. These are estimates from %2 and others.</source>
        <translation>Für „%1“ ist nichts gemessen. Dies sind Schätzungen aus %2 und anderen.</translation>
    </message>
    <message>
        <source>No measurements.</source>
        <translation>Keine Messwerte.</translation>
    </message>
    <message numerus="yes">
        <source>%n more dimension(s)</source>
        <translation>
            <numerusform>%n weitere Dimension</numerusform>
            <numerusform>%n weitere Dimensionen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>%1: %2 estimated at %3</source>
        <translation>%1: %2 geschätzt auf %3</translation>
    </message>
    <message>
        <source>%1: median %2 %3; %4</source>
        <translation>%1: Median %2 %3; %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open the Distribution</source>
        <translation>Verteilung öffnen</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Größen</translation>
    </message>
</context>
<context>
    <name>semascope::word::SketchCard</name>
    <message>
        <source>Word sketch</source>
        <translation>Wortprofil</translation>
    </message>
    <message>
        <source>Part of speech</source>
        <translation>Wortart</translation>
    </message>
    <message>
        <source>most typical</source>
        <translation>typischste</translation>
    </message>
    <message>
        <source>commonest</source>
        <translation>häufigste</translation>
    </message>
    <message>
        <source>by logDice</source>
        <translation>nach logDice</translation>
    </message>
    <message>
        <source>by PMI</source>
        <translation>nach PMI</translation>
    </message>
    <message>
        <source>by chi-squared</source>
        <translation>nach Chi-Quadrat</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>The order of the words, and the length of their bars. “Most typical” is logDice, with little trust in one or two occurrences.</source>
        <translation>Die Reihenfolge der Wörter und die Länge ihrer Balken. „Typischste“ ist logDice, mit wenig Vertrauen in ein oder zwei Vorkommen.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Häufigkeiten</translation>
    </message>
    <message>
        <source>A preference model keeps the counts of the texts that it learnt from, without their sentences.</source>
        <translation>Ein Präferenzmodell behält die Häufigkeiten der Texte, aus denen es gelernt hat, ohne ihre Sätze.</translation>
    </message>
    <message>
        <source>&amp;Model…</source>
        <translation>&amp;Modell…</translation>
    </message>
    <message>
        <source>Train or evaluate the model that says which pairs are plausible</source>
        <translation>Das Modell trainieren oder evaluieren, das sagt, welche Paare plausibel sind</translation>
    </message>
    <message>
        <source>as %1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>in the texts</source>
        <translation>in den Texten</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>in „%1“</translation>
    </message>
    <message>
        <source>“%1” has no subjects, objects or modifiers in these counts.</source>
        <translation>„%1“ hat in diesen Zählungen keine Subjekte, Objekte oder Modifikatoren.</translation>
    </message>
    <message>
        <source>No pair of “%1” is marked so.</source>
        <translation>Kein Paar von „%1“ ist so markiert.</translation>
    </message>
    <message>
        <source>Train a model to see which unseen pairs are plausible</source>
        <translation>Ein Modell trainieren, um zu sehen, welche ungesehenen Paare plausibel sind</translation>
    </message>
    <message>
        <source>Store these counts, so that they need not be made again</source>
        <translation>Diese Zählungen speichern, damit sie nicht neu gemacht werden müssen</translation>
    </message>
    <message>
        <source>Storing the word pairs</source>
        <translation>Die Wortpaare werden gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln word(s), with their scores</source>
        <translation>
            <numerusform>%Ln Wort mit seinen Werten zeigen</numerusform>
            <numerusform>Alle %Ln Wörter mit ihren Werten zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Never seen, but plausible</source>
        <translation>Nie gesehen, aber plausibel</translation>
    </message>
    <message>
        <source>Seen, but odd</source>
        <translation>Gesehen, aber seltsam</translation>
    </message>
    <message>
        <source>%1: margin %2. %3</source>
        <translation>%1: Marge %2. %3</translation>
    </message>
    <message>
        <source>Back to all relations</source>
        <translation>Zurück zu allen Relationen</translation>
    </message>
    <message>
        <source>Counting the word pairs…</source>
        <translation>Die Wortpaare werden gezählt…</translation>
    </message>
</context>
<context>
    <name>semascope::word::TriggersCard</name>
    <message>
        <source>Add texts to see what is taken for granted of it.</source>
        <translation>Fügen Sie Texte hinzu, um zu sehen, was darüber vorausgesetzt wird.</translation>
    </message>
    <message>
        <source>“%1” governs no presupposition trigger.</source>
        <translation>„%1“ regiert keinen Präsuppositionsauslöser.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>is one, with</source>
        <translation>ist einer, mit</translation>
    </message>
    <message>
        <source>“%1” with “%2”</source>
        <translation>„%1“ mit „%2“</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open the Contexts</source>
        <translation>Kontexte öffnen</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
</context>
<context>
    <name>semascope::word::WordView</name>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>another word</source>
        <translation>anderes Wort</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>Dies lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>What do your texts take for granted?</source>
        <translation>Was setzen Ihre Texte voraus?</translation>
    </message>
    <message>
        <source>Add texts, word vectors or a taxonomy. This page then shows all that they say of a word.</source>
        <translation>Fügen Sie Texte, Wortvektoren oder eine Taxonomie hinzu. Diese Seite zeigt dann alles, was sie über ein Wort sagen.</translation>
    </message>
    <message>
        <source>a form of “%1”</source>
        <translation>eine Form von „%1“</translation>
    </message>
</context>
</TS>
