@param ScenarioViewModel model
@template.report.html.result(model)
@template.report.html.trace(model, true)
