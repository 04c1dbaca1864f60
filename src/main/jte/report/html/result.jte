@import dev.nextup.report.FailurePrinter
@import dev.nextup.report.SystemExplainer
@import dev.nextup.interpreter.StepResult
@import dev.nextup.interpreter.ScenarioResult
@import dev.nextup.text.Messages
@param ScenarioViewModel model
!{ScenarioResult result = model.result;}
<header class="heading">
  <h2>${model.getTitle()}</h2>
  @template.report.html.badge(Badge.of(result.status()))
  <p class="muted"><code class="location">${model.document.file()}:${result.scenario().range().line()}</code> ${model.formatSettings()}</p>
</header>
@for(StepResult.Failed failed : result.failures().stream().filter(model::isReliable).toList())
  <div class="failure" data-line="${failed.range().line()}">
    <p><b class="error">✗ Line ${failed.range().line()} does not hold</b> <code>${Messages.truncateText(failed.range().getContent(), 200)}</code></p>
    @template.report.html.details(FailurePrinter.explainFailure(failed, model.formatter))
  </div>
@endfor
@if(result.failureCount() > result.failures().size())
  <p class="failure">… and ${Messages.formatCount(result.failureCount() - result.failures().size(), "more failed expectation")}</p>
@endif
!{StepResult.SystemFailed systemFailure = result.systemFailure();}
@if(systemFailure != null)
  <div class="failure" data-line="${systemFailure.line()}">
    <p><b class="error">✗ Line ${systemFailure.line()}: ${SystemExplainer.formatProblem(systemFailure)}</b> <code>${Messages.truncateText(systemFailure.range().getContent(), 200)}</code></p>
    @template.report.html.details(SystemExplainer.listDetails(systemFailure, model.formatter))
  </div>
@endif
@if(result.isFailed())
  @for(String note : SystemExplainer.describeRun(result.runNumber()))
    <p class="notice">${note}</p>
  @endfor
@endif
@for(String warning : model.warnings)
  <p class="notice">${warning}</p>
@endfor
@if(!model.timeline.isEmpty())
  @template.report.html.timeline(model.timeline, model.getTitle())
@endif
