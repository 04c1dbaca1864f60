@param PlanPage page
@template.report.html.layout(kind = "plan", title = page.result.headline(), body = @`
  @template.plan.report.result(page)
`)
