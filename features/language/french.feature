# language: fr
Fonctionnalité: Gherkin's keywords in another language
  The statements stay the same.

  Contexte:
    Soit dev1 is stocked as a pixel

  Plan du scénario: An offer lasts two hours in French too
    Étant donné que ana requests a pixel at 0
    Quand ana claims the pixel at <minute>
    Alors it is <verdict>

    Exemples:
      | minute | verdict  |
      | 119    | accepted |
      | 120    | rejected |
