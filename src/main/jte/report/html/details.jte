@import dev.nextup.report.TraceRow
@import dev.nextup.report.RuleTitles
@import java.util.List
@param List<TraceRow.Detail> details
@for(TraceRow.Detail detail : details)
<p class="detail">@if(!detail.label().isEmpty())<i>${detail.label()}</i>@endif@if(detail.rule() != null)<abbr class="rule" title="${RuleTitles.getTitle(detail.rule())}">${detail.rule()}</abbr>@endif <span>${detail.text()}</span></p>
@endfor
