// The page's own words. They are in the page itself, so that it can speak before anything has been fetched.
/* exported say, speak, cannotLoad */

const ENGLISH = {
  about: "Four classic games with an AI that shows its thinking",
  download: "Download",
  loading: "Loading",
  progress: "Loading, {}%",
  starting: "Starting",
  again: "Try again",
  uncopied: "Not copied",
  copyByHand: "The browser keeps Glassbox from the clipboard. Copy it from here.",
  toCopy: "The text to copy",
  close: "Close",
  noWebGl: "Glassbox needs WebGL2. Turn on hardware acceleration, or try another browser.",
  noDownload: "The download failed ({}). Check your connection.",
  noScript: "a script is missing",
  refused: "the host answered {}",
  cutOff: "the file is cut off",
  noStart: "Glassbox could not start: {}",
  stopped: "Glassbox stopped: {}",
  noWorker: "The AI's worker stopped: {}",
  noCard: "the browser took the graphics card away.",
};

/** @type {Record<string, typeof ENGLISH>} */
const WORDS = {
  en: ENGLISH,
  zh: {
    about: "四款经典游戏，AI 的思路看得见",
    download: "下载",
    loading: "加载中",
    progress: "加载中，{}%",
    starting: "正在启动",
    again: "重试",
    uncopied: "未能复制",
    copyByHand: "浏览器不允许 Glassbox 使用剪贴板。请从这里手动复制。",
    toCopy: "要复制的文本",
    close: "关闭",
    noWebGl: "Glassbox 需要 WebGL2。请开启硬件加速，或换一个浏览器。",
    noDownload: "下载失败（{}）。请检查网络连接。",
    noScript: "缺少脚本",
    refused: "服务器返回 {}",
    cutOff: "文件不完整",
    noStart: "Glassbox 无法启动：{}",
    stopped: "Glassbox 已停止：{}",
    noWorker: "AI 的后台线程已停止：{}",
    noCard: "浏览器收回了显卡。",
  },
  ja: {
    about: "考えを見せてくれるAIと遊ぶ、4つの定番ゲーム",
    download: "ダウンロード",
    loading: "読み込み中",
    progress: "読み込み中 {}%",
    starting: "起動中",
    again: "もう一度",
    uncopied: "コピーできませんでした",
    copyByHand: "ブラウザがクリップボードの使用を許可していません。ここからコピーしてください。",
    toCopy: "コピーするテキスト",
    close: "閉じる",
    noWebGl: "GlassboxにはWebGL2が必要です。ハードウェアアクセラレーションを有効にするか、別のブラウザをお試しください。",
    noDownload: "ダウンロードに失敗しました（{}）。接続を確認してください。",
    noScript: "スクリプトが見つからない",
    refused: "サーバーの応答は{}",
    cutOff: "ファイルが途中で切れている",
    noStart: "Glassboxを起動できませんでした：{}",
    stopped: "Glassboxが停止しました：{}",
    noWorker: "AIのワーカーが停止しました：{}",
    noCard: "ブラウザがグラフィックスカードの使用を打ち切りました。",
  },
};

/** @param {readonly string[]} tags The first that Glassbox speaks counts. */
function languageOf(tags) {
  return tags.map((tag) => tag.toLowerCase().split(/[-_.]/)[0]).find((tag) => Object.hasOwn(WORDS, tag)) ?? "en";
}

/**
 * @param {keyof typeof ENGLISH} key
 * @param {string | number} detail What stands for its `{}`.
 */
function say(key, detail = "") {
  return WORDS[languageOf([document.documentElement.lang])][key].replace("{}", () => String(detail));
}

/** @param {string} language */
function speak(language) {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-text], [data-label]"))) {
    const words = say(/** @type {keyof typeof ENGLISH} */ (element.dataset.text ?? element.dataset.label));
    if (element.dataset.text) element.textContent = words;
    else element.ariaLabel = words;
  }
}

function cannotLoad() {
  const [status, progress, reload] = ["status", "progress", "reload"].map((id) => document.getElementById(id));
  if (!status || !progress || !reload) return;
  status.textContent = say("noDownload", say("noScript"));
  [progress.hidden, reload.hidden] = [true, false];
}

speak(languageOf(navigator.languages));
