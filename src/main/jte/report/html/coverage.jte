@import dev.nextup.report.RuleTitles
@import dev.nextup.text.Messages
@import dev.nextup.report.TestSummary
@import dev.nextup.rules.Rule
@import java.util.List
@param TestSummary summary
!{List<Rule> rules = List.of(Rule.values());}
<h2 class="section-title">Rule coverage <span class="muted">${rules.stream().filter(rule -> summary.countScenarios(rule) > 0).count()} of ${rules.size()} exercised</span></h2>
<div class="coverage">
  @for(boolean isPool : List.of(true, false))
    <div class="card">
      <table>
        <caption>${isPool ? "Worker pool" : "Hold queue"}</caption>
        @for(Rule rule : rules)
          !{int count = summary.countScenarios(rule);}
          @if(rule.isPoolRule() == isPool)
            <tr class="${count == 0 ? "unused" : null}">
              <th scope="row"><span class="rule">${rule}</span></th>
              <td>${RuleTitles.getTitle(rule)}</td>
              <td class="count">${count == 0 ? "not exercised" : Messages.formatCount(count, "scenario")}</td>
            </tr>
          @endif
        @endfor
      </table>
    </div>
  @endfor
</div>
