// Sends chosen files in pieces, one file at a time. Forms/UploadReceiver.swift takes them.

/** What the server allows for each piece, in milliseconds. It is 0 when that wants no more. */
let uploadPace = 0;
let lastUpload = Promise.resolve();
/** The latest choice in each input. An earlier one is given up.
 * @type {WeakMap<Element, File[]>} */
const choices = new WeakMap();
/** @type {{number: number, done: (value?: unknown) => void}[]} */
let awaitingAnswers = [];

/** @type {(number: number) => Promise<unknown>} */
const answerTo = (number) =>
  new Promise((done) => (number > answered ? awaitingAnswers.push({number, done}) : done(null)));

function settleUploads() {
  for (const {number, done} of awaitingAnswers) if (number <= answered) done();
  awaitingAnswers = awaitingAnswers.filter(({number}) => number > answered);
}

/** @type {(blob: Blob) => Promise<string | null>} Null if it cannot be read any more. */
const asBase64 = (blob) =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = () => done(null);
    reader.readAsDataURL(blob);
  });

/** Two pieces are under way at a time. They grow while the line is fast, so that an event never
 * waits long behind them.
 * @type {(input: any, file: File, isWanted: () => boolean) => Promise<boolean>} */
async function upload(input, file, isWanted) {
  uploadPace = 0;
  if (!isWanted() || !send(UPLOAD, input, "start", file.name, file.type, String(file.size)))
    return false;
  await answerTo(lastNumber);
  const largest = Math.floor((sizeLimit - 64) * 0.75);
  let [offset, size, previous, due] = [0, Math.min(16384, largest), 0, 0];
  while (offset < file.size && uploadPace) {
    const [text, start] = [await asBase64(file.slice(offset, offset + size)), Date.now()];
    if (text === null || !isWanted() || !send(UPLOAD, input, "piece", String(offset), text)) break;
    const sent = lastNumber;
    await answerTo(previous);
    [offset, previous, due] = [offset + size, sent, Math.max(due, start) + uploadPace];
    size = Math.min(Date.now() - start < 200 ? size * 2 : Math.max(size >> 1, 4096), largest);
    // It pauses seldom, as a timer takes a second in a tab that is not in front.
    if (due > Date.now() + 1000) await new Promise((done) => setTimeout(done, 500));
  }
  if (offset < file.size && modelOf(input)) send(UPLOAD, input, "stop");
  await answerTo(lastNumber);
  return offset >= file.size && uploadPace > 0;
}

/** @type {(input: any) => void} */
function uploadChosenFiles(input) {
  if (!wants(input, UPLOAD) || !input.files) return;
  const [files, model] = [[...input.files], modelOf(input)];
  choices.set(input, files);
  const isWanted = () => choices.get(input) === files && modelOf(input) === model;
  for (const file of files) {
    lastUpload = lastUpload
      .then(() => upload(input, file, isWanted))
      // With its value kept, the browser would give no event for a second try with the same file.
      .then((hasArrived) => void (!hasArrived && isWanted() && (input.value = "")));
  }
}

on("change", (event, input) => uploadChosenFiles(input));
