@import dev.nextup.interpreter.StepResult.Outcome
@import dev.nextup.language.ast.Expectation
@import dev.nextup.language.ast.Expectation.StateList
@import dev.nextup.language.ast.StateListEntry
@import dev.nextup.playground.StateResponse.ViewModel
@import java.util.List
@import java.util.stream.Collectors
@param ViewModel model
!{List<Outcome> outcomes = model.outcomes();}
@if(outcomes.isEmpty())
  <p class="muted">No event has been executed up to this line.</p>
@endif
@for(int i = 0; i < Math.min(outcomes.size(), ViewModel.MAX_OUTCOMES); i++)
  <div>
    @if(outcomes.size() > 1)
      <p class="outcome"><b>Outcome ${i + 1} of ${outcomes.size()},</b> as when ${outcomes.get(i).orders().stream().map(model.formatter()::formatOrder).collect(Collectors.joining("; "))}</p>
    @endif
    <dl>
      @for(StateList list : outcomes.get(i).lists())
        <dt>${ViewModel.formatHeading(list)}</dt>
        <dd>
          @for(StateListEntry entry : list.entries().stream().limit(ViewModel.MAX_ITEMS).toList())
            <code>${model.formatter().printer().printEntry(list.kind(), entry)}</code>
          @endfor
          @if(list.entries().isEmpty())
            <span class="muted">none</span>
          @elseif(list.entries().size() > ViewModel.MAX_ITEMS)
            <span class="muted">and ${list.entries().size() - ViewModel.MAX_ITEMS} more</span>
          @endif
        </dd>
      @endfor
      @for(Expectation fact : outcomes.get(i).optionalState().stream().limit(ViewModel.MAX_ITEMS).toList())
        <dt></dt>
        <dd><code>${model.formatter().printer().printCondition(fact)}</code></dd>
      @endfor
    </dl>
  </div>
@endfor
@if(outcomes.size() > ViewModel.MAX_OUTCOMES)
  <p class="outcome">… and ${outcomes.size() - ViewModel.MAX_OUTCOMES} more</p>
@endif
