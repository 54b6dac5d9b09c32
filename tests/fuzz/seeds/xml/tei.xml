<?xml version="1.0" encoding="UTF-8"?>
<teiCorpus><TEI><teiHeader><titleStmt><title>Café</title><author>Zoë (1850-1900)</author></titleStmt>
<sourceDesc><bibl type="firstEdition"><date when="1901">1901</date></bibl></sourceDesc></teiHeader>
<text><body><head>One</head><p>Ely is <hi>w</hi>et<note>No.</note>, <choice><sic>teh</sic><corr>the</corr></choice> ri
<lb break="no"/>ver too.</p><p><s xml:id="s1"><w lemma="otter" pos="NOUN">Otter</w><w join="left">s</w><pc>.</pc></s></p></body></text></TEI></teiCorpus>
