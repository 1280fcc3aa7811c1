page-too-old = Dieser Browser kann Chaos Companion nicht ausführen
page-too-old-version = Er ist zu alt. Die App braucht mindestens Safari { $safari } (iOS { $safari } auf iPhone und iPad), Chrome { $chrome } oder Firefox { $firefox }.
page-too-old-wasm = WebAssembly ist ausgeschaltet. Auf dem iPhone macht das der Blockierungsmodus; in Safaris Website-Einstellungen kannst du diese Seite ausnehmen.
page-too-old-advice = An deiner Verbindung liegt es nicht. Aktualisiere den Browser oder öffne den Link auf einem anderen Handy.
page-too-old-try = Trotzdem versuchen
