@import dev.nextup.report.timeline.MarkStyle
@import dev.nextup.report.timeline.Timeline
@param Timeline timeline
@param String title
<figure class="timeline">
  <div class="scroll" tabindex="0" data-marks role="group" aria-label="Timeline of ${title}. The arrow keys move between its marks.">
    <div class="lanes">
      <svg class="graphic lane-labels" width="${timeline.laneLabelWidth()}" height="${timeline.height()}">
        @template.report.html.laneLabels(timeline)
      </svg>
      <div class="plot">
        <svg class="graphic" width="100%" height="${timeline.height()}">
          @template.report.html.plot(timeline, 0)
        </svg>
      </div>
    </div>
  </div>
  <figcaption class="legend">
    @for(MarkStyle style : timeline.legend())
      <span><svg class="graphic" width="20" height="20" aria-hidden="true">@template.report.html.swatch(style)</svg>${style.caption}</span>
    @endfor
    @if(timeline.maxZoom() > 1)
      <label class="zoom">Zoom <input type="range" min="1" max="${timeline.maxZoom()}" step="any" value="1"></label>
    @endif
  </figcaption>
</figure>
