page-too-old = Este navegador no puede ejecutar Chaos Companion
page-too-old-version = Es demasiado antiguo. La app necesita al menos Safari { $safari } (iOS { $safari } en iPhone o iPad), Chrome { $chrome } o Firefox { $firefox }.
page-too-old-wasm = Tiene WebAssembly desactivado. En un iPhone lo hace el modo de aislamiento, y los ajustes de sitio web de Safari pueden excluir este sitio.
page-too-old-advice = No es culpa de tu conexión. Actualiza el navegador o abre este enlace en otro teléfono.
page-too-old-try = Probar igualmente
