/** The browser's own speech, where it has any. */

/** Only a voice on this computer is used, so that the words go to no other host. */
export function speak(text: string, language: string, gain: number): void {
  const wanted = language.toLowerCase();
  const voices =
    globalThis.speechSynthesis?.getVoices().filter(({ localService, lang }) =>
      localService && lang.toLowerCase().split(/[-_]/)[0] === wanted.split("-")[0]
    ) ?? [];
  const voice = voices.find(({ lang }) => lang.toLowerCase() === wanted) ??
    voices.find((each) => each.default) ?? voices[0];
  if (!voice || gain === 0) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume: gain }),
  );
}

/** A browser lists its voices only some time after it is first asked. */
export function prepareSpeech(): void {
  globalThis.speechSynthesis?.getVoices();
}

export function stopSpeech(): void {
  globalThis.speechSynthesis?.cancel();
}
