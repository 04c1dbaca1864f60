# language: fr
Fonctionnalité: Le labo de téléphones

  Scénario: Une offre expirée passe à la personne suivante
    Soit le labo possède un Pixel 8 numéro P-01
    Et une offre dure 2 heures
    Quand Amélie demande un Pixel 8
    Et Benoît demande un Pixel 8
    Et Chloé demande un Pixel 8
    Alors Chloé attend derrière Benoît pour le Pixel 8
    Quand 2 heures passent
    Et Amélie vient chercher le Pixel 8
    Alors c'est refusé
    Et le Pixel 8 est proposé à Benoît
