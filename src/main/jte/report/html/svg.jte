@import dev.nextup.report.timeline.MarkStyle
@import dev.nextup.report.timeline.Timeline
@param ScenarioViewModel model
!{Timeline timeline = model.timeline;}
!{int plotWidth = 800 - timeline.laneLabelWidth();}
!{int legendTop = 64 + timeline.height() + 8;}
!{int height = legendTop + 24 * Math.ceilDiv(timeline.legend().size(), 7) + 20 * model.warnings.size() + 10;}
<svg xmlns="http://www.w3.org/2000/svg" class="graphic standalone" width="848" height="${height}" viewBox="0 0 848 ${height}" role="img">
<title>${model.getTitle()}</title>
<style>$unsafe{TemplateRenderer.TIMELINE_STYLE}</style>
<rect class="background" x=".5" y=".5" width="847" height="${height - 1}" rx="10"></rect>
<text class="title" x="20" y="26">${dev.nextup.text.Messages.truncateText(model.getTitle(), 80)}</text>
<text class="secondary" x="20" y="47">${model.formatSettings()}</text>
<svg x="${20 + timeline.laneLabelWidth()}" y="64" width="${plotWidth}" height="${timeline.height()}">
@template.report.html.plot(timeline, plotWidth)
</svg>
<svg x="20" y="64">
@template.report.html.laneLabels(timeline)
</svg>
!{int legendIndex = 0;}
@for(MarkStyle style : timeline.legend())
<svg x="${20 + legendIndex % 7 * 116}" y="${legendTop + legendIndex++ / 7 * 24}">@template.report.html.swatch(style)<text class="secondary" x="26" y="10">${style.caption}</text></svg>
@endfor
@for(int i = 0; i < model.warnings.size(); i++)
<text class="secondary" x="20" y="${height - 18 - 20 * i}">${model.warnings.get(i)}</text>
@endfor
</svg>
