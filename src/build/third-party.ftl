<#-- The copyright notices of the bundled libraries whose MIT or BSD licence is not in their jar. -->
<#assign copyrights = {
  "antlr4-runtime": "2012-2017 The ANTLR Project",
  "cucumber-expressions": "2016 Cucumber Ltd and contributors",
  "fastcsv": "2020 Oliver Siegmar",
  "gherkin": "2017 Cucumber Ltd, Gaspar Nagy, Björn Rasmusson, Peter Sergeant, and contributors",
  "gherkin-utils": "Cucumber Ltd and contributors",
  "jline-native": "2002-2025, the original author(s)",
  "jline-reader": "2002-2025, the original author(s)",
  "jline-terminal": "2002-2025, the original author(s)",
  "jline-terminal-jni": "2002-2025, the original author(s)",
  "messages": "2018 Cucumber Ltd and contributors",
  "tag-expressions": "Cucumber Ltd and contributors"
}>
nextup bundles these libraries. The directory of this file has the text of each licence, and a
subdirectory for each library that ships licence or notice files of its own.
<#list dependencyMap as entry>
  <#assign library = entry.getKey()>

${library.groupId}:${library.artifactId}:${library.version}
  Licence: ${entry.getValue()?join(" or ")}
  <#if copyrights[library.artifactId]??>
  Copyright (c) ${copyrights[library.artifactId]}
  </#if>
  <#if library.url??>
  ${library.url}
  </#if>
</#list>
