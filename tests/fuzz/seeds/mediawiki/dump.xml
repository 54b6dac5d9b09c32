<mediawiki><siteinfo><namespaces><namespace key="6">Datei</namespace></namespaces></siteinfo>
<page><title>R</title><redirect title="A"/></page>
<page><title>A</title><ns>0</ns><id>1</id><revision><timestamp>2001-02-03T04:05:06Z</timestamp><text>An [[otter]] weighs {{convert|9|kg}}.</text></revision></page></mediawiki>
