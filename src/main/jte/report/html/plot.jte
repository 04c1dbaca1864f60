@import dev.nextup.report.timeline.Axis
@import dev.nextup.report.timeline.Label
@import dev.nextup.report.timeline.MarkStyle
@import dev.nextup.report.timeline.Timeline
@import static dev.nextup.report.html.TemplateRenderer.formatPercent
@import static dev.nextup.report.html.TemplateRenderer.formatPixels
@param Timeline timeline
@param int width
<%-- If width > 0, labels that do not fit are omitted. If width is 0, CSS hides them. --%>
!{int lanesHeight = timeline.height() - Timeline.AXIS_HEIGHT;}
@for(Axis.Span span : timeline.closedSpans())
<rect class="closed" x="${formatPercent(span.x())}" y="${Timeline.AXIS_HEIGHT}" width="${formatPercent(span.width())}" height="${lanesHeight}"></rect>
@endfor
@for(Axis.Tick tick : timeline.ticks())
@if(width == 0 || tick.minWidth() <= width)
<svg class="tick" x="${formatPercent(tick.x())}" style="${width == 0 ? "--min-width:" + tick.minWidth() + "px" : null}"><path d="M0 4V${timeline.height()}"></path><text x="5" y="12">${tick.label()}</text></svg>
@endif
@endfor
@for(Timeline.Row row : timeline.rows())
@if(!row.isHeading())
<line class="track" x2="100%" y1="${formatPixels(row.y())}" y2="${formatPixels(row.y())}"></line>
@endif
@endfor
@for(Timeline.Shape shape : timeline.shapes())
@if(shape.style() == MarkStyle.FAILED)
<line class="failure-line" x1="${formatPercent(shape.x())}" x2="${formatPercent(shape.x())}" y1="${Timeline.AXIS_HEIGHT}" y2="${formatPixels(shape.y())}"></line>
@endif
@endfor
@for(Timeline.Shape bar : timeline.shapes())
@if(!bar.style().isMarker())
<rect class="mark ${bar.style().getCssClass()}${bar.height() < 6 ? " thin" : ""}" data-line="${bar.line()}" x="${formatPercent(bar.x())}" y="${formatPixels(bar.y() - bar.height() / 2)}" width="${formatPercent(bar.width())}" height="${formatPixels(bar.height())}" rx="${formatPixels(bar.style() == MarkStyle.WAIT && !timeline.isDense() ? bar.height() / 2 : 3)}"><title>${bar.tooltip()}</title></rect>
@if(bar.isOpenEnded() && bar.height() >= 6)
<svg class="open-end" x="100%" y="${formatPixels(bar.y())}"><path d="M1 0L-8 ${formatPixels(-bar.height() / 2 - 1)}H2V${formatPixels(bar.height() / 2 + 1)}H-8Z"></path></svg>
@endif
@endif
@endfor
@if(timeline.endX() < 1)
<g class="projection"><rect x="${formatPercent(timeline.endX())}" y="${Timeline.AXIS_HEIGHT}" width="${formatPercent(1.002 - timeline.endX())}" height="${lanesHeight}"></rect><svg x="${formatPercent(timeline.endX())}" y="${Timeline.AXIS_HEIGHT}"><path d="M0 0V${lanesHeight}"></path><text x="5" y="12">end</text></svg></g>
@endif
@for(Label label : timeline.labels())
@if(width == 0 || label.minWidth() <= width)
<text class="label ${label.cssClass()}" x="${formatPercent(label.x())}" y="${formatPixels(label.y())}" style="${width == 0 ? "--min-width:" + label.minWidth() + "px" : null}">${label.text()}</text>
@endif
@endfor
@for(Timeline.Shape marker : timeline.shapes())
@if(marker.style().isMarker())
<svg x="${formatPercent(marker.x())}" y="${formatPixels(marker.y())}"><g class="mark marker ${marker.style().getCssClass()}${timeline.isDense() && marker.style() != MarkStyle.FAILED ? " small" : ""}" data-line="${marker.line()}"><title>${marker.tooltip()}</title>@template.report.html.marker(marker.style())</g></svg>
@endif
@endfor
