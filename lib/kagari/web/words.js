const ENGLISH = {
  again: 'Play again',
  cannotLoad: 'The game could not be downloaded.',
  ended: 'The game has ended.',
  failed: 'The game stopped with an error.',
  fetching: 'Downloading…',
  fullScreen: 'Full screen',
  unfocused: 'Click to use the keyboard',
  retry: 'Try again',
};

/** @type {typeof ENGLISH} */
const JAPANESE = {
  again: 'もう一度遊ぶ',
  cannotLoad: 'ゲームをダウンロードできませんでした。',
  ended: 'ゲームは終了しました。',
  failed: 'エラーでゲームが止まりました。',
  fetching: 'ダウンロード中…',
  fullScreen: '全画面',
  unfocused: 'クリックするとキーボードが使えます',
  retry: 'やり直す',
};

/** What the page says: in its own language if it names one, or else in the player's. */
export const words = (document.documentElement.lang || navigator.language).startsWith('ja') ? JAPANESE : ENGLISH;
