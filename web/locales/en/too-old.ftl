page-too-old = This browser cannot run Chaos Companion
page-too-old-version = It is too old. The app needs Safari { $safari } (iOS { $safari } on an iPhone or iPad), Chrome { $chrome } or Firefox { $firefox }, or anything newer.
page-too-old-wasm = It has WebAssembly switched off. On an iPhone, Lockdown Mode does that, and Safari's Website Settings can exempt this site.
page-too-old-advice = Your connection is not to blame. Update the browser, or open this link on another player's phone.
page-too-old-try = Try it anyway
