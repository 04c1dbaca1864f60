@import java.util.List
@param HtmlReport report
!{List<HtmlReport.Section> sections = report.getSections().stream().filter(section -> !section.file().hasErrors()).toList();}
@template.report.html.layout(kind = "run report", title = report.formatRunTitle(), body = @`
  @template.report.html.errors(report)
  @if(report.formatOmission().isPresent())
    <p class="notice">${report.formatOmission().get()}</p>
  @endif
  @if(sections.size() > 1)
    <nav class="card" aria-label="Scenarios">
      @template.report.html.scenarioList(report, sections)
    </nav>
  @endif
  @for(HtmlReport.Section section : report.getDetailedSections())
    <article class="card" id="${section.id()}">
      @template.report.html.scenario(section.createViewModel())
    </article>
  @endfor
`)
