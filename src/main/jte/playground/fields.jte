@import dev.nextup.plan.options.PlanOption
@import dev.nextup.plan.simulation.AllocationPolicy
@import dev.nextup.text.Messages
@import java.util.List
@param String kind
@param List<PlanForm.Field> fields
@for(PlanForm.Field field : fields)
  !{String name = field.option().getName(); String id = kind + "-" + name;}
  @if(field.option() == PlanOption.POLICY)
    <div class="field wide choices" role="group" aria-labelledby="${id}-label">
      <span><b id="${id}-label">${field.label()}</b> <small>${field.help()}</small></span>
      @for(AllocationPolicy policy : AllocationPolicy.values())
        !{String keyword = Messages.formatKeyword(policy);}
        <label><input type="checkbox" name="${name}" value="${keyword}" checked="${keyword.equals(field.initialValue())}"> ${keyword} <small>${policy.description}</small></label>
      @endfor
    </div>
  @else
    <div class="field${field.help().isEmpty() ? "" : " wide"}">
      <label for="${id}">${field.label()}</label>
      <input type="text" id="${id}" name="${name}" value="${field.initialValue()}" placeholder="${field.option().defaultValue}" aria-describedby="${id}-help" autocomplete="off" autocapitalize="none" spellcheck="false">
      <small id="${id}-help">${field.help()}</small>
    </div>
  @endif
@endfor
