@import dev.nextup.language.diagnostic.Diagnostic
@import dev.nextup.report.DiagnosticPrinter
@import dev.nextup.report.FileResult
@import java.util.Comparator
@param HtmlReport report
@if(report.summary.getInvalidFileCount() > 0)
  <h2 class="section-title">Errors</h2>
  @for(FileResult file : report.files)
    @if(file.hasErrors())
      <div class="card errors">
        @if(file.loadError() != null)
          <p><b>${file.loadError().getProblem()}</b></p>
          <p>${file.loadError().getHint()}</p>
        @endif
        @for(Diagnostic diagnostic : file.diagnostics().stream().sorted(Comparator.comparingInt(error -> error.range().line())).toList())
          !{DiagnosticPrinter.Excerpt excerpt = DiagnosticPrinter.Excerpt.of(diagnostic.range());}
          <section>
            <p class="muted"><code>${DiagnosticPrinter.formatPosition(diagnostic.range())}</code> ${HtmlReport.findScenarioTitle(file, diagnostic).orElse("")}</p>
            <p><b>${diagnostic.message()}</b></p>
            <pre>${excerpt.prefix().stripLeading()}<mark>${excerpt.marked()}</mark>${excerpt.suffix()}</pre>
            <p>${diagnostic.hint()}</p>
          </section>
        @endfor
        @if(file.diagnostics().size() >= Diagnostic.MAX_PER_FILE)
          <p class="muted">Stopped after ${file.diagnostics().size()} errors.</p>
        @endif
      </div>
    @endif
  @endfor
@endif
