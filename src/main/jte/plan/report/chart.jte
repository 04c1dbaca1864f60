@import static dev.nextup.report.html.TemplateRenderer.formatPercent
@import static dev.nextup.report.html.TemplateRenderer.formatPixels
@import dev.nextup.report.timeline.Label
@import java.util.List
@import java.util.Optional
@param PlanPage page
@param Chart chart
<figure class="chart" data-metric="${chart.metric.getKey()}">
<figcaption><b>${chart.getTitle()}</b>@if(chart.goal.isPresent()) <span class="goal-label">goal: ${chart.goal.get().text()}</span>@endif@if(chart.omitsOverloadedRows()) <span class="muted">overloaded rows are omitted</span>@endif@if(chart.hasSquareRootScale()) <span class="muted">(square-root scale)</span>@endif</figcaption>
<div class="plot" tabindex="0" data-marks role="group" aria-label="${chart.getTitle()}, by ${page.sweep.option.getName()}. The arrow keys move between its points.">
<svg class="graphic" width="100%" height="${Chart.HEIGHT}">
@for(double gridValue : chart.getGridValues())
<svg y="${formatPixels(chart.toY(gridValue))}"><line class="gridline" x2="100%"></line><text class="secondary tick-label" x="-8">${chart.metric.formatValue(gridValue)}</text></svg>
@endfor
@for(Label label : page.sweep.createLabels(Chart.BOTTOM + 19))
<text class="label secondary" x="${formatPercent(label.x())}" y="${formatPixels(label.y())}" style="--min-width:${label.minWidth()}px">${label.text()}</text>
@endfor
<text class="label secondary" x="50%" y="${Chart.BOTTOM + 37}" style="--min-width:0px">${page.sweep.option.getName()}</text>
@if(chart.goal.isPresent())
!{double limit = chart.toY(chart.goal.get().limit());}
<svg class="goal" y="${formatPixels(limit)}"><rect width="100%" height="${formatPixels(Chart.BOTTOM - limit)}"></rect><line x2="100%"></line></svg>
@endif
@for(Series series : chart.series)
!{List<Optional<Chart.Point>> points = chart.createPoints(series);}
<g class="${series.getCssClass()}${points.size() > 30 ? " dense" : ""}" transform="translate(${formatPixels(chart.getOffset(series))})">
@for(int i = 1; i < points.size() && page.sweep.isQuantity(); i++)
@if(points.get(i - 1).isPresent() && points.get(i).isPresent())
!{Chart.Point from = points.get(i - 1).get(); Chart.Point to = points.get(i).get();}
<line class="link" x1="${formatPercent(from.x())}" y1="${formatPixels(from.y())}" x2="${formatPercent(to.x())}" y2="${formatPixels(to.y())}"></line>
@endif
@endfor
@for(Chart.Point point : points.stream().flatMap(Optional::stream).toList())
<svg x="${formatPercent(point.x())}" y="${formatPixels(point.y())}">
@if(point.lowY() > point.highY())
<path class="interval" d="M-3 ${formatPixels(point.lowY() - point.y())}h6m-3 0V${formatPixels(point.highY() - point.y())}m-3 0h6"></path>
@endif
@if(page.result.isRecommended(point.row()))
<circle class="ring" r="10"></circle>
@endif
<path class="mark point${point.row().isSteady() ? "" : " hollow"}" data-row="${series.index()}" d="${series.getShapePath()}"><title>${point.tooltip()}</title></path>
</svg>
@endfor
</g>
@endfor
</svg>
</div>
</figure>
