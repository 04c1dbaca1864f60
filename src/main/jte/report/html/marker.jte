@import dev.nextup.report.timeline.MarkStyle
@param MarkStyle style
<path d="${style.outline}"></path><path class="icon" d="${style.icon}"></path>