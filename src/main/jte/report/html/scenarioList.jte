@import dev.nextup.report.SystemExplainer
@import java.util.List
@param HtmlReport report
@param List<HtmlReport.Section> sections
<ol class="scenario-list">
  @for(HtmlReport.Section section : sections)
    <li>
      @if(report.isDetailed(section))
        <a href="#${section.id()}">${section.result().scenario().formatTitleWithValues()}</a>
      @else
        <span>${section.result().scenario().formatTitleWithValues()}@if(section.result().isUnsupported()) <span class="muted">(${SystemExplainer.formatMissingCapabilities(section.result().missingCapabilities())})</span>@endif</span>
      @endif
      @template.report.html.badge(Badge.of(section.result().status()))
    </li>
  @endfor
</ol>
