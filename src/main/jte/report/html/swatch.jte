@import dev.nextup.report.timeline.MarkStyle
@param MarkStyle style
@if(style.isMarker())<g class="marker ${style.getCssClass()}" transform="translate(10 10) scale(.9)">@template.report.html.marker(style)</g>@else<rect class="${style.getCssClass()}" x="1" y="4" width="18" height="12" rx="${style == MarkStyle.WAIT ? 6 : 2}"></rect>@endif