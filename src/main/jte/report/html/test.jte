@import dev.nextup.text.Messages
@import dev.nextup.report.FailurePrinter
@import dev.nextup.report.FileResult
@import dev.nextup.report.TestSummary
@import dev.nextup.interpreter.ScenarioResult
@import java.util.List
@param HtmlReport report
!{TestSummary summary = report.summary;}
!{List<HtmlReport.Section> failures = report.getDetailedSections();}
@template.report.html.layout(kind = "test report", title = report.formatTestTitle(), body = @`
  <div class="result-bar" aria-hidden="true">
    @if(summary.getPassedCount() > 0)<i class="success" style="flex: ${summary.getPassedCount()}"></i>@endif
    @if(summary.getFailedCount() + summary.getInvalidFileCount() > 0)<i class="error" style="flex: ${Math.max(summary.getFailedCount(), 1)}"></i>@endif
    @if(summary.getUnsupportedCount() > 0)<i class="warning" style="flex: ${summary.getUnsupportedCount()}"></i>@endif
  </div>
  <p class="muted">${report.formatScope()}</p>
  @template.report.html.errors(report)
  @if(report.formatOmission().isPresent())
    <p class="notice">${report.formatOmission().get()}</p>
  @endif
  @if(!failures.isEmpty())
    <h2 class="section-title">Failures</h2>
  @endif
  @for(HtmlReport.Section section : failures)
    <article class="card" id="${section.id()}">
      !{ScenarioViewModel model = section.createViewModel();}
      @template.report.html.result(model)
      @if(section.result().status() == ScenarioResult.Status.NO_EXPECTATION)
        <p class="failure">It fails because ${FailurePrinter.NO_EXPECTATION_MESSAGE}.</p>
      @endif
      @template.report.html.trace(model, false)
    </article>
  @endfor
  @template.report.html.coverage(summary)
  <h2 class="section-title">All scenarios</h2>
  <div class="card files">
    @for(int i = 0; i < report.files.size(); i++)
      !{FileResult file = report.files.get(i);}
      !{long passedCount = file.results().stream().filter(ScenarioResult::isPassed).count();}
      !{boolean isSuccess = passedCount == file.results().size() && !file.hasErrors();}
      @if(!file.results().isEmpty())
        <details open="${!isSuccess || report.files.size() == 1}">
          <summary>
            <span class="${isSuccess ? "success" : "error"}">${isSuccess ? "✓" : "✗"}</span>
            <code>${file.document().file()}</code>
            <span class="muted">${passedCount} of ${file.results().size()} passed</span>
          </summary>
          @template.report.html.scenarioList(report, report.sectionsByFile.get(i))
        </details>
      @endif
    @endfor
  </div>
`)
