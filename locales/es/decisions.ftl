### A tie that a person has settled.

decision-lost = Empató en { $level }, y perdió ante { $who } por { $why }.
decision-won = Empató en { $level }, y se impuso a { $who } por { $why }.
decision-lots = sorteo
decision-organiser = decisión de la organización
decision-shared = La organización decidió que todos obtienen plaza.
