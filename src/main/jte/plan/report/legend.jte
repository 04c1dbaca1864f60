@import dev.nextup.plan.ExperimentResult
@import java.util.List
@param PlanPage page
@param List<Series> allSeries
!{List<ExperimentResult> rows = allSeries.stream().flatMap(series -> series.rows().stream()).toList();}
<p class="legend">
  @for(Series series : allSeries)
    @if(!series.name().isEmpty())
      <b><svg class="graphic" viewBox="-12 -10 24 20" width="24" aria-hidden="true"><g class="${series.getCssClass()}"><path class="link" d="M-12 0h24"></path><path class="point" d="${series.getShapePath()}"></path></g></svg>${series.name()}</b>
    @endif
  @endfor
  @if(rows.stream().flatMap(row -> row.estimates().values().stream()).anyMatch(estimate -> estimate.low() < estimate.high()))
    <span><svg class="graphic" viewBox="-6 -10 12 20" width="12" aria-hidden="true"><path class="interval" d="M-3-7h6M0-7V7M-3 7h6"></path></svg>95% interval</span>
  @endif
  @if(!rows.stream().allMatch(ExperimentResult::isSteady))
    <span><svg class="graphic" viewBox="-6 -10 12 20" width="12" aria-hidden="true"><circle class="point hollow" r="4.5"></circle></svg>not to be relied on; see its note</span>
  @endif
  @if(rows.stream().anyMatch(page.result::isRecommended))
    <span><svg class="graphic" viewBox="-10 -10 20 20" width="20" aria-hidden="true"><circle class="ring" r="8"></circle></svg>the fewest that meet the goal</span>
  @endif
</p>
