@import dev.nextup.report.TraceRow
@import dev.nextup.report.timeline.TimelineBuilder.PositionedRow
@param ScenarioViewModel model
@param boolean isOpen
!{boolean isTimed = !model.axis.isStepBased();}
<details class="trace" open="${isOpen}" hidden="${model.traceRows.isEmpty()}">
<summary>Trace</summary>
<div class="scroll${model.traceRows.size() > 40 ? " long" : ""}" tabindex="0" role="region" aria-label="Trace">
<table>
<thead><tr><th class="number">Line</th>@if(isTimed)<th class="time">Time</th>@endif<td></td><th>Statement</th><th>What happened</th></tr></thead>
<tbody>
@for(PositionedRow positioned : model.traceRows)
!{TraceRow row = positioned.row();}
<tr class="${positioned.style() == null ? null : positioned.style().getCssClass()}" data-line="${row.line()}" data-x="${TemplateRenderer.formatPercent(model.axis.toX(positioned.position()))}">
<td class="number">${row.line()}</td>
@if(isTimed)
<td class="time">${model.formatter.formatTime(row.time())}</td>
@endif
<td class="icon">@if(positioned.style() != null)<svg class="graphic" width="20" height="20" role="img" aria-label="${positioned.style().caption}">@template.report.html.swatch(positioned.style())</svg>@endif</td>
<td class="statement" colspan="${row.details().isEmpty() ? 2 : 1}">@if(row.statement().isEmpty())<i>time passes</i>@else<code>${row.statement()}</code>@endif</td>
@if(!row.details().isEmpty())
<td>@template.report.html.details(row.details())</td>
@endif
</tr>
@endfor
</tbody>
</table>
</div>
</details>
