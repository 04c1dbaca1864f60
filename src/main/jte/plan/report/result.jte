@import dev.nextup.plan.PlanResult
@import dev.nextup.plan.ExperimentResult
@param PlanPage page
!{PlanResult result = page.result;}
<div class="remarks">
  @for(String remark : result.remarks())
    <p>${remark}</p>
  @endfor
</div>
@for(PlanPage.Panel panel : page.createPanels())
  <section class="card">
    @template.plan.report.legend(page, panel.series())
    <div class="charts">
      @for(Chart chart : panel.charts())
        @template.plan.report.chart(page, chart)
      @endfor
    </div>
  </section>
@endfor
<section class="card">
  <h2>Every row</h2>
  <div class="scroll rows" tabindex="0" role="region" aria-label="Every row">
    <table>
      <thead><tr>@for(String heading : page.table.headings())<th>${heading.isEmpty() ? "note" : heading}</th>@endfor</tr></thead>
      <tbody>
        @for(int i = 0; i < result.rows().size(); i++)
          !{ExperimentResult row = result.rows().get(i);}
          <tr class="${page.result.isRecommended(row) ? "recommended" : row.isSteady() ? null : "unsteady"}">
            @for(String cell : page.table.cells().get(i))
              !{String[] parts = cell.split(" (?=±)", 2);}
              <td>${parts[0]}@if(parts.length > 1) <small>${parts[1]}</small>@endif</td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
<section class="card assumptions">
  <h2>Assumptions</h2>
  <ul>
    @for(String assumption : result.assumptions().values())
      <li>${assumption}</li>
    @endfor
  </ul>
</section>
