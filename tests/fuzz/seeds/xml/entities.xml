<!DOCTYPE all [<!ENTITY o "otter">]>
<all><doc id="b"><headline>A</headline><author>Z</author><text>An &o; &eacute; &#8211; <![CDATA[<x>]]></text></doc></all>
