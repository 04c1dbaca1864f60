@import dev.nextup.report.timeline.Timeline
@param Timeline timeline
<text class="secondary" y="12">${timeline.unit()}</text>
@for(Timeline.Row row : timeline.rows())
<text class="${row.isHeading() ? "section" : "name"}" x="${row.isHeading() ? 0 : 8}" y="${TemplateRenderer.formatPixels(row.y())}">${row.name()}</text>
@endfor
