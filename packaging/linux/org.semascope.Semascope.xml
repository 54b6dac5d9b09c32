<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-semascope-workspace">
    <comment>Semascope workspace</comment>
    <comment xml:lang="de">Semascope-Arbeitsbereich</comment>
    <comment xml:lang="ja">Semascope ワークスペース</comment>
    <comment xml:lang="zh_CN">Semascope 工作区</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.semascope.Semascope"/>
    <glob pattern="*.semascope"/>
  </mime-type>
</mime-info>
