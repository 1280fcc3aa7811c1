page-too-old = Ce navigateur ne peut pas lancer Chaos Companion
page-too-old-version = Il est trop ancien. Il faut au moins Safari { $safari } (iOS { $safari } sur iPhone ou iPad), Chrome { $chrome } ou Firefox { $firefox }.
page-too-old-wasm = WebAssembly y est désactivé. Sur iPhone, c’est l’effet du mode Isolement, et les réglages de site web de Safari peuvent en exclure ce site.
page-too-old-advice = Votre connexion n’y est pour rien. Mettez le navigateur à jour, ou ouvrez ce lien sur un autre téléphone.
page-too-old-try = Essayer quand même
