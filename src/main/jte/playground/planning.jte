<main class="panes planning" data-view="plan" hidden>
  <form id="plan-form" class="source" aria-label="What to plan">
    <div class="scroll">
      <fieldset class="kinds" aria-label="Kind of queue">
        @for(PlanForm.Kind kind : PlanForm.KINDS)
          <label><input type="radio" name="kind" value="${kind.name()}" checked="${kind.equals(PlanForm.KINDS.getFirst())}"> ${kind.label()}</label>
        @endfor
      </fieldset>
      @for(PlanForm.Kind kind : PlanForm.KINDS)
        <fieldset data-kind="${kind.name()}" aria-label="${kind.label()}">
          @template.playground.fields(kind.name(), kind.fields())
        </fieldset>
      @endfor
      <fieldset aria-label="Simulation">
        @template.playground.fields("any", PlanForm.COMMON_FIELDS)
      </fieldset>
    </div>
    <div id="plan-problem" class="diagnostic warning" role="alert" hidden></div>
    <div class="toolbar">
      <button id="run-plan" class="primary">Run the plan</button>
      <button id="cancel-plan" type="button" hidden>Cancel</button>
      <progress id="plan-progress" aria-label="Progress of the current pass" hidden></progress>
      <button id="save-plan" type="button" disabled>Save as a page</button>
    </div>
  </form>
  <section id="plan-result" class="result" aria-label="Result">
    <p id="plan-status" class="diagnostic warning" role="status" hidden></p>
    <div id="plan-output">
      <h2 id="headline" aria-live="polite"></h2>
      <div id="plan-details"></div>
      <p class="footer muted"><code id="command"></code></p>
    </div>
  </section>
</main>
