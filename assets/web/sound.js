// Speech, two short sounds and vibration, for the app. It also tells the app what this device can do.

const NOTES = { tick: [[880, 0, 0.05]], chime: [[784, 0, 0.5], [988, 0.13, 0.5], [1319, 0.26, 0.9]] }; // Hz, start, length
const AFTER_CANCEL_MS = 80; // Chrome can drop a sentence that directly follows a cancel.

const speech = window.speechSynthesis;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let audio, nextCall;
let hasSpoken = false;

// Any other voice would send the words, and the players' names in them, to a server.
const localVoices = () => speech?.getVoices().filter((voice) => voice.localService) ?? [];
const languageOf = (voice) => voice.lang.toLowerCase().split(/[-_]/)[0];

function voiceFor(language) {
  const voices = localVoices().filter((voice) => languageOf(voice) === language);
  const isOfThisRegion = (voice) => navigator.languages.includes(voice.lang.replace("_", "-"));
  return voices.find((voice) => voice.default) ?? voices.find(isOfThisRegion) ?? voices[0];
}

function utter(words, voice) {
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice, lang: voice.lang });
  speech.speak(utterance);
}

function say({ words, language }) {
  clearTimeout(nextCall);
  speech?.cancel();
  const voice = words && voiceFor(language);
  if (voice) nextCall = setTimeout(utter, AFTER_CANCEL_MS, words, voice);
}

function play(name) {
  audio ??= new AudioContext();
  for (const [frequency, start, length] of NOTES[name]) {
    const at = audio.currentTime + start;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

// Safari makes a sound only once one has been started inside a tap, and the app's answer to a tap comes later.
function unlock() {
  if (audio?.state !== "running") audio?.resume();
  const [voice] = hasSpoken || !navigator.vendor?.includes("Apple") ? [] : localVoices();
  if (voice) utter("", voice);
  hasSpoken ||= !!voice;
}

const ORDERS = { say, play, prepare: () => (audio ??= new AudioContext()), vibrate: (ms) => navigator.vibrate?.(ms) };

// `order` is JSON from `ui/host.py`.
export function obey(order) {
  for (const [name, value] of Object.entries(JSON.parse(order))) ORDERS[name](value);
}

// Calls `tell(json)` now, and again at each change. A browser's list of voices arrives late.
export function reportAbilities(tell) {
  const report = () =>
    tell(
      JSON.stringify({
        voices: [...new Set(localVoices().map(languageOf))],
        animates: !stillness.matches,
        vibrates: !!navigator.vibrate && navigator.maxTouchPoints > 0,
      }),
    );
  speech?.addEventListener?.("voiceschanged", report);
  stillness.addEventListener("change", report);
  addEventListener("pointerup", unlock, true);
  report();
}
